format: 1
known:
  - id: "154383"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 20, but should be 2, where x = 1, y = 2"
    ops: any
    kind: gradient
    site: backward
    modes: [eager, sharded]
    traits: [in place, overwritten input, unused output]
    extent: {error: 9.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}, {"op": "multiply", "in": ["y", 10.0], "out": ["later"], "in_place": true}], "outputs": ["out", "later"], "regions": [[0, 2]]}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
  - id: "bee396"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 1.875488963, but should be 1.875488981, where x = -0.3"
    ops: [acos]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -9.61e-09, largest_error: 1.5e-07, downstream_error: 1.12e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.3], "g_out": [1.0]}}
  - id: "564e0d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is 0.0200895, but should be 0.020012, where x = -0.02"
    ops: [acos]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    extent: {error: 0.00387, largest_error: 0.0019, downstream_error: 0.000186}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.02], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "a29a4c"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -1.0000101 at [2], but should be -1.0000125, where x = 0.005 (1 of 3 elements wrong)"
    ops: [acos]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    extent: {error: -2.37e-06, largest_error: 3.1e-05, downstream_error: 3.08e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 0.5, 0.005], "g_out": [1.0, 1.0, 1.0]}}
  - id: "b5a9a5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0 at [2], but should be -1, where x = 0 (1 of 3 elements wrong)"
    ops: [acos]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 0.5, 0.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "0e9608"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [asin]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "15248e"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.000900127, but should be 0.0009, where x = 0.0009"
    ops: [asin]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: 0.000141, largest_error: 2.3e-06, downstream_error: 2.91e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0009], "g_out": [1.0]}}
  - id: "47d936"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.0180011, but should be 0.01800097, where x = 0.018"
    ops: [asin]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: 7.25e-06, largest_error: 2.1e-06, downstream_error: 2.51e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.018], "g_out": [1.0]}}
  - id: "293546"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is -0.112014, but should be -0.112027, where x = -0.11"
    ops: [asin]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    extent: {error: -0.000116, largest_error: 0.0019, downstream_error: 0.000187}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.11], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "0ec433"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is inf, but should be 45.0841, where x = 1.9e+19"
    ops: [asinh]
    kind: nan
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "3070ec"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -2.484968, but should be -2.484965, where x = -5.95869"
    ops: [asinh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: 1.09e-06, largest_error: 2.5e-05, downstream_error: 8.47e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-5.958686], "g_out": [1.0]}}
  - id: "71804e"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.124564, but should be -0.124568, where x = -12"
    ops: [asinh]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: -3.25e-05, largest_error: 2.7e-05, downstream_error: 2.7e-06, where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-12.0], "g_out": [-1.5]}}
  - id: "bf5f2a"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.04931951, but should be 0.0493197, where x = -6"
    ops: [asinh]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: -3.9e-06, largest_error: 4.4e-06, downstream_error: 4.42e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-6.0], "g_out": [0.3]}}
  - id: "e417c1"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.000889978, but should be 0.00089, where x = 0.00089"
    ops: [asinh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: -2.45e-05, largest_error: 7.4e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.00089], "g_out": [1.0]}}
  - id: "ff0b02"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -4.64464, but should be -4.64448, where x = -52"
    ops: [asinh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: 3.27e-05, largest_error: 0.12, downstream_error: 0.0, where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-52.0], "g_out": [2.0]}}
  - id: "4f2008"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -1.570308, but should be -1.570342, where x = -2200"
    ops: [atan]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: -2.15e-05, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-2200.0], "g_out": [1.0]}}
  - id: "8d7c3b"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1.04025e-07, where x = 3100.5"
    ops: [atan]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [3100.5], "g_out": [1.0]}}
  - id: "9486c9"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.05992827, but should be -0.05992815, where x = -0.06"
    ops: [atan]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: 1.97e-06, largest_error: 1.91e-07, downstream_error: 2.59e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.06], "g_out": [1.0]}}
  - id: "f4b862"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [atan]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "f8332a"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.000900019, but should be 0.0009, where x = 0.0009"
    ops: [atan]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: 2.12e-05, largest_error: 2.2e-07, downstream_error: 2.9e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0009], "g_out": [1.0]}}
  - id: "4212de"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.9987765028, but should be 0.9987764988, where x = -0.035; second-order gradient of x is 0.0697851, but should be 0.0698288, where x = -0.035"
    ops: [atan]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    extent: {error: 4.03e-09, largest_error: 0.0019, downstream_error: 0.000191}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.035], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "4280e9"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.00085997, but should be -0.00086, where x = -0.00086"
    ops: [atanh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: -3.52e-05, largest_error: 4.9e-07, downstream_error: 5.7e-21}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "atanh", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.00086], "g_out": [1.0]}}
  - id: "4551b9"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.007000091, but should be 0.007000115, where x = 0.007"
    ops: [atanh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    extent: {error: -3.36e-06, largest_error: 3e-07, downstream_error: 3.78e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "atanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.007], "g_out": [1.0]}}
  - id: "219070"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is -3.99976 at [1, 0], but should be 0, where x = 2 (2 of 2 elements wrong)"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [batch_norm.training, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, null, null], "options": {"training": true}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 3.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "d0faa5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is inf, but should be 50, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: nan
    site: forward
    modes: [eager, static, sharded, static+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "418ee2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of pos_weight is 6.1687e-05, but should be 6.17011e-05, where x = 9, target = 0.5, pos_weight = 3"
    ops: [binary_cross_entropy_with_logits]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [binary_cross_entropy_with_logits.pos_weight, large]
    extent: {error: -0.000229, largest_error: 3.9e-07, downstream_error: 3.88e-08, gradients: [pos_weight, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "pos_weight", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", null, "pos_weight"], "out": ["out"]}]}, "values": {"x": [9.0], "target": [0.5], "pos_weight": [3.0], "g_out": [1.0]}}
  - id: "425e48"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1, where x = 89"
    ops: [celu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [89.0], "g_out": [1.0]}}
  - id: "ce26d2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 1.5, but should be 1, where x = 5e-08"
    ops: [celu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: 0.5, largest_error: 1.0, downstream_error: 0.5, where: [x is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [5e-08], "g_out": [1.0]}}
  - id: "9ecf3a"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.000900044, but should be 0.0009, where x = -0.0009"
    ops: [cos]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: 4.86e-05, largest_error: 4.4e-07, downstream_error: 4.37e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cos", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.0009], "g_out": [1.0]}}
  - id: "da7280"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.009999789, but should be -0.009999833, where x = 0.01"
    ops: [cos]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    extent: {error: -4.38e-06, largest_error: 4.4e-07, downstream_error: 4.43e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cos", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.01], "g_out": [1.0]}}
  - id: "688234"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.97464527594, but should be -0.97464527572, where x = -28.5"
    ops: [cos]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, slight]
    dtypes: [float64]
    extent: {error: 2.28e-10, largest_error: 1.6e-05, downstream_error: 0.0, where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cos", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-28.5], "g_out": [1.0]}}
  - id: "129517"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.009000093, but should be 0.009000121, where x = -0.009"
    ops: [cosh]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: -3.15e-06, largest_error: 2.8e-07, downstream_error: 2.84e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cosh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.009], "g_out": [-1.0]}}
  - id: "28fd84"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.000879973, but should be -0.00088, where x = -0.00088"
    ops: [cosh]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: -3.06e-05, largest_error: 2.7e-07, downstream_error: 2.69e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cosh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.00088], "g_out": [1.0]}}
  - id: "29aafb"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.656631, but should be 1.31326"
    ops: [cross_entropy]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [cross_entropy.ignore_index]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "target", "shape": [2], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-1]}}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "options": {"ignore_index": -1}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "target": [0, -1], "g_out": [1.0]}}
  - id: "cca439"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "forward raised ValueError: invalid shrink ((5, -4), (0, 1)) for (1, 1)"
    ops: [diagonal]
    kind: raised
    site: "ValueError: invalid shrink for "
    modes: [eager, static, sharded, static+sharded]
    traits: [diagonal.offset]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "diagonal", "in": ["x"], "options": {"offset": -5}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": []}}
  - id: "5cb171"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of t1 is nan, but should be 0, where t1 = 4e-08"
    ops: [divide, tanh]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tensor twice, tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "t1", "grad": true}], "ops": [{"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "divide", "in": ["t2", "t2"], "out": ["t4"]}], "outputs": ["t4"], "used": ["t4"], "regions": [[1, 2]]}, "values": {"t1": [4e-08], "g_t4": [1.0]}}
  - id: "63c5f2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 2, but should be 0, where x = -8e-08"
    ops: [dropout, tanh]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["t1"]}, {"op": "dropout", "in": ["t1"], "out": ["t2"]}], "outputs": ["t2"], "used": ["t2"], "regions": [[0, 2]], "placements": {"gate": 0}}, "values": {"x": [-8e-08], "g_t2": [1.0], "seed": [993671490]}}
  - id: "87c356"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 6 on Ops.INDEX dtypes.long 2 [(Ops.MSELECT, dtypes.long, 0), (Ops.CONST, dtypes.weakint, 0)] None"
    ops: [dynamic_slice]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes long None"
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "start_indices", "shape": [2], "kind": "int", "domain": {"min": -3, "max": 3}}], "ops": [{"op": "dynamic_slice", "in": ["x", "start_indices"], "options": {"slice_sizes": [1, 2]}, "out": ["out"]}], "placements": {"start_indices": 0}}, "values": {"x": [1.0, 2.0], "start_indices": [-2, 3], "g_out": [1.0, 1.0]}}
  - id: "4f3585"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [elu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "85591d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = -2e-08"
    ops: [elu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is negative, x is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-2e-08], "g_out": [1.0]}}
  - id: "f18c7d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1, where x = 89"
    ops: [elu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [89.0], "g_out": [1.0]}}
  - id: "2601ee"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 7.33461e-05, but should be 7.33446e-05, where x = 6.5e-05"
    ops: [erf]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: 2e-05, largest_error: 1.2e-06, downstream_error: 3.54e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [6.5e-05], "g_out": [1.0]}}
  - id: "911e6e"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.02066678, but should be 0.02066699, where x = 2"
    ops: [erf]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    extent: {error: -9.94e-06, largest_error: 8.6e-06, downstream_error: 8.59e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [2.0], "g_out": [1.0]}}
  - id: "c763a6"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1.12838, where x = 0"
    ops: [erf]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "c9d3ef"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.01128329, but should be -0.01128342, where x = -0.01"
    ops: [erf]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: -1.09e-05, largest_error: 2.99e-07, downstream_error: 5.16e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.01], "g_out": [1.0]}}
  - id: "e174cf"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 7.75353e-36, but should be 7.49207e-36, where x = -9"
    ops: [erf]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: 0.0349, largest_error: 1.9e-15, downstream_error: 1.86e-16}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-9.0], "g_out": [1.0]}}
  - id: "0317d5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 1.1255613, but should be 1.1255617, where x = 0.05; second-order gradient of x is -0.11264, but should be -0.112556, where x = 0.05"
    ops: [erf]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    extent: {error: -3.87e-07, largest_error: 0.0038, downstream_error: 0.000382}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.05], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "e7bb69"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.841344736, but should be 0.841344746, where x = 1"
    ops: [gelu]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1.18e-08, largest_error: 8.4e-07, downstream_error: 3.97e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "469062"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is 0.15938, but should be 0.159373, where x = -1.3"
    ops: [gelu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    extent: {error: 4.32e-05, largest_error: 6.4e-05, downstream_error: 6.36e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-1.3], "g_out": [1.0], "g_first_grad_x": [3.0]}}
  - id: "9b4119"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is 0, but should be 0.797885, where x = 0"
    ops: [gelu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "467bfc"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is nan at [0], but should be 2.22736e-39, where x = 1 (2 of 2 elements wrong); second-order gradient of g_out is nan, but should be 4.45473e-39"
    ops: [glu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "glu", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, -89.0], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "fa8981"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0, but should be 1, where x = 6e+07"
    ops: [hardsigmoid]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, where: [x is large, x is positive], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}]}, "values": {"x": [60000000.0], "g_out": [1.0]}}
  - id: "7e9ed4"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 2.66667e+07, but should be 2e+07, where x = 2e+07"
    ops: [hardswish]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: 0.333, largest_error: 1.0, downstream_error: 0.0, where: [x is large, x is positive], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardswish", "in": ["x"], "out": ["out"]}]}, "values": {"x": [20000000.0], "g_out": [1.0]}}
  - id: "325207"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.8596999999999966, but should be -0.8597, where x = 230"
    ops: [hardswish]
    kind: precision
    site: backward
    modes: [eager]
    traits: [large, slight]
    dtypes: [float64]
    extent: {error: -4e-15, largest_error: 5.2e-14, downstream_error: 5.25e-15, where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardswish", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [230.0], "g_out": [-0.8597]}}
  - id: "89c204"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "forward raised ValueError: size mismatch, can't reshape ((0, 1, 1)) -> ((1, 1))"
    ops: [index_put]
    kind: raised
    site: "ValueError: size mismatch can t reshape "
    modes: [eager, static]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "indices", "shape": [1, 0], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 1}}, {"name": "values", "shape": [0, 1]}], "ops": [{"op": "index_put", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "indices": [], "values": [], "g_out": [1.0]}}
  - id: "24b5bf"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is nan at [0, 0, 0, 0], but should be 1 (7 of 7 elements wrong)"
    ops: [interpolate]
    kind: nan
    site: forward
    modes: [eager, static]
    traits: [interpolate.align_corners, interpolate.mode, interpolate.size]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [7, 1], "mode": "bilinear", "align_corners": true}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "645e15"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 6.50000014 at [0, 0, 1], but should be 6.5, where x = 0.07 (2 of 2 elements wrong)"
    ops: [interpolate]
    kind: precision
    site: backward
    modes: [eager, static]
    traits: [interpolate.mode, interpolate.size, slight]
    dtypes: [float64]
    extent: {error: 2.12e-08, largest_error: 6.4e-07, downstream_error: 6.37e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [13], "mode": "linear"}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [0.07, 0.07], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "f8cad0"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 1.653846204 at [0, 0, 7], but should be 1.653846154 (6 of 13 elements wrong)"
    ops: [interpolate]
    kind: precision
    site: forward
    modes: [eager, static]
    traits: [interpolate.mode, interpolate.size, slight]
    dtypes: [float64]
    extent: {error: 3.05e-08, largest_error: 1.8e-06, downstream_error: 6.89e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [13], "mode": "linear"}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "2d4cfd"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 3 at [1, 0], but should be 1.99999, where x = 3 (2 of 4 elements wrong)"
    ops: [layer_norm]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    traits: [layer_norm.weight]
    extent: {error: 0.5, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "weight", "shape": [2]}], "ops": [{"op": "layer_norm", "in": ["x", "weight", null], "out": ["out"]}], "domains": {"weight": {}}, "placements": {"x": 0, "weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "weight": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "1033a6"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised IndexError: shape mismatch: objects cannot be broadcast to a single shape ((1, 4, 1), (1, 1, 2, 2))"
    ops: [matmul]
    kind: raised
    site: "IndexError: shape mismatch objects cannot be broadcast to a single shape"
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "wq", "shape": [2, 4], "grad": true}, {"name": "t3", "shape": [1, 4, 1], "grad": true}], "ops": [{"op": "matmul", "in": ["x", "wq"], "out": ["t1"]}, {"op": "matmul", "in": ["t1", "t3"], "out": ["t4"]}], "outputs": ["t4"], "used": ["t4"], "regions": [[1, 2]], "placements": {"wq": 0, "wk": 1, "t3": 1}}, "values": {"x": [1.0, 2.0], "wq": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "t3": [3.0, 0.5, 1.5, 2.5], "g_t4": [1.0]}}
  - id: "012d41"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -inf at [0, 0], but should be 1.2e+19, where x = 2e+09 (2 of 4 elements wrong)"
    ops: [multiply, sum, svd]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, tensor twice]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "out": ["u", "s", "vh"], "tuple": true}, {"op": "multiply", "in": ["s", "s"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "s"], "out": ["t5"]}, {"op": "sum", "in": ["t5"], "out": ["out"]}], "regions": [[0, 4]], "placements": {"x": "partial"}}, "values": {"x": [2000000000.0, 2.0, 3.0, 0.5], "g_out": [1.0]}}
  - id: "6e5733"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan at [0, 0], but should be 2, where x = 1 (4 of 4 elements wrong)"
    ops: [multiply, sum, svd]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tensor twice, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "out": ["u", "s", "vh"], "tuple": true}, {"op": "multiply", "in": ["s", "s"], "out": ["t4"]}, {"op": "sum", "in": ["t4"], "out": ["out"]}], "regions": [[0, 3]], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 0.0, 0.0], "g_out": [1.0]}}
  - id: "da275b"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.281946 at [1, 0, 0], but should be -0.281891, where x = 0.1875 (1 of 8 elements wrong)"
    ops: [multiply, svd]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight, tensor twice]
    extent: {error: 0.000196, largest_error: 0.00028, downstream_error: 2.76e-05}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "out": ["u", "s", "vh"], "tuple": true}, {"op": "multiply", "in": ["s", "s"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "s"], "out": ["t5"]}], "outputs": ["u", "vh", "t5"], "used": ["t5"], "regions": [[0, 3]], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 0.1875, -0.2929, -0.34569266, -2.3], "g_t5": [1.0, 1.0, 2.0, 1.5]}}
  - id: "fa941f"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "forward raised IndexError: dim=1 out of range [-1, 0]"
    ops: [nll_loss]
    kind: raised
    site: "IndexError: dim out of range "
    modes: [eager, static, sharded, static+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "target", "kind": "int", "domain": {"min": 0, "max": 0, "also": [-100]}}], "ops": [{"op": "nll_loss", "in": ["x", "target", null], "out": ["out"]}], "placements": {"x": "partial", "weight": 0}}, "values": {"x": [1.0], "target": [0], "g_out": [1.0]}}
  - id: "0b6190"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1e+12, where x = 0"
    ops: [normalize]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "63a09f"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised OverflowError: cannot convert float infinity to integer"
    ops: [normalize]
    kind: raised
    site: "OverflowError: cannot convert float infinity to integer"
    modes: [eager, static, sharded, static+sharded]
    traits: [normalize.p]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"p": {"float": "inf"}, "axis": 0}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "7311bb"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of y is 1.03324, but should be 0.866574, where x = 1.2, y = 0"
    ops: [pow]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order, zero]
    extent: {error: 0.192, largest_error: 1.0, downstream_error: 0.387, where: [y is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.2], "y": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "e45373"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is 0 at [0], but should be 1, where x = 0 (2 of 2 elements wrong)"
    ops: [prod]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "prod", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [0.0, 0.0], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "01628e"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [qr]
    kind: crash
    modes: [sharded, static+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2, 2, 2], "grad": true}], "ops": [{"op": "qr", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "g_out1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "5defc2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 8, but should be 6, where x = 4e+07"
    ops: [relu6]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: 0.333, largest_error: 1.0, downstream_error: 1.0, where: [x is large, x is positive], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "relu6", "in": ["x"], "out": ["out"]}]}, "values": {"x": [40000000.0], "g_out": [1.0]}}
  - id: "f6ef1f"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.00133966, but should be 0.00133888, where x = 0.223738"
    ops: [rms_norm]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    extent: {error: 0.000583, largest_error: 5.7e-06, downstream_error: 5.69e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}]}, "values": {"x": [0.2237381806639897], "g_out": [1.5]}}
  - id: "9dd92f"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.999994993, but should be 0.999995, where x = 1"
    ops: [rms_norm]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -6.83e-09, largest_error: 1.45e-07, downstream_error: 4.39e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "4bc598"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 3 at [1], but should be 1, where x = 2 (2 of 2 elements wrong)"
    ops: [roll]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    extent: {error: 2.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "roll", "in": ["x"], "options": {"shift": [-3, 0], "axis": [-1, 0]}, "out": ["out"]}]}, "values": {"x": [2.0, 2.0], "g_out": [1.0, 3.0]}}
  - id: "b5b8fc"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 2 at [1], but should be 1, where x = 2 (2 of 2 elements wrong)"
    ops: [roll]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "roll", "in": ["x"], "options": {"shift": [-3, 0], "axis": [-1, 0]}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "6a8ee4"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1.0507, where x = 89"
    ops: [selu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [89.0], "g_out": [1.0]}}
  - id: "7551ab"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised IndexError: tuple index out of range"
    ops: [setitem]
    kind: raised
    site: "IndexError: tuple index out of range"
    modes: [sharded, static+sharded]
    traits: [empty]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 4], "grad": true}, {"name": "value", "shape": [0, 2], "grad": true}], "ops": [{"op": "setitem", "in": ["x", "value"], "options": {"key": [{"slice": [null, null, null]}, {"slice": [null, 2, null]}, -1, {"slice": [-2, -3, null]}, {"slice": [null, null, 3]}]}, "out": ["out"]}], "placements": {"value": 1}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "value": [], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "534d59"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is nan, but should be 2.22736e-39, where x = -89; second-order gradient of g_out is nan, but should be 2.22736e-39, where x = -89"
    ops: [sigmoid]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, second order]
    extent: {where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sigmoid", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-89.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "a1f0e2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.680112, but should be -0.680466, where x = -2.3e+06"
    ops: [sin]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: -0.000521, largest_error: 0.007, downstream_error: 1.0, where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sin", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-2300000.0], "g_out": [1.0]}}
  - id: "070d69"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.648739217, but should be -0.648739212, where x = 30.71"
    ops: [sin]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, slight]
    dtypes: [float64]
    extent: {error: 7.69e-09, largest_error: 7.9e-07, downstream_error: 0.0, where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sin", "in": ["x"], "out": ["out"]}]}, "values": {"x": [30.71], "g_out": [1.0]}}
  - id: "ad95de"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.97464527594, but should be -0.97464527572, where x = -28.5"
    ops: [sin]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, slight]
    dtypes: [float64]
    extent: {error: 2.28e-10, largest_error: 2.2e-09, downstream_error: 2.22e-10, where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sin", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-28.5], "g_out": [1.0]}}
  - id: "e8bff1"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.000879973, but should be -0.00088, where x = -0.00088"
    ops: [sinh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: -3.06e-05, largest_error: 3.6e-07, downstream_error: 3.12e-30}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.00088], "g_out": [1.0]}}
  - id: "ec361c"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.008000076, but should be 0.008000086, where x = 0.008"
    ops: [sinh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    extent: {error: -1.24e-06, largest_error: 3.4e-07, downstream_error: 3.11e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.008], "g_out": [1.0]}}
  - id: "9bbf77"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised AssertionError: shard sub-view shape mismatch (2, 2) != (2, 4)"
    ops: [stack]
    kind: raised
    site: "AssertionError: shard sub view shape mismatch "
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "shape": [2], "grad": true}, {"name": "arrays1", "shape": [2], "grad": true}], "ops": [{"op": "stack", "in": [["arrays0", "arrays1"]], "out": ["out"]}], "placements": {"arrays1": 0}}, "values": {"arrays0": [1.0, 2.0], "arrays1": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "a8a8c8"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 2 at [1, 1], but should be 3 (1 of 4 elements wrong)"
    ops: [stack]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    extent: {error: -0.333, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "shape": [2]}, {"name": "arrays2", "shape": [2], "grad": true}], "ops": [{"op": "stack", "in": [["arrays0", "arrays2"]], "out": ["out"]}], "placements": {"arrays0": 0}}, "values": {"arrays0": [1.0, 2.0], "arrays2": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "759ffb"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "forward raised ValueError: not enough values to unpack (expected 2, got 1)"
    ops: [svd]
    kind: raised
    site: "ValueError: not enough values to unpack "
    modes: [eager, static, sharded, static+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"]}, "values": {"x": [1.0], "g_out0": [1.0]}}
  - id: "6b2770"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -137.732 at [1, 0, 1, 0], but should be -137.735, where x = -1000.59 (1 of 16 elements wrong)"
    ops: [tan]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    extent: {error: -2.22e-05, largest_error: 0.00036, downstream_error: 4.73e-06, where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2, 2, 2], "grad": true}], "ops": [{"op": "tan", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, -1000.59, 7.0, 3.5, 0.125, 4.5, 5.5], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3e576d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -3.99991e-12, but should be -4e-12, where x = -4e-12"
    ops: [tanh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    extent: {error: -2.21e-05, largest_error: 1.1e-06, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-4e-12], "g_out": [1.0]}}
  - id: "a6ccf5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.008999757007872922, but should be -0.008999757007872942, where x = -0.009"
    ops: [tanh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: -2.31e-15, largest_error: 8.7e-07, downstream_error: 1.25e-16}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.009], "g_out": [1.0]}}
  - id: "a92444"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is nan, but should be 1.78189e-38, where x = -44.5; second-order gradient of g_out is nan, but should be 8.90945e-39, where x = -44.5"
    ops: [tanh]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, second order]
    extent: {where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-44.5], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "6d3a56"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 3 on Ops.RANGE dtypes.weakint 1 [(Ops.CONST, dtypes.weakint, 2)] (14, AxisType.WEAK)"
    ops: [topk]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops RANGE dtypes weakint "
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4], "grad": true}], "ops": [{"op": "topk", "in": ["x"], "options": {"k": 4}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "4fe8f8"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 2 on Ops.RANGE dtypes.weakint 1 [(Ops.CONST, dtypes.weakint, 2)] (5, AxisType.WEAK)"
    ops: [unstack]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops RANGE dtypes weakint "
    modes: [static+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "unstack", "in": ["x"], "options": {"axis": 1}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out0": [1.0, 1.0]}}
  - {same_as: "154383", seen: "625cb7ef 6408d50a b3076c75 c1863673 db07d216 e9396aa5 f119e538"}
  - {same_as: "564e0d", seen: "468c8344 e331745a"}
  - {same_as: "a29a4c", seen: "5d893049"}
  - {same_as: "b5a9a5", seen: "aedeca91"}
  - {same_as: "0e9608", seen: "34e08fad 7eb5ec91 7f515fb8 8217c9f1 8d857d25 9ca079df"}
  - {same_as: "15248e", seen: "4e2ea2a2 a6115eb4"}
  - {same_as: "47d936", seen: "092d9e92 35149352 6a1fdc5a ff330beb"}
  - {same_as: "3070ec", seen: "1419aba7 39d3b53e 3b845061 933440c0 daffcaab e061c1b6 e3ba7542"}
  - {same_as: "ff0b02", seen: "123233b9"}
  - {same_as: "4f2008", seen: "6f32dff9 ab1553ba"}
  - {same_as: "8d7c3b", seen: "9a1de56b a6faebe7"}
  - {same_as: "9486c9", seen: "006541d7 06700d08 0e1246e8 0ea5f96e 178dd617 180f93de 2490a6aa 385eb01d 4add2a5f 5230984d 6c07f1cf 7caa84bc 8941f779 8ae00897 a54b20eb bd553991 c51c9c65 c8587ecc c9e7ff1a cebe2deb d8301b4e e207fa84 ed8f93e0 efac5dcc f3c3e959 f74f47f5"}
  - {same_as: "f4b862", seen: "936f6147 bfb14c5c"}
  - {same_as: "4212de", seen: "425d6efd 9ee26df4 c4f7d4ab ea742900"}
  - {same_as: "4280e9", seen: "2293cb36 7c619bba"}
  - {same_as: "4551b9", seen: "23ae9217"}
  - {same_as: "ce26d2", seen: "5f13c3a8 6c324f0b"}
  - {same_as: "9ecf3a", seen: "8222cfae fda59d86"}
  - {same_as: "da7280", seen: "54da19bc b40d52e8"}
  - {same_as: "129517", seen: "0ebc0cf7 5c3215a4 dfc89a4d"}
  - {same_as: "28fd84", seen: "365f7d34 5725b5ad 72fe7910 ad5ffc8c"}
  - {same_as: "29aafb", seen: "01a43d50 42be68bd 705bf868 983bbb9f c48d933b caffb746 d4853ed2 f198bd40"}
  - {same_as: "cca439", seen: "30c265ba 94b20f5b c785d652 eb8d576a"}
  - {same_as: "5cb171", seen: "4043696f"}
  - {same_as: "63c5f2", seen: "8e218aaf b4a4f118 d358ddbb"}
  - {same_as: "85591d", seen: "251a051c cf2e7b77"}
  - {same_as: "f18c7d", seen: "ee7bbd9b f1f4b71e"}
  - {same_as: "2601ee", seen: "1e570ff8 27f89bbd 48b16645 53d54b8c 58944d79 5e3811b4 62ede99c 68157a00 6b1b15f5 9c941e12 cbd81e15 e0bf3a0e fdb13eda"}
  - {same_as: "c763a6", seen: "3f21ed9b 41b0acec c55e3fac c8b99099"}
  - {same_as: "c9d3ef", seen: "0cea918c 19edfeed 211dd227 26487dac 291f8fc4 3177843b 33feff5c 3bf44583 4d32b186 503823d6 5a1fa69d 8941f779 914745f8 98a283a3 a956a8e6 b34d8521 c8f1b150 cbcdac14 d15eb811 d22460f7 e63a680a ec466591 efc7e90e f61f92a1 f7a33f90"}
  - {same_as: "0317d5", seen: "000c72b1 8941f779 8f4ee5bf 93a4bcfb a3680d8b a5697de1 ab074696 b9611754 dcd79da1 fc635e0a"}
  - {same_as: "325207", seen: "3cfefddf 54f02259"}
  - {same_as: "24b5bf", seen: "02d1c927 0d87d570 1aa552ba 7a7ff33f"}
  - {same_as: "2d4cfd", seen: "20776b97 53b16cb7 6bae4b39 7dc762b4 7e3ad9a1"}
  - {same_as: "1033a6", seen: "6d9f2a26 f464abe0"}
  - {same_as: "da275b", seen: "3da2d07b ddc7602e"}
  - {same_as: "fa941f", seen: "da2ce9a0"}
  - {same_as: "63a09f", seen: "2ec0b608 4d61fd5d 81768ef3"}
  - {same_as: "01628e", seen: "6e9d19fc"}
  - {same_as: "5defc2", seen: "507ca08a"}
  - {same_as: "f6ef1f", seen: "65ca7780"}
  - {same_as: "9dd92f", seen: "18366651 65ca7780 69ae42bf cd19a865 f58992c2"}
  - {same_as: "4bc598", seen: "08f1e8b4 2576f181 ba5fe298"}
  - {same_as: "b5b8fc", seen: "a6eb2e2c b982ec07 bbec5897 c707f6a7 e781e7b6"}
  - {same_as: "6a8ee4", seen: "3d737d25 6b22e36c 7c2665d1 852a979f e12e6d5b fbb52e0d"}
  - {same_as: "7551ab", seen: "0a3bf3e3"}
  - {same_as: "a1f0e2", seen: "15ecc6a0 1dffc6f4 3f1c8c06 53f96004 5d763fd7 7fead6fe 8b8f4c2a 8dbc839b 9354e220 a35e9fe2 b829cc5e bd1ad641 bef204ce c42f7ae2 c8cc1c23 da2a87a7 e9502140"}
  - {same_as: "070d69", seen: "5cc6a033 63f21378 73502196 73eb51c4 da8d887d ea1047a3 ea5de752 f86d684e fe230075"}
  - {same_as: "e8bff1", seen: "841b39ff de41f01b"}
  - {same_as: "ec361c", seen: "d9a29a78"}
  - {same_as: "a8a8c8", seen: "45472238 46607e30 495abc68 5292781e ec1bc980"}
  - {same_as: "759ffb", seen: "0cfa4a8c 1aa9740c 2f7d714b 81d73a4f ad7f7aae ea721422 ee06c627"}
  - {same_as: "6b2770", seen: "0d4cdfda 0e9cd0eb 2653b4bf 3d0255ec 6d8ff2d0 6f3a69e7 81378ce0 d0d32701 d2e03ae8"}
  - {same_as: "3e576d", seen: "0bccaabb 1fdfba0c 2559be8c 41a25639 58080919 5e839c11 5ec55743 64ae58c9 6d851963 7cc86465 b4a4f118 b4ff4852 c3881d2b dc4599a4 fdc4fdf7"}
  - {same_as: "a6ccf5", seen: "031d8f7f 2a78f7e0 3cd0fb51 42e38ef5 6231ffa4 81920429 87a1474a 89152f0a 9118e205 95bcdec0 c1804b72 c309bac3 d9cceab8 da4d35fa edf3b523 f6f3ca42 fac3c72c"}
  - {same_as: "a92444", seen: "593a6dda e6dc76b9"}
  - id: "cf08f3"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "forward raised TypeError: '<=' not supported between instances of 'int' and 'tuple'"
    ops: [logsumexp]
    kind: raised
    site: "TypeError:  not supported between instances of int and tuple "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logsumexp", "in": ["x", null], "options": {"axis": [0]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
judged:
  - backend: tinygrad
    checks:
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [graphs/large, ops/abs, ops/acosh, ops/add, ops/addmm, ops/asinh, ops/astype,
                ops/atan, ops/avg_pool1d, ops/batch_norm, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/ceil, ops/celu, ops/clip, ops/concat,
                ops/conv2d, ops/cross_entropy, ops/cummin, ops/cumprod, ops/cumsum, ops/divide,
                ops/dynamic_slice, ops/elu, ops/embedding, ops/erf, ops/flip, ops/floor,
                ops/fmax, ops/fmin, ops/glu, ops/group_norm, ops/hardshrink, ops/hardsigmoid,
                ops/hardswish, ops/huber_loss, ops/index_add, ops/layer_norm, ops/log,
                ops/log_sigmoid, ops/logaddexp, ops/masked_fill, ops/masked_select, ops/matmul,
                ops/matrix_power, ops/max_pool2d, ops/maximum, ops/mean, ops/min, ops/mse_loss,
                ops/negative, ops/outer, ops/permute_dims, ops/pow, ops/prelu, ops/prod,
                ops/qr, ops/relu6, ops/remainder, ops/repeat, ops/reshape, ops/round,
                ops/rsqrt, ops/scaled_dot_product_attention, ops/scatter_reduce, ops/sign,
                ops/silu, ops/sin, ops/softmax, ops/sort, ops/split, ops/sqrt, ops/square,
                ops/squeeze, ops/std, ops/subtract, ops/sum, ops/tan, ops/tanh, ops/tensordot,
                ops/topk, ops/tril, ops/trunc, ops/unfold, ops/unstack,
                programs/attention_block, programs/linear_relu_mean,
                programs/mlp_cross_entropy, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/acos, ops/add_n, ops/atanh, ops/avg_pool2d, ops/avg_pool3d,
                ops/broadcast_to, ops/conv3d, ops/conv_transpose1d, ops/cos, ops/cross,
                ops/diag_embed, ops/diagonal, ops/diff, ops/dropout, ops/einsum, ops/exp2,
                ops/flatten, ops/fmod, ops/gelu, ops/getitem, ops/hardtanh, ops/index_put,
                ops/interpolate, ops/kthvalue, ops/l1_loss, ops/lerp, ops/linear, ops/log10,
                ops/log_softmax, ops/logsumexp, ops/max, ops/max_pool1d, ops/max_pool3d,
                ops/nansum, ops/pad, ops/put_along_axis, ops/reciprocal, ops/relu, ops/roll,
                ops/selu, ops/setitem, ops/sigmoid, ops/sinh, ops/smooth_l1_loss, ops/softplus,
                ops/softshrink, ops/stop_gradient, ops/svd, ops/take, ops/take_along_axis,
                ops/tile, ops/where, programs/dropout_gate]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse]
        specs: [behaviours/capture/casts, behaviours/capture/compiled_matmul,
                behaviours/distributed/batch_norm, behaviours/distributed/empty_shard,
                behaviours/distributed/empty_tensor,
                behaviours/distributed/matmul_on_a_2x2_mesh,
                behaviours/distributed/partial_to_replicate,
                behaviours/distributed/replicate_to_shard,
                behaviours/distributed/shard_to_other_axis,
                behaviours/distributed/shard_to_replicate, behaviours/distributed/uneven_batch,
                behaviours/recompute/around_compiled,
                behaviours/recompute/closed_over_parameters,
                behaviours/recompute/dropout_in_region,
                behaviours/recompute/dropout_in_two_regions,
                behaviours/recompute/inside_compiled, behaviours/recompute/nested_regions,
                behaviours/recompute/only_closed_over, behaviours/recompute/output_is_input,
                behaviours/recompute/output_is_none, behaviours/recompute/output_is_repeated,
                behaviours/recompute/saved_tensor_changed_in_region,
                behaviours/recompute/shared_weights,
                behaviours/recompute/stopped_and_discrete_inputs, behaviours/tape/accumulation,
                behaviours/tape/call_with_another_shape, behaviours/tape/clearing,
                behaviours/tape/gradient_of_a_gradient,
                behaviours/tape/in_place_on_a_free_tensor, behaviours/tape/python_numbers,
                behaviours/tape/saved_input_changed, behaviours/tape/saved_output_changed,
                behaviours/tape/second_backward_freed,
                behaviours/tape/second_backward_retained, behaviours/tape/stopped_call_first,
                behaviours/tape/two_calls_one_backward,
                behaviours/training/closed_over_weights, graphs/pairs, graphs/small,
                graphs/updates, graphs/views, ops/logcumsumexp, ops/nll_loss, ops/normalize]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/acos, ops/add_n, ops/asin, ops/atanh, ops/avg_pool2d, ops/avg_pool3d,
                ops/broadcast_to, ops/conv1d, ops/conv3d, ops/conv_transpose1d,
                ops/conv_transpose2d, ops/copysign, ops/cos, ops/cosh, ops/cross, ops/cummax,
                ops/diag_embed, ops/diagonal, ops/diff, ops/dropout, ops/einsum, ops/exp,
                ops/exp2, ops/expand_dims, ops/flatten, ops/fmod, ops/gelu, ops/getitem,
                ops/hardtanh, ops/index_put, ops/instance_norm, ops/interpolate, ops/kron,
                ops/kthvalue, ops/l1_loss, ops/leaky_relu, ops/lerp, ops/linear, ops/log10,
                ops/log2, ops/log_softmax, ops/logsumexp, ops/max, ops/max_pool1d,
                ops/max_pool3d, ops/minimum, ops/mish, ops/multiply, ops/nansum, ops/pad,
                ops/pixel_shuffle, ops/put_along_axis, ops/reciprocal, ops/relu, ops/rms_norm,
                ops/roll, ops/scatter_add, ops/selu, ops/setitem, ops/sigmoid, ops/sinh,
                ops/smooth_l1_loss, ops/softplus, ops/softshrink, ops/softsign, ops/stack,
                ops/stop_gradient, ops/svd, ops/take, ops/take_along_axis, ops/tile, ops/trace,
                ops/triu, ops/var, ops/vecdot, ops/where, programs/dropout_gate]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/add, ops/addmm, ops/asinh, ops/astype, ops/atan, ops/binary_cross_entropy,
                ops/ceil, ops/celu, ops/clip, ops/concat, ops/cummin, ops/cumprod, ops/cumsum,
                ops/divide, ops/dynamic_slice, ops/embedding, ops/erf, ops/flip, ops/floor,
                ops/fmax, ops/fmin, ops/group_norm, ops/hardshrink, ops/hardsigmoid,
                ops/hardswish, ops/huber_loss, ops/index_add, ops/log, ops/log_sigmoid,
                ops/masked_fill, ops/masked_select, ops/matmul, ops/max_pool2d, ops/maximum,
                ops/mse_loss, ops/negative, ops/outer, ops/pow, ops/relu6, ops/repeat,
                ops/reshape, ops/rsqrt, ops/scaled_dot_product_attention, ops/scatter_reduce,
                ops/sign, ops/silu, ops/sin, ops/sort, ops/split, ops/squeeze, ops/std,
                ops/sum, ops/tan, ops/tanh, ops/topk, ops/trunc, ops/unfold, ops/unstack,
                programs/linear_relu_mean, programs/mlp_cross_entropy,
                programs/multiply_add_sin]
      - modes: [eager, sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/asin, ops/copysign, ops/exp, ops/expand_dims, ops/instance_norm, ops/log2,
                ops/minimum, ops/mish, ops/pixel_shuffle, ops/softsign, ops/triu]
      - modes: [eager, sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/abs, ops/acosh, ops/avg_pool1d, ops/binary_cross_entropy_with_logits,
                ops/cross_entropy, ops/matrix_power, ops/mean, ops/qr, ops/remainder,
                ops/round, ops/square, ops/tensordot]
      - modes: [eager, sharded, static+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/large, programs/attention_block]
      - modes: [eager, static]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/rms_norm]
      - modes: [eager, static+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv1d, ops/conv_transpose2d, ops/cosh, ops/cummax, ops/kron,
                ops/leaky_relu, ops/multiply, ops/scatter_add, ops/stack, ops/trace, ops/var,
                ops/vecdot]
      - modes: [eager, static+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/batch_norm, ops/conv2d, ops/elu, ops/glu, ops/layer_norm, ops/logaddexp,
                ops/min, ops/permute_dims, ops/prelu, ops/prod, ops/softmax, ops/sqrt,
                ops/subtract, ops/tril]
      - modes: [static]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/distributed/empty_shard,
                behaviours/distributed/matmul_on_a_2x2_mesh,
                behaviours/distributed/partial_to_replicate,
                behaviours/distributed/replicate_to_shard,
                behaviours/distributed/shard_to_other_axis, ops/acos, ops/atanh,
                ops/avg_pool2d, ops/cos, ops/cross, ops/diagonal, ops/einsum, ops/flatten,
                ops/fmod, ops/gelu, ops/index_put, ops/interpolate, ops/kthvalue, ops/l1_loss,
                ops/log10, ops/max, ops/max_pool1d, ops/nansum, ops/put_along_axis,
                ops/reciprocal, ops/relu, ops/roll, ops/selu, ops/sinh, ops/smooth_l1_loss,
                ops/softplus, ops/softshrink, ops/svd, ops/take, ops/tile, ops/where]
      - modes: [static]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/distributed/shard_to_replicate, behaviours/distributed/uneven_batch,
                graphs/large, ops/add, ops/addmm, ops/asinh, ops/binary_cross_entropy,
                ops/clip, ops/cumprod, ops/cumsum, ops/embedding, ops/erf, ops/flip, ops/fmin,
                ops/group_norm, ops/index_add, ops/log, ops/log_sigmoid, ops/masked_fill,
                ops/matmul, ops/max_pool2d, ops/mse_loss, ops/relu6,
                ops/scaled_dot_product_attention, ops/scatter_reduce, ops/sin, ops/sort,
                ops/tan, ops/trunc, ops/unfold, programs/attention_block]
      - modes: [static, sharded, static+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/distributed/batch_norm, behaviours/distributed/empty_tensor,
                behaviours/recompute/nested_regions, behaviours/recompute/only_closed_over,
                behaviours/recompute/output_is_input, behaviours/recompute/output_is_repeated,
                behaviours/recompute/saved_tensor_changed_in_region,
                behaviours/recompute/shared_weights, behaviours/tape/accumulation,
                behaviours/tape/call_with_another_shape, behaviours/tape/clearing,
                behaviours/tape/in_place_on_a_free_tensor,
                behaviours/tape/second_backward_retained, behaviours/tape/stopped_call_first,
                graphs/views, programs/dropout_gate]
      - modes: [static, sharded, static+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/capture/casts, behaviours/capture/compiled_matmul,
                behaviours/recompute/around_compiled,
                behaviours/recompute/closed_over_parameters,
                behaviours/recompute/dropout_in_region,
                behaviours/recompute/dropout_in_two_regions,
                behaviours/recompute/inside_compiled, behaviours/recompute/output_is_none,
                behaviours/recompute/stopped_and_discrete_inputs,
                behaviours/tape/gradient_of_a_gradient, behaviours/tape/python_numbers,
                behaviours/tape/saved_input_changed, behaviours/tape/saved_output_changed,
                behaviours/tape/second_backward_freed, behaviours/tape/two_calls_one_backward,
                behaviours/training/closed_over_weights, graphs/pairs, graphs/small,
                programs/linear_relu_mean, programs/mlp_cross_entropy,
                programs/multiply_add_sin]
      - modes: [static, static+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/updates]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/diff, ops/dropout, ops/linear, ops/max_pool3d, ops/nll_loss]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/astype, ops/divide, ops/floor, ops/hardshrink, ops/logcumsumexp,
                ops/reshape, ops/silu, ops/std, ops/sum, ops/tanh]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/updates]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse over reverse]
        specs: [ops/dynamic_slice]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/avg_pool3d, ops/diag_embed, ops/hardtanh, ops/log_softmax, ops/logsumexp,
                ops/normalize, ops/pad, ops/setitem, ops/sigmoid, ops/stop_gradient,
                ops/take_along_axis]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/atan, ops/ceil, ops/celu, ops/concat, ops/fmax, ops/hardsigmoid,
                ops/hardswish, ops/huber_loss, ops/outer, ops/repeat, ops/rsqrt, ops/split,
                ops/topk, ops/unstack]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse over reverse]
        specs: [ops/pow]
      - {specs: [ops/abs], modes: [eager], with: [1-d, 2-d, 4-d, long, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [1-d, 2-d, long, strided, zero, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, 2-d, 4-d, strided, large]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/add_n], modes: [eager], with: [0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [static], with: [a.grad, alpha, b.grad, x.grad]}
      - {specs: [ops/asin], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=float16, dtype=float32, dtype=float64, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [sharded], with: [dtype=float16]}
      - {specs: [ops/atan], modes: [eager], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/atanh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [count_include_pad, padding, stride, stride=tuple, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool1d], modes: [sharded], with: [count_include_pad, padding=tuple, stride=tuple]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [ceil_mode, count_include_pad, padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [static], with: [ceil_mode, count_include_pad, padding=tuple]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [ceil_mode, count_include_pad, padding=tuple, stride, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/avg_pool3d], modes: [static+sharded], with: [ceil_mode]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [static+sharded], with: [eps, training, weight, weight.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy], modes: [eager], with: [reduction=mean, reduction=none, target.grad, x.grad, 1-d, 2-d, strided, zero, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [static], with: [reduction=mean, target.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [pos_weight, pos_weight.grad, pos_weight=number, reduction=mean, reduction=sum, target.grad, x.grad, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [sharded], with: [pos_weight, pos_weight.grad, pos_weight=number, reduction=mean, target.grad, x.grad]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/ceil], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [static+sharded], with: [alpha]}
      - {specs: [ops/clip], modes: [eager], with: [max, max.grad, max=number, min, min.grad, min=number, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [static], with: [max, max.grad, min, min.grad, min=number, x.grad]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 1-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/concat], modes: [static+sharded], with: [axis]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [static+sharded], with: [bias, bias.grad, dilation=tuple, groups, padding=tuple, stride, weight.grad, x.grad]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [static+sharded], with: [bias, bias.grad, dilation=tuple, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, stride=tuple, weight.grad, x.grad, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [static+sharded], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/copysign], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/cos], modes: [eager], with: [2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [static], with: [axis, x.grad, y.grad]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, label_smoothing, reduction=mean, reduction=none, reduction=sum, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [eager], with: [axis, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [static+sharded], with: [axis]}
      - {specs: [ops/cummin], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [static], with: [axis]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cumsum], modes: [static], with: [axis]}
      - {specs: [ops/diag_embed], modes: [eager], with: [axis1, axis2, offset, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [static+sharded], with: [axis1, axis2, offset]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [static], with: [axis1, axis2, offset]}
      - {specs: [ops/diff], modes: [eager], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diff], modes: [sharded], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/divide], modes: [sharded], with: [y.grad]}
      - {specs: [ops/dropout], modes: [eager], with: [p, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [static], with: [x.grad, y, y.grad, z, z.grad]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [eager], with: [weight.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [static], with: [weight.grad]}
      - {specs: [ops/erf], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [sharded], with: [axis]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [static], with: [end_axis, start_axis]}
      - {specs: [ops/flip], modes: [eager], with: [axis=tuple, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/flip], modes: [static], with: [axis=tuple]}
      - {specs: [ops/floor], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/fmin], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/fmin], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/fmod], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, approximate=tanh, 0-d, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [static], with: [approximate=none]}
      - {specs: [ops/getitem], modes: [eager], with: [2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [static+sharded], with: [axis]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [static], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 0-d, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [sharded], with: [lambd]}
      - {specs: [ops/hardsigmoid], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [max_val, min_val, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [static+sharded], with: [max_val, min_val]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [static+sharded], with: [delta, reduction=none, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/index_add], modes: [eager], with: [alpha, axis, source.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [static], with: [alpha, axis, source.grad, x.grad]}
      - {specs: [ops/index_put], modes: [eager], with: [values.grad, x.grad, 2-d, 3-d, 4-d, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [static], with: [values.grad, x.grad]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [sharded], with: [eps, weight, weight.grad, x.grad]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, mode=bilinear, mode=linear, mode=nearest, size, size=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [static], with: [align_corners, mode=bilinear, mode=nearest, size=tuple]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [static], with: [axis, keepdims]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [static], with: [reduction=mean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/layer_norm], modes: [static+sharded], with: [normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 1-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/leaky_relu], modes: [static+sharded], with: [negative_slope]}
      - {specs: [ops/lerp], modes: [eager], with: [weight.grad, weight=number, x.grad, x=number, y.grad, 0-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/linear], modes: [sharded], with: [bias, bias.grad, weight.grad, x.grad]}
      - {specs: [ops/log], modes: [eager], with: [1-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [1-d, 3-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [static+sharded], with: [axis]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logcumsumexp], modes: [sharded], with: [axis]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis, keepdims, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [static+sharded], with: [axis, keepdims, x.grad]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [static], with: [value.grad, x.grad]}
      - {specs: [ops/masked_select], modes: [eager], with: [x.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [static], with: [x.grad, y.grad]}
      - {specs: [ops/matrix_power], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [static], with: [axis, keepdims]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [static], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [ceil_mode, dilation=tuple, padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [static], with: [dilation=tuple, padding=tuple]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [ceil_mode, dilation=tuple, padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool3d], modes: [sharded], with: [ceil_mode, stride=tuple]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, x=number, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/mean], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mean], modes: [sharded], with: [axis]}
      - {specs: [ops/min], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [static+sharded], with: [axis=tuple]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [sharded], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/mish], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=mean, reduction=sum, target.grad, x.grad, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [static], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/nansum], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [static], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/negative], modes: [eager], with: [0-d, 1-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [sharded], with: [ignore_index, reduction=mean, weight, weight.grad, x.grad]}
      - {specs: [ops/normalize], modes: [eager], with: [axis, axis=tuple, eps, p, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [static+sharded], with: [axis=tuple, eps]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, empty, zero, large, tiny]}
      - {specs: [ops/outer], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/pad], modes: [eager], with: [mode=circular, mode=constant, mode=reflect, mode=replicate, value, x.grad, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pad], modes: [static+sharded], with: [mode=replicate, x.grad]}
      - {specs: [ops/permute_dims], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pixel_shuffle], modes: [eager], with: [4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/prelu], modes: [static+sharded], with: [weight.grad, x.grad]}
      - {specs: [ops/prod], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [static], with: [axis, values.grad, x.grad]}
      - {specs: [ops/qr], modes: [eager], with: [mode=complete, mode=reduced, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [1-d, 4-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [static+sharded], with: [axis]}
      - {specs: [ops/reshape], modes: [eager], with: [1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [eager], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [static], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/roll], modes: [eager], with: [axis=tuple, 0-d, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [static], with: [axis=tuple]}
      - {specs: [ops/round], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rsqrt], modes: [eager], with: [0-d, 1-d, 3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, value.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [static], with: [key.grad, query.grad, value.grad]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scatter_add], modes: [static+sharded], with: [axis, source.grad, x.grad]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [axis, include_self, reduce=max, reduce=mean, source.grad, x.grad, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scatter_reduce], modes: [static], with: [axis, include_self, reduce=max, reduce=mean, source.grad, x.grad]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [static+sharded], with: [value.grad, x.grad]}
      - {specs: [ops/sigmoid], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [0-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [eager], with: [beta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [static], with: [beta, reduction=mean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/softmax], modes: [eager], with: [axis, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [static+sharded], with: [axis]}
      - {specs: [ops/softplus], modes: [eager], with: [beta, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [static], with: [beta]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [static], with: [lambd]}
      - {specs: [ops/softsign], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sort], modes: [eager], with: [axis, descending, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sort], modes: [static], with: [axis, descending]}
      - {specs: [ops/split], modes: [eager], with: [axis, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/split], modes: [static+sharded], with: [axis]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [axis, axis=tuple, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [eager], with: [axis=tuple, correction, keepdims, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [sharded], with: [axis=tuple, keepdims]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/sum], modes: [eager], with: [axis, keepdims, 2-d, 3-d, long, zero, large, tiny]}
      - {specs: [ops/sum], modes: [sharded], with: [axis, keepdims]}
      - {specs: [ops/svd], modes: [eager], with: [full_matrices, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [static], with: [axis, x.grad]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/take_along_axis], modes: [static+sharded], with: [axis, x.grad]}
      - {specs: [ops/tan], modes: [eager], with: [2-d, 3-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [sharded], with: [axes, x.grad]}
      - {specs: [ops/tile], modes: [eager], with: [1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [static+sharded], with: [axis, largest]}
      - {specs: [ops/trace], modes: [eager], with: [offset, 2-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/trace], modes: [static+sharded], with: [offset]}
      - {specs: [ops/tril], modes: [eager], with: [k, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [static+sharded], with: [k]}
      - {specs: [ops/triu], modes: [eager], with: [k, 3-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/triu], modes: [sharded], with: [k]}
      - {specs: [ops/trunc], modes: [eager], with: [1-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/unfold], modes: [eager], with: [2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [static+sharded], with: [axis]}
      - {specs: [ops/var], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [static+sharded], with: [correction]}
      - {specs: [ops/vecdot], modes: [eager], with: [x.grad, y.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [static], with: [x.grad, y.grad, y=number]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [static, sharded, static+sharded], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [static, sharded, static+sharded], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [static, sharded, static+sharded], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 0-d, 1-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [static], with: [multiply.x.grad, multiply.y.grad]}
