from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import attrs
import pytest

import uno_rules as uno
from tests.support import chance, decks, hostile
from tests.support.oracle import secrecy
from uno_rules import effects as fx
from uno_rules import testing


def eventful(preset, **options):
    """Every event that has a secret is common under these rules."""
    ones = [spec for spec in preset.deck.specs if spec.card.symbol == "1"]
    deck = decks.with_every_effect(preset.deck)
    deck = deck.with_cards(*(spec.replace(effects=[fx.DiscardColor()]) for spec in ones))
    return preset.replace(
        deck=deck, seven_zero=True, bluffing="challenge", multi_play="same_number", **options
    )


RULES = {
    "one side": eventful(uno.DECK_112),
    "two sides": eventful(uno.FLIP),
    "partners": eventful(uno.DECK_112, partners=True, open_hands="partner"),
    "two-sided partners": eventful(uno.FLIP, partners=True, open_hands="partner"),
    "all open": eventful(uno.FLIP, open_hands="all"),
    "no mercy": uno.NO_MERCY,
    "all wild": uno.ALL_WILD,
    "mods": eventful(uno.FLIP, mods=[hostile.Whim(3, 3), hostile.Poltergeist(8), hostile.Nag()]),
    "random": None,
}
ALL_RULES = pytest.mark.parametrize("name", RULES)


@cache
def steps_under(name):
    steps = []
    for game in range(5 if RULES[name] else 20):
        rng = Random(f"{name} {game}")
        start = chance.random_game(rng, RULES[name] or chance.random_rules(rng, own_effects=True))
        steps += islice(chance.playthrough(start, rng, meddling=0.05), 120 if RULES[name] else 60)
    return steps


def some_steps(name, each):
    """A few from every phase, and a few with every kind of action."""
    rng, taken = Random(name), Counter()
    for state, action in rng.sample(steps_under(name), len(steps_under(name))):
        taken.update([state.phase, type(action)])
        if min(taken[state.phase], taken[type(action)]) <= each:
            yield state, action, rng


def with_other_secrets(state, player, rng):
    """The state with a new seed, and hidden cards exchanged wherever the player could not tell."""
    data = uno.to_dict(state) | {"key": rng.randbytes(32).hex(), "events": []}
    faces, backs = (
        side and [*side["hands"], side["draw_pile"], side["discard_pile"]]
        for side in (data, data["other_side"])
    )
    draw_pile, sees = len(state.names), secrecy.hands_seen(state, player)
    # That this hand has a card to play shows, so it is left as it is.
    deciding = state.turn if state.phase in ("drawn", "more") else None
    alike = {}
    for pile, held in enumerate(faces):
        for place, face in enumerate(() if pile == deciding else held):
            is_hand = pile < draw_pile
            face_shows = pile in (*sees, draw_pile + 1) or (is_hand and state.result)
            back_shows = backs and ((is_hand and pile != player) or (pile, place) == (draw_pile, 0))
            seen = (face if face_shows else None, backs[pile][place] if back_shows else None)
            alike.setdefault(seen, []).append((pile, place))
    for places in alike.values():
        sources = rng.sample(places, len(places))
        for layer in filter(None, (faces, backs)):
            moved = [layer[pile][place] for pile, place in sources]
            for (pile, place), card in zip(places, moved, strict=True):
                layer[pile][place] = card
    return uno.from_dict(data, uno.State, **hostile.CLASSES)


@ALL_RULES
def test_states_that_differ_only_in_secrets_look_the_same(name):
    for state, _, rng in some_steps(name, 3):
        player = rng.choice([None, *state.in_game])
        twin = with_other_secrets(state, player, rng)
        view, twin_view = uno.view_for(state, player), uno.view_for(twin, player)
        assert twin != state
        assert twin_view == view
        assert uno.to_dict(twin_view) == uno.to_dict(view) | {"events": []}
        assert (str(twin_view), repr(twin_view), repr(twin)) == (str(view), repr(view), repr(state))
        assert twin_view.prompt() == view.prompt()
        for action in (chance.ill_chosen_action(state, rng) for _ in range(10)):
            assert uno.why_illegal(twin_view, action) == uno.why_illegal(view, action)
            if action.player == player:
                assert uno.why_illegal(twin, action) == uno.why_illegal(state, action)
        for action in (chance.host_action(state, rng) for _ in range(3)):
            assert uno.why_illegal(twin_view, action) == uno.why_illegal(view, action)


def disclosed(state, player):
    """What the rules show this player of the last step, from the events in full."""
    sees = secrecy.hands_seen(state, player)
    return [secrecy.as_seen(event, state, player, sees) for event in state.events]


@ALL_RULES
def test_a_step_tells_two_such_states_apart_only_by_what_the_rules_disclose(name):
    compared = 0
    for state, action, rng in some_steps(name, 5):
        player = rng.choice([None, *state.in_game])
        twin = with_other_secrets(state, player, rng)
        if uno.why_illegal(twin, action) is None:
            ends = [uno.apply(each, action) for each in (state, twin)]
            one, other = (uno.view_for(end, player) for end in ends)
            if one == other and disclosed(ends[0], player) == disclosed(ends[1], player):
                assert uno.dumps(one) == uno.dumps(other)
                compared += 1
    assert compared >= 10


def test_every_field_of_every_event_is_shown_to_just_those_who_may_see_it():
    kinds, hidden = set(), set()
    for name in RULES:
        for state, action in steps_under(name):
            end = uno.apply(state, action)
            kinds.update(map(type, end.events))
            for player in (None, state.turn, end.step % len(end.names)):
                view = uno.view_for(end, player)
                secrecy.check_view(end, view)
                for whole, seen in zip(end.events, view.events, strict=True):
                    hidden.update(fields_that_differ(whole, seen) if whole != seen else ())
    public_names = (getattr(uno, name) for name in uno.__all__)
    events = {each for each in public_names if uno.Event in getattr(each, "__bases__", ())}
    assert kinds >= events - set(secrecy.PUBLIC)
    assert hidden == {
        *("CardsDrawn.cards", "CardsDrawn.backs", "CardPlayed.index", "CardsDiscarded.indexes"),
        *("HandsMoved.hands", "HandsMoved.backs", "Flipped.hands", "Flipped.backs"),
        *("CardMoved.card", "CardMoved.index", "CardMoved.back"),
        *("HandShown.hand", "Challenged.hand"),
    }


def fields_that_differ(one, other):
    for name in attrs.fields_dict(type(one)):
        if getattr(one, name) != getattr(other, name):
            yield f"{type(one).__name__}.{name}"


@ALL_RULES
def test_a_sample_has_the_view_that_it_was_made_from(name):
    for state, _, rng in some_steps(name, 2):
        for player in (None, state.turn, rng.randrange(len(state.names))):
            view = uno.view_for(state, player)
            sample = uno.sample_state(view, seed=state.step)
            testing.assert_invariants(sample)
            assert uno.view_for(sample, player) == view
