id: ops/bilinear
dims:
  B: {min: 1, max: 4}
  I: {min: 1, max: 5}
  J: {min: 1, max: 5}
  O: {min: 1, max: 4}
  FLAT: {min: 0, max: 1}
inputs:
  x: {shape: "(B, I) if FLAT else (..., I)"}
  y: {shape: "x.shape[:-1] + (J,)"}
  weight: {shape: [O, I, J]}
  bias: {shape: [O], optional: true}
rarely:
  - dims: {B: 0, FLAT: 1}
  - dims: {I: 0}
  - dims: {J: 0}
  - dims: {O: 0}
forward: bilinear(x, y, weight, bias)
backward:
  x: einsum(g, weight, y, equation='...o,oij,...j->...i')
  y: einsum(g, weight, x, equation='...o,oij,...i->...j')
  weight: einsum(g, x, y, equation='...o,...i,...j->oij')
  bias: g
examples:
  - x: [[1, 2]]
    y: [[3, 4]]
    weight: [[[1, 2], [0, -1]]]
    bias: [5]
    g: [[2]]
    out: [[8]]
    grad: {x: [[22, -8]], y: [[2, 0]], weight: [[[6, 8], [12, 16]]], bias: [2]}
