"""The options that may differ from one player to the next."""

from collections.abc import Iterable

from uno_rules._messages.handicap import Handicap
from uno_rules._rules.settings import Settings


def hand_size(rules: Settings, handicap: Handicap | None) -> int:
    return rules.hand_size if handicap is None or handicap.hand_size is None else handicap.hand_size


def uno_penalty(rules: Settings, handicap: Handicap | None) -> int:
    own = None if handicap is None else handicap.uno_penalty
    return rules.uno_penalty if own is None else own


def is_at_limit(rules: Settings, handicap: Handicap | None) -> bool:
    return rules.hand_limit is not None and hand_size(rules, handicap) >= rules.hand_limit


def cards_to_deal(rules: Settings, players: Iterable[Handicap | None]) -> int:
    """The cards for every hand, plus one to start the discard pile."""
    return sum(hand_size(rules, handicap) for handicap in players) + 1
