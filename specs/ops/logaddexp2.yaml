id: ops/logaddexp2
inputs:
  x: {shape: [...], broadcast: true}
  y: {shape: [...], broadcast: true}
forward: logaddexp2(x, y)
backward:
  x: g * exp2(x - out)
  y: g * exp2(y - out)
band:
  forward: maximum(x, y) + log1p(exp(-abs(x - y) * log(2))) / log(2)
examples:
  - {x: [0, 2], y: 0, g: [1, 2], out: [1, 2.3219], grad: {x: [0.5, 1.6], y: 0.9}}
