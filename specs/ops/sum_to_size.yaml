id: ops/sum_to_size
dims:
  D: {min: 0, max: x.ndim}  # How many axes are dropped.
  A: {min: 0, max: "max(x.ndim - 1, 0)"}
inputs:
  x: {shape: [...]}
params:
  size:
    one_of:
      - x.shape[D:]
      - resized(x, A, 1)
      - resized(x, A, 1)[min(A, D):]
      - sum(x, axis=(A, -1), keepdims=True).shape
      - sum(x, keepdims=True).shape[D:]
forward: sum_to_size(x, size=size)
backward:
  x: g
examples:
  - {x: [[1, 2], [3, 5]], size: [2], g: [4, 6], out: [4, 7], grad: {x: [[4, 6], [4, 6]]}}
  - {x: [[1, 2], [3, 5]], size: [2, 1], g: [[4], [6]], out: [[3], [8]], grad: {x: [[4, 4], [6, 6]]}}
