"""The script that prepares the page on PyPI, run as the publishing workflow runs it."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
REPOSITORY = "https://git.example/owner/project"
MANUAL = "https://manual.example/project/"
GITHUB = {
    "GITHUB_SERVER_URL": "https://git.example",
    "GITHUB_REPOSITORY": "owner/project",
    "GITHUB_REF_NAME": "v9.9.9",
    "MANUAL_URL": "",
}


@pytest.fixture
def clone(tmp_path):
    for name in ("README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def fill_in(clone, **variables):
    command = [sys.executable, ROOT / ".ci" / "fill_in_urls.py"]
    environment = {**os.environ, **GITHUB, **variables}
    return subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True)


def readme(clone):
    return (clone / "README.md").read_text("utf-8")


def urls(clone):
    return tomllib.loads((clone / "pyproject.toml").read_text("utf-8"))["project"]["urls"]


def test_the_readme_gets_the_install_command_and_each_link_leads_to_a_file_of_the_release(clone):
    assert fill_in(clone).returncode == 0
    page = MarkdownIt().enable("table").render(readme(clone))
    assert re.search(r"<pre><code[^>]*>(.*)", page)[1] == "pip install uno-rules"
    pictures, links = (re.findall(rf' {name}="([^"#]*)', page) for name in ("src", "href"))
    assert pictures
    for picture in pictures:
        assert (ROOT / picture.removeprefix(f"{REPOSITORY}/raw/v9.9.9/")).is_file()
        assert picture.startswith(REPOSITORY)
    assert all(link.startswith("http") for link in links)
    for link in [*links, *urls(clone).values()]:
        if link.startswith(f"{REPOSITORY}/blob/"):
            assert (ROOT / link.removeprefix(f"{REPOSITORY}/blob/v9.9.9/")).exists()


@pytest.mark.parametrize(
    ("manual", "documentation"),
    [(MANUAL, MANUAL), ("", f"{REPOSITORY}/blob/v9.9.9/docs/index.md")],
)
def test_the_project_gets_its_urls(clone, manual, documentation):
    fill_in(clone, MANUAL_URL=manual)
    assert urls(clone) == {
        "Documentation": documentation,
        "Source": REPOSITORY,
        "Changelog": f"{REPOSITORY}/blob/v9.9.9/CHANGELOG.md",
        "Issues": f"{REPOSITORY}/issues",
    }


def test_pages_of_the_manual_link_to_the_site_and_code_is_left_alone(clone):
    lines = {
        "[a](docs/guides/bots.md#hints)": f"[a]({MANUAL}guides/bots.html#hints)",
        "[`b`](./LICENSE)": f"[`b`]({REPOSITORY}/blob/v9.9.9/LICENSE)",
        "[c](#top)": f"[c]({REPOSITORY}/blob/v9.9.9/README.md#top)",
        "[![d](d.png)](docs/index.md)": f"[![d]({REPOSITORY}/raw/v9.9.9/d.png)]({MANUAL}index.html)",
    }
    unchanged = "\n[e](https://other.example) `bots[0](view)`\n```python\nbots[1](view)\n```\n"
    (clone / "README.md").write_text("# Title\n\nText.\n\n" + "\n".join(lines) + unchanged)
    fill_in(clone, MANUAL_URL=MANUAL)
    assert readme(clone).endswith("\n".join(lines.values()) + unchanged)


def test_without_a_repository_it_invents_no_address(clone):
    run = fill_in(clone, GITHUB_REPOSITORY="")
    assert (run.returncode, "Set GITHUB_REPOSITORY" in run.stderr) == (1, True)
    assert readme(clone) == (ROOT / "README.md").read_text("utf-8")


def test_a_second_run_changes_nothing(clone):
    fill_in(clone)
    before = readme(clone), urls(clone)
    assert "already has" in fill_in(clone).stderr
    assert (readme(clone), urls(clone)) == before
