"""Bots made to order."""

import attrs

from uno_rules.bots import expert_bot, heuristic_bot, opponent, random_bot

LEVELS = ["easy", "normal", "hard"]
OURS = [random_bot, heuristic_bot, expert_bot, *map(opponent, LEVELS)]


@attrs.frozen
class Diarist:
    """Remembers every view, and adds each of its selves' memories to a list."""

    diaries: list
    views: tuple = ()

    def after(self, view):
        self.diaries.append(views := (*self.views, view))
        return attrs.evolve(self, views=views)

    def __call__(self, view, rng):
        assert self.views[-1] == view
        return random_bot(view, rng)
