import copy
import subprocess
import sys
from random import Random

import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

import uno_rules as uno
from tests.support.tables import after, table
from uno_rules import Draw, Play
from uno_rules.pettingzoo import env

ONE_ROUND = uno.Rules(target_score=None)


def outcomes(game):
    """Each agent's reward and flags, as it is stepped out of an episode that has ended."""
    found = {}
    for agent in game.agent_iter(len(game.possible_agents)):
        found[agent] = game.last()[1:4]
        game.step(None)
    assert not game.agents
    return found


@pytest.mark.parametrize("rules", uno.PRESETS.values(), ids=uno.PRESETS)
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(
        env(players=3, rules=rules.replace(target_score=rules.target_score and 50)), num_cycles=100
    )
    seed_test(lambda: env(players=2, rules=rules), num_cycles=50)


def test_the_mask_is_the_legal_actions_and_out_of_turn_an_agent_may_decline():
    game, rng, declined = (
        env(players=4, rules=uno.PARTY.replace(target_score=None, partners=True)),
        Random(1),
        0,
    )
    game.reset(seed=1)
    while not (state := game.game_state).is_over:
        seat, choices = game.possible_agents.index(game.agent_selection), game.choices()
        assert set(game.last()[0]["action_mask"].nonzero()[0]) == set(choices)
        assert tuple(filter(None, choices.values())) == uno.legal_actions(state, seat)
        assert (0 in choices) == (seat != state.turn)
        plays = [number for number, action in choices.items() if not isinstance(action, Draw)]
        game.step(
            number := 0 if 0 in choices and not declined else rng.choice(plays or list(choices))
        )
        declined += number == 0
    assert declined
    assert list(game.rewards.values()) == [
        0.5 if seat in state.winners else -0.5 for seat in range(4)
    ]


def test_an_observation_depends_on_the_view_alone():
    game = env(players=3, rules=uno.FLIP)
    game.reset(seed=1)
    before = [game.observe(agent)["observation"].tolist() for agent in game.agents]
    game.reset(options={"state": uno.sample_state(uno.view_for(game.game_state, 0), seed=2)})
    same = [
        game.observe(agent)["observation"].tolist() == seen
        for agent, seen in zip(game.agents, before, strict=True)
    ]
    assert same == [True, False, False]


def test_it_renders_as_text_and_refuses_misuse():
    game = env()
    with pytest.raises(uno.UnoError, match="reset"):
        game.step(1)
    game.reset(seed=1)
    state = game.game_state
    assert "Your hand:" in game.render()
    for mistake in (
        lambda: game.step(0),
        lambda: game.step(None),
        lambda: game.observe("x"),
        lambda: env(render_mode="rgb"),
        lambda: env(max_cycles=0),
        lambda: game.reset(options=["state"]),
    ):
        with pytest.raises(uno.UnoError):
            mistake()
    assert game.game_state is state


def test_human_rendering_prints_the_table_after_each_reset_and_step(capsys):
    game = env(render_mode="human")
    game.reset(options={"state": table("R1 B2 | G1", rules=ONE_ROUND, draws="Y9")})
    game.step(1)
    hands = [line for line in capsys.readouterr().out.splitlines() if "Your hand" in line]
    assert hands == ["Your hand: red 1, blue 2", "Your hand: green 1"]
    render_test(env)


def test_max_cycles_truncates_after_that_many_steps_for_each_player():
    game = env(players=3, max_cycles=2)
    for _ in range(2):
        game.reset(seed=1)
        for _ in range(6):
            game.step(min(game.choices()))
        assert outcomes(game) == dict.fromkeys(game.possible_agents, (0, False, True))


def test_a_game_that_is_won_on_the_last_step_allowed_is_not_truncated():
    game = env(max_cycles=1)
    game.reset(options={"state": table("B2 | R1", rules=ONE_ROUND, draws="Y9")})
    game.step(1)
    game.step(max(game.choices()))
    assert outcomes(game) == {"player_0": (-1, True, False), "player_1": (1, True, False)}


@pytest.mark.parametrize("count", [1, 3])
def test_agents_step_out_with_none_once_a_wrapper_has_truncated_any(count):
    game = env(players=3)
    game.reset(options={"state": table("R1 | G1 | B1", rules=ONE_ROUND)})
    game.truncations.update(dict.fromkeys(game.agents[:count], True))
    with pytest.raises(uno.UnoError, match="with None"):
        game.step(1)
    assert outcomes(game) == dict.fromkeys(game.possible_agents, (0, False, True))


def test_pettingzoos_wrapper_can_end_an_episode_for_an_illegal_move():
    game = TerminateIllegalWrapper(env(), illegal_reward=-1)
    game.reset(options={"state": table("R1 | G1", rules=ONE_ROUND, turn=1)})
    game.step(0)
    assert outcomes(game) == {"player_0": (0, True, True), "player_1": (-1, True, True)}


def test_an_episode_starts_from_a_state_with_handicaps_and_host_actions_behind_it():
    state = table("R1 | G1 G2", rules=ONE_ROUND, handicaps={0: uno.Handicap(uno_penalty=0)})
    state = after(state, uno.Join("Cy"), uno.ForceDraw(1, 2), uno.Leave(1))
    game = env(players=3)
    game.reset(options={"state": state})
    assert game.game_state is state
    game.step(max(game.choices()))
    assert list(game.rewards.values()) == [1, -0.5, -0.5]


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (table("R1 | G1"), "differs in target_score"),
        (after(table("R1 | G1", rules=ONE_ROUND), uno.Join("Cy")), "for 3 players"),
        (after(table("R1 R2 | G1", rules=ONE_ROUND), uno.AskForCard(0, 1)), "answer it first"),
        (after(table("R1 | G1", rules=ONE_ROUND), Play(0, "R1")), "is over"),
        (uno.view_for(table("R1 | G1", rules=ONE_ROUND), 0), "must be a State"),
    ],
)
def test_a_start_that_cannot_be_encoded_is_refused_and_changes_nothing(state, message):
    game = env()
    game.reset(seed=1)
    untouched = copy.deepcopy(game)
    with pytest.raises(uno.UnoError, match=message):
        game.reset(seed=2, options={"state": state})
    assert game.game_state == untouched.game_state
    game.reset()
    untouched.reset()
    assert game.game_state == untouched.game_state


@pytest.mark.parametrize(
    ("module", "needs", "extra"),
    [
        ("pettingzoo", "pettingzoo", "rl"),
        ("gymnasium", "gymnasium", "rl"),
        ("testing", "hypothesis", "testing"),
    ],
)
def test_without_its_extra_an_optional_module_says_what_to_install(module, needs, extra):
    program = f"import sys; sys.modules[{needs!r}] = None; import uno_rules.{module}"
    assert (
        f"install uno-rules[{extra}]"
        in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    )
