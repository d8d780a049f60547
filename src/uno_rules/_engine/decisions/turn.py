"""An ordinary turn, and the decision about the card that was drawn in it."""

from collections.abc import Collection, Sequence

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.spelling import symbol_name
from uno_rules._messages.actions import (
    DRAWS,
    PASSES,
    Action,
    Challenge,
    Choose,
    Draw,
    Give,
    Pass,
    Play,
)
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Phase, Place
from uno_rules._rules.choices import DrawnCard
from uno_rules._rules.matching import matching
from uno_rules._state.decision import Checks, Decision
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.phrases import WithArticle


@attrs.define(unsafe_hash=True)
class Turn(Decision):
    phase = Phase.TURN
    can_be_interrupted = True
    last_resort = Draw

    jump_open: bool = False
    empty_draws: int = 0
    """How many draws in a row have found nothing."""
    passes: int = attrs.field(default=0, eq=False)
    """How many turns in a row have ended in a pass that a mod allowed. Only bots use it."""

    def playable_cards(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        return matching(hand, public.color, public.top)

    def cards_that_mods_may_allow(self, hand: Cards) -> Cards:
        return hand

    def allows_set(self, public: PublicFacts, card: Card) -> bool:
        return True

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return DRAWS[public.turn]

    def forces_play(self, public: PublicFacts) -> bool:
        return not public.rules.voluntary_draw

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        match action:
            case Draw():
                return Objection(Reason.MUST_PLAY, say.MUST_PLAY())
            case Play():
                return _no_match(public, action.card)
            case Pass():
                return Objection(Reason.MUST_DRAW_FIRST, say.MUST_DRAW_FIRST())
            case Challenge():
                return Objection(Reason.NOTHING_TO_CHALLENGE, say.NOTHING_TO_CHALLENGE())
            case Give():
                return Objection(Reason.NOT_ASKED, say.NOT_ASKED())
            case Choose():
                return Objection(Reason.NOT_ASKED, say.NO_QUESTION())
            case _:
                return Objection(Reason.COLOR_NOT_ALLOWED, say.NO_COLOR_TO_NAME())

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            end_turn(game.public, seat, self)

    def opened_to_jumps(self) -> Decision:
        return _OPEN_TURN

    def locks_hand(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return False

    def invariants(self, game: Position) -> Checks:
        untouched = game.public.exposed is None and not self.jump_open
        yield not self.empty_draws or untouched, "empty_draws: any other move resets the count"


@attrs.define(unsafe_hash=True)
class Drawn(Decision):
    """The drawn card is the last one in the hand. It was playable when it was drawn."""

    phase = Phase.DRAWN
    last_resort = Pass

    def playable_cards(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        return matching(hand[-1:], public.color, public.top)

    def cards_that_mods_may_allow(self, hand: Cards) -> Cards:
        return hand[-1:]

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return PASSES[public.turn]

    def forces_play(self, public: PublicFacts) -> bool:
        return public.rules.drawn_card is DrawnCard.MUST_PLAY

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        if isinstance(action, Pass):
            return Objection(Reason.MUST_PLAY, say.MUST_PLAY_DRAWN())
        return Objection(Reason.ALREADY_DRAWN, say.ALREADY_DRAWN(card=hand[-1]))

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            end_turn(game.public, seat)

    def invariants(self, game: Position) -> Checks:
        public = game.public
        can_wait = (
            len(game.hands[public.turn]) > 1 and public.rules.drawn_card is not DrawnCard.KEEP
        )
        yield can_wait, "phase: no drawn card can be waiting"
        yield public.exposed is None, "phase: a draw ends exposure"

    def place_of(self, hand: Cards, action: Play | Give) -> int:
        return len(hand) - 1

    def revealed_cards(
        self, public: PublicFacts, held: int
    ) -> tuple[range, Collection[Card]] | None:
        if public.mods:  # They may allow any card, and may since have forbidden this one.
            return None
        return range(held - 1, held), matching(public.tables.traits, public.color, public.top)


TURN, _OPEN_TURN, DRAWN = Turn(), Turn(jump_open=True), Drawn()


def start_turn(public: PublicFacts, seat: int) -> None:
    public.turn, public.decision = seat, TURN


def end_turn(public: PublicFacts, seat: int, turn: Turn = TURN) -> None:
    """Give an ordinary turn to the player after this seat."""
    public.turn, public.decision = public.board.after[public.direction][seat], turn


def keep_drawn_card(public: PublicFacts, receiver: Place) -> None:
    """A player who is given a card while deciding about a drawn one keeps both, and their turn ends."""
    if receiver == public.turn and public.decision.phase is Phase.DRAWN:
        end_turn(public, public.turn)


def forget_empty_draws(public: PublicFacts) -> None:
    if public.decision.empty_draws:
        public.decision = TURN


def _no_match(public: PublicFacts, card: Card) -> Objection:
    top = public.top
    if public.mods:  # They may allow or forbid cards, so advice about matching could be wrong.
        return Objection(Reason.NO_MATCH, say.DOES_NOT_FIT(card=card, top=top))
    symbols = [top.symbol] if top.color else []
    if any(other.color is None for other in public.tables.traits):
        symbols.append("wild")
    fitting = [
        WithArticle(public.color, say.A_COLOR, say.AN_COLOR),
        *(WithArticle(symbol_name(symbol), say.A_SYMBOL, say.AN_SYMBOL) for symbol in symbols),
    ]
    sentence = say.NO_MATCH if top.color is public.color else say.NO_MATCH_FOR_COLOR
    phrase = sentence(card=card, top=top, color=public.color, ways=one_of(fitting))
    return Objection(Reason.NO_MATCH, phrase)
