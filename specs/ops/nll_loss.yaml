id: ops/nll_loss
dims: {N: {min: 1, max: 6}, C: {min: 1, max: 5}, D: {min: 1, max: 3}, R: {min: 0, max: 4}}
inputs:
  x: {shape: "((N, C), (N, C), (N, C), (C,), (N, C, D))[R]"}
  target:
    shape: x.shape[:1] + x.shape[2:] if x.ndim > 1 else ()
    dtype: int
    domain: {min: 0, below: C, also: [ignore_index]}
  weight: {shape: [C], domain: nonnegative, optional: true}
params:
  ignore_index: [-100, -100, 0, -1]
  reduction: [mean, sum, none]
rarely:
  - {dims: {N: 0, R: 0}, params: {reduction: [sum, none]}}  # The mean of no targets is NaN.
  - {dims: {D: 0, R: 4}, params: {reduction: [sum, none]}}
  - inputs: {x: {shape: [N, C, D, 2]}}
  - params: {ignore_index: {one_of: [C - 1, C, 255]}}
  - inputs: {weight: {shape: [C]}}
  - inputs:
      target:
        shape: x.shape[:1] + x.shape[2:] if x.ndim > 1 else ()
        dtype: int
        domain: {min: ignore_index, max: ignore_index}
    params: {reduction: [sum, none]}
forward: nll_loss(x, target, weight, ignore_index=ignore_index, reduction=reduction)
let:
  axis: min(x.ndim - 1, 1)
  label: expand_dims(target, axis=axis)
  counted: label != ignore_index
  place: cumsum(0 * x + 1, axis=axis)  # 1, 2, 3, ... along the classes.
  chosen: (place - 1.5 < label) * (label < place - 0.5) * counted
  weights: 1 if weight is None else reshape(weight, shape=(-1, 1, 1, 1)[:x.ndim - axis])
  each: expand_dims(g, axis=axis) if reduction == "none" else g
  divisor: sum(chosen * weights) if reduction == "mean" else 1
  pulled: -each * chosen * weights / divisor
backward:
  x: pulled
examples:
  - {x: [[-1, -2], [-3, -5]], target: [0, 1], g: 1, out: 3, grad: {x: [[-0.5, 0], [0, -0.5]]}}
