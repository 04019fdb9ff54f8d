"""`gradspec.check` on code from other projects.

pip install entmax torchdiffeq transformers triton && pip install --no-deps timm liger-kernel
python benchmarks/check/check_real_code.py --seeds 3

Nothing is downloaded: the models are built from configs. Liger runs in Triton's interpreter.
"""

import argparse
import copy
import importlib.util
import os
import sys
import time
from functools import partial
from pathlib import Path

import torch
import torch.nn.functional as F

from gradspec.check.entry import examine


def entmax_checks():
    import entmax

    for dtype in (torch.float32, torch.float64):
        x = torch.randn(6, 12, dtype=dtype)
        labels, alpha = torch.randint(12, (6,)), 1.2 + 0.6 * torch.rand(6, 1, dtype=dtype)
        for name in ("sparsemax", "entmax15", "sparsemax_bisect", "normmax_bisect"):
            yield f"{name}, {dtype}", getattr(entmax, name), [x], {}
        yield f"entmax_bisect with alpha, {dtype}", entmax.entmax_bisect, [x, alpha], {}
        for name in ("sparsemax_loss", "entmax15_loss", "entmax_bisect_loss"):
            yield f"{name}, {dtype}", getattr(entmax, name), [x, labels], {}


def timm_checks():
    # The package imports torchvision, which this one file does not need.
    folder = Path(importlib.util.find_spec("timm").origin).parent
    spec = importlib.util.spec_from_file_location("timm_me", folder / "layers/activations_me.py")
    timm = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(timm)
    plain = {
        "swish_me": F.silu,
        "mish_me": F.mish,
        "hard_sigmoid_me": lambda x: F.relu6(x + 3) / 6,
        "hard_swish_me": F.hardswish,
        "hard_mish_me": lambda x: 0.5 * x * (x + 2).clamp(0, 2),
    }
    for dtype in (torch.float32, torch.bfloat16):
        for name, ref in plain.items():
            x = 2 * torch.randn(8, 32).to(dtype)
            yield f"{name}, {dtype}", getattr(timm, name), [x], {"ref": ref, "shapes": ["N H"]}


def torchdiffeq_checks():
    from torchdiffeq import odeint, odeint_adjoint

    class Field(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.linear = torch.nn.Linear(3, 3)

        def forward(self, t, y):
            return torch.tanh(self.linear(y)) * (1 + t)

    solvers = {
        "dopri5, default tolerances": {},
        "rk4, steps of 0.25": {"method": "rk4", "options": {"step_size": 0.25}},
    }
    for dtype in (torch.float32, torch.float64):
        args = [Field().to(dtype), torch.randn(2, 3, dtype=dtype)]
        times = torch.tensor([0, 0.5, 1], dtype=dtype)
        for name, options in solvers.items():
            fn, ref = (partial(f, t=times, **options) for f in (odeint_adjoint, odeint))
            yield f"odeint_adjoint, {name}, {dtype}", fn, args, {"ref": ref, "modes": ["eager"]}


def gpt2_checks():
    from transformers import GPT2Config
    from transformers.models.gpt2.modeling_gpt2 import GPT2Block

    for attention in ("eager", "sdpa"):
        config = GPT2Config(n_embd=32, n_head=4, n_positions=16, attn_implementation=attention)
        for dtype in (torch.float32, torch.bfloat16):
            block, x = GPT2Block(config, layer_idx=0).to(dtype), torch.randn(2, 8, 32).to(dtype)
            yield f"GPT2Block with dropout, {attention} attention, {dtype}", block, [x], {}


def llama_checks():
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"vocab_size": 32, "hidden_size": 16, "intermediate_size": 32}
    config = LlamaConfig(num_hidden_layers=1, num_attention_heads=2, **sizes)
    model, tokens = LlamaForCausalLM(config).bfloat16(), torch.randint(32, (2, 8))
    for ref in (copy.deepcopy(model), None):
        options = {"kwargs": {"labels": tokens}, "ref": ref, "modes": ["eager"]}
        name = f"Llama in bfloat16, {'with' if ref else 'without'} ref"
        yield name, model, [tokens], options
        size = examine(model, tokens, **options).detectable
        for key, weight in model.named_parameters():
            # In bfloat16 only, so that a run in higher precision does not show it.
            with weight.register_hook(lambda g, e=size: g * (1 + e * (g.dtype == torch.bfloat16))):
                yield f"{name}, {key} {size:.1%} too large", model, [tokens], options


def liger_checks():
    from liger_kernel.transformers.functional import liger_cross_entropy

    def contiguous(logits, labels):
        return liger_cross_entropy(logits.contiguous(), labels)

    args = [torch.randn(4, 16), torch.randint(16, (4,))]
    options = {"ref": F.cross_entropy, "modes": ["eager", "recompute"]}
    yield "cross entropy", liger_cross_entropy, args, options | {"overwrites": [0]}
    yield "cross entropy of contiguous logits", contiguous, args, options | {"overwrites": [0]}
    yield "the same, undeclared", contiguous, args, options


GROUPS = {
    "entmax": entmax_checks,
    "timm": timm_checks,
    "torchdiffeq": torchdiffeq_checks,
    "gpt2": gpt2_checks,
    "llama": llama_checks,
    "liger": liger_checks,
}


def main():
    os.environ["TRITON_INTERPRET"] = "1"  # Before any group imports Triton.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--groups", default=",".join(GROUPS))
    options = parser.parse_args()
    for group in options.groups.split(","):
        for seed in range(options.seeds):
            torch.manual_seed(seed)
            for name, fn, args, more in GROUPS[group]():
                start = time.process_time()
                report = examine(fn, *args, seed=seed, **more)
                print(f"== {name} ({time.process_time() - start:.1f} CPU seconds)")
                print(report, flush=True)


if __name__ == "__main__":
    main()
