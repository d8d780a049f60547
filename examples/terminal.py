"""Play against bots in a terminal: `python examples/terminal.py --preset party`.

The game is saved before every question, and the same command with no options resumes it.
"""

import argparse
import io
import json
import sys
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

INTERRUPTED = 130  # The exit status that a shell gives to Ctrl-C.

try:
    from rich.columns import Columns
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    import uno_rules as uno
    from uno_rules.bots import ask_bots, heuristic_bot
except ModuleNotFoundError as error:
    sys.exit(f'{error}. In the clone, run: pip install ".[examples]"')
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)

YOU = 0
LONGEST_PAUSE = 86_400
BOT_NAMES = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
WORDS = {
    "draw": uno.Draw,
    "pass": uno.Pass,
    "challenge": uno.Challenge,
    "deal": uno.Deal,
    "uno": uno.CallUno,
    "catch": uno.Catch,
}
STYLES = {
    "red": "bright_white on red3",
    "yellow": "black on gold1",
    "green": "bright_white on dark_green",
    "blue": "bright_white on blue3",
    "pink": "black on hot_pink",
    "teal": "black on dark_turquoise",
    "orange": "black on dark_orange",
    "purple": "bright_white on purple4",
    None: "bright_white on grey23",
}

# With markup and emoji off, a name such as "[red]" is shown as it was typed.
console = Console(markup=False, emoji=False, highlight=False)


def plain(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def read_line(question: str) -> str:
    return console.input(Text(f"{question} > "))  # Given a str, this would turn markup back on.


def chip(card: uno.Card, dim: bool = False) -> Text:
    return Text(f" {card} ", "dim" if dim else f"bold {STYLES.get(card.color, 'reverse')}")


def show(view: uno.View) -> None:
    console.rule(f"Round {view.round_number}")
    seats = Table("", "Player", "Cards", "Score", "", box=None)
    for seat in view.in_game:
        cards = view.result.hands[seat] if view.result else view.backs[seat] if view.backs else ()
        seats.add_row(
            ("v" if view.direction == 1 else "^") if seat == view.turn else "",
            Text(plain(view.names[seat])),
            str(view.hand_sizes[seat]) if seat in view.in_round else "out",
            str(view.scores[seat]),
            Text(" ").join(map(chip, cards)),
        )
    console.print(seats)
    if view.result:
        return
    color = f" colour: {view.color or 'to be named'}, {view.draw_size} to draw"
    back = ("", " showing ", chip(view.draw_back)) if view.draw_back else ()
    console.print(Text.assemble("\nOn the pile: ", chip(view.top), color, *back, "\n"))
    hand = [
        Text.assemble(f"{number:>2} ", chip(card, dim=view.why_unplayable(card) is not None))
        for number, card in enumerate(view.hand, start=1)
    ]
    console.print(Columns(hand))


def narrate(state: uno.State) -> None:
    events = uno.view_for(state, YOU).events
    console.print(*(event.describe(state.names) for event in events if not event.routine))


def pick(question: str, options: dict[str, uno.Action]) -> uno.Action:
    """Ask only if there is a choice. The start of an answer is enough."""
    while len(options) > 1:
        answer = read_line(f"{question} ({', '.join(options)})").strip().lower()
        found = [label for label in options if answer and label.lower().startswith(answer)]
        found = [label for label in found if label.lower() == answer] or found
        if len(found) == 1:
            return options[found[0]]
        console.print("Type one of those.")
    return next(iter(options.values()))


def read_play(view: uno.View, words: list[str]) -> uno.Action:
    """A card's number or name, and what goes with it. The legal actions say what is left to ask."""
    index = {str(index + 1): index for index in range(len(view.hand))}.get(words[0])
    if len(words) == 1 and words[0].isdigit() and index is None:
        raise uno.UnoError(f"your cards are numbered from 1 to {len(view.hand)}")
    if index is not None:
        words = [str(view.hand[index]), *words[1:]]
    typed = view.parse_play(" ".join(words))
    if refusal := view.why_unplayable(typed.card):
        raise uno.UnoError(refusal.message)

    ways = [
        way for way in view.legal_actions if isinstance(way, uno.Play) and way.card == typed.card
    ]
    color = typed.color or pick("Which colour?", {str(way.color): way for way in ways}).color
    target = typed.target
    if target is None:
        names = {None: "nobody"} | dict(enumerate(map(plain, view.names)))
        target = pick("Swap hands with whom?", {names[way.target]: way for way in ways}).target
    return uno.Play(YOU, typed.card, color=color, target=target, uno=typed.uno, index=index)


def ask(view: uno.View) -> uno.Action | None:
    """Your next action. Out of turn, `None` lets the chance go by."""
    actions = view.legal_actions
    colors = {str(a.color): a for a in actions if isinstance(a, uno.ChooseColor)}
    offered = {word: a for word, kind in WORDS.items() for a in actions if isinstance(a, kind)}
    offered |= colors
    hints = list(offered)
    if plays := [action for action in actions if isinstance(action, uno.Play)]:
        hints.insert(0, "a card's number" + " (add uno to call)" * any(play.uno for play in plays))
    if view.turn != YOU:
        hints.append("Enter to wait")

    show(view)
    while True:
        words = read_line(f"{', '.join(hints)}, rules or quit").lower().split()
        line = " ".join(words)
        try:
            if not words and view.turn != YOU:
                return None
            if line == "quit":
                raise EOFError
            if line == "rules":
                console.print(view.rules.describe())
            elif line in offered:
                return offered[line]
            elif line in WORDS or not words:
                console.print("That is not on offer now.")
            elif refusal := uno.why_illegal(view, play := read_play(view, words)):
                console.print(refusal.message)
            else:
                return play
        except uno.UnoError as error:
            console.print(str(error))


def cause(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def save(record: uno.Record, path: Path) -> str | None:
    """Save, or say why not. Renaming a draft means that an interruption never leaves half a game."""
    draft = Path(f"{path}.tmp")
    try:
        draft.write_text(uno.dumps(record), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        return plain(f"Cannot save in {path}: {cause(error)}.")
    return None


def play(record: uno.Record, path: Path, pause: float, rng: Random) -> None:
    def save_and_ask(view: uno.View) -> uno.Action | None:
        if failure := save(record, path):
            console.print(f"{failure} You can play on, and each question tries again.")
        return ask(view)

    bots = dict.fromkeys(range(1, len(record.end.names)), heuristic_bot)
    try:
        while not (state := record.end).is_over:
            view, action = uno.view_for(state, YOU), None
            # You get the first chance to jump in or catch, and the bots get the first to catch you.
            if view.legal_actions and YOU not in (state.turn, state.exposed):
                action = save_and_ask(view)
            if action is None and (action := ask_bots(state, bots, rng)):
                if state.result:
                    show(view)
                time.sleep(pause)
            record = record.after(action or save_and_ask(view))
            narrate(record.end)
        show(uno.view_for(record.end, YOU))
    except (EOFError, KeyboardInterrupt):
        console.print()
    finally:
        failure = save(record, path)
    if failure:
        sys.exit(failure)
    if not record.end.is_over:
        console.print(f"Saved in {plain(str(path))}. Run again to go on.")


@contextmanager
def starting(file: Path | None = None, remedy: str = "") -> Iterator[None]:
    """Stop with one line, not a traceback, if a file or an option cannot be used."""
    try:
        yield
    except (OSError, ValueError, RecursionError) as error:  # A UnoError is a ValueError.
        where = f"{file}: " if file else ""
        sys.exit(plain(f"Cannot start: {where}{cause(error)}. {remedy}".strip()))


def read_rules(path: Path | None, preset: str | None) -> uno.Rules:
    if path is None:
        return uno.PRESETS[preset or "classic"]
    with starting(path):
        data = path.read_bytes()
        # Editors add byte-order marks, and some use UTF-16.
        text = data.decode(json.detect_encoding(data))
        is_json = path.suffix.lower() == ".json" or text.lstrip().startswith("{")
        options = json.loads(text) if is_json else tomllib.loads(text)
        if preset and isinstance(options, dict):
            options["preset"] = preset
        return uno.from_dict(options, uno.Rules)


def saved_game(path: Path) -> uno.Record | None:
    """The unfinished game in that file, if there is one."""
    with starting(path, "Add --new to replace it, or choose another file with --save."):
        record = uno.loads(path.read_bytes(), uno.Record) if path.exists() else None
    return record if record and not record.end.is_over else None


def open_game(args: argparse.Namespace) -> uno.Record:
    if not args.new and (record := saved_game(args.save)):
        if {args.preset, args.rules, args.bots, args.name, args.seed} != {None}:
            sys.exit("Cannot start: a game is saved. Resume it with no options, or add --new.")
        return record
    name = "Player" if args.name is None else args.name
    names = [name, *[bot for bot in BOT_NAMES if bot != name][: args.bots or 3]]
    rules = read_rules(args.rules, args.preset)
    return uno.Record(uno.new_game(names, rules=rules, seed=args.seed))


def seconds(text: str) -> float:
    if not (value := float(text)) <= LONGEST_PAUSE:  # Written so that "nan" fails too.
        raise argparse.ArgumentTypeError(f"give a number of seconds up to {LONGEST_PAUSE}")
    return max(0, value)


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A letter that the terminal lacks becomes "?".
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=uno.PRESETS, type=str.lower)
    parser.add_argument("--rules", type=Path, help="a TOML or JSON file of house rules")
    parser.add_argument("--bots", type=int, choices=range(1, 10), help="3 by default")
    parser.add_argument("--name", help="your name")
    parser.add_argument("--seed", help="repeat a game")
    parser.add_argument("--save", type=Path, default=Path("uno-save.json"))
    parser.add_argument("--new", action="store_true", help="replace the saved game")
    parser.add_argument("--pause", type=seconds, default=0.6, help="seconds before each bot acts")
    args = parser.parse_args()
    with starting():
        record, rng = open_game(args), Random(args.seed)
    if failure := save(record, args.save):
        sys.exit(f"{failure} Choose another file with --save.")
    console.print(record.end.rules.describe(), end="\n\n")
    narrate(record.end)
    play(record, args.save, args.pause, rng)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
