id: ops/rrelu
inputs:
  x: {shape: [...]}
params:
  lower: [0.125, 0.0, 0.25]
  upper: [0.3333333333333333, 0.25, 0.9]
  training: [true, true, true, false]
rarely:
  - params: {lower: 0.0, upper: 0.0}
  - params: {lower: [0.0, 1.0], upper: 1.0}
  - params: {lower: -0.5, upper: 1.5}
forward: rrelu(x, lower=lower, upper=upper, training=training)
backward:
  x: g * out / x
band:
  backward: false  # It holds only where x is not zero.
examples:
  - {x: [-4, 3], lower: 0.25, upper: 0.75, g: [1, 2], out: [-2, 3], grad: {x: [0.5, 2]}}
  - {x: [-4, 3], training: true, g: [1, 2], out: [-1, 3], grad: {x: [0.25, 2]}}
