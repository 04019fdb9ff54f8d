"""Saying what is no longer judged, in few lines."""

from collections.abc import Iterable, Iterator

from gradspec.findings.known.coverage.record import Check

HOW_TO_ACCEPT = "To accept the lost coverage, run `gradspec draft --known FILE` on these reports."
_NAMED = 6
_MOST_LINES = 20


def loss_lines(opening: str, losses: Iterable[tuple[str, Check, str]]) -> Iterator[str]:
    """Each loss is a backend, a check and a reason. Those that are alike share a line."""
    alike: dict[tuple[str, str, str], list[Check]] = {}
    for backend, check, reason in losses:
        what = f"the derivative `{check.derivative}` of " * bool(check.derivative)
        what += f"calls with `{check.feature}` of " * bool(check.feature)
        alike.setdefault((backend, what, reason), []).append(check)
    for (backend, what, reason), checks in list(alike.items())[:_MOST_LINES]:
        specs = _listed(check.spec for check in checks)
        where = [_listed(check.mode for check in checks), _listed(check.dtype for check in checks)]
        line = f"{opening} on {backend}: {what}{specs} ({'; '.join(filter(None, where))})"
        yield f"{line}: {reason}" if reason else line
    if len(alike) > _MOST_LINES:
        yield f"{opening}: {len(alike) - _MOST_LINES} more kinds of check."


def _listed(names: Iterable[str]) -> str:
    own = list(dict.fromkeys(filter(None, names)))
    return ", ".join(own[:_NAMED]) + f" and {len(own) - _NAMED} more" * (len(own) > _NAMED)
