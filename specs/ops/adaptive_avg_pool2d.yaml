id: ops/adaptive_avg_pool2d
dims:
  B: {min: 0, max: 2}
  C: {min: 1, max: 2}
  H: {min: 1, max: 7}
  W: {min: 1, max: 7}
  P: {min: 1, max: 5}
  Q: {min: 1, max: 8}
inputs:
  x: {shape: "(B, C, H, W) if B else (C, H, W)"}
params:
  output_size: {one_of: [P, "(P, Q)", "(P, Q)", "(Q, P)", "(None, Q)", "(P, None)"]}
rarely:
  - inputs: {x: {shape: [0, C, H, W]}}
forward: adaptive_avg_pool2d(x, output_size=output_size)
examples:
  - x: [[[1, 3, 7]]]
    output_size: [1, 2]
    g: [[[2, 4]]]
    out: [[[2, 5]]]
    grad: {x: [[[1, 3, 2]]]}
