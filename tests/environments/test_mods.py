"""Both environments, and `Encoding`, under mods and the editions that came with them."""

from random import Random

import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import uno_rules as uno
from tests.environments import own_rules as own
from tests.environments.own_rules import ONE_ROUND, RULES, with_mods, with_trick
from tests.environments.test_encoding import observed, play_checked
from tests.support.tables import after, events_of, table
from uno_rules import AskToChoose, Choose, Play, gymnasium, mods, pettingzoo
from uno_rules.bots import heuristic_bot

DRAW, PASS = 1, 2
each_of_the_rules = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def started(state):
    game = pettingzoo.env(len(state.names), state.rules)
    game.reset(options={"state": state})
    return game


def number_of(game, action):
    return next(number for number, each in game.choices().items() if each == action)


@each_of_the_rules
def test_pettingzoo_passes_its_own_checks_and_agrees_with_the_engine(rules):
    game = pettingzoo.env(3, rules.replace(hand_size=4), max_cycles=20)
    api_test(game, num_cycles=20)
    seed_test(lambda: pettingzoo.env(2, rules, max_cycles=10), num_cycles=10)
    game.reset(seed=1)
    assert list(play_checked(game, Random(1), 50))


@pytest.mark.filterwarnings("error")
@each_of_the_rules
def test_gymnasium_passes_its_own_check_and_plays_to_the_end(rules):
    game = gymnasium.env([heuristic_bot] * 2, rules.replace(hand_size=2))
    check_env(game, skip_render_check=True)
    game.reset(seed=1)
    while not game.game_state.is_over:
        seen, reward, *_ = game.step(game.action_masks().nonzero()[0][-1])
        assert game.observation_space.contains(seen)
    assert reward == (1 if game.game_state.winners == (0,) else -0.5)


def test_all_wild_has_no_number_for_a_colour():
    # 7 of any game, and with UNO and without: 6 plain faces, 2 targets, and 2 targets or none.
    assert pettingzoo.env(3, uno.ALL_WILD).action_space("player_0").n == 7 + 2 * (6 + 2 + 3)


def test_mods_add_one_entry_and_sixteen_numbers_after_all_else():
    plain, wider = (
        observed(table("R1 W | G1", rules=rules))
        for rules in (ONE_ROUND, with_mods(mods.NoWildOnWild()))
    )
    for part, more in (("observation", 1), ("action_mask", 16)):
        assert wider[part].tolist() == plain[part].tolist() + [0] * more


def test_a_question_at_the_deal_is_the_agents_first_decision():
    game = pettingzoo.env(2, with_mods(own.AsksEveryTurn()))
    game.reset(seed=1)
    seen, state = game.last()[0], game.game_state
    assert (state.step, seen["observation"][-1]) == (0, 1)
    assert seen["action_mask"].tolist()[-17:] == [0] + [1] * 16
    game.step(len(seen["action_mask"]) - 1)
    assert events_of(game.game_state, uno.Chosen)[0].option == "p"


def test_an_option_keeps_its_number_when_an_earlier_one_is_forbidden():
    state = table("R1 | G1", rules=with_mods(own.NeverA()))
    game = started(after(state, AskToChoose(0, "Which?", ["a", "b", "c"])))
    first = game.action_space("player_0").n - 16
    assert game.choices() == {first + 1: Choose(0, "b"), first + 2: Choose(0, "c")}


def test_a_pass_that_a_mod_allows_has_the_number_of_any_pass():
    game = started(table("B1 | G1", rules=with_mods(own.MayPass())))
    assert game.choices() == {DRAW: uno.Draw(0), PASS: uno.Pass(0)}
    game.step(PASS)
    assert (game.agent_selection, game.game_state.hand_sizes) == ("player_1", (1, 1))


@pytest.mark.parametrize(("chosen", "phase"), [((), "turn"), ((own.MayPass(),), "choice")])
def test_a_cards_question_is_left_to_an_agent_only_if_the_rules_have_mods(chosen, phase):
    game = started(table("wild_trick R1 R2 | G1", rules=with_trick(own.Quiz(), *chosen)))
    game.step(number_of(game, Play(0, "wild trick", color="red")))
    assert (game.agent_selection, game.game_state.phase) == ("player_1", phase)
    answers = [event.option for event in events_of(game.game_state, uno.Chosen)]
    assert answers == ([] if chosen else ["a"])


def test_a_mod_that_a_card_adds_is_obeyed_and_its_questions_are_answered_by_default():
    game = started(table("wild_trick R1 R2 | G1", rules=with_trick(own.AddsMods())))
    game.step(number_of(game, Play(0, "wild trick", color="red")))
    assert events_of(game.game_state, uno.Chosen)[0].option == "a"
    assert game.choices() == {DRAW: uno.Draw(1), PASS: uno.Pass(1)}


def test_a_mods_ask_for_a_card_is_answered_by_default_also_in_a_start():
    state = after(
        table("B1 | G1 G2 G3", draws="Y9", rules=RULES["a mod asks for cards"]), uno.Draw(0)
    )
    assert state.phase == "give"
    assert started(state).game_state == uno.apply(state, uno.default_action(state))


def test_a_start_with_a_question_that_has_no_numbers_is_answered_by_default():
    state = after(table("R1 | G1", rules=ONE_ROUND), AskToChoose(1, "Which?", ["a", "b"]))
    assert started(state).game_state == uno.apply(state, Choose(1, "a"))


@pytest.mark.parametrize(
    ("encoded", "played"),
    [
        ((), (mods.Launcher([4]),)),
        ((mods.Launcher([4]),), ()),
        ((mods.Launcher([4]),), (mods.Launcher([6]),)),
    ],
)
def test_rules_that_differ_in_mods_are_refused(encoded, played):
    state, rules = table("R1 | G1", rules=with_mods(*played)), with_mods(*encoded)
    with pytest.raises(uno.UnoError, match="differs in mods"):
        observed(state, rules=rules)
    with pytest.raises(uno.UnoError, match="differs in mods"):
        pettingzoo.env(2, rules).reset(options={"state": state})


def test_an_encoding_takes_a_mod_of_the_hosts_but_not_a_question_that_it_has_no_numbers_for():
    state = after(table("B1 | G1"), uno.AddMod(own.MayPass()))
    assert observed(state)["action_mask"].nonzero()[0].tolist() == [DRAW, PASS]
    with pytest.raises(uno.UnoError, match="no mods, so AskToChoose has no encoding"):
        observed(after(state, AskToChoose(0, "Which?", ["a"])))


def test_an_opponent_answers_a_question_that_the_agent_has_no_numbers_for_and_sees_every_state():
    seen = []

    class Last:
        def __call__(self, view, rng):
            return view.legal_actions[-1]

        def after(self, view):
            seen.append((view.step, [event.option for event in events_of(view, uno.Chosen)]))
            return self

    asks = [AskToChoose(seat, "Which?", ["a", "b"]) for seat in (0, 1, 0)]
    game = gymnasium.env([Last()])
    game.reset(options={"state": after(table("R1 | G1", rules=ONE_ROUND), *asks)})
    assert seen == [(3, []), (4, ["a"]), (5, ["b"]), (6, ["a"])]
