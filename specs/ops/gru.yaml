id: ops/gru
dims:
  # Each step amplifies the rounding of those before it, so the sequences stay short.
  T: {min: 1, max: 6 - num_layers}
  B: {min: 1, max: 3}
  I: {min: 1, max: 3}
  H: {min: 1, max: 3}
  # A third of the cases have lengths.
  PADDED: {min: 0, max: 2}
inputs:
  x: {shape: "(B, T, I) if batch_first else (T, B, I)"}
  h0: {shape: [num_layers * (1 + bidirectional), B, H]}
  weight_ih: {shape: [1 + bidirectional, 3 * H, I]}
  weight_hh: {shape: [num_layers * (1 + bidirectional), 3 * H, H]}
  weight_deep:
    shape: [(num_layers - 1) * (1 + bidirectional), 3 * H, (1 + bidirectional) * H]
    when: num_layers > 1
  bias_ih: {shape: [num_layers * (1 + bidirectional), 3 * H], optional: true}
  bias_hh: {shape: bias_ih.shape, when: bias_ih is not None}
  lengths: {shape: [B], dtype: int, domain: {min: 1, max: T}, when: PADDED == 2}
params:
  num_layers: [1, 1, 2, 2, 3]
  bidirectional: [false, true]
  batch_first: [false, false, true]
  training: [true, true, true, false]
rarely:
  - dims: {B: 0}
  - dims: {I: 0}
forward: |
  out = gru(
      x, h0, weight_ih, weight_hh, weight_deep, bias_ih, bias_hh, lengths,
      num_layers=num_layers, bidirectional=bidirectional, batch_first=batch_first, training=training,
  )
examples:
  - x: [[[1]]]
    h0: [[[2]]]
    weight_ih: [[[0], [0], [-1]]]
    weight_hh: [[[0], [0], [1]]]
    g: [[[[1]]], [[[0]]]]
    out: [[[[1]]], [[[1]]]]
    grad: {x: [[[-0.5]]], h0: [[[0.75]]], weight_ih: [[[0.25], [0.5], [0.5]]], weight_hh: [[[0.5], [1], [0.5]]]}
