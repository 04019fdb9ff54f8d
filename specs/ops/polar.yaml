id: ops/polar
inputs:
  radius: {shape: [...], domain: nonnegative, broadcast: true}
  phase: {shape: [...], broadcast: true}
forward: polar(radius, phase)
backward:
  radius: real(g) * cos(phase) + imag(g) * sin(phase)
  phase: imag(g) * real(out) - real(g) * imag(out)
examples:
  - {radius: 2, phase: 0, g: 3+4j, out: 2, grad: {radius: 3, phase: 8}}
