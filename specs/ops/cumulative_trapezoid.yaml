id: ops/cumulative_trapezoid
dims: {N: {min: 1, max: 7}, R: {min: 0, max: 1}}
inputs:
  y: {shape: [..., N]}
  x: {shape: "y.shape if R else (y.shape[axis],)", optional: true}
params:
  dx: {one_of: [1.0, 0.3 if x is None else 1.0, -2.0 if x is None else 1.0]}
  axis: {axis_of: y}
rarely:
  - dims: {N: 0}
  - params: {dx: {value: 0.0 if x is None else 1.0}}
  - inputs: {x: {shape: "resized(y, 0, 1)"}}
forward: cumulative_trapezoid(y, x, dx=dx, axis=axis)
examples:
  - {y: [1, 3, 7], x: [0, 1, 3], g: [1, 1], out: [2, 12], grad: {y: [1, 2, 1], x: [-4, -1, 5]}}
