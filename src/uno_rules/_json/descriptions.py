"""The schema's descriptions of keys that exist only in JSON, in the form of class docstrings."""

STATE = """A whole game at one moment. It contains every secret, so only the host may have it.

Attributes:
    other_side: With a two-sided deck, the back of every card. Otherwise null.
    shuffles: The number of shuffles so far in this round.
    key: The hash of the seed, from which every shuffle of the game follows.
    waiting: The actions of mods, effects and outcomes that are waiting for an ordinary turn.
    outcomes: For each item of `bookkeeping.asks`, the question with its outcomes, or null if it
        has none. It is left out if no question has outcomes.
"""

STATE_OR_VIEW = """The keys that states and views share.

Attributes:
    bookkeeping: Public facts that only the engine needs. Clients should not use them.
"""

BOOKKEEPING = """Public facts that only the engine needs. Clients should not use them.

Attributes:
    knockouts: A pair for each player who was knocked out of this round: the seat, and the points
        that it counts.
    departed: The seats that left or were eliminated, grouped by their place in the ranking.
    accused_held: While a challenge is possible, the accused player's hand size just after the play.
    jump_open: Whether players may still jump in on the top card.
    empty_draws: The number of draws in a row that found no card.
    reshuffles: The number of times that the discard pile was reshuffled in this round.
    laid: The number of cards played so far in an unfinished set.
    asks: The request or question that is being answered, followed by those that are waiting.
    interrupted: The seat whose turn continues after the requests and questions.
    turn_told: Whether mods have already received the `TurnChanged` event of the interrupted turn.
    passes: The number of turns in a row that ended in a pass that a mod allowed.
    for_game: The indexes in `mods` of the mods that stay in force for the whole game.
    mod_moves: The number of moves since this round first had a mod.
    exposed_by_swap: Whether the player who can be caught received their one card when hands moved.
"""

BACKS = """The back of every card of a two-sided deck, in the same order as the faces in play.

Attributes:
    hands: The backs of each seat's cards.
    draw_pile: The backs of the cards in the draw pile.
    discard_pile: The backs of the cards in the discard pile.
"""

DECK = """A deck that is given as a list of its cards.

Attributes:
    base: The name of a boxed deck to add `cards` to. It is read, but never written.
    cards: Each different face, with its number of copies, its points and its effects.
    pairs: For a two-sided deck, the light face and the dark face of every card.
"""

HOUSE_RULES = """Rules as a person writes them: a preset, and any options that differ from it.

Attributes:
    preset: The rules to start from. The default is the classic game.
    mods: Mods to add to those of the preset. An empty list means no mods at all.
"""
