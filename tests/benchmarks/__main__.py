"""Print the figures of the manual's performance page."""

import argparse
import gc
import platform
from functools import partial
from statistics import median

import uno_rules as uno
from tests.benchmarks import agents, memory, ours, peer, rooms
from uno_rules.bots import opponent, random_bot


def ratio(title, first, second, players, repeats):
    """The two take turns, so that a drift in the machine's speed cancels out of each ratio."""

    def timed(measure, batch):
        gc.collect()
        return measure(players, batch)

    pairs = [(timed(first, batch), timed(second, batch)) for batch in range(repeats)]
    ratios = [a / b for a, b in pairs]
    a, b = (median(times) * 1e6 for times in zip(*pairs, strict=True))
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    return f"{title} {median(ratios):.2f} ({spread}); {a:.1f} us / {b:.1f} us"


def against_rlcard(theirs, our_measure):
    return partial(ratio, "RLCard / ours", theirs, our_measure)


def in_decisions(measure):
    return partial(
        ratio, "this / a decision from a view", measure, partial(ours.decision, rounds=100)
    )


def preset(rules):
    one_round = rules.replace(target_score=None)
    return against_rlcard(peer.decision, partial(ours.decision, rules=one_round, rounds=100))


def room_with(bot):
    measures = (partial(each, bot=bot) for each in (rooms.in_a_room, rooms.without_a_room))
    return partial(ratio, "a room / apply and ask_bots", *measures)


def state_memory(players, _repeats):
    return f"{memory.in_a_new_process(memory.per_state, players):,.0f} bytes a kept state"


def table_memory(players, _repeats):
    own, shared = (
        memory.in_a_new_process(memory.per_table, players, share_rules) / 1024
        for share_rules in (False, True)
    )
    return f"{own:.1f} KiB a table with its own target_score, {shared:.1f} with shared rules"


ROWS = {
    "view": against_rlcard(peer.decision, ours.decision),
    "no-view": against_rlcard(peer.decision_without_view, ours.decision_without_view),
    "hand-built": against_rlcard(
        peer.decision, partial(ours.decision, choose=ours.choose_and_rebuild)
    ),
    "party": preset(uno.PARTY),
    "flip": preset(uno.FLIP),
    "no-mercy": preset(uno.NO_MERCY),
    "try": against_rlcard(peer.trial, ours.trial),
    "environment": against_rlcard(agents.rlcard_environment_step, agents.environment_step),
    "veto": in_decisions(partial(ours.decision, rules=ours.WITH_A_VETO, rounds=100)),
    "reaction": in_decisions(partial(ours.decision, rules=ours.WITH_A_REACTION, rounds=100)),
    "simulate": in_decisions(agents.simulated_step),
    "sample": in_decisions(agents.sample),
    "sample-flip": in_decisions(
        partial(agents.sample, rules=uno.FLIP.replace(target_score=None), rounds=3)
    ),
    "long-game": partial(
        ratio,
        "late / early",
        partial(ours.step_of_a_long_game, late=True),
        partial(ours.step_of_a_long_game, late=False),
    ),
    "room": room_with(opponent("normal")),
    "room-random": room_with(random_bot),
    "long-room": partial(
        ratio,
        "step 10,000 / step 100",
        *(partial(rooms.step_of_a_long_game, bot=random_bot, step=step) for step in (10_000, 100)),
    ),
    "state-memory": state_memory,
    "table-memory": table_memory,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--players", type=int, choices=range(2, 11), help="by default 2, then 4")
    parser.add_argument("--repeats", type=int, default=9, help="pairs of timings for each ratio")
    given = parser.parse_args()
    if unknown := [row for row in given.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}: choose from {', '.join(ROWS)}")
    if given.repeats < 1:
        parser.error("--repeats must be 1 or more")

    python = f"{platform.python_implementation()} {platform.python_version()}"
    print(f"uno-rules {uno.__version__}, {python}, {platform.machine()}")
    for row in given.rows or ROWS:
        for players in [given.players] if given.players else [2, 4]:
            print(f"{row}, {players} players: {ROWS[row](players, given.repeats)}", flush=True)


if __name__ == "__main__":
    main()
