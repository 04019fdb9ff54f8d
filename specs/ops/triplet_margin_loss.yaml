id: ops/triplet_margin_loss
dims: {D: {min: 1, max: 4}}
inputs:
  anchor: {shape: [..., D]}
  positive: {shape: [..., D]}
  negative: {shape: [..., D]}
params:
  margin: [1.0, 0.3, 4.0]
  p: [2.0, 2.0, 1.0, 1.5, 3.0, .inf]
  eps: [1e-6, 1e-6, 0.0, 0.25]
  swap: [false, true]
  reduction: [mean, sum, none]
rarely:
  - {dims: {D: 0}, params: {p: [2.0, 1.0]}}
  - params: {p: 0.5}
  - inputs: {anchor: {shape: "resized(positive, 0, 1)"}}
forward: |
  out = triplet_margin_loss(
      anchor, positive, negative, margin=margin, p=p, eps=eps, swap=swap, reduction=reduction,
  )
let:
  to_positive: anchor - positive + eps
  to_negative: anchor - negative + eps
  between: positive - negative + eps
  near: vector_norm(to_positive, axis=-1, keepdims=True, ord=p)
  direct: vector_norm(to_negative, axis=-1, keepdims=True, ord=p)
  swapped: vector_norm(between, axis=-1, keepdims=True, ord=p)
  is_swapped: (swapped < direct) * (1 if swap else 0)
  shortfall: margin + near - (minimum(direct, swapped) if swap else direct)
  each: (g[..., None] if reduction == "none" else g) * (shortfall > 0) / (near.size if reduction == "mean" else 1)
  pull: each * sign(to_positive) * (abs(to_positive) == near if p == inf else (abs(to_positive) / near) ** (p - 1))
  push: each * (1 - is_swapped) * sign(to_negative) * (abs(to_negative) == direct if p == inf else (abs(to_negative) / direct) ** (p - 1))
  part: each * is_swapped * sign(between) * (abs(between) == swapped if p == inf else (abs(between) / swapped) ** (p - 1)) if swap else 0
backward:
  anchor: pull - push
  positive: -pull - part
  negative: push + part
band:  # A kernel takes each root with a rounded exponent.
  forward: |
    far = minimum(direct, swapped) if swap else direct
    gap = abs(near ** p) ** (1 / p) - abs(far ** p) ** (1 / p) if p and abs(p) < inf else near - far
    losses = relu(margin + gap)[..., 0]
    out = losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
examples:
  - anchor: [[0, 0]]
    positive: [[3, 4]]
    negative: [[0, 2]]
    eps: 0.0
    g: 1
    out: 4
    grad: {anchor: [[-0.6, 0.2]], positive: [[0.6, 0.8]], negative: [[0, -1]]}
