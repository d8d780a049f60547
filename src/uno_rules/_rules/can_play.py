"""Whether one card may be played on another, without a game state."""

from collections.abc import Sequence
from itertools import product
from types import SimpleNamespace
from typing import Any

from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_CARDS, MAX_PLAYERS
from uno_rules._base.wording import listed
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._custom.mod import Mod, has_hook
from uno_rules._messages.actions import Play
from uno_rules._messages.values import Phase
from uno_rules._rules.matching import answers, matching
from uno_rules._rules.settings import Settings
from uno_rules._rules.tables import tables_of

_REMEDY = "start a game and call view.why_unplayable(card)"


def can_play(rules: Settings, card: Card, top: Card, color: Color | None, owed: bool) -> bool:
    """Try every colour and seat that could be meant, and answer only if all give the same result."""
    tables = tables_of(rules)
    traits, sides = tables.traits[top], tables.sides_with([card, top])
    if owed and not traits.penalizes and not traits.roulette:
        raise UnoError(f"{top} makes nobody draw: leave out owed=True, or give the draw card")
    in_play = [each for side in sides for each in tables.colors[side]]
    if color is not None and color not in in_play:
        where = " on that side" if tables.dark else ""
        remedy = f"use {listed(in_play, 'or')}" if in_play else "leave out color="
        raise UnoError(f"{color} cannot be the current colour{where}: {remedy}")
    if owed and not traits.draws:  # A penalty of drawing until a colour cannot be answered.
        return False
    known = color or top.color
    colors: Sequence[Color | None] = [known] if known or not in_play else in_play
    found = {_fits(rules, card, top, each, in_play, owed) for each in colors}
    if len(found) > 1:
        raise UnoError(f"the top card is {top}: give the current colour with color=")
    return found.pop()


def _fits(
    rules: Settings, card: Card, top: Card, color: Color | None, colors: list[Color], owed: bool
) -> bool:
    tables = tables_of(rules)
    if owed:
        jumps = card is top and tables.traits[top].can_be_jumped
        fits = jumps or answers(tables, card, color, top, top)
    else:
        fits = bool(matching([card], color, top))
    if not rules.mods or (owed and not fits):
        return fits

    # If a mod reads any other attribute of this table, it fails and `_any_says` raises an error.
    table = SimpleNamespace(rules=rules, mods=rules.mods, top=top, color=color, laid=0)
    table.colors, table.phase = tuple(colors), Phase.PENALTY if owed else Phase.TURN
    traits, found = tables.traits[card], set()
    named: Sequence[Color | None] = colors if traits.names_color else [None]
    # Where cards add up, the penalty may be anything from the top card's own upwards.
    adds_up = owed and (rules.stacking != "off" or rules.multi_play != "off")
    for seat, count in product(
        range(MAX_PLAYERS), (tables.traits[top].draws, MAX_CARDS)[: 1 + adds_up]
    ):
        table.turn = seat
        table.penalty = SimpleNamespace(count=count, card=top, until_color=None) if owed else None
        target = (seat + 1) % MAX_PLAYERS if traits.names_target else None
        is_allowed = fits or _any_says(rules.mods, "allows", Play(seat, card), table)
        plays = (Play(seat, card, color=each, target=target) for each in named if is_allowed)
        found.add(any(not _any_says(rules.mods, "forbids", play, table) for play in plays))
    if len(found) > 1:
        names = listed((type(mod).__name__ for mod in rules.mods), "or")
        what = "who plays" + " or how many cards are owed" * adds_up
        raise UnoError(f"under the mod {names}, the answer depends on {what}: {_REMEDY}")
    return found.pop()


def _any_says(mods: Sequence[Mod], hook: str, play: Play, table: Any) -> bool:
    for mod in mods:
        try:
            if has_hook(mod, hook) and getattr(mod, hook)(play, table):
                return True
        except Exception as error:
            raise UnoError(
                f"the mod {type(mod).__name__} needs to know more than the two cards: {_REMEDY}"
            ) from error
    return False
