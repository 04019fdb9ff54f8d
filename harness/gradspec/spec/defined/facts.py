"""Derive the facts of a defined op from the text of its `forward`. A doubtful fact is left out."""

import ast
from collections import Counter
from collections.abc import Iterator

from gradspec.program.defined import has_composite
from gradspec.program.signature import signature
from gradspec.spec.language.formula import Formula
from gradspec.spec.model import SpecFile
from refgrad.ops.facts import ALL_REALS, FACTS, OpFacts

FAMILY = "defined"
_NOT_POINTWISE = (ast.Subscript, ast.Attribute, ast.MatMult, ast.Tuple, ast.List)


def facts_of(body: SpecFile, has_default: set[str]) -> OpFacts:
    forward = body.forward
    inner = [FACTS[name] for name, _ in forward.calls() if name in FACTS]
    last = _called(forward.result)
    masks, resets = Counter[str](), set[str]()
    for name, op, parameter in _passed_on(forward):
        masks[name] += parameter in FACTS[op].masks and FACTS[op].absorbs_masks
        if parameter in FACTS[op].gradient_options and name in has_default:
            resets.add(name)
    reads = Counter(node.id for node in _nodes(forward) if isinstance(node, ast.Name))
    masked = tuple(
        x for x in body.inputs if 0 < masks[x] == reads[x] and x not in forward.assigned()
    )
    return OpFacts(
        FAMILY,
        pointwise=_is_pointwise(body),
        result_range=FACTS[last].result_range if last else ALL_REALS,
        overlapping=any(facts.overlapping for facts in inner),
        gradient_options=tuple(sorted(resets)),
        masks=masked,
        absorbs_masks=bool(masked),
        # A formula may hold for complex numbers where the kernel was never meant for them.
        takes_complex=any(x.complex or x.dtype == "complex" for x in body.inputs.values()),
        gives_complex=any(facts.gives_complex for facts in inner),
    )


def is_composite(forward: Formula) -> bool:
    """Return False only if the formula is one call of one op, on plain names and numbers."""
    call, op = forward.result, _called(forward.result)
    if forward.steps or not op or has_composite([op]):
        return True
    assert isinstance(call, ast.Call)
    given = (*call.args, *(keyword.value for keyword in call.keywords))
    return not all(isinstance(x, ast.Name) or _is_literal(x) for x in given)


def _is_literal(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))


def _called(node: ast.expr) -> str | None:
    match node:
        case ast.Call(ast.Name(name)) if name in FACTS:
            return name
    return None


def _nodes(formula: Formula) -> Iterator[ast.AST]:
    for expression in (*(value for _, value in formula.steps), formula.result):
        yield from ast.walk(expression)


def _passed_on(formula: Formula) -> Iterator[tuple[str, str, str]]:
    for op, call in (found for found in formula.calls() if found[0] in FACTS):
        by_position = zip(signature(op).inputs, call.args, strict=False)
        for parameter, value in (*by_position, *((k.arg, k.value) for k in call.keywords)):
            if isinstance(value, ast.Name):
                yield value.id, op, str(parameter)


def _is_pointwise(body: SpecFile) -> bool:
    """The inputs must also broadcast against each other, which they do if `forward` joins them."""
    forward = body.forward
    live = _reads(forward.result, body)
    for target, value in reversed(forward.steps):
        if isinstance(target, ast.Name) and target.id in live:
            live = live - {target.id} | _reads(value, body)
    return (
        live >= body.inputs.keys()
        and not any(x.count for x in body.inputs.values())
        and not any(isinstance(node, _NOT_POINTWISE) for node in _nodes(forward))
        and all(name in FACTS and FACTS[name].pointwise for name, _ in forward.calls())
    )


def _reads(node: ast.AST, body: SpecFile) -> set[str]:
    """Return the names that surely reach the value. An optional input may be tested for None."""
    if isinstance(node, ast.Name):
        return {node.id}
    if isinstance(node, ast.IfExp):
        one, other = _reads(node.body, body), _reads(node.orelse, body)
        tested = {x for x in _reads(node.test, body) if x in body.inputs}
        return one & other | (one | other) & tested
    return set[str]().union(*(_reads(child, body) for child in ast.iter_child_nodes(node)))
