id: programs/mlp_cross_entropy
summary: A classifier with one hidden layer, and its loss.
dims: {B: {min: 1, max: 6}, I: {min: 1, max: 4}, H: {min: 2, max: 5}, C: {min: 2, max: 4}}
inputs:
  x: {shape: [B, I]}
  w1: {shape: [H, I]}
  b1: {shape: [H]}
  w2: {shape: [C, H]}
  b2: {shape: [C]}
  target: {shape: [B], dtype: int, domain: {min: 0, below: C}}
rarely:
  - dims: {I: 0}
  - dims: {H: {min: 0, max: 1}}
forward: |
  hidden = tanh(linear(x, w1, b1))
  logits = linear(hidden, w2, b2)
  out = cross_entropy(logits, target)
examples:
  - x: [[0]]
    w1: [[1], [1]]
    b1: [0, 0]
    w2: [[1, 0], [0, 2]]
    b2: [0, 0]
    target: [0]
    out: 0.6931
    grad: {x: [[0.5]], b1: [-0.5, 1], b2: [-0.5, 0.5]}
