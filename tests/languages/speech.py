"""What the library says to players in a game, each as a function of `language=`."""

from functools import partial
from itertools import islice
from random import Random
from xml.etree import ElementTree

import attrs

import uno_rules as uno
from tests.support import chance, decks
from tests.support.tables import after, deal_where, events_of, table, with_cards
from tests.tools import sweep
from uno_rules import effects as fx
from uno_rules import mods, svg

NAMES = list(
    "甲乙丙丁戊己庚辛壬癸"
)  # With no Latin letter, so that any in a text is the library's.
GAMES, STEPS = 24, 50
QUESTION = uno.AskToChoose(0, "问", ["是", "否"])
MODS = (mods.SkipAnswersSkip(), mods.StackLimit(4), mods.NoWildOnWild(), mods.Launcher([0]))
MODDED = uno.Rules(stacking="same", mods=MODS)


@attrs.frozen
class 余烬(mods.Mod):  # noqa: N801  The log shows a mod's class name, so it has no Latin letter.
    def cards_to_draw(self, player, count, cause, table):
        return count + 1


@attrs.frozen
class 计数(mods.Mod):  # noqa: N801
    draws: int = 0

    def react(self, event, table):
        if isinstance(event, uno.CardsDrawn):
            yield 计数(self.draws + 1)


@attrs.frozen
class 连罚(fx.CustomEffect):  # noqa: N801
    def resolve(self, scene):
        yield uno.ForceDraw(scene.others[0], 5)
        yield uno.ReversePlay()


BLOCKS = with_cards(
    uno.CardSpec("red 盾", copies=1, points=1, effects=[fx.Block()]),
    uno.CardSpec("red 镜", copies=1, points=1, effects=[fx.Block(reflect=True)]),
)
OPTIONAL_SWAP = uno.CardSpec(
    "wild swap hands", copies=1, points=1, effects=[fx.SwapHands(optional=True)]
)
OWN_EFFECT = uno.CardSpec("red 雷", copies=1, points=1, effects=[连罚()])
TABLE_ACTIONS = (
    uno.Announce("告"),
    uno.TimeOut(0),
    uno.TradeHands(0, 1),
    uno.ShowHand(0, 1, cards=["B1"]),
    uno.ShowHand(0, "all", cards=["B1"]),
    uno.ShowHand(0, "all"),
    uno.AdjustScore(0, -1),
)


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
    if isinstance(action, uno.AskToChoose):
        return uno.AskToChoose(action.player, "何", ["是", "否"])
    return uno.Announce("告") if isinstance(action, uno.Announce) else action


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
        yield partial(words_of_menu, uno.view_for(state, state.turn))
        yield partial(words_in, partial(svg.table, uno.view_for(state, 0)))


def words_in(picture, *, language):
    root = ElementTree.fromstring(picture(language=language))
    labels = [each.get("aria-label", "") for each in root.iter()]
    texts = [each.text or "" for each in root.iter() if not each.tag.endswith("style")]
    return " ".join(filter(None, labels + texts))


def words_of_menu(view, *, language, max_items=25):
    def words(menu):
        yield from filter(None, (menu.label, menu.prompt))
        for item in menu.items:
            yield from words(item)

    return "\n".join(words(view.menu(language=language, max_items=max_items)))


def of_rules():
    every_effect = uno.Rules(deck=decks.with_every_effect(uno.CLASSIC.deck), deflect=True)
    for rules in (
        *uno.PRESETS.values(),
        every_effect,
        with_cards(uno.WILD_SHUFFLE_HANDS, rules=uno.DECK_112, bluffing="forbidden"),
        uno.Rules(seven_zero=True, finish_on="number", penalty_skips=False),
        uno.Rules(deck=uno.Deck(uno.CLASSIC.deck.specs[1:]), target_score=None, rounds=3),
        uno.Rules(scoring="lowest_total", target_score=None, rounds=3),
        with_cards(OWN_EFFECT, mods=[余烬()]),
        with_cards(uno.WILD_SHUFFLE_HANDS, rules=uno.ALL_WILD.with_mods(MODS[0], MODS[3])),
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


def owing_a_color():
    until = uno.CardSpec("wild zap", copies=1, points=1, effects=[fx.DrawUntilColor()])
    return at("wild_zap R1 R2 | G1", uno.Play(0, "wild zap", color="blue"), rules=with_cards(until))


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
        at("B1 B2 | G1", uno.AskForCard(0, 1)),
        at("RS B1 | GS G1 | Y1", uno.Play(0, "RS"), rules=MODDED),
        at("B1 | G1", uno.Draw(0), mods=[余烬()]),
        at("R1 R2 | G1", uno.Play(0, "R1"), mods=[余烬()]),
        at("W+4 B1 B2 | G1", uno.Play(0, "W+4", color="red"), mods=[余烬()]),
        at("B1 B2 | G1", hand_size=2, hand_limit=3),
        at("B1 B2 | G1", hand_size=2, hand_limit=3, mods=[余烬()]),
        at("R7 B1 B2 | G1 | Y1", uno.Play(0, "R7", target=1), seven_zero=True),
        at(
            "R7 B1 B2 | G1 G2 | R7 Y1 Y2",
            uno.Play(0, "R7", target=1),
            uno.Play(2, "R7", target=0),
            seven_zero=True,
            jump_in=True,
        ),
        at("R+2 B1 B2 | red_盾 G1 G2", uno.Play(0, "R+2"), uno.Play(1, "red 盾"), rules=BLOCKS),
        at("R+2 B1 B2 | red_镜 G1 G2", uno.Play(0, "R+2"), uno.Play(1, "red 镜"), rules=BLOCKS),
        at("B1 | G1", uno.SetPenalty(1, 3), stacking="same"),
        at("B1 | G1", uno.SetPenalty(1, 3), uno.SetPenalty(1, 0), stacking="same"),
        *(at("B1 B2 | G1 | Y1", action, scores=[5, 0, 0]) for action in TABLE_ACTIONS),
        uno.new_game(NAMES[:2], rules=uno.FLIP, seed=1),
        owing_a_color(),
        deal_where(lambda state: events_of(state, uno.FirstCardTurned)[0].passed_over, NAMES[:2]),
        at("R1 R2 | G1", uno.Play(0, "R1")),
        at("R0 B1 B2 | G1", uno.Play(0, "R0"), seven_zero=True),
        at("B1 | G1", uno.Draw(0), discards="Y1 Y2 R5", rest_to=1),
        at("B1 | G1", uno.Draw(0), draws="B2", rest_to=1, rules=uno.FLIP),
        at(
            "wild_shuffle_hands B1 B2 | G1",
            uno.Play(0, "wild shuffle hands", color="red"),
            rules=with_cards(uno.WILD_SHUFFLE_HANDS),
        ),
        at(
            "wild_color_roulette B1 B2 | G1", uno.Play(0, "wild color roulette"), rules=uno.NO_MERCY
        ),
        at(
            "R+2 B1 B2 | G+2 Y+2 G1",
            uno.Play(0, "R+2"),
            uno.Play(1, "G+2", more=True),
            multi_play="same_symbol",
            stacking="same",
        ),
        at("R1 | G0", uno.Play(0, "R1"), scoring="lowest_total"),
        at("B0 | G0", uno.EndGame()),
        at("B1 | G1", uno.Draw(0), mods=[计数()]),
        at("B1 | G1", uno.ShowHand(0, 1, cards=[])),
        at("B1 | G1", mods=[mods.NoWildOnWild()] * 20),
    ):
        views = [uno.view_for(state, seat) for seat in (0, 1, None)]
        for seen in (state, *views):
            yield from (partial(event.describe, state.names) for event in seen.events)
            yield seen.describe
        yield from (view.prompt for view in views)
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
        *(*TABLE_ACTIONS, uno.SetPenalty(1, 3), uno.SetPenalty(1, 0)),
    ):
        yield partial(action.describe, NAMES)


def of_menus():
    """Menus that together ask every question and have every kind of button."""
    for state in (
        at("R7 B7 W+4 | G1 G2 | Y1", seven_zero=True, multi_play="same_number"),
        at("wild_swap_hands B1 B2 | G1 | Y1", rules=with_cards(OPTIONAL_SWAP)),
        at("wild_attack B1 B2 | G1 | Y1", rules=uno.ATTACK),
    ):
        yield partial(words_of_menu, uno.view_for(state, 0), max_items=3)
