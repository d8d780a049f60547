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

NO_COLOR = Sentence("{text} is no colour: did you mean '{nearest}'?")
NO_CARD = Sentence("{text} is no card: {remedy}")
NO_CARD_OF_DECK = Sentence("{text} is no card of this deck: {remedy}")
GIVE_BOTH = Sentence("give both a colour and a symbol, as in '{example}'")
DID_YOU_MEAN = Sentence("did you mean '{nearest}'?")
NOT_IN_DECK = Sentence("this deck has no {card}: did you mean '{nearest}'?")
NO_COLOR_OR_PLAYER = Sentence("{text} is no colour or player: write, say, '{card} {color}'")
NO_PLAYER = Sentence("{text} is no player: after {card}, write only a name or 'uno'")
NO_SUCH_PLAYER = Sentence("{text} is not playing: use {players}, or a seat from 0 to {last}")
