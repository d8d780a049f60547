"""Actions, as on a button. Several may follow one another, with commas between."""

from uno_rules._text.phrases import Sentence

PLAY = Sentence("play {card}")
NAME = Sentence("name {color}", note="Choose the colour for a wild.")
SWAP = Sentence("swap hands with {player}")
CALL = Sentence("call UNO")
CATCH = Sentence("catch {player}", note="Point out that they have not called UNO.")
DRAW = Sentence("draw", note="Take a card from the draw pile.")
PASS = Sentence("pass", note="Keep the card just drawn.")
CHALLENGE = Sentence("challenge", note="Accuse the player of a draw wild of bluffing.")
DEAL = Sentence("deal", note="Start the next round.")
MORE = Sentence("then another", note="Follows 'play {card}', when more cards go down with it.")
