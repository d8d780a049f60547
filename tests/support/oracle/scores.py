"""Points, totals and the end of the game."""

import uno_rules as uno
from tests.support.client import mods_after


def check_step(before, action, after):
    newcomers = [event.score for event in after.events if isinstance(event, uno.PlayerJoined)]
    totals, rules = [*before.scores, *newcomers], after.rules
    in_game, mods = [*before.in_game, *range(len(before.names), len(totals))], before.mods
    for event in after.events:
        match event:
            case uno.PlayerLeft(seat) | uno.Eliminated(seat):
                in_game.remove(seat)
            case uno.ModChanged():
                mods = mods_after(mods, event)
            case uno.ScoreAdjusted(player, points):
                for seat in team_of(after, player, in_game):
                    totals[seat] += points
            case uno.RoundEnded(result):
                _check_points(after, in_game, mods)
                totals = list(map(sum, zip(totals, result.points, strict=True)))
    if isinstance(action, uno.AdjustScore):
        assert (after.events[0].player, after.events[0].points) == (action.player, action.points)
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
        # Only a mod's points can part two partners' totals, and they still win together.
        leaders = [seat for seat in after.in_game if after.scores[seat] == best]
        assert set(after.winners) == {seat for each in leaders for seat in team_of(after, each)}


def winners_score(rules):
    return rules.scoring in ("winner_collects", "rounds_won")


def team_of(state, seat, in_game=None):
    opposite = (seat + len(state.names) // 2) % len(state.names) if state.rules.partners else seat
    return tuple(other for other in in_game or state.in_game if other in (seat, opposite))


def _hand_values(state):
    """What each seat counts in the round that has ended."""
    values = [sum(map(state.rules.points, hand)) for hand in state.result.hands]
    for seat, points in uno.to_dict(state)["bookkeeping"]["knockouts"]:
        values[seat] = points
    return values


def _check_points(state, in_game, mods):
    result, values = state.result, _hand_values(state)
    others = sum(value for seat, value in enumerate(values) if seat not in result.winners)
    prize = 1 if state.rules.scoring == "rounds_won" else others
    for seat, points in enumerate(result.points):
        earned = prize * (seat in result.winners) if winners_score(state.rules) else values[seat]
        for mod in mods:
            earned = mod.points(seat, earned, None)
        # An elimination strikes a knock-out off the books.
        is_known = winners_score(state.rules) or seat in state.in_game or result.hands[seat]
        assert not is_known or points == (earned if seat in in_game else 0)
