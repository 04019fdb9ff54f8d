id: ops/split
dims:
  N: {min: 1, max: 8}
  A: {min: 0, max: "x.shape[axis]"}
  B: {min: 0, max: "x.shape[axis] - A"}
inputs:
  x: {shape: [..., N]}
params:
  sizes: {one_of: ["(A, x.shape[axis] - A)", "(A, B, x.shape[axis] - A - B)"]}
  axis: {axis_of: x}
rarely:
  - dims: {N: 0}
  - params: {sizes: {value: "(x.shape[axis],)"}}
forward: split(x, sizes=sizes, axis=axis)
backward:
  x: concat(g, axis=axis)
examples:
  - {x: [1, 2, 3], sizes: [1, 2], g: [[4], [5, 6]], out: [[1], [2, 3]], grad: {x: [4, 5, 6]}}
