"""UNO Flex as an edition of your own, with a made-up deck: `python examples/flex.py`."""

import sys
from collections.abc import Iterable, Iterator

import attrs

import uno_rules as uno
from uno_rules.effects import CustomEffect, Effect, Reverse, Scene, Skip
from uno_rules.mods import Mod, OpenTable, Table
from uno_rules.rooms import Room


def face(card: uno.Card) -> str:
    """What a card is without its flex side: "5" for a red 5 flex green."""
    return card.symbol.partition(" flex")[0]


@attrs.frozen
class PlainMatch(Mod):
    def allows(self, action: uno.Action, table: Table) -> bool:
        return isinstance(action, uno.Play) and face(action.card) == face(table.top)

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return "A flex card matches the number or action on its plain side."


@attrs.frozen
class PowerCard(Mod):
    red: tuple[int, ...] = ()  # The seats whose power card is red.

    def allows(self, action: uno.Action, table: Table) -> bool:
        flexes = isinstance(action, uno.Play) and action.card.symbol.endswith(f"flex {table.color}")
        return flexes and action.player not in self.red

    def react(self, event: uno.Event, table: OpenTable) -> Iterable[uno.HostAction | Mod]:
        match event:
            case uno.CardPlayed(seat, by=PowerCard()) | uno.Chosen(seat, _, "flex", by=Sides()):
                yield PowerCard(red=(*self.red, seat))
                yield uno.Announce(f"{table.names[seat]}'s power card turns red.")
            case _ if set(table.in_round) <= set(self.red):
                yield PowerCard(red=())
                yield uno.Announce("All power cards turn green.")

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return "A flex side needs a green power card, and turns it red until all are red."


@attrs.frozen
class Sides(CustomEffect):
    help_text: str

    def resolve(self, scene: Scene) -> Iterable[uno.HostAction]:
        player, next_player, kind = scene.player, scene.others[0], face(scene.card)
        plain = [uno.SetPenalty(next_player, 2)] if kind == "draw two" else []
        flex: dict[str, list[uno.HostAction]] = {
            "skip": [uno.SetTurn(player)],
            "reverse": [uno.SetTurn(scene.after(next_player))],
            "draw two": [uno.ForceDraw(seat, 1) for seat in scene.others],
        }
        is_red = any(isinstance(mod, PowerCard) and player in mod.red for mod in scene.mods)
        if kind in flex and scene.hands[player] and not is_red:
            return [uno.AskToChoose(player, "Which side?", {"plain": plain, "flex": flex[kind]})]
        return plain

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return self.help_text


COLORS = ("red", "yellow", "green", "blue")
ACTIONS: dict[str, list[Effect]] = {
    "skip": [Skip(), Sides("Its flex side skips everyone.")],
    "reverse": [Reverse(), Sides("Its flex side also skips a player.")],
    "draw two": [Sides("The next player draws two and is skipped. Flexed, all others draw one.")],
}


def flex_cards(color: str) -> Iterator[uno.CardSpec]:
    """These are made up, because we do not know the real deck's counts and colour pairs."""
    others = [other for other in COLORS if other != color]
    for n, other in zip((2, 5, 8), others, strict=True):
        sides = Sides(f"Its number is {n}. Its flex side also goes on {other}.")
        yield uno.CardSpec(f"{color} {n} flex {other}", copies=1, points=n, effects=[sides])
    for action, effects in ACTIONS.items():
        yield uno.CardSpec(f"{color} {action} flex", copies=1, points=20, effects=effects)


DECK = uno.CLASSIC.deck.with_cards(*(spec for color in COLORS for spec in flex_cards(color)))
FLEX = uno.Rules(deck=DECK, mods=[PlainMatch(), PowerCard()])


def main() -> None:
    print("UNO Flex, with a made-up deck.")
    state = uno.new_game(["Ada", "Bo", "Cy"], rules=FLEX.replace(target_score=None), seed=1)
    room = Room(state, bots=dict.fromkeys(state.in_game, "easy"), seed=1)
    try:
        while not room.state.is_over:
            room = room.tick()
    except uno.UnoError as error:  # A mod has failed. Only stderr gets the cause.
        print(*room.log(None, since=0), error.describe(), sep="\n")
        sys.exit(str(error))
    print(*room.log(None, since=0), sep="\n")


if __name__ == "__main__":
    main()
