"""Five effects from published editions. Each test, with its effect, takes at most 15 lines."""

import attrs

import uno_rules as uno
from tests.hosts.support import ZAP, seen, zap_table
from tests.mods.support import table, told
from tests.support.tables import after, with_cards
from uno_rules import AskToChoose, Choose, Play
from uno_rules.effects import Block, CustomEffect


def test_the_next_player_chooses_between_drawing_three_and_showing_their_hand():
    @attrs.frozen
    class DrawOrShow(CustomEffect):
        def resolve(self, scene):
            seat = scene.others[0]
            options = {"draw": [uno.ForceDraw(seat, 3)], "show": [uno.ShowHand(seat, "all")]}
            yield AskToChoose(seat, "Draw three, or show your hand?", options, advice="show")

    state = after(zap_table(DrawOrShow()), ZAP)
    assert after(state, Choose(1, "draw")).hand_sizes == (3, 6, 3)
    assert seen(after(state, Choose(1, "show")), uno.HandShown, "hand") == [state.hands[1]] * 4


def test_the_player_chooses_two_others_who_swap_hands():
    @attrs.frozen
    class ForcedSwap(CustomEffect):
        def resolve(self, scene):
            def with_whom(a):
                swaps = {scene.names[b]: [uno.TradeHands(a, b)] for b in scene.others if b != a}
                return [AskToChoose(scene.player, "With whom?", swaps)] if swaps else []

            firsts = {scene.names[seat]: with_whom(seat) for seat in scene.others}
            yield AskToChoose(scene.player, "Who swaps hands?", firsts)

    state = after(zap_table(ForcedSwap(), hands="red_zap R1 R2 | G1 | Y1 Y2 | B1 B2 B3"), ZAP)
    state = after(state, Choose(0, "Player 3"), Choose(0, "Player 1"))
    assert (state.hand_sizes, state.turn) == ((2, 3, 2, 1), 1)


def test_the_player_looks_at_one_random_card_of_each_opponent():
    @attrs.frozen
    class Glimpse(CustomEffect):
        def resolve(self, scene):
            for seat in scene.others:
                yield uno.ShowHand(seat, scene.player, cards=[scene.pick(scene.hands[seat])])

    state = after(zap_table(Glimpse()), ZAP)
    (green,), (yellow,) = (event.hand for event in uno.view_for(state, 0).events[1:3])
    assert (green.color, yellow.color) == ("green", "yellow")
    assert uno.view_for(state, 1).events[2].hand is None


def test_a_card_sends_a_waiting_penalty_on_to_the_next_player_one_card_larger():
    relay = uno.CardSpec("red relay", copies=2, points=20, effects=[Block(reflect=True)])

    @attrs.frozen
    class Relay(uno.mods.Mod):
        def react(self, event, table):
            if isinstance(event, uno.CardPlayed) and event.card == relay.card and table.penalty:
                yield uno.SetPenalty(table.after(event.player), table.penalty.count + 1)

    state = table("R+2 R1 R2 | red_relay G1 G2 | Y1", mods=[Relay()], rules=with_cards(relay))
    state = after(state, Play(0, "R+2"), Play(1, "red relay"))
    assert (state.turn, state.penalty.count) == (2, 3)
    assert after(state, uno.Draw(2)).hand_sizes == (2, 2, 4)


def test_a_wheel_of_four_outcomes_tells_the_table_which_came_up():
    @attrs.frozen
    class Wheel(CustomEffect):
        def resolve(self, scene):
            me, you = scene.player, scene.others[0]
            wheel = {"draw": uno.ForceDraw(you, 2), "trade": uno.TradeHands(me, you)}
            wheel |= {"show": uno.ShowHand(you, "all"), "again": uno.SetTurn(me)}
            word = scene.pick(list(wheel))
            return [uno.Announce(f"The wheel says: {word}."), wheel[word]]

    spins = [after(zap_table(Wheel(), seed=seed), ZAP) for seed in range(30)]
    came_up = {(told(state)[1].split()[-1], type(state.events[2])) for state in spins}
    drawn, moved, shown, given = uno.CardsDrawn, uno.HandsMoved, uno.HandShown, uno.TurnGiven
    assert came_up == {("draw.", drawn), ("trade.", moved), ("show.", shown), ("again.", given)}
