id: ops/tensordot
dims:
  A: {min: 1, max: 3}
  B: {min: 1, max: 4}
  I: {min: 0, max: 5}  # I, J and K are summed over.
  J: {min: 2, max: 3}
  K: {min: 1, max: 3}
  FORM: {min: 0, max: 9}
inputs:
  x:
    shape: >-
      ((A, I, J), (J, K), (A, I), (A, J), (I, J, K), (J, A, I), (J, A, K), (K, J, A), (A, J, B), (J, K, I))[FORM]
  y:
    shape: >-
      ((I, J, B), (J, K), (I, B, J), (B,), (I, J, K, A), (B, J), (K, B, J), (J, K), (J,), (I, J, A, K))[FORM]
params:
  axes:
    value: >-
      (2, 2, 1, 0, 3, ((0,), (1,)), ((0, 2), (2, 0)), ((1, 0), (0, 1)), ((-2,), (-1,)), ((1, -1, 0), (-1, 0, 1)))[FORM]
rarely:
  - dims: {A: 0}
  - dims: {B: 0}
  - dims: {J: 1}
  - {dims: {FORM: 3}, inputs: {x: {shape: []}}}
forward: tensordot(x, y, axes=axes)
examples:
  - {x: [[1, 2]], y: [3, 4], axes: 1, g: [2], out: [11], grad: {x: [[6, 8]], y: [2, 4]}}
