import re

import pytest

from tests.manual.test_manual import ROOT, read

RECIPES = dict(
    re.findall(
        r"^## (.*?)\n.*?^```python\n(.*?)^```",
        read(ROOT / "docs" / "guides" / "cookbook.md"),
        re.MULTILINE | re.DOTALL,
    )
)


@pytest.mark.parametrize("title", RECIPES)
def test_each_recipe_runs_by_itself_and_checks_its_outcome(title):
    assert "\nassert " in RECIPES[title]
    exec(RECIPES[title], {"__name__": "__main__"})
