"""Which tool catches which mistake in a hand-written backward.

python benchmarks/check/check_mistakes.py --seeds 20

Every tool gets the same 8 by 32 example and its own defaults. `gradcheck` gets it in float64, as
its manual asks. `check_grads` gets a JAX copy of each mistake that JAX can express.
"""

import argparse
import itertools
import warnings

import jax
import jax.numpy as jnp
import torch
from jax.test_util import check_grads
from tabulate import tabulate

from check_ops import BLOCK, MISTAKES, examples, in_backward, slopes
from gradspec.check.entry import examine

CORRECT = {
    "none, float32": in_backward(slopes),
    "none, bfloat16": in_backward(slopes, dtype=torch.bfloat16),
}
_numbers = itertools.count()


def check(mistake, seed, ref):
    modes = ["eager"] if "shard" in mistake.options else ["eager", "recompute"]
    args = examples(seed, mistake.dtype)
    return bool(
        examine(mistake.fn, *args, ref=ref, modes=modes, seed=seed, **mistake.options).findings
    )


def gradcheck(mistake, seed, dtype):
    def seeded(*args):
        torch.manual_seed(seed)
        return mistake.fn(*args)

    args = [x.requires_grad_() for x in examples(seed, dtype)]
    return not torch.autograd.gradcheck(seeded, args, raise_exception=False)


def opcheck(mistake, seed):
    backward, forward = mistake.parts
    op = torch.library.custom_op(
        f"planted::op{next(_numbers)}",
        forward,
        mutates_args=(),
        schema="(Tensor x, Tensor w) -> Tensor",
    )
    op.register_fake(lambda x, w: torch.empty_like(x))
    op.register_autograd(
        lambda ctx, g: backward(*ctx.saved_tensors, g),
        setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
    )
    args = tuple(x.requires_grad_() for x in examples(seed, mistake.dtype))
    return set(torch.library.opcheck(op, args, raise_exception=False).values()) != {"SUCCESS"}


def slope(x, s=None):
    s = jax.nn.sigmoid(x) if s is None else s
    return s * (1 + x * (1 - s))


def keep(key, x):
    return jax.random.bernoulli(jax.random.key(key), 0.5, x.shape)


def last_block(x, w, g):
    return (g * w * slope(x)).at[:, x.shape[1] // BLOCK * BLOCK or x.shape[1] :].set(0)


# The gradient of x.
IN_JAX = {
    "a missing term": lambda x, w, g: g * w * jax.nn.sigmoid(x),
    "0.1% too large, float32": lambda x, w, g: g * w * slope(x) * 1.001,
    "2% too large, bfloat16": lambda x, w, g: g * w * slope(x) * 1.02,
    "one wrong element": lambda x, w, g: (g * w * slope(x)).at[-2, 5].add(g[-2, 5]),
    "a wrong last partial block": last_block,
    "an ignored cotangent": lambda x, w, g: w * slope(x),
    "NaN at zero": lambda x, w, g: g * w * slope(x, jax.nn.silu(x) / x),
    "a redraw in backward": lambda x, w, g: g * w * slope(x) * keep(1, x),
    **dict.fromkeys(CORRECT, lambda x, w, g: g * w * slope(x)),
}


def jax_check_grads(name, mistake, seed):
    def mask(x):
        return keep(0, x) if "redraw" in name else 1

    def forward(x, w):
        return jax.nn.silu(x) * w * mask(x)

    def backward(saved, g):
        return IN_JAX[name](*saved, g), (g * mask(g) * jax.nn.silu(saved[0])).sum(0)

    op = jax.custom_vjp(forward)
    op.defvjp(lambda *args: (forward(*args), args), backward)
    dtype = str(mistake.dtype).removeprefix("torch.")
    try:
        args = tuple(jnp.array(x.numpy(), dtype) for x in examples(seed))
        check_grads(lambda *own: op(*map(jnp.asarray, own)), args, order=1, modes=["rev"])
    except AssertionError:
        return True
    return False


# Each gives None for a mistake that has no form for it.
TOOLS = {
    "check-ref": lambda name, mistake, seed: check(mistake, seed, mistake.ref),
    "check": lambda name, mistake, seed: check(mistake, seed, None),
    "gradcheck": lambda name, mistake, seed: gradcheck(mistake, seed, torch.float64),
    "opcheck": lambda name, mistake, seed: opcheck(mistake, seed) if mistake.parts else None,
    "check_grads": lambda name, *rest: jax_check_grads(name, *rest) if name in IN_JAX else None,
}


def count(tool, name, mistake, seeds):
    objections = [TOOLS[tool](name, mistake, seed) for seed in range(seeds)]
    return "" if None in objections else f"{sum(objections)}/{seeds}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=list(TOOLS))
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    seeds, tools = options.seeds, options.tools
    rows = [
        [name, *(count(tool, name, mistake, seeds) for tool in tools)]
        for name, mistake in (MISTAKES | CORRECT).items()
    ]
    print(tabulate(rows, ["Mistake", *tools], "github"))
    if "gradcheck" in tools:
        alarms = sum(gradcheck(CORRECT["none, float32"], n, torch.float32) for n in range(seeds))
        print(f"gradcheck rejects the correct op in float32 on {alarms} of {seeds} seeds")


if __name__ == "__main__":
    main()
