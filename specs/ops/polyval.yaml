id: ops/polyval
dims: {N: {min: 1, max: 6}}
inputs:
  p: {shape: [N]}
  x: {shape: [...]}
rarely:
  - dims: {N: 0}
forward: polyval(p, x)
examples:
  - {p: [2, -1, 3], x: [0, 2], g: [1, 2], out: [3, 9], grad: {p: [8, 4, 3], x: [-1, 14]}}
