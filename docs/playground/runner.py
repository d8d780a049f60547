"""Runs a reader's program inside Pyodide. worker.js provides `page`."""

import ast
import builtins
import inspect
import io
import linecache
import sys
import traceback
from types import ModuleType

import page
from pyodide.ffi import can_run_sync, run_sync

from uno_rules import Rules

FILE = "program.py"
LONGEST_VALUE = 300  # In characters, in the summary of a program that prints nothing.
plain_print = print


class Stream(io.TextIOBase):
    """A file that sends its text to the page, as normal output or as an error."""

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
    """Run a program, and return whether it finished without an error."""
    output = sys.stdout = Stream("text")
    errors = sys.stderr = Stream("error")
    builtins.print, builtins.input = print_with_pictures, ask
    program = sys.modules["__main__"] = ModuleType("__main__")
    passed: dict[str, None] = {}  # A dictionary keeps the order, and each assertion only once.
    program.__echo__, program.__passed__ = echo, passed.setdefault
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    try:
        tree = with_echoes(ReportAssertions().visit(ast.parse(code, FILE)))
        exec(compile(tree, FILE, "exec"), vars(program))
        if not output.is_used:
            summarise(vars(program), list(passed))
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


class ReportAssertions(ast.NodeTransformer):
    """Adds a call after each `assert`, which records that it passed."""

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        text = ast.Constant(ast.unparse(node.test))
        call = ast.Call(ast.Name("__passed__", ast.Load()), [text], [])
        return [node, ast.copy_location(ast.Expr(call), node)]


def with_echoes(tree: ast.Module) -> ast.Module:
    """Make each top-level expression show its value, as it would at Python's prompt."""
    for node in tree.body:
        if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
            call = ast.Call(ast.Name("__echo__", ast.Load()), [node.value], [])
            node.value = ast.copy_location(call, node.value)
    return ast.fix_missing_locations(tree)


def echo(value: object) -> None:
    if value is not None:
        show(value, repr(value))
        plain_print()


def summarise(variables: dict[str, object], assertions: list[str]) -> None:
    """Show the result of a program that printed nothing."""
    values = {name: value for name, value in variables.items() if is_data(name, value)}
    if values:
        page.send("note", "The program printed nothing. These are its variables:\n")
    for name, value in values.items():
        plain_print(name, end=" = ")
        show(value, value.describe() if isinstance(value, Rules) else shortened(repr(value)))
        plain_print()
    if assertions:
        page.send("note", "These assertions passed:\n")
        plain_print(*assertions, sep="\n")


def is_data(name: str, value: object) -> bool:
    is_definition = inspect.ismodule(value) or inspect.isclass(value) or inspect.isroutine(value)
    return not (name.startswith("_") or is_definition or type(value).__module__ == "typing")


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"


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
    """Whether it is a card, a view or a state, or a list or tuple of those, such as a hand."""
    if type(value) in (list, tuple):
        return depth > 0 and any(has_picture(item, depth - 1) for item in value)
    return hasattr(type(value), "_repr_svg_")


def show(value: object, text: str) -> None:
    """Show a value as a picture if it has one. `text` is then the picture's alternative text."""
    if not isinstance(sys.stdout, Stream) or not has_picture(value):
        sys.stdout.write(text)
    elif type(value) in (list, tuple):
        opening, closing = "[]" if type(value) is list else "()"
        sys.stdout.write(opening)
        for place, item in enumerate(value):
            sys.stdout.write(", " if place else "")
            show(item, repr(item))
        sys.stdout.write(",)" if type(value) is tuple and len(value) == 1 else closing)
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
