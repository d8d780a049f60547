"""The captions of pictures."""

from uno_rules._text.phrases import Sentence

BACK = Sentence("a card, face down", note="What a screen reader says for the back of a card.")
ROUND = Sentence("Round {round}", note="A heading.")
ROUND_OF = Sentence("Round {round} of {rounds}", note="A heading.")
TO_DRAW = Sentence(
    "{count} to draw", "{count} to draw", note="Under the draw pile: its size. Keep it short."
)
BACKS = Sentence("backs shown", note="Over a hand in Flip, of which one sees the other sides.")
TEAM = Sentence("team {number}", note="Under the names of two partners.")
