"""What examples/javascript costs to load and play, once it is set up: python -m tests.pyodide.costs"""

import gzip
from statistics import median

from playwright.sync_api import sync_playwright

from tests.pyodide.conftest import CHROMIUM, EXAMPLE, ONLY_LOOPBACK, PATIENCE, serving

RUNS = 5
# Presses the first button until `isDone()`, and returns the labels that it pressed. From then on the
# page's timer waits in `window.timer`, and fires only when this needs the bot to act.
PLAY_UNTIL = """(isDone) => {
  const labels = [], earlierNow = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => earlierNow() + skipped;
  window.setTimeout = (callback, delay) => { window.timer = { callback, delay }; };
  while (!isDone()) {
    const button = document.querySelector("button");
    if (button) {
      labels.push(button.ariaLabel);
      button.click();
    } else {
      skipped += window.timer.delay;
      window.timer.callback();
    }
  }
  return labels;
}"""
PLAY_TO_THE_END = f"""({PLAY_UNTIL})(() => document.querySelector('[aria-label="New game"]'))"""


def seconds(playwright, url):
    """The CPU time of a new browser's page, up to the first button and then for each click."""
    browser = playwright.chromium.launch(executable_path=CHROMIUM, args=ONLY_LOOPBACK)
    tab = browser.new_page()
    tools = tab.context.new_cdp_session(tab)
    tools.send("Performance.enable")

    def clock():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ProcessTime")

    tab.goto(f"{url}?seed=7")
    tab.wait_for_selector("button", timeout=PATIENCE)
    start = clock()
    clicks = len(tab.evaluate(PLAY_TO_THE_END))
    click = (clock() - start) / clicks
    browser.close()
    return start, click


def main():
    with serving(EXAMPLE) as server, sync_playwright() as playwright:
        starts, clicks = zip(*(seconds(playwright, server.url) for _ in range(RUNS)), strict=True)
    for part in ("pyodide", "uno_rules", "attrs"):
        paths = {path for path in server.asked_for if part in path}
        files = [(EXAMPLE / path.lstrip("/")).read_bytes() for path in paths]
        plain, packed = (sum(map(len, each)) / 1e6 for each in (files, map(gzip.compress, files)))
        print(f"{part}: {plain:.2f} MB, and {packed:.2f} MB with gzip")
    print(f"to the first button: {median(starts):.1f} s; a click: {median(clicks) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
