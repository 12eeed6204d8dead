"""Every kind of step, found in core/steps/ itself."""

import importlib
import pkgutil

from core import steps
from core.game import Step
from core.steps import ballots, prompts, talk

ONLY_BASES = (talk.AboutPeople, ballots.Ballot, prompts.WhomItFits)

FAMILIES = [
    importlib.import_module(f"core.steps.{module.name}")
    for module in pkgutil.iter_modules(steps.__path__)
]
KINDS = [
    kind
    for family in FAMILIES
    for kind in vars(family).values()
    if isinstance(kind, type) and issubclass(kind, Step) and kind.__module__ == family.__name__
    if kind not in ONLY_BASES
]
