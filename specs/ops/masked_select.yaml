id: ops/masked_select
dims: {T: {min: 0, max: mask.size}}
inputs:
  x: {shape: [...], broadcast: true}
  mask: {shape: [...], dtype: bool, broadcast: true, domain: {trues: T}}
params:
  size: {value: "T * (x * mask).size // max(mask.size, 1)"}
forward: masked_select(x, mask, size=size)
examples:
  - {x: [1, 2, 3], mask: [true, false, true], size: 2, g: [4, 5], out: [1, 3], grad: {x: [4, 0, 5]}}
