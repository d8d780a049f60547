"""Points, totals and the end of the game."""

import uno_rules as uno


def check_step(before, action, after):
    newcomers = [event.score for event in after.events if isinstance(event, uno.PlayerJoined)]
    totals, rules = [*before.scores, *newcomers], after.rules
    adjustments = [event for event in after.events if isinstance(event, uno.ScoreAdjusted)]
    if isinstance(action, uno.AdjustScore):
        adjustments = [action]
    for adjustment in adjustments:
        for seat in team_of(before, adjustment.player):
            totals[seat] += adjustment.points
    if any(isinstance(event, uno.RoundEnded) for event in after.events):
        _check_points(after)
        totals = map(sum, zip(totals, after.result.points, strict=True))
    assert after.scores == tuple(totals)

    if isinstance(action, uno.EndGame):
        assert after.result == before.result if before.result else after.result.ending == "stopped"
    is_one_round = rules.target_score is None and rules.rounds is None
    is_last_round = is_one_round or after.round_number == rules.rounds
    in_game = [after.scores[seat] for seat in after.in_game]
    assert after.is_over == bool(
        isinstance(action, uno.EndGame)
        or team_of(after, after.in_game[0]) == after.in_game
        or (after.result and is_last_round)
        or (rules.target_score and max(in_game) >= rules.target_score)
    )
    if after.is_over and not is_one_round:
        best = max(in_game) if winners_score(rules) else min(in_game)
        assert after.winners == tuple(seat for seat in after.in_game if after.scores[seat] == best)


def winners_score(rules):
    return rules.scoring in ("winner_collects", "rounds_won")


def team_of(state, seat):
    opposite = (seat + len(state.names) // 2) % len(state.names) if state.rules.partners else seat
    return tuple(other for other in state.in_game if other in (seat, opposite))


def _hand_values(state):
    """What each seat counts in the round that has ended."""
    values = [sum(map(state.rules.points, hand)) for hand in state.result.hands]
    for seat, points in uno.to_dict(state)["bookkeeping"]["knockouts"]:
        values[seat] = points
    return values


def _check_points(state):
    result, values = state.result, _hand_values(state)
    others = sum(value for seat, value in enumerate(values) if seat not in result.winners)
    prize = 1 if state.rules.scoring == "rounds_won" else others
    for seat, points in enumerate(result.points):
        if winners_score(state.rules):
            assert points == (prize if seat in result.winners else 0)
        elif seat in state.in_game or result.hands[seat]:
            assert points == values[seat]
