"""The private APIs of PyTorch that gradspec uses: see `backends/private.py`."""

from gradspec.backends.private import Declarations, PrivateApi, within

INTERNAL = ("torch.fx.experimental",)

_MODULE = "torch.nn.Module()"
_RECOMPILE_LIMITS = within(
    "torch._dynamo.config", "patch recompile_limit accumulated_recompile_limit"
)

PRIVATE: Declarations = {
    "run": [
        PrivateApi("torch._weight_norm", "it(torch.ones(1, 1), torch.ones(1, 1), 0).item() == 1"),
        PrivateApi(
            "torch._higher_order_ops.scan",
            "inspect.signature(torch._higher_order_ops.scan).bind(id, [], [], reverse=True)",
        ),
    ],
    "check": [
        *within(_MODULE, "_parameters _buffers _modules"),
        *within("torch.Tensor", "_version _is_view _backward_hooks _post_accumulate_grad_hooks"),
        *within("torch.utils._pytree", "tree_leaves tree_map_only"),
        "torch.utils._python_dispatch.TorchDispatchMode",
        "torch._C._functions.AccumulateGrad",
        "torch.autograd.Function._backward_cls._forward_cls",
        PrivateApi(
            "torch.autograd._unsafe_preserve_version_counter", "inspect.signature(it).bind(0)"
        ),
        # Nothing is compiled before Dynamo is loaded, and loading it takes seconds.
        PrivateApi(
            "torch._dynamo._torchdynamo_orig_callable",
            "'torch._dynamo' not in sys.modules"
            " or torch.compiler.disable(lambda: 0)._torchdynamo_orig_callable",
        ),
    ],
    "static": [
        *within("torch._functorch.config", "patch enable_autograd_cache"),
        *_RECOMPILE_LIMITS,
        "torch._dynamo.config.fail_on_recompile_limit_hit",
        "torch._dynamo.exc.TorchDynamoException",
        *within("torch._subclasses.fake_tensor", "DynamicOutputShapeException FakeTensorMode"),
        PrivateApi(
            "torch._library.simple_registry.singleton", "it.find('aten::sin').fake_impl.kernel"
        ),
        PrivateApi(
            "torch.fx.experimental.symbolic_shapes.has_static_value", "it(1)", "has_static_value"
        ),
    ],
    "vmap": [
        PrivateApi("torch._C._functorch._set_vmap_fallback_warning_enabled", "it(True)"),
    ],
    "step": [
        *within(_MODULE, "_forward_hooks _non_persistent_buffers_set"),
        *_RECOMPILE_LIMITS,
        *within("torch._inductor.config", "patch fallback_random"),
        "torch._C._TorchDispatchModeKey.FAKE",
        "torch.utils._python_dispatch.TorchDispatchMode.ignore_compile_internals",
        PrivateApi("torch._C._get_dispatch_mode", "it(torch._C._TorchDispatchModeKey.FAKE)"),
        PrivateApi("torch._C._current_graph_task_id", "isinstance(it(), int)"),
        PrivateApi("torch._C._is_fwd_grad_enabled", "isinstance(it(), bool)"),
        PrivateApi("torch.ops.aten.sin.default._schema", "it.arguments"),
        "torch._amp_foreach_non_finite_check_and_unscale_",
        # The name of this function on the stack shows that compiled code is running.
        PrivateApi(
            "torch._dynamo.eval_frame.compile_wrapper",
            "any(getattr(code, 'co_name', '') == 'compile_wrapper' for code in"
            " torch._dynamo.eval_frame._TorchDynamoContext.__call__.__code__.co_consts)",
        ),
    ],
    # Trying these would take a compilation.
    "compiled recomputation": [
        "CompiledFunction._lazy_backward_info",
        PrivateApi("CompiledFunction._lazy_backward_info.bw_module", written="info.bw_module"),
    ],
    # The fork server imports these ahead of time, if they exist.
    "preloading": ["torch._inductor.pattern_matcher"],
}
