"""Choosing a card to part with, or answering a question, because one has been asked."""

from functools import partial
from itertools import dropwhile
from typing import cast

import attrs

from uno_rules._cards.cards import Cards
from uno_rules._engine.decisions.turn import end_turn, start_turn
from uno_rules._engine.table import drawing
from uno_rules._messages.actions import Action, Choose, Give
from uno_rules._messages.events.flow import Chosen
from uno_rules._messages.names import destination, namer
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Ask, Phase, Place, Question
from uno_rules._state.position import Checks, Decision, Position, PublicFacts
from uno_rules._text.catalogue import prompts, table
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.phrases import Text


@attrs.define(unsafe_hash=True)
class Asking(Decision):
    """Asks for cards and questions wait in one line."""

    can_be_interrupted = True

    asks: tuple[Ask, ...]
    """The one in force, and then those that wait."""
    interrupted: int
    """The seat whose turn begins again afterwards."""
    turn_told: bool = False
    """Whether mods have been told of that turn."""

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat in (self.asks[0].player, self.asks[0].to):
            game.public.decision_id = game.public.step  # Even if the same player is asked next.
        _go_on(game, self.asks, self.interrupted)

    def invariants(self, game: Position) -> Checks:
        public, first = game.public, self.asks[0]
        yield self.interrupted < len(game.hands), "interrupted: it must be a seat"
        is_one_kind = all((ask.to is None) != (ask.question is None) for ask in self.asks)
        yield is_one_kind, "asks: each is for a card, or else a question"
        yield _kind_for(first) is type(self), "phase: it does not fit the first of the asks"
        yield (
            all(_stands(public, ask) for ask in self.asks),
            "asks: each is between two in the round",
        )
        yield first.player == public.turn, "turn: it must be the one who is asked first"
        yield not _is_for_last_card(game, first), "hands: nobody is asked for a last card"
        yield public.mods or not self.turn_told, "turn_told: there are no mods to tell"


@attrs.define(unsafe_hash=True)
class Giving(Asking):
    phase = Phase.GIVE

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return tuple(Give(public.turn, card) for card in dict.fromkeys(hand))

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        if not isinstance(action, Give):
            return Objection(Reason.MUST_GIVE, say.MUST_GIVE())
        return Objection(Reason.CARD_NOT_HELD, say.NOT_HELD_TO_GIVE(card=action.card))

    def perform(self, game: Position, action: Give) -> None:
        place = self.place_of(game.hands[action.player], action)
        drawing.move(game, action.player, place, self._to)
        _go_on(game, self.asks[1:], self.interrupted)

    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        to = self._to
        return prompts.GIVE(player=public.name(to)) if isinstance(to, int) else prompts.DISCARD

    def wait(self, public: PublicFacts, player: str) -> Text | None:
        to = destination(self._to, namer(public.board.names))
        return prompts.TO_GIVE(player=player, destination=to)

    def remark(self) -> Text:
        return table.TO_GIVE

    @property
    def _to(self) -> Place:
        return cast("Place", self.give_to)


@attrs.define(unsafe_hash=True)
class Choosing(Asking):
    phase = Phase.CHOICE

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return tuple(Choose(public.turn, option) for option in self._asked.options)

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        return Objection(Reason.MUST_CHOOSE, say.MUST_CHOOSE())

    def perform(self, game: Position, action: Choose) -> None:
        game.note(Chosen, action.player, self._asked.text, action.option)
        _go_on(game, self.asks[1:], self.interrupted)

    def rests_on(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return False

    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        return prompts.CHOOSE(question=self._asked.text, options=choices)

    def wait(self, public: PublicFacts, player: str) -> Text | None:
        return prompts.TO_CHOOSE(player=player, question=self._asked.text)

    def remark(self) -> Text:
        return table.TO_CHOOSE(question=self._asked.text)

    @property
    def _asked(self) -> Question:
        return cast("Question", self.question)


def ask(game: Position, new: Ask) -> None:
    _go_on(game, (*game.public.decision.asks, new), turn_of(game.public))


def turn_of(public: PublicFacts) -> int:
    """The seat that has the turn, even while asks interrupt it."""
    interrupted = public.decision.interrupted
    return public.turn if interrupted is None else interrupted


def _kind_for(ask: Ask) -> type[Giving | Choosing]:
    return Choosing if ask.question else Giving


def _stands(public: PublicFacts, ask: Ask) -> bool:
    present = (*public.board.in_round, "discard_pile", None)
    return ask.player in present and ask.to in present and ask.player != ask.to


def _is_for_last_card(game: Position, ask: Ask) -> bool:
    return not ask.question and len(game.hands[ask.player]) < 2


def _go_on(game: Position, asks: tuple[Ask, ...], interrupted: int) -> None:
    """Wait for the first ask that has not lapsed, or else go back to the turn."""
    public = game.public
    standing = (ask for ask in asks if _stands(public, ask))
    asks = tuple(dropwhile(partial(_is_for_last_card, game), standing))
    if asks:
        public.turn, public.decision = asks[0].player, _kind_for(asks[0])(asks, interrupted)
    elif interrupted in public.board.in_round:
        start_turn(public, interrupted)
    else:
        end_turn(public, interrupted)
