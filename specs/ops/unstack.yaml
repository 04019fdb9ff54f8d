id: ops/unstack
dims: {L: {min: 1, max: 4}, M: {min: 1, max: 5}, N: {min: 1, max: 4}, R: {min: 0, max: 5}}
inputs:
  x: {shape: "((N,), (M, N), (M, N), (L, M, N), (2, 1, M, 1, N), (M - 1, N))[R]"}
params:
  axis: {axis_of: x}
rarely:
  - dims: {N: 0}
forward: unstack(x, axis=axis)
backward:
  x: stack(g, axis=axis)
examples:
  - {x: [[1, 2]], axis: 1, g: [[3], [4]], out: [[1], [2]], grad: {x: [[3, 4]]}}
