"""TensorFlow: eager, tf.function with or without XLA, recompute_grad, and DTensor."""

from gradspec.backends.declaration import BundledBackend

BACKEND = BundledBackend(
    name="tensorflow",
    title="TensorFlow",
    module="tensorflow",
    tensor_source="tensorflow.constant({array}, {dtype!r})",
    aliases=("tf",),
    seed_source="tensorflow.random.set_seed({seed})",
)
