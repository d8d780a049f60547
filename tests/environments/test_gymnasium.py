from copy import deepcopy
from functools import partial
from random import Random

import attrs
import pytest

import uno_rules as uno
from tests.bots.support import Diarist
from tests.mods.support import on
from tests.support.tables import after, table, with_cards
from uno_rules import Catch, Draw, Play
from uno_rules.bots import BotError, expert_bot, heuristic_bot, opponent, random_bot

pytest.importorskip("pettingzoo")

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import SyncVectorEnv

from uno_rules.gymnasium import env
from uno_rules.pettingzoo import Encoding

ONE_ROUND = uno.Rules(target_score=None)
DECLINE, DRAW, PASS, CATCH = 0, 1, 2, 6


def started(state, bot=random_bot):
    game = env([bot] * (len(state.names) - 1), state.rules)
    game.reset(seed=1, options={"state": state})
    return game


def last_legal(game):
    return game.action_masks().nonzero()[0][-1]


def silent(view, rng):
    """Never calls UNO."""
    plays = [each for each in view.legal_actions if isinstance(each, Play) and not each.uno]
    return plays[0] if plays else random_bot(view, rng)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rules", [uno.Rules(target_score=None), *uno.PRESETS.values()], ids=["default", *uno.PRESETS]
)
def test_it_passes_gymnasiums_own_check(rules):
    check_env(env(opponents=[heuristic_bot, random_bot], rules=rules))


def test_the_agent_sees_what_the_encoding_gives_for_its_view():
    rules = uno.PARTY.replace(target_score=None, multi_play="same_symbol")
    game, encoding = env([heuristic_bot] * 2, rules), Encoding(rules, 3)
    (seen, _), terminated, rewards = game.reset(seed=1), False, []
    while not terminated:
        expected = encoding.observe(uno.view_for(game.game_state, 0))
        assert all((seen[part] == expected[part]).all() for part in expected)
        assert game.action_masks().tolist() == expected["action_mask"].tolist()
        seen, reward, terminated, truncated, info = game.step(last_legal(game))
        assert (truncated, info) == (False, {"masked": False})
        rewards.append(reward)
    assert rewards[-1] == (1 if game.game_state.winners == (0,) else -0.5)
    assert not any(rewards[:-1])


def test_a_masked_action_becomes_the_default_action():
    game = started(state := table("R1 B2 | G1", draws="R9"))
    assert game.step(PASS)[1:] == (0, False, False, {"masked": True})
    assert game.game_state == after(state, Draw(0))


@pytest.mark.parametrize(("number", "held"), [(DECLINE, 1), (DRAW, 1), (CATCH, 3)])
def test_out_of_turn_the_agent_may_catch_and_a_masked_action_does_nothing(number, held):
    game = started(table("B7 B8 | R1 G2 | Y3 Y4", draws="B9 B9 G9", turn=1), silent)
    assert uno.legal_actions(game.game_state, 0) == (Catch(0, 1),)
    assert game.step(number)[4] == {"masked": number == DRAW}
    assert (game.game_state.turn, game.game_state.hand_sizes) == (0, (2, held, 3))


def test_a_partners_win_is_the_agents():
    game = started(table("B7 | G1 | R1 | G2", draws="Y9 Y9", rules=ONE_ROUND, partners=True))
    assert game.step(DRAW)[1:3] == (0.5, True)


def test_the_bots_finish_a_game_that_the_agent_is_out_of():
    game = started(table("B7 B8 | G1 | R1", rules=ONE_ROUND, hand_size=1, hand_limit=3))
    assert game.step(DRAW)[1:3] == (-0.5, True)


def test_a_game_that_ends_before_the_agent_acts_is_passed_over():
    game = env(rules=uno.KIDS.replace(hand_size=1))
    for seed in range(40):
        game.reset(seed=seed)
        assert game.action_masks().any()
    with pytest.raises(uno.SetupError, match="before the agent acts"):
        started(table("B7 | R1", rules=ONE_ROUND, turn=1))


@pytest.mark.parametrize("way_out", [uno.Leave(0), Play(0, "R7")])
def test_a_start_in_which_the_agent_is_out_is_refused(way_out):
    with pytest.raises(uno.SetupError, match="seat, 0, is out"):
        started(after(table("R7 | R1 | G1", rules=ONE_ROUND, play_on=True), way_out))


def test_a_seed_repeats_the_series_of_games_and_the_opponents_choices():
    def ends(seed):
        game, rng = env([random_bot] * 2), Random(0)
        for first in (seed, None):
            game.reset(seed=first)
            while not game.step(rng.choice(game.action_masks().nonzero()[0]))[2]:
                pass
            yield game.game_state

    assert list(ends(1)) == list(ends(1))
    assert len({*ends(1), *ends(2)}) == 4


def test_it_works_in_a_vector_of_environments():
    games = SyncVectorEnv([env, env])
    games.reset(seed=1)
    seen, _, _, _, info = games.step([DRAW, PASS])
    assert seen in games.observation_space
    assert info["masked"].tolist() == [False, True]


def test_it_renders_the_agents_view(capsys):
    start = {"state": table("R1 | G1", rules=ONE_ROUND)}
    text, human = env(render_mode="ansi"), env(render_mode="human")
    text.reset(options=start)
    human.reset(options=start)
    assert text.render().endswith("Your hand: red 1")
    assert capsys.readouterr().out.strip() == text.render()


def test_misuse_and_failing_opponents_are_reported():
    game = started(state := table("R1 | G1", rules=ONE_ROUND))
    for mistake in (
        lambda: env().step(DRAW),
        lambda: env().action_masks(),
        lambda: env([]),
        lambda: env(random_bot),
        lambda: env(["random"]),
        lambda: env(render_mode="rgb_array"),
        lambda: game.reset(seed=-1),
        lambda: game.step(game.action_space.n),
        lambda: game.step(None),
    ):
        with pytest.raises(uno.UnoError):
            mistake()
    assert game.game_state is state
    game.step(last_legal(game))
    with pytest.raises(uno.UnoError, match="call reset"):
        game.step(DRAW)
    with pytest.raises(BotError, match="seat 1 returned None"):
        started(table("R1 | G1", turn=1), lambda view, rng: None)


def test_opponents_remember_every_state_of_an_episode_and_none_of_the_last():
    asking = uno.AddMod(on(uno.CardPlayed, uno.AskToChoose(1, "Well?", ["yes", "no"])))
    start = after(uno.new_game(3, rules=uno.KIDS.replace(hand_size=3), seed=1), asking)
    diarist = Diarist(diaries := [])
    game = env([diarist, random_bot], start.rules)
    for _ in range(2):
        game.reset(seed=1, options={"state": start})
        while not game.step(last_legal(game))[2]:
            pass
        assert [view.step for view in diaries[-1]] == list(range(1, game.game_state.step + 1))
        assert diaries[-1][-1] == uno.view_for(game.game_state, 1)


def test_opponents_answer_the_questions_of_a_mod():
    ask = uno.AskToChoose(1, "Well?", ["yes", "no"])
    rules, answers = uno.KIDS.replace(mods=[on(uno.CardPlayed, ask, player=0)]), []

    def refuser(view, rng):
        answers.append(view.legal_actions[-1])
        return answers[-1]

    game = started(table("R1 B2 B3 | G1 G2", rules=rules), refuser)
    game.step(last_legal(game))
    assert answers[0] == uno.Choose(1, "no")


def test_gymnasium_makes_it_from_its_id():
    made = gymnasium.make(env().spec.id, opponents=[heuristic_bot] * 2, rules=uno.KIDS)
    made.reset(seed=1)
    assert (made.game_state.rules, len(made.game_state.names)) == (uno.KIDS, 3)


@pytest.mark.parametrize("make", [env, partial(gymnasium.make, "uno_rules/Uno-v1")])
def test_its_spec_makes_it_again_from_json(make):
    bots = (expert_bot, opponent("easy", catch_rate=0.5), silent)
    text = make(opponents=bots, rules=uno.ATTACK).spec.to_json()
    again = gymnasium.make(EnvSpec.from_json(text)).spec
    assert again.kwargs == {"opponents": bots, "rules": uno.ATTACK, "render_mode": None}
    assert again.to_json() == text


def test_a_bot_with_no_name_can_be_in_a_spec_but_not_in_its_json():
    spec = env([lambda view, rng: random_bot(view, rng)]).spec
    assert spec.make().spec.kwargs == spec.kwargs
    with pytest.raises(uno.UnoError, match="cannot be written as JSON.*top level"):
        spec.to_json()


@attrs.frozen
class NoNumber(uno.mods.Mod):
    number: int

    def forbids(self, action, table):
        return isinstance(action, Play) and action.card.number == self.number


@attrs.frozen
class Gift(uno.effects.CustomEffect):
    def resolve(self, scene):
        yield uno.ForceDraw(scene.others[0], 1)


GIFT = uno.CardSpec("wild gift", copies=2, points=1, effects=[Gift()])
OWN_RULES = with_cards(GIFT, rules=ONE_ROUND, mods=[NoNumber(3), uno.mods.NoWildOnWild()])


def through_json(spec):
    return EnvSpec.from_json(spec.to_json())


def test_a_spec_in_json_keeps_your_own_mods_and_effects():
    spec = gymnasium.make("uno_rules/Uno-v1", rules=OWN_RULES, max_episode_steps=9).spec
    again = gymnasium.make(through_json(spec))
    assert (again.spec.kwargs["rules"], again.spec.max_episode_steps) == (OWN_RULES, 9)


def test_arguments_to_make_replace_those_of_a_spec_in_json():
    arguments = {"opponents": (silent,), "rules": OWN_RULES, "render_mode": "ansi"}
    assert gymnasium.make(through_json(env().spec), **arguments).spec.kwargs == arguments


def test_a_mod_that_cannot_be_imported_is_named():
    @attrs.frozen
    class Local(NoNumber):
        pass

    with pytest.raises(uno.UnoError, match="Local.*cannot be written as JSON.*top level"):
        env(rules=ONE_ROUND.replace(mods=[Local(1)])).spec.to_json()
    text = env(rules=OWN_RULES).spec.to_json().replace(":NoNumber", ":Renamed")
    with pytest.raises(uno.SetupError, match="Renamed.*cannot be imported"):
        gymnasium.make(EnvSpec.from_json(text))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_make_vec_takes_your_own_rules_and_its_spec_makes_it_again_from_json(mode):
    first = gymnasium.make_vec("uno_rules/Uno-v1", 2, mode, rules=OWN_RULES, opponents=[silent])
    again = gymnasium.make_vec(through_json(first.spec))
    for games in (first, again):
        games.reset(seed=1)
        games.step([DRAW, DRAW])
    states = [games.get_attr("game_state") for games in (first, again)]
    first.close()
    again.close()
    assert states[0] == states[1]
    assert [state.rules for state in states[1]] == [OWN_RULES] * 2


def test_without_a_seed_the_deal_and_the_opponents_choices_come_from_np_random():
    game = env([random_bot] * 2)

    def end(generator):
        game.np_random = generator
        game.reset()
        while not game.step(last_legal(game))[2]:
            pass
        return game.game_state

    generator = np.random.default_rng(1)
    copy = deepcopy(generator)
    first = end(generator)
    assert end(copy) == first
    assert len({first, end(generator), end(np.random.default_rng(2))}) == 3
