id: programs/attention_block
summary: Self-attention with a residual connection and layer normalisation.
dims: {B: {min: 1, max: 3}, T: {min: 2, max: 4}, D: {min: 3, max: 4}}
inputs:
  x: {shape: [B, T, D]}
  wq: {shape: [D, D]}
  wk: {shape: [D, D]}
  wv: {shape: [D, D]}
rarely:
  - dims: {B: 0}
  - dims: {T: 1}
forward: |
  scores = (x @ wq) @ (x @ wk).mT / sqrt(D)
  attended = softmax(scores, axis=-1) @ (x @ wv)
  out = layer_norm(x + attended, normalized_shape=(D,))
