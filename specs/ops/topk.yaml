id: ops/topk
dims: {N: {min: 1, max: 8}}
inputs:
  x: {shape: [..., N]}
params:
  k: {min: "min(x.shape[axis], 1)", max: "x.shape[axis]"}
  axis: {axis_of: x}
  largest: [true, false]
rarely:
  - {inputs: {x: {shape: []}}, params: {axis: [0, -1], k: 1}}
  - dims: {N: 0}
  - params: {k: 0}
forward: topk(x, k=k, axis=axis, largest=largest)
examples:
  - {x: [2, 1, 3], k: 2, g: [10, 20], out: [3, 2], grad: {x: [20, 0, 10]}}
