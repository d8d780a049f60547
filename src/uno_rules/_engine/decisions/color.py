"""Naming a colour as a move of its own, rather than as part of a play."""

from collections.abc import Sequence

import attrs

from uno_rules._cards.cards import Cards
from uno_rules._cards.colors import Color
from uno_rules._engine.table import flow
from uno_rules._messages.actions import Action, ChooseColor
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import AfterColor, Phase
from uno_rules._state.decision import Checks, Decision
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of


@attrs.define(unsafe_hash=True)
class NamingColor(Decision):
    phase = Phase.COLOR

    after_color: AfterColor

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return tuple(ChooseColor(public.turn, each) for each in public.tables.colors[public.side])

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        colors = public.tables.colors[public.side]
        if not isinstance(action, ChooseColor):
            return Objection(Reason.MUST_CHOOSE_COLOR, say.MUST_CHOOSE_COLOR(colors=one_of(colors)))
        return wrong_color(action.color, colors)

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            ask_for_color(game.public, flow.next_player(game.public, seat), AfterColor.TAKE_TURN)

    def locks_hand(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return False

    def invariants(self, game: Position) -> Checks:
        is_roulette = game.public.tables.traits[game.public.top].roulette
        fits = is_roulette or self.after_color is not AfterColor.ROULETTE
        yield fits, "after_color: the top card is not a roulette"

    def default(self, hand: Cards, moves: Sequence[ChooseColor]) -> Action:
        return max(moves, key=lambda move: sum(card.color is move.color for card in hand))


def ask_for_color(public: PublicFacts, seat: int, after_color: AfterColor) -> None:
    public.turn, public.decision = seat, NamingColor(after_color)


def wrong_color(color: Color, colors: Sequence[Color]) -> Objection:
    sentence = say.WRONG_COLOR if colors else say.NO_COLORS
    return Objection(Reason.WRONG_COLOR, sentence(color=color, colors=one_of(colors)))
