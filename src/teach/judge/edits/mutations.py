"""The small edits of a syntax tree. No node is changed: an edit copies the path to its place."""

import ast
import builtins
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, islice
from typing import Any, NamedTuple

# How often an edit undoes the slip itself, and does not merely cancel a slip on another line.
LIKELY, POSSIBLE, UNLIKELY = range(3)

# A member of a group is easily written for another.
OPERATORS: list[tuple[int, list[type]]] = [
    (LIKELY, [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]),
    (LIKELY, [ast.In, ast.NotIn]),
    (LIKELY, [ast.Is, ast.IsNot]),
    (LIKELY, [ast.And, ast.Or]),
    (LIKELY, [ast.Add, ast.Sub]),
    (LIKELY, [ast.Div, ast.FloorDiv, ast.Mod]),
    (LIKELY, [ast.BitAnd, ast.BitOr, ast.BitXor]),
    (LIKELY, [ast.LShift, ast.RShift]),
    (LIKELY, [ast.Invert, ast.USub, ast.Not]),
    (POSSIBLE, [ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod]),
    (POSSIBLE, [ast.Mult, ast.Pow, ast.LShift]),
]
WORDS = [
    ["min", "max", "sum", "len"],
    ["any", "all"],
    ["list", "set"],
    ["append", "extend", "add", "remove", "discard"],
    ["pop", "popleft", "clear"],
    ["read", "readline"],
    ["split", "strip"],
    ["keys", "values", "items"],
]
FORMULAS = ast.BinOp, ast.Compare
COMMON_FUNCTIONS = ["abs", "input", "int", "len", "list", "map", "max", "print", "range", "set"]
COMMON_ATTRIBUTES = ["add", "append", "read", "readline", "remove", "split", "stdin"]


class Edit(NamedTuple):
    rank: int
    line: int
    # Each step is a node, one of its fields, and an index if that field is a list.
    path: "tuple[tuple[ast.AST, str, int | None], ...]"
    replacement: Any

    def applied(self) -> Iterator[Any]:
        """The new nodes on the path, from the edited place up to the module."""
        new = self.replacement
        for parent, field, index in reversed(self.path):
            if index is not None:
                items = getattr(parent, field)
                new = [*items[:index], new, *items[index + 1 :]]
            new = changed(parent, **{field: new})
            yield new


def changed(node: ast.AST, **fields: Any) -> Any:
    return type(node)(**{**dict(ast.iter_fields(node)), **fields})


def swapped(items: list[Any], index: int) -> list[Any]:
    return [*items[:index], items[index + 1], items[index], *items[index + 2 :]]


def other_operators(operator: ast.AST) -> Iterator[tuple[int, Any]]:
    seen: set[type] = {type(operator)}
    for rank, group in OPERATORS:
        if type(operator) in group:
            yield from ((rank, other()) for other in group if other not in seen)
            seen.update(group)


def other_words(word: str) -> list[str]:
    return [other for group in WORDS if word in group for other in group if other != word]


def other_constants(value: object) -> Iterator[tuple[int, int | str]]:
    if isinstance(value, bool):
        yield LIKELY, not value
    elif isinstance(value, int):
        yield from ((LIKELY, value + step) for step in (1, -1))
        further = {0, 1, 2 * value, value - 2}
        yield from ((POSSIBLE, other) for other in further if other >= 0 and abs(other - value) > 1)
        if value in (0, 1):
            yield POSSIBLE, str(value)
    elif value in ("0", "1"):
        yield LIKELY, int(value == "1")
        yield UNLIKELY, int(value == "0")
        yield LIKELY, "0" if value == "1" else "1"


def variables(scope: ast.AST) -> list[str]:
    """The names that are assigned in a function or module itself."""
    names = []
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.arg):
            names.append(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
        elif not isinstance(node, (ast.FunctionDef, ast.comprehension)):
            names += variables(node)
    return names


class Scope(NamedTuple):
    variables: list[str]
    functions: list[str]
    # Names that are read somewhere and bound nowhere.
    undefined: list[str]

    def inside(self, node: ast.AST) -> "Scope":
        return self._replace(variables=list(dict.fromkeys(variables(node) + self.variables)))


def name_edits(name: str, field: str, is_bound: bool, scope: Scope) -> Iterator[tuple[int, str]]:
    """What may have been meant by a name that is bound, or else read, in `field` of its parent."""
    others = scope.functions if field == "func" else scope.variables
    rank = LIKELY if name in scope.undefined else POSSIBLE
    yield from ((rank, other) for other in others if other != name)
    if is_bound:
        yield from ((LIKELY, other) for other in scope.undefined)
        return
    yield from ((LIKELY, other) for other in other_words(name))
    if field == "func":
        yield from ((UNLIKELY, other) for other in COMMON_FUNCTIONS if other != name)


def expression_edits(node: ast.expr, field: str, scope: Scope) -> Iterator[tuple[int, Any]]:
    """What may have been meant by an expression that stands in `field` of its parent."""
    if isinstance(node, ast.Name):
        for rank, name in name_edits(node.id, field, isinstance(node.ctx, ast.Store), scope):
            yield rank, changed(node, id=name)
    elif isinstance(node, ast.Attribute):
        yield from ((LIKELY, changed(node, attr=word)) for word in other_words(node.attr))
        yield from ((UNLIKELY, changed(node, attr=word)) for word in COMMON_ATTRIBUTES)
    elif isinstance(node, ast.Constant):
        yield from ((rank, ast.Constant(value)) for rank, value in other_constants(node.value))
        if type(node.value) is int:
            yield from ((UNLIKELY, ast.Name(name, ast.Load())) for name in scope.variables)
    elif isinstance(node, ast.UnaryOp):
        yield LIKELY, node.operand
    elif isinstance(node, ast.BinOp):
        yield LIKELY if isinstance(node.right, ast.Constant) else POSSIBLE, node.left
        yield POSSIBLE, node.right
        if isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List):
            # `[row] * n` holds one row n times.
            count = ast.Call(ast.Name("range", ast.Load()), [node.right], [])
            loop = ast.comprehension(ast.Name("__row__", ast.Store()), count, [], 0)
            yield from ((POSSIBLE, ast.ListComp(row, [loop])) for row in node.left.elts[:1])
        elif not isinstance(node.op, (ast.Add, ast.Mult)):
            yield POSSIBLE, changed(node, left=node.right, right=node.left)
    elif isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for rank, other in other_operators(operator):
                yield rank, changed(node, ops=[*node.ops[:index], other, *node.ops[index + 1 :]])
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        inner = changed(node.value, slice=node.slice)
        yield POSSIBLE, changed(node, value=inner, slice=node.value.slice)
    elif isinstance(node, ast.Call) and len(node.args) == 1:
        yield UNLIKELY, node.args[0]

    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.UnaryOp)):
        yield from ((rank, changed(node, op=other)) for rank, other in other_operators(node.op))
    for listed in "args", "elts":
        items = getattr(node, listed, None)
        for index in range(len(items) - 1 if isinstance(items, list) else 0):
            yield POSSIBLE, changed(node, **{listed: swapped(getattr(node, listed), index)})

    if field in ("test", "ifs", "values"):
        yield LIKELY, ast.UnaryOp(ast.Not(), node)
        yield from ((POSSIBLE, ast.Constant(truth)) for truth in (False, True))
    elif field != "func" and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        if isinstance(node, (ast.Name, ast.BinOp, ast.Call, ast.Subscript)):
            rank = POSSIBLE if field in ("args", "lower", "upper") else UNLIKELY
            yield from ((rank, ast.BinOp(node, op(), ast.Constant(1))) for op in (ast.Add, ast.Sub))
            yield from ((UNLIKELY, ast.UnaryOp(op(), node)) for op in (ast.USub, ast.Invert))
        if isinstance(node, ast.Name):
            yield from ((UNLIKELY, ast.Constant(number)) for number in (0, 1))
        if isinstance(node, (ast.Name, ast.BinOp)) and field in ("args", "right"):
            yield UNLIKELY, ast.BinOp(node, ast.Mult(), ast.Constant(2))


def statement_edits(node: ast.stmt) -> Iterator[tuple[int, ast.stmt]]:
    if isinstance(node, (ast.Break, ast.Continue, ast.Pass, ast.Return)):
        jumps = ast.Break(), ast.Continue(), ast.Return(None)
        yield from ((LIKELY, jump) for jump in jumps if type(jump) is not type(node))
    if isinstance(node, ast.AugAssign):
        yield LIKELY, ast.Assign([node.target], node.value)
        yield from ((rank, changed(node, op=other)) for rank, other in other_operators(node.op))
    elif isinstance(node, ast.Assign) and len(node.targets) == 1:
        target: Any = node.targets[0]
        for rank, operator in (LIKELY, ast.Add), (POSSIBLE, ast.Sub), (UNLIKELY, ast.BitOr):
            yield rank, ast.AugAssign(target, operator(), node.value)
    elif isinstance(node, ast.Expr):
        yield POSSIBLE, ast.Return(node.value)
        if isinstance(node.value, ast.Compare) and hasattr(node.value.left, "ctx"):
            stored = changed(node.value.left, ctx=ast.Store())
            yield LIKELY, ast.Assign([stored], node.value.comparators[0])
    elif isinstance(node, ast.Return) and node.value:
        yield POSSIBLE, ast.Expr(node.value)
    elif isinstance(node, ast.If):
        yield UNLIKELY, ast.While(node.test, node.body, node.orelse)
    elif isinstance(node, ast.While):
        yield POSSIBLE, ast.If(node.test, node.body, node.orelse)
    if not isinstance(node, (ast.FunctionDef, ast.Import, ast.ImportFrom, ast.Pass)):
        yield POSSIBLE, ast.Pass()


def block_edits(block: list[Any]) -> Iterator[tuple[int, int, list[Any]]]:
    """Edits that move a statement, each with its rank and line."""
    for index, node in enumerate(block):
        before, after = block[:index], block[index + 1 :]
        if after:
            yield UNLIKELY, node.lineno, swapped(block, index)
        if not isinstance(node, (ast.If, ast.For, ast.While, ast.FunctionDef)):
            continue
        field = "orelse" if getattr(node, "orelse", None) else "body"
        inner = getattr(node, field)
        # Dedenting the whole of an `elif` makes it an `if`.
        dedented = changed(node, **{field: inner[:-1] or [ast.Pass()]})
        yield POSSIBLE, inner[-1].lineno, [*before, dedented, inner[-1], *after]
        if after:
            indented = changed(node, **{field: [*inner, after[0]]})
            yield POSSIBLE, after[0].lineno, [*before, indented, *after[1:]]
            if isinstance(node, ast.If) and not node.orelse:
                yield (
                    POSSIBLE,
                    after[0].lineno,
                    [*before, changed(node, orelse=after[:1]), *after[1:]],
                )


def undoings(mark: ast.stmt) -> Iterator[ast.stmt]:
    """Statements that take back what `mark` does."""
    if isinstance(mark, ast.Assign) and isinstance(mark.value, ast.Constant):
        opposite = ast.Constant(int(not mark.value.value))
        yield from (ast.Assign([target], opposite) for target in mark.targets)
    elif isinstance(mark, ast.AugAssign):
        yield changed(mark, op=ast.Sub() if isinstance(mark.op, ast.Add) else ast.BitXor())
    elif isinstance(mark, ast.Expr) and isinstance(mark.value, ast.Call):
        call = mark.value
        if getattr(call.func, "attr", None) in ("add", "append"):
            yield ast.Expr(changed(call, func=changed(call.func, attr="remove")))


def missing_statements(block: list[Any]) -> Iterator[tuple[int, int, list[Any]]]:
    """Edits that undo a mark after a call, or repeat a first value in each round of a loop. Each
    comes with its rank, and the line of that mark or value."""
    for (_, first), (index, later) in combinations(enumerate(block), 2):
        before, after = block[:index], block[index + 1 :]
        if isinstance(later, (ast.For, ast.While)) and isinstance(first, ast.Assign):
            for target in first.targets:
                loop = changed(later, body=[ast.Assign([target], first.value), *later.body])
                yield UNLIKELY, first.lineno, [*before, loop, *after]
        elif any(isinstance(node, ast.Call) for node in ast.walk(later)):
            for undoing in undoings(first):
                yield UNLIKELY, first.lineno, [*before, later, undoing, *after]


def declarations(function: ast.FunctionDef, outer: list[str]) -> Iterator[tuple[int, ast.stmt]]:
    """Each `global` or `nonlocal` that may be missing, with the line that would need it."""
    lines: dict[str, int] = {}
    for node in ast.walk(function):
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            lines.update((name, node.lineno) for name in variables(function) if name in outer)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id in outer:
            lines.setdefault(node.id, node.lineno)
    for name, line in lines.items():
        yield from ((line, kind([name])) for kind in (ast.Global, ast.Nonlocal))


def edits_under(node: ast.AST, scope: Scope, path: Any) -> Iterator[Edit]:
    if isinstance(node, ast.FunctionDef):
        for line, declaration in declarations(node, scope.variables):
            yield Edit(LIKELY, line, path, changed(node, body=[declaration, *node.body]))
        for name in scope.undefined:
            yield Edit(LIKELY, node.lineno, path, changed(node, name=name))
    if isinstance(node, (ast.Module, ast.FunctionDef, ast.Lambda)):
        scope = scope.inside(node)
    for loop in getattr(node, "generators", []):
        scope = scope.inside(loop)

    if isinstance(node, ast.arg):
        for rank, name in name_edits(node.arg, "arg", True, scope):
            yield Edit(rank, node.lineno, path, changed(node, arg=name))
    elif isinstance(node, ast.expr):
        for rank, other in expression_edits(node, path[-1][1], scope):
            yield Edit(rank, node.lineno, path, other)
    elif isinstance(node, ast.stmt):
        yield from (Edit(rank, node.lineno, path, other) for rank, other in statement_edits(node))

    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            yield from edits_under(value, scope, (*path, (node, field, None)))
        elif isinstance(value, list):
            if value and isinstance(value[0], ast.stmt):
                for rank, line, block in chain(block_edits(value), missing_statements(value)):
                    yield Edit(rank, line, (*path, (node, field, None)), block)
            for index, child in enumerate(value):
                if isinstance(child, ast.AST):
                    yield from edits_under(child, scope, (*path, (node, field, index)))


@lru_cache(maxsize=20_000)
def shape(node: ast.AST) -> object:
    """Equal for expressions that are written alike, whether they are read or assigned to."""
    word = getattr(node, "id", node.value if isinstance(node, ast.Constant) else None)
    parts = (part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.expr_context))
    return type(node), word, *map(shape, parts)


def edits(program: ast.Module) -> list[Edit]:
    """Every edit of a program, the likeliest first."""
    nodes = list(ast.walk(program))
    functions = [node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    bound = {*functions, *vars(builtins), *(name for node in nodes for name in variables(node))}
    bound.update(node.asname or node.name for node in nodes if isinstance(node, ast.alias))
    undefined = sorted({node.id for node in nodes if isinstance(node, ast.Name)} - bound)
    known = {shape(node) for node in nodes if isinstance(node, FORMULAS)}
    tests = (node for node in nodes if isinstance(node, ast.Compare))
    parity_lines = {n.lineno for n in tests if isinstance(getattr(n.left, "op", None), ast.Mod)}

    def order(edit: Edit) -> int:
        # Turning off the split by colour hides any slip in the handling of the two colours.
        if edit.line in parity_lines:
            return UNLIKELY
        # An edit moves up if it makes a formula that the program has elsewhere too.
        nearest = [edit.replacement, *islice(edit.applied(), 1)] if edit.rank < UNLIKELY else []
        return edit.rank - any(isinstance(n, FORMULAS) and shape(n) in known for n in nearest)

    return sorted(edits_under(program, Scope([], functions, undefined), ()), key=order)
