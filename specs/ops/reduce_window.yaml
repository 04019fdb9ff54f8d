id: ops/reduce_window
dims:
  RANK: {min: 1, max: 4}
  A: {min: 1, max: 2}
  B: {min: 1, max: 3}
  H: {min: 1, max: 5}
  W: {min: 1, max: 7}
  # The widths before and after the last two axes, and the axes in front of them.
  H0: {min: 0, max: 2}
  H1: {min: 0, max: 1}
  W0: {min: 0, max: 2}
  W1: {min: 0, max: 3}
  FRONT: {min: 0, max: 1}
  # The window, which fits without dilation.
  KB: {min: 1, max: "min(B, 2)"}
  KH: {min: 1, max: "min(H, 3)"}
  KW: {min: "min(W, 2)", max: "min(W, 4)"}
  START: {min: 0, max: 3}  # One draw in four has an initial value of its own.
inputs:
  x: {shape: "(A, B, H, W)[4 - RANK:]"}
  init_value:
    shape: []
    when: START == 0
    # XLA may use the initial value any number of times, which a sum survives only with 0.
    domain: {min: "0 if reduce == 'sum' else -inf", max: "0 if reduce == 'sum' else inf"}
params:
  reduce: [sum, max, min]
  window_dimensions: {value: "(1, KB, KH, KW)[4 - RANK:]"}
  window_strides: {choices: [null, 1, 1, 2, 2, 3], per_axis: "max(RANK, 1)"}
  padding:
    one_of:
      - "'valid'"
      - "'same'"
      - "'same_lower'"
      - ((0, 0), (FRONT, 0), (H0, H1), (W0, W1))[4 - RANK:]
      - ((0, FRONT), (0, 0), (H1, H0), (W1, W0))[4 - RANK:]
  base_dilation: {choices: [null, null, null, null, 1, 2, 2, 3], per_axis: "max(RANK, 1)"}
  window_dilation: {choices: [null, null, null, null, 1, 1, 2], per_axis: "max(RANK, 1)"}
  identity_as_array: {one_of: ["False", "init_value is None"]}
rarely:
  - dims: {RANK: 0}
  - dims: {RANK: 3, B: 0, KB: 1, FRONT: 0}
  - {dims: {KW: W + 1}, params: {padding: valid}}
  - dims: {KW: 1}
  - params:
      padding: {value: "((0, 0), (0, 0), (H0, H1), (-1, W1))[4 - RANK:]"}
forward: |
  out = reduce_window(
      x, init_value, reduce=reduce, window_dimensions=window_dimensions,
      window_strides=window_strides, padding=padding, base_dilation=base_dilation,
      window_dilation=window_dilation, identity_as_array=identity_as_array,
  )
examples:
  # The windows lie on [0, 1, 0, 2, 0, 4].
  - x: [1, 2, 4]
    window_dimensions: [3]
    padding: [[1, 0]]
    base_dilation: [2]
    g: [1, 2, 4, 8]
    out: [1, 3, 2, 6]
    grad: {x: [3, 14, 8]}
  - x: [1, 7, 3, 2]
    init_value: 5
    reduce: max
    window_dimensions: [2]
    g: [1, 2, 4]
    out: [7, 7, 5]
    grad: {x: [0, 3, 0, 0], init_value: 4}
