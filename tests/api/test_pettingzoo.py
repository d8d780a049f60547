import subprocess
import sys
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

import uno_rules as uno
from uno_rules import Draw
from uno_rules.pettingzoo import env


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
    game._state = uno.sample_state(uno.view_for(game.game_state, 0), seed=2)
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
    ):
        with pytest.raises(uno.UnoError):
            mistake()
    assert game.game_state is state


@pytest.mark.parametrize(
    ("module", "needs", "extra"),
    [("pettingzoo", "pettingzoo", "rl"), ("testing", "hypothesis", "testing")],
)
def test_without_its_extra_an_optional_module_says_what_to_install(module, needs, extra):
    program = f"import sys; sys.modules[{needs!r}] = None; import uno_rules.{module}"
    assert (
        f"install uno-rules[{extra}]"
        in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    )
