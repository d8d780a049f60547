"""Runs a reader's program inside Pyodide. worker.js provides `page`."""

import ast
import builtins
import io
import linecache
import sys
import traceback
from types import ModuleType

import page
from pyodide.ffi import can_run_sync, run_sync

FILE = "program.py"
plain_print = print


class Stream(io.TextIOBase):
    """Sends what is written to the page, as text of one kind."""

    encoding = "utf-8"

    def __init__(self, kind: str) -> None:
        self.kind, self.is_used = kind, False

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if text:
            self.is_used = True
            page.send(self.kind, text)
        return len(text)


def run(code: str) -> bool:
    """Whether the program came to its end without an error."""
    output = sys.stdout = Stream("text")
    errors = sys.stderr = Stream("error")
    builtins.print, builtins.input = print_with_pictures, ask
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__echo__ = echo
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    try:
        exec(compile(with_echoes(ast.parse(code, FILE)), FILE, "exec"), vars(program))
        if not output.is_used:
            show_variables(vars(program))
    except SystemExit as end:
        if end.code:
            errors.write(f"{end.code}\n")
        return not end.code
    except BaseException as error:
        errors.write(
            "".join(own_lines(traceback.TracebackException.from_exception(error)).format())
        )
        return False
    return True


def with_echoes(tree: ast.Module) -> ast.Module:
    """An expression that stands alone at the top level shows its value, as at Python's prompt."""
    for node in tree.body:
        if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
            call = ast.Call(ast.Name("__echo__", ast.Load()), [node.value], [])
            node.value = ast.copy_location(call, node.value)
    return ast.fix_missing_locations(tree)


def echo(value: object) -> None:
    if value is not None:
        show(value, repr(value))
        plain_print()


def show_variables(variables: dict[str, object]) -> None:
    pictured = {name: value for name, value in variables.items() if has_picture(value)}
    if pictured:
        page.send("note", "The program printed nothing. These are its tables and cards:\n")
    for name, value in pictured.items():
        print_with_pictures(name, "=", value)


def print_with_pictures(*values, sep=None, end=None, file=None, flush=False) -> None:
    if file is not None or not any(map(has_picture, values)):
        plain_print(*values, sep=sep, end=end, file=file, flush=flush)
        return
    for place, value in enumerate(values):
        if place:
            sys.stdout.write(" " if sep is None else sep)
        show(value, str(value))
    plain_print(end=end)


def has_picture(value: object, depth: int = 2) -> bool:
    """True of a card, a view or a state, and so of a hand, and of the hands."""
    if type(value) in (list, tuple):
        return depth > 0 and any(has_picture(item, depth - 1) for item in value)
    return hasattr(type(value), "_repr_svg_")


def show(value: object, text: str) -> None:
    """`text` is what Python would write, which a picture keeps for those who cannot see it."""
    if not isinstance(sys.stdout, Stream) or not has_picture(value):
        sys.stdout.write(text)
    elif type(value) in (list, tuple):
        sys.stdout.write(text[0])
        for place, item in enumerate(value):
            sys.stdout.write(", " if place else "")
            show(item, repr(item))
        sys.stdout.write(",)" if type(value) is tuple and len(value) == 1 else text[-1])
    else:
        sys.stdout.is_used = True
        page.send("picture", text, str(value._repr_svg_()))


def ask(prompt: object = "") -> str:
    if not can_run_sync():
        raise OSError(
            "input() needs a newer browser: update to Chrome 137, Firefox 153 or Safari 27"
        )
    sys.stdout.is_used = True
    return run_sync(page.ask(str(prompt)))


def own_lines(report: traceback.TracebackException) -> traceback.TracebackException:
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
    for related in [report.__cause__, report.__context__, *(report.exceptions or [])]:
        if related:
            own_lines(related)
    return report
