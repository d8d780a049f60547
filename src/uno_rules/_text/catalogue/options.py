"""The options, as a settings screen shows them and as `Rules.describe` states them."""

from collections.abc import Mapping
from typing import NamedTuple

from uno_rules._text.phrases import Sentence


class OptionWords(NamedTuple):
    label: Sentence
    help: Sentence
    choices: Mapping[object, Sentence]
    """The label of each choice."""
    rules: Mapping[object, Sentence]
    """For each value that differs from the classic game, the sentence that states its rule."""
    number: Sentence | None
    """The sentence for any other value of a number option, with that value as `{count}`."""


def _words(
    label: str,
    help: str,
    *,
    choices: Mapping[object, str] = {},
    rules: Mapping[object, str] = {},
    number: Sentence | None = None,
) -> OptionWords:
    return OptionWords(
        Sentence(label, note=f"The label of a setting: {help}"),
        Sentence(help, note=f"Explains the setting '{label}'."),
        {key: Sentence(text, note=f"A choice for '{label}'.") for key, text in choices.items()},
        {key: Sentence(text) for key, text in rules.items()},
        number,
    )


OPTIONS = {
    "deck": _words(
        "Deck",
        "The cards in the box.",
        choices={
            "classic": "The classic deck",
            "deck_112": "The deck with Swap Hands",
            "flip": "The two-sided Flip deck",
            "no_mercy": "The No Mercy deck",
            "junior": "The Junior deck",
            "all_wild": "The All Wild deck",
            "attack": "The Attack deck",
        },
    ),
    "action_cards": _words(
        "Action cards", "Play with the action cards and wilds, not only the numbers."
    ),
    "target_score": _words(
        "Target score",
        "The total that ends the game. With none, the game lasts one round or the set number of rounds.",
    ),
    "scoring": _words(
        "Scoring",
        "How rounds are scored and the game is won.",
        choices={
            "winner_collects": "Winner collects",
            "lowest_total": "Lowest total",
            "elimination": "Elimination",
            "rounds_won": "Rounds won",
        },
    ),
    "hand_size": _words("Hand size", "The cards dealt to each player."),
    "uno_penalty": _words(
        "UNO penalty",
        "The cards drawn when caught not calling UNO.",
        rules={0: "Forgetting to call UNO costs nothing."},
        number=Sentence(
            "Being caught without calling UNO costs {count} card.",
            "Being caught without calling UNO costs {count} cards.",
        ),
    ),
    "first_card": _words(
        "First card",
        "Whether an action card may start the round.",
        choices={"apply": "Action cards too", "number_only": "Only a number"},
        rules={"number_only": "Only a number can start a round."},
    ),
    "two_player_reverse": _words(
        "Reverse with two players",
        "What a Reverse does with two players.",
        choices={"skip": "Go again", "reverse": "No extra turn"},
        rules={"reverse": "With two players a Reverse gives no extra turn."},
    ),
    "bluffing": _words(
        "Bluffing",
        "Playing a wild draw card while holding the current colour.",
        choices={
            "challenge": "Can be challenged",
            "forbidden": "Forbidden",
            "free": "Always allowed",
        },
        rules={
            "forbidden": "A wild draw card cannot be played while holding the current colour.",
            "free": "A wild draw card can be played with any hand, and is never challenged.",
        },
    ),
    "drawing": _words(
        "Drawing",
        "How many cards an ordinary draw takes.",
        choices={"one": "One card", "until_playable": "Until one can be played"},
        rules={"until_playable": "A player keeps drawing until a card can be played."},
    ),
    "drawn_card": _words(
        "Drawn card",
        "What happens to a drawn card that can be played.",
        choices={
            "may_play": "May be played",
            "must_play": "Must be played",
            "keep": "Must be kept",
        },
        rules={
            "must_play": "A drawn card that can be played must be played.",
            "keep": "Drawing ends the turn.",
        },
    ),
    "voluntary_draw": _words(
        "Drawing by choice",
        "A player may draw while holding a playable card.",
        rules={False: "Nobody may draw while holding a playable card."},
    ),
    "finish_on": _words(
        "Last card",
        "Which cards may be played last.",
        choices={"any": "Any card", "no_wild": "Not a wild", "number": "Only a number"},
        rules={
            "no_wild": "The last card cannot be a wild.",
            "number": "The last card must be a number.",
        },
    ),
    "stacking": _words(
        "Stacking",
        "Which draw cards answer a penalty and add to it.",
        choices={
            "off": "Off",
            "same": "The same kind",
            "rising": "As high or higher",
            "any": "Any draw card",
            "same_no_wilds": "The same kind, but no wilds",
            "matching": "Any draw card that matches",
        },
        rules={
            "same": "A draw card can be answered with one of its kind, and the total adds up.",
            "rising": "A draw card can be answered with one as high or higher, and the total adds up.",
            "any": "A draw card can be answered with any other, and the total adds up.",
            "same_no_wilds": "A coloured draw card can be answered with one of its kind, "
            "and the total adds up.",
            "matching": "A draw card can be answered with any that matches it, and the total adds up.",
        },
    ),
    "deflect": _words(
        "Deflecting",
        "A Skip passes a penalty on, and a Reverse sends it back.",
        rules={True: "A matching Skip passes a penalty on, and a matching Reverse sends it back."},
    ),
    "seven_zero": _words(
        "Seven-zero",
        "A 7 swaps hands with a chosen player, and a 0 moves every hand.",
        rules={
            True: "A 7 swaps hands with a chosen player, and a 0 moves every hand to the next player."
        },
    ),
    "jump_in": _words(
        "Jump-in",
        "A card identical to the top card may be played out of turn.",
        rules={True: "A card identical to the one just played may be played out of turn."},
    ),
    "hand_limit": _words("Hand limit", "The hand size that puts a player out of the round."),
    "knockout_points": _words(
        "Knock-out points", "The points counted for a knocked-out player, instead of their hand."
    ),
    "play_on": _words(
        "Playing on",
        "The round goes on for second and later places.",
        rules={True: "The round goes on for second and later places."},
    ),
    "partners": _words(
        "Partners",
        "Players who sit opposite each other win together.",
        rules={True: "Players who sit opposite each other are partners, and win together."},
    ),
    "penalty_skips": _words(
        "A penalty costs the turn",
        "A player who takes a penalty also misses the turn.",
        rules={False: "A player who takes a penalty then has a turn as usual."},
    ),
    "multi_play": _words(
        "Several cards at once",
        "Which cards may be played together in one turn.",
        choices={
            "off": "Off",
            "identical": "Identical cards",
            "same_number": "The same number",
            "same_symbol": "The same number or symbol",
        },
        rules={
            "identical": "Identical coloured cards can be played together.",
            "same_number": "Cards with the same number can be played together.",
            "same_symbol": "Coloured cards with the same number or symbol can be played together.",
        },
    ),
    "open_hands": _words(
        "Open hands",
        "Whose cards a player can see.",
        choices={"off": "Off", "partner": "Between partners", "all": "For everyone"},
        rules={"partner": "Partners see each other's cards.", "all": "All cards lie face up."},
    ),
    "rounds": _words("Rounds", "The number of rounds after which the game ends."),
    "uno_after_swap": _words(
        "UNO after a swap",
        "A player who receives a hand of one card has to call UNO.",
        rules={True: "A player who receives a hand of one card has to call UNO."},
    ),
}
