import pytest

import uno_rules as uno
from tests.support.tables import after, table, with_cards
from uno_rules import CallUno, Catch, Deal, Draw, Play
from uno_rules.bots import BotError, evaluate, heuristic_bot, random_bot


def tiny(*cards, **options):
    """One round with a deck of just these cards."""
    specs = [
        uno.CardSpec(card, copies=cards.count(card), points=1) for card in dict.fromkeys(cards)
    ]
    return uno.Rules(**{"deck": uno.Deck(specs), "hand_size": 1, "target_score": None} | options)


def chances(state, seat=0, **keywords):
    found = evaluate(uno.view_for(state, seat), **{"samples": 20, "seed": 1} | keywords)
    return {action: estimate.value for action, estimate in found.items()}


def test_a_forced_win_is_certain_and_comes_first():
    # The other player's red 2 goes out unless it is skipped.
    state = table("R1 RS | R2", draws="Y9", open_hands="all")
    assert list(chances(state).items())[:2] == [(Play(0, "RS", uno=True), 1), (Play(0, "RS"), 1)]
    assert chances(state)[Play(0, "R1", uno=True)] == 0


def test_the_chances_are_those_of_the_unseen_cards():
    # Whichever 5 goes second wins, unless the other player can go out on the first: of the four
    # cards that they may hold, three are blue and one is green. They may not play what they draw.
    rules = tiny("R5", "B5", "G5", "B1", "B2", "B3", "G4", drawn_card="keep")
    found = evaluate(uno.view_for(table("B5 G5 | B1", rules=rules), 0), samples=600, seed=1)
    green, blue = found[Play(0, "G5", uno=True)], found[Play(0, "B5", uno=True)]
    assert green.low < 3 / 4 < green.high < green.low + 0.08
    assert blue.low < 1 / 4 < blue.high
    # Exactly one of the two wins each deal, so they were tried on the same deals.
    assert green.value + blue.value == pytest.approx(1)
    values = [estimate.value for estimate in found.values()]
    assert values == sorted(values, reverse=True)


def test_a_partners_win_counts():
    # The Skip lets the partner go out, and the 1 an opponent.
    state = table("R1 RS B9 | R2 | R3 | R4", partners=True, open_hands="all")
    assert (chances(state)[Play(0, "RS")], chances(state)[Play(0, "R1")]) == (1, 0)


def test_under_play_on_only_the_first_to_go_out_wins():
    state = table("R1 B9 | R2 | G3 G4 G6", play_on=True, target_score=None, open_hands="all")
    assert chances(state)[Play(0, "R1", uno=True)] == 0


def test_out_of_turn_the_chances_are_the_viewers_own():
    state = after(table("R1 B2 B3 | R2 | R1", jump_in=True), Play(0, "R1"))
    assert chances(state, 2) == {Play(2, "R1"): 1}
    state = after(table("R1 B2 | R2 | G3 G4", open_hands="all"), Play(0, "R1"))
    assert (chances(state, 0), chances(state, 2)) == ({CallUno(0): 0}, {Catch(2, 0): 0})


def test_the_bot_decides_how_everyone_plays_on():
    # The silent Skip wins at once, unless the other player catches it, and then goes out.
    rules = tiny("R5", "R1", "R2", "B8", "B9")
    skip = uno.CardSpec("RS", copies=1, points=1, effects=[uno.effects.Skip()])
    state = table("RS R1 | R2", rules=with_cards(skip, rules=rules, open_hands="all"))
    assert chances(state)[Play(0, "RS")] == 1
    assert chances(state, bot=heuristic_bot)[Play(0, "RS")] == 0


def test_between_rounds_the_chance_is_for_the_round_to_be_dealt():
    # Every card fits, so the dealer, who has just won, loses to the player who starts.
    rules = tiny(*["R1"] * 9, target_score=500)
    state = after(table("R1 | R1", "R1", rules=rules), Play(0, "R1"))
    assert (state.result.winners, chances(state)) == ((0,), {Deal(0): 0})


def test_a_viewer_with_nothing_to_do_gets_no_chances():
    state = table("R1 | G1", target_score=None)
    assert chances(state, 1) == chances(state, None) == chances(after(state, Play(0, "R1"))) == {}


def test_a_seed_repeats_the_result_whatever_is_really_hidden():
    first, second = (table(f"R1 B5 G7 | {held}") for held in ("W W", "Y1 Y2"))
    assert chances(first) == chances(second) != chances(first, seed=2)
    assert set(chances(first)) == {Play(0, "R1"), Play(0, "B5"), Draw(0)}


def test_bad_arguments_and_failing_bots_are_reported():
    state = table("R1 B2 | G1 G2")
    for keywords in ({"samples": 0}, {"samples": 1.5}, {"bot": [random_bot]}, {"seed": 1.5}):
        with pytest.raises(uno.UnoError):
            chances(state, **keywords)
    with pytest.raises(uno.UnoError, match="must be a View"):
        evaluate(state)
    with pytest.raises(BotError, match="seat 1 returned None"):
        chances(state, bot=lambda view, rng: None)
