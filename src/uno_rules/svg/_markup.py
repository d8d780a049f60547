"""Writes SVG elements. It uses no ids, styles or references, so the pictures are safe to inline."""

import re
from html import escape

_FONTS = "system-ui, 'Segoe UI', Roboto, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
# Characters that XML forbids, and those that would reverse the direction of the text around them.
_UNSAFE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class Picture(str):
    """SVG text, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def picture(width: float, height: float, name: str, *parts: str) -> Picture:
    return Picture(
        element(
            "svg",
            title(name),
            *parts,
            xmlns="http://www.w3.org/2000/svg",
            width=width,
            height=height,
            viewBox=f"0 0 {width:g} {height:g}",
            role="img",
            direction="ltr",  # A right-to-left page would otherwise move each line of text.
        )
    )


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Write an element without escaping anything. For words, use `title` or `text`."""
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else _short(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """The parts, with their origin moved to a point. `turn` is in degrees, clockwise."""
    steps = []
    if x or y:
        steps.append(f"translate({_short(x)} {_short(y)})")
    if turn:
        steps.append(f"rotate({_short(turn)})")
    if scale != 1:
        steps.append(f"scale({_short(scale)})")
    return element("g", *parts, transform=" ".join(steps)) if steps else "".join(parts)


def box(
    x: float, y: float, width: float, height: float, radius: float, **paint: str | float
) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)


def cropped(x: float, width: float, height: float, *parts: str) -> str:
    """Crops text that turns out wider or taller than we estimated.

    It uses a CSS shape, because `<clipPath>` needs an id and pygame misreads a nested `<svg>`.
    """
    shape = f"path('M0 0H{_short(width)}V{_short(height)}H0Z') view-box"
    return placed(x, 0, element("g", *parts, clip_path=shape))


def filled(path: str, color: str) -> str:
    return element("path", d=path, fill=color)


def stroked(path: str, color: str, pen: float, fill: str = "none") -> str:
    return element(
        "path",
        d=path,
        fill=fill,
        stroke=color,
        stroke_width=pen,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def circle(x: float, y: float, radius: float) -> str:
    """Path data for a circle, which can be joined to other path data."""
    half = f"a{radius:g} {radius:g} 0 0 0"
    return f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0Z"


def title(words: str) -> str:
    return element("title", _escaped(words))


def text(
    words: str, x: float, y: float, size: float, color: str, anchor: str = "middle", **more: str
) -> str:
    """One line of text in the reader's font, centred vertically on `y`."""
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
        **more,
    )


def users_text(words: str, y: float, size: float, color: str) -> str:
    """A left-aligned line of text, whose letters decide its direction of writing."""
    return text(words, 0, y, size, color, "start", unicode_bidi="plaintext")


def _escaped(words: str) -> str:
    return escape(_UNSAFE.sub("\ufffd", words), quote=False)


def _short(number: float) -> str:
    return f"{round(number, 3):g}"
