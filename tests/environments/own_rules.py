"""Mods and effects that stretch an encoding."""

import attrs

import uno_rules as uno
from tests.support.tables import with_cards
from uno_rules import effects, mods

ONE_ROUND = uno.Rules(target_score=None)
OPTIONS = tuple("abcdefghijklmnop")


def _begins_turn(event):
    return isinstance(event, uno.TurnChanged) and event.phase == "turn"


@attrs.frozen
class AsksEveryTurn(mods.Mod):
    def react(self, event, table):
        if _begins_turn(event):
            yield uno.AskToChoose(event.player, "Which?", OPTIONS)


@attrs.frozen
class TakesACard(mods.Mod):
    def react(self, event, table):
        if _begins_turn(event):
            yield uno.AskForCard(event.player, "discard_pile")


@attrs.frozen
class MayPass(mods.Mod):
    def allows(self, action, table):
        return isinstance(action, uno.Pass)


@attrs.frozen
class NeverA(mods.Mod):
    def forbids(self, action, table):
        return isinstance(action, uno.Choose) and action.option == "a"


@attrs.frozen
class Quiz(effects.CustomEffect):
    def resolve(self, scene):
        return [uno.AskToChoose(seat, "Which?", OPTIONS) for seat in scene.others]


@attrs.frozen
class AddsMods(effects.CustomEffect):
    def resolve(self, scene):
        return [uno.AddMod(AsksEveryTurn()), uno.AddMod(MayPass())]


def with_mods(*chosen, **options):
    return ONE_ROUND.replace(mods=chosen, **options)


def with_trick(effect, *chosen):
    spec = uno.CardSpec("wild trick", copies=30, points=20, effects=[effect])
    return with_cards(spec, rules=with_mods(*chosen))


RULES = {
    "all wild": uno.ALL_WILD.replace(target_score=None),
    "attack": uno.ATTACK.replace(target_score=None),
    "skip answers skip": with_mods(mods.SkipAnswersSkip()),
    "stack limit": with_mods(mods.StackLimit(4), stacking="same"),
    "no wild on wild": with_mods(mods.NoWildOnWild()),
    "launcher": with_mods(mods.Launcher()),
    "a mod asks": with_mods(AsksEveryTurn(), NeverA()),
    "a mod asks for cards": with_mods(TakesACard()),
    "a mod allows passing": with_mods(MayPass()),
    "a card asks": with_trick(Quiz()),
    "a card asks under mods": with_trick(Quiz(), MayPass()),
    "a card adds mods": with_trick(AddsMods()),
}
