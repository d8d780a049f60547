"""A set may be begun only if it can be finished with plays that no mod forbids."""

import attrs

import uno_rules as uno
from tests.mods.support import forbidding, mod_of, table
from tests.support.tables import after, playable, refused
from uno_rules import Play, legal_actions

NO_BLUE = forbidding(lambda each: isinstance(each, Play) and each.card.color == "blue", "NoBlue")


def sets(hand, *mods, **settings):
    return table(f"{hand} | Y2 Y3", mods=mods, multi_play="same_number", **settings)


def test_a_set_is_not_begun_if_its_only_other_card_is_forbidden():
    state = sets("R1 B1 G2", NO_BLUE)
    assert refused(state, Play(0, "R1", more=True)) == "forbidden_by_mod"
    assert "no blue" in uno.why_illegal(state, Play(0, "R1", more=True)).message
    assert playable(state, 0) == (uno.Card("red", "1"),)


def test_a_set_goes_on_only_while_an_allowed_card_is_left():
    state = after(sets("R1 B1 G1 G2 G3", NO_BLUE), Play(0, "R1", more=True))
    assert legal_actions(state, 0) == (Play(0, "G1"),)


def test_a_veto_on_going_out_cannot_be_passed_with_a_set():
    no_last = mod_of(forbids=lambda action, seen: isinstance(action, Play) and len(seen.hand) == 1)
    assert playable(sets("R1 B1", no_last), 0, more=True) == ()
    assert playable(sets("R1 B1 G1", no_last), 0, more=True) == (uno.Card("red", "1"),)


def test_the_later_plays_are_judged_on_the_table_as_it_would_be():
    def forbids(action, seen):  # A set has to be three cards, and end with green on yellow.
        is_last = seen.laid and not action.more
        shape = (seen.laid, seen.color, seen.hand_sizes[0], len(seen.discard_pile), seen.phase)
        return bool(is_last) and (shape, action.card.color) != (
            (2, "yellow", 3, 3, "more"),
            "green",
        )

    state = after(sets("R1 G1 B1 Y1 B9", mod_of(forbids=forbids)), Play(0, "R1", more=True))
    assert legal_actions(state, 0) == (Play(0, "Y1", more=True),)
    assert playable(sets("R1 G1 B1 B8 B9", mod_of(forbids=forbids)), 0, more=True) == ()


def test_a_mod_that_changes_during_the_set_cannot_leave_its_player_without_a_move():
    @attrs.frozen
    class Fickle(uno.mods.Mod):
        angry: bool = False

        def forbids(self, action, table):
            return self.angry

        def react(self, event, table):
            yield Fickle(angry=True)

    state = after(sets("R1 B1 G2 G3", Fickle()), Play(0, "R1", more=True))
    assert legal_actions(state, 0) == (Play(0, "B1"),)


def test_the_search_ends_for_a_huge_hand_whose_sets_can_never_be_finished():
    ones = [uno.CardSpec(f"{color} 1", copies=60, points=1) for color in ("red", "blue", "green")]
    rules = uno.Rules(deck=uno.CLASSIC.deck.with_cards(*ones))
    endless = mod_of(forbids=lambda action, seen: bool(seen.laid) and not action.more)
    assert playable(sets("R1 B1 G1 " * 50, endless, rules=rules), 0, more=True) == ()
