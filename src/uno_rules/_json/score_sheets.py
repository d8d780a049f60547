"""The JSON of a score sheet. It has the start and the rounds, and loading works out the rest."""

from uno_rules._base.errors import ParseError
from uno_rules._base.limits import MAX_PLAYERS, MAX_SHEET_ROUNDS
from uno_rules._json.codec import Many, Struct
from uno_rules._json.rules import RULES
from uno_rules._json.values import shape
from uno_rules._records.score_sheet import ScoreSheet, SheetRound
from uno_rules._rules.rules import Rules

_FORMAT = 1
_DOCS = """The scores of a game that is played with real cards.

Attributes:
    start: Each seat's total before the first round on this sheet.
    rounds: The rounds that have been played, in order.
"""


def _build(
    rules: Rules, names: tuple[str, ...], start: tuple[int, ...], rounds: tuple[SheetRound, ...]
) -> ScoreSheet:
    sheet = ScoreSheet(names, rules=rules, scores=start)
    for index, played in enumerate(rounds):
        if len(played.values) != len(names):
            raise ParseError(f"rounds[{index}].values: there must be one for each seat")
        hands = {
            seat: value
            for seat, value in enumerate(played.values)
            if value or seat in sheet.in_game
        }
        sheet = sheet.after_round(played.winner, hands)
    return sheet


SCORE_SHEET = Struct(
    name="ScoreSheet",
    header={"type": "score_sheet", "format": _FORMAT},
    fields={
        "rules": RULES,
        "names": Many(shape(str), MAX_PLAYERS),
        "start": Many(shape(int), MAX_PLAYERS),
        "rounds": Many(shape(SheetRound), MAX_SHEET_ROUNDS),
    },
    part=lambda sheet, key: getattr(sheet, key if key in ("rules", "names") else f"_{key}"),
    build=_build,
    docs=(_DOCS, ScoreSheet),
)
