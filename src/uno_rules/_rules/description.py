"""Rules in plain words."""

from collections.abc import Iterator

import attrs

from uno_rules._cards import effects as fx
from uno_rules._cards.cards import symbol_name
from uno_rules._cards.editions import DECKS, name_of
from uno_rules._cards.specs import CardSpec
from uno_rules._rules.choices import Scoring, winners_score
from uno_rules._rules.in_play import cards_in_play, specs_in_play
from uno_rules._rules.options import OPTIONS, option_named
from uno_rules._rules.settings import Settings
from uno_rules._text.catalogue import rules as say
from uno_rules._text.catalogue.lists import all_of, one_of, series
from uno_rules._text.catalogue.options import OPTIONS as WORDS
from uno_rules._text.catalogue.table import POINTS
from uno_rules._text.phrases import Text


def describe_rules(rules: Settings) -> Iterator[Text]:
    yield from _deck(rules)
    yield say.HAND_SIZE(count=rules.hand_size)
    yield from _goal(rules)
    yield from _house_rules(rules)
    yield say.OTHERWISE_CLASSIC


def _deck(rules: Settings) -> Iterator[Text]:
    name = name_of(rules.deck)
    title = WORDS["deck"].choices.get(name, say.CUSTOM_DECK)
    sentence = say.DECK if rules.action_cards else say.NUMBERS_ONLY
    yield sentence(deck=title, count=len(cards_in_play(rules)))
    if name is not None:
        classic = {spec.card.symbol for spec in DECKS["classic"].specs}
        special = {spec.card.symbol: spec for spec in specs_in_play(rules) if spec.effects}
        for symbol, spec in special.items():
            if symbol not in classic:
                yield say.SPECIAL_CARD(symbol=symbol_name(symbol), effects=all_of(_effects(spec)))
        return
    familiar = DECKS["flip" if rules.deck.pairs else "classic"].specs
    for spec in specs_in_play(rules):
        if spec not in familiar:
            facts = series([POINTS(count=spec.points), *_effects(spec)])
            yield say.OWN_CARD(card=spec.card, copies=spec.copies, facts=facts)
    present = {spec.card for spec in rules.deck.specs}
    if missing := [spec.card for spec in familiar if spec.card not in present]:
        yield say.MISSING_CARDS(cards=one_of(missing))


def _effects(spec: CardSpec) -> list[Text]:
    return [effect_text(effect) for effect in spec.effects]


def effect_text(effect: fx.Effect) -> Text:
    if effect == fx.Block(reflect=True):
        return say.REFLECTS
    return say.EFFECTS[type(effect).__name__](**attrs.asdict(effect))


def _goal(rules: Settings) -> Iterator[Text]:
    if rules.target_score is not None:
        yield say.GOALS[rules.scoring](target=rules.target_score)
    elif rules.rounds is None:
        yield say.ONE_ROUND
    if rules.target_score is None and (
        rules.rounds or rules.scoring is not Scoring.WINNER_COLLECTS
    ):
        yield say.EACH_ROUND.get(rules.scoring, say.OWN_HAND)
    if rules.rounds is not None:
        sentence = say.ROUNDS_HIGHEST if winners_score(rules.scoring) else say.ROUNDS_LOWEST
        yield sentence(count=rules.rounds)


def _house_rules(rules: Settings) -> Iterator[Text]:
    if rules.uno_penalty != option_named("uno_penalty").default:
        yield say.UNO_PENALTY(count=rules.uno_penalty) if rules.uno_penalty else say.FREE_TO_FORGET
    for option in OPTIONS:
        if sentence := WORDS[option.name].rules.get(getattr(rules, option.name)):
            yield sentence
    if rules.hand_limit is not None:
        sentence = say.KNOCKOUT_POINTS if rules.knockout_points else say.HAND_LIMIT
        yield sentence(limit=rules.hand_limit, points=POINTS(count=rules.knockout_points))
