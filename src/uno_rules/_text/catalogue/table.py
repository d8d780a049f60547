"""The table as it stands."""

from uno_rules._text.phrases import Sentence

PILES = Sentence("Round {round}: {top} on top, {draw} to draw, {direction}")
WITH_COLOR = Sentence("{card} ({color})", note="A wild, and the colour that it names.")
CLOCKWISE = Sentence("play goes clockwise")
ANTICLOCKWISE = Sentence("play goes anticlockwise")
SEAT = Sentence(
    "{mark} {seat} {player}: {facts}", note="{mark} is '>' for the player who is awaited."
)
CARDS = Sentence("{count} card", "{count} cards")
POINTS = Sentence("{count} point", "{count} points")
OUT = Sentence("out of the round")
EXPOSED = Sentence("has not called UNO")
OWES = Sentence("owes {count} card", "owes {count} cards")
OWES_UNTIL = Sentence("owes cards until {color}")
HAS_DRAWN = Sentence("has drawn")
TO_NAME = Sentence("to name a colour")
TO_GO_ON = Sentence("to play another card")
TO_DEAL = Sentence("to deal")
WON_BY = Sentence("Game over, won by {players}")
HAND = Sentence("Your hand: {cards}")
EMPTY_HAND = Sentence("Your hand: empty")
OPEN_HAND = Sentence("{player} holds: {cards}")
TO_GIVE = Sentence("to choose a card")
TO_CHOOSE = Sentence("is asked '{question}'")
BACKS = Sentence("The backs of {player}'s cards: {cards}", note="For a deck with two sides.")
DRAW_BACK = Sentence("The back of the next card to draw: {card}")
