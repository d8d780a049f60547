"""Making labels short enough for a button, while they still tell the buttons apart."""

from itertools import takewhile

from uno_rules._base.limits import MAX_LABEL_LENGTH

_HALF = MAX_LABEL_LENGTH // 2
_CONTEXT = 12


def shortened(label: str) -> str:
    """The middle is cut out, because the start has the verb and the end has the hand size."""
    if len(label) <= MAX_LABEL_LENGTH:
        return label
    start, end = label[: _HALF - 1], label[-_HALF:]
    # Cut between words, if a space is near.
    start = start[: start.rindex(" ") + 1] if " " in start[-_CONTEXT:] else start
    end = end[end.index(" ") :] if " " in end[:_CONTEXT] else end
    return f"{start}…{end}"


def distinct(labels: list[str], reserved: list[str]) -> list[str]:
    """Short labels that differ from each other, and from the reserved ones."""
    alike: dict[str, list[str]] = {}
    for label in labels:
        alike.setdefault(shortened(label), []).append(label)
    short = [_showing_difference(label, alike[shortened(label)]) for label in labels]
    # A button does not show how many spaces there are.
    if len({tuple(label.split()) for label in short + reserved}) == len(short + reserved):
        return short
    return [shortened(f"{number}. {label}") for number, label in enumerate(short, start=1)]


def _showing_difference(label: str, alike: list[str]) -> str:
    shared = len([*takewhile(lambda letters: len(set(letters)) == 1, zip(*alike, strict=False))])
    if len(set(alike)) > 1 and shared > 2 * _CONTEXT:
        label = f"{label[:_CONTEXT]}…{label[shared - _CONTEXT :]}"
    return shortened(label)
