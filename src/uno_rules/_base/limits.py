"""Limits on what the library accepts. A release may raise one, but never lower it."""

from typing import Final

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 10
MAX_SEATS: Final = 100
MAX_ROUNDS: Final = 1_000
MAX_ROUNDS_TO_WIN: Final = 100
MAX_RESHUFFLES: Final = 100

MAX_CARDS: Final = 1_000
MAX_ASKS: Final = 1_000
MAX_EFFECTS: Final = 20
MAX_YIELDS: Final = 1_000
MAX_MODS: Final = 100
MAX_MOD_MOVES: Final = 10_000
MAX_QUESTION_LENGTH: Final = 200
MAX_OPTION_LENGTH: Final = 100
MAX_OPTIONS: Final = 16
MAX_QUESTION_DEPTH: Final = 3
MAX_WAITING: Final = 1_000
MAX_EVENTS: Final = 200_000
MAX_POINTS: Final = 1_000_000
MAX_NAME_LENGTH: Final = 100
MAX_SYMBOL_LENGTH: Final = 40
MAX_TYPED_LENGTH: Final = 300
# A menu's labels and ids. These two never change: they fit the buttons of Discord and Telegram.
MAX_LABEL_LENGTH: Final = 80
MAX_ID_LENGTH: Final = 16
# The largest whole number that JavaScript reads from JSON exactly.
MAX_NUMBER: Final = 2**53 - 1

MAX_ACTIONS: Final = 500_000
MAX_SHEET_ROUNDS: Final = 10_000
MAX_NESTING: Final = 32
MAX_FIELD_NESTING: Final = 8
MAX_KEYS: Final = 1_000
MAX_TEXT_LENGTH: Final = 8 * 2**20
MAX_RECORD_LENGTH: Final = 64 * 2**20
MAX_CONTAINERS: Final = 1_100_000
