"""UNO in a group chat, each player in their own language: `python examples/chat.py Ada Žofka:sk`.

The chat is simulated: type `Žofka: /červená 7`, and every private reply is printed. A message is
for the bot if it starts with "/". Besides the game's commands, "/" shows your table, "/?" the rules,
"/? red skip" a card, "/+" joins and "/-" leaves. Every sentence and rule comes from the library.
With `--bots 2 --level hard`, computer players fill further seats.
"""

import argparse
import logging
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

import uno_rules as uno
from uno_rules import bots
from uno_rules.rooms import Room


class Member(NamedTuple):
    """Someone in the chat, as the platform describes them."""

    name: str
    language_code: str = "en"

    @property
    def language(self) -> uno.Language:
        return uno.Language.best(self.language_code)


class Bot:
    """One game in one group. For a real platform, call `receive` and supply `send`.

    The members have the first seats, and `opponents` have the seats after them.
    """

    def __init__(
        self,
        state: uno.State,
        members: Iterable[Member],
        send: Callable[[Member, str], None],
        opponents: Iterable[bots.Bot | str] = (),
        seed: int | None = None,
    ) -> None:
        self.send, self.seats = send, {member: seat for seat, member in enumerate(members)}
        self.go_on(Room(state, bots=dict(enumerate(opponents, len(self.seats))), seed=seed))

    def receive(self, member: Member, message: str) -> None:
        try:
            if message.startswith("/"):
                self.obey(member, message[1:].strip())
        except uno.UnoError as error:  # A refusal can reveal a hand, so it is private too.
            self.send(member, error.describe(language=member.language))
            if not isinstance(error, uno.IllegalActionError | uno.ParseError):
                logging.getLogger(__name__).error(error, exc_info=error.__cause__)

    def obey(self, member: Member, text: str) -> None:
        room, seat, language = self.room, self.seats.get(member), member.language
        view = room.view(seat)
        if view.question and seat == view.turn and text in view.question.options:  # Even "-".
            self.go_on(room.act(seat, uno.Choose(seat, text)))
        elif not text and room.due is not None and seat is not None and seat == view.exposed:
            self.go_on(room.tick())  # They choose not to call.
        elif not text:
            self.send(member, describe(view, language, with_table=True))
        elif text == "?":
            self.send(member, view.rules.describe(language=language))
        elif text.startswith("?"):
            card = view.parse_play(text[1:], language=language).card
            self.send(member, view.rules.explain(card, language=language))
        elif text == "+":
            room, self.seats[member] = room.host(uno.Join(member.name)), len(view.names)
            self.go_on(room)
        elif text == "-" and seat is not None:
            self.go_on(room.host(uno.Leave(seat)))
        else:
            self.go_on(room.act(seat, view.parse_command(text, language=language)))

    def go_on(self, room: Room) -> None:
        """Let the computer players act, and then tell every member what has happened."""
        self.room, since = room, room.state.step + 1 - len(room.views(None))
        try:
            while self.room.due is not None and self.room.seat_to_call is None:
                self.room = self.room.tick()
        finally:
            for member, seat in self.seats.items():
                view, language = self.room.view(seat), member.language
                ending = describe(view, language, with_table=seat == view.turn)
                log = self.room.log(seat, since=since, language=language)
                self.send(member, "\n".join([*log, ending]))


def describe(view: uno.View, language: uno.Language, with_table: bool) -> str:
    return f"{view.describe(language=language)}\n" * with_table + view.prompt(language=language)


def print_message(member: Member, text: str) -> None:
    print(*(f"[{member.name}] {line}" for line in text.splitlines()), sep="\n")


def read_member(text: str) -> Member:
    return Member(*(part.strip() for part in text.split(":", 1)))


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        stream.reconfigure(errors="replace")  # A letter that the console lacks becomes "?".
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("members", nargs="+", type=read_member, metavar="NAME[:LANGUAGE]")
    parser.add_argument("--preset", choices=uno.PRESETS, default="classic")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--bots", type=int, choices=range(10), default=0, help="computer players")
    parser.add_argument("--level", choices=["easy", "normal", "hard"], default="normal")
    args = parser.parse_args()
    members = {member.name: member for member in args.members}
    names = [member.name for member in args.members] + [f"Bot {n + 1}" for n in range(args.bots)]
    try:
        state = uno.new_game(names, rules=uno.PRESETS[args.preset], seed=args.seed)
    except uno.UnoError as error:
        parser.error(error.describe())

    bot = Bot(state, args.members, print_message, [args.level] * args.bots, args.seed)
    while not (state := bot.room.state).is_over and (line := sys.stdin.readline()):
        name, _, message = (part.strip() for part in line.partition(":"))
        name = name if (seat := state.seat_of(name)) is None else state.names[seat]
        bot.receive(members.setdefault(name, Member(name)), message)


if __name__ == "__main__":
    main()
