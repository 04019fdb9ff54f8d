"""A clean file of each kind, and other ways to spell their parts."""

SPECS = {
    "op": """\
summary: Größer als null
dims: {N: {min: 2, max: 4}}
inputs:
  é: {shape: [N, 2], domain: positive}
  no: {shape: [N, 2], domain: positive, grad: false}
params:
  μ: [0.00001, 0.5]
  keep: [true, false]
  axis: [null, 0]
  order: [.inf]
forward: vector_norm(é * no + μ, axis=axis, keepdims=keep, ord=order)
examples:
  - {é: [[1, 2]], no: [[1, 1]], μ: 0, keep: false, axis: null, out: 2}
""",
    "program": """\
inputs:
  x: {shape: [2, 2], dtype: float32, matrix: invertible}
  i: {shape: [3], dtype: int, domain: {min: 0, below: 2}}
forward: |
  y = astype(x, dtype='float64')
  out = take(y, i)
let: {zero: 0}
backward: {}
""",
    "behaviour": """\
inputs:
  x: {shape: [2, 2], placement: 0}
  w: {shape: [2, 2], placement: replicate}
functions:
  f:
    takes: [a, b]
    forward: a * b
    saves: [a, b]
    backward: {a: g * b, b: g * a}
forward: f(x, w)
static: [f, forward]
steps: |
  y = redistribute(forward(), 'replicate')
  with autocast('bfloat16'):
    z = x @ w
  backward(y)
  expect(y, x.grad)
""",
    "graph": """\
graph: {size: 2, favour: [reshape, sin], in_place: true}
""",
    "function": """\
function: mylib:fused
framework: torch
dtypes: [float32, bfloat16]
inputs: {x: {shape: [4]}}
""",
    "step": """\
step: train:step
reference: train:plain_step
model: train:make_model
batch: train:make_batch
framework: torch
ranks: 2
timeout: 60
reference_model: train:make_model
weights: {up.weight: [a.kernel, b.kernel], "down.weight, down.bias": c.kernel}
""",
}

TRAINING = """
    import json, pathlib, torch
    from collections import OrderedDict
    from torch import nn

    def make_model():
        return nn.Sequential(OrderedDict(up=nn.Linear(4, 8), act=nn.Tanh(), down=nn.Linear(8, 3)))

    def make_batch(seed):
        generator = torch.Generator().manual_seed(seed)
        return torch.randn(8, 4, generator=generator), torch.randint(3, (8,), generator=generator)

    def plain_step(model, batch):
        loss = nn.functional.cross_entropy(model(batch[0]), batch[1])
        loss.backward()
        return loss

    def ddp_step(model, batch):
        own = [x.chunk(2)[torch.distributed.get_rank()] for x in batch]
        return plain_step(nn.parallel.DistributedDataParallel(model), own)

    def factor(name):
        return json.loads(pathlib.Path(__file__).with_name("faults.json").read_text()).get(name, 1)

    def step(model, batch):
        for name, x in model.named_parameters():
            x.register_hook(lambda g, own=factor(name): own * g)
        return factor("loss") * plain_step(model, batch)

    def raising(model, batch):
        raise KeyError("no such row")

    def square(x):
        return (x * x).detach() + factor("x") * (x * x - (x * x).detach())

    def plain_square(x):
        return x * x

    def make_wide_model():
        return make_model().double()

    def make_wide_batch(seed):
        x, y = make_batch(seed)
        return x.double(), y

    def make_renamed_model():
        return nn.Sequential(*make_model())
"""
"""The module `train`. Its mistakes are the factors in faults.json."""

_PLAIN = "{shape: [N, 2], domain: positive}\n  no: {shape: [N, 2], domain: positive, grad: false}"
SPELLINGS = [
    ("op", "0.00001", "1e-5"),
    ("op", "0.00001", "!!float 1E-5"),
    ("op", "  μ:", "  \N{MICRO SIGN}:"),
    ("op", "positive", "Positive"),
    ("op", "grad: false", "grad: No"),
    ("op", "[true, false]", "[True, FALSE]"),
    ("op", "[null, 0]", "[None, 0]"),
    ("op", "[.inf]", "[inf]"),
    ("op", _PLAIN, "&like {shape: [N, 2], domain: positive}\n  no: {<<: *like, grad: false}"),
    ("op", _PLAIN, "&a {shape: [N, 2], domain: positive}\n  no: {<<: [{grad: false}, *a]}"),
    (
        "op",
        _PLAIN,
        "{shape: &s [N, 2], domain: &d positive}\n  no: {shape: *s, domain: *d, grad: off}",
    ),
    ("program", "dtype: float32", "dtype: FP32"),
    ("program", "dtype: int", "dtype: int64"),
    ("program", "invertible", "Invertible"),
    ("program", "'float64'", "'fp64'"),
    ("behaviour", "placement: replicate", "placement: Replicate"),
    ("behaviour", "'replicate'", "'REPLICATE'"),
    ("behaviour", "[a, b]", "a, b"),
    ("behaviour", "[f, forward]", "f, forward"),
    ("behaviour", "'bfloat16'", "'bf16'"),
    ("graph", "[reshape, sin], in_place: true", "'Reshape, SIN', in_place: yes"),
    ("function", "torch", "PyTorch"),
    ("function", "[float32, bfloat16]", "fp32, BF16"),
]

KNOWN = """\
format: 1
known:
  - id: gelu-overflow
    backend: torch
    versions: ">=2.13,<2.14"
    reason: Überlauf in der Näherung.
    ops: [gelu]
    kind: nan
    site: backward
    modes: [eager, static+recompute]
    traits: [gelu.approximate, large]
    dtypes: [float32, bfloat16]
    flaky: false
    case:
      format: 1
      mode: eager
      program:
        dtype: float32
        inputs: [{name: x, grad: true}]
        ops: [{op: gelu, in: [x], options: {approximate: tanh}, out: [out]}]
      values: {x: [-1e20], g_out: [1]}
"""
