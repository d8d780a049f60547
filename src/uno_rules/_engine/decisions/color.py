"""Naming a colour where no play carries one."""

from collections.abc import Sequence

import attrs

from uno_rules._cards.cards import Cards
from uno_rules._engine.decisions.turn import end_turn, start_turn
from uno_rules._engine.legality.keywords import wrong_color
from uno_rules._engine.table import drawing, flow
from uno_rules._messages.actions import Action, ChooseColor
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import AfterColor, DrawCause, Phase
from uno_rules._state.position import Checks, Decision, Position, PublicFacts
from uno_rules._text.catalogue import prompts, table
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.phrases import Text


@attrs.define(unsafe_hash=True)
class NamingColor(Decision):
    phase = Phase.COLOR

    after_color: AfterColor

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return tuple(ChooseColor(public.turn, each) for each in public.tables.colors[public.side])

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        colors = public.tables.colors[public.side]
        if not isinstance(action, ChooseColor):
            return Objection(Reason.MUST_CHOOSE_COLOR, say.MUST_CHOOSE_COLOR(colors=one_of(colors)))
        return wrong_color(action.color, colors)

    def perform(self, game: Position, action: ChooseColor) -> None:
        flow.name_color(game, action.player, action.color)
        start_turn(game.public, action.player)
        if self.after_color is AfterColor.ROULETTE:
            drawing.draw_until_color(game, action.player, action.color, DrawCause.ROULETTE)
        if self.after_color is not AfterColor.TAKE_TURN:
            end_turn(game.public, action.player)

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            ask_for_color(game.public, flow.next_player(game.public, seat), AfterColor.TAKE_TURN)

    def rests_on(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return False

    def invariants(self, game: Position) -> Checks:
        is_roulette = game.public.tables.traits[game.public.top].roulette
        fits = is_roulette or self.after_color is not AfterColor.ROULETTE
        yield fits, "after_color: the top card is no roulette"

    def default(self, hand: Cards, moves: Sequence[ChooseColor]) -> Action:
        return max(moves, key=lambda move: sum(card.color is move.color for card in hand))

    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        return {
            AfterColor.TAKE_TURN: prompts.NAME_AND_PLAY,
            AfterColor.END_TURN: prompts.NAME_AND_PASS,
            AfterColor.ROULETTE: prompts.NAME_AND_DRAW,
        }[self.after_color]

    def wait(self, public: PublicFacts, player: str) -> Text | None:
        is_roulette = self.after_color is AfterColor.ROULETTE
        return prompts.TO_DRAW_TO_COLOR(player=player) if is_roulette else None

    def remark(self) -> Text:
        return table.TO_NAME


def ask_for_color(public: PublicFacts, seat: int, after_color: AfterColor) -> None:
    public.turn, public.decision = seat, NamingColor(after_color)
