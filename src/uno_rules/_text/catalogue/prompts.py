"""What a player has to do or is waiting for, and the button labels that depend on the table."""

from uno_rules._text.phrases import Sentence

YOUR_TURN = Sentence(
    "It is your turn: {choices}.", note="{choices} is a list, such as 'play a card or draw 1'."
)
PLAY_A_CARD = Sentence("play a card", note="One of the {choices}.")
YOU_DREW = Sentence("You drew {card}: {choices}.")
YOU_OWE = Sentence("You owe {count} card: {choices}.", "You owe {count} cards: {choices}.")
YOU_OWE_UNTIL = Sentence("You have to draw until {color}: {choices}.")
CHALLENGE_STAKES = Sentence(
    "If {player} was bluffing, they draw instead, and if not, you draw {count} more.",
    "If {player} was bluffing, they draw instead, and if not, you draw {count} more.",
)
NAME_AND_PLAY = Sentence("Name a colour, and then take your turn.")
NAME_AND_PASS = Sentence("Name the colour for the next player.")
NAME_AND_DRAW = Sentence("Name a colour: you will draw until you get it, and miss your turn.")
GO_ON = Sentence("Play the next card of your set.")
GO_ON_STACKING = Sentence(
    "Play the next card of your set, to add to the {count} card owed.",
    "Play the next card of your set, to add to the {count} cards owed.",
)
GIVE = Sentence("Choose a card to give to {player}.")
DISCARD = Sentence("Choose a card to discard.")
YOUR_DEAL = Sentence("The round is over: you deal next.")

TO_ANSWER = Sentence(
    "{player} has to answer a penalty of {count} card.",
    "{player} has to answer a penalty of {count} cards.",
)
TO_DRAW_TO_COLOR = Sentence("{player} has to name a colour, and draw until they get it.")
TO_GIVE = Sentence("{player} is choosing a card to go {destination}.")
YOU_ARE_OUT = Sentence("You are out of this round.")
YOU_HAVE_LEFT = Sentence("You are no longer in the game.")
MAY_JUMP = Sentence("You may jump in with {card}.")
MAY_CALL = Sentence(
    "Call UNO now. If someone catches you first, you will draw {count} card.",
    "Call UNO now. If someone catches you first, you will draw {count} cards.",
)
_UNCERTAIN = "Used when a special rule may change how many cards are drawn."
MAY_CALL_UNCERTAIN = Sentence(
    "Call UNO now. If someone catches you first, you will take the penalty.", note=_UNCERTAIN
)
CHALLENGE_STAKES_UNCERTAIN = Sentence(
    "If {player} was bluffing, they take the penalty instead, and if not, your penalty grows.",
    note=_UNCERTAIN,
)
COUNT_MAY_CHANGE = Sentence("A special rule may change how many cards you draw.")
KNOCK_OUT = Sentence("If you draw, you will hold too many cards and be knocked out of the round.")
KNOCK_OUT_UNCERTAIN = Sentence(
    "If you draw, you may hold too many cards and be knocked out of the round.", note=_UNCERTAIN
)
MAY_CATCH = Sentence("{player} has not called UNO, and can be caught.")

DRAW_SOME = Sentence("draw {count}", "draw {count}", note="A button: take that many cards.")
DRAW_TO_COLOR = Sentence("draw until {color}", note="A button.")
DRAW_TO_PLAY = Sentence("draw until you can play", note="A button.")
DRAW_NOTHING = Sentence("end your turn", note="A button, when no card is left to draw.")
KEEP = Sentence("keep {card}", note="A button, for the card just drawn.")
CHALLENGE = Sentence("challenge {player}", note="A button.")
JUMP_IN = Sentence("jump in with {card}", note="A button.")
GIVE_TO = Sentence("give {card} to {player}", note="A button.")
DISCARD_CARD = Sentence("discard {card}", note="A button.")

CHOOSE = Sentence("{question} Answer {options}.", note="{question} is a user's own text.")
TO_CHOOSE = Sentence("{player} has to answer: {question}")
