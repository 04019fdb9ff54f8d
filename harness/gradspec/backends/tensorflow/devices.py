"""The statements that choose TensorFlow's device and threads, before its first op."""

from gradspec.codegen.target import CPU, Target

THREADS = (
    "tf.config.threading.set_intra_op_parallelism_threads(4)",
    "tf.config.threading.set_inter_op_parallelism_threads(1)",
)
"""Neither number can change once an op has run, so every case gets the same."""


def device_name(target: Target) -> str:
    return f"/{target.device_kind.upper()}:{target.device_index}"


def selection(target: Target, cpus: int) -> list[str]:
    """Select the target's device, with the CPU split into at least so many logical ones."""
    kind = target.device_kind.upper()
    cpus = max(cpus, target.device_index + 1) if kind == "CPU" else 1
    lines = ["tf.config.set_visible_devices([], 'GPU')"] if kind == "CPU" else []
    if cpus > 1:
        lines += [
            "cpu = tf.config.list_physical_devices('CPU')[0]",
            f"logical = [tf.config.LogicalDeviceConfiguration()] * {cpus}",
            "tf.config.set_logical_device_configuration(cpu, logical)",
        ]
    if target.device == CPU:
        return lines
    count = f"len(tf.config.list_logical_devices({kind!r}))"
    return [
        *lines,
        "for gpu in tf.config.list_physical_devices('GPU'):",
        "    tf.config.experimental.set_memory_growth(gpu, True)  # Other jobs need it too.",
        "tf.config.experimental.enable_tensor_float_32_execution(False)",
        "tf.config.set_soft_device_placement(False)  # Or a CPU kernel could pass as the device's.",
        f'assert {count} > {target.device_index}, f"it has {{{count}}} of that kind"',
        f"tf.device({device_name(target)!r}).__enter__()",
    ]
