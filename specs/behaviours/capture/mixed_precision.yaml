id: behaviours/capture/mixed_precision
summary: Three dtypes under autocast, with add_n, conv2d, batch norm, an in-place multiply and a stopped input.
inputs:
  x: {shape: [4, 2, 3, 3], placement: 0}
  half: {shape: [4, 2, 3, 3], placement: 0, dtype: float16}
  single: {shape: [4, 2, 3, 3], placement: 0, dtype: float32}
  double: {shape: [4, 2, 3, 3], placement: 0, dtype: float64}
  stopped: {shape: [4, 2, 3, 3], placement: 0, dtype: float32, grad: false}
  kernel: {shape: [2, 2, 1, 1], dtype: float32}
  weight: {shape: [2], dtype: float32}
  bias: {shape: [2], dtype: float32}
forward: |
  from_x = astype(x, dtype='float32')
  from_half = astype(half, dtype='float32')
  from_double = astype(double, dtype='float32')
  total = add_n([from_x, from_half, single, from_double, stopped])
  features = astype(conv2d(total, kernel), dtype='float32')
  normal = batch_norm(features, None, None, weight, bias, training=True)
  normal *= stopped
  out = astype(normal, dtype='float64')
steps: |
  with autocast('float16'):
    out = forward()
  backward(out)
  expect(out, x.grad, half.grad, single.grad, double.grad, kernel.grad, weight.grad, bias.grad)
capture: true
