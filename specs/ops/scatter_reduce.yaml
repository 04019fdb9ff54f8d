id: ops/scatter_reduce
dims: {L: {min: 1, max: 3}, M: {min: 1, max: 4}, N: {min: 1, max: 5}, K: {min: 0, max: 6}, R: {min: 0, max: 5}}
inputs:
  x: {shape: "((N,), (N,), (M, N), (M - 1, N), (L, M, N), (L, 1, 2, 1, N))[R]"}
  indices:
    shape: resized(x, axis, K)
    dtype: int
    domain: {min: "-x.shape[axis] if allow_negative_indices else 0", below: "x.shape[axis]"}
  source: {shape: indices.shape}
params:
  axis: {axis_of: x}
  reduce: [sum, prod, mean, max, min]
  include_self: [true, false]
  allow_negative_indices: [false, true]
rarely:
  - dims: {N: 0, K: 0}
forward: |
  out = scatter_reduce(
      x, indices, source, axis=axis, reduce=reduce, include_self=include_self,
      allow_negative_indices=allow_negative_indices,
  )
let:
  hits: scatter_add(0 * x, indices, 0 * source + 1, axis=axis)
  own: 1 if include_self else hits == 0
  pulled: g * out if reduce == "prod" else g / (hits + own) if reduce == "mean" else g
  is_extreme: reduce == "max" or reduce == "min"
backward:
  x: own * (pulled / x if reduce == "prod" else pulled * (x == out) if is_extreme else pulled)
  source: |
    taken = take_along_axis(pulled, indices, axis=axis)
    wins = source == take_along_axis(out, indices, axis=axis)
    out = taken / source if reduce == "prod" else taken * wins if is_extreme else taken
examples:
  - x: [2, 3]
    indices: [1, 1]
    source: [4, 5]
    reduce: prod
    out: [2, 60]
    grad: {x: [1, 20], source: [15, 12]}
