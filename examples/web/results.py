"""The result of the last round. A state has it only until the next deal."""

from dataclasses import dataclass
from typing import Any

import uno_rules as uno


def is_eliminated(game: uno.State | uno.View, seat: int) -> bool:
    target = game.rules.target_score if game.rules.scoring == "elimination" else None
    return seat not in game.in_game and target is not None and game.scores[seat] >= target


@dataclass(frozen=True)
class Results:
    view: uno.View | None = None  # What a spectator saw when the last round ended.
    knockouts: tuple[tuple[int, int, int | None], ...] = ()  # Each has a round, a seat and points.

    def to_dict(self) -> dict[str, Any]:
        return {"view": self.view and uno.to_dict(self.view), "knockouts": self.knockouts}

    @classmethod
    def from_dict(cls, data: dict[str, Any] | None, state: uno.State | None) -> "Results":
        """Release 1.0 saved no results, so they then come from the state."""
        if data:
            view = data["view"] and uno.from_dict(data["view"], uno.View)
            return cls(view, tuple(map(tuple, data["knockouts"])))
        if not state:
            return cls()
        points = state.rules.knockout_points
        knockouts = tuple((state.round_number, seat, points) for seat in state.knocked_out)
        return cls(None, knockouts).after(uno.view_for(state, None))

    def after(self, view: uno.View) -> "Results":
        """Keep the round's first view with a result. A later one may include newcomers."""
        events = [event for event in view.events if isinstance(event, uno.KnockedOut)]
        knockouts = tuple((view.round_number, event.player, event.points) for event in events)
        is_known = self.view and self.view.round_number == view.round_number and not view.is_over
        kept = view if view.result and not is_known else self.view
        return Results(kept, self.knockouts + knockouts)

    def last_round(self, language: str) -> dict[str, Any] | None:
        """A row for every seat. When the game is over, the best comes first."""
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
        return {
            "place": next((n for n, seats in enumerate(view.ranking, 1) if seat in seats), None),
            "name": view.names[seat],
            "knocked_out": seat in knocked_out,
            "eliminated": is_eliminated(view, seat),
            "left": seat not in view.in_game and not is_eliminated(view, seat),
            "cards": [str(card) for card in hand],
            "worth": knocked_out.get(seat, sum(map(view.rules.points, hand))),
            "points": view.result.points[seat],
            "total": view.scores[seat],
        }
