"""Everything that the library says to players, each as a function of `language=`."""

from functools import partial
from itertools import islice
from random import Random
from xml.etree import ElementTree

import uno_rules as uno
from tests.support import chance, decks
from tests.support.tables import after, first_card, table, with_cards
from tests.tools import sweep
from uno_rules import effects as fx
from uno_rules import mods, svg

NAMES = list(
    "甲乙丙丁戊己庚辛壬癸"
)  # With no Latin letter, so that any in a text is the library's.
GAMES, STEPS = 24, 50
QUESTION = uno.AskToChoose(0, "问", ["是", "否"])
MODS = (mods.SkipAnswersSkip(), mods.StackLimit(4), mods.NoWildOnWild(), mods.Launcher([0]))
MODDED = uno.Rules(mods=MODS)


def games():
    """The states of short random games, each with the action that was taken."""
    for seed in range(GAMES):
        rng = Random(seed)
        rules = chance.random_rules(rng, own_effects=True)
        state = chance.random_game(rng, rules, NAMES)
        game = chance.playthrough(state, rng, meddling=0.05, host=host_action)
        yield rng, list(islice(game, STEPS))


def host_action(state, rng):
    action = chance.host_action(state, rng)
    is_question = isinstance(action, uno.AskToChoose)
    return uno.AskToChoose(action.player, "何", ["是", "否"]) if is_question else action


def of_a_game(rng, turns):
    start = turns[0][0]
    record = uno.Record(start, [action for _, action in turns])
    yield start.rules.describe
    yield record.transcript
    for state, action in turns:
        view = uno.view_for(state, rng.choice([None, state.turn, rng.randrange(len(state.names))]))
        yield from (partial(event.describe, state.names) for event in view.events)
        yield partial(action.describe, state.names)
        yield partial(uno.view_for(state, state.turn).label, action)
        yield view.prompt
        yield view.describe
        for tried in (chance.ill_chosen_action(state, rng), host_action(state, rng)):
            if refusal := uno.why_illegal(state, tried):
                yield refusal.describe
    for state in (rng.choice(turns)[0], record.end):
        yield from (partial(event.describe, state.names) for event in state.events)
        yield state.describe
        yield uno.view_for(state, 0).prompt
        yield partial(words_in, partial(svg.table, uno.view_for(state, 0)))


def words_in(picture, *, language):
    root = ElementTree.fromstring(picture(language=language))
    labels = [each.get("aria-label", "") for each in root.iter()]
    texts = [each.text or "" for each in root.iter() if not each.tag.endswith("style")]
    return " ".join(filter(None, labels + texts))


def of_rules():
    every_effect = uno.Rules(deck=decks.with_every_effect(uno.CLASSIC.deck), deflect=True)
    for rules in (
        *uno.PRESETS.values(),
        every_effect,
        with_cards(uno.WILD_SHUFFLE_HANDS, rules=uno.DECK_112, bluffing="forbidden"),
        uno.Rules(seven_zero=True, finish_on="number", penalty_skips=False),
        with_cards(uno.WILD_SHUFFLE_HANDS, rules=uno.ALL_WILD.replace(mods=MODS)),
    ):
        yield rules.describe
        for card in {card.symbol: card for card in rules.cards}.values():
            yield card.describe
            yield partial(rules.explain, card)
            yield partial(words_in, partial(svg.card, card))
        for spec in rules.deck.specs if rules is every_effect else ():
            yield partial(rules.explain, spec.card)
    yield partial(words_in, svg.back)
    yield from (color.describe for color in uno.Color)


def of_options():
    for option in uno.OPTIONS:
        yield from (option.label, option.describe)
        for choice in chance.VALUES[option.name]:
            yield partial(option.label, "none" if choice is None else choice)
            yield uno.Rules(**sweep.completed({option.name: choice})).describe


def at(hands="R7 W B8 | G1 G2 | Y1", *actions, **settings):
    names = NAMES[: hands.count("|") + 1]
    return after(table(hands, names=names, **settings), *actions)


def of_rare_moments():
    four = at("W+4 B1 B2 | G1", uno.Play(0, "W+4", color="red"))
    for state in (
        four,
        after(four, uno.Challenge(1)),
        at("B1 B2 | G1 | Y1", uno.Draw(0), draws="B3", hand_size=2, hand_limit=3),
        at("R1 | W | G1", uno.Play(0, "R1"), scoring="elimination", target_score=50),
        at("red_discard_all R1 B1 B2 | G1", uno.Play(0, "red discard all"), rules=uno.NO_MERCY),
        at("R1 | G1", uno.Play(0, "R1")),
        at("R1 | G1", uno.Play(0, "R1"), target_score=None),
        at("R1 | G1", uno.EndGame()),
        at("R1 R2 | G1", uno.Play(0, "R1"), uno.Catch(1, 0)),
        at("B1 | G1", uno.Draw(0), uno.Draw(1), rest_to=1, drawn_card="keep"),
        at("RS B1 | G1 | Y1", uno.Play(0, "RS"), uno.Pass(1), rules=MODDED),
        at("B1 | G1", uno.Draw(0), rules=MODDED),
        at("B1 | G1", uno.AddMod(MODS[0])),
        at("B1 | G1", uno.RemoveMod(MODS[0]), rules=MODDED),
        at("B1 | G1", uno.SetTurn(1)),
        at("B1 | G1", uno.SetColor("blue")),
        at("B1 | G1", QUESTION),
        at("B1 | G1", QUESTION, uno.Choose(0, "是")),
    ):
        yield from (partial(event.describe, state.names) for event in state.events)
        yield from (state.describe, *(uno.view_for(state, seat).prompt for seat in (0, 1)))
        yield partial(words_in, partial(svg.table, state))
    for action in (
        uno.EndGame(),
        uno.CallUno(0),
        uno.Catch(1, 0),
        uno.Challenge(1),
        uno.Choose(1, "是"),
    ):
        yield from (partial(action.describe, NAMES), partial(uno.view_for(four, 1).label, action))
    for action in (
        *(QUESTION, uno.SetTurn(1), uno.SetColor("red"), uno.ReversePlay()),
        *(uno.AddMod(MODS[0]), uno.AddMod(MODS[1], for_game=True), uno.RemoveMod(MODS[2])),
    ):
        yield partial(action.describe, NAMES)


def refusals():
    """One for each reason that random games seldom meet."""
    plain, crowd = at(), uno.new_game(NAMES, seed=1)
    asked = after(plain, uno.AskForCard(0, 1))
    begun = at("R1 B1 B2 | G1", uno.Play(0, "R1", more=True), multi_play="same_number")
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
        (at(rules=uno.Rules(mods=MODS * 25)), uno.AddMod(MODS[0])),
        (plain, uno.RemoveMod(MODS[0])),
        (uno.new_game(NAMES[:2], rules=uno.ALL_WILD, seed=1), uno.SetColor("red")),
    ):
        yield uno.why_illegal(state, action)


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
        {"deck": uno.Deck([one_wild])},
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
    )
    for mistake in mistakes:
        yield partial(_error, mistake)
    for text in ("错", "5", "错" * 301, "+4 错", "{card} 错", "错{card}", "{catch}错"):
        yield partial(_parse_error, view.parse_command, text)
    for text in ("{wild} {red} {card}", "{wild} {red} {red}", "{card} 乙 丙"):
        yield partial(_parse_error, view.parse_command, text)
    for text in ("错", "{card} {card}"):
        yield partial(_parse_error, view.parse_play, text)


def _error(mistake, *, language):
    try:
        mistake()
    except uno.UnoError as error:
        return error.describe(language=language)
    raise AssertionError(f"{mistake} was accepted")


def _parse_error(parse, text, *, language):
    text = text.format(
        card=uno.Card("yellow", "7").describe(language=language),
        wild=uno.Card(None, "wild").describe(language=language),
        red=uno.Color.RED.describe(language=language),
        catch=uno.Catch(0, 1).describe(NAMES, language=language).replace(NAMES[1], ""),
    )
    return _error(partial(parse, text, language=language), language=language)
