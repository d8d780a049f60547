"""How the options for sets, open hands and rounds are offered, described and refused."""

import ast
import re

import pytest

import uno_rules as uno

OPTIONS = {option.name: option for option in uno.OPTIONS}
ONE_ROUND = {"target_score": None}


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        ("multi_play", ("off", "identical", "same_number", "same_symbol")),
        ("stacking", ("off", "same", "rising", "any", "same_no_wilds", "matching")),
        ("penalty_skips", (True, False)),
        ("open_hands", ("off", "partner", "all")),
        ("scoring", ("winner_collects", "lowest_total", "elimination", "rounds_won")),
        ("deck", ("classic", "deck_112", "flip", "no_mercy", "junior", "all_wild", "attack")),
    ],
)
def test_a_settings_screen_is_offered_each_choice_with_the_default_first(name, choices):
    option = OPTIONS[name]
    assert (option.choices, option.default) == (choices, choices[0])
    assert len({option.label(choice) for choice in choices}) == len(choices)


def test_rounds_is_none_or_from_1_to_1000():
    option = OPTIONS["rounds"]
    assert (option.default, option.optional, option.minimum, option.maximum) == (
        None,
        True,
        1,
        1000,
    )
    assert [uno.Rules(rounds=rounds).rounds for rounds in (1, 1000)] == [1, 1000]
    for rounds in (0, 1001, True):
        with pytest.raises(uno.RulesError, match="from 1 to 1,000") as caught:
            uno.Rules(rounds=rounds)
        assert caught.value.options == ("rounds",)


@pytest.mark.parametrize(
    ("options", "at_fault"),
    [
        ({"open_hands": "partner"}, "open_hands partners"),
        ({"play_on": True}, "play_on target_score"),
        ({"rounds": 3, "play_on": True, **ONE_ROUND}, "play_on rounds"),
        ({"scoring": "rounds_won"}, "target_score scoring"),
        ({"scoring": "rounds_won", "target_score": 101}, "target_score scoring"),
        ({"scoring": "rounds_won", "rounds": 5}, "target_score scoring"),
        ({"partners": True, "scoring": "lowest_total"}, "partners scoring"),
        ({"partners": True, "scoring": "elimination"}, "partners scoring"),
        ({"deck": "junior", "hand_size": 28}, "hand_size deck"),
        ({"deck": uno.Deck([uno.CardSpec("R1", copies=2, points=1)])}, "hand_size deck"),
        ({"deck": uno.Deck([uno.CardSpec("R1", copies=20, points=0)])}, "target_score deck"),
        ({"deck": "flip", "action_cards": False}, "action_cards deck"),
        ({"hand_limit": 5}, "hand_limit hand_size"),
    ],
)
def test_a_refused_combination_says_why_and_gives_a_keyword_that_mends_it(options, at_fault):
    with pytest.raises(uno.RulesError, match=at_fault.split()[0]) as caught:
        uno.Rules(**options)
    assert set(caught.value.options) == set(at_fault.split())
    name, value = re.search(r"\(try (\w+)=(.+)\)$", str(caught.value)).groups()
    uno.Rules(**options | {name: ast.literal_eval(value)})
    for_players = caught.value.describe()
    assert OPTIONS[at_fault.split()[0]].label() in for_players
    assert ": " in for_players
    assert not set("=_") & set(for_players)


@pytest.mark.parametrize(
    "options",
    [
        {"scoring": "rounds_won", "target_score": 100},
        {"scoring": "rounds_won", "target_score": 3, "partners": True, "rounds": 5},
        {"scoring": "rounds_won", "play_on": True, **ONE_ROUND},
        {"open_hands": "partner", "partners": True},
        {"open_hands": "all", "partners": True},
        {"multi_play": "same_symbol", "action_cards": False, "stacking": "matching"},
        {"deck": "flip", "multi_play": "identical", "penalty_skips": False},
        {"deck": "junior", "stacking": "same_no_wilds", "seven_zero": True, "rounds": 1000},
    ],
)
def test_other_combinations_are_accepted_and_saved(options):
    rules = uno.Rules(**options)
    assert uno.to_dict(rules).items() >= options.items()
    assert uno.loads(uno.dumps(rules), uno.Rules) == rules


def test_a_deck_that_scores_nothing_is_accepted_if_rounds_end_the_game():
    deck = uno.Deck([uno.CardSpec("red 1", copies=20, points=0)])
    with pytest.raises(uno.RulesError, match="no card is worth a point"):
        uno.Rules(deck=deck)
    for rules in (
        uno.Rules(deck=deck, rounds=2),
        uno.Rules(deck=deck, scoring="rounds_won", target_score=2),
    ):
        assert uno.new_game(2, rules=rules, seed=1).hand_sizes == (7, 7)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"multi_play": "identical"}, "Identical coloured cards can be played together"),
        ({"multi_play": "same_number"}, "same number can be played together"),
        ({"multi_play": "same_symbol"}, "number or symbol can be played together"),
        ({"stacking": "same_no_wilds"}, "A coloured draw card can be answered"),
        ({"stacking": "matching"}, "any that matches"),
        ({"penalty_skips": False}, "then has a turn"),
        ({"open_hands": "all"}, "face up"),
        ({"open_hands": "partner", "partners": True}, "see each other's cards"),
        ({"rounds": 5}, "after 5 rounds"),
        ({"rounds": 5, **ONE_ROUND}, "the highest total wins"),
        ({"rounds": 5, "scoring": "elimination", **ONE_ROUND}, "the lowest total wins"),
        ({"scoring": "rounds_won", "target_score": 3}, "scores one, and the first to 3 wins"),
        ({"deck": "junior"}, "The Junior deck: 56 cards"),
    ],
)
def test_describe_states_each_house_rule(options, words):
    text = uno.Rules(**options).describe()
    assert words in text
    assert words not in uno.CLASSIC.describe()
    assert "one round" not in text


def test_describe_says_at_most_only_if_a_target_could_end_the_game_sooner():
    assert "5 rounds at most" in uno.Rules(rounds=5).describe()
    assert "at most" not in uno.Rules(rounds=5, **ONE_ROUND).describe()


def test_describe_gives_no_points_for_a_knock_out_where_only_rounds_count():
    assert "250 points" in uno.NO_MERCY.describe()
    assert "points" not in uno.NO_MERCY.replace(scoring="rounds_won", target_score=3).describe()
