id: ops/soft_margin_loss
inputs:
  x: {shape: [...]}
  target: {shape: [...], dtype: int, domain: {min: -1, max: -1, also: [1]}}
params:
  reduction: [mean, sum, none]
forward: soft_margin_loss(x, target, reduction=reduction)
let:
  divisor: x.size if reduction == "mean" else 1
  signs: where(target == 1, 1, -1)
  odds: exp(-signs * x)
  losses: log(1 + odds)
backward:
  x: -g * signs * odds / (1 + odds) / divisor
band:
  forward: losses if reduction == "none" else sum(losses) / divisor
examples:
  - {x: [0, 1], target: [1, -1], reduction: sum, g: 1, out: 2.0064, grad: {x: [-0.5, 0.7311]}}
