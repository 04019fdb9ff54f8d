format: 1
known:
  - id: "ba0b4a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0, but should be 2, where x = 1, y = 2; gradient of y is 0, but should be 1, where x = 1, y = 2"
    ops: any
    kind: gradient
    site: backward
    modes: [static]
    traits: [first call without gradients]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "first_without_gradients": true}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
  - id: "0af089"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of x is 0, but should be 1, where x = 1, y = 2; second-order gradient of y is 0, but should be 1, where x = 1, y = 2"
    ops: any
    kind: gradient
    site: backward
    modes: [static, sharded, static+recompute, recompute+sharded]
    traits: [second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "1c595a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 10.8731, but should be 5.43656, where x = 1"
    ops: any
    kind: gradient
    site: backward
    modes: [recompute, recompute+sharded]
    traits: [in place]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "exp", "in": ["x"], "out": ["t"]}, {"op": "multiply", "in": ["t", 2.0], "out": ["out"], "in_place": true}], "regions": [[0, 2]]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "731a3b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.33333337 at [0, 0, 3, 0], but should be 1.33333333, where x = 0.5 (5 of 7 elements wrong)"
    ops: [adaptive_avg_pool2d]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 2.98e-08, downstream_error: 2.98e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 7, 1], "grad": true}], "ops": [{"op": "adaptive_avg_pool2d", "in": ["x"], "options": {"output_size": [4, 2]}, "out": ["out"]}], "placements": {"x": 3}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "37c0b1"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.1000000015, but should be 1.1, where y = 1"
    ops: [add]
    kind: precision
    site: forward
    modes: [static, "static:program", static+recompute, "static+recompute:reentrant"]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.35e-09, largest_error: 1.2e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "y", "grad": true}], "ops": [{"op": "add", "in": [0.1, "y"], "out": ["out"]}], "placements": {"y": "partial"}}, "values": {"y": [1.0], "g_out": [1.0]}}
  - id: "c85dd4"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0, 0], but should be 0, where x = 0 (2 of 2 elements wrong)"
    ops: [add, eigh, multiply, permute_dims, sum]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tensor twice, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "permute_dims", "in": ["x"], "options": {"axes": [1, 0]}, "out": ["t1"]}, {"op": "add", "in": ["x", "t1"], "out": ["t2"]}, {"op": "eigh", "in": ["t2"], "out": ["w", "v"], "tuple": true}, {"op": "multiply", "in": ["w", "w"], "out": ["t18"]}, {"op": "multiply", "in": ["t18", "w"], "out": ["t19"]}, {"op": "sum", "in": ["t19"], "out": ["out"]}], "regions": [[2, 4]], "placements": {"x": "partial"}}, "values": {"x": [0.0, 0.0], "g_out": [1.0]}}
  - id: "ffba64"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [add, matrix_norm, mean, multiply, permute_dims, pow, subtract]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [sharded, recompute+sharded]
    traits: [matrix_norm.ord]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "tall", "shape": [3, 3, 2], "grad": true}, {"name": "wide", "shape": [3, 2, 3], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["tall"], "options": {"ord": "nuc"}, "out": ["t1"]}, {"op": "matrix_norm", "in": ["wide"], "options": {"ord": "nuc"}, "out": ["t2"]}, {"op": "multiply", "in": ["t1", "t2"], "out": ["penalty"]}, {"op": "permute_dims", "in": ["wide"], "options": {"axes": [0, 2, 1]}, "out": ["t4"]}, {"op": "subtract", "in": ["tall", "t4"], "out": ["t5"]}, {"op": "pow", "in": ["t5", 2.0], "out": ["t6"]}, {"op": "mean", "in": ["t6"], "options": {"axis": [-2, -1]}, "out": ["t7"]}, {"op": "add", "in": ["t7", "penalty"], "out": ["out"]}], "regions": [[4, 6], [6, 8]], "placements": {"tall": 0, "wide": 0}}, "values": {"tall": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0], "wide": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "c2a5e3"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: The dimension of input should be 2 or 1 but receive input's shape: paddle.Size([])"
    ops: [addmm]
    kind: raised
    site: "ValueError: The dimension of input should be or but receive input s shap"
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 1.0, "alpha": 1.0}, "out": ["out"]}], "domains": {"x": {}, "a": {}, "b": {}}, "placements": {"minus_b": 0, "minus_x": "partial"}}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "g_out": [1.0]}}
  - id: "90a010"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 2.80000007, but should be 2.8, where x = 1, a = 2, b = 3"
    ops: [addmm]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [addmm.alpha, slight]
    dtypes: [float64]
    extent: {error: 2.55e-08, largest_error: 4e-07, downstream_error: 3.97e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1]}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 1.0, "alpha": 0.3}, "out": ["out"]}], "placements": {"a": 0}}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "g_out": [1.0]}}
  - id: "ba213f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.1000000015, but should be 0.1, where x = 1, a = -1e+20, b = 3"
    ops: [addmm]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [addmm.beta, large, slight]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 1.5e-08, downstream_error: 1.49e-09, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1]}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0], "a": [-1e+20], "b": [3.0], "g_out": [1.0]}}
  - id: "ea4b35"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.1000000015, but should be 0.1, where x = 0, a = 2, b = 3"
    ops: [addmm]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [addmm.beta, slight, zero]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 4.8e-08, downstream_error: 4.75e-09, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1]}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [0.0], "a": [2.0], "b": [3.0], "g_out": [1.0]}}
  - id: "5392c7"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of a is 2.70000011e-32, but should be 2.7e-32, where x = 1, a = -2, b = 9e-32"
    ops: [addmm]
    kind: precision
    site: backward
    modes: [eager]
    traits: [addmm.alpha, slight, tiny]
    dtypes: [float64]
    extent: {error: 3.97e-08, largest_error: 3.4e-07, downstream_error: 3.39e-08, gradients: [a, b]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1]}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 1.0, "alpha": 0.3}, "out": ["out"]}], "placements": {"a": 0}}, "values": {"x": [1.0], "a": [-2.0], "b": [9e-32], "g_out": [1.0]}}
  - id: "c00c99"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of minus_x is nan, but should be -1.25, where minus_x = -0.6"
    ops: [asin, multiply, subtract]
    kind: nan
    site: backward
    modes: [recompute, recompute+sharded]
    traits: [in place, unused output]
    extent: {}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "minus_x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "subtract", "in": [0.0, "minus_x"], "out": ["x"]}, {"op": "asin", "in": ["x"], "out": ["out"]}, {"op": "multiply", "in": ["x", 3.0], "out": ["updated"], "in_place": true}], "outputs": ["out", "updated"], "domains": {"x": {"min": -1, "max": 1}}, "regions": [[0, 3]]}, "values": {"minus_x": [-0.6], "g_out": [1.0]}}
  - id: "8ddb3a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [3, 0], but should be 1e-30, where x = 1e+30 (1 of 8 elements wrong)"
    ops: [asinh]
    kind: nan
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 1e+30, 0.75], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "c5167b"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    ops: [atan2]
    kind: raised
    site: "ValueError:  Required tensor shall not be nullptr but received nullptr "
    modes: [eager, static]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [0]}], "ops": [{"op": "atan2", "in": ["x", "y"], "out": ["out"]}], "domains": {"y": {}}, "placements": {"minus_y": 1}}, "values": {"x": [1.0], "y": [], "g_out": []}}
  - id: "6acdae"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.333333343 at [0, 0, 2], but should be 0.333333333, where x = 3 (3 of 3 elements wrong)"
    ops: [avg_pool1d]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 2.7e-08, downstream_error: 2.7e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 3], "grad": true}], "ops": [{"op": "avg_pool1d", "in": ["x"], "options": {"kernel_size": [3]}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0]}}
  - id: "5c9f72"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 1, where x = 1"
    ops: [avg_pool1d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [avg_pool1d.ceil_mode, avg_pool1d.count_include_pad, avg_pool1d.padding]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool1d", "in": ["x"], "options": {"kernel_size": 2, "padding": 1, "ceil_mode": true, "count_include_pad": false}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "401659"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.8, but should be 0.2, where x = 1"
    ops: [avg_pool2d]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [avg_pool2d.ceil_mode, avg_pool2d.divisor_override]
    extent: {error: 3.0, largest_error: 1.0, downstream_error: 0.6}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": [1, 4], "ceil_mode": true, "divisor_override": 5}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "bf56af"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 1"
    ops: [avg_pool2d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [avg_pool2d.ceil_mode, avg_pool2d.stride]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": 1, "stride": [2, 2], "ceil_mode": true}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "70c241"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 1, where x = 1"
    ops: [avg_pool2d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [avg_pool2d.ceil_mode, avg_pool2d.count_include_pad, avg_pool2d.padding]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": [1, 2], "padding": [0, 1], "ceil_mode": true, "count_include_pad": false}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "c228eb"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.8, but should be 0.2, where x = 1"
    ops: [avg_pool2d]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [avg_pool2d.count_include_pad, avg_pool2d.divisor_override, avg_pool2d.padding]
    extent: {error: 8.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": 3, "padding": [1, 1], "count_include_pad": false, "divisor_override": 5}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "0fbbfc"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.083333336 at [0, 0, 1, 0], but should be 0.083333333, where x = 0.5 (12 of 12 elements wrong)"
    ops: [avg_pool2d]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [avg_pool2d.count_include_pad, avg_pool2d.padding, slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 2.5e-08, downstream_error: 2.48e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 4, 3], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": [4, 4], "padding": [0, 1], "count_include_pad": false}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_out": [1.0]}}
  - id: "7fb4d5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.8, but should be 0.2, where x = 0"
    ops: [avg_pool2d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [avg_pool2d.count_include_pad, avg_pool2d.divisor_override, avg_pool2d.padding, zero]
    extent: {error: 8.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": 3, "padding": [1, 1], "count_include_pad": false, "divisor_override": 5}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "290fc4"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.083333336 at [0, 0, 1, 0, 1], but should be 0.083333333, where x = 2.5 (12 of 12 elements wrong)"
    ops: [avg_pool3d]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 2.5e-08, downstream_error: 2.48e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 3, 2, 2], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [3, 2, 2]}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_out": [1.0]}}
  - id: "bc8b3c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 12, but should be 1, where x = 1"
    ops: [avg_pool3d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [avg_pool3d.ceil_mode, avg_pool3d.divisor_override]
    extent: {error: 11.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [3, 2, 2], "ceil_mode": true, "divisor_override": 1}, "out": ["out"]}], "placements": {"x": 3}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "a6a0af"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 1, where x = 1"
    ops: [avg_pool3d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [avg_pool3d.ceil_mode, avg_pool3d.count_include_pad, avg_pool3d.padding]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [1, 1, 2], "padding": [0, 0, 1], "ceil_mode": true, "count_include_pad": false}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "0ff4a5"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised OSError: (External) OSError: (External) ValueError: (InvalidArgument) Tensor has not been initialized! please initialize src tensor before share_buffer_with to other."
    ops: [batch_norm]
    kind: raised
    site: "OSError:  OSError ValueError Tensor has not been initialized please i"
    modes: [recompute+sharded]
    traits: [batch_norm.training]
    case: {"format": 1, "mode": "recompute+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, null, null], "options": {"training": true}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "617544"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.99998000060049 at [0, 0, 0], but should be -0.99998000059998, where x = 1 (2 of 2 elements wrong)"
    ops: [batch_norm]
    kind: precision
    site: forward
    modes: [eager, static, "static:program", recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant"]
    traits: [batch_norm.training, slight]
    dtypes: [float64]
    extent: {error: 5.05e-13, largest_error: 1.4e-07, downstream_error: 2.75e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, null, null], "options": {"training": true}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "1aec93"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of bias is 0, but should be 2, where bias = 2"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [batch_norm.bias, batch_norm.training]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, null, "bias"], "options": {"training": true}, "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0, 2.0], "bias": [2.0], "g_out": [1.0, 1.0]}}
  - id: "416f37"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be -0.49999, where weight = 2"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute]
    traits: [batch_norm.training, batch_norm.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [bias, running_mean, running_var, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, "weight", null], "options": {"training": true}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0], "weight": [2.0], "g_out": [1.0, 0.5]}}
  - id: "1a5fcd"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.577349306941607, but should be -0.577349306941583, where x = 1"
    ops: [batch_norm]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute]
    traits: [batch_norm.running_mean, batch_norm.running_var, slight]
    dtypes: [float64]
    extent: {error: 4.21e-14, largest_error: 7.4e-08, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "running_mean", "shape": [1]}, {"name": "running_var", "shape": [1], "domain": {"min": 0}}], "ops": [{"op": "batch_norm", "in": ["x", "running_mean", "running_var", null, null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0], "running_mean": [2.0], "running_var": [3.0], "g_out": [1.0]}}
  - id: "253656"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be -0.577349, where running_mean = 2, running_var = 3, weight = 0"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [batch_norm.running_mean, batch_norm.running_var, batch_norm.weight, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [bias, weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "running_mean", "shape": [1]}, {"name": "running_var", "shape": [1], "domain": {"min": 0}}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", "running_mean", "running_var", "weight", null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0], "running_mean": [2.0], "running_var": [3.0], "weight": [0.0], "g_out": [1.0]}}
  - id: "08acf0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of bias is 0, but should be 1, where running_mean = 2, running_var = 3, weight = 6e-07"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [batch_norm.bias, batch_norm.running_mean, batch_norm.running_var, batch_norm.weight, tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1]}, {"name": "running_mean", "shape": [1]}, {"name": "running_var", "shape": [1], "domain": {"min": 0}}, {"name": "weight", "shape": [1]}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", "running_mean", "running_var", "weight", "bias"], "out": ["out"]}], "placements": {"running_mean": 0, "running_var": 0, "weight": 0, "bias": 0}}, "values": {"x": [1.0], "running_mean": [2.0], "running_var": [3.0], "weight": [6e-07], "bias": [1.5], "g_out": [1.0]}}
  - id: "bc4d56"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -100, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [target, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "54107b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -1, where x = 1, target = 0.5"
    ops: [binary_cross_entropy_with_logits]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [pos_weight, target, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", null, null], "out": ["out"]}], "placements": {"pos_weight": 0}}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "bea29f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.41225, but should be 1.48371"
    ops: [binary_cross_entropy_with_logits]
    kind: value
    site: forward
    modes: [sharded, recompute+sharded]
    traits: [binary_cross_entropy_with_logits.weight]
    extent: {error: -0.0482, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "target", "shape": [3], "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "weight", "shape": [3], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", "weight", null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, 2.0, 3.0], "target": [0.5, 0.25, 0.75], "weight": [3.0, 0.5, 1.5], "g_out": [1.0]}}
  - id: "6acaaa"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1e+30, where x = 1, y = -1e+30"
    ops: [cdist]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 2.0}, "out": ["out"]}], "placements": {"y": 1}}, "values": {"x": [1.0], "y": [-1e+30], "g_out": [1.0]}}
  - id: "c4807b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.999999999999, but should be -1, where x = 1, y = 2; gradient of y is 0.999999999999, but should be 1, where x = 1, y = 2"
    ops: [cdist]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1e-12, largest_error: 9e-11, downstream_error: 9.03e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
  - id: "932a79"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.000999001, but should be -1, where x = 1, y = 1e+30; gradient of y is 0.000999001, but should be 1, where x = 1, y = 1e+30"
    ops: [cdist]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [cdist.p, large]
    extent: {error: -0.999, largest_error: 1.0, downstream_error: 0.999}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 0.5}, "out": ["out"]}], "placements": {"x": "partial", "y": "partial"}}, "values": {"x": [1.0], "y": [1e+30], "g_out": [1.0]}}
  - id: "dc8799"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.8999999972, but should be 0.9, where x = 1, y = 0.1"
    ops: [cdist]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [cdist.p, slight]
    dtypes: [float64]
    extent: {error: -3.14e-09, largest_error: 6.9e-06, downstream_error: 5.32e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 1.5}, "out": ["out"]}], "placements": {"y": "partial"}}, "values": {"x": [1.0], "y": [0.1], "g_out": [3.0]}}
  - id: "10d4e9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 1, where x = 2000"
    ops: [celu]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [2000.0], "g_out": [1.0]}}
  - id: "cd0915"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.289297812, but should be -0.289297802, where x = -1"
    ops: [celu]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [celu.alpha, slight]
    dtypes: [float64]
    extent: {error: 3.48e-08, largest_error: 1.2e-07, downstream_error: 1.45e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "options": {"alpha": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0], "g_out": [1.0]}}
  - id: "a6c4e8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.99999833333479, but should be 0.99999833333472, where x = -5e-07"
    ops: [celu]
    kind: precision
    site: backward
    modes: [eager]
    traits: [celu.alpha, slight, tiny]
    dtypes: [float64]
    extent: {error: 6.63e-14, largest_error: 1.9e-12, downstream_error: 1.91e-13, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "options": {"alpha": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-5e-07], "g_out": [1.0]}}
  - id: "802cc4"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of min is 0, but should be 1, where x = 1, min = 2"
    ops: [clip]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [clip.min]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [max, min]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "min", "grad": true}], "ops": [{"op": "clip", "in": ["x", "min", null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "min": [2.0], "g_out": [1.0]}}
  - id: "d116eb"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of max is 0, but should be 1, where max = 1, x = 2"
    ops: [clip]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [clip.max]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [max, min]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "max", "grad": true}, {"name": "x", "grad": true}], "ops": [{"op": "clip", "in": ["x", null, "max"], "out": ["out"]}], "placements": {"max": "partial"}}, "values": {"max": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "bd7d89"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) max should be greater than or equal to min. But received min = 2.000000, max = -3.000000"
    ops: [clip]
    kind: raised
    site: "ValueError:  max should be greater than or equal to min But received min"
    modes: [eager, static, recompute, static+recompute]
    traits: [clip.max, clip.min]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "min", "grad": true}, {"name": "max", "grad": true}], "ops": [{"op": "clip", "in": ["x", "min", "max"], "out": ["out"]}]}, "values": {"x": [1.0], "min": [2.0], "max": [-3.0], "g_out": [0.5]}}
  - id: "676bb5"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 25.375 at [0, 1, 0], but should be 0 (2 of 2 elements wrong)"
    ops: [conv1d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [conv1d.dilation, conv1d.groups, conv1d.padding]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 6, 1], "grad": true}, {"name": "weight", "shape": [2, 3, 2], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "options": {"padding": "same", "dilation": [2], "groups": 2}, "out": ["out"]}], "placements": {"x": "partial", "weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "g_out": [1.0, 1.0]}}
  - id: "912c0e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 7 at [0, 5, 0], but should be 0, where x = 0 (9 of 9 elements wrong)"
    ops: [conv1d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [conv1d.dilation, conv1d.groups, conv1d.padding, zero]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 9, 1], "grad": true}, {"name": "weight", "shape": [3, 3, 2], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "options": {"padding": "same", "dilation": [3], "groups": 3}, "out": ["out"]}], "placements": {"x": 2, "weight": 1, "bias": 0}}, "values": {"x": [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "9d9f50"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The Input channel's dims mapping must be equal to filter channel's dims mapping in conv2d. When shard channel dim to a mesh (multiple cards), each card will compute partial output, otherwise, mark channel dim as replicate, each card will compute complete output.But now the Input channel's dims mapping is [%d], and the filter channel's dims mapping is [%d].0-1"
    ops: [conv2d]
    kind: raised
    site: "ValueError:  The Input channel s dims mapping must be equal to filter ch"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 1, 1]}, {"name": "weight", "shape": [1, 2, 1, 1], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0], "weight": [2.0, 3.0], "g_out": [1.0]}}
  - id: "7d6e4f"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of g_out is 0, but should be 1, where x = 1, weight = 2"
    ops: [conv2d]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1]}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 1}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0], "g_first_grad_weight": [1.0]}}
  - id: "5ca680"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The current MetaTensor is not initialized."
    ops: [conv3d]
    kind: raised
    site: "ValueError:  The current MetaTensor is not initialized "
    modes: [sharded, recompute+sharded]
    traits: [conv3d.bias, conv3d.groups, second order]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 4, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [2, 2, 1, 1, 1], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", "bias"], "options": {"groups": 2}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "weight": [2.0, 3.0, 0.5, 1.5], "bias": [3.0, 0.5], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0], "g_first_grad_weight": [1.0, 1.0, 1.0, 1.0], "g_first_grad_bias": [1.0, 1.0]}}
  - id: "294255"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [conv_transpose2d]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager, recompute]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1]}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0], "g_first_grad_weight": [1.0]}}
  - id: "005fa2"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Output_height and padding(padding_up, padding_down) are inconsistent."
    ops: [conv_transpose2d]
    kind: raised
    site: "ValueError:  Output height and padding are inconsistent "
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [conv_transpose2d.dilation, conv_transpose2d.output_padding, conv_transpose2d.stride]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose2d", "in": ["x", "weight", null], "options": {"stride": [1, 2], "output_padding": 1, "dilation": [2, 1]}, "out": ["out"]}], "domains": {"x": {}, "weight": {}}, "placements": {"minus_x": 3, "minus_weight": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "1c7bd8"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.04, but should be 1"
    ops: [cosine_similarity]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -0.96, largest_error: 1.0, downstream_error: 0.0, where: [x1 is tiny, x2 is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1]}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}]}, "values": {"x1": [2e-05], "x2": [2e-05], "g_out": [1.0]}}
  - id: "9b9d2b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf, but should be -1"
    ops: [cosine_similarity]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [cosine_similarity.eps, tiny]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": -1, "eps": 0.0}, "out": ["out"]}], "placements": {"x2": 0}}, "values": {"x1": [1.0], "x2": [-1e-30], "g_out": [1.0]}}
  - id: "07d73f"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [cross]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "y", "shape": [3]}], "ops": [{"op": "cross", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0], "y": [2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0]}}
  - id: "737d96"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.60381e-28 at [0, 1], but should be 0, where x = -1000 (1 of 2 elements wrong)"
    ops: [cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: 1.0, largest_error: 2.4e-24, downstream_error: 2.41e-25}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-100]}}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, -1000.0], "target": [0], "g_out": [1.0]}}
  - id: "ad2fa5"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 64, but should be 198"
    ops: [cross_entropy]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: -0.677, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-1]}}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"x": 0, "target": 0}}, "values": {"x": [200.0, 2.0], "target": [1], "g_out": [1.0]}}
  - id: "0ff6ab"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([1, 1]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([1, 1, 1])"
    ops: [cross_entropy]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager, static, recompute, static+recompute]
    traits: [cross_entropy.ignore_index, cross_entropy.label_smoothing, cross_entropy.reduction]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "target", "shape": [1, 1], "kind": "int", "domain": {"min": 0, "max": 0, "also": [0]}}, {"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "options": {"ignore_index": 0, "reduction": "none", "label_smoothing": 1.0}, "out": ["out"]}], "domains": {"x": {}}, "placements": {"target": 1, "minus_x": "partial"}}, "values": {"target": [0], "x": [1.0], "g_out": [1.0]}}
  - id: "2ed003"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [1, 1], but should be 0.4, where x = 0.4 (4 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.4, 0.4, 0.4, 0.4], "g_out": [1.0]}}
  - id: "c1a26c"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0, but should be 1, where x = 1"
    ops: [diag_embed]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "diag_embed", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "6ad37d"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [diff]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager, recompute]
    traits: [diff.append, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1]}, {"name": "append", "shape": [1], "grad": true}], "ops": [{"op": "diff", "in": ["x", null, "append"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "append": [2.0], "g_out": [1.0], "g_first_grad_append": [1.0]}}
  - id: "da9bbd"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is inf, but should be 28.4639, where x = -9.2"
    ops: [digamma]
    kind: nan
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-9.2], "g_out": [1.0]}}
  - id: "e6704d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.0499896, but should be 9.81961, where x = -19.5"
    ops: [digamma]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {error: -1.01, largest_error: 1.0, downstream_error: 1.0, where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-19.5], "g_out": [1.0]}}
  - id: "c65c15"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.909090936, but should be 0.909090909, where x = 1"
    ops: [divide]
    kind: precision
    site: forward
    modes: [static, "static:program", static+recompute, "static+recompute:reentrant"]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 3e-07, downstream_error: 2.71e-08}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "divide", "in": ["x", 1.1], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "baf2f3"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [divide, matmul, permute_dims]
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "t2", "shape": [2, 3, 4], "grad": true}, {"name": "t1", "shape": [2, 3, 4], "grad": true}], "ops": [{"op": "permute_dims", "in": ["t2"], "options": {"axes": [0, 2, 1]}, "out": ["t3"]}, {"op": "matmul", "in": ["t1", "t3"], "out": ["t4"]}, {"op": "divide", "in": ["t4", 2.0], "out": ["scores"]}], "outputs": ["scores"], "used": ["scores"], "regions": [[0, 3]], "placements": {"x": 1, "t2": 1, "t1": 0}}, "values": {"t2": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "t1": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_scores": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3082b9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 0, 0], but should be -3, where x = 2 (1 of 2 elements wrong)"
    ops: [eigh]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -1.33, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "eigh", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"]}, "values": {"x": [1.0, 2.0], "g_out0": [1.0, -3.0]}}
  - id: "63195a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.249136 at [0, 1, 0], but should be -2.11645e-17, where x = 3 (2 of 8 elements wrong)"
    ops: [eigvalsh]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -1.18e+16, largest_error: 0.167, downstream_error: 0.167}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "eigvalsh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_out": [1.0, 1.0, 1.0, 1.5]}}
  - id: "fce9d3"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of x is nan, but should be 0, where x = 100; second-order gradient of g_out is nan, but should be 1, where x = 100"
    ops: [elu]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [100.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "0cea53"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.003544877, but should be 0.003544923, where x = 0.004"
    ops: [erfinv]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: -1.29e-05, largest_error: 4.9e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "erfinv", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.004], "g_out": [1.0]}}
  - id: "67774f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0, but should be -6.20359e-21, where x = -7e-21"
    ops: [erfinv]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 5.1e-07, downstream_error: 0.0, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "erfinv", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-7e-21], "g_out": [1.0]}}
  - id: "9c5bc9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 1, where x = 1e+30"
    ops: [gelu]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [gelu.approximate, large]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "options": {"approximate": "tanh"}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "93df96"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [grid_sample]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1]}, {"name": "grid", "shape": [1, 1, 1, 2], "grad": true}], "ops": [{"op": "grid_sample", "in": ["x", "grid"], "out": ["out"]}], "placements": {"grid": 0, "x": 0}}, "values": {"x": [1.0], "grid": [2.0, 3.0], "g_out": [1.0]}}
  - id: "c39ad6"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of grid is 0.5 at [0, 0, 0, 0, 0], but should be 0, where grid = 2 (1 of 3 elements wrong)"
    ops: [grid_sample]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [grid_sample.padding_mode]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.797, gradients: [grid]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "grid", "shape": [1, 1, 1, 1, 3], "grad": true}], "ops": [{"op": "grid_sample", "in": ["x", "grid"], "options": {"padding_mode": "reflection"}, "out": ["out"]}], "placements": {"x": 0, "grid": 0}}, "values": {"x": [1.0], "grid": [2.0, 3.0, 0.5], "g_out": [1.0]}}
  - id: "e30d2e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 316.228 at [0, 1], but should be 0, where x = 2 (2 of 2 elements wrong)"
    ops: [group_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 2}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "67f2da"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.881868 at [0, 1, 0], but should be 0.999983, where x = -1000 (2 of 4 elements wrong)"
    ops: [group_norm]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: -0.118, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 2], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 2}, "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0, 2.0, -1000.0, -1001.08014], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "e9af6c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.5, but should be 0, where x = -0.5"
    ops: [hardshrink]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardshrink", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.5], "g_out": [1.0]}}
  - id: "88bc63"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.6666666716, but should be 0.6666666667, where x = 1"
    ops: [hardsigmoid]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 7.45e-09, largest_error: 1.43e-08, downstream_error: 4.97e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "764f3a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.1666666716, but should be 0.1666666667, where x = -5e-21"
    ops: [hardsigmoid]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, tiny]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 5e-08, downstream_error: 4.97e-09, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-5e-21], "g_out": [1.0]}}
  - id: "ec2f9d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.1666666716, but should be 0.1666666667, where x = 0"
    ops: [hardsigmoid]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, zero]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 5e-08, downstream_error: 4.97e-09, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "423a9a"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.300000012, but should be 0.3, where x = -1"
    ops: [hardtanh]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [hardtanh.min_val, slight]
    dtypes: [float64]
    extent: {error: 3.97e-08, largest_error: 1.19e-08, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardtanh", "in": ["x"], "options": {"min_val": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0], "g_out": [1.0]}}
  - id: "49b755"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.699999988, but should be 0.7, where x = 1"
    ops: [hardtanh]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [hardtanh.max_val, slight]
    dtypes: [float64]
    extent: {error: -1.7e-08, largest_error: 1.2e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardtanh", "in": ["x"], "options": {"max_val": 0.7}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "9f4b7c"
    backend: paddle
    versions: "==3.3.1"
    reason: "t2 is 0.699999988, but should be 0.7, where x = 1, y = 2"
    ops: [hardtanh, multiply]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [hardtanh.max_val, slight, unused output]
    dtypes: [float64]
    extent: {error: -1.7e-08, largest_error: 1.2e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "y"}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["t1"]}, {"op": "hardtanh", "in": ["y"], "options": {"max_val": 0.7}, "out": ["t2"]}], "outputs": ["t1", "t2"], "used": ["t1"], "regions": [[0, 2]]}, "values": {"x": [1.0], "y": [2.0], "g_t1": [1.0]}}
  - id: "a29f94"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [huber_loss]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "out": ["out"]}]}, "values": {"x": [1.0], "target": [2.0], "g_out": [1.0]}}
  - id: "73150b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.255000008, but should be 0.255, where target = 1, x = 2"
    ops: [huber_loss]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [huber_loss.delta, slight]
    dtypes: [float64]
    extent: {error: 3.27e-08, largest_error: 3.97e-08, downstream_error: 1.19e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "target", "grad": true}, {"name": "x"}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "options": {"delta": 0.3}, "out": ["out"]}]}, "values": {"target": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "b0ab0a"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1e+30, where x = 1, y = 1e+30"
    ops: [hypot]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {where: [any is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y"}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [1e+30], "g_out": [1.0]}}
  - id: "0b1069"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0 at [0, 0, 1], but should be 1.41421e-20, where x = 1e-20 (8 of 8 elements wrong)"
    ops: [hypot]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.8e-19, downstream_error: 2.04e-20, where: [x is tiny, y is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}, {"name": "y", "shape": [1, 2, 1], "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": 0}}, "values": {"x": [-6e-21, 1e-20, -3e-21, -5e-21, -9e-21, -2e-21, 8e-21, -3e-21], "y": [1e-20, -1e-20], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "6f532c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf, but should be -1.89053e+37, where x = -89"
    ops: [i1]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-89.0], "g_out": [1.0]}}
  - id: "f3a205"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank greater than zero"
    ops: [index_put]
    kind: raised
    site: "ValueError:  BroadCastTensorsDims requires at least one input tensor to "
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "values", "shape": [1]}], "ops": [{"op": "index_put", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"values": 0, "x": 1}}, "values": {"x": [1.0], "indices": [-1], "values": [2.0], "g_out": [1.0]}}
  - id: "1a75f6"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [instance_norm]
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [0.9853396, 1.3256079, -0.9298577, 1.6474775]}}
  - id: "ea800a"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.99998000060049 at [0, 0, 0], but should be -0.99998000059998, where x = 1 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 5.05e-13, largest_error: 7.71e-08, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"weight": 0, "bias": "partial"}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "60a67b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be -0.49999, where weight = 2"
    ops: [instance_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [instance_norm.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": "partial", "weight": "partial"}}, "values": {"x": [1.0, 2.0], "weight": [2.0], "g_out": [1.0, 0.5]}}
  - id: "8e981e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of bias is 0, but should be 2, where bias = 2"
    ops: [instance_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [instance_norm.bias]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [bias, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, "bias"], "out": ["out"]}], "placements": {"bias": "partial", "x": 1}}, "values": {"x": [1.0, 2.0], "bias": [2.0], "g_out": [1.0, 1.0]}}
  - id: "c89bee"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The X@GRAD in InstanceNormGradInferMeta can't be nullptr."
    ops: [instance_norm]
    kind: raised
    site: "ValueError:  The X GRAD in InstanceNormGradInferMeta can t be nullptr "
    modes: [eager, static, recompute]
    traits: [instance_norm.bias]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "bias", "shape": [1], "grad": true}, {"name": "x", "shape": [1, 1, 2]}], "ops": [{"op": "instance_norm", "in": ["x", null, "bias"], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": "partial", "bias": "partial"}}, "values": {"bias": [1.0], "x": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "309abd"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: output size can not be None in AREA mode"
    ops: [interpolate]
    kind: raised
    site: "ValueError: output size can not be None in AREA mode"
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [interpolate.mode, interpolate.scale_factor]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": 1.5, "mode": "area"}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "983d1c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 2 at [0, 0, 1], but should be 1.75, where x = 2 (1 of 2 elements wrong)"
    ops: [interpolate]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [interpolate.mode, interpolate.scale_factor]
    extent: {error: 0.143, largest_error: 1.0, downstream_error: 0.25}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": 1.2, "mode": "linear"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "5430ef"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.00000003 at [0, 0, 4, 5], but should be 1 (12 of 36 elements wrong)"
    ops: [interpolate]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [interpolate.mode, interpolate.size, slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 7.7e-06, downstream_error: 2.09e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [6, 6], "mode": "bilinear"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "fd78c6"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -1, where target = 1, x = 2"
    ops: [kl_div]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [target]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "target", "domain": {"min": 0}, "grad": true}, {"name": "x", "grad": true}], "ops": [{"op": "kl_div", "in": ["x", "target"], "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"target": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "dd9484"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) 'begin_norm_axis' in Op(LayerNorm) should be greater than zero. But received [0]."
    ops: [layer_norm]
    kind: raised
    site: "ValueError:  begin norm axis in Op should be greater than zero But recei"
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "490819"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.0 and 0.001, But received [0.1]."
    ops: [layer_norm]
    kind: raised
    site: "ValueError:  epsilon in Op should be between and But received "
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [layer_norm.eps]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "options": {"eps": 0.1}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "2a6630"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -316.22777 at [0, 0], but should be -316.227766, where x = -2 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.26e-08, largest_error: 1.3e-07, downstream_error: 1.26e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [-2.0, -2.0], "g_out": [1.0, 3.0]}}
  - id: "806681"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.99998000060049 at [0, 0], but should be -0.99998000059998, where x = 1 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 5.05e-13, largest_error: 6.38e-08, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 1, "weight": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "6c56b0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [0, 0, 0], but should be -158.114, where x = 0.6 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [layer_norm.normalized_shape, layer_norm.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2, 1], "grad": true}, {"name": "weight", "shape": [2, 1]}], "ops": [{"op": "layer_norm", "in": ["x", "weight", null], "options": {"normalized_shape": [2, 1]}, "out": ["out"]}], "placements": {"x": 2, "weight": 0}}, "values": {"x": [0.6, 0.6], "weight": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "5161f0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be 1.1, where y = 1, weight = 2"
    ops: [lerp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "y", "grad": true}, {"name": "weight", "grad": true}], "ops": [{"op": "lerp", "in": [-0.1, "y", "weight"], "out": ["out"]}], "placements": {"y": "partial"}}, "values": {"y": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "35bb8a"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [lerp]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "y", "grad": true}, {"name": "weight", "grad": true}], "ops": [{"op": "lerp", "in": [-0.1, "y", "weight"], "out": ["out"]}]}, "values": {"y": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "d66134"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) In operator matmul, the [1] dimension of Input(X) must be equal to the [0] dimension of Input(Y). But receiving the [1]dimension of Input(X) is [3], and the [0] dimension of Input(Y) is [2]."
    ops: [linear]
    kind: raised
    site: "ValueError:  In operator matmul the dimension of Input must be equal to "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 3], "grad": true}, {"name": "weight", "shape": [1, 3], "grad": true}], "ops": [{"op": "linear", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 1}}, "values": {"x": [1.0, 2.0, 3.0], "weight": [2.0, 3.0, 0.5], "g_out": [1.0]}}
  - id: "cb5888"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The current MetaTensor is not initialized."
    ops: [linear]
    kind: raised
    site: "ValueError:  The current MetaTensor is not initialized "
    modes: [sharded, recompute+sharded]
    traits: [linear.bias, second order]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "weight", "shape": [1, 1], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "linear", "in": ["x", "weight", "bias"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "weight": [2.0], "bias": [3.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_weight": [1.0], "g_first_grad_bias": [1.0]}}
  - id: "944ac1"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [linear, tanh]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [sharded, recompute+sharded]
    traits: [linear.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 1], "grad": true}, {"name": "w1", "shape": [3, 1], "grad": true}, {"name": "b1", "shape": [3], "grad": true}], "ops": [{"op": "linear", "in": ["x", "w1", "b1"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["hidden"]}], "outputs": ["hidden"], "used": ["hidden"], "regions": [[0, 1], [1, 2]], "placements": {"w1": 0, "b1": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w1": [2.0, 3.0, 0.5], "b1": [3.0, 0.5, 1.5], "g_hidden": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "f79e62"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [log]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "log", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "f6e21a"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -64 at [1], but should be -79998, where x = 2 (1 of 2 elements wrong)"
    ops: [log_softmax]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: -0.999, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "log_softmax", "in": ["x"], "out": ["out"]}]}, "values": {"x": [80000.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "383395"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [0], but should be 2, where x = 1e+30 (1 of 2 elements wrong)"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.578}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30, 2.0], "g_out": [1.0, 1.0]}}
  - id: "17a2c5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of value is 0, but should be 1, where x = 1, value = 2"
    ops: [masked_fill]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [mask, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "mask", "kind": "bool"}, {"name": "value", "grad": true}], "ops": [{"op": "masked_fill", "in": ["x", "mask", "value"], "out": ["out"]}], "placements": {"value": "partial"}}, "values": {"x": [1.0], "mask": [true], "value": [2.0], "g_out": [1.0]}}
  - id: "7f6c03"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Input dimension size should be equal to 2, but received dimension size is 3."
    ops: [matmul]
    kind: raised
    site: "ValueError:  Input dimension size should be equal to but received dimens"
    modes: [eager, static, recompute, sharded, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1, 1, 1], "grad": true}, {"name": "y", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "matmul", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": "partial", "y": "partial"}}, "values": {"x": [1.0, 2.0], "y": [2.0], "g_out": [1.0, 1.0]}}
  - id: "93a8b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (Unavailable) The matmul grad infer spmd `no trans: dy-x` verify error: left dist attr is {process_mesh: {shape: [2], process_ids: [0,1], dim_names: [d0]}, dim_mappings: [[] [] ], batch_dim: 0, chunk_id: 0, skip_check_mesh: 0, dynamic_dims: [0,0], annotated: [], partial: [], split_factor: .}, right dist attr is {process_mesh: {shape: [2], process_ids: [0,1], dim_names: [d0]}, dim_mappings: [[0] []"
    ops: [matmul]
    kind: raised
    site: "RuntimeError:  The matmul grad infer spmd no trans dy x verify error left "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [5, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "matmul", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "y": [2.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "b45274"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Input(X) and Input(Y) has error dim. X_broadcast's shape[0] must be equal to Y_broadcast's shape[0], or X_broadcast's shape[0] <= 1, or Y_broadcast's shape[0] <= 1, but received X_broadcast's shape[0] = [17]received Y_broadcast's shape[0] = [9]."
    ops: [matmul, permute_dims]
    kind: raised
    site: "ValueError:  Input and Input has error dim X broadcast s shape must be e"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [17, 1, 1], "grad": true}], "ops": [{"op": "permute_dims", "in": ["x"], "options": {"axes": [0, 2, 1]}, "out": ["t1"]}, {"op": "matmul", "in": ["x", "t1"], "out": ["t2"]}], "outputs": ["t2"], "used": ["t2"], "regions": [[0, 2]], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5], "g_t2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "1e714e"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is 1 but the expected version is 0. Please fix your code to void calling an inplace operator after using the Tensor which will used in gradient computation."
    ops: [matrix_exp]
    kind: raised
    site: "RuntimeError:  Tensor used in gradient computation has been modified by an"
    modes: [eager, sharded]
    dtypes: [bfloat16, float16, float32, float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [2.0, 2.0, 6.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "56e26b"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The variable middle_1 should exist"
    ops: [matrix_exp]
    kind: raised
    site: "ValueError:  The variable middle should exist"
    modes: [static, static+recompute]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9e9ff3"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Cannot perform reduction along an axis (0) that has a size of 0."
    ops: [matrix_exp]
    kind: raised
    site: "ValueError:  Cannot perform reduction along an axis that has a size of "
    modes: [eager, static, recompute, static+recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [], "g_out": []}}
  - id: "24ceea"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0, 0], but should be 1.73465e+40, where x = 1 (4 of 4 elements wrong)"
    ops: [matrix_exp]
    kind: nan
    site: backward
    modes: [recompute, recompute+sharded]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 4000.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "aa9c12"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 5296.709019 at [0, 0], but should be 5296.709007, where x = 1 (4 of 4 elements wrong)"
    ops: [matrix_exp]
    kind: precision
    site: forward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [large, slight]
    dtypes: [float64]
    extent: {error: 2.28e-09, largest_error: 2.3e-08, downstream_error: 2.19e-12}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 8.0, 9.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "232a71"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -1e-18, but should be -1, where x = -1e-30"
    ops: [matrix_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1e-30], "g_out": [1.0]}}
  - id: "236221"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.999999999999, but should be 1, where x = 1"
    ops: [matrix_norm]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1e-12, largest_error: 1.6e-12, downstream_error: 1.6e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "c76367"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1e+20"
    ops: [matrix_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1e+20], "g_out": [1.0]}}
  - id: "9fc815"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0, 0], but should be 1, where x = 1 (4 of 4 elements wrong)"
    ops: [matrix_norm]
    kind: nan
    site: backward
    modes: [static, static+recompute]
    traits: [matrix_norm.ord, zero]
    extent: {}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "options": {"ord": "nuc"}, "out": ["out"]}]}, "values": {"x": [1.0, 0.0, 0.0, 1.0], "g_out": [1.0]}}
  - id: "3f2361"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -3.40282e+38, but should be 1, where x = 1"
    ops: [max_pool1d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [max_pool1d.ceil_mode, max_pool1d.padding]
    extent: {error: -1e+30, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "max_pool1d", "in": ["x"], "options": {"kernel_size": 2, "padding": 1, "ceil_mode": true}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "9a5713"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -3.40282e+38, but should be 1, where x = 1"
    ops: [max_pool2d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [max_pool2d.ceil_mode, max_pool2d.padding]
    extent: {error: -1e+30, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "max_pool2d", "in": ["x"], "options": {"kernel_size": [1, 2], "padding": [0, 1], "ceil_mode": true}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "c27c71"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf, but should be 1, where x = 1"
    ops: [max_pool2d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [max_pool2d.ceil_mode, max_pool2d.padding]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "max_pool2d", "in": ["x"], "options": {"kernel_size": 2, "padding": 1, "ceil_mode": true}, "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "963da2"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -3.40282e+38, but should be 1, where x = 1"
    ops: [max_pool3d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [max_pool3d.ceil_mode, max_pool3d.padding]
    extent: {error: -1e+30, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "max_pool3d", "in": ["x"], "options": {"kernel_size": [1, 1, 2], "padding": [0, 0, 1], "ceil_mode": true}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "151f7e"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -3.40282e+38, but should be 1"
    ops: [max_pool3d]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [max_pool3d.ceil_mode, max_pool3d.stride]
    extent: {error: -1e+30, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 2], "grad": true}], "ops": [{"op": "max_pool3d", "in": ["x"], "options": {"kernel_size": 1, "stride": [3, 3, 2], "ceil_mode": true}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "884cd7"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The dims of Inputs(X) and Inputs(Y) should be same. But received X's shape is [0], Y's shape is [1]"
    ops: [mse_loss, where]
    kind: raised
    site: "ValueError:  The dims of Inputs and Inputs should be same But received X"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "y", "shape": [2], "grad": true}, {"name": "z", "kind": "bool"}, {"name": "u", "grad": true}, {"name": "t1", "shape": [2], "grad": true}], "ops": [{"op": "mse_loss", "in": ["t1", "y"], "out": ["t2"]}, {"op": "where", "in": ["z", "u", "t2"], "out": ["t3"]}], "outputs": ["t3"], "used": ["t3"], "regions": [[0, 2]], "placements": {"t1": 0}}, "values": {"y": [1.0, 2.0], "z": [false], "u": [2.0], "t1": [3.0, 0.5], "g_t3": [1.0]}}
  - id: "07b8ce"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.300000012, but should be 0.3, where y = 1"
    ops: [multiply]
    kind: precision
    site: forward
    modes: [static, "static:program", static+recompute, "static+recompute:reentrant"]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 3.97e-08, largest_error: 1.8e-07, downstream_error: 1.19e-08}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "y", "grad": true}], "ops": [{"op": "multiply", "in": [0.3, "y"], "out": ["out"]}]}, "values": {"y": [1.0], "g_out": [1.0]}}
  - id: "5e7a11"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [multiply]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [recompute]
    traits: [empty]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "y", "shape": [0], "grad": true, "dtype": "float64"}, {"name": "x", "shape": [0], "grad": true, "dtype": "float64"}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}]}, "values": {"y": [], "x": [], "g_out": []}}
  - id: "d2edfc"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Input(X) and Input(Y) has error dim. X_broadcast's shape[1] must be equal to Y_broadcast's shape[1], or X_broadcast's shape[1] <= 1, or Y_broadcast's shape[1] <= 1, but received X_broadcast's shape[1] = [2]received Y_broadcast's shape[1] = [4]."
    ops: [multiply, subtract, svdvals]
    kind: raised
    site: "ValueError:  Input and Input has error dim X broadcast s shape must be e"
    modes: [sharded, recompute+sharded]
    traits: [in place]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "minus_x", "shape": [2, 2, 1, 1], "grad": true}], "ops": [{"op": "subtract", "in": [0.0, "minus_x"], "out": ["x"]}, {"op": "svdvals", "in": ["x"], "out": ["out"]}, {"op": "multiply", "in": ["out", 3.0], "out": ["updated"], "in_place": true}], "outputs": ["updated"], "used": ["updated"], "domains": {"x": {}}, "regions": [[0, 3]]}, "values": {"minus_x": [1.0, 2.0, 3.0, 0.5], "g_updated": [1.0, 1.0, 1.0, 1.0]}}
  - id: "12afd9"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [nll_loss]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 1, 1], "grad": true}, {"name": "target", "shape": [4, 1], "kind": "int", "domain": {"min": 0, "max": 0, "also": [-100]}}], "ops": [{"op": "nll_loss", "in": ["x", "target", null], "out": ["out"]}], "placements": {"x": 0, "target": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "target": [0, 0, -100, -100], "g_out": [1.0]}}
  - id: "01d152"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0 at [0], but should be 0.18, where weight = 2 (2 of 2 elements wrong)"
    ops: [nll_loss]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [nll_loss.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [target, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 2], "grad": true}, {"name": "target", "shape": [3], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-100]}}, {"name": "weight", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "nll_loss", "in": ["x", "target", "weight"], "out": ["out"]}], "placements": {"x": "partial", "weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "target": [0, -100, 1], "weight": [2.0, 3.0], "g_out": [1.0]}}
  - id: "add81e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.00009e-12, but should be 0, where x = 1"
    ops: [normalize]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "e87d94"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of g_out is -0.3 at [0, 0, 0], but should be 0 (15 of 16 elements wrong)"
    ops: [pad]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [pad.value, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.3}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "pad", "in": ["x", null], "options": {"pad": [0, 0, 0, 3, 1, 2], "value": -0.3}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0]}}
  - id: "9d950a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be -1e-60, where x = -1e+30"
    ops: [pinv]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1e+30], "g_out": [1.0]}}
  - id: "73252d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0, 0], but should be -1, where x = 1 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 0.0, 0.0, 1.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "86693d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0, 0], but should be -0.0625, where x = -2 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [pinv.rtol]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.001}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-2.0, -2.0, -2.0, -2.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "3346ac"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [prelu]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x"}, {"name": "weight", "grad": true}], "ops": [{"op": "prelu", "in": ["x", "weight"], "out": ["out"]}]}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "ed80dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [prelu]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "weight", "grad": true}, {"name": "x", "grad": true}], "ops": [{"op": "prelu", "in": ["x", "weight"], "out": ["out"]}]}, "values": {"weight": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "434846"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 1, where x = 0"
    ops: [prod]
    kind: nan
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "prod", "in": ["x"], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 4}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "1c17d8"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [put_along_axis]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 0}}, {"name": "x", "shape": [1], "grad": true}, {"name": "values", "shape": [1], "grad": true}], "ops": [{"op": "put_along_axis", "in": ["x", "indices", "values"], "out": ["out"]}]}, "values": {"indices": [-1], "x": [1.0], "values": [2.0], "g_out": [1.0]}}
  - id: "e7072f"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [qr]
    kind: crash
    modes: [eager, recompute, sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "qr", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out1": [1.0]}}
  - id: "62758e"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([1]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([])"
    ops: [quantile]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"q": 0}}, "values": {"x": [1.0], "q": [0.5], "g_out": [1.0]}}
  - id: "505fcb"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of q is 0 at [1], but should be 1, where x = 2, q = 0.25 (2 of 2 elements wrong)"
    ops: [quantile]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [q]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "q", "shape": [2], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"q": 0}}, "values": {"x": [1.0, 2.0], "q": [0.5, 0.25], "g_out": [1.0, 1.0]}}
  - id: "788482"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) repeats should be larger than zero"
    ops: [repeat]
    kind: raised
    site: "ValueError:  repeats should be larger than zero"
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "repeat", "in": ["x"], "options": {"repeats": 0}, "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": "partial"}}, "values": {"x": [1.0], "g_out": []}}
  - id: "d1ef32"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be the same as length of Input(X) in axis. But received: [1], required: [2]."
    ops: [repeat]
    kind: raised
    site: "ValueError:  The length of Input must be the same as length of Input in "
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "repeat", "in": ["x"], "options": {"repeats": [3]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9c9b0e"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [reshape]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "reshape", "in": ["x"], "options": {"shape": [-1]}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "7882fe"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.2291666716, but should be -0.2291666667, where x = -1"
    ops: [rrelu]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 2.17e-08, largest_error: 3e-07, downstream_error: 4.97e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "rrelu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1.0], "g_out": [1.0], "seed": [72261262]}}
  - id: "9f2ccf"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [rsqrt]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "rsqrt", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "121dc5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of query is -400.953, but should be 0, where query = 1"
    ops: [scaled_dot_product_attention]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [attn_mask, query, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "query", "shape": [1, 1], "grad": true}, {"name": "key", "shape": [2, 1], "grad": true}, {"name": "value", "shape": [2, 1], "grad": true}], "ops": [{"op": "scaled_dot_product_attention", "in": ["query", "key", "value", null], "out": ["out"]}]}, "values": {"query": [1.0], "key": [-1e+30, 3.0], "value": [3.0, 0.5], "g_out": [1.0]}}
  - id: "9658eb"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of source is 1.58101e-322, but should be 1, where x = 1, source = 2"
    ops: [scatter_reduce]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [scatter_reduce.allow_negative_indices]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"allow_negative_indices": true}, "out": ["out"]}], "placements": {"indices": 0, "source": 0, "x": 0}}, "values": {"x": [1.0], "indices": [-1], "source": [2.0], "g_out": [1.0]}}
  - id: "baf291"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [scatter_reduce]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [scatter_reduce.allow_negative_indices, scatter_reduce.reduce]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "prod", "allow_negative_indices": true}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "indices": [-1], "source": [2.0], "g_out": [1.0]}}
  - id: "ccd000"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of source is nan, but should be 3, where x = 1, source = 0"
    ops: [scatter_reduce]
    kind: nan
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [scatter_reduce.reduce, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "prod"}, "out": ["out"]}], "placements": {"indices": 0}}, "values": {"x": [1.0], "indices": [0], "source": [0.0], "g_out": [3.0]}}
  - id: "8ef207"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.050701022, but should be 1.050700987, where x = 1"
    ops: [selu]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 3.31e-08, largest_error: 3.31e-08, downstream_error: 3.31e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "282f78"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.758099318, but should be 1.758099341, where x = -1e-30"
    ops: [selu]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, tiny]
    dtypes: [float64]
    extent: {error: -1.33e-08, largest_error: 1.3e-07, downstream_error: 1.33e-08, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1e-30], "g_out": [1.0]}}
  - id: "f83261"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The value (0) of the non-singleton dimension does not match the corresponding value (1) in shape for expand_v2 op."
    ops: [setitem]
    kind: raised
    site: "ValueError:  The value of the non singleton dimension does not match the"
    modes: [static, static+recompute]
    traits: [empty]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "value", "shape": [0], "grad": true}], "ops": [{"op": "setitem", "in": ["x", "value"], "options": {"key": [{"ellipsis": true}, {"slice": [null, -4, null]}]}, "out": ["out"]}]}, "values": {"x": [1.0], "value": [], "g_out": [1.0]}}
  - id: "9e235b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be -3.68288e-42, where x = -100"
    ops: [silu]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "silu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-100.0], "g_out": [1.0]}}
  - id: "f24c71"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -2.78275e-08, but should be 0, where x = 1"
    ops: [sinc]
    kind: value
    site: forward
    modes: [static, static+recompute]
    dtypes: [bfloat16, float16, float64]
    extent: {error: 1.0, largest_error: 3e-07, downstream_error: 8.39e-08}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "efed77"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of x is 0, but should be -3.28987, where x = 0"
    ops: [sinc]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "516764"
    backend: paddle
    versions: "==3.3.1"
    reason: "out1 is -inf, but should be -137.607"
    ops: [slogdet]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [tiny]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "slogdet", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out1"], "used": ["out1"], "placements": {"x": 0}}, "values": {"x": [9e-31, -2e-30, 1e-30, -3e-31], "g_out1": [1.0]}}
  - id: "c069e3"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.850000028, but should be 0.85, where x = 1, target = 2"
    ops: [smooth_l1_loss]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight, smooth_l1_loss.beta]
    dtypes: [float64]
    extent: {error: 3.27e-08, largest_error: 3.6e-07, downstream_error: 3.97e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}], "ops": [{"op": "smooth_l1_loss", "in": ["x", "target"], "options": {"beta": 0.3}, "out": ["out"]}]}, "values": {"x": [1.0], "target": [2.0], "g_out": [1.0]}}
  - id: "37439f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.60381e-28 at [0], but should be 1.10894e-40, where x = -90 (1 of 2 elements wrong)"
    ops: [softmax]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large, slight]
    extent: {error: 1450000000000.0, largest_error: 1.6e-27, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "softmax", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-90.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "3b0a5f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [softshrink]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [softshrink.lambd, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "670abf"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.699999988, but should be 0.7, where x = 1"
    ops: [softshrink]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight, softshrink.lambd]
    dtypes: [float64]
    extent: {error: -1.7e-08, largest_error: 1.2e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "61a9dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [solve]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "b", "shape": [1, 1], "grad": true}, {"name": "a", "shape": [1, 1], "domain": {"invertible": true}}], "ops": [{"op": "solve", "in": ["a", "b"], "out": ["out"]}], "domains": {"a": {"invertible": true}}, "placements": {"minus_a": 2, "b": 0}}, "values": {"b": [1.0], "a": [2.0], "g_out": [1.0]}}
  - id: "0792c9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of a is -2, but should be 0, where a = 1, b = 2"
    ops: [solve_triangular]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [solve_triangular.unitriangular]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "solve_triangular", "in": ["a", "b"], "options": {"upper": false, "unitriangular": true}, "out": ["out"]}]}, "values": {"a": [1.0], "b": [2.0], "g_out": [1.0]}}
  - id: "7820f3"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [squeeze]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "squeeze", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "472e3f"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [stack]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays1"}, {"name": "arrays3", "grad": true}], "ops": [{"op": "stack", "in": [["arrays1", "arrays3"]], "out": ["out"]}], "placements": {"arrays0": 0, "arrays2": 0}, "derivative": "reverse over reverse"}, "values": {"arrays1": [1.0], "arrays3": [2.0], "g_out": [1.0, 1.0], "g_first_grad_arrays3": [1.0]}}
  - id: "da5e63"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 5e+29"
    ops: [std]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, -1e+30], "g_out": [1.0]}}
  - id: "8c5ac6"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([1, 1, 1]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([1, 1])"
    ops: [svdvals]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "svdvals", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "746173"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) In operator matmul, the [1] dimension of Input(X) must be equal to the [1] dimension of Input(Y). But receiving the [1]dimension of Input(X) is [2], and the [1] dimension of Input(Y) is [1]."
    ops: [svdvals]
    kind: raised
    site: "ValueError:  In operator matmul the dimension of Input must be equal to "
    modes: [eager, static, recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 1], "grad": true}], "ops": [{"op": "svdvals", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "c533ab"
    backend: paddle
    versions: "==3.3.1"
    reason: "out has shape (2, 1), but should have shape (2, 1, 1)"
    ops: [svdvals]
    kind: shape
    site: forward
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1, 1], "grad": true}], "ops": [{"op": "svdvals", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "638961"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 3 at [0, 0, 1], but should be 0.5 (4 of 4 elements wrong)"
    ops: [take]
    kind: value
    site: forward
    modes: [sharded, recompute+sharded]
    extent: {error: 5.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [2, 1], "kind": "int", "domain": {"min": -2, "max": 1}}, {"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "take", "in": ["x", "indices"], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 1, "x": 1}}, "values": {"indices": [1, 1], "x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "e7eaca"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([2, 1]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([1, 1])"
    ops: [take]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager, recompute]
    traits: [strided]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}], "ops": [{"op": "take", "in": ["x", "indices"], "options": {"axis": 1}, "out": ["out"]}], "placements": {"indices": 0, "x": "partial"}, "strides": {"x": "transposed"}}, "values": {"x": [1.0, 2.0], "indices": [-1], "g_out": [1.0, 1.0]}}
  - id: "30cd9c"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 2 at [0, 1], but should be 1, where x = 0 (2 of 4 elements wrong)"
    ops: [take]
    kind: gradient
    site: backward
    modes: [sharded]
    traits: [zero]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [2, 1], "kind": "int", "domain": {"min": -2, "max": 1}}, {"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "take", "in": ["x", "indices"], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 1, "x": 1}}, "values": {"indices": [0, 1], "x": [1.0, 0.0, 0.0, 0.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "4adc22"
    backend: paddle
    versions: "==3.3.1"
    reason: "out has shape (1, 0), but should have shape (2, 0)"
    ops: [take]
    kind: shape
    site: forward
    modes: [eager, recompute]
    traits: [empty, second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}, {"name": "indices", "shape": [0], "kind": "int", "domain": {"min": -1, "max": 0}}], "ops": [{"op": "take", "in": ["x", "indices"], "options": {"axis": 1}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0], "indices": [], "g_out": [], "g_first_grad_x": [1.0, 1.0]}}
  - id: "f30555"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [tanh]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "61eb4c"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [tile]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tile", "in": ["x"], "options": {"repetitions": [2, 2]}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0]}}
  - id: "d26330"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [3], but should be 2, where x = 0.5 (1 of 7 elements wrong)"
    ops: [unfold]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [7], "grad": true}], "ops": [{"op": "unfold", "in": ["x"], "options": {"axis": -1, "size": 4, "step": 3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "238d21"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [unstack]
    kind: crash
    modes: [eager, recompute]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}], "ops": [{"op": "unstack", "in": ["x"], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0], "g_out0": [1.0]}}
  - id: "29845b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1e+30, where x = 1e+30"
    ops: [vector_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "5cd077"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 2e-08, but should be 1, where x = 2e-20"
    ops: [vector_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}]}, "values": {"x": [2e-20], "g_out": [1.0]}}
  - id: "f0d35d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.999999999999, but should be 1, where x = 1"
    ops: [vector_norm]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1e-12, largest_error: 2.7e-10, downstream_error: 2.7e-11}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "8dcc59"
    backend: paddle
    versions: "==3.3.1"
    reason: "at a kink, gradient of x is [-1, -1], which is no subgradient; an even split would give [-0.5, -0.5]"
    ops: [vector_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [kink, vector_norm.ord]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "options": {"ord": {"float": "inf"}}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-0.4, -0.4], "g_out": [1.0]}}
  - id: "504fb5"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of y is -inf, but should be 1.25e+29, where x = 2e-30, y = 4e-30"
    ops: [xlogy]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [second order, tiny]
    extent: {where: [x is tiny, y is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "xlogy", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [2e-30], "y": [4e-30], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "d94863"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Python function has no return values or returns None. In this case, ret_num = 1 && ret[0] == None && out_num should be 0. But ret_num is 2"
    spec: any
    kind: raised
    site: "ValueError:  Python function has no return values or returns None In thi"
    modes: [static, "static:program", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "functions": [{"name": "lopsided", "takes": ["a", "b"], "steps": [{"op": "sin", "in": ["a"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "b"], "out": ["out"]}], "returns": ["out"], "types": {"a": {"shape": [4, 2]}, "b": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "custom": {"saved": ["a", "b"], "backward": {"name": "lopsided", "takes": ["a", "b", "g_0"], "steps": [{"op": "cos", "in": ["a"], "out": ["t1"]}, {"op": "multiply", "in": ["g_0", "t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "b"], "out": ["t3"]}, {"op": "sin", "in": ["a"], "out": ["t4"]}, {"op": "multiply", "in": ["g_0", "t4"], "out": ["t5"]}], "returns": ["t3", "t5"], "types": {"a": {"shape": [4, 2]}, "b": {"shape": [4, 2]}, "g_0": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "lopsided", "in": ["x", "x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75]}}
  - id: "bef013"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised TypeError: (InvalidType) Not support op type <<NULL TYPE>> in ConvertOpTypeToKernelType."
    spec: any
    kind: raised
    site: "TypeError:  Not support op type NULL TYPE in ConvertOpTypeToKernelType "
    modes: [static, static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "y", "shape": [4, 5], "grad": true}], "functions": [{"name": "one_sided", "takes": ["x", "y"], "steps": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "y": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "custom": {"saved": ["y"], "backward": {"name": "one_sided", "takes": ["y", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "y"], "out": ["t1"]}], "returns": ["t1", null], "types": {"y": {"shape": [4, 5]}, "g_0": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}}}, "surrogate": true}}, {"name": "program", "takes": ["x", "y"], "steps": [{"call": "one_sided", "in": ["x", "y"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "sin", "in": ["y"], "out": ["t3"]}, {"op": "add", "in": ["t2", "t3"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "y": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "t3": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "y"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [4, 5]}, "y": {"shape": [4, 5]}, "out": {"shape": [4, 5]}, "g_1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "t3": {"shape": [4, 5]}}, "layouts": {"x": [0], "y": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "y": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5]}}
  - id: "5bdc7f"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    spec: any
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [static, sharded, recompute+sharded]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 4], "grad": true}, {"name": "w", "shape": [4], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 4]}, {"name": "g_2", "shape": [4, 4]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 4]}, "w": {"shape": [4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"], "retain": true}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"backward": ["y"], "g": ["g_2"]}], "types": {"x": {"shape": [4, 4]}, "w": {"shape": [4]}, "y": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "t2": {"shape": [4, 4]}, "t3": {"shape": [4]}, "g_2": {"shape": [4, 4]}, "t4": {"shape": [4, 4]}, "t5": {"shape": [4]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "w": [2.0, 3.0, 0.5, 1.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "5b02b7"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised TypeError: (InvalidType) full(): argument (position 2) must be double, but got EagerParamBase"
    spec: any
    kind: raised
    site: "TypeError:  full argument must be double but got EagerParamBase"
    modes: [static, static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "a", "shape": [4, 4], "grad": true}, {"name": "b", "shape": [4, 4], "grad": true}, {"name": "c", "shape": [4, 4], "grad": true}, {"name": "offset", "shape": [4, 4]}], "functions": [{"name": "ordered", "takes": ["first", "second", "third"], "steps": [{"op": "multiply", "in": ["first", "second"], "out": ["t1"]}, {"op": "multiply", "in": [3.0, "third"], "out": ["t2"]}, {"op": "subtract", "in": ["t1", "t2"], "out": ["t3"]}, {"op": "add", "in": ["t3", "offset"], "out": ["out"]}], "returns": ["out"], "types": {"offset": {"shape": [4, 4]}, "first": {"shape": [4, 4]}, "second": {"shape": [4, 4]}, "third": {"shape": [4, 4]}, "t1": {"shape": [4, 4]}, "t2": {"shape": [4, 4]}, "t3": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "custom": {"saved": ["first", "second"], "backward": {"name": "ordered", "takes": ["first", "second", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "second"], "out": ["t1"]}, {"op": "multiply", "in": ["g_0", "first"], "out": ["t2"]}, {"op": "multiply", "in": [-3.0, "g_0"], "out": ["t3"]}], "returns": ["t1", "t2", "t3"], "types": {"offset": {"shape": [4, 4]}, "first": {"shape": [4, 4]}, "second": {"shape": [4, 4]}, "g_0": {"shape": [4, 4]}, "t1": {"shape": [4, 4]}, "t2": {"shape": [4, 4]}, "t3": {"shape": [4, 4]}}}}}, {"name": "program", "takes": ["a", "b", "c"], "steps": [{"call": "ordered", "in": ["c", "a", "b"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"offset": {"shape": [4, 4]}, "a": {"shape": [4, 4]}, "b": {"shape": [4, 4]}, "c": {"shape": [4, 4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["a", "b", "c"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"offset": {"shape": [4, 4]}, "a": {"shape": [4, 4]}, "b": {"shape": [4, 4]}, "c": {"shape": [4, 4]}, "out": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "t2": {"shape": [4, 4]}, "t3": {"shape": [4, 4]}, "t4": {"shape": [4, 4]}}, "layouts": {"a": [0], "b": [0], "c": [0], "offset": [0]}}, "values": {"a": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "b": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5], "c": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0], "offset": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0]}}
  - id: "603b4b"
    backend: paddle
    versions: "==3.3.1"
    reason: "it raised ValueError: (InvalidArgument) Type validation failed for the 0th input, got <<NULL TYPE>>."
    spec: any
    kind: raised
    site: "ValueError:  Type validation failed for the th input got NULL TYPE "
    modes: ["static:program"]
    case: {"format": 1, "mode": "static:program", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "scale", "shape": [4, 5]}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "scaled_square", "takes": ["x", "scale"], "steps": [{"op": "multiply", "in": ["scale", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "custom": {"saved": ["x", "scale"], "backward": {"name": "scaled_square", "takes": ["x", "scale", "g_0"], "steps": [{"op": "multiply", "in": [2.0, "scale"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "g_0"], "out": ["t3"]}, {"op": "multiply", "in": ["x", "x"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "g_0"], "out": ["t5"]}], "returns": ["t3", "t5"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "g_0": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "t3": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [4, 5]}}}, "if_needed": ["x", "scale"]}}, {"name": "program", "takes": ["x", "scale"], "steps": [{"call": "scaled_square", "in": ["x", "scale"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "out": {"shape": [4, 5]}, "g_1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "scale": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3be3da"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: <EMPTY MESSAGE> (in backward of tensor_patch_methods.py)"
    spec: any
    kind: raised
    site: "AssertionError:  EMPTY MESSAGE "
    modes: ["recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}], "functions": [{"name": "region", "takes": ["x"], "steps": [{"op": "sin", "in": ["x"], "out": ["out0"]}, {"op": "multiply", "in": ["x", "x"], "out": ["out2"]}], "returns": ["out0", null, "out2"], "types": {"x": {"shape": [4, 2]}, "out0": {"shape": [4, 2]}, "out2": {"shape": [4, 2]}}, "marks": ["recompute"]}, {"name": "program", "takes": ["x"], "steps": [{"call": "region", "in": ["x"], "out": ["first", null, "last"]}, {"op": "multiply", "in": ["first", "last"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "first": {"shape": [4, 2]}, "last": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "469aa9"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) GradNodePyLayer_RecomputeFunction's backward function should return None at 1 position, because it's forward Tensor's stopgradient is true."
    spec: any
    kind: raised
    site: "ValueError:  GradNodePyLayer RecomputeFunction s backward function shoul"
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "slope": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9d9271"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) RecomputeFunction : Leaf Var (a tensor) that doesn't stop gradient can't use inplace strategy."
    spec: any
    kind: raised
    site: "ValueError:  RecomputeFunction Leaf Var that doesn t stop gradient can t"
    modes: ["recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 4], "grad": true}, {"name": "skip", "shape": [4, 4], "grad": true}], "functions": [{"name": "region", "takes": ["x", "skip"], "steps": [{"op": "tanh", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "skip"], "out": ["out0"]}], "returns": ["out0", "skip"], "types": {"x": {"shape": [4, 4]}, "skip": {"shape": [4, 4]}, "t1": {"shape": [4, 4]}, "out0": {"shape": [4, 4]}}, "marks": ["recompute"]}, {"name": "program", "takes": ["x", "skip"], "steps": [{"call": "region", "in": ["x", "skip"], "out": ["y", "passed"]}, {"op": "sin", "in": ["passed"], "out": ["t3"]}, {"op": "add", "in": ["y", "t3"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 4]}, "skip": {"shape": [4, 4]}, "y": {"shape": [4, 4]}, "passed": {"shape": [4, 4]}, "t3": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["static"]}], "steps": [{"call": "program", "in": ["x", "skip"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [4, 4]}, "skip": {"shape": [4, 4]}, "out": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "t2": {"shape": [4, 4]}, "t3": {"shape": [4, 4]}}, "layouts": {"x": [0], "skip": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "skip": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5]}}
  - id: "0a9cff"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: The argument 'tensors' of paddle.autograd.backward contains duplicate paddle.Tensor object."
    spec: any
    kind: raised
    site: "AssertionError: The argument tensors of paddle autograd backward contains du"
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 4], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 4]}, {"name": "g_2", "shape": [4, 4]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["y"]}], "returns": ["y", "y"], "types": {"x": {"shape": [4, 4]}, "t1": {"shape": [4, 4]}, "y": {"shape": [4, 4]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["first", "second"]}, {"backward": ["first", "second"], "g": ["g_1", "g_2"]}, {"show": "first", "as": "first"}], "types": {"x": {"shape": [4, 4]}, "first": {"shape": [4, 4]}, "second": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "g_2": {"shape": [4, 4]}, "t3": {"shape": [4, 4]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "2fa60c"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [2, 0], but should be -0.455981, where x = 0.25 (12 of 12 elements wrong)"
    spec: behaviours/custom/gradient_reversal
    kind: gradient
    site: backward
    modes: [eager, recompute, "recompute:reentrant", sharded, recompute+sharded]
    extent: {error: -1.0, largest_error: 0.5, downstream_error: 0.5, factor: 0.0}
    case: {"format": 1, "mode": "eager", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "reverse", "takes": ["x"], "returns": ["x"], "types": {"x": {"shape": [4, 3]}}, "custom": {"backward": {"name": "reverse", "takes": ["g_0"], "steps": [{"op": "multiply", "in": [-0.5, "g_0"], "out": ["t1"]}], "returns": ["t1"], "types": {"g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}}}, "surrogate": true}}, {"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["t1"]}, {"call": "reverse", "in": ["t1"], "out": ["t2"]}, {"op": "sin", "in": ["t2"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "cc39b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 12 at [0, 1], but should be 36, where x = 2 (12 of 12 elements wrong)"
    spec: behaviours/custom/second_order
    kind: gradient
    site: backward
    modes: [static, "static:program", recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.667, largest_error: 0.667, downstream_error: 0.667, factor: 0.3333333}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}, {"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "cube", "takes": ["x"], "steps": [{"op": "multiply", "in": ["x", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["x"], "backward": {"name": "cube", "takes": ["x", "g_0"], "steps": [{"op": "multiply", "in": [3.0, "g_0"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "x"], "out": ["t3"]}], "returns": ["t3"], "types": {"x": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "cube", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "x"], "out": ["t3"]}, {"backward": ["t3"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "fe7f61"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/custom/second_order
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "cube", "takes": ["x"], "steps": [{"op": "multiply", "in": ["x", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["x"], "backward": {"name": "cube", "takes": ["x", "g_0"], "steps": [{"op": "multiply", "in": [3.0, "g_0"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "x"], "out": ["t3"]}], "returns": ["t3"], "types": {"x": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "cube", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9f4e3a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 20.0855 at [0, 2], but should be 80.3421, where x = 3 (12 of 12 elements wrong)"
    spec: behaviours/custom/second_order_through_output
    kind: gradient
    site: backward
    modes: [static, "static:program", recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.75, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}, {"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "my_exp", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["out"], "backward": {"name": "my_exp", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "out"], "out": ["t1"]}], "returns": ["t1"], "types": {"out": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "my_exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "x"], "out": ["t3"]}, {"backward": ["t3"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "5ad58c"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/custom/second_order_through_output
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "my_exp", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["out"], "backward": {"name": "my_exp", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "out"], "out": ["t1"]}], "returns": ["t1"], "types": {"out": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "my_exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "1556ee"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/distributed/empty_tensor
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 0], "grad": true}, {"name": "w", "shape": [4, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["w"], "out": ["t1"]}, {"op": "sin", "in": ["x"], "out": ["t2"]}, {"op": "sum", "in": ["t2"], "options": {"axis": 1, "keepdims": true}, "out": ["t3"]}, {"op": "add", "in": ["t1", "t3"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 0]}, "w": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "t2": {"shape": [4, 0]}, "t3": {"shape": [4, 1]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [4, 0]}, "w": {"shape": [4, 2]}, "out": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 0]}, "t3": {"shape": [4, 2]}}, "layouts": {"x": [0], "w": [0]}}, "values": {"x": [], "w": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "6fcb05"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [1, 0], but should be 4.89136, where x = 0.5, w = 1.5 (12 of 12 elements wrong)"
    spec: behaviours/recompute/by_hand_with_weights
    kind: gradient
    site: backward
    modes: [static, static+recompute, "static+recompute:reentrant"]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "w", "shape": [4, 3], "grad": true}, {"name": "b", "shape": [4], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 4]}], "functions": [{"name": "layer", "takes": ["x", "w", "b"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "relu", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["static"]}, {"name": "again", "takes": ["x", "w", "b"], "steps": [{"call": "layer", "in": ["x", "w", "b"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "out": {"shape": [4, 4]}}, "custom": {"saved": ["x", "w", "b"], "backward": {"name": "again", "takes": ["x", "w", "b", "g_0"], "steps": [{"vjp": "layer", "in": ["x", "w", "b"], "g": ["g_0"], "out": ["t1", "t2", "t3"]}], "returns": ["t1", "t2", "t3"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "g_0": {"shape": [4, 4]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4]}}}}}, {"name": "program", "takes": ["x", "w", "b"], "steps": [{"call": "again", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["recompute"]}], "steps": [{"call": "program", "in": ["x", "w", "b"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "out": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "t4": {"shape": [4]}}, "layouts": {"x": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "w": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "b": [3.0, 0.5, 1.5, 2.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "99857d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [0, 3], but should be 1.39576, where x = 0.5, scale = 1.5 (20 of 20 elements wrong)"
    spec: behaviours/recompute/custom_function_asks
    kind: gradient
    site: backward
    modes: [static, recompute, static+recompute, "static+recompute:reentrant", recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "scale", "shape": [4, 5]}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "scaled_square", "takes": ["x", "scale"], "steps": [{"op": "multiply", "in": ["scale", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "custom": {"saved": ["x", "scale"], "backward": {"name": "scaled_square", "takes": ["x", "scale", "g_0"], "steps": [{"op": "multiply", "in": [2.0, "scale"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "g_0"], "out": ["t3"]}, {"op": "multiply", "in": ["x", "x"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "g_0"], "out": ["t5"]}], "returns": ["t3", "t5"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "g_0": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "t3": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [4, 5]}}}, "if_needed": ["x", "scale"]}}, {"name": "program", "takes": ["x", "scale"], "steps": [{"call": "scaled_square", "in": ["x", "scale"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "out": {"shape": [4, 5]}, "g_1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "scale": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "763020"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is 48.73 at [1, 2], but should be 24.365, where x = 2.5 (12 of 12 elements wrong)"
    spec: behaviours/recompute/saved_tensor_changed_in_region
    kind: gradient
    site: backward
    modes: [recompute, recompute+sharded]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}, {"do": "multiply_in_place", "in": ["out"], "options": {"y": 2.0}}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"with": "may_raise", "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "fbffb9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 1], but should be -6.57324, where x = 0.5 (8 of 8 elements wrong)"
    spec: behaviours/tape/gradient_of_a_gradient
    kind: gradient
    site: backward
    modes: [static]
    extent: {error: -1.15, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}, {"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "slope"], "out": ["t3"]}, {"op": "add", "in": ["t3", "x"], "out": ["t4"]}, {"backward": ["t4"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "slope": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "d50c99"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/gradient_of_a_gradient
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "slope": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "5ee101"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.0806 at [0, 0], but should be 2.16121, where x = 1 (20 of 20 elements wrong)"
    spec: behaviours/tape/hook_order
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.784}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "w", "shape": [5], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}, {"name": "double", "takes": ["gradient"], "steps": [{"op": "multiply", "in": ["gradient", 2.0], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "double"}}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "y": {"shape": [4, 5]}, "handle": {}, "handle_": {}, "g_1": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [5]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "w": [2.0, 3.0, 0.5, 1.5, 2.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "de3c2e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.0806 at [0, 0], but should be 2.16121, where x = 1 (20 of 20 elements wrong)"
    spec: behaviours/tape/hook_removal
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "w", "shape": [5], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}, {"name": "double", "takes": ["gradient"], "steps": [{"op": "multiply", "in": ["gradient", 2.0], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "double"}}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "y": {"shape": [4, 5]}, "handle": {}, "handle_": {}, "g_1": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [5]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "w": [2.0, 3.0, 0.5, 1.5, 2.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "8d770e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -5.6681 at [0, 1], but should be -1.24816, where x = 2 (8 of 8 elements wrong)"
    spec: behaviours/tape/hook_sees_the_sum
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: 3.54, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}, {"name": "squash", "takes": ["gradient"], "steps": [{"op": "tanh", "in": ["gradient"], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "squash"}}, {"op": "sin", "in": ["y"], "out": ["t4"]}, {"op": "multiply", "in": ["y", "y"], "out": ["t5"]}, {"op": "add", "in": ["t4", "t5"], "out": ["t6"]}, {"backward": ["t6"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t8"]}, {"show": "t8", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "y": {"shape": [4, 2]}, "watched": {}, "handle": {}, "t4": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}, "t6": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t7": {"shape": [4, 2]}, "t8": {"shape": [4, 2]}, "t9": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "b082fc"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [3, 1], but should be 3.88051, where x = 6 (12 of 12 elements wrong)"
    spec: behaviours/tape/no_grad_first
    kind: gradient
    site: backward
    modes: [static]
    extent: {error: -0.742, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "w", "shape": [3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [3]}, "t1": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"with": "no_grad", "steps": [{"call": "program", "in": ["x", "w"], "out": ["first"]}]}, {"call": "program", "in": ["x", "w"], "out": ["t2"]}, {"op": "add", "in": ["t2", "x"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [3]}, "first": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "t5": {"shape": [3]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "w": [2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "4b187f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is -4.85268 at [0, 2], but should be -0.485268, where x = 3, scale = 0.5 (12 of 12 elements wrong)"
    spec: behaviours/tape/saved_input_changed
    kind: gradient
    site: backward
    modes: [static, recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant", recompute+sharded]
    extent: {error: 9.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "scale", "shape": [4, 3]}], "cotangents": [{"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x", "scale"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "scale"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["y"]}, {"do": "multiply_in_place", "in": ["scale"], "options": {"y": 10.0}}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "scale": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9db4b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is -2.94664 at [2, 1], but should be 0.0265922, where x = 2.5 (8 of 8 elements wrong)"
    spec: behaviours/tape/saved_output_changed
    kind: gradient
    site: backward
    modes: [static]
    extent: {error: -112.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "cotangents": [{"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"with": "may_raise", "steps": [{"do": "add_in_place", "in": ["y"], "options": {"y": 1.0}}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "y": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9e5a58"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/second_backward_freed
    kind: crash
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}, {"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}]}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "y": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "t3": {"shape": [2]}, "g_2": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "b997dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/second_backward_retained
    kind: crash
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 4], "grad": true}, {"name": "w", "shape": [4], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 4]}, {"name": "g_2", "shape": [4, 4]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 4]}, "w": {"shape": [4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"], "retain": true}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"backward": ["y"], "g": ["g_2"]}], "types": {"x": {"shape": [4, 4]}, "w": {"shape": [4]}, "y": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "t2": {"shape": [4, 4]}, "t3": {"shape": [4]}, "g_2": {"shape": [4, 4]}, "t4": {"shape": [4, 4]}, "t5": {"shape": [4]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "w": [2.0, 3.0, 0.5, 1.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "05316a"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    spec: behaviours/training/linear_and_custom_tanh
    kind: crash
    modes: [static+recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "static+recompute+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3]}, {"name": "target", "shape": [4, 2]}, {"name": "w", "shape": [2, 3], "grad": true}, {"name": "b", "shape": [2], "grad": true}], "functions": [{"name": "my_tanh", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "custom": {"saved": ["out"], "backward": {"name": "my_tanh", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["out", "out"], "out": ["t1"]}, {"op": "subtract", "in": [1.0, "t1"], "out": ["t2"]}, {"op": "multiply", "in": ["g_0", "t2"], "out": ["t3"]}], "returns": ["t3"], "types": {"out": {"shape": [4, 2]}, "g_0": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}}}}}, {"name": "program", "takes": ["x", "target", "w", "b"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"call": "my_tanh", "in": ["t1"], "out": ["t2"]}, {"op": "mse_loss", "in": ["t2", "target"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "target": {"shape": [4, 2]}, "w": {"shape": [2, 3]}, "b": {"shape": [2]}, "t1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "out": {}}, "marks": ["recompute", "static"]}], "steps": [{"with": "train", "steps": [{"do": "optimizer", "in": ["w", "b"], "out": ["optimizer"], "options": {"rate": 0.5}}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss1"]}, {"backward": ["loss1"]}, {"show": "loss1", "as": "the loss of step 1"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 1", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 1", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss2"]}, {"backward": ["loss2"]}, {"show": "loss2", "as": "the loss of step 2"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 2", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 2", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss3"]}, {"backward": ["loss3"]}, {"show": "loss3", "as": "the loss of step 3"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 3", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 3", "role": "trained", "of": "b"}]}], "types": {"x": {"shape": [4, 3]}, "target": {"shape": [4, 2]}, "w": {"shape": [2, 3]}, "b": {"shape": [2]}, "optimizer": {}, "loss1": {}, "loss2": {}, "loss3": {}}, "layouts": {"x": [0], "target": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "target": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "w": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "b": [0.5, 1.5]}}
  - id: "264893"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    spec: behaviours/training/three_linears
    kind: crash
    modes: [static+recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "static+recompute+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 4]}, {"name": "target", "shape": [4, 3]}, {"name": "w1", "shape": [3, 4], "grad": true}, {"name": "w2", "shape": [3, 4], "grad": true}, {"name": "w3", "shape": [3, 4], "grad": true}], "functions": [{"name": "gated", "takes": ["value", "gate", "shift"], "steps": [{"op": "add", "in": ["value", "shift"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["squashed"]}, {"op": "multiply", "in": ["squashed", "gate"], "out": ["out"]}], "returns": ["out"], "types": {"value": {"shape": [4, 3]}, "gate": {"shape": [4, 3]}, "shift": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "squashed": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["gate", "squashed"], "backward": {"name": "gated", "takes": ["gate", "squashed", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "gate"], "out": ["t1"]}, {"op": "multiply", "in": ["squashed", "squashed"], "out": ["t2"]}, {"op": "subtract", "in": [1.0, "t2"], "out": ["t3"]}, {"op": "multiply", "in": ["t1", "t3"], "out": ["t4"]}, {"op": "multiply", "in": ["g_0", "squashed"], "out": ["t5"]}], "returns": ["t4", "t5", null], "types": {"gate": {"shape": [4, 3]}, "squashed": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x", "target", "w1", "w2", "w3"], "steps": [{"op": "linear", "in": ["x", "w3", null], "out": ["t1"]}, {"op": "stop_gradient", "in": ["t1"], "out": ["shift"]}, {"op": "linear", "in": ["x", "w1", null], "out": ["t3"]}, {"op": "linear", "in": ["x", "w2", null], "out": ["t4"]}, {"call": "gated", "in": ["t3", "t4", "shift"], "out": ["t5"]}, {"op": "mse_loss", "in": ["t5", "target"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 4]}, "target": {"shape": [4, 3]}, "w1": {"shape": [3, 4]}, "w2": {"shape": [3, 4]}, "w3": {"shape": [3, 4]}, "t1": {"shape": [4, 3]}, "shift": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}, "out": {}}, "marks": ["recompute", "static"]}], "steps": [{"with": "train", "steps": [{"do": "optimizer", "in": ["w1", "w2", "w3"], "out": ["optimizer"], "options": {"rate": 0.125}}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss1"]}, {"backward": ["loss1"]}, {"show": "loss1", "as": "the loss of step 1"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 1", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 1", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 1", "role": "trained", "of": "w3"}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss2"]}, {"backward": ["loss2"]}, {"show": "loss2", "as": "the loss of step 2"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 2", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 2", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 2", "role": "trained", "of": "w3"}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss3"]}, {"backward": ["loss3"]}, {"show": "loss3", "as": "the loss of step 3"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 3", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 3", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 3", "role": "trained", "of": "w3"}]}], "types": {"x": {"shape": [4, 4]}, "target": {"shape": [4, 3]}, "w1": {"shape": [3, 4]}, "w2": {"shape": [3, 4]}, "w3": {"shape": [3, 4]}, "optimizer": {}, "loss1": {}, "loss2": {}, "loss3": {}}, "layouts": {"x": [0], "target": [0], "w1": ["replicate"], "w2": ["replicate"], "w3": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "target": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "w1": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125], "w2": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5], "w3": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5]}}
  - {same_as: "37c0b1", seen: "71bebac9"}
  - {same_as: "c2a5e3", seen: "0043e721"}
  - {same_as: "ba213f", seen: "f2e220e8"}
  - {same_as: "c5167b", seen: "79f9f696"}
  - {same_as: "5c9f72", seen: "12cb8ca2 281fdb96 f02d4e50 f393f00b"}
  - {same_as: "bf56af", seen: "9d33412b 9e805cca d44eb097 efab2fb2 f6561c73"}
  - {same_as: "c228eb", seen: "269a2ddb 304f7d34 59890b10 5dd88113 6c8a08eb acdc125b f0d44114"}
  - {same_as: "290fc4", seen: "1f57e6a5 64ab5632 9d89871b d5a2b247 e767b01c"}
  - {same_as: "bc8b3c", seen: "3c24099f 4d4bdc46 6e70880a bdb7dd8e c2ef15d1 cb68ae3e"}
  - {same_as: "0ff4a5", seen: "fd8c97d7"}
  - {same_as: "617544", seen: "37c7af72 59f26382 b3970f6a bfab30a3 c03b04f6"}
  - {same_as: "1aec93", seen: "1139b1c6 ef2ff893"}
  - {same_as: "253656", seen: "a20ed94c"}
  - {same_as: "54107b", seen: "0348881f 0b8f6f12 2a6b874b 40228ab6 58aa83bd 5ab1ce39 5bfd44cf 636d5ea6 64817377 662a5ae5 6c908eea 6e8d108b 7d2f4613 7fbef803 9845d0e8 9fd2e304 a8b7a149 c13cd7d4 c47c7b81 c6e09096 cc068181 dd985f49 df6a92b8 e1529b26 e6f78ec5 ec4dbdd1 f14e1702"}
  - {same_as: "932a79", seen: "4474b07b"}
  - {same_as: "10d4e9", seen: "cb391a1a"}
  - {same_as: "cd0915", seen: "7aca9a96"}
  - {same_as: "d116eb", seen: "0f9e176e 1a347a18 27b5d305 47129f92 56313008 5edb9f52 60a6ca8e 9446c983 9859d06c 9e136465 a8346425 ba654fb1 c5e13c5a cd2213b4 dc754ec8 df8c5d31 e47891b4 ec2bf951 f85b2ba1 fd26cbc1"}
  - {same_as: "bd7d89", seen: "37682226 59167c09 e14c8d7f"}
  - {same_as: "9d9f50", seen: "302402bd"}
  - {same_as: "005fa2", seen: "6370e576"}
  - {same_as: "737d96", seen: "59106cac b6d3364d"}
  - {same_as: "ad2fa5", seen: "07f7194d 278ba7ac 6f8972bb 7204754d 725528b2 b51927af ba57bb5c c1e9ca48 d7d50573 de4cc412 eb82c0e2 edec7bb9"}
  - {same_as: "0ff6ab", seen: "5500b6e9"}
  - {same_as: "2ed003", seen: "edd0a487"}
  - {same_as: "c1a26c", seen: "1b91c15c 2658c6c5 72ca7140 79778334 7bdc2c72 816eb2a0 8f0606dc 97b16695 9a4339ff a12b9973 a67ef352 b0fbfe95 b268298c bd457393 c21979e5 ccdf658f dfee011d e21a6ede e74cb36a e9e91d79 f409c1ba f4a7c172"}
  - {same_as: "c65c15", seen: "71bebac9"}
  - {same_as: "baf2f3", seen: "050879b9 6faa5cdd"}
  - {same_as: "3082b9", seen: "082e9609 0c163e5c 0dcc41be 1c1a8a1a 30ce3e54 3497a91d 34debd68 36727299 3817a2bc 38a37ff4 3e3d9905 3fe452a8 47b1934f 576fde7f 59a9e1be 6ab86a7b 8c3b0efb 8ea86208 9a890519 9c2c2b17 ab4e30e3 b339e2d4 bdc9ab10 c4ec00cb d09449bd d0aa990d de82f109 e070016b eb2fa6f5 f92ba5f6"}
  - {same_as: "63195a", seen: "015b1437 095a1aca 0d4b68d0 15cfd314 1ba64a5e 2df88065 37928516 37c95638 39d1a808 3ef24632 4020db6f 4177966b 4313c2ac 47807746 4a423e95 4eed88dc 50ccd43d 54bd99d1 5881a810 595595fe 5ba9c5f9 5c1a19d4 63067787 635c8fc0 667d641d 67b9d281 6b36a997 71fad098 72cc47f9 749a8777 75a045c2 790e38e5 7ba370df 7d322a55 80a64d26 8ded400e 94fd3ee1 973b64ac 9fd1b8be a56af808 b4e40ca6 b8b7bfc5 b92186a1 bdfcca51 bf63e66f c1cae80c c39745fa c8f6e5e9 ce68d0fd d4477571 d6f97842 d9bd7186 dee9736b df657b62 e02f09b1 e08e8127 e4678cbc e4ca205d e697a225 e817bec0 ebc96a7c edbf3388 f1bc0635 f8847755 fbe80503"}
  - {same_as: "93df96", seen: "3aad43fa eeb206ea"}
  - {same_as: "e30d2e", seen: "07ab6f55 0dacef7b 10e744c7 14f9fcc0 18163f1e 1b301095 23800881 24036acc 2a1709d2 2f75ae5c 314114d6 31ad6bd8 32674b9a 3388c076 348cf52c 3b426598 3f6d8bcf 4583214c 515020ae 5289ebf2 53bbabee 57e32af5 5a078e9e 640077f7 67a2565b 6843f82c 6c9bee0c 7401922d 74ea6f93 8838e6da 8dd76098 8e09b3a8 9a9150ec 9afde08f 9e3bdee6 9f96cb40 a35a250c ab8217f0 ac49f4e5 b3e83e98 cd24e55a d06e7887 d55a4582 dbf96d6d df592ce4 e505ba33 e6defc0a ebcded90 ec9aa9c8 efa8e9ed f1046da8 f47bb356 f4bc239a f7c6a43a"}
  - {same_as: "88bc63", seen: "493767a8 7f75329f b41270c2 fc9f150f"}
  - {same_as: "423a9a", seen: "452b0a62 721e3082 90219b8e f50b8949"}
  - {same_as: "49b755", seen: "0fd633b4 41da9d7c 81c97c12 90688cad 98406491 996a91d4 a547b675 f3bb2cc2 f4c9af9d"}
  - {same_as: "9f4b7c", seen: "163e762e 4194e154 5a2bb362 72a9c5f2 db60329d f6cfaf79"}
  - {same_as: "73150b", seen: "264a087f 389d05c5 5eb07c1f be3a8aff d0951c48 d9dbb342 e574693a"}
  - {same_as: "0b1069", seen: "19bf642e"}
  - {same_as: "ea800a", seen: "085beecc 1b59a6de a6f0078b e7c8efc5"}
  - {same_as: "60a67b", seen: "0a943d40 20bbe8d9 3c336a73 90254990 96b60032 c88470e0 d7282fc6 d8fc4072"}
  - {same_as: "8e981e", seen: "2cf6adb5 63859f7a c440d188 d7b14fff"}
  - {same_as: "c89bee", seen: "1e7dd6ba"}
  - {same_as: "fd78c6", seen: "084d9afb 0d9b6b9f 15265239 161d7ef9 244a7670 2760aedb 3caf3736 45f6ffff 47f5a423 757bd12f 8a175b31 b80116e2 d012015e"}
  - {same_as: "2a6630", seen: "09e511a0 0e65ecab 0f54c7c1 0f709ac9 113f2680 18e5c907 4d37693c 83ad765d 9c117e42 cbf0fb0b e7a45475 f0625d41"}
  - {same_as: "806681", seen: "0462eafa 06ec80c3 07799cee 0958f2dc 106bd4cb 170d3367 172dc7d9 1c816f67 1ef2e511 211fcb56 242af360 305f01a0 31cf6f68 3b91fa47 3d11aca1 3e63106b 43368464 4393c072 44db867b 46469461 5125db38 54f9c983 5aca457e 640e0201 6b2d4b73 6bcdab5b 6caa212c 6ffa1d6b 74328615 7588cbee 7ae88d6d 7ec12a98 897e06c0 8a198e0e 8baa5dbe 8d7af979 9646d6b9 9c1fd049 ac3f1b6f ace18113 b0592a69 b5f0e232 bbc973b7 bc29bc47 bcdba0dd bcfadbcc be327c73 cde29042 cdf35f4c cee3c3b1 cf6b8421 dae1e8bd e14ad13e e438ae40 e51a5d0d e5fc1400 ef6f1db7 efa1d02f f5f258c9 f9e534ea fbd451b7"}
  - {same_as: "5161f0", seen: "10fc9342 25c1f014 2a90f01b 2c5e86ec 420d4fee 4a7e9340 7aca9a96 82fbfe5b 89cb0235 8ba3921b c10fed69 cc973359 dcc19e38 e9082b02 f5ac420c"}
  - {same_as: "d66134", seen: "1440f8b8 1a88dd55"}
  - {same_as: "944ac1", seen: "2b490374 cf03c61c"}
  - {same_as: "f6e21a", seen: "78553bfe b84af93d d4fc0d00 ed93ab83 fb2cf794"}
  - {same_as: "17a2c5", seen: "13b5c301 15030d23 1f71af92 22c21610 323db21e 482bf988 527d485f 54a0405a 55754154 582355d0 58f39bfe 9a955647 a905f336 b9fc2768 bf5aa28c cbf149da d91bcb60 e021b40a ef7a1382 f51c11a3 f65d5c2e f6c44900"}
  - {same_as: "93a8b8", seen: "077f6692 2fa71800"}
  - {same_as: "b45274", seen: "1c27615a"}
  - {same_as: "1e714e", seen: "0e85373f 6c1181e0 e8bb9dde"}
  - {same_as: "24ceea", seen: "8b35a5c3"}
  - {same_as: "aa9c12", seen: "c08ecdd2"}
  - {same_as: "9fc815", seen: "26111852 e17641c8"}
  - {same_as: "c27c71", seen: "0e97431a a4309ff9 c338a1d2 d0e08862"}
  - {same_as: "884cd7", seen: "6a8b8119 ce2fe320"}
  - {same_as: "07b8ce", seen: "217b65b5 5df4f580 71bebac9 c37fa601"}
  - {same_as: "5e7a11", seen: "da6f628b"}
  - {same_as: "9d950a", seen: "4839ce63"}
  - {same_as: "73252d", seen: "dc630a73"}
  - {same_as: "3346ac", seen: "0e7c187b"}
  - {same_as: "ed80dc", seen: "3bba8750 5ac239b1"}
  - {same_as: "434846", seen: "01b9d1bd 3773a64b 5d62bd2f"}
  - {same_as: "1c17d8", seen: "0c135209 72db2739 841b6156 a81d5673 aaecb67e c1d420d3 c4fb3c2a f87a2202"}
  - {same_as: "e7072f", seen: "0c44599e 8921656c 8d96e9c7 9683a750 ba8dd432 c1dd378d c3325ec9"}
  - {same_as: "505fcb", seen: "32a28bb7 41853582 540f1d23 56f3eb92 a53d4d84 df8ddd81"}
  - {same_as: "788482", seen: "09235d69"}
  - {same_as: "7882fe", seen: "3bb05662 7b535432 9b6741eb fdd2db7f"}
  - {same_as: "121dc5", seen: "7358c636 87d8fb91"}
  - {same_as: "8ef207", seen: "090718c0 53034497 7737bb08"}
  - {same_as: "9e235b", seen: "a8c03bde fefcb919"}
  - {same_as: "c069e3", seen: "4e57aabd 5cab1dbc 633c2b41 7accb056 81d09ad5 a284db0f e8bc1dd5 f85ad99d"}
  - {same_as: "37439f", seen: "2fb394f7"}
  - {same_as: "61a9dc", seen: "16482876"}
  - {same_as: "8c5ac6", seen: "4a8126a5 b504edae e19d7232 efe565d9"}
  - {same_as: "746173", seen: "b2b69953"}
  - {same_as: "638961", seen: "33c7cc39 4cd36365 6dc534d6 7f64db5f 8ae526e8 900dc8aa 934f0c65 9cf65f04 b7b8a18a c47a3797 d5064679 fb9c4241"}
  - {same_as: "30cd9c", seen: "d05964f3"}
  - {same_as: "d26330", seen: "0acc66c2 3c6f80cc 5d343281 67920396 c5dabd7b"}
  - {same_as: "238d21", seen: "fb81218b"}
judged:
  - backend: paddle
    checks:
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/conv_transpose2d, ops/pad, ops/prelu, ops/std]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/small, ops/adaptive_avg_pool2d, ops/getitem, ops/grid_sample,
                ops/matrix_exp, ops/qr]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse]
        specs: [behaviours/capture/autocast_in_region, behaviours/capture/casts,
                behaviours/capture/compiled_matmul, behaviours/capture/fan_out,
                behaviours/capture/mixed_precision, behaviours/custom/explicit_cotangents,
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
                behaviours/distributed/local_on_a_2x2_mesh,
                behaviours/distributed/local_partial, behaviours/distributed/local_replicate,
                behaviours/distributed/local_shard,
                behaviours/distributed/local_shard_of_columns,
                behaviours/distributed/local_uneven_shard,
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
                behaviours/recompute/saved_tensor_changed_in_region,
                behaviours/recompute/shared_weights,
                behaviours/recompute/stopped_and_discrete_inputs, behaviours/tape/accumulation,
                behaviours/tape/call_with_another_shape, behaviours/tape/clearing,
                behaviours/tape/gradient_of_a_gradient, behaviours/tape/hook_on_an_input,
                behaviours/tape/hook_order, behaviours/tape/hook_removal,
                behaviours/tape/hook_sees_the_sum, behaviours/tape/in_place_on_a_free_tensor,
                behaviours/tape/no_grad_first, behaviours/tape/no_grad_result_is_constant,
                behaviours/tape/python_numbers, behaviours/tape/saved_input_changed,
                behaviours/tape/saved_output_changed, behaviours/tape/second_backward_freed,
                behaviours/tape/second_backward_retained, behaviours/tape/stopped_call_first,
                behaviours/tape/two_calls_one_backward,
                behaviours/training/closed_over_weights,
                behaviours/training/linear_and_custom_tanh, behaviours/training/three_linears,
                graphs/large, graphs/pairs, graphs/updates, graphs/views, ops/acosh,
                ops/adaptive_max_pool2d, ops/adaptive_max_pool3d, ops/addmm, ops/asin,
                ops/asinh, ops/atan, ops/atan2, ops/atanh, ops/avg_pool3d,
                ops/binary_cross_entropy, ops/binary_cross_entropy_with_logits, ops/cdist,
                ops/ceil, ops/cholesky, ops/conv_transpose1d, ops/copysign, ops/cosh,
                ops/cross, ops/cross_entropy, ops/cummax, ops/cummin, ops/cumprod, ops/cumsum,
                ops/det, ops/diagonal, ops/digamma, ops/dropout, ops/dynamic_slice,
                ops/dynamic_update_slice, ops/eigh, ops/eigvalsh, ops/einsum, ops/embedding,
                ops/erf, ops/erfinv, ops/exp2, ops/expm1, ops/flatten, ops/floor, ops/fmax,
                ops/fmin, ops/gelu, ops/group_norm, ops/hardshrink, ops/hardsigmoid,
                ops/hardswish, ops/hardtanh, ops/huber_loss, ops/i0, ops/i1, ops/interpolate,
                ops/inv, ops/kl_div, ops/kron, ops/kthvalue, ops/lerp, ops/lgamma, ops/log10,
                ops/log1p, ops/log2, ops/log_sigmoid, ops/log_softmax, ops/logaddexp,
                ops/logcumsumexp, ops/logit, ops/logsumexp, ops/matrix_norm, ops/matrix_power,
                ops/max, ops/max_pool1d, ops/max_pool2d, ops/max_pool3d, ops/median, ops/min,
                ops/mish, ops/nll_loss, ops/normalize, ops/pinv, ops/pixel_shuffle, ops/pow,
                ops/prod, ops/quantile, ops/reciprocal, ops/relu6, ops/remainder, ops/roll,
                ops/round, ops/rrelu, ops/scaled_dot_product_attention, ops/selu, ops/setitem,
                ops/sinh, ops/slogdet, ops/smooth_l1_loss, ops/softmax, ops/softshrink,
                ops/softsign, ops/solve, ops/solve_triangular, ops/sort, ops/svd, ops/svdvals,
                ops/tan, ops/tanhshrink, ops/topk, ops/trace, ops/tril, ops/triu, ops/trunc,
                ops/unfold, ops/unstack, ops/vector_norm, programs/attention_block,
                programs/dropout_gate, programs/low_rank_penalty, programs/mlp_cross_entropy]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/abs, ops/acos, ops/add, ops/add_n, ops/astype, ops/avg_pool1d,
                ops/broadcast_to, ops/celu, ops/concat, ops/conv1d, ops/conv2d, ops/conv3d,
                ops/cos, ops/cosine_similarity, ops/diag_embed, ops/diff, ops/divide, ops/elu,
                ops/exp, ops/expand_dims, ops/flip, ops/fmod, ops/glu, ops/hypot,
                ops/index_add, ops/index_put, ops/instance_norm, ops/l1_loss, ops/layer_norm,
                ops/ldexp, ops/leaky_relu, ops/linear, ops/log, ops/masked_fill,
                ops/masked_select, ops/matmul, ops/maximum, ops/mean, ops/minimum,
                ops/mse_loss, ops/multiply, ops/nanmean, ops/nansum, ops/negative, ops/outer,
                ops/permute_dims, ops/put_along_axis, ops/relu, ops/repeat, ops/reshape,
                ops/rsqrt, ops/scatter_add, ops/sigmoid, ops/sign, ops/silu, ops/sin, ops/sinc,
                ops/softplus, ops/split, ops/sqrt, ops/square, ops/squeeze, ops/stack,
                ops/stop_gradient, ops/subtract, ops/sum, ops/take, ops/take_along_axis,
                ops/tanh, ops/tensordot, ops/tile, ops/var, ops/vecdot, ops/where, ops/xlogy,
                programs/linear_relu_mean, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/adaptive_avg_pool2d, ops/avg_pool2d, ops/clip, ops/grid_sample, ops/qr]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/batch_norm, ops/conv_transpose2d, ops/pad, ops/prelu, ops/scatter_reduce,
                ops/std]
      - modes: [eager, recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/scatter_reduce]
      - modes: [eager, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/getitem]
      - modes: [eager, static]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/avg_pool2d]
      - modes: [eager, static]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/matrix_exp]
      - modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/small]
      - modes: [eager, static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/batch_norm]
      - modes: [eager, static+recompute]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/clip]
      - modes: [static]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/adaptive_max_pool3d, ops/cos, ops/i1, ops/kthvalue, ops/l1_loss, ops/log10,
                ops/max_pool1d, ops/nansum, ops/relu, ops/roll, ops/sinh, ops/softplus,
                ops/solve_triangular]
      - modes: [static]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/add, ops/asinh, ops/binary_cross_entropy, ops/embedding, ops/group_norm,
                ops/ldexp, ops/masked_fill, ops/matmul, ops/max_pool2d, ops/sinc, ops/solve,
                ops/tan, ops/tanhshrink]
      - modes: [static, recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/recompute/saved_tensor_changed_in_region,
                behaviours/tape/hook_removal, behaviours/tape/hook_sees_the_sum,
                behaviours/tape/in_place_on_a_free_tensor]
      - modes: [static, recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/capture/autocast_in_region, behaviours/distributed/local_partial,
                behaviours/tape/hook_on_an_input, behaviours/tape/hook_order,
                behaviours/tape/saved_input_changed, behaviours/tape/saved_output_changed]
      - modes: [static, recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/distributed/local_on_a_2x2_mesh,
                behaviours/distributed/local_shard_of_columns]
      - modes: [static, recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/distributed/local_replicate, behaviours/distributed/local_shard]
      - modes: [static, recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/capture/mixed_precision, behaviours/distributed/local_uneven_shard]
      - modes: [static, recompute, sharded, static+recompute, recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [graphs/views, programs/dropout_gate]
      - modes: [static, recompute, sharded, static+recompute, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/large, graphs/pairs, graphs/updates, programs/attention_block,
                programs/linear_relu_mean, programs/low_rank_penalty,
                programs/mlp_cross_entropy, programs/multiply_add_sin]
      - modes: [static, "static:program", recompute, "recompute:reentrant", sharded, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/recompute/dropout_in_two_regions, behaviours/tape/no_grad_first]
      - modes: [static, "static:program", recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/capture/fan_out, behaviours/custom/forward_only,
                behaviours/custom/none_gradient,
                behaviours/custom/none_gradient_of_a_live_input,
                behaviours/custom/second_order, behaviours/custom/second_order_through_output,
                behaviours/custom/several_inputs_and_outputs, behaviours/custom/surrogate,
                behaviours/custom/tanh, behaviours/custom/two_in_a_row,
                behaviours/distributed/batch_norm, behaviours/distributed/empty_shard,
                behaviours/distributed/empty_tensor,
                behaviours/distributed/matmul_on_a_2x2_mesh,
                behaviours/distributed/partial_to_replicate,
                behaviours/distributed/replicate_to_shard,
                behaviours/recompute/by_hand_with_weights,
                behaviours/recompute/output_is_input, behaviours/recompute/output_is_repeated,
                behaviours/recompute/shared_weights, behaviours/tape/accumulation,
                behaviours/tape/call_with_another_shape, behaviours/tape/clearing,
                behaviours/tape/second_backward_retained, behaviours/tape/stopped_call_first]
      - modes: [static, "static:program", recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/capture/casts, behaviours/capture/compiled_matmul,
                behaviours/custom/explicit_cotangents, behaviours/custom/gradient_reversal,
                behaviours/custom/order_of_outside_values, behaviours/custom/same_tensor_twice,
                behaviours/custom/saved_intermediate, behaviours/custom/unused_output,
                behaviours/distributed/shard_to_replicate, behaviours/distributed/uneven_batch,
                behaviours/recompute/around_compiled, behaviours/recompute/by_hand,
                behaviours/recompute/closed_over_parameters,
                behaviours/recompute/custom_function_asks,
                behaviours/recompute/dropout_in_region, behaviours/recompute/inside_compiled,
                behaviours/recompute/output_is_none,
                behaviours/recompute/stopped_and_discrete_inputs,
                behaviours/tape/gradient_of_a_gradient,
                behaviours/tape/no_grad_result_is_constant, behaviours/tape/python_numbers,
                behaviours/tape/second_backward_freed, behaviours/tape/two_calls_one_backward]
      - modes: [static, "static:program", recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/training/linear_and_custom_tanh, behaviours/training/three_linears]
      - modes: [static, "static:program", recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/distributed/shard_to_other_axis]
      - modes: [static, "static:program", recompute, sharded, recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/recompute/only_closed_over]
      - modes: [static, "static:program", recompute, sharded, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/training/closed_over_weights]
      - modes: [static, "static:program", "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant"]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/recompute/nested_regions]
      - modes: [recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/cdist, ops/cummin, ops/cumsum, ops/dropout, ops/fmax, ops/glu,
                ops/index_add, ops/layer_norm, ops/median, ops/relu6, ops/softsign,
                ops/subtract, ops/triu, ops/trunc, ops/unstack, ops/xlogy]
      - modes: [recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/acos, ops/add_n, ops/conv_transpose2d, ops/cummax, ops/fmod,
                ops/interpolate, ops/kron, ops/matrix_power, ops/rrelu, ops/scatter_add,
                ops/sign, ops/silu, ops/sum, ops/tensordot, ops/var]
      - modes: [recompute]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/astype]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/lerp, ops/log2, ops/max_pool3d, ops/mish, ops/pixel_shuffle, ops/svdvals]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv3d, ops/linear, ops/minimum]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/avg_pool1d, ops/binary_cross_entropy_with_logits, ops/cholesky, ops/det,
                ops/remainder, ops/round]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/divide, ops/squeeze]
      - modes: [static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/copysign, ops/diff, ops/erfinv, ops/exp, ops/expand_dims, ops/hardsigmoid,
                ops/hardswish, ops/mse_loss, ops/scaled_dot_product_attention, ops/sin,
                ops/topk, ops/tril]
      - modes: [static+recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/dynamic_slice, ops/eigh, ops/eigvalsh, ops/flatten, ops/gelu,
                ops/hardshrink, ops/kl_div, ops/matrix_norm, ops/mean, ops/pad,
                ops/put_along_axis, ops/setitem, ops/square, ops/svd]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/addmm, ops/asin, ops/cumprod, ops/exp2, ops/huber_loss, ops/instance_norm,
                ops/logaddexp, ops/pinv, ops/softmax]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv2d, ops/log, ops/rsqrt]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/acosh, ops/atanh, ops/cosh, ops/cross_entropy, ops/max, ops/reciprocal,
                ops/selu, ops/sigmoid, ops/stop_gradient, ops/take, ops/vecdot]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/hypot, ops/nanmean, ops/reshape, ops/tanh, ops/tile]
      - {specs: [ops/abs], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, large]}
      - {specs: [ops/adaptive_avg_pool2d], modes: [eager], with: [4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool2d], modes: [eager], with: [4-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool3d], modes: [eager], with: [5-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/add_n], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [recompute+sharded], with: [a.grad, b.grad, beta]}
      - {specs: [ops/asin], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, zero, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=bfloat16, dtype=float16, dtype=float64, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/atan], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/atanh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [ceil_mode, count_include_pad, padding, padding=tuple, stride, stride=tuple, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool1d], modes: [sharded], with: [padding=tuple, stride]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding, padding=tuple, stride, stride=tuple, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [static], with: [stride=tuple]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding=tuple, stride, stride=tuple, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [static+recompute], with: [bias, bias.grad, eps, training, weight, weight.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad, 0-d, 1-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [static], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [pos_weight, pos_weight.grad, pos_weight=number, reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [sharded], with: [pos_weight, pos_weight.grad, reduction=mean, target.grad, weight, weight.grad, x.grad]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [eager], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [recompute], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, x.grad, y.grad]}
      - {specs: [ops/ceil], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky], modes: [eager], with: [upper, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [eager], with: [max, max.grad, max=number, min, min.grad, x.grad, 1-d, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [static+recompute], with: [max, max.grad, max=number, x.grad]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding, padding=same, padding=tuple, padding=valid, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [recompute], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding=tuple, stride, weight.grad, x.grad]}
      - {specs: [ops/copysign], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [static+recompute], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/cos], modes: [eager], with: [0-d, 1-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [eager], with: [axis, eps, x1.grad, x2.grad, x2=number, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, weight.grad, x.grad, 2-d, long, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [recompute+sharded], with: [ignore_index, reduction=mean, x.grad]}
      - {specs: [ops/cummax], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [recompute], with: [axis]}
      - {specs: [ops/cummin], modes: [eager], with: [axis, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cummin], modes: [recompute], with: [axis]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cumsum], modes: [recompute], with: [axis]}
      - {specs: [ops/det], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [eager], with: [axis1, axis2, offset, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 3-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/diff], modes: [eager], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diff], modes: [static+recompute], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad]}
      - {specs: [ops/digamma], modes: [eager], with: [1-d, 2-d, 5-d, strided, large, tiny]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/divide], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/dropout], modes: [eager], with: [p, training, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [recompute], with: [p]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [static+recompute], with: [x.grad]}
      - {specs: [ops/dynamic_update_slice], modes: [eager], with: [update.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/eigh], modes: [eager], with: [3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/eigvalsh], modes: [eager], with: [2-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [eager], with: [padding_idx, scale_grad_by_freq, weight.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [static], with: [padding_idx, scale_grad_by_freq, weight.grad]}
      - {specs: [ops/erf], modes: [eager], with: [0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/erfinv], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [static+recompute], with: [axis]}
      - {specs: [ops/expm1], modes: [eager], with: [1-d, 2-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [static+recompute], with: [start_axis]}
      - {specs: [ops/flip], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/floor], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [recompute], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/fmin], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, approximate=tanh, 0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [static+recompute], with: [approximate=tanh]}
      - {specs: [ops/getitem], modes: [eager], with: [2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 1-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/grid_sample], modes: [eager], with: [align_corners, grid.grad, mode=bilinear, mode=nearest, padding_mode=border, padding_mode=reflection, padding_mode=zeros, x.grad, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [static], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [static+recompute], with: [lambd]}
      - {specs: [ops/hardsigmoid], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [max_val, min_val, 0-d, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/i0], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/i1], modes: [eager], with: [0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [eager], with: [allow_negative_indices, alpha, axis, source.grad, x.grad, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [recompute], with: [axis, source.grad, x.grad]}
      - {specs: [ops/index_put], modes: [eager], with: [accumulate, values.grad, x.grad, 2-d, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, mode=area, mode=bicubic, mode=bilinear, mode=linear, mode=trilinear, recompute_scale_factor, scale_factor=tuple, size, size=tuple, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/inv], modes: [eager], with: [2-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [eager], with: [log_target, reduction=batchmean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [static+recompute], with: [log_target, reduction=batchmean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [static], with: [axis, keepdims]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [static], with: [reduction=mean, reduction=none, target.grad, x.grad]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/layer_norm], modes: [recompute], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/ldexp], modes: [eager], with: [x.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/ldexp], modes: [static], with: [x.grad]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 0-d, 1-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/lerp], modes: [eager], with: [weight.grad, weight=number, x.grad, x=number, y.grad, 0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/lgamma], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/log], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log1p], modes: [eager], with: [0-d, 1-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/logit], modes: [eager], with: [eps, 0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis, axis=tuple, keepdims, x.grad, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [static], with: [value.grad, x.grad]}
      - {specs: [ops/masked_select], modes: [eager], with: [x.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [static], with: [x.grad, y.grad]}
      - {specs: [ops/matrix_exp], modes: [eager], with: [3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [eager], with: [keepdims, ord, ord=fro, ord=nuc, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [static+recompute], with: [keepdims, ord, ord=fro]}
      - {specs: [ops/matrix_power], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [recompute+sharded], with: [axis, axis=tuple]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [ceil_mode, padding, padding=tuple, stride, stride=tuple, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [static], with: [padding, stride=tuple]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [ceil_mode, padding=tuple, stride, stride=tuple, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [static], with: [padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [ceil_mode, padding, padding=tuple, stride, stride=tuple, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool3d], modes: [sharded], with: [ceil_mode, padding=tuple, stride=tuple]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mean], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [eager], with: [axis, axis=tuple, interpolation=lower, interpolation=midpoint, keepdims, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [recompute], with: [axis, interpolation=midpoint, keepdims]}
      - {specs: [ops/min], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/mish], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [static+recompute], with: [reduction=mean, target.grad, x.grad]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [recompute+sharded], with: [axis, keepdims]}
      - {specs: [ops/nansum], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [static], with: [keepdims]}
      - {specs: [ops/negative], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, weight.grad, x.grad, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [eager], with: [axis, eps, p, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/pad], modes: [eager], with: [mode=circular, mode=constant, mode=reflect, mode=replicate, value, x.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pad], modes: [static+recompute], with: [mode=replicate, x.grad]}
      - {specs: [ops/permute_dims], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pinv], modes: [eager], with: [rtol, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/pinv], modes: [recompute+sharded], with: [rtol]}
      - {specs: [ops/pixel_shuffle], modes: [eager], with: [4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/prod], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 1-d, 4-d, 5-d, strided, tiny]}
      - {specs: [ops/qr], modes: [eager], with: [mode=complete, mode=reduced, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/quantile], modes: [eager], with: [axis, axis=tuple, interpolation=linear, interpolation=lower, interpolation=midpoint, keepdims, q.grad, x.grad, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/reshape], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/roll], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [static], with: [axis]}
      - {specs: [ops/round], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [eager], with: [lower, training, upper, 0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [recompute], with: [lower, training, upper]}
      - {specs: [ops/rsqrt], modes: [eager], with: [2-d, 3-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [static+recompute], with: [attn_mask, attn_mask.grad, key.grad, query.grad, value.grad]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/scatter_add], modes: [recompute], with: [axis, source.grad, x.grad]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [allow_negative_indices, axis, include_self, reduce=max, reduce=mean, reduce=min, reduce=prod, source.grad, x.grad, 1-d, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [static+recompute], with: [value.grad]}
      - {specs: [ops/sigmoid], modes: [eager], with: [0-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sinc], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/slogdet], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [eager], with: [beta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/softplus], modes: [eager], with: [beta, threshold, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [static], with: [beta, threshold]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softsign], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [eager], with: [a.grad, b.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [static], with: [a.grad, b.grad]}
      - {specs: [ops/solve_triangular], modes: [eager], with: [a.grad, b.grad, unitriangular, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/solve_triangular], modes: [static], with: [a.grad, b.grad, unitriangular]}
      - {specs: [ops/sort], modes: [eager], with: [axis, descending, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/split], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sum], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [eager], with: [full_matrices, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [static+recompute], with: [full_matrices]}
      - {specs: [ops/svdvals], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 1-d, 2-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [recompute+sharded], with: [axis, x.grad]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/tan], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tanhshrink], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [recompute], with: [axes, axes=tuple, x.grad, y.grad]}
      - {specs: [ops/tile], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [static+recompute], with: [axis, largest]}
      - {specs: [ops/trace], modes: [eager], with: [offset, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [eager], with: [k, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [static+recompute], with: [k]}
      - {specs: [ops/triu], modes: [eager], with: [k, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/trunc], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/unfold], modes: [eager], with: [2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [recompute], with: [axis, axis=tuple, correction, keepdims]}
      - {specs: [ops/vecdot], modes: [eager], with: [axis, x.grad, y.grad, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [recompute+sharded], with: [axis, x.grad, y.grad]}
      - {specs: [ops/vector_norm], modes: [eager], with: [axis, axis=tuple, keepdims, ord, 0-d, 1-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/xlogy], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/xlogy], modes: [recompute], with: [x.grad, x=number, y.grad]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/low_rank_penalty], modes: [eager], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/low_rank_penalty], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [static, recompute, static+recompute], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [multiply.x.grad, multiply.y.grad]}
