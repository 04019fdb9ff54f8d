id: ops/threshold
inputs:
  x: {shape: [...]}
params:
  threshold: [1.0, 0.0, -0.5, 0.3]
  value: [0.0, 1.0, -2.5, 0.1]
rarely:
  - params: {value: {value: threshold}}
forward: threshold(x, threshold=threshold, value=value)
backward:
  x: where(x > threshold, g, 0)
examples:
  - {x: [-2, 0.5, 3], threshold: 1.0, value: -2.5, g: [1, 2, 3], out: [-2.5, -2.5, 3], grad: {x: [0, 0, 3]}}
