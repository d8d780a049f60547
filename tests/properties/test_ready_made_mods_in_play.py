"""Each ready-made mod keeps to its rule under random options, judged by the same table without it."""

from collections import Counter
from itertools import islice
from random import Random

import uno_rules as uno
from tests.support import chance
from tests.support.oracle.plays import drawn, effects_of, seat_after
from tests.support.oracle.verdicts import moves_of, without_mods
from uno_rules import effects as fx
from uno_rules import mods

GAMES = 20


def steps_under(mod, games):
    """With many action cards, and half the time with all that answers a penalty."""
    for rng in map(Random, range(games)):
        rules = chance.random_rules(rng).replace(action_cards=True, hand_limit=None, mods=[])
        if not rules.deck.pairs:
            specs = (
                spec.replace(copies=spec.copies * 4) for spec in rules.deck.specs if spec.effects
            )
            rules = rules.replace(deck=rules.deck.with_cards(*specs))
        if rng.random() < 0.5:
            stacking = rng.choice(list(uno.Stacking))
            rules = rules.replace(stacking=stacking, deflect=True, jump_in=True)
        state = uno.apply(chance.random_game(rng, rules), uno.AddMod(mod, for_game=True))
        yield from islice(chance.playthrough(state, rng), 60)


def draws_of(state, card):
    return sum(effect.n for effect in effects_of(state, card, fx.DrawCards))


def test_a_stack_limit_refuses_just_the_cards_that_would_take_a_stack_past_it():
    verdicts = Counter()
    for state, _ in steps_under(mods.StackLimit(5), GAMES):
        plain = without_mods(state)
        for play in (each for seat in state.in_round for each in moves_of(plain, seat)):
            is_past = False
            if state.penalty and isinstance(play, uno.Play) and draws_of(state, play.card):
                after = uno.apply(plain, play)
                while after.phase is uno.Phase.MORE:  # The shortest set.
                    after = uno.apply(after, uno.default_action(after))
                total = after.penalty.count if after.penalty else drawn(after, "penalty")
                if not after.penalty and not after.draw_size:
                    continue
                is_past = total > max(5, draws_of(state, play.card))
                verdicts[state.phase, is_past] += 1
            assert bool(uno.why_illegal(state, play)) == is_past, (play, uno.dumps(state))
    assert min(verdicts["penalty", True], verdicts["penalty", False]) > 10


def test_no_wild_ever_goes_on_a_wild_and_nothing_else_is_refused():
    refused = set()
    for state, _ in steps_under(mods.NoWildOnWild(), GAMES):
        plain = without_mods(state)
        for move in (each for seat in state.in_round for each in moves_of(plain, seat)):
            is_wild = isinstance(move, uno.Play) and move.card.color is None
            assert bool(uno.why_illegal(state, move)) == (is_wild and state.top.color is None)
            refused.update([state.phase] if uno.why_illegal(state, move) else [])
    assert refused >= {uno.Phase.TURN, uno.Phase.PENALTY}


def test_just_the_victim_of_a_lone_skip_must_answer_or_pass():
    def is_skip(card):
        return effects_of(state, card) == [fx.Skip()]

    answers = Counter()
    for state, action in steps_under(mods.SkipAnswersSkip(), GAMES):
        after = uno.apply(state, action)
        if after.result or not isinstance(action, uno.Play | uno.Pass | uno.Draw):
            continue
        moves = moves_of(after, after.turn)
        is_alone = isinstance(action, uno.Play) and not action.more and state.phase != "more"
        if is_alone and is_skip(action.card) and not state.penalty:
            assert (after.phase, after.turn) == (uno.Phase.TURN, seat_after(after, action.player))
            assert moves[-1] == uno.Pass(after.turn)
            assert not any(play.more for play in moves[:-1])
            if len(hand := after.hands[after.turn]) > 1:
                assert {play.card for play in moves[:-1]} == set(filter(is_skip, hand))
            answers[len(moves) > 1] += 1
        else:
            assert moves == moves_of(without_mods(after), after.turn)
    assert min(answers[True], answers[False]) > 10
