id: ops/pinv
dims: {M: {min: 1, max: 4}, N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., M, N]}
params:
  rtol: [null, null, 0.001, 0.2]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
  - params: {rtol: 0.0}
forward: pinv(x, rtol=rtol)
examples:
  - {x: [[3], [4]], g: [[25, 0]], out: [[0.12, 0.16]], grad: {x: [[0.28], [-0.96]]}}
  # A singular value that is cut off but not zero still turns the vectors that are kept.
  - x: [[2, 0], [0, 1]]
    rtol: 0.6
    g: [[1, 2], [3, 4]]
    out: [[0.5, 0], [0, 0]]
    grad: {x: [[-0.25, 1.3333], [1.1667, 0]]}
