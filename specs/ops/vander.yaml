id: ops/vander
dims: {N: {min: 1, max: 6}, BATCHED: {min: 0, max: 2}}
inputs:
  x: {shape: "(..., N) if BATCHED == 2 else (N,)"}
params:
  n: [null, null, 2, 3, 4, 7]
  increasing: [false, true]
rarely:
  - dims: {N: 0}
  - {dims: {BATCHED: 0}, params: {n: [0, 1]}}
forward: vander(x, n=n, increasing=increasing)
let:
  rising: cumsum(0 * stop_gradient(out) + 1, axis=-1) - 1
backward:
  x: sum(g * out * (rising if increasing else flip(rising, axis=-1)), axis=-1) / x
examples:
  - {x: [2, 0], n: 3, increasing: true, g: [[1, 2, 3], [4, 5, 6]], out: [[1, 2, 4], [1, 0, 0]], grad: {x: [14, 5]}}
  - {x: [2, 3], g: [[1, 2], [3, 4]], out: [[2, 1], [3, 1]], grad: {x: [1, 3]}}
