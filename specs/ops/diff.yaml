id: ops/diff
dims: {N: {min: 1, max: 8}, P: {min: 1, max: 3}, A: {min: 1, max: 2}}
inputs:
  x: {shape: [..., N]}
  prepend: {shape: "resized(x, axis, P)", optional: true}
  append: {shape: "resized(x, axis, A)", optional: true}
params:
  axis: {axis_of: x}
  n: [1, 1, 2, 3]
rarely:
  - dims: {N: 0}
  - dims: {P: 0, A: 0}
  - params: {n: 0}
forward: diff(x, prepend, append, axis=axis, n=n)
examples:
  - {x: [1, 4], append: [9], g: [1, 3], out: [3, 5], grad: {x: [-1, -2], append: [3]}}
