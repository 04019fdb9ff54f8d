id: ops/triu
dims: {M: {min: 1, max: 5}, N: {min: 1, max: 5}}
inputs:
  x: {shape: [..., M, N]}
params:
  k: {min: -3, max: 3}
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
  - params: {k: {one_of: [-M, -M - 2, N, N + 2]}}
forward: triu(x, k=k)
backward:
  x: triu(g, k=k)
examples:
  - {x: [[1, 2], [3, 4]], g: [[5, 6], [7, 8]], out: [[1, 2], [0, 4]], grad: {x: [[5, 6], [0, 8]]}}
