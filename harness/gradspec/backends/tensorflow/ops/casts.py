"""Conversion to another dtype."""

from gradspec.codegen.templates import Code, Template


def widened(x: Code) -> str:
    """Assembled ops of several steps compute half precision in float32, as Keras's layers do."""
    return f"tf.cast({x}, tf.float32)" if x.is_half else x


def narrowed(source: str, like: Code) -> str:
    return f"tf.cast({source}, tf.{like.dtype})" if like.is_half else source


TEMPLATES: dict[str, Template] = {"astype": lambda x, dtype: f"tf.cast({x}, tf.{dtype})"}
