"""The private APIs of tinygrad that gradspec uses: see `backends/private.py`."""

from gradspec.backends.private import Declarations, PrivateApi, within

INTERNAL = ("tinygrad.engine", "tinygrad.uop", "tinygrad.nn.onnx")

_UOP = "tinygrad.uop.ops.UOp"

PRIVATE: Declarations = {
    "run": [
        PrivateApi("tinygrad.Tensor.uop", written="uop"),
        *(
            PrivateApi(f"{_UOP}.{name}", written=f"uop.{name}")
            for name in ("axis", "mselect", "shard_shape")
        ),
        PrivateApi("tinygrad.TinyJit", "it(lambda: None).cnt == 0", "cnt"),
    ],
    "check": [
        *within("tinygrad.Tensor", "uop _seed _device_seeds _device_rng_counters"),
        PrivateApi(f"{_UOP}.toposort", written="uop.toposort"),
        "tinygrad.uop.ops.Ops.EXP2",
        "tinygrad.uop.ops.CallInfo.grad_fxn",
        "tinygrad.engine.jit.JitError",
    ],
    # Importing this takes long, and few ops need it.
    "ops of ONNX": [PrivateApi("tinygrad.nn.onnx.onnx_ops", written="onnx_ops")],
}
