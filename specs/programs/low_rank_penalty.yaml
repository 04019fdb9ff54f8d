id: programs/low_rank_penalty
summary: Least squares with a product of nuclear norms, on batches of tall and of wide matrices.
dims: {B: {min: 2, max: 3}, M: {min: 3, max: 4}}
inputs:
  tall: {shape: [B, M, 2]}
  wide: {shape: [B, 2, M]}
rarely:
  - dims: {B: 1}
forward: |
  penalty = matrix_norm(tall, ord='nuc') * matrix_norm(wide, ord='nuc')
  out = mean((tall - wide.mT) ** 2, axis=(-2, -1)) + penalty
