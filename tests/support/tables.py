"""Short ways to lay out a position and play from it."""

from collections import Counter
from functools import reduce

import pytest

import uno_rules as uno

_OPTIONS = {option.name for option in uno.OPTIONS} | {"mods"}


def cards(text, rules=None):
    """ "R1 B2 wild_zap" as cards."""
    return tuple(rules.parse_card(word) if rules else uno.Card.parse(word) for word in text.split())


def table(hands, discards="R5", draws="", *, rules=uno.CLASSIC, rest_to=None, **settings):
    """Hands are parted by "|". With `rest_to`, that seat holds every card that is not named."""
    rules = rules.replace(**{name: settings.pop(name) for name in _OPTIONS & set(settings)})
    held = [list(cards(hand, rules)) for hand in hands.split("|")]
    discard_pile, draw_pile = cards(discards, rules), cards(draws, rules)
    if rest_to is not None:
        named = Counter(card for pile in (*held, discard_pile, draw_pile) for card in pile)
        held[rest_to] += (Counter(rules.cards) - named).elements()
    return uno.from_position(
        hands=held,
        discard_pile=discard_pile,
        draw_pile=draw_pile,
        rules=rules,
        **{"seed": 1, **settings},
    )


def after(state, *actions):
    return reduce(uno.apply, actions, state)


def refused(state, action):
    """The reason, once all three ways of asking have agreed on it."""
    with pytest.raises(uno.IllegalActionError) as caught:
        uno.apply(state, action)
    assert uno.why_illegal(state, action) == uno.Refusal(caught.value.reason, str(caught.value))
    if isinstance(action, uno.Action) and action.player < len(state.names):
        assert action not in uno.legal_actions(state, action.player)
    return caught.value.reason


def events_of(table, kind):
    return [event for event in table.events if isinstance(event, kind)]


def deal_where(condition, players=4, rules=uno.CLASSIC, dealer=0):
    """The first seeded deal that meets a condition."""
    deals = (uno.new_game(players, rules=rules, seed=seed, dealer=dealer) for seed in range(20_000))
    return next(filter(condition, deals))


def first_card(symbol, players=4, rules=uno.CLASSIC):
    """A deal by seat 0 whose first card has this symbol."""
    return deal_where(
        lambda state: events_of(state, uno.FirstCardTurned)[0].card.symbol == symbol, players, rules
    )


def with_cards(*specs, rules=uno.CLASSIC, **options):
    return rules.replace(deck=rules.deck.with_cards(*specs), **options)


def in_set(player, text, rules=None, **last):
    """The plays of a whole set. The keywords go to its last."""
    *firsts, final = cards(text, rules)
    return (
        *(uno.Play(player, card, more=True) for card in firsts),
        uno.Play(player, final, **last),
    )


def playable(state, player, *, more=False):
    """The cards that a player can put down, or with `more` those that another could follow."""
    plays = [each for each in uno.legal_actions(state, player) if isinstance(each, uno.Play)]
    return tuple(dict.fromkeys(play.card for play in plays if play.more == more))
