"""Rules in plain English."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from uno_rules._values import effects as fx
from uno_rules._values.choices import Scoring
from uno_rules._values.editions import DECKS, name_of
from uno_rules._values.in_play import specs_in_play
from uno_rules._values.specs import CardSpec
from uno_rules._values.wording import counted, listed

if TYPE_CHECKING:
    from uno_rules._values.rules import Rules

_DECK_TITLES = {
    "classic": "The classic deck",
    "deck_112": "The deck with Swap Hands",
    "flip": "The two-sided Flip deck",
    "no_mercy": "The No Mercy deck",
    None: "A custom deck",
}
_GOALS = {
    Scoring.WINNER_COLLECTS: "A round's winner scores the other hands, and the first to {} wins.",
    Scoring.LOWEST_TOTAL: "Each scores their own hand, and when someone reaches {} the lowest total wins.",
    Scoring.ELIMINATION: "Each scores their own hand and is out at {}, and the last one left wins.",
}
_HOUSE_RULES: dict[tuple[str, object], str] = {
    ("first_card", "number_only"): "Only a number can start a round.",
    ("two_player_reverse", "reverse"): "With two players a Reverse gives no extra turn.",
    ("bluffing", "forbidden"): "A draw wild cannot be played while holding the colour in force.",
    ("bluffing", "free"): "A draw wild can be played with any hand, and is never challenged.",
    ("drawing", "until_playable"): "A player who draws goes on until a card can be played.",
    ("drawn_card", "must_play"): "A drawn card that can be played must be played.",
    ("drawn_card", "keep"): "Drawing ends the turn.",
    ("voluntary_draw", False): "Nobody may draw while holding a playable card.",
    ("finish_on", "no_wild"): "The last card cannot be a wild.",
    ("finish_on", "number"): "The last card must be a number.",
    (
        "stacking",
        "same",
    ): "A draw card can be answered with one of its kind, and the total adds up.",
    (
        "stacking",
        "rising",
    ): "A draw card can be answered with one as high or higher, and the total adds up.",
    ("stacking", "any"): "A draw card can be answered with any other, and the total adds up.",
    ("deflect", True): "A matching Skip passes a penalty on, and a matching Reverse sends it back.",
    (
        "seven_zero",
        True,
    ): "A 7 swaps hands with a chosen player, and a 0 moves every hand one seat on.",
    ("jump_in", True): "A card identical to the one just played may be played out of turn.",
    ("play_on", True): "The round goes on for second and later places.",
    ("partners", True): "Players who sit opposite each other are partners, and win together.",
}
_EFFECTS: dict[type[fx.Effect], str] = {
    fx.Skip: "skips a player",
    fx.SkipEveryone: "lets its player go again",
    fx.Reverse: "turns the direction",
    fx.DrawCards: "makes the next player draw {0.n}",
    fx.DrawUntilColor: "makes the next player draw until its colour",
    fx.ColorRoulette: "makes the next player name a colour and draw until it",
    fx.DiscardColor: "discards every card of its colour",
    fx.SwapHands: "swaps hands with a chosen player",
    fx.RotateHands: "moves every hand one seat on",
    fx.ShuffleHands: "shuffles all hands together",
    fx.Flip: "turns every card over",
}


def describe_rules(rules: Rules) -> str:
    return "\n".join(
        (
            *_deck(rules),
            *_game(rules),
            *_house_rules(rules),
            "Everything else is as in the classic game.",
        )
    )


def _deck(rules: Rules) -> Iterator[str]:
    name = name_of(rules.deck)
    numbers_only = "" if rules.action_cards else ", numbers only"
    yield f"{_DECK_TITLES[name]}{numbers_only}: {len(rules.cards)} cards."
    if name is not None:
        classic = {spec.card.symbol for spec in DECKS["classic"].specs}
        special = {spec.card.symbol: spec for spec in specs_in_play(rules) if spec.effects}
        for symbol, spec in special.items():
            if symbol not in classic:
                yield f"The {symbol} card {listed(_effects(spec))}."
    else:
        familiar = DECKS["flip" if rules.deck.pairs else "classic"].specs
        yield from (_card(spec) for spec in specs_in_play(rules) if spec not in familiar)
        present = {spec.card for spec in rules.deck.specs}
        if missing := [spec.card for spec in familiar if spec.card not in present]:
            yield f"There is no {listed(missing, 'or')}."


def _effects(spec: CardSpec) -> list[str]:
    return [_EFFECTS[type(effect)].format(effect) for effect in spec.effects]


def _card(spec: CardSpec) -> str:
    does = "".join(f", {effect}" for effect in _effects(spec))
    return f"The {spec.card}: {spec.copies} in the deck, {counted(spec.points, 'point')}{does}."


def _game(rules: Rules) -> Iterator[str]:
    yield f"Each player is dealt {counted(rules.hand_size, 'card')}."
    if rules.target_score is not None:
        yield _GOALS[rules.scoring].format(rules.target_score)
        return
    yield "The game is one round, and its winner wins."
    if rules.scoring is not Scoring.WINNER_COLLECTS:
        yield "Each scores their own hand."


def _house_rules(rules: Rules) -> Iterator[str]:
    if rules.uno_penalty == 0:
        yield "Forgetting to call UNO costs nothing."
    elif rules.uno_penalty != 2:
        yield f"Being caught without calling UNO costs {counted(rules.uno_penalty, 'card')}."
    yield from (
        text for (name, value), text in _HOUSE_RULES.items() if getattr(rules, name) == value
    )
    if rules.hand_limit is not None:
        points = rules.knockout_points
        counts = "that hand" if points is None else counted(points, "point")
        yield f"A player who holds {rules.hand_limit} cards is out of the round, and counts {counts}."
