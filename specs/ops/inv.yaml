id: ops/inv
dims: {N: {min: 1, max: 5}}
inputs:
  x: {shape: [..., N, N], matrix: invertible}
rarely:
  - dims: {N: 0}
forward: inv(x)
backward:
  x: -out.mT @ g @ out.mT
examples:
  - x: [[2, 0], [0, 4]]
    g: [[1, 1], [1, 1]]
    out: [[0.5, 0], [0, 0.25]]
    grad: {x: [[-0.25, -0.125], [-0.125, -0.0625]]}
