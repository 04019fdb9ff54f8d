id: ops/lp_pool2d
dims: {B: {min: 0, max: 3}, C: {min: 1, max: 2}, H: {min: 1, max: 6}, W: {min: 1, max: 7}}
inputs:
  x:
    shape: (B, C, H, W) if B else (C, H, W)
    # With any other norm_type, a negative element can make a power or the root undefined.
    domain: {min: "-inf if norm_type == 1 or abs(norm_type) == inf or norm_type % 2 == 0 else 0"}
params:
  norm_type: [2, 2, 2.0, 1, 3, 4, 1.5, .inf]
  kernel_size: {choices: [1, 2, 2, 3, 3], per_axis: 2}
  stride: {choices: [null, 1, 2, 2, 3], per_axis: 2}
  padding: {choices: [0, 0, 0, 0, 0, 0, 1], per_axis: 2}
  ceil_mode: [false, false, true]
rarely:
  - inputs: {x: {shape: [0, C, H, W]}}
  - {inputs: {x: {shape: [1, C, H, W], domain: positive}}, params: {norm_type: 0.5}}
  # Padding with zeros, also past the end under ceil_mode, has no negative power.
  - inputs: {x: {shape: [1, C, H, W], domain: positive}}
    params: {norm_type: [-1, -2], padding: 0, ceil_mode: false}
  - params: {norm_type: -.inf, padding: 0}
forward: |
  out = lp_pool2d(
      x, norm_type=norm_type, kernel_size=kernel_size, stride=stride,
      padding=padding, ceil_mode=ceil_mode,
  )
band:
  forward: |
    is_extreme = abs(norm_type) == inf
    total = lp_pool2d(
        x if is_extreme else x ** norm_type, norm_type=norm_type if is_extreme else 1,
        kernel_size=kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode,
    )
    out = total if is_extreme else total ** (1 / norm_type)
examples:
  - x: [[[[3, -4, 0]]]]
    norm_type: 2
    kernel_size: [1, 2]
    stride: 1
    g: [[[[5, 2]]]]
    out: [[[[5, 4]]]]
    grad: {x: [[[[3, -6, 0]]]]}
  # The last window hangs over the end, and holds one element.
  - x: [[[[1, -3, 7]]]]
    norm_type: 1
    kernel_size: [1, 2]
    ceil_mode: true
    g: [[[[2, 4]]]]
    out: [[[[-2, 7]]]]
    grad: {x: [[[[2, 2, 4]]]]}
