"""The web example in a browser, during a game."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

import uno_rules as uno
from tests.examples.conftest import DESKTOP
from tests.examples.web_browser import (
    HOLD_MESSAGES,
    LONG_NAME,
    MARKUP,
    THE_TABLE,
    answer,
    card,
    double_tap,
    expect_in_sight,
    expect_step,
    fits,
    hand,
    make_table,
    play,
    position,
    press,
    result_rows,
    speak,
    take_seat,
)
from uno_rules import mods
from uno_rules.effects import GiveCard, PeekHand

# Whenever the page changes, press whatever a player could.
KEEP_PLAYING = """() => {
    const wanted = ["#question[open] div button", "#call[aria-pressed=false]", "#play[aria-disabled=false]",
        "#hand .playable", "#move[aria-disabled=false]"];
    const game = document.getElementById("game");
    const press = () => wanted.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
    const isOver = () => document.getElementById("move").textContent === "Play again";
    const timer = setInterval(() => (isOver() ? clearInterval(timer) : game.hidden || press()), 10);
}"""

LOSE_THE_NEXT_MESSAGE = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close(); };
}"""

PREFER_AUSTRIAN_GERMAN = "Object.defineProperty(navigator, 'languages', { value: ['de-AT'] })"

NOTE_UPDATES = """window.updates = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url).addEventListener("message", ({ data }) => updates.push(JSON.parse(data)));
        }
    };"""


def test_two_people_and_a_bot_play_a_game_and_then_another(visit):
    host = visit(size=DESKTOP)
    host.get_by_text("House rules").click()
    host.locator("#options [name=hand_size]").fill("2")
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
    double_tap(card(page, "red skip"))  # Plays it, but not the card that takes its place.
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


def test_the_result_of_a_challenge_is_visible_until_it_is_closed(server, visit):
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
    expect_in_sight(page)
    speak(page, "de")
    expect(page.locator("#notices p")).to_contain_text("hat geblufft")
    page.locator("#notices button").tap()
    expect(page.locator("#notices")).to_be_hidden()
    page.reload()
    expect_step(page, 3)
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
def test_a_result_has_everyone_survives_a_bots_deal_and_can_be_reopened(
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
    for key, focused in (("ArrowDown", "yellow 3"), ("ArrowLeft", "yellow 2"), ("End", "blue 6")):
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


def test_a_set_is_played_one_card_at_a_time(server, visit):
    state = position(["R7", "B7", "G1"], ["Y1"], rules=uno.Rules(multi_play="same_number"))
    page = visit(server.table_at(state), "Ada")
    play(page, "red 7")
    answer(page, "then play another card")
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
    assert card(page, "wild gift").locator("img").get_attribute("src").count("color=") == 4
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
    ada, bo = visit(table, "Ada", script=PREFER_AUSTRIAN_GERMAN), visit(table, "Bo")
    expect(ada.locator("#open-menu")).to_have_text("Tisch")
    expect(ada.locator("#prompt")).to_have_text(uno.view_for(state, 0).prompt(language="de"))
    expect(bo.locator("#prompt")).to_have_text(uno.view_for(state, 1).prompt())
    bo.locator("#language").select_option("zh")
    expect(bo.locator("#prompt")).to_have_text(uno.view_for(state, 1).prompt(language="zh"))
    expect(bo.locator("#top img")).to_have_attribute("alt", state.top.describe(language="zh"))


def test_nobody_sees_a_move_that_a_locked_database_did_not_take_and_play_goes_on(server, visit):
    state = position(["R1", "R2", "R3"], ["G7", "G8"], names=["Ada", "Bo"], draw_pile=["B9"])
    table = server.table_at(state)
    ada, guest = visit(table, "Ada"), visit(table)
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(ada, "red 1")
        expect(ada.locator("#about")).to_contain_text("cannot save")
        guest.reload()
        expect_step(guest, 0)
    play(ada, "red 2")
    expect(guest.locator("#news")).to_have_text("Ada plays red 2.")


def test_a_bot_tries_again_until_a_locked_database_is_free_and_the_failure_is_logged(server, visit):
    table = server.table_at(position(["R1", "R2", "R3"], ["G7", "G8"], names=["Bot", "Ada"]))
    failures = server.log.read_text().count("database is locked")
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        page = visit(table, "Ada")
        for _ in range(400):
            if server.log.read_text().count("database is locked") > failures:
                break
            page.wait_for_timeout(50)
        else:
            pytest.fail("the failure was not logged")
        page.reload()
        expect_step(page, 0)
    expect_step(page, 1)


@pytest.mark.parametrize("last_but_one", ["red 1", "wild"])
def test_uno_tapped_while_the_play_is_on_its_way_is_the_late_call(server, visit, last_but_one):
    page = visit(server.table_at(position([last_but_one, "R2"], ["G1", "G2"])), "Ada")
    page.evaluate(HOLD_MESSAGES)
    play(page, last_but_one)
    if last_but_one == "wild":
        answer(page, "blue")
    page.locator("#call").tap()
    page.evaluate("deliverOne()")
    expect(page.locator(".seat").first).to_contain_text("forgot UNO!")
    expect(page.locator("#call")).to_have_text("✓ UNO!")
    page.evaluate("deliverOne()")
    expect(page.locator("#news")).to_contain_text("Ada calls UNO")
    expect(page.locator("#call")).to_be_disabled()


def test_uno_just_below_the_card_is_not_taken_for_a_double_tap(server, visit):
    page = visit(server.table_at(position(["R1", "R2"], ["G1", "G2"])), "Ada")
    press(card(page, "red 1"))
    above, below = card(page, "red 1").bounding_box(), page.locator("#call").bounding_box()
    page.mouse.click(above["x"] + 10, above["y"] + above["height"] - 10)
    page.mouse.click(above["x"] + 10, below["y"] + 10)
    expect(page.locator("#news")).to_contain_text("Ada calls UNO")


def test_the_first_tap_of_a_turn_only_explains_a_card_that_was_kept_or_looked_at(server, visit):
    state = position(["B1", "B2"], ["R7", "R8", "G1", "G2"], draw_pile=["R3", "Y9"])
    table = server.table_at(state)
    ada, bo = visit(table, "Ada"), visit(table, "Bo")
    press(card(bo, "red 7"))
    for step in (1, 2):  # Ada draws the red 3, and keeps it.
        press(ada.locator("#move"))
        expect_step(ada, step)
    for page, text, step in ((bo, "red 7", 2), (ada, "red 3", 3)):
        expect_step(page, step)
        expect(card(page, text)).to_have_attribute("aria-pressed", "false")
        press(card(page, text))
        expect(card(page, text)).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#about b")).to_have_text(text)
        expect_step(page, step)
        press(card(page, text))
    expect_step(ada, 4)


def test_one_time_out_covers_the_draw_and_the_drawn_card_and_leaves_the_seats_in_sight(
    server, visit
):
    names, rules = ["Ada", LONG_NAME, "Cy", "Di"], uno.Rules(partners=True)
    state = position(["B1"], ["B2"], ["B3"], ["B4"], names=names, rules=rules, draw_pile=["R3"])
    page = visit(server.table_at(state, turn_seconds=1), "Ada", script=NOTE_UPDATES)
    told = "Ada runs out of time. Ada draws 1 card: red 3. Ada keeps the card"
    expect(page.locator("#news li").last).to_contain_text(told)
    expect(page.locator("#notices")).to_contain_text(told)
    assert page.evaluate("updates.find(({ step }) => step > 0).view.turn") == 1
    expect(page.locator(".seat").first).to_contain_text("partner: Cy")
    expect_in_sight(page, f"{THE_TABLE}, #notices p")
    speak(page, "de")
    expect(page.locator("#notices p").first).to_have_text(
        uno.TimedOut(0).describe(names, language="de")
    )
    page.locator("#open-menu").tap()
    assert fits(page)


def test_the_rounds_log_survives_a_reload_in_any_language_and_reveals_no_secret(server, visit):
    table = server.table_at(position(["R1", "B2", "B3"], ["G1", "G2"], draw_pile=["Y9"]))
    ada = visit(table, "Ada")
    play(ada, "red 1")
    bo = visit(table, "Bo")
    press(bo.locator("#move"))
    expect_step(ada, 2)
    for page, drawn in ((ada, "Bo draws 1 card."), (bo, "Bo draws 1 card: yellow 9.")):
        page.reload()
        expect(page.locator("#news li")).to_have_text([drawn, "Ada plays red 1."])
    speak(ada, "de")
    expect(ada.locator("#news li")).to_have_text(["Bo zieht 1 Karte.", "Ada legt Rot 1."])


def test_a_deck_with_no_colour_never_asks_for_one(server, visit):
    hands = ["wild skip two", "wild target draw two", "wild", "wild"], ["wild"], ["wild"]
    page = visit(server.table_at(position(*hands, top="wild", rules=uno.ALL_WILD)), "Ada")
    play(page, "wild skip two")
    expect_step(page, 1)
    play(page, "wild target draw two")
    expect(page.locator("#question div button")).to_contain_text(["Bo", "Cy"])
    answer(page, "Cy")
    expect(page.locator(".count")).to_have_text(["2", "1", "3"])
    expect(page.locator("#color")).to_have_text("→")


def test_a_skip_is_answered_or_passed_under_a_mod_that_a_desktop_shows(server, visit):
    mod = mods.SkipAnswersSkip()
    state = position(
        ["red skip", "R1", "R2"],
        ["blue skip", "R3"],
        ["G1"],
        rules=uno.Rules(mods=[mod]),
        then=[uno.Play(0, "red skip")],
    )
    page = visit(server.table_at(state), "Bo", size=DESKTOP)
    expect(page.locator("aside .in-force li")).to_have_text([mod.describe()])
    expect_in_sight(page, "aside .in-force li")
    expect(page.locator("#hand .playable")).to_have_attribute("value", "blue skip")
    press(page.locator("#move"))
    expect(page.locator(".seat.current .name")).to_have_text("Cy")


def test_a_question_and_its_options_are_text_and_even_one_option_is_asked(server, visit):
    question, options = MARKUP + "?" * 170, [f"{n:2}<b>{LONG_NAME}"[:100] for n in range(15)]
    questions = [
        uno.AskToChoose(0, question, [*options, MARKUP]),
        uno.AskToChoose(0, "Ready?", ["yes"]),
    ]
    table = server.table_at(position(["R1", "R2"], ["G1"], then=questions))
    ada, bo = visit(table, "Ada"), visit(table, "Bo")
    expect(ada.locator("#question h2")).to_have_text(question)
    expect(ada.locator("#question div button")).to_have_text([*options, MARKUP])
    assert fits(ada)
    expect(bo.locator("#prompt")).to_contain_text(question)
    expect(bo.locator("#question")).to_be_hidden()
    ada.keyboard.press("Enter")  # This only closes the dialog.
    expect(ada.locator("#question")).to_be_hidden()
    expect_in_sight(ada)
    press(ada.locator("#move"))
    answer(ada, MARKUP)
    expect(bo.locator("#news")).to_contain_text(MARKUP)
    expect(ada.locator("#question h2")).to_have_text("Ready?")
    answer(ada, "yes")
    expect(card(ada, "red 1")).to_have_class("playable")


def test_a_time_out_takes_one_turn_when_the_drawn_card_gives_another(server, visit):
    state = position(
        ["B1", "B2"], ["G1"], ["G2"], rules=uno.NO_MERCY, draw_pile=["red skip everyone"]
    )
    page = visit(server.table_at(state, turn_seconds=2), "Ada", script=NOTE_UPDATES)
    expect(page.locator("#news")).to_contain_text("Ada plays red skip everyone.")
    after = page.evaluate("updates.find(({ step }) => step > 0)")
    assert (after["view"]["turn"], after["view"]["top"]) == (0, "red skip everyone")
    assert after["view"]["hand_sizes"] == [2, 1, 1]
    assert after["seconds_left"] > 0


def test_a_move_made_without_a_connection_is_reported_and_a_ticked_uno_is_kept(server, visit):
    page = visit(server.table_at(position(["R1", "R2"], ["G1", "G2"])), "Ada")
    server.kill()
    try:
        expect(page.locator("#offline")).to_be_visible()
        press(page.locator("#call"))
        play(page, "red 1")
        expect(page.locator("#about")).to_contain_text("not sent")
    finally:
        server.start()
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#about")).to_contain_text("not sent")
    speak(page, "de")
    expect(page.locator("#about")).to_contain_text("nicht gesendet")
    speak(page, "en")
    expect(page.locator("#call")).to_have_text("✓ UNO!")
    play(page, "red 1")
    expect(page.locator("#news")).to_contain_text("Ada calls UNO")
    expect(page.locator("#about")).not_to_contain_text("not sent")


def test_a_late_call_that_a_failing_connection_loses_is_reported_and_can_be_repeated(server, visit):
    state = position(["R1", "R2"], ["G1", "G2"], then=[uno.Play(0, "R1")])
    page = visit(server.table_at(state), "Ada")
    page.evaluate(LOSE_THE_NEXT_MESSAGE)
    press(page.locator("#call"))
    expect(page.locator("#about")).to_contain_text("not sent")
    expect(page.locator("#call")).to_have_text("UNO!")
    expect(page.locator("#offline")).to_be_hidden()
    press(page.locator("#call"))
    expect(page.locator("#news")).to_contain_text("Ada calls UNO")


def test_a_time_out_saved_by_release_1_2_is_still_in_the_log(server, visit):
    server.copy_tables("web_tables_1_2.sql")
    page = visit("aUMHULAS9LU1", "Ada")
    expect(page.locator("#news").get_by_text("Ada runs out of time.")).to_have_count(2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_stopping_the_server_leaves_everything_in_the_one_file(server, visit, tmp_path):
    table = server.table_at(position(["R1", "R2", "R3"], ["G1"]))
    page = visit(table, "Ada")
    play(page, "red 1")
    expect_step(page, 1)
    server.process.terminate()
    server.process.wait(30)
    files = [path.name for path in server.database.parent.glob("tables.*")]
    copy = shutil.copy(server.database, tmp_path)
    server.start()
    assert files == ["tables.sqlite3"]
    with closing(sqlite3.connect(copy)) as database:
        (saved,) = database.execute("SELECT data FROM tables WHERE id = ?", [table]).fetchone()
    assert uno.from_dict(json.loads(saved)["state"], uno.State).top == uno.Card.parse("red 1")


def test_a_person_who_receives_one_card_in_a_swap_can_call_uno(server, visit):
    state = position(["R7", "R1", "R2"], ["G1"], ["G2", "G3"], rules=uno.NO_MERCY)
    page = visit(server.table_at(state), "Ada")
    play(page, "red 7")
    answer(page, "Bo")
    expect(page.locator(".seat").first).to_contain_text("forgot UNO!")
    press(page.locator("#call"))
    expect(page.locator("#news")).to_contain_text("Ada calls UNO")
