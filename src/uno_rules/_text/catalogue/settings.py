"""Why settings are refused. `{option}` and `{other}` are the labels of options."""

from uno_rules._text.phrases import Sentence

NO_OPTION = Sentence("there is no setting {text}: use one of {options}")
MISSPELT_OPTION = Sentence("there is no setting {text}: did you mean '{nearest}'?")
SET_TWICE = Sentence("{option} is set twice: keep one")
BAD_SWITCH = Sentence("{option} is either on or off: choose one of those")
BAD_NUMBER = Sentence("{option} must be a whole number from {low} to {high}")
BAD_NUMBER_OR_NONE = Sentence("{option} must be a whole number from {low} to {high}, or left empty")
BAD_CHOICE = Sentence("{option} has no such choice: choose {choices}")

LIMIT_TOO_LOW = Sentence(
    "{option} would knock everyone out at the deal: set it higher than {other}"
)
NOT_TOGETHER = Sentence("{option} does not combine with {other}: turn one of them off")
NEEDS_ONE_ROUND = Sentence("{option} is for a single round: leave {other} empty")
NEEDS_WINNER_SCORING = Sentence(
    "{option} needs a scoring method in which the winners gain points: change {other}"
)
NEEDS_ONE_SIDE = Sentence(
    "action cards cannot be removed from a two-sided deck: turn {option} on, or choose another deck"
)
TOO_FEW_CARDS = Sentence("the deck has too few cards for such hands: lower {option}")
NO_FIRST_CARD = Sentence("no card in the deck can start a round: change {option}, or add a number")
ONLY_WILDS = Sentence("a deck of wilds alone has no colour to name: add a coloured card")
NO_POINTS = Sentence(
    "no card is worth a point, so the target is out of reach: leave {option} empty"
)
NO_NUMBERS = Sentence("this deck has no number cards, so no card would be left: turn {option} on")
NO_LAST_CARD = Sentence(
    "no card in this deck could be played last, so nobody could go out: change {option}"
)
NOTHING_TO_LIMIT = Sentence(
    "a limit on stacks does nothing while {option} is off: turn it on, or remove the limit"
)
ONLY_WILDS_ON_WILDS = Sentence(
    "this deck has only wilds, so wilds must be allowed on wilds: remove that rule, or change {option}"
)
SEVEN_ZERO = Sentence(
    "{option} does not combine with what {card} does: turn it off, or change the card"
)
NEEDS_PARTNERS = Sentence("{option} is set to partners, but this game has none: turn {other} on")
TOO_MANY_WINS = Sentence(
    "{option} now counts rounds won: set it to {most} at most, or leave it empty"
)

ON, OFF = Sentence("On", note="A switch."), Sentence("Off", note="A switch.")
NONE = Sentence("None", note="A number, such as the target score, that is not set.")
