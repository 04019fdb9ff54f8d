id: ops/tensorsolve
dims: {I: {min: 1, max: 3}, J: {min: 1, max: 2}, FORM: {min: 0, max: 7}}
inputs:
  a:
    shape: >-
      ((I * J, I * J), (I * J, I, J), (I, J, I * J), (I, J, J, I), (I * J, I, J), (I, I, J, J), (J, I * J, I), (J, I * J, I))[FORM]
  b: {shape: "(I, J) if FORM >= 2 and FORM <= 5 else (I * J,)"}
params:
  axes: {value: "(None, None, None, None, (0,), (-3,), (0, 2), (2, 0))[FORM]"}
rarely:
  - dims: {I: 0}
forward: tensorsolve(a, b, axes=axes)
examples:
  - a: [[[2, 0]], [[0, 4]]]
    b: [[2], [8]]
    g: [1, 1]
    out: [1, 2]
    grad: {a: [[[-0.5, -1]], [[-0.25, -0.5]]], b: [[0.5], [0.25]]}
