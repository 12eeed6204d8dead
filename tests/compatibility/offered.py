"""Lists what a version offers to programs. `released.json` has the part that is promised."""

import argparse
import importlib
import inspect

from ronda.cli import COMMANDS


def flags():
    found = {}
    for name in COMMANDS:
        parser = argparse.ArgumentParser(add_help=False)
        importlib.import_module("ronda.commands." + name).configure(parser)
        found[name] = [
            word for action in parser._actions for word in action.option_strings or [action.dest]
        ]
    return found


def arguments(thing):
    return list(inspect.signature(thing).parameters) if inspect.isfunction(thing) else []


def members(owner):
    """The public names of a module or class, each with its arguments."""
    names = [name for name in dir(owner) if name[0] != "_" or name == "__init__"]
    return {name: arguments(getattr(owner, name)) for name in names}


def find(path):
    module, _, name = path.partition(":")
    module = importlib.import_module(module)
    return getattr(module, name) if name else module
