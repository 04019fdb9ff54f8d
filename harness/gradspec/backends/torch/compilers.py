"""The compiler behind each variant of `static`."""

from gradspec.program.modes import Mode


def compiler_of(mode: Mode) -> str | None:
    """Return the `backend` for `torch.compile`. Most faults with symbolic sizes are Inductor's."""
    return "inductor" if mode.is_dynamic else dict(mode.parts).get("static")
