from enum import Enum

import pytest

import uno_rules as uno


class Locale(Enum):
    """Like discord.py's locales."""

    SPAIN = "es-ES"

    def __str__(self):
        return self.value


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ((), "en"),
        ((None,), "en"),
        (("fr", "", "*", "C", 7, object(), b"\xff", "de?"), "en"),
        ((None, "fr", "sk", "de"), "sk"),
        (("en-GB", "de"), "en"),
        ((" DE-at ",), "de"),
        (("pt_BR.UTF-8",), "pt"),
        (("zh-Hant-TW",), "zh"),
        (("es-419",), "es"),
        (("skr", "deu"), "en"),
        ((Locale.SPAIN,), "es"),
        (("fr-CH, fr;q=0.9, de;q=0.8, en;q=0.7, *;q=0.5",), "de"),
        (("en;q=0.2,sk",), "sk"),
        (("es, pt",), "es"),
        (("de;q=0, fr", "pt"), "pt"),
        (("de;q=high, sk ; Q = 0.1",), "sk"),
        (("de;q=0.1", "sk"), "de"),
        ((b"fr, de;q=0.5",), "de"),
    ],
)
def test_the_best_language_is_the_first_that_the_package_has(wishes, code):
    assert uno.Language.best(*wishes) == uno.Language(code)


def test_a_language_keeps_its_own_words():
    elements = uno.Language("de", words={"red": "Feuer"})
    assert uno.Color.RED.describe(language=uno.Language.best("fr", elements, "sk")) == "Feuer"
