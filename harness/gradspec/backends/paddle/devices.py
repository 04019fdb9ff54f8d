"""Source that selects a device. Tensors, constants and executors then follow it."""

from gradspec.codegen.target import CPU

_COLLECTIVES = {CPU: "gloo", "gpu": "nccl", "xpu": "bkcl"}
_COUNTS = {"gpu": "get_cuda_device_count()", "xpu": "get_xpu_device_count()"}

_SELECT = """

import os

# Paddle and its collectives take the number of the device from this variable.
os.environ["FLAGS_selected_{kind}s"] = str({index}){precision}
paddle.set_device({kind!r})
paddle.ones([1]).numpy()  # This raises if the device is missing."""

_FULL_PRECISION = """
os.environ["NVIDIA_TF32_OVERRIDE"] = "0"
if paddle.is_compiled_with_cuda():
    # Each of these would compute in less than the dtype under test.
    paddle.base.core.set_cublas_switch(False)
    paddle.base.core.set_cudnn_switch(False)
    paddle.set_flags({"FLAGS_gemm_use_half_precision_compute_type": False})"""


def selecting(kind: str, index: int, is_rank: bool) -> str:
    """The ranks take one device each, from `index` on."""
    own = f"{index} + rank" if is_rank else index
    return _SELECT.format(kind=kind, index=own, precision=_FULL_PRECISION * (kind == "gpu"))


def counting(kind: str) -> str:
    call = _COUNTS.get(kind, f"get_custom_device_count({kind!r})")
    return "1" if kind == CPU else f"paddle.base.core.{call}"


def collectives(kind: str) -> str:
    """Paddle's name for the library through which ranks talk. A plugin brings its own."""
    return _COLLECTIVES.get(kind, "xccl")
