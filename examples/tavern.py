"""A small text adventure with a round of UNO inside it: `python examples/tavern.py`."""

import argparse
import io
import json
import secrets
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar

import attrs

import uno_rules as uno
from uno_rules.effects import CustomEffect, Scene
from uno_rules.mods import Mod, Table
from uno_rules.rooms import Room

# The card game: two cards of the tavern's own, in each colour, and a relic.


@attrs.frozen
class Toast(CustomEffect):
    def resolve(self, scene: Scene) -> Iterable[uno.HostAction]:
        for seat in (scene.player, *scene.others):
            yield uno.AskForCard(seat, scene.after(seat))  # Dropped for a player with one card.

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return "everyone passes a card to the next player"


@attrs.frozen
class Tab(CustomEffect):
    needs_target: ClassVar[bool] = True

    def resolve(self, scene: Scene) -> Iterable[uno.HostAction]:
        if scene.target is not None:
            yield uno.ForceDraw(scene.target, scene.pick([1, 2, 3]))

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return "a player of your choice draws one, two or three cards, at random"


@attrs.frozen
class Horseshoe(Mod):
    """The relic. The bots need not know about it, because they choose only among legal actions."""

    bearer: int

    def forbids(self, action: uno.Action, table: Table) -> bool:
        if not isinstance(action, uno.Play):
            return False
        victim = table.after(action.player) if "draw" in action.card.symbol else action.target
        return victim == self.bearer

    def describe(self, *, language: str | uno.Language = "en") -> str:
        return "nobody may play a draw card or a tab on the bearer of the horseshoe"


HOUSE_CARDS = {"toast": Toast(), "tab": Tab()}
SPECS = [
    uno.CardSpec(f"{color} {symbol}", copies=2, points=20, effects=[effect])
    for symbol, effect in HOUSE_CARDS.items()
    for color in ("red", "yellow", "green", "blue")
]
RULES = uno.Rules(deck=uno.CLASSIC.deck.with_cards(*SPECS), hand_size=5, target_score=None)
NAMES = ("Traveller", "Innkeeper", "Smuggler")
YOU, BOTS = 0, {1: "normal", 2: "easy"}
FARE, STAKE, ALE, WAGE, HORSESHOE = 20, 4, 2, 1, 6


# The adventure, and its save file. The card game is one field among the others.


@attrs.define
class World:
    seed: int
    place: str = "quay"
    gold: int = 10
    ales: int = 0
    games: int = 0
    table: uno.State | None = None
    horseshoe: bool = False


def save(world: World, path: Path) -> None:
    data = attrs.asdict(world, recurse=False) | {"table": world.table and uno.to_dict(world.table)}
    draft = path.with_name(path.name + ".part")  # So that a crash leaves the old save whole.
    draft.write_text(json.dumps(data), encoding="utf-8")
    draft.replace(path)


def load(path: Path) -> World:
    data = json.loads(path.read_bytes())
    # An old save has no "horseshoe" key.
    if not isinstance(data, dict) or {*data, "horseshoe"} != set(attrs.fields_dict(World)):
        raise ValueError("it is not a save of this adventure")
    world = World(**data)
    counts = (world.gold, world.ales, world.games)
    if type(world.seed) is not int or any(type(n) is not int or not 0 <= n < 10**9 for n in counts):
        raise ValueError("its numbers are damaged")
    if world.place not in ("quay", "tavern"):
        raise ValueError("its place is not on the map")
    if type(world.horseshoe) is not bool:
        raise ValueError("its horseshoe is damaged")
    if data["table"] is not None:
        # A save only names its effects and mods. Their code comes from here.
        state = uno.from_dict(data["table"], uno.State, effects=[Toast, Tab], mods=[Horseshoe])
        if (state.rules, state.names, state.in_game) != (RULES, NAMES, (0, 1, 2)):
            raise ValueError("its card game is not the tavern's")
        if state.mods != (Horseshoe(YOU),) * world.horseshoe:
            raise ValueError("its card game disagrees about the horseshoe")
        world.table = state
    return world


# Each place describes itself and offers a menu.

Menu = dict[str, Callable[[], None]]


def quay(world: World) -> Menu:
    print(f"Rain sweeps the quay. The last ferry costs {FARE} gold, and you have {world.gold}.")
    menu: Menu = {"enter the tavern": partial(go, world, "tavern")}
    if world.gold >= FARE:
        menu["board the ferry"] = partial(go, world, "ferry")
    return menu


def tavern(world: World) -> Menu:
    print("The Drowned Rat is warm and loud. By the fire, two regulars are shuffling cards.")
    print(f"Gold: {world.gold}. Ales: {world.ales}." + " You carry a horseshoe." * world.horseshoe)
    menu: Menu = {}
    if world.gold >= STAKE:
        menu[f"play cards for {STAKE} gold"] = partial(sit_down, world)
    if world.gold >= ALE:
        menu[f"buy an ale for {ALE} gold"] = partial(buy_ale, world)
    menu[f"wash dishes for {WAGE} gold"] = partial(wash_dishes, world)
    menu["go out to the quay"] = partial(go, world, "quay")
    if world.gold >= HORSESHOE and not world.horseshoe:
        menu[f"haggle for a horseshoe at {HORSESHOE} gold"] = partial(buy_horseshoe, world)
    return menu


def card_table(world: World, room: Room) -> Menu:
    view = room.view(YOU)  # A view has no secrets, so anything in it is safe to print.
    rivals = ", ".join(f"{NAMES[seat]} {view.hand_sizes[seat]}" for seat in BOTS)
    named = f" ({view.color})" if view.color and not view.top.color else ""
    print(f"On top: {view.top}{named}. Cards held: {rivals}.")
    print("Your hand:", ", ".join(map(str, sorted(view.hand, key=RULES.sort_key))))
    print(view.prompt())
    menu: Menu = {view.label(move): partial(act, world, room, move) for move in view.legal_actions}
    if view.turn != YOU:
        menu["say nothing"] = lambda: show(world, room.tick())
    for seat in BOTS if world.ales else ():
        menu[f"spill an ale on the {NAMES[seat]}"] = partial(spill_ale, world, room, seat)
    return menu


def go(world: World, place: str) -> None:
    world.place = place


def wash_dishes(world: World) -> None:
    world.gold += WAGE
    print("An hour later, your hands are wrinkled and your purse is a little heavier.")


def buy_ale(world: World) -> None:
    world.gold, world.ales = world.gold - ALE, world.ales + 1
    print("It is undrinkable. Spilt on a card player, it would cost them two cards.")


def buy_horseshoe(world: World) -> None:
    world.gold, world.horseshoe = world.gold - HORSESHOE, True
    print(f"It is yours for good. By old custom, {Horseshoe(YOU).describe()}.")


def sit_down(world: World) -> None:
    world.gold, world.games = world.gold - STAKE, world.games + 1
    print(f'"One round of UNO, and the winner takes the {STAKE * len(NAMES)} gold. House cards:"')
    for symbol, effect in HOUSE_CARDS.items():
        print(f"  {symbol}: {effect.describe()}")
    room = Room(uno.new_game(NAMES, rules=RULES, seed=f"{world.seed}/{world.games}"))
    show(world, room)
    if world.horseshoe:
        show(world, room.host(uno.AddMod(Horseshoe(YOU))))


def spill_ale(world: World, room: Room, seat: int) -> None:
    """The power-up. A host action is not a move, so it does not cost the turn."""
    world.ales -= 1
    print(f"The {NAMES[seat]} leaps up dripping, and snatches at the nearest cards.")
    show(world, room.host(uno.ForceDraw(seat, 2)))


def act(world: World, room: Room, action: uno.Action) -> None:
    show(world, room.act(YOU, action))


def show(world: World, room: Room) -> None:
    world.table = room.state
    for sentence in room.log(YOU):
        print(sentence)


def let_the_regulars_play(world: World, state: uno.State) -> Room:
    """Stop when the traveller has the turn or can catch someone, or when the pot is won."""
    room = Room(state, bots=BOTS, seed=f"{world.seed}/{world.games}/{state.step}")
    while room.due is not None and room.state.exposed not in BOTS:
        show(world, room := room.tick())
    if room.state.is_over:
        won = YOU in room.state.winners
        world.table, world.gold = None, world.gold + STAKE * len(NAMES) * won
        print("You sweep up the pot." if won else "Your stake is gone.")
    return room


def choose(menu: Menu) -> Callable[[], None]:
    """Ask until the answer is a line's number, its text, or words that no other line has."""
    answers = {}
    for number, label in enumerate(menu, start=1):
        print(f"  {number}. {label}")
        answers[str(number)] = answers[plain(label)] = label
    while (answer := plain(input("> "))) not in ("q", "quit"):
        found = [label for label in menu if f" {answer} " in f" {plain(label)} "]
        if answer in answers or (len(found) == 1 and not answer.isdigit()):
            print()
            return menu[answers.get(answer) or found[0]]
        print(f"Type a number from 1 to {len(menu)}, words from just one of the lines, or quit.")
    raise EOFError


def plain(text: str) -> str:
    return " ".join(text.lower().replace(",", " ").replace(".", " ").split())


def play(world: World, path: Path) -> None:
    while world.place != "ferry":
        room = world.table and let_the_regulars_play(world, world.table)
        save(world, path)
        if room and not room.state.is_over:
            menu = card_table(world, room)
        else:
            menu = tavern(world) if world.place == "tavern" else quay(world)
        choose(menu)()
    path.unlink(missing_ok=True)
    print("The ferry casts off, and the tavern's lights sink into the rain. The end.")


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path, default=Path("tavern-save.json"))
    parser.add_argument("--seed", type=int, default=secrets.randbits(128), help="for a new story")
    args = parser.parse_args()
    try:
        world = load(args.save)
    except FileNotFoundError:
        world = World(args.seed)
    except (OSError, ValueError, RecursionError, uno.UnoError) as error:
        sys.exit(f"Cannot open {args.save}: {error}. Delete it, or choose a file with --save.")
    try:
        play(world, args.save)
    except (EOFError, KeyboardInterrupt):
        print("\nYour story is saved. Run this again to go on.")
    except uno.UnoError as error:  # A mod has failed. Only stderr gets the cause.
        print(error.describe())
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot go on: {error}. If that is the save, choose a file with --save.")


if __name__ == "__main__":
    main()
