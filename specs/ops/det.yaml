id: ops/det
dims: {N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., N, N]}
rarely:
  - dims: {N: 0}
forward: det(x)
backward:
  x: unreduce(g * out, x, (-2, -1)) * inv(x).mT
band:
  # Cofactors that come from one factorisation err as if each entry had been rounded beside the
  # largest. Small determinants are often expanded instead, and then the terms cancel.
  forward: |
    largest = stop_gradient(max(abs(x), axis=(-2, -1), keepdims=True)) if x.size else 0
    m = x + largest - largest
    out = (
        m[..., 0, 0] * (m[..., 1, 1] * m[..., 2, 2] - m[..., 1, 2] * m[..., 2, 1])
        - m[..., 0, 1] * (m[..., 1, 0] * m[..., 2, 2] - m[..., 1, 2] * m[..., 2, 0])
        + m[..., 0, 2] * (m[..., 1, 0] * m[..., 2, 1] - m[..., 1, 1] * m[..., 2, 0])
    ) if x.shape[-1] == 3 else det(m)
  backward: false  # The inverse would excuse any gradient of a singular matrix.
examples:
  - {x: [[1, 2], [3, 4]], g: 1, out: -2, grad: {x: [[4, -3], [-2, 1]]}}
