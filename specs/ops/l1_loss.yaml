id: ops/l1_loss
inputs:
  x: {shape: [...]}
  target: {shape: [...]}
params:
  reduction: [mean, sum, none]
forward: l1_loss(x, target, reduction=reduction)
backward:
  x: g * sign(x - target) / (x.size if reduction == "mean" else 1)
  target: -g * sign(x - target) / (x.size if reduction == "mean" else 1)
examples:
  - {x: [2, 1], target: [1, 4], g: 1, out: 2, grad: {x: [0.5, -0.5], target: [-0.5, 0.5]}}
