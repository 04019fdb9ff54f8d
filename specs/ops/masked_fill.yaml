id: ops/masked_fill
inputs:
  x: {shape: [...]}
  mask: {shape: [...], dtype: bool, broadcast: true}
  value: {shape: []}
forward: masked_fill(x, mask, value)
backward:
  x: where(mask, 0, g)
  value: where(mask, g, 0)
examples:
  - {x: [1, 2, 3], mask: [true, false, true], value: 7, g: [1, 2, 3], out: [7, 2, 7], grad: {x: [0, 2, 0], value: 4}}
