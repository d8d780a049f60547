"""Random rules and actions, from a seeded `Random`."""

from contextlib import suppress

import uno_rules as uno

# The values of each option that the sweep pairs up and the soak picks from.
VALUES = {option.name: option.choices for option in uno.OPTIONS} | {
    "target_score": (500, None, 100),
    "hand_size": (7, 1, 12),
    "uno_penalty": (2, 0, 4),
    "hand_limit": (None, 13, 25),
    "knockout_points": (None, 250),
    "rounds": (None, 1, 3),
}


def random_rules(rng):
    while True:
        options = {
            name: rng.choice(values) for name, values in VALUES.items() if rng.random() < 0.5
        }
        with suppress(uno.RulesError):
            return rng.choice(list(uno.PRESETS.values())).replace(**options)


def random_game(rng, rules):
    while True:
        with suppress(uno.SetupError):
            return uno.new_game(rng.randint(2, 10), rules=rules, seed=rng.getrandbits(32))


def legal_action(state, rng, *, eagerness=6, comings_and_goings=0.01):
    """Plays are `eagerness` times as likely as other actions; below 1, the piles run out."""
    if rng.random() < comings_and_goings:
        change = rng.choice([uno.Join(f"Guest {state.step}"), uno.Leave(rng.choice(state.in_game))])
        if uno.why_illegal(state, change) is None:
            return change
    seats = state.in_game if rng.random() < 0.3 else [state.turn]
    actions = [action for seat in seats for action in uno.legal_actions(state, seat)]
    return rng.choices(actions, [eagerness if isinstance(a, uno.Play) else 1 for a in actions])[0]


def ill_chosen_action(state, rng):
    """A well-formed action that is near enough to legal to test the border."""

    def any_seat():
        return rng.randrange(len(state.names) + 1)

    seat = state.turn if rng.random() < 0.6 else any_seat()
    hand = state.hands[seat] if seat < len(state.names) else ()
    color = rng.choice([*state.colors, uno.Color.PURPLE])
    if rng.random() < 0.4:
        simple = (uno.Draw, uno.Pass, uno.Challenge, uno.CallUno, uno.Deal)
        return rng.choice(
            [
                *(kind(seat) for kind in simple),
                uno.Catch(seat, any_seat()),
                uno.ChooseColor(seat, color),
            ]
        )
    card = rng.choice([*hand, state.top, rng.choice(state.rules.deck.specs).card])
    return uno.Play(
        seat,
        card,
        color=color if rng.random() < (0.1 if card.color else 0.8) else None,
        target=any_seat() if rng.random() < (0.7 if card.number == 7 else 0.15) else None,
        uno=rng.random() < 0.2,
    )


def playthrough(state, rng, **style):
    """Each `(state, action)` of a game."""
    while not state.is_over:
        action = legal_action(state, rng, **style)
        yield state, action
        state = uno.apply(state, action)
