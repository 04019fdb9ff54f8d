"""Judge the facts that a backend reports besides numbers: layouts and compiled programs."""

import json
from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from typing import Any

from gradspec.oracle.failure import Failure, FailureKind
from gradspec.program.observation import Observation
from gradspec.program.script import Script, bfloat16_key, nodes_key
from gradspec.program.steps import Call, Function, Layout, ObserveLayout, flattened


def judge_facts(script: Script, observation: Observation) -> Failure | tuple[str, ...]:
    """Return a failure for the first wrong fact, or else the backend's choices among allowed ones.

    A backend does not have to report any fact.
    """
    choices = []
    for key, kind, allowed in _expected(script) if observation.facts else ():
        for fact in observation.facts.get(key, ()):
            if fact not in allowed:
                right = " or ".join(map(_describe, allowed))
                message = f"{key} is {_describe(fact)}, but should be {right}"
                site = "layout" if kind == "placement" else key
                return Failure(kind, site, message, facts={key: allowed})
            if len(allowed) > 1:
                choices.append(f"{key}: {_describe(fact)}")
    reported = (name for report in observation.evidence for name in report.get("conventions", ()))
    return tuple(dict.fromkeys([*choices, *reported]))


def structure_notes(script: Script, observation: Observation) -> tuple[str, ...]:
    """Return a note if a compiled program's nodes were checked, which few backends allow."""
    is_judged = any(any(observation.facts.get(nodes_key(name), ())) for name in script.functions)
    return ("the custom nodes of the compiled program were checked too",) if is_judged else ()


def _expected(script: Script) -> Iterator[tuple[str, FailureKind, list[Any]]]:
    """Yield each fact's key, the kind of failure if it is wrong, and its allowed values."""

    def as_fact(layout: Layout | None) -> Any:
        return None if layout is None else {"mesh": list(script.mesh), "placements": list(layout)}

    for step in flattened(script.steps):
        if isinstance(step, ObserveLayout):
            yield step.key, "placement", list(map(as_fact, step.allowed))
    for step in script.observe_steps if script.mixes_bfloat16 else ():
        is_bfloat16 = script.dtype_of(script.types[step.name]) == "bfloat16"
        yield bfloat16_key(step.key), "shape", [is_bfloat16]
    for function in script.functions.values():
        if "static" in function.marks:
            outside = {x: x for x in (*function.parameters, *script.closed_over(function))}
            nodes = list(_custom_nodes(script, function, outside))
            yield nodes_key(function.name), "behaviour", [nodes]


def _custom_nodes(
    script: Script, function: Function, given: Mapping[str, object]
) -> Generator[dict[str, Any], None, list[object]]:
    """Yield the expected node for each call of a custom function, and return the results.

    A tensor from outside the compiled function is identified by its name, and any other by a token.
    """
    known = defaultdict(object, given)
    for step in (step for step in function.steps if isinstance(step, Call)):
        called, arguments = script.functions[step.function], [known[x] for x in step.arguments]
        closed = {name: name for name in script.closed_over(called)}
        if called.custom:
            uses = dict.fromkeys([*arguments, *closed])
            names = [name if isinstance(name, str) else None for name in uses]
            yield {"results": len(step.results), "uses": names}
        else:
            inside = closed | dict(zip(called.parameters, arguments, strict=True))
            results = yield from _custom_nodes(script, called, inside)
            known.update(zip(map(str, step.results), results, strict=True))
    return [known[str(name)] for name in function.results]


def _describe(fact: Any) -> str:
    if fact is None:
        return "local"
    if not isinstance(fact, dict) or fact.keys() != {"mesh", "placements"}:
        return json.dumps(fact)
    names = (f"Shard({p})" if isinstance(p, int) else str(p).title() for p in fact["placements"])
    return f"{', '.join(names)} on a mesh of {'x'.join(map(str, fact['mesh']))}"
