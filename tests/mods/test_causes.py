"""`event.by`, and how a sentence names it."""

import json

import attrs
import jsonschema
import pytest

import uno_rules as uno
from tests.hosts.support import ZAP, does, effect_of, zap_table
from tests.mods.support import ALLOW_ALL, mod_of, on, reloaded, table, told
from tests.support.tables import after, events_of
from uno_rules import Draw, ForceDraw, Pass, Play, mods

NAMES = ["Ada", "Bo", "Cy"]
RELIC = on(uno.CardPlayed, ForceDraw(1, 2), name="EmberRelic")
BURNT = after(table(mods=[RELIC], names=NAMES), Play(0, "R1"))


def causes(state):
    return [(type(event), event.by) for event in state.events if event.by is not None]


def adding(cards, name):
    return mod_of(name, cards_to_draw=lambda player, count, cause, seen: count + cards)


def test_the_events_of_a_yielded_action_name_the_mod_in_every_view():
    for seen in (BURNT, uno.view_for(BURNT, 1), uno.view_for(BURNT, None)):
        assert causes(seen) == [(uno.CardsDrawn, RELIC)]
    assert told(uno.view_for(BURNT, 0)) == ["Ada plays red 1.", "Bo draws 2 cards (ember relic)."]
    assert "(ember relic)." in uno.Record(table(mods=[RELIC]), [Play(0, "R1")]).transcript()


def test_a_language_can_rename_the_mod():
    (drawn,) = events_of(uno.view_for(BURNT, 0), uno.CardsDrawn)
    german = uno.Language("de", words={"ember relic": "Glutrelikt"})
    assert drawn.describe(NAMES, language=german).endswith(" Karten (Glutrelikt).")
    assert drawn.describe(NAMES, language="zh").count("。") == 1


def test_the_cause_is_saved_but_not_compared():
    (drawn,) = events_of(BURNT, uno.CardsDrawn)
    assert drawn == attrs.evolve(drawn, by=None)
    assert "by" not in uno.to_dict(attrs.evolve(drawn, by=None))
    assert uno.loads(uno.dumps(drawn), uno.Event, mods=[type(RELIC)]).by == RELIC
    for value in (BURNT, uno.view_for(BURNT, 2)):
        assert causes(reloaded(value, RELIC)) == [(uno.CardsDrawn, RELIC)]
        jsonschema.validate(json.loads(uno.dumps(value)), uno.json_schema(type(value)))


def test_an_effect_is_the_cause_but_is_not_named_since_its_card_was_just_played():
    effect = does(ForceDraw(1, 1))
    state = after(zap_table(effect, names=NAMES), ZAP)
    assert causes(state) == [(uno.CardsDrawn, effect)]
    assert told(uno.view_for(state, 0))[-1] == "Bo draws 1 card."
    with pytest.raises(uno.ParseError, match=r"effects=\[Scripted\]"):
        uno.loads(uno.dumps(state.events[1]), uno.Event)


def test_a_draw_names_the_last_mod_that_changed_its_number():
    first, second, idle = adding(1, "First"), adding(1, "Second"), adding(0, "Idle")
    assert causes(after(table(mods=[first, second, idle]), Draw(0))) == [(uno.CardsDrawn, second)]
    assert causes(after(table(mods=[idle]), Draw(0))) == []


def test_the_mod_that_yielded_a_draw_comes_before_one_that_changed_its_number():
    state = after(table(mods=[RELIC, adding(1, "More")]), Play(0, "R1"))
    assert causes(state) == [(uno.CardsDrawn, RELIC)]


def test_the_end_of_a_round_names_the_last_mod_that_changed_any_points():
    first = mod_of("First", points=lambda seat, points, seen: points + (seat == 1))
    second = mod_of("Second", points=lambda seat, points, seen: points + (seat == 0))
    idle = mod_of("Idle", points=lambda seat, points, seen: points)
    state = after(table("R1 | G1", mods=[first, second, idle]), Play(0, "R1"))
    assert causes(state) == [(uno.RoundEnded, second)]


def test_a_play_or_pass_names_the_first_mod_that_had_to_allow_it():
    never = mod_of("Never", allows=lambda action, seen: False)
    later = mod_of("Later", allows=lambda action, seen: True)
    state = table(mods=[never, ALLOW_ALL, later], draws="R9")
    assert causes(after(state, Play(0, "B3"))) == [(uno.CardPlayed, ALLOW_ALL)]
    assert causes(after(state, Pass(0))) == [(uno.Passed, ALLOW_ALL)]
    assert causes(after(state, Play(0, "R1"))) == causes(after(state, Draw(0), Pass(0))) == []


def test_a_mod_sees_the_cause_and_it_is_the_mod_as_it_was():
    @attrs.frozen
    class Joker(mods.Mod):
        used: int = 0

        def allows(self, action, table):
            return True

        def react(self, event, table):
            if isinstance(event.by, Joker):
                yield Joker(self.used + 1)

    state = after(table(mods=[Joker()]), Play(0, "B3"))
    assert (state.mods, causes(state)) == ((Joker(1),), [(uno.CardPlayed, Joker(0))])


def test_ready_made_mods_and_announcements_name_no_mod():
    state = after(table(mods=[mods.Launcher([3])], names=NAMES), Draw(0))
    assert causes(state) == [(uno.CardsDrawn, mods.Launcher([3]))]
    assert told(uno.view_for(state, 1))[0] == "Ada draws 3 cards."
    state = after(table(mods=[on(uno.CardPlayed, uno.Announce("Boom!"))]), Play(0, "R1"))
    assert told(state)[-1] == "Boom!"


def test_a_mod_that_ends_itself_is_named_once():
    @attrs.frozen
    class Spark(mods.Mod):
        def react(self, event, table):
            yield uno.RemoveMod(self)

    assert told(after(table(mods=[Spark()]), Play(0, "R1")))[-1].count("spark") == 1


def test_a_play_has_its_target_and_its_sentence_names_them():
    state = after(
        table("R7 R1 R2 | G1 | Y1", mods=[], names=NAMES, seven_zero=True), Play(0, "R7", target=2)
    )
    for seen in (state, reloaded(uno.view_for(state, 1))):
        assert (seen.events[0].target, told(seen)[0]) == (2, "Ada plays red 7 and chooses Cy.")


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_players_get_a_plain_message_when_users_code_fails_and_the_host_gets_the_cause(language):
    def fail(*arguments):
        raise ValueError("Bo holds green 1")

    tables = [
        table(mods=[mod_of(**{hook: fail})]) for hook in ("forbids", "cards_to_draw", "react")
    ]
    tables += [table(mods=[mod_of(react=lambda event, seen: seen.hands[1])])]
    steps = [(state, Draw(0)) for state in tables] + [(zap_table(effect_of(fail)), ZAP)]
    for state, action in steps:
        with pytest.raises(uno.UnoError, match="green") as caught:
            uno.Record(state, [action])
        assert "green" not in caught.value.describe(language=language)
