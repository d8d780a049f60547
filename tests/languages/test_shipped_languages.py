"""The languages that come with the package: their codes, plurals and the words that are typed."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import uno_rules as uno
from tests.support.tables import table
from tests.support.typists import refusal
from uno_rules import CallUno, Catch, Challenge, ChooseColor, Deal, Draw, Give, Pass, Play
from uno_rules._text.catalogue import commands

NAMES = ["Ada", "Bo", "Cy"]
RED_7 = {
    "en": "red 7",
    "sk": "červená 7",
    "de": "Rot 7",
    "es": "7 rojo",
    "pt": "7 vermelho",
    "zh": "红色7",
}


def view_of(rules=uno.PARTY):
    return uno.view_for(uno.new_game(NAMES, rules=rules, seed=1), 0)


@pytest.mark.parametrize(
    "code",
    [
        "en-GB",
        "sk_SK.UTF-8",
        "de-AT",
        "DE",
        "de_DE@euro",
        "es-419",
        "pt_BR",
        "pt-PT",
        "zh-Hans",
        "zh-Hant-TW",
    ],
)
def test_a_code_is_read_as_platforms_send_it(code):
    assert uno.Card("red", "7").describe(language=code) == RED_7[code[:2].lower()]


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("sk", {1: "1 kartu", 2: "2 karty", 4: "4 karty", 5: "5 kariet", 22: "22 kariet"}),
        ("de", {1: "1 Karte ", 2: "2 Karten"}),
        ("es", {1: "1 carta.", 2: "2 cartas"}),
        ("pt", {1: "1 carta.", 2: "2 cartas"}),
        ("zh", {1: "1张牌", 2: "2张牌"}),
    ],
)
def test_a_count_takes_its_plural_form(language, forms):
    for count, form in forms.items():
        assert form in uno.ForceDraw(0, count).describe(NAMES, language=language) + "."


def test_threads_that_speak_different_languages_do_not_mix():
    view, together = uno.view_for(table("R7 B1 | G1"), 0), Barrier(len(RED_7))

    def speak(language):
        heard = set()
        for _ in range(20):
            together.wait(timeout=60)
            [play] = view.parse_command(RED_7[language], language=language)
            heard.add(play.card.describe(language=language))
        return heard

    with ThreadPoolExecutor(len(RED_7)) as threads:
        assert list(threads.map(speak, RED_7)) == [{name} for name in RED_7.values()]


@pytest.mark.parametrize(
    ("language", "text", "action"),
    [
        ("sk", "cervena 7", Play(0, "R7")),
        ("sk", "zelenú stopku", Play(0, "GS")),
        ("sk", "ze5", Play(0, "G5")),
        ("sk", "ž5", Play(0, "Y5")),
        ("sk", "žolík m", Play(0, "W", color="blue")),
        ("sk", "beriem si kartu", Draw(0)),
        ("sk", "ťahaj dve karty červená", Play(0, "R+2")),
        ("sk", "modrá ťahaj štyri karty", Play(0, "W+4", color="blue")),
        ("sk", "zelená zmena smeru hry", Play(0, "GR")),
        ("sk", "preskočiť ťah žltá", Play(0, "YS")),
        ("sk", "vyzvať", Challenge(0)),
        ("de", "Zieh-Vier-Farbenwahlkarte blau", Play(0, "W+4", color="blue")),
        ("de", "Retour-Karte grün", Play(0, "GR")),
        ("es", "pierde el turno verde", Play(0, "GS")),
        ("es", "juego un 7 rojo", Play(0, "R7")),
        ("pt", "comprar duas cartas azul", Play(0, "B+2")),
        ("zh", "红色摸两张", Play(0, "R+2")),
        ("de", "rote 7", Play(0, "R7")),
        ("de", "gruen aussetzen", Play(0, "GS")),
        ("de", "Rot 7 mit Bo tauschen", Play(0, "R7", target=1)),
        ("de", "zieh 4 blau", Play(0, "W+4", color="blue")),
        ("es", "7 rojo", Play(0, "R7")),
        ("es", "rojo uno", Play(0, "R1")),
        ("es", "5 rojo uno", Play(0, "R5", uno=True)),
        ("es", "comodín rojo uno", Play(0, "W", color="red", uno=True)),
        ("es", "robo una carta", Draw(0)),
        ("pt", "coringa verde", Play(0, "W", color="green")),
        ("pt", "pular azul", Play(0, "BS")),
        ("zh", "红5", Play(0, "R5")),
        ("zh", "红加二", Play(0, "R+2")),
        ("zh", "红7和Bo换", Play(0, "R7", target=1)),
        ("zh", "摸一张牌", Draw(0)),
    ],
)
def test_what_players_type_is_read(language, text, action):
    assert view_of().parse_command(text, language=language) == (action,)


@pytest.mark.parametrize(
    ("language", "text", "colors"),
    [
        ("sk", "z5", "žltá.*zelená"),
        ("de", "g5", "Gelb.*Grün"),
        ("es", "a5", "amarillo.*azul"),
        ("pt", "v5", "vermelho.*verde"),
    ],
)
def test_an_initial_of_two_colours_is_refused_with_both(language, text, colors):
    assert re.search(colors, refusal(view_of().parse_command, text, language))


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_no_word_for_typing_is_taken_by_another_meaning(language):
    def check(rules, listed, form, action):
        view, words = views[rules], listed.describe(language=language).split(", ")
        for word in words:
            if len(word) > 1 or language == "zh":  # Initials may be shared.
                assert view.parse_command(form.format(word), language=language) == (action,), word

    editions = (uno.PARTY, uno.FLIP, uno.NO_MERCY, uno.DECK_112, uno.ALL_WILD, uno.ATTACK)
    views = {rules: view_of(rules) for rules in editions}
    for listed, form, action in (
        (commands.PLAY, "{} red 5", Play(0, "R5")),
        (commands.AND, "play {} red 5", Play(0, "R5")),
        (commands.DRAW, "{}", Draw(0)),
        (commands.PASS, "{}", Pass(0)),
        (commands.UNO, "{}", CallUno(0)),
        (commands.CHALLENGE, "{}", Challenge(0)),
        (commands.DEAL, "{}", Deal(0)),
        (commands.CATCH, "{} Bo", Catch(0, 1)),
        (commands.GIVE, "{} red 5", Give(0, "R5")),
        (commands.NAME, "{} red", ChooseColor(0, "red")),
        (commands.AIM, "red 7 {} Bo", Play(0, "R7", target=1)),
        (commands.PLUS, "red {} 2", Play(0, "R+2")),
        (commands.WILD, "{} red", Play(0, "W", color="red")),
    ):
        check(uno.PARTY, listed, form, action)
    for color, listed in commands.COLORS.items():
        check(uno.FLIP, listed, "{} 5", Play(0, f"{color} 5"))
    for symbol, listed in (commands.NUMBERS | commands.SYMBOLS | commands.WILDS).items():
        card = symbol if symbol in commands.WILDS else f"red {symbol}"
        for rules in [each for each in views if card in map(str, each.cards)][:1]:
            check(rules, listed, card.split()[0] + " {}", Play(0, card))
