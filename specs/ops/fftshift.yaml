id: ops/fftshift
dims: {N: {min: 1, max: 7}}
inputs:
  x: {shape: [..., N]}
params:
  axes: {axes_of: x}
rarely:
  - dims: {N: 0}
forward: fftshift(x, axes=axes)
backward:
  x: ifftshift(g, axes=axes)
examples:
  - {x: [1, 2, 3], g: [4, 5, 6], out: [3, 1, 2], grad: {x: [5, 6, 4]}}
