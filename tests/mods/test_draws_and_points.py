import pytest

import uno_rules as uno
from tests.mods.support import mod_of, reloaded, table, told
from tests.support.tables import after, cards, events_of
from uno_rules import Draw, ForceDraw, Play


def drawing(change, name="Drawing"):
    return mod_of(name, cards_to_draw=lambda player, count, cause, table: change(count))


def scoring(change, name="Scoring"):
    return mod_of(name, points=lambda player, points, table: change(player, points))


def spy(calls):
    return mod_of(
        "Spy",
        cards_to_draw=lambda player, count, cause, table: (
            calls.append((player, count, cause)) or count
        ),
    )


NOTHING = drawing(lambda count: 0)


def test_each_mod_is_given_the_count_of_the_one_before():
    plus, twice = drawing(lambda count: count + 1, "Plus"), drawing(lambda count: 2 * count)
    assert after(table(mods=[plus, twice]), ForceDraw(1, 2)).hand_sizes[1] == 3 + 6
    assert after(table(mods=[twice, plus]), ForceDraw(1, 2)).hand_sizes[1] == 3 + 5


def test_every_draw_of_a_number_of_cards_is_asked_about():
    calls = []
    state = table("R+2 W+4 B1 | G1 G2 | Y1 Y2", draws="B2 B3 B4 B5", mods=[spy(calls)])
    after(
        state,
        Play(0, "R+2"),
        Draw(2),
        Play(0, "W+4", color="red"),
        uno.Catch(2, 0),
        uno.Challenge(1),
        ForceDraw(2, 3),
    )
    assert calls == [
        (1, 2, "penalty"),
        (2, 1, "turn"),
        (0, 2, "catch"),
        (1, 6, "failed_challenge"),
        (2, 3, "forced"),
    ]


def test_a_deal_a_join_and_a_draw_until_something_are_not_asked_about():
    calls = []
    rules = uno.Rules(mods=[spy(calls)], first_card="number_only", drawing="until_playable")
    state = uno.new_game(2, rules=rules, seed=1)
    after(state, uno.Join("Di"), ForceDraw(0, 3, until=["W"]), Draw(state.turn))
    assert calls == []


def test_a_count_above_a_thousand_is_a_thousand():
    calls = []
    after(table(mods=[spy(calls)]), ForceDraw(1, 5_000))
    after(table(mods=[drawing(lambda count: 10**9), spy(calls)]), ForceDraw(1, 1))
    assert calls == [(1, 1_000, "forced")] * 2


def test_a_draw_of_no_cards_has_its_event_and_never_blocks_the_round():
    state = after(table(mods=[NOTHING]), Draw(0))
    assert (events_of(state, uno.CardsDrawn)[0].count, told(state)) == (
        0,
        ["Player 0 gets no card (drawing)."],
    )
    assert reloaded(state, NOTHING).events == state.events
    assert after(state, Draw(1), Draw(2), Draw(0), Draw(1)).result is None


def test_a_draw_of_no_cards_does_not_offer_the_last_card_of_the_hand():
    assert after(table("B1 R1 | G1", mods=[NOTHING]), Draw(0)).turn == 1


def test_empty_piles_still_block_a_round_with_mods():
    state = table("B1 | G1", mods=[drawing(lambda count: 2)], rest_to=1)
    assert after(state, Draw(0), Draw(1)).result.ending == "blocked"


def test_of_several_cards_from_an_ordinary_draw_only_the_last_may_be_played():
    two = drawing(lambda count: 2)
    assert after(table(draws="R8 B9", mods=[two]), Draw(0)).turn == 1
    state = after(table(draws="R8 R9", mods=[two]), Draw(0))
    assert uno.legal_actions(state, 0) == (Play(0, "R9"), uno.Pass(0))


def test_while_a_mod_may_change_a_draw_its_label_has_no_number():
    state = table("W+4 R1 R2 | G1", mods=[NOTHING])
    assert uno.view_for(state, 0).label(Draw(0)) == "draw"
    assert uno.view_for(after(state, Play(0, "W+4", color="red")), 1).label(Draw(1)) == "draw"
    assert uno.view_for(after(state, uno.RemoveMod(NOTHING)), 0).label(Draw(0)) == "draw 1"


def test_chance_in_a_hook_follows_from_the_seed_and_is_fresh_each_time():
    lucky = mod_of(cards_to_draw=lambda player, count, cause, table: table.pick(range(10)))
    state, steps = table(mods=[lucky]), [ForceDraw(1, 1)] * 6
    counts = [each.events[0].count for each in list(uno.Record(state, steps).states())[1:]]
    assert len(set(counts)) > 1
    assert after(state, *steps) == after(reloaded(state, lucky), *steps)


def test_points_is_asked_about_each_seat_in_the_game_with_the_answer_before():
    mods = [
        scoring(lambda seat, points: points + 1, "Plus"),
        scoring(lambda seat, points: 2 * points),
    ]
    state = after(table("R1 | G2 | Y3 | B4", mods=mods), uno.Leave(3), Play(0, "R1"))
    assert state.result.points == state.scores == (12, 2, 2, 0)


def test_points_sees_the_last_card_and_the_hands():
    seen = []
    spy = mod_of(points=lambda seat, points, table: seen.append((table.top, table.hands)) or points)
    after(table("R1 | G2", mods=[spy]), Play(0, "R1"))
    assert seen == [(*cards("R1"), ((), cards("G2")))] * 2


def test_whoever_a_mod_brings_to_the_target_with_the_best_total_wins():
    gift = scoring(lambda seat, points: 600 if seat == 2 else points)
    state = after(table("R1 | G2 | Y3", mods=[gift], scores=[499, 0, 0]), Play(0, "R1"))
    assert (state.result.winners, state.scores, state.ranking) == (
        (0,),
        (504, 0, 600),
        ((2,), (0,), (1,)),
    )
    assert reloaded(state, gift) == state


def test_a_deck_with_no_points_can_be_played_to_a_target_that_a_mod_scores():
    deck = uno.Deck([uno.CardSpec("red 0", copies=30, points=0)])
    assert uno.Rules(deck=deck, mods=[scoring(lambda seat, points: 1)]).target_score == 500


def test_a_score_sheet_refuses_only_a_mod_that_changes_the_points():
    with pytest.raises(uno.RulesError, match="Scoring changes the points"):
        uno.ScoreSheet(2, rules=uno.Rules(mods=[scoring(lambda seat, points: 0)]))
    sheet = uno.ScoreSheet(2, rules=uno.ATTACK).after_round(
        0, {1: ["red discard all", "wild attack"]}
    )
    assert sheet.scores == (80, 0)
    assert reloaded(sheet) == sheet
