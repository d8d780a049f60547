import re
from collections import Counter

import attrs
import pytest

import uno_rules as uno
from tests.views.random_steps import RULES, steps, viewers


def walk(menu):
    yield menu
    for item in menu.items:
        yield from walk(item)


def actions_by_id(menu):
    return {each.id: each.action for each in walk(menu)}


def answers(menu):
    """The items of a question, from all of its pages."""
    *items, last = menu.items
    return (*items, *answers(last)) if last.label == "more choices" else menu.items


def expected_leaves(view, calls_uno):
    def has_twin(play):
        return attrs.evolve(play, uno=calls_uno) in view.legal_actions

    return Counter(
        action
        for action in view.legal_actions
        if not isinstance(action, uno.Play) or action.uno == calls_uno or not has_twin(action)
    )


def check_shape(view, menu, calls_uno, max_items):
    everything = list(walk(menu))
    assert Counter(each.action for each in everything if each.action) == expected_leaves(
        view, calls_uno
    )
    assert len(actions_by_id(menu)) == len(everything)
    assert (menu.prompt, menu.action, menu.card) == (view.prompt(), None, None)
    for each in everything:
        assert re.fullmatch("[A-Za-z0-9]{1,16}", each.id)
        assert 0 < len(each.label) <= 80
        assert len({item.label for item in each.items}) == len(each.items) <= max_items
    for each in everything[1:]:
        if each.action:
            assert (each.prompt, each.items) == (None, ())
            assert each.card == getattr(each.action, "card", None)
        else:
            assert each.prompt
            assert len(each.items) > 1


def check_cards_come_first(view, menu):
    cards = {
        action.card for action in view.legal_actions if isinstance(action, uno.Play | uno.Give)
    }
    others = [action for action in view.legal_actions if not hasattr(action, "card")]
    items = answers(menu) if menu.items else ()
    assert [item.card for item in items[: len(cards)]] == sorted(cards, key=view.rules.sort_key)
    assert [item.action for item in items[len(cards) :]] == others
    assert cards <= {*view.hand}


def check_ids(view, menu, history):
    """`history` has the decision and the action that each id of this seat first stood for."""
    for key, action in actions_by_id(menu).items():
        decision_id, first_action = history.setdefault(key, (view.decision_id, action))
        assert action == first_action
        assert decision_id == view.decision_id or isinstance(action, uno.CallUno)


def check_game(name, game, count):
    """Returns how many leaves there were of each kind of action."""
    kinds, histories = Counter(), {}
    style = {"calls_uno": game % 4 < 2, "max_items": (25, 2, 3)[game % 3]}
    for _, state in steps(name, game, count):
        for seat in viewers(state):
            view = uno.view_for(state, seat)
            menu = view.menu(**style)
            check_shape(view, menu, **style)
            check_cards_come_first(view, menu)
            check_ids(view, menu, histories.setdefault(seat, {}))
            kinds.update(type(each.action) for each in walk(menu) if each.action)
            if menu.items and state.step % 5 == 0:
                language = uno.LANGUAGES[state.step // 5 % len(uno.LANGUAGES)]
                assert actions_by_id(view.menu(language=language, **style)) == actions_by_id(menu)
                assert uno.loads(uno.dumps(menu), uno.Menu) == menu
                # A sampled state has the same view but other secrets.
                twin = uno.sample_state(view, seed=state.step)
                assert uno.view_for(twin, seat).menu(**style) == menu
    return kinds


@pytest.mark.parametrize("name", RULES)
def test_a_menu_reaches_every_legal_action_once_and_depends_on_no_secret(name):
    kinds = sum((check_game(name, game, 35) for game in range(3)), Counter())
    assert kinds[uno.Play] > 20
