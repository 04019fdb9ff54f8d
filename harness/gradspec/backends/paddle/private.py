"""The private APIs of Paddle that gradspec uses: see `backends/private.py`."""

from gradspec.backends.private import Declarations, PrivateApi, within

INTERNAL = (
    *within("paddle", "base framework autograd.ir_backward nn.layer tensor.creation"),
    *within("paddle.amp", "grad_scaler"),
    *within("paddle.jit", "api dy2static sot"),
    *within("paddle.distributed", "auto_parallel collective communication parallel passes"),
    *within("paddle.distributed.fleet", "base meta_parallel"),
)

_CORE, _LAYER = "paddle.base.core", "paddle.nn.Layer()"
_TRANSLATOR = "paddle.jit.dy2static.program_translator"
_HANDLE = "paddle.nn.layer.layers.HookRemoveHelper"
_OPTIMIZER = "paddle.optimizer.Optimizer"
_PARALLEL = "paddle.distributed.auto_parallel"
_TENSORS = within("paddle.Tensor", "_is_initialized _local_value _local_shape")
_STORE = f"{_CORE}.create_or_get_global_tcp_store"

_RNN = (
    "len(it(paddle.ones([1, 1, 1]), [paddle.ones([1, 1, 1])],"
    " [paddle.ones(shape) for shape in ([1, 1], [1, 1], [1], [1])], None,"
    " paddle.empty([0], 'uint8'), 0.0, False, 1, 1, 1, 'RNN_TANH', 0, False)) == 3"
)
_APPLY = ["self", "loss", "startup_program", "params_grads", "param_group_idx"]

PRIVATE: Declarations = {
    "run": [
        *_TENSORS,
        _STORE,
        PrivateApi("paddle._C_ops.rnn", _RNN),
        PrivateApi(
            "paddle.nn.utils.weight_norm_hook._weight_norm",
            "it(paddle.ones([1, 1]), paddle.ones([1]), 0).shape == [1, 1]",
        ),
        "paddle.compat.nn.MultiheadAttention()._qkv_same_embed_dim",
        f"{_CORE}.set_num_threads",
        *within(
            f"{_CORE}.eager",
            "_start_capture_backward_viz_subgraph _stop_capture_backward_viz_subgraph",
        ),
        "paddle.base.libpaddle.pir.get_used_external_value",
        "paddle.autograd.ir_backward.grad",
        "paddle.jit.dy2static.py_layer.StaticPyLayerContext",
        PrivateApi("paddle.distributed.passes.new_pass", "it('auto_parallel_recompute_pir')"),
        f"{_PARALLEL}.static.dist_input_spec.DistributedInputSpec.from_dtensor",
        *(
            PrivateApi(f"{_PARALLEL}.api.{name}", written=name)
            for name in ("dtensor_from_local", "dtensor_to_local")
        ),
    ],
    "check": [
        *within(_LAYER, "_parameters _buffers _sub_layers"),
        "paddle.Tensor._is_initialized",
        "paddle.base.framework.EagerParamBase.from_tensor",
        *within(_TRANSLATOR, "StaticFunction ProgramTranslator().enable_to_static"),
    ],
    "sharded": [*_TENSORS, _STORE],
    "step": [
        *_TENSORS,
        "paddle.Tensor._grad_ivar",
        f"{_LAYER}._non_persistable_buffer_names_set",
        *within("paddle.nn.layer.norm._BatchNormBase()", "_mean _variance"),
        "paddle.DataParallel()._reducer",
        *within(_HANDLE, "next_hook_id"),
        *within(f"{_HANDLE}()", "_hook_id _hooks_ref _extra_hooks_ref"),
        *within(_CORE, "DataType Place VarDesc.VarType eval_frame_skip_file_prefix"),
        *within(f"{_CORE}.eager", "ops.cast run_backward run_partial_grad"),
        *within("paddle._C_ops", "batch_norm cast dropout dropout_"),
        *within("paddle.base.unique_name", "generator.ids generator.clone guard"),
        "paddle.base.framework._global_flags",
        "paddle.framework._current_expected_place",
        "paddle.tensor.creation._to_tensor_non_static",
        *within("paddle.amp.auto_cast", "amp_guard amp_global_state"),
        *within("paddle.amp.grad_scaler", "_dygraph_tracer AmpScaler._unscale"),
        *within("paddle.amp.grad_scaler.AmpScaler()", "_enable _use_dynamic_loss_scaling"),
        PrivateApi(
            f"{_OPTIMIZER}._apply_optimize", f"list(inspect.signature(it).parameters) == {_APPLY}"
        ),
        f"{_OPTIMIZER}._get_auxiliary_var",
        *within(f"{_OPTIMIZER}()", "_grad_clip _learning_rate _param_groups"),
        "paddle.distributed.fleet.meta_optimizers.HybridParallelOptimizer()._inner_opt",
        "paddle.jit.api.copy_decorator_attrs",
        f"{_TRANSLATOR}.ProgramCache",
        *within(f"{_TRANSLATOR}.StaticFunction()", "_class_instance _dygraph_function _kwargs"),
        *within(f"{_TRANSLATOR}.StaticFunction()", "_input_spec _patched_name _training"),
        "paddle.jit.dy2static.pir_partial_program.PartialProgramLayer.call_run_impl_with_hook",
        *within("paddle.jit.sot.infer_meta", "InferMetaCache LayerInferMetaCache"),
        "paddle.jit.sot.opcode_translator.executor.executor_cache.OpcodeExecutorCache",
        "paddle.jit.sot.symbolic.compile_cache.CompileSIRCache",
        f"{_PARALLEL}.interface._g_mesh",
        *within("paddle.distributed.collective", "Group _default_group_name _global_env"),
        *within(
            "paddle.distributed.collective", "_group_map _group_map_by_name _group_map_backend"
        ),
        *within("paddle.distributed.communication.group", "Group _GroupManager.group_map_by_id"),
        *within("paddle.distributed.parallel", "_global_parallel_env _print_modified_flags"),
        f"{_CORE}.Tracer._expected_place",
        "paddle.distributed.fleet.base.topology._HYBRID_PARALLEL_GROUP",
        "paddle.distributed.fleet.meta_parallel.get_rng_state_tracker",
    ],
    # Only the builds for a device have these.
    "devices": [
        *within(_CORE, "get_cublas_switch set_cublas_switch get_cudnn_switch set_cudnn_switch"),
        *within(_CORE, "get_cuda_device_count get_xpu_device_count get_custom_device_count"),
    ],
}
