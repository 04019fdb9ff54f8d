id: ops/rope
dims:
  B: {min: 1, max: 3}
  H: {min: 1, max: 3}
  S: {min: 1, max: 4}
  P: {min: 1, max: 5}
  R: {min: 1, max: 3}
  REST: {min: 0, max: 3}
inputs:
  x: {shape: [B, H, S, "2 * R + max(REST - 1, 0)"]}
  cos: {shape: [S if position_ids is None else P, R]}
  sin: {shape: cos.shape}
  position_ids: {shape: [B, S], dtype: int, domain: {min: 0, below: P}, optional: true}
params:
  interleaved: [false, true]
rarely:
  - dims: {B: 0}
  - dims: {S: 0}
forward: rope(x, cos, sin, position_ids, interleaved=interleaved)
backward:
  x: rope(g, cos, -sin, position_ids, interleaved=interleaved)
examples:
  - x: [[[[1, 2, 7]]]]
    cos: [[3]]
    sin: [[4]]
    g: [[[[1, 0, 5]]]]
    out: [[[[-5, 10, 7]]]]
    grad: {x: [[[[3, -4, 5]]]], cos: [[1]], sin: [[-2]]}
