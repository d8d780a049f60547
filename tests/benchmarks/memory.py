"""What kept games cost, in bytes that are still allocated."""

import gc
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import uno_rules as uno
from tests.benchmarks.ours import deals, history

TABLES = 100


def in_a_new_process(measure, *arguments):
    """So that a figure does not depend on what earlier rows have left in caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def per_state(players):
    for deal in deals(players, 1, 200):  # What all games share is not a cost of each state.
        list(history(deal))
    first_states = deals(players, 0, 200)
    return _bytes_each(state for deal in first_states for state, _ in history(deal))


def per_table(players, share_rules):
    """Each table has played a classic game up to its last move, and keeps only that state."""

    def table(number):
        rules = uno.CLASSIC if share_rules else uno.Rules(target_score=501 + number)
        *_, (state, _) = history(uno.new_game(players, rules=rules, seed=number))
        return state

    return _bytes_each(map(table, range(TABLES)))


def _bytes_each(lazily_made):
    gc.collect()
    tracemalloc.start()
    kept = list(lazily_made)
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)
