"""Rewrites ordinary typed Python into what MicroPython runs the same way, and refuses what it cannot."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from pyice.site.errors import BuildError
from pyice.site.minifying import minified
from pyice.site.paths import PACKAGE

STANDINS = "pyice.site.standins"

# Only annotations use these, and MicroPython never evaluates an annotation.
_TYPING = {"__future__", "typing", "collections.abc"}
_NATIVE = {"array", "binascii", "hashlib", "heapq", "js", "struct", "sys", "time"}
_STOOD_IN = {path.stem for path in (PACKAGE / "site/standins").glob("[a-z]*.py")}
_MISSING_METHODS = {
    *("bit_length", "bit_count", "capitalize", "casefold", "expandtabs", "isalnum", "isascii", "isdecimal"),
    *("isnumeric", "isprintable", "ljust", "removeprefix", "removesuffix", "rjust", "translate", "zfill"),
    "sort",  # it is there, but unstable
}
_CASE_METHODS = {"lower": "unicode_lower", "upper": "unicode_upper"}


def lower(source: str, module: str) -> str:
    """The source of `module`, for MicroPython."""
    lowering = _Lowering(module)
    tree = lowering.visit(ast.parse(source))
    tree.body[:0] = [ast.parse(line).body[0] for line in sorted(lowering.helpers)]
    for node in statements(tree):
        if getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
    return minified(ast.fix_missing_locations(tree))


def statements(tree: ast.AST) -> Iterator[ast.AST]:
    """Every statement and clause, however deep. Far quicker than `ast.walk`, which enters expressions."""
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        for node in getattr(tree, field, ()):
            yield node
            yield from statements(node)


class _Lowering(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self.module = module
        self.helpers: set[str] = set()
        self.keeps_types = False

    def refuse(self, node: ast.stmt | ast.expr, what: str) -> BuildError:
        return BuildError(f"{self.module}, line {node.lineno}: {what} will not work on MicroPython.")

    def helper(self, standin: str, name: str) -> ast.Name:
        self.helpers.add(f"from {STANDINS}.{standin} import {name}")
        return ast.Name(name, ast.Load())

    def stands_in(self, node: ast.stmt, module: str) -> bool:
        """Whether an import must go to a stand-in. A stand-in may import what it is made from."""
        is_under = self.module == f"{STANDINS}.{'json' if module == 'collections' else module}"
        if module.split(".")[0] == "pyice" or module in _NATIVE or is_under:
            return False
        if module not in _STOOD_IN:
            raise self.refuse(node, f"importing {module}, which has no stand-in,")
        return True

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        return [
            ast.ImportFrom(STANDINS, [name], 0) if self.stands_in(node, name.name) else ast.Import([name])
            for name in node.names
        ]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | None:
        if node.level or not node.module:
            raise self.refuse(node, "a relative import")
        # With that import CPython keeps annotations as text, and a schema can be made from them.
        self.keeps_types |= node.module == "__future__"
        if node.module in _TYPING:
            return None
        if self.stands_in(node, node.module):
            standin = (PACKAGE / f"site/standins/{node.module}.py").read_text(encoding="utf-8")
            for name in node.names:
                if not re.search(rf"(?m)^(def |class )?{name.name}\b", standin):
                    raise self.refuse(node, f"{node.module}.{name.name}, which has no stand-in,")
            node.module = f"{STANDINS}.{node.module}"
        return node

    def visit_Expr(self, node: ast.Expr) -> Any:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        if node.value is None:
            return None
        value = ast.Constant(None) if ast.unparse(node.annotation) == "TypeAlias" else self.visit(node.value)
        return ast.Assign([node.target], value)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        if any(ast.unparse(decorator) == "overload" for decorator in node.decorator_list):
            return None
        node.returns = None
        node.args.args[:0], node.args.posonlyargs = node.args.posonlyargs, []
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = [base for base in bases if ast.unparse(base) not in ("Generic", "Protocol")]
        marks = [mark for mark in node.decorator_list if ast.unparse(mark).startswith("dataclass")]
        if marks:
            is_plain = ast.unparse(marks[0]) in ("dataclass", "dataclass(frozen=True)")
            if not is_plain:
                raise self.refuse(node, "a dataclass with options other than frozen")
            own = [one for one in node.body if isinstance(one, ast.AnnAssign)]
            types = {ast.unparse(one.target): ast.unparse(one.annotation) for one in own}
            types = {name: kind for name, kind in types.items() if "ClassVar" not in kind}
            given = [" ".join(types), *(types.values() if self.keeps_types else ())]
            mark = ast.Call(ast.Name("dataclass", ast.Load()), [ast.Constant(one) for one in given], [])
            node.decorator_list[node.decorator_list.index(marks[0])] = mark
            node.bases = node.bases or [self.helper("dataclasses", "Record")]
        return self.generic_visit(node)

    def visit_Raise(self, node: ast.Raise) -> Any:
        node.cause = None  # MicroPython prints a warning for one
        return self.generic_visit(node)

    def visit_Match(self, node: ast.Match) -> Any:
        raise self.refuse(node, "a match statement")

    def visit_Call(self, node: ast.Call) -> Any:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name == "TypeVar":
            return ast.Constant(None)
        if name == "cast":
            return self.visit(node.args[1])
        self.generic_visit(node)
        if self.module == f"{STANDINS}.builtins":
            return node
        if name == "sorted" and any(keyword.arg == "key" for keyword in node.keywords):
            node.func = self.helper("builtins", "stable_sorted")
        elif name == "isinstance":
            node.args[1] = _union_as_tuple(node.args[1])
        elif isinstance(node.func, ast.Attribute):
            if node.func.attr in _MISSING_METHODS:
                raise self.refuse(node, f"the method {node.func.attr}")
            if node.func.attr in _CASE_METHODS and not node.args:
                return ast.Call(self.helper("builtins", _CASE_METHODS[node.func.attr]), [node.func.value], [])
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        # Each Python writes f-strings out differently, and MicroPython would make this call of one anyway.
        values: list[ast.expr] = []
        template = self.template(node, values)
        return ast.Call(ast.Attribute(ast.Constant(template), "format", ast.Load()), values, [])

    def template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        text = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                conversion = "" if part.conversion < 0 else "!" + chr(part.conversion)
                spec = part.format_spec
                formatting = ":" + self.template(spec, values) if isinstance(spec, ast.JoinedStr) else ""
                text += "{" + conversion + formatting + "}"
            elif isinstance(part, ast.Constant):
                text += str(part.value).replace("{", "{{").replace("}", "}}")
        return text

    def visit_List(self, node: ast.List | ast.Tuple | ast.Set) -> Any:
        self.generic_visit(node)
        unpacking = isinstance(getattr(node, "ctx", None), ast.Store)
        if unpacking or not any(isinstance(item, ast.Starred) for item in node.elts):
            return node
        kind = "list" if isinstance(node, ast.List) else "tuple"
        display = ast.List if isinstance(node, ast.List) else ast.Tuple
        pieces: list[ast.expr] = []
        for item in node.elts:
            if isinstance(item, ast.Starred):
                pieces.append(_call(kind, item.value))
            elif pieces and isinstance(pieces[-1], ast.List | ast.Tuple):
                pieces[-1].elts.append(item)
            else:
                pieces.append(display([item], ast.Load()))
        joined = pieces[0]
        for piece in pieces[1:]:
            joined = ast.BinOp(joined, ast.Add(), piece)
        return _call("set", joined) if isinstance(node, ast.Set) else joined

    visit_Tuple = visit_Set = visit_List

    def visit_Dict(self, node: ast.Dict) -> Any:
        self.generic_visit(node)
        if None not in node.keys:
            return node
        pairs: list[ast.expr] = [
            ast.Starred(ast.Call(ast.Attribute(value, "items", ast.Load()), [], []), ast.Load())
            if key is None
            else ast.Tuple([key, value], ast.Load())
            for key, value in zip(node.keys, node.values)
        ]
        return _call("dict", self.visit_List(ast.List(pairs, ast.Load())))


def _call(function: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), [argument], [])


def _union_as_tuple(node: ast.expr) -> ast.expr:
    members: list[ast.expr] = []
    while isinstance(node, ast.BinOp):
        members.insert(0, node.right)
        node = node.left
    return ast.Tuple([node, *members], ast.Load()) if members else node
