"""All that a browser is told, in its own language. The library does the wording."""

from functools import lru_cache
from typing import Any

import attrs
from tables import RequestError, Table, hash_of

import uno_rules as uno
from uno_rules import mods

# The library describes a mod, but has no short name for it. The page translates these.
MODS = {
    "Skip answers Skip": mods.SkipAnswersSkip(),
    "No wild on a wild": mods.NoWildOnWild(),
    "Launcher": mods.Launcher(),
    "Stack limit": mods.StackLimit(8),
}


def settings(language: str) -> dict[str, Any]:
    """What the page needs to build its form, so that it has no list of options of its own."""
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
    saved = uno.to_dict(uno.Rules(mods=list(MODS.values())))["mods"]
    offered = [
        {"label": label, "help": mod.describe(language=language), "value": value}
        for (label, mod), value in zip(MODS.items(), saved, strict=True)
    ]
    return {"options": options, "mods": offered, "presets": presets, "languages": uno.LANGUAGES}


def glossary(rules: uno.Rules, language: str) -> dict[str, Any]:
    """What each card is called and does. It never changes, so it is not sent with each update."""
    faces = {*rules.cards, *(dark for _, dark in rules.deck.pairs)}
    cards = {
        str(card): {
            "name": card.describe(language=language),
            "help": rules.explain(card, language=language),
        }
        for card in faces
    }
    colors = {color: color.describe(language=language) for color in uno.Color}
    return {"cards": cards, "colors": colors}


def refusal(error: RequestError | uno.UnoError, language: str) -> dict[str, Any]:
    """Why a request is refused, and the fields of the form that this is about."""
    if isinstance(error, RequestError):
        return {"error": str(error), "fields": [error.field] if error.field else []}
    fields = error.options if isinstance(error, uno.RulesError) else ()
    if isinstance(error, uno.SetupError):
        fields = ("name",)
    return {"error": error.describe(language=language), "fields": fields}


def update(table: Table, token: str, language: str, is_first: bool) -> dict[str, Any]:
    """Whatever concerns the game comes from one seat's view, and so gives nothing away."""
    seat, seated = table.seat_of(token), table.seated
    message = {
        "seat": seat,
        "host": table.host,
        "names": [each.name for each in table.seats],
        "seated": seated,
        "away": [n for n in seated if table.seats[n].token_hash and not table.is_here(n)],
        "levels": [None if each.token_hash else each.level for each in table.seats],
        "handicaps": [each.handicap and attrs.asdict(each.handicap) for each in table.seats],
        "removable": table.removable_by(seat),
        "removed": hash_of(token) in table.removed,
        "rules": _rule_lines(table.rules, language),
        "result": table.results.last_round(language),
    }
    if not table.state:
        return message
    if is_first:
        states = table.round.states()
        views = (uno.view_for(s, seat if seat in range(len(s.names)) else None) for s in states)
        message["log"] = [_log_entry(table, view, language) for view in views]
    view = uno.view_for(table.state, seat)
    screen = view.screen(language=language)
    return message | {
        **_log_entry(table, view, language),
        "view": uno.to_dict(view),
        "screen": uno.to_dict(screen),
        "hands": [hand and _in_order(view, hand) for hand in view.visible_hands],
        "mods": [mod.describe(language=language) for mod in view.mods],
        "seconds_left": table.seconds_left,
        # For clients that do not read `screen`.
        "prompt": screen.prompt,
        "labels": [button.label for button in screen.buttons],
        "unplayable": [card.why_not for card in screen.hand],
    }


@lru_cache
def _rule_lines(rules: uno.Rules, language: str) -> list[str]:
    return rules.describe(language=language).splitlines()


def _log_entry(table: Table, view: uno.View, language: str) -> dict[str, Any]:
    def say(event: uno.Event) -> str:
        return event.describe(view.names, language=language)

    return {
        "step": view.step,
        "timed_out": table.time_outs.get(view.step),
        "news": [say(event) for event in view.events if not event.routine],
        "notices": [
            {"text": say(attrs.evolve(event, hand=None)), "cards": _in_order(view, event.hand)}
            for event in view.events
            if _needs_time_to_read(event, view.player)
        ],
    }


def _in_order(view: uno.View, cards: tuple[uno.Card, ...] | None) -> list[str]:
    return [str(card) for card in sorted(cards or (), key=view.rules.sort_key)]


def _needs_time_to_read(event: uno.Event, seat: int | None) -> bool:
    if isinstance(event, uno.Challenged):
        return seat in (event.player, event.accused)
    return isinstance(event, uno.HandShown) and event.to == seat
