"""Keeping score for a game that is played with real cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError, UnoError
from uno_rules._base.limits import MAX_CARDS, MAX_POINTS, MAX_SHEET_ROUNDS
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card
from uno_rules._custom.mod import has_hook
from uno_rules._engine import setup
from uno_rules._messages.values import Ending
from uno_rules._rules.choices import Scoring
from uno_rules._rules.presets import CLASSIC
from uno_rules._rules.rules import Rules, card_in_play
from uno_rules._rules.tables import tables_of
from uno_rules._state import scoring
from uno_rules._state.scoreboard import Scoreboard


@attrs.frozen
class SheetRound:
    """One round on a score sheet.

    Attributes:
        winner: The seat that won the round.
        values: The points in each seat's hand at the end of the round.
    """

    winner: int
    values: tuple[int, ...]


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class ScoreSheet:
    """Keeps the scores of a game that is played with real cards.

    It scores exactly as the engine does. It is immutable, and `dumps` can save it.

    Args:
        players: The number of players, from 2 to 10, or their names. Partners sit opposite each
            other.
        rules: The rules that decide the cards' points, the scoring and the end of the game.
        scores: Each seat's total so far, for a game that has already begun. The option `rounds`
            counts only the rounds on this sheet.

    Attributes:
        rules: The rules that the sheet uses for scoring.
        points: For each round, the points that each seat added to its total.

    Raises:
        SetupError: The players or the scores do not fit the rules.
        RulesError: The rules have a mod with the hook `points`.

    Examples:
        >>> sheet = uno.ScoreSheet(["Ada", "Bo", "Cy"])
        >>> sheet.after_round("Ada", {"Bo": ["red 5", "wild"], "Cy": 27}).scores
        (82, 0, 0)
    """

    rules: Rules
    points: tuple[tuple[int, ...], ...]
    _board: Scoreboard
    _start: tuple[int, ...]
    _rounds: tuple[SheetRound, ...]

    def __init__(
        self,
        players: int | Sequence[str],
        *,
        rules: Rules = CLASSIC,
        scores: Sequence[int] | None = None,
    ) -> None:
        names = setup.names_of(players, setup.checked_rules(rules))
        if scoring_mods := [mod for mod in rules.mods if has_hook(mod, "points")]:
            raise RulesError(
                f"the mod {type(scoring_mods[0]).__name__} changes the points, but a score sheet "
                "has no table to pass to it: remove it from these rules"
            )
        start = setup.checked_scores(scores, len(names), rules)
        board = attrs.evolve(setup.first_board(names), scores=start, round_number=0)
        checks.set_fields(self, rules=rules, points=(), _board=board, _start=start, _rounds=())

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return self._board.names

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total."""
        return self._board.scores

    @property
    def in_game(self) -> tuple[int, ...]:
        """The seats that have not been eliminated."""
        return self._board.in_game

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return bool(self.ranking)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the game, or `()` until it is over."""
        return self.ranking[0] if self.ranking else ()

    @property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """The seats in each place, best place first. It is `()` until the game is over."""
        return self._board.ranking

    def after_round(
        self, winner: int | str, hands: setup.ByPlayer[Sequence[Card | str] | int] | None = None
    ) -> ScoreSheet:
        """Return this sheet with one more round.

        Args:
            winner: The winner's seat or name.
            hands: A mapping from each other player to their cards, or to the points of those cards.
                You may leave out the winner and their partner. With `scoring="rounds_won"` you may
                leave out this argument. A player whose hand has reached `hand_limit` counts as
                knocked out of that round.

        Raises:
            UnoError: A player is missing, unknown, or eliminated from the game. A card is misspelt,
                or is listed more often than the deck has it. The cards are from both sides of a
                two-sided deck.
                The winner's hand has reached `hand_limit`. The game is over.
        """
        if self.is_over or len(self._rounds) == MAX_SHEET_ROUNDS:
            raise UnoError(
                f"the {'game is over' if self.is_over else 'sheet is full'}: start a new ScoreSheet"
            )
        seat = setup.seat_of(winner, self.names, UnoError)
        if hands is None and self.rules.scoring is Scoring.ROUNDS_WON:
            hands = dict.fromkeys(self.in_game, 0)
        given = setup.by_seat(hands, "hands", self.names, UnoError)
        for each, name in enumerate(self.names):
            if each not in self.in_game and (each == seat or each in given):
                raise UnoError(f"{brief(name)} has been eliminated: leave them out")
            if each in self.in_game and each not in (
                *given,
                *scoring.team_of(self.rules, self._board, seat),
            ):
                raise UnoError(f"{brief(name)} is missing: give their cards or points")
        return self._with(SheetRound(seat, self._values(seat, given)))

    def _values(self, winner: int, hands: dict[int, object]) -> tuple[int, ...]:
        values, held = [0] * len(self.names), Counter[Card]()
        for seat, hand in hands.items():
            whose = brief(self.names[seat])
            if checks.as_int(hand) is not None:
                values[seat] = checks.whole_number(
                    hand, f"the points of {whose}", 0, MAX_CARDS * MAX_POINTS
                )
                continue
            given = checks.ordered(
                hand, f"the hand of {whose}, unless it is points,", MAX_CARDS, UnoError
            )
            cards = [card_in_play(self.rules, card) for card in given]
            values[seat] = sum(map(self.rules.points, cards))
            if len(cards) < (self.rules.hand_limit or MAX_CARDS + 1):
                held.update(cards)
            elif seat == winner:
                raise UnoError(
                    f"{whose} holds {len(cards)} cards, and so is knocked out by hand_limit="
                    f"{self.rules.hand_limit}: count again, or name another winner"
                )
            else:  # They were knocked out, and their cards went back into play.
                self._check_together(Counter(cards))
                values[seat] = self.rules.knockout_points or values[seat]
        self._check_together(held)
        return tuple(values)

    def _check_together(self, held: Counter[Card]) -> None:
        tables_of(self.rules).sides_with(held)
        for card, count in held.items():
            if count > (copies := self.rules.deck.spec(card).copies):
                raise UnoError(
                    f"the deck has {copies} of {card}, and these hands have {count}: count again"
                )

    def _with(self, played: SheetRound) -> ScoreSheet:
        rules, values = self.rules, played.values
        board = self._board.next_round(self._board.dealer)
        result = scoring.result_of(rules, board, played.winner, Ending.WENT_OUT, (), values)
        board, _ = scoring.scored(rules, board, result)
        board = attrs.evolve(board, ranking=scoring.ranking(rules, board, result, values))
        sheet = object.__new__(ScoreSheet)
        checks.set_fields(
            sheet,
            rules=rules,
            points=(*self.points, result.points),
            _board=board,
            _start=self._start,
            _rounds=(*self._rounds, played),
        )
        return sheet

    def __repr__(self) -> str:
        totals = dict(zip(self.names, self.scores, strict=True))
        return f"<ScoreSheet after round {len(self.points)}: {totals}>"
