"""What each viewer may see, field by field, for every kind of event."""

import attrs

import uno_rules as uno

# A kind of event must be listed here or in `_secrets`, so that a new one cannot pass unjudged.
PUBLIC = (
    *(uno.DealerCardDrawn, uno.FirstCardTurned, uno.Reshuffled, uno.HandDiscarded),
    *(uno.DrawBackChanged, uno.ColorChosen, uno.ColorChanged, uno.DirectionChanged),
    *(uno.TurnSkipped, uno.Passed, uno.PenaltyChanged, uno.UnoCalled, uno.ExposureChanged),
    *(uno.Caught, uno.CardRequested, uno.TurnChanged, uno.RoundStarted, uno.WentOut),
    *(uno.KnockedOut, uno.Eliminated, uno.PlayerLeft, uno.PlayerJoined, uno.RoundEnded),
    *(uno.GameEnded, uno.ScoreAdjusted, uno.TurnGiven, uno.QuestionAsked, uno.Chosen),
    *(uno.ModChanged, uno.Announced, uno.TimedOut),
)


def hands_seen(state, player):
    seats = range(len(state.names))
    if state.rules.open_hands == "all":
        return set(seats)
    if state.rules.open_hands == "partner" and player in state.in_game:
        return {player, (player + len(seats) // 2) % len(seats)} & set(state.in_game)
    return {player} - {None}


def check_view(state, view):
    player, sees = view.player, hands_seen(state, view.player)
    assert view.visible_hands == _by_seat(state.hands, sees.__contains__)
    assert view.backs == (
        state.backs
        and tuple(() if seat == player else backs for seat, backs in enumerate(state.backs))
    )
    assert [event.by for event in view.events] == [event.by for event in state.events]
    assert view.events == tuple(as_seen(event, state, player, sees) for event in state.events)


def as_seen(event, state, player, sees):
    if isinstance(event, PUBLIC):
        return event
    if isinstance(event, uno.HandsMoved | uno.Flipped):
        return attrs.evolve(
            event,
            hands=_by_seat(event.hands, sees.__contains__),
            backs=event.backs and _by_seat(event.backs, lambda seat: seat != player),
        )
    shown = _secrets(event, state, player, sees)
    return attrs.evolve(event, **{field: None for field in shown if not shown[field]})


def _secrets(event, state, player, sees):
    """Each field that is not for everyone, and whether it is for this player."""

    def sees_places(seat):
        return seat in sees or state.side is not None

    match event:
        case uno.CardsDrawn(seat, cause):
            return {"cards": seat in sees or cause == "roulette", "backs": seat != player}
        case uno.CardPlayed(seat):
            return {"index": sees_places(seat)}
        case uno.CardsDiscarded(seat):
            return {"indexes": sees_places(seat)}
        case uno.Challenged(challenger, accused):
            is_open = state.rules.open_hands != "off" and accused in sees
            return {"hand": player == challenger or is_open}
        case uno.HandShown(seat, to):
            return {"hand": to in ("all", player) or seat in sees}
        case uno.CardMoved(source, to):
            return {
                "card": bool({source, to} & {*sees, "discard_pile"}),
                "index": source == "discard_pile"
                or (source != "draw_pile" and sees_places(source)),
                "back": to not in ("draw_pile", "discard_pile", player),
            }
    raise AssertionError(f"say who may see {type(event).__name__}")


def _by_seat(entries, is_seen):
    return tuple(entry if is_seen(seat) else None for seat, entry in enumerate(entries))
