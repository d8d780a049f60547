from gettext import NullTranslations
from random import Random

import pytest
from attrs import evolve

import uno_rules as uno
from tests.support.tables import with_cards
from tests.support.typists import decomposed, full_width, refusal, without_accents, without_spaces
from uno_rules import CallUno, Catch, Challenge, ChooseColor, Deal, Draw, Give, Pass, Play
from uno_rules.effects import GiveCard

NAMES = ["Ada", "Bo Peep", "Žofka", "小明"]
HABITS = (str, str.upper, decomposed, full_width, without_accents, without_spaces)
GIFT = uno.CardSpec("wild gift", copies=8, points=1, effects=[GiveCard()])
RULES = {
    "party": with_cards(GIFT, rules=uno.PARTY, multi_play="same_symbol"),
    "deck_112": with_cards(uno.WILD_SHUFFLE_HANDS, rules=uno.DECK_112),
    "flip": uno.FLIP,
    "no_mercy": uno.NO_MERCY,
    "all_wild": uno.ALL_WILD,
    "attack": uno.ATTACK,
}
PIRATES = uno.Language(
    "en",
    words={
        "red": "blue",
        "blue": "red",
        "green": "🌿",
        "skip": "plank",
        "wild gift": "Pirate's Hook",
    },
)


def view_of(rules=uno.PARTY):
    return uno.view_for(uno.new_game(NAMES, rules=rules, seed=1), 0)


@pytest.mark.parametrize(
    ("language", "text", "action"),
    [
        ("sk", "červená 7", Play(0, "R7")),
        ("sk", "žltú stopku", Play(0, "YS")),
        ("sk", "modrá +4 uno", Play(0, "W+4", color="blue", uno=True)),
        ("sk", "chyť Žofka", Catch(0, 2)),
        ("de", "grüne fünf", Play(0, "G5")),
        ("de", "Rot 7 mit Žofka", Play(0, "R7", target=2)),
        ("de-AT", "eine Karte ziehen", Draw(0)),
        ("es", "comodín azul", Play(0, "W", color="blue")),
        ("es", "rojo uno", Play(0, "R1")),
        ("es", "comodín rojo uno", Play(0, "W", color="red", uno=True)),
        ("es", "7 rojo y uno", Play(0, "R7", uno=True)),
        ("pt_BR", "três amarelo", Play(0, "Y3")),
        ("pt", "passo a vez", Pass(0)),
        ("zh", "红 5", Play(0, "R5")),
        ("zh", "绿 加 四", Play(0, "W+4", color="green")),
        ("zh-Hans", "抓 小明", Catch(0, 3)),
    ],
)
def test_a_command_reads_in_its_language_with_or_without_accents_and_spaces(language, text, action):
    view = view_of()
    for typed in {*(habit(text) for habit in HABITS), without_spaces(without_accents(text))}:
        assert view.parse_command(typed, language=language) == (action,), typed


def test_an_initial_of_two_colours_is_refused_with_both_unless_one_is_on_the_other_side():
    told = refusal(view_of().parse_play, "g5", "de")
    assert "Gelb 5" in told
    assert "Grün 5" in told
    assert view_of(uno.FLIP).parse_play("r5", language="es") == Play(0, "R5")  # Rojo, not rosa.


@pytest.mark.parametrize("language", [*uno.LANGUAGES, PIRATES], ids=[*uno.LANGUAGES, "words"])
def test_the_name_of_every_colour_and_symbol_reads_back_however_it_is_typed(language):
    dice, seen = Random(1), set()
    for rules in RULES.values():
        view = view_of(rules)
        for card in (spec.card for spec in dice.sample(rules.deck.specs, len(rules.deck.specs))):
            name = card.describe(language=language)
            for text in (
                () if {card.color, card.symbol} <= seen else (name, dice.choice(HABITS)(name))
            ):
                assert view.parse_command(text, language=language) == (Play(0, card),), text
            seen |= {card.color, card.symbol}


@pytest.mark.parametrize("language", [*uno.LANGUAGES, PIRATES], ids=[*uno.LANGUAGES, "words"])
def test_the_description_of_every_action_reads_back_however_it_is_typed(language):
    view = view_of(RULES["party"])
    dice = Random(1)
    for action in (
        *(kind(0) for kind in (Draw, Pass, Challenge, Deal, CallUno)),
        *(Catch(0, seat) for seat in range(4)),
        *(ChooseColor(0, color) for color in uno.Color),
        Give(0, "W+4"),
        Play(0, "B1", more=True),
        Play(0, "Y7", target=2, uno=True),
        Play(0, "wild gift", color="green", target=1, uno=True),
    ):
        for habit in (str, dice.choice(HABITS)):
            text = habit(action.describe(NAMES, language=language))
            assert view.parse_command(text, language=language) == (action,), text


def buttons():
    """Each kind of button that some random games show, with its view."""
    found = {}
    for rules in RULES.values():
        dice, state = Random(1), uno.new_game(NAMES, rules=rules, seed=1)
        while state.step < 250 and not state.is_over:
            for view in (uno.view_for(state, seat) for seat in {state.turn, 0}):
                for action in view.legal_actions:
                    shape = action.describe(["A"] * 4).count(","), view.turn == view.player
                    found.setdefault((view.phase, type(action), shape), (view, action))
            state = uno.apply(state, dice.choice(uno.legal_actions(state, state.turn)))
    return found.values()


def test_every_kind_of_button_reads_back_in_every_language():
    shown = buttons()
    assert {type(action) for _, action in shown} >= {Play, Draw, Pass, Challenge, ChooseColor, Give}
    for view, action in shown:
        for language in uno.LANGUAGES:
            [read] = view.parse_command(view.label(action, language=language), language=language)
            assert read == (
                evolve(action, index=None) if isinstance(action, Play | Give) else action
            )


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_english_is_read_in_every_language(language):
    view = view_of()
    for text in (
        "r5",
        "wild, green",
        "W+4 B",
        "y7 @Žofka uno",
        "r7 b7",
        "draw",
        "pass",
        "catch 小明",
    ):
        assert view.parse_command(text, language=language) == view.parse_command(text)


def test_ones_own_words_mix_with_short_forms_and_come_before_the_usual_ones():
    view = view_of(RULES["party"])
    texts = ("5 blue", "y plank", "pirates hook 🌿 zofka", "yellow skip")
    assert [view.parse_play(text, language=PIRATES) for text in texts] == [
        Play(0, "R5"),
        Play(0, "YS"),
        Play(0, "wild gift", color="green", target=2),
        Play(0, "YS"),
    ]


def test_a_language_that_the_package_lacks_is_read_from_its_translations():
    class French(NullTranslations):
        def gettext(self, message):
            words = {"red": "rouge", "red, r": "rouges", "catch {player}": "{player} a oublié"}
            return words.get(message, message)

    view, french = view_of(), uno.Language("fr", translations=French())
    assert view.parse_command("5 rouges", language=french) == (Play(0, "R5"),)
    assert view.parse_command("zofka a oublie", language=french) == (Catch(0, 2),)
    assert refusal(view.parse_play, "ruoge 5", french).endswith("did you mean 'rouge 5'?")


@pytest.mark.parametrize("language", uno.LANGUAGES[1:])
@pytest.mark.parametrize(
    "text",
    ["xx", "r5 xx", "wild xx", "catch xx", "give", "5", "x" * 301],
    ids=lambda text: text[:9],
)
def test_a_refusal_is_in_the_players_language(language, text):
    english = refusal(view_of().parse_command, text).split(": ")
    assert not any(part in refusal(view_of().parse_command, text, language) for part in english)


def test_an_unknown_language_is_refused_with_the_list():
    with pytest.raises(uno.UnoError, match="en, sk, de"):
        view_of().parse_command("draw", language="tlh")
