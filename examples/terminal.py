"""Play against bots in a terminal: `python examples/terminal.py --preset party`.

The game is saved before every question, and the same command with no options resumes it.
The save does not hold the level of the bots, so give --level each time.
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

INTERRUPTED = 130  # The exit status that a shell gives to Ctrl-C.

try:
    from terminal_screen import YOU, Screen, plain

    import uno_rules as uno
    from uno_rules.rooms import Room
except ModuleNotFoundError as error:
    sys.exit(f'{error}. In the clone, run: pip install ".[examples]"')
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)

LONGEST_PAUSE = 86_400
LEVELS = ["easy", "normal", "hard"]
BOT_NAMES = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]


def cause(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def save(record: uno.Record, path: Path) -> str | None:
    """Save, or return the reason why not. An interruption can damage only the temporary file."""
    draft = Path(f"{path}.tmp")
    try:
        draft.write_text(uno.dumps(record), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        return plain(f"Cannot save in {path}: {cause(error)}.")
    return None


def asks_you_first(room: Room) -> bool:
    """Bots get the first chance to catch you, unless you received your one card in a swap."""
    view = room.view(YOU)
    if view.exposed == YOU:
        return room.seat_to_call == YOU
    return view.turn != YOU and bool(view.legal_actions)


def play(room: Room, path: Path, screen: Screen, pause: float, level: str) -> None:
    try:
        screen.narrate(room)
        while not room.state.is_over:
            answered = None
            if room.due is None or asks_you_first(room):
                if failure := save(room.record, path):
                    screen.console.print(f"{failure} You can play on: each question tries again.")
                answered = screen.ask(room)
            if not answered:
                time.sleep(pause)
            room = answered or room.tick()
            screen.narrate(room)
    except (EOFError, KeyboardInterrupt):
        screen.console.print()
    except uno.UnoError as error:  # A mod or a bot has failed.
        screen.console.print(error.describe(language=screen.language))
        print(plain(str(error)), file=sys.stderr)
        sys.exit(1)
    finally:
        if failure := save(room.record, path):
            sys.exit(failure)
    if not room.state.is_over:
        saved = screen.word("Saved in {}. Run again to go on.", plain(str(path)))
        screen.console.print(saved if level == "normal" else f"{saved} (--level {level})")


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
        options = json.loads(text) if is_json and text.strip() else tomllib.loads(text)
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
    parser.add_argument("--level", choices=LEVELS, type=str.lower, default="normal")
    parser.add_argument("--name", help="your name")
    parser.add_argument("--language", default="en", help=", ".join(uno.LANGUAGES))
    parser.add_argument("--seed", help="repeat a game")
    parser.add_argument("--save", type=Path, default=Path("uno-save.json"))
    parser.add_argument("--new", action="store_true", help="replace the saved game")
    parser.add_argument("--pause", type=seconds, default=0.6, help="seconds before each bot acts")
    args = parser.parse_args()
    with starting():
        screen, record = Screen(uno.Language(args.language)), open_game(args)
    if failure := save(record, args.save):
        sys.exit(f"{failure} Choose another file with --save.")
    screen.console.print(record.end.rules.describe(language=screen.language), end="\n\n")
    bots = dict.fromkeys(range(1, len(record.end.names)), args.level)
    play(Room(record, bots=bots, seed=args.seed), args.save, screen, args.pause, args.level)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
