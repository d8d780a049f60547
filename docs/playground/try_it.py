"""Turns each example on a page into a program, by adding the earlier statements that it needs."""

import ast
import dis
import doctest
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

# An example gets a link only if each import of its program is in the first set and not in the second.
IN_THE_PLAYGROUND = {*sys.stdlib_module_names, "attr", "attrs", "uno_rules"}
NOT_IN_A_BROWSER = {
    *("uno_rules.gymnasium", "uno_rules.pettingzoo", "uno_rules.pydantic", "uno_rules.testing"),
    *("asyncio", "concurrent", "multiprocessing", "subprocess", "threading"),
    *("curses", "http", "socket", "tkinter", "urllib"),
}

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


@dataclass(eq=False)
class Statement:
    """A statement at the top level of an example, and the names that it uses."""

    node: ast.stmt
    text: str
    reads: set[str]
    reads_when_called: set[str]
    binds: set[str]
    changes: set[str]

    @property
    def replaces(self) -> set[str]:
        """The names that it always gives a new value. A loop or an `if` may keep the old one."""
        is_sure = isinstance(self.node, (ast.Assign, ast.AnnAssign, *DEFINITIONS, *IMPORTS))
        return self.binds if is_sure else set()

    @property
    def is_immutable(self) -> bool:
        """Whether it binds a module, a function, a class or one of the library's values."""
        if isinstance(self.node, ast.Assign):
            return ast.unparse(self.node.value).startswith("uno.")
        return isinstance(self.node, DEFINITIONS + IMPORTS)


def programs(blocks: list[str]) -> Iterator[str | None]:
    """The program for each code block of a page.

    It is `None` if the playground cannot run it, or if the block only defines things and so has no
    result to show.
    """
    earlier: list[Statement] = []
    for block in blocks:
        is_session = re.search(r"^>>> ", block, re.M)
        session = doctest.DocTestParser().get_examples(block) if is_session else []
        code = "".join(step.source for step in session) or block
        own = list(statements(code))
        brought = needed(own, earlier)
        tests = tests_among(own)
        code += "".join(f"\n\n{name}()\n" for name in tests)
        if brought:
            code = f"# From earlier on the page\n{joined(brought)}\n\n# The example\n{code}"
        has_result = tests or not all(isinstance(each.node, DEFINITIONS + IMPORTS) for each in own)
        yield code if has_result and all(map(can_import, imports(code))) else None

        raising = {step.source for step in session if step.exc_msg}
        earlier += [each for each in own if each.text not in raising]


def needed(own: list[Statement], earlier: list[Statement]) -> list[Statement]:
    """The earlier statements that affect a value which the example reads."""
    mutable = {name for each in earlier if not each.is_immutable for name in each.binds}
    kept = set(own)
    # A function may use a name that is assigned after it, so repeat until nothing is added.
    while True:
        count = len(kept)
        wanted = {name for each in kept for name in each.reads_when_called}
        for each in reversed(earlier + own):
            if each in kept or wanted & (each.binds | (each.changes & mutable)):
                kept.add(each)
                wanted = (wanted - each.replaces) | each.reads | each.reads_when_called
        if len(kept) == count:
            return [each for each in earlier if each in kept]


def statements(code: str) -> Iterator[Statement]:
    lines = code.splitlines(keepends=True)
    for node in ast.parse(code).body:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        compiled = compile(ast.Module([node], []), "example", "exec")
        reads, binds = set(), set()
        for step in dis.get_instructions(compiled):  # These are in the order of execution.
            if step.opname == "STORE_NAME":
                binds.add(step.argval)
            elif step.opname == "LOAD_NAME" and step.argval not in binds:
                reads.add(step.argval)
        inner = set(inner_reads(compiled))
        if not isinstance(node, DEFINITIONS):
            reads, inner = reads | (inner - binds), set()
        text = "".join(lines[first - 1 : node.end_lineno])
        yield Statement(node, text, reads, inner, binds, set(changed(node)))


def inner_reads(code: CodeType) -> Iterator[str]:
    """The global names in the functions, classes and comprehensions within some code."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            for step in dis.get_instructions(inner):
                if step.opname in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
                    yield step.argval
            yield from inner_reads(inner)


def changed(statement: ast.stmt) -> Iterator[str]:
    """The names whose values may be changed in place: `rows[0] = 1`, `rows.sort()`, `f(rows.append)`."""
    if isinstance(statement, DEFINITIONS):
        return
    for node in ast.walk(statement):
        match node:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                yield from names_in(node.value)
            case ast.Expr(ast.Call(ast.Name("print"))):
                pass
            case ast.Expr(ast.Call() as call):
                yield from names_in(call)


def names_in(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def tests_among(own: list[Statement]) -> list[str]:
    """The functions that pytest would call."""
    functions = [each.node for each in own if isinstance(each.node, ast.FunctionDef)]
    return [test.name for test in functions if test.name.startswith("test_") and not test.args.args]


def joined(brought: list[Statement]) -> str:
    """Join the statements, with the imports first and blank lines around each definition."""
    top = [each.text for each in brought if isinstance(each.node, IMPORTS)]
    rest = [
        f"\n\n{each.text}\n\n" if isinstance(each.node, DEFINITIONS) else each.text
        for each in brought
        if not isinstance(each.node, IMPORTS)
    ]
    return re.sub(r"\n{4,}", "\n\n\n", "".join([*top, "\n", *rest])).strip("\n")


def imports(code: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def can_import(name: str) -> bool:
    is_barred = any(f"{name}.".startswith(f"{barred}.") for barred in NOT_IN_A_BROWSER)
    return name.partition(".")[0] in IN_THE_PLAYGROUND and not is_barred
