"""Mods, which are rules written as classes. `{rule}` is a mod's description, in its author's words."""

from uno_rules._text.phrases import Sentence

FULL_STOP = Sentence("{words}.", note="Makes a sentence of a few words.")
_WHOLE = "{rule} ends with its own full stop."
ADDED = Sentence("A rule comes into force: {rule}", note=_WHOLE)
CHANGED = Sentence(
    "A rule is updated: {rule}", note=f"What it counts or remembers changes. {_WHOLE}"
)
REMOVED = Sentence("A rule ends: {rule}", note=_WHOLE)
CAUSED_BY = Sentence(
    "{sentence} ({rule}).",
    note="{sentence} is an event without its full stop, and {rule} names the rule that caused it.",
)
RULE_FAILED = Sentence("a special rule or card failed, so nothing has changed: tell the host")
IN_FORCE = Sentence("In force: {rule}")
ADD = Sentence("put the rule '{rule}' in force for the round", note="A button.")
ADD_FOR_GAME = Sentence("put the rule '{rule}' in force for the game", note="A button.")
REMOVE = Sentence("end the rule '{rule}'", note="A button.")

FORBIDDEN = Sentence(
    "the rule '{rule}' forbids that: {choices} instead",
    note="{choices} is what the player can do instead.",
)
TOO_MANY = Sentence("at most {most} rules can be in force, now or at the next deal: end one first")
NOT_IN_FORCE = Sentence("the rule '{rule}' is not in force as given: choose one that is")
SAME_NAME = Sentence("another kind of rule in this game is called {name}: rename one")

SKIP_ANSWERS_SKIP = Sentence(
    "A Skip can be answered with a Skip, which skips the next player instead."
)
IS_BEING_SKIPPED = Sentence("{player} is being skipped, and may answer with a Skip.")
YOU_ARE_SKIPPED = Sentence("You are being skipped: {choices}.")
PLAY_A_SKIP = Sentence("answer with a Skip", note="One of the {choices}.")
SKIP_WAITS = Sentence("A Skip is waiting for an answer.")
NO_SKIP_WAITS = Sentence("No Skip is waiting for an answer.")
STACK_LIMIT = Sentence(
    "A penalty cannot be stacked past {count} card.",
    "A penalty cannot be stacked past {count} cards.",
)
NO_WILD_ON_WILD = Sentence("A wild cannot be played on a wild.")
LAUNCHER = Sentence(
    "Each card to be drawn is a press of the launcher instead, which shoots {fewest} to {most} cards.",
)
