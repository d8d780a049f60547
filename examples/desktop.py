"""Play against bots in a window: `python examples/desktop.py --preset flip --bots 4`.

Click a card or a button, or choose with the arrow keys and press Enter. Escape goes back.
A click or Enter also skips an animation or a pause. The mouse wheel scrolls the log.
"""

import argparse
import io
import sys
from collections import deque
from functools import lru_cache

try:
    import pygame as pg
    from pygame import FRect, Vector2

    import uno_rules as uno
    from uno_rules import svg
    from uno_rules.rooms import Room
except ModuleNotFoundError as error:
    sys.exit(f'{error}. In the clone, run: pip install ".[examples]"')

YOU, BOT_NAMES = 0, ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
FONTS = "segoeui, helveticaneue, notosans, liberationsans, dejavusans"
CHINESE_FONTS = "microsoftyahei, hiraginosansgb, pingfangsc, notosanscjksc, wenquanyimicrohei"
FELT, PANEL, NIGHT = "#1b4a47", "#143836", "#101f22"
PAPER, FADED, GOLD = "#f6f3ea", "#9db8b4", "#ffd45e"
WIDTH, HEIGHT, LOG_WIDTH = 1200, 760, 290  # The layout is scaled and stretched to fit the window.
PILE_OFFSETS = {"draw_pile": -116, "discard_pile": 12}
KEY_STEPS = {pg.K_LEFT: -1, pg.K_UP: -1, pg.K_RIGHT: 1, pg.K_DOWN: 1, pg.K_TAB: 1}


class Game:
    """Runs the room, and plays the frames of each step before the next step is taken."""

    def __init__(self, new_room, language, calls_uno=False):
        self.new_room, self.language, self.calls_uno = new_room, language, calls_uno
        self.start(new_room())

    def start(self, room):
        self.view = self.frame = None
        self.frames, self.now, self.progress, self.scroll = deque(), 0, 1, 0
        self.log = [self.words(room.state.rules)]
        self.show(room)

    def words(self, thing, *names):
        return thing.describe(*names, language=self.language)

    def show(self, room):
        self.room = room
        for view in room.views(YOU):
            self.frames += view.frames(self.view)
            # Cards are chosen in the hand, so the menu needs no second page.
            self.root = view.menu(language=self.language, calls_uno=self.calls_uno, max_items=1000)
            self.view, self.menu, self.focus, self.pointed_card = view, self.root, None, None
        self.animate(0)

    def animate(self, amount):
        """`progress` goes from 0 to 1 in each frame. Routine events take no time."""
        self.progress += amount
        while self.progress >= 1 and self.frames:
            self.previous, self.frame = self.frame, self.frames.popleft()
            if not self.frame.event.routine:
                self.log.append(self.words(self.frame.event, self.view.names))
                self.progress, self.scroll = self.progress - 1, 0
        self.is_animating = self.progress < 1
        self.progress = min(self.progress, 1)

    def update(self, seconds):
        if self.is_animating:
            self.animate(seconds / (0.45 + 0.04 * len(self.frame.moves)))
        else:  # While you can act, the clock runs slowly, so that you can be faster than the bots.
            self.now += seconds / (4 if self.root.items else 1)
            self.show(self.room.tick(self.now))

    def choices(self):
        """The root is the button that goes back, and at the end the one that starts a new game."""
        can_go_back = self.menu is not self.root or self.view.is_over
        return [] if self.is_animating else [*self.menu.items, *[self.root] * can_go_back]

    def press(self, item):
        if self.is_animating:
            self.animate(len(self.frames) + 1)
        elif item and item.action:
            self.show(self.room.act(YOU, item.action, now=self.now))
        elif item and self.view.is_over:
            self.start(self.new_room())
        elif self.root.items:
            self.menu, self.focus = item or self.root, None
        else:
            self.show(self.room.tick())

    def press_key(self, key):
        items = self.choices()
        if key in KEY_STEPS and items:
            step = KEY_STEPS[key]
            index = items.index(self.focus) + step if self.focus in items else min(step, 0)
            self.focus, self.pointed_card = items[index % len(items)], None
        elif key in (pg.K_RETURN, pg.K_KP_ENTER, pg.K_SPACE):
            self.press(items[0] if len(items) == 1 else self.focus)
        elif key == pg.K_ESCAPE:
            self.menu, self.focus = self.root, None

    def handle(self, event, picture):
        if event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN):
            self.focus, self.pointed_card = picture.target_at(Vector2(event.pos))
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self.press(self.focus)
            picture.targets.clear()  # A second click must not reach the old buttons.
        elif event.type == pg.MOUSEWHEEL:
            self.scroll = pg.math.clamp(self.scroll + event.y, 0, len(self.log) - 1)
        elif event.type == pg.KEYDOWN:
            self.press_key(event.key)
            picture.targets.clear()


@lru_cache(maxsize=1024)
def card_image(card, colors, width, dim):
    picture = svg.card(card, colors=colors) if card else svg.back()
    image = pg.image.load_sized_svg(io.BytesIO(picture.encode()), (width, 1.5 * width))
    image.fill("#9a9a9a" if dim else "white", special_flags=pg.BLEND_RGB_MULT)
    return image.convert_alpha()


@lru_cache(maxsize=512)
def text_image(text, font_file, size, color, width):
    image = pg.Font(font_file, size).render(text, True, color, wraplength=width)
    return image.subsurface(0, 0, image.get_bounding_rect().right, image.height)


class Picture:
    """Draws the game once, and remembers what can be clicked where."""

    def __init__(self, game, surface, font_file):
        self.game, self.surface, self.font_file, self.targets = game, surface, font_file, []
        width, height = max(surface.width, WIDTH / 4), max(surface.height, HEIGHT / 4)
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.table = FRect(0, 0, width / self.scale - LOG_WIDTH, height / self.scale)
        self.moves = game.frame.moves if game.is_animating else ()
        self.result = None if game.is_animating else game.view.result
        surface.fill(FELT)
        self.draw_piles(game.frame)
        for seat, hand in enumerate((self.result or game.frame).hands):
            self.draw_seat(game.view, seat, hand)
        self.draw_menu(game)
        self.draw_moves(game)
        self.draw_log(game)

    def target_at(self, pixel):
        """The menu item and the card there. Either may be `None`."""
        hits = (hit for rect, *hit in self.targets[::-1] if rect.collidepoint(pixel / self.scale))
        return next(hits, (None, None))

    def box(self, rect, color, border=0):
        pixels, radius = [side * self.scale for side in rect], round(12 * self.scale)
        pg.draw.rect(self.surface, color, pixels, round(border * self.scale), radius)

    def card(self, rect, card, colors=(), dim=False):
        image = card_image(card, colors, round(rect.w * self.scale), dim)
        self.surface.blit(image, Vector2(rect.topleft) * self.scale)

    def render(self, text, size=18, color=NIGHT, width=0):
        size, width = round(size * self.scale), round(width * self.scale)
        return text_image(text, self.font_file, size, color, width)

    def text(self, text, size, color, width=0, back=None, **anchor):
        image = self.render(text, size, color, width)
        rect = FRect((0, 0), Vector2(image.size) / self.scale).move_to(**anchor)
        if back:
            self.box(rect.inflate(20, 10), back)
        self.surface.blit(image, Vector2(rect.topleft) * self.scale)
        return rect

    def area(self, place):
        """The bots sit clockwise from your left: up one side, along the top, and down the other."""
        table, bots = self.table, len(self.game.view.names) - 1
        per_side, middle = (bots + 1) // 4, table.centery - 104
        on_top = bots - 2 * per_side
        if isinstance(place, str):
            return FRect(table.centerx + PILE_OFFSETS[place], middle - 78, 104, 156)
        if place == YOU:
            return FRect(10, table.h - 216, table.w - 20, 230)
        if per_side < place <= per_side + on_top:
            x = table.w * (place - per_side - 0.5) / on_top
            return FRect(0, 10, min(table.w / on_top - 10, 340), 122).move_to(centerx=x)
        x = 10 if place <= per_side else table.w - 240
        row = per_side - min(place, bots + 1 - place)
        return FRect(x, middle + 5 + 132 * (row - per_side / 2), 230, 122)

    def spread(self, seat, hand):
        """From each index in the hand to its rectangle, in drawing order. Your cards are sorted."""
        area, order, width, top, rows = self.area(seat), range(len(hand)), 52, 34, 1
        if seat == YOU:
            order = sorted(order, key=lambda index: self.game.view.rules.sort_key(hand[index]))
            width, top, rows = 104, 52, min(1 + len(hand) // 22, 4)
        gaps = (len(hand) - 1) // rows
        step = min(width + 6, (area.w - 24 - width) / max(gaps, 1))
        first = FRect(area.centerx - (width + step * gaps) / 2, area.y + top, width, 1.5 * width)
        cells = (divmod(at, gaps + 1) for at in range(len(hand)))
        return dict(zip(order, (first.move(x * step, y * 40) for y, x in cells), strict=True))

    def draw_piles(self, frame):
        draws, discards = self.area("draw_pile"), self.area("discard_pile")
        for angle in range(0, 360, 30):  # A ring of arrows turns in the direction of play.
            x, y = Vector2(1, 0).rotate(angle + frame.direction * pg.time.get_ticks() / 150)
            tip = draws.union(discards).center + Vector2(195 * x, 130 * y)
            back = Vector2(195 * y, -130 * x).normalize() * frame.direction
            points = (tip + 20 * back.rotate(25), tip, tip + 20 * back.rotate(-25), tip + 12 * back)
            pg.draw.polygon(self.surface, "#35706b", [point * self.scale for point in points])
        self.box(draws, PANEL)
        if frame.draw_size:
            self.card(draws, frame.draw_back)
        self.text(str(frame.draw_size), 16, PAPER, midtop=draws.move(0, 9).midbottom)
        self.targets += [(draws, i, None) for i in self.game.choices() if i.action == uno.Draw(YOU)]
        self.box(discards.inflate(16, 16), svg.COLORS.get(frame.color, PANEL))
        for card in (self.game.previous if self.moves else frame).discard_pile[-1:]:
            self.card(discards, card, frame.colors)
        if frame.color:
            self.text(self.game.words(frame.color), 16, PAPER, midtop=discards.move(0, 9).midbottom)

    def draw_seat(self, view, seat, hand):
        game, result, area = self.game, self.result, self.area(seat)
        self.box(area, PANEL)
        if not game.is_animating and seat in (result.winners if result else [view.turn]):
            self.box(area, GOLD, border=3)
        color = GOLD if any({seat, YOU} <= {*team} for team in view.teams) else PAPER
        self.text(view.names[seat][:30], 18, color, topleft=area.move(12, 6).topleft)
        gain = f"(+{result.points[seat]}) " if result and result.points[seat] else ""
        score = f"{gain}{game.frame.scores[seat]}"
        self.text(score, 18, FADED, topright=area.move(-12, 6).topright)
        landed = len(hand) - sum(move.to == seat for move in self.moves)
        items = {item.card: item for item in game.root.items if not game.is_animating}
        for index, rect in self.spread(seat, hand).items():
            if index < landed and seat == YOU:
                item = items.get(card := hand[index])
                lift = 0 if not item else 20 if item in (game.focus, game.menu) else 6
                self.card(rect.move(0, -lift), card, game.frame.colors, bool(items and not item))
                self.targets.append((rect.union(rect.move(0, -lift)), item, card))
            elif index < landed:
                self.card(rect, hand[index])
        if landed and seat != YOU:
            self.text(str(landed), 16, PAPER, back=NIGHT, center=area.move(0, -8).midbottom)

    def draw_moves(self, game):
        for number, move in enumerate(self.moves):
            start, end = self.area(move.source), self.area(move.to)
            if isinstance(move.source, int):
                hand = game.previous.hands[move.source]
                gone = sum(earlier.source == move.source for earlier in self.moves[:number])
                index = hand.index(move.card) if move.card and move.card in hand else gone
                start = self.spread(move.source, hand)[index]
            if isinstance(move.to, int):  # Cards arrive at the end of a hand.
                hand = game.frame.hands[move.to]
                index = len(hand) - sum(later.to == move.to for later in self.moves[number:])
                end = self.spread(move.to, hand)[index]
            delay = 0.5 * number / len(self.moves)
            part = (game.progress - delay) / (0.5 + 0.5 / len(self.moves))
            if part > 0 or move.source != "draw_pile":
                sides = [pg.math.smoothstep(*ends, part) for ends in zip(start, end, strict=True)]
                self.card(FRect(sides), move.card, game.frame.colors)

    def draw_menu(self, game):
        """Rows of buttons grow upwards from your hand, with the prompt above them."""
        table, view, rows = self.table, game.view, [[]]
        for item in game.choices():
            if game.menu is not game.root or not item.card:
                label = game.words(uno.Deal(YOU), view.names) if view.is_over else item.label
                width = self.render(label).width / self.scale + 40
                if sum(button[0] for button in rows[-1]) + width > table.w - 20:
                    rows.append([])
                rows[-1].append((width, label, item))
        top = self.area(YOU).top - 46 * len(rows) - 4
        for number, row in enumerate(rows):
            left = table.centerx - sum(button[0] for button in row) / 2
            for width, label, item in row:
                rect, left = FRect(left + 4, top + 46 * number, width - 8, 40), left + width
                self.box(rect, svg.COLORS.get(getattr(item.action, "color", None), FADED))
                self.box(rect.inflate(-8, -8), GOLD if item == game.focus else PAPER)
                self.text(label, 18, NIGHT, center=rect.center)
                self.targets.append((rect, item, None))
        ended = [game.words(e, view.names) for e in view.events if isinstance(e, uno.RoundEnded)]
        prompt = game.log[-1] if game.is_animating else "\n".join([*ended, game.menu.prompt])
        self.text(prompt, 20, PAPER, table.w - 80, NIGHT, midbottom=(table.centerx, top - 13))

    def draw_log(self, game):
        left, bottom, width = self.table.right + 14, self.table.h - 10, LOG_WIDTH - 28
        self.box(FRect(self.table.right, -20, LOG_WIDTH + 20, self.table.h + 40), NIGHT)
        for age, line in enumerate(game.log[-1 - game.scroll :: -1][:80]):
            color = FADED if age else PAPER
            bottom = self.text(line, 16, color, width, bottomleft=(left, bottom)).top - 7
        card = game.pointed_card or (game.menu is game.root and game.focus and game.focus.card)
        if card in game.view.hand and not game.is_animating:
            refusal = game.view.why_unplayable(card)
            title = game.focus.label if game.focus else game.words(refusal or card)
            hint = f"{title}\n{game.view.rules.explain(card, language=game.language)}"
            self.text(hint, 16, NIGHT, width - 8, PAPER, topleft=(left + 4, 14))


def run(game, font_file):
    pg.display.set_caption("uno-rules")
    pg.display.set_mode((WIDTH, HEIGHT), pg.RESIZABLE)
    clock = pg.Clock()
    while True:
        picture = Picture(game, pg.display.get_surface(), font_file)
        pg.display.flip()
        for event in pg.event.get():
            if event.type == pg.QUIT:
                return
            game.handle(event, picture)
        game.update(min(clock.tick(60) / 1000, 0.1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=uno.PRESETS, type=str.lower, default="classic")
    parser.add_argument("--bots", type=int, choices=range(1, 10), default=3)
    parser.add_argument("--level", choices=["easy", "normal", "hard"], default="normal")
    parser.add_argument("--name", default="Player", help="your name")
    parser.add_argument("--language", default="en", help=", ".join(uno.LANGUAGES))
    parser.add_argument("--font", help="the name of an installed font")
    parser.add_argument("--auto-uno", action="store_true", help="call UNO for you")
    parser.add_argument("--seed", help="repeat a game")
    args = parser.parse_args()
    names = [args.name, *[name for name in BOT_NAMES if name != args.name][: args.bots]]

    def new_room():
        state = uno.new_game(names, rules=uno.PRESETS[args.preset], seed=args.seed)
        bots = dict.fromkeys(range(1, len(names)), args.level)
        return Room(state, bots=bots, bot_pause=0.7, result_pause=10, seed=args.seed)

    try:
        game = Game(new_room, uno.Language(args.language), args.auto_uno)
        pg.init()
        needed = args.font or (CHINESE_FONTS if game.language.code == "zh" else None)
        if not (font_file := pg.font.match_font(needed or FONTS)) and needed:
            parser.error(f"cannot find the font ({needed}): install it, or use --font")
        run(game, font_file)
    except (uno.UnoError, pg.error) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
