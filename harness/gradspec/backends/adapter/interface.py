"""What an adapter offers, and how to call its ops."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from gradspec.errors import CannotRun
from gradspec.program.signature import REQUIRED, signature


@dataclass(frozen=True)
class Convention:
    """The inputs and options to pass to one of the adapter's ops."""

    inputs: tuple[str, ...]
    least_inputs: int
    options: tuple[str, ...]
    is_guess: bool
    """Whether `options` is a guess, because the signature is hidden or takes any keyword."""


@dataclass(frozen=True)
class AdapterInterface:
    methods: Collection[str]
    """The methods of `gradspec.Backend` that the adapter overrides."""
    conventions: Mapping[str, Convention]
    takes_none_cotangents: bool
    has_refusals: bool
    static_around_vjp: bool


def convention_of(
    op: str, parameters: Sequence[tuple[str, str, bool]] | None, label: str = ""
) -> Convention:
    """Match the parameters of an adapter's function to an op. Raise `CannotRun` on a mismatch."""
    expected = signature(op)
    inputs = tuple(expected.inputs)
    needed = sum(default is REQUIRED for default in expected.inputs.values())
    if parameters is None:
        return Convention(inputs, needed, tuple(expected.options), True)
    kinds = {kind for _, kind, _ in parameters}
    keywords = {name for name, kind, _ in parameters if kind.endswith(("_KEYWORD", "KEYWORD_ONLY"))}
    options = tuple(o for o in expected.options if o in keywords or "VAR_KEYWORD" in kinds)
    slots = []
    for name, kind, required in parameters:
        if not kind.startswith("POSITIONAL") or name in options:
            break
        slots.append((name, required))
    taken = inputs if "VAR_POSITIONAL" in kinds else inputs[: len(slots)]
    filled = {*options, *(name for name, _ in slots[: len(taken)])}
    demanded = (name for name, kind, required in parameters if required and "VAR" not in kind)
    unfilled = [name for name in demanded if name not in filled]
    defaults = {**expected.inputs, **expected.options}
    left_out = [n for n, d in defaults.items() if d is REQUIRED and n not in (*taken, *options)]
    if unfilled or left_out:
        fault = f"requires {unfilled[0]!r}" if unfilled else f"does not take {left_out[0]!r}"
        raise CannotRun(f"{label or f'ops[{op!r}]'} {fault}, but it is called as {expected}")
    least = max(needed, sum(required for _, required in slots))
    return Convention(taken, least, options, "VAR_KEYWORD" in kinds)
