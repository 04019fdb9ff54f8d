id: ops/addcdiv
inputs:
  x: {shape: [...], broadcast: true}
  tensor1: {shape: [...], broadcast: true}
  tensor2: {shape: [...], broadcast: true}
params:
  value: [1.0, 0.5, -2.0, 0.3]
rarely:
  - params: {value: 0.0}
forward: addcdiv(x, tensor1, tensor2, value=value)
backward:
  x: g
  tensor1: g * (value / tensor2)
  tensor2: -g * (value * tensor1 / (tensor2 * tensor2))
examples:
  - {x: 1, tensor1: [2, 3], tensor2: 2, value: 0.5, g: [1, 2], out: [1.5, 1.75], grad: {x: 3, tensor1: [0.25, 0.5], tensor2: -1}}
