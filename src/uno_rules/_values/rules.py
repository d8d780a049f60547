"""The rules of a table."""

from __future__ import annotations

from typing import Any, Unpack, final

import attrs

from uno_rules._values import checks, choices, in_play, spelling
from uno_rules._values.cards import Card, card_text, not_a_card
from uno_rules._values.deck import Deck
from uno_rules._values.description import describe_rules
from uno_rules._values.editions import name_of
from uno_rules._values.effects import Flip
from uno_rules._values.errors import RulesError
from uno_rules._values.limits import MIN_PLAYERS
from uno_rules._values.options import OPTIONS, option_named, read_option
from uno_rules._values.specs import count_effects


@final
@attrs.frozen(init=False, repr=False, kw_only=True)
class Rules:
    """A deck and the house rules. Every option is a keyword, and the defaults are the classic game.

    A choice may be given as text in any case, with spaces or hyphens. `False`, `"off"` and `"none"`
    all mean off, or `None`, where an option has that.

    Raises:
        RulesError: An option or choice is misspelt or out of range, two options do not combine, or
            the deck cannot be played.

    Examples:
        >>> uno.Rules(stacking="same", target_score=None)
        Rules(target_score=None, stacking='same')
    """

    deck: Deck
    """The cards. Give a `Deck`, or `"classic"`, `"deck_112"`, `"flip"` or `"no_mercy"`."""
    action_cards: bool
    """`False` takes out every card that is not a number."""
    target_score: int | None
    """The total that ends the game, or `None` for a single round."""
    scoring: choices.Scoring
    """How rounds are scored and the game is won."""
    hand_size: int
    """The cards dealt to each player."""
    uno_penalty: int
    """The cards that a caught player draws. With 0 nobody is ever exposed."""
    first_card: choices.FirstCard
    """What may start the discard pile."""
    two_player_reverse: choices.TwoPlayerReverse
    """What a Reverse does when two are in the round."""
    bluffing: choices.Bluffing
    """What happens to a draw wild played while holding the colour in force."""
    drawing: choices.Drawing
    """How many cards an ordinary draw takes."""
    drawn_card: choices.DrawnCard
    """What happens to a drawn card that can be played."""
    voluntary_draw: bool
    """`False` forbids an ordinary draw while holding a playable card."""
    finish_on: choices.FinishOn
    """Which cards may empty a hand."""
    stacking: choices.Stacking
    """Which draw cards answer a penalty and add to it."""
    deflect: bool
    """A Skip passes a penalty on, and a Reverse sends it back."""
    seven_zero: bool
    """A 7 swaps hands with a chosen player, and a 0 moves every hand."""
    jump_in: bool
    """A card identical to the top card may be played out of turn."""
    hand_limit: int | None
    """The hand size that puts a player out of the round. It must exceed `hand_size`."""
    knockout_points: int | None
    """What a knocked-out player counts, or `None` for the hand that they held."""
    play_on: bool
    """The round goes on for later places. Needs `target_score=None` and no `partners`."""
    partners: bool
    """Opposite seats play together. Needs 4, 6, 8 or 10 players and `"winner_collects"`."""

    def __init__(self, /, **options: Unpack[choices.RuleOptions]) -> None:
        given = {option_named(name): value for name, value in options.items()}
        values = {each.name: read_option(each, given.get(each, each.default)) for each in OPTIONS}
        checks.set_fields(self, **values)
        if problem := _refused_combination(self) or _unplayable_deck(self):
            raise RulesError(problem)

    def replace(self, /, **changes: Unpack[choices.RuleOptions]) -> Rules:
        """These rules with some options changed.

        Examples:
            >>> uno.PARTY.replace(jump_in=False)
            Rules(stacking='same', seven_zero=True)
        """
        options: dict[str, Any] = {**attrs.asdict(self, recurse=False), **changes}
        return Rules(**options)

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards in play, in deck order. For a two-sided deck, the light faces."""
        if self.deck.pairs:
            return tuple(light for light, _ in self.deck.pairs)
        return tuple(spec.card for spec in in_play.specs_in_play(self) for _ in range(spec.copies))

    def points(self, card: Card | str) -> int:
        """What a card counts at the end of a round.

        Raises:
            UnoError: No such card is in play.
        """
        spec = self.deck.spec(card if isinstance(card, Card) else self.parse_card(card))
        if not in_play.is_in_play(spec, self):
            raise RulesError(
                f"{spec.card} is not in play with action_cards=False: ask about a number"
            )
        return spec.points

    def parse_card(self, text: str) -> Card:
        """Read a card of this deck, custom ones too, as people type it.

        Raises:
            ParseError: No such card is in play. The message names the nearest one.
        """
        card = find_card(self, card_text(text))
        if card is None:
            raise not_a_card(text, _looks(self), " of this deck")
        return card

    def describe(self) -> str:
        """The table's rules in plain English, a sentence a line, for a lobby or a /rules command.

        Examples:
            >>> print(uno.KIDS.describe())
            The classic deck, numbers only: 76 cards.
            Each player is dealt 7 cards.
            The game is one round, and its winner wins.
            Everything else is as in the classic game.
        """
        return describe_rules(self)

    def __repr__(self) -> str:
        written = [(option, written_value(self, option.name)) for option in OPTIONS]
        changed = (
            f"{option.name}={value!r}" for option, value in written if value != option.default
        )
        return f"Rules({', '.join(changed)})"


def find_card(rules: Rules, text: str) -> Card | None:
    exact, key, looks = spelling.read_look(text), spelling.squashed(text), _looks(rules)
    if exact is not None and exact in looks:
        return Card(*exact)
    found = [look for look in looks if key in spelling.spellings(look)]
    return Card(*found[0]) if len(found) == 1 else None


def _looks(rules: Rules) -> list[spelling.Look]:
    return [(spec.card.color, spec.card.symbol) for spec in in_play.specs_in_play(rules)]


def written_value(rules: Rules, name: str) -> object:
    """An option's value as a person would write it. Only a custom deck has no plain form."""
    value = getattr(rules, name)
    if isinstance(value, Deck):
        return name_of(value) or value
    return str(value) if isinstance(value, str) else value


def _refused_combination(rules: Rules) -> str | None:
    if rules.hand_limit is not None and rules.hand_limit <= rules.hand_size:
        return (
            f"hand_limit={rules.hand_limit} would knock everyone out at the deal: "
            f"it must exceed hand_size, which is {rules.hand_size}"
        )
    if rules.play_on and rules.partners:
        return "play_on does not combine with partners, whose round ends when either goes out: drop one"
    if rules.play_on and rules.target_score is not None:
        return "play_on ranks the players of a single round: add target_score=None"
    if rules.partners and rules.scoring is not choices.Scoring.WINNER_COLLECTS:
        return "partners collect the other teams' hands: use scoring='winner_collects'"
    if rules.deck.pairs and not rules.action_cards:
        return "action_cards=False cannot part the faces of two-sided cards: use a one-sided deck"
    return None


def _unplayable_deck(rules: Rules) -> str | None:
    specs = [in_play.with_house_effects(spec, rules) for spec in in_play.specs_in_play(rules)]
    light = rules.cards
    dark = [dark for _, dark in rules.deck.pairs]
    fewest = 2 * MIN_PLAYERS if rules.partners else MIN_PLAYERS
    if len(light) < (needed := in_play.cards_to_deal(fewest, rules)):
        return (
            f"hand_size={rules.hand_size} needs {needed} cards for {fewest} players and one to "
            f"turn, but the deck has {len(light)}: deal fewer cards, or add some"
        )
    starters = {spec.card for spec in specs if in_play.can_start(spec, rules)}
    if starters.isdisjoint(light):
        return f"no card in the deck can start a round with first_card='{rules.first_card}': add a number"
    if any(side and not any(card.color for card in side) for side in (light, dark)):
        return "a deck of wilds alone has no colour to name: add a coloured card"
    flips = any(count_effects(spec, Flip) for spec in specs if spec.card in light)
    scored = {*light, *dark} if flips else set(light)
    knockouts_score = rules.hand_limit and rules.knockout_points
    if (
        rules.target_score
        and not knockouts_score
        and not any(s.points for s in specs if s.card in scored)
    ):
        return "no card is worth a point, so the target is out of reach: use target_score=None"
    return None
