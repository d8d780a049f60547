"""What is wrong with a name, or with something that a player typed."""

from uno_rules._text.phrases import Sentence

BLANK_NAME = Sentence("a name must be text that is not blank: type a letter or more")
LONG_NAME = Sentence("{name} is too long: a name has at most {most} characters")
SAME_NAME = Sentence("two players are called {name}: give each a name of their own")
PLAYER_COUNT = Sentence("a game needs from {fewest} to {most} players, not {players}")
PARTNER_COUNT = Sentence("a game of partners needs {numbers} players, not {players}")
TOO_FEW_CARDS = Sentence(
    "the hands and a card to turn need {needed} cards, but the deck has {cards}: "
    "use fewer players or smaller hands"
)

QUOTED = Sentence("'{text}'", note="Quotation marks, round what a player typed or should type.")

_TYPED = "{text} is what was typed, with its quotation marks."
_CAUSE = f"{_TYPED} {{remedy}} is a clause such as 'did you mean ...?'."
NO_COLOR = Sentence("{text} is no colour: {remedy}", note=_CAUSE)
NO_CARD = Sentence("{text} is no card: {remedy}", note=_CAUSE)
NO_CARD_OF_DECK = Sentence("{text} is no card of this deck: {remedy}", note=_CAUSE)
NO_COMMAND = Sentence("{text} is no card or command: {remedy}", note=_CAUSE)
NO_COLOR_OR_PLAYER = Sentence("{text} is no colour or player: {remedy}", note=_CAUSE)
NO_PLAYER = Sentence("{text} is no player: {remedy}", note=_CAUSE)
UNFINISHED = Sentence("{text} is not the whole command: {remedy}", note=_CAUSE)
NOT_IN_DECK = Sentence("this deck has no {card}: {remedy}")

_REMEDY = "A {remedy}."
DID_YOU_MEAN = Sentence("did you mean '{nearest}'?", note=_REMEDY)
GIVE_BOTH = Sentence("give both a colour and a symbol, as in '{example}'", note=_REMEDY)
WRITE = Sentence("write {forms}", note=f"{_REMEDY} {{forms}} lists all that could be typed.")
WRITE_SAY = Sentence("write, say, {forms}", note=f"{_REMEDY} {{forms}} lists a few examples.")
ONLY_A_NAME = Sentence("after {card}, write only a name or 'uno'", note=_REMEDY)
ANOTHER_CARD = Sentence("choose a card that it has", note="A {remedy}, for a card the deck lacks.")

TWO_WAYS = Sentence("{text} can be read in more than one way: write {forms}", note=_TYPED)
SEVERAL_CARDS = Sentence("{text} is more than one card: play one at a time", note=_TYPED)
TOO_LONG = Sentence("that is too long: write a short text, such as '{example}'")
NO_SUCH_PLAYER = Sentence("{text} is not playing: use {players}, or a seat from 0 to {last}")
