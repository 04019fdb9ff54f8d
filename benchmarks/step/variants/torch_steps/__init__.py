"""Right and wrong PyTorch steps. Whether each is right, and its layer, are model-labelled."""

from variants.torch_steps import accumulation

VARIANTS = [*accumulation.steps]
