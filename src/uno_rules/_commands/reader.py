"""Finds every way to read a text as a series of clauses, and picks the most likely one."""

from operator import add
from typing import NamedTuple

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Side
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
"""How many readings are kept at each position. Without a limit, each "p5" in "p5 p5 p5" would
double their number, because it can be pink or purple."""


class Cost(NamedTuple):
    """What counts against a reading. The lowest cost wins, and earlier fields matter more."""

    ignored_mentions: int = 0
    """Words after "@" that are not read as a player's name."""
    cards: int = 0
    clauses: int = 0
    """Fewer clauses mean longer ones, so "green +4" is a green card if the deck has one."""
    inactive_colors: int = 0
    """Colours of the side that is not in play. They can share an initial with an active colour."""
    doubt: int = 0
    inactive_cards: int = 0
    """In Flip, "wild draw" is whichever of the two such wilds is on the side in play."""
    early_names: int = 0
    """Names come last, so "red 7 blue" is a red card if players are called Red and Blue."""


class Reader:
    """Reads one player's commands in one view, in their language and in English."""

    def __init__(self, facts: ViewFacts, player: int, language: Language, plays_only: bool) -> None:
        self.facts, self.player, self.plays_only = facts, player, plays_only
        self.words = card_words(looks_in_play(facts.public.rules), language)
        self.clause = clauses_at(facts, player, self.words)
        is_asked = facts.public.decision.phase is Phase.GIVE and facts.public.turn == player
        self.default_verb = Give if is_asked and not plays_only else Play
        """The action for a card that is typed without a verb."""

    def commands(self, typed: Typed) -> list[Command]:
        """The most likely reading, or several if they are equally likely."""
        ranked = sorted(
            (
                ((self._is_never_legal(command), cost), command)
                for draft, cost in self.drafts(typed).get(len(typed.letters), {}).items()
                if (command := self._command(draft))
                and (isinstance(command[0], Play) or not self.plays_only)
            ),
            key=lambda reading: reading[0],
        )
        return list(dict.fromkeys(command for rank, command in ranked if rank == ranked[0][0]))

    def drafts(self, typed: Typed) -> dict[int, dict[Draft, Cost]]:
        """For each position at which a clause ends, the possible meanings of the text so far."""
        reached = {0: {Draft(): Cost()}}
        for start in range(len(typed.letters) + 1):
            if start not in reached:
                continue
            # A name that is all punctuation has no letters and ends at `start`, so it goes first.
            for end, clause, doubt in sorted(self.clause.at(typed, start), key=lambda m: m.end):
                step = self._cost(typed, start, end, clause, doubt)
                for before, cost in _cheapest(reached[start]):
                    if cost.clauses < _MOST_CLAUSES and (draft := before.plus(clause)) is not None:
                        is_early = before.target is not None and bool(clause.cards or clause.color)
                        total = Cost(*map(add, cost, step._replace(early_names=is_early)))
                        there = reached.setdefault(end, {})
                        there[draft] = min(total, there.get(draft, total))
        return reached

    def _cost(self, typed: Typed, start: int, end: int, clause: Draft, doubt: int) -> Cost:
        """The cost of reading the letters from `start` to `end` as this clause."""
        tables, side = self.facts.public.tables, self.facts.public.side
        faces = tables.dark if side is Side.DARK else tables.light
        colors = [clause.color, *(color for color, _ in clause.cards)]
        has_mention = any(start <= position < end for position in typed.mentions)
        # The call comes first or last. In between, "Uno" is more likely to be a player's name.
        is_misplaced_call = clause.uno and start > 0 and end < len(typed.letters)
        return Cost(
            ignored_mentions=has_mention and clause.target is None,
            cards=len(clause.cards),
            clauses=1,
            inactive_colors=sum(color not in tables.colors[side] for color in colors if color),
            doubt=doubt + 2 * is_misplaced_call,
            inactive_cards=sum(Card(*look) not in faces for look in clause.cards),
        )

    def _is_never_legal(self, command: Command) -> bool:
        """Such a reading is the last choice. It is still returned, so that `apply` can say why."""
        traits = self.facts.public.tables.traits
        plays = [action for action in command if isinstance(action, Play)]
        kinds = {traits[play.card].set_key for play in plays}
        if len(plays) > 1 and (None in kinds or len(kinds) > 1):
            return True
        return any(play.target is not None and not traits[play.card].names_target for play in plays)

    def _command(self, draft: Draft) -> Command:
        """The actions, or an empty tuple if the clauses do not form a command."""
        if draft.cards and not draft.verb:
            draft = draft._replace(verb=self.default_verb)
        if draft.cards and draft.verb is Play:
            return self._plays(draft)
        action = None if draft.more else self._action(draft)
        return (action,) if action else ()

    def _plays(self, draft: Draft) -> Command:
        *first, last = (Card(*look) for look in draft.cards)
        _, _, color, target, uno, more = draft
        if (color and last.color) or draft.has_wild_in_set:
            return ()
        return (
            *(Play(self.player, card, more=True) for card in first),
            Play(self.player, last, color=color, target=target, uno=uno, more=more),
        )

    def _action(self, draft: Draft) -> Action | None:
        """Any action except a play. An extra card or name must agree with the state of the game."""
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


def _agrees(typed: object, actual: object) -> bool:
    return typed is None or actual is None or typed == actual


def _cheapest(drafts: dict[Draft, Cost]) -> list[tuple[Draft, Cost]]:
    return sorted(drafts.items(), key=lambda item: item[1])[:_MOST_DRAFTS]
