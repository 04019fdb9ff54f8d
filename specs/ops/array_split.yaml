id: ops/array_split
dims:
  N: {min: 1, max: 9}
  L: x.shape[axis]
  SECTIONS: {min: 1, max: "min(L + 1, 5)"}
  A: {min: 0, max: L}
  B: {min: A, max: L}
inputs:
  x: {shape: [..., N]}
params:
  indices_or_sections: {one_of: [SECTIONS, SECTIONS, "(A,)", "(A, B)"]}
  axis: {axis_of: x}
rarely:
  - dims: {N: 0}
  - params: {indices_or_sections: {value: "(A - L - 1, B - L - 1)"}}
  - params: {indices_or_sections: {value: "(B, A)"}}  # The first part and the last overlap.
  - params: {indices_or_sections: {one_of: [(), "(A, L + 2)"]}}
forward: array_split(x, indices_or_sections=indices_or_sections, axis=axis)
examples:
  - {x: [1, 2, 3], indices_or_sections: 2, g: [[4, 5], [6]], out: [[1, 2], [3]], grad: {x: [4, 5, 6]}}
  - {x: [1, 2, 3], indices_or_sections: [1], g: [[4], [5, 6]], out: [[1], [2, 3]], grad: {x: [4, 5, 6]}}
