"""Make generated source read like source that a person wrote, without changing what it does."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping

WIDTH = 100
_COMMENT = "__comment__"
_TOKEN = re.compile(
    r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|#.*|[\[\](){}]|, | (?=(for|if|else) )"""
)


def comment(text: str) -> str:
    """Return a statement that `tidied` turns into a comment, since `ast` drops real ones."""
    return f"{_COMMENT}({text!r})"


def tidied(
    source: str, imports: Mapping[str, str], temporaries: Collection[str], lambdas: bool
) -> str:
    """Inline `temporaries` that are used once, add the imports, and wrap long lines.

    `imports` has the statement that binds each name. With `lambdas`, a function that only returns
    an expression becomes a lambda.
    """
    module = ast.parse(source)
    module.body = _simplified(module.body, temporaries, lambdas, depth=0)
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    text = ast.unparse(ast.fix_missing_locations(module))
    text = re.sub(
        rf"{_COMMENT}\((.*)\)$", lambda m: f"# {ast.literal_eval(m[1])}", text, flags=re.M
    )
    # A blank line ends each top-level definition.
    text = re.sub(r"(?m)^((?:def|class) .*\n(?:(?:    .*)?\n)*?    .*\n)(?=\S)", r"\1\n", text)
    text = re.sub(r"(?m)^( *class .*\n)\n", r"\1", text)
    lines = [*_merged([line for name, line in imports.items() if name in used]), ""]
    return "\n".join(piece for line in (*lines, *text.split("\n")) for piece in wrapped(line))


def _merged(imports: Collection[str]) -> Iterator[str]:
    groups: dict[str, dict[str, None]] = {}
    for line in sorted(imports, key=lambda line: line.startswith("from")):
        start, _, names = line.partition("import ")
        groups.setdefault(start, {}).update(dict.fromkeys(names.split(", ")))
    for start, bound in groups.items():
        line = f"{start}import {', '.join(bound)}"
        if len(line) <= WIDTH:
            yield line
        elif start:
            yield f"{start}import ({', '.join(bound)})"
        else:
            *others, last = bound
            yield from (*_merged([f"import {name}" for name in others]), f"import {last}")


def _simplified(
    body: list[ast.stmt], temporaries: Collection[str], lambdas: bool, depth: int
) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            inner = lambdas and isinstance(statement, ast.FunctionDef)
            statement.body = _simplified(statement.body, temporaries, inner, depth + 1)
        elif isinstance(statement, ast.With) and statement is body[-1] and not depth:
            statement.body = _simplified(statement.body, temporaries, lambdas, depth + 1)
        kept.append(_as_lambda(statement, depth) if lambdas else statement)
    for position in reversed(range(len(kept))):
        match kept[position]:
            case ast.Assign([ast.Name(name)], value) if name in temporaries:
                uses = _uses_before_rebinding(name, kept[position + 1 :])
                if not uses and position >= len(kept) - 2 and not isinstance(kept[-1], ast.Return):
                    kept[position] = ast.Expr(value)
                elif uses == 1 and (joined := _inlined(name, value, kept[position + 1], depth)):
                    kept[position : position + 2] = [joined]
    return kept


def _uses_before_rebinding(name: str, statements: list[ast.stmt]) -> int:
    uses = 0
    for statement in statements:
        names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
        contexts = Counter(type(node.ctx) for node in names if node.id == name)
        uses += contexts[ast.Load]
        if contexts[ast.Store] and isinstance(statement, ast.Assign):
            break
    return uses


def _inlined(name: str, value: ast.expr, statement: ast.stmt, depth: int) -> ast.stmt | None:
    """Put a value in the next statement, if that evaluates it exactly once and still fits."""
    nodes = list(ast.walk(statement))
    is_deferred = any(isinstance(x, ast.Lambda | ast.comprehension | ast.IfExp) for x in nodes)
    is_read = any(
        isinstance(x, ast.Name) and x.id == name and isinstance(x.ctx, ast.Load) for x in nodes
    )
    if is_deferred or not is_read or not isinstance(statement, ast.Assign | ast.Expr | ast.Return):
        return None

    class Substitute(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return value if node.id == name and isinstance(node.ctx, ast.Load) else node

    copy = ast.parse(ast.unparse(ast.fix_missing_locations(statement))).body[0]
    joined: ast.stmt = Substitute().visit(copy)
    return joined if 4 * depth + len(ast.unparse(joined)) <= WIDTH else None


def _as_lambda(statement: ast.stmt, depth: int) -> ast.stmt:
    match statement:
        case ast.FunctionDef(name, arguments, [ast.Return(ast.expr() as value)], []):
            short = ast.Assign([ast.Name(name, ast.Store())], ast.Lambda(arguments, value))
            line = "    " * depth + ast.unparse(ast.fix_missing_locations(short))
            return short if max(map(len, wrapped(line))) <= WIDTH else statement
    return statement


def wrapped(line: str) -> Iterator[str]:
    """Break inside brackets, at the outermost commas or keywords that fill the line well."""
    if line.startswith("sys.path"):  # The layout must not depend on where the project lies.
        yield line
        return
    margin = " " * (len(line) - len(line.lstrip()) + 4)
    breaks, depth = list[tuple[int, int]](), 0
    for token in _TOKEN.finditer(line):
        depth += (token[0] in "[({") - (token[0] in "])}")
        if token[0] in (", ", " ") and depth:
            breaks.append((token.end(), depth))
    start, prefix = 0, ""
    while len(prefix) + len(line) - start > WIDTH:
        room = start + WIDTH - len(prefix) + 1
        fitting = [(end, depth) for end, depth in breaks if start < end <= room]
        if not fitting:
            break
        late = [found for found in fitting if found[0] > room - WIDTH // 3] or fitting[-1:]
        end, _ = min(late, key=lambda found: (found[1], -found[0]))
        yield prefix + line[start:end].rstrip()
        start, prefix = end, margin
    yield prefix + line[start:]
