id: ops/ifftshift
dims: {N: {min: 1, max: 7}}
inputs:
  x: {shape: [..., N]}
params:
  axes: {axes_of: x}
rarely:
  - dims: {N: 0}
forward: ifftshift(x, axes=axes)
backward:
  x: fftshift(g, axes=axes)
examples:
  - {x: [1, 2, 3], g: [4, 5, 6], out: [2, 3, 1], grad: {x: [6, 4, 5]}}
