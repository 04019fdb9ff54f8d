"""What gradspec's HTML pages share: the colours, the escaping and the security policy."""

import base64
import hashlib
from functools import partial
from importlib import resources

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from gradspec.text import printable


def assets(package: str, *names: str) -> str:
    """Read files of a package, and join them."""
    return "\n".join(resources.files(package).joinpath(name).read_text("utf-8") for name in names)


def style_sheet(package: str, *names: str) -> str:
    return f"{assets(__name__, 'colours.css')}\n{assets(package, *names)}"


def policy_for(**sources: str) -> str:
    """Allow only this `style` and `script`, so that even unescaped text cannot run or fetch."""
    allowed = (f"{kind}-src {_digest(source)}" for kind, source in sources.items())
    return "; ".join(["default-src 'none'", *allowed])


def new_environment(package: str) -> Environment:
    """Load the templates of a package. They show every value as one line of plain text."""
    return Environment(
        loader=FunctionLoader(partial(assets, package)),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def _as_text(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
