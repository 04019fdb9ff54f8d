id: ops/fmod
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: fmod(x, y)
backward:
  x: g
  y: -g * trunc(x / y)
band:
  forward: x - y * trunc(x / y)
examples:
  - {x: [7, -7], y: 3, g: [1, 2], out: [1, -1], grad: {x: [1, 2], y: 2}}
