"""Everything that the library says when something goes wrong, as in `speech`."""

from functools import partial

import attrs

import uno_rules as uno
from tests.languages.speech import (
    MODDED,
    MODS,
    NAMES,
    OWN_EFFECT,
    QUESTION,
    at,
    owing_a_color,
    余烬,
)
from tests.support.tables import after, first_card, with_cards
from uno_rules import effects as fx
from uno_rules import mods
from uno_rules.rooms import Room


@attrs.frozen
class 故障(mods.Mod):  # noqa: N801
    def cards_to_draw(self, player, count, cause, table):
        return "错"


def refusals():
    """One for each reason that random games seldom meet."""
    plain, crowd = at(), uno.new_game(NAMES, seed=1)
    asked = after(plain, uno.AskForCard(0, 1))
    begun = at("R1 B1 B2 | G1", uno.Play(0, "R1", more=True), multi_play="same_number")
    aiming = at("wild_attack B1 B2 | G1 | Y1", rules=uno.ATTACK)
    tight = uno.Handicap(hand_size=9)
    for state, action in (
        (after(plain, uno.EndGame()), uno.Draw(0)),
        (uno.view_for(plain, 1), uno.Draw(0)),
        (uno.view_for(plain, None), uno.Draw(0)),
        (uno.view_for(plain, 0), uno.ForceDraw(0, 1)),
        (plain, uno.Play(0, "R7", index=1)),
        (plain, uno.Play(0, "W")),
        (plain, uno.Play(0, "R7", uno=True)),
        (at(seven_zero=True), uno.Play(0, "R7")),
        (at(seven_zero=True), uno.Play(0, "R7", target=0)),
        (at(voluntary_draw=False), uno.Draw(0)),
        (at(multi_play="same_number"), uno.Play(0, "R7", more=True)),
        (begun, uno.Draw(0)),
        (asked, uno.Draw(0)),
        (asked, uno.Give(0, "Y9")),
        (plain, uno.Play(0, "R7", more=True)),
        (plain, uno.Play(0, "Y9")),
        (plain, uno.Play(0, "R7", color="red")),
        (plain, uno.Play(0, "R7", target=1)),
        (plain, uno.Pass(0)),
        (plain, uno.ChooseColor(0, "red")),
        (plain, uno.Play(0, "W", color="teal")),
        (plain, uno.Play(0, "purple 5")),
        (plain, uno.MoveCard("Y1", 2, 0)),
        (at("R1 | G1", uno.Play(0, "R1")), uno.Draw(0)),
        (at("W+4 R1 | G1", bluffing="forbidden"), uno.Play(0, "W+4", color="red")),
        (at("RS | G1", finish_on="number"), uno.Play(0, "RS")),
        (at("R1 | G1 | Y1", uno.Play(0, "R1"), play_on=True, target_score=None), uno.Draw(0)),
        (first_card("wild"), uno.Draw(1)),
        (crowd, uno.Join("子")),
        (plain, uno.Join(NAMES[0])),
        (at("R1 | G1 | Y1 | B1", partners=True), uno.Join("子")),
        (at(rest_to=1), uno.Join("子")),
        (at(hand_limit=9), uno.Join("子", handicap=tight)),
        (after(plain, QUESTION), uno.Draw(0)),
        (plain, uno.Choose(0, "是")),
        (begun, uno.SetTurn(1)),
        (at("RS B1 | G1", uno.Play(0, "RS"), rules=MODDED), uno.Draw(1)),
        (at(rules=MODDED), uno.Play(0, "B8")),
        (at(rules=MODDED.replace(mods=MODS * 25)), uno.AddMod(MODS[0])),
        (plain, uno.RemoveMod(MODS[0])),
        (plain, uno.ShowHand(0, 1, cards=["R7", "R7"])),
        (plain, uno.TradeHands(0, 0)),
        (begun, uno.TradeHands(0, 1)),
        (owing_a_color(), uno.Play(1, "G1")),
        (at("W | G1", finish_on="no_wild"), uno.Play(0, "W", color="red")),
        (at(seven_zero=True), uno.Play(0, "R7", target=5)),
        (aiming, uno.Play(0, "wild attack", color="red", target=0)),
        (aiming, uno.Play(0, "wild attack", color="red", target=5)),
        (at("B1 | G1", uno.Draw(0), draws="R1", drawn_card="must_play"), uno.Pass(0)),
        (uno.new_game(NAMES[:5], rules=uno.Rules(hand_size=20), seed=1), uno.Join("子")),
        (at(mods=[余烬()]), uno.AddMod(attrs.make_class("余烬", [], (mods.Mod,), frozen=True)())),
        (uno.new_game(NAMES[:2], rules=uno.ALL_WILD, seed=1), uno.SetColor("red")),
    ):
        yield uno.why_illegal(state, action)
    knock_out = {"rules": with_cards(OWN_EFFECT), "hand_size": 2, "hand_limit": 4}
    [dropped] = at("red_雷 B1 B2 | G1", uno.Play(0, "red 雷"), **knock_out).dropped
    yield dropped.refusal


def failures():
    """The errors of a room that refuses an action, and of a mod or a bot that fails."""
    room = Room(at(), bots={1: "easy"})
    for call in (
        partial(room.act, 0, uno.EndGame()),
        partial(room.act, 1, uno.Draw(1)),
        partial(room.act, 0, uno.Draw(0), decision_id=room.view(0).decision_id + 1),
        partial(uno.apply, at(mods=[故障()]), uno.Draw(0)),
        Room(at(), bots={0: lambda view, rng: uno.Pass(0)}).tick,
    ):
        yield _raised(call)


def errors():
    """What a player or a host can get wrong by typing. None of it has a Latin letter."""
    view = uno.view_for(at(seven_zero=True), 0)
    one_wild = uno.CardSpec("wild", copies=30, points=0)
    one_skip = uno.CardSpec("red skip", copies=30, points=0)
    bad_settings = (
        *({name: "错"} for name in ("hand_size", "rounds", "jump_in", "stacking", "deck")),
        {"hand_limit": 7},
        {"hand_size": 60},
        {"play_on": True},
        {"play_on": True, "partners": True},
        {"open_hands": "partner"},
        {"scoring": "rounds_won"},
        {"partners": True, "scoring": "elimination"},
        {"deck": "flip", "action_cards": False},
        {"deck": "all_wild", "mods": [MODS[2]]},
        {"mods": [MODS[1]]},
        {"deck": uno.Deck([one_skip]), "action_cards": False},
        {"deck": "all_wild", "finish_on": "number"},
        {"deck": uno.Deck([one_wild])},
        {
            "deck": uno.Deck(
                [uno.CardSpec("wild", copies=30, points=1, effects=[fx.DrawUntilColor()])]
            )
        },
        {"deck": uno.Deck([one_skip])},
        {"deck": uno.Deck([one_skip]), "first_card": "number_only"},
    )
    mistakes = (
        *(partial(uno.Rules, **settings) for settings in bad_settings),
        partial(
            with_cards,
            uno.CardSpec("red 7", copies=2, points=7, effects=[fx.ShuffleHands()]),
            seven_zero=True,
        ),
        *(
            partial(uno.new_game, names)
            for names in (1, 11, ["甲", "甲"], ["甲", " "], ["甲" * 999, "乙"])
        ),
        partial(uno.new_game, 3, rules=uno.Rules(partners=True)),
        partial(uno.new_game, 10, rules=uno.Rules(hand_size=20)),
        partial(uno.new_game, NAMES[:2], handicaps={"错": uno.Handicap(hand_size=3)}),
        partial(uno.Card.parse, "错"),
        partial(uno.CLASSIC.parse_card, "错"),
        partial(uno.ChooseColor, 0, "错"),
        partial(uno.apply, at(), uno.Draw(1)),
        partial(uno.view_for(at(), None).parse_command, "错"),
        partial(uno.view_for(after(at(), QUESTION), 0).parse_command, "错"),
        partial(
            uno.view_for(after(at(), uno.AskToChoose(0, "问", ["3", "5"])), 0).parse_command, "错"
        ),
    )
    for mistake in mistakes:
        yield partial(_error, mistake)
    for text in ("错", "5", "错" * 301, "+4 错", "{card} 错", "错{card}", "{catch}错", "{catch}"):
        yield partial(_parse_error, view.parse_command, text)
    for text in ("{wild} {red} {card}", "{wild} {red} {red}", "{card} 乙 丙"):
        yield partial(_parse_error, view.parse_command, text)
    for text in ("错", "{card} {card}"):
        yield partial(_parse_error, view.parse_play, text)


def _raised(mistake):
    try:
        mistake()
    except uno.UnoError as error:
        return error
    raise AssertionError(f"{mistake} was accepted")


def _error(mistake, *, language):
    return _raised(mistake).describe(language=language)


def _parse_error(parse, text, *, language):
    text = text.format(
        card=uno.Card("yellow", "7").describe(language=language),
        wild=uno.Card(None, "wild").describe(language=language),
        red=uno.Color.RED.describe(language=language),
        catch=uno.Catch(0, 1).describe(NAMES, language=language).replace(NAMES[1], ""),
    )
    return _error(partial(parse, text, language=language), language=language)
