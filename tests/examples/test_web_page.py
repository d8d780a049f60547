import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect, sync_playwright

import uno_rules as uno
from tests.examples.conftest import token_of
from uno_rules.effects import GiveCard, PeekHand

CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="no browser: install chromium, or set CHROMIUM to its path"
)
expect.set_options(timeout=20_000)

MARKUP = "<img src=x onerror=alert(1)>"
LONG_NAME = "W" * 100

# Whenever the page changes, press whatever a player could.
KEEP_PLAYING = """() => {
    const wanted = ["#question[open] div button", "#call[aria-pressed=false]", "#play[aria-disabled=false]",
        "#hand .playable", "#move[aria-disabled=false]"];
    const game = document.getElementById("game");
    const press = () => wanted.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
    const isOver = () => document.getElementById("move").textContent === "Play again";
    const timer = setInterval(() => (isOver() ? clearInterval(timer) : game.hidden || press()), 10);
}"""

# Two taps as a finger makes them, however busy this machine is.
TAPS_180_MS_APART = (
    ("touchStart", 0),
    ("touchEnd", 0.03),
    ("touchStart", 0.18),
    ("touchEnd", 0.21),
)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, server):
    """Open a table, or else the form, on a phone of its own."""
    errors, pages = [], []

    def visit(table=None, name=None, *, width=390, locale="en-GB"):
        size = {"width": width, "height": 720}
        page = browser.new_page(viewport=size, has_touch=True, locale=locale)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        if name:
            page.add_init_script(f"localStorage.setItem('{table}', '{token_of(name)}')")
        page.goto(f"{server.url}/t/{table}" if table else server.url)
        page.wait_for_selector("#create:visible, #lobby:visible, #game:visible, #dead-end:visible")
        return page

    yield visit
    for page in pages:
        page.close()
    assert errors == []


def position(*hands, top="red 5", names=("Ada", "Bo", "Cy", "Di"), then=(), **details):
    state = uno.from_position(
        hands=hands, discard_pile=[top], names=names[: len(hands)], seed=1, **details
    )
    for action in then:
        state = uno.apply(state, action)
    return state


def card(page, text):
    return page.locator(f'#hand button[value="{text}"]').first


def hand(page):
    return page.locator("#hand button").evaluate_all("all => all.map((each) => each.value)")


def press(locator):
    """A press that is never taken for the second half of a double tap."""
    expect(locator).to_be_enabled()
    locator.dispatch_event("click")


def play(page, text):
    press(card(page, text))
    press(page.locator("#play"))


def double_tap(locator):
    box, session = locator.bounding_box(), locator.page.context.new_cdp_session(locator.page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    start = time.time()
    for kind, delay in TAPS_180_MS_APART:
        locator.page.wait_for_timeout(max(0, start + delay - time.time()) * 1000)
        touch = {"touchPoints": [finger] if kind == "touchStart" else [], "type": kind}
        session.send("Input.dispatchTouchEvent", {**touch, "timestamp": start + delay})
    locator.page.wait_for_timeout(
        500
    )  # For any second move, and so that the next tap is a new one.


def expect_step(page, step):
    expect(page.locator("#game")).to_have_attribute("data-step", str(step))


def fits(page):
    return page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("dialog[open]")]
            .every((box) => box.scrollWidth <= box.clientWidth)"""
    )


def make_table(page, name="Ada"):
    page.locator("#create [name=name]").fill(name)
    page.locator("#create .main").click()
    expect(page.locator("#lobby")).to_be_visible()
    return page.url.rsplit("/", 1)[1]


def take_seat(page, name):
    page.locator("#join [name=name]").fill(name)
    page.locator("#join button").click()


def result_rows(page):
    return page.locator("#result tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )


def test_two_people_and_a_bot_play_a_game_and_then_another(visit):
    host = visit(width=1280)
    host.get_by_text("House rules").click()
    host.locator("[name=hand_size]").fill("2")
    host.locator("[name=target_score]").fill("30")
    guest = visit(make_table(host, LONG_NAME))
    take_seat(guest, MARKUP)
    expect(host.locator("#players bdi")).to_have_text([LONG_NAME, MARKUP])
    assert fits(guest)
    host.get_by_role("button", name="Add a bot").click()
    press(host.get_by_role("button", name="Start the game"))
    for page in (host, guest):
        page.evaluate(KEEP_PLAYING)
    for page in (host, guest):
        expect(page.locator("#result h2")).to_have_text("Game over", timeout=120_000)
        expect(page.locator("#result")).to_contain_text(MARKUP)
        assert fits(page)
    guest.locator("#result").get_by_role("button", name="Play again").click()
    expect(guest.locator("#lobby #players li")).to_have_count(3)
    expect(host.locator("#lobby #start")).to_be_visible()


def test_a_seat_survives_a_killed_server(server, visit):
    page = visit(server.table_at(position(["B1", "B2"], ["G1"], draw_pile=["B3"])), "Ada")
    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    expect(page.locator("#offline")).to_be_hidden()
    page.locator("#move").click()
    expect_step(page, 1)
    assert hand(page) == ["blue 1", "blue 2", "blue 3"]


def test_a_card_is_named_and_explained_before_it_is_played_and_backs_are_marked(server, visit):
    page = visit(server.table_at(position(["red flip", "B1"], ["G1"], rules=uno.FLIP)), "Ada")
    card(page, "red flip").tap()
    expect(page.locator("#about")).to_have_text(f"red flip {uno.FLIP.explain('red flip')}")
    expect(page.locator("#about")).to_be_in_viewport(ratio=1)
    expect(page.locator(".backs")).to_have_text(["backs", "back"])
    expect_step(page, 0)
    card(page, "blue 1").tap()
    expect(page.locator("#about")).to_contain_text("does not match")
    for part in (card(page, "blue 1"), card(page, "blue 1").locator("img")):
        expect(part).to_have_css("opacity", "1")
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth > 0)")


def test_a_double_tap_makes_one_move(server, visit):
    state = position(["red skip", "red skip", "R1", "W"], ["G1"], draw_pile=["R2"])
    page = visit(server.table_at(state), "Ada")
    double_tap(card(page, "red skip"))  # Picks it, and plays it.
    expect_step(page, 1)
    press(card(page, "red skip"))
    double_tap(card(page, "red skip"))  # Plays it, and leaves alone the card that takes its place.
    expect_step(page, 2)
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(0)
    press(card(page, "wild"))
    double_tap(card(page, "wild"))
    expect(page.locator("#question")).to_be_visible()
    page.keyboard.press("Escape")
    double_tap(page.locator("#move"))
    expect_step(page, 3)
    expect(card(page, "red 2")).to_have_attribute("aria-pressed", "true")


def test_the_controls_stay_put_when_a_catch_comes_and_goes(server, visit):
    table = server.table_at(position(["R1", "R2"], ["G1", "G2"]))
    ada, bo = visit(table, "Ada"), visit(table, "Bo")

    def places():
        return [each.bounding_box() for each in bo.locator("#buttons button, #hand button").all()]

    before = places()
    play(ada, "red 1")
    expect(bo.locator("#catch")).to_contain_text("Ada")
    assert places() == before
    press(ada.locator("#call"))
    expect(bo.locator("#catch")).to_be_disabled()
    assert places() == before


def test_the_verdict_of_a_challenge_is_in_sight_until_it_is_closed(server, visit):
    bluff = uno.Play(0, "W+4", color="blue")
    state = position(["W+4", "R3", "G7"], ["B1", "B2"], names=["Bo", "Ada"], then=[bluff])
    page = visit(server.table_at(state), "Ada")
    page.locator("#challenge").tap()
    expect_step(page, 2)
    play(page, "blue 1")
    expect_step(page, 3)
    page.reload()
    expect(page.locator("#notices p")).to_contain_text("was bluffing")
    for shown in ("red 3", "green 7"):
        expect(page.locator("#notices").get_by_alt_text(shown)).to_be_in_viewport(ratio=1)
    page.locator("#notices button").tap()
    expect(page.locator("#notices")).to_be_hidden()


@pytest.mark.parametrize(
    ("scoring", "rows"),
    [
        (
            "winner_collects",
            [
                ["Ada", "0", "+257", "257"],
                ["Boknocked out", "250", "0", "0"],
                ["Bot", "7", "0", "0"],
            ],
        ),
        (
            "elimination",
            [
                ["Ada", "0", "0", "0"],
                ["Boknocked out, eliminated", "250", "+250", "300"],
                ["Bot", "7", "+7", "7"],
            ],
        ),
    ],
)
def test_a_result_has_everyone_outlasts_a_bots_deal_and_can_be_reopened(
    server, visit, scoring, rows
):
    rules = uno.Rules(
        hand_size=2, hand_limit=4, knockout_points=250, scoring=scoring, target_score=300
    )
    state = position(
        ["red draw two", "R1"],
        ["B1", "B2", "B3"],
        ["R9", "Y7"],
        names=["Ada", "Bo", "Bot"],
        rules=rules,
        scores=[0, 50 if scoring == "elimination" else 0, 0],
        dealer=1,
    )
    page = visit(server.table_at(state), "Ada")
    press(page.locator("#call"))
    play(page, "red draw two")
    expect(card(page, "red 1")).to_have_class("playable")
    play(page, "red 1")
    expect(page.locator("#news")).to_contain_text("Bot deals round 2")
    expect(page.locator("#result thead th")).to_have_text(["Player", "In hand", "Points", "Total"])
    expect(page.locator("#result")).to_be_visible()
    assert result_rows(page) == rows
    page.reload()
    page.locator("#open-result").tap()
    expect(page.locator("#result h2")).to_have_text("Round 1")
    assert result_rows(page) == rows


def test_24_cards_are_sorted_and_played_by_keyboard_with_the_top_card_in_sight(server, visit):
    cards = [f"{color} {n}" for color in ("red", "yellow", "green", "blue") for n in range(1, 7)]
    table = server.table_at(position(cards[::-1], ["G7", "G8"], top="red 9", draw_pile=["G9"]))
    page, bo = visit(table, "Ada"), visit(table, "Bo")
    assert hand(page) == cards
    card(page, "red 1").focus()
    for key, focused in (("ArrowDown", "yellow 2"), ("ArrowLeft", "yellow 1"), ("End", "blue 6")):
        page.keyboard.press(key)
        expect(card(page, focused)).to_be_focused()
    expect(card(page, "blue 6")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#top img")).to_be_in_viewport(ratio=1)
    for key in ("Home", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#top img")).to_have_attribute("alt", "red 2")
    press(bo.locator("#move"))
    expect_step(page, 2)
    expect(card(page, "red 3")).to_be_focused()


def test_a_lost_reply_a_stray_bot_and_a_vanished_host_leave_no_table_stuck(visit):
    host = visit()
    guest = visit(make_table(host))
    guest.route("**/seats?*", lambda route: (route.fetch(), route.abort()))
    take_seat(guest, "Bo")
    expect(guest.locator("#players li").last).to_have_text("Boyou")
    expect(guest.locator("#join")).to_be_hidden()
    double_tap(host.locator("#add-bot"))
    expect(host.locator("#players bdi")).to_have_text(["Ada", "Bo", "Bot 1"])
    press(host.get_by_label("Remove Bot 1?"))
    expect(guest.locator("#players bdi")).to_have_text(["Ada", "Bo"])
    host.close()
    guest.get_by_label("Remove Ada?").tap()
    press(guest.locator("#start"))
    expect(guest.locator("#refusal")).to_contain_text("players")
    press(guest.locator("#add-bot"))
    press(guest.locator("#start"))
    expect(guest.locator("#game")).to_be_visible()


def test_a_refusal_stays_by_its_field_and_a_preset_keeps_what_was_chosen(visit):
    page = visit()
    fold, problem = page.get_by_text("House rules"), page.locator("#create .problem")

    def expect_refusal_by(name):
        page.locator("#create .main").click()
        expect(page.locator(f"#create label:has([name={name}]) + .problem")).to_be_in_viewport()
        expect(page.locator(f"#create [name={name}]")).to_be_focused()
        assert not re.search(r"[=_]|None|True", problem.text_content())

    expect_refusal_by("name")
    page.locator("#create [name=name]").fill("Ada")
    page.locator("[name=turn_seconds]").fill("soon")
    expect_refusal_by("turn_seconds")
    page.locator("[name=turn_seconds]").fill("60")
    fold.click()
    for typed in ("lots", "1"):
        page.locator("[name=hand_limit]").fill(typed)
        fold.click()
        expect_refusal_by("hand_limit")
    page.locator("[name=hand_limit]").fill("")
    page.locator("[name=play_on]").check()
    expect_refusal_by("play_on")

    page.locator("[name=preset]").select_option("party")
    expect(page.locator("[name=play_on]")).to_be_checked()
    expect(page.locator("[name=jump_in]")).to_be_checked()
    page.locator("#undo").click()
    expect(page.locator("[name=play_on]")).not_to_be_checked()


@pytest.mark.parametrize("link", ["nowhere", "a/b"])
def test_a_bad_link_offers_a_new_table(visit, link):
    page = visit(link)
    expect(page.locator("#dead-end")).to_contain_text("no such table")
    page.get_by_role("link", name="Make a table").click()
    expect(page.locator("#create")).to_be_visible()


def test_partners_and_time_outs_are_said_and_long_names_fit(server, visit):
    names, rules = ["Ada", LONG_NAME, "Cy", "Di"], uno.Rules(partners=True)
    state = position(["B1"], ["B2"], ["B3"], ["B4"], names=names, rules=rules)
    page = visit(server.table_at(state, turn_seconds=1), "Ada")
    expect(page.locator(".seat").first).to_contain_text("partner: Cy")
    expect(page.locator("#notices")).to_contain_text("Ada ran out of time.")
    assert fits(page)
    page.locator("#open-menu").tap()
    assert fits(page)


def answer(page, text):
    press(page.locator("#question").get_by_role("button", name=text))


def test_a_set_goes_down_one_card_at_a_time(server, visit):
    state = position(["R7", "B7", "G1"], ["Y1"], rules=uno.Rules(multi_play="same_number"))
    page = visit(server.table_at(state), "Ada")
    play(page, "red 7")
    answer(page, uno.view_for(state, 0).label(uno.Play(0, "R7", more=True)))
    expect(page.locator("#hand .playable")).to_have_count(1)
    expect(page.locator("#move")).to_be_disabled()
    press(page.locator("#call"))
    play(page, "blue 7")
    expect(page.locator("#news")).to_contain_text("Ada calls UNO")
    assert hand(page) == ["green 1"]


def test_a_custom_card_asks_for_a_colour_a_target_and_a_card_to_give(server, visit):
    gift = uno.CardSpec("wild gift", copies=1, points=50, effects=[PeekHand(), GiveCard()])
    rules = uno.Rules(deck=uno.CLASSIC.deck.with_cards(gift))
    state = position(["wild gift", "B7", "G1"], ["Y1"], ["Y2"], rules=rules)
    page = visit(server.table_at(state), "Ada")
    play(page, "wild gift")
    answer(page, "green")
    answer(page, "Cy")
    expect(page.locator("#notices img")).to_have_attribute("alt", "yellow 2")
    expect(page.locator("#play")).to_have_text("Give")
    play(page, "blue 7")
    expect(page.locator(".count")).to_have_text(["1", "1", "2"])
    expect(page.locator("#color")).to_contain_text("green")


def test_a_partners_open_hand_is_shown_and_no_other(server, visit):
    rules = uno.Rules(partners=True, open_hands="partner")
    page = visit(server.table_at(position(["B1"], ["B2"], ["B3"], ["B4"], rules=rules)), "Ada")
    expect(page.locator("#seats img")).to_have_attribute("alt", "blue 3")


def test_each_player_reads_the_table_in_their_own_language(server, visit):
    state = position(["R7", "B7"], ["Y1"])
    table = server.table_at(state)
    ada, bo = visit(table, "Ada", locale="de-AT"), visit(table, "Bo")
    expect(ada.locator("#open-menu")).to_have_text("Tisch")
    expect(ada.locator("#prompt")).to_have_text(uno.view_for(state, 0).prompt(language="de"))
    expect(bo.locator("#prompt")).to_have_text(uno.view_for(state, 1).prompt())
    bo.locator("#language").select_option("zh")
    expect(bo.locator("#prompt")).to_have_text(uno.view_for(state, 1).prompt(language="zh"))
    expect(bo.locator("#top img")).to_have_attribute("alt", state.top.describe(language="zh"))
