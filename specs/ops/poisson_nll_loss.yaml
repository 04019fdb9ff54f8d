id: ops/poisson_nll_loss
inputs:
  x: {shape: [...], domain: {min: -inf if log_input else 0}}
  target: {shape: [...], domain: nonnegative}
params:
  log_input: [true, false]
  full: [false, true]
  eps: [1e-8, 1e-8, 0.1]
  reduction: [mean, sum, none]
rarely:
  - params: {eps: 0.0}
forward: poisson_nll_loss(x, target, log_input=log_input, full=full, eps=eps, reduction=reduction)
let:
  each: g / (x.size if reduction == "mean" else 1)
  large: where(target > 1, target, 1)
  stirling: where(target > 1, log(large) + large / large - 1 + 0.5 / large, 0) if full else 0
backward:
  x: each * (exp(x) - target if log_input else 1 - target / (x + eps))
  target: each * (stirling - (x if log_input else log(x + eps)))
examples:
  - {x: [1], target: [2], g: 1, out: 0.7183, grad: {x: [0.7183], target: [-1]}}
  - {x: [1], target: [2], log_input: false, full: true, g: 1, out: 1.6518, grad: {x: [-1], target: [0.9431]}}
