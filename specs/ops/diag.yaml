id: ops/diag
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}, MATRIX: {min: 0, max: 1}}
inputs:
  x: {shape: "(M, N) if MATRIX else (N,)"}
params:
  offset: [0, 0, 1, -1, 2, -2]
  padding_value: [0.0, 0.0, 0.3, -2.0]
rarely:
  - dims: {N: 0}
  - params: {offset: {one_of: [-M, -M - 2, N, N + 2]}}
forward: diag(x, offset=offset, padding_value=padding_value)
backward:
  x: diagonal_scatter(0 * x, g, offset=offset) if x.ndim == 2 else diagonal(g, offset=offset)
examples:
  - {x: [7, 8], g: [[1, 2], [3, 4]], out: [[7, 0], [0, 8]], grad: {x: [1, 4]}}
  - {x: [7], offset: 1, padding_value: 5.0, g: [[1, 2], [3, 4]], out: [[5, 7], [5, 5]], grad: {x: [2]}}
  - {x: [[1, 2], [3, 4]], offset: -1, g: [5], out: [3], grad: {x: [[0, 0], [5, 0]]}}
