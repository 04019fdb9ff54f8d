id: ops/multi_head_attention
dims:
  L: {min: 1, max: 4}
  S: {min: 1, max: 4}
  B: {min: 1, max: 3}
  W: {min: 1, max: 3}
  E: {min: num_heads * W, max: num_heads * W}
  # A quarter of the cases have no batch, and a third have keys and values of other widths.
  BATCHED: {min: 0, max: 3}
  WIDER: {min: 0, max: 2}
  MASK_PER_HEAD: {min: 0, max: 1}
inputs:
  query: {shape: "(L, B, E) if BATCHED else (L, E)"}
  in_proj_weight: {shape: [3 * E if k_proj_weight is None else E, E]}
  out_proj_weight: {shape: [E, E]}
  key: {shape: "(S,) + query.shape[1:-1] + (E + (WIDER == 2),)", optional: true}
  value: {shape: "key.shape[:-1] + (E + 2 * (WIDER == 2),)", when: key is not None, optional: true}
  in_proj_bias: {shape: [3 * E], optional: true}
  out_proj_bias: {shape: [E], optional: true}
  attn_mask:
    shape: ((num_heads * (B if BATCHED else 1),) if MASK_PER_HEAD else ()) + (L, L if key is None else S)
    when: not is_causal
    optional: true
  key_padding_mask: {shape: "query.shape[1:-1] + (L if key is None else S,)", optional: true}
  bias_k: {shape: [E], optional: true}
  bias_v: {shape: [E], when: bias_k is not None}
  k_proj_weight: {shape: [E, E + 1], when: value is not None and WIDER == 2}
  v_proj_weight: {shape: [E, E + 2], when: k_proj_weight is not None}
params:
  num_heads: [1, 2, 2, 3]
  add_zero_attn: [false, false, true]
  is_causal: [false, false, true]
  need_weights: [false, true]
  average_attn_weights: [true, false]
rarely:
  - dims: {L: 0}
  - dims: {S: 0}
  - dims: {B: 0, BATCHED: 1}
forward: |
  out = multi_head_attention(
      query, in_proj_weight, out_proj_weight, key, value, in_proj_bias, out_proj_bias, attn_mask,
      key_padding_mask, bias_k, bias_v, k_proj_weight, v_proj_weight, num_heads=num_heads,
      add_zero_attn=add_zero_attn, is_causal=is_causal, need_weights=need_weights,
      average_attn_weights=average_attn_weights,
  )
examples:
  - query: [[1]]
    in_proj_weight: [[1], [1], [1]]
    out_proj_weight: [[3]]
    key: [[0], [0]]
    value: [[2], [6]]
    need_weights: true
    g: [[[1]], [[0, 0]]]
    out: [[[12]], [[0.5, 0.5]]]
    grad: {key: [[-3], [3]], value: [[1.5], [1.5]], in_proj_weight: [[0], [0], [12]], out_proj_weight: [[4]]}
