"""Write the repository's addresses into README.md and pyproject.toml, for the page on PyPI.

The publishing workflow runs this before it builds, and never commits the result. The addresses come
from the variables that GitHub sets, and from MANUAL_URL if the manual is published.
"""

import json
import os
import re
import sys
import tomllib
from pathlib import Path
from urllib.parse import quote

VARIABLES = ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_REF_NAME")
# Code is matched too, so that something in it that looks like a link is left alone.
CODE_OR_RELATIVE_LINK = re.compile(
    r"^```.*?^```|`[^`\n]*`|(?P<start>(?P<picture>!\[[^]]*)?\]\()(?![a-z]+:)(?P<target>[^)\s]+)",
    re.M | re.S,
)


def address_of(target: str, repository: str, tag: str, manual: str, *, is_picture: bool) -> str:
    path, mark, anchor = target.removeprefix("./").lstrip("/").partition("#")
    if is_picture:
        return f"{repository}/raw/{tag}/{path}"
    if manual and (page := re.fullmatch(r"docs/(.*)\.md", path)):
        return f"{manual}/{page[1]}.html{mark}{anchor}"
    return f"{repository}/blob/{tag}/{path or 'README.md'}{mark}{anchor}"


def with_absolute_links(readme: str, repository: str, tag: str, manual: str) -> str:
    def absolute(match: re.Match[str]) -> str:
        if not match["target"]:
            return match[0]
        is_picture = bool(match["picture"])
        address = address_of(match["target"], repository, tag, manual, is_picture=is_picture)
        return match["start"] + address

    return CODE_OR_RELATIVE_LINK.sub(absolute, readme)


def with_install_command(readme: str, name: str) -> str:
    """Add the command after the title and the first paragraph."""
    title, introduction, rest = readme.split("\n\n", 2)
    return "\n\n".join([title, introduction, f"```sh\npip install {name}\n```", rest])


def urls_table(repository: str, tag: str, manual: str) -> str:
    urls = {
        "Documentation": f"{manual}/" if manual else f"{repository}/blob/{tag}/docs/index.md",
        "Source": repository,
        "Changelog": f"{repository}/blob/{tag}/CHANGELOG.md",
        "Issues": f"{repository}/issues",
    }
    return "\n[project.urls]\n" + "".join(f"{key} = {json.dumps(urls[key])}\n" for key in urls)


def main() -> None:
    if missing := [name for name in VARIABLES if not os.environ.get(name)]:
        sys.exit(f"Set {', '.join(missing)}, as GitHub Actions does. Nothing was changed.")
    server, path, tag = (os.environ[name] for name in VARIABLES)
    addresses = f"{server}/{path}", quote(tag), os.environ.get("MANUAL_URL", "").rstrip("/")

    readme, settings = Path("README.md"), Path("pyproject.toml")
    readme_text, settings_text = readme.read_text("utf-8"), settings.read_text("utf-8")
    project = tomllib.loads(settings_text)["project"]
    if "urls" in project:
        sys.exit("pyproject.toml already has [project.urls]. Run this once, in a clean clone.")
    readme_text = with_install_command(readme_text, project["name"])
    readme.write_text(with_absolute_links(readme_text, *addresses), "utf-8")
    settings.write_text(settings_text + urls_table(*addresses), "utf-8")


if __name__ == "__main__":
    main()
