id: ops/det
dims: {N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., N, N]}
forward: det(x)
backward:
  x: unreduce(g * out, x, (-2, -1)) * inv(x).mT
band:
  backward: false  # The inverse would excuse any gradient of a singular matrix.
examples:
  - {x: [[1, 2], [3, 4]], g: 1, out: -2, grad: {x: [[4, -3], [-2, 1]]}}
