"""Write the part of the prelude that selects the device for all tensors and executors."""

from gradspec.codegen.target import CPU

_COLLECTIVES = {CPU: "gloo", "gpu": "nccl", "xpu": "bkcl"}
_COUNTS = {"gpu": "get_cuda_device_count()", "xpu": "get_xpu_device_count()"}

NO_FALLBACK = 'paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})'

_SELECT = """

import os

# Paddle and its collectives take the number of the device from this variable.
os.environ["FLAGS_selected_{kind}s"] = str({index}){precision}
paddle.set_device({kind!r})
{no_fallback}  # Or a CPU kernel could pass as the device's.
paddle.ones([1]).numpy()  # This raises if the device is missing."""

_FULL_PRECISION = """
os.environ["NVIDIA_TF32_OVERRIDE"] = "0"
if paddle.is_compiled_with_cuda():
    # Turn off all that would compute in lower precision than the dtype under test.
    paddle.base.core.set_cublas_switch(False)
    paddle.base.core.set_cudnn_switch(False)
    paddle.set_flags({"FLAGS_gemm_use_half_precision_compute_type": False})"""


def selecting(kind: str, index: int, is_rank: bool) -> str:
    """Return source that selects the device `index`, or `index + r` in rank `r`."""
    own = f"{index} + rank" if is_rank else index
    precision = _FULL_PRECISION if kind == "gpu" else ""
    return _SELECT.format(kind=kind, index=own, precision=precision, no_fallback=NO_FALLBACK)


def counting(kind: str) -> str:
    call = _COUNTS.get(kind, f"get_custom_device_count({kind!r})")
    return "1" if kind == CPU else f"paddle.base.core.{call}"


def collectives(kind: str) -> str:
    """Return Paddle's name for the communication library. Device plugins use "xccl"."""
    return _COLLECTIVES.get(kind, "xccl")
