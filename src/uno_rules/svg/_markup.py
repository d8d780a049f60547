"""The little of SVG that the pictures need: no ids, styles or references, so they inline safely."""

from html import escape
from unicodedata import category, east_asian_width

_FONTS = "system-ui, 'Segoe UI', Roboto, Helvetica, Arial, 'Liberation Sans', sans-serif"


class Picture(str):
    """SVG text, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def picture(width: float, height: float, title: str, *parts: str) -> Picture:
    return Picture(
        element(
            "svg",
            element("title", _escaped(title)),
            *parts,
            xmlns="http://www.w3.org/2000/svg",
            width=width,
            height=height,
            viewBox=f"0 0 {width:g} {height:g}",
            role="img",
        )
    )


def element(tag: str, *children: str, **attributes: str | float) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else _short(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """The parts, with their origin moved to a point. `turn` is in degrees, clockwise."""
    steps = [f"translate({_short(x)} {_short(y)})"] * bool(x or y)
    steps += [f"rotate({_short(turn)})"] * bool(turn) + [f"scale({_short(scale)})"] * (scale != 1)
    return element("g", *parts, transform=" ".join(steps)) if steps else "".join(parts)


def box(
    x: float, y: float, width: float, height: float, radius: float, **paint: str | float
) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)


def stroked(color: str, weight: float, *parts: str) -> str:
    return element(
        "g",
        *parts,
        fill="none",
        stroke=color,
        stroke_width=weight,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def text(words: str, x: float, y: float, size: float, color: str, anchor: str = "middle") -> str:
    """One line in the reader's own font, with its middle at the height `y`."""
    return element(
        "text",
        _escaped(words),
        x=x,
        y=y + 0.35 * size,
        fill=color,
        font_family=_FONTS,
        font_size=size,
        font_weight=600,
        text_anchor=anchor,
    )


def ems(words: str) -> float:
    """A generous guess at the width of text, since the font is not known."""
    return sum(map(_em, words))


def _em(letter: str) -> float:
    if category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if east_asian_width(letter) in "WF" or letter in "MWmw@%":
        return 1.05
    return 0.8 if letter.isupper() else 0.65


def _escaped(words: str) -> str:
    return escape(words)


def _short(number: float) -> str:
    return f"{round(number, 3):g}"
