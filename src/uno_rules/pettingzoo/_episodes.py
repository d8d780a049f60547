"""What both environments share: a series of games, and which seat acts next in each."""

import secrets
from collections.abc import Callable, Container, Mapping, Sequence
from typing import NoReturn

import uno_rules as uno
from uno_rules._base import checks
from uno_rules._base.wording import brief
from uno_rules._engine.table.shuffle import key_of
from uno_rules.bots._asking import seats_to_ask
from uno_rules.pettingzoo._encoding import Encoder, Observation

RENDER_MODES = ("human", "ansi")
_DEALS_TO_TRY = 1_000


class Episode:
    """A game, and the `seat` that acts next. When the game is over, that is a winner with no choices.

    In a phase that has no encoding, `default_action` acts for an agent. A bot still acts for itself,
    and `choices` is then empty.
    """

    reached: list[uno.State]
    """The states reached since the start or the last answer, to show to bots that remember."""

    def __init__(self, encoder: Encoder, state: uno.State, bots: Container[int]) -> None:
        self._encoder, self._bots = encoder, bots
        self.reached = [state]
        self._ask(state, seats_to_ask(state))

    def answer(self, action: uno.Action | None) -> None:
        """Apply the action of `seat`. With `None`, that seat declines and the next one is asked."""
        if action is None:
            self.reached = []
            self._ask(self.state, self._waiting[1:])
        else:
            self.reached = [state := uno.apply(self.state, action)]
            self._ask(state, seats_to_ask(state))

    def observe(self, seat: int) -> Observation:
        if seat == self.seat:
            return self._encoder.observation(self.view, self.choices)
        return self._encoder.observation(uno.view_for(self.state, seat), {})

    def reward(self, seat: int) -> float:
        """The winners share 1, and the others share -1."""
        winners = self.state.winners
        if not winners:
            return 0.0
        return 1 / len(winners) if seat in winners else -1 / (len(self.state.names) - len(winners))

    def render(self, seat: int, mode: str | None) -> str | None:
        text = str(uno.view_for(self.state, seat))
        if mode == "human":
            print(text, end="\n\n")
        return text if mode == "ansi" else None

    def _ask(self, state: uno.State, waiting: Sequence[int]) -> None:
        while not (encoded := self._encoder.encodes(state)) and waiting[0] not in self._bots:
            if waiting[0] == state.turn:
                self.reached.append(state := uno.apply(state, uno.default_action(state)))
                waiting = seats_to_ask(state)
            else:
                waiting = waiting[1:]
        self.state, self._waiting = state, waiting
        self.seat = seat = waiting[0] if waiting else state.turn
        self.view = view = uno.view_for(state, seat)
        self.choices = self._encoder.numbering.choices(view) if encoded else {}


class Series:
    """The episodes of one environment, which are determined by its last seed."""

    def __init__(self, rules: uno.Rules, players: int, bots: Container[int] = ()) -> None:
        self._rules, self._bots = rules, bots
        self.encoder = Encoder(self._rules, players)
        self.names = [f"player_{seat}" for seat in range(players)]
        self._key, self._count = secrets.token_hex(16), 0

    def next_episode(
        self,
        seed: int | str | None,
        options: Mapping[str, object] | None,
        prelude: Callable[[Episode, str], None] | None = None,
    ) -> Episode:
        """The next episode in which an agent has a decision. With a low hand limit, some have none.

        `prelude` receives each episode and its seed, and plays the moves before that decision.
        """
        start = self._start_in(options)
        if seed is not None:
            self._key, self._count = key_of(seed).hex(), 0
        for _ in range(_DEALS_TO_TRY):
            self._count += 1
            deal = f"{self._key}-{self._count}"
            state = start or uno.new_game(self.names, rules=self._rules, seed=deal)
            episode = Episode(self.encoder, state, self._bots)
            if prelude:
                prelude(episode, deal)
            if episode.choices:
                return episode
        if start:
            raise uno.SetupError("the game always ends before the agent acts: use an earlier state")
        raise uno.RulesError(
            "under these rules a game always ends before an agent acts: raise hand_limit or hand_size"
        )

    def _start_in(self, options: Mapping[str, object] | None) -> uno.State | None:
        """The state in the options, if any. Other keys are ignored, as PettingZoo requires."""
        if options is not None and not isinstance(options, Mapping):
            raise uno.UnoError(f"options must be like {{'state': state}}, not {brief(options)}")
        if not options or options.get("state") is None:
            return None
        start = checks.instance(options["state"], uno.State, "options['state']")
        self.encoder.check_rules(start.rules)
        self.encoder.check_seats(start)
        # Without mods, a request for a card that has no encoding must have come from the host.
        if not start.question and not start.mods:
            self.encoder.check_phase(start)
        if start.is_over:
            raise uno.UnoError(
                "options['state'] is a game that is over: start from an earlier state"
            )
        return start


def raise_not_reset() -> NoReturn:
    raise uno.UnoError("no game has been dealt: call reset() first")


def check_render_mode(mode: object) -> None:
    if mode not in (*RENDER_MODES, None):
        raise uno.UnoError(f"render_mode must be 'human', 'ansi' or None, not {brief(mode)}")
