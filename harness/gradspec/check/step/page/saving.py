"""Write a page to a file."""

import os
import secrets
import shutil
from pathlib import Path


def save_text(text: str, path: str | os.PathLike[str]) -> Path:
    """Write the file whole, or leave it as it was. Return its path, with `~` expanded."""
    path, content = Path(path).expanduser(), text.encode()
    if path.exists() and not path.is_file():
        # A pipe or a device must not be replaced, and a folder raises an error that names it.
        path.write_bytes(content)
        return path
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    # Several processes may save to one path, so each has a draft of its own.
    draft = target.with_name(f".gradspec-{secrets.token_hex(8)}.draft")
    try:
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return path
