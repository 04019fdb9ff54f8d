id: ops/normal
inputs:
  mean: {shape: [...], broadcast: true}
  std: {shape: [...], broadcast: true, domain: positive}
rarely:
  - inputs: {std: {shape: [...], domain: nonnegative}}
forward: normal(mean, std)
backward:
  mean: g
  std: g * (out - mean) / std
band:
  backward: false  # It holds only where std is not zero.
examples:
  - {mean: [1, 2], std: [2, 4], g: [3, 5], out: [2, -2], grad: {mean: [3, 5], std: [1.5, -5]}}
