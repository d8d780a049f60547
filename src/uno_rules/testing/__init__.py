"""Test helpers: checks of your deck, your mods and any state, and strategies for Hypothesis.

Needs the extra `testing`.

Examples:
    >>> from hypothesis import given, settings
    >>> from uno_rules import testing
    >>> @settings(max_examples=5, deadline=None)
    ... @given(testing.states())
    ... def test_a_time_out_is_always_safe(state):
    ...     if not state.is_over:
    ...         testing.assert_invariants(uno.apply(state, uno.default_action(state)))
    >>> test_a_time_out_is_always_safe()
"""

try:
    import hypothesis  # noqa: F401
except ImportError as error:
    raise ImportError("uno_rules.testing needs Hypothesis: install uno-rules[testing]") from error

from uno_rules.testing._conformance import assert_invariants, check_deck
from uno_rules.testing._strategies import decks, rules, states

__all__ = ["assert_invariants", "check_deck", "decks", "rules", "states"]
