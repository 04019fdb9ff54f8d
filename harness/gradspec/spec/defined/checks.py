"""Find the errors that are particular to a spec with `op`."""

from collections.abc import Iterator

from gradspec.program.limits.options import literal_problem
from gradspec.spec.document import Document
from gradspec.spec.model import SpecFile
from gradspec.spec.place import SpecError
from refgrad.ops.define import REPLAYS


def definition_errors(body: SpecFile, document: Document) -> Iterator[SpecError]:
    def at(*key: str, cause: str, of_key: bool = False) -> SpecError:
        return SpecError(document.place(key, of_key), cause)

    for name, param in body.params.items():
        if param.has_default and not body.op:
            yield at("params", name, "default", cause="`default` needs `op`", of_key=True)
        elif param.has_default and (problem := literal_problem(param.default)):
            yield at("params", name, "default", cause=f"this cannot be an option: {problem}")
    if not body.op:
        if body.kernels:
            yield at("kernels", cause="`kernels` needs `op`", of_key=True)
        return
    if body.is_behaviour:
        cause = "a behaviour cannot define an op; define it in another spec, and call it here"
        yield at("op", cause=cause, of_key=True)
    for name, x in body.inputs.items():
        if x.dtype not in (x.kind, "complex"):
            cause = "a float input of an op has the dtype under test; choose that with --dtype"
            yield at("inputs", name, "dtype", cause=cause)
    for formula in filter(None, (body.forward, body.band.forward)):
        for name, call in formula.calls():
            if name in REPLAYS:
                cause = f"an op cannot call {name}, since what a kernel draws cannot be seen"
                yield SpecError(formula.place(call), f"{cause}; make the mask an input")
            elif name == "astype":
                cause = "an op cannot call astype; leave casts out, since the truth is exact"
                yield SpecError(formula.place(call), cause)
