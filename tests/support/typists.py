"""The ways in which keyboards change what people type."""

from unicodedata import combining, normalize

import pytest

import uno_rules as uno


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) if "!" <= each <= "~" else each for each in text)


def decomposed(text):
    return normalize("NFD", text)


def without_accents(text):
    return "".join(each for each in decomposed(text) if not combining(each))


def without_spaces(text):
    return "".join(text.split())


def refusal(read, text, language="en"):
    """The message that a player gets for a text that cannot be parsed."""
    with pytest.raises(uno.ParseError) as caught:
        read(text, language=language)
    return caught.value.describe(language=language)
