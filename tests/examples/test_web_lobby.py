"""The web example in a browser, before and after a game."""

import re

import pytest
from playwright.sync_api import expect

import uno_rules as uno
from tests.examples.web_browser import (
    HOLD_MESSAGES,
    double_tap,
    expect_in_sight,
    fits,
    make_table,
    position,
    press,
    take_seat,
)
from uno_rules import mods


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
    host.goto("about:blank")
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


def test_an_option_that_is_put_back_leaves_the_next_preset_plain(visit):
    page = visit()
    page.get_by_text("House rules").click()
    page.locator("[name=seven_zero]").check()
    page.locator("[name=seven_zero]").uncheck()
    for typed in ("3", "7"):
        page.locator("[name=hand_size]").fill(typed)
    for chosen in ("any", "off"):
        page.locator("[name=stacking]").select_option(chosen)
    page.locator("[name=preset]").select_option("junior")
    expect(page.locator("[name=hand_size]")).to_have_value("5")
    page.locator("[name=preset]").select_option("party")
    expect(page.locator("#changed")).to_be_hidden()
    make_table(page)
    expect(page.locator("#rules li")).to_have_text(uno.PARTY.describe().splitlines())


def test_the_host_picks_a_bots_level_and_gives_a_seat_a_handicap(visit):
    page = visit()
    page.locator("[name=preset]").select_option("kids")
    make_table(page)
    press(page.locator("#add-bot"))
    page.locator("#level").select_option("hard")
    press(page.locator("#add-bot"))
    expect(page.locator("#players small")).to_have_text(["you, host", "normal", "hard"])

    def give_ada(hand_size):
        press(page.get_by_label("Handicap for Ada"))
        page.get_by_label("Cards dealt", exact=True).fill(hand_size)
        page.get_by_label("Cards for a missed UNO").fill("0")
        assert fits(page)
        press(page.get_by_role("button", name="Save"))

    for refused, why in (("few", "from 1 to"), ("70", "76")):
        give_ada(refused)
        expect(page.locator("#refusal")).to_contain_text(why)
    give_ada("4")
    remarks = "you, host, cards dealt: 4, cards for a missed UNO: 0"
    expect(page.locator("#players small").first).to_have_text(remarks)
    press(page.locator("#start"))
    expect(page.locator("#hand button")).to_have_count(4)
    expect(page.locator(".seat").first).to_contain_text("handicap")


def test_whoever_is_removed_from_the_lobby_is_told_until_they_sit_again(visit):
    host = visit()
    guest = visit(make_table(host))
    take_seat(guest, "Bo")
    press(host.get_by_label("Remove Bo?"))
    expect(guest.locator("#hint")).to_have_text("The host has removed you from this table.")
    take_seat(guest, "Bo")
    expect(guest.locator("#hint")).to_be_hidden()


def test_whoever_is_removed_from_a_game_is_told_when_they_come_back(server, visit):
    table = server.table_at(position(["R1"], ["R2"], ["R3"]))
    host = visit(table, "Ada")
    press(host.locator("#open-menu"))
    press(host.get_by_label("Remove Bo?"))
    press(host.locator("#question div button"))
    expect(host.locator(".seat")).to_have_count(2)
    guest = visit(table, "Bo")
    expect(guest.locator("#hint")).to_contain_text("removed you")
    expect_in_sight(guest, "#hint")


def test_a_latecomer_is_told_that_the_game_is_over_and_two_may_press_play_again(server, visit):
    table = server.table_at(position(["R1"], ["G1"], rules=uno.KIDS, then=[uno.Play(0, "R1")]))
    ada, bo, latecomer = visit(table, "Ada"), visit(table, "Bo"), visit(table)
    expect(latecomer.locator("#result .hint")).to_contain_text("This game is over")
    latecomer.keyboard.press("Escape")
    expect_in_sight(latecomer, "#hint")

    bo.evaluate(HOLD_MESSAGES)
    press(bo.locator("#go-on"))
    press(ada.locator("#go-on"))
    expect(bo.locator("#hint")).to_have_text(
        "The last game is over, and the table is set for another."
    )
    bo.evaluate("deliverOne()")
    take_seat(latecomer, "Cy")
    expect(bo.locator("#players bdi")).to_have_text(["Ada", "Bo", "Cy"])
    expect(bo.locator("#refusal")).to_be_empty()


def test_a_mod_joins_the_presets_own_and_those_in_force_are_shown(visit):
    page = visit()
    page.locator("[name=preset]").select_option("attack")
    page.locator("#create").get_by_text("Mods", exact=True).click()
    expect(page.get_by_label("Launcher")).to_be_checked()
    page.locator("#create [name=name]").fill("Ada")
    for refused in ("0", "many"):
        page.get_by_label("Stack limit").fill(refused)
        page.locator("#create .main").click()
        expect(page.locator("label:has([name=stack_limit]) + .problem")).to_contain_text("from 1")
    page.get_by_label("Stack limit").fill("6")
    page.get_by_label("No wild on a wild").check()
    expect(page.locator("#changed span")).to_have_text(
        "Your changes: No wild on a wild, Stack limit"
    )
    make_table(page)
    press(page.locator("#add-bot"))
    press(page.locator("#start"))
    press(page.get_by_role("button", name="Mods: 3"))
    in_force = [mods.NoWildOnWild(), mods.Launcher(), mods.StackLimit(6)]
    expect(page.locator("#in-force li")).to_have_text([mod.describe() for mod in in_force])
    expect_in_sight(page, "#in-force li")


def test_a_presets_mod_stays_with_it_and_can_be_unticked(visit):
    page = visit()
    page.locator("#create").get_by_text("Mods", exact=True).click()
    for preset in ("attack", "all_wild"):
        page.locator("[name=preset]").select_option(preset)
    expect(page.get_by_label("Launcher")).not_to_be_checked()
    page.locator("[name=preset]").select_option("attack")
    page.get_by_label("Launcher").uncheck()
    make_table(page)
    expect(page.locator("#rules li")).to_have_text(
        uno.ATTACK.replace(mods=[]).describe().splitlines()
    )
