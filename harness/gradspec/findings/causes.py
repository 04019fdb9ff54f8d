"""Group the findings that probably have one cause, and say what they have in common.

Each rule gives a finding a key, or none. The rules apply in order, and only to the findings that no
earlier rule has grouped. So all members of a group share one key: two groups are never joined
through a finding that resembles both. A wrong group hides a bug, so the keys are narrow.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gradspec.findings.finding import Finding, total_size
from gradspec.findings.narrow_constants import has_float32_constant
from gradspec.findings.severity import LOUD_KINDS
from gradspec.findings.traits import FURTHER_DERIVATIVES, names_in
from gradspec.program.dtypes import without_dtypes
from gradspec.program.steps import IN_PLACE, Action, Grad, Observe
from refgrad import OPS

_LEAST_WORDS = 4
"""An exception with fewer words, such as an IndexError, could come from anywhere."""
_DTYPES = frozenset(["mixed dtypes", "integer operand", "autocast"])
_HOOKS = ("hook", "unhook", "watch")


@dataclass(frozen=True)
class Cause:
    members: Sequence[Finding]
    """The most severe first, and among those the simplest. The first one leads the group."""
    shared: str = ""
    """What the members have in common, as a noun phrase. Empty if there is only one."""


class _Rule(NamedTuple):
    shared: str
    key: Callable[[Finding], Hashable | None]


def causes(findings: Iterable[Finding]) -> list[Cause]:
    """Put each finding in exactly one cause. The order of the findings does not matter."""
    remaining, found = sorted(findings, key=_priority), []
    for rule in _RULES:
        groups: dict[Hashable, list[Finding]] = {}
        for finding in remaining:
            if not finding.function and (key := rule.key(finding)) is not None:
                groups.setdefault((finding.backend, key), []).append(finding)
        found += [Cause(members, rule.shared) for members in groups.values() if members[1:]]
        grouped = {id(member) for cause in found for member in cause.members}
        remaining = [finding for finding in remaining if id(finding) not in grouped]
    found += [Cause([finding]) for finding in remaining]
    return sorted(found, key=lambda cause: _priority(cause.members[0]))


def _priority(f: Finding) -> tuple[object, ...]:
    case, runnable = f.case, f.case.runnable
    simplicity = (runnable.is_behaviour, len(runnable.nodes), len(f.traits), total_size(case))
    return f.rating.rank, not f.is_general, case.mode.complexity, *simplicity, f.backend, f.id


def _same_exception(f: Finding) -> Hashable | None:
    failure = f.failure
    if failure.kind != "raised":
        return None
    text = failure.detail or failure.site
    words = tuple(_general_words(without_dtypes(text) if f.traits & _DTYPES else text, f.ops))
    mode = f.case.mode
    # Any op that gives a wrong shape trips the same check, each through a mistake of its own.
    is_vague = len(words) < _LEAST_WORDS or ("shape" in words and not mode.parts)
    subject = _op(f) or f.id if is_vague else None
    # DTensor fails alike under a compiler, but the compiler's own errors are another matter.
    return failure.exception, words, failure.raised_in, bool(mode.parts), "sharded" in mode, subject


def _general_words(message: str, ops: Sequence[str]) -> Iterator[str]:
    """Yield the words of a message, without what names one op or describes one input."""
    message = re.sub(r"\[[^\]]*\]|\w+(?:(?:\.|::)\w+)+", " ", message)
    own = {_stem(op) for op in ops}
    for word in re.findall(r"\w+", message.lower())[:40]:
        if _stem(word) not in own and not re.search(r"\d", word):
            yield word


def _same_crash(f: Finding) -> Hashable | None:
    """A crash has no message to compare, so it must need the same mode and the same usage."""
    needs = _usage(f)
    if f.failure.kind not in ("crash", "timeout") or not (f.case.mode.parts and needs):
        return None
    return f.failure.kind, f.failure.cause, f.failure.signal, f.case.mode, needs


def _number_of_ranks(f: Finding) -> Hashable | None:
    placements = f.traits & names_in("placement")
    if not f.failure.ranks_factor:
        return None
    return f.failure.ranks_factor, f.failure.site, f.case.mode, placements


def _float32_constant(f: Finding) -> Hashable | None:
    return True if has_float32_constant(f.case, f.failure) else None


def _not_promoted(f: Finding) -> Hashable | None:
    """Match derivatives of a wrong type that need mixed dtypes: nothing casts what a rule gives."""
    is_of_a_type = f.failure.kind == "shape" and f.failure.site == "backward"
    return (f.case.mode, _usage(f)) if is_of_a_type and f.traits & _DTYPES else None


def _op_in_a_mode(f: Finding) -> Hashable | None:
    """Exceptions of an op that works in eager mode mean that the mode's rule for it is wrong."""
    is_loud = f.failure.kind in LOUD_KINDS
    return (_op(f), f.case.mode) if _op(f) and f.case.mode.parts and is_loud else None


def _inaccurate_op(f: Finding) -> Hashable | None:
    return (_op(f), f.case.mode) if _op(f) and f.rating.ground == "last digits" else None


def _op_at_extremes(f: Finding) -> Hashable | None:
    return (_op(f), f.case.mode) if _op(f) and f.rating.ground == "extreme" else None


def _same_call(f: Finding) -> Hashable | None:
    """Match `avg_pool1d` with `avg_pool2d`, and a wrong result with a wrong gradient."""
    if not _op(f) or f.failure.kind in LOUD_KINDS:
        return None
    return _op(f), f.case.mode, frozenset(trait.rpartition(".")[2] for trait in f.traits)


def _missing_gradient(f: Finding) -> Hashable | None:
    miss, plain = f.failure.miss, f.traits.isdisjoint(names_in("values"))
    if not (_op(f) and plain and miss and miss.observed == 0 and f.failure.site == "backward"):
        return None
    return _op(f), f.case.mode, f.traits & FURTHER_DERIVATIVES


def _related_ops(f: Finding) -> Hashable | None:
    """Match ops of one module of the reference that go wrong alike, with the same options."""
    options = frozenset(trait.partition(".")[2] for trait in f.traits if "." in trait)
    if not (_op(f) and options and f.failure.pattern):
        return None
    others = frozenset(trait for trait in f.traits if "." not in trait)
    return OPS[f.ops[0]].__module__, f.case.mode, f.failure.site, f.failure.pattern, options, others


def _same_feature(f: Finding) -> Hashable | None:
    if not (f.case.runnable.is_behaviour and f.case.mode.parts and f.failure.is_wrong_number):
        return None
    return (f.case.mode, _usage(f)) if _usage(f) else None


def _op(f: Finding) -> str | None:
    """Return the one op at fault, without the number of its spatial axes."""
    is_of_one_op = len(f.ops) == 1 and not (f.is_general or f.case.runnable.is_behaviour)
    return _stem(f.ops[0]) if is_of_one_op else None


def _stem(op: str) -> str:
    return re.sub(r"(_transpose)?[123]d$", "", op)


def _usage(f: Finding) -> frozenset[str]:
    """Name what a case does besides one forward and one backward pass."""
    if not f.case.runnable.is_behaviour:
        return f.traits & (FURTHER_DERIVATIVES | names_in("usage"))
    script = f.case.script
    steps = [step for step in script.every_step() if not isinstance(step, Observe)]
    verbs = {step.verb for step in steps if isinstance(step, Action)}
    used = {
        "second order": any(isinstance(step, Grad) for step in steps),
        "hooks": verbs.intersection(_HOOKS),
        "in place": verbs.intersection(IN_PLACE),
        "training": script.trained,
    }
    return frozenset(name for name, is_used in used.items() if is_used)


_RULES = (
    _Rule("the same exception, raised in the same place", _same_exception),
    _Rule("a crash or hang that needs the same mode and the same kind of call", _same_crash),
    _Rule("a factor of the number of ranks, in the same mode and pass", _number_of_ranks),
    _Rule(
        "an option or constant that is rounded to float32 in a float64 program", _float32_constant
    ),
    _Rule("a derivative that does not get its own dtype when dtypes are mixed", _not_promoted),
    _Rule("an op that works in eager mode, and stops the program in this mode", _op_in_a_mode),
    _Rule("an op that loses its last digits", _inaccurate_op),
    _Rule("an op that fails at extreme magnitudes", _op_at_extremes),
    _Rule("an op that gives no gradient to some of its inputs", _missing_gradient),
    _Rule("an op that is wrong with the same options and kind of input", _same_call),
    _Rule("the same error in related ops, with the same options", _related_ops),
    _Rule("a wrong gradient that needs the same mode and the same kind of call", _same_feature),
)
