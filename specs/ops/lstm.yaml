id: ops/lstm
dims:
  # Each step amplifies the rounding of those before it, so the sequences stay short.
  T: {min: 1, max: 6 - num_layers}
  B: {min: 1, max: 3}
  I: {min: 1, max: 3}
  H: {min: 1, max: 3}
  # A third of the cases have lengths, and a third a projection.
  PADDED: {min: 0, max: 2}
  PROJECTED: {min: 0, max: 2}
  P: {min: 1, max: "max(H - 1, 1)"}
inputs:
  x: {shape: "(B, T, I) if batch_first else (T, B, I)"}
  h0: {shape: [num_layers * (1 + bidirectional), B, H if weight_hr is None else P]}
  c0: {shape: [num_layers * (1 + bidirectional), B, H]}
  weight_ih: {shape: [1 + bidirectional, 4 * H, I]}
  weight_hh: {shape: [num_layers * (1 + bidirectional), 4 * H, "h0.shape[2]"]}
  weight_deep:
    shape: [(num_layers - 1) * (1 + bidirectional), 4 * H, "(1 + bidirectional) * h0.shape[2]"]
    when: num_layers > 1
  bias_ih: {shape: [num_layers * (1 + bidirectional), 4 * H], optional: true}
  bias_hh: {shape: bias_ih.shape, when: bias_ih is not None}
  lengths: {shape: [B], dtype: int, domain: {min: 1, max: T}, when: PADDED == 2}
  weight_hr: {shape: [num_layers * (1 + bidirectional), P, H], when: PROJECTED == 2 and H > 1}
params:
  num_layers: [1, 1, 2, 2, 3]
  bidirectional: [false, true]
  batch_first: [false, false, true]
  training: [true, true, true, false]
rarely:
  - dims: {B: 0}
  - dims: {I: 0}
forward: |
  out = lstm(
      x, h0, c0, weight_ih, weight_hh, weight_deep, bias_ih, bias_hh, lengths, weight_hr,
      num_layers=num_layers, bidirectional=bidirectional, batch_first=batch_first, training=training,
  )
examples:
  - x: [[[1]]]
    h0: [[[1]]]
    c0: [[[2]]]
    weight_ih: [[[0], [0], [3], [0]]]
    weight_hh: [[[0], [0], [-3], [0]]]
    g: [[[[0]]], [[[0]]], [[[1]]]]
    out: [[[[0.3808]]], [[[0.3808]]], [[[1]]]]
    grad: {x: [[[1.5]]], h0: [[[-1.5]]], c0: [[[0.5]]], weight_ih: [[[0], [0.5], [0.5], [0]]]}
