"""How values show themselves in a notebook."""

from importlib import import_module


def picture(drawing: str, value: object) -> str:
    """One of the functions of `uno_rules.svg`, which is loaded only once a notebook asks."""
    return str(getattr(import_module("uno_rules.svg"), drawing)(value))
