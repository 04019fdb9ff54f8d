id: ops/binary_cross_entropy_with_logits
inputs:
  x: {shape: [...]}
  target: {shape: [...], domain: unit}
  weight: {shape: [...], domain: nonnegative, broadcast: true, optional: true}
  pos_weight: {shape: [...], domain: nonnegative, broadcast: true, optional: true}
params:
  reduction: [mean, sum, none]
rarely:
  - inputs: {weight: {shape: [...], broadcast: true}}
  - inputs: {pos_weight: {shape: [...], broadcast: true}}
forward: binary_cross_entropy_with_logits(x, target, weight, pos_weight, reduction=reduction)
let:
  emphasis: 1 if pos_weight is None else pos_weight
  factor: 1 if weight is None else weight
  divisor: x.size if reduction == "mean" else 1
  either: 1 + (emphasis - 1) * target
  losses: (1 - target) * x + either * softplus(-x)
backward:
  x: g * factor * (either * sigmoid(x) - emphasis * target) / divisor
  target: g * factor * (emphasis * softplus(-x) - (x + softplus(-x))) / divisor
  weight: g * losses / divisor
  pos_weight: g * factor * target * softplus(-x) / divisor
band:
  forward: losses * factor if reduction == "none" else sum(losses * factor) / divisor
examples:
  - {x: [0, 0], target: [1, 0], g: 1, out: 0.6931, grad: {x: [-0.25, 0.25], target: [0, 0]}}
