"""Builds the playground, and links the examples of the manual to it."""

import ast
import base64
import html
import re
import zlib
from pathlib import Path
from string import Template

from mkdocs.structure.files import File
from mkdocs.utils import get_relative_url
from try_it import programs
from wheels import wheels

HERE = Path(__file__).parent
PLAYGROUND = "playground.md"
PAGES_WITHOUT_LINKS = ("reference/", "contributing.md")
PYTHON_BLOCK = re.compile(
    r'<div class="[^"]*\blanguage-(?:python|pycon)\b.*?<code>(.*?)</code></pre></div>', re.S
)


def on_config(config) -> None:
    config.extra_css.append("playground/style.css")


def on_files(files, *, config) -> None:
    for name, content in wheels(HERE.parents[1] / "src" / "uno_rules").items():
        files.append(File.generated(config, f"playground/{name}", content=content))


def on_page_content(content: str, *, page, config, files) -> str:
    if page.file.src_uri == PLAYGROUND:
        return content.replace("<!-- playground -->", form(page, config, files))
    if not page.file.src_uri.startswith(PAGES_WITHOUT_LINKS):
        return with_links(content, files.get_file_from_path(PLAYGROUND).url_relative_to(page.file))
    return content


def form(page, config, files) -> str:
    examples = [path.read_text(encoding="utf-8") for path in sorted(HERE.glob("examples/*.py"))]
    return Template((HERE / "form.html").read_text(encoding="utf-8")).substitute(
        folder=get_relative_url("playground", page.url),
        pyodide=html.escape(config.extra["pyodide"]),
        wheels=" ".join(file.name + ".whl" for file in files if file.src_uri.endswith(".whl")),
        examples="\n".join(map(link_to_example, examples)),
        code=html.escape(examples[0]),
    )


def link_to_example(code: str) -> str:
    """The link's text is the part of the example's docstring before the colon."""
    title = ast.get_docstring(ast.parse(code)).partition(":")[0]
    return f'<a href="{fragment(code)}" data-code="{html.escape(code)}">{html.escape(title)}</a>'


def with_links(content: str, playground: str) -> str:
    blocks = [html.unescape(re.sub(r"<[^>]*>", "", code)) for code in PYTHON_BLOCK.findall(content)]
    links = (
        f'<p class="try-it" data-search-exclude><a href="{playground}{fragment(code)}">Try it</a></p>'
        if code
        else ""
        for code in programs(blocks)
    )
    return PYTHON_BLOCK.sub(lambda block: block[0] + next(links), content)


def fragment(code: str) -> str:
    """The part of a link that holds a program, in the format that page.js writes and reads."""
    return "#code=" + base64.urlsafe_b64encode(zlib.compress(code.encode())).decode().rstrip("=")
