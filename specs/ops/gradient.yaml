id: ops/gradient
dims:
  L: {min: edge_order + 1, max: 3}
  M: {min: edge_order + 1, max: 4}
  N: {min: edge_order + 1, max: 7}
  R: {min: 0, max: 3}
inputs:
  x: {shape: "((N,), (M, N), (N, M), (L, 3, M))[R]"}
  coordinates: {shape: ["count(x, axis)"], optional: true}
params:
  spacing: {one_of: [1.0, 0.3 if coordinates is None else 1.0, -2.0 if coordinates is None else 1.0]}
  axis: {axes_of: x}
  edge_order: [1, 2]
rarely:
  - params: {axis: null, spacing: {value: "(0.3, 2.0, -1.5)[:x.ndim] if coordinates is None else 1.0"}}
  # With coordinates, an empty result would hide that two of them coincide.
  - {inputs: {x: {shape: [0, N]}, coordinates: {shape: [N], when: x.size > 0}}, params: {axis: [1, -1]}}
forward: gradient(x, coordinates, spacing=spacing, axis=axis, edge_order=edge_order)
examples:
  - {x: [1, 2, 6], spacing: 0.5, g: [[1, 1, 2]], out: [[2, 5, 8]], grad: {x: [-3, -2, 5]}}
