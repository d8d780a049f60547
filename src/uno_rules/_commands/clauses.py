"""The clauses of a command, which may come in any order: a verb, cards, a colour, a name, "uno"."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from uno_rules._cards.colors import Color
from uno_rules._cards.spelling import Look
from uno_rules._cards.typed.card_words import CardWords
from uno_rules._cards.typed.letters import Typed, caseless, letters_of
from uno_rules._cards.typed.patterns import (
    Either,
    Match,
    Pattern,
    Row,
    Words,
    as_said,
    as_typed,
    as_worded,
    either_way,
)
from uno_rules._commands.labels import label
from uno_rules._messages.actions import (
    Action,
    Catch,
    Challenge,
    ChooseColor,
    Deal,
    Draw,
    Give,
    Pass,
    Play,
)
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import actions, commands, prompts
from uno_rules._text.phrases import Sentence


class Draft(NamedTuple):
    """The meaning of one clause, or of several together."""

    verb: type[Action] | None = None
    cards: tuple[Look, ...] = ()
    color: Color | None = None
    target: int | None = None
    uno: bool = False
    more: bool = False

    @property
    def has_wild_in_set(self) -> bool:
        return len(self.cards) > 1 and not all(color for color, _ in self.cards)

    def plus(self, other: Draft) -> Draft | None:
        """The two combined, or `None` if both give a verb, a colour or a target."""
        if (
            (self.verb and other.verb and not (self.verb is other.verb is Play))
            or (self.color and other.color)
            or (self.target is not None and other.target is not None)
        ):
            return None
        return Draft(
            self.verb or other.verb,
            self.cards + other.cards,
            self.color or other.color,
            other.target if self.target is None else self.target,
            self.uno or other.uno,
            other.more or (self.more and not other.cards),
        )


_TYPED = {
    commands.PLAY: Draft(Play),
    commands.DRAW: Draft(Draw),
    commands.PASS: Draft(Pass),
    commands.CHALLENGE: Draft(Challenge),
    commands.DEAL: Draft(Deal),
    commands.CATCH: Draft(Catch),
    commands.GIVE: Draft(Give),
    commands.AND: Draft(),
    commands.CARDS: Draft(),
}
# The sentences of `describe` and `label`, each with its meaning and its parameters.
_WORDED = {
    actions.PLAY: (Draft(Play), "card"),
    prompts.JUMP_IN: (Draft(Play), "card"),
    actions.NAME: (Draft(), "color"),
    actions.SWAP: (Draft(), "player"),
    actions.AIM: (Draft(), "player"),
    actions.MORE: (Draft(more=True), ""),
    actions.CALL: (Draft(uno=True), ""),
    actions.CATCH: (Draft(Catch), "player"),
    actions.DRAW: (Draft(Draw), ""),
    actions.PASS: (Draft(Pass), ""),
    prompts.KEEP: (Draft(Pass), "card"),
    actions.CHALLENGE: (Draft(Challenge), ""),
    prompts.CHALLENGE: (Draft(Challenge), "player"),
    actions.DEAL: (Draft(Deal), ""),
    actions.GIVE: (Draft(Give), "card"),
    prompts.GIVE_TO: (Draft(Give), "card player"),
    prompts.DISCARD_CARD: (Draft(Give), "card"),
}


class _Players(Pattern):
    """Matches a player's name. Among similar names, it takes the closest to what was typed."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._names = names
        self._seats: dict[str, list[int]] = {}
        for seat, name in names.items():
            self._seats.setdefault(letters_of(name), []).append(seat)

    def _find(self, typed: Typed, start: int) -> Iterator[Match]:
        for key, seats in self._seats.items():
            end = start + len(key)
            if typed.letters.startswith(key, start) and not (
                key and typed.touches_an_initial(start, end)
            ):
                # A name that is all punctuation has no letters, and has to be typed as it is.
                exact = self._typed_in(typed.around(start, end), seats)
                yield from (Match(end, seat, 1) for seat in exact or (seats if key else ()))

    def _typed_in(self, text: str, seats: list[int]) -> list[int]:
        forms: tuple[Callable[[str], str], ...] = (
            str.strip,
            lambda text: normalize("NFKC", text).strip(),
            lambda text: caseless(normalize("NFKC", text)),
        )
        for form in forms:
            names = {seat: form(self._names[seat]) for seat in seats}
            if found := {seat: len(name) for seat, name in names.items() if name in form(text)}:
                return [seat for seat in found if found[seat] == max(found.values())]
        return []

    @cached_property
    def vocabulary(self) -> dict[str, str]:
        return {letters_of(word): word for name in self._names.values() for word in name.split()}


def clauses_at(facts: ViewFacts, player: int, words: CardWords) -> Pattern:
    """The pattern for any one clause. The value of a match is a `Draft`."""
    public = facts.public
    names = tuple((seat, public.board.names[seat]) for seat in public.board.in_game)
    penalty = public.decision.penalty if player == public.turn else None
    # These labels depend on the game, as "draw 4" does, so only the current ones are read.
    labelled: dict[Action, Draft] = {Draw(player): Draft(Draw)}
    for color in public.tables.colors[public.side]:
        labelled[ChooseColor(player, color)] = Draft(color=color)
    labels = Words(
        entry
        for action, draft in labelled.items()
        for entry in as_said(label(facts, action), draft, words.language)
    )
    return Either(labels, _clauses(words, names), _draws(words, penalty.count if penalty else 1))


@lru_cache(maxsize=64)
def _clauses(words: CardWords, names: tuple[tuple[int, str], ...]) -> Pattern:
    language = words.language
    slots = {"card": words.card, "color": words.color, "player": _Players(dict(names))}

    def alone(slot: str) -> Callable[[Any], list[Draft]]:
        return lambda value: _filled(Draft())(**{slot: value})

    return Either(
        *(Row(pattern, means=alone(slot)) for slot, pattern in slots.items()),
        Row(words.wild_around_color, means=lambda both: _filled(Draft())(*both)),
        either_way(_listed_words(commands.NAME, words), words.color, alone("color")),
        either_way(_listed_words(commands.AIM, words), slots["player"], alone("player")),
        Words(each for typed, draft in _TYPED.items() for each in as_typed(typed, draft, language)),
        # With no doubt, "uno" is the call even if a player is called Uno.
        Words((word, Draft(uno=True), 0) for word, _, _ in as_typed(commands.UNO, None, language)),
        Words(  # The "p" for "play" is the last choice, after a player's name and a colour.
            (initial, Draft(Play), 3)
            for initial, _, _ in as_typed(commands.PLAY_INITIAL, None, language)
            if not slots["player"].meanings(Typed(initial))
        ),
        *(
            as_worded(sentence, language, _filled(draft), **{n: slots[n] for n in used.split()})
            for sentence, (draft, used) in _WORDED.items()
        ),
    )


@lru_cache(maxsize=64)
def _draws(words: CardWords, due: int | None) -> Pattern:
    """Matches "draw a card" and "take 4". The number must be the number of cards due."""
    numbers = Either(words.number, Words([(str(due), str(due), 0)] if due else []))
    number = Row(numbers, means=lambda number: [None] if number == str(due) else [])
    amount = Either(number, words.noun, Row(number, words.noun, means=lambda: [None]))
    return either_way(_listed_words(commands.DRAW, words), amount, lambda: [Draft(Draw)])


def _listed_words(typed: Sentence, words: CardWords) -> Pattern:
    return Words(as_typed(typed, None, words.language))


def _filled(draft: Draft) -> Callable[..., list[Draft]]:
    def fill(
        card: Look | None = None, color: Color | None = None, player: int | None = None
    ) -> list[Draft]:
        return [draft._replace(cards=(card,) if card else (), color=color, target=player)]

    return fill
