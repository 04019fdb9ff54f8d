"""What nearly every distributed step imports. Ranks are forked from a process that has it."""

from importlib import import_module

for _name in (
    "torch._dynamo",
    "torch.distributed.fsdp",
    "torch.distributed.tensor.parallel",
    "gradspec.backends.torch.check.framework",
    "gradspec.backends.torch.check.step.support",
):
    import_module(_name)
