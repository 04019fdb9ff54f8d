id: ops/as_strided_scatter
dims:
  N: {min: 1, max: 12}
  LAST: max(x.size - 1, 0)
  O: {min: 0, max: LAST // 4}
  # Each axis has a size and a stride, which fit into what the axis before it has left. The rows
  # may interleave. If they share an element, the op rejects the draw.
  S: {min: 1, max: "min(LAST // 4 + 1, 3)"}
  A: {min: 1, max: (LAST - O) // (2 * S) + 1}
  LEFT: LAST - O - (A - 1) * S
  T: {min: 1, max: "max(LEFT, 1)"}
  B: {min: "min(LEFT + 1, 2)", max: LEFT // T + 1}
  R: {min: 0, max: 3}
inputs:
  x: {shape: [..., N]}
  source: {shape: size}
params:
  size: {value: "((A,), (A, B), (B, A), (B, 1, A))[R]"}
  stride: {value: "((S,), (S, T), (T, S), (T, 7, S))[R]"}
  storage_offset: {value: O}
rarely:
  - dims: {A: 0}
  - dims: {N: 0, A: 0}
  - params: {size: {value: ()}, stride: {value: ()}}
forward: as_strided_scatter(x, source, size=size, stride=stride, storage_offset=storage_offset)
backward:
  x: as_strided_scatter(g, 0 * source, size=size, stride=stride, storage_offset=storage_offset)
  source: as_strided(g, size=size, stride=stride, storage_offset=storage_offset)
examples:
  - x: [[1, 2], [3, 4]]
    source: [8, 9]
    size: [2]
    stride: [2]
    storage_offset: 1
    g: [[1, 2], [4, 8]]
    out: [[1, 8], [3, 9]]
    grad: {x: [[1, 0], [4, 0]], source: [2, 8]}
