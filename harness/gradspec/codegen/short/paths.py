"""Tell a short reproducer where the user's modules are."""

from collections.abc import Iterable

from gradspec.codegen.short.tidy import wrapped


def with_path_lines(script: str, lines: Iterable[str]) -> str:
    """Put statements that change `sys.path` after the imports of a script that is `tidied`.

    They are added last, so that a folder keeps the spelling that `workers/folders.py` looks for.
    """
    imports, _, rest = script.partition("\n\n")
    if "sys" not in imports.replace(",", " ").split():
        imports = imports.replace("import ", "import sys, ", 1)
    gap = [""] if rest.startswith("def ") else []
    return "\n".join([imports, "", *(piece for x in lines for piece in wrapped(x)), *gap, rest])
