"""The site's own search box, opened from a folder with no network."""

import re

import pytest

from tests.manual.public_names import PUBLIC
from tests.manual.questions import PLAYERS, PROGRAMMERS, SCRAPS

ASK_EACH = """async (queries) => {
  const box = document.querySelector(".md-search__input");
  const results = document.querySelector(".md-search-result");
  const answers = [];
  for (const query of queries) {
    await new Promise((answered) => {
      const observer = new MutationObserver(() => answered(observer.disconnect()));
      observer.observe(results, { childList: true, subtree: true });
      box.value = query;
      box.dispatchEvent(new KeyboardEvent("keyup"));
    });
    // An answer is a page's title, and under it the section, unless it is the top of the page.
    const items = [...results.querySelectorAll(".md-search-result__item")];
    answers.push(items.slice(0, 3).map((item) => [...item.children].at(-1).href));
  }
  return answers;
}"""


def public_names():
    for path in PUBLIC:
        *_, module, name = path.split(".")
        # `Card` alone means `uno_rules.Card`, although `uno_rules.pydantic` has that name too.
        yield name, f"#uno_rules.{name}$" if f"uno_rules.{name}" in PUBLIC else f"#{path}$"
        yield f"{module}.{name}", f"#{path}$"


OTHER_SPELLINGS = {
    "uno.new_game()": "#uno_rules.new_game$",
    "uno_rules.bots.simulate": "#uno_rules.bots.simulate$",
    "view.hand": "#uno_rules.View.hand$",
    "Phase.DRAWN": "#uno_rules.Phase.DRAWN$",
    "Reason.NO_MATCH": "#uno_rules.Reason$",
    "rules.stacking": "#uno_rules.Rules$",
    "until_color": "#uno_rules.Penalty$",
    "ByPlayer": "types.html#byplayer",
}


def test_questions_and_public_names_are_answered_in_the_first_three(site, tab):
    wanted = [*(PLAYERS | PROGRAMMERS | SCRAPS | OTHER_SPELLINGS).items(), *public_names()]
    queries = list(dict(wanted))  # The box ignores a query that it has just had.
    tab.goto((site / "index.html").as_uri())
    tab.get_by_role("textbox", name="Search").fill("reshuffle")
    tab.wait_for_selector(".md-search-result__item")

    answers = dict(zip(queries, tab.evaluate(ASK_EACH, queries), strict=True))

    missed = [
        f"{query!r} finds {[answer.removeprefix(site.as_uri()) for answer in answers[query]]}"
        for query, entry in wanted
        if not any(re.search(entry, answer) for answer in answers[query])
    ]
    if missed:
        pytest.fail("\n".join(missed), pytrace=False)
