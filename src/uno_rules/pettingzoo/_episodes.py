"""What both environments share: a series of games, and whom each one is asking."""

import secrets
from collections.abc import Iterator, Mapping, Sequence

import uno_rules as uno
from uno_rules._base import checks
from uno_rules._base.wording import brief
from uno_rules._engine.shuffle import key_of
from uno_rules.bots._asking import seats_to_ask
from uno_rules.pettingzoo._encoding import Encoder, Observation
from uno_rules.pettingzoo._numbers import Choices

RENDER_MODES = ("human", "ansi")
_DEALS_TO_TRY = 1_000


class Episodes:
    """`seat` is the one being asked. Once a game is over, it is the winner's and has no choices."""

    seat: int
    _state: uno.State | None = None
    _waiting: Sequence[int]
    _asked: tuple[uno.View, Choices] | None

    def __init__(self, rules: uno.Rules | None, players: int) -> None:
        self.rules = uno.Rules(target_score=None) if rules is None else rules
        self.encoder = Encoder(self.rules, players)
        self.names = [f"player_{seat}" for seat in range(players)]
        self.action_count = self.encoder.numbering.size
        self._key, self._count = secrets.token_hex(16), 0

    @property
    def state(self) -> uno.State:
        if self._state is None:
            raise uno.UnoError("no game has been dealt: call reset() first")
        return self._state

    def attempts(self, seed: int | None, options: Mapping[str, object] | None) -> Iterator[str]:
        """Begin game after game, and yield each one's seed, until the caller finds one to keep.

        An episode needs a decision, and under a low hand limit the deal alone can end a game.
        """
        start = self._start_in(options)
        if seed is not None:
            self._key, self._count = key_of(seed).hex(), 0
        for _ in range(_DEALS_TO_TRY):
            self._count += 1
            deal = f"{self._key}-{self._count}"
            self._enter(start or uno.new_game(self.names, rules=self.rules, seed=deal))
            yield deal
        if start:
            raise uno.SetupError("the game always ends before the agent acts: start it earlier")
        raise uno.RulesError(
            "under these rules a game always ends before an agent acts: raise hand_limit or hand_size"
        )

    def answer(self, action: uno.Action | None) -> None:
        """Take the action of the seat that is asked, or ask the next if it declines."""
        if action is None:
            self._waiting = self._waiting[1:]
            self.seat, self._asked = self._waiting[0], None
        else:
            self._enter(uno.apply(self.state, action))

    def asked(self) -> tuple[uno.View, Choices]:
        """The view and the choices of `seat`."""
        state = self.state
        if self._asked is None:
            view = uno.view_for(state, self.seat)
            self._asked = view, self.encoder.numbering.choices(view)
        return self._asked

    def observe(self, seat: int) -> Observation:
        if self._state is not None and seat == self.seat:
            return self.encoder.observation(*self.asked())
        return self.encoder.observation(uno.view_for(self.state, seat), {})

    def reward(self, seat: int) -> float:
        """The winners share 1, and the others share -1."""
        winners = self.state.winners
        if not winners:
            return 0.0
        return 1 / len(winners) if seat in winners else -1 / (len(self.names) - len(winners))

    def render(self, seat: int, mode: str | None) -> str | None:
        text = str(uno.view_for(self.state, seat))
        if mode == "human":
            print(text, end="\n\n")
        return text if mode == "ansi" else None

    def _enter(self, state: uno.State) -> None:
        self._waiting = seats_to_ask(state) or (state.turn,)
        self._state, self.seat, self._asked = state, self._waiting[0], None

    def _start_in(self, options: Mapping[str, object] | None) -> uno.State | None:
        """Other keys are passed over, as PettingZoo requires."""
        if options is not None and not isinstance(options, Mapping):
            raise uno.UnoError(f"options must be like {{'state': state}}, not {brief(options)}")
        if not options or options.get("state") is None:
            return None
        start = checks.instance(options["state"], uno.State, "options['state']")
        self.encoder.check_rules(start.rules)
        self.encoder.check_table(start)
        if start.is_over:
            raise uno.UnoError(
                "options['state'] is a game that is over: start from an earlier state"
            )
        return start


def check_render_mode(mode: object) -> None:
    if mode not in (*RENDER_MODES, None):
        raise uno.UnoError(f"render_mode must be 'human', 'ansi' or None, not {brief(mode)}")
