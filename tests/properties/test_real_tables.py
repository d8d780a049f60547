"""What is offered to a table with real cards agrees with the engine."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import uno_rules as uno
from tests.support import chance

EAGER = {"eagerness": 50, "comings_and_goings": 0}


def sheet_cases():
    for scoring in uno.Scoring:
        target = 2 if scoring == "rounds_won" else 120
        for target_score, rounds in [(target, None), (target, 2), (None, 3), (None, None)]:
            yield {"scoring": scoring, "target_score": target_score, "rounds": rounds}


@pytest.mark.parametrize(
    "options", list(sheet_cases()), ids=lambda each: " ".join(map(str, each.values()))
)
def test_a_score_sheet_told_only_winners_and_hands_ends_where_the_engine_does(options):
    rng = Random(str(options))
    for preset in uno.PRESETS.values():
        partners = options["scoring"] in ("winner_collects", "rounds_won") and rng.random() < 0.4
        rules = preset.replace(hand_size=3, partners=partners, **options)
        state = uno.new_game(
            4 if partners else rng.randint(2, 5), rules=rules, seed=rng.random().hex()
        )
        sheet, rows = uno.ScoreSheet(state.names, rules=rules), ()
        while not state.is_over:
            players, events = state.in_game, [*state.events]
            while state.result is None:
                state = uno.apply(state, chance.legal_action(state, rng, **EAGER))
                events += state.events
            result = state.result
            # A hand that was knocked out is no longer on the table, so it is entered as points.
            hands = {seat: result.hands[seat] for seat in players}
            hands |= {e.player: e.points for e in events if isinstance(e, uno.KnockedOut)}
            winner = min(result.winners, key=lambda seat: len(result.hands[seat]))
            sheet, rows = sheet.after_round(winner, hands), (*rows, result.points)
            assert table_of(sheet) == table_of(state)
            assert sheet.points == rows
            if not state.is_over:
                state = uno.apply(state, uno.Deal(state.turn))
        assert sheet.is_over
        assert uno.loads(uno.dumps(sheet), uno.ScoreSheet) == sheet


def table_of(game):
    return game.scores, game.in_game, game.is_over, game.winners, game.ranking


def test_can_play_agrees_with_the_engine_where_no_hand_decides():
    answers = Counter()
    for rng in map(Random, range(120)):
        rules = chance.random_rules(rng, own_effects=True)
        bluffing = "free" if rules.bluffing == "forbidden" else rules.bluffing
        start = chance.random_game(rng, rules.replace(bluffing=bluffing, finish_on="any", mods=[]))
        for state, _ in islice(chance.playthrough(start, rng), 60):
            # Once a penalty has been deflected or reflected, the top card no longer tells of it.
            owed = state.phase is uno.Phase.PENALTY and state.penalty.card == state.top
            if owed or state.phase is uno.Phase.TURN:
                listed = uno.legal_actions(state, state.turn)
                playable = {each.card for each in listed if isinstance(each, uno.Play)}
                color = None if state.top.color else state.color
                for card in set(state.hands[state.turn]):
                    answer = state.rules.can_play(card, state.top, color=color, owed=owed)
                    assert answer == (card in playable), (card, uno.dumps(state))
                    answers[owed, answer] += 1
    assert len(answers) == 4
    assert min(answers.values()) > 100
