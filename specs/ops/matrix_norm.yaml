id: ops/matrix_norm
dims: {M: {min: 1, max: 4}, N: {min: 1, max: 4}}
inputs:
  x: {shape: [..., M, N]}
params:
  keepdims: [false, true]
  ord: [fro, nuc, 2, -2, 1, -1, .inf, -.inf]
rarely:
  - dims: {M: 0}
  - dims: {N: 0}
forward: matrix_norm(x, keepdims=keepdims, ord=ord)
let:
  norm: unreduce(out, x, (-2, -1))
  factors: svd(x, full_matrices=False)
  kept: factors[0][..., 0 if ord == 2 else -1, None] @ factors[2][..., 0 if ord == 2 else -1, None, :]
  spectral: factors[0] @ factors[2] if ord == 'nuc' else kept
  totals: sum(abs(x), axis=-2 if abs(ord) == 1 else -1, keepdims=True)
  summed: sign(x) * (totals == norm)
backward:
  x: |
    slope = x / norm if ord == 'fro' or not x.size else spectral if ord == 'nuc' or abs(ord) == 2 else summed
    out = unreduce(g, x, (-2, -1)) * slope
band:
  forward: |
    total = sum(x * x, axis=(-2, -1), keepdims=keepdims)
    out = sqrt(abs(total)) if ord == 'fro' else matrix_norm(x, keepdims=keepdims, ord=ord)
examples:
  - {x: [[3, 0], [0, -4]], g: 1, out: 5, grad: {x: [[0.6, 0], [0, -0.8]]}}
  - {x: [[2, 0], [0, -2]], ord: nuc, g: 1, out: 4, grad: {x: [[1, 0], [0, -1]]}}
  - {x: [[3, 0], [0, -4]], ord: nuc, g: 2, out: 7, grad: {x: [[2, 0], [0, -2]]}}
