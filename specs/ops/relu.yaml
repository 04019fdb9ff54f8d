id: ops/relu
inputs:
  x: {shape: [...]}
forward: relu(x)
backward:
  x: where(x > 0, g, 0)
examples:
  - {x: [-1, 2], g: [1, 2], out: [0, 2], grad: {x: [0, 2]}}
