"""Bots under vetoes, permissions and questions, and the seed of a game that a user's code breaks."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

import attrs
import pytest

import uno_rules as uno
from tests.bots.support import OURS
from tests.mods.support import ALLOW_ALL, FORBID_ALL, NO_DRAW, forbidding, mod_of, on, table
from tests.support.tables import after, with_cards
from uno_rules import Challenge, Choose, Draw, Pass, Play, mods
from uno_rules.bots import evaluate, expert_bot, play_game, random_bot, simulate

SHORT = uno.Rules(target_score=None, hand_size=3)
NO_CALL = forbidding(lambda action: isinstance(action, Play) and action.uno, "NoCall")
MUST_CALL = forbidding(lambda action: isinstance(action, Play) and not action.uno, "MustCall")
ONLY_SETS = mod_of(forbids=lambda action, seen: not (getattr(action, "more", False) or seen.laid))
ONLY_PASS = forbidding(lambda action: not isinstance(action, Pass), "OnlyPass")
ASKING = on(uno.CardPlayed, uno.AskToChoose(1, "Well?", ["yes", "no"]))

LAST_RESORTS = {
    "a set": (
        table("R1 B1 G2 | G1", mods=[ONLY_SETS], multi_play="same_number"),
        Play(0, "R1", more=True),
    ),
    "a challenge": (
        after(table("W+4 B1 B2 | G1", mods=[NO_DRAW]), Play(0, "W+4", color="red")),
        Challenge(1),
    ),
    "a bluff": (
        table(
            "W+4 R1 B2 | G1", mods=[forbidding(lambda each: getattr(each, "color", None) != "blue")]
        ),
        Play(0, "W+4", color="blue"),
    ),
    "a pass": (table(mods=[ALLOW_ALL, ONLY_PASS]), Pass(0)),
    "no call": (table("R1 B2 | G1", mods=[NO_CALL, NO_DRAW]), Play(0, "R1")),
    "a call": (table("R1 B2 | G1", mods=[MUST_CALL, NO_DRAW]), Play(0, "R1", uno=True)),
    "a draw": (table(mods=[FORBID_ALL]), Draw(0)),
}


def choices(bot, state):
    return {bot(uno.view_for(state, state.turn), Random(seed)) for seed in range(12)}


@pytest.mark.parametrize(("state", "move"), LAST_RESORTS.values(), ids=LAST_RESORTS)
def test_every_bot_makes_the_move_that_a_veto_leaves(state, move):
    assert [choices(bot, state) for bot in OURS] == [{move}] * len(OURS)


def test_every_bot_answers_a_question_by_chance():
    state = after(table(mods=[ASKING]), Play(0, "R1"))
    assert all(choices(bot, state) == {Choose(1, "yes"), Choose(1, "no")} for bot in OURS)


@pytest.mark.parametrize(
    "rules",
    [
        SHORT.replace(mods=[ALLOW_ALL]),
        SHORT.replace(mods=[NO_DRAW, NO_CALL, ASKING], multi_play="same_symbol", jump_in=True),
        SHORT.replace(
            mods=[mods.SkipAnswersSkip(), mods.StackLimit(4), mods.NoWildOnWild()], stacking="any"
        ),
        *[rules.replace(target_score=None, hand_size=3) for rules in uno.PRESETS.values()],
    ],
    ids=["anything goes", "vetoes and questions", "ready-made", *uno.PRESETS],
)
def test_the_bots_play_rounds_out_together(rules):
    for seed in range(3):
        assert play_game(OURS, rules=rules, seed=seed).end.result.ending != "blocked"


def test_evaluate_weighs_the_answers_to_a_question():
    ends_it = on(uno.Chosen, uno.ForceDraw(1, 30), name="EndsIt", option="yes")
    state = after(table("R1 R2 R3 | G1 G2", mods=[ASKING, ends_it], hand_limit=20), Play(0, "R1"))
    chances = evaluate(uno.view_for(state, 1), samples=8, bot=expert_bot, seed=1)
    assert list(chances) == [Choose(1, "no"), Choose(1, "yes")]
    assert chances[Choose(1, "yes")].value == 0


@attrs.frozen
class Fragile(mods.Mod):
    breaks_on: str

    def react(self, event, table):
        if type(event).__name__ == self.breaks_on:
            raise LookupError("oops")


@attrs.frozen
class Dud(uno.effects.CustomEffect):
    def resolve(self, scene):
        raise LookupError("oops")


BROKEN = {
    "an effect": with_cards(uno.CardSpec("wild dud", copies=4, points=1, effects=[Dud()])),
    "a mod": uno.Rules(mods=[Fragile("DirectionChanged")]),
    "a mod at the deal": uno.Rules(mods=[Fragile("FirstCardTurned")]),
}


@pytest.mark.parametrize("rules", BROKEN.values(), ids=BROKEN)
def test_a_failing_effect_or_mod_comes_with_the_seed_that_repeats_it(rules):
    with pytest.raises(uno.UnoError, match="raised LookupError: oops. Repeat it") as caught:
        play_game([random_bot] * 2, rules=rules)
    assert isinstance(caught.value.__cause__, LookupError)
    with pytest.raises(uno.UnoError) as repeated:
        play_game([random_bot] * 2, rules=rules, seed=caught.value.seed)
    assert str(repeated.value) == str(caught.value)


def test_a_pool_plays_with_mods_and_brings_back_the_seed_and_seating_of_a_failure():
    attack = uno.ATTACK.replace(target_score=None, hand_size=2)
    with ProcessPoolExecutor(1) as pool:
        pooled = simulate(OURS, 6, rules=attack, seed=1, executor=pool)
        assert pooled == simulate(OURS, 6, rules=attack, seed=1)
        for rules in BROKEN.values():
            with pytest.raises(uno.UnoError, match="in game .* oops") as caught:
                simulate(OURS, 30, rules=rules, seed=1, executor=pool)
            error = caught.value
            with pytest.raises(uno.UnoError) as repeated:
                play_game([OURS[index] for index in error.seating], rules=rules, seed=error.seed)
            assert str(repeated.value) in str(error)


def test_a_mod_that_cannot_be_pickled_is_named():
    rules = SHORT.replace(mods=[mods.NoWildOnWild(), NO_DRAW])
    with (
        ProcessPoolExecutor(1) as pool,
        pytest.raises(uno.UnoError, match="mod 1, NoDraw.* pickled"),
    ):
        simulate([random_bot] * 2, 1, rules=rules, executor=pool)


def test_every_bot_takes_the_advice_of_a_question():
    question = uno.AskToChoose(1, "Pay?", ["draw five", "sing"], advice="sing")
    assert all(choices(bot, after(table(mods=[]), question)) == {Choose(1, "sing")} for bot in OURS)


FREE_PASS = mod_of("FreePass", allows=lambda action, table: isinstance(action, Pass))


def test_every_bot_passes_for_free_rather_than_draw_but_still_plays_a_card():
    stuck, can_play = (
        table("B1 B2 | G1", mods=[FREE_PASS]),
        table("R1 B2 B3 | G1", mods=[FREE_PASS]),
    )
    assert all(choices(bot, stuck) == {Pass(0)} for bot in OURS)
    assert all(choices(bot, can_play) == {Play(0, "R1")} for bot in OURS)


def test_a_bot_draws_once_everyone_has_passed_in_a_row():
    state = after(table("B1 | G1 | Y1", mods=[FREE_PASS]), Pass(0), Pass(1))
    assert all(choices(bot, state) == {Pass(2)} for bot in OURS)
    assert all(choices(bot, after(state, Pass(2))) == {Draw(0)} for bot in OURS)
