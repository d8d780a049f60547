"""UNO in a group chat, each player in their own language: `python examples/chat.py Ada Žofka:sk`.

The transport is a mock: type `Žofka: /červená 7`, and every private reply is printed. A message is
for the bot if it starts with "/". Besides the game's commands, "/" shows your table, "/?" the rules,
"/? red skip" a card, "/+" joins and "/-" leaves. Every sentence and rule comes from the library.
With `--bots 2 --level hard`, computer players fill further seats.
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

import uno_rules as uno
from uno_rules import bots


class Member(NamedTuple):
    """Someone in the chat, as the platform describes them."""

    name: str
    language_code: str = "en"

    @property
    def language(self) -> uno.Language:
        try:
            return uno.Language(self.language_code)
        except uno.UnoError:  # A platform knows more languages than the library does.
            return uno.Language("en")


class Bot:
    """One game in one group. For a real platform, call `receive` and supply `send`.

    The members have the first seats, and `opponents` those after them.
    """

    def __init__(
        self,
        state: uno.State,
        members: Iterable[Member],
        send: Callable[[Member, str], None],
        opponents: Iterable[bots.Bot] = (),
        seed: int | None = None,
    ) -> None:
        self.state, self.send = state, send
        self.seats = {member: seat for seat, member in enumerate(members)}
        self.opponents, self.rng = dict(enumerate(opponents, len(self.seats))), Random(seed)
        self.announce([state])

    def receive(self, member: Member, message: str) -> None:
        if message.startswith("/"):
            try:
                self.obey(member, message[1:].strip())
            except uno.UnoError as error:  # A refusal may tell of a hand, so it is private too.
                self.send(member, error.describe(language=member.language))

    def obey(self, member: Member, text: str) -> None:
        seat, language = self.seats.get(member), member.language
        view = uno.view_for(self.state, seat)
        if view.question and seat == view.turn and text in view.question.options:  # Even "-".
            self.announce(self.after([uno.Choose(seat, text)]))
        elif not text:
            self.send(member, self.table(member))
        elif text == "?":
            self.send(member, view.rules.describe(language=language))
        elif text.startswith("?"):
            card = view.parse_play(text[1:], language=language).card
            self.send(member, view.rules.explain(card, language=language))
        elif text == "+":
            states = self.after([uno.Join(member.name)])
            self.seats[member] = len(self.state.names)
            self.announce(states)
        elif text == "-" and seat is not None:
            self.announce(self.after([uno.Leave(seat)]))
        else:
            self.announce(self.after(view.parse_command(text, language=language)))

    def after(self, actions: Iterable[uno.Action | uno.HostAction]) -> list[uno.State]:
        """The state after each action. If one card of a set is refused, none of them is played."""
        states = [self.state]
        for action in actions:
            states.append(uno.apply(states[-1], action))
        return states[1:]

    def announce(self, states: list[uno.State]) -> None:
        """Tell everyone of these states, and of all that the computer players do next."""
        while action := bots.ask_bots(states[-1], self.opponents, self.rng):
            states = [*states, uno.apply(states[-1], action)]
        self.state = states[-1]
        for member, seat in self.seats.items():
            views, language = [uno.view_for(state, seat) for state in states], member.language
            news = [
                event.describe(view.names, language=language)
                for view in views
                for event in view.events
                if not event.routine
            ]
            is_awaited = seat == self.state.turn
            ending = self.table(member) if is_awaited else views[-1].prompt(language=language)
            self.send(member, "\n".join([*news, ending]))

    def table(self, member: Member) -> str:
        view, language = uno.view_for(self.state, self.seats.get(member)), member.language
        return f"{view.describe(language=language)}\n{view.prompt(language=language)}"


def print_message(member: Member, text: str) -> None:
    for line in text.splitlines():
        print(f"[{member.name}] {line}")


def read_member(text: str) -> Member:
    return Member(*(part.strip() for part in text.split(":", 1)))


def main() -> None:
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

    bot = Bot(
        state, args.members, print_message, [bots.opponent(args.level)] * args.bots, args.seed
    )
    for line in sys.stdin:
        name, _, message = (part.strip() for part in line.partition(":"))
        seat = bot.state.seat_of(name)
        name = name if seat is None else bot.state.names[seat]
        bot.receive(members.setdefault(name, Member(name)), message)
        if bot.state.is_over:
            break


if __name__ == "__main__":
    main()
