id: ops/mish
inputs:
  x: {shape: [...]}
forward: mish(x)
let:
  soft: relu(x) + log(1 + exp(-abs(x)))
  gate: tanh(soft)
backward:
  x: g * (gate + x * (1 - exp(-soft)) * (1 - gate * gate))
band:
  forward: x * gate
examples:
  - {x: [0, 2], g: [1, 2], out: [0, 1.944], grad: {x: [0.6, 2.1386]}}
