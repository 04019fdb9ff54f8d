id: ops/masked_scatter
dims:
  T: {min: 0, max: mask.size}
  NEEDED: T * (x * mask).size // max(mask.size, 1)
  R: {min: 0, max: 3}
inputs:
  x: {shape: [...], broadcast: true}
  mask: {shape: [...], dtype: bool, broadcast: true, domain: {trues: T}}
  source: {shape: "((NEEDED,), (NEEDED + 2,), (2, NEEDED // 2 + 1), (x * mask).shape)[R]"}
forward: masked_scatter(x, mask, source)
backward:
  x: where(mask, 0, g)
examples:
  - x: [1, 2, 3]
    mask: [true, false, true]
    source: [7, 8, 9]
    g: [4, 5, 6]
    out: [7, 2, 8]
    grad: {x: [0, 5, 0], source: [4, 6, 0]}
