id: ops/adaptive_avg_pool1d
dims: {B: {min: 0, max: 2}, C: {min: 1, max: 3}, L: {min: 1, max: 12}, P: {min: 1, max: 9}}
inputs:
  x: {shape: "(B, C, L) if B else (C, L)"}
params:
  output_size: {one_of: [P, P, "(P,)"]}
rarely:
  - inputs: {x: {shape: [0, C, L]}}
forward: adaptive_avg_pool1d(x, output_size=output_size)
examples:
  - x: [[[1, 7, 3]]]
    output_size: 2
    g: [[[2, 4]]]
    out: [[[4, 5]]]
    grad: {x: [[[1, 3, 2]]]}
