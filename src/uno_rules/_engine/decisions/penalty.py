"""A penalty: when it waits, and taking or challenging it."""

from collections.abc import Sequence

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color
from uno_rules._engine.decisions.turn import TURN, Turn, end_turn, start_turn
from uno_rules._engine.legality.hand_rules import holds_color
from uno_rules._engine.table import drawing, flow
from uno_rules._messages.actions import DRAWS, Action, Challenge, Draw, for_each_seat
from uno_rules._messages.events.flow import Challenged, PenaltyChanged
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import DrawCause, Penalty, Phase
from uno_rules._rules.choices import Stacking
from uno_rules._rules.matching import answers, stacks
from uno_rules._state.position import Checks, Decision, Position, PublicFacts
from uno_rules._text.catalogue import prompts, table
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.phrases import Text

FAILED_CHALLENGE_EXTRA = 2
_CHALLENGES = for_each_seat(Challenge)


@attrs.define(unsafe_hash=True)
class Owing(Decision):
    phase = Phase.PENALTY
    last_resort = Draw

    penalty: Penalty
    accused_held: int = 0
    """While a challenge is open, the accused's hand size just after the play.

    Cards only join the end of that hand, so that many from its start decide the verdict.
    """
    jump_open: bool = False

    def takes(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        tables, color, top, last = public.tables, public.color, public.top, self.penalty.card
        jump, held = (
            top if self.jump_open else None,
            dict.fromkeys(hand if tables.penalties_wait else ()),
        )
        return [card for card in held if card is jump or answers(tables, card, color, top, last)]

    def allows_set(self, public: PublicFacts, card: Card) -> bool:
        return stacks(public.tables, card, public.color, public.top, self.penalty.card)

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return DRAWS[public.turn] + _CHALLENGES[public.turn] * self.penalty.can_challenge

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        penalty = self.penalty
        if isinstance(action, Challenge):
            return Objection(Reason.NOTHING_TO_CHALLENGE, say.NOTHING_TO_CHALLENGE())
        sentence = say.OWED_UNTIL if penalty.until_color else say.OWED
        return Objection(
            Reason.PENALTY_OWED, sentence(count=penalty.count, color=penalty.until_color)
        )

    def perform(self, game: Position, action: Draw | Challenge) -> None:
        seat, penalty = action.player, self.penalty
        count, cause = penalty.count, DrawCause.PENALTY
        if isinstance(action, Challenge):
            shown = game.hands[penalty.source][: self.accused_held]
            guilty = holds_color(shown, penalty.color_before)
            game.note(Challenged, seat, penalty.source, guilty, shown)
            if guilty:
                _serve(game, penalty.source, count, penalty.until_color, DrawCause.BLUFF)
                return
            count, cause = count + FAILED_CHALLENGE_EXTRA, DrawCause.FAILED_CHALLENGE
        _serve(game, seat, count, penalty.until_color, cause)
        _after_serving(game.public, seat)

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            drop_penalty(game)
            end_turn(game.public, seat, Turn(self.jump_open))
        elif seat == self.penalty.source and self.penalty.can_challenge:
            game.public.decision = Owing(close_challenge(game, self.penalty), 0, self.jump_open)

    def opened_to_jumps(self) -> Decision:
        return Owing(self.penalty, self.accused_held, jump_open=True)

    def rests_on(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return loses_card and self.penalty.can_challenge and seat == self.penalty.source

    def invariants(self, game: Position) -> Checks:
        public, penalty = game.public, self.penalty
        tables, on_top = public.tables, public.top is penalty.card
        top = tables.traits[public.top]
        passed_on = (top.deflects or top.reflects) and not penalty.until_color
        yield from penalty_invariants(public, penalty, on_top or passed_on)
        traits = tables.traits[penalty.card]
        yield (
            not (penalty.until_color and self.jump_open),
            "jump_open: nobody jumps on this penalty",
        )
        challengeable = on_top and traits.can_bluff and tables.challenges
        waits = challengeable or (tables.penalties_wait and traits.draws)
        yield waits, "penalty: these rules serve it at once"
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

    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        penalty = self.penalty
        sentence = prompts.YOU_OWE_UNTIL if penalty.until_color else prompts.YOU_OWE
        return sentence(count=penalty.count, color=penalty.until_color, choices=choices)

    def wait(self, public: PublicFacts, player: str) -> Text | None:
        count = self.penalty.count
        return prompts.TO_ANSWER(player=player, count=count) if count else None

    def remark(self) -> Text:
        sentence = table.OWES_UNTIL if self.penalty.until_color else table.OWES
        return sentence(count=self.penalty.count, color=self.penalty.until_color)


def penalty_invariants(public: PublicFacts, penalty: Penalty, fits_top: bool) -> Checks:
    tables = public.tables
    is_draw_card = penalty.card in tables.traits and tables.traits[penalty.card].penalizes
    yield is_draw_card, "penalty.card: it must be a draw card of this deck"
    yield fits_top, "penalty.card: it must be on top, or deflected"
    traits = tables.traits[penalty.card]
    yield penalty.source < len(public.board.names), "penalty.source: it must be a seat"
    yield (
        penalty.color_before in (tables.colors[public.side] or (None,)),
        "penalty.color_before: it must be one of this side's",
    )
    until_color = public.color if traits.draws_until_color else None
    yield penalty.until_color is until_color, "penalty.until_color: it does not fit the card"
    adds_up = public.rules.stacking is not Stacking.OFF or traits.set_key is not None
    added_up = adds_up and 0 < traits.draws < penalty.count
    yield penalty.count == traits.draws or added_up, "penalty.count: it does not fit the card"


def impose(game: Position, victim: int, penalty: Penalty) -> None:
    """Whether a penalty waits never depends on the victim's hand, so waiting gives nothing away."""
    public, held = game.public, len(game.hands[penalty.source])
    answerable = penalty.can_challenge or (public.tables.penalties_wait and not penalty.until_color)
    if held and answerable:
        public.turn, public.decision = victim, Owing(penalty, held if penalty.can_challenge else 0)
        game.note(PenaltyChanged, victim, penalty)
    else:
        serve_at_once(game, victim, penalty.count, penalty.until_color)


def serve_at_once(game: Position, victim: int, count: int, until_color: Color | None) -> None:
    _serve(game, victim, count, until_color, DrawCause.PENALTY)
    if victim in game.public.board.in_round and game.public.rules.penalty_skips:
        flow.skip(game, victim)
    _after_serving(game.public, victim)


def _after_serving(public: PublicFacts, victim: int) -> None:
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


def _serve(
    game: Position, seat: int, count: int, until_color: Color | None, cause: DrawCause
) -> None:
    drop_penalty(game)
    if until_color:
        drawing.draw_until_color(game, seat, until_color, cause)
    if count and seat in game.public.board.in_round:
        drawing.draw(game, seat, count, cause)
