id: behaviours/capture/casts
summary: Each gradient has its input's dtype, across casts up and down.
dims: {N: {min: 2, max: 5}}
inputs:
  x: {shape: [4, N], placement: 0}
  single: {shape: [4, N], placement: 0, dtype: float32}
  double: {shape: [4, N], placement: 0, dtype: float64}
forward: |
  narrow = astype(double, dtype='float32') * single
  out = sin(astype(narrow, dtype='float64')) * astype(x, dtype='float64')
capture: true
