"""The manual's pictures, made from the code: `python -m tests.tools.gallery` rewrites them."""

from pathlib import Path

import uno_rules as uno
from uno_rules import svg

IMAGES = Path(__file__).parents[2] / "docs" / "images"
COLUMNS = 13
CUSTOM = [
    "yellow 12",
    "wild draw eight",
    "red skip twice",
    "wild steal",
    "green kráľ",
    "blue 交换手牌",
]


def faces(*editions):
    return list(dict.fromkeys(spec.card for rules in editions for spec in rules.deck.specs))


def sheet(pictures):
    width, height = 128 * COLUMNS, 188 * -(-len(pictures) // COLUMNS)
    cells = "".join(
        f'<g transform="translate({128 * (i % COLUMNS) + 4} {188 * (i // COLUMNS) + 4})">{each}</g>\n'
        for i, each in enumerate(pictures)
    )
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{cells}</svg>'


def table():
    state = uno.from_position(
        names=["Ada", "Bo", "Cy", "Dee"],
        hands=[
            ["R3", "R9", "Y6", "Y+2", "GS", "BR", "W", "+4"],
            ["B1", "B2", "B3", "B4", "B5"],
            ["G1", "G2"],
            ["G+2", "Y1", "Y2", "Y3", "Y4"],
        ],
        discard_pile=["B7", "G7"],
        scores=[112, 87, 240, 36],
        turn=3,
        rules=uno.Rules(stacking="same"),
    )
    return svg.table(uno.view_for(uno.apply(state, uno.Play(3, "G+2")), 0))


def pictures():
    classic = faces(uno.CLASSIC)
    flip = [card for card in faces(uno.FLIP) if card not in classic]
    flip.sort(key=lambda card: card.color not in ("pink", "teal", "orange", "purple"))
    others = [*faces(uno.NO_MERCY, *uno.PRESETS.values()), uno.WILD_SHUFFLE_HANDS.card]
    return {
        "cards-classic.svg": sheet([*map(svg.card, classic), svg.back()]),
        "cards-flip.svg": sheet([*map(svg.card, flip)]),
        "cards-others.svg": sheet(
            [svg.card(card) for card in others if card not in classic + flip]
        ),
        "cards-custom.svg": sheet([*map(svg.card, CUSTOM)]),
        "table.svg": table(),
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        (IMAGES / name).write_text(f"{picture}\n", encoding="utf-8", newline="\n")
