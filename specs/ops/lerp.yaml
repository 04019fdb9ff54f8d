id: ops/lerp
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
  weight: {shape: [...], broadcast: true}
forward: lerp(x, y, weight)
backward:
  x: g - g * weight
  y: g * weight
  weight: g * (y - x)
band:
  forward: x + weight * (y - x)
examples:
  - {x: [1, 2], y: 5, weight: 0.25, g: [1, 2], out: [2, 2.75], grad: {x: [0.75, 1.5], y: 0.75, weight: 10}}
