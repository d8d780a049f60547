"""Pictures of cards and tables, as SVG text. A notebook displays that text as a picture."""

from uno_rules.svg._cards import back, card
from uno_rules.svg._suits import COLORS
from uno_rules.svg._table import table

__all__ = ["COLORS", "back", "card", "table"]
