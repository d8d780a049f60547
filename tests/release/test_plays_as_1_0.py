"""A game that uses nothing newer than 1.0 is exactly the game of 1.0. See `recorder`."""

from pathlib import Path

import pytest

from tests.tools.recorder import digest, episode_trace, game_trace

HOW_TO_LOOK = "diff `python -m tests.tools.recorder {} {} --trace` against its output for 1.0.0"


def pinned(kind):
    lines = (Path(__file__).parent / "digests_of_1_0" / f"{kind}.txt").read_text().splitlines()
    return [pytest.param(int(seed), value, id=seed) for seed, value in map(str.split, lines)]


@pytest.mark.parametrize(("seed", "expected"), pinned("games"))
def test_states_views_actions_and_refusals_are_those_of_1_0(seed, expected):
    assert digest(game_trace(seed)) == expected, HOW_TO_LOOK.format("games", seed)


@pytest.mark.parametrize(("seed", "expected"), pinned("episodes"))
def test_pettingzoo_vectors_masks_and_action_numbers_are_those_of_1_0(seed, expected):
    assert digest(episode_trace(seed)) == expected, HOW_TO_LOOK.format("episodes", seed)
