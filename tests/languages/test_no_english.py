"""In a made-up language with no Latin letter, any that is left has bypassed the catalogue."""

import re
from gettext import NullTranslations
from string import ascii_letters

import pytest

import uno_rules as uno
from tests.languages import mistakes, speech
from tests.tools.translations import sentences
from uno_rules._text.catalogue import cards, menus, mods, options, rules

CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x430, 0x44A))) * 2)
# The names that the random games give to guests, custom cards and custom effects.
USERS_OWN = re.compile("Guest|wild zap|nonesuch|amnesty|pass along|salvage|mayhem")


class Pseudo(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        pieces = re.split(r"(\{\w+\})", message)
        return "".join(each if each[:1] == "{" else each.translate(CYRILLIC) for each in pieces)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


def english_in(sayings, translations=None):
    language = uno.Language("xx", translations=translations or Pseudo())
    texts = {say(language=language) for say in sayings}
    assert texts
    return sorted(text for text in texts if re.search("[A-Za-z]", USERS_OWN.sub("", text)))


def objections():
    return [each.describe for each in (*mistakes.refusals(), *mistakes.failures())]


@pytest.fixture(scope="module")
def played():
    return [say for game in speech.games() for say in speech.of_a_game(*game)]


def test_a_sentence_that_the_translation_lacks_is_found():
    class Forgetful(Pseudo):
        def gettext(self, message):
            return message if message == "skip" else super().gettext(message)

    [found] = english_in([uno.Card("red", "skip").describe], Forgetful())
    assert found.endswith(" skip")


def test_games_and_refusals_of_every_reason_are_told_with_no_english(played):
    sayings = [*played, *speech.of_rare_moments(), *objections()]
    speakers = [getattr(say, "func", say) for say in sayings]
    speakers = [say.__self__ for say in speakers if hasattr(say, "__self__")]
    refusals = [each for each in speakers if isinstance(each, uno.Refusal | uno.IllegalActionError)]
    assert {each.reason for each in refusals} == set(uno.Reason)
    public = [kind for kind in vars(uno).values() if isinstance(kind, type)]
    bases = (uno.Event, uno.Action, uno.HostAction)
    kinds = {kind for kind in public if issubclass(kind, bases) and kind not in bases}
    assert kinds - set(map(type, speakers)) == set()
    assert english_in(sayings) == []


def test_every_card_effect_and_option_is_told_with_no_english():
    pseudo = Pseudo()
    assert english_in([*speech.of_rules(), *speech.of_options()], pseudo) == []
    tables = [cards.COLORS, cards.SYMBOLS, cards.WILDS, rules.GOALS, rules.EFFECTS]
    tables += (table for each in options.OPTIONS.values() for table in (each.choices, each.rules))
    assert {each.english for table in tables for each in table.values()} - pseudo.asked == set()


def test_a_players_mistakes_are_told_with_no_english():
    assert english_in(mistakes.errors()) == []


def test_every_sentence_about_menus_and_mods_is_told_with_no_english():
    pseudo = Pseudo()
    sayings = [*speech.of_menus(), *speech.of_rare_moments(), *speech.of_rules()]
    sayings += objections()
    assert english_in(sayings, pseudo) == []
    wanted = {each.english for module, each in sentences() if module in (menus, mods)}
    assert wanted - pseudo.asked == set()
