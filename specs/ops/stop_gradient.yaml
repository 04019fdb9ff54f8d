id: ops/stop_gradient
inputs:
  x: {shape: [...]}
forward: stop_gradient(x)
backward:
  x: 0
examples:
  - {x: [-1.5, 2.5], g: [1, 2], out: [-1.5, 2.5], grad: {x: [0, 0]}}
