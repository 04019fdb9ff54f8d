"""Right and wrong PyTorch steps. Whether each is right, and its layer, are model-labelled."""

from variants.torch_steps import (
    accumulation,
    data_parallel,
    fsdp,
    hand_sharded,
    layers,
    optimizers,
    other_models,
    pipeline,
    precision,
    recomputation,
    tensor_parallel,
)

VARIANTS = [
    *accumulation.steps,
    *precision.steps,
    *recomputation.steps,
    *layers.steps,
    *other_models.steps,
    *optimizers.steps,
    *data_parallel.steps,
    *fsdp.steps,
    *tensor_parallel.steps,
    *hand_sharded.steps,
    *pipeline.steps,
]
