import attrs
import pytest

import uno_rules as uno
from tests.hosts.support import ZAP, effect_of, zap_rules
from tests.mods.support import (
    ALLOW_ALL,
    Flag,
    Tally,
    listener,
    mod_of,
    on,
    reloaded,
    table,
    told,
    turns_in,
)
from tests.support.tables import after, cards, events_of
from uno_rules import (
    AddMod,
    AskForCard,
    AskToChoose,
    CardPlayed,
    CardsDrawn,
    Choose,
    Draw,
    ForceDraw,
    Play,
    RemoveMod,
    SetTurn,
    TurnChanged,
    bots,
)
from uno_rules.mods import Mod

PLAY = Play(0, "R1")


@pytest.mark.parametrize(
    "rules", [uno.CLASSIC, uno.FLIP, uno.NO_MERCY], ids=["classic", "flip", "no_mercy"]
)
def test_a_mod_that_only_listens_hears_every_event_of_a_game_and_changes_none(rules):
    heard, rules = [], rules.replace(target_score=100)
    record = bots.play_game([bots.heuristic_bot] * 3, rules=rules, seed=1)
    start = uno.new_game(3, rules=rules.replace(mods=[listener(heard)]), seed=1)
    after(start, *record.actions)
    assert heard == [event for state in record.states() for event in state.events]


def test_from_position_tells_nothing_and_a_host_action_does_not_tell_the_turn_again():
    heard = []
    after(table(mods=[listener(heard)]), uno.ShowHand(0, 1))
    assert heard == [uno.HandShown(0, 1, cards("R1 R2 B3"))]


def test_each_event_goes_to_every_mod_in_order_and_what_is_yielded_joins_the_end_of_the_line():
    heard = []

    def noting(name):
        return mod_of(
            name, react=lambda event, table: heard.append((name, type(event), table.hand_sizes[2]))
        )

    mods = [noting("A"), on(CardPlayed, ForceDraw(2, 1)), noting("B")]
    after(table("RS R2 B3 | G1 | Y1", mods=mods), Play(0, "RS"))
    assert heard == [
        ("A", CardPlayed, 1),
        ("B", CardPlayed, 2),
        *((name, kind, 2) for kind in (uno.TurnSkipped, CardsDrawn, TurnChanged) for name in "AB"),
    ]


def test_a_table_is_a_snapshot():
    tables = []
    mods = [
        mod_of(react=lambda event, table: tables.append(table)),
        on(CardPlayed, SetTurn(2), ForceDraw(1, 1)),
    ]
    after(table(mods=mods), PLAY)
    assert (tables[0].turn, tables[0].hand_sizes, len(tables[0].draw_pile)) == (1, (2, 3, 3), 98)


def test_a_mod_remembers_by_its_next_self_and_nobody_is_told():
    heard = []
    state = after(table(mods=[Tally(), listener(heard), Tally(5)]), PLAY, Play(1, "G1"))
    assert state.mods[::2] == uno.view_for(state, None).mods[::2] == (Tally(2), Tally(7))
    assert events_of(state, uno.ModChanged) == [
        uno.ModChanged(0, Tally(1), Tally(2)),
        uno.ModChanged(2, Tally(6), Tally(7)),
    ]
    assert not any(isinstance(event, uno.ModChanged) for event in heard)


def test_a_frost_lasts_for_its_turns():
    @attrs.frozen
    class Frost(Mod):
        turns: int

        def react(self, event, table):
            if isinstance(event, TurnChanged) and event.phase == "turn":
                yield attrs.evolve(self, turns=self.turns - 1) if self.turns else RemoveMod(self)

    state = after(table(mods=[]), AddMod(Frost(1)))
    assert state.mods == (Frost(1),)
    assert after(state, PLAY).mods == (Frost(0),)
    assert after(state, PLAY, Play(1, "G1")).mods == ()


def test_a_mod_that_removes_itself_is_the_one_that_goes():
    @attrs.frozen
    class Second(Mod):
        def react(self, event, table):
            if isinstance(event, CardPlayed):
                yield from [ForceDraw(2, 1)] if table.hand_sizes[2] == 3 else [RemoveMod(self)]

    state = after(table(mods=[Second(), Flag(), Second()]), PLAY)
    assert state.mods == (Second(), Flag())


def test_a_removed_mod_hears_no_more_and_an_added_one_only_what_comes_afterwards():
    old, new = [], []
    going = listener(old, "Going")
    swap = on(CardPlayed, RemoveMod(going), AddMod(listener(new)), ForceDraw(2, 1))
    after(table("RS R2 B3 | G1 | Y1", mods=[swap, going]), Play(0, "RS"))
    assert (old, [type(event) for event in new]) == ([], [CardsDrawn, TurnChanged])


def test_once_a_mod_has_given_the_turn_away_no_further_mod_is_told_of_it():
    first, last = [], []
    mods = [listener(first, "First"), on(TurnChanged, SetTurn(2), player=1), listener(last)]
    state = after(table(mods=mods), PLAY)
    assert (turns_in(first), turns_in(last)) == ([(1, "turn"), (2, "turn")], [(2, "turn")])
    assert told(state) == ["Player 0 plays red 1.", "The turn goes to Player 2 (reaction)."]


def test_a_turn_is_told_once_though_an_ask_interrupts_it_and_the_game_is_saved():
    heard = []
    mods = [on(TurnChanged, AskToChoose(2, "Well?", ["yes"]), phase="turn"), listener(heard)]
    asking = reloaded(after(table(mods=mods), PLAY), *mods)
    state = after(asking, Choose(2, "yes"))
    assert (state.turn, state.phase, turns_in(heard)) == (1, "turn", [(1, "turn"), (2, "choice")])


def test_a_turn_that_the_host_interrupts_is_not_told_again_but_one_given_meanwhile_is():
    heard = []
    asking = after(table(mods=[listener(heard)]), AskForCard(1, 2))
    after(asking, uno.Give(1, "G1"))
    assert turns_in(heard) == [(1, "give")]
    after(asking, SetTurn(2), uno.Give(1, "G1"))
    assert turns_in(heard) == [(1, "give"), (2, "turn")]


def test_a_turn_that_follows_a_cards_asks_is_told_when_it_begins():
    heard = []
    rules = zap_rules(effect_of(lambda scene: [AskToChoose(0, "Well?", ["yes"])] * 2))
    state = table("red_zap R1 R2 | G1", mods=[listener(heard)], rules=rules)
    after(state, ZAP, Choose(0, "yes"), Choose(0, "yes"))
    assert turns_in(heard) == [(0, "choice"), (0, "choice"), (1, "turn")]


def test_a_last_card_is_told_before_the_scoring_and_its_player_gets_no_card():
    mods = [on(CardPlayed, ForceDraw(0, 1), ForceDraw(1, 1), SetTurn(0), SetTurn(2))]
    state = after(table("R1 | G1 | Y1", draws="B9", mods=mods), PLAY)
    assert (state.hand_sizes, state.scores) == ((0, 2, 1), (11, 0, 0))
    assert not events_of(state, uno.TurnGiven)


def test_after_the_round_a_mod_can_still_adjust_scores_and_add_mods():
    mods = [
        on(uno.RoundEnded, ForceDraw(1, 1), uno.AdjustScore(1, 7), AddMod(Flag(), for_game=True))
    ]
    state = after(table("R1 | G1", mods=mods), PLAY)
    assert (state.hand_sizes, state.scores, state.mods[-1]) == ((0, 1), (1, 7), Flag())


def test_once_one_player_is_left_only_what_needs_no_round_is_done():
    mods = [on(CardPlayed, ForceDraw(1, 9), ForceDraw(0, 9), uno.AdjustScore(1, 7))]
    state = after(
        table("R1 R2 R3 | G1", mods=mods, hand_size=3, hand_limit=5, knockout_points=10), PLAY
    )
    assert (state.result.ending, state.hand_sizes, state.scores) == (
        "last_standing",
        (2, 0),
        (10, 7),
    )


def test_a_player_who_is_given_a_card_while_deciding_keeps_both_and_the_turn_ends():
    state = after(
        table(draws="R9 R8", mods=[on(CardsDrawn, ForceDraw(0, 1), cause="turn")]), Draw(0)
    )
    assert (state.hands[0][-2:], state.turn, state.phase) == (cards("R9 R8"), 1, "turn")
    assert not events_of(state, uno.Passed)
    state = after(table(draws="R9", mods=[on(CardsDrawn, uno.MoveCard("G1", 1, 0))]), Draw(0))
    assert (state.hand_sizes, state.turn) == ((5, 2, 3), 1)


def test_a_mod_may_give_cards_to_a_hand_within_a_set_but_take_none():
    mods = [on(CardPlayed, uno.MoveCard("B1", 0, 1), ForceDraw(0, 1))]
    state = table("R1 B1 B2 | G1", draws="Y9", mods=mods, multi_play="same_number")
    state = after(state, Play(0, "R1", more=True))
    assert (state.phase, state.hands[0]) == ("more", cards("B1 B2 Y9"))


def test_a_reaction_that_never_settles_raises_and_names_the_mod():
    state = table(mods=[on(uno.DirectionChanged, uno.ReversePlay(), name="Spinner")])
    with pytest.raises(uno.UnoError, match="more than 1,000 times in one step: make Spinner stop"):
        uno.apply(state, uno.ReversePlay())


def test_a_thousand_yields_in_a_step_are_allowed():
    shows = [uno.ShowHand(0, 1)] * 1_000
    assert len(events_of(after(table(mods=[on(CardPlayed, *shows)]), PLAY), uno.HandShown)) == 1_000


def test_a_round_is_blocked_ten_thousand_moves_after_it_first_had_a_mod():
    state = after(table("B1 | G2", mods=[]), AddMod(ALLOW_ALL))
    data = uno.to_dict(after(state, uno.Pass(0), uno.ShowHand(0, 1)))
    assert data["bookkeeping"]["mod_moves"] == 1
    data["bookkeeping"]["mod_moves"] = 9_998
    state = after(uno.from_dict(data, uno.State, mods=[type(ALLOW_ALL)]), uno.Pass(1))
    assert state.result is None
    ended = after(state, RemoveMod(ALLOW_ALL), Draw(0))
    assert ended.result.ending == "blocked"
    assert "mod_moves" not in uno.to_dict(after(ended, uno.Deal(ended.turn)))["bookkeeping"]


def test_a_skip_that_is_given_back_is_told_to_no_further_mod():
    heard = []
    after(
        table("RS R1 R2 | G1 | Y1", mods=[uno.mods.SkipAnswersSkip(), listener(heard)]),
        Play(0, "RS"),
    )
    assert [type(event) for event in heard] == [CardPlayed, uno.TurnGiven, TurnChanged]


def test_a_mod_that_recycles_the_discards_does_not_block_the_round():
    there_and_back = [uno.MoveCard("R5", "discard_pile", 1), uno.MoveCard("R5", 1, "discard_pile")]
    assert after(table(mods=[on(CardPlayed, *there_and_back * 100)]), PLAY).result is None


def test_a_set_saves_even_if_a_mod_has_handed_its_cards_back_to_be_laid_again():
    @attrs.frozen
    class Boomerang(uno.mods.Mod):
        def react(self, event, table):
            if isinstance(event, uno.CardPlayed):
                yield uno.MoveCard(table.discard_pile[-2], "discard_pile", event.player)

    rules = uno.Rules(multi_play="same_number", mods=[Boomerang()])
    state = uno.from_position(hands=[["R1", "B1", "G1"], ["G2"]], discard_pile=["R5"], rules=rules)
    for card in ["R1", "B1", "G1"] * 3:  # The deck has eight 1s.
        state = uno.apply(state, uno.Play(0, card, more=True))
    assert uno.loads(uno.dumps(state), uno.State, mods=[Boomerang]) == state
