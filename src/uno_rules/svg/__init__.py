"""Pictures of cards and tables, as SVG text that also shows itself in a notebook."""

from uno_rules.svg._cards import back, card
from uno_rules.svg._suits import COLORS
from uno_rules.svg._table import table

__all__ = ["COLORS", "back", "card", "table"]
