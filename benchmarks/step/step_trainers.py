"""Check trainers that we did not write, on a tiny Llama. Needs the extra `trainers`.

    python benchmarks/step/step_trainers.py

It exits with 1 if a verdict is not the expected one.
"""

import argparse
import logging
import re
import sys
import tempfile
import time
from functools import partial
from typing import Any

import torch
import transformers
from accelerate import Accelerator

from step_verdicts import checked, outcomes
from variants import Variant

VOCABULARY, ROWS, LENGTH, IGNORED = 64, 8, 12, -100
RATE, DECAY, MAX_NORM = 1e-3, 0.01, 1.0


def arguments(seed: int) -> dict[str, Any]:
    torch.manual_seed(seed)
    config = transformers.LlamaConfig(
        vocab_size=VOCABULARY,
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
    )
    tokens = torch.randint(VOCABULARY, (ROWS, LENGTH))
    # No two halves of these lengths have the same sum, however a sampler shuffles the rows.
    lengths = torch.tensor([12, 12, 11, 9, 7, 5, 4, 3])
    labels = tokens.masked_fill(torch.arange(LENGTH) >= lengths[:, None], IGNORED)
    batch = {"input_ids": tokens, "labels": labels}
    return {"model": transformers.LlamaForCausalLM(config), "batch": batch}


def optimizer_for(model: Any) -> Any:
    """Decay the matrices and not the norms' weights, as `Trainer` does."""
    groups = [
        {"params": [x for x in model.parameters() if x.ndim > 1], "weight_decay": DECAY},
        {"params": [x for x in model.parameters() if x.ndim == 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, lr=RATE)


def plain(model: Any, batch: Any) -> Any:
    loss = model(**batch).loss
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
    optimizer_for(model).step()
    return loss


def rows_of(batch: Any) -> list[dict[str, Any]]:
    return [{key: values[n] for key, values in batch.items()} for n in range(ROWS)]


def trainer(model: Any, batch: Any, **options: Any) -> float:
    with tempfile.TemporaryDirectory() as folder:
        settings = transformers.TrainingArguments(
            folder,
            use_cpu=True,
            max_steps=1,
            per_device_train_batch_size=ROWS // 2 // torch.distributed.get_world_size(),
            gradient_accumulation_steps=2,
            learning_rate=RATE,
            weight_decay=DECAY,
            save_strategy="no",
            disable_tqdm=True,
            **options,
        )
        own = transformers.Trainer(model, settings, train_dataset=rows_of(batch))
        own.remove_callback(transformers.PrinterCallback)
        return float(own.train().training_loss)


def accelerate(model: Any, batch: Any, counts_all_labels: bool = True) -> Any:
    """The two loops of accelerate's guide to gradient accumulation."""
    accelerator = Accelerator(cpu=True, gradient_accumulation_steps=2)
    size = ROWS // 2 // accelerator.num_processes
    loader = torch.utils.data.DataLoader(rows_of(batch), size)
    model, optimizer, loader = accelerator.prepare(model, optimizer_for(model), loader)
    labels, total = (batch["labels"][:, 1:] != IGNORED).sum(), 0.0
    for part in loader:
        with accelerator.accumulate(model):
            if counts_all_labels:
                loss = model(**part, num_items_in_batch=labels).loss * 2 * accelerator.num_processes
            else:
                loss = model(**part).loss
            accelerator.backward(loss)
            if accelerator.sync_gradients:
                accelerator.clip_grad_norm_(model.parameters(), MAX_NORM)
            optimizer.step()
            optimizer.zero_grad()
            total += loss.item() / 2
    return total


def lightning(model: Any, batch: Any, counts_all_labels: bool = True) -> Any:
    import lightning as pl

    logging.getLogger("lightning.pytorch").setLevel(logging.ERROR)
    ranks, losses = torch.distributed.get_world_size(), []
    labels = (batch["labels"][:, 1:] != IGNORED).sum()

    class Module(pl.LightningModule):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def training_step(self, part: Any, _: int) -> Any:
            if counts_all_labels:
                loss = self.model(**part, num_items_in_batch=labels).loss * 2 * ranks
            else:
                loss = self.model(**part).loss
            losses.append(loss.item())
            return loss

        def configure_optimizers(self) -> Any:
            return optimizer_for(self.model)

    pl.Trainer(
        accelerator="cpu",
        devices=ranks,
        max_steps=1,
        accumulate_grad_batches=2,
        gradient_clip_val=MAX_NORM,
        barebones=True,
    ).fit(Module(), torch.utils.data.DataLoader(rows_of(batch), ROWS // 2 // ranks))
    return sum(losses) / 2


def variants() -> dict[str, Variant]:
    def variant(step: Any, ranks: int, is_right: bool, **options: Any) -> tuple[str, Variant]:
        given = "".join(f", {key}={value}" for key, value in options.items())
        found = Variant(partial(step, **options), plain, arguments, is_right, ranks)
        return f"{step.__name__}, ranks={ranks}{given}", found

    return dict(
        [
            variant(trainer, 1, True),
            variant(trainer, 2, True),
            variant(trainer, 2, False, average_tokens_across_devices=False),
            variant(trainer, 1, True, bf16=True),
            variant(trainer, 2, True, gradient_checkpointing=True),
            variant(trainer, 1, False, adam_beta2=0.95),
            *(
                variant(step, ranks, is_right, counts_all_labels=is_right)
                for step in (accelerate, lightning)
                for ranks in (1, 2)
                for is_right in (True, False)
            ),
        ]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="a regular expression")
    options = parser.parse_args()
    mistakes = 0
    for name, variant in variants().items():
        if re.search(options.only, name):
            start, report = time.monotonic(), checked(variant, options.seed)
            outcome = outcomes(variant, report)[0]
            mistakes += outcome not in ("passes", "caught")
            print(f"{name} ({time.monotonic() - start:.0f} s): {outcome}")
            print(*(f"  {x}" for x in (report.summary, *report.gaps)), sep="\n", flush=True)
            print(report.traceback, end="")
    return int(bool(mistakes))


if __name__ == "__main__":
    sys.exit(main())
