"""The result of the last round, which a state forgets at the next deal."""

from dataclasses import dataclass
from typing import Any

import uno_rules as uno


def is_eliminated(game: uno.State | uno.View, seat: int) -> bool:
    target = game.rules.target_score
    return seat not in game.in_game and target is not None and game.scores[seat] >= target


@dataclass(frozen=True)
class Results:
    view: uno.View | None = None
    """What a spectator saw when the last round was over."""
    knockouts: tuple[tuple[int, int, int | None], ...] = ()
    """The round, seat and points of each knock-out. Only its event tells the points."""

    def to_dict(self) -> dict[str, Any]:
        return {"view": self.view and uno.to_dict(self.view), "knockouts": self.knockouts}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Results":
        view = data["view"] and uno.from_dict(data["view"], uno.View)
        return cls(view, tuple(map(tuple, data["knockouts"])))

    @classmethod
    def of(cls, state: uno.State | None) -> "Results":
        """As much as a state alone can tell, for a table that was saved without its results."""
        if not state:
            return cls()
        points = state.rules.knockout_points
        knockouts = tuple((state.round_number, seat, points) for seat in state.knocked_out)
        return cls(None, knockouts).after(state)

    def after(self, state: uno.State) -> "Results":
        events = [event for event in state.events if isinstance(event, uno.KnockedOut)]
        knockouts = tuple((state.round_number, event.player, event.points) for event in events)
        view = uno.view_for(state, None) if state.result else self.view
        return Results(view, self.knockouts + knockouts)

    def last_round(self, language: str) -> dict[str, Any] | None:
        """A row for every seat, best first once the game is over."""
        if not (view := self.view):
            return None
        events = [uno.RoundEnded(view.result, view.scores)]
        if view.is_over:
            events.append(uno.GameEnded(view.winners, view.ranking))
        rows = [self._row(view, seat) for seat in range(len(view.names))]
        return {
            "round": view.round_number,
            "is_over": view.is_over,
            "summary": [event.describe(view.names, language=language) for event in events],
            "rows": sorted(rows, key=lambda row: row["place"] or 0),
        }

    def _row(self, view: uno.View, seat: int) -> dict[str, Any]:
        hand = sorted(view.result.hands[seat], key=view.rules.sort_key)
        knocked_out = {s: points for n, s, points in self.knockouts if n == view.round_number}
        eliminated = is_eliminated(view, seat)
        return {
            "place": next((n for n, seats in enumerate(view.ranking, 1) if seat in seats), None),
            "name": view.names[seat],
            "knocked_out": seat in knocked_out,
            "eliminated": eliminated,
            "left": seat not in view.in_game and not eliminated,
            "cards": [str(card) for card in hand],
            "worth": knocked_out.get(seat, sum(map(view.rules.points, hand))),
            "points": view.result.points[seat],
            "total": view.scores[seat],
        }
