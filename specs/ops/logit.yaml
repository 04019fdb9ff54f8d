id: ops/logit
inputs:
  x:
    shape: [...]
    domain: {above: 0 if eps is None else -inf, below: 1 if eps is None else inf}
params:
  eps: [null, null, 0.25, 0.1, 1e-6]
rarely:
  - {inputs: {x: {shape: [...], domain: {above: 0, below: 1}}}, params: {eps: 0.0}}
  - params: {eps: 0.5}
forward: logit(x, eps=eps)
let:
  p: x if eps is None else clip(x, eps, 1 - eps)
backward:
  x: where(p == x, g / (p * (1 - p)), 0)
band:
  forward: log(p / (1 - p))
examples:
  - {x: [0.5, 0.2, 1], eps: 0.1, g: [1, 2, 3], out: [0, -1.3863, 2.1972], grad: {x: [4, 12.5, 0]}}
