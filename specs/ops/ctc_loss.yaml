id: ops/ctc_loss
summary: Takes logits, because kernels return a gradient that is right only through a log_softmax.
dims:
  T: {min: 1, max: 7}
  N: {min: 1, max: 3}
  C: {min: 2, max: 5}
  # Without zero_infinity, every target must fit, even with a blank between all its labels.
  S: {min: 1, max: T if zero_infinity else (T + 1) // 2}
inputs:
  x: {shape: [T, N, C]}
  targets:
    shape: [N, S]
    dtype: int
    domain: &labels
      min: 0 if blank == C - 1 else blank + 1
      max: C - 2 if blank == C - 1 else C - 1
      also: [blank - 1 if blank else 1]
  input_lengths: {shape: [N], dtype: int, domain: {min: "1 if zero_infinity else max(2 * S - 1, 1)", max: T}}
  target_lengths:
    shape: [N]
    dtype: int
    # The documented mean divides by this length.
    domain: {min: "min(S, 1) if reduction == 'mean' else 0", max: S}
params:
  blank: {one_of: [0, 0, C - 1, C // 2]}
  reduction: [mean, sum, none]
  zero_infinity: [false, true]
  norm_by_times: [false, false, false, true]
rarely:
  - dims: {S: 0}
  - inputs: {input_lengths: {shape: [N], dtype: int, domain: {min: 0, max: T}}}
    params: {zero_infinity: true}
  - inputs:
      targets: {shape: [N * S], dtype: int, domain: *labels}
      target_lengths: {shape: [N], dtype: int, domain: {min: S, max: S}}
  - inputs:
      x: {shape: [T, C]}
      targets: {shape: [S], dtype: int, domain: *labels}
      input_lengths: {shape: [], dtype: int, domain: {min: T, max: T}}
      target_lengths: {shape: [], dtype: int, domain: {min: S, max: S}}
forward: |
  out = ctc_loss(
      x, targets, input_lengths, target_lengths,
      blank=blank, reduction=reduction, zero_infinity=zero_infinity, norm_by_times=norm_by_times,
  )
examples:
  # Of the four equally likely paths, 01, 10 and 11 spell the label. Two of those have it in each frame.
  - x: [[[0, 0]], [[0, 0]]]
    targets: [[1]]
    input_lengths: [2]
    target_lengths: [1]
    g: 1
    out: 0.2877
    grad: {x: [[[0.1667, -0.1667]], [[0.1667, -0.1667]]]}
