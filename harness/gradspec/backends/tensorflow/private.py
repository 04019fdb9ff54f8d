"""The private APIs of TensorFlow that gradspec uses: see `backends/private.py`."""

from gradspec.backends.private import Declarations, PrivateApi, within

INTERNAL = ("tensorflow.python", "tensorflow.core")

_PYTHON = "tensorflow.python"

PRIVATE: Declarations = {
    "check": [
        *within(f"{_PYTHON}.eager.context", "context Context()._seed Context()._rng"),
        f"{_PYTHON}.eager.record.should_record_backprop",
        *within(f"{_PYTHON}.framework.op_callbacks", "add_op_callback remove_op_callback"),
        f"{_PYTHON}.ops.custom_gradient._eager_mode_decorator",
        f"{_PYTHON}.trackable.data_structures.ListWrapper()._storage",
        # A module keeps its own bookkeeping in attributes with this prefix.
        PrivateApi(
            "tensorflow.Module._self_",
            "any(name.startswith('_self_') for name in"
            " tensorflow.Module._TF_MODULE_IGNORED_PROPERTIES)",
        ),
    ],
    # Without this attribute of a graph's function, no cell shows that XLA compiled it.
    "evidence of XLA": ["FunctionDef._XlaMustCompile"],
}
