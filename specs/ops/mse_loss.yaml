id: ops/mse_loss
inputs:
  x: {shape: [...]}
  target: {shape: [...]}
params:
  reduction: [mean, sum, none]
forward: mse_loss(x, target, reduction=reduction)
backward:
  x: 2 * g * (x - target) / (x.size if reduction == "mean" else 1)
  target: -2 * g * (x - target) / (x.size if reduction == "mean" else 1)
examples:
  - {x: [2, 1], target: [1, 4], g: 1, out: 5, grad: {x: [1, -3], target: [-1, 3]}}
