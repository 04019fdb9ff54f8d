id: ops/clip
inputs:
  x: {shape: [...]}
  min: {shape: [...], broadcast: true, optional: true}
  max: {shape: [...], broadcast: true, optional: true}
forward: clip(x, min, max)
backward:
  x: where(out == x, g, 0)
  min: where(out == min, g, 0)
  max: where(out == max, g, 0)
examples:
  - {x: [-2, 0, 5], min: -1, max: 1, g: [1, 2, 3], out: [-1, 0, 1], grad: {x: [0, 2, 0], min: 1, max: 3}}
