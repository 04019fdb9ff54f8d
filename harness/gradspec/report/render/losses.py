"""Describe lost coverage in a few lines."""

from collections.abc import Iterable, Iterator

from gradspec.findings.known.coverage.record import Check
from gradspec.text import first_few

HOW_TO_ACCEPT = "To accept the lost coverage, run `gradspec draft --known FILE` on these reports."
_NAMES_SHOWN = 6
_MAX_LINES = 20


def loss_lines(opening: str, losses: Iterable[tuple[str, Check, str]]) -> Iterator[str]:
    """Yield one line for each group of losses with the same backend, kind of check and reason."""
    groups: dict[tuple[str, str, str], list[Check]] = {}
    for backend, check, reason in losses:
        what = f"the derivative `{check.derivative}` of " if check.derivative else ""
        if check.feature:
            what += f"calls with `{check.feature}` of "
        groups.setdefault((backend, what, reason), []).append(check)
    for (backend, what, reason), checks in list(groups.items())[:_MAX_LINES]:
        specs = _listed(check.spec for check in checks)
        where = [_listed(check.mode for check in checks), _listed(check.dtype for check in checks)]
        line = f"{opening} on {backend}: {what}{specs} ({'; '.join(filter(None, where))})"
        yield f"{line}: {reason}" if reason else line
    if len(groups) > _MAX_LINES:
        yield f"{opening}: {len(groups) - _MAX_LINES} more kinds of check."


def _listed(names: Iterable[str]) -> str:
    return first_few(list(dict.fromkeys(filter(None, names))), _NAMES_SHOWN)
