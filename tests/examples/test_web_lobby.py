"""The web example in a browser, before and after a game."""

import json
import re

import pytest
from playwright.sync_api import expect

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.examples.web_browser import (
    HOLD_MESSAGES,
    double_tap,
    expect_in_sight,
    fits,
    make_table,
    position,
    press,
    result_rows,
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
        page.locator("#options [name=hand_size]").fill(typed)
    for chosen in ("any", "off"):
        page.locator("[name=stacking]").select_option(chosen)
    page.locator("[name=preset]").select_option("junior")
    expect(page.locator("#options [name=hand_size]")).to_have_value("5")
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

    press(page.get_by_label("Handicap for Ada"))
    dealt, missed = (page.locator(f"#handicap [name={n}]") for n in ("hand_size", "uno_penalty"))
    for typed, at_fault, message in (
        (("few", "0"), dealt, "Cards dealt: give a whole number from 1 to 1000"),
        (("0", "0"), dealt, "Cards dealt: give a whole number from 1 to 1000"),
        (("4", "1001"), missed, "Cards for a missed UNO: give a whole number from 0 to 1000"),
        (("70", "0"), dealt, re.compile("^Cards dealt: .* 76")),
    ):
        dealt.fill(typed[0])
        missed.fill(typed[1])
        page.keyboard.press("Enter")
        expect(page.locator("#handicap .problem")).to_contain_text(message)
        expect(at_fault).to_be_focused()
        assert (dealt.input_value(), missed.input_value()) == typed
        expect_in_sight(page, "#handicap :is(.problem, input, button)")
        assert fits(page)
    dealt.fill("4")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#handicap")).to_be_hidden()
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
        "The last game is over, and the table is ready for another."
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
    page.locator("#create .main").click()
    expect(page.locator("label:has([name=stacking]) + .problem")).to_contain_text("Stacking is off")
    page.locator("[name=stacking]").select_option("any")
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


@pytest.mark.parametrize("launcher", [True, False])
@pytest.mark.parametrize("preset", ["attack", "classic"])
def test_the_launcher_follows_its_checkbox_beside_another_mod(visit, preset, launcher):
    page = visit()
    page.locator("#create").get_by_text("Mods", exact=True).click()
    page.locator("[name=preset]").select_option(preset)
    page.get_by_label("Launcher").set_checked(launcher)
    page.get_by_label("No wild on a wild").check()
    make_table(page)
    rules = uno.PRESETS[preset].replace(mods=[mods.NoWildOnWild(), *[mods.Launcher()] * launcher])
    expect(page.locator("#rules li")).to_have_text(rules.describe().splitlines())


def test_the_back_button_brings_the_form_back_as_it_was(visit):
    page = visit()
    page.locator("[name=preset]").select_option("party")
    page.locator("[name=turn_seconds]").fill("45")
    for section in page.locator("#create summary").all():
        section.click()
    page.locator("#options [name=hand_size]").fill("4")
    page.locator("[name=jump_in]").uncheck()
    page.get_by_label("Stack limit").fill("6")
    make_table(page)
    rules = page.locator("#rules li").all_text_contents()
    page.go_back()
    for name, value in {"preset": "party", "turn_seconds": "45", "name": "Ada"}.items():
        expect(page.locator(f"#create [name={name}]")).to_have_value(value)
    expect(page.locator("#options [name=hand_size]")).to_have_value("4")
    expect(page.locator("[name=jump_in]")).not_to_be_checked()
    expect(page.locator("[name=stack_limit]")).to_have_value("6")
    make_table(page)
    expect(page.locator("#rules li")).to_have_text(rules)


def test_an_error_follows_the_language_in_every_form(visit):
    def expect_in_each_language(problem, text_in):
        for language in ("en", "de", "en"):
            page.locator("#language").select_option(language)
            expect(page.locator(problem)).to_have_text(text_in(language))

    def refusal_of(*names):
        with pytest.raises(uno.SetupError) as refused:
            uno.new_game(names)
        assert refused.value.describe(language="de") != refused.value.describe()
        return lambda language: refused.value.describe(language=language)

    page, own = visit(), "a turn lasts from 1 to 600 seconds"
    german = json.loads((EXAMPLES / "web/page/words/de.json").read_text(encoding="utf-8"))
    page.locator("[name=turn_seconds]").fill("0")
    press(page.locator("#create .main"))
    expect(page.locator("#create .problem")).to_be_visible()
    expect_in_each_language("#create .problem", {"en": own, "de": german[own]}.get)
    page.locator("[name=turn_seconds]").fill("30")
    table = make_table(page)
    expect(page.locator("#start")).to_be_visible()
    press(page.locator("#start"))
    expect_in_each_language("#refusal", refusal_of("Ada"))
    page = visit(table)
    take_seat(page, "Ada")
    expect_in_each_language("#join .problem", refusal_of("Ada", "Ada"))


@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_only_those_who_still_have_a_seat_can_play_again(server, visit, how):
    table = server.table_at(position(["R1"], ["R2"]))
    ada = visit(table, "Ada")
    if how == "leaves":
        bo = visit(table, "Bo")
    leaving = bo if how == "leaves" else ada
    press(leaving.locator("#open-menu"))
    press(bo.locator("#leave") if how == "leaves" else ada.get_by_label("Remove Bo?"))
    press(leaving.locator("#question div button"))
    expect(ada.locator("#go-on")).to_have_text("Play again")
    bo = bo if how == "leaves" else visit(table, "Bo")
    expect(bo.locator("#result h2")).to_have_text("Game over")
    expect(bo.locator("#go-on")).to_be_hidden()
    expect(bo.locator("#move")).to_be_disabled()
    press(ada.locator("#go-on"))
    expect(bo.locator("#lobby #players bdi")).to_have_text(["Ada"])


def test_someone_who_joins_between_rounds_is_not_in_the_last_result(server, visit):
    table = server.table_at(position(["R1"], ["G2"], then=[uno.Play(0, "R1")]))
    cy = visit(table)
    cy.keyboard.press("Escape")
    take_seat(cy, "Cy")
    expect(cy.locator(".seat")).to_have_count(3)
    for page in (cy, visit(table, "Ada")):
        assert result_rows(page) == [["Ada", "0", "+2", "2"], ["Bo", "2", "0", "0"]]


def test_the_winner_of_the_game_is_named_once_in_the_result_and_once_at_the_table(server, visit):
    table = server.table_at(position(["R1"], ["G2"], rules=uno.KIDS, then=[uno.Play(0, "R1")]))
    page = visit(table, "Ada")
    for part in ("#result", "#game"):
        assert page.locator(part).inner_text().count("Ada wins the game") == 1


@pytest.mark.parametrize(("preset", "is_on"), [("party", False), ("no_mercy", True)])
def test_uno_after_a_swap_can_be_switched(visit, preset, is_on):
    page = visit()
    page.get_by_text("House rules").click()
    page.locator("[name=preset]").select_option(preset)
    expect(page.locator("[name=uno_after_swap]")).to_be_checked(checked=is_on)
    page.locator("[name=uno_after_swap]").click()
    make_table(page)
    rules = uno.PRESETS[preset].replace(uno_after_swap=not is_on)
    expect(page.locator("#rules li")).to_have_text(rules.describe().splitlines())
