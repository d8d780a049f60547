"""What `terminal.py` shows and asks. It knows no rule: the view says what can be done, in words."""

import tomllib
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

import uno_rules as uno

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
    """Those of the question that you are being asked, if there is one."""
    return view.question.options if view.question and view.turn == YOU else ()


def is_option(view: uno.View, line: str) -> bool:
    return any(line.casefold() == option.strip().casefold() for option in options_of(view))


def menu_of(view: uno.View) -> list[uno.Card | uno.Action]:
    """All that has a number: a question's options or the sorted hand, and then the other actions."""
    listed_first = uno.Play | uno.Give | uno.Choose
    others = [each for each in view.legal_actions if not isinstance(each, listed_first)]
    if options := options_of(view):
        return [*(uno.Choose(YOU, option) for option in options), *others]
    return [*sorted(() if view.result else view.hand, key=view.rules.sort_key), *others]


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

    def narrate(self, view: uno.View) -> None:
        news = [event for event in view.events if not event.routine]
        self.console.print(*(event.describe(view.names, language=self.language) for event in news))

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
        menu = menu_of(view)
        cards = [self.chip(each, each not in usable) for each in menu if isinstance(each, uno.Card)]
        labels = [
            Text(f" {self.label(view, each)}", "" if each in view.legal_actions else "dim")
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

    def label(self, view: uno.View, action: uno.Action) -> str:
        return view.label(action, language=self.language)

    def means(self, line: str, command: str) -> bool:
        return line.casefold() in (command, self.word(command).casefold())

    def read_line(self, hint: str, view: uno.View | None = None) -> str:
        # Given a str and not a Text, `input` would turn markup back on.
        line = self.console.input(Text(f"{hint} > ")).strip()
        if self.means(line, "quit") and not (view and is_option(view, line)):
            raise EOFError
        return line

    def ask(self, state: uno.State) -> list[uno.Action]:
        """Your next action, or all the plays of a set. Out of turn, there may be none."""
        view = uno.view_for(state, YOU)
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
                    if actions := self.completed(state, self.read_command(view, line)):
                        return actions
                except uno.UnoError as error:
                    self.console.print(error.describe(language=self.language))
        return []

    def read_command(self, view: uno.View, line: str) -> tuple[uno.Action, ...]:
        """Numbers at the start stand for what the menu shows, and the library reads the rest."""
        menu = {str(number): entry for number, entry in enumerate(menu_of(view), start=1)}
        words = line.replace(",", " ").split()
        numbers = list(takewhile(str.isdecimal, words))
        if not numbers or self.names_a_card(words) or is_option(view, line):
            return view.parse_command(line, language=self.language)
        if not menu.keys() >= set(numbers):
            raise uno.UnoError(self.word("Type a number from 1 to {}.", len(menu)))
        chosen = [menu[number] for number in numbers]
        if len(words) == 1 and isinstance(chosen[0], uno.Action):
            return (chosen[0],)
        named = [str(each) if isinstance(each, uno.Card) else view.label(each) for each in chosen]
        command = " ".join([" and ".join(named), *words[len(numbers) :]])
        return view.parse_command(command, language=self.language)

    def names_a_card(self, words: list[str]) -> bool:
        """In a language that says "7 rojo", a number before a colour is no place in the menu."""
        is_number_first = uno.Card("red", "7").describe(language=self.language).startswith("7")
        after = [word.lower().rstrip("!") for word in words if not word.isdecimal()]
        return is_number_first and after not in ([], ["uno"])

    def completed(self, state: uno.State, typed: Sequence[uno.Action]) -> list[uno.Action]:
        """Ask for what is left open, and try it all out, so that a bad set is refused whole."""
        actions = []
        for action in typed:
            if isinstance(action, uno.Play):
                play = self.pick_way(uno.view_for(state, YOU), action, may_go_on=len(typed) == 1)
                if play is None:
                    return []
                action = play
            state = uno.apply(state, action)
            actions.append(action)
        return actions

    def pick_way(self, view: uno.View, typed: uno.Play, may_go_on: bool) -> uno.Play | None:
        """The legal plays that fit what was typed say what there is to ask. `None` goes back."""
        ways = [
            way
            for way in view.legal_actions
            if isinstance(way, uno.Play)
            and (way.card, way.uno) == (typed.card, typed.uno)
            and typed.color in (None, way.color)
            and typed.target in (None, way.target)
            and (way.more == typed.more or (way.more and may_go_on))
        ]
        if len(colors := list(dict.fromkeys(way.color for way in ways if way.color))) > 1:
            self.console.print(self.word("Which colour?"), style="bold")
            names = [color.describe(language=self.language) for color in colors]
            if (place := self.pick([self.chip(color) for color in colors], names)) is None:
                return None
            ways = [way for way in ways if way.color is colors[place]]
        if len(ways) > 1:
            if not any(way.more for way in ways):
                self.console.print(self.word("Which player?"), style="bold")
            names = ["" if way.target is None else view.names[way.target] for way in ways]
            place = self.pick([Text(self.label(view, way)) for way in ways], names)
            return None if place is None else ways[place]
        return ways[0] if ways else typed

    def pick(self, entries: list[Text], names: list[str]) -> int | None:
        """The place of the entry that is chosen, by its number, its name or the start of its name."""
        self.show_numbered(entries)
        numbers = [str(place + 1) for place in range(len(entries))]
        while answer := self.read_line(self.word("A number, or Enter to go back")).casefold():
            if answer in numbers:
                return numbers.index(answer)
            found = [at for at, name in enumerate(names) if name.casefold().startswith(answer)]
            found = [at for at in found if names[at].casefold() == answer] or found
            if len(found) == 1:
                return found[0]
            self.console.print(self.word("Type a number from 1 to {}.", len(entries)))
        return None
