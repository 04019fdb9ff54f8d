id: ops/repeat
dims: {S: {min: 0, max: 4}}
inputs:
  x: {shape: [...]}
params:
  repeats:
    one_of:
      - S
      - 2
      - (S,)
      - (2, 0, 3, 1, 0, 0, 2, 1, 3, 1, 2, 0, 1, 2, 2, 1)[S:S + count(x, axis)]
      - (1, 3, 2, 1, 1, 2, 4, 1, 2, 3, 1, 2, 1, 1, 2, 3)[S:S + count(x, axis)]
  axis: {one_of: [None, 0, -1, x.ndim // 2, -2]}
forward: repeat(x, repeats=repeats, axis=axis)
examples:
  - {x: [1, 2, 3], repeats: [2, 0, 1], g: [1, 2, 4], out: [1, 1, 3], grad: {x: [3, 0, 4]}}
