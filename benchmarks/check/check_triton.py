"""`gradspec.check` on Liger Kernel's Triton kernels, as they are and with planted mistakes.

pip install triton && pip install --no-deps liger-kernel
python benchmarks/check/check_triton.py --seeds 1

They run in Triton's interpreter, unless `--device cuda` is given.
"""

import argparse
import importlib.util
import os
import tempfile
import time
from functools import partial
from pathlib import Path

import torch
import torch.nn.functional as F

from gradspec.check.entry import examine

MISTAKES = {
    "softmax, a term left out": ("softmax", "dx = y * (dy - dot)", "dx = y * dy"),
    "softmax, the padding counts": ("softmax", 'other=-float("inf")', "other=0.0"),
    "softmax, no maximum subtracted": ("softmax", "e = tl.exp(x - m)", "e = tl.exp(x)"),
    "KL divergence, 1% too large": ("kl_div", "res = target * -1", "res = target * -1.01"),
}
"""The module of `liger_kernel.ops`, and the text that is replaced in a copy of it."""


def softmax_check(module, device, dtype):
    x = torch.randn(4, 16, device=device, dtype=dtype)
    options = {"ref": partial(F.softmax, dim=-1), "shapes": ["4 V"]}
    return module.LigerSoftmaxFunction.apply, [x], options


def kl_check(module, device, dtype, reduction="batchmean", log_target=False):
    x, target = torch.randn(2, 4, 16, device=device).log_softmax(-1)
    target = (target if log_target else target.exp()).to(dtype)

    # Liger gives the target no gradient, so it is closed over.
    def kl_div(x):
        return module.LigerKLDivLossFunction.apply(x, target, reduction, log_target)

    def ref(x):
        return F.kl_div(x, target.to(x.dtype), reduction=reduction, log_target=log_target)

    return kl_div, [x.to(dtype)], {"ref": ref}


def fused_check(device, dtype, **options):
    from liger_kernel.transformers.functional import liger_fused_linear_cross_entropy

    def fused(x, weight, labels, bias):
        return liger_fused_linear_cross_entropy(x, weight, labels, bias, **options)

    def ref(x, weight, labels, bias):
        return F.cross_entropy(F.linear(x, weight, bias), labels, **options)

    x, weight, bias = (torch.randn(*s, device=device, dtype=dtype) for s in [(4, 8), (6, 8), (6,)])
    labels = torch.tensor([3, -100, 0, 5], device=device)
    return fused, [x, weight, labels, bias], {"ref": ref}


def as_they_are(device):
    from liger_kernel.ops import kl_div, softmax

    for dtype in (torch.float32, torch.float16, torch.bfloat16):
        yield f"softmax, {dtype}", *softmax_check(softmax, device, dtype)
        yield f"KL divergence, {dtype}", *kl_check(kl_div, device, dtype)
        yield f"fused linear cross entropy, {dtype}", *fused_check(device, dtype)
    fn, args, _ = softmax_check(softmax, device, torch.float32)
    yield "softmax without ref", fn, args, {}
    yield "KL divergence of each element", *kl_check(kl_div, device, torch.float32, "none", True)
    for options in ({"label_smoothing": 0.1, "reduction": "sum"}, {"reduction": "none"}):
        yield f"fused, {options}", *fused_check(device, torch.float32, **options)


def planted(device):
    with tempfile.TemporaryDirectory() as folder:  # Triton reads a kernel's source from its file.
        for n, (name, (module, right, wrong)) in enumerate(MISTAKES.items()):
            source = Path(importlib.util.find_spec(f"liger_kernel.ops.{module}").origin).read_text()
            assert right in source, f"this release of Liger has no {right!r}"
            (path := Path(folder, f"planted_{n}.py")).write_text(source.replace(right, wrong))
            spec = importlib.util.spec_from_file_location(path.stem, path)
            spec.loader.exec_module(copy := importlib.util.module_from_spec(spec))
            make = softmax_check if module == "softmax" else kl_check
            yield f"planted in {name}", *make(copy, device, torch.float32)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--only", default="", help="Run the checks whose name contains this.")
    options = parser.parse_args()
    if options.device == "cpu":
        os.environ["TRITON_INTERPRET"] = "1"  # Before Triton is imported.
    for seed in range(options.seeds):
        torch.manual_seed(seed)
        for group in (as_they_are, planted):
            for name, fn, args, more in group(options.device):
                if options.only in name:
                    start = time.process_time()
                    report = examine(fn, *args, seed=seed, **more)
                    print(f"== {name} ({time.process_time() - start:.1f} CPU seconds)")
                    print(report, flush=True)


if __name__ == "__main__":
    main()
