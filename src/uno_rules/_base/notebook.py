"""Displays values as pictures in a notebook."""

from importlib import import_module


def picture(drawing: str, value: object) -> str:
    """Call a function of `uno_rules.svg`. That module is imported only when it is first needed."""
    return str(getattr(import_module("uno_rules.svg"), drawing)(value))
