"""A room runs one game for people and bots."""

import copy
import json
import pickle

import attrs
import pytest

import uno_rules as uno
from tests.mods import support as with_mods
from tests.support.tables import after, table
from uno_rules import CallUno, Draw, Pass, Play
from uno_rules.bots import BotError, random_bot
from uno_rules.rooms import Room

NAMES = ["Sam", "Ada", "Bo"]
START = table("R1 R2 B3 | R3 G7 G8 | R4 Y7 Y8", names=NAMES)
BOTS = {1: "hard", 2: "hard"}


def reason_of(call):
    with pytest.raises(uno.IllegalActionError) as caught:
        call()
    assert len({caught.value.describe(language=code) for code in uno.LANGUAGES}) == 6
    return caught.value.reason


def played_out(room):
    while not room.state.is_over:
        room = room.tick()
    return room


@attrs.frozen
class Diarist:
    """A bot that remembers the steps that it has seen, and never acts out of turn."""

    steps: tuple[int, ...] = ()
    asked: list = attrs.field(factory=list, eq=False)

    def __call__(self, view, rng):
        self.asked.append(self.steps)
        return random_bot(view, rng) if view.turn == view.player else None

    def after(self, view):
        return attrs.evolve(self, steps=(*self.steps, view.step))


def test_a_new_room_tells_the_deal_and_each_call_tells_what_it_added():
    room = Room(uno.new_game(NAMES, seed=1, dealer=2), bots=BOTS)
    assert room.log(0)[0] == "Bo deals round 1."
    room = Room(START, bots=BOTS).act(0, Play(0, "R1"))
    assert (room.log(None), room.tick().log(0)) == (("Sam plays red 1.",), ("Ada plays red 3.",))
    assert room.tick().log(2, since=0, language="de") == ("Sam legt Rot 1.", "Ada legt Rot 3.")
    assert [view.step for view in room.tick().views(1, since=1)] == [1, 2]


def test_a_room_never_changes_so_the_earlier_one_is_an_undo():
    room = Room(START, bots=BOTS, seed=1).act(0, Play(0, "R1"))
    assert room.tick().tick().state == room.tick().tick().state
    assert (room.state.step, room.record.actions) == (1, (Play(0, "R1"),))


def test_a_person_acts_only_for_their_own_seat_and_never_as_the_host():
    room = Room(START, bots={1: "easy"})
    assert reason_of(lambda: room.act(2, Play(0, "R1"))) == "not_your_seat"
    assert reason_of(lambda: room.act(None, Play(0, "R1"))) == "not_your_seat"
    assert reason_of(lambda: room.act(0, Play(0, "R1")).act(1, Draw(1))) == "not_your_seat"
    assert reason_of(lambda: room.act(0, uno.ForceDraw(1, 2))) == "host_only"


def test_a_stale_click_is_too_late_but_a_call_of_uno_never_is():
    room = Room(table("RS R1 | G1 G2"))
    seen, room = room.state.decision_id, room.act(0, Play(0, "RS"))
    assert reason_of(lambda: room.act(0, Play(0, "R1"), decision_id=seen)) == "too_late"
    assert room.act(0, CallUno(0), decision_id=seen).state.exposed is None


def test_several_actions_are_applied_all_or_none():
    room = Room(table("R1 B1 G2 G3 | Y1", multi_play="same_number"))
    first = Play(0, "R1", more=True)
    assert len(room.act(0, [first, Play(0, "B1")], decision_id=0).views(0)) == 2
    assert reason_of(lambda: room.act(0, [first, Play(0, "G2")])) == "set_unfinished"
    assert room.act(0, []).state == room.state


def test_bots_act_one_at_a_time_after_their_pause():
    room = Room(START, bots=BOTS, bot_pause=2, now=100)
    assert room.due is None
    room = room.act(0, Play(0, "R1"), now=110)
    assert (room.due, room.tick(111.9).state.step, room.tick(111.9).log(0)) == (112, 1, ())
    assert (room.tick(500).state.step, room.tick(500).due) == (2, 502)


def test_a_bot_waits_longer_before_it_deals():
    room = Room(table("R1 | G1", dealer=0), bots={1: "easy"}, result_pause=9).act(0, Play(0, "R1"))
    assert (room.due, room.tick(9).state.round_number) == (9, 2)


def test_bots_that_decline_are_not_asked_again_until_the_next_step():
    bot = Diarist()
    room = Room(table("R1 R2 | G1 G2 | Y1"), bots={2: bot}).act(0, Play(0, "R1"))
    assert (room.due, bot.asked) == (1, [])
    room = room.tick().tick().tick(50)
    assert (room.due, room.state.step, len(bot.asked)) == (None, 1, 1)
    assert room.host(uno.Announce("Hi")).due == 51


def test_a_person_who_receives_one_card_gets_the_call_pause():
    state = table("R7 R1 R2 | G1 | Y1 Y2", seven_zero=True, uno_after_swap=True)
    room = Room(state, bots=BOTS, call_pause=5).act(0, Play(0, "R7", target=1))
    assert (room.seat_to_call, room.due, room.tick(4).state.step) == (0, 5, 1)
    assert (room.act(0, CallUno(0)).seat_to_call, room.act(0, CallUno(0)).due) == (None, 1)
    assert Room(room.state, bots=BOTS).due == 1
    forgot = Room(table("R1 R2 | G1 | Y1"), bots=BOTS, call_pause=5).act(0, Play(0, "R1"))
    assert (forgot.seat_to_call, forgot.due) == (None, 1)


def test_a_persons_clock_restarts_with_each_decision_and_not_with_other_steps():
    room = Room(table("R1 R2 | G1 G2", draws="G9"), turn_seconds=30, now=100)
    assert (room.deadline, room.due) == (130, 130)
    assert room.host(uno.Announce("Hi"), now=120).deadline == 130
    assert room.act(0, Play(0, "R1"), now=120).act(0, CallUno(0), now=140).deadline == 150


def test_a_late_move_is_accepted_until_a_tick_has_timed_it_out():
    room = Room(START, turn_seconds=30, now=0)
    assert room.act(0, Play(0, "R1"), now=99).state.turn == 1
    assert room.tick().state.step == room.tick(29).state.step == 0


def test_a_time_out_takes_the_whole_turn_and_is_in_the_record():
    room = Room(table("B1 B2 | G1", draws="R9", names=NAMES[:2]), turn_seconds=30, now=0).tick(30)
    assert room.record.actions == (uno.TimeOut(0), Draw(0), Pass(0))
    assert (room.log(1)[0], room.deadline) == ("Sam runs out of time.", 60)


def test_a_time_out_does_not_take_a_further_turn():
    state = table("B1 B2 | G1", draws="red_skip_everyone", rules=uno.NO_MERCY)
    room = Room(state, turn_seconds=30, now=0).tick(45)
    assert room.record.actions[1:] == (Draw(0), Play(0, "red skip everyone"))
    assert (room.state.turn, room.deadline) == (0, 75)


def test_a_time_out_that_deals_does_not_take_the_first_turn():
    over = after(table("R1 | G1"), Play(0, "R1"))
    assert len(Room(over, turn_seconds=1, now=0).tick(1).record.actions) == 2


def test_a_mod_that_passes_the_turn_on_a_time_out_replaces_the_default_action():
    state = with_mods.table(mods=[with_mods.on(uno.TimedOut, uno.SetTurn(2))])
    room = Room(state, turn_seconds=1, now=0).tick(1)
    assert (room.record.actions, room.state.turn) == ((uno.TimeOut(0),), 2)


def test_time_never_goes_backwards_and_a_timer_needs_it():
    assert Room(START, bots=BOTS, now=50).act(0, Play(0, "R1"), now=10).due == 51
    room = Room(START, turn_seconds=30, now=0)
    calls = [lambda: Room(START, turn_seconds=30), lambda: room.act(0, Draw(0))]
    for call in [*calls, lambda: room.host(uno.EndGame()), lambda: room.with_bot(0, "easy")]:
        with pytest.raises(uno.UnoError, match="pass now="):
            call()


def test_a_bot_takes_a_seat_over_and_gives_it_back_with_a_new_clock():
    room = Room(START, turn_seconds=30, now=0).with_bot(0, "easy", now=20)
    assert (room.bots, room.deadline, room.due) == ({0: "easy"}, None, 1)
    assert (room.with_bot(0, None, now=25).bots, room.with_bot(0, None, now=25).deadline) == (
        {},
        55,
    )
    assert room.with_bot(1, None, now=25).due == 1


def test_a_bot_that_remembers_sees_every_state_that_has_its_seat():
    record = uno.Record(START, [Play(0, "R1"), uno.Join("Di"), uno.SetTurn(3)])
    bot = Diarist()
    for room in (Room(record, bots={3: bot}), Room(record).with_bot(3, bot)):
        room.host(uno.Announce("Hi")).tick()
        assert (bot.asked.pop(), room.bots) == ((2, 3, 4), {3: bot})


def test_a_joiner_gets_the_spectators_view_of_earlier_states():
    room = Room(START).act(0, Draw(0)).host(uno.Join("Di"))
    assert [view.player for view in room.views(3, since=0)] == [None, None, 3]


def test_the_same_seed_gives_the_same_game_and_a_saved_room_goes_on():
    def game(seed):
        start = uno.new_game(3, rules=uno.Rules(target_score=None), seed=1)
        return played_out(Room(start, bots=dict.fromkeys(range(3), "easy"), seed=seed))

    assert game(1).record == game(1).record != game(2).record
    room = Room(START, bots=BOTS).act(0, Play(0, "R1"))
    saved = json.loads(json.dumps({"game": uno.to_dict(room.record), "bots": room.bots}))
    loaded = Room(uno.from_dict(saved["game"], uno.Record), bots=saved["bots"])
    assert (loaded.bots, loaded.tick().state) == (BOTS, room.tick().state)


def test_a_room_of_ten_thousand_steps_can_be_copied_and_pickled():
    room = Room(uno.Record(START, [uno.TimeOut(0)] * 10_000), bots=BOTS, seed=1)
    room = room.act(0, Play(0, "R1"))
    for other in (copy.deepcopy(room), pickle.loads(pickle.dumps(room))):
        assert (other.tick().state, other.log(0)) == (room.tick().state, room.log(0))


def test_a_room_refuses_a_mod_that_its_record_could_not_tell_from_an_earlier_one():
    first, second = with_mods.mod_of("Twin"), with_mods.mod_of("Twin")
    record = uno.Record(START, [uno.AddMod(first), uno.RemoveMod(first)])
    room = Room(uno.loads(uno.dumps(record), uno.Record, mods=[type(first)]))
    with pytest.raises(uno.UnoError, match="Twin"):
        room.host(uno.AddMod(second))


def test_a_failing_bot_changes_nothing_and_tells_players_no_card():
    room = Room(START, bots={0: lambda view, rng: Play(0, "B3")})
    with pytest.raises(BotError, match="blue 3") as caught:
        room.tick()
    assert (room.state, "blue" in caught.value.describe()) == (START, False)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Room(uno.view_for(START, 0)), "a State or a Record"),
        (lambda: Room(START, bots=["easy"]), "bots must map seats"),
        (lambda: Room(START, bots={3: "easy"}), "seat must be a whole number from 0 to 2"),
        (lambda: Room(START, bots={1: "easy", "1": "hard"}), "one seat twice"),
        (lambda: Room(START, bots={1: "hrad"}), "did you mean 'hard'"),
        (lambda: Room(START, turn_seconds=0, now=0), "more than 0"),
        (lambda: Room(START, bot_pause=-1), "bot_pause must be"),
        (lambda: Room(START, now=float("nan")), "now must be"),
        (lambda: Room(START).act(0, "draw"), "is not an action"),
        (lambda: Room(START).act(0, Draw(0), decision_id="0"), "decision_id must be"),
        (lambda: Room(START).host(Draw(0)), "use act"),
        (lambda: Room(START).views(3), "seat must be"),
        (lambda: Room(START).log(0, language="xx"), "no language"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(uno.UnoError, match=message):
        call()
