"""What can be seen of the web example, on a small phone and on a desktop."""

import pytest
from playwright.sync_api import expect

import uno_rules as uno
from tests.examples.conftest import DESKTOP, PHONE, SIDEWAYS
from tests.examples.web_browser import (
    LONG_NAME,
    THE_TABLE,
    card,
    expect_in_sight,
    play,
    position,
    press,
    speak,
)

# How many lines of the log are above its upper edge, on it and below it.
LOG_LINES = """(log) => {
    const edge = log.getBoundingClientRect().top;
    const lines = [...log.querySelectorAll("div")].flatMap((sentence) => {
        const range = document.createRange();
        range.selectNodeContents(sentence);
        return [...range.getClientRects()];
    });
    const above = lines.filter((line) => line.bottom <= edge + 1).length;
    const below = lines.filter((line) => line.top >= edge - 1).length;
    return [above, lines.length - above - below, below];
}"""


def numbers(color, count):
    return [f"{color} {1 + n % 9}" for n in range(count)]


def in_every_language(page):
    yield "en"
    for language in uno.LANGUAGES:
        if language != "en":
            speak(page, language)
            yield language


def test_the_longest_explanations_are_read_whole_on_a_phone(server, visit):
    longest = ["green draw four", "wild reverse draw four", "wild color roulette"]
    state = position([*longest, *numbers("blue", 13)], ["R1"], ["R2"], ["R3"], rules=uno.NO_MERCY)
    page = visit(server.table_at(state), "Ada")
    for language in in_every_language(page):
        for text in longest[:2]:
            press(card(page, text))
            expect(page.locator("#about")).to_contain_text(
                uno.NO_MERCY.explain(text, language=language)
            )
            expect_in_sight(page)


def test_long_names_leave_the_buttons_and_a_shown_hand_legible_on_a_phone(server, visit):
    names, bluff = [LONG_NAME, "Ada", "Cy", "Di"], uno.Play(0, "W+4", color="blue")
    last_but_one = position(
        ["W+4", "R3"], numbers("yellow", 9), ["G1"], ["G2"], names=names, then=[bluff]
    )
    page = visit(server.table_at(last_but_one), "Ada")
    for _ in in_every_language(page):
        for button in ("#catch", "#challenge"):
            expect(page.locator(button)).to_contain_text("WWW…")
        expect_in_sight(page)

    hands = [["W+4", "R3", *numbers("blue", 18)], numbers("yellow", 9), ["G1"], ["G2"]]
    page = visit(server.table_at(position(*hands, names=names, then=[bluff])), "Ada", language="de")
    press(page.locator("#challenge"))
    expect(page.locator("#notices img")).to_have_count(19)
    expect_in_sight(page, f"{THE_TABLE}, #notices p, #notices img")


@pytest.mark.parametrize(
    ("rules", "shown"),
    [(uno.KIDS.replace(hand_size=12), 36), (uno.FLIP.replace(first_card="number_only"), 42)],
)
def test_four_with_open_hands_are_all_in_sight_on_a_phone(server, visit, rules, shown):
    state = uno.new_game(
        ["Ada", "Bo", "Cy", "Di"], rules=rules.replace(open_hands="all"), seed=1, dealer=3
    )
    page = visit(server.table_at(state), "Ada", language="de")
    expect(page.locator("#seats img")).to_have_count(shown)
    expect_in_sight(page)
    page.set_viewport_size(SIDEWAYS)  # Here a long hand scrolls.
    expect_in_sight(page, ".seat, #seats img, #piles img, #prompt, #buttons button")


@pytest.mark.parametrize("rules", [uno.CLASSIC, uno.FLIP, uno.FLIP.replace(open_hands="all")])
def test_ten_seats_are_all_visible_on_a_phone_either_way_up_and_a_small_desktop(
    server, visit, rules
):
    names = ["Ada", LONG_NAME, *(f"Player {n}" for n in range(8))]
    state = uno.new_game(names, rules=rules, seed=1, handicaps={2: uno.Handicap(hand_size=12)})
    page = visit(server.table_at(state), "Ada", language="de")
    for size in (PHONE, SIDEWAYS, {"width": 1024, "height": 700}):
        page.set_viewport_size(size)
        expect_in_sight(page)
    press(page.locator("#hand button").last)  # Its explanation needs space too.
    for size in (PHONE, SIDEWAYS):
        page.set_viewport_size(size)
        expect_in_sight(page, ".seat, #top img, #prompt, #play, #buttons button")


def test_each_choice_for_a_swap_shows_its_hand_size(server, visit):
    hands = ["R7", "R1", "R2"], ["G1"], numbers("blue", 5), numbers("yellow", 12)
    page = visit(server.table_at(position(*hands, rules=uno.Rules(seven_zero=True))), "Ada")
    play(page, "red 7")
    choices = page.locator("#question div button")
    expect(choices).to_contain_text(["Bo (1 card)", "Cy (5 cards)", "Di (12 cards)"])
    for size in (PHONE, SIDEWAYS):
        page.set_viewport_size(size)
        expect_in_sight(page, "#question button")
    press(choices.nth(1))
    expect(page.locator(".count")).to_have_text(["5", "1", "2", "12"])


def test_a_desktop_gets_large_cards_and_no_screen_cuts_through_a_line_of_the_log(server, visit):
    record = uno.Record(
        uno.new_game(["Ada", "Bo", "Cy"], rules=uno.KIDS.replace(hand_size=2), seed=1)
    )
    while len(record.actions) < 40 or record.end.phase != "turn":
        record = record.after(uno.default_action(record.end))
    page = visit(server.table_at(record), "Ada", size=DESKTOP)
    for size in (PHONE, {"width": 1280, "height": 731}, DESKTOP):
        page.set_viewport_size(size)
        expect_in_sight(page)
        above, cut, whole = page.locator("#news").evaluate(LOG_LINES)
        assert (above > 0, cut, whole > 3) == (True, 0, True)

    page = visit(server.table_at(position(numbers("red", 7), ["G1"])), "Ada", size=DESKTOP)
    for picture in ("#top img", "#hand img"):
        assert page.locator(picture).last.bounding_box()["height"] > DESKTOP["height"] / 6
