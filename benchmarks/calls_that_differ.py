"""For how many ops each framework's calls that differ can be written as one function.

    python benchmarks/calls_that_differ.py [--seed N]

For each op, it draws calls with other numbers and with other sizes, and generates the source.
"""

import argparse
from collections import defaultdict

from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.paddle.target import PaddleTarget
from gradspec.backends.torch.target import TorchTarget
from gradspec.errors import Unsupported
from gradspec.generate.extras import draw_extra
from gradspec.generate.extras.calls import EXTRAS
from gradspec.generate.extras.request import Source
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import load_selected

STATIC = Mode.parse("static")
DESCRIPTION = {"version": "", "bfloat16": True}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed, specs = parser.parse_args().seed, load_selected([], ["ops/*"])
    targets = [kind(DESCRIPTION) for kind in (TorchTarget, JaxTarget, PaddleTarget)]
    for extra in EXTRAS[:2]:
        lacking = defaultdict(list)
        for spec in specs:
            if not (drawn := draw_extra(Source(spec, seed, {}, {}), extra, 0, "float32")):
                lacking["not drawn"].append(spec.op)
                continue
            script = drawn.structure.script(STATIC)
            for target in targets:
                try:
                    target.body(script, STATIC)
                except Unsupported as reason:
                    if "differently" in str(reason):
                        lacking[f"spelled differently in {target.name}"].append(spec.op)
        print(f"{extra.name}, of {len(specs)} ops")
        for why, ops in sorted(lacking.items()):
            print(f"  {why}: {len(ops)} ({', '.join(ops)})", flush=True)


if __name__ == "__main__":
    main()
