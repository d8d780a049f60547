"""The rules of a table, and what its cards do."""

from uno_rules._text.phrases import Sentence

DECK = Sentence("{deck}: {count} card.", "{deck}: {count} cards.")
NUMBERS_ONLY = Sentence(
    "{deck}, numbers only: {count} card.", "{deck}, numbers only: {count} cards."
)
CUSTOM_DECK = Sentence("A custom deck")
BASED_ON = Sentence(
    "{deck} is its starting point.", note="'Its' is a custom deck, which was made from {deck}."
)
SPECIAL_CARD = Sentence("The {symbol} card {effects}.")
CARD_WITH_RULE = Sentence("The {symbol} card: {rule}", note="{rule} is a whole sentence.")
NO_COLORS = Sentence("Every card is a wild, so no colour is named and nothing is a bluff.")
OWN_CARD = Sentence(
    "The {card}: {copies} in the deck, {facts}.", note="{facts} are points and effects."
)
MISSING_CARDS = Sentence("There is no {cards}.")
HAND_SIZE = Sentence("Each player is dealt {count} card.", "Each player is dealt {count} cards.")
GOALS = {
    "winner_collects": Sentence(
        "A round's winner scores the other hands, and the first to {target} wins."
    ),
    "lowest_total": Sentence(
        "Each player scores their own hand, and when someone reaches {target} the lowest total wins."
    ),
    "elimination": Sentence(
        "Each player scores their own hand and is out at {target}, and the last one left wins."
    ),
    "rounds_won": Sentence("A round's winner scores one, and the first to {target} wins."),
}
EACH_ROUND = {
    "winner_collects": Sentence("A round's winner scores the other hands."),
    "rounds_won": Sentence("A round's winner scores one."),
}
ROUNDS = Sentence("The game ends after {count} round.", "The game ends after {count} rounds.")
ROUNDS_AT_MOST = Sentence(
    "The game ends after {count} round at most.", "The game ends after {count} rounds at most."
)
HIGHEST_WINS = Sentence("Then the highest total wins.")
LOWEST_WINS = Sentence("Then the lowest total wins.")
ONE_ROUND = Sentence("The game is one round, and its winner wins.")
OWN_HAND = Sentence("Each player scores their own hand.")
HAND_LIMIT = Sentence(
    "A player who holds {limit} cards is out of the round, and that hand is scored."
)
JUST_OUT = Sentence("A player who holds {limit} cards is out of the round.")
KNOCKOUT_POINTS = Sentence(
    "A player who holds {limit} cards is out of the round, and their hand counts as {points}."
)
OTHERWISE_CLASSIC = Sentence("Everything else is as in the classic game.")

# Each continues a sentence whose subject is a card. They happen in this order.
EFFECTS = {
    "DiscardColor": Sentence(
        "discards every card of its colour", note="This and the next are {effects}."
    ),
    "Reverse": Sentence("reverses the direction"),
    "Flip": Sentence("turns every card over"),
    "Block": Sentence("blocks a penalty"),
    "SwapHands": Sentence("swaps hands with a chosen player"),
    "RotateHands": Sentence("moves every hand to the next player"),
    "ShuffleHands": Sentence("shuffles all hands together"),
    "Skip": Sentence("skips a player"),
    "SkipEveryone": Sentence("lets its player go again"),
    "DrawCards": Sentence(
        "makes the next player draw {count}", "makes the next player draw {count}"
    ),
    "DrawUntilColor": Sentence("makes the next player draw until they get its colour"),
    "ColorRoulette": Sentence("makes the next player name a colour and draw until they get it"),
}
SKIPS = Sentence("skips {count} player", "skips {count} players")
MAY_SWAP = Sentence("may swap hands with a chosen player")
REFLECTS = Sentence("sends a penalty back")

OTHERS_DRAW = Sentence(
    "Every other player draws {count} card.", "Every other player draws {count} cards."
)
TARGET_DRAWS = Sentence(
    "A chosen player draws {count} card.", "A chosen player draws {count} cards."
)
STEAL_CARD = Sentence("Its player takes a card at random from a chosen player.")
GIVE_CARD = Sentence("Its player gives a card of their choice to a chosen player.")
PEEK_HAND = Sentence("Its player looks at a chosen player's hand.")
OWN_EFFECT = Sentence(
    "Its effect: {effect}.", note="{effect} is a few words by the card's inventor."
)
OWN_RULE = Sentence("A house rule: {effect}.")

# These explain one card, which "it" stands for.
MATCHES_NUMBER = Sentence("It goes on a card of the same colour or number.")
MATCHES_SYMBOL = Sentence("It goes on a card of the same colour or symbol.")
WILD = Sentence("It goes on any card.")
WILD_NAMES_COLOR = Sentence("It goes on any card, and its player names the colour.")
IT_DOES = Sentence("It {effects}.")
COSTS_THE_TURN = Sentence("Whoever draws misses the turn.")
KEEPS_THE_TURN = Sentence("Whoever draws then takes a turn as usual.")
GOES_AGAIN_WITH_TWO = Sentence("With two players, its player goes again.")
FALLS_ON_ITS_PLAYER = Sentence("With two players, the player who plays it gets the penalty.")
CAN_BE_CHALLENGED = Sentence(
    "Playing it while holding the current colour is a bluff, which can be challenged."
)
NO_BLUFF = Sentence("It cannot be played while holding the current colour.")
DEFLECTS_ON = Sentence("If it matches, it can pass a penalty on.")
DEFLECTS_BACK = Sentence("If it matches, it can send a penalty back.")
NOT_LAST = Sentence("It cannot be played as a last card.")
WORTH = Sentence("It is worth {count} point.", "It is worth {count} points.")
