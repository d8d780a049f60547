"""What `check_deck` finds in mods."""

import random
from itertools import count

import attrs
import pytest

import uno_rules as uno
from tests.support import hostile
from tests.testing_kit.test_testing_kit import deck_with, failure
from uno_rules import effects as fx
from uno_rules import mods, testing

SHORT = {"games": 4, "max_steps": 50}


@pytest.fixture(autouse=True)
def seeded_global_random():
    """The faulty mods below use it."""
    random.seed(0)


def mod_with(hook, function, name="Faulty"):
    return attrs.frozen(type(name, (mods.Mod,), {hook: staticmethod(function)}))()


def rules_with(*in_force):
    return uno.Rules(hand_size=2, mods=in_force)


def on(kind, action):
    return lambda event, table: [action(event, table)] if isinstance(event, kind) else []


def test_sound_mods_pass_with_no_classes_given():
    sound = (hostile.Whim(3, 3), hostile.Frost(3), hostile.Draws(2), hostile.Points(2))
    testing.check_deck(rules_with(*sound), **SHORT)
    testing.check_deck(rules_with(hostile.Nag()), **SHORT)


def test_the_ready_made_mods_pass_together():
    ready = [mods.SkipAnswersSkip(), mods.StackLimit(4), mods.NoWildOnWild(), mods.Launcher()]
    rules = uno.PARTY.replace(deflect=True, multi_play="same_symbol", mods=ready)
    testing.check_deck(rules, games=4, max_steps=80)


def test_the_class_of_a_mod_that_an_effect_adds_is_learnt():
    testing.check_deck(deck_with(hostile.Blizzard(), copies=20), **SHORT)


def test_a_mod_that_an_effect_adds_is_checked_too():
    @attrs.frozen
    class Summon(fx.CustomEffect):
        def resolve(self, scene):
            yield uno.AddMod(mod)

    mod = mod_with("cards_to_draw", lambda *_: random.choice([1, 2]))
    error = str(failure(deck_with(Summon())))
    assert "Faulty is not repeatable" in error
    assert "effects=[Summon], mods=[Faulty]" in error
    uno.loads(error.splitlines()[-1], uno.State, effects=[Summon], mods=[type(mod)])


def by_chance():
    return lambda: random.random() < 0.5


def by_a_slow_counter():
    calls = count()
    return lambda: next(calls) // 15 % 2 == 1


@pytest.mark.parametrize("flaw", [by_chance, by_a_slow_counter])
@pytest.mark.parametrize("hook", ["allows", "forbids", "cards_to_draw", "points", "react"])
def test_a_mod_that_keeps_state_of_its_own_in_any_hook_is_named(hook, flaw):
    coin = flaw()
    hooks = {
        "allows": lambda action, table: coin(),
        "forbids": lambda action, table: coin(),
        "cards_to_draw": lambda player, count, cause, table: count + coin(),
        "points": lambda player, points, table: points + coin(),
        "react": on(uno.CardPlayed, lambda event, table: uno.AdjustScore(0, int(coin()))),
    }
    error = failure(rules_with(mod_with(hook, hooks[hook]), mods.NoWildOnWild()), **SHORT)
    assert "failed: Faulty is not repeatable" in str(error)


def test_a_mod_that_changes_its_own_field_is_named():
    @attrs.frozen
    class Tally(mods.Mod):
        heard: int = 0

        def react(self, event, table):
            object.__setattr__(self, "heard", self.heard + 1)

    assert "Tally is not repeatable" in str(failure(rules_with(Tally())))


def test_of_several_mods_only_the_one_that_is_not_repeatable_is_named():
    faulty = mod_with("forbids", lambda action, table: random.random() < 0.5)
    error = failure(rules_with(hostile.Frost(3), faulty, hostile.Points(2)), **SHORT)
    assert "failed: Faulty is not repeatable" in str(error)


@pytest.mark.parametrize(
    "action", [uno.ForceDraw(10, 1), uno.MoveCard("pink 1", "draw_pile", "discard_pile")], ids=repr
)
def test_a_mod_that_names_a_seat_or_card_that_cannot_exist_fails(action):
    error = failure(rules_with(mod_with("react", on(uno.CardPlayed, lambda *_: action))))
    assert "Faulty yielded an impossible action" in str(error)


def test_an_action_that_waits_for_an_ordinary_turn_is_no_fault():
    again = mod_with("react", on(uno.CardPlayed, lambda event, table: uno.SetTurn(event.player)))
    testing.check_deck(rules_with(again), **SHORT)


def test_an_action_that_is_only_sometimes_dropped_is_no_fault():
    take = on(uno.CardPlayed, lambda event, table: uno.MoveCard("red 0", "draw_pile", event.player))
    testing.check_deck(rules_with(mod_with("react", take)), **SHORT)


def test_an_action_of_a_mod_that_is_always_dropped_is_reported_with_the_reason():
    too_late = mod_with("react", on(uno.RoundEnded, lambda event, table: uno.ForceDraw(0, 1)))
    report = str(failure(rules_with(too_late), games=1, max_steps=50))
    assert "every ForceDraw that Faulty yielded was dropped" in report
    assert "ForceDraw(0, 1), for the reason round_over: the round is over" in report


def test_an_action_of_an_effect_that_is_always_dropped_is_reported_even_in_an_outcome():
    @attrs.frozen
    class Futile(fx.CustomEffect):
        def resolve(self, scene):
            seat = scene.others[0]
            yield uno.AskToChoose(seat, "Swap?", {"yes": [uno.TradeHands(seat, seat)]})

    report = str(failure(deck_with(Futile(), copies=20), **SHORT))
    assert "every TradeHands that Futile yielded was dropped" in report
    assert "same_place" in report
    assert "AskToChoose" not in report


def test_the_class_of_a_mod_that_an_outcome_may_add_is_learnt_before_saving():
    @attrs.frozen
    class Offer(fx.CustomEffect):
        def resolve(self, scene):
            yield uno.AskToChoose(
                scene.others[0], "Frost?", {"yes": [uno.AddMod(hostile.Frost(1))]}
            )

    testing.check_deck(deck_with(Offer(), copies=20), **SHORT)


@pytest.mark.parametrize("hook", ["allows", "forbids", "cards_to_draw", "points", "react"])
def test_a_hook_that_raises_is_named_with_its_cause(hook):
    error = failure(rules_with(mod_with(hook, lambda *_: 1 / 0)))
    assert f"{hook} of the mod Faulty raised ZeroDivisionError" in str(error)
    assert isinstance(error.__cause__.__cause__, ZeroDivisionError)


def test_a_mod_that_cannot_describe_itself_fails():
    mute = mod_with("describe", lambda language: {"xx": "..."}[language])
    assert "Faulty.describe" in str(failure(rules_with(mute)))
