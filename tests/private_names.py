"""Find the private names that a backend's source uses, in its code and in the source it writes."""

import ast
import re
from pathlib import Path

_UNDERSCORED = r"_[a-zA-Z]\w*"
_OF_PYTHON = {"_asdict", "_fields", "_getframe", "_make", "_replace"}
_NO_API = {"_approx", "_like", "_jst"}
"""The ends of the names of some ops, and a variable that Paddle adds when it rewrites source."""


def _texts(tree):
    """Yield each expression as source, with imported names in full, and each string but docs."""
    full, skipped = {}, set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                if not (prefix + alias.name).startswith(("gradspec", "refgrad")):
                    yield prefix + alias.name
                if prefix or alias.asname:
                    full[alias.asname or alias.name] = prefix + alias.name
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            skipped.add(node.value)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            skipped.add(node.value if isinstance(node.value, ast.Attribute) else None)
            if node not in skipped:
                chain = re.search(r"[\w.]*$", ast.unparse(node))[0]
                first, _, rest = chain.partition(".")
                is_own = first in ("self", "cls")
                yield f".{rest.partition('.')[2]}" if is_own else f"{full.get(first, first)}.{rest}"
        elif isinstance(node, ast.keyword) and node.arg:
            yield f".{node.arg}"
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped:
            text = re.sub(r"from ([\w.]+) import (\w*)", r"\1.\2", node.value)
            yield f".{text}" if re.fullmatch(_UNDERSCORED, text) else text
        elif isinstance(node, ast.JoinedStr):  # In f"{name}_switch", the text only ends a word.
            skipped.update(x for x in node.values if re.match(r"_", str(getattr(x, "value", ""))))


def undeclared(folder, apis, internal):
    """Map each private name that `apis` does not cover to a file that uses it."""
    names = [api.name.replace("()", "") for api in apis]
    known = {word for api in apis for word in re.findall(r"\w+", f"{api.name} {api.trial}")}
    found = {}
    for path in sorted(set(Path(folder).rglob("*.py")) - {Path(folder, "private.py")}):
        for text in _texts(ast.parse(path.read_text())):
            for word in re.findall(rf"\.({_UNDERSCORED})", text):
                if word not in known | _OF_PYTHON | _NO_API and not word.startswith("_gradspec"):
                    found.setdefault(word, path.name)
            for used in (x.rstrip(".") for x in re.findall(r"\w+\.[\w.]+", text)):
                is_private = "._" in used.replace(".__", "") or any(
                    f"{used}.".startswith(f"{module}.") for module in internal
                )
                is_of_the_framework = used.startswith(f"{Path(folder).name}.")
                if is_private and is_of_the_framework and not any(_covers(x, used) for x in names):
                    found.setdefault(used, path.name)
    return found


def _covers(name, used):
    """A use may stop short of a declared name, as an import does, or go on to its attributes."""
    return f"{name}.".startswith(f"{used}.") or used.startswith(f"{name}.")
