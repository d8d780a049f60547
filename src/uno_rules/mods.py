"""Rules written as classes: the base class `Mod`, the tables that hooks receive, and ready-made mods.

Examples:
    >>> from uno_rules import mods
    >>> rules = uno.Rules(stacking="any", mods=[mods.StackLimit(8)])
    >>> uno.new_game(3, rules=rules).mods
    (StackLimit(n=8),)
"""

from uno_rules._custom.mod import Mod
from uno_rules._ready_made.mods import Launcher, NoWildOnWild, SkipAnswersSkip, StackLimit
from uno_rules._state.mod_tables import OpenTable, Table

__all__ = ["Launcher", "Mod", "NoWildOnWild", "OpenTable", "SkipAnswersSkip", "StackLimit", "Table"]
