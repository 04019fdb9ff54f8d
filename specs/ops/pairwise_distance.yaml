id: ops/pairwise_distance
dims: {D: {min: 1, max: 5}}
inputs:
  x1: {shape: [..., D], broadcast: true}
  x2: {shape: [..., D], broadcast: true}
params:
  p: [2.0, 2.0, 1.0, 1.5, 3.0, .inf]
  eps: [1e-6, 1e-6, 0.0, 0.25]
  keepdims: [false, true]
rarely:
  - {dims: {D: 0}, params: {p: [2.0, 1.0, 3.0]}}
  - params: {p: 0.0}
  - params: {p: 0.5}
  - params: {p: [-1.0, -.inf]}
forward: pairwise_distance(x1, x2, p=p, eps=eps, keepdims=keepdims)
let:
  steps: x1 - x2 + eps
  norm: unreduce(out, steps, -1)
  share: abs(steps) == norm if abs(p) == inf else (abs(steps) / norm) ** (p - 1)
  pulled: unreduce(g, steps, -1) * sign(steps) * share if p else 0 * steps
  powers: abs(sum(abs(steps) ** p, axis=-1, keepdims=keepdims)) ** (1 / p)  # Simulated underflow can cross zero.
backward:
  x1: pulled
  x2: -pulled
band:
  forward: powers if p and abs(p) < inf else vector_norm(steps, axis=-1, keepdims=keepdims, ord=p)
examples:
  - {x1: [[3.75, 1]], x2: [[1, 5.25]], eps: 0.25, g: [1], out: [5], grad: {x1: [[0.6, -0.8]], x2: [[-0.6, 0.8]]}}
