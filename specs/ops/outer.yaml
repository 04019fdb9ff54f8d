id: ops/outer
dims: {M: {min: 0, max: 7}, N: {min: 1, max: 7}}
inputs:
  x: {shape: [M]}
  y: {shape: [N]}
rarely:
  - dims: {N: 0}
forward: outer(x, y)
backward:
  x: g @ y
  y: x @ g
examples:
  - {x: [2], y: [3, 4], g: [[1, 2]], out: [[6, 8]], grad: {x: [11], y: [2, 4]}}
