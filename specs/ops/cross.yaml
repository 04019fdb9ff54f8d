id: ops/cross
dims: {AFTER: {min: 0, max: 2}, A: {min: 1, max: 3}, B: {min: 2, max: 3}}
inputs:
  x: {shape: "(..., 3) + (A, B)[:AFTER]", broadcast: true}
  y: {shape: "(..., 3) + (A, B)[:AFTER]", broadcast: true}
params:
  axis: {one_of: [-1 - AFTER, "x.ndim - 1 - AFTER if x.ndim == y.ndim else -1 - AFTER"]}
rarely:
  - dims: {A: 0, AFTER: {min: 1, max: 2}}
  - dims: {B: 1, AFTER: 2}
forward: cross(x, y, axis=axis)
backward:
  x: cross(y, g, axis=axis)
  y: cross(g, x, axis=axis)
examples:
  - {x: [1, 0, 0], y: [0, 2, 0], g: [1, 2, 3], out: [0, 0, 2], grad: {x: [6, 0, -2], y: [0, 3, -2]}}
  - x: [1, 0, 0]
    y: [[0, 2, 0], [0, 0, 1]]
    g: [[1, 2, 3], [0, 1, 0]]
    out: [[0, 0, 2], [0, -1, 0]]
    grad: {x: [5, 0, -2], y: [[0, 3, -2], [0, 0, -1]]}
