"""What a view must not hold. It shares no code with the redaction, so that it can check the redaction."""

from collections.abc import Iterator, Sequence

import uno_rules as uno


def leak(state: uno.State, view: uno.View) -> str | None:
    """What the view of this state has that its player may not see, if anything."""
    sees = _hands_seen(state, view.player)
    if any(_others(view.visible_hands, sees)):
        return "a hidden hand"
    if view.backs and view.player is not None and view.backs[view.player]:
        return "the backs of its own cards"
    for event in view.events:
        if any(part is not None for part in _hidden_parts(event, view, sees)):
            return f"a secret in {event!r}"
    return None


def _hands_seen(state: uno.State, player: int | None) -> Sequence[int]:
    if state.rules.open_hands is uno.OpenHands.ALL:
        return range(len(state.names))
    if player is None:
        return ()
    is_shared = state.rules.open_hands is uno.OpenHands.PARTNER
    return next((team for team in state.teams if is_shared and player in team), (player,))


def _hidden_parts(event: uno.Event, view: uno.View, sees: Sequence[int]) -> Iterator[object]:
    player, backs_show = view.player, view.side is not None
    match event:
        case uno.CardsDrawn():
            if event.player not in sees and event.cause is not uno.DrawCause.ROULETTE:
                yield event.cards
            if event.player == player:
                yield event.backs
        case uno.CardPlayed(seat, index=places) | uno.CardsDiscarded(seat, indexes=places):
            if seat not in sees and not backs_show:
                yield places
        case uno.HandsMoved() | uno.Flipped():
            yield from _others(event.hands, sees)
            if event.backs and player is not None:
                yield event.backs[player]
        case uno.Challenged() if event.player != player:
            if view.rules.open_hands is uno.OpenHands.OFF or event.accused not in sees:
                yield event.hand
        case uno.HandShown() if event.to not in ("all", player) and event.player not in sees:
            yield event.hand
        case uno.CardMoved(source, to):
            known = {*sees, "discard_pile"}
            if not known & {source, to}:
                yield event.card
            if source == "draw_pile" or not (source in known or backs_show):
                yield event.index
            if to in ("draw_pile", "discard_pile", player):
                yield event.back


def _others(by_seat: Sequence[object], sees: Sequence[int]) -> Iterator[object]:
    return (entry for seat, entry in enumerate(by_seat) if seat not in sees)
