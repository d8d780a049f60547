"""What a state, a view and a mod's table have in common."""

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._custom.mod import Mod
from uno_rules._messages.values import Penalty, Phase
from uno_rules._rules.rules import Rules
from uno_rules._state import scoring
from uno_rules._state.position import PublicFacts


class CommonKnowledge:
    __slots__ = ("_public",)
    _public: PublicFacts

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self._public.rules

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return self._public.board.names

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total score."""
        return self._public.board.scores

    @property
    def in_round(self) -> tuple[int, ...]:
        """The seats of `in_game` that have not been knocked out, or gone out under `play_on`."""
        return self._public.board.in_round

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats in the game, grouped into teams. Without `partners`, each team has one seat."""
        return scoring.teams(self.rules, self._public.board)

    @property
    def phase(self) -> Phase:
        """The kind of decision that the game waits for."""
        return self._public.decision.phase

    @property
    def turn(self) -> int:
        """The current player: the seat that the game waits for.

        Between rounds it is the next dealer. When the game is over, it is the first of the winners.
        """
        return self._public.turn

    @property
    def direction(self) -> int:
        """1 if play goes to the left, which is clockwise and towards higher seats. Otherwise -1."""
        return self._public.direction

    @property
    def round_number(self) -> int:
        """The number of the current round, or of the one that has just ended, counted from 1."""
        return self._public.board.round_number

    @property
    def top(self) -> Card:
        """The top card of the discard pile."""
        return self._public.top

    @property
    def color(self) -> Color | None:
        """The current colour, which the next card has to match.

        It is `None` while a player is naming it, if the deck has no colours, or if the round's last
        card left no colour.
        """
        return self._public.color

    @property
    def colors(self) -> tuple[Color, ...]:
        """The colours that can be named, in deck order."""
        return self._public.tables.colors[self._public.side]

    @property
    def penalty(self) -> Penalty | None:
        """The cards that the current player owes in `Phase.PENALTY`, or `None`.

        In `Phase.MORE`, it is the penalty that they are stacking a set on, if there is one.
        """
        return self._public.decision.penalty

    @property
    def mods(self) -> tuple[Mod, ...]:
        """The active mods, in order, with the current values of their fields."""
        return self._public.mods.mods if self._public.mods else ()
