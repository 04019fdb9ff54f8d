id: ops/slogdet
dims: {N: {min: 1, max: 5}, SIGNED: {min: 0, max: 1}}
inputs:
  x: {shape: [..., N, N]}
rarely:
  - dims: {N: 0}
# The sign is never an output, since some frameworks refuse it a cotangent.
forward: |
  sign, logarithm = slogdet(x)
  out = sign * logarithm if SIGNED else logarithm
backward:
  x: unreduce(g * slogdet(x)[0] if SIGNED else g, x, (-2, -1)) * inv(x).mT
band: {backward: false}
examples:
  - {x: [[1, 2], [3, 4]], SIGNED: 0, g: 1, out: 0.6931, grad: {x: [[-2, 1.5], [1, -0.5]]}}
