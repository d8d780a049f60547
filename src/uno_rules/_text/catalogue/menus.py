"""The questions of a menu, and those of its buttons that are not simply an action's label."""

from uno_rules._text.phrases import Sentence

BACK = Sentence("back", note="A button that returns to the first menu.")
NEXT_PAGE = Sentence("more choices", note="A button that shows the buttons that did not fit.")
BLUFF = Sentence("{action} (a bluff)", note="A button. {action} is such as 'play wild draw four'.")
WITH_HAND_SIZE = Sentence("{player} ({count} card)", "{player} ({count} cards)")

ASK_MORE = Sentence("Do you play another card after {card}?")
LAST_CARD = Sentence("play no more cards", note="A button: this card ends the set.")
ANOTHER_CARD = Sentence("then play another card", note="A button. It may follow 'play {card}'.")

ASK_COLOR = Sentence("Which colour do you name for {card}?")

ASK_SWAP = Sentence("Who do you swap hands with?")
KEEP_HAND = Sentence("keep your hand", note="A button: swap hands with nobody.")
ASK_PLAYER = Sentence("Which player do you choose for {card}?")
