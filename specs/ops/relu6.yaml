id: ops/relu6
inputs:
  x: {shape: [...]}
forward: relu6(x)
backward:
  x: g * (x > 0) * (x < 6)
examples:
  - {x: [-1, 2, 7], g: [1, 2, 3], out: [0, 2, 6], grad: {x: [0, 2, 0]}}
