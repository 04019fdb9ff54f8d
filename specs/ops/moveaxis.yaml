id: ops/moveaxis
dims:
  N: {min: 1, max: 5}
  A: {min: 0, max: 2 * x.ndim - 1}
  B: {min: 0, max: 2 * x.ndim - 1}
  S: {min: 1, max: "max(x.ndim - 1, 1)"}  # S and T lead from A and B to a second axis each.
  T: {min: 1, max: "max(x.ndim - 1, 1)"}
  PAIR: {min: 0, max: "min(x.ndim - 1, 1)"}
inputs:
  x: {shape: [..., N]}
params:
  source: {value: "(A - x.ndim, (A + S) % x.ndim) if PAIR else A - x.ndim"}
  destination: {value: "((B + T) % x.ndim, B - x.ndim) if PAIR else B - x.ndim"}
rarely:
  - dims: {N: 0}
  - params: {source: {permutation_of: x}, destination: {permutation_of: x}}
  - params: {source: {value: ()}, destination: {value: ()}}
forward: moveaxis(x, source=source, destination=destination)
backward:
  x: moveaxis(g, source=destination, destination=source)
examples:
  - x: [[[1, 2, 3]], [[4, 5, 6]]]
    source: 0
    destination: -1
    g: [[[7, 8], [9, 10], [11, 12]]]
    out: [[[1, 4], [2, 5], [3, 6]]]
    grad: {x: [[[7, 9, 11]], [[8, 10, 12]]]}
