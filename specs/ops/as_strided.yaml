id: ops/as_strided
dims:
  N: {min: 1, max: 12}
  LAST: max(x.size - 1, 0)
  O: {min: 0, max: LAST // 3}
  # Each axis has a size and a stride, which fit into what the axes before it have left.
  A: {min: 1, max: (LAST - O) // 2 + 2}
  S: {min: 0, max: "min((LAST - O) // max(A - 1, 1), 5)"}
  LEFT: LAST - O - (A - 1) * S
  B: {min: 1, max: "min(LEFT + 2, 4)"}
  T: {min: 0, max: "LEFT // max(B - 1, 1)"}
  U: {min: 0, max: LEFT - (B - 1) * T}
  R: {min: 0, max: 4}
inputs:
  x: {shape: [..., N]}
params:
  size: {value: "((A,), (A, B), (B, A), (B, 2, A), (A, 1, B))[R]"}
  stride: {value: "((S,), (S, T), (T, S), (T, U, S), (S, 7, T))[R]"}
  storage_offset: {value: O}
rarely:
  - dims: {A: 0}
  - dims: {N: 0, A: 0}
  - params: {size: {value: ()}, stride: {value: ()}}
  - inputs: {x: {shape: []}}
forward: as_strided(x, size=size, stride=stride, storage_offset=storage_offset)
examples:
  - x: [[1, 2], [3, 4]]
    size: [2, 2]
    stride: [1, 1]
    storage_offset: 1
    g: [[1, 2], [4, 8]]
    out: [[2, 3], [3, 4]]
    grad: {x: [[0, 1], [6, 8]]}
