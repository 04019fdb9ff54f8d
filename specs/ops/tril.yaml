id: ops/tril
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}}
inputs:
  x: {shape: [..., M, N]}
params:
  k: {min: -3, max: 3}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
  - params: {k: {one_of: [-M, -M - 2, N, N + 2]}}
forward: tril(x, k=k)
backward:
  x: tril(g, k=k)
examples:
  - {x: [[1, 2], [3, 4]], g: [[5, 6], [7, 8]], out: [[1, 0], [3, 4]], grad: {x: [[5, 0], [7, 8]]}}
