"""From a player's text to the one command that it stands for, or to a refusal."""

from collections import Counter
from collections.abc import Callable
from typing import cast

from attrs import evolve

from uno_rules._base.errors import ParseError, UnoError, worded
from uno_rules._base.limits import MAX_TYPED_LENGTH
from uno_rules._base.wording import brief
from uno_rules._cards.typed.letters import Typed
from uno_rules._commands.answers import no_answer, option_in
from uno_rules._commands.mistakes import two_ways, unreadable
from uno_rules._commands.plain_english import spelt_out
from uno_rules._commands.reader import Command, Reader, is_odd
from uno_rules._engine.legality.listing import actions_of, ways_to_play
from uno_rules._messages.actions import Choose, Play
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.refusals import SPECTATOR
from uno_rules._text.language import ENGLISH, Language, language_of
from uno_rules._text.typos import quoted

SeatOf = Callable[[str], int | None]


def read_play(text: str, facts: ViewFacts, seat_of: SeatOf, language: str | Language) -> Play:
    play, *others = _read(text, _reader(text, facts, language, plays_only=True), seat_of)
    if others:
        raise worded(ParseError, say.SEVERAL_CARDS(text=quoted(text)))
    return cast("Play", play)


def read_command(text: str, facts: ViewFacts, seat_of: SeatOf, language: str | Language) -> Command:
    reader = _reader(text, facts, language, plays_only=False)
    question = facts.public.decision.question if reader.player == facts.public.turn else None
    if question and (option := option_in(text, question.options)):
        return (Choose(reader.player, option),)
    try:
        *first, last = _read(text, reader, seat_of)
    except ParseError as error:
        raise no_answer(text, question.options) if question else error from None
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


def _read(text: str, reader: Reader, seat_of: SeatOf) -> Command:
    facts, plays_only = reader.facts, reader.plays_only
    if len(text) > MAX_TYPED_LENGTH:
        raise worded(ParseError, say.TOO_LONG(example=reader.words.example()))

    play = None
    if reader.words.language == ENGLISH and reader.bare_verb is Play:
        play = spelt_out(text, reader.player, reader.words.looks, seat_of)
    # As a command, "draw 4" is better read as a draw than as a wild that names no colour.
    if play and (plays_only or ((play.card.color or play.color) and not is_odd(facts, (play,)))):
        return (play,)
    typed = Typed(text)
    commands = reader.commands(typed)
    if len(commands) == 1 and not (play and is_odd(facts, commands[0])):
        return commands[0]
    if play:
        return (play,)
    phrase = two_ways(reader, typed, commands) if commands else unreadable(reader, typed)
    raise worded(ParseError, phrase)


def _only_target(facts: ViewFacts, first: list[Play], last: Play) -> int | None:
    """A player need not be named if the card needs one, and no other is possible."""
    player, card = last.player, last.card
    if not facts.public.tables.traits[card].names_target:
        return None
    legal = () if first else actions_of(facts, player, facts.hand)
    plays = [each for each in legal if isinstance(each, Play) and each.card is card]
    left = Counter(facts.hand) - Counter(play.card for play in (*first, last))
    ways = plays or ways_to_play(facts.public, player, (*left.elements(), card), card)
    targets = {play.target for play in ways if not play.more}
    return targets.pop() if len(targets) == 1 else None
