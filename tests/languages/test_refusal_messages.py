"""Each refusal says what is wrong and what to do instead."""

import pytest

import uno_rules as uno
from tests.support.tables import after, first_card, table
from uno_rules import CallUno, Catch, Challenge, ChooseColor, Deal, Draw, Join, Leave, Pass, Play


def at(hands="R7 W B8 | G1 | Y1", discards="R5", draws="R9", **settings):
    return table(hands, discards, draws, names=["Ada", "Bo", "Cy"], **settings)


PLAIN, SWAPS = at(), at(seven_zero=True)
DRAWN = after(at(drawn_card="must_play"), Draw(0))
OWING = after(
    at("R+2 B1 B2 | G+2 W+4 R1 | Y1", stacking="any", bluffing="forbidden"), Play(0, "R+2")
)
ENDED = after(at("R1 | G1 | Y1"), Play(0, "R1"))
COLORS = "red, yellow, green or blue"


@pytest.mark.parametrize(
    ("state", "action", "cause", "remedy"),
    [
        (PLAIN, Draw(3), "no seat 3", "from 0 to 2"),
        (PLAIN, Draw(1), "Ada's turn", "wait for yours"),
        (
            after(at(jump_in=True), Play(0, "R7")),
            Draw(2),
            "Bo's turn",
            "wait for yours",
        ),
        (PLAIN, Play(0, "red skp"), "no red skp", "did you mean 'red skip'?"),
        (PLAIN, Play(0, "R1"), "do not hold red 1", "from your hand"),
        (
            at(discards="G8", hands="R7 | G1 | Y1"),
            Play(0, "R7"),
            "match green 8",
            "a green card, an 8 or a wild",
        ),
        (
            at(discards="W", color="green"),
            Play(0, "R7"),
            "the named colour, green",
            "play a green card or a wild",
        ),
        (
            at("B8 | G1 | Y1", rules=uno.KIDS),
            Play(0, "B8"),
            "match red 5",
            "play a red card or a 5",
        ),
        (at("R7 W R7 | G1 | Y1"), Play(0, "R7", index=1), "not at index 1", "use 0 or 2"),
        (PLAIN, Play(0, "W", index=1), "needs a colour", COLORS),
        (PLAIN, Play(0, "W", color="teal"), "teal is not in play", COLORS),
        (PLAIN, Play(0, "R7", color="red"), "does not take a colour", "without one"),
        (PLAIN, Play(0, "R7", target=1), "does not swap hands", "do not name a player"),
        (SWAPS, Play(0, "R7"), "swaps hands", "choose Bo (seat 1) or Cy (seat 2)"),
        (SWAPS, Play(0, "R7", target=0), "with yourself", "Cy (seat 2)"),
        (SWAPS, Play(0, "R7", target=3), "with seat 3", "Cy (seat 2)"),
        (PLAIN, Play(0, "R7", uno=True), "leaves one card", "play red 7 without the call"),
        (PLAIN, Pass(0), "before you draw", "play red 7, play wild or draw"),
        (PLAIN, Challenge(0), "no card that you can challenge", "or draw"),
        (PLAIN, ChooseColor(0, "red"), "when you play a wild", "or draw"),
        (PLAIN, Deal(0), "still in play", "before the deal"),
        (PLAIN, CallUno(0), "need not call", "leaves you one card"),
        (PLAIN, Catch(0, 0), "catch yourself", "call it now"),
        (PLAIN, Catch(0, 1), "Bo cannot be caught", "before the next move"),
        (at(voluntary_draw=False), Draw(0), "while you can play", "play red 7 or play wild"),
        (DRAWN, Pass(0), "must be", "play red 9"),
        (DRAWN, Play(0, "R7"), "you have drawn red 9", "play red 9"),
        (OWING, Play(1, "R1"), "you owe 2 cards", "play green draw two or draw"),
        (OWING, Play(1, "W+4", color="red"), "while you hold red", "play green draw two or draw"),
        (
            at("W+4 R1 | G1 | Y1", bluffing="forbidden"),
            Play(0, "W+4", color="red"),
            "a bluff",
            "play red 1 or draw",
        ),
        (
            at("W | G1 | Y1", finish_on="no_wild"),
            Play(0, "W", color="red"),
            "go out with wild",
            "a coloured card",
        ),
        (at("RS | G1 | Y1", finish_on="number"), Play(0, "RS"), "go out with red skip", "a number"),
        (first_card("wild"), Draw(1), "a colour is needed first", f"name {COLORS}"),
        (ENDED, Play(1, "G1"), "round is over", "Ada deals next"),
        (after(PLAIN, Leave(1)), Draw(1), "Bo is no longer in the game", "join again"),
        (after(PLAIN, Leave(1), Leave(2)), Draw(0), "game is over", "a new one"),
        (PLAIN, Join("Bo"), "Bo is playing", "another name"),
    ],
)
def test_a_refusal_gives_the_cause_and_then_the_remedy(state, action, cause, remedy):
    said_cause, said_remedy = uno.why_illegal(state, action).message.split(": ")
    assert cause in said_cause
    assert said_remedy.endswith(remedy)
