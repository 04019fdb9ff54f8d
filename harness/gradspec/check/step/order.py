"""Put parameters in the order in which the forward pass uses them."""

from collections.abc import Sequence

from gradspec.recording.layers import LayerTrace


def forward_order(names: Sequence[str], trace: LayerTrace | None) -> list[str]:
    """A parameter whose layer is never called stays behind the one that was defined before it."""
    entered = [x.layer for x in trace.order if x.side == "input"] if trace else []
    times, places, time = {layer: n for n, layer in enumerate(entered)}, {}, -1
    for name in names:
        # A trace may name a parameter itself, if the framework has no layers.
        time = places[name] = times.get(name, times.get(name.rpartition(".")[0], time))
    return sorted(names, key=places.__getitem__)
