"""Checks of one state, and of a deck and its mods over many random games."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import TypeVar

import uno_rules as uno
from uno_rules import effects as fx
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._base.wording import brief, listed
from uno_rules._engine.invariants import violation
from uno_rules._engine.table.shuffle import key_of
from uno_rules._state.state import position_of
from uno_rules.testing import _chance
from uno_rules.testing._actions import card_or_score_action, legal_action
from uno_rules.testing._dropped import DroppedActions
from uno_rules.testing._own_code import NotRepeatableError, Step, is_own, mods_in
from uno_rules.testing._secrets import leak

_Action = uno.Action | uno.HostAction
_Saved = TypeVar("_Saved", uno.State, uno.View, uno.Record)

_CHANCE_OF_A_GIFT = 0.1
_CHANCE_AS_A_LAST_CARD = 0.3
_CHANCE_OF_A_SAVE = 0.02
_REPEATS = 3
_MOST_EXTRA_GAMES = 40


def assert_invariants(state: uno.State) -> None:
    """Check what must hold in every reachable state.

    Each card of the deck is in exactly one place. The seats, phase, colour, penalty, exposed player
    and scores agree with one another and with the rules. The current player has a legal action.

    Raises:
        AssertionError: An invariant is broken. The message says which.
    """
    if problem := violation(position_of(state)):
        raise AssertionError(problem)
    if bool(uno.legal_actions(state, state.turn)) == state.is_over:
        raise AssertionError("turn: that seat must have a legal action unless the game is over")


def check_deck(
    deck_or_rules: uno.Deck | uno.Rules,
    *,
    games: int = 40,
    max_steps: int = 150,
    seed: int | str | None = 0,
) -> None:
    """Play random games with your deck and mods, and check the invariants, saving, replay and secrecy.

    Some games have handicaps, players who join and leave, and host actions. Players receive cards
    with custom effects more often than in a normal game, and each effect must be played at least
    once. You do not need to list mods that are added during a game, because the check finds their
    classes.

    Args:
        deck_or_rules: A `Deck`, to try under many house rules, or the `Rules` that you play by,
            with their mods.
        games: How many games to play. It plays up to 40 more if some kind of action was dropped
            every time, but has been yielded fewer than 10 times.
        max_steps: The largest number of actions in one game.
        seed: The same seed plays the same games. `None` plays new ones each time.

    Raises:
        AssertionError: A check failed. For example, an effect or a mod raised an exception, gave
            different results for the same input, or named a seat or card that does not exist. It is
            also a failure if an effect was never played, or if every action of one kind that an
            effect or a mod yielded was dropped. If one step failed, the message's last line is the
            state before it, which you can pass to `loads`.
        UnoError: An argument is of the wrong type or out of range, or no rules can play the deck.

    Examples:
        >>> from uno_rules import effects, testing
        >>> thief = uno.CardSpec("wild thief", copies=2, points=40, effects=[effects.StealCard()])
        >>> testing.check_deck(uno.CLASSIC.deck.with_cards(thief), games=3)
    """
    given = deck_or_rules
    if not isinstance(given, uno.Deck | uno.Rules):
        raise uno.UnoError(f"check_deck takes a Deck or a Rules, not {brief(given)}")
    games = checks.whole_number(games, "games", 1)
    max_steps = checks.whole_number(max_steps, "max_steps", 1, MAX_ACTIONS)
    rules = given if isinstance(given, uno.Rules) else _chance.plain_rules(given)
    trial = _Trial(rules, Random(key_of(seed)))
    if trial.custom and not rules.action_cards and trial.custom.keys().isdisjoint(rules.cards):
        raise uno.UnoError(
            "action_cards=False takes out every card with a custom effect: turn it on"
        )
    try:
        trial.run(games, max_steps, vary_rules=isinstance(given, uno.Deck))
    except AssertionError as error:
        if _is_about_repeating(error) and sum(map(is_own, rules.mods)) > 1:
            raise _with_one_mod(trial, games, max_steps) or error from error.__cause__
        raise


def _is_about_repeating(error: AssertionError) -> bool:
    return isinstance(error.__context__, NotRepeatableError)


def _with_one_mod(failed: "_Trial", games: int, max_steps: int) -> AssertionError | None:
    """A more precise error, if one of the mods also fails when it is tested alone."""
    for mod in filter(is_own, failed.rules.mods):
        try:
            _Trial(failed.rules.replace(mods=[mod]), failed.rng).run(games, max_steps)
        except AssertionError as error:
            return error
    return None


class _Trial:
    def __init__(self, rules: uno.Rules, rng: Random) -> None:
        self.rules, self.rng = rules, rng
        self.custom = {
            spec.card: own
            for spec in rules.deck.specs
            if (own := [each for each in spec.effects if isinstance(each, fx.CustomEffect)])
        }
        self.effects = {type(effect) for effects in self.custom.values() for effect in effects}
        self.mods = {type(mod) for mod in rules.mods}
        self.seen: set[uno.Card] = set()
        self.dropped = DroppedActions()
        self.steps: list[tuple[uno.State | None, str, Step]] = []
        """The steps that ran an effect or a mod, each with the state before it and a description."""

    def run(self, games: int, max_steps: int, *, vary_rules: bool = False) -> None:
        for game in range(games + _MOST_EXTRA_GAMES):
            if game >= games and not self.dropped.need_more_games():
                break
            is_varied = vary_rules and game > 0
            rules = _chance.varied_rules(self.rules, self.rng.choice) if is_varied else self.rules
            self._play(rules, max_steps)
        self._repeat_every_step()
        self._check_all_were_played()
        self.dropped.check()

    def _play(self, rules: uno.Rules, max_steps: int) -> None:
        rng = self.rng
        has_guests, has_host, handicaps = (rng.random() < 0.4 for _ in range(3))
        players, seed = rng.choice(_chance.table_sizes(rules)), rng.getrandbits(32)
        next_action = partial(
            legal_action,
            comings_and_goings=0.02 * has_guests,
            meddling=0.15 * has_host,
            host=card_or_score_action,  # A user's mod need not handle the host's questions and turns.
        )

        def deal() -> uno.State:
            pick = Random(seed).choice
            return _chance.random_deal(rules, players, seed, pick, handicaps=handicaps)

        with self._reporting(None, what := f"The deal for {players} players with the seed {seed}"):
            start = state = self._checked(None, what, Step(deal, rules.mods))
        actions: list[_Action] = []
        plan: list[uno.MoveCard] = []
        while not state.is_over and state.step < max_steps:
            plan = plan or self._gift(state)
            action: _Action | None = plan.pop(0) if plan else None
            if action is None or uno.why_illegal(state, action):
                with self._reporting(state, "Listing the legal actions"):
                    action = next_action(state, rng)
            with self._reporting(state, repr(action)):
                state = self._step(state, action)
            actions.append(action)
        self._check_replay(start, actions, state)

    def _repeat_every_step(self) -> None:
        """Code that counts its calls may change its answer only now and then."""
        for before, what, step in self.steps:
            with self._reporting(before, what):
                step.repeat()

    def _check_all_were_played(self) -> None:
        tried = {effect for card in self.seen for effect in self.custom[card]}
        faces = set(self.rules.cards)
        if any(fx.Flip() in self.rules.deck.spec(card).effects for card in faces):
            faces.update(dark for _, dark in self.rules.deck.pairs)
        missed = {
            repr(effect): None
            for card, effects in self.custom.items()
            for effect in effects
            if card in faces and effect not in tried
        }
        if missed:
            raise AssertionError(f"no game played {listed(missed, 'or')}: raise games or max_steps")

    def _gift(self, state: uno.State) -> list[uno.MoveCard]:
        """Sometimes give the current player a custom card, and sometimes make it their last card.

        A rare card might never be drawn, and the most common bug in effects is to forget an empty
        hand.
        """
        rng, seat = self.rng, state.turn
        if state.phase is not uno.Phase.TURN or rng.random() >= _CHANCE_OF_A_GIFT:
            return []
        if not (cards := [card for card in state.draw_pile if card in self.custom]):
            return []
        taken = state.hands[seat] if rng.random() < _CHANCE_AS_A_LAST_CARD else ()
        gift = uno.MoveCard(rng.choice(cards), "draw_pile", seat)
        return [gift, *(uno.MoveCard(card, seat, "discard_pile") for card in taken)]

    def _step(self, before: uno.State, action: _Action) -> uno.State:
        card = action.card if isinstance(action, uno.Play) and not action.more else None
        effects = self.custom.get(card, []) if card else []
        step = Step(partial(uno.apply, before, action), [*effects, *before.mods])
        after = self._checked(before, repr(action), step)
        for _ in range(_REPEATS if effects else 0):
            step.repeat()
        if card and effects and card not in self.seen:
            self.seen.add(card)
            step.repeat(partial(uno.apply, self._reloaded(before), action))
            self._check_saving(after)
            before.rules.explain(card)
        return after

    def _checked(self, before: uno.State | None, what: str, step: Step) -> uno.State:
        after = step.after
        mods = {type(mod): mod for mod in mods_in(after)}
        has_new_class = not mods.keys() <= self.mods
        self.mods.update(mods)
        if step.suspects:
            self.steps.append((before, what, step))
            step.repeat()
        for event in after.events if step.suspects else ():
            event.describe(after.names)
        for mod in mods.values():
            uno.AddMod(mod).describe(after.names)
        self._check_state(after)
        has_all_cards = after.rules.cards == self.rules.cards
        self.dropped.add(after, has_all_cards=has_all_cards)
        if has_new_class or self.rng.random() < _CHANCE_OF_A_SAVE:
            self._check_saving(after)
        return after

    def _check_state(self, state: uno.State) -> None:
        assert_invariants(state)
        for player in (state.turn, self.rng.choice([None, *range(len(state.names))])):
            if secret := leak(state, uno.view_for(state, player)):
                raise AssertionError(f"view_for(state, {player}) then has {secret}")

    def _check_saving(self, state: uno.State) -> None:
        view = uno.view_for(state, self.rng.choice([None, *state.in_game]))
        if not _same(self._reloaded(state), state) or not _same(self._reloaded(view), view):
            raise AssertionError("the state or a view of it does not load as it was saved")
        sample = uno.sample_state(view, seed=state.step)
        assert_invariants(sample)
        if uno.view_for(sample, view.player) != view:
            raise AssertionError(f"a sample does not look the same to seat {view.player}")

    def _check_replay(self, start: uno.State, actions: list[_Action], end: uno.State) -> None:
        try:
            with self._reporting(start, f"Replaying {actions!r}"):
                if not _same(self._reloaded(uno.Record(start, actions)).end, end):
                    raise AssertionError("the saved record ends in another state")
        except AssertionError:
            self._repeat_every_step()  # If one step is to blame, that is the better report.
            raise

    def _reloaded(self, value: _Saved) -> _Saved:
        return uno.loads(uno.dumps(value), type(value), effects=self.effects, mods=self.mods)

    @contextmanager
    def _reporting(self, state: uno.State | None, what: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            report = f"{what} failed: {error}"
            if state:
                classes = "".join(
                    f", {keyword}=[{', '.join(sorted(kind.__name__ for kind in kinds))}]"
                    for keyword, kinds in (("effects", self.effects), ("mods", self.mods))
                    if kinds
                )
                report += f"\nIt began in this state, for uno.loads(text, uno.State{classes}):\n"
                report += uno.dumps(state)
            cause = error.__cause__ if isinstance(error, AssertionError) else error
            raise AssertionError(report) from cause


def _same(one: uno.State | uno.View, other: uno.State | uno.View) -> bool:
    return one == other and one.events == other.events
