format: 1
known:
  - id: "047fd3"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 0.4236489301935991, but should be 0.4236489301936018, where x = 0.4"
    ops: [atanh]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "atanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.4], "g_out": [1.0]}}
  - id: "fb6418"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 1e+30, where x = 1, y = -1e+30"
    ops: [cdist]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 2.0}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0], "y": [-1e+30], "g_out": [1.0]}}
  - id: "204781"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is 1 at [0, 0, 8], but should be 6, where x = 4 (1 of 9 elements wrong)"
    ops: [conv1d]
    kind: gradient
    site: backward
    modes: [static+sharded, static+recompute+sharded]
    traits: [conv1d.dilation, second order]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 9], "grad": true}, {"name": "weight", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "options": {"dilation": 2}, "out": ["out"]}], "placements": {"x": 2}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "weight": [2.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 6.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_first_grad_weight": [1.0]}}
  - id: "f224e7"
    backend: jax
    versions: "==0.10.2"
    reason: "it raised JaxRuntimeError: INTERNAL: during context [hlo verifier]: Expected instruction to have shape equal to f64[2], actual shape is f64[1]: %mul.4 = f64[1]{0} multiply(%dynamic-slice.1, %div.4), metadata={op_name=\"jit(step)/transpose(jvp(jvp()))/mul\" stack_frame_id=14}"
    ops: [cummax]
    kind: raised
    site: "JaxRuntimeError: INTERNAL during context Expected instruction to have shape e"
    modes: [static+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cummax", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "2d0cc8"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is -0.0009999, but should be 10.9106, where x = -999.6"
    ops: [digamma]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-999.6], "g_out": [1.0]}}
  - id: "dc256b"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of update is 1.5 at [0, 0], but should be 1, where update = 2 (1 of 2 elements wrong)"
    ops: [dynamic_update_slice]
    kind: gradient
    site: backward
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 1], "grad": true}, {"name": "update", "shape": [2, 1], "grad": true}, {"name": "start_indices", "shape": [2], "kind": "int", "domain": {"min": -5, "max": 5}}], "ops": [{"op": "dynamic_update_slice", "in": ["x", "update", "start_indices"], "out": ["out"]}], "placements": {"update": 0}}, "values": {"x": [1.0, 2.0, 3.0], "update": [2.0, 3.0], "start_indices": [2, 0], "g_out": [1.0, 1.0, 1.5]}}
  - id: "812202"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan at [0, 0], but should be -7.07107e-21, where x = 1 (4 of 4 elements wrong)"
    ops: [eigh]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "eigh", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"]}, "values": {"x": [1.0, 2.0, 1e+20, -0.5], "g_out1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "5bf8aa"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan, but should be 0, where x = -1e+20"
    ops: [gelu]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [gelu.approximate, large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "options": {"approximate": "tanh"}, "out": ["out"]}]}, "values": {"x": [-1e+20], "g_out": [1.0]}}
  - id: "14faef"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 2, but should be 2.5"
    ops: [grid_sample]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute, static+sharded, static+recompute+sharded]
    traits: [grid_sample.padding_mode, large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "grid", "shape": [1, 1, 1, 2], "grad": true}, {"name": "x", "shape": [1, 1, 1, 2]}], "ops": [{"op": "grid_sample", "in": ["x", "grid"], "options": {"padding_mode": "reflection"}, "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 0, "grid": 0}}, "values": {"grid": [10000000000.0, 2.0], "x": [2.0, 3.0], "g_out": [1.0]}}
  - id: "3e1629"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is 0, but should be -0.353553, where x = 0.5, y = 0.5; second-order gradient of y is 0, but should be 0.353553, where x = 0.5, y = 0.5"
    ops: [hypot]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [0.5], "y": [0.5], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.5]}}
  - id: "67a2a8"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 1, but should be 0, where x = 0"
    ops: [i0]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i0", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "eb745b"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 1.90124e+37, where x = -89"
    ops: [i0]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i0", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-89.0], "g_out": [1.0]}}
  - id: "444863"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is 1, but should be 0, where x = 0"
    ops: [i1]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [second order, zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "cf1cee"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 3 at [1], but should be 2, where x = 2 (1 of 3 elements wrong)"
    ops: [index_put]
    kind: value
    site: forward
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 1}}, {"name": "values", "grad": true}], "ops": [{"op": "index_put", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "indices": [-1], "values": [2.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "a19d52"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 1, but should be 0.25, where x = 0"
    ops: [ldexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "exponent", "kind": "int", "domain": {"min": -3, "max": 3}}], "ops": [{"op": "ldexp", "in": ["x", "exponent"], "out": ["out"]}]}, "values": {"x": [0.0], "exponent": [-2], "g_out": [1.0]}}
  - id: "1486db"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 0.5000013, but should be 0.5, where x = -2e-32"
    ops: [ldexp]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight, tiny]
    dtypes: [float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "exponent", "kind": "int", "domain": {"min": -3, "max": 3}}], "ops": [{"op": "ldexp", "in": ["x", "exponent"], "out": ["out"]}]}, "values": {"x": [-2e-32], "exponent": [-1], "g_out": [1.0]}}
  - id: "ef4de3"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is -0.000999199, but should be 14.9545, where x = -1000.3"
    ops: [lgamma]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "lgamma", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-1000.3018], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "7b423d"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is 1, but should be 0, where x = 1, weights = 1e+20"
    ops: [logsumexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large, logsumexp.weights, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "weights", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "logsumexp", "in": ["x", "weights"], "out": ["out"]}], "placements": {"weights": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "weights": [1e+20], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_weights": [1.0]}}
  - id: "2639df"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 940.1141357967 at [1, 1], but should be 940.1141357958, where x = 6 (4 of 4 elements wrong)"
    ops: [matrix_exp]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 6.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9b99a9"
    backend: jax
    versions: "==0.10.2"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [median]
    kind: crash
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 2], "grad": true}], "ops": [{"op": "median", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "g_out": [1.0, 1.0]}}
  - id: "8961b2"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is 0.00593529 at [0, 1], but should be 0.0410539, where x = 2 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [pinv.rtol]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.6}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "791233"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is nan at [1, 0], but should be 0, where x = 0, y = 0 (1 of 4 elements wrong)"
    ops: [pow]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "domain": {"min": 0}, "grad": true}, {"name": "y", "shape": [2, 2]}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 0.0, 0.5], "y": [2.0, 3.0, 0.0, 1.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "5c70c8"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of q is 0, but should be 2, where q = 0.5"
    ops: [quantile]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [5], "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"q": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "q": [0.5], "g_out": [1.0]}}
  - id: "1ca4ea"
    backend: jax
    versions: "==0.10.2"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [quantile]
    kind: crash
    modes: [static+sharded, static+recompute+sharded]
    traits: [empty shard, quantile.keepdims]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "options": {"axis": 0, "keepdims": true}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "q": [0.5], "g_out": [1.0, 1.0]}}
  - id: "01877e"
    backend: jax
    versions: "==0.10.2"
    reason: "out is 1.172353595, but should be 1.172353553, where query = 1"
    ops: [scaled_dot_product_attention]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "query", "shape": [1, 1], "grad": true}, {"name": "key", "shape": [2, 1], "grad": true}, {"name": "value", "shape": [2, 1], "grad": true}], "ops": [{"op": "scaled_dot_product_attention", "in": ["query", "key", "value", null], "out": ["out"]}]}, "values": {"query": [1.0], "key": [2.0, 3.0], "value": [3.0, 0.5], "g_out": [1.0]}}
  - id: "5a9ec7"
    backend: jax
    versions: "==0.10.2"
    reason: "gradient of x is -inf, but should be -1.31595e-30, where x = 4e-31"
    ops: [sinc]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}]}, "values": {"x": [4e-31], "g_out": [1.0]}}
  - id: "f0bd3c"
    backend: jax
    versions: "==0.10.2"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [sort]
    kind: crash
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [17, 1], "grad": true}], "ops": [{"op": "sort", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "b3cc97"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 5e+19"
    ops: [std]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, -1e+20], "g_out": [1.0]}}
  - id: "171eea"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of x is nan at [0, 0], but should be 7.85814e+18, where x = -1e-20 (4 of 4 elements wrong)"
    ops: [svdvals]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [second order, tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "svdvals", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-1e-20, -2e-21, 3e-22, -8e-22], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "519937"
    backend: jax
    versions: "==0.10.2"
    reason: "out is inf, but should be 1e+30, where x = 1e+30"
    ops: [vector_norm]
    kind: nan
    site: forward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "0a7305"
    backend: jax
    versions: "==0.10.2"
    reason: "second-order gradient of y is -inf, but should be 1.25e+29, where x = 2e-30, y = 4e-30"
    ops: [xlogy]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [second order, tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "xlogy", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [2e-30], "y": [4e-30], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - {same_as: "047fd3", seen: "445d6993 6b2f0dd6 7e2f5a8e aa48a6ae"}
  - {same_as: "f224e7", seen: "7791c10f"}
  - {same_as: "2d0cc8", seen: "12013c29 1d153f94 735a28cf 837bf0c0 90779442 9ae9918b"}
  - {same_as: "dc256b", seen: "4507fe30 60e35536 7df1b618 d8e01c78"}
  - {same_as: "812202", seen: "0e5cc6ff 2c5d8f40 4c324d70 63eb3324 f4696c37"}
  - {same_as: "14faef", seen: "6871d7d3"}
  - {same_as: "3e1629", seen: "0bf21451"}
  - {same_as: "67a2a8", seen: "18cec04f 348b26a4 f6548521"}
  - {same_as: "eb745b", seen: "dc6f6e08"}
  - {same_as: "444863", seen: "079537b4"}
  - {same_as: "cf1cee", seen: "94aab2ea b55e9315 ddec3a55 f37959b0"}
  - {same_as: "2639df", seen: "37615fd9 47f8de79 df4a099c"}
  - {same_as: "9b99a9", seen: "1e383d52 334a9f37"}
  - {same_as: "f0bd3c", seen: "3bc68944 b4c8ca0e bb1bd397"}
  - {same_as: "b3cc97", seen: "8a2968e1"}
  - {same_as: "171eea", seen: "68192447"}
  - {same_as: "519937", seen: "4e547c45"}
