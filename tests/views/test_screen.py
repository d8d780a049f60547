import pickle
from random import Random

import jsonschema
import pytest

import uno_rules as uno
from tests.support.tables import after, table
from uno_rules import mods
from uno_rules.bots import ask_bots, random_bot

NAMES = ["Ada", "Bo", "Cy"]
STATE = after(
    table("B3 R7 B3 | Y4 Y5 | G1 G2", draws="Y9", names=NAMES, turn=2),
    uno.Draw(2),
)


def states_of(rules, steps=60):
    state, rng = uno.new_game(NAMES, rules=rules, seed=3), Random(3)
    while state.step < steps and not state.is_over:
        yield state
        state = uno.apply(state, ask_bots(state, dict.fromkeys(range(3), random_bot), rng))
    yield state


def test_a_screen_has_the_prompt_the_buttons_the_hand_and_the_events():
    screen = uno.view_for(STATE, 0).screen()
    assert screen.prompt == "It is your turn: play a card or draw 1."
    assert [(button.action, button.label) for button in screen.buttons] == [
        (uno.Play(0, "red 7"), "play red 7"),
        (uno.Draw(0), "draw 1"),
    ]
    no_match = "blue 3 does not match red 5: play a red card, a 5 or a wild"
    assert [(str(each.card), each.name, each.why_not) for each in screen.hand] == [
        ("blue 3", "blue 3", no_match),
        ("red 7", "red 7", None),
        ("blue 3", "blue 3", no_match),
    ]
    assert screen.hand[1].help == (
        "It goes on a card of the same colour or number. It is worth 7 points."
    )
    assert screen.events == ("Cy draws 1 card.", "It is Ada's turn.")


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_every_word_of_a_screen_is_the_views_own_in_that_language(language):
    say = {"language": language}
    for state in states_of(uno.PARTY, steps=20):
        view = uno.view_for(state, state.step % 3)
        screen = view.screen(**say)
        assert screen.prompt == view.prompt(**say)
        assert [(each.action, each.label) for each in screen.buttons] == [
            (action, view.label(action, **say)) for action in view.legal_actions
        ]
        assert [(each.card, each.name, each.help, each.why_not) for each in screen.hand] == [
            (
                card,
                card.describe(**say),
                view.rules.explain(card, **say),
                why and why.describe(**say),
            )
            for card, why in zip(view.hand, map(view.why_unplayable, view.hand), strict=True)
        ]
        assert screen.events == tuple(event.describe(NAMES, **say) for event in view.events)


def test_no_two_languages_share_a_sentence_and_an_unknown_one_is_refused():
    view = uno.view_for(STATE, 0)
    screens = [view.screen(language=language) for language in uno.LANGUAGES]
    sentences = [
        (s.prompt, s.buttons[0].label, s.hand[0].help, s.hand[0].why_not, s.events[0])
        for s in screens
    ]
    assert [len(set(versions)) for versions in zip(*sentences, strict=True)] == [6] * 5
    with pytest.raises(uno.UnoError, match="language"):
        view.screen(language="xx")


@pytest.mark.parametrize("preset", uno.PRESETS)
def test_a_card_has_a_reason_exactly_if_no_button_plays_it(preset):
    for state in states_of(uno.PRESETS[preset], steps=30):
        screen = uno.view_for(state, state.turn).screen()
        played = {each.action.card for each in screen.buttons if isinstance(each.action, uno.Play)}
        assert {each.card for each in screen.hand if each.why_not is None} == played


def test_a_spectator_has_no_button_and_no_hand():
    screen = uno.view_for(STATE, None).screen()
    assert (screen.buttons, screen.hand) == ((), ())
    assert "Ada" in screen.prompt
    assert screen.events[0] == "Cy draws 1 card."


def test_a_screen_is_an_immutable_value():
    screen = uno.view_for(STATE, 0).screen()
    assert len({screen, uno.view_for(STATE, 0).screen(), pickle.loads(pickle.dumps(screen))}) == 1
    for value, field in (
        (screen, "prompt"),
        (screen.buttons[0], "label"),
        (screen.hand[0], "name"),
    ):
        with pytest.raises(AttributeError):
            setattr(value, field, "")


def test_a_screen_is_written_as_its_schema_says_and_read_back():
    schema = jsonschema.Draft202012Validator(uno.json_schema(uno.Screen))
    for state in states_of(uno.FLIP, steps=6):
        for seat in (state.turn, None):
            screen = uno.view_for(state, seat).screen(language="zh")
            schema.validate(uno.to_dict(screen))
            assert uno.loads(uno.dumps(screen), uno.Screen) == screen


def test_the_json_of_a_screen_has_the_names_of_its_fields():
    data = uno.to_dict(uno.view_for(STATE, 0).screen())
    assert data.keys() == {"type", "prompt", "buttons", "hand", "events", "mods", "log"}
    assert data["buttons"][1] == {"action": {"type": "draw", "player": 0}, "label": "draw 1"}
    assert data["hand"][1] | {"help": ""} == {
        "card": "red 7",
        "name": "red 7",
        "help": "",
        "why_not": None,
    }
    broken = data | {"hand": [{"card": "red 7"}]}
    assert not jsonschema.Draft202012Validator(uno.json_schema(uno.Screen)).is_valid(broken)
    with pytest.raises(uno.UnoError, match="hand"):
        uno.from_dict(broken, uno.Screen)


def test_a_drawn_card_is_named_only_on_its_holders_screen():
    names_it = [
        "yellow 9" in uno.dumps(uno.view_for(STATE, seat).screen()) for seat in (0, 1, 2, None)
    ]
    assert names_it == [False, False, True, False]


def test_a_screen_does_not_tell_a_bluff_from_an_honest_play():
    def screens(kept, next_card):
        state = table(f"W+4 {kept} | Y4 Y5 | G1 G2", draws=next_card, names=NAMES)
        state = after(state, uno.Play(0, "W+4", color="blue"))
        return [uno.view_for(state, seat).screen() for seat in (0, 1, 2, None)]

    pairs = zip(screens("R1 R2", "G9"), screens("B1 B2", "Y9"), strict=True)
    assert [bluff == honest for bluff, honest in pairs] == [False, True, True, True]


def test_the_log_leaves_out_the_routine_events():
    assert uno.view_for(STATE, 0).screen().log == ("Cy draws 1 card.",)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_screen_describes_the_mods_in_force(language):
    in_force = (mods.NoWildOnWild(), mods.StackLimit(6))
    state = after(STATE, *map(uno.AddMod, in_force))
    screen = uno.view_for(state, None).screen(language=language)
    assert screen.mods == tuple(mod.describe(language=language) for mod in in_force)
    assert uno.loads(uno.dumps(screen), uno.Screen) == screen
    assert uno.view_for(STATE, None).screen(language=language).mods == ()


def test_an_announcement_is_in_the_log_as_it_was_written():
    screen = uno.view_for(after(STATE, uno.Announce("{tea} <b>")), 0).screen(language="de")
    assert screen.log == ("{tea} <b>",)


def test_a_screen_that_release_1_2_wrote_loads_with_no_mods_and_no_log():
    written = '{"type":"screen","prompt":"Ada is to play.","buttons":[],"hand":[],"events":["Hi."]}'
    screen = uno.loads(written, uno.Screen)
    assert (screen.events, screen.mods, screen.log) == (("Hi.",), (), ())
