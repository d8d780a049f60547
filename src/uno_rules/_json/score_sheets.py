"""The shape of a score sheet: how it began and each round, from which loading works out the rest."""

from uno_rules._base.errors import ParseError
from uno_rules._base.limits import MAX_PLAYERS, MAX_SHEET_ROUNDS
from uno_rules._json.codec import Many, Struct
from uno_rules._json.games import FORMAT
from uno_rules._json.rules import RULES
from uno_rules._json.values import shape
from uno_rules._records.score_sheet import ScoreSheet, SheetRound
from uno_rules._rules.rules import Rules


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
    header={"type": "score_sheet", "format": FORMAT},
    fields={
        "rules": RULES,
        "names": Many(shape(str), MAX_PLAYERS),
        "start": Many(shape(int), MAX_PLAYERS),
        "rounds": Many(shape(SheetRound), MAX_SHEET_ROUNDS),
    },
    part=lambda sheet, key: getattr(sheet, key if key in ("rules", "names") else f"_{key}"),
    build=_build,
)
