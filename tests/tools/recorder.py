"""Seeded games, written down with all that a program can see of them, to compare releases.

It runs against whichever `uno_rules` is first on `PYTHONPATH`:

    python -m tests.tools.recorder games 0 500       # a digest for each of these seeds
    python -m tests.tools.recorder games 17 --trace  # all of one game, for `diff`

`games` can also be `episodes`, for the PettingZoo environment. The files in `digests_of_1_0` are
this program's output for release 1.0.0, and are never taken again from a later one. Seeds
from 60 on were picked for rare turns, such as the player of a draw wild leaving before its challenge.
"""

import argparse
import re
from contextlib import suppress
from hashlib import sha256

import uno_rules as uno
from tests.tools.tables_of_1_0 import COLORS, PRESETS, Dice, random_rules

MOST_STEPS = 120
EPISODE_STEPS = 150
PLAIN_ACTIONS = (uno.Draw, uno.Pass, uno.Challenge, uno.CallUno, uno.Deal)
ATTRIBUTES = (
    *("after_color", "backs", "color", "colors", "dealer", "decision_id", "direction"),
    *("discard_pile", "draw_back", "draw_size", "drawn", "exposed", "hand_sizes", "in_game"),
    *("in_round", "is_over", "knocked_out", "names", "phase", "ranking", "round_number"),
    *("scores", "side", "step", "teams", "top", "turn", "went_out", "winners"),
)


def game_trace(seed, most_steps=MOST_STEPS):
    """The lines of one game. Of every 12 seeds, 2 play a preset and 5 a custom deck."""
    dice = Dice(seed)
    state = _first_state(seed, dice)
    # A player who is not eager draws while holding a playable card, and so empties the piles.
    eagerness, churn = dice.pick((0.15, 0.6, 0.95, 0.95, 1)), dice.pick((0, 0.01, 0.05))
    while True:
        yield from _all_that_shows(state, dice)
        for _ in range(8 if state.is_over else 4):
            yield _verdicts(state, _ill_chosen_action(state, dice))
        if state.is_over or state.step >= most_steps:
            return
        action = _legal_action(state, dice, eagerness, churn)
        yield f"apply {action!r}"
        state = uno.apply(state, action)


def episode_trace(seed, most_steps=EPISODE_STEPS):
    """The lines of one episode. Seeds 0 to 11 are the presets, for 2 players and for 4."""
    from uno_rules.pettingzoo import env  # The extra is not needed for `games`.

    dice, game = Dice(seed), None
    while game is None:
        if seed < 2 * len(PRESETS):
            rules, players = _preset(PRESETS[seed // 2]), (2, 4)[seed % 2]
        else:
            rules, players = random_rules(dice, custom_deck=seed % 2), 2 + dice.below(5)
        with suppress(uno.SetupError):
            game = env(players=players, rules=rules)
    game.reset(seed=seed)
    for agent in game.possible_agents:
        space = game.observation_space(agent)
        sizes = space["observation"].shape, space["action_mask"].shape, game.action_space(agent).n
        yield "{} vector {} mask {} actions {:d}".format(agent, *sizes)
    for agent in game.agent_iter(most_steps):
        for observer in (agent, dice.pick(game.possible_agents)):
            seen = game.observe(observer)
            for part in ("observation", "action_mask"):
                yield f"{observer} {part} {seen[part].dtype} {seen[part].tobytes().hex()}"
        _, reward, terminated, truncated, _ = game.last(observe=False)
        choices = game.choices()
        yield f"{agent} reward {reward} terminated {terminated} truncated {truncated}"
        yield "; ".join(f"{number} {choices[number]!r}" for number in sorted(choices))
        plays = [number for number in choices if isinstance(choices[number], uno.Play)]
        numbers = sorted(plays if plays and dice.chance(0.9) else choices)
        game.step(None if terminated else dice.pick(numbers))


TRACES = {"games": game_trace, "episodes": episode_trace}


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def _preset(name):
    """No Mercy has had `uno_after_swap` since 1.3."""
    rules = uno.PRESETS[name]
    return rules.replace(uno_after_swap=False) if hasattr(rules, "uno_after_swap") else rules


def _saved(value):
    """Since 1.3, the format is 2 and the event of a play has its target."""
    return re.sub(r'("jumped":\w+),"target":\d+', r"\1", uno.dumps(value)).replace(
        '"format":2', '"format":1'
    )


def _default(state):
    """Since 1.3, it plays rather than draw into a knock-out."""
    action, draw = uno.default_action(state), uno.Draw(state.turn)
    if action != draw and not uno.why_illegal(state, draw):
        assert state.turn not in uno.apply(state, draw).in_round
        return draw
    return action


def _first_state(seed, dice):
    cycle, place = divmod(seed, 12)
    while True:
        if place < 2:
            rules = _preset(PRESETS[(2 * cycle + place) % len(PRESETS)])
        else:
            rules = random_rules(dice, custom_deck=place % 2)
        players = dice.pick((2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 7, 8, 9, 10))
        dealer = dice.below(players) if dice.chance(0.3) else None
        with suppress(uno.SetupError):
            return uno.new_game(players, rules=rules, seed=seed, dealer=dealer)


def _all_that_shows(state, dice):
    seats = range(len(state.names))
    yield f"state {_saved(state)}"
    for seat in seats:
        yield f"legal for {seat}: {_all_written(uno.legal_actions(state, seat))}"
    if not state.is_over:
        yield f"default {_default(state)!r}"
    for seat in (state.turn if dice.chance(0.5) else None, dice.pick(seats)):
        view = uno.view_for(state, seat)
        yield f"view of {seat} {_saved(view)}"
        yield f"legal in view of {seat}: {_all_written(view.legal_actions)}"
        for card in (*view.hand[:2], *view.hand[-1:], _any_card(state, view.hand, dice)):
            yield f"unplayable for {seat}: {card}: {_reason(view.why_unplayable(card))}"
    if state.is_over or dice.chance(0.1):
        for table in (state, view):
            yield " ".join(f"{name}={getattr(table, name)!r}" for name in ATTRIBUTES)


def _legal_action(state, dice, eagerness, churn):
    if dice.chance(churn):
        leave = uno.Leave(state.turn if dice.chance(0.4) else dice.pick(state.in_game))
        change = dice.pick((uno.Join(f"Guest {state.step}"), leave))
        if uno.why_illegal(state, change) is None:
            return change
    others = [seat for seat in state.in_game if seat != state.turn]
    out_of_turn = [action for seat in others for action in uno.legal_actions(state, seat)]
    if out_of_turn and dice.chance(0.45):
        return dice.pick(out_of_turn)
    actions = uno.legal_actions(state, state.turn)
    plays = [action for action in actions if isinstance(action, uno.Play)]
    rest = [action for action in actions if not isinstance(action, uno.Play)]
    action = dice.pick(plays if plays and (not rest or dice.chance(eagerness)) else rest)
    if isinstance(action, uno.Play) and dice.chance(0.3):
        hand = state.hands[action.player]
        index = dice.pick([place for place, card in enumerate(hand) if card == action.card])
        by_index = uno.Play(action.player, action.card, **_keywords(action) | {"index": index})
        if uno.why_illegal(state, by_index) is None:
            return by_index
    return action


def _ill_chosen_action(state, dice):
    """A well-formed action that is near enough to legal to test the border."""

    def any_seat():
        return dice.below(len(state.names) + 1)

    seat = state.turn if dice.chance(0.6) else any_seat()
    is_seated = seat < len(state.names)
    hand = state.hands[seat] if is_seated else ()
    color = dice.pick(state.colors if dice.chance(0.7) else COLORS)
    if dice.chance(0.1):
        return dice.pick((uno.Leave(any_seat()), uno.Join(dice.pick((*state.names, "Ada", "Bo")))))
    if dice.chance(0.35):
        plain = [kind(seat) for kind in PLAIN_ACTIONS]
        return dice.pick((*plain, uno.Catch(seat, any_seat()), uno.ChooseColor(seat, color)))

    legal = uno.legal_actions(state, seat) if is_seated else ()
    plays = [action for action in legal if isinstance(action, uno.Play)]
    if plays and dice.chance(0.6):
        play = dice.pick(plays)
    else:
        card = _any_card(state, hand, dice)
        play = uno.Play(seat, card, color=None if card.color else color)
    slips = {
        "color": dice.pick((color, None)),
        "target": dice.pick((any_seat(), any_seat(), None)),
        "uno": not play.uno,
        "index": dice.below(len(hand) + 1),
    }
    made = {name: value for name, value in slips.items() if dice.chance(0.3)}
    return uno.Play(seat, play.card, **_keywords(play) | made)


def _any_card(state, hand, dice):
    if hand and dice.chance(0.7):
        return dice.pick(hand)
    if dice.chance(0.01):  # Seldom, since suggesting the nearest card is slow.
        return uno.Card("purple", "9")
    return state.top if dice.chance(0.3) else dice.pick(state.rules.deck.specs).card


def _verdicts(state, action):
    """What `apply`, the state, the actor's view and a spectator's view each make of an action."""
    try:
        uno.apply(state, action)
        applied = "legal"
    except uno.IllegalActionError as error:
        applied = error.reason.value
    seat = min(getattr(action, "player", state.turn), len(state.names) - 1)
    judges = (state, uno.view_for(state, seat), uno.view_for(state, None))
    reasons = " ".join(_reason(uno.why_illegal(judge, action)) for judge in judges)
    return f"try {action!r}: {applied} {reasons}"


def _reason(refusal):
    return "legal" if refusal is None else refusal.reason.value


def _keywords(play):
    return {"color": play.color, "target": play.target, "uno": play.uno, "index": play.index}


def _all_written(actions):
    return ", ".join(map(repr, actions))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kind", choices=TRACES)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("stop", type=int, nargs="?", help="the seed after the last")
    parser.add_argument("--trace", action="store_true", help="print every line, not a digest")
    parser.add_argument("--steps", type=int, help="cut each game off here, not where the tests do")
    given = parser.parse_args()
    limit = {} if given.steps is None else {"most_steps": given.steps}
    for seed in range(given.first, given.first + 1 if given.stop is None else given.stop):
        lines = TRACES[given.kind](seed, **limit)
        if given.trace:
            for line in lines:
                print(line)
        else:
            print(seed, digest(lines))


if __name__ == "__main__":
    main()
