"""The words that players can type. They are never displayed: each entry lists accepted words.

Separate the words with commas, and list as many as your language has. The parser ignores case, spaces
and missing accents. It also accepts the names of cards, the labels of buttons, and English.
"""

from uno_rules._text.phrases import Sentence


def _typed(words: str, meaning: str) -> Sentence:
    return Sentence(words, note=f"Typed: {meaning}")


_COLOR = (
    "A colour, in each gender and case that is typed, and its initial. "
    "Give a shared initial to both colours, and the player is asked which is meant."
)
COLORS = {
    "red": _typed("red, r", _COLOR),
    "yellow": _typed("yellow, y", _COLOR),
    "green": _typed("green, g", _COLOR),
    "blue": _typed("blue, b", _COLOR),
    "pink": _typed("pink, p", _COLOR),
    "teal": _typed("teal, t", _COLOR),
    "orange": _typed("orange, o", _COLOR),
    "purple": _typed("purple, p", _COLOR),
}

NUMBERS = {
    str(number): _typed(f"{number}, {word}", "A number, on a card or of cards to draw.")
    for number, word in enumerate(
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    )
}
PLUS = _typed(
    "+, plus, draw, d, pick, pick up, take",
    "The word before the number of a draw card, as in 'red d2'.",
)
DRAW_CARD = _typed("draw, picker", "A draw card without its number, as in 'red draw'.")
BLACK = _typed("black", "The printed colour of a wild, as in 'black +4'.")
WILD = _typed(
    "wild, w, joker, color changer, colour changer, color change, colour change",
    "The plain wild, and the first word of the other wilds, as in 'w+4'.",
)

_SYMBOL = "A card's symbol, beside a colour."
SYMBOLS = {
    "skip": _typed("skip, s, sk, stop, block, skip turn, miss a turn", _SYMBOL),
    "reverse": _typed("reverse, rev, r, inverse, change direction", _SYMBOL),
    "flip": _typed("flip, f", _SYMBOL),
    "skip everyone": _typed("skip everyone, skip everybody, skip all", _SYMBOL),
    "discard all": _typed("discard all, discard everything, discard", _SYMBOL),
    "hit two": _typed("hit two, hit 2, hit, h2", _SYMBOL),
}
_WILD = "The name of a wild without the word for 'wild', which may come before or after it."
WILDS = {
    "wild swap hands": _typed("swap hands, swap", _WILD),
    "wild shuffle hands": _typed("shuffle hands, shuffle", _WILD),
    "wild custom": _typed("custom, customisable, customizable, blank", _WILD),
    "wild draw color": _typed("draw color, draw colour, + color, + colour, dc", _WILD),
    "wild color roulette": _typed("color roulette, colour roulette, roulette", _WILD),
    "wild attack": _typed("attack, attack attack, att, atk", _WILD),
    "wild skip two": _typed("skip two, skip 2, sk2, s2, double skip", _WILD),
    "wild target draw two": _typed(
        "target +2, target draw 2, target 2, target, t, targeted, targeted 2", _WILD
    ),
    "wild forced swap": _typed("forced swap, force swap, fs", _WILD),
}

PLAY = _typed("play, put down, jump in, stack", "The verb before or after a card that is played.")
PLAY_INITIAL = _typed("p", "The short form of that verb, as in 'p r3'.")
DRAW = _typed("draw, d, take, pick up", "The command to take cards from the draw pile.")
PASS = _typed("pass, keep, end turn", "The command to keep the card just drawn.")
UNO = _typed("uno, call uno, say uno", "The call of a player who has one card left.")
CHALLENGE = _typed("challenge, call bluff", "The command to accuse a player of bluffing.")
DEAL = _typed("deal, next round", "The command to start the next round.")
CATCH = _typed("catch, call out", "The verb beside the name of a player who has not called UNO.")
GIVE = _typed("give, discard", "The verb beside a card that a player has been asked for.")

NAME = _typed("color, colour, name, choose, pick", "A word beside the colour named for a wild.")
AIM = _typed(
    "swap with, swap hands with, swap, with, to, on, choose",
    "A word before the name of the player whom a card is played on or given to.",
)
AND = _typed("and, then", "A word between the parts of a command, as in 'red 7 and blue 7'.")
CARDS = _typed("card, cards, a card", "As in 'draw 2 cards' and 'red skip card'.")
