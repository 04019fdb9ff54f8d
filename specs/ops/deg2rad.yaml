id: ops/deg2rad
inputs:
  x: {shape: [...]}
forward: deg2rad(x)
backward:
  x: g * pi / 180
examples:
  - {x: [180, -45], g: [1, 2], out: [3.1416, -0.7854], grad: {x: [0.017453, 0.034907]}}
