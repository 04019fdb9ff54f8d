id: ops/solve
dims: {N: {min: 1, max: 5}, K: {min: 0, max: 3}}  # K = 0 makes b a vector.
inputs:
  a: {shape: [..., N, N], matrix: invertible, broadcast: true}
  b: {shape: "(N,) if K == 0 else (..., N, K)", broadcast: true}
rarely:
  - dims: {N: 0}
  - inputs: {b: {shape: [..., N, 0]}}
forward: solve(a, b)
let:
  pulled: solve(a.mT, expand_dims(g, axis=-1) if b.ndim == 1 else g)
backward:
  a: -pulled @ (expand_dims(out, axis=-2) if b.ndim == 1 else out.mT)
  b: pulled[..., 0] if b.ndim == 1 else pulled
examples:
  - {a: [[2, 0], [0, 4]], b: [2, 8], g: [1, 1], out: [1, 2], grad: {a: [[-0.5, -1], [-0.25, -0.5]], b: [0.5, 0.25]}}
