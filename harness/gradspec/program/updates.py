"""Add to a script what its caller does with memory: views before the call, and a change after."""

from dataclasses import replace

from gradspec.program.ir import Input, Node, unused_name
from gradspec.program.memory import Memory, is_the_tensor_itself
from gradspec.program.script import PROGRAM, Script
from gradspec.program.steps import Block, Call, Function, Observe, Step, makes, reads
from gradspec.program.usage import Change, Usage

CALLEE = "callee"
_FACTOR = 3.0


def with_updates(script: Script, memory: Memory, usage: Usage) -> Script:
    if memory.traits:
        script = replace(script, has_updates=True, needs_views=memory.needs_views)
        script = replace(script, on_copies=memory.on_copies, view_ops=memory.view_ops)
    if memory.outside:
        script = _with_a_caller(script, memory.outside)
    if usage.changed and usage.changed.name in memory.program.names:
        if not usage.calls_backward or usage.first_without_gradients:
            raise ValueError("a tensor can change only between one call and its backward pass")
        script = _with_a_change(script, usage.changed)
    return script


def _with_a_caller(script: Script, count: int) -> Script:
    """Move all but the first ops of the program into a function, which takes over its marks."""
    whole = script.functions[PROGRAM]
    outside, inside = whole.steps[:count], whole.steps[count:]
    made = {name for step in inside for name in makes(step)}
    parameters = tuple(dict.fromkeys(x for step in inside for x in reads(step) if x not in made))
    if not (results := tuple(name for name in whole.results if name in made)):
        raise ValueError("the function that is called has no result")
    name = unused_name(CALLEE, [*whole.types, *script.types, *script.functions])
    callee = replace(whole, name=name, parameters=parameters, steps=inside, results=results)
    passed, steps = dict[str, str](), list[Step]()
    for node in outside:
        assert isinstance(node, Node)
        node = node.renamed(passed)
        if is_the_tensor_itself(node):
            passed[node.results[0]] = str(node.arguments[0])
        else:
            steps.append(node)
    if passed.keys() & whole.results:
        raise ValueError("a tensor that is passed twice is an output under its first name only")
    steps.append(Call(name, tuple(passed.get(x, x) for x in parameters), results))
    functions: dict[str, Function] = {}
    for function in script.functions.values():
        if function is whole:
            functions[name] = callee
            function = replace(whole, steps=tuple(steps), marks=frozenset())
        functions[function.name] = function
    return replace(script, functions=functions)


def _with_a_change(script: Script, change: Change) -> Script:
    """Scale a tensor after the call, as an optimizer would. The outputs are observed before."""
    call, *later = script.steps
    inputs, types = {x.name: x for x in script.inputs}, dict(script.types)
    x = types[change.name]
    if x.kind != "float" or change.name not in (*inputs, *makes(call)):
        raise ValueError(f"{change.name} is not a float input or output")

    def new(wanted: str, like: Input) -> Input:
        name = unused_name(wanted, [*types, *script.functions])
        types[name] = like.like(name)
        return types[name]

    changing = []
    if change.through_view:
        x = new("part", replace(x, shape=x.shape[1:] or x.shape))
        key = 0 if len(types[change.name].shape) > 1 else slice(None) if x.shape else ...
        if key == 0 and not types[change.name].shape[0]:
            raise ValueError(f"{change.name} has no row to change")
        changing.append(Node("getitem", (change.name,), {"key": key}, (x.name,)))
    scaled = (new("changed", x).name,)
    changing.append(Node("multiply", (x.name, _FACTOR), {}, scaled, in_place=True))
    outputs = [step for step in later if isinstance(step, Observe) and not step.of]
    rest = (step for step in later if step not in outputs)
    return replace(
        script,
        steps=(call, *outputs, Block("may_raise", (Block("no_grad", tuple(changing)), *rest))),
        types=types,
        # An output may be a view of any input.
        overwritten=script.overwritten.union([change.name] if change.name in inputs else inputs),
        has_updates=True,
        needs_views=script.needs_views or change.through_view,
    )
