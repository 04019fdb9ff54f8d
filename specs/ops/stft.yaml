id: ops/stft
dims: {B: {min: 0, max: 2}, F: {min: 2, max: 8}, W: {min: 1, max: F}, H: {min: 1, max: F + 1}, L: {min: F, max: F + 8}}
inputs:
  x: {shape: "(B, L) if B else (L,)"}
  window: {shape: "(n_fft if win_length is None else win_length,)", optional: true}
params:
  n_fft: {value: F}
  hop_length: {one_of: [H, H, None if F > 3 else 1]}
  win_length: {one_of: [None, W]}
  center: [true, false]
  pad_mode: [reflect, reflect, constant]
  normalized: [false, true]
  onesided: {one_of: [None, False, not is_complex(x)]}
forward: |
  out = stft(
      x, window, n_fft=n_fft, hop_length=hop_length, win_length=win_length, center=center,
      pad_mode=pad_mode, normalized=normalized, onesided=onesided,
  )
examples:
  - x: [1, 2, 4]
    window: [1, 3]
    n_fft: 2
    hop_length: 1
    center: false
    g: [[1, 0], [0, 2]]
    out: [[7, 14], [-5, -10]]
    grad: {x: [1, 5, -6], window: [5, -6]}
