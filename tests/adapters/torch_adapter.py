"""PyTorch through the public interface, for the methods that the reference has no use for."""

import os

import torch
from torch.distributed.tensor import DTensor, Replicate, Shard, distribute_tensor

import gradspec


class Torch(gradspec.Backend):
    name = "adapted"
    ops = {"tanh": torch.tanh, "tril": torch.tril}  # noqa: RUF012

    def array(self, value, dtype):
        return torch.tensor(value, dtype=getattr(torch, dtype))

    def numpy(self, tensor):
        return (tensor.full_tensor() if isinstance(tensor, DTensor) else tensor).detach().numpy()

    def vjp(self, fn, inputs, cotangents):
        outputs = fn(*(x.requires_grad_() for x in inputs))
        return outputs, torch.autograd.grad(outputs, inputs, cotangents)

    def static(self, fn):
        return torch.compile(fn, backend="aot_eager", fullgraph=True)

    def is_compiling(self):
        return torch.compiler.is_compiling()

    def join(self, rank, ranks, folder):
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        store = torch.distributed.FileStore(f"{folder}/store", ranks)
        torch.distributed.init_process_group("gloo", store=store, rank=rank, world_size=ranks)
        self.mesh = torch.distributed.device_mesh.init_device_mesh("cpu", (ranks,))

    def distribute(self, tensor, axis):
        return distribute_tensor(tensor, self.mesh, [Replicate() if axis is None else Shard(axis)])

    def local_shapes(self, tensor):
        return [tensor.to_local().shape]
