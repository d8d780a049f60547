"""Messages about a player's name, or about text that a player typed.

{text} is what was typed, with its quotation marks. {remedy} is a clause such as 'did you mean ...?'.
"""

from uno_rules._text.phrases import Sentence

BLANK_NAME = Sentence("a name must be text that is not blank: type a letter or more")
LONG_NAME = Sentence("{name} is too long: a name has at most {most} characters")
SAME_NAME = Sentence("two players are called {name}: give each player a different name")
PLAYER_COUNT = Sentence("a game needs from {fewest} to {most} players, not {players}")
PARTNER_COUNT = Sentence("a game of partners needs {numbers} players, not {players}")
TOO_FEW_CARDS = Sentence(
    "the hands and the first discard need {needed} cards, but the deck has {cards}: "
    "use fewer players or smaller hands"
)

QUOTED = Sentence("'{text}'", note="Quotation marks around what a player typed or should type.")

NO_COLOR = Sentence("{text} is not a colour: {remedy}")
NO_CARD = Sentence("{text} is not a card: {remedy}")
NO_CARD_OF_DECK = Sentence("{text} is not a card in this deck: {remedy}")
NO_COMMAND = Sentence("{text} is not a card or a command: {remedy}")
NO_COLOR_OR_PLAYER = Sentence("{text} is not a colour or a player: {remedy}")
NO_PLAYER = Sentence("{text} is not a player: {remedy}")
UNFINISHED = Sentence("{text} is not a complete command: {remedy}")
NOT_IN_DECK = Sentence("this deck has no {card}: {remedy}")

DID_YOU_MEAN = Sentence("did you mean '{nearest}'?")
GIVE_BOTH = Sentence("give both a colour and a symbol, as in '{example}'")
WRITE = Sentence("write {forms}", note="{forms} lists everything that could be typed.")
WRITE_SAY = Sentence("write, for example, {forms}", note="{forms} lists a few examples.")
ONLY_A_NAME = Sentence("after {card}, write only a name or 'uno'")
ANOTHER_CARD = Sentence(
    "choose another card", note="A {remedy}, for a card that is not in the deck."
)

TWO_WAYS = Sentence("{text} can be read in more than one way: write {forms}")
SEVERAL_CARDS = Sentence("{text} is more than one card: play one at a time")
WILD_IN_A_SET = Sentence(
    "{text} is more than one card, and a wild cannot be part of a set: play it alone"
)
SECOND_COLOR = Sentence("a play takes one colour: leave out {text}")
SECOND_PLAYER = Sentence("a play takes one name: leave out {text}")
NO_ANSWER = Sentence("{text} is not one of the answers: write {forms}, or its number")
NO_OPTION = Sentence("{text} is not one of the answers: write {forms}")
NUMBERED = Sentence("{form} ({number})", note="One of the answers, with its number.")
TOO_LONG = Sentence("that is too long: write a short text, such as '{example}'")
NO_SUCH_PLAYER = Sentence("{text} is not playing: use {players}, or a seat from 0 to {last}")
