"""A penalty: when it waits for an answer, and how it is drawn."""

from collections.abc import Sequence

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color
from uno_rules._engine.decisions.turn import TURN, Turn, end_turn, start_turn
from uno_rules._engine.table import drawing, flow
from uno_rules._messages.actions import DRAWS, Action, Challenge, Draw, for_each_seat
from uno_rules._messages.events.flow import PenaltyChanged
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import DrawCause, Penalty, Phase
from uno_rules._rules.choices import Stacking
from uno_rules._rules.matching import answers, stacks
from uno_rules._state.decision import Checks, Decision
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say

FAILED_CHALLENGE_EXTRA = 2
_CHALLENGES = for_each_seat(Challenge)


@attrs.define(unsafe_hash=True)
class Owing(Decision):
    phase = Phase.PENALTY
    last_resort = Draw

    penalty: Penalty
    accused_held: int = 0
    """While a challenge is open, the accused's hand size just after the play.

    New cards go to the end of a hand, so the first that many cards decide the challenge.
    """
    jump_open: bool = False

    def playable_cards(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        tables, color, top, last = public.tables, public.color, public.top, self.penalty.card
        if not tables.penalties_wait or self.penalty.until_color:
            return ()
        jump, held = top if self.jump_open else None, dict.fromkeys(hand)
        return [card for card in held if card is jump or answers(tables, card, color, top, last)]

    def allows_set(self, public: PublicFacts, card: Card) -> bool:
        return stacks(public.tables, card, public.color, public.top, self.penalty.card)

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return DRAWS[public.turn] + _CHALLENGES[public.turn] * self.penalty.can_challenge

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        penalty = self.penalty
        if isinstance(action, Challenge):
            return Objection(Reason.NOTHING_TO_CHALLENGE, say.NOTHING_TO_CHALLENGE())
        sentence = say.OWED_UNTIL if penalty.until_color else say.OWED
        return Objection(
            Reason.PENALTY_OWED, sentence(count=penalty.count, color=penalty.until_color)
        )

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            drop_penalty(game)
            end_turn(game.public, seat, Turn(self.jump_open))
        elif seat == self.penalty.source and self.penalty.can_challenge:
            game.public.decision = Owing(close_challenge(game, self.penalty), 0, self.jump_open)

    def opened_to_jumps(self) -> Decision:
        return Owing(self.penalty, self.accused_held, jump_open=True)

    def locks_hand(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return loses_card and self.penalty.can_challenge and seat == self.penalty.source

    def invariants(self, game: Position) -> Checks:
        public, penalty = game.public, self.penalty
        yield from penalty_invariants(public, penalty)
        yield (
            not (penalty.until_color and self.jump_open),
            "jump_open: nobody jumps on this penalty",
        )
        traits, on_top = public.tables.traits[penalty.card], public.top is penalty.card
        challengeable = on_top and traits.can_be_challenged
        can_wait = challengeable or (public.tables.penalties_wait and not penalty.until_color)
        yield can_wait, "penalty: under these rules it is drawn at once"
        accused = self.accused_held > 0
        yield (
            accused == penalty.can_challenge,
            "accused_held: it is set exactly while a challenge is open",
        )
        if accused:
            yield (
                challengeable and penalty.source != public.turn,
                "penalty.can_challenge: this one cannot be",
            )
            yield (
                self.accused_held <= len(game.hands[penalty.source]),
                "accused_held: the accused holds fewer",
            )
            stacked = public.rules.stacking is not Stacking.OFF and 0 < traits.draws < penalty.count
            yield (
                penalty.count == traits.draws or stacked,
                "penalty.count: it does not fit the card",
            )


def penalty_invariants(public: PublicFacts, penalty: Penalty) -> Checks:
    """They are few, because `SetPenalty` can put any count on any card."""
    tables = public.tables
    yield penalty.card in tables.traits, "penalty.card: it must be a card of this deck"
    yield penalty.source < len(public.board.names), "penalty.source: it must be a seat"
    yield (
        penalty.color_before in (tables.colors[public.side] or (None,)),
        "penalty.color_before: it must be one of this side's",
    )
    until_color = public.color if tables.traits[penalty.card].draws_until_color else None
    yield (
        penalty.until_color in (None, until_color),
        "penalty.until_color: it does not fit the card",
    )
    yield (
        bool(penalty.count) != bool(penalty.until_color),
        "penalty.count: it is 0 exactly when there is an until_color",
    )


def waits(
    public: PublicFacts, can_challenge: bool, until_color: Color | None, by_last_card: bool
) -> bool:
    """Whether a penalty waits for an answer. The victim's hand never matters, so this reveals nothing."""
    answerable = can_challenge or (public.tables.penalties_wait and not until_color)
    return answerable and not by_last_card


def impose(game: Position, victim: int, penalty: Penalty, *, by_last_card: bool) -> None:
    if waits(game.public, penalty.can_challenge, penalty.until_color, by_last_card):
        await_answer(game, victim, penalty)
    else:
        serve_at_once(game, victim, penalty.count, penalty.until_color)


def await_answer(game: Position, victim: int, penalty: Penalty) -> None:
    held = len(game.hands[penalty.source]) if penalty.can_challenge else 0
    game.public.turn, game.public.decision = victim, Owing(penalty, held)
    game.note(PenaltyChanged, victim, penalty)


def serve_at_once(game: Position, victim: int, count: int, until_color: Color | None) -> None:
    serve(game, victim, count, until_color, DrawCause.PENALTY)
    if victim in game.public.board.in_round and game.public.rules.penalty_skips:
        flow.skip(game, victim)
    after_serving(game.public, victim)


def after_serving(public: PublicFacts, victim: int) -> None:
    if victim in public.board.in_round and not public.rules.penalty_skips:
        start_turn(public, victim)
    else:
        end_turn(public, victim)


def close_challenge(game: Position, penalty: Penalty) -> Penalty:
    if penalty.can_challenge:
        penalty = attrs.evolve(penalty, can_challenge=False)
        game.note(PenaltyChanged, game.public.turn, penalty)
    return penalty


def drop_penalty(game: Position) -> None:
    if game.public.decision.penalty:
        game.public.decision = TURN
        game.note(PenaltyChanged, game.public.turn, None)


def serve(
    game: Position, seat: int, count: int, until_color: Color | None, cause: DrawCause
) -> None:
    drop_penalty(game)
    if until_color:
        drawing.draw_until_color(game, seat, until_color, cause)
    if count and seat in game.public.board.in_round:
        drawing.draw(game, seat, count, cause)
