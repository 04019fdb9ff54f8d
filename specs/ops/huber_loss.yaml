id: ops/huber_loss
inputs:
  x: {shape: [...]}
  target: {shape: [...]}
params:
  reduction: [mean, sum, none]
  delta: [1.0, 0.3, 2.0]
forward: huber_loss(x, target, reduction=reduction, delta=delta)
let:
  slope: clip(x - target, -delta, delta)
  divisor: x.size if reduction == "mean" else 1
backward:
  x: g * slope / divisor
  target: -g * slope / divisor
examples:
  - {x: [2, 1], target: [1, 4], delta: 2.0, g: 1, out: 2.25, grad: {x: [0.5, -1], target: [-0.5, 1]}}
