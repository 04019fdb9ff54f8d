id: ops/squeeze
dims: {M: {min: 0, max: 4}, N: {min: 1, max: 5}, R: {min: 0, max: 6}}
inputs:
  x: {shape: "((1, N), (N, 1), (M, 1, N), (1, M, 1, N), (1, N, 1, 2, 1), (1, 1), (1,))[R]"}
params:
  axis: {axes_of: x}
rarely:
  - dims: {N: 0}
forward: squeeze(x, axis=axis)
backward:
  x: reshape(g, shape=x.shape)
examples:
  - {x: [[1, 2]], axis: 0, g: [3, 4], out: [1, 2], grad: {x: [[3, 4]]}}
