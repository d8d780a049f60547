"""Sets, open hands, handicaps and rounds in JSON. A game without them has none of their keys."""

import json

import attrs
import jsonschema
import pytest

import uno_rules as uno
from tests.saving.test_impossible_states import edited
from tests.support.tables import after, cards, in_set, table, with_cards
from uno_rules import Handicap, Join, Play

OPTIONS_SINCE_1_0 = {"multi_play", "penalty_skips", "open_hands", "rounds"}
KEYS_SINCE_1_0 = OPTIONS_SINCE_1_0 | {"more", "laid", "handicap", "handicaps", "visible_hands"}

SMALL = Handicap(hand_size=3, uno_penalty=0)
HANDS = "R+2 R1 B1 G1 | G+2 B+2 G2 G3 | Y1 | Y2"
TURN = table(HANDS, multi_play="same_symbol", stacking="same")
IN_SET = after(TURN, Play(0, "R1", more=True))
STACKING = after(TURN, Play(0, "R+2"), Play(1, "G+2", more=True))
OPEN = table(HANDS, open_hands="partner", partners=True)
HANDICAPPED = table(HANDS, handicaps={2: SMALL})
STATES = {
    "in a set": IN_SET,
    "stacking a set": STACKING,
    "owing for a set": after(
        table("R+2 B+2 R1 R2 | G1", multi_play="same_symbol", jump_in=True), *in_set(0, "R+2 B+2")
    ),
    "open to partners": OPEN,
    "open in flip": uno.new_game(3, rules=uno.FLIP.replace(open_hands="all"), seed=1),
    "joined": after(HANDICAPPED, Join("Di", handicap=Handicap(hand_size=1))),
    "last round": after(table("R1 | G1", rounds=1, penalty_skips=False), Play(0, "R1")),
    "junior": uno.new_game(2, rules=uno.JUNIOR.replace(scoring="rounds_won"), seed=1),
}


def keys_in(data):
    if isinstance(data, dict):
        return set(data) | keys_in(list(data.values()))
    return set().union(*map(keys_in, data)) if isinstance(data, list) else set()


def assert_saves(value, cls):
    text = uno.dumps(value)
    assert uno.loads(text, cls) == value
    jsonschema.Draft202012Validator(uno.json_schema(cls)).validate(json.loads(text))


@pytest.mark.parametrize("name", STATES)
def test_states_and_views_load_back_and_fit_their_schemas(name):
    state = STATES[name]
    assert_saves(state, uno.State)
    for viewer in (0, 1, None):
        assert_saves(uno.view_for(state, viewer), uno.View)
    assert uno.to_dict(state)["format"] == 2


def test_a_record_keeps_sets_and_handicaps():
    actions = [Play(0, "R1", more=True), Join("Di", handicap=SMALL), Play(0, "B1")]
    assert_saves(uno.Record(TURN, actions), uno.Record)
    assert_saves(actions[0], uno.Action)
    assert_saves(actions[1], uno.HostAction)


def test_a_set_that_was_saved_half_way_acts_as_a_whole():
    state = uno.loads(uno.dumps(STACKING), uno.State)
    assert after(state, Play(1, "B+2")).penalty.count == 6


@pytest.mark.parametrize("state", [IN_SET, STACKING], ids=["set", "stacked set"])
def test_a_sample_taken_within_a_set_deals_its_player_a_follower(state):
    view = uno.view_for(state, 2)
    for seed in range(20):
        sample = uno.sample_state(view, seed=seed)
        assert state.top.symbol in [card.symbol for card in sample.hands[state.turn]]
        assert (sample.phase, sample.penalty) == ("more", state.penalty)


def test_a_sample_keeps_the_handicaps():
    sample = uno.sample_state(uno.view_for(HANDICAPPED, 0), seed=1)
    assert sample.handicaps == (None, None, SMALL, None)


def test_a_game_that_uses_nothing_new_is_saved_without_a_new_key():
    record = uno.Record(table(HANDS), [Play(0, "R1"), Join("Di")])
    for value in (record, record.end, uno.view_for(record.end, 1)):
        data = uno.to_dict(value)
        assert (data["format"], keys_in(data) & KEYS_SINCE_1_0) == (2, set())


def test_a_new_key_is_written_only_where_it_is_not_at_its_default():
    assert keys_in(uno.to_dict(table(HANDS, rounds=2))) & KEYS_SINCE_1_0 == {"rounds"}
    assert keys_in(uno.to_dict(TURN)) & KEYS_SINCE_1_0 == {"multi_play"}


def test_rules_by_themselves_list_every_option():
    assert set(uno.to_dict(uno.CLASSIC)) == {option.name for option in uno.OPTIONS}
    assert set(uno.to_dict(uno.CLASSIC)) > OPTIONS_SINCE_1_0


def test_a_refusal_is_its_reason_and_its_message():
    refusal = uno.why_illegal(TURN, Play(0, "B1"))
    made = uno.Refusal(uno.Reason.NO_MATCH, refusal.message)
    assert (refusal, hash(refusal)) == (made, hash(made))
    assert list(attrs.asdict(refusal)) == ["reason", "message"]
    assert refusal != uno.Refusal(uno.Reason.NO_MATCH, "another message")


@pytest.mark.parametrize(("name", "color"), [("red rev", None), ("wild g", "blue")])
def test_a_custom_card_that_looks_like_shorthand_stays_itself_in_a_saved_game(name, color):
    rules = with_cards(uno.CardSpec(name, copies=1, points=1))
    start = table(f"{name.replace(' ', '_')} RR W | G1 | Y1", rules=rules)
    end = uno.loads(uno.dumps(uno.Record(start, [Play(0, name, color=color)])), uno.Record).end
    assert (str(end.top), end.hands[0], end.direction) == (name, cards("RR W"), 1)


EXPOSED = after(table("R1 B1 | G1 | Y1"), Play(0, "R1"))
FROM_A_FOUR = after(
    table("W+4 R1 R2 | G+2 B+2 G1 | Y1", multi_play="same_symbol", stacking="any"),
    Play(0, "W+4", color="green"),
    Play(1, "G+2", more=True),
)


@pytest.mark.parametrize(
    ("state", "changes", "message"),
    [
        (TURN, {"rules.rounds": 2, "round_number": 3}, "round_number: it is past the last"),
        (STATES["last round"], {"rules.rounds": 2, "phase": "round_over"}, "ranking: it is set"),
        (STATES["last round"], {"phase": "round_over", "ranking": []}, "phase: it does not fit"),
        (TURN, {"handicaps": [None]}, "handicaps: there must be one for each seat"),
        (TURN, {"handicaps": [{"hand_size": 0}] * 4}, "hand_size must be"),
        (TURN, {"handicaps": [{"hand_size": 27}] * 4}, "in_game: too many for the deck"),
        (
            TURN,
            {"handicaps": [{"hand_size": 9}] * 4, "rules.hand_limit": 9},
            "handicaps: a hand_size has reached hand_limit",
        ),
        (EXPOSED, {"handicaps": [{"uno_penalty": 0}, None, None]}, "exposed"),
        (TURN, {"bookkeeping.laid": 1}, "laid: it is set exactly"),
        (TURN, {"phase": "more"}, "laid: it is set exactly"),
        (IN_SET, {"bookkeeping.laid": 8}, "laid: the deck has no set so large"),
        (IN_SET, {"rules.multi_play": "off"}, "laid"),
        (IN_SET, {"rules.multi_play": "identical"}, "a card must be playable"),
        (IN_SET, {"color": "blue"}, "that of the top card"),
        (IN_SET, {"turn": 1}, "a card must be playable"),
        (IN_SET, {"exposed": 2}, "exposed: nobody is, within a set"),
        (IN_SET, {"rules.jump_in": True, "bookkeeping.jump_open": True}, "jump_open"),
        (IN_SET, {"bookkeeping.empty_draws": 1}, "empty_draws"),
        (IN_SET, {"penalty": uno.to_dict(STACKING)["penalty"]}, "cannot be stacked"),
        (STACKING, {"rules.stacking": "off"}, "cannot be stacked"),
        (STACKING, {"penalty.count": 0}, "penalty.count"),
        (FROM_A_FOUR, {"penalty.can_challenge": True}, "penalty.can_challenge"),
        (FROM_A_FOUR, {"bookkeeping.accused_held": 2}, "accused_held"),
        (STATES["owing for a set"], {"penalty.count": 0}, "penalty.count"),
    ],
)
def test_a_state_that_breaks_one_invariant_of_a_house_rule_is_refused(state, changes, message):
    assert uno.from_dict(edited(state, {}), uno.State) == state
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(edited(state, changes), uno.State)


OWN, PARTNERS = ["red draw two", "red 1", "blue 1", "green 1"], ["yellow 1"]


@pytest.mark.parametrize(
    "visible_hands",
    [
        None,
        [OWN, None, PARTNERS],
        [OWN, None, None, None],
        [OWN, None, PARTNERS, ["yellow 2"]],
        [OWN, None, PARTNERS * 2, None],
        [OWN[::-1], None, PARTNERS, None],
    ],
    ids=["none", "too few", "no partner", "an opponent", "too many cards", "not their own"],
)
def test_a_view_that_shows_the_wrong_hands_is_refused(visible_hands):
    data = uno.to_dict(uno.view_for(OPEN, 0))
    assert data["visible_hands"] == [OWN, None, PARTNERS, None]
    with pytest.raises(uno.ParseError, match="visible_hands"):
        uno.from_dict(data | {"visible_hands": visible_hands}, uno.View)
