id: ops/binary_cross_entropy
inputs:
  x: {shape: [...], domain: unit}
  target: {shape: [...], domain: unit}
  weight: {shape: [...], domain: nonnegative, broadcast: true, optional: true}
params:
  reduction: [mean, sum, none]
rarely:
  - inputs: {weight: {shape: [...], broadcast: true}}
forward: binary_cross_entropy(x, target, weight, reduction=reduction)
let:
  factor: 1 if weight is None else weight
  divisor: x.size if reduction == "mean" else 1
  if_true: maximum(log(x), -100)
  if_false: maximum(log(1 - x), -100)
  losses: (target - 1) * if_false - target * if_true
backward:
  x: g * factor / divisor * (1 - target) / (1 - x) - g * factor / divisor * target / x
  target: g * factor * (if_false - if_true) / divisor
  weight: g * losses / divisor
band:
  forward: losses * factor if reduction == "none" else sum(losses * factor) / divisor
examples:
  - {x: [0.5, 0.2], target: [1, 0], g: 1, out: 0.45815, grad: {x: [-1, 0.625], target: [0, 0.6931]}}
  - {x: [0.5, 0.2], target: [1, 0], weight: 2, reduction: sum, g: 1, out: 1.8326, grad: {weight: 0.9163}}
