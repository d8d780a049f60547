"""Adding mods to an edition, rules that make no sense, and `can_play` under mods."""

import pytest

import uno_rules as uno
from tests.mods.support import Flag, mod_of
from uno_rules import Play
from uno_rules.mods import Launcher, NoWildOnWild, SkipAnswersSkip, StackLimit


def test_an_edition_keeps_its_mods_when_more_are_added():
    assert uno.ATTACK.with_mods(Flag(1), Flag(2)).mods == (Launcher(), Flag(1), Flag(2))
    assert uno.ATTACK.with_mods() == uno.ATTACK
    assert uno.ATTACK.replace(mods=[Flag()]).mods == (Flag(),)


def test_a_launcher_takes_the_place_of_the_editions():
    assert uno.ATTACK.with_mods(Flag(), Launcher([1])).mods == (Launcher([1]), Flag())


@pytest.mark.parametrize(
    ("listed", "mods"),
    [
        ([{"type": "no_wild_on_wild"}], (Launcher(), NoWildOnWild())),
        ([{"type": "launcher", "shots": [1]}], (Launcher([1]),)),
        ([], ()),
    ],
)
def test_the_mods_of_a_rules_file_are_added_to_its_presets(listed, mods):
    assert uno.from_dict({"preset": "attack", "mods": listed}, uno.Rules).mods == mods


def test_saved_rules_have_exactly_the_mods_that_they_list():
    rules = uno.ATTACK.replace(mods=[NoWildOnWild()])
    assert uno.loads(uno.dumps(rules), uno.Rules) == rules


def test_with_mods_refuses_what_is_not_a_mod():
    with pytest.raises(uno.RulesError, match="is not a mod"):
        uno.CLASSIC.with_mods([Flag()])


@pytest.mark.parametrize(
    ("rules", "changes", "option", "message"),
    [
        (uno.CLASSIC, {"mods": [StackLimit(8)]}, "stacking", "StackLimit.*stacking is off"),
        (uno.ALL_WILD, {"finish_on": "no_wild"}, "finish_on", "nobody could go out"),
        (uno.ALL_WILD, {"finish_on": "number"}, "finish_on", "nobody could go out"),
        (uno.ALL_WILD, {"mods": [NoWildOnWild()]}, "deck", "NoWildOnWild.*only wilds"),
        (uno.ALL_WILD, {"action_cards": False}, "action_cards", "no number cards"),
    ],
)
def test_rules_that_cannot_be_what_was_meant_are_refused_with_the_cause(
    rules, changes, option, message
):
    with pytest.raises(uno.RulesError, match=message) as caught:
        rules.replace(**changes)
    assert caught.value.options[0] == option


def test_can_play_asks_the_ready_made_mods():
    rules = uno.Rules(stacking="any", mods=[NoWildOnWild(), StackLimit(5), SkipAnswersSkip()])
    assert not rules.can_play("wild", "wild draw four")
    assert rules.can_play("wild", "red 5")
    assert not rules.can_play("W+4", "R+2", owed=True)
    with pytest.raises(uno.UnoError, match="StackLimit.*how many cards are owed"):
        rules.can_play("B+2", "R+2", owed=True)


def test_can_play_asks_about_a_play_with_the_keywords_that_it_needs():
    aimless = mod_of(forbids=lambda play, seen: play.target is None and play.color is None)
    rules = uno.Rules(seven_zero=True, mods=[aimless])
    assert [rules.can_play(card, "R5") for card in ("R7", "W", "R1")] == [True, True, False]


def test_can_play_asks_a_users_mod_that_needs_only_the_two_cards():
    rules = uno.Rules(
        mods=[mod_of(allows=lambda play, seen: {play.card.number, seen.top.number} == {6, 9})]
    )
    assert (rules.can_play("blue 6", "red 9"), rules.can_play("blue 7", "red 9")) == (True, False)


@pytest.mark.parametrize(
    ("forbids", "message"),
    [
        (lambda play, seen: len(seen.hand) > 2, "the mod Mine needs to know more"),
        (lambda play, seen: play == Play(3, "R1"), "the mod Mine, the answer depends on who plays"),
    ],
)
def test_can_play_refuses_to_guess_for_a_mod_that_needs_more(forbids, message):
    rules = uno.Rules(mods=[mod_of(forbids=forbids)])
    with pytest.raises(uno.UnoError, match=message):
        rules.can_play("red 1", "red 5")
    assert not rules.can_play("blue 1", "red 5")
