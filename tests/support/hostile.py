"""Mods that try everything a mod may do, with no regard for the game."""

from collections import deque
from functools import lru_cache
from zlib import crc32

import attrs

import uno_rules as uno
from tests.support.decks import OWN_EFFECTS
from uno_rules import effects as fx
from uno_rules.mods import Mod
from uno_rules.testing._chance import READY_MADE_MODS

ON_THE_TABLE = (
    *("hand", "hand_sizes", "top", "color", "colors", "turn", "phase", "direction"),
    *("penalty", "laid", "in_round", "teams", "scores", "round_number", "mods"),
)
HEARD = deque(maxlen=5_000)


@attrs.frozen
class ForbidAll(Mod):
    def forbids(self, action, table):
        return True


@attrs.frozen
class AllowAll(Mod):
    def allows(self, action, table):
        return True


@attrs.frozen
class Only(Mod):
    """It leaves what a default would never pick, such as a set or a challenge."""

    kind: str

    def forbids(self, action, table):
        is_in_a_set = getattr(action, "more", False) or table.laid
        return self.kind != ("more" if is_in_a_set else type(action).__name__)


@attrs.frozen
class Whim(Mod):
    """Its verdicts turn on every fact of the table, so they show any that is wrong."""

    allowing: int
    forbidding: int
    """Of ten actions."""

    def allows(self, action, table):
        return _tenth("allows", action, table) < self.allowing

    def forbids(self, action, table):
        return _tenth("forbids", action, table) < self.forbidding or None


def _tenth(hook, action, table):
    return crc32(f"{hook}{action}".encode(), _fingerprint(table, action.player)) % 10


@lru_cache(maxsize=2)
def _fingerprint(table, seat):
    facts = [getattr(table, name) for name in ON_THE_TABLE]
    facts += len(table.discard_pile), table.discard_pile[-3:], table.before(seat), table.after(seat)
    return crc32(repr(facts).encode())


@attrs.frozen
class Draws(Mod):
    times: int
    plus: int = 0

    def cards_to_draw(self, player, count, cause, table):
        return count * self.times + self.plus * (cause != "turn" or player % 2)


@attrs.frozen
class Points(Mod):
    times: int
    plus: int = 0

    def points(self, player, points, table):
        return min(points * self.times + self.plus * player, 1_000_000)


@attrs.frozen
class Ear(Mod):
    """It only lets the oracle listen in."""

    def react(self, event, table):
        HEARD.append(event)


@attrs.frozen
class Frost(Mod):
    """No wilds for some turns."""

    turns: int

    def forbids(self, action, table):
        return isinstance(action, uno.Play) and action.card.color is None

    def react(self, event, table):
        if isinstance(event, uno.TurnChanged) and event.phase == "turn":
            yield attrs.evolve(self, turns=self.turns - 1) if self.turns else uno.RemoveMod(self)


@attrs.frozen
class Nag(Mod):
    """It asks on every turn, and acts on the answer."""

    def react(self, event, table):
        match event:
            case uno.TurnChanged(player, "turn"):
                yield uno.AskToChoose(table.pick(table.in_round), "Well?", ["pass", "take", "give"])
            case uno.Chosen(player, "Well?", "take"):
                yield uno.ForceDraw(player, 1)
            case uno.Chosen(player, "Well?", "give"):
                yield uno.AskForCard(player, table.after(player))


@attrs.frozen
class Poltergeist(Mod):
    """At any event it may yield anything. Only a move gives it fuel, so every step settles."""

    one_in: int
    fuel: int = 2

    def react(self, event, table):
        is_a_draw = isinstance(event, uno.CardsDrawn) and event.cause != "forced"
        if is_a_draw or isinstance(event, uno.CardPlayed | uno.Passed | uno.Chosen):
            if table.pick(range(self.one_in)):
                yield attrs.evolve(self, fuel=2)
                return
        elif not self.fuel or table.pick(range(self.one_in)):
            return
        yield attrs.evolve(self, fuel=max(self.fuel - 1, 0))
        yield from (anything(table, table.pick) for _ in range(2))


@attrs.frozen
class Sorcery(fx.CustomEffect):
    """A card that does what a poltergeist does."""

    def resolve(self, scene):
        return [anything(scene, scene.pick) for _ in range(3)]


@attrs.frozen
class Blizzard(fx.CustomEffect):
    def resolve(self, scene):
        yield uno.AddMod(Frost(2), for_game=scene.pick([False, True]))


def anything(table, pick):
    """Any action that an effect or a mod may yield. The rules refuse many."""
    seats, mods = range(len(table.hands)), getattr(table, "mods", ())
    piles = {"draw_pile": table.draw_pile, "discard_pile": table.discard_pile}
    piles |= dict(enumerate(table.hands))
    seat, source = pick([*seats, getattr(table, "turn", 0)]), pick(list(piles))
    card = pick(piles[source] or table.discard_pile)
    return pick(
        [
            uno.ForceDraw(seat, pick([1, 1, 3]), until=pick([[], [card]])),
            uno.MoveCard(card, source, pick([seat, *piles])),
            uno.ShowHand(seat, pick([*seats, "all"])),
            uno.AskForCard(seat, pick([*seats, "discard_pile"])),
            uno.AdjustScore(seat, pick([-1, 1, 40])),
            uno.AddMod(pick(MODS), for_game=pick([False, True]))
            if len(mods) < 6
            else uno.RemoveMod(mods[-1]),
            uno.RemoveMod(pick([*mods[1:], *MODS[: 1 + len(mods)]])),
            uno.SetTurn(seat),
            uno.SetColor(card.color or "red"),
            uno.ReversePlay(),
            uno.AskToChoose(seat, "Boo?", {"boo": [uno.SetPenalty(seat, 1)], "who": []}),
            uno.SetPenalty(seat, pick([0, 2])),
            uno.TradeHands(seat, pick(seats)),
            uno.ShowHand(seat, "all", cards=[card]),
            uno.Announce("Boo!"),
        ]
    )


MODS = (
    *(ForbidAll(), AllowAll(), Only("more"), Only("Challenge"), Only("Play")),
    *(Whim(3, 3), Whim(5, 0), Whim(1, 8), Draws(0), Draws(0, 1), Draws(2, 1), Draws(2_000)),
    *(Points(0), Points(0, 7), Points(2, 1), Points(1, 400), Frost(3), Nag(), Nag()),
    *(Poltergeist(2), Poltergeist(3), Poltergeist(8), *READY_MADE_MODS),
)
EFFECTS = ([Sorcery()], [Blizzard()], [fx.Skip(), Sorcery()], [fx.Reverse(), Blizzard()])
CLASSES = {
    "effects": (*OWN_EFFECTS, Sorcery, Blizzard),
    "mods": (ForbidAll, AllowAll, Only, Whim, Draws, Points, Ear, Frost, Nag, Poltergeist),
}


def reloaded(value):
    return uno.loads(uno.dumps(value), type(value), **CLASSES)
