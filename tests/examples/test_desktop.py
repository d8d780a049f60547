"""The desktop example, on SDL's dummy driver. The tests click and type as a player would."""

import sys
from random import Random

import desktop
import pygame as pg
import pytest

import uno_rules as uno
from tests.support.tables import table
from uno_rules import svg
from uno_rules.rooms import Room

SIZE = (600, 380)


@pytest.fixture(autouse=True)
def _no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pg.init()
    yield
    pg.quit()


class Window:
    def __init__(self, state, *, size=SIZE, language="en", **options):
        def room_for(start):
            return Room(start, bots=dict.fromkeys(range(1, len(state.names)), "hard"), seed=1)

        deal = uno.new_game(state.names, rules=state.rules, seed=1)
        self.game = desktop.Game(lambda: room_for(deal), uno.Language(language), **options)
        self.surface = pg.display.set_mode(size)
        if not state.events:  # An arranged position has no frames, so a harmless step gives it one.
            self.game.view = uno.view_for(state, 0)
            self.game.show(room_for(state).host(uno.TimeOut(0)))
            self.key(pg.K_RETURN)

    @property
    def actions(self):
        return [each for each in self.game.room.record.actions if each != uno.TimeOut(0)]

    def draw(self):
        return desktop.Picture(self.game, self.surface, None)

    def send(self, kind, **details):
        self.game.handle(pg.Event(kind, **details), self.draw())

    def key(self, *keys):
        for key in keys:
            self.send(pg.KEYDOWN, key=key)

    def click_at(self, pixel):
        self.send(pg.MOUSEBUTTONDOWN, pos=pixel, button=pg.BUTTON_LEFT)

    def pixel_of(self, words):
        """The top left of a card or a button, which nothing covers."""
        picture = self.draw()
        rect = next(
            rect
            for rect, item, card in reversed(picture.targets)
            if words == (str(card) if card else item.label)
        )
        return (pg.Vector2(rect.topleft) + pg.Vector2(10, 30)) * picture.scale

    def click(self, *words):
        for each in words:
            self.click_at(self.pixel_of(each))

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.game.update(0.1)

    def pixels_in(self, color):
        self.draw()
        return pg.mask.from_threshold(self.surface, pg.Color(color), (1, 1, 1))


def middle_of(mask):
    return pg.Vector2(mask.centroid())


@pytest.mark.parametrize("size", [SIZE, (1500, 500), (500, 900)])
def test_a_click_where_a_card_is_painted_plays_it_at_any_size(size):
    window = Window(table("G1 B5 G2 | Y4 Y6"), size=size)
    window.click_at(middle_of(window.pixels_in(svg.COLORS["blue"])))
    assert window.actions == [uno.Play(0, "blue 5")]


def test_a_played_card_glides_up_to_the_discard_pile():
    window = Window(table("G1 B5 G2 | Y4 Y6"))
    window.click("blue 5")
    heights = []
    for _ in range(5):
        heights.append(middle_of(window.pixels_in(svg.COLORS["blue"])).y)
        window.wait(0.1)
    assert heights == sorted(set(heights), reverse=True)
    assert heights[0] > 0.75 * SIZE[1] > 0.5 * SIZE[1] > heights[-1]


def test_a_card_that_cannot_be_played_does_nothing_and_the_draw_pile_draws():
    window = Window(table("G1 B5 G2 | Y4 Y6"))
    window.click("green 1")
    assert window.actions == []
    picture = window.draw()
    window.click_at(pg.Vector2(picture.area("draw_pile").center) * picture.scale)
    assert window.actions == [uno.Draw(0)]


def test_a_wild_asks_for_a_colour_and_the_player_can_go_back():
    window = Window(table("G1 W G2 | Y4 Y6"))
    window.click("wild", "back", "wild")
    window.key(pg.K_ESCAPE)
    assert (window.actions, window.game.menu) == ([], window.game.root)
    window.click("wild", "name green")
    assert window.actions == [uno.Play(0, "wild", color="green")]


def test_the_keyboard_alone_plays_a_seven_on_the_last_of_nine_players():
    hands = "G1 R7 G2 | Y1 | Y2 | Y3 | Y4 | Y5 | Y6 | Y7 | Y8 | Y9"
    window = Window(table(hands, seven_zero=True))
    window.key(pg.K_RIGHT, pg.K_RETURN, pg.K_LEFT, pg.K_LEFT, pg.K_SPACE)
    assert window.actions == [uno.Play(0, "red 7", target=9)]


def test_every_card_of_a_hand_of_the_whole_deck_can_be_pointed_at():
    window = Window(table("G1 | Y4", rest_to=0))
    picture = window.draw()
    hand = [(rect, card) for rect, _, card in picture.targets if card]
    assert len(hand) == 106
    for rect, card in hand:
        pixel = (pg.Vector2(rect.topleft) + pg.Vector2(10, 25)) * picture.scale
        assert window.surface.get_rect().collidepoint(pixel)
        assert picture.target_at(pixel)[1] == card


def test_a_double_click_makes_one_move():
    window = Window(table("RS R1 R2 | Y4 Y6"))
    pixel, picture = window.pixel_of("red skip"), window.draw()
    for _ in range(3):
        window.game.handle(pg.Event(pg.MOUSEBUTTONDOWN, pos=pixel, button=1), picture)
    assert window.actions == [uno.Play(0, "red skip")]


@pytest.mark.parametrize(("seconds", "next_action"), [(3, uno.CallUno(0)), (5, uno.Catch(1, 0))])
def test_the_player_has_a_few_seconds_to_call_uno(seconds, next_action):
    window = Window(table("R1 G2 | Y4 Y6"))
    window.click("red 1")
    window.wait(seconds)
    window.key(pg.K_RETURN)
    assert window.actions[:2] == [uno.Play(0, "red 1"), next_action]


def test_the_game_can_call_uno_for_the_player():
    window = Window(table("R1 G2 | Y4 Y6"), calls_uno=True)
    window.click("red 1")
    assert window.actions == [uno.Play(0, "red 1", uno=True)]


def test_a_player_who_is_given_a_hand_of_one_card_has_time_to_call():
    window = Window(table("R7 G1 G2 | Y4", rules=uno.NO_MERCY))
    window.click("red 7")
    window.wait(3)
    window.click("call UNO")
    assert window.actions[1:] == [uno.CallUno(0)]


def test_hidden_cards_are_painted_only_when_the_round_is_over_and_a_button_starts_a_new_game():
    window = Window(table("R1 | Y4 Y6", target_score=None))
    assert window.pixels_in(svg.COLORS["yellow"]).count() == 0
    window.click("red 1")
    window.wait(3)
    assert window.pixels_in(svg.COLORS["yellow"]).count() > 100
    window.key(pg.K_RETURN)
    assert (window.game.view.step, window.game.view.is_over) == (0, False)


def test_the_wheel_scrolls_the_log_as_far_as_the_rules():
    window = Window(uno.new_game(2, seed=1))
    window.key(pg.K_RETURN)
    before = window.pixels_in(desktop.NIGHT).count()
    window.send(pg.MOUSEWHEEL, y=1000)
    assert window.game.log[-1 - window.game.scroll] == uno.CLASSIC.describe()
    assert window.pixels_in(desktop.NIGHT).count() > before


@pytest.mark.parametrize("preset", uno.PRESETS)
def test_each_preset_is_played_by_clicks_and_the_log_is_the_rooms(preset):
    rng = Random(preset)
    language = rng.choice(uno.LANGUAGES)
    state = uno.new_game(2, rules=uno.PRESETS[preset].replace(hand_size=3), seed=1)
    window = Window(state, size=(300, 190), language=language)
    game = window.game
    while game.is_animating or (game.view.step < 25 and not game.view.is_over):
        picture = window.draw()
        targets = [(rect, item) for rect, item, _ in picture.targets if item and item != game.root]
        rect, _ = rng.choice(
            [each for each in targets if each[1].card] or targets or [(pg.FRect(), None)]
        )
        pixel = (pg.Vector2(rect.topleft) + pg.Vector2(10, 25)) * picture.scale
        game.handle(pg.Event(pg.MOUSEBUTTONDOWN, pos=pixel, button=1), picture)
        game.update(0.2)
    assert any(action.player == 0 for action in window.actions)
    assert game.log[1:] == list(game.room.log(0, since=0, language=language))


def run_main(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["desktop.py", *arguments])
    desktop.main()


def test_the_program_follows_the_size_of_its_window_and_stops_when_it_is_closed(monkeypatch):
    sizes, corners = [(640, 480), (30, 20), (1400, 800)], []

    def after_each_picture():
        surface = pg.display.get_surface()
        corners.append(surface.get_at((surface.width - 1, 0)))
        if sizes:
            pg.display.set_mode(sizes.pop(), pg.RESIZABLE)
        else:
            pg.event.post(pg.Event(pg.QUIT))

    monkeypatch.setattr(pg.display, "flip", after_each_picture)
    run_main(monkeypatch, "--preset", "Flip", "--bots", "9", "--name", "Ada", "--language", "de-AT")
    assert [corners[index] for index in (0, 1, 3)] == [pg.Color(desktop.NIGHT)] * 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--language", "xx"], "no language 'xx'"),
        (["--name", " "], "name"),
        (["--font", "No Such Font"], "cannot find the font"),
    ],
)
def test_a_bad_option_is_explained(monkeypatch, capsys, arguments, message):
    with pytest.raises(SystemExit):
        run_main(monkeypatch, *arguments)
    assert message in capsys.readouterr().err.splitlines()[-1]
