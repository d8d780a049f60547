"""All that a browser is told, in its own language. The library does the wording."""

from typing import Any

import attrs
from tables import RequestError, Table

import uno_rules as uno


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
    return {"options": options, "presets": presets, "languages": uno.LANGUAGES}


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


def update(table: Table, seat: int | None, language: str) -> dict[str, Any]:
    seated = table.seated
    message = {
        "seat": seat,
        "host": table.host,
        "names": [each.name for each in table.seats],
        "seated": seated,
        "away": [n for n in seated if table.seats[n].token_hash and not table.is_here(n)],
        "removable": table.removable_by(seat),
        "rules": table.rules.describe(language=language).splitlines(),
        "result": table.results.last_round(language),
    }
    if table.state:
        message |= _game(uno.view_for(table.state, seat), language)
        message |= {"seconds_left": table.seconds_left, "timed_out": table.timed_out}
    return message


def _game(view: uno.View, language: str) -> dict[str, Any]:
    """Whatever concerns the game comes from one seat's view, and so gives nothing away."""

    def in_order(cards: tuple[uno.Card, ...]) -> list[str]:
        return [str(card) for card in sorted(cards, key=view.rules.sort_key)]

    def say(event: uno.Event) -> str:
        return event.describe(view.names, language=language)

    refusals = map(view.why_unplayable, view.hand)
    return {
        "view": uno.to_dict(view),
        "prompt": view.prompt(language=language),
        "labels": [view.label(action, language=language) for action in view.legal_actions],
        "unplayable": [why and why.describe(language=language) for why in refusals],
        "hands": [hand and in_order(hand) for hand in view.visible_hands],
        "news": [say(event) for event in view.events if not event.routine],
        "notices": [
            {"text": say(attrs.evolve(event, hand=None)), "cards": in_order(event.hand or ())}
            for event in view.events
            if _needs_time_to_read(event, view.player)
        ],
    }


def _needs_time_to_read(event: uno.Event, seat: int | None) -> bool:
    if isinstance(event, uno.Challenged):
        return seat in (event.player, event.accused)
    return isinstance(event, uno.HandShown) and event.to == seat
