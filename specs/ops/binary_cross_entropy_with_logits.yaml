id: ops/binary_cross_entropy_with_logits
inputs:
  x: {shape: [...]}
  target: {shape: [...], domain: unit}
  weight: {shape: [...], domain: nonnegative, broadcast: true, optional: true}
  pos_weight: {shape: [...], domain: nonnegative, broadcast: true, optional: true}
params:
  reduction: [mean, sum, none]
forward: binary_cross_entropy_with_logits(x, target, weight, pos_weight, reduction=reduction)
backward:
  x: |
    positive = target * (1 if pos_weight is None else pos_weight)
    slope = (positive + 1 - target) * sigmoid(x) - positive
    out = g * slope * (1 if weight is None else weight) / (x.size if reduction == "mean" else 1)
  target: |
    slope = (1 if pos_weight is None else pos_weight) * softplus(-x) - softplus(x)
    out = g * slope * (1 if weight is None else weight) / (x.size if reduction == "mean" else 1)
  weight: g * binary_cross_entropy_with_logits(x, target, None, pos_weight, reduction="none") / (x.size if reduction == "mean" else 1)
  pos_weight: g * target * softplus(-x) * (1 if weight is None else weight) / (x.size if reduction == "mean" else 1)
band:
  forward: |
    emphasis = 1 if pos_weight is None else 1 + (pos_weight - 1) * target
    losses = ((1 - target) * x + emphasis * softplus(-x)) * (1 if weight is None else weight)
    out = losses if reduction == "none" else sum(losses) / (x.size if reduction == "mean" else 1)
examples:
  - {x: [0, 0], target: [1, 0], g: 1, out: 0.6931, grad: {x: [-0.25, 0.25], target: [0, 0]}}
