id: ops/addcmul
inputs:
  x: {shape: [...], broadcast: true}
  tensor1: {shape: [...], broadcast: true}
  tensor2: {shape: [...], broadcast: true}
params:
  value: [1.0, 0.5, -2.0, 0.3]
rarely:
  - params: {value: 0.0}
forward: addcmul(x, tensor1, tensor2, value=value)
backward:
  x: g
  tensor1: g * (value * tensor2)
  tensor2: g * (value * tensor1)
examples:
  - {x: 1, tensor1: [2, 3], tensor2: 4, value: 0.5, g: [1, 2], out: [5, 7], grad: {x: 3, tensor1: [2, 4], tensor2: 4}}
