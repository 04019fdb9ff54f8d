id: ops/scaled_dot_product_attention
dims: {L: {min: 1, max: 4}, S: {min: 1, max: 4}, E: {min: 1, max: 4}, V: {min: E, max: E + 1}}
inputs:
  query: {shape: [..., L, E]}
  key: {shape: [..., S, E]}
  value: {shape: [..., S, V]}
  attn_mask: {shape: [..., L, S], broadcast: true, optional: true}
params:
  is_causal: [false, true]
  scale: [null, 0.5, 2.0]
rarely:
  - params: {scale: 0.0}
  - params: {scale: -0.7}
  - dims: {L: 0}
  - dims: {S: 0}
  - dims: {V: {min: 0, max: E - 1}}
  - inputs: {key: {shape: [S, E]}, value: {shape: [S, V]}}
forward: scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal, scale=scale)
let:
  factor: 1 / sqrt(query.shape[-1]) if scale is None else scale
  scores: query @ key.mT * factor + (0 if attn_mask is None else attn_mask)
  masked: where(tril(0 * scores + 1) > 0, scores, -inf) if is_causal else scores
  # Fused kernels keep only the log of each row's total, and rebuild the weights from it.
  weights: exp(masked - logsumexp(masked, axis=-1, keepdims=True))
  pulled: weights * (g @ value.mT - sum(g * out, axis=-1, keepdims=True))
backward:
  query: pulled @ key * factor
  key: pulled.mT @ query * factor
  value: weights.mT @ g
  attn_mask: pulled
examples:
  - query: [[1]]
    key: [[0], [0]]
    value: [[2], [6]]
    g: [[1]]
    out: [[4]]
    grad: {query: [[0]], key: [[-1], [1]], value: [[0.5], [0.5]]}
