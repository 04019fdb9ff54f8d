"""The private APIs of JAX that gradspec uses: see `backends/private.py`.

JAX documents `jax.extend`, but promises nothing about it from one release to the next.
"""

from gradspec.backends.private import Declarations, PrivateApi, within

INTERNAL = ("jax.core", "jax.extend", "jax.interpreters")

PRIVATE: Declarations = {
    "check": [
        PrivateApi("jax.extend.core.jaxprs_in_params", "list(it({})) == []"),
        "jax.extend.core.Var",
    ],
    "step": [
        *within("jax.core", "Trace Tracer eval_context"),
        *within("jax.core.Trace", "process_primitive process_custom_jvp_call"),
        *within("jax.core.Trace", "process_custom_vjp_call stage_value"),
        *within("jax.extend.core", "ClosedJaxpr Jaxpr Literal Var"),
        *within("jax.extend.core", "find_top_trace set_current_trace take_current_trace"),
        "jax.extend.source_info_util.current_name_stack",
    ],
    "float32 in place of half": ["jax._src.dtypes.check_and_canonicalize_user_dtype"],
    # A jaxpr tells what is drawn only by the names of these functions.
    "constant draws": within("jax._src.random.core", "_bernoulli _normal _poisson _binomial"),
    "Equinox's filter_jit": ["equinox._jit._JitWrapper"],
}
