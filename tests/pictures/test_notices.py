"""Questions and mods in the table's picture."""

import attrs
import pytest

import uno_rules as uno
from tests.pictures.reading import SHAPES, contents, elements, seen_by, tags, words
from tests.support.tables import after, table
from uno_rules import AskToChoose, mods, svg


@attrs.frozen
class Says(mods.Mod):
    words: str

    def describe(self, *, language="en"):
        return self.words.replace("{language}", language)


def at(*actions, sayings=()):
    rules = uno.Rules(mods=map(Says, sayings))
    return after(table("R1 R2 | G1", names=["Ada", "Bo"], rules=rules), *actions)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_everyone_sees_a_question_once_with_its_options_in_order(seat):
    picture = seen_by(at(AskToChoose(1, "Truth or dare?", ["truth", "dare"])), seat)
    assert "A question for Bo Truth or dare? truth dare" in words(picture)
    assert words(picture).count("Truth or dare?") == 1


def test_an_answered_question_is_gone():
    state = at(AskToChoose(1, "Truth or dare?", ["truth", "dare"]), uno.Choose(1, "dare"))
    assert "dare" not in words(svg.table(state))


@pytest.mark.parametrize("pattern", ["W", "交", "so ", "W" * 13 + " ", "כן "])
def test_the_longest_question_and_options_are_shown_whole(pattern):
    question = (pattern * 200)[:200]
    options = [(pattern * 98)[:98] + f"{number:02}" for number in range(16)]
    lines = contents(svg.table(at(AskToChoose(0, question, options))), "text")
    assert "".join([question, *options]).replace(" ", "") in "".join(lines).replace(" ", "")
    assert max(map(len, lines)) < 70


def test_the_mods_in_force_are_listed_in_order_as_they_now_stand():
    state = at(uno.AddMod(mods.StackLimit(4)), uno.RemoveMod(Says("b")), sayings="abc")
    listed = ["Rules in force", "a", "c", "A penalty cannot be stacked past 4 cards."]
    assert contents(seen_by(state, None), "text")[-4:] == listed
    assert "Rules in force" not in words(svg.table(at()))


@pytest.mark.parametrize(
    ("count", "last"), [(8, "rule 8"), (9, "and 1 more rule"), (100, "and 92 more rules")]
)
def test_mods_beyond_eight_are_counted_and_left_to_the_title(count, last):
    picture = svg.table(at(sayings=[f"rule {number + 1}" for number in range(count)]))
    assert contents(picture, "text")[-1] == last
    assert "rule 9" not in words(picture)
    assert f"rule {count}" in contents(picture, "title")[0]


def test_a_long_description_is_cut_after_three_lines():
    *_, heading, first, _, third = contents(svg.table(at(sayings=["on and " * 140])), "text")
    assert (heading, first[:6], third[-1]) == ("Rules in force", "on and", "…")


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_a_mod_is_described_in_the_pictures_language(language):
    picture = svg.table(at(sayings=["in {language}"]), language=language)
    assert f"in {language}" in contents(picture, "text")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<script>x</script>&amp;", "<script>x</script>&amp;"),
        ("]]></text>{player}", "]]></text>{player}"),
        ("a\0\n\x1b\u202e\uffffb", "a\\x00\\n\\x1b\\u202e\ufffdb"),
        ("שלום, עולם!", "שלום, עולם!"),
    ],
)
def test_questions_options_and_descriptions_stay_text_in_their_own_direction(text, shown):
    picture = svg.table(at(AskToChoose(0, text, [text]), sayings=[text]))
    assert tags(picture) == SHAPES | {"text"}
    assert "\u202e" not in picture
    lines = [each for each in elements(picture) if each.text == shown]
    assert [line.get("unicode-bidi") for line in lines] == ["plaintext"] * 3
