"""The rules of a table, and what a card does under them, in plain words."""

from collections.abc import Iterable, Iterator, Sequence
from unicodedata import category

import attrs

from uno_rules._cards import effects as fx
from uno_rules._cards.spelling import symbol_name
from uno_rules._custom.base import Custom, described
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import has_hook
from uno_rules._decks.deck import Deck
from uno_rules._decks.editions import DECKS, name_of
from uno_rules._decks.specs import CardSpec
from uno_rules._ready_made.effects import OthersDraw, TargetDraws
from uno_rules._rules.choices import Bluffing, Scoring, TwoPlayerReverse, winners_score
from uno_rules._rules.in_play import cards_in_play, specs_in_play
from uno_rules._rules.matching import stacks
from uno_rules._rules.options import OPTIONS
from uno_rules._rules.settings import Settings
from uno_rules._rules.tables import tables_of
from uno_rules._rules.traits import CardTraits
from uno_rules._text.catalogue import rules as say
from uno_rules._text.catalogue.lists import all_of_clauses, one_of, paragraph, series_of_clauses
from uno_rules._text.catalogue.options import OPTIONS as WORDS
from uno_rules._text.catalogue.table import POINTS
from uno_rules._text.language import Language
from uno_rules._text.phrases import Sentence, Text


def describe_rules(rules: Settings) -> Iterator[Text]:
    yield from _deck(rules)
    yield say.HAND_SIZE(count=rules.hand_size)
    yield from _goal(rules)
    yield from _house_rules(rules)
    yield from (_InOwnWords(mod, say.OWN_RULE) for mod in rules.mods)
    yield say.OTHERWISE_CLASSIC


def _deck(rules: Settings) -> Iterator[Text]:
    name, specs = name_of(rules.deck), specs_in_play(rules)
    base = name or _nearest_box(rules.deck)
    sentence = say.DECK if rules.action_cards else say.NUMBERS_ONLY
    yield sentence(
        deck=WORDS["deck"].choices.get(name, say.CUSTOM_DECK), count=len(cards_in_play(rules))
    )
    if base not in (name, None, "classic"):
        yield say.BASED_ON(deck=WORDS["deck"].choices[base])
    if not any(spec.card.color for spec in specs):
        yield say.NO_COLORS
    boxed = DECKS[base].specs if base else ()
    classic = {spec.card.symbol for spec in DECKS["classic"].specs}
    special = {spec.card.symbol: spec for spec in specs if spec.effects and spec in boxed}
    yield from (_special(spec) for symbol, spec in special.items() if symbol not in classic)
    for spec in specs:
        if spec not in boxed:
            facts = series_of_clauses([POINTS(count=spec.points), *_effects(spec.effects)])
            card = say.OWN_CARD(card=spec.card, copies=spec.copies, facts=facts)
            yield paragraph([card, *_custom(spec.effects)])
    present = {spec.card for spec in rules.deck.specs}
    if missing := [spec.card for spec in boxed if spec.card not in present]:
        yield say.MISSING_CARDS(cards=one_of(missing))


def _nearest_box(deck: Deck) -> str | None:
    """The edition's deck that is most like this one, if this one has most of its cards."""
    own, boxes = set(deck.specs), {name: set(box.specs) for name, box in DECKS.items()}
    near = (name for name, box in boxes.items() if len(box & own) > len(box - own))
    return min(near, key=lambda name: len(boxes[name] ^ own), default=None)


def _special(spec: CardSpec) -> Text:
    symbol = symbol_name(spec.card.symbol)
    if custom := _custom(spec.effects):
        return say.CARD_WITH_RULE(symbol=symbol, rule=paragraph(custom))
    return say.SPECIAL_CARD(symbol=symbol, effects=all_of_clauses(_effects(spec.effects)))


def _effects(effects: Sequence[fx.Effect]) -> list[Text]:
    """The built-in effects, in the order in which they happen. Effects of one kind are added up."""
    kinds = ([each for each in effects if type(each) is getattr(fx, name)] for name in say.EFFECTS)
    return [_effect(alike) for alike in kinds if alike]


def _effect(alike: Sequence[fx.Effect]) -> Text:
    match alike:
        case [fx.Skip(), _, *_]:
            return say.SKIPS(count=len(alike))
        case [fx.Block(reflect=True)]:
            return say.REFLECTS
        case [fx.SwapHands(optional=True)]:
            return say.MAY_SWAP
    draws = sum(each.n for each in alike if isinstance(each, fx.DrawCards))
    return say.EFFECTS[type(alike[0]).__name__](count=draws)


def _custom(effects: Iterable[fx.Effect]) -> list[Text]:
    return [_InOwnWords(each, say.OWN_EFFECT) for each in effects if isinstance(each, CustomEffect)]


@attrs.frozen
class _InOwnWords(Text):
    """A custom rule's description. Full sentences are used as is, and a phrase is put in `frame`."""

    custom: Custom
    frame: Sentence

    def _say(self, language: Language) -> str:
        text = described(self.custom)._say(language)
        is_sentence = bool(text) and category(text[-1]) == "Po"
        return text if is_sentence else self.frame(effect=text)._say(language)


def explain_card(rules: Settings, traits: CardTraits) -> Iterator[Text]:
    card = traits.card
    if card.color:
        yield say.MATCHES_SYMBOL if card.number is None else say.MATCHES_NUMBER
    else:
        yield say.WILD_NAMES_COLOR if traits.names_color else say.WILD
    if effects := _effects(traits.effects):
        yield say.IT_DOES(effects=all_of_clauses(effects))
    yield from _custom(traits.effects)
    if traits.draws or any(isinstance(each, OthersDraw | TargetDraws) for each in traits.custom):
        drawing = (mod for mod in rules.mods if has_hook(mod, "cards_to_draw"))
        yield from (_InOwnWords(mod, say.OWN_RULE) for mod in drawing)
    if traits.penalizes or traits.roulette:
        yield say.COSTS_THE_TURN if rules.penalty_skips or traits.roulette else say.KEEPS_THE_TURN
    if traits.reverses and traits.penalizes and not traits.skips:
        yield say.FALLS_ON_ITS_PLAYER
    elif traits.reverses and not traits.skips and rules.two_player_reverse is TwoPlayerReverse.SKIP:
        yield say.GOES_AGAIN_WITH_TWO
    if traits.can_bluff:
        yield say.CAN_BE_CHALLENGED if rules.bluffing is Bluffing.CHALLENGE else say.NO_BLUFF
    if traits.draws and stacks(tables_of(rules), card, card.color, card, card):
        yield WORDS["stacking"].rules[rules.stacking]
    if traits.deflects:
        yield say.DEFLECTS_BACK if traits.reverses else say.DEFLECTS_ON
    if traits.set_key is not None:
        yield WORDS["multi_play"].rules[rules.multi_play]
    if not traits.can_finish:
        yield say.NOT_LAST
    if rules.scoring is not Scoring.ROUNDS_WON:
        yield say.WORTH(count=traits.points)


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
        yield (say.ROUNDS_AT_MOST if rules.target_score else say.ROUNDS)(count=rules.rounds)
        yield say.HIGHEST_WINS if winners_score(rules.scoring) else say.LOWEST_WINS


def _house_rules(rules: Settings) -> Iterator[Text]:
    for option in OPTIONS:
        words, value = WORDS[option.name], getattr(rules, option.name)
        if value != option.default and (sentence := words.rules.get(value, words.number)):
            yield sentence(count=value)
    if rules.hand_limit is not None and rules.scoring is Scoring.ROUNDS_WON:
        yield say.JUST_OUT(limit=rules.hand_limit)
    elif rules.hand_limit is not None:
        sentence = say.KNOCKOUT_POINTS if rules.knockout_points else say.HAND_LIMIT
        yield sentence(limit=rules.hand_limit, points=POINTS(count=rules.knockout_points))
