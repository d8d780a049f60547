"""Converts a view to an observation, and an action number to an action."""

from typing import Any, final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

import uno_rules as uno
from uno_rules._base import checks
from uno_rules._rules.tables import tables_of
from uno_rules.pettingzoo._numbers import DECLINE, Choices, Numbering
from uno_rules.pettingzoo._vectors import Layout

Observation = dict[str, NDArray[Any]]

_ACROSS_ROUNDS = ("target_score", "scoring", "rounds")


@final
class Encoding:
    """The environments' observations and action numbers, for using a trained policy as a bot.

    It accepts views of games with these rules and this number of seats. If the rules are for one
    round, observations have no scores, so it also accepts a longer game with otherwise equal rules.

    Args:
        rules: The rules of the environment that the policy was trained in.
        players: The number of players in that environment.

    Raises:
        SetupError: The rules do not allow that many players.

    Examples:
        >>> from uno_rules.pettingzoo import Encoding
        >>> encoding = Encoding(uno.CLASSIC, 2)
        >>> view = uno.view_for(uno.from_position(hands=[["B3"], ["Y4"]], discard_pile=["R5"]), 0)
        >>> encoding.action(view, encoding.observe(view)["action_mask"].argmax())
        Draw(0)
    """

    def __init__(self, rules: uno.Rules, players: int) -> None:
        self._encoder = Encoder(rules, players)

    def observe(self, view: uno.View) -> dict[str, NDArray[Any]]:
        """The `"observation"` and `"action_mask"` that an environment would give this player.

        Raises:
            UnoError: The view is a spectator's, or has different rules or seats. Or it waits for
                a card or an answer, and these rules have no action numbers for that.
        """
        return self._encoder.observation(view, self._choices(view))

    def action(self, view: uno.View, number: int) -> uno.Action | None:
        """The action that a number means in this view. Out of turn, 0 means `None`: do nothing.

        Raises:
            UnoError: The number is masked, or `observe` would refuse the view.
        """
        choices, number = self._choices(view), checks.whole_number(number, "an action")
        if number not in choices and (number != DECLINE or view.player == view.turn):
            remedy = f"use one of {list(choices)}" if choices else "it has nothing to do"
            raise uno.UnoError(f"action {number} is masked for seat {view.player}: {remedy}")
        return choices.get(number)

    def _choices(self, view: uno.View) -> Choices:
        self._encoder.check_view(view)
        return self._encoder.numbering.choices(view)


class Encoder:
    """Does the work for `Encoding`, which checks each view, and environments, which check once."""

    def __init__(self, rules: uno.Rules, players: int) -> None:
        self._players = checks.whole_number(players, "players", error=uno.SetupError)
        uno.new_game(self._players, rules=rules, seed=0)  # Checks the rules and the number.
        self._rules = rules
        self._layout = Layout(rules, self._players)
        self.numbering = Numbering(tables_of(rules), self._players)
        self._all_masked = np.zeros(self.numbering.size, np.int8)

    def observation(self, view: uno.View, choices: Choices) -> Observation:
        mask = self._all_masked.copy()
        for number in choices:
            mask[number] = 1
        return {"observation": self._layout.vector(view), "action_mask": mask}

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._layout.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self.numbering.size,), np.int8),
        )

    def check_view(self, view: uno.View) -> None:
        if checks.instance(view, uno.View, "the view to encode").player is None:
            raise uno.UnoError("a spectator has no observation: pass view_for(state, seat)")
        if view.rules is not self._rules:
            one_round = self._rules.target_score is None and self._rules.rounds is None
            self.check_rules(view.rules, ignoring=_ACROSS_ROUNDS if one_round else ())
        self.check_seats(view)
        self.check_phase(view)

    def check_rules(self, rules: uno.Rules, ignoring: tuple[str, ...] = ()) -> None:
        for name in (*(option.name for option in uno.OPTIONS), "mods"):
            if name not in ignoring and getattr(rules, name) != getattr(self._rules, name):
                raise uno.UnoError(
                    f"the game differs in {name} from the rules that are encoded, "
                    f"{self._rules!r}: pass the same rules= to both"
                )

    def check_seats(self, table: uno.State | uno.View) -> None:
        if (seats := len(table.names)) != self._players:
            raise uno.UnoError(
                f"the game has {seats} seats, counting any who joined or left, but {self._players} "
                f"are encoded: use a policy for {seats} players, or a bot such as heuristic_bot"
            )

    def encodes(self, table: uno.State | uno.View) -> bool:
        return self._layout.has(table._public.decision.phase)

    def check_phase(self, table: uno.State | uno.View) -> None:
        if not self.encodes(table):
            cause = "no card of these rules asks for a card, so AskForCard"
            if table.question:
                cause = "these rules have no mods, so AskToChoose"
            raise uno.UnoError(
                f"{cause} has no encoding: answer it first, as with default_action or heuristic_bot"
            )
