"""The record with which a bundled backend declares itself to the registry."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class BundledBackend:
    """What gradspec knows about a bundled backend before it loads any of the backend's code."""

    name: str
    """The name of its folder and of its pip extra, and the value of `--backend`."""
    title: str
    """The framework's name in messages, such as "PyTorch"."""
    module: str
    """The framework's top-level Python module."""
    tensor_source: str
    """Source that makes a tensor for a `function` spec, with the fields `array` and `dtype`."""
    dtype_setup: Mapping[str, str] = field(default_factory=dict)
    """For each dtype that is off by default, the source line that enables it."""
    dtype_names: Mapping[str, str] = field(default_factory=dict)
    """Its own name for each dtype that it spells differently, for `tensor_source`."""
    aliases: tuple[str, ...] = ()
    """Other accepted spellings of `name`, in lower case."""
    seed_source: str = ""
    """Source that seeds its global generator, if it has one, with the field `seed`."""
