id: behaviours/custom/order_of_outside_values
summary: A custom function gets the program's inputs in another order, and closes over one more.
dims: {N: {min: 2, max: 4}}
inputs:
  a: {shape: [4, N], placement: 0}
  b: {shape: [4, N], placement: 0}
  c: {shape: [4, N], placement: 0}
  offset: {shape: [4, N], placement: 0, grad: false, closed: true}
functions:
  ordered:
    takes: [first, second, third]
    forward: first * second - 3 * third + offset
    backward: {first: g * second, second: g * first, third: -3 * g}
forward: sin(ordered(c, a, b))
