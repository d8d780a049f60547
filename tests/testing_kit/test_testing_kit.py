import random
from itertools import count

import attrs
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import uno_rules as uno
from tests.support.decks import OWN, Amnesty, Mayhem
from uno_rules import effects as fx
from uno_rules import mods, testing
from uno_rules._views import redaction, view

HOST_EVENTS = {uno.CardMoved, uno.HandShown, uno.CardRequested, uno.ScoreAdjusted}
HOST_EVENTS |= {uno.ModChanged, uno.TurnGiven, uno.QuestionAsked}


def examples(strategy, most):
    found = []

    @settings(max_examples=most)
    @given(strategy)
    def visit(value):
        found.append(value)

    visit()
    return found


def kinds_of_event(states):
    return {type(event) for state in states for event in state.events}


def deck_with(*effects, copies=4):
    zap = uno.CardSpec("wild zap", copies=copies, points=40, effects=effects)
    return uno.CLASSIC.deck.with_cards(zap)


def failure(deck_or_rules, **settings):
    with pytest.raises(AssertionError) as caught:
        testing.check_deck(deck_or_rules, **settings)
    return caught.value


def state_in(text, *effects):
    return uno.loads(str(text).splitlines()[-1], uno.State, effects=effects)


def test_rules_vary_every_option():
    found = examples(testing.rules(decks=st.sampled_from([uno.JUNIOR.deck, uno.FLIP.deck])), 250)
    for option in uno.OPTIONS:
        values = {getattr(rules, option.name) for rules in found}
        assert len(values) >= 2, option.name
        assert option.name == "deck" or values >= set(option.choices), option.name


def test_decks_have_every_effect_and_some_have_two_sides():
    decks = set(examples(testing.decks(), 300))
    used = {type(each).__name__ for deck in decks for spec in deck.specs for each in spec.effects}
    assert used == set(fx.__all__) - {"Effect", "CustomEffect", "Scene"}
    assert any(deck.pairs and deck != uno.FLIP.deck for deck in decks)


def test_states_are_fresh_deals_and_in_every_phase_and_load_with_no_effects_given():
    found = examples(testing.states(max_steps=120), 200)
    assert {state.phase for state in found} == set(uno.Phase)
    assert {state.rules for state in found} >= {uno.ALL_WILD, uno.ATTACK}
    in_force = {type(mod).__name__ for state in found for mod in state.mods}
    assert in_force == set(mods.__all__) - {"Mod", "Table", "OpenTable"}
    assert 0.03 < sum(state.step == 0 for state in found) / len(found) < 0.4
    assert max(state.step for state in found) <= 120
    assert all(uno.loads(uno.dumps(state), uno.State) == state for state in found[::5])


def test_states_of_the_classic_game_have_no_host_actions_or_handicaps_unless_asked():
    found = examples(testing.states(rules=uno.CLASSIC, max_steps=60), 100)
    assert not kinds_of_event(found) & HOST_EVENTS
    assert not any(any(state.handicaps) or state.give_to is not None for state in found)


def test_states_have_host_actions_and_handicaps_when_asked():
    asked = {"host_actions": True, "handicaps": True}
    found = examples(testing.states(rules=uno.CLASSIC, players=3, max_steps=40, **asked), 100)
    assert kinds_of_event(found) & HOST_EVENTS
    assert any(state.phase is uno.Phase.GIVE for state in found)
    assert any(any(state.handicaps) for state in found)
    assert {len(state.names) for state in found} == {3}


def test_the_host_of_states_takes_every_kind_of_action(monkeypatch):
    taken, apply = set(), uno.apply
    monkeypatch.setattr(
        uno, "apply", lambda at, action: taken.add(type(action)) or apply(at, action)
    )
    found = examples(testing.states(rules=uno.CLASSIC, host_actions=True), 60)
    public = (getattr(uno, name) for name in uno.__all__)
    assert taken >= {kind for kind in public if uno.HostAction in getattr(kind, "__bases__", ())}
    assert all(uno.loads(uno.dumps(state), uno.State) == state for state in found if state.mods)


def test_a_test_that_fails_on_states_prints_one_that_loads():
    @settings(phases=[Phase.generate])
    @given(testing.states(rules=uno.PARTY, max_steps=40))
    def nobody_owes(state):
        assert state.penalty is None

    with pytest.raises(AssertionError) as caught:
        nobody_owes()
    [note] = [note for note in caught.value.__notes__ if "uno.loads" in note]
    assert state_in(note).penalty is not None


def test_a_deck_that_can_score_nothing_is_still_played():
    deck = uno.Deck([uno.CardSpec("red 0", copies=5, points=0)])
    for rules in examples(testing.rules(decks=st.just(deck)), 10):
        assert (
            rules.target_score is None
            or rules.rounds
            or rules.scoring == "rounds_won"
            or rules.knockout_points
        )
    testing.check_deck(deck, games=3)


def test_assert_invariants_notices_a_lost_card():
    state = uno.new_game(2, seed=1)
    state._facts.draw_pile = state.draw_pile[1:]
    with pytest.raises(AssertionError, match="hands and piles"):
        testing.assert_invariants(state)


def test_a_sound_deck_passes_with_no_classes_given():
    specs = [
        uno.CardSpec(f"wild {letter}", copies=1, points=40, effects=effects)
        for letter, effects in zip("uvwxyz", OWN, strict=True)
    ]
    testing.check_deck(uno.CLASSIC.deck.with_cards(*specs), games=8, max_steps=100)


def test_an_effect_on_the_dark_side_is_tried_and_passes():
    deck = uno.FLIP.deck
    ones = [deck.spec(f"{color} 1").replace(effects=[Mayhem()]) for color in ("pink", "teal")]
    testing.check_deck(uno.FLIP.replace(deck=deck.with_cards(*ones)), games=3)


def test_a_deck_is_tried_under_many_rules_and_rules_as_they_are():
    seen = set()

    @attrs.frozen
    class Spy(fx.CustomEffect):
        def resolve(self, scene):
            seen.add(scene.rules)
            return []

    rules = uno.PARTY.replace(deck=deck_with(Spy()))
    testing.check_deck(rules, games=4, max_steps=40)
    assert seen == {rules}
    testing.check_deck(rules.deck, games=8, max_steps=40)
    assert len(seen) > 3


def test_the_same_seed_plays_the_same_games():
    @attrs.frozen
    class Broken(fx.CustomEffect):
        def resolve(self, scene):
            raise KeyError

    first, again, other = (str(failure(deck_with(Broken()), seed=seed)) for seed in (1, 1, "x"))
    assert first == again != other


def flaw_of_chance():
    return lambda scene: [uno.ForceDraw(scene.player, random.choice([1, 2]))]


def flaw_of_a_counter():
    calls = count()
    return lambda scene: [uno.ForceDraw(scene.player, 1 + next(calls) % 2)]


def flaw_of_a_slow_counter():
    calls = count()
    return lambda scene: [uno.ForceDraw(scene.player, 1 + next(calls) // 60)]


def flaw_that_shows_only_in_events():
    return lambda scene: [uno.ShowHand(scene.player, random.choice(["all", scene.player]))]


def flaw_of_acting_once_for_each_table():
    tables = set()

    def resolve(scene):
        if scene.hands not in tables:
            tables.add(scene.hands)
            yield uno.ForceDraw(scene.player, 1)

    return resolve


@pytest.mark.parametrize(
    "flaw",
    [
        flaw_of_chance,
        flaw_of_a_counter,
        flaw_of_a_slow_counter,
        flaw_that_shows_only_in_events,
        flaw_of_acting_once_for_each_table,
    ],
)
def test_an_effect_that_is_not_repeatable_is_named_with_a_state_that_loads(flaw):
    @attrs.frozen
    class Fickle(fx.CustomEffect):
        resolve = staticmethod(flaw())

    error = failure(deck_with(Fickle(), copies=1))
    assert "Fickle is not repeatable" in str(error)
    assert "effects=[Fickle]" in str(error)
    assert any(uno.Card(None, "wild zap") in hand for hand in state_in(error, Fickle).hands)


def test_an_effect_that_raises_on_a_last_card_is_found_and_the_printed_state_shows_it_again():
    @attrs.frozen
    class Careless(fx.CustomEffect):
        def resolve(self, scene):
            yield uno.MoveCard(scene.hands[scene.player][0], scene.player, "discard_pile")

    error = failure(deck_with(Careless()))
    assert "the effect Careless of wild zap raised IndexError" in str(error)
    assert isinstance(error.__cause__.__cause__, IndexError)
    play = eval(str(error).partition(" failed: ")[0], vars(uno))
    with pytest.raises(uno.UnoError, match="Careless"):
        uno.apply(state_in(error, Careless), play)


def test_an_effect_that_cannot_describe_itself_fails():
    @attrs.frozen
    class Mute(Amnesty):
        def describe(self, *, language):
            return {"xx": "..."}[language]

    assert isinstance(state_in(failure(deck_with(Mute())), Mute), uno.State)


def test_an_effect_that_no_game_played_does_not_pass():
    deck = uno.FLIP.deck
    deck = deck.with_cards(deck.spec("pink 1").replace(effects=[Amnesty()]))
    assert "no game played Amnesty(): raise games" in str(failure(deck, games=1, max_steps=1))


def test_rules_that_take_every_custom_card_out_of_play_are_refused():
    with pytest.raises(uno.UnoError, match="action_cards=False takes out"):
        testing.check_deck(uno.KIDS.replace(deck=deck_with(Amnesty())))


def test_an_effect_may_name_a_card_that_some_rules_take_out_but_not_one_that_the_deck_lacks():
    @attrs.frozen
    class Fetch(fx.CustomEffect):
        card: str

        def resolve(self, scene):
            yield uno.MoveCard(self.card, "draw_pile", scene.player)

    def deck_that_fetches(card):
        deck = uno.CLASSIC.deck
        return deck.with_cards(deck.spec("red 1").replace(effects=[Fetch(card)]))

    testing.check_deck(deck_that_fetches("wild"), games=10, max_steps=50)
    assert "an impossible action" in str(failure(deck_that_fetches("pink 1")))


def test_a_secret_left_in_a_views_events_fails(monkeypatch):
    def leaky(log, viewer):
        pairs = zip(log, redaction.redacted(log, viewer), strict=True)
        return [whole if whole[0] is uno.HandShown else seen for whole, seen in pairs]

    monkeypatch.setattr(view, "redacted", leaky)
    assert "a secret in HandShown" in str(failure(deck_with(fx.PeekHand())))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: testing.check_deck("classic"), "a Deck or a Rules, not 'classic'"),
        (lambda: testing.check_deck(uno.CLASSIC, games=0), "games must be a whole number from 1"),
        (lambda: testing.check_deck(uno.CLASSIC, max_steps=1.5), "max_steps must be a whole"),
        (lambda: testing.check_deck(uno.CLASSIC, seed=[1]), "seed"),
        (lambda: testing.check_deck(uno.Deck([uno.CardSpec("R1", copies=2, points=1)])), "too few"),
        (lambda: testing.states(host_actions="yes"), "host_actions must be True or False"),
        (lambda: testing.states(handicaps={0: None}), "handicaps must be True or False"),
        (lambda: testing.states(rules=uno.Rules(partners=True), players=3), "4, 6, 8"),
        (lambda: examples(testing.states(rules=testing.decks()), 1), "must be a Rules"),
        (lambda: examples(testing.rules(decks=st.just("flip")), 1), "must be a Deck"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(uno.UnoError, match=message):
        call()
