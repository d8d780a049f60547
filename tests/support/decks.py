"""Custom effects that try everything an effect may do, and random decks that have them."""

from itertools import cycle
from typing import ClassVar

import attrs

import uno_rules as uno
from uno_rules import effects as fx


@attrs.frozen
class Amnesty(fx.CustomEffect):
    """Every other player discards their highest number."""

    def resolve(self, scene):
        for seat in scene.others:
            if numbers := [card for card in scene.hands[seat] if card.number is not None]:
                yield uno.MoveCard(max(numbers, key=lambda card: card.number), seat, "discard_pile")


@attrs.frozen
class PassAlong(fx.CustomEffect):
    """Everyone chooses a card for the next player, as often as `times`."""

    times: int = 1

    def resolve(self, scene):
        seats = (scene.player, *scene.others)
        return [*map(uno.AskForCard, seats, (*scene.others, scene.player))] * self.times


@attrs.frozen
class Salvage(fx.CustomEffect):
    """The target takes a discard, which could keep a round going for ever."""

    needs_target: ClassVar[bool] = True

    def resolve(self, scene):
        yield uno.MoveCard(scene.pick(scene.discard_pile), "discard_pile", scene.target)


@attrs.frozen
class Mayhem(fx.CustomEffect):
    """Actions of every kind at random, many of which the rules refuse."""

    def resolve(self, scene):
        pick, seats = scene.pick, range(len(scene.hands))
        piles = {"draw_pile": scene.draw_pile, "discard_pile": scene.discard_pile}
        piles |= dict(enumerate(scene.hands))
        for _ in range(4):
            seat, source = pick(seats), pick(list(piles))
            card = pick(piles[source] or [scene.card])
            yield pick(
                [
                    uno.ForceDraw(seat, pick([1, 3, 9]), until=[card]),
                    uno.MoveCard(card, source, pick(list(piles))),
                    uno.ShowHand(seat, pick([*seats, "all"])),
                    uno.AskForCard(seat, pick([*seats, "discard_pile"])),
                    uno.AdjustScore(seat, pick([-1, 1, 40])),
                ]
            )


OWN_EFFECTS = (Amnesty, PassAlong, Salvage, Mayhem)
KNOWN_TO_LOADS = (
    *([fx.Block()], [fx.Block(reflect=True)], [fx.Block(reflect=True)]),
    *([fx.OthersDraw(1)], [fx.TargetDraws(3)], [fx.StealCard()], [fx.GiveCard()], [fx.PeekHand()]),
    *([fx.Reverse(), fx.OthersDraw(2)], [fx.Skip(), fx.GiveCard(), fx.StealCard()]),
    *([fx.Skip(), fx.DrawCards(1)], [fx.Reverse(), fx.DrawCards(2)]),
)
OWN = (
    *([Amnesty()], [PassAlong()], [Salvage()], [Mayhem()]),
    *([fx.SkipEveryone(), PassAlong(2)], [fx.Reverse(), Mayhem(), fx.TargetDraws(1), Mayhem()]),
)


def with_effects(deck, rng, choices, spared=()):
    """Some of the deck's symbols get other effects, in every colour. So two-sided decks do too."""
    symbols = sorted({spec.card.symbol for spec in deck.specs} - {"flip", "draw two", *spared})
    chosen = {symbol: rng.choice(choices) for symbol in rng.sample(symbols, 4)}
    specs = [spec.replace(effects=chosen.get(spec.card.symbol)) for spec in deck.specs]
    if not deck.pairs:
        specs.append(uno.CardSpec("wild zap", copies=6, points=40, effects=rng.choice(choices)))
    return deck.with_cards(*specs)


def with_every_effect(deck):
    """Half the numbers, but no 0, 1 or 7, take the effects above in turn."""
    choices = cycle(OWN + KNOWN_TO_LOADS)
    specs = [spec for spec in deck.specs if spec.card.number not in (None, 0, 1, 7)]
    return deck.with_cards(*(spec.replace(effects=next(choices)) for spec in specs[::2]))
