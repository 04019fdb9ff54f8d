id: ops/istft
dims:
  B: {min: 0, max: 2}
  F: {min: 2, max: 8}
  W: {min: "max(F - 3, 1)", max: F}
  H: {min: 1, max: W}
  T: {min: 2, max: 4}
  L: {min: 1, max: F // 2 + H * (T - 1)}
  ROWS: F // 2 + 1 if onesided else F
inputs:
  x: {shape: "(B, ROWS, T) if B else (ROWS, T)", dtype: complex}
  # Frameworks refuse a window whose overlapping squares add up to nearly zero.
  window: {shape: "(n_fft if win_length is None else win_length,)", domain: {min: 0.001}, optional: true}
params:
  n_fft: {value: F}
  hop_length: {one_of: [H, H, None if F > 3 else 1]}
  win_length: {one_of: [None, None, W]}
  center: [true, true, false]
  normalized: [false, true]
  onesided: [true, true, false]
  length: {one_of: [None, None, L]}
  return_complex: {one_of: [False, not onesided, not onesided]}
rarely:
  - params: {win_length: null, length: {value: F + H * T}}
forward: |
  out = istft(
      x, window, n_fft=n_fft, hop_length=hop_length, win_length=win_length, center=center,
      normalized=normalized, onesided=onesided, length=length, return_complex=return_complex,
  )
examples:
  - x: [[3, 6], [-1, -2]]
    window: [1, 1]
    n_fft: 2
    hop_length: 1
    center: false
    g: [2, 4, 0]
    out: [1, 2, 4]
    grad: {x: [[2, 1], [0, 1]], window: [-6, -4]}
