"""The mistakes that people make in a first effect, and the errors that they get."""

import attrs
import pytest

import uno_rules as uno
from tests.support.tables import table, with_cards
from uno_rules import testing
from uno_rules.effects import CustomEffect


@attrs.frozen
class DrawsUntil(CustomEffect):
    seat: int | None
    card: str = "red 1"

    def resolve(self, scene):
        yield uno.ForceDraw(scene.target if self.seat is None else self.seat, 2, until=[self.card])


def rules_with(effect, **options):
    return with_cards(uno.CardSpec("red x", copies=8, points=1, effects=[effect]), **options)


@pytest.mark.parametrize(
    ("effect", "message"), [(DrawsUntil(99), "no seat 99"), (DrawsUntil(0, "red 10"), "no red 10")]
)
def test_check_deck_reports_an_action_that_can_never_be_done(effect, message):
    with pytest.raises(AssertionError, match=f"red x.*DrawsUntil yielded .*{message}"):
        testing.check_deck(rules_with(effect), games=3)


def test_check_deck_says_when_the_rules_leave_the_new_cards_out():
    with pytest.raises(uno.UnoError, match="action_cards"):
        testing.check_deck(rules_with(DrawsUntil(0), action_cards=False))


def test_an_effect_that_uses_a_target_without_asking_for_one_is_told_how():
    with pytest.raises(uno.UnoError, match="needs_target"):
        uno.apply(table("red_x B1 | G1", rules=rules_with(DrawsUntil(None))), uno.Play(0, "red x"))


def test_text_in_a_field_for_a_colour_names_the_field():
    @attrs.frozen
    class Hunt(CustomEffect):
        color: uno.Color

    with pytest.raises(uno.RulesError, match="color='red' is loaded as <Color.RED"):
        rules_with(Hunt("red"))


def test_an_effect_that_yields_and_also_returns_actions_is_told_that_those_would_be_lost():
    @attrs.frozen
    class Both(CustomEffect):
        def resolve(self, scene):
            yield uno.ForceDraw(1, 1)
            return [uno.ForceDraw(1, 2)]

    state = table("red_x B1 B2 | G1", rules=rules_with(Both()))
    with pytest.raises(uno.UnoError, match="Both.*yield that too"):
        uno.apply(state, uno.Play(0, "red x"))
    old = uno.from_dict(uno.to_dict(state) | {"format": 1}, uno.State, effects=[Both])
    assert uno.apply(old, uno.Play(0, "red x")).hand_sizes == (2, 2)
