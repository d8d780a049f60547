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
        """Each seat's total."""
        return self._public.board.scores

    @property
    def in_round(self) -> tuple[int, ...]:
        """Those of `in_game` who have not gone out under `play_on` or been knocked out."""
        return self._public.board.in_round

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats in the game, grouped by who wins together. Without `partners` each is alone."""
        return scoring.teams(self.rules, self._public.board)

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self._public.decision.phase

    @property
    def turn(self) -> int:
        """The seat that is awaited: the next dealer between rounds, the first winner at the end."""
        return self._public.turn

    @property
    def direction(self) -> int:
        """1 when play goes left, which is clockwise and to higher seats, or else -1."""
        return self._public.direction

    @property
    def round_number(self) -> int:
        """The round in play or just ended, counting from 1."""
        return self._public.board.round_number

    @property
    def top(self) -> Card:
        """The top discard."""
        return self._public.top

    @property
    def color(self) -> Color | None:
        """The colour in force. `None` while it is being named, or if the deck or a last card has none."""
        return self._public.color

    @property
    def colors(self) -> tuple[Color, ...]:
        """The colours that can be named, in deck order."""
        return self._public.tables.colors[self._public.side]

    @property
    def penalty(self) -> Penalty | None:
        """What `turn` owes in `Phase.PENALTY`, or is stacking a set on in `Phase.MORE`. Otherwise `None`."""
        return self._public.decision.penalty

    @property
    def mods(self) -> tuple[Mod, ...]:
        """The mods in force, in order, as they now stand."""
        return self._public.mods.mods if self._public.mods else ()
