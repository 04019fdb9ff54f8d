id: ops/kl_div
inputs:
  x: {shape: [...]}
  target: {shape: [...], domain: {min: -inf if log_target else 0}}
params:
  reduction: [mean, sum, none, batchmean]
  log_target: [false, true]
forward: kl_div(x, target, reduction=reduction, log_target=log_target)
let:
  batch: x.shape[0] if x.ndim and reduction == "batchmean" else 1
  each: g / (x.size if reduction == "mean" else batch)
backward:
  x: -each * (exp(target) if log_target else target)
  target: each * (exp(target) * (target - x + 1) if log_target else log(target) - x + 1)
examples:
  - {x: [-1, -2], target: [1, 0.5], reduction: sum, g: 1, out: 1.6534, grad: {x: [-1, -0.5], target: [2, 2.3069]}}
