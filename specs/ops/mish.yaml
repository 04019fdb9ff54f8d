id: ops/mish
inputs:
  x: {shape: [...]}
forward: mish(x)
let:
  gate: tanh(softplus(x))
backward:
  x: g * (gate + x * sigmoid(x) * (1 - gate * gate))
examples:
  - {x: [0, 2], g: [1, 2], out: [0, 1.944], grad: {x: [0.6, 2.1386]}}
