id: ops/pow
inputs:
  x: {shape: [...], broadcast: true, domain: nonnegative, complex: true}
  y: {shape: [...], broadcast: true}
rarely:  # A negative base has a real power only for a whole exponent.
  - inputs: {x: {shape: [...]}, y: {shape: [...], broadcast: true, domain: {min: 2, max: 2}}}
  - inputs: {x: {shape: [...]}, y: {shape: [...], broadcast: true, domain: {min: 3, max: 3}}}
  - inputs: {x: {shape: [...]}, y: {shape: [...], broadcast: true, domain: {min: -1, max: -1}}}
  - inputs: {x: {shape: [...]}, y: {shape: [...], broadcast: true, domain: {min: -2, max: -2}}}
  - inputs: {x: {shape: [...]}, y: {shape: [...], broadcast: true, domain: {min: 0, max: 0}}}
forward: pow(x, y)
backward:
  x: g * y * x ** (y - 1)
  y: g * out * log(x)
examples:
  - {x: 2, y: 3, g: 1, out: 8, grad: {x: 12, y: 5.5452}}
  - {x: 0, y: 2, g: 1, out: 0, grad: {x: 0, y: 0}}
