"""Every way to read a text as clauses, and the actions that the likeliest ways stand for."""

from operator import add
from typing import NamedTuple

from uno_rules._cards.cards import Card
from uno_rules._cards.typed.card_words import card_words
from uno_rules._cards.typed.letters import Typed
from uno_rules._commands.clauses import Draft, clauses_at
from uno_rules._messages.actions import (
    Action,
    CallUno,
    Catch,
    Challenge,
    ChooseColor,
    Deal,
    Draw,
    Give,
    Pass,
    Play,
)
from uno_rules._messages.values import Phase
from uno_rules._rules.rules import looks_in_play
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.language import Language

Command = tuple[Action, ...]

_MOST_CLAUSES = 40
_MOST_DRAFTS = 12
"""Kept at each place. Each "p5" of "p5 p5 p5" is pink or purple, which would double them."""


class Cost(NamedTuple):
    """What tells against a reading, the weightiest first."""

    clauses: int = 0
    """So the longest card wins: "green +4" is a green card if the deck has one."""
    idle_colors: int = 0
    """Colours of the side that is not in play, which may share an initial with one that is."""
    doubt: int = 0


class Reader:
    """Reads for one player, at one moment, in one language and English."""

    def __init__(self, facts: ViewFacts, player: int, language: Language, plays_only: bool) -> None:
        self.facts, self.player, self.plays_only = facts, player, plays_only
        self.words = card_words(looks_in_play(facts.public.rules), language)
        self.clause = clauses_at(facts, player, self.words)
        is_asked = facts.public.decision.phase is Phase.GIVE and facts.public.turn == player
        self.bare_verb = Give if is_asked and not plays_only else Play
        """What is done with a card that comes with no verb."""

    def commands(self, typed: Typed) -> list[Command]:
        """The likeliest reading, or all that are equally likely."""
        ranked = sorted(
            (
                ((is_odd(self.facts, command), cost), command)
                for draft, cost in self.drafts(typed).get(len(typed.letters), {}).items()
                if (command := self._command(draft))
                and (isinstance(command[0], Play) or not self.plays_only)
            ),
            key=lambda reading: reading[0],
        )
        return list(dict.fromkeys(command for rank, command in ranked if rank == ranked[0][0]))

    def drafts(self, typed: Typed) -> dict[int, dict[Draft, Cost]]:
        """For each place that clauses can reach, what the text up to there may say."""
        reached = {0: {Draft(): Cost()}}
        for start in range(len(typed.letters) + 1):
            if start not in reached:
                continue
            # A name that is all punctuation ends where it starts, so it has to go first.
            for end, clause, doubt in sorted(self.clause.at(typed, start), key=lambda m: m.end):
                step = Cost(1, self._idle_colors(clause), doubt)
                for before, cost in _cheapest(reached[start]):
                    if cost.clauses < _MOST_CLAUSES and (draft := before.plus(clause)) is not None:
                        total, there = Cost(*map(add, cost, step)), reached.setdefault(end, {})
                        there[draft] = min(total, there.get(draft, total))
        return reached

    def _idle_colors(self, clause: Draft) -> int:
        public = self.facts.public
        named = [clause.color, *(color for color, _ in clause.cards)]
        return sum(color not in public.tables.colors[public.side] for color in named if color)

    def _command(self, draft: Draft) -> Command:
        """The actions, or none if the clauses do not add up to a command."""
        if draft.cards and not draft.verb:
            draft = draft._replace(verb=self.bare_verb)
        if draft.cards and draft.verb is Play:
            return self._plays(draft)
        action = None if draft.more else self._action(draft)
        return (action,) if action else ()

    def _plays(self, draft: Draft) -> Command:
        *first, last = (Card(*look) for look in draft.cards)
        _, _, color, target, uno, more = draft
        if color and last.color:
            return ()
        return (
            *(Play(self.player, card, more=True) for card in first),
            Play(self.player, last, color=color, target=target, uno=uno, more=more),
        )

    def _action(self, draft: Draft) -> Action | None:
        """A card or name that the action has no place for must be the one that the table implies."""
        player, public = self.player, self.facts.public
        decision, (verb, looks, color, target, uno, _) = public.decision, draft
        cards = [Card(*look) for look in looks]
        if uno:
            return CallUno(player) if draft == Draft(uno=True) else None
        if color:
            return ChooseColor(player, color) if draft == Draft(color=color) else None
        if verb is Give and len(cards) == 1:
            return Give(player, cards[0]) if _agrees(target, decision.give_to) else None
        if verb is Pass and target is None:
            is_drawn = decision.phase is Phase.DRAWN and public.turn == player
            drawn = [self.facts.hand[-1]] if is_drawn else None
            return Pass(player) if _agrees(cards or None, drawn) else None
        if cards:
            return None
        if verb is Catch:
            caught = public.exposed if target is None else target
            return None if caught is None else Catch(player, caught)
        if verb is Challenge and _agrees(target, decision.penalty and decision.penalty.source):
            return Challenge(player)
        return verb(player) if verb and verb in (Draw, Deal) and target is None else None


def is_odd(facts: ViewFacts, command: Command) -> bool:
    """Whether no position could allow it. It still reads, so that `apply` can say why not."""
    plays = [action for action in command if isinstance(action, Play)]
    traits = facts.public.tables.traits
    kinds = {traits[play.card].set_key for play in plays}
    if len(plays) > 1 and (None in kinds or len(kinds) > 1):
        return True
    return any(play.target is not None and not traits[play.card].names_target for play in plays)


def _agrees(said: object, actual: object) -> bool:
    return said is None or actual is None or said == actual


def _cheapest(drafts: dict[Draft, Cost]) -> list[tuple[Draft, Cost]]:
    return sorted(drafts.items(), key=lambda item: item[1])[:_MOST_DRAFTS]
