"""Write a script step by step, for frameworks that record an autograd tape."""

from collections.abc import Iterable, Iterator, Sequence

from gradspec.codegen.emitter import FACT, Emitter
from gradspec.codegen.labels import in_phase
from gradspec.codegen.source import function, indented, listed
from gradspec.codegen.templates import Types
from gradspec.errors import Unsupported
from gradspec.program.script import SEED, bfloat16_key
from gradspec.program.steps import Action, Backward, Block, Function, Grad, Observe, Step


class TapeEmitter(Emitter):
    def setup(self) -> Iterable[str]:
        if self.script.draws:
            yield self.snippet("seed", seed=f"int({SEED})")
        if "recompute" in self.mode:
            yield "entries.clear()"

    def main(self) -> Iterable[str]:
        return [*self.closures(self.script.steps), *self.statements(self.script.steps)]

    def wrapped(self, fn: Function, feature: str) -> str:
        closed = self.script.closed_over(fn)
        differentiated = {x.name for x in self.script.inputs if x.differentiated}
        is_reentrant = feature == "recompute" and self.mode.variant(feature) == "reentrant"
        if is_reentrant and differentiated.issubset(closed):
            raise Unsupported("a reentrant region needs an argument that has a gradient")
        return super().wrapped(fn, feature)

    def statements(self, steps: Iterable[Step]) -> list[str]:
        return [line for step in steps for line in self.statement(step, self.script.types)]

    def dump_lines(self, backward: Sequence[str], outputs: Sequence[str]) -> Iterable[str]:
        """Add lines to a backward pass that put dumps of the framework's graphs in `observed`."""
        return backward

    def statement(self, step: Step, types: Types) -> Iterator[str]:
        match step:
            case Backward():
                *before, call = self.backward(step)
                lines = [*before, in_phase(call, "backward")]
                yield from self.dump_lines(lines, step.outputs) if self.script.dumps else lines
            case Grad(outputs, cotangents, inputs, results):
                found = self.snippet(
                    "last grad" if step.is_last else "filled grad" if step.fills else "grad",
                    outputs=", ".join(map(self.whole, outputs)),
                    cotangents=", ".join(map(self.whole, cotangents)),
                    inputs=", ".join(inputs),
                )
                yield in_phase(f"{listed(results)} = {found}", "backward")
            case Action("read_gradient", (x,), (result,)):
                self.inlined[result] = self.snippet("read_gradient", x=x)
            case Action("watched", (gradients,), (result,)):
                self.inlined[result] = f"({gradients} or [None])[-1]"
            case Observe(key, name) if self.script.mixes_bfloat16:
                yield from super().statement(step, types)
                tensor = self.inlined.get(name, name)
                yield f"if {tensor} is not None:"
                is_bfloat16 = f"'bfloat16' in str({tensor}.dtype).lower()"
                yield f"    observed[{FACT + bfloat16_key(key)!r}] = {is_bfloat16}"
            case Block(kind) if kind != "autocast" or self.script.is_behaviour:
                yield from self.block(step)
            case _:
                yield from super().statement(step, types)

    def block(self, step: Block) -> list[str]:
        lines = self.statements(step.steps)
        if step.kind == "train":
            return lines
        if step.kind == "autocast" and "autocast acts" in self.snippets:
            acts = self.snippet("autocast acts", **step.options)
            lines.insert(0, f"observed['autocast'] = {acts}")
        inside = indented(lines or ["pass"])
        if step.kind != "may_raise":
            return [f"with {self.snippet(step.kind, **step.options)}:", *inside]
        handling = [f"if not re.search({self.target.guards!r}, str(error)):", "    raise"]
        handling.append("observed['raised'] = True")
        return ["import re", "try:", *inside, "except Exception as error:", *indented(handling)]

    def whole(self, name: str) -> str:
        """Gather a distributed tensor, because the cotangent that it is paired with is local."""
        is_drawn = any(name == x.name for x in self.script.cotangents)
        gathers = "sharded" in self.mode and not is_drawn
        return self.snippets.get("whole", "{x}").format(x=name) if gathers else name

    def backward(self, step: Backward) -> list[str]:
        """Skip outputs that need no gradient. The oracle reports it if one should have had one."""
        retain = ", retain_graph=True" if step.retain else ""
        outputs, cotangents = (list(map(self.whole, x)) for x in (step.outputs, step.cotangents))
        if len(outputs) == 1:
            cotangent = cotangents[0] if cotangents else None
            fields = {"cotangent": cotangent, "cotangents": cotangent and f"[{cotangent}]"}
            call = self.snippet("backward", x=outputs[0], retain=retain, **fields)
            return [f"if {self.snippet('needs gradient', x=step.outputs[0])}:", f"    {call}"]
        pairs = ", ".join(f"({y}, {g})" for y, g in zip(outputs, cotangents, strict=True))
        needs = self.snippet("needs gradient", x="_y")
        lists = {"outputs": "[_y for _y, _ in pairs]", "cotangents": "[_g for _, _g in pairs]"}
        return [
            f"pairs = [(_y, _g) for _y, _g in [{pairs}] if {needs}]",
            "if pairs:",
            f"    {self.snippet('backward of several', retain=retain, **lists)}",
        ]


def autograd_class(header: str, fn: Function, forward: list[str], backward: list[str]) -> list[str]:
    """Return the lines of a class with the static methods `forward` and `backward`."""
    assert fn.custom
    cotangents = fn.custom.backward.parameters[len(fn.custom.saved) :]
    first = function("forward", ["ctx", *fn.parameters], forward)
    second = function("backward", ["ctx", *cotangents], backward)
    return [f"class {header}:", *indented(["@staticmethod", first, "", "@staticmethod", second])]
