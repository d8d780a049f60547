"""What has happened."""

from uno_rules._text.phrases import Sentence

DEALER_CARD = Sentence("{player} draws {card} to decide who deals.")
DEALS = Sentence("{player} deals round {round}.")
FIRST_CARD = Sentence("The first card is {card}.")
FIRST_CARD_AFTER = Sentence(
    "The first card is {card}, because the round cannot start with {cards}."
)
DRAWS_NOTHING = Sentence("{player} finds nothing to draw.")
DRAWS = Sentence("{player} draws {count} card.", "{player} draws {count} cards.")
DRAWS_THESE = Sentence(
    "{player} draws {count} card: {cards}.", "{player} draws {count} cards: {cards}."
)
IS_DEALT = Sentence("{player} is dealt {count} card.", "{player} is dealt {count} cards.")
IS_DEALT_THESE = Sentence(
    "{player} is dealt {count} card: {cards}.", "{player} is dealt {count} cards: {cards}."
)
RESHUFFLED = Sentence(
    "The discards are shuffled into a new pile of {count} card.",
    "The discards are shuffled into a new pile of {count} cards.",
)
PLAYS = Sentence("{player} plays {card}.")
JUMPS_IN = Sentence("{player} jumps in with {card}.", note="Plays an identical card out of turn.")
DISCARDS = Sentence("{player} also discards {cards}.")
DISCARDS_HAND = Sentence(
    "{player} puts {count} card under the discard pile.",
    "{player} puts {count} cards under the discard pile.",
)
SWAP = Sentence("{players} swap hands.")
ROTATE = Sentence("Every hand goes to the next player.")
SHUFFLE = Sentence("All hands are shuffled together and dealt again.")
FLIPS_LIGHT = Sentence("Everything flips to the light side, showing {card}.")
FLIPS_DARK = Sentence("Everything flips to the dark side, showing {card}.")
PILE_SHOWS = Sentence("The draw pile shows {card}.")
PILE_EMPTY = Sentence("The draw pile is empty.")

NAMES = Sentence("{player} names {color}.")
COLOR_IS = Sentence("The colour is {color}.")
NO_COLOR = Sentence("There is no current colour.")
CLOCKWISE = Sentence("Play now goes clockwise.")
ANTICLOCKWISE = Sentence("Play now goes anticlockwise.")
SKIPPED = Sentence("{player} misses the turn.")
KEEPS = Sentence("{player} keeps the card.")
OWES = Sentence(
    "{player} owes {count} card.", "{player} owes {count} cards.", note="Has to draw them."
)
OWES_UNTIL = Sentence(
    "{player} has to draw until {color}.", note="Until they get a card of that colour."
)
OWES_NOTHING = Sentence("{player} no longer owes any cards.")
GUILTY = Sentence("{player} challenges {accused}, who was bluffing.")
HONEST = Sentence("{player} challenges {accused}, who was honest.")
SHOWN_GUILTY = Sentence("{player} challenges {accused}, who shows {cards} and was bluffing.")
SHOWN_HONEST = Sentence("{player} challenges {accused}, who shows {cards} and was honest.")
CALLS = Sentence("{player} calls UNO!")
EXPOSED = Sentence("{player} has one card and has not called UNO.")
NOBODY_EXPOSED = Sentence("Nobody can be caught now.")
CATCHES = Sentence("{player} catches {target} not calling UNO.")

TO_PLAY = Sentence("It is {player}'s turn.")
TO_DECIDE = Sentence("{player} is deciding about the drawn card.")
TO_ANSWER = Sentence("{player} has to answer the penalty.")
TO_NAME = Sentence("{player} has to name a colour.")
TO_GO_ON = Sentence("{player} has to play another card of the set.")
TO_DEAL = Sentence("{player} deals next.")
GAME_OVER = Sentence("The game is over.")

GOES_OUT = Sentence("{player} goes out.", note="Has played their last card.")
KNOCKED_OUT = Sentence("{player} holds too many cards and is out of the round.")
ELIMINATED = Sentence("{player} is eliminated.")
LEAVES = Sentence("{player} leaves the game.")
JOINS = Sentence("{player} joins the game.")
WINS_ROUND = Sentence("{players} wins the round.", "{players} win the round.")
WINS_BLOCKED = Sentence("{players} wins the blocked round.", "{players} win the blocked round.")
SCORES_ROUND = Sentence("{players} wins the round: {gains}.", "{players} win the round: {gains}.")
SCORES_BLOCKED = Sentence(
    "{players} wins the blocked round: {gains}.", "{players} win the blocked round: {gains}."
)
GAIN = Sentence(
    "{player} scores {points} for a total of {total}", note="One of the {gains} of a round."
)
WINS_GAME = Sentence("{players} wins the game.", "{players} win the game.")
WINS_STOPPED = Sentence("{players} wins the stopped round.", "{players} win the stopped round.")
SCORES_STOPPED = Sentence(
    "{players} wins the stopped round: {gains}.", "{players} win the stopped round: {gains}."
)

MOVES = Sentence("The {card} goes {origin} {destination}.")
MOVES_UNSEEN = Sentence("A card goes {origin} {destination}.")
SHOWS = Sentence("{player} shows {viewer} their hand.")
SHOWS_THESE = Sentence("{player} shows {viewer} their hand: {cards}.")
LOOKS = Sentence("{player} looks at their own hand.")
SHOWS_ALL = Sentence("{player} shows everyone their hand: {cards}.")
SHOWS_NOTHING = Sentence("{player} has no card to show.")
GAINS_POINTS = Sentence("{player} gets {count} point.", "{player} gets {count} points.")
LOSES_POINTS = Sentence("{player} loses {count} point.", "{player} loses {count} points.")
ASKED = Sentence("{player} has to choose a card to go {destination}.")
TO_GIVE = Sentence("{player} has to choose a card.")
SPARED = Sentence("{player} gets no card.", note="A special rule reduced a draw to no cards.")
PASSES = Sentence("{player} passes.", note="Ends the turn, with no play and no draw.")
TURN_GOES = Sentence("The turn goes to {player}.")
COLOR_BECOMES = Sentence("The colour becomes {color}.")
IS_ASKED = Sentence("{player} is asked '{question}'.")
ANSWERS = Sentence("{player} answers '{option}'.")
TO_CHOOSE = Sentence("{player} has to answer a question.")
TIMED_OUT = Sentence("{player} runs out of time.")
PLAYS_ON = Sentence("{player} plays {card} and chooses {target}.", note="{target} is a player.")
JUMPS_IN_ON = Sentence("{player} jumps in with {card} and chooses {target}.")
SHOWS_SOME = Sentence("{player} shows {viewer} part of their hand.")
SHOWS_SOME_THESE = Sentence("{player} shows {viewer} part of their hand: {cards}.")
SHOWS_ALL_SOME = Sentence("{player} shows everyone part of their hand: {cards}.")
BLOCKED = Sentence("The penalty is blocked, so {player} draws nothing.")
SENT_BACK = Sentence(
    "The penalty is blocked and sent back, so {player} owes {count} card.",
    "The penalty is blocked and sent back, so {player} owes {count} cards.",
)
SHOWS_NONE = Sentence("{player} shows no cards.")
