id: ops/rfftn
dims:
  M: {min: 1, max: 4}
  N: {min: 1, max: 6}
  S: {min: 1, max: 5}
  T: {min: 1, max: 8}
  FORM: {min: 0, max: 4}
inputs:
  x: {shape: [..., M, N]}
params:
  s: {one_of: [None, "((S, T), (T,), (S, T), (T, S), (S, 2, T))[FORM]"]}
  axes: {value: "(None, (-1,), (0, -1), (-1, -2), (-2, 0, -1))[FORM]"}
  norm: [backward, backward, ortho, forward]
rarely:
  - {dims: {FORM: 1}, inputs: {x: {shape: [0, N]}}}
forward: rfftn(x, s=s, axes=axes, norm=norm)
examples:
  - {x: [[1, 2], [0, 0]], s: [2, 4], g: [[1, 1j, 0], [0, 0, 0]], out: [[3, 1-2j, -1], [3, 1-2j, -1]], grad: {x: [[1, 0], [1, 0]]}}
