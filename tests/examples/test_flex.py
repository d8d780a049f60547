import io
import sys

import flex
import pytest
from flex import FLEX, PlainMatch, PowerCard

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.examples.faulty import Faulty
from tests.manual.test_manual import ROOT, blocks, read
from tests.support.tables import after, deal_where, refused, table
from uno_rules import testing

FIVE = "red 5 flex green"
SKIP, REVERSE, DRAW_TWO = "red skip flex", "red reverse flex", "red draw two flex"


def holding(card, discards="R1", *, players=4, rest="B1 B2", red=(), **settings):
    """Seat 0 is to play, and holds the card."""
    hands = [f"{card.replace(' ', '_')} {rest}", "G1 G2", "Y1 Y2", "B3 B4"][:players]
    rules = FLEX.replace(mods=[PlainMatch(), PowerCard(red)])
    return table("|".join(hands), discards.replace(" ", "_"), rules=rules, **settings)


def played(card, side, **settings):
    return after(holding(card, **settings), uno.Play(0, card), uno.Choose(0, side))


def red(state):
    return state.mods[1].red


def test_every_deal_turns_the_power_cards_green():
    state = after(holding(FIVE, "G1", rest=""), uno.Play(0, FIVE))
    assert red(state) == (0,)
    assert red(after(state, uno.default_action(state))) == ()


@pytest.mark.parametrize(("top", "color"), [("G1", None), ("W", "green")])
def test_a_flex_number_goes_on_its_second_colour_and_turns_the_power_card_red(top, color):
    state = after(holding(FIVE, top, color=color), uno.Play(0, FIVE))
    assert (red(state), state.color, state.turn) == ((0,), "red", 1)


def test_it_is_the_player_of_the_card_whose_power_card_turns():
    state = table("G3 G4 B1 | red_5_flex_green B2 B3 | Y1", "G1", rules=FLEX)
    assert red(after(state, uno.Play(0, "G3"), uno.Play(1, FIVE))) == (1,)


def test_a_drawn_card_may_be_flexed():
    state = table("B1 B2 | Y1", "G1", "red_5_flex_green", rules=FLEX)
    assert red(after(state, uno.Draw(0), uno.Play(0, FIVE))) == (0,)


@pytest.mark.parametrize(("top", "spent"), [("G1", (0,)), ("Y1", ())])
def test_a_flex_number_needs_a_green_power_card_and_that_very_colour(top, spent):
    assert refused(holding(FIVE, top, red=spent), uno.Play(0, FIVE)) == "no_match"


@pytest.mark.parametrize("spent", [(), (0,)])
@pytest.mark.parametrize(
    ("card", "top"),
    [(FIVE, "R1"), (FIVE, "G5"), (FIVE, "green 5 flex yellow"), ("Y5", FIVE), ("YS", SKIP)],
)
def test_an_ordinary_match_needs_no_power_and_costs_none(card, top, spent):
    assert red(after(holding(card, top, red=spent), uno.Play(0, card))) == spent


def test_a_first_card_and_a_colour_set_by_the_host_cost_no_power():
    assert red(deal_where(lambda state: " flex " in state.top.symbol, rules=FLEX)) == ()
    assert red(after(holding(FIVE), uno.Play(0, FIVE), uno.SetColor("blue"))) == ()


@pytest.mark.parametrize(
    ("card", "side", "players", "turn", "direction", "hand_sizes"),
    [
        (SKIP, "plain", 4, 2, 1, (2, 2, 2, 2)),
        (SKIP, "flex", 4, 0, 1, (2, 2, 2, 2)),
        (REVERSE, "plain", 4, 3, -1, (2, 2, 2, 2)),
        (REVERSE, "flex", 4, 2, -1, (2, 2, 2, 2)),
        (DRAW_TWO, "plain", 4, 2, 1, (2, 4, 2, 2)),
        (DRAW_TWO, "flex", 4, 1, 1, (2, 3, 3, 3)),
        (SKIP, "flex", 2, 0, 1, (2, 2)),
        (REVERSE, "flex", 2, 0, -1, (2, 2)),
        (DRAW_TWO, "plain", 2, 0, 1, (2, 4)),
        (DRAW_TWO, "flex", 2, 1, 1, (2, 3)),
    ],
)
def test_each_side_of_an_action_card(card, side, players, turn, direction, hand_sizes):
    state = played(card, side, players=players)
    assert (state.turn, state.direction, state.hand_sizes) == (turn, direction, hand_sizes)
    assert red(state) == ((0,) if side == "flex" else ())


def test_with_a_red_power_card_the_plain_side_acts_and_nobody_is_asked():
    state = after(holding(DRAW_TWO, red=(0,)), uno.Play(0, DRAW_TWO))
    assert (state.phase, state.turn, state.hand_sizes) == ("turn", 2, (2, 4, 2, 2))


def test_a_last_card_acts_by_its_plain_side_before_the_round_is_scored():
    state = after(holding(DRAW_TWO, rest="", players=2, draws="Y3 Y4"), uno.Play(0, DRAW_TWO))
    assert state.scores == (1 + 2 + 3 + 4, 0)


def test_a_set_of_flex_cards_asks_once_at_its_end():
    state = holding(DRAW_TWO, rest="blue_draw_two_flex B1 B2", multi_play="same_symbol")
    state = after(state, uno.Play(0, DRAW_TWO, more=True), uno.Play(0, "blue draw two flex"))
    state = after(state, uno.Choose(0, "plain"))
    assert (state.phase, state.turn, state.hand_sizes) == ("turn", 2, (2, 4, 2, 2))


def test_a_player_who_is_asked_can_still_be_caught():
    state = after(holding(SKIP, rest="B1"), uno.Play(0, SKIP), uno.Catch(1, 0))
    assert (state.phase, state.hand_sizes[0]) == ("choice", 3)


def test_when_all_power_cards_are_red_all_turn_green():
    assert red(played(SKIP, "flex", red=(1, 2))) == (1, 2, 0)
    assert red(played(SKIP, "flex", red=(1, 2, 3))) == ()
    assert red(after(holding(FIVE, "G1", red=(1, 2, 3)), uno.Play(0, FIVE))) == ()


def test_all_turn_green_when_the_last_green_player_leaves():
    assert red(after(holding(FIVE, red=(0, 1, 2)), uno.Leave(3))) == ()


def test_a_player_who_leaves_without_answering_makes_nobody_draw():
    state = after(holding(DRAW_TWO), uno.Play(0, DRAW_TWO), uno.Leave(0))
    assert (state.phase, state.turn, state.hand_sizes) == ("turn", 1, (0, 2, 2, 2))


def test_the_plain_side_does_nothing_if_the_next_player_has_left():
    state = after(holding(DRAW_TWO), uno.Play(0, DRAW_TWO), uno.Leave(1), uno.Choose(0, "plain"))
    assert (state.phase, state.turn, state.hand_sizes) == ("turn", 2, (2, 0, 2, 2))


def test_only_the_plain_side_of_a_draw_two_can_be_stacked_on():
    state = table("red_draw_two_flex B1 B2 | G+2 G1 G2", rules=FLEX, stacking="same")
    state = after(state, uno.Play(0, DRAW_TWO))
    assert after(state, uno.Choose(0, "plain"), uno.Play(1, "G+2")).penalty.count == 4
    assert after(state, uno.Choose(0, "flex")).penalty is None


def test_the_log_says_which_match_was_used_and_when_the_power_cards_turn():
    def log(top, **settings):
        state = holding(FIVE, top, players=2, names=["Ada", "Bo"], **settings)
        events = after(state, uno.Play(0, FIVE)).events
        return [event.describe(state.names) for event in events if not event.routine]

    assert log("G5") == ["Ada plays red 5 flex green (plain match)."]
    assert log("G1", red=(1,)) == [
        "Ada plays red 5 flex green (power card).",
        "Ada's power card turns red.",
        "All power cards turn green.",
    ]


def test_someone_elses_question_is_not_taken_for_the_editions():
    ask = uno.AskToChoose(0, "Which side?", ["flex"])
    assert red(after(holding(FIVE), ask, uno.Choose(0, "flex"))) == ()


def test_the_edition_passes_the_conformance_check():
    testing.check_deck(FLEX, games=6)


def test_the_script_plays_a_game_in_cp1252_and_says_that_the_deck_is_made_up(monkeypatch):
    monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    flex.main()
    output.seek(0)
    printed = output.read()
    assert "made-up deck" in printed
    assert "power card turns red" in printed
    assert printed.endswith("wins the game.\n")


def test_when_a_mod_fails_the_log_ends_with_a_plain_sentence(monkeypatch, capsys):
    monkeypatch.setattr(flex, "FLEX", FLEX.with_mods(Faulty(1)))
    with pytest.raises(SystemExit, match="secret cause"):
        flex.main()
    printed = capsys.readouterr().out
    assert "special rule or card failed" in printed.splitlines()[-1]
    assert "secret cause" not in printed


def test_the_guide_quotes_the_whole_edition_as_it_stands():
    quoted = [code for _, code in blocks(ROOT / "docs" / "guides" / "flex.md", "python")]
    source = read(EXAMPLES / "flex.py")
    edition = source[source.index("def face") : source.index("def main")]
    assert edition.strip() in "\n\n".join(quoted)
