import ast
import os
import subprocess
import sys
from collections import defaultdict
from random import Random

import pytest
from chat import Bot, Member

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.examples.faulty import Faulty
from tests.support.tables import table
from uno_rules.bots import opponent, random_bot

ADA, BO, CY = Member("Ada"), Member("Bo", "de-AT"), Member("Cy", "fr")


class Group:
    def __init__(self, state, members, opponents=()):
        self.inboxes = defaultdict(str)
        self.bot = Bot(state, members, self.deliver, opponents, seed=1)

    def deliver(self, member, text):
        self.inboxes[member] += text

    def say(self, member, message):
        """What each member is sent in answer."""
        self.inboxes.clear()
        self.bot.receive(member, message)
        return dict(self.inboxes)


def group_at(hands, **settings):
    return Group(table(hands, names=["Ada", "Bo"], **settings), [ADA, BO])


def test_a_play_is_told_to_each_in_their_language():
    sent = group_at("R1 R2 R3 | G1 G2").say(ADA, "/1 r")
    assert "Ada plays red 1." in sent[ADA]
    assert uno.Card.parse("R1").describe(language="de") in sent[BO]
    assert "plays" not in sent[BO]


def test_only_the_one_who_draws_learns_the_card():
    sent = group_at("B1 B2 | G1 G2", draws="Y9").say(ADA, "/draw")
    assert "yellow 9" in sent[ADA]
    assert uno.Card.parse("Y9").describe(language="de") not in sent[BO]


@pytest.mark.parametrize("message", ["/rde 5", "/g1", "/draw", "/? nothing", "/+"])
def test_a_refusal_goes_to_the_sender_alone_and_changes_nothing(message):
    group = group_at("R1 R2 | G1 G2")
    before = group.bot.room.state
    assert list(group.say(BO, message)) == [BO]
    assert group.bot.room.state is before


def test_chatter_is_left_alone():
    assert group_at("R1 R2 | G1 G2").say(ADA, "draw") == {}


def test_a_set_is_played_whole_or_not_at_all():
    group = group_at("R7 B7 G1 G2 | Y1 Y2", multi_play="same_number")
    assert "you do not hold green 7" in group.say(ADA, "/r7 g7")[ADA]
    assert len(group.bot.room.state.hands[0]) == 4
    sent = group.say(ADA, "/r7 b7")[ADA]
    assert "red 7" in sent
    assert "blue 7" in sent
    assert group.bot.room.state.turn == 1


def test_a_member_of_an_unknown_language_joins_and_leaves_in_english():
    group = group_at("R1 R2 | G1 G2")
    assert "spectator" in group.say(CY, "/draw")[CY]
    assert "Cy joins" in group.say(CY, "/+")[CY]
    assert "Your hand" in group.say(CY, "/")[CY]
    assert "Cy leaves" in group.say(CY, "/-")[ADA]


def test_the_rules_and_a_card_are_explained():
    group = group_at("R1 R2 | G1 G2")
    assert group.say(BO, "/?") == {BO: uno.CLASSIC.describe(language="de")}
    assert group.say(BO, "/? rs") == {BO: uno.CLASSIC.explain("RS", language="de")}


def test_players_of_six_languages_finish_a_game_by_typing_what_the_buttons_say():
    members, dice = [Member(f"Player {code}", code) for code in uno.LANGUAGES], Random(1)
    rules = uno.PARTY.replace(target_score=None, hand_size=3, multi_play="same_number")
    group = Group(uno.new_game([each.name for each in members], rules=rules, seed=1), members)
    while not (state := group.bot.room.state).is_over:
        view, member = uno.view_for(state, state.turn), members[state.turn]
        action = dice.choice(view.legal_actions[:2])
        group.say(member, "/" + view.label(action, language=member.language))
        assert group.bot.room.state == uno.apply(state, action)


def test_computer_players_move_at_once_and_keep_their_cards_secret():
    state = table("R1 R2 R3 | G7 G8 | R9 B1 B2", draws="Y9", names=["Ada", "One", "Two"])
    group = Group(state, [ADA], [opponent("easy")] * 2)
    sent = group.say(ADA, "/r1")[ADA]
    assert "One draws 1 card.\nTwo plays red 9." in sent
    assert "yellow" not in sent
    assert group.bot.room.state.turn == 0


@pytest.mark.parametrize("preset", ["all_wild", "attack"])
def test_a_member_finishes_a_round_against_every_level(preset):
    rules, rng = uno.PRESETS[preset].replace(target_score=None), Random(1)
    levels = map(opponent, ["easy", "normal", "hard"])
    group = Group(uno.new_game(4, rules=rules, seed=1), [ADA], levels)
    while not (state := group.bot.room.state).is_over:
        view = uno.view_for(state, 0)
        group.say(ADA, "/" + view.label(random_bot(view, rng)))
        assert group.bot.room.state.step > state.step


@pytest.mark.parametrize(
    ("typed", "option"), [("-", "-"), ("?", "?"), ("DRAW", "draw"), ("3", "draw")]
)
def test_an_answer_to_a_question_is_no_other_command(typed, option):
    state = uno.apply(table("R1 R2 | G1 G2"), uno.AskToChoose(0, "Which?", ["-", "?", "draw"]))
    group = Group(state, [ADA, BO])
    assert "Which?" in group.inboxes[ADA]
    group.say(ADA, f"/{typed}")
    assert group.bot.room.state == uno.apply(state, uno.Choose(0, option))


@pytest.mark.parametrize(("message", "cards"), [("/uno", 1), ("/", 3)])
def test_computer_players_wait_for_a_member_who_received_one_card(message, cards):
    state = table("R7 B1 B2 | G1", names=["Ada", "One"], seven_zero=True, uno_after_swap=True)
    group = Group(state, [ADA], ["hard"])
    assert "Call UNO now" in group.say(ADA, "/r7")[ADA]
    group.say(ADA, "/unp")
    group.say(CY, "/")
    assert group.bot.room.state.exposed == 0
    group.say(ADA, message)
    state = group.bot.room.state
    assert (len(state.hands[0]), state.turn) == (cards, 0)


def test_another_member_who_looks_at_the_table_does_not_end_that_wait():
    group = Group(
        table("R7 B1 B2 | Y1 Y2 | G1", seven_zero=True, uno_after_swap=True), [ADA, BO], ["hard"]
    )
    group.say(ADA, "/r7 Player 2")
    assert list(group.say(BO, "/")) == [BO]
    assert group.bot.room.state.exposed == 0


def test_computer_players_do_not_wait_for_a_member_who_forgot_to_call():
    group = Group(table("R1 B2 | G1 G2", names=["Ada", "One"]), [ADA], ["hard"])
    assert "One catches Ada" in group.say(ADA, "/r1")[ADA]


@pytest.mark.parametrize("seat", [0, 1], ids=["after a member's move", "after a computer's move"])
def test_when_a_mod_fails_only_the_host_learns_the_cause(caplog, seat):
    group = Group(
        table("R1 R2 R3 | R6 R7 R8", rules=uno.Rules(mods=[Faulty(seat)])), [ADA], ["normal"]
    )
    sent = group.say(ADA, "/r1")[ADA]
    assert sent
    assert "secret cause" not in sent
    assert "RuntimeError: secret cause" in caplog.text
    assert len(group.bot.room.record.actions) == sent.count("plays red 1") == seat


def test_a_members_mistake_is_not_logged(caplog):
    group = group_at("R1 R2 | G1 G2")
    assert group.say(ADA, "/rde 5")
    assert group.say(ADA, "/g1")
    assert caplog.text == ""


def test_the_bot_has_no_sentence_of_its_own():
    tree = ast.parse((EXAMPLES / "chat.py").read_text("utf-8"))
    [bot] = [node for node in tree.body if getattr(node, "name", "") == "Bot"]
    docstrings = {node.value for node in ast.walk(bot) if isinstance(node, ast.Expr)}
    constants = [node for node in ast.walk(bot) if isinstance(node, ast.Constant)]
    texts = [node.value for node in constants if node not in docstrings]
    assert not any(letter.isalpha() for text in texts if isinstance(text, str) for letter in text)


def run(*arguments, typed=""):
    command = [sys.executable, "-X", "utf8", EXAMPLES / "chat.py", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=False)


def test_the_script_reads_messages_and_prints_the_replies():
    done = run("Ada", "Žofka:sk", "--seed=1", typed="\nno colon\nŽOFKA: /draw\nada: /pas\n")
    assert done.returncode == 0
    assert "[Ada] Žofka draws 1 card." in done.stdout
    assert done.stdout.endswith("did you mean 'pass'?\n")


def test_the_script_seats_computer_players():
    done = run("Ada", "--bots=2", "--level=hard", "--seed=1", typed="Ada: /draw\nAda: /pass\n")
    assert "[Ada] Bot 2 plays" in done.stdout


def test_the_script_says_why_no_game_can_start():
    assert run("Ada").stderr.endswith("a game needs from 2 to 10 players, not 1\n")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize("arguments", [["--help"], ["Ada", "Žofka:sk", "李:zh", "--seed=1"]])
def test_letters_that_the_console_lacks_do_not_stop_the_script(encoding, arguments):
    done = subprocess.run(
        [sys.executable, EXAMPLES / "chat.py", *arguments],
        input=b"\x81\xff\nAda: /?\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Žofka".encode(encoding, "replace") in done.stdout
