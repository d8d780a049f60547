"""Turns a player's text into the one command that it means, or raises a `ParseError`."""

from collections import Counter
from typing import cast

from attrs import evolve

from uno_rules._base.errors import ParseError, UnoError, worded
from uno_rules._base.limits import MAX_TYPED_LENGTH
from uno_rules._base.wording import brief
from uno_rules._cards.typed.letters import Typed
from uno_rules._commands.answers import chosen_option, not_an_answer
from uno_rules._commands.mistakes import ambiguous, unreadable
from uno_rules._commands.reader import Command, Reader
from uno_rules._engine.legality.listing import actions_of
from uno_rules._engine.legality.ways import ways_to_play
from uno_rules._messages.actions import Choose, Play
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.refusals import SPECTATOR
from uno_rules._text.language import Language, language_of
from uno_rules._text.typos import quoted


def read_play(text: str, facts: ViewFacts, language: str | Language) -> Play:
    play, *others = _read(text, _reader(text, facts, language, plays_only=True))
    if others:
        raise worded(ParseError, say.SEVERAL_CARDS(text=quoted(text)))
    return cast("Play", play)


def read_command(text: str, facts: ViewFacts, language: str | Language) -> Command:
    reader = _reader(text, facts, language, plays_only=False)
    question = facts.public.decision.question if reader.player == facts.public.turn else None
    if question and (option := chosen_option(text, question.options, reader.words)):
        return (Choose(reader.player, option),)
    try:
        *first, last = _read(text, reader)
    except ParseError as error:
        raise not_an_answer(text, question.options, reader.words) if question else error from None
    if isinstance(last, Play) and last.target is None and not last.more:
        last = evolve(last, target=_only_target(facts, cast("list[Play]", first), last))
    return (*first, last)


def _reader(text: str, facts: ViewFacts, language: str | Language, *, plays_only: bool) -> Reader:
    player, language = facts.viewer.player, language_of(language)
    if player is None:
        raise worded(UnoError, SPECTATOR)
    if not isinstance(text, str):
        raise ParseError(f"a command must be a short text such as 'wild blue', not {brief(text)}")
    return Reader(facts, player, language, plays_only)


def _read(text: str, reader: Reader) -> Command:
    if len(text) > MAX_TYPED_LENGTH:
        raise worded(ParseError, say.TOO_LONG(example=reader.words.example()))
    typed = Typed(text)
    commands = reader.commands(typed)
    if len(commands) == 1:
        return commands[0]
    phrase = ambiguous(reader, typed, commands) if commands else unreadable(reader, typed)
    raise worded(ParseError, phrase)


def _only_target(facts: ViewFacts, first: list[Play], last: Play) -> int | None:
    """The target of a card that needs one, if only one player is possible."""
    player, card = last.player, last.card
    if not facts.public.tables.traits[card].names_target:
        return None
    legal = () if first else actions_of(facts, player, facts.hand)
    plays = [each for each in legal if isinstance(each, Play) and each.card is card]
    left = Counter(facts.hand) - Counter(play.card for play in (*first, last))
    ways = plays or ways_to_play(facts.public, player, (*left.elements(), card), card)
    targets = {play.target for play in ways if not play.more}
    return targets.pop() if len(targets) == 1 else None
