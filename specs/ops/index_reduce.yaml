id: ops/index_reduce
dims: {L: {min: 1, max: 3}, M: {min: 1, max: 4}, N: {min: 1, max: 5}, K: {min: 0, max: 6}, R: {min: 0, max: 4}}
inputs:
  x: {shape: "((N,), (M, N), (M - 1, N), (L, M, N), (L, 1, 2, 1, N))[R]"}
  indices:
    shape: [K]
    dtype: int
    domain: {min: "-x.shape[axis] if allow_negative_indices else 0", below: "x.shape[axis]"}
  source: {shape: "resized(x, axis, indices.size)"}
params:
  reduce: [prod, mean, max, min]
  axis: {axis_of: x}
  include_self: [true, false]
  allow_negative_indices: [false, true]
rarely:
  - dims: {N: 0, K: 0}
  - inputs: {indices: {shape: [], dtype: int, domain: {min: 0, below: "x.shape[axis]"}}}
forward: |
  out = index_reduce(
      x, indices, source, reduce=reduce, axis=axis, include_self=include_self,
      allow_negative_indices=allow_negative_indices,
  )
let:
  vector: reshape(indices, shape=(indices.size,))
  hits: index_add(0 * x, indices, 0 * source + 1, axis=axis, allow_negative_indices=True)
  own: 1 if include_self else hits == 0
  pulled: g * out if reduce == "prod" else g / (hits + own) if reduce == "mean" else g
backward:
  # JAX passes the whole cotangent to an element of x. If that element is not the extremum, each
  # index that names it then takes an equal share away again, so the 0 is a rounded sum.
  x: |
    shares = take(g * ((x == out) - 1), vector, axis=axis) / take(hits, vector, axis=axis)
    kept = index_add(g, indices, shares, axis=axis, allow_negative_indices=True)
    out = own * (pulled / x if reduce == "prod" else pulled if reduce == "mean" else kept)
  source: |
    taken = take(pulled, vector, axis=axis)
    wins = source == take(out, vector, axis=axis)
    out = taken / source if reduce == "prod" else taken if reduce == "mean" else taken * wins
examples:
  - {x: [2, 3], indices: [1, 1], source: [4, 5], reduce: prod, out: [2, 60], grad: {x: [1, 20], source: [15, 12]}}
  - {x: [2, 3], indices: [1, 1], source: [4, 5], reduce: max, g: [6, 7], out: [2, 5], grad: {x: [6, 0], source: [0, 7]}}
