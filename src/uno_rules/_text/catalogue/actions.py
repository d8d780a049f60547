"""Actions, as on a button. Several may follow one another, with commas between."""

from uno_rules._text.phrases import Sentence

PLAY = Sentence("play {card}")
NAME = Sentence("name {color}", note="Choose the colour for a wild.")
SWAP = Sentence("swap hands with {player}")
CALL = Sentence("call UNO")
CATCH = Sentence("catch {player}", note="Point out that they have not called UNO.")
DRAW = Sentence("draw", note="Take a card from the draw pile.")
PASS = Sentence("pass", note="Keep the card just drawn, or end a turn with no move.")
CHALLENGE = Sentence("challenge", note="Accuse a player of bluffing with a wild draw card.")
DEAL = Sentence("deal", note="Start the next round.")
MORE = Sentence("then another", note="Follows 'play {card}', when more cards are played with it.")

LEAVE = Sentence("take {player} out of the game")
JOIN = Sentence("let {player} join")
FORCE_DRAW = Sentence("make {player} draw {count} card", "make {player} draw {count} cards")
FORCE_DRAW_UNTIL = Sentence(
    "make {player} draw until {cards}, {count} card at most",
    "make {player} draw until {cards}, {count} cards at most",
)
MOVE = Sentence("move {card} {origin} {destination}")
SHOW = Sentence("show {player}'s hand to {viewer}")
SHOW_OWN = Sentence("let {player} look at their own hand")
SHOW_ALL = Sentence("show {player}'s hand to everyone")
ADD = Sentence("give {player} {count} point", "give {player} {count} points")
SUBTRACT = Sentence("take {count} point from {player}", "take {count} points from {player}")
END = Sentence("end the game")

_FROM, _TO = "The {origin} of a card that moves.", "The {destination} of a card that moves."
FROM_PLAYER, TO_PLAYER = Sentence("from {player}", note=_FROM), Sentence("to {player}", note=_TO)
FROM_PILE = {
    "draw_pile": Sentence("from the draw pile", note=_FROM),
    "discard_pile": Sentence("from the discard pile", note=_FROM),
}
TO_PILE = {
    "draw_pile": Sentence("onto the draw pile", note=_TO),
    "discard_pile": Sentence("into the discard pile", note=_TO),
}
GIVE = Sentence("give {card}")
ASK = Sentence("ask {player} for a card to go {destination}")
AIM = Sentence("choose {player}", note="Follows 'play {card}': the card is played on this player.")
SET_TURN = Sentence("give {player} the turn")
SET_COLOR = Sentence("make the colour {color}")
REVERSE = Sentence("reverse the direction of play")
ASK_TO_CHOOSE = Sentence("ask {player}: {question}")
TIME_OUT = Sentence("record that {player} has run out of time")
SHOW_SOME = Sentence("show some of {player}'s cards to {viewer}")
SHOW_ALL_SOME = Sentence("show some of {player}'s cards to everyone")
TRADE = Sentence("make {player} and {other} swap hands")
SET_PENALTY = Sentence("make {player} owe {count} card", "make {player} owe {count} cards")
END_PENALTY = Sentence("end the penalty, and let {player} play")
ANNOUNCE = Sentence("announce: {text}")
