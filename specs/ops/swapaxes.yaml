id: ops/swapaxes
dims: {N: {min: 1, max: 5}}
inputs:
  x: {shape: [..., N]}
params:
  axis1: {axis_of: x}
  axis2: {axis_of: x}
rarely:
  - dims: {N: 0}
forward: swapaxes(x, axis1=axis1, axis2=axis2)
backward:
  x: swapaxes(g, axis1=axis1, axis2=axis2)
examples:
  - {x: [[1, 2]], axis1: 0, axis2: -1, g: [[3], [4]], out: [[1], [2]], grad: {x: [[3, 4]]}}
