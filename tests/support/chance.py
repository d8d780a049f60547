"""Random rules and actions, from a seeded `Random`."""

from contextlib import suppress

import uno_rules as uno
from tests.support import decks

# The values of each option that the sweep pairs up and the soak picks from.
VALUES = {option.name: option.choices for option in uno.OPTIONS} | {
    "target_score": (500, None, 100, 2),
    "hand_size": (7, 1, 12),
    "uno_penalty": (2, 0, 4),
    "hand_limit": (None, 13, 25),
    "knockout_points": (None, 250),
    "rounds": (None, 1, 3),
}


def random_rules(rng, *, own_effects=False):
    """Half the decks have Blocks and ready-made effects. With `own_effects`, also `decks.OWN`."""
    preset = rng.choice(list(uno.PRESETS.values()))
    if rng.random() < 0.25:  # Stacked sets need all of these at once.
        preset = preset.replace(multi_play="same_symbol", stacking="any", hand_size=12)
    if rng.random() < 0.5:
        choices = decks.KNOWN_TO_LOADS + (decks.OWN if own_effects else ())
        with suppress(uno.RulesError):
            preset = preset.replace(deck=decks.with_effects(preset.deck, rng, choices))
    while True:
        options = {
            name: rng.choice(values)
            for name, values in VALUES.items()
            if rng.random() < 0.5 and name != "deck"
        }
        with suppress(uno.RulesError):
            return preset.replace(**options)


def random_handicap(rng):
    sizes, penalties = [None, 1, 3, 13], [None, 0, 5]
    return uno.Handicap(hand_size=rng.choice(sizes), uno_penalty=rng.choice(penalties))


def random_game(rng, rules):
    while True:
        players = rng.choice([2, 3, 4, rng.randint(2, 10)])
        seats = rng.sample(range(players), rng.choice([0, 0, 0, 1, 2]))
        handicaps = {seat: random_handicap(rng) for seat in seats}
        with suppress(uno.SetupError):
            return uno.new_game(players, rules=rules, seed=rng.getrandbits(32), handicaps=handicaps)


def legal_action(state, rng, *, eagerness=6, comings_and_goings=0.01, meddling=0):
    """Plays are `eagerness` times as likely as other actions; below 1, the piles run out.

    `meddling` is the chance of trying one of the host's six actions on the table.
    """
    stir = 6 if state.phase in ("color", "more", "give") else 1  # They are rare, and soon over.
    if rng.random() < comings_and_goings * stir:
        change = seat_change(state, rng)
        if uno.why_illegal(state, change) is None:
            return change
    if meddling and rng.random() < min(meddling * stir, 0.6):
        action = host_action(state, rng)
        is_too_soon = isinstance(action, uno.EndGame) and rng.random() < 0.8
        if not is_too_soon and uno.why_illegal(state, action) is None:
            return action
    seats = state.in_game if rng.random() < 0.3 else [state.turn]
    actions = [action for seat in seats for action in uno.legal_actions(state, seat)]
    weights = [eagerness * (1 + 2 * a.more) if isinstance(a, uno.Play) else 1 for a in actions]
    return rng.choices(actions, weights)[0]


def seat_change(state, rng):
    handicap = random_handicap(rng) if rng.random() < 0.3 else None
    join = uno.Join(f"Guest {state.step}", handicap=handicap)
    return rng.choice([join, uno.Leave(rng.choice([state.turn, *state.in_game]))])


def host_action(state, rng):
    """One of the six, legal or not, and mostly about the seats that the awaited decision involves."""
    involved = [state.turn, state.exposed, state.give_to, state.penalty and state.penalty.source]
    involved = [seat for seat in involved if isinstance(seat, int)]

    def seat(*others):
        roll, anyone = rng.random(), range(len(state.names) + 1)
        seats = involved if roll < 0.3 else state.in_round if roll < 0.9 else anyone
        return rng.choice(others if others and rng.random() < 0.35 else seats or anyone)

    def card(place):
        piles = {"draw_pile": state.draw_pile, "discard_pile": state.discard_pile}
        held = (piles | dict(enumerate(state.hands))).get(place)
        roll = rng.random()
        return (
            "red nonesuch"
            if roll < 0.005
            else rng.choice(held if held and roll < 0.9 else [state.top])
        )

    roll = rng.random()
    if roll < 0.2:
        until = [card("draw_pile") for _ in range(rng.choice([0, 0, 1, 8]))]
        return uno.ForceDraw(seat(), rng.choice([1, 1, 1, 2, 2, 6, 20]), until=until)
    if roll < 0.55:
        source = seat("draw_pile", "discard_pile")
        return uno.MoveCard(card(source), source, seat("draw_pile", "discard_pile"))
    if roll < 0.65:
        return uno.ShowHand(seat(), seat("all"))
    if roll < 0.87:
        return uno.AskForCard(seat(), seat("discard_pile"))
    if roll < 0.98:
        total = rng.choice(state.scores)
        room = (state.rules.target_score or 50) - total
        return uno.AdjustScore(seat(), rng.choice([0, 1, -1, -total, -total - 1, room, room - 1]))
    return uno.EndGame()


def ill_chosen_action(state, rng):
    """A player's well-formed action that is near enough to legal to test the border."""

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
    if rng.random() < (0.6 if state.phase is uno.Phase.GIVE else 0.05):
        return uno.Give(seat, card)
    return uno.Play(
        seat,
        card,
        color=color if rng.random() < (0.1 if card.color else 0.8) else None,
        target=any_seat() if rng.random() < (0.7 if card.number == 7 else 0.15) else None,
        uno=rng.random() < 0.2,
        more=rng.random() < (0.05 if state.rules.multi_play == "off" else 0.4),
    )


def playthrough(state, rng, **style):
    """Each `(state, action)` of a game."""
    while not state.is_over:
        action = legal_action(state, rng, **style)
        yield state, action
        state = uno.apply(state, action)
