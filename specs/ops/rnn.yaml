id: ops/rnn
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
  weight_ih: {shape: [1 + bidirectional, H, I]}
  weight_hh: {shape: [num_layers * (1 + bidirectional), H, H]}
  weight_deep:
    shape: [(num_layers - 1) * (1 + bidirectional), H, (1 + bidirectional) * H]
    when: num_layers > 1
  bias_ih: {shape: [num_layers * (1 + bidirectional), H], optional: true}
  bias_hh: {shape: bias_ih.shape, when: bias_ih is not None}
  lengths: {shape: [B], dtype: int, domain: {min: 1, max: T}, when: PADDED == 2}
params:
  nonlinearity: [tanh, relu]
  num_layers: [1, 1, 2, 2, 3]
  bidirectional: [false, true]
  batch_first: [false, false, true]
  training: [true, true, true, false]
rarely:
  - dims: {B: 0}
  - dims: {I: 0}
forward: |
  out = rnn(
      x, h0, weight_ih, weight_hh, weight_deep, bias_ih, bias_hh, lengths, nonlinearity=nonlinearity,
      num_layers=num_layers, bidirectional=bidirectional, batch_first=batch_first, training=training,
  )
examples:
  - x: [[[1]], [[2]]]
    h0: [[[1]]]
    weight_ih: [[[2]]]
    weight_hh: [[[3]]]
    nonlinearity: relu
    g: [[[[1]], [[0]]], [[[1]]]]
    out: [[[[5]], [[19]]], [[[19]]]]
    grad: {x: [[[8]], [[2]]], h0: [[[12]]], weight_ih: [[[6]]], weight_hh: [[[9]]]}
