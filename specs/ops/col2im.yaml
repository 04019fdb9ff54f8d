id: ops/col2im
dims:
  B: {min: 0, max: 3}
  C: {min: 1, max: 2}
  P: {min: 1, max: 3}  # The windows along each axis, and the pixels that are left after the last.
  Q: {min: 1, max: 4}
  EH: {min: 0, max: "per_axis(stride, 2)[0] - 1"}
  EW: {min: 0, max: "per_axis(stride, 2)[1] - 1"}
  TAPS: per_axis(kernel_size, 2)[0] * per_axis(kernel_size, 2)[1]
inputs:
  x: {shape: "(B, C * TAPS, P * Q) if B else (C * TAPS, P * Q)"}
params:
  output_size:
    value: |
      k, d = per_axis(kernel_size, 2), per_axis(dilation, 2)
      p, s = per_axis(padding, 2), per_axis(stride, 2)
      height = (P - 1) * s[0] + d[0] * (k[0] - 1) + 1 - 2 * p[0] + EH
      width = (Q - 1) * s[1] + d[1] * (k[1] - 1) + 1 - 2 * p[1] + EW
      out = height if height == width else (height, width)
  kernel_size: {choices: [1, 2, 2, 3, 3], per_axis: 2}
  dilation: {choices: [1, 1, 1, 2, 3], per_axis: 2}
  padding: {choices: [0, 0, 1, 1, 2], per_axis: 2}
  stride: {choices: [1, 1, 2, 3], per_axis: 2}
rarely:
  - inputs: {x: {shape: [0, C * TAPS, P * Q]}}
forward: |
  out = col2im(
      x, output_size=output_size, kernel_size=kernel_size,
      dilation=dilation, padding=padding, stride=stride,
  )
backward:
  x: im2col(g, kernel_size=kernel_size, dilation=dilation, padding=padding, stride=stride)
examples:
  - x: [[[1, 2], [4, 8]]]
    output_size: [1, 3]
    kernel_size: [1, 2]
    g: [[[[3, 5, 7]]]]
    out: [[[[1, 6, 8]]]]
    grad: {x: [[[3, 5], [5, 7]]]}
