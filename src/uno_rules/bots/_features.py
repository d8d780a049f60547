"""The features from which the expert scores a move. They use card traits, so they suit any deck.

Each feature is roughly between 0 and 1, and has a row of the same name in `_weights.py`. If you
change a feature, train the weights again.
"""

from collections.abc import Sequence
from typing import TypeAlias

from uno_rules import Action, Card, Challenge, ChooseColor, Color, Draw, Pass, Play, Stacking
from uno_rules._cards.effects import RotateHands, SwapHands
from uno_rules._rules.choices import Bluffing, Drawing, DrawnCard
from uno_rules._rules.matching import followers, matching
from uno_rules.bots._outlook import Outlook

Features: TypeAlias = dict[str, float]
"""A missing feature counts as 0."""


def of_table(outlook: Outlook) -> Features:
    """The features that are the same for every move."""
    view, rules, sizes = outlook.view, outlook.rules, outlook.sizes
    rivals = [sizes[seat] for seat in view.in_round if seat not in outlook.team]
    return {
        "always": 1,
        "crowd": 1 - 2 / len(view.in_round),
        "hand_size": _many(len(outlook.hand), 8),
        "next_size": _many(sizes[outlook.next], 8),
        "next_near_out": _near_out(sizes[outlook.next]),
        "leader_near_out": _near_out(min(rivals)),
        "unseen_wilds": outlook.unseen(None) / max(1, outlook.hidden),
        "owed": _many(view.penalty.count or len(view.colors), 4) if view.penalty else 0,
        "near_hand_limit": len(outlook.hand) / rules.hand_limit if rules.hand_limit else 0,
        "colorless": not view.colors,
        "stacking": rules.stacking is not Stacking.OFF,
        "challenges": rules.bluffing is Bluffing.CHALLENGE,
        "draws_until_playable": rules.drawing is Drawing.UNTIL_PLAYABLE,
        "keeps_drawn": rules.drawn_card is DrawnCard.KEEP,
    }


def of_move(outlook: Outlook, move: Action) -> Features:
    view = outlook.view
    if isinstance(move, Play):
        return _of_play(outlook, move)
    color = move.color if isinstance(move, ChooseColor) else view.color
    features = _of_hand(outlook, outlook.hand, color, view.top)
    features |= _of_follower(outlook, outlook.next, outlook.sizes[outlook.next], color, view.top)
    if isinstance(move, Challenge) and view.penalty:
        features |= {"challenge": 1, "accused_honest": outlook.chance_of_honesty(view.penalty)}
    elif isinstance(move, Draw):
        features["take_penalty" if view.penalty else "draw"] = 1
    elif isinstance(move, Pass):
        features["pass"] = 1
    return features


def _of_play(outlook: Outlook, play: Play) -> Features:
    view, card, sizes = outlook.view, play.card, list(outlook.sizes)
    traits, color = outlook.tables.traits[card], play.color or card.color
    reached, follower = outlook.seats_reached(traits)
    features: Features = {
        "play_wild": card.color is None,
        "play_skip": traits.skips > 0 or traits.goes_again,
        "play_reverse": traits.reverses,
        "play_flip": traits.flips,
        "play_custom": bool(traits.custom),
        "bluff": traits.can_bluff and view.is_bluff(card),
    }
    if traits.penalizes or traits.roulette:
        features["penalty"] = _many(traits.draws or len(view.colors), 4)
        features["hits_own_team"] = reached in outlook.team
        features["victim_near_out"] = _near_out(sizes[reached])
    if play.target is not None:
        features["target_near_out"] = _near_out(sizes[play.target])

    left = list(outlook.hand)
    left.remove(card)
    if traits.discards_color:
        left = [each for each in left if each.color is not card.color]
    elif play.more:
        rest_of_set = followers(outlook.tables, left, card)
        left = [each for each in left if each not in rest_of_set]
    features["goes_out"] = not left

    giver = _giver(outlook, play) if left else None
    if giver is None:
        features["cards_shed"] = _many(len(outlook.hand) - len(left) - 1, 3)
        features |= _of_hand(outlook, left, color, card)
    else:
        features["new_hand"], features["near_out"] = 1, _near_out(sizes[giver])
        features["cards_shed"] = _many(len(left), 8) - _many(sizes[giver], 8)
        sizes[outlook.next if play.target is None else play.target] = len(left)

    if follower == outlook.me:
        features["goes_again"] = 1
        features["goes_again_and_fits"] = bool(matching(left, color, card))
        return features
    return features | _of_follower(outlook, follower, sizes[follower], color, card)


def _giver(outlook: Outlook, play: Play) -> int | None:
    """The seat whose hand this player would receive after the play, if any."""
    hand_move = outlook.tables.traits[play.card].hand_move
    if isinstance(hand_move, RotateHands):
        return outlook.after(outlook.me, -outlook.view.direction)
    return play.target if isinstance(hand_move, SwapHands) else None


def _of_hand(outlook: Outlook, hand: Sequence[Card], color: Color | None, top: Card) -> Features:
    """The cards that a move leaves, and how they suit the colour and top card that it leaves."""
    traits = outlook.tables.traits
    colored = [card for card in hand if card.color]
    colors, symbols = [card.color for card in colored], [card.symbol for card in colored]
    with_effects = [each for card in hand if (each := traits[card]).effects]
    actions = [each.card for each in with_effects if each.card.color]
    wilds = len(hand) - len(colored)
    bridges = len(set(colored)) - len(set(symbols))
    return {
        "near_out": _near_out(len(hand)),
        "few_plain_cards": 1 / (1 + len(colored) - len(actions)),
        "in_color": _many(colors.count(color), 2),
        "has_color": color in colors,
        "of_symbol": _many(symbols.count(top.symbol), 1),
        "longest_color": _many(max(map(colors.count, set(colors)), default=0), 3),
        "colors_held": len(set(colors)) / 4,
        "symbols_held": _many(len(set(symbols)), 5),
        "symbols_in_two_colors": _many(bridges, 1),
        "actions": _many(len(actions), 2),
        "actions_in_color": _many(sum([card.color is color for card in actions]), 1),
        "draw_cards": _many(sum([each.penalizes for each in with_effects]), 1),
        "hand_movers": _many(sum([each.hand_move is not None for each in with_effects]), 1),
        "wild_actions": _many(len(with_effects) - len(actions), 1),
        "wilds": _many(wilds, 1),
        "only_wilds": not colored,
    }


def _of_follower(
    outlook: Outlook, seat: int, held: int, color: Color | None, top: Card
) -> Features:
    """The player who would move next, and the chance that they cannot play."""
    in_color = outlook.unseen(color) if color else 0
    of_symbol = outlook.unseen_like(top) if top.color else 0
    keeps_color = color is outlook.view.color
    return {
        "follower_is_partner": seat in outlook.team,
        "follower_near_out": _near_out(held),
        "follower_stuck": outlook.chance_of_none(in_color + of_symbol + outlook.unseen(None), held),
        "unseen_in_color": 4 * in_color / max(1, outlook.hidden),
        "unseen_of_symbol": 10 * of_symbol / max(1, outlook.hidden),
        "keeps_color": keeps_color,
        "keeps_color_drawn_on": keeps_color and seat in outlook.just_drew,
        "keeps_color_named": keeps_color and outlook.view.top.color is None,
        "back_to_last_color": not keeps_color and color is _last_color(outlook),
    }


def _last_color(outlook: Outlook) -> Color | None:
    """The colour of the card under the top card. The player who changed it may not hold that colour."""
    pile = outlook.view.discard_pile
    return pile[-2].color if len(pile) > 1 else None


def _many(count: int, usual: int) -> float:
    """Scale a count so that the usual count is 1 and every count is under 2.

    This keeps the features of any deck within the range that the network was trained on.
    """
    return 2 * count / (count + usual)


def _near_out(cards: int) -> float:
    return 1 / max(1, cards)
