id: ops/multi_dot
dims:
  A: {min: 1, max: 6}
  B: {min: 1, max: 6}
  C: {min: 1, max: 6}
  D: {min: 1, max: 6}
  E: {min: 1, max: 6}
  F: {min: 1, max: 6}
  COUNT: {min: 2, max: 5}
  FORM: {min: 0, max: 5}  # 3: the first is a vector, 4: the last is, 5: both are.
inputs:
  arrays:
    count: {min: COUNT, max: COUNT}
    shape: >-
      (B,) if position == 0 and (FORM == 3 or FORM == 5)
      else ((A, B, C, D, E)[position],) if position == COUNT - 1 and FORM >= 4
      else ((A, B), (B, C), (C, D), (D, E), (E, F))[position]
rarely:
  - dims: {A: 0, FORM: 0}
  - dims: {B: 0}
  - dims: {C: 0, FORM: 0}
forward: multi_dot(arrays)
examples:
  - arrays: [[[1, 2]], [[1, 0], [2, 1]], [[3], [4]]]
    g: [[1]]
    out: [[23]]
    grad: {arrays: [[[3, 10]], [[3, 4], [6, 8]], [[5], [2]]]}
