"""The reference with one mistake in how it behaves. Setting FIXED in the environment mends it."""

import contextlib

import gradspec
import refgrad as rg
from gradspec.backends.reference import Reference
from planted import broken
from refgrad import autodiff, tape


def planted(alter):
    """A backend on whose worker `alter(backend)` has run."""

    def prepare(self):
        Reference.__init__(self)
        if broken():
            alter(self)

    return type("Planted", (Reference,), {"name": "planted", "__init__": prepare})


@planted
def HooksInReverse(_):
    register = rg.Tensor.register_hook

    def first_of_all(tensor, hook):
        remove, hooks = register(tensor, hook), tensor.edge[0].hooks
        entries = list(hooks.items())
        hooks.clear()
        hooks.update([entries[-1], *entries[:-1]])
        return remove

    rg.Tensor.register_hook = first_of_all


@planted
def OverwritesGradients(_):
    def backward(outputs, *rest, **options):
        for node in autodiff._ancestors(autodiff.as_tuple(outputs)):
            if hasattr(node, "owner"):
                node.owner().grad = None
        autodiff.backward(outputs, *rest, **options)

    rg.backward = backward


@planted
def CompilesAwayCustomBackward(backend):
    def custom(forward, backward):
        own = rg.custom_function(forward, backward)
        return lambda *inputs: forward(*inputs)[0] if rg.is_tracing() else own(*inputs)

    backend.custom = custom


@planted
def RemembersNoGrad(backend):
    def static(fn):
        compiled, first = rg.static(fn), []

        def call(*inputs):
            first.append(tape.recording.get())
            with tape.setting(tape.recording, first[0] and first[-1]):
                return compiled(*inputs)

        return call

    backend.static = static


@planted
def ChangesWhatWasSaved(_):
    assign = rg.Tensor.assign

    def overwriting(tensor, new):
        memory = tensor.value
        assign(tensor, new)
        memory[...] = new.value

    rg.Tensor.assign = overwriting


@planted
def RaisesItsOwnError(_):
    def assign(tensor, new):
        raise RuntimeError("the allocator is in a bad state")

    rg.Tensor.assign = assign


@planted
def LocalIsStillDistributed(_):
    rg.to_local = rg.from_local = rg.redistribute


@planted
def GathersFromLocal(_):
    from_local = rg.from_local
    rg.from_local = lambda x, mesh, placements: rg.redistribute(
        from_local(x, mesh, placements), mesh, [rg.Replicate()]
    )


@planted
def NeverClearsInTraining(_):
    def descend(parameters, rate):
        gradients = [x.grad for x in parameters]
        autodiff.descend(parameters, rate)
        for x, gradient in zip(parameters, gradients, strict=True):
            x.grad = gradient

    rg.descend = descend


@planted
def KeepsGradientsWide(backend):
    def astype(x, dtype):
        return rg.custom_vjp(lambda x: rg.astype(x, dtype=dtype), lambda _, __, g: g)(x)[0]

    backend.ops = {**rg.OPS, "astype": astype}


@planted
def IdleAutocast(_):
    rg.autocast = lambda dtype: contextlib.nullcontext()


@planted
def NarrowsGradients(_):
    def backward(outputs, *rest, **options):
        nodes = autodiff._ancestors(autodiff.as_tuple(outputs))
        autodiff.backward(outputs, *rest, **options)
        for x in (node.owner() for node in nodes if hasattr(node, "owner")):
            if x.dtype == "float32":
                x.grad = rg.astype(x.grad, dtype="bfloat16")

    rg.backward = backward


class Functional(gradspec.Backend):
    """refgrad as an outside adapter would offer it: without its tape."""

    name = "functional"
    ops = rg.OPS
    __init__ = Reference.__init__
    array, numpy, vjp, seed = Reference.array, Reference.numpy, Reference.vjp, Reference.seed
    custom, static, recompute = Reference.custom, Reference.static, Reference.recompute
    distribute, local_shapes = Reference.distribute, Reference.local_shapes
