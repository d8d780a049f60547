"""Events that change who plays, and the scores."""

import attrs

from uno_rules._messages.events.base import Event
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.names import Namer
from uno_rules._messages.values import Ending, RoundResult, Signed
from uno_rules._text.catalogue import events as say
from uno_rules._text.catalogue.lists import all_of, all_of_clauses
from uno_rules._text.phrases import Text


@attrs.frozen
class RoundStarted(Event):
    """A round is about to be dealt.

    Every card is in the draw pile and the light side is in play. The direction is 1, and there is
    no colour and no result.

    Attributes:
        round_number: The number of the round, counted from 1.
        dealer: The seat that deals.
        players: The seats in the round.
        draw_size: The number of cards in the draw pile before the deal.
    """

    round_number: int
    dealer: int
    players: tuple[int, ...]
    draw_size: int

    def _sentence(self, name: Namer) -> Text:
        return say.DEALS(player=name(self.dealer), round=self.round_number)


@attrs.frozen
class WentOut(Event):
    """A player played their last card.

    Attributes:
        player: The seat that has no cards left.
        leaves_round: Whether the player leaves the round, which happens under `play_on`.
    """

    player: int
    leaves_round: bool

    def _sentence(self, name: Namer) -> Text:
        return say.GOES_OUT(player=name(self.player))


@attrs.frozen
class KnockedOut(Event):
    """A player reached the hand limit and left the round.

    Attributes:
        player: The seat that was knocked out.
        points: The points that this player counts for when the round is scored.
    """

    player: int
    points: int

    def _sentence(self, name: Namer) -> Text:
        return say.KNOCKED_OUT(player=name(self.player))


@attrs.frozen
class Eliminated(Event):
    """A player reached the target score under elimination scoring, and left the game.

    Attributes:
        player: The seat that was eliminated.
    """

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.ELIMINATED(player=name(self.player))


@attrs.frozen
class PlayerLeft(Event):
    """A player left the game.

    Attributes:
        player: The seat that left.
    """

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.LEAVES(player=name(self.player))


@attrs.frozen
class PlayerJoined(Event):
    """A new player joined the game.

    Between rounds, `result` gains an empty hand and 0 points for the new seat.

    Attributes:
        player: The new seat.
        name: The player's name.
        score: The total that they start with.
        handicap: Their handicap, or `None`.
    """

    player: int
    name: str
    score: int
    handicap: Handicap | None = None

    def _sentence(self, name: Namer) -> Text:
        return say.JOINS(player=self.name)


@attrs.frozen
class RoundEnded(Event):
    """A round was won and scored.

    Attributes:
        result: How the round ended and was scored.
        scores: Each seat's new total.
    """

    result: RoundResult
    scores: tuple[int, ...]

    def _sentence(self, name: Namer) -> Text:
        winners = self.result.winners
        gains = [
            say.GAIN(player=name(seat), points=points, total=total)
            for seat, (points, total) in enumerate(
                zip(self.result.points, self.scores, strict=False)
            )
            if points
        ]
        if self.result.ending is Ending.BLOCKED:
            sentence = say.SCORES_BLOCKED if gains else say.WINS_BLOCKED
        elif self.result.ending is Ending.STOPPED:
            sentence = say.SCORES_STOPPED if gains else say.WINS_STOPPED
        else:
            sentence = say.SCORES_ROUND if gains else say.WINS_ROUND
        return sentence(
            players=all_of(map(name, winners)), count=len(winners), gains=all_of_clauses(gains)
        )


@attrs.frozen
class GameEnded(Event):
    """The game was won.

    Attributes:
        winners: The seats that won.
        ranking: The places, best first, each with the seats that share it.
    """

    winners: tuple[int, ...]
    ranking: tuple[tuple[int, ...], ...]

    def _sentence(self, name: Namer) -> Text:
        return say.WINS_GAME(players=all_of(map(name, self.winners)), count=len(self.winners))


@attrs.frozen
class ScoreAdjusted(Event):
    """An `AdjustScore` changed a player's total, and their partner's if they have one.

    Attributes:
        player: The seat whose total changed.
        points: The points that were added. It is negative if points were taken away.
        scores: Each seat's new total.
    """

    player: int
    points: Signed
    scores: tuple[int, ...]

    def _sentence(self, name: Namer) -> Text:
        sentence = say.LOSES_POINTS if self.points < 0 else say.GAINS_POINTS
        return sentence(player=name(self.player), count=abs(self.points))


@attrs.frozen
class TimedOut(Event):
    """A player ran out of time.

    Attributes:
        player: The seat that ran out of time.
    """

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.TIMED_OUT(player=name(self.player))
