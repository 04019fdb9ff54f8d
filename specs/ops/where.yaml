id: ops/where
inputs:
  condition: {shape: [...], dtype: bool, broadcast: true}
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: where(condition, x, y)
backward:
  x: where(condition, g, 0)
  y: where(condition, 0, g)
examples:
  - {condition: [true, false], x: [1, 2], y: 7, g: [3, 4], out: [1, 7], grad: {x: [3, 0], y: 4}}
