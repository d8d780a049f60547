"""What a `State` and a `View` have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, Literal, NoReturn, Protocol, TypeVar

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.notebook import picture
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Side
from uno_rules._messages.actions import Action
from uno_rules._messages.events.base import Event
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.names import seat_named
from uno_rules._messages.values import AfterColor, Question, RoundResult
from uno_rules._state.common import CommonKnowledge
from uno_rules._state.notes import Note, event_of, is_cancelled
from uno_rules._state.position import Visible
from uno_rules._state.table_text import public_lines
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text, lines


class _Facts(Visible, Protocol):
    log: list[Note]


_F = TypeVar("_F", bound=_Facts)


class Snapshot(CommonKnowledge, ABC, Generic[_F]):
    """A game at one moment, read-only. A tuple indexed by seat covers every seat ever used."""

    __slots__ = ("_facts", "_listed")
    _facts: _F
    _listed: tuple[Action, ...]
    """The legal actions that were last listed from these facts. They need not be checked again."""

    @property
    def handicaps(self) -> tuple[Handicap | None, ...]:
        """Each seat's handicap, or `None` where it has none."""
        return self._public.board.handicaps

    @property
    def in_game(self) -> tuple[int, ...]:
        """The seats that have not left or been eliminated, in ascending order."""
        return self._public.board.in_game

    @property
    def went_out(self) -> tuple[int, ...]:
        """The seats of `in_game` that have played their last card this round, earliest first."""
        return self._public.board.went_out

    @property
    def knocked_out(self) -> tuple[int, ...]:
        """The seats of `in_game` that the hand limit has put out of this round, in ascending order."""
        return tuple(sorted(seat for seat, _ in self._public.board.knockouts))

    @property
    def dealer(self) -> int:
        """The dealer of the current round, or of the one that has just ended."""
        return self._public.board.dealer

    @property
    def after_color(self) -> AfterColor | None:
        """In `Phase.COLOR`, what happens after the colour is named. Otherwise `None`."""
        return self._public.decision.after_color

    @property
    def give_to(self) -> int | Literal["discard_pile"] | None:
        """In `Phase.GIVE`, the seat or pile that gets the card which `turn` chooses. Otherwise `None`."""
        return self._public.decision.give_to

    @property
    def question(self) -> Question | None:
        """In `Phase.CHOICE`, the question that the current player has to answer. Otherwise `None`."""
        return self._public.decision.question

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discard pile, bottom card first."""
        return self._facts.discard_pile

    @property
    @abstractmethod
    def draw_size(self) -> int:
        """How many cards the draw pile has."""

    @property
    @abstractmethod
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""

    @property
    def exposed(self) -> int | None:
        """The seat that can be caught not calling UNO, or `None`."""
        return self._public.exposed

    @property
    def result(self) -> RoundResult | None:
        """How the round ended, or `None` while it is in play."""
        return self._public.board.result

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._public.board.ranking != ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the game, or `()` until it is over."""
        return self.ranking[0] if self.ranking else ()

    @property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """The places, best first, each with the seats that share it. `()` until the game is over."""
        return self._public.board.ranking

    @property
    def step(self) -> int:
        """How many actions have been applied."""
        return self._public.step

    @property
    def decision_id(self) -> int:
        """A number that identifies the current decision.

        Use it for turn timers and to detect late messages.

        It changes with every move and every deal. A call, a catch or a host action changes it only
        if that action changed `turn` or `phase`, set a penalty, or cancelled the current question
        or request for a card.
        """
        return self._public.decision_id

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last action or the deal did, in order. Events are saved, but `==` ignores them."""
        public, log = self._public, self._facts.log
        has_ended = public.board.result is not None
        events = [event_of(note) for note in log if not is_cancelled(note, log, has_ended)]
        if log and public.decision_id == public.step:
            events.append(public.turn_changed(public.step))
        return tuple(events)

    @property
    def side(self) -> Side | None:
        """The side in play, or `None` with a one-sided deck."""
        return self._public.side

    def seat_of(self, name: str) -> int | None:
        """The seat of the player in the game with this name, or `None`.

        Case, surrounding spaces and the way that letters are encoded are ignored, unless several
        names would then match.

        Examples:
            >>> uno.new_game(["Ada", "Bo"]).seat_of("bo")
            1
        """
        return seat_named(checks.instance(name, str, "a name"), self.names, self.in_game)

    def __init__(self, *args: NoReturn, **kwargs: NoReturn) -> None:
        raise UnoError(
            f"a {type(self).__name__} has no constructor: use new_game, from_position, view_for or loads"
        )

    def __eq__(self, other: object) -> bool:
        return self._facts == other._facts if isinstance(other, Snapshot) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts)

    def __repr__(self) -> str:
        return (
            f"<{self._title()}: round {self.round_number}, step {self.step}, phase {self.phase}, "
            f"turn {self.turn}, top {self.top}, hand sizes {self.hand_sizes}>"
        )

    def _repr_svg_(self) -> str:
        return picture("table", self)

    def __str__(self) -> str:
        return self.describe()

    def describe(self, *, language: str | Language = "en") -> str:
        """The table as a few lines of text. `print` shows this text. For a state, it includes no hand."""
        return lines(self._lines(), language)

    def _lines(self) -> Iterator[Text]:
        return public_lines(self._facts, self.draw_size)

    def _title(self) -> str:
        return type(self).__name__
