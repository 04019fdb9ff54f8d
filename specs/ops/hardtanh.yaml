id: ops/hardtanh
inputs:
  x: {shape: [...]}
params:
  min_val: [-1.0, -2.5, 0.0, 0.3]
  max_val: [1.0, 0.7, 6.0]
rarely:
  - params: {max_val: {value: min_val}}
  - params: {max_val: .inf}
  - params: {min_val: -.inf}
forward: hardtanh(x, min_val=min_val, max_val=max_val)
backward:
  x: g * (x > min_val) * (x < max_val)
examples:
  - {x: [-2, 0.5, 3], max_val: 2.0, g: [1, 2, 3], out: [-1, 0.5, 2], grad: {x: [0, 2, 0]}}
