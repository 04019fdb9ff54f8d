id: ops/smooth_l1_loss
inputs:
  x: {shape: [...]}
  target: {shape: [...]}
params:
  reduction: [mean, sum, none]
  beta: [1.0, 0.3, 2.0, 0.0]
forward: smooth_l1_loss(x, target, reduction=reduction, beta=beta)
let:
  slope: clip((x - target) / beta, -1, 1) if beta else sign(x - target)
  divisor: x.size if reduction == "mean" else 1
backward:
  x: g * slope / divisor
  target: -g * slope / divisor
examples:
  - {x: [2, 1], target: [1, 4], beta: 2.0, g: 1, out: 1.125, grad: {x: [0.25, -0.5], target: [-0.25, 0.5]}}
