"""Build a random program, op by op. Each call is drawn from the op's own spec."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import prod
from typing import Any

from gradspec.generate.chooser import Chooser
from gradspec.generate.instances import DrawOptions, draw_instance
from gradspec.generate.numbers import with_python_number
from gradspec.program.defined import defined_among
from gradspec.program.domain import Domain
from gradspec.program.dtypes import format_of, is_complex_dtype
from gradspec.program.interpreter.programs import infer_types, is_affordable
from gradspec.program.ir import Input, Node, Program
from gradspec.spec.catalogue import op_spec
from gradspec.spec.complex_input import for_dtype, gives_complex, undefined_in
from gradspec.spec.loader import Spec
from gradspec.spec.lowering import Instance, flatten
from gradspec.spec.place import InvalidDraw, SpecError
from refgrad.ops.facts import FACTS

Pool = Mapping[str, Mapping[str, Any]]
"""The ops to draw from, each with the params that must stay at their defaults."""

_OPS_IN_HALF_PRECISION = 4
"""With more ops, the band in half precision is too wide to catch anything."""
_TRIES_PER_OP = 6
_TRIES_TO_FIT = 12
_MAX_ELEMENTS = 1200


def draw_graph(
    spec: Spec, pool: Pool, dtype: str, choose: Chooser, most_ops: int | None = None
) -> Instance:
    graph, place = spec.body.graph, spec.place("graph")
    assert graph
    if not (pool := {op: pinned for op, pinned in pool.items() if _suits(op, dtype)}):
        raise InvalidDraw(place, f"none of the selected ops is defined in {dtype}")
    size = choose.integer(*graph.sizes)
    size = min(size, most_ops or size)
    size = min(size, _OPS_IN_HALF_PRECISION) if format_of(dtype).is_half else size
    favoured: Sequence[str] = [op for op in graph.favour if op in pool] or defined_among(pool)
    builder = _GraphBuilder(dtype, choose, graph.in_place)
    for _ in range(_TRIES_PER_OP * size):
        ops = favoured if favoured and choose.chance(50) else list(pool)
        if len(builder.nodes) < size:
            builder.add(op := choose.pick(ops), pool[op], size - len(builder.nodes))
    if len(builder.nodes) < min(size, 2):
        raise InvalidDraw(place, f"no two of these ops fit together: {', '.join(list(pool)[:8])}")
    return builder.instance()


def _suits(op: str, dtype: str) -> bool:
    """Keep a graph in a real dtype real, since a backend may lack complex numbers."""
    spec = op_spec(op)
    assert spec
    return is_complex_dtype(dtype) if gives_complex(spec.body) else not undefined_in(spec, dtype)


class _GraphBuilder:
    def __init__(self, dtype: str, choose: Chooser, in_place: bool) -> None:
        self.dtype = dtype
        self.choose = choose
        self.in_place = in_place
        self.inputs: dict[str, Input] = {}
        self.nodes: list[Node] = []
        self.results: dict[str, Input] = {}
        """The results of the ops so far, each with the range of values that it can take."""
        self.domains: dict[str, Domain] = {}
        self.input_names = itertools.chain("xyzuvw", (f"x{n}" for n in itertools.count(7)))

    def available(self) -> list[Input]:
        tensors = (*self.inputs.values(), *self.results.values())
        return [x for x in tensors if x.kind == "float" and not x.precision and not x.domain.also]

    def add(self, op: str, pinned: Mapping[str, Any], room: int) -> None:
        spec, choose, available = op_spec(op), self.choose, self.available()
        assert spec
        spec = for_dtype(spec, self.dtype)
        ports = [name for name, x in spec.body.inputs.items() if x.differentiable]
        port = ports[0] if choose.chance(50) else choose.pick(ports)
        if available:
            source = available[-1] if choose.chance(70) else choose.pick(available)
            options = DrawOptions(fit=(port, source.shape))
        else:
            source, options = None, DrawOptions(is_long=choose.chance(35))
        instance = self.fitted(spec, pinned, options)
        if instance is None or len(instance.program.nodes) > room:
            return
        sources = {x.name: source for x in flatten(instance.inputs[port])[:1] if source}
        program = instance.program
        if choose.chance(20):
            program = with_python_number(spec, instance, self.dtype, choose)
        taken = {x.name: x for x in program.inputs}
        if not all(name in taken and self.can_pass(x, taken[name]) for name, x in sources.items()):
            return
        types = infer_types(program)
        if is_affordable(program) and all(prod(x.shape) <= _MAX_ELEMENTS for x in types.values()):
            self.attach(program, types, sources)

    def fitted(
        self, spec: Spec, pinned: Mapping[str, Any], options: DrawOptions
    ) -> Instance | None:
        for _ in range(_TRIES_TO_FIT):
            try:
                instance = self.choose.separately(lambda c: draw_instance(spec, c, pinned, options))
            except SpecError:
                continue
            assert isinstance(instance, Instance)
            if not instance.program.has_empty_input:
                return instance
        return None

    def can_pass(self, source: Input, parameter: Input) -> bool:
        """Return True if `source` fits `parameter`. An input's domain may be narrowed to fit."""
        is_free = source.name in self.inputs and source.domain == Domain()
        is_plain_float = parameter.kind == "float" and not parameter.precision
        fits = is_plain_float and source.like("") == parameter.like("")
        return fits and (is_free or parameter.domain.includes(source.domain))

    def attach(
        self, program: Program, types: Mapping[str, Input], sources: Mapping[str, Input]
    ) -> None:
        names: dict[str, str] = {}
        for x in program.inputs:
            shared = [y for y in self.available() if self.can_pass(y, x)]
            source = sources.get(x.name)
            if not source and shared and self.choose.chance(35):
                source = self.choose.pick(shared)
            name = names[x.name] = source.name if source else next(self.input_names)
            if source is None:
                self.inputs[name] = replace(x, name=name)
            elif name in self.inputs and not x.domain.includes(self.inputs[name].domain):
                self.inputs[name] = replace(self.inputs[name], domain=replace(x.domain, also=()))
            elif name not in self.inputs and not x.domain.includes(Domain()):
                self.domains[name] = source.domain
        for node in program.nodes:
            number = len(self.nodes) + 1
            for index, result in enumerate(node.results):
                names[result] = f"t{number}" + (f"_{index}" if node.returns_tuple else "")
            updates = self.in_place and node.op in ("add", "multiply") and self.choose.chance(70)
            self.nodes.append(replace(node.renamed(names), origin="", in_place=updates))
        domain = Domain(*FACTS[program.nodes[-1].op].result_range)
        for output in program.outputs:
            own = Domain() if types[output].is_complex else domain
            self.results[names[output]] = replace(types[output], name=names[output], domain=own)

    def instance(self) -> Instance:
        read = {name for node in self.nodes for name in node.reads}
        outputs = tuple(name for name in self.results if name not in read or self.choose.chance(10))
        program = Program(tuple(self.inputs.values()), tuple(self.nodes), outputs, self.domains)
        floats = tuple(name for name in outputs if self.results[name].kind == "float")
        return Instance({}, self.inputs, program, floats, returns_tuple=True)
