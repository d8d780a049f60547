"""Changes each built page in ways that MkDocs and its plugins have no setting for."""

import doctest
import html
import re
from itertools import cycle
from pathlib import Path

from markdown.extensions.toc import slugify
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonConsoleLexer

IMPORT = ">>> import uno_rules as uno\n"
CHARACTERS_ACROSS_A_PHONE = 44
CHARACTERS_BETWEEN_COLUMNS = 3

CODE_BLOCK = re.compile(r'<div class="([^"]*\bhighlight\b[^"]*)">(.*?<code>)(.*?)(?=</code>)', re.S)
INDENT = re.compile(r"(?:>>> |\.\.\. )? *")
TABLE = re.compile(r"<table>(.*?)</table>", re.S)
UNLINKED_NAME = re.compile(r'<span title="[\w.]+">(\w+)</span>')
PRIVATE_TOOLTIP = re.compile(r' title="[^"]*\buno_rules[\w.]*\._[^"]*"')
DASH_BEFORE_NOTHING = re.compile(r'\N{EN DASH}\s*<div class="doc-md-description">\s*</div>')


def on_post_page(output: str, *, page, config) -> str:
    is_reference = page.file.src_uri.startswith("reference/")
    if is_reference:
        output = link_types(output, Path(config.docs_dir, "reference", "types.md"))
    output = CODE_BLOCK.sub(lambda block: copyable(*block.groups(), is_reference), output)
    output = TABLE.sub(lambda table: fit_for_a_phone(table[1]), output)
    output = PRIVATE_TOOLTIP.sub("", output)
    return DASH_BEFORE_NOTHING.sub("", output)


def text_of(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def link_types(output: str, glossary: Path) -> str:
    """Link each type name that has no entry of its own to its explanation in `types.md`."""
    anchors = {}
    for line in glossary.read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            heading = line.removeprefix("## ")
            anchors[heading] = slugify(heading, "-")
        elif line.startswith("| `"):
            anchors |= dict.fromkeys(re.findall(r"\w+", line.split("|")[1]), anchors[heading])

    def link(name: re.Match[str]) -> str:
        if name[1] not in anchors:
            return name[0]
        return f'<a class="autorefs" href="types.html#{anchors[name[1]]}">{name[1]}</a>'

    return UNLINKED_NAME.sub(link, output)


def copyable(classes: str, opening: str, code: str, stands_alone: bool) -> str:
    """Make a code block's button copy code that runs as it is. A signature gets no button."""
    text, copy = text_of(code), ""
    if "doc-signature" in classes:
        classes += " no-copy"
    elif re.search(r"^>>> ", text, re.M):
        if stands_alone and "uno." in text and IMPORT not in text:
            text = IMPORT + text
            code = highlight(IMPORT, PythonConsoleLexer(), HtmlFormatter(nowrap=True)) + code
        copy = f' data-copy="{html.escape(without_prompts(text))}"'
    return f'<div class="{classes}"{copy}>{opening}{with_line_elements(code)}'


def with_line_elements(code: str) -> str:
    """Give each line its indentation, so that style.css can indent the rest of a wrapped line."""

    def element(line: re.Match[str]) -> str:
        indent = len(INDENT.match(text_of(line[0]))[0])
        return f'<span class="line" style="--indent:{indent}">{line[0]}</span>'

    return re.sub(r".+", element, code)


def without_prompts(session: str) -> str:
    statements = [example.source for example in doctest.DocTestParser().get_examples(session)]
    # Python's prompt needs a blank line to end a statement of several lines.
    return "".join(source + "\n" * (source.count("\n") > 1) for source in statements)


def fit_for_a_phone(table: str) -> str:
    """If the longest words do not fit side by side, label the cells so that style.css can stack them."""
    rows = [
        [text_of(cell) for cell in re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row, re.S)]
        for row in re.findall(r"<tr\b.*?</tr>", table, re.S)
    ]
    longest = [
        max(map(len, " ".join(column).split()), default=0) for column in zip(*rows, strict=True)
    ]
    if sum(longest) + CHARACTERS_BETWEEN_COLUMNS * len(longest) <= CHARACTERS_ACROSS_A_PHONE:
        return f"<table>{table}</table>"
    labels = cycle(map(html.escape, rows[0]))
    labelled = re.sub(r"<td\b", lambda _: f'<td data-label="{next(labels)}"', table)
    return f"<table data-stacked>{labelled}</table>"
