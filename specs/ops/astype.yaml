id: ops/astype
inputs:
  x: {shape: [...]}
params:
  dtype: [float64, float32, float64, float32, float16, bfloat16]
forward: astype(x, dtype=dtype)
backward:
  x: g
examples:
  - {x: [1, -2.5], dtype: float64, g: [3, 0.5], out: [1, -2.5], grad: {x: [3, 0.5]}}
