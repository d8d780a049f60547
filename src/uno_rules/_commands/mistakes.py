"""Explains why a text was not understood, and what to type. It never looks at the player's hand."""

from collections.abc import Sequence
from itertools import islice

from uno_rules._cards import spelling
from uno_rules._cards.cards import Card
from uno_rules._cards.typed.card_words import BOXED, CardWords, card_words
from uno_rules._cards.typed.letters import Typed, corrections
from uno_rules._commands.clauses import Draft
from uno_rules._commands.labels import label
from uno_rules._commands.reader import Command, Reader
from uno_rules._messages.actions import Catch, Draw, Give, Pass, Play
from uno_rules._text import typos
from uno_rules._text.catalogue import actions
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.lists import series_of_clauses
from uno_rules._text.phrases import Text
from uno_rules._text.typos import quoted

_MOST_READINGS = 4


def ambiguous(reader: Reader, typed: Typed, commands: Sequence[Command]) -> Text:
    forms = (series_of_clauses(label(reader.facts, each) for each in one) for one in commands)
    return say.TWO_WAYS(text=quoted(typed.text), forms=typos.any_of(islice(forms, _MOST_READINGS)))


def unreadable(reader: Reader, typed: Typed) -> Text:
    words, whole = reader.words, quoted(typed.text)
    fixes = list(corrections(typed, reader.clause.vocabulary))
    first = _first_cards(words, typed)
    cards = [card[1] for fix in fixes for card in _first_cards(words, fix) if card not in first]
    if meant := typos.suggestion(map(spelling.name_of, cards)):
        return say.NO_CARD_OF_DECK(text=whole, remedy=meant)
    is_symbol = bool(words.symbol.meanings(typed))
    of_any_edition = _first_cards(card_words(BOXED, words.language), typed)
    if not is_symbol and of_any_edition and (not first or of_any_edition[0][0] > first[0][0]):
        return say.NO_CARD_OF_DECK(text=whole, remedy=say.ANOTHER_CARD)

    meant = typos.suggestion(" ".join(fix.text.split()) for fix in fixes if reader.commands(fix))
    draft, rest = _understood(reader, typed)
    if draft.cards and not draft.verb:
        draft = draft._replace(verb=reader.default_verb)
    if draft.has_wild_in_set:
        return say.WILD_IN_A_SET(text=whole)
    if rest and draft.cards and draft.verb is Play:
        return _too_much(reader, draft, whole, rest) or _after_a_card(reader, draft, rest, meant)
    if reader.plays_only or (not draft.verb and (is_symbol or draft.color)):
        return say.NO_CARD_OF_DECK(text=whole, remedy=meant or words.form())
    remedy = meant or say.WRITE_SAY(forms=typos.any_of(_forms(reader, draft)))
    if draft == Draft(Catch) and rest:
        return say.NO_PLAYER(text=quoted(rest), remedy=remedy)
    if draft in (Draft(Play), Draft(Give), Draft(Catch)) and not rest:
        return say.UNFINISHED(text=whole, remedy=remedy)
    return say.NO_COMMAND(text=whole, remedy=remedy)


def _first_cards(words: CardWords, typed: Typed) -> list[tuple[int, spelling.Look]]:
    """The cards that match the most whole words at the start, each with that number of words."""
    found = [match for match in words.card.at(typed, 0) if match.end in typed.edges]
    best = max(((end, -doubt) for end, _, doubt in found), default=None)
    edges = sorted(typed.edges)
    return [(edges.index(end), look) for end, look, doubt in found if (end, -doubt) == best]


def _understood(reader: Reader, typed: Typed) -> tuple[Draft, str]:
    """The meaning of the longest run of whole words at the start, and the remaining text."""
    readings = [
        (end, cost, draft)
        for end, drafts in reader.drafts(typed).items()
        for draft, cost in drafts.items()
        if end in typed.edges and not (draft.color and draft.cards and draft.cards[-1][0])
    ]
    end, _, draft = min(readings, key=lambda each: (-each[0], each[1]))
    last = len(typed.letters)
    return draft, typed.text[typed.span(end, last)] if end < last else ""


def _too_much(reader: Reader, draft: Draft, whole: Text, rest: str) -> Text | None:
    """The mistake if the remaining text is understood, but is more than one play can take."""
    more, _ = _understood(reader, Typed(rest))
    if Draft(cards=draft.cards + more.cards).has_wild_in_set:
        return say.WILD_IN_A_SET(text=whole)
    if draft.color and more.color:
        return say.SECOND_COLOR(text=quoted(rest))
    if draft.target is not None and more.target is not None:
        return say.SECOND_PLAYER(text=quoted(rest))
    return None


def _after_a_card(reader: Reader, draft: Draft, rest: str, meant: Text | None) -> Text:
    look, public = draft.cards[-1], reader.facts.public
    card = spelling.name_of(look)
    if draft.color or not public.tables.traits[Card(*look)].names_color:
        return say.NO_PLAYER(text=quoted(rest), remedy=meant or say.ONLY_A_NAME(card=card))
    color = public.tables.colors[public.side][0]
    form = say.WRITE_SAY(forms=typos.any_of([series_of_clauses([card, color])]))
    return say.NO_COLOR_OR_PLAYER(text=quoted(rest), remedy=meant or form)


def _forms(reader: Reader, draft: Draft) -> list[Text]:
    """Examples of the command that the player began, or else of the most common commands."""
    board, card = reader.facts.public.board, reader.words.example()
    if draft.verb is Catch:
        others = (seat for seat in board.in_game if seat != reader.player)
        return [actions.CATCH(player=board.names[next(others, reader.player)])]
    if draft.verb is Draw:
        return [label(reader.facts, Draw(reader.player)), card]
    begun: dict[object, Text] = {
        Play: actions.PLAY(card=card),
        Give: actions.GIVE(card=card),
        Pass: actions.PASS,
    }
    if draft.verb in begun:
        return [begun[draft.verb]]
    return [card, actions.DRAW, actions.PASS, actions.CALL]
