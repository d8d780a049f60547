"""The options that do not go together, and the decks that cannot be played."""

from uno_rules._base.limits import MAX_ROUNDS_TO_WIN
from uno_rules._rules.choices import OpenHands, Scoring, winners_score
from uno_rules._rules.handicaps import cards_to_deal
from uno_rules._rules.in_play import player_counts
from uno_rules._rules.options import refused
from uno_rules._rules.settings import Settings
from uno_rules._rules.tables import tables_of
from uno_rules._text.catalogue import settings as say


def check_options(rules: Settings) -> None:
    if rules.hand_limit is not None and rules.hand_limit <= rules.hand_size:
        message = (
            f"hand_limit={rules.hand_limit} would knock everyone out at the deal: "
            f"it must exceed hand_size, which is {rules.hand_size}"
        )
        raise refused(say.LIMIT_TOO_LOW, "hand_limit", "hand_size", message=message)
    if rules.play_on and rules.partners:
        message = "play_on does not combine with partners, whose round ends when either goes out: drop one"
        raise refused(say.NOT_TOGETHER, "play_on", "partners", message=message)
    if rules.play_on and rules.target_score is not None:
        message = "play_on ranks the players of a single round: add target_score=None"
        raise refused(say.NEEDS_ONE_ROUND, "play_on", "target_score", message=message)
    if rules.partners and not winners_score(rules.scoring):
        message = "partners win a round together: use scoring='winner_collects' or 'rounds_won'"
        raise refused(say.NEEDS_WINNER_SCORING, "partners", "scoring", message=message)
    if rules.play_on and rules.rounds is not None:
        message = "play_on ranks the players of a single round: drop it, or use rounds=None"
        raise refused(say.NEEDS_ONE_ROUND, "play_on", "rounds", message=message)
    if rules.open_hands is OpenHands.PARTNER and not rules.partners:
        message = "open_hands='partner' needs partners: add partners=True, or use 'all'"
        raise refused(say.NEEDS_PARTNERS, "open_hands", "partners", message=message)
    if rules.scoring is Scoring.ROUNDS_WON and (rules.target_score or 0) > MAX_ROUNDS_TO_WIN:
        message = (
            f"scoring='rounds_won' would take {rules.target_score} won rounds: "
            f"set target_score to {MAX_ROUNDS_TO_WIN} at most, such as 3, or to None"
        )
        raise refused(
            say.TOO_MANY_WINS, "target_score", "scoring", message=message, most=MAX_ROUNDS_TO_WIN
        )
    if rules.deck.pairs and not rules.action_cards:
        message = (
            "action_cards=False cannot part the faces of two-sided cards: use a one-sided deck"
        )
        raise refused(say.NEEDS_ONE_SIDE, "action_cards", "deck", message=message)


def check_deck(rules: Settings) -> None:
    tables, fewest = tables_of(rules), player_counts(rules)[0]
    light, dark = ([tables.traits[card] for card in side] for side in (tables.light, tables.dark))
    if len(light) < (needed := cards_to_deal(rules, [None] * fewest)):
        message = (
            f"hand_size={rules.hand_size} needs {needed} cards for {fewest} players and one to "
            f"turn, but the deck has {len(light)}: deal fewer cards, or add some"
        )
        raise refused(say.TOO_FEW_CARDS, "hand_size", "deck", message=message)
    if not any(each.can_start for each in light):
        message = f"no card in the deck can start a round with first_card='{rules.first_card}': add a number"
        raise refused(say.NO_FIRST_CARD, "first_card", "deck", message=message)
    if any(side and not any(each.card.color for each in side) for side in (light, dark)):
        raise refused(say.ONLY_WILDS, "deck")
    scored = light + dark if any(each.flips for each in light) else light
    can_score = any(each.points for each in scored) or (rules.hand_limit and rules.knockout_points)
    ends_anyway = rules.rounds or rules.scoring is Scoring.ROUNDS_WON
    if rules.target_score and not can_score and not ends_anyway:
        message = "no card is worth a point, so the target is out of reach: use target_score=None"
        raise refused(say.NO_POINTS, "target_score", "deck", message=message)
