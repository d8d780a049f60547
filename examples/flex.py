"""UNO Flex as an edition of one's own, with a made-up deck: `python examples/flex.py`."""

from collections.abc import Iterable, Iterator
from random import Random

import attrs

import uno_rules as uno
from uno_rules.bots import ask_bots, random_bot
from uno_rules.effects import CustomEffect, Effect, Reverse, Scene, Skip
from uno_rules.mods import Mod, OpenTable, Table


@attrs.frozen
class Caption(CustomEffect):
    """A card's help text. The work is done by `Flex`, which knows the power cards."""

    words: str

    def resolve(self, scene: Scene) -> Iterable[uno.HostAction]:
        return ()

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return self.words


COLORS = ("red", "yellow", "green", "blue")
ACTIONS: dict[str, list[Effect]] = {
    "skip": [Skip(), Caption("Its flex side skips everyone.")],
    "reverse": [Reverse(), Caption("Its flex side also skips a player.")],
    "draw two": [Caption("The next player draws two and is skipped. Flexed, all others draw one.")],
}


def flex_cards(color: str) -> Iterator[uno.CardSpec]:
    """Made up: the counts and colour pairs of the real deck are not known."""
    others = [other for other in COLORS if other != color]
    for n, other in zip((2, 5, 8), others, strict=True):
        caption = Caption(f"Its number is {n}. Its flex side also goes on {other}.")
        yield uno.CardSpec(f"{color} {n} flex {other}", copies=1, points=n, effects=[caption])
    for action, effects in ACTIONS.items():
        yield uno.CardSpec(f"{color} {action} flex", copies=1, points=20, effects=effects)


def face(card: uno.Card) -> str:
    """What a card is without its flex side: "5" for a red 5 flex green."""
    return card.symbol.partition(" flex")[0]


QUESTION = "Which side of the card?"


@attrs.frozen
class Flex(Mod):
    red: tuple[int, ...] = ()  # The seats whose power card is red.
    last: int = 0  # Who played the top card.

    def allows(self, action: uno.Action, table: Table) -> bool:
        if not isinstance(action, uno.Play):
            return False
        flexes = action.card.symbol.endswith(f" flex {table.color}")
        return face(action.card) == face(table.top) or (flexes and action.player not in self.red)

    def react(self, event: uno.Event, table: OpenTable) -> Iterable[uno.HostAction | Mod]:
        match event:
            case uno.CardPlayed(player, card):
                yield attrs.evolve(self, last=player)
                if card.symbol.endswith(" flex") and not table.laid:
                    if table.hands[player] and player not in self.red:
                        yield uno.AskToChoose(player, QUESTION, ["plain", "flex"])
                    else:
                        yield from plain_side(player, table)
            case uno.Chosen(player, question, "plain") if question == QUESTION:
                yield from plain_side(player, table)
            case uno.Chosen(player, question, "flex") if question == QUESTION:
                yield attrs.evolve(self, red=(*self.red, player))
                yield from flex_side(player, table)
            case uno.ColorChanged(forced=False) if took_second_color(table):
                yield attrs.evolve(self, red=(*self.red, self.last))
            case _ if set(table.in_round) <= set(self.red):
                yield attrs.evolve(self, red=())

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return "A flex side needs a green power card, and turns it red until all are red."


def took_second_color(table: OpenTable) -> bool:
    """The top card has changed the colour. If its number did not match either, it was flexed."""
    return " flex " in table.top.symbol and len(set(map(face, table.discard_pile[-2:]))) == 2


def plain_side(player: int, table: OpenTable) -> Iterator[uno.HostAction]:
    if face(table.top) == "draw two":  # A Skip or a Reverse has acted by itself.
        yield uno.ForceDraw(table.after(player), 2)
        yield uno.SetTurn(table.after(table.after(player)))


def flex_side(player: int, table: OpenTable) -> Iterator[uno.HostAction]:
    match face(table.top):
        case "skip":
            yield uno.SetTurn(player)
        case "reverse":
            yield uno.SetTurn(table.after(table.after(player)))
        case "draw two":
            yield from (uno.ForceDraw(seat, 1) for seat in table.in_round if seat != player)


DECK = uno.CLASSIC.deck.with_cards(*(spec for color in COLORS for spec in flex_cards(color)))
FLEX = uno.Rules(deck=DECK, mods=[Flex()])


def main() -> None:
    print("UNO Flex, with a made-up deck.")
    state = uno.new_game(["Ada", "Bo", "Cy"], rules=FLEX.replace(target_score=None), seed=1)
    bots, rng = dict.fromkeys(state.in_game, random_bot), Random(1)
    tell(state)
    while action := ask_bots(state, bots, rng):
        state = uno.apply(state, action)
        tell(state)


def tell(state: uno.State) -> None:
    for event in uno.view_for(state, None).events:
        match event:
            case uno.ModChanged(_, Flex(before), Flex(red)) if red != before:
                news = f"{state.names[red[-1]]}'s power card turns red." if red else None
                print(news or "All power cards turn green.")
            case _ if not event.routine:
                print(event.describe(state.names))


if __name__ == "__main__":
    main()
