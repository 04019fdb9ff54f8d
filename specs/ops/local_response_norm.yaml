id: ops/local_response_norm
dims: {N: {min: 1, max: 3}, C: {min: 1, max: 6}, L: {min: 1, max: 3}, R: {min: 3, max: 5}}
inputs:
  x: {shape: "(N, C, L, 2, 2)[:R]"}
params:
  size: [1, 2, 3, 4, 5]
  alpha: [1e-4, 0.5, 1.0, 2.0]
  beta: [0.75, 0.5, 1.0, 2.0]
  k: [1.0, 2.0, 0.25]
rarely:
  - dims: {N: 0}
  - dims: {C: 0}
  - params: {alpha: 0.0}
  - params: {beta: 0.0}
  - params: {k: 0.0}
forward: local_response_norm(x, size=size, alpha=alpha, beta=beta, k=k)
let:
  trailing: (0, 0, 0, 0, 0, 0)[:2 * x.ndim - 4]
  squares: pad(x * x, pad=trailing + (size // 2, (size - 1) // 2))
  base: k + alpha * mean(unfold(squares, axis=1, size=size, step=1), axis=-1) if x.size else x
  # The windows that contain a channel are the mirror image of its own.
  pulled: pad(g * out / base, pad=trailing + ((size - 1) // 2, size // 2))
  shared: mean(unfold(pulled, axis=1, size=size, step=1), axis=-1) if x.size else x
backward:
  x: g / base ** beta - 2 * alpha * beta * x * shared
examples:
  - {x: [[[1], [3]]], size: 2, alpha: 2.0, beta: 1.0, g: [[[0], [121]]], out: [[[0.5], [0.27273]]], grad: {x: [[[-6], [-7]]]}}
