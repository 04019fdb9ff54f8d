format: 1
known:
  - id: "047fd3"
    backend: jax
    versions: "==0.10.2"
    reason: "out is -0.4236489301935991, but should be -0.4236489301936018, where x = -0.4"
    ops: [atanh]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -6.55e-15, largest_error: 7.1e-14, downstream_error: 6.05e-15}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "atanh", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.4], "g_out": [1.0]}}
  - id: "fb6418"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 1.9e+19, where x = 1.9e+19, y = 2"
    ops: [cdist]
    kind: nan
    site: forward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 2.0}, "out": ["out"]}]}, "values": {"x": [1.9e+19], "y": [2.0], "g_out": [1.0]}}
  - id: "3f0729"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 0 at [0, 2], but should be 29.35, where x = 1 (8 of 16 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, least_size: 4}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 4], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 1.0, 1.0, 0.5, 1.5, 1.0, 1.0, 0.75, 0.6, -1.0, -1.0, 7.0, 1.0, -1.0, -1.0, -5.5], "g_out": [1.0]}}
  - id: "2d0cc8"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is -2.85429e+12, but should be 9.76969, where x = -9.5"
    ops: [digamma]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {error: -292000000000.0, largest_error: 1.0, downstream_error: 1.0, where: [x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-9.5], "g_out": [1.0]}}
  - id: "c88369"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of y is -inf, but should be -9e+34, where x = 0.0009, y = 1e-19"
    ops: [divide]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [tiny]
    extent: {where: [y is tiny], gradients: [y], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x"}, {"name": "y", "grad": true}], "ops": [{"op": "divide", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [0.0009], "y": [1e-19], "g_out": [1.0]}}
  - id: "bc1656"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 2 at [0, 0, 0, 1], but should be -2, where x = 2 (1 of 2 elements wrong)"
    ops: [dynamic_update_slice]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: -2.0, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 2], "grad": true}, {"name": "update", "shape": [1, 1, 1, 1], "grad": true}, {"name": "start_indices", "shape": [4], "kind": "int", "domain": {"min": -10, "max": 10}}], "ops": [{"op": "dynamic_update_slice", "in": ["x", "update", "start_indices"], "out": ["out"]}], "placements": {"x": 3}}, "values": {"x": [1.0, 2.0], "update": [-2.0], "start_indices": [-10, 2, -8, 4], "g_out": [1.0, 1.0]}}
  - id: "812202"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan at [0, 0], but should be -1.76777e-08, where x = 1 (4 of 4 elements wrong)"
    ops: [eigh]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "eigh", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"]}, "values": {"x": [1.0, 2.0, 40000000.0, 0.5], "g_out1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "aaa8c0"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 4.07965e-16 at [2, 2], but should be -3.59356e-34, where x = 0.715463 (1 of 9 elements wrong)"
    ops: [eigh, multiply]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large, tensor twice]
    extent: {error: -1.14e+18, largest_error: 4.1e-15, downstream_error: 4.15e-16}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 3], "grad": true}], "ops": [{"op": "eigh", "in": ["x"], "out": ["w", "v"], "tuple": true}, {"op": "multiply", "in": ["v", "v"], "out": ["shares"]}], "outputs": ["w", "shares"], "used": ["shares"], "regions": [[0, 2]]}, "values": {"x": [1.0, -1.0, 2.0, -9.5, 0.63, 1.5, 0.25, 1.0, 0.715463], "g_shares": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3e1629"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is 0, but should be 0.353553, where x = 2, y = -2; second-order gradient of y is 0, but should be 0.353553, where x = 2, y = -2"
    ops: [hypot]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.981}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [2.0], "y": [-2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "67a2a8"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 1, but should be 0, where x = 0"
    ops: [i0]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [zero]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i0", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "444863"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is 1, but should be 0, where x = 0"
    ops: [i1]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [second order, zero]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "80a108"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 3 at [1, 0], but should be 2, where x = 2 (1 of 3 elements wrong)"
    ops: [index_put]
    kind: value
    site: forward
    modes: [static+sharded, static+recompute+sharded]
    traits: [second order]
    extent: {error: 0.5, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 1]}, {"name": "indices", "shape": [1, 1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 1}}, {"name": "values", "shape": [1, 1], "grad": true}], "ops": [{"op": "index_put", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0], "indices": [-1], "values": [2.0], "g_out": [1.0, 1.0, 1.0], "g_first_grad_values": [1.0]}}
  - id: "a19d52"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 1 at [1, 0, 1], but should be 8, where x = 0 (1 of 8 elements wrong)"
    ops: [ldexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [zero]
    extent: {error: -0.875, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}, {"name": "exponent", "shape": [2, 2, 2], "kind": "int", "domain": {"min": -3, "max": 3}}], "ops": [{"op": "ldexp", "in": ["x", "exponent"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 0.0, 0.25, 0.75], "exponent": [-3, 0, 2, 2, -3, 3, -3, -1], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "ef4de3"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is -5.89442e+09, but should be 11.9537, where x = -9.36"
    ops: [lgamma]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large, second order]
    extent: {error: -493000000.0, largest_error: 1.0, downstream_error: 1.0, where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "lgamma", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-9.36], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "37593e"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is -0.0078081 at [0, 1], but should be -0.00780905, where x = 8 (1 of 2 elements wrong)"
    ops: [matmul, svd]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [second order, svd.full_matrices]
    extent: {error: -0.000122, largest_error: 0.0014, downstream_error: 0.000143}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "options": {"full_matrices": false}, "out": ["u", "out1", "vh"], "tuple": true}, {"op": "matmul", "in": ["u", "vh"], "out": ["out0"]}], "outputs": ["out0", "out1"], "used": ["out0"], "regions": [[0, 2]], "placements": {"x": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 8.0], "g_out0": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "2639df"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 723.422664977 at [0, 0], but should be 723.42266497, where x = 1 (4 of 4 elements wrong)"
    ops: [matrix_exp]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 9.91e-12, largest_error: 5.2e-07, downstream_error: 5.81e-11}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 4.0, 6.0, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "69b0fa"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 1.9e+19"
    ops: [matrix_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute, static+sharded, static+recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.9e+19, 2.0], "g_out": [1.0]}}
  - id: "6db1bc"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is -inf at [0, 0], but should be -0.707107, where x = -1e-19 (2 of 2 elements wrong)"
    ops: [matrix_norm]
    kind: nan
    site: backward
    modes: [eager, static, recompute, static+recompute, static+sharded, static+recompute+sharded]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-1e-19, -1e-19], "g_out": [1.0]}}
  - id: "8961b2"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 0.00593529 at [0, 1], but should be 0.0410539, where x = 2 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [pinv.rtol]
    extent: {error: -0.855, largest_error: 1.0, downstream_error: 0.34}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.6}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "a84c49"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 0.0303739 at [1, 1, 2], but should be 0.0296021, where x = 2.5 (1 of 32 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {error: 0.0261, largest_error: 0.0015, downstream_error: 0.000152}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 4, 4], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, -7.0, 3.5, 0.125, -4.5, 5.5, -1.0, -1.0, 2.0, -0.5, -0.7, 0.3, 2.5, -2.0, 0.5, 0.3, 5.0, 2.21038, -0.5, 0.06, 320.0, -4.5], "g_out": [-2.0, 3.0, 0.5, 1.5, -2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, -3.5, -0.125, 4.5, 5.5, 6.5, -1.0, -2.0, 3.0, -0.5, -1.5, 2.5, -0.25, -0.75, 2.0, -0.7, 0.4, -0.7, 0.3, 0.7, -0.4, 1.0]}}
  - id: "791233"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan, but should be 0, where x = 0, y = 0"
    ops: [pow]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [zero]
    extent: {where: [x is zero, y is zero], gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [0.0], "y": [0.0], "g_out": [1.0]}}
  - id: "69daca"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of query is 5.26836e-10 at [1, 0, 1], but should be 0, where query = 0.5 (2 of 4 elements wrong); gradient of key is 0.0795495081 at [1, 1, 0], but should be 0.0795495129, where key = -0.2, value = -0.8 (4 of 8 elements wrong)"
    ops: [scaled_dot_product_attention]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    dtypes: [bfloat16, float16, float64]
    extent: {error: 1.0, largest_error: 2.9e-07, downstream_error: 2.94e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "query", "shape": [2, 1, 2], "grad": true}, {"name": "key", "shape": [2, 2, 2], "grad": true}, {"name": "value", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "scaled_dot_product_attention", "in": ["query", "key", "value", null], "out": ["out"]}], "placements": {"query": "partial"}}, "values": {"query": [1.0, 2.0, 3.0, 0.5], "key": [-0.2, -0.2, -0.2, -0.2, -0.2, -0.2, -0.2, -0.2], "value": [3.0, 0.5, 1.5, 2.5, -1.0, 0.75, -0.8, 0.7], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "01877e"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 1.1078885 at [1, 0, 1], but should be 1.1078886, where query = 0.5 (4 of 4 elements wrong)"
    ops: [scaled_dot_product_attention]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -6.73e-08, largest_error: 5e-06, downstream_error: 2.53e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "query", "shape": [2, 1, 2], "grad": true}, {"name": "key", "shape": [2, 2, 2], "grad": true}, {"name": "value", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "scaled_dot_product_attention", "in": ["query", "key", "value", null], "out": ["out"]}], "placements": {"query": "partial"}}, "values": {"query": [1.0, 2.0, 3.0, 0.5], "key": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "value": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "f0bd3c"
    backend: jax
    versions: "==0.10.2"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [sort]
    kind: crash
    modes: [static+sharded, static+recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 1], "grad": true}], "ops": [{"op": "sort", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "a8fd93"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan at [0], but should be 0.5, where x = 1e-19 (2 of 2 elements wrong)"
    ops: [std]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1e-19, -1e-19], "g_out": [1.0]}}
  - id: "b3cc97"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 1.5e+19"
    ops: [std]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 3e+19], "g_out": [1.0]}}
  - id: "d949f4"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is -inf, but should be -1, where x = -1e-19"
    ops: [vector_norm]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1e-19], "g_out": [1.0]}}
  - id: "da0dc3"
    backend: jax
    versions: "==0.10.2"
    reason: "out is -0.5108256237659852, but should be -0.5108256237659907, where x = 1, y = -0.4"
    ops: [xlog1py]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1.09e-14, largest_error: 8.3e-14, downstream_error: 2.28e-14}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "y", "domain": {"min": -1}, "grad": true}], "ops": [{"op": "xlog1py", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [-0.4], "g_out": [1.0]}}
  - id: "4d7e85"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is -0.5108256237659852, but should be -0.5108256237659907, where x = 0, y = -0.4"
    ops: [xlog1py]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, zero]
    dtypes: [float64]
    extent: {error: -1.09e-14, largest_error: 5.5e-14, downstream_error: 1.03e-14, where: [x is zero], gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "y", "domain": {"min": -1}, "grad": true}], "ops": [{"op": "xlog1py", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [0.0], "y": [-0.4], "g_out": [1.0]}}
  - id: "56f2d2"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is -0.5108256237659852 at [2], but should be -0.5108256237659907, where x = 0.0009, y = -0.4 (1 of 3 elements wrong)"
    ops: [xlog1py]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, tiny]
    dtypes: [float64]
    extent: {error: -1.09e-14, largest_error: 5.5e-14, downstream_error: 5.55e-15, where: [x is tiny], gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "y", "shape": [3], "domain": {"min": -1}, "grad": true}], "ops": [{"op": "xlog1py", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 0.0009], "y": [2.0, 3.0, -0.4], "g_out": [1.0, 1.0, 1.0]}}
  - {same_as: "047fd3", seen: "4c76068d 841671ca a3e09a9d bc3d28c5"}
  - {same_as: "fb6418", seen: "71108ff9"}
  - {same_as: "2d0cc8", seen: "1b03c382 263a864c 286c54d4 30a491d7 40d4a836 4ac1fb10 512cdb6a 64328dd9 98bc45fe b8d835c1 c1f5c63d c40b7d83 c4519809 d445e64e"}
  - {same_as: "bc1656", seen: "0e28bdf4 12874138 143e8882 25e4850e 27dc93e2 2e469fdb 3087338e 3e6ba329 47579488 5094bb6f 5e4831e8 71624ee3 7ed01875 7f9a4887 89d09f79 95fe7bca 9615bf1d abfcd027 bc6a7348 bf8266ad bfc34ab9 c27c9da9 c74e7408 cef4d4d3 d307c036 d80f08cb dac196b4 e4543a5e e5dd87ff eece8f2c f4d5fb0d f79ecaf4 f91da5d1 fdce4925"}
  - {same_as: "812202", seen: "7ef5f7bc c8af61d8 cef4b359 e97bd02d"}
  - {same_as: "aaa8c0", seen: "a9999114"}
  - {same_as: "3e1629", seen: "4508a2a6"}
  - {same_as: "67a2a8", seen: "2764876f 37ca6ccc 56c75d58 c1162904 c836256c f8cd7441"}
  - {same_as: "444863", seen: "4479c913 eb8e9c85"}
  - {same_as: "a19d52", seen: "c21b3668"}
  - {same_as: "2639df", seen: "291f3167 bd0c5ee4"}
  - {same_as: "f0bd3c", seen: "bfd6daed"}
  - {same_as: "d949f4", seen: "4dae5694"}
  - {same_as: "da0dc3", seen: "1b0d138e 6aef9c2f 910df30c"}
  - {same_as: "4d7e85", seen: "46914cc9"}
  - {same_as: "56f2d2", seen: "baaa82ee"}
  - id: "3ee2a9"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan, but should be 0, where x = -1e-19"
    ops: [angle]
    kind: nan
    site: backward
    modes: [static]
    traits: [tiny]
    extent: {where: [x is tiny], severity: low}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "angle", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1e-19], "g_out": [1.0]}}
  - id: "ececf8"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 0+0j, but should be 0-5.26316e-20j, where x = -1.9e+19+0j; jax itself gives the conjugates of these numbers"
    ops: [angle]
    kind: gradient
    site: backward
    modes: [static]
    traits: [complex, large]
    extent: {error: -1.0, largest_error: 5.3e-19, downstream_error: 5.26e-20, where: [x is large], severity: low}
    case: {"format": 1, "mode": "static", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}], "ops": [{"op": "angle", "in": ["x"], "out": ["out"]}]}, "values": {"x": {"real": [-1.9e+19], "imag": [0.0]}, "g_out": [1.0]}}
  - id: "520d12"
    backend: jax
    versions: "==0.10.2"
    reason: "out is nan, but should be 1"
    ops: [corrcoef]
    kind: nan
    site: forward
    modes: [static]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "corrcoef", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, -3e+19], "g_out": [1.0]}}
  - id: "becb0b"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 0.5"
    ops: [cov]
    kind: nan
    site: forward
    modes: [static]
    traits: [cov.aweights, large]
    extent: {severity: low}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "aweights", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "cov", "in": ["x", null, "aweights"], "out": ["out"]}], "placements": {"aweights": 0, "x": 0}}, "values": {"x": [1.0, 2.0], "aweights": [2.0, 40000000.0], "g_out": [1.0]}}
  - id: "ccf887"
    backend: jax
    versions: "==0.10.2"
    reason: "forward raised ValueError: argmin and argmax require non-empty reduced dimension. operand.shape=(0, 0) axis=0"
    ops: [eig]
    kind: raised
    site: "ValueError: argmin and argmax require non empty reduced dimension operan"
    modes: [static]
    traits: [empty]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 0], "grad": true}], "ops": [{"op": "eig", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": 1}}, "values": {"x": [], "g_out0": {"real": [], "imag": []}}}
  - id: "d61a04"
    backend: jax
    versions: "==0.10.2"
    reason: "out is -9.09495e-13+0j, but should be -9e-13+0j"
    ops: [eigvals]
    kind: value
    site: forward
    modes: [static]
    traits: [tiny]
    extent: {error: 0.0105, largest_error: 3.5e-12, downstream_error: 0.0}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "eigvals", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-9e-13], "g_out": {"real": [1.0], "imag": [0.0]}}}
  - id: "5ab6cb"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan, but should be -1, where a = 1, x = 0"
    ops: [gammaincc]
    kind: nan
    site: backward
    modes: [static]
    traits: [zero]
    extent: {where: [x is zero], gradients: [x]}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "x", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "gammaincc", "in": ["a", "x"], "out": ["out"]}]}, "values": {"a": [1.0], "x": [0.0], "g_out": [1.0]}}
  - id: "add7c2"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of coordinates is nan at [0], but should be 3.53975e+20, where x = 1, coordinates = -3.75e-10 (3 of 3 elements wrong)"
    ops: [gradient]
    kind: nan
    site: backward
    modes: [static]
    traits: [gradient.coordinates, tiny]
    extent: {gradients: [coordinates], severity: low}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "coordinates", "shape": [3], "grad": true}], "ops": [{"op": "gradient", "in": ["x", "coordinates"], "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"], "placements": {"x": 0, "coordinates": 0}}, "values": {"x": [1.0, 2.0, 3.0], "coordinates": [-3.75e-10, -3e-10, 7.5e-10], "g_out0": [1.0, 1.0, 1.0]}}
  - id: "c1168b"
    backend: jax
    versions: "==0.10.2"
    reason: "backward raised ValueError: unexpected JAX type (e.g. shape/dtype) for argument to VJP function: got float32[1], but expected float32[0] because the corresponding output of the differentiated function had JAX type float32[0]"
    ops: [istft]
    kind: raised
    site: "ValueError: unexpected JAX type for argument to VJP function got float b"
    modes: [static]
    traits: [complex]
    case: {"format": 1, "mode": "static", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [3, 2], "grad": true, "complex": true}], "ops": [{"op": "istft", "in": ["x", null], "options": {"n_fft": 4}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": {"real": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "imag": [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, "g_out": [1.0]}}
  - id: "113ed7"
    backend: jax
    versions: "==0.10.2"
    reason: "out is -inf, but should be -88.043"
    ops: [logdet]
    kind: nan
    site: forward
    modes: [static]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "logdet", "in": ["x"], "out": ["out"]}]}, "values": {"x": [2e-19, -2e-19, -2e-19, 2.29e-19], "g_out": [1.0]}}
  - id: "a47852"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 88.7819"
    ops: [logdet]
    kind: nan
    site: forward
    modes: [static]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "logdet", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.9e+19, 2.0, 3.0, 1.9e+19], "g_out": [1.0]}}
  - id: "6da798"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of a is nan, but should be 0, where a = 1, b = 2; gradient of b is nan, but should be 0, where a = 1, b = 2"
    ops: [lstsq]
    kind: nan
    site: backward
    modes: [static]
    traits: [lstsq.residuals]
    extent: {}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "options": {"residuals": true}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "placements": {"a": 0, "b": 0}}, "values": {"a": [1.0], "b": [2.0], "g_out1": [1.0]}}
  - id: "3d989a"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of a is nan at [0, 0], but should be -2, where a = 1 (4 of 4 elements wrong)"
    ops: [lstsq]
    kind: nan
    site: backward
    modes: [static]
    traits: [zero]
    extent: {gradients: [a]}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": 0, "b": 0}}, "values": {"a": [1.0, 0.0, 0.0, 1.0], "b": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "53eddd"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of a is -0.000818956 at [0, 1], but should be -0.00079837, where a = 36 (2 of 2 elements wrong)"
    ops: [lstsq]
    kind: gradient
    site: backward
    modes: [static]
    traits: [large, second order]
    extent: {error: 0.0258, largest_error: 0.00025, downstream_error: 2.5e-05}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 2], "grad": true}, {"name": "b", "shape": [1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": 1, "b": 0}, "derivative": "reverse over reverse"}, "values": {"a": [1.0, 36.0], "b": [2.0], "g_out": [1.0, 1.0], "g_first_grad_a": [1.0, 1.0], "g_first_grad_b": [1.0]}}
  - id: "0d6a62"
    backend: jax
    versions: "==0.10.2"
    reason: "forward raised ValueError: too many values to unpack (expected 2)"
    ops: [lu]
    kind: raised
    site: "ValueError: too many values to unpack "
    modes: [static]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "lu", "in": ["x"], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out1", "out2"], "used": ["out1"], "placements": {"x": 2}}, "values": {"x": [1.0], "g_out1": [1.0]}}
  - id: "99a485"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 6.493947, but should be 6.493939, where x = 1"
    ops: [polygamma]
    kind: precision
    site: forward
    modes: [static]
    traits: [slight]
    dtypes: [float32]
    extent: {error: 1.1e-06, largest_error: 1.1e-05, downstream_error: 0.0}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "polygamma", "in": ["x"], "options": {"n": 3}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "d5b34a"
    backend: jax
    versions: "==0.10.2"
    reason: "out is -7.44072e+15, but should be 194.816, where x = -9.5"
    ops: [polygamma]
    kind: value
    site: forward
    modes: [static]
    traits: [large]
    extent: {error: -38200000000000.0, largest_error: 1.0, downstream_error: 0.0, where: [x is large]}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "polygamma", "in": ["x"], "options": {"n": 3}, "out": ["out"]}]}, "values": {"x": [-9.5], "g_out": [1.0]}}
  - id: "097b10"
    backend: jax
    versions: "==0.10.2"
    reason: "forward raised ValueError: Cannot broadcast to shape with fewer dimensions: arr_shape=(1,) shape=()"
    ops: [put]
    kind: raised
    site: "ValueError: Cannot broadcast to shape with fewer dimensions arr shape sh"
    modes: [static]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "indices", "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 0}}, {"name": "source", "grad": true}], "ops": [{"op": "put", "in": ["x", "indices", "source"], "out": ["out"]}], "placements": {"source": "partial", "x": "partial"}}, "values": {"x": [1.0], "indices": [-1], "source": [2.0], "g_out": [1.0]}}
  - id: "bef6e8"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan, but should be 0, where x = 0"
    ops: [vander]
    kind: nan
    site: backward
    modes: [static]
    traits: [zero]
    extent: {}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "vander", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - {same_as: "3ee2a9", seen: "2b0ac830"}
  - {same_as: "520d12", seen: "14d4ae41 9a6d0c60"}
  - {same_as: "ccf887", seen: "14ff4460 bb2d79b5"}
  - {same_as: "d61a04", seen: "26935f1f 48e3b06e a7a697d5"}
  - {same_as: "113ed7", seen: "e8cdb150"}
  - {same_as: "a47852", seen: "15e279f3 2a16016e"}
  - {same_as: "6da798", seen: "bb9a5cd8"}
  - {same_as: "3d989a", seen: "48fb5bb2"}
  - {same_as: "bef6e8", seen: "328d2758 e660d559"}
judged:
  - backend: jax
    checks:
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [graphs/pairs, graphs/small, graphs/updates, ops/acos, ops/acosh,
                ops/adaptive_avg_pool2d, ops/add, ops/add_n, ops/asinh, ops/astype, ops/atan,
                ops/atan2, ops/atanh, ops/avg_pool1d, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/ceil, ops/celu, ops/cholesky,
                ops/concat, ops/conv_transpose2d, ops/cosh, ops/cosine_similarity,
                ops/cross_entropy, ops/cummax, ops/det, ops/digamma, ops/divide,
                ops/dynamic_slice, ops/dynamic_update_slice, ops/eigh, ops/eigvalsh, ops/elu,
                ops/embedding, ops/embedding_bag, ops/erf, ops/flatten, ops/flip, ops/fmod,
                ops/gelu, ops/getitem, ops/grid_sample, ops/group_norm, ops/hardshrink,
                ops/hypot, ops/interpolate, ops/kl_div, ops/kron, ops/ldexp, ops/log_sigmoid,
                ops/logit, ops/masked_fill, ops/masked_select, ops/matmul, ops/matrix_exp,
                ops/matrix_norm, ops/matrix_power, ops/max, ops/max_pool2d, ops/maximum,
                ops/mean, ops/min, ops/nanmean, ops/nll_loss, ops/outer, ops/pad,
                ops/permute_dims, ops/pow, ops/prelu, ops/prod, ops/put_along_axis,
                ops/quantile, ops/reciprocal, ops/remainder, ops/repeat, ops/reshape,
                ops/round, ops/rrelu, ops/scatter_add, ops/selu, ops/setitem, ops/sigmoid,
                ops/sign, ops/silu, ops/sinc, ops/slogdet, ops/solve, ops/sort, ops/split,
                ops/sqrt, ops/square, ops/squeeze, ops/stop_gradient, ops/sum, ops/take,
                ops/tan, ops/tanh, ops/tanhshrink, ops/tensordot, ops/tile, ops/unfold,
                ops/var, ops/vecdot, ops/xlog1py, programs/attention_block,
                programs/linear_relu_mean, programs/low_rank_penalty,
                programs/mlp_cross_entropy, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward]
        specs: [graphs/views, ops/logcumsumexp]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, forward over forward]
        specs: [ops/max_pool3d, ops/pinv]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/adaptive_max_pool2d, ops/adaptive_max_pool3d, ops/batch_norm, ops/cdist,
                ops/clip, ops/conv1d, ops/conv3d, ops/cross, ops/cummin, ops/diff, ops/einsum,
                ops/erfc, ops/erfinv, ops/expm1, ops/fmin, ops/huber_loss, ops/index_put,
                ops/instance_norm, ops/l1_loss, ops/layer_norm, ops/lerp, ops/lgamma, ops/log,
                ops/log10, ops/log1p, ops/logsumexp, ops/max_pool1d, ops/median, ops/minimum,
                ops/mse_loss, ops/nansum, ops/negative, ops/pixel_shuffle, ops/qr, ops/relu,
                ops/roll, ops/rsqrt, ops/sin, ops/softmax, ops/softsign, ops/stack, ops/std,
                ops/subtract, ops/svdvals, ops/take_along_axis, ops/topk, ops/tril, ops/trunc,
                ops/unstack, programs/dropout_gate]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/avg_pool3d, ops/cumprod, ops/diag_embed, ops/diagonal, ops/glu,
                ops/scatter_reduce, ops/where]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/svd]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/abs, ops/addmm, ops/asin, ops/avg_pool2d, ops/broadcast_to, ops/conv2d,
                ops/conv_transpose1d, ops/copysign, ops/cos, ops/cumsum, ops/dropout, ops/exp,
                ops/exp2, ops/expand_dims, ops/floor, ops/fmax, ops/hardsigmoid, ops/hardswish,
                ops/hardtanh, ops/i0, ops/i1, ops/index_add, ops/inv, ops/kthvalue,
                ops/leaky_relu, ops/linear, ops/log2, ops/log_softmax, ops/logaddexp, ops/mish,
                ops/normalize, ops/relu6, ops/rms_norm, ops/sinh, ops/smooth_l1_loss,
                ops/softplus, ops/softshrink, ops/solve_triangular, ops/triu, ops/vector_norm,
                ops/xlogy]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse]
        specs: [behaviours/capture/casts, behaviours/capture/compiled_matmul,
                behaviours/capture/fan_out, behaviours/custom/explicit_cotangents,
                behaviours/custom/forward_only, behaviours/custom/gradient_reversal,
                behaviours/custom/none_gradient,
                behaviours/custom/none_gradient_of_a_live_input,
                behaviours/custom/order_of_outside_values, behaviours/custom/same_tensor_twice,
                behaviours/custom/saved_intermediate, behaviours/custom/second_order,
                behaviours/custom/second_order_through_output,
                behaviours/custom/several_inputs_and_outputs, behaviours/custom/surrogate,
                behaviours/custom/tanh, behaviours/custom/two_in_a_row,
                behaviours/custom/unused_output, behaviours/distributed/batch_norm,
                behaviours/distributed/empty_shard, behaviours/distributed/empty_tensor,
                behaviours/distributed/matmul_on_a_2x2_mesh,
                behaviours/distributed/partial_to_replicate,
                behaviours/distributed/replicate_to_shard,
                behaviours/distributed/shard_to_other_axis,
                behaviours/distributed/shard_to_replicate, behaviours/distributed/uneven_batch,
                behaviours/recompute/around_compiled, behaviours/recompute/by_hand,
                behaviours/recompute/by_hand_with_weights,
                behaviours/recompute/closed_over_parameters,
                behaviours/recompute/custom_function_asks,
                behaviours/recompute/dropout_in_region,
                behaviours/recompute/dropout_in_two_regions,
                behaviours/recompute/inside_compiled, behaviours/recompute/nested_regions,
                behaviours/recompute/only_closed_over, behaviours/recompute/output_is_input,
                behaviours/recompute/output_is_none, behaviours/recompute/output_is_repeated,
                behaviours/recompute/shared_weights,
                behaviours/recompute/stopped_and_discrete_inputs,
                behaviours/tape/call_with_another_shape,
                behaviours/tape/gradient_of_a_gradient, behaviours/tape/python_numbers,
                behaviours/tape/stopped_call_first, behaviours/tape/two_calls_one_backward,
                behaviours/training/closed_over_weights,
                behaviours/training/linear_and_custom_tanh, behaviours/training/three_linears,
                graphs/large, ops/scaled_dot_product_attention]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/views, ops/abs, ops/adaptive_max_pool2d, ops/adaptive_max_pool3d,
                ops/addmm, ops/asin, ops/avg_pool2d, ops/avg_pool3d, ops/batch_norm,
                ops/broadcast_to, ops/cdist, ops/clip, ops/conv1d, ops/conv2d, ops/conv3d,
                ops/conv_transpose1d, ops/copysign, ops/cos, ops/cross, ops/cummin,
                ops/cumprod, ops/cumsum, ops/diag_embed, ops/diagonal, ops/diff, ops/dropout,
                ops/einsum, ops/erfc, ops/erfinv, ops/exp, ops/exp2, ops/expand_dims,
                ops/expm1, ops/floor, ops/fmax, ops/fmin, ops/glu, ops/hardsigmoid,
                ops/hardswish, ops/hardtanh, ops/huber_loss, ops/i0, ops/i1, ops/index_add,
                ops/index_put, ops/instance_norm, ops/inv, ops/kthvalue, ops/l1_loss,
                ops/layer_norm, ops/leaky_relu, ops/lerp, ops/lgamma, ops/linear, ops/log,
                ops/log10, ops/log1p, ops/log2, ops/log_softmax, ops/logaddexp,
                ops/logcumsumexp, ops/logsumexp, ops/max_pool1d, ops/max_pool3d, ops/median,
                ops/minimum, ops/mish, ops/mse_loss, ops/multiply, ops/nansum, ops/negative,
                ops/normalize, ops/pinv, ops/pixel_shuffle, ops/qr, ops/relu, ops/relu6,
                ops/rms_norm, ops/roll, ops/rsqrt, ops/scatter_reduce, ops/sin, ops/sinh,
                ops/smooth_l1_loss, ops/softmax, ops/softplus, ops/softshrink, ops/softsign,
                ops/solve_triangular, ops/stack, ops/std, ops/subtract, ops/svdvals,
                ops/take_along_axis, ops/topk, ops/trace, ops/tril, ops/triu, ops/trunc,
                ops/unstack, ops/vector_norm, ops/where, ops/xlogy, programs/dropout_gate]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward]
        specs: [ops/grid_sample]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/adaptive_avg_pool2d, ops/add, ops/add_n, ops/astype, ops/atanh, ops/ceil,
                ops/cholesky, ops/conv_transpose2d, ops/cosh, ops/cummax, ops/det, ops/digamma,
                ops/divide, ops/dynamic_slice, ops/dynamic_update_slice, ops/eigh,
                ops/embedding_bag, ops/flip, ops/fmod, ops/hardshrink, ops/kl_div,
                ops/log_sigmoid, ops/masked_fill, ops/masked_select, ops/matrix_power,
                ops/maximum, ops/mean, ops/nanmean, ops/pad, ops/quantile, ops/reciprocal,
                ops/rrelu, ops/scatter_add, ops/selu, ops/sigmoid, ops/sign, ops/silu,
                ops/solve, ops/split, ops/square, ops/svd, ops/tan, ops/tanh, ops/tanhshrink,
                ops/tensordot, ops/tile, ops/unfold, ops/var, ops/vecdot, ops/xlog1py,
                programs/attention_block, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/avg_pool1d, ops/cosine_similarity, ops/flatten, ops/gelu, ops/matrix_exp,
                ops/min, ops/permute_dims, ops/repeat, ops/reshape, ops/sinc, ops/sum]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/interpolate]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/acos, ops/acosh, ops/asinh, ops/atan, ops/atan2, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/celu, ops/concat, ops/cross_entropy,
                ops/eigvalsh, ops/embedding, ops/erf, ops/getitem, ops/group_norm, ops/hypot,
                ops/kron, ops/ldexp, ops/logit, ops/matmul, ops/matrix_norm, ops/max,
                ops/max_pool2d, ops/nll_loss, ops/outer, ops/pow, ops/prelu, ops/prod,
                ops/put_along_axis, ops/remainder, ops/setitem, ops/slogdet, ops/sort,
                ops/sqrt, ops/squeeze, ops/stop_gradient, ops/take, programs/linear_relu_mean,
                programs/mlp_cross_entropy]
      - modes: [eager, sharded]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/round]
      - modes: [eager, sharded, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/low_rank_penalty]
      - modes: [eager, static]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/pairs, graphs/updates]
      - modes: [eager, static+sharded]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/trace]
      - modes: [eager, static+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/multiply]
      - modes: [eager, static+sharded]
        dtypes: [float64]
        derivatives: [reverse, forward]
        specs: [graphs/small]
      - modes: [eager, static+sharded]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/elu]
      - modes: [static]
        dtypes: [complex64]
        derivatives: [reverse]
        specs: [ops/angle, ops/diagonal_scatter, ops/hfft, ops/imag, ops/irfft, ops/irfftn,
                ops/istft, ops/real, ops/view_as_real]
      - modes: [static]
        dtypes: [complex64]
        derivatives: [reverse, forward over forward]
        specs: [ops/lstsq]
      - modes: [static]
        dtypes: [complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/array_split]
      - modes: [static]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/adaptive_avg_pool1d, ops/adaptive_avg_pool3d, ops/adaptive_max_pool1d,
                ops/adaptive_max_pool3d, ops/aminmax, ops/array_split, ops/avg_pool2d,
                ops/betaln, ops/cbrt, ops/channel_dropout, ops/complex, ops/cos, ops/deg2rad,
                ops/entr, ops/erfcx, ops/frac, ops/gammainc, ops/gammaincc,
                ops/hinge_embedding_loss, ops/i0e, ops/i1, ops/i1e, ops/ihfft,
                ops/index_reduce, ops/interp, ops/kthvalue, ops/l1_loss, ops/log10,
                ops/log_ndtr, ops/logaddexp2, ops/margin_ranking_loss, ops/max_pool1d,
                ops/max_unpool1d, ops/max_unpool2d, ops/max_unpool3d, ops/mode,
                ops/multigammaln, ops/multilabel_soft_margin_loss, ops/nanmedian,
                ops/nanquantile, ops/nansum, ops/ndtr, ops/ndtri, ops/normal, ops/polar,
                ops/polygamma, ops/rad2deg, ops/reduce_window, ops/relu, ops/rfft, ops/rfftn,
                ops/roll, ops/rope, ops/sinh, ops/soft_margin_loss, ops/softmin, ops/softplus,
                ops/solve_triangular, ops/threshold, ops/view_as_complex, ops/weight_norm]
      - modes: [static]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/lstsq, ops/segment_reduce]
      - modes: [static]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/diagonal_scatter, ops/gumbel_softmax, ops/lstm]
      - modes: [static]
        dtypes: [float32, complex64]
        derivatives: [reverse]
        specs: [ops/addcdiv, ops/addcmul, ops/addmv, ops/addr, ops/as_strided,
                ops/as_strided_scatter, ops/baddbmm, ops/bilinear, ops/block_diag,
                ops/broadcast_arrays, ops/channel_shuffle, ops/cholesky_inverse,
                ops/cholesky_solve, ops/cond, ops/conj, ops/conv_transpose3d, ops/convolve,
                ops/corrcoef, ops/cov, ops/cumulative_trapezoid, ops/diag, ops/dot, ops/eig,
                ops/eigvals, ops/fft, ops/fftn, ops/fftshift, ops/gradient, ops/ifft,
                ops/ifftn, ops/ifftshift, ops/im2col, ops/index_copy, ops/index_fill,
                ops/inner, ops/logdet, ops/lu, ops/lu_factor, ops/lu_solve, ops/masked_scatter,
                ops/meshgrid, ops/moveaxis, ops/multi_dot, ops/nan_to_num, ops/pixel_unshuffle,
                ops/polyval, ops/put, ops/rot90, ops/stft, ops/sum_to_size, ops/swapaxes,
                ops/tensorinv, ops/tensorsolve, ops/trapezoid, ops/unflatten, ops/vander,
                ops/var_mean]
      - modes: [static]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/add, ops/asinh, ops/binary_cross_entropy, ops/embedding, ops/group_norm,
                ops/ldexp, ops/masked_fill, ops/matmul, ops/matrix_exp, ops/sinc, ops/solve,
                ops/tan, ops/tanhshrink, ops/unfold, ops/xlog1py]
      - modes: [static]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [ops/max_pool2d]
      - modes: [static, recompute, sharded, static+recompute, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [programs/linear_relu_mean]
      - modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/capture/fan_out, behaviours/custom/forward_only,
                behaviours/custom/none_gradient,
                behaviours/custom/none_gradient_of_a_live_input,
                behaviours/custom/second_order, behaviours/custom/second_order_through_output,
                behaviours/custom/several_inputs_and_outputs, behaviours/custom/surrogate,
                behaviours/custom/tanh, behaviours/custom/two_in_a_row,
                behaviours/distributed/batch_norm, behaviours/distributed/empty_tensor,
                behaviours/distributed/matmul_on_a_2x2_mesh,
                behaviours/distributed/partial_to_replicate,
                behaviours/distributed/replicate_to_shard,
                behaviours/distributed/shard_to_other_axis,
                behaviours/recompute/by_hand_with_weights, behaviours/recompute/nested_regions,
                behaviours/recompute/only_closed_over, behaviours/recompute/output_is_input,
                behaviours/recompute/output_is_repeated, behaviours/recompute/shared_weights,
                behaviours/tape/call_with_another_shape, behaviours/tape/stopped_call_first,
                graphs/views]
      - modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/capture/casts, behaviours/capture/compiled_matmul,
                behaviours/custom/explicit_cotangents, behaviours/custom/gradient_reversal,
                behaviours/custom/order_of_outside_values, behaviours/custom/same_tensor_twice,
                behaviours/custom/saved_intermediate, behaviours/custom/unused_output,
                behaviours/distributed/shard_to_replicate,
                behaviours/recompute/around_compiled, behaviours/recompute/by_hand,
                behaviours/recompute/closed_over_parameters,
                behaviours/recompute/custom_function_asks,
                behaviours/recompute/dropout_in_region,
                behaviours/recompute/dropout_in_two_regions,
                behaviours/recompute/inside_compiled, behaviours/recompute/output_is_none,
                behaviours/recompute/stopped_and_discrete_inputs,
                behaviours/tape/gradient_of_a_gradient, behaviours/tape/python_numbers,
                behaviours/tape/two_calls_one_backward,
                behaviours/training/closed_over_weights,
                behaviours/training/linear_and_custom_tanh, behaviours/training/three_linears]
      - modes: [static, recompute, static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/distributed/empty_shard]
      - modes: [static, recompute, static+recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [programs/low_rank_penalty, programs/mlp_cross_entropy]
      - modes: [static, recompute, static+recompute, recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [programs/dropout_gate]
      - modes: [static, recompute, static+recompute, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [programs/attention_block]
      - modes: [static, recompute, static+recompute, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/small, programs/multiply_add_sin]
      - modes: [static, recompute, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/large]
      - modes: [static, recompute, static+recompute, static+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/distributed/uneven_batch]
      - modes: [recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/cdist, ops/cummin, ops/cumsum, ops/dropout, ops/fmax, ops/glu,
                ops/index_add, ops/layer_norm, ops/median, ops/relu6, ops/scatter_reduce,
                ops/softsign, ops/subtract, ops/triu, ops/trunc, ops/unstack, ops/xlogy]
      - modes: [recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/acos, ops/add_n, ops/astype, ops/conv_transpose2d, ops/cummax, ops/fmod,
                ops/interpolate, ops/kron, ops/matrix_power, ops/rrelu, ops/scatter_add,
                ops/sign, ops/silu, ops/sum, ops/tensordot, ops/var]
      - modes: [recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/pairs, graphs/updates]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/max_pool3d]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse, forward]
        specs: [ops/pixel_shuffle]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse, forward over forward]
        specs: [ops/linear, programs/dropout_gate]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv3d, ops/log2, ops/minimum, ops/mish, ops/svdvals]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse, forward]
        specs: [graphs/large, ops/divide, programs/attention_block]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/small]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/avg_pool1d, ops/binary_cross_entropy_with_logits, ops/det, ops/remainder]
      - modes: [sharded, static+sharded]
        dtypes: [float64]
        derivatives: [reverse, forward]
        specs: [programs/multiply_add_sin]
      - modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/mlp_cross_entropy]
      - modes: [static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/batch_norm, ops/clip, ops/copysign, ops/diff, ops/erfinv, ops/exp,
                ops/expand_dims, ops/hardsigmoid, ops/hardswish, ops/mse_loss,
                ops/scaled_dot_product_attention, ops/sin, ops/topk, ops/tril]
      - modes: [static+recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/dynamic_slice, ops/eigh, ops/eigvalsh, ops/flatten, ops/gelu,
                ops/hardshrink, ops/kl_div, ops/matrix_norm, ops/mean, ops/pad,
                ops/put_along_axis, ops/square, ops/svd]
      - modes: [static+recompute]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/setitem]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/conv1d, ops/conv_transpose1d, ops/i0, ops/logsumexp]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse, forward]
        specs: [ops/expm1, ops/take_along_axis]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/avg_pool3d]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse, forward over forward]
        specs: [ops/leaky_relu, ops/log_softmax]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/hardtanh, ops/inv, ops/lgamma, ops/log1p, ops/stack]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/cosine_similarity, ops/digamma, ops/masked_select]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [ops/prelu, ops/sqrt, programs/linear_relu_mean]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/adaptive_avg_pool2d, ops/atan, ops/ceil, ops/celu,
                ops/dynamic_update_slice, ops/maximum, ops/min, ops/outer, ops/permute_dims,
                ops/prod, ops/repeat]
      - modes: [static+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/dropout_gate]
      - modes: [static+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/attention_block]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/addmm, ops/cumprod, ops/fmin, ops/log, ops/logaddexp, ops/pinv, ops/rsqrt,
                ops/softmax]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv2d, ops/instance_norm]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/atanh, ops/hypot, ops/reciprocal, ops/reshape, ops/selu, ops/sigmoid,
                ops/take, ops/tanh, ops/tile, ops/vecdot]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/acosh, ops/cosh, ops/cross_entropy, ops/embedding_bag, ops/max]
      - modes: [static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/adaptive_max_pool2d, ops/einsum, ops/logcumsumexp, ops/negative, ops/qr,
                ops/rms_norm, ops/softshrink, ops/std, ops/where]
      - modes: [static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/abs, ops/broadcast_to, ops/cross, ops/diag_embed, ops/diagonal, ops/erfc,
                ops/floor, ops/index_put, ops/normalize, ops/smooth_l1_loss, ops/vector_norm]
      - modes: [static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/atan2, ops/erf, ops/grid_sample, ops/logit, ops/split]
      - modes: [static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/concat, ops/flip, ops/log_sigmoid, ops/nll_loss, ops/pow, ops/quantile,
                ops/slogdet, ops/sort]
      - {specs: [ops/abs], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [0-d, 2-d, strided, zero, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, 2-d, 4-d, strided, large]}
      - {specs: [ops/adaptive_avg_pool1d], modes: [static], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool2d], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool3d], modes: [static], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool1d], modes: [static], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool2d], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool3d], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/add_n], modes: [eager], with: [0-d, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addcdiv], modes: [static], with: [tensor1.grad, tensor1=number, tensor2.grad, value, x.grad, x=number, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/addcmul], modes: [static], with: [tensor1.grad, tensor2.grad, tensor2=number, value, x.grad, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addmv], modes: [static], with: [a.grad, alpha, beta, v.grad, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/addr], modes: [static], with: [alpha, beta, u.grad, v.grad, x.grad, 1-d, 2-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/aminmax], modes: [static], with: [axis, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/angle], modes: [static], with: [4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/array_split], modes: [static], with: [axis, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/as_strided], modes: [static], with: [storage_offset, 0-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/as_strided_scatter], modes: [static], with: [source.grad, storage_offset, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/asin], modes: [eager], with: [2-d, 5-d, long, zero, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=float16, dtype=float32, dtype=float64, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/atan], modes: [eager], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [static+recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/atanh], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [count_include_pad, padding, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool1d], modes: [sharded], with: [count_include_pad, padding=tuple, stride=tuple]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [static], with: [ceil_mode, count_include_pad, padding=tuple]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding=tuple, stride, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool3d], modes: [static+sharded], with: [ceil_mode, count_include_pad, padding=tuple]}
      - {specs: [ops/baddbmm], modes: [static], with: [a.grad, alpha, b.grad, beta, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [static+recompute], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad]}
      - {specs: [ops/betaln], modes: [static], with: [a.grad, b.grad, b=number, 3-d, 4-d, long, large, tiny]}
      - {specs: [ops/bilinear], modes: [static], with: [bias, bias.grad, weight.grad, x.grad, y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [eager], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [static], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [pos_weight, pos_weight.grad, pos_weight=number, reduction=none, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [sharded], with: [reduction=sum, target.grad, weight, weight.grad, x.grad]}
      - {specs: [ops/block_diag], modes: [static], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/broadcast_arrays], modes: [static], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cbrt], modes: [static], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [eager], with: [compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [recompute], with: [compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad]}
      - {specs: [ops/ceil], modes: [eager], with: [2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/channel_dropout], modes: [static], with: [p, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/channel_shuffle], modes: [static], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky], modes: [eager], with: [upper, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cholesky_inverse], modes: [static], with: [upper, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cholesky_solve], modes: [static], with: [b.grad, upper, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [eager], with: [max, max.grad, min, min.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [static+recompute], with: [max, max.grad, min, min.grad, x.grad]}
      - {specs: [ops/complex], modes: [static], with: [x.grad, y.grad, y=number, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 1-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cond], modes: [static], with: [p, p=nuc, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/conj], modes: [static], with: [1-d, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [static+sharded], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, stride, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, stride=tuple, weight.grad, x.grad, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/conv3d], modes: [sharded], with: [dilation=tuple, groups, padding=tuple, stride=tuple, x.grad]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [static+sharded], with: [output_padding=tuple, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [recompute], with: [bias, bias.grad, groups, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv_transpose3d], modes: [static], with: [bias, bias.grad, dilation=tuple, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/convolve], modes: [static], with: [mode=full, mode=same, mode=valid, x.grad, y.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [static+recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/corrcoef], modes: [static], with: [rowvar, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cos], modes: [eager], with: [2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [eager], with: [axis, eps, x1.grad, x1=number, x2.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [static+sharded], with: [axis, eps, x1.grad, x2.grad]}
      - {specs: [ops/cov], modes: [static], with: [aweights, aweights.grad, correction, fweights, rowvar, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [static+recompute+sharded], with: [axis, x.grad, y.grad]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, label_smoothing, reduction=mean, reduction=sum, weight, weight.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [recompute+sharded], with: [label_smoothing, reduction=sum, weight, weight.grad, x.grad]}
      - {specs: [ops/cummax], modes: [eager], with: [axis, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [recompute], with: [axis]}
      - {specs: [ops/cummin], modes: [eager], with: [axis, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cumsum], modes: [recompute], with: [axis]}
      - {specs: [ops/cumulative_trapezoid], modes: [static], with: [axis, dx, x, x.grad, y.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/deg2rad], modes: [static], with: [3-d, zero, large, tiny]}
      - {specs: [ops/det], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diag], modes: [static], with: [offset, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [eager], with: [axis1, axis2, offset, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [static+recompute+sharded], with: [axis1, axis2, offset]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [static+recompute+sharded], with: [axis1, axis2]}
      - {specs: [ops/diagonal_scatter], modes: [static], with: [source.grad, x.grad, 2-d, zero, large, tiny]}
      - {specs: [ops/diff], modes: [eager], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diff], modes: [static+recompute], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad]}
      - {specs: [ops/digamma], modes: [eager], with: [1-d, 2-d, 5-d, strided, large, tiny]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/divide], modes: [sharded], with: [y.grad]}
      - {specs: [ops/dot], modes: [static], with: [x.grad, y.grad, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [eager], with: [p, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [recompute], with: [p]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [static+recompute], with: [x.grad]}
      - {specs: [ops/dynamic_update_slice], modes: [eager], with: [update.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_update_slice], modes: [static+sharded], with: [update.grad, x.grad]}
      - {specs: [ops/eig], modes: [static], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/eigh], modes: [eager], with: [3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/eigvals], modes: [static], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/eigvalsh], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [static+recompute+sharded], with: [x.grad, y, y.grad, z, z.grad]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/elu], modes: [static+sharded], with: [alpha]}
      - {specs: [ops/embedding], modes: [eager], with: [weight.grad, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [static], with: [weight.grad]}
      - {specs: [ops/embedding_bag], modes: [eager], with: [include_last_offset, mode=mean, mode=sum, offsets, padding_idx, per_sample_weights, per_sample_weights.grad, weight.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/embedding_bag], modes: [recompute+sharded], with: [include_last_offset, mode=mean, mode=sum, offsets, padding_idx, per_sample_weights, per_sample_weights.grad, weight.grad]}
      - {specs: [ops/entr], modes: [static], with: [1-d, 2-d, zero, large, tiny]}
      - {specs: [ops/erf], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/erfc], modes: [eager], with: [0-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/erfcx], modes: [static], with: [2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/erfinv], modes: [eager], with: [1-d, 2-d, 3-d, long, strided, zero, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/expm1], modes: [eager], with: [2-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/fft], modes: [static], with: [axis, n, norm=backward, norm=forward, norm=ortho, 2-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/fftn], modes: [static], with: [axes=tuple, norm=backward, norm=forward, norm=ortho, s=tuple, 2-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/fftshift], modes: [static], with: [axes, axes=tuple, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/flip], modes: [eager], with: [axis=tuple, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/flip], modes: [static+recompute+sharded], with: [axis]}
      - {specs: [ops/floor], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 3-d, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/fmin], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fmin], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/fmod], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/frac], modes: [static], with: [2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/gammainc], modes: [static], with: [a.grad, a=number, x.grad, 1-d, 3-d, zero, large, tiny]}
      - {specs: [ops/gammaincc], modes: [static], with: [a.grad, x.grad, x=number, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, approximate=tanh, 0-d, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [static+recompute], with: [approximate=tanh]}
      - {specs: [ops/getitem], modes: [eager], with: [2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 1-d, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [recompute], with: [axis]}
      - {specs: [ops/gradient], modes: [static], with: [axis, axis=tuple, coordinates, coordinates.grad, spacing, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/grid_sample], modes: [eager], with: [align_corners, grid.grad, mode=bilinear, padding_mode=border, padding_mode=zeros, x.grad, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/grid_sample], modes: [static+recompute+sharded], with: [align_corners, grid.grad, mode=bilinear, padding_mode=border, padding_mode=zeros, x.grad]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [static], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/gumbel_softmax], modes: [static], with: [axis, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [static+recompute], with: [lambd]}
      - {specs: [ops/hardsigmoid], modes: [eager], with: [1-d, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hfft], modes: [static], with: [axis, n, norm=backward, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/hinge_embedding_loss], modes: [static], with: [margin, reduction=none, reduction=sum, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/i0], modes: [eager], with: [1-d, 5-d, zero, large, tiny]}
      - {specs: [ops/i0e], modes: [static], with: [1-d, 5-d, zero, large, tiny]}
      - {specs: [ops/i1], modes: [eager], with: [0-d, 3-d, zero, large, tiny]}
      - {specs: [ops/i1e], modes: [static], with: [1-d, 4-d, zero, large, tiny]}
      - {specs: [ops/ifft], modes: [static], with: [axis, n, norm=backward, norm=forward, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ifftn], modes: [static], with: [axes=tuple, norm=forward, norm=ortho, s=tuple, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ifftshift], modes: [static], with: [axes, axes=tuple, 2-d, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/ihfft], modes: [static], with: [axis, n, norm=backward, norm=ortho, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/im2col], modes: [static], with: [dilation=tuple, padding=tuple, stride, stride=tuple, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/imag], modes: [static], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [eager], with: [allow_negative_indices, alpha, axis, source.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [recompute], with: [alpha, axis, source.grad, x.grad]}
      - {specs: [ops/index_copy], modes: [static], with: [allow_negative_indices, axis, source.grad, x.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_fill], modes: [static], with: [axis, value.grad, x.grad, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [eager], with: [accumulate, values.grad, x.grad, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [static+recompute+sharded], with: [accumulate, values.grad, x.grad]}
      - {specs: [ops/index_reduce], modes: [static], with: [reduce=max, reduce=prod, source.grad, x.grad, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/inner], modes: [static], with: [x.grad, y.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [recompute+sharded], with: [eps, weight, weight.grad, x.grad]}
      - {specs: [ops/interp], modes: [static], with: [extrapolate=both, extrapolate=none, fp.grad, left, left.grad, period, right, right.grad, x.grad, xp.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, mode=bicubic, mode=bilinear, mode=trilinear, recompute_scale_factor, scale_factor, size=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [recompute], with: [align_corners, mode=bicubic, mode=bilinear, recompute_scale_factor, scale_factor]}
      - {specs: [ops/inv], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/irfft], modes: [static], with: [axis, n, norm=forward, norm=ortho, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/irfftn], modes: [static], with: [axes=tuple, norm=backward, s=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [eager], with: [log_target, reduction=sum, target.grad, x.grad, 0-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [static+recompute], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [static], with: [axis, keepdims]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [static], with: [reduction=mean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/layer_norm], modes: [recompute], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/ldexp], modes: [eager], with: [x.grad, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/ldexp], modes: [static], with: [x.grad]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 1-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/lerp], modes: [eager], with: [weight.grad, weight=number, x.grad, x=number, y.grad, 0-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/lgamma], modes: [eager], with: [1-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/linear], modes: [sharded], with: [bias, bias.grad, weight.grad, x.grad]}
      - {specs: [ops/log], modes: [eager], with: [1-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [1-d, 3-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/log1p], modes: [eager], with: [0-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_ndtr], modes: [static], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [static+sharded], with: [axis]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/logaddexp2], modes: [static], with: [x.grad, x=number, y.grad, y=number, 0-d, 4-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logdet], modes: [static], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logit], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, empty, strided, tiny]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis, axis=tuple, keepdims, weights, weights.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [static+sharded], with: [axis, axis=tuple, keepdims, weights, weights.grad, x.grad]}
      - {specs: [ops/lstm], modes: [static], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, c0.grad, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, zero, large, tiny]}
      - {specs: [ops/lstsq], modes: [static], with: [a.grad, b.grad, residuals, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/lu], modes: [static], with: [2-d, zero, large, tiny]}
      - {specs: [ops/lu_factor], modes: [static], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lu_solve], modes: [static], with: [adjoint, b.grad, factors.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/margin_ranking_loss], modes: [static], with: [margin, reduction=mean, reduction=sum, target.grad, x1.grad, x2.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [static], with: [value.grad, x.grad]}
      - {specs: [ops/masked_scatter], modes: [static], with: [source.grad, x.grad, x=number, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_select], modes: [eager], with: [x.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_select], modes: [static+sharded], with: [x.grad]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [static], with: [x.grad, y.grad]}
      - {specs: [ops/matrix_exp], modes: [eager], with: [3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [eager], with: [keepdims, ord, ord=fro, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [static+recompute], with: [keepdims, ord]}
      - {specs: [ops/matrix_power], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [eager], with: [axis, axis=tuple, keepdims, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [recompute+sharded], with: [axis=tuple, keepdims]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [static], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [ceil_mode, dilation=tuple, padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [static], with: [ceil_mode, padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [ceil_mode, dilation=tuple, padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool3d], modes: [sharded], with: [ceil_mode, stride=tuple]}
      - {specs: [ops/max_unpool1d], modes: [static], with: [padding=tuple, stride, stride=tuple, x.grad, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/max_unpool2d], modes: [static], with: [output_size=tuple, stride=tuple, x.grad, 3-d, 4-d, zero, large, tiny]}
      - {specs: [ops/max_unpool3d], modes: [static], with: [padding=tuple, stride=tuple, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, x=number, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/mean], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 4-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/median], modes: [eager], with: [axis, interpolation=lower, keepdims, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [recompute], with: [axis, interpolation=lower, keepdims]}
      - {specs: [ops/meshgrid], modes: [static], with: [indexing=xy, sparse, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [eager], with: [axis, keepdims, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [static+sharded], with: [axis, keepdims]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [sharded], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/mish], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mode], modes: [static], with: [axis, keepdims, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/moveaxis], modes: [static], with: [2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=sum, target.grad, x.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [static+recompute], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/multi_dot], modes: [static], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/multigammaln], modes: [static], with: [0-d, 5-d, strided, large, tiny]}
      - {specs: [ops/multilabel_soft_margin_loss], modes: [static], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/nan_to_num], modes: [static], with: [infinite, nan, neginf, posinf, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nanmedian], modes: [static], with: [axis, interpolation=lower, keepdims, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nanquantile], modes: [static], with: [axis, axis=tuple, interpolation=higher, interpolation=linear, interpolation=lower, interpolation=midpoint, interpolation=nearest, keepdims, q.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [static], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/ndtr], modes: [static], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/ndtri], modes: [static], with: [0-d, 2-d, tiny]}
      - {specs: [ops/negative], modes: [eager], with: [0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [static+recompute+sharded], with: [ignore_index, reduction=mean, reduction=sum, weight, weight.grad, x.grad]}
      - {specs: [ops/normal], modes: [static], with: [mean.grad, mean=number, std.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [eager], with: [axis, axis=tuple, eps, p, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [static+recompute+sharded], with: [axis, p]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, empty, zero, large, tiny]}
      - {specs: [ops/outer], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/pad], modes: [eager], with: [mode=constant, mode=reflect, padding_value, padding_value.grad, value, x.grad, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/pad], modes: [static+recompute], with: [mode=constant, mode=reflect, padding_value, padding_value.grad, x.grad]}
      - {specs: [ops/permute_dims], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/pinv], modes: [eager], with: [rtol, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/pixel_shuffle], modes: [eager], with: [4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pixel_unshuffle], modes: [static], with: [4-d, strided, zero, large, tiny]}
      - {specs: [ops/polar], modes: [static], with: [phase.grad, radius.grad, radius=number, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/polygamma], modes: [static], with: [1-d, strided, large, tiny]}
      - {specs: [ops/polyval], modes: [static], with: [p.grad, x.grad, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [static+recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/prelu], modes: [static+sharded], with: [weight.grad, x.grad]}
      - {specs: [ops/prod], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/prod], modes: [static+sharded], with: [axis, keepdims]}
      - {specs: [ops/put], modes: [static], with: [accumulate, source.grad, x.grad, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [static+recompute], with: [axis, values.grad, x.grad]}
      - {specs: [ops/qr], modes: [eager], with: [mode=complete, mode=reduced, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/qr], modes: [static+recompute+sharded], with: [mode=complete]}
      - {specs: [ops/quantile], modes: [eager], with: [axis, axis=tuple, interpolation=linear, interpolation=lower, interpolation=midpoint, keepdims, q.grad, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/quantile], modes: [static+recompute+sharded], with: [axis, interpolation=linear, q.grad, x.grad]}
      - {specs: [ops/rad2deg], modes: [static], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/real], modes: [static], with: [1-d, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [1-d, 2-d, long, large, tiny]}
      - {specs: [ops/reduce_window], modes: [static], with: [base_dilation=tuple, padding=valid, reduce=min, reduce=sum, window_dilation, window_strides=tuple, x.grad, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 0-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [static+sharded], with: [axis]}
      - {specs: [ops/reshape], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/rfft], modes: [static], with: [axis, n, norm=forward, norm=ortho, 2-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/rfftn], modes: [static], with: [axes=tuple, norm=backward, s=tuple, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [eager], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [static+recompute+sharded], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/roll], modes: [eager], with: [axis=tuple, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [static], with: [axis=tuple]}
      - {specs: [ops/rope], modes: [static], with: [cos.grad, interleaved, position_ids, sin.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/rot90], modes: [static], with: [axes=tuple, k, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/round], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [eager], with: [lower, training, upper, 1-d, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [recompute], with: [lower, training, upper]}
      - {specs: [ops/rsqrt], modes: [eager], with: [1-d, 2-d, 3-d, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [static+recompute], with: [attn_mask, attn_mask.grad, key.grad, query.grad, scale, value.grad]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/scatter_add], modes: [recompute], with: [axis, source.grad, x.grad]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [allow_negative_indices, axis, include_self, reduce=max, reduce=mean, source.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/scatter_reduce], modes: [recompute], with: [allow_negative_indices, axis, include_self, reduce=max, reduce=mean, source.grad, x.grad]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, empty, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [static+recompute], with: [value.grad, x.grad]}
      - {specs: [ops/sigmoid], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [0-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [0-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sinc], modes: [eager], with: [3-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/slogdet], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [eager], with: [beta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [static+recompute+sharded], with: [reduction=none, target.grad]}
      - {specs: [ops/soft_margin_loss], modes: [static], with: [reduction=none, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [eager], with: [axis, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/softmin], modes: [static], with: [axis, 2-d, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [static+recompute+sharded], with: [lambd]}
      - {specs: [ops/softsign], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [eager], with: [a.grad, b.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [static], with: [a.grad, b.grad]}
      - {specs: [ops/solve_triangular], modes: [eager], with: [a.grad, b.grad, left, unitriangular, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/solve_triangular], modes: [static], with: [a.grad, b.grad, left]}
      - {specs: [ops/sort], modes: [eager], with: [axis, descending, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/split], modes: [eager], with: [axis, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [axis, axis=tuple, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [static+sharded], with: [axis]}
      - {specs: [ops/std], modes: [eager], with: [axis=tuple, keepdims, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [static+recompute+sharded], with: [keepdims]}
      - {specs: [ops/stft], modes: [static], with: [hop_length, normalized, pad_mode=reflect, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [0-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 4-d, zero, large, tiny]}
      - {specs: [ops/sum], modes: [eager], with: [axis, keepdims, 2-d, 3-d, long, zero, large, tiny]}
      - {specs: [ops/sum_to_size], modes: [static], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [eager], with: [full_matrices, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [static+recompute], with: [full_matrices]}
      - {specs: [ops/svdvals], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/swapaxes], modes: [static], with: [1-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [recompute+sharded], with: [axis, x.grad]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/take_along_axis], modes: [static+sharded], with: [axis, x.grad]}
      - {specs: [ops/tan], modes: [eager], with: [2-d, 3-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/tanhshrink], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tensorinv], modes: [static], with: [ind, 3-d, 4-d, zero, large, tiny]}
      - {specs: [ops/tensorsolve], modes: [static], with: [a.grad, axes=tuple, b.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/threshold], modes: [static], with: [1-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tile], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [static+recompute], with: [axis, largest]}
      - {specs: [ops/trace], modes: [eager], with: [offset, 2-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/trace], modes: [static+sharded], with: [offset]}
      - {specs: [ops/trapezoid], modes: [static], with: [axis, dx, x, x.grad, y.grad, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [eager], with: [k, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [static+recompute], with: [k]}
      - {specs: [ops/triu], modes: [eager], with: [k, 3-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/triu], modes: [recompute], with: [k]}
      - {specs: [ops/trunc], modes: [eager], with: [1-d, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/unflatten], modes: [static], with: [1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unfold], modes: [eager], with: [2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/vander], modes: [static], with: [increasing, n, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [eager], with: [axis, correction, 1-d, 2-d, zero, large, tiny]}
      - {specs: [ops/var], modes: [recompute], with: [axis, correction]}
      - {specs: [ops/var_mean], modes: [static], with: [axis, axis=tuple, correction, keepdims, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/vector_norm], modes: [eager], with: [axis, axis=tuple, keepdims, ord, 1-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/view_as_complex], modes: [static], with: [2-d, 4-d, zero, large, tiny]}
      - {specs: [ops/view_as_real], modes: [static], with: [0-d, 5-d, zero, large, tiny]}
      - {specs: [ops/weight_norm], modes: [static], with: [axis, magnitude.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [static+recompute+sharded], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/xlog1py], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/xlog1py], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/xlogy], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/xlogy], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/low_rank_penalty], modes: [eager], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/low_rank_penalty], modes: [static, recompute, sharded, static+recompute, static+sharded], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [multiply.x.grad, multiply.y.grad]}
