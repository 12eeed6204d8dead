"""Every kind of step, found in core/steps/ itself."""

import importlib
import pkgutil

from core import steps
from core.game import Step
from core.steps.luck import Spin

FAMILIES = [
    importlib.import_module(f"core.steps.{module.name}")
    for module in pkgutil.iter_modules(steps.__path__)
]
# Each kind, with the module that has it. A class with no code of its own is only a base.
FAMILY_OF = {
    kind: family.__name__.split(".")[-1]
    for family in FAMILIES
    for kind in vars(family).values()
    if isinstance(kind, type) and issubclass(kind, Step) and "CODE" in vars(kind)
    if kind.__module__ == family.__name__
}
FAMILY_OF[Spin] = "luck"  # Games and saves find it there, though core.steps.talk defines it.
KINDS = list(FAMILY_OF)
