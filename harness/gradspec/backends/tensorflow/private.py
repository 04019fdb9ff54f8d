"""The private APIs of TensorFlow that gradspec uses: see `backends/private.py`."""

from gradspec.backends.private import Declarations

INTERNAL = ("tensorflow.python", "tensorflow.core")

PRIVATE: Declarations = {
    # Without this attribute of a graph's function, no cell shows that XLA compiled it.
    "evidence of XLA": ["FunctionDef._XlaMustCompile"],
}
