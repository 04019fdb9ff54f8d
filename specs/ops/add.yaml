id: ops/add
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: add(x, y)
backward:
  x: g
  y: g
examples:
  - {x: [1, 2], y: 3, g: [1, 2], out: [4, 5], grad: {x: [1, 2], y: 3}}
