"""The captions of pictures."""

from uno_rules._text.phrases import Sentence

BACK = Sentence("a card, face down", note="What a screen reader says for the back of a card.")
ROUND = Sentence("Round {round}", note="A heading.")
ROUND_OF = Sentence("Round {round} of {rounds}", note="A heading.")
TO_DRAW = Sentence(
    "{count} to draw", "{count} to draw", note="Under the draw pile: its size. Keep it short."
)
BACKS = Sentence(
    "backs shown", note="Above a hand in Flip, when the picture shows the backs of its cards."
)
TEAM = Sentence("team {number}", note="Under the names of two partners.")
NO_COLORS = Sentence(
    "no colours", note="Under the discard pile, if the deck has none. Keep it short."
)
QUESTION_FOR = Sentence("A question for {player}", note="A heading, over a question and answers.")
MODS = Sentence("Rules in force", note="A heading, over a list of the mods in force.")
MORE_MODS = Sentence(
    "and {count} more rule", "and {count} more rules", note="The last line of a shortened list."
)
