import os
import shutil
import time

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="no browser: install chromium, or set CHROMIUM to its path"
)

MARKUP = "<img src=x onerror=alert(1)>"

# Press whatever a player could: an answer to a question, else UNO, else a playable card, else a button.
PRESS_SOMETHING = """() => {
    const wanted = ["dialog[open] button", "#call[aria-pressed=false]",
        "#hand [aria-disabled=false]", "#buttons button"];
    wanted.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
    return document.getElementById("prompt").textContent;
}"""


@pytest.fixture
def pages():
    """A desktop and a phone, with separate storage."""
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        pages = [
            browser.new_page(viewport={"width": width, "height": 760}) for width in (1000, 375)
        ]
        for page in pages:
            page.on("pageerror", lambda error: errors.append(error))
            page.on("dialog", lambda dialog: errors.append(dialog.message))
        yield pages
        browser.close()
    assert errors == []


def start_game(server, pages, preset, guest_name, **options):
    host, guest = pages
    host.goto(server.url)
    host.locator("#create").get_by_label("Your name").fill("Ada")
    host.locator("[name=preset]").select_option(preset)
    host.get_by_text("House rules").click()
    for name, value in options.items():
        host.locator(f"[name={name}]").fill(value)
    host.get_by_role("button", name="Make the table").click()
    expect(host.locator("#lobby")).to_be_visible()
    guest.goto(host.locator("#link").input_value())
    guest.locator("#join").get_by_label("Your name").fill(guest_name)
    guest.get_by_role("button", name="Take a seat").click()
    expect(host.locator("#waiting li")).to_have_text(["Ada", guest_name])
    host.get_by_role("button", name="Add a bot").click()
    host.get_by_role("button", name="Start the game").click()
    for page in pages:
        expect(page.locator("#hand .card").first).to_be_visible()


@pytest.mark.parametrize("preset", ["classic", "party", "flip"])
def test_two_people_and_a_bot_play_a_game_to_its_end(server, pages, preset):
    start_game(server, pages, preset, MARKUP, target_score="150")
    deadline = time.monotonic() + 240
    while {page.evaluate(PRESS_SOMETHING) for page in pages} != {"The game is over."}:
        assert time.monotonic() < deadline
    for page in pages:
        expect(page.locator("#result h2")).to_contain_text("Game won by")
        expect(page.locator("#result")).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_seat_survives_a_reload_and_a_killed_server(server, pages):
    start_game(server, pages, "kids", "Bo", turn_seconds="600")
    host, guest = pages
    expect(guest.locator("#prompt")).not_to_contain_text("Bot")
    hand = guest.locator("#hand .card").all_text_contents()
    server.kill()
    expect(host.locator("#toast")).to_contain_text("Reconnecting")
    server.start()
    guest.reload()
    expect(guest.locator("#hand .card")).to_have_text(hand)
    expect(host.locator("#toast")).to_be_hidden(timeout=20_000)
    step = int(host.locator("#game").get_attribute("data-step"))
    awaited = host if host.locator("#buttons .draw").count() else guest
    awaited.get_by_role("button", name="Draw", exact=True).click()
    for page in pages:
        expect(page.locator("#game")).not_to_have_attribute("data-step", str(step))
