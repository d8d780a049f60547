"""How options affect the deck and the deal: which cards are in play, and for how many players."""

from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_PLAYERS, MIN_PLAYERS
from uno_rules._cards import effects as fx
from uno_rules._cards.cards import Cards
from uno_rules._decks.specs import CardSpec
from uno_rules._rules.options import refused
from uno_rules._rules.settings import Settings
from uno_rules._text.catalogue.settings import SEVEN_ZERO

_SEVEN_ZERO: dict[int | None, fx.Effect] = {7: fx.SwapHands(), 0: fx.RotateHands()}


def specs_in_play(rules: Settings) -> list[CardSpec]:
    return [spec for spec in rules.deck.specs if rules.action_cards or spec.card.number is not None]


def cards_in_play(rules: Settings) -> Cards:
    if rules.deck.pairs:
        return tuple(light for light, _ in rules.deck.pairs)
    return tuple(spec.card for spec in specs_in_play(rules) for _ in range(spec.copies))


def with_house_effects(spec: CardSpec, rules: Settings) -> CardSpec:
    effect = _SEVEN_ZERO.get(spec.card.number) if rules.seven_zero else None
    if effect is None:
        return spec
    try:
        return spec.replace(effects=(*spec.effects, effect))
    except RulesError as error:
        raise refused(SEVEN_ZERO, "seven_zero", "deck", card=spec.card) from error


def player_counts(rules: Settings) -> range:
    """How many players can start a game. With partners, that is an even number of at least four."""
    team = 2 if rules.partners else 1
    return range(MIN_PLAYERS * team, MAX_PLAYERS + 1, team)
