"""What `terminal.py` shows and asks. It contains no rule: the view says what the player can do."""

import sys
import tomllib
from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

import uno_rules as uno
from uno_rules.rooms import Room

YOU = 0
WORDS = Path(__file__).with_name("terminal_words.toml")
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


def plain(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def options_of(view: uno.View) -> tuple[str, ...]:
    """The options of the question that you are being asked, if there is one."""
    return view.question.options if view.question and view.turn == YOU else ()


def is_option(view: uno.View, line: str) -> bool:
    return any(line.casefold() == option.strip().casefold() for option in options_of(view))


def menu_of(view: uno.View) -> list[uno.Card | uno.Action]:
    """The numbered list: a question's options or the sorted hand, and then the other actions."""
    listed_first = uno.Play | uno.Give | uno.Choose
    others = [each for each in view.legal_actions if not isinstance(each, listed_first)]
    if options := options_of(view):
        return [*(uno.Choose(YOU, option) for option in options), *others]
    return [*sorted(() if view.result else view.hand, key=view.rules.sort_key), *others]


def plays_in(menu: uno.Menu, typed: uno.Play, may_go_on: bool) -> list[uno.Play]:
    """The plays in this menu that agree with everything that was typed."""
    if not isinstance(play := menu.action, uno.Play):
        return [each for item in menu.items for each in plays_in(item, typed, may_go_on)]
    agrees = typed.color in (None, play.color) and typed.target in (None, play.target)
    goes_on = play.more == typed.more or (play.more and may_go_on)
    return [play] if (play.card, play.uno) == (typed.card, typed.uno) and agrees and goes_on else []


class Screen:
    def __init__(self, language: uno.Language) -> None:
        self.language = language
        self.words: dict[str, str] = tomllib.loads(WORDS.read_text("utf-8")).get(language.code, {})
        # With markup and emoji off, a name such as "[red]" is shown as it was typed.
        self.console = Console(markup=False, emoji=False, highlight=False)

    def word(self, english: str, value: object = "") -> str:
        return self.words.get(english, english).format(value)

    def chip(self, thing: uno.Card | uno.Color, dim: bool = False) -> Text:
        color = thing.color if isinstance(thing, uno.Card) else thing
        style = "dim" if dim else f"bold {STYLES.get(color, 'reverse')}"
        return Text(f" {thing.describe(language=self.language)} ", style)

    def narrate(self, room: Room) -> None:
        for view in room.views(YOU):
            self.console.print(*view.screen(language=self.language).log)
            if view.result and not view.legal_actions:  # Otherwise the next question shows it.
                self.show(view)

    def show(self, view: uno.View) -> None:
        self.console.rule(Text(self.word("Round {}", view.round_number)))
        seats = Table("", *map(self.word, ("Player", "Cards", "Score")), "", box=None)
        for seat in view.in_game:
            is_partner = seat != YOU and any({seat, YOU} <= set(team) for team in view.teams)
            seats.add_row(
                ("v" if view.direction == 1 else "^") if seat == view.turn else "",
                Text(plain(view.names[seat]) + f" ({self.word('partner')})" * is_partner),
                str(view.hand_sizes[seat]) if seat in view.in_round else self.word("out"),
                str(view.scores[seat]),
                self.cards_in_sight(view, seat),
            )
        self.console.print(seats, "")
        if not view.result:
            self.show_piles(view)

    def cards_in_sight(self, view: uno.View, seat: int) -> Text:
        if view.result:
            return Text(" ").join(map(self.chip, view.result.hands[seat]))
        faces = sorted(view.visible_hands[seat] or (), key=view.rules.sort_key)
        chips = [] if seat == YOU else [self.chip(card) for card in faces]
        if view.backs and view.backs[seat]:
            chips += [Text(self.word("backs:")), *map(self.chip, view.backs[seat])]
        return Text(" ").join(chips)

    def show_piles(self, view: uno.View) -> None:
        parts = [Text(self.word("On the pile:")), self.chip(view.top)]
        if view.color and view.color != view.top.color:
            parts.append(self.chip(view.color))
        parts.append(Text(f"  {self.word('{} to draw', view.draw_size)}"))
        if view.draw_back:
            parts += [Text(f"  {self.word('backs:')}"), self.chip(view.draw_back)]
        self.console.print(Text(" ").join(parts), end="\n\n")

    def show_numbered(self, entries: Sequence[Text], start: int = 1) -> None:
        numbered = [Text(f"{number:>2} ") + entry for number, entry in enumerate(entries, start)]
        self.console.print(Columns(numbered))

    def show_menu(self, view: uno.View) -> None:
        usable = {each.card for each in view.legal_actions if isinstance(each, uno.Play | uno.Give)}
        menu, label = menu_of(view), partial(view.label, language=self.language)
        cards = [self.chip(each, each not in usable) for each in menu if isinstance(each, uno.Card)]
        labels = [
            Text(f" {label(each)}", "" if each in view.legal_actions else "dim")
            for each in menu
            if isinstance(each, uno.Action)
        ]
        if options_of(view):
            self.console.print(*map(self.chip, sorted(view.hand, key=view.rules.sort_key)))
        self.show_numbered(cards)
        self.show_numbered(labels, start=len(cards) + 1)
        self.console.print(view.prompt(language=self.language), style="bold")

    def show_help(self, view: uno.View) -> None:
        for card in dict.fromkeys([view.top, *sorted(view.hand, key=view.rules.sort_key)]):
            self.console.print(self.chip(card), view.rules.explain(card, language=self.language))
        self.console.print(self.word("Add 'uno' to a play to call it, as in '2 uno'."))
        if view.rules.multi_play != "off":
            self.console.print(self.word("For a set, type several cards, as in '2 5'."))

    def means(self, line: str, command: str) -> bool:
        return line.casefold() in (command, self.word(command).casefold())

    def read_line(self, hint: str, view: uno.View | None = None) -> str:
        # Given a str and not a Text, `input` would turn markup back on.
        line = self.console.input(Text(f"{hint} > ")).strip()
        if self.means(line, "quit") and not (view and is_option(view, line)):
            raise EOFError
        return line

    def ask(self, room: Room) -> Room | None:
        """The room after your action or set of cards, or `None` if you wait when it is not your turn."""
        view = room.view(YOU)
        self.show(view)
        self.show_menu(view)
        words = ["Enter to wait"] * (view.turn != YOU) + ["help", "rules", "quit"]
        hint = f"{self.word('A number or a command')} ({', '.join(map(self.word, words))})"
        while (line := self.read_line(hint, view)) or view.turn == YOU:
            is_answer = is_option(view, line)  # Even one that reads "help".
            if self.means(line, "rules") and not is_answer:
                self.console.print(view.rules.describe(language=self.language))
            elif (self.means(line, "help") or line == "?") and not is_answer:
                self.show_help(view)
            elif line:
                try:
                    if actions := self.completed(room, self.read_command(view, line)):
                        return room.act(YOU, actions)
                except uno.UnoError as error:
                    self.console.print(error.describe(language=self.language))
                    if not isinstance(error, uno.IllegalActionError | uno.ParseError):
                        print(plain(str(error)), file=sys.stderr)  # Why a mod has failed.
        return None

    def read_command(self, view: uno.View, line: str) -> tuple[uno.Action, ...]:
        """Numbers at the start refer to the numbered list, and the library reads the rest."""
        menu = {str(number): entry for number, entry in enumerate(menu_of(view), start=1)}
        words = line.replace(",", " ").split()
        numbers = list(takewhile(str.isdecimal, words))
        if not numbers or self.names_a_card(words) or is_option(view, line):
            return view.parse_command(line, language=self.language)
        if not menu.keys() >= set(numbers):
            raise uno.ParseError(self.word("Type a number from 1 to {}.", len(menu)))
        chosen = [menu[number] for number in numbers]
        if len(words) == 1 and isinstance(chosen[0], uno.Action):
            return (chosen[0],)
        named = [str(each) if isinstance(each, uno.Card) else view.label(each) for each in chosen]
        command = " ".join([" and ".join(named), *words[len(numbers) :]])
        return view.parse_command(command, language=self.language)

    def names_a_card(self, words: list[str]) -> bool:
        """In a language that says "7 rojo", a number before a colour is part of a card's name."""
        is_number_first = uno.Card("red", "7").describe(language=self.language).startswith("7")
        after = [word.lower().rstrip("!") for word in words if not word.isdecimal()]
        return is_number_first and after not in ([], ["uno"])

    def completed(self, room: Room, typed: Sequence[uno.Action]) -> list[uno.Action]:
        """The typed actions, after asking the menu's questions that they leave open."""
        actions: list[uno.Action] = []
        for action in typed:
            if isinstance(action, uno.Play):
                view = room.act(YOU, actions).view(YOU)
                menu = view.menu(language=self.language, calls_uno=action.uno, max_items=1000)
                fitting = partial(plays_in, typed=action, may_go_on=len(typed) == 1)
                while ways := {item: fitting(item)[0] for item in menu.items if fitting(item)}:
                    if not (menu := self.pick(menu.prompt, ways, view)):
                        return []
                action = menu.action or action
            actions.append(action)
        return actions

    def pick(self, prompt: str, ways: dict[uno.Menu, uno.Play], view: uno.View) -> uno.Menu | None:
        """The item that is chosen by its number, or by the start of a colour's or player's name."""
        items, plays = list(ways), list(ways.values())
        if len(items) == 1:
            return items[0]
        entries = [Text(item.label) for item in items]
        names = ["" if play.target is None else view.names[play.target] for play in plays]
        if len({play.color for play in plays} - {None}) == len(plays):
            entries = [self.chip(play.color) for play in plays]
            names = [entry.plain.strip() for entry in entries]
        self.console.print(prompt, style="bold")
        self.show_numbered(entries)
        numbers = [str(place + 1) for place in range(len(items))]
        while answer := self.read_line(self.word("A number, or Enter to go back")).casefold():
            found = [at for at, name in enumerate(names) if name.casefold().startswith(answer)]
            found = [at for at in found if names[at].casefold() == answer] or found
            if answer in numbers or len(found) == 1:
                return items[numbers.index(answer) if answer in numbers else found[0]]
            self.console.print(self.word("Type a number from 1 to {}.", len(items)))
        return None
