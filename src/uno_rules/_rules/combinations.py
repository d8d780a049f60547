"""Checks for options that cannot be combined, and for decks that cannot be played."""

from uno_rules._base.errors import RulesError, recast
from uno_rules._base.limits import MAX_ROUNDS_TO_WIN
from uno_rules._custom.mod import has_hook
from uno_rules._ready_made.mods import NoWildOnWild, StackLimit
from uno_rules._rules.choices import OpenHands, Scoring, Stacking, winners_score
from uno_rules._rules.in_play import player_counts
from uno_rules._rules.options import refused
from uno_rules._rules.settings import Settings
from uno_rules._rules.tables import tables_of
from uno_rules._text.catalogue import settings as say


def check_can_be_played(rules: Settings) -> None:
    _check_options(rules)
    _check_deck(rules)


def check_makes_sense(rules: Settings) -> None:
    """Refuse rules that the engine could play, but that cannot be what their author meant."""
    tables, kinds = tables_of(rules), set(map(type, rules.mods))
    if not any(each.can_finish for each in tables.traits.values()):
        raise refused(say.NO_LAST_CARD, "finish_on", "deck", fix={"finish_on": "any"})
    if StackLimit in kinds and rules.stacking is Stacking.OFF:
        error = refused(say.NOTHING_TO_LIMIT, "stacking", fix={"stacking": "same"})
        raise recast(error, RulesError, f"StackLimit: {error}")
    if NoWildOnWild in kinds and not tables.has_colors:
        error = refused(say.ONLY_WILDS_ON_WILDS, "deck")
        raise recast(error, RulesError, f"NoWildOnWild: {error}")


def _check_options(rules: Settings) -> None:
    if rules.hand_limit is not None and rules.hand_limit <= rules.hand_size:
        fix: dict[str, object] = {"hand_limit": rules.hand_size + 1}
        raise refused(say.LIMIT_TOO_LOW, "hand_limit", "hand_size", fix=fix)
    if rules.play_on and rules.partners:
        raise refused(say.NOT_TOGETHER, "play_on", "partners")
    for name in ("target_score", "rounds"):
        if rules.play_on and getattr(rules, name) is not None:
            raise refused(say.NEEDS_ONE_ROUND, "play_on", name, fix={name: None})
    if rules.partners and not winners_score(rules.scoring):
        fix = {"scoring": "winner_collects"}
        raise refused(say.NEEDS_WINNER_SCORING, "partners", "scoring", fix=fix)
    if rules.open_hands is OpenHands.PARTNER and not rules.partners:
        raise refused(say.NEEDS_PARTNERS, "open_hands", "partners", fix={"partners": True})
    if rules.scoring is Scoring.ROUNDS_WON and (rules.target_score or 0) > MAX_ROUNDS_TO_WIN:
        fix = {"target_score": 3}
        raise refused(say.TOO_MANY_WINS, "target_score", "scoring", fix=fix, most=MAX_ROUNDS_TO_WIN)
    if rules.deck.pairs and not rules.action_cards:
        raise refused(say.NEEDS_ONE_SIDE, "action_cards", "deck", fix={"action_cards": True})


def _check_deck(rules: Settings) -> None:
    tables, fewest = tables_of(rules), player_counts(rules)[0]
    light, dark = ([tables.traits[card] for card in side] for side in (tables.light, tables.dark))
    if not light and not rules.action_cards:
        raise refused(say.NO_NUMBERS, "action_cards", "deck", fix={"action_cards": True})
    if rules.hand_size > (most := (len(light) - 1) // fewest):  # One starts the discards.
        fix: dict[str, object] = {"hand_size": most} if most > 0 else {"deck": "classic"}
        raise refused(say.TOO_FEW_CARDS, "hand_size", "deck", fix=fix)
    if not any(each.can_start for each in light):
        raise refused(say.NO_FIRST_CARD, "first_card", "deck")
    needs_colors = tables.has_colors or any(
        each.roulette or each.draws_until_color for each in light + dark
    )
    if needs_colors and any(
        side and not any(each.card.color for each in side) for side in (light, dark)
    ):
        raise refused(say.ONLY_WILDS, "deck")
    scored = light + dark if any(each.flips for each in light) else light
    can_score = any(each.points for each in scored) or (rules.hand_limit and rules.knockout_points)
    can_score = can_score or any(has_hook(mod, "points") for mod in rules.mods)
    ends_anyway = rules.rounds or rules.scoring is Scoring.ROUNDS_WON
    if rules.target_score and not can_score and not ends_anyway:
        raise refused(say.NO_POINTS, "target_score", "deck", fix={"target_score": None})
