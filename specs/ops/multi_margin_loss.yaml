id: ops/multi_margin_loss
dims: {N: {min: 1, max: 6}, C: {min: 1, max: 5}, R: {min: 0, max: 4}}
inputs:
  x: {shape: "(C,) if R == 4 else (N, C)"}
  target: {shape: "x.shape[:-1]", dtype: int, domain: {min: 0, below: C}}
  weight: {shape: [C], domain: nonnegative, optional: true}
params:
  p: [1, 2]
  margin: [1.0, 0.3, 2.0]
  reduction: [mean, sum, none]
rarely:
  - {dims: {N: 0, R: 0}, params: {reduction: [sum, none]}}  # The mean of no targets is NaN.
  - params: {margin: [0.0, -0.5]}
  - inputs: {weight: {shape: [C]}}
  - {dims: {C: 1}, inputs: {x: {shape: []}}}
forward: multi_margin_loss(x, target, weight, p=p, margin=margin, reduction=reduction)
let:
  classes: x.shape[-1] if x.ndim else 1
  rows: reshape(x, shape=(target.size, classes))
  label: reshape(target, shape=(target.size, 1))
  place: cumsum(0 * rows + 1, axis=1)  # 1, 2, 3, ... along the classes.
  chosen: (place - 1.5 < label) * (label < place - 0.5)
  factor: 1 if weight is None else take(weight, label)
  # The textbook form sums over all classes, and then takes out the term of the target.
  terms: relu(margin - take_along_axis(rows, label) + rows)
  plain: mean(terms ** p, axis=1, keepdims=True) - max(margin, 0) ** p / classes
  divisor: target.size if reduction == "mean" else 1
  each: (reshape(g, shape=label.shape) if reduction == "none" else g) / divisor
  pulled: each * factor * (terms > 0 if p == 1 else 2 * terms) / classes
backward:
  x: reshape(pulled - chosen * sum(pulled, axis=1, keepdims=True), shape=x.shape)
  weight: each * chosen * plain
band:
  forward: reshape(factor * plain, shape=target.shape) if reduction == "none" else sum(factor * plain) / divisor
examples:
  - x: [[1, 2, 0.5, -3]]
    target: [0]
    weight: [2, 1, 1, 1]
    p: 2
    g: 1
    out: 2.125
    grad: {x: [[-2.5, 2, 0.5, 0]], weight: [1.0625, 0, 0, 0]}
