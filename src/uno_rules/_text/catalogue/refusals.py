"""Why an action is refused: the cause, a colon, and the remedy.

`{choices}` is what the player can do instead, as a list of the actions' labels.
"""

from uno_rules._text.phrases import Sentence

GAME_OVER = Sentence("the game is over: start a new one")
NO_SUCH_SEAT = Sentence("there is no seat {seat}: use one from 0 to {last}")
NOT_IN_GAME = Sentence("{player} is no longer in the game: to play, join again")
NOT_IN_ROUND = Sentence("you are out of this round: wait for it to end")
SPECTATOR = Sentence("a spectator cannot act: join the game")
NOT_YOUR_SEAT = Sentence("you can act only for seat {seat}")
NOT_YOUR_TURN = Sentence("it is {player}'s turn: wait for yours")
WAIT = Sentence("wait for your turn", note="Used as {choices} if the player can do nothing now.")
WAIT_OR_JUMP = Sentence("it is {player}'s turn: wait for yours, or jump in with {card}")
ROUND_OVER = Sentence("the round is over: {player} deals next")
ROUND_IN_PLAY = Sentence("the round is still in play: finish it before the deal")

CARD_NOT_HELD = Sentence("you do not hold {card}: play a card from your hand")
WRONG_INDEX = Sentence("{card} is not at index {index}: use {places}")
NO_MATCH = Sentence("{card} does not match {top}: play {ways}")
DOES_NOT_FIT = Sentence("{card} does not go on {top}: {choices}")
NO_MATCH_FOR_COLOR = Sentence("{card} does not match the named colour, {color}: play {ways}")
_WAY = "One of the {ways} to match. Only English has to choose between 'a' and 'an'."
A_COLOR, AN_COLOR = Sentence("a {name} card", note=_WAY), Sentence("an {name} card", note=_WAY)
A_SYMBOL, AN_SYMBOL = Sentence("a {name}", note=_WAY), Sentence("an {name}", note=_WAY)
BLUFF = Sentence("{card} would be a bluff while you hold {color}: {choices}")
FINISH_ON_NUMBER = Sentence("you cannot go out with {card}: keep it, and finish on a number")
FINISH_ON_COLOR = Sentence("you cannot go out with {card}: keep it, and finish on a coloured card")
COLOR_REQUIRED = Sentence("{card} needs a colour: name {colors}")
NAMES_NO_COLOR = Sentence("{card} does not take a colour: play it without one")
WRONG_COLOR = Sentence("{color} is not in play: name {colors}")
SWAP_NEEDS_TARGET = Sentence("{card} swaps hands: choose {players}")
SWAP_WITH_SELF = Sentence("you cannot swap with yourself: choose {players}")
SWAP_WITH_OTHER = Sentence("you cannot swap with {player}: choose {players}")
NEEDS_TARGET = Sentence("{card} is played on someone: choose {players}")
TARGET_SELF = Sentence("you cannot play it on yourself: choose {players}")
TARGET_OTHER = Sentence("you cannot play it on {player}: choose {players}")
TARGET_NOT_ALLOWED = Sentence("{card} does not swap hands here: do not name a player")
SEAT = Sentence("seat {seat}")
NAME_AND_SEAT = Sentence("{player} (seat {seat})")
FALSE_UNO = Sentence(
    "you can call UNO only with a play that leaves one card: play {card} without the call"
)

MUST_PLAY = Sentence("you may not draw while you can play: {choices}")
MUST_PLAY_DRAWN = Sentence("a drawn card that can be played must be played: {choices}")
MUST_DRAW_FIRST = Sentence("you cannot pass before you draw: {choices}")
NOTHING_TO_CHALLENGE = Sentence("there is no card that you can challenge: {choices}")
NO_COLOR_TO_NAME = Sentence("you name a colour only when you play a wild: {choices}")
ALREADY_DRAWN = Sentence("you have drawn {card}: {choices}")
OWED = Sentence("you owe {count} card: {choices}", "you owe {count} cards: {choices}")
OWED_UNTIL = Sentence("you have to draw until {color}: {choices}")
MUST_CHOOSE_COLOR = Sentence("a colour is needed first: name {colors}")

NEED_NOT_CALL = Sentence("you need not call now: call UNO with the play that leaves you one card")
CATCH_SELF = Sentence("you cannot catch yourself: if you forgot to call UNO, call it now")
NOT_EXPOSED = Sentence(
    "{player} cannot be caught: catch a player who is down to one card without calling UNO, "
    "before the next move"
)

FIXED_TEAMS = Sentence("the partners are fixed: join the next game")
TABLE_FULL = Sentence("the game already has {most} players: wait until someone leaves")
SEATS_USED = Sentence("all {most} seats have been used: join the next game")
NAME_TAKEN = Sentence("{player} is playing: choose another name")
DECK_TOO_SMALL = Sentence("the deck is too small for another player: wait until someone leaves")
PILES_TOO_SMALL = Sentence("the piles cannot supply a hand: join after this round")
AT_HAND_LIMIT = Sentence("{player} would be knocked out at the deal: deal fewer than {limit} cards")

NO_SETS = Sentence("{card} cannot be played with another card here: play it alone")
NO_FOLLOWER = Sentence(
    "you hold no card that could follow {card} and end the set: play it as the last"
)
MORE_TO_COME = Sentence(
    "only the last card of a set names a player or calls UNO: play {card} without that"
)
SET_UNFINISHED = Sentence(
    "you have begun a set: {choices}", note="Several cards played in one turn."
)

HOST_ONLY = Sentence("only the host can tell whether that is possible: ask the host")
OUT_OF_ROUND = Sentence("{player} is out of this round: choose another player")
HAND_IN_USE = Sentence("{player}'s hand cannot change right now: try again after the next move")
LAST_CARD = Sentence(
    "{player} has only one card, and a last card cannot be taken: choose another player"
)
NOT_THERE = Sentence("no {card} can be taken {origin}: choose another card")
SAME_PLACE = Sentence("the card would stay where it is: choose another place for it")
TOTAL_TOO_LOW = Sentence("{player} has only {total}: take no more than that")
TOTAL_TOO_HIGH = Sentence("{player} would have {total}: keep every total at {most} or less")
CANNOT_ASK = Sentence("a player can be asked only at the start of a turn: wait for one")
MUST_GIVE = Sentence("you have been asked for a card: give one from your hand")
NOT_HELD_TO_GIVE = Sentence("you do not hold {card}: give a card from your hand")
NOT_ASKED = Sentence("nobody has asked you for a card: {choices}")
NO_QUESTION = Sentence("nobody has asked you a question: {choices}")
MUST_CHOOSE = Sentence("you have been asked a question: answer {choices}")
WRONG_PHASE = Sentence("that has to wait for the start of a turn: try again after the next move")
NO_COLORS = Sentence("this deck has no colours: leave the colour as it is")

FOR_THE_HOST = Sentence("only the host can do that: ask the host")
SEAT_OF_A_BOT = Sentence("a bot is playing for you: take your seat back first")
TOO_LATE = Sentence("the game has moved on since you chose that: choose again")
BOT_FAILED = Sentence("a bot failed, so nothing has changed: tell the host")
NOT_HELD_TO_SHOW = Sentence(
    "{player} does not hold enough copies of {card}: show only cards from their hand"
)
ROUND_IS_ENDING = Sentence("the round is about to end: wait for the next deal")
TRADE_WITH_SELF = Sentence(
    "{player} cannot swap hands with themselves: choose two different players"
)
