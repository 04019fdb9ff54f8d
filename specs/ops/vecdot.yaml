id: ops/vecdot
dims: {N: {min: 0, max: 9}, BACK: {min: 1, max: "min(x.ndim, y.ndim)"}}
inputs:
  x: {shape: [..., N], broadcast: true}
  y: {shape: [..., N], broadcast: true}
params:
  axis: {one_of: [-1, -BACK, "x.ndim - BACK if x.ndim == y.ndim else -BACK"]}
forward: vecdot(x, y, axis=axis)
backward:
  x: expand_dims(g, axis=axis) * y
  y: expand_dims(g, axis=axis) * x
examples:
  - {x: [1, 2], y: [3, 4], g: 2, out: 11, grad: {x: [6, 8], y: [2, 4]}}
