"""What a player does on the web example's page, and what they can see."""

import re
import time

from playwright.sync_api import expect

import uno_rules as uno

expect.set_options(timeout=20_000)

MARKUP = "<img src=x onerror=alert(1)>"
LONG_NAME = "W" * 100

# Two taps as a finger makes them, however busy this machine is.
TAPS_180_MS_APART = (
    ("touchStart", 0),
    ("touchEnd", 0.03),
    ("touchStart", 0.18),
    ("touchEnd", 0.21),
)

# A slow connection: no request arrives until the test delivers it.
HOLD_MESSAGES = """() => {
    const [held, send] = [[], WebSocket.prototype.send];
    WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
    window.deliverOne = () => held.shift()();
}"""

# Finds the elements that are off the screen, cut off by a box around them or too small for their text.
CUT_OFF = """(all) => all.filter((node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const words = node.matches(".seat") ? [] : range.getClientRects(); // A seat may shorten its name.
    const boxes = [node.getBoundingClientRect(), ...words];
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = node; outer; outer = outer.parentElement) {
        const style = getComputedStyle(outer);
        const isFrame = style.overflow !== "visible" || outer.matches("button");
        if (isFrame) frames.push(outer.getBoundingClientRect());
        if (style.position === "absolute") break;
    }
    const holds = (frame, box) => Math.min(
        box.top - frame.top, box.left - frame.left, frame.bottom - box.bottom, frame.right - box.right,
    ) > -1.5;
    return !boxes[0].height || !frames.every((frame) => boxes.every((box) => holds(frame, box)));
}).map((node) => node.id || node.alt || node.textContent)"""
THE_TABLE = ".seat, #seats img, #piles img, #prompt, #about, #play, #hand img, #buttons button"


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
    # Wait for a second move, if any, and until the next tap no longer counts as a repeat.
    locator.page.wait_for_timeout(max(50, (start + 0.55 - time.time()) * 1000))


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


def answer(page, text):
    press(page.locator("#question").get_by_role("button", name=text))


def expect_in_sight(page, selector=THE_TABLE):
    assert page.locator(selector).count()
    cut_off = page.locator(selector).evaluate_all(CUT_OFF)
    assert not cut_off, cut_off


def speak(page, language):
    """Choose a language, and wait until the table is shown in it."""
    page.locator("#language").select_option(language)
    expect(page.locator("#top img")).to_have_attribute("src", re.compile(f"={language}$"))
