from itertools import count, repeat

import attrs
import pytest

import uno_rules as uno
from tests.mods.support import Flag, mod_of, table
from uno_rules import AddMod, Draw, Play
from uno_rules.mods import Mod

STEP_THAT_ASKS = {
    "allows": Draw(0),
    "forbids": Draw(0),
    "cards_to_draw": Draw(0),
    "points": uno.EndGame(),
    "react": Draw(0),
}


def failure(hook, answer):
    state = table(mods=[mod_of(**{hook: answer})])
    saved = uno.dumps(state)
    with pytest.raises(uno.UnoError, match=f"{hook} of the mod Mine") as caught:
        uno.apply(state, STEP_THAT_ASKS[hook])
    assert uno.dumps(state) == saved
    return caught.value


@pytest.mark.parametrize("hook", STEP_THAT_ASKS)
def test_a_hook_that_raises_is_named_and_chained(hook):
    assert isinstance(failure(hook, lambda *_: 1 / 0).__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("hook", "junk"),
    [
        *((hook, junk) for hook in ("allows", "forbids") for junk in (1, 0, "no", [], iter(()))),
        *(
            (hook, junk)
            for hook in ("cards_to_draw", "points")
            for junk in (None, -1, 1.0, True, "2")
        ),
        ("points", 1_000_001),
        *(("react", junk) for junk in (5, "draw", uno.ReversePlay(), {uno.ReversePlay()})),
        *(
            ("react", [junk])
            for junk in (None, Draw(1), uno.Leave(1), uno.Join("Di"), uno.EndGame(), Flag())
        ),
        ("react", repeat(uno.ReversePlay())),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_a_hook_that_gives_junk_is_named(hook, junk):
    assert failure(hook, lambda *_: junk).__cause__ is None


def test_a_mod_that_writes_to_itself_is_told_how_to_remember():
    @attrs.frozen
    class Counter(Mod):
        seen: int = 0

        def react(self, event, table):
            self.seen += 1

    with pytest.raises(
        uno.UnoError, match="Counter raised FrozenInstanceError.*yields an updated copy of itself"
    ):
        uno.apply(table(mods=[Counter()]), Draw(0))


def test_a_mod_that_changes_its_verdict_is_named():
    calls = count()
    fickle = mod_of("Fickle", forbids=lambda action, table: next(calls) == 0)
    with pytest.raises(uno.UnoError, match="Fickle gave two verdicts"):
        uno.apply(table(mods=[fickle]), Play(0, "R1"))


def test_an_updated_copy_that_could_not_be_saved_is_refused():
    @attrs.frozen
    class Hoarder(Mod):
        seen: tuple = ()

        def react(self, event, table):
            yield attrs.evolve(self, seen=[event])

    with pytest.raises(
        uno.UnoError, match="react of the mod Hoarder yielded a faulty copy of itself"
    ):
        uno.apply(table(mods=[Hoarder()]), Draw(0))


def with_methods(**methods):
    return attrs.frozen(type("Mine", (Mod,), methods))()


@attrs.frozen
class Bonus(Mod):
    points: int

    def points(self, player, points, table):
        return points


class Undecorated(Mod):
    pass


@attrs.frozen
class WithList(Mod):
    seen: list = attrs.Factory(list)


@pytest.mark.parametrize("take", [AddMod, uno.RemoveMod, lambda mod: uno.Rules(mods=[mod])])
@pytest.mark.parametrize(
    ("mod", "message"),
    [
        (Flag, r"write Flag\(...\)"),
        ("launcher", "is not a mod"),
        (uno.effects.Skip(), "is not a mod"),
        (Undecorated(), "put @attrs.frozen above it"),
        (WithList(), "could not be saved"),
        (mod_of(forbid=print), "Mine.forbid is not a hook: call it forbids"),
        (mod_of(react=print, allow=print), "call it allows"),
        (mod_of(react=print, cardsToDraw=print), "call it cards_to_draw"),
        (with_methods(react=print, descibe=lambda self: ""), "call it describe"),
        (Bonus(50), "Bonus.points is a field and a hook"),
    ],
)
def test_what_is_no_sound_mod_is_refused_at_the_door(take, mod, message):
    with pytest.raises(uno.RulesError, match=message):
        take(mod)


def test_a_mod_may_have_methods_that_help_its_hooks():
    helped = mod_of(allows=print, allowed=print, is_frozen=print)
    for mod in (helped, with_methods(is_green=lambda self, seat: True)):
        assert uno.Rules(mods=[mod]).mods == (mod,)


def test_a_description_stays_text_and_a_faulty_one_is_named():
    @attrs.frozen
    class Loud(Mod):
        words: str | None

        def describe(self, *, language="en"):
            return self.words

    assert "In force: a\\x1b[2J\\nb" in str(table(mods=[Loud("a\x1b[2J\nb")]))
    with pytest.raises(uno.UnoError, match="Loud.describe"):
        str(table(mods=[Loud(None)]))


@pytest.mark.parametrize(
    ("hook", "slip", "remedy"),
    [
        ("forbids", lambda action, table: action.card is None, "with isinstance"),
        ("forbids", lambda action, table: table.hands, "such as table.hand"),
        ("react", lambda event, table: table.hand, "table.hands[seat]"),
    ],
)
def test_a_newcomers_slip_comes_with_its_remedy(hook, slip, remedy):
    assert remedy in str(failure(hook, slip))


def test_what_a_generator_returns_is_not_dropped_in_silence():
    def react(event, table):
        yield from ()
        return [uno.ReversePlay()]

    assert "yield that too" in str(failure("react", react))


def test_a_mod_on_a_card_is_pointed_to_add_mod():
    with pytest.raises(uno.RulesError, match="yields host actions, such as AddMod"):
        uno.CardSpec("red zap", copies=1, points=1, effects=[Flag()])
