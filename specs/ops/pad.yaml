id: ops/pad
dims:
  D: {min: 1, max: 3}
  H: {min: 1, max: 4}
  W: {min: 1, max: 5}
  C: {min: 1, max: 2}
  K: {min: 1, max: 3}  # The axes that are padded, and those in front of them.
  L: {min: "0 if mode == 'constant' else 1", max: 2}
  W0: {min: 0, max: "W + (mode == 'replicate') - (mode == 'reflect')"}
  W1: {min: 0, max: "W - (mode == 'reflect')"}
  H0: {min: 0, max: "H - (mode == 'reflect')"}
  H1: {min: 0, max: "H + (mode == 'replicate') - (mode == 'reflect')"}
  D0: {min: 0, max: "min(D - (mode == 'reflect'), 1)"}
  D1: {min: 0, max: "min(D - (mode == 'reflect'), 2)"}
  CROP: {min: 0, max: "1 if mode == 'constant' else 0"}
inputs:
  x: {shape: "(2, C)[2 - L:] + (D, H, W)[3 - K:]"}
  padding_value: {shape: [], optional: true}
params:
  pad: {value: "(W0 - CROP, W1, H0, H1 - CROP, D0, D1)[:2 * K]"}
  mode: [constant, reflect, replicate, circular]
  value: {one_of: [0.0, "-0.3 if mode == 'constant' and padding_value is None else 0.0"]}
rarely:
  - {dims: {W: 0}, params: {mode: constant}}
  - {dims: {CROP: 2}, params: {mode: constant}}
  - {dims: {W0: W + 3}, params: {mode: [constant, replicate]}}
  - {params: {pad: [[]], mode: constant}}
  - inputs: {x: {shape: "(0, C) + (D, H, W)[3 - K:]"}}
forward: pad(x, padding_value, pad=pad, mode=mode, value=value)
backward:
  padding_value: sum(g * pad(0 * x, pad=pad, value=1.0))
examples:
  - {x: [[1, 2, 3]], pad: [2, 0], mode: reflect, g: [[1, 2, 4, 8, 16]], out: [[3, 2, 1, 2, 3]], grad: {x: [[4, 10, 17]]}}
  - {x: [1, 2], padding_value: 7, pad: [2, -1], g: [1, 2, 4], out: [7, 7, 1], grad: {x: [4, 0], padding_value: 3}}
