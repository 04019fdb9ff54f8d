id: ops/kron
dims:
  A: {min: 1, max: 3}
  B: {min: 1, max: 4}
  C: {min: 0, max: 5}
  D: {min: 1, max: 3}
  OF_X: {min: 0, max: 4}
  OF_Y: {min: 0, max: 4}
inputs:
  x: {shape: "((A, B), (B, A), (B,), (2, A, B), ())[OF_X]"}
  y: {shape: "((C, D), (D, B), (C,), (A, D, 2), ())[OF_Y]"}
rarely:
  - dims: {A: 0}
  - dims: {B: 0}
forward: kron(x, y)
examples:
  - {x: [1, 2], y: [3, 4], g: [1, 2, 3, 4], out: [3, 4, 6, 8], grad: {x: [11, 25], y: [7, 10]}}
