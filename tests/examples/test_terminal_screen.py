import io
import re
import tomllib
from functools import partial

import pytest
from rich.console import Console
from terminal_screen import WORDS, Screen

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from uno_rules.rooms import Room


def answer(monkeypatch, state, *lines, language="en"):
    """The actions that these lines come to, and what was shown."""
    recorder = partial(Console, record=True, file=io.StringIO(), width=200)
    monkeypatch.setattr("terminal_screen.Console", recorder)
    lines, screen = iter(lines), Screen(uno.Language(language))
    monkeypatch.setattr("builtins.input", lambda: next(lines))
    return list(screen.ask(Room(state)).record.actions), screen.console.export_text(styles=True)


def table(hand, **options):
    hands = [hand.split(), ["G1", "G2"], ["Y1", "Y2"], ["B8", "B9"]]
    names, rules = ["Sam", "Bo", "Bob", "Cy"], uno.Rules(**options)
    return uno.from_position(hands=hands, names=names, discard_pile=["R5"], rules=rules)


RED_7, MORE = uno.Play(0, "red 7"), uno.Play(0, "red 7", more=True)


@pytest.mark.parametrize(
    ("lines", "actions"),
    [
        (["1", "1"], [RED_7]),
        (["1", "2"], [MORE]),
        (["1 3"], [MORE, uno.Play(0, "blue 7")]),
        (["r7 b7"], [MORE, uno.Play(0, "blue 7")]),
        (["1, 3, 2 uno"], [MORE, uno.Play(0, "B7", more=True), uno.Play(0, "G7", uno=True)]),
        (["1 4 red", "1 5", "1 1", "0", "5"], [uno.Draw(0)]),
        (["4 blue"], [uno.Play(0, "wild", color="blue")]),
        (["wild", "mauve", "g"], [uno.Play(0, "wild", color="green")]),
        (["wild", "", "draw"], [uno.Draw(0)]),
    ],
)
def test_numbers_follow_the_sorted_hand_and_a_set_is_taken_whole(monkeypatch, lines, actions):
    state = table("W B7 G7 R7", multi_play="same_number")
    assert answer(monkeypatch, state, *lines)[0] == actions


@pytest.mark.parametrize(("name", "seat"), [("bo", 1), ("Bob", 2), ("c", 3), ("2", 2)])
def test_a_player_is_picked_by_number_by_name_or_by_its_start(monkeypatch, name, seat):
    actions, _ = answer(monkeypatch, table("R7 B1 B2", seven_zero=True), "red 7", name)
    assert actions == [uno.Play(0, "red 7", target=seat)]


def test_each_player_to_swap_with_is_shown_with_their_hand_size(monkeypatch):
    _, shown = answer(monkeypatch, table("R7 B1 B2", seven_zero=True), "red 7", "1")
    assert "Who do you swap hands with?" in shown
    assert "3 swap hands with Cy (2 cards)" in shown


def test_the_last_card_of_a_set_asks_for_its_player(monkeypatch):
    state = table("R7 B7 G1 G2", multi_play="same_number", seven_zero=True)
    assert answer(monkeypatch, state, "r7 b7", "cy")[0] == [MORE, uno.Play(0, "B7", target=3)]


@pytest.mark.parametrize("line", ["2", "blue 1", "give b1"])
def test_a_card_that_is_asked_for_is_given(monkeypatch, line):
    state = uno.apply(table("B1 R7"), uno.AskForCard(0, 3))
    actions, shown = answer(monkeypatch, state, line)
    assert actions == [uno.Give(0, "blue 1")]
    assert "\x1b[2m" not in shown


def test_a_set_that_was_begun_is_ended_with_a_follower(monkeypatch):
    state = uno.apply(table("R7 R1 B7 B1", multi_play="same_number"), MORE)
    assert answer(monkeypatch, state, "draw", "1", "3")[0] == [uno.Play(0, "blue 7")]


def test_a_partners_open_hand_is_shown_and_no_other(monkeypatch):
    _, shown = answer(monkeypatch, table("R7 B1", partners=True, open_hands="partner"), "draw")
    assert re.search(r"Bob \(partner\).* yellow 1 .* yellow 2 ", shown)
    assert not re.search("green 1|blue 8", shown)


def test_only_the_cards_that_cannot_be_played_are_dimmed(monkeypatch):
    _, shown = answer(monkeypatch, table("R7 B1 W G2"), "draw")
    assert re.findall(r"\x1b\[2m (.*?) \x1b", shown) == ["green 2", "blue 1"]


def test_help_explains_each_card(monkeypatch):
    _, shown = answer(monkeypatch, table("R7 W+4"), "help", "draw")
    assert uno.CLASSIC.explain("wild draw four") in " ".join(shown.split())


@pytest.mark.parametrize("language", uno.LANGUAGES[1:])
def test_another_language_is_said_and_read(monkeypatch, language):
    state, card = table("R7 B1 B2"), uno.Card("red", "7").describe(language=language)
    actions, shown = answer(monkeypatch, state, "2", "9", "?", card, language=language)
    assert actions == [RED_7]
    assert uno.view_for(state, 0).prompt(language=language) in shown
    assert not re.search(r"\b(red|blue|draw|card|Player|Round|number|quit)\b", shown)


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("2 rojo", uno.Play(0, "red 2")),
        ("2 rojo uno", uno.Play(0, "red 2", uno=True)),
        ("1 uno", uno.Play(0, "red 2", uno=True)),
    ],
)
def test_a_name_that_starts_with_a_number_is_read_as_a_card(monkeypatch, line, action):
    assert answer(monkeypatch, table("R2 W"), line, language="es")[0] == [action]


def test_every_language_has_the_same_words_and_each_is_used():
    words = tomllib.loads(WORDS.read_text(encoding="utf-8"))
    source = "".join(path.read_text(encoding="utf-8") for path in EXAMPLES.glob("terminal*.py"))
    assert set(words) == set(uno.LANGUAGES) - {"en"}
    for translations in words.values():
        assert translations.keys() == words["de"].keys()
        for english, translated in translations.items():
            assert english in source
            assert translated.count("{}") == english.count("{}")


OPTIONS = ["quit", "help", "7 of [red]them\x1b[2J", "draw"]


@pytest.mark.parametrize(
    ("line", "place"), [("quit", 0), ("Help", 1), (OPTIONS[2], 2), ("draw", 3), ("3", 2)]
)
def test_a_question_is_answered_by_text_or_number_and_stays_text(monkeypatch, line, place):
    state = uno.apply(table("B1 R7"), uno.AskToChoose(0, "[/b] or :smile:\x1b[2J?", OPTIONS))
    actions, shown = answer(monkeypatch, state, "5", line)
    assert actions == [uno.Choose(0, OPTIONS[place])]
    assert all(part in shown for part in ("[/b] or :smile:", "7 of [red]them", "blue 1", "1 to 4"))
    assert "\x1b[2J" not in shown
