id: ops/leaky_relu
inputs:
  x: {shape: [...]}
params:
  negative_slope: [0.01, 0.2, 0.0, 1.5, -0.5]
rarely:
  - params: {negative_slope: 1.0}
forward: leaky_relu(x, negative_slope=negative_slope)
backward:
  x: where(x > 0, g, g * negative_slope)
examples:
  - {x: [-2, 3], negative_slope: 0.25, g: [1, 2], out: [-0.5, 3], grad: {x: [0.25, 2]}}
