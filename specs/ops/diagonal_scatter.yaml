id: ops/diagonal_scatter
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}, BATCHED: {min: 0, max: 1}}
inputs:
  x: {shape: "(..., M, N) if BATCHED else (M, N)"}
  source: {shape: "diagonal(x, offset=offset, axis1=axis1, axis2=axis2).shape"}
params:
  offset: [0, 0, 0, 1, -1, 2, -2]
  axis1: {axis_of: x}
  axis2: {axis_of: x}
rarely:
  - dims: {M: 0}
  - params: {offset: [6, -6]}
forward: diagonal_scatter(x, source, offset=offset, axis1=axis1, axis2=axis2)
backward:
  x: diagonal_scatter(g, 0 * source, offset=offset, axis1=axis1, axis2=axis2)
  source: diagonal(g, offset=offset, axis1=axis1, axis2=axis2)
examples:
  - x: [[1, 2, 3], [4, 5, 6]]
    source: [8, 9]
    offset: 1
    g: [[1, 2, 4], [8, 16, 32]]
    out: [[1, 8, 3], [4, 5, 9]]
    grad: {x: [[1, 0, 4], [8, 16, 0]], source: [2, 32]}
