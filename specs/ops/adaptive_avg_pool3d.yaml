id: ops/adaptive_avg_pool3d
dims:
  B: {min: 0, max: 2}
  C: {min: 1, max: 2}
  D: {min: 1, max: 4}
  H: {min: 2, max: 5}
  W: {min: 2, max: 6}
  P: {min: 1, max: 3}
  Q: {min: 1, max: 4}
  R: {min: 1, max: 5}
inputs:
  x: {shape: "(B, C, D, H, W) if B else (C, D, H, W)"}
params:
  output_size: {one_of: [P, "(P, Q, R)", "(R, P, Q)", "(Q, R, P)", "(None, P, Q)", "(P, Q, None)"]}
rarely:
  - dims: {H: 1}
  - dims: {W: 1}
  - inputs: {x: {shape: [0, C, D, H, W]}}
forward: adaptive_avg_pool3d(x, output_size=output_size)
examples:
  - x: [[[[[1, 7, 3]]]]]
    output_size: [1, 1, 2]
    g: [[[[[2, 4]]]]]
    out: [[[[[4, 5]]]]]
    grad: {x: [[[[[1, 3, 2]]]]]}
