"""Draws the manual's pictures. Run `python -m tests.tools.gallery` to rewrite the files."""

from pathlib import Path

import uno_rules as uno
from uno_rules import svg

IMAGES = Path(__file__).parents[2] / "docs" / "images"
COLUMNS = 6  # So that a card is legible on a phone.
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


def each_symbol(cards, but=()):
    """One picture for each symbol that is not in `but`, cycling through the colours."""
    colors = list(dict.fromkeys(card.color for card in cards if card.color))
    symbols = dict.fromkeys(card.symbol for card in cards if card not in but)
    return [
        svg.card(
            uno.Card(None if symbol.startswith("wild") else colors[place % len(colors)], symbol),
            colors=colors,
        )
        for place, symbol in enumerate(symbols)
    ]


def sheet(pictures):
    width, height = 128 * COLUMNS, 188 * -(-len(pictures) // COLUMNS)
    cells = "".join(
        f'<g transform="translate({128 * (i % COLUMNS) + 4} {188 * (i // COLUMNS) + 4})">{each}</g>\n'
        for i, each in enumerate(pictures)
    )
    size = f'width="{width * 3 // 4}" height="{height * 3 // 4}" viewBox="0 0 {width} {height}"'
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


def table_with_a_question():
    state = uno.from_position(
        names=["Ada", "Bo"],
        hands=[["R3", "yellow hit two", "B8", "wild attack"], ["B1", "B2", "G5"]],
        discard_pile=["G7", "R7"],
        rules=uno.ATTACK.with_mods(uno.mods.NoWildOnWild()),
    )
    state = uno.apply(state, uno.SetColor("blue"))
    state = uno.apply(state, uno.AskToChoose(0, "Sing a song, or draw two?", ["sing", "draw"]))
    return svg.table(uno.view_for(state, 0))


def pictures():
    light, dark = zip(*uno.FLIP.deck.pairs, strict=True)
    light, dark = ([card for card in faces(uno.FLIP) if card in side] for side in (light, dark))
    classic, numbers = faces(uno.CLASSIC), [card for card in light if card.number]
    others = [*faces(uno.NO_MERCY, uno.DECK_112), uno.WILD_SHUFFLE_HANDS.card]
    custom = [svg.card(card, colors=uno.new_game(2).colors) for card in CUSTOM]
    return {
        "cards-classic.svg": sheet([*each_symbol(classic), svg.back()]),
        "cards-flip.svg": sheet([*each_symbol(light, but=classic), *each_symbol(dark)]),
        "cards-others.svg": sheet(each_symbol(others, but=classic)),
        "cards-all-wild.svg": sheet(each_symbol(faces(uno.ALL_WILD))),
        "cards-attack.svg": sheet(each_symbol(faces(uno.ATTACK), but=numbers)),
        "cards-custom.svg": sheet(custom),
        "table.svg": table(),
        "table-question.svg": table_with_a_question(),
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        (IMAGES / name).write_text(f"{picture}\n", encoding="utf-8", newline="\n")
