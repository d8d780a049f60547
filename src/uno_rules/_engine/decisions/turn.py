"""An ordinary turn: a play or a draw, and then what becomes of the drawn card."""

from collections.abc import Collection, Sequence
from functools import partial

import attrs

from uno_rules._base.limits import MAX_CARDS
from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.spelling import symbol_name
from uno_rules._engine.custom.hooks import verdicts_on
from uno_rules._engine.legality import listing
from uno_rules._engine.table import drawing, piles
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
from uno_rules._messages.events.flow import Passed
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import DrawCause, Phase, Place
from uno_rules._rules.choices import DrawnCard
from uno_rules._rules.matching import matching
from uno_rules._state.position import Checks, Decision, Position, PublicFacts
from uno_rules._text.catalogue import prompts, table
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.phrases import Text, WithArticle

_ORDINARY = DrawCause.TURN


@attrs.define(unsafe_hash=True)
class Turn(Decision):
    phase = Phase.TURN
    can_be_interrupted = True
    last_resort = Draw

    jump_open: bool = False
    empty_draws: int = 0
    """How many draws in a row have found nothing."""

    def takes(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        return matching(hand, public.color, public.top)

    def need_only_match(self, hand: Cards) -> Cards:
        return hand

    def allows_set(self, public: PublicFacts, card: Card) -> bool:
        return True

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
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

    def perform(self, game: Position, action: Draw | Pass) -> None:
        public, seat = game.public, action.player
        if type(action) is Pass:
            game.note(Passed, seat, False)
            end_turn(public, seat)
            return
        if public.tables.draws_until_playable:
            public.decision = _DRAWN  # Each card is judged as if it were the one just drawn.
            drawn = drawing.draw(game, seat, MAX_CARDS, _ORDINARY, partial(_ends_draw, game))
        else:
            drawn = drawing.draw(game, seat, 1, _ORDINARY)
        public.decision, hand = _DRAWN, game.hands[seat]  # The hand is empty after a knock-out.
        if drawn == 0:
            end_turn(public, seat, Turn(empty_draws=self.empty_draws + 1))
        elif not drawn or not hand or public.tables.must_keep_drawn or not _plays_drawn(game, hand):
            end_turn(public, seat)

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            end_turn(game.public, seat, self)

    def opened_to_jumps(self) -> Decision:
        return _OPEN_TURN

    def rests_on(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return False

    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        return prompts.YOUR_TURN(choices=choices)

    def invariants(self, game: Position) -> Checks:
        untouched = game.public.exposed is None and not self.jump_open
        yield not self.empty_draws or untouched, "empty_draws: any other move resets the count"


@attrs.define(unsafe_hash=True)
class Drawn(Decision):
    """The card is the last of the hand, and could be played when it was drawn."""

    phase = Phase.DRAWN
    last_resort = Pass

    def takes(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        return matching(hand[-1:], public.color, public.top)

    def need_only_match(self, hand: Cards) -> Cards:
        return hand[-1:]

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return PASSES[public.turn]

    def forces_play(self, public: PublicFacts) -> bool:
        return public.rules.drawn_card is DrawnCard.MUST_PLAY

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        if isinstance(action, Pass):
            return Objection(Reason.MUST_PLAY, say.MUST_PLAY_DRAWN())
        return Objection(Reason.ALREADY_DRAWN, say.ALREADY_DRAWN(card=hand[-1]))

    def perform(self, game: Position, action: Pass) -> None:
        game.note(Passed, action.player, True)
        end_turn(game.public, action.player)

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            end_turn(game.public, seat)

    def invariants(self, game: Position) -> Checks:
        public = game.public
        can_wait = len(game.hands[public.turn]) > 1 and not public.tables.must_keep_drawn
        yield can_wait, "phase: no drawn card can be waiting"
        yield public.exposed is None, "phase: a draw ends exposure"

    def place_of(self, hand: Cards, action: Play | Give) -> int:
        return len(hand) - 1

    def gives_away(self, public: PublicFacts, held: int) -> tuple[range, Collection[Card]] | None:
        if public.mods:  # They may allow any card, and may since have forbidden this one.
            return None
        return range(held - 1, held), matching(public.tables.traits, public.color, public.top)

    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        return prompts.YOU_DREW(card=hand[-1], choices=choices)

    def remark(self) -> Text:
        return table.HAS_DRAWN


TURN, _OPEN_TURN, _DRAWN = Turn(), Turn(jump_open=True), Drawn()


def start_turn(public: PublicFacts, seat: int) -> None:
    public.turn, public.decision = seat, TURN


def end_turn(public: PublicFacts, seat: int, turn: Turn = TURN) -> None:
    """Give an ordinary turn to the player after this seat."""
    public.turn, public.decision = public.board.after[public.direction][seat], turn


def keep_drawn_card(public: PublicFacts, given_one: Place) -> None:
    """Whoever is given a card while deciding about a drawn one keeps both."""
    if given_one == public.turn and public.decision.phase is Phase.DRAWN:
        end_turn(public, public.turn)


def forget_empty_draws(public: PublicFacts) -> None:
    if public.decision.empty_draws:
        public.decision = TURN


def _plays_drawn(game: Position, hand: Cards) -> tuple[Play, ...]:
    """The plays of a hand's last card, which may still be on its way from the draw pile."""
    public, verdicts = game.public, None
    if public.mods:
        supposed = game.draft()
        if hand is not game.hands[public.turn]:
            piles.lay(supposed, public.turn, hand)
        verdicts = verdicts_on(supposed, hand)
    return listing.plays_of(public, public.turn, hand, verdicts)


def _ends_draw(game: Position, hand: Cards) -> bool:
    return listing.has_honest_play(game.public, hand, _plays_drawn(game, hand))


def _no_match(public: PublicFacts, card: Card) -> Objection:
    top = public.top
    if public.mods:  # What matches may not be what can be played.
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
