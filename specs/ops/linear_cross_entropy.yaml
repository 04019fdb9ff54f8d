id: ops/linear_cross_entropy
dims:
  N: {min: 1, max: 7}
  I: {min: 1, max: 4}
  C: {min: 1, max: 5}
  D: {min: 1, max: 3}
  R: {min: 0, max: 5}
inputs:
  x: {shape: "(I,) if R == 4 else (N, I)"}
  linear_weight: {shape: "(C, D, I) if R == 5 else (C, I)"}
  target:
    shape: x.shape[:-1] + linear_weight.shape[1:-1]
    dtype: int
    domain: {min: 0, below: C, also: [ignore_index]}
  linear_bias: {shape: "linear_weight.shape[:-1]", optional: true}
  weight: {shape: [C], domain: nonnegative, optional: true}
params:
  ignore_index: [-100, -100, 0, -1]
  reduction: [mean, sum, none]
  # PyTorch's chunked kernel has no smoothing and no further axes.
  label_smoothing: {one_of: [0.0, 0.0 if batch_chunk_size else 0.1, 0.0 if batch_chunk_size else 1.0]}
  batch_chunk_size: {one_of: [None, None, None if R == 5 else 1, None if R == 5 else 2, None if R == 5 else 4]}
  acc_policy: [auto, accurate, balanced, compact]
rarely:
  - {dims: {N: 0, R: 0}, params: {reduction: [sum, none]}}  # The mean of no targets is NaN.
  - dims: {I: 0}
  - params: {ignore_index: {one_of: [C - 1, C, 255]}}
  - inputs: {weight: {shape: [C]}}
forward: |
  out = linear_cross_entropy(
      x, linear_weight, target, linear_bias, weight,
      ignore_index=ignore_index, reduction=reduction, label_smoothing=label_smoothing,
      batch_chunk_size=batch_chunk_size, acc_policy=acc_policy,
  )
let:
  rows: x if x.ndim == 2 else x[None]
  cube: linear_weight if linear_weight.ndim == 3 else linear_weight[:, None]
  columns: (rows.shape[0], 1, cube.shape[1])
  offsets: 0 if linear_bias is None else reshape(linear_bias, shape=cube.shape[:2])
  logits: tensordot(rows, cube, axes=((1,), (2,))) + offsets
  label: reshape(target, shape=columns)
  counted: label != ignore_index
  place: cumsum(0 * logits + 1, axis=1)  # 1, 2, 3, ... along the classes.
  chosen: (place - 1.5 < label) * (label < place - 0.5) * counted
  weights: 1 if weight is None else weight[:, None]
  each: reshape(g, shape=columns) if reduction == "none" else g
  divisor: sum(chosen * weights) if reduction == "mean" else 1
  pulled: -each * ((1 - label_smoothing) * chosen + label_smoothing * counted / cube.shape[0]) * weights / divisor
  slopes: pulled - softmax(logits, axis=1) * sum(pulled, axis=1, keepdims=True)
backward:
  x: tensordot(slopes, cube, axes=((1, 2), (0, 1)))
  linear_weight: reshape(tensordot(slopes, rows, axes=((0,), (0,))), shape=linear_weight.shape)
  linear_bias: reshape(sum(slopes, axis=0), shape=linear_bias.shape)
examples:
  # Both logits are 2.
  - x: [[1, 2]]
    linear_weight: [[2, 0], [0, 1]]
    target: [1]
    g: 1
    out: 0.6931
    grad: {x: [[1, -0.5]], linear_weight: [[0.5, 1], [-0.5, -1]]}
