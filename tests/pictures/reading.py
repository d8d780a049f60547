"""Reading what a picture shows."""

import re
from xml.etree import ElementTree

import uno_rules as uno
from tests.tools import gallery
from uno_rules import svg

EDITIONS = [*gallery.faces(*uno.PRESETS.values()), uno.WILD_SHUFFLE_HANDS.card]
SHAPES = {"svg", "title", "g", "rect", "path"}


def elements(picture):
    return list(ElementTree.fromstring(picture).iter())


def tag(element):
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


def tags(picture):
    return set(map(tag, elements(picture)))


def contents(picture, wanted):
    return [element.text for element in elements(picture) if tag(element) == wanted]


def words(picture):
    return " ".join(contents(picture, "text"))


def cards_shown(picture):
    """Every card that lies face up has a title of its own."""
    names = set(map(str, EDITIONS))
    return sorted(title for title in contents(picture, "title") if title in names)


def without_colours(picture):
    return re.sub(r"<title>.*?</title>|#[0-9a-f]{6}", "", picture)


def seen_by(state, seat, **options):
    return svg.table(uno.view_for(state, seat), **options)
