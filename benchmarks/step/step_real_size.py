"""Measure the time and memory of `gradspec.check_step` on distilgpt2, with accumulation.

    python benchmarks/step/step_real_size.py --rows 8 --length 64

Needs the extra `trainers`, and downloads distilbert/distilgpt2. Dropout is on, as in training.
"""

import argparse
import resource
import statistics
import time
from typing import Any

import psutil
import torch
import transformers

import gradspec

MICRO_BATCHES, IGNORED = 4, -100


def plain(model: Any, batch: Any) -> Any:
    loss = model(**batch).loss
    loss.backward()
    return loss


def accumulate(model: Any, batch: Any) -> Any:
    labels, total = (batch["labels"][:, 1:] != IGNORED).sum(), 0.0
    for parts in zip(*(x.chunk(MICRO_BATCHES) for x in batch.values()), strict=True):
        loss = model(**dict(zip(batch, parts, strict=True)), num_items_in_batch=labels).loss
        loss.backward()
        total += loss.item()
    return total


def mean_of_means(model: Any, batch: Any) -> Any:
    total = 0.0
    for parts in zip(*(x.chunk(MICRO_BATCHES) for x in batch.values()), strict=True):
        loss = model(**dict(zip(batch, parts, strict=True))).loss / MICRO_BATCHES
        loss.backward()
        total += loss.item()
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=8)
    parser.add_argument("--length", type=int, default=64)
    parser.add_argument("--wrong", action="store_true", help="check a mean of means")
    options = parser.parse_args()
    model_class = transformers.GPT2LMHeadModel
    imported = psutil.Process().memory_info().rss
    model = model_class.from_pretrained("distilbert/distilgpt2").train()
    size = sum(x.nbytes for x in model.parameters())
    torch.manual_seed(0)
    tokens = torch.randint(model.config.vocab_size, (options.rows, options.length))
    lengths = torch.linspace(options.length, options.length // 4, options.rows)
    labels = tokens.masked_fill(torch.arange(options.length) >= lengths[:, None], IGNORED)
    batch = {"input_ids": tokens, "labels": labels}

    def peak() -> float:
        return float((1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - imported) / size)

    times = []
    for _ in range(3):
        start = time.monotonic()
        plain(model, batch)
        times.append(time.monotonic() - start)
        model.zero_grad()
    one = statistics.median(times)
    print(f"one plain step: {one:.2f} s, and a peak of {peak():.1f} times the weights")
    start = time.monotonic()
    try:
        step = mean_of_means if options.wrong else accumulate
        report = gradspec.check_step(step, model, batch, ref=plain)
    except gradspec.Mismatch as error:
        report = error.report
    seconds = time.monotonic() - start
    print(report)
    print(f"the check: {seconds:.1f} s, or {seconds / one:.1f} plain steps")
    print(
        f"peak beyond the imports: {peak():.1f} times the weights, which are {size / 2**20:.0f} MB"
    )


if __name__ == "__main__":
    main()
