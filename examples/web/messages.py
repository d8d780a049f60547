"""The messages that the server sends to a browser. The library words them in its language."""

import logging
import time
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import attrs
from tables import Table, hash_of

import uno_rules as uno
from uno_rules import mods

# The library describes a mod, but has no short name for it. The page translates these.
MODS = {
    "Skip answers Skip": mods.SkipAnswersSkip(),
    "No wild on a wild": mods.NoWildOnWild(),
    "Launcher": mods.Launcher(),
    "Stack limit": mods.StackLimit(8),
}
_describe_rules = lru_cache(uno.Rules.describe)  # It is slow, and every update needs it.


def settings(language: str) -> dict[str, Any]:
    """The page builds its form from this, so it needs no list of options of its own."""
    options = [
        attrs.asdict(option)
        | {
            "label": option.label(language=language),
            "help": option.describe(language=language),
            "labels": [option.label(choice, language=language) for choice in option.choices],
        }
        for option in uno.OPTIONS
    ]
    presets = {name: uno.to_dict(rules) for name, rules in uno.PRESETS.items()}
    saved = uno.to_dict(uno.Rules(stacking="any", mods=list(MODS.values())))["mods"]
    offered = [
        {"label": label, "help": mod.describe(language=language), "value": value}
        for (label, mod), value in zip(MODS.items(), saved, strict=True)
    ]
    languages = {"language": language, "languages": uno.LANGUAGES}
    return {"options": options, "mods": offered, "presets": presets, **languages}


def glossary(rules: uno.Rules, language: str) -> dict[str, Any]:
    """The name and effect of each card. They never change, so updates leave them out."""
    faces = {*rules.cards, *(dark for _, dark in rules.deck.pairs)}
    name, explain = (partial(f, language=language) for f in (uno.Card.describe, rules.explain))
    cards = {str(card): {"name": name(card), "help": explain(card)} for card in faces}
    colors = {color: color.describe(language=language) for color in uno.Color}
    return {"cards": cards, "colors": colors}


def refusal(error: uno.UnoError, language: str) -> dict[str, Any]:
    """It has every language, so that a player can switch language while the error is showing."""
    if type(error) is uno.UnoError:  # Such as a mod's failure, whose cause players must not see.
        logging.getLogger(__name__).error("A request failed: %s", error)
    fields = getattr(error, "options", ["name"] if isinstance(error, uno.SetupError) else [])
    texts = {code: error.describe(language=code) for code in uno.LANGUAGES}
    reason = getattr(error, "reason", None)
    return {"error": texts[language], "reason": reason, "fields": fields, "translations": texts}


def update(table: Table, token: str, language: str, is_first: bool) -> dict[str, Any]:
    """Everything about the game comes from one seat's views, so it reveals no secret."""
    seat, seated, room = table.seat_of(token), table.seated, table.room
    message = {
        "seat": seat,
        "host": table.host,
        "names": [each.name for each in table.seats],
        "seated": seated,
        "away": [n for n in seated if table.seats[n].token_hash and not table.is_here(n)],
        "levels": [each.bot for each in table.seats],
        "handicaps": [each.handicap and attrs.asdict(each.handicap) for each in table.seats],
        "removable": table.removable_by(seat),
        "removed": hash_of(token) in table.removed,
        "rules": _describe_rules(table.rules, language=language).splitlines(),
        "result": table.results.last_round(language),
    }
    if not room:
        return message
    if is_first:
        message["log"] = [_log_entry(table, [each], language) for each in room.views(seat, since=0)]
    view = room.view(seat)
    screen = view.screen(language=language)
    return message | {
        **_log_entry(table, room.views(seat) or [view], language),
        "view": uno.to_dict(view),
        "screen": uno.to_dict(screen),
        "menu": uno.to_dict(view.menu(language=language, calls_uno=False, max_items=10_000)),
        "hands": [hand and _in_order(view, hand) for hand in view.visible_hands],
        "seconds_left": max(0, (room.deadline or room.due or 0) - time.monotonic()),
        # For clients that do not read `screen`.
        "mods": screen.mods,
        "prompt": screen.prompt,
        "labels": [button.label for button in screen.buttons],
        "unplayable": [card.why_not for card in screen.hand],
    }


def _log_entry(table: Table, views: Sequence[uno.View], language: str) -> dict[str, Any]:
    """The log of one step, or of all the steps of one time-out."""

    def say(event: uno.Event) -> str:
        return event.describe(view.names, language=language)

    view, events = views[-1], [event for each in views for event in each.events]
    late = table.time_outs.get(view.step)
    return {
        "step": view.step,
        "timed_out": late,
        "time_out_text": None if late is None else say(uno.TimedOut(late)),
        "news": [say(event) for event in events if not event.routine],
        "notices": [
            {"text": say(attrs.evolve(event, hand=None)), "cards": _in_order(view, event.hand)}
            for event in events
            if _needs_time_to_read(event, view.player)
        ],
    }


def _in_order(view: uno.View, cards: tuple[uno.Card, ...] | None) -> list[str]:
    return [str(card) for card in sorted(cards or (), key=view.rules.sort_key)]


def _needs_time_to_read(event: uno.Event, seat: int | None) -> bool:
    if isinstance(event, uno.Challenged):
        return seat in (event.player, event.accused)
    return isinstance(event, uno.HandShown) and event.to == seat
