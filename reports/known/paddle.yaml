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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 3], "grad": true}], "ops": [{"op": "avg_pool1d", "in": ["x"], "options": {"kernel_size": [3]}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0]}}
  - id: "401659"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.8, but should be 0.2, where x = 1"
    ops: [avg_pool2d]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [avg_pool2d.ceil_mode, avg_pool2d.divisor_override]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": [1, 4], "ceil_mode": true, "divisor_override": 5}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "c228eb"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.8, but should be 0.2, where x = 1"
    ops: [avg_pool2d]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [avg_pool2d.count_include_pad, avg_pool2d.divisor_override, avg_pool2d.padding]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": 3, "padding": [1, 1], "count_include_pad": false, "divisor_override": 5}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "bc8b3c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 12, but should be 1, where x = 1"
    ops: [avg_pool3d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [avg_pool3d.ceil_mode, avg_pool3d.divisor_override]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [3, 2, 2], "ceil_mode": true, "divisor_override": 1}, "out": ["out"]}], "placements": {"x": 3}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "d097f3"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 18, but should be 6"
    ops: [avg_pool3d]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [avg_pool3d.count_include_pad, avg_pool3d.divisor_override, avg_pool3d.padding]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 3], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [3, 1, 3], "padding": [1, 0, 0], "count_include_pad": false, "divisor_override": 1}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1]}, {"name": "running_mean", "shape": [1]}, {"name": "running_var", "shape": [1], "domain": {"min": 0}}, {"name": "weight", "shape": [1]}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", "running_mean", "running_var", "weight", "bias"], "out": ["out"]}], "placements": {"running_mean": 0, "running_var": 0, "weight": 0, "bias": 0}}, "values": {"x": [1.0], "running_mean": [2.0], "running_var": [3.0], "weight": [6e-07], "bias": [1.5], "g_out": [1.0]}}
  - id: "bc4d56"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -100, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "54107b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -1, where x = 1, target = 0.5"
    ops: [binary_cross_entropy_with_logits]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "max", "grad": true}, {"name": "x", "grad": true}], "ops": [{"op": "clip", "in": ["x", null, "max"], "out": ["out"]}], "placements": {"max": "partial"}}, "values": {"max": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "676bb5"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 25.375 at [0, 1, 0], but should be 0 (2 of 2 elements wrong)"
    ops: [conv1d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [conv1d.dilation, conv1d.groups, conv1d.padding]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 9, 1], "grad": true}, {"name": "weight", "shape": [3, 3, 2], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "options": {"padding": "same", "dilation": [3], "groups": 3}, "out": ["out"]}], "placements": {"x": 2, "weight": 1, "bias": 0}}, "values": {"x": [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "7d6e4f"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of g_out is 0, but should be 1, where x = 1, weight = 2"
    ops: [conv2d]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1]}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 1}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0], "g_first_grad_weight": [1.0]}}
  - id: "d97403"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 7.875 at [0, 1, 0, 0], but should be 0 (2 of 2 elements wrong)"
    ops: [conv2d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [conv2d.dilation, conv2d.groups, conv2d.padding]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 4, 1, 1], "grad": true}, {"name": "weight", "shape": [2, 2, 1, 2], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "options": {"padding": "same", "dilation": 2, "groups": 2}, "out": ["out"]}], "placements": {"x": 3, "weight": 3, "bias": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0]}}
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
  - id: "7880ed"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x1 is -inf, but should be 0, where x1 = -1e-10, x2 = 9e-11; gradient of x2 is inf, but should be 0, where x1 = -1e-10, x2 = 9e-11"
    ops: [cosine_similarity]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [cosine_similarity.eps, tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0, "eps": 0.0}, "out": ["out"]}], "placements": {"x1": "partial", "x2": "partial"}}, "values": {"x1": [-1e-10], "x2": [9e-11], "g_out": [1.0]}}
  - id: "9b9d2b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf, but should be -1"
    ops: [cosine_similarity]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [cosine_similarity.eps, tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": -1, "eps": 0.0}, "out": ["out"]}], "placements": {"x2": 0}}, "values": {"x1": [1.0], "x2": [-1e-30], "g_out": [1.0]}}
  - id: "07d73f"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [cross]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-1]}}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"x": 0, "target": 0}}, "values": {"x": [200.0, 2.0], "target": [1], "g_out": [1.0]}}
  - id: "2ed003"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [1, 1], but should be 0.4, where x = 0.4 (4 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.4, 0.4, 0.4, 0.4], "g_out": [1.0]}}
  - id: "c1a26c"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0, but should be 1, where x = 1"
    ops: [diag_embed]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "divide", "in": ["x", 1.1], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "baf2f3"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [divide, matmul, permute_dims]
    kind: crash
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "t2", "shape": [2, 3, 4], "grad": true}, {"name": "t1", "shape": [2, 3, 4], "grad": true}], "ops": [{"op": "permute_dims", "in": ["t2"], "options": {"axes": [0, 2, 1]}, "out": ["t3"]}, {"op": "matmul", "in": ["t1", "t3"], "out": ["t4"]}, {"op": "divide", "in": ["t4", 2.0], "out": ["scores"]}], "outputs": ["scores"], "used": ["scores"], "regions": [[0, 3]], "placements": {"x": 1, "t2": 1, "t1": 0}}, "values": {"t2": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "t1": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_scores": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3082b9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 0, 0], but should be -3, where x = 2 (1 of 2 elements wrong)"
    ops: [eigh]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "eigh", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"]}, "values": {"x": [1.0, 2.0], "g_out0": [1.0, -3.0]}}
  - id: "63195a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.249136 at [0, 1, 0], but should be -2.11645e-17, where x = 3 (2 of 8 elements wrong)"
    ops: [eigvalsh]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "options": {"approximate": "tanh"}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "93df96"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [grid_sample]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "grid", "shape": [1, 1, 1, 1, 3], "grad": true}], "ops": [{"op": "grid_sample", "in": ["x", "grid"], "options": {"padding_mode": "reflection"}, "out": ["out"]}], "placements": {"x": 0, "grid": 0}}, "values": {"x": [1.0], "grid": [2.0, 3.0, 0.5], "g_out": [1.0]}}
  - id: "e30d2e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 316.228 at [0, 1], but should be 0, where x = 2 (2 of 2 elements wrong)"
    ops: [group_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 2], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 2}, "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0, 2.0, -1000.0, -1001.08014], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "e9af6c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.5, but should be 0, where x = -0.5"
    ops: [hardshrink]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [6, 6], "mode": "bilinear"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "fd78c6"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -1, where target = 1, x = 2"
    ops: [kl_div]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "target", "domain": {"min": 0}, "grad": true}, {"name": "x", "grad": true}], "ops": [{"op": "kl_div", "in": ["x", "target"], "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"target": [1.0], "x": [2.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": "partial"}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "6c56b0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [0, 0, 0], but should be -158.114, where x = 0.6 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [layer_norm.normalized_shape, layer_norm.weight]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2, 1], "grad": true}, {"name": "weight", "shape": [2, 1]}], "ops": [{"op": "layer_norm", "in": ["x", "weight", null], "options": {"normalized_shape": [2, 1]}, "out": ["out"]}], "placements": {"x": 2, "weight": 0}}, "values": {"x": [0.6, 0.6], "weight": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "5161f0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be 1.1, where y = 1, weight = 2"
    ops: [lerp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30, 2.0], "g_out": [1.0, 1.0]}}
  - id: "17a2c5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of value is 0, but should be 1, where x = 1, value = 2"
    ops: [masked_fill]
    kind: gradient
    site: backward
    modes: [eager, recompute]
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
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "options": {"ord": "nuc"}, "out": ["out"]}]}, "values": {"x": [1.0, 0.0, 0.0, 1.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 2], "grad": true}, {"name": "target", "shape": [3], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-100]}}, {"name": "weight", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "nll_loss", "in": ["x", "target", "weight"], "out": ["out"]}], "placements": {"x": "partial", "weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "target": [0, -100, 1], "weight": [2.0, 3.0], "g_out": [1.0]}}
  - id: "add81e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.00009e-12, but should be 0, where x = 1"
    ops: [normalize]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.001}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-2.0, -2.0, -2.0, -2.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "3346ac"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [prelu]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "prod", "in": ["x"], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 4}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "1c17d8"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [put_along_axis]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 0}}, {"name": "x", "shape": [1], "grad": true}, {"name": "values", "shape": [1], "grad": true}], "ops": [{"op": "put_along_axis", "in": ["x", "indices", "values"], "out": ["out"]}]}, "values": {"indices": [-1], "x": [1.0], "values": [2.0], "g_out": [1.0]}}
  - id: "e7072f"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [qr]
    kind: crash
    modes: [eager, recompute, sharded, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "qr", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out1": [1.0]}}
  - id: "505fcb"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of q is 0, but should be 1, where q = 0.5"
    ops: [quantile]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"q": 0}}, "values": {"x": [1.0, 2.0], "q": [0.5], "g_out": [1.0]}}
  - id: "9c9b0e"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [reshape]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "rrelu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1.0], "g_out": [1.0], "seed": [72261262]}}
  - id: "9f2ccf"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [rsqrt]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "rsqrt", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "121dc5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of query is -400.953, but should be 0, where query = 1; gradient of key is 4.00953e-28 at [0, 0], but should be 0, where key = -1e+30, value = 3 (1 of 2 elements wrong)"
    ops: [scaled_dot_product_attention]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"allow_negative_indices": true}, "out": ["out"]}], "placements": {"indices": 0, "source": 0, "x": 0}}, "values": {"x": [1.0], "indices": [-1], "source": [2.0], "g_out": [1.0]}}
  - id: "baf291"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [scatter_reduce]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [scatter_reduce.allow_negative_indices, scatter_reduce.reduce]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "silu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-100.0], "g_out": [1.0]}}
  - id: "f24c71"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -2.78275e-08, but should be 0, where x = 1"
    ops: [sinc]
    kind: value
    site: forward
    modes: [static, static+recompute]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "61a9dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [solve]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "solve_triangular", "in": ["a", "b"], "options": {"upper": false, "unitriangular": true}, "out": ["out"]}]}, "values": {"a": [1.0], "b": [2.0], "g_out": [1.0]}}
  - id: "7820f3"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [squeeze]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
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
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1, 1], "grad": true}], "ops": [{"op": "svdvals", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "638961"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 3 at [0, 0, 1], but should be 0.5 (4 of 4 elements wrong)"
    ops: [take]
    kind: value
    site: forward
    modes: [sharded, recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}, {"name": "indices", "shape": [0], "kind": "int", "domain": {"min": -1, "max": 0}}], "ops": [{"op": "take", "in": ["x", "indices"], "options": {"axis": 1}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0], "indices": [], "g_out": [], "g_first_grad_x": [1.0, 1.0]}}
  - id: "f30555"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [tanh]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "61eb4c"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [tile]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tile", "in": ["x"], "options": {"repetitions": [2, 2]}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0]}}
  - id: "70ddb5"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([0, 2]) mismatch Tensor [ output_0 ] with shape paddle.Size([0, -1])"
    ops: [topk]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [static, static+recompute]
    traits: [empty]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 2], "grad": true}], "ops": [{"op": "topk", "in": ["x"], "options": {"k": 2}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [], "g_out": []}}
  - id: "d26330"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [3], but should be 2, where x = 0.5 (1 of 7 elements wrong)"
    ops: [unfold]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [7], "grad": true}], "ops": [{"op": "unfold", "in": ["x"], "options": {"axis": -1, "size": 4, "step": 3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "238d21"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [unstack]
    kind: crash
    modes: [eager, recompute]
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
    modes: [static]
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
    case: {"format": 1, "mode": "eager", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "reverse", "takes": ["x"], "returns": ["x"], "types": {"x": {"shape": [4, 3]}}, "custom": {"backward": {"name": "reverse", "takes": ["g_0"], "steps": [{"op": "multiply", "in": [-0.5, "g_0"], "out": ["t1"]}], "returns": ["t1"], "types": {"g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}}}, "surrogate": true}}, {"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["t1"]}, {"call": "reverse", "in": ["t1"], "out": ["t2"]}, {"op": "sin", "in": ["t2"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "cc39b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 12 at [0, 1], but should be 36, where x = 2 (12 of 12 elements wrong)"
    spec: behaviours/custom/second_order
    kind: gradient
    site: backward
    modes: [static, "static:program", recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}, {"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "cube", "takes": ["x"], "steps": [{"op": "multiply", "in": ["x", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["x"], "backward": {"name": "cube", "takes": ["x", "g_0"], "steps": [{"op": "multiply", "in": [3.0, "g_0"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "x"], "out": ["t3"]}], "returns": ["t3"], "types": {"x": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "cube", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "x"], "out": ["t3"]}, {"backward": ["t3"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "fe7f61"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/custom/second_order
    kind: crash
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "cube", "takes": ["x"], "steps": [{"op": "multiply", "in": ["x", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["x"], "backward": {"name": "cube", "takes": ["x", "g_0"], "steps": [{"op": "multiply", "in": [3.0, "g_0"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "x"], "out": ["t3"]}], "returns": ["t3"], "types": {"x": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "cube", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9f4e3a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 20.0855 at [0, 2], but should be 80.3421, where x = 3 (12 of 12 elements wrong)"
    spec: behaviours/custom/second_order_through_output
    kind: gradient
    site: backward
    modes: [static, "static:program", recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}, {"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "my_exp", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["out"], "backward": {"name": "my_exp", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "out"], "out": ["t1"]}], "returns": ["t1"], "types": {"out": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "my_exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "x"], "out": ["t3"]}, {"backward": ["t3"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "5ad58c"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/custom/second_order_through_output
    kind: crash
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "my_exp", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["out"], "backward": {"name": "my_exp", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "out"], "out": ["t1"]}], "returns": ["t1"], "types": {"out": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "my_exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "slope": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "6fcb05"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [1, 0], but should be 4.89136, where x = 0.5, w = 1.5 (12 of 12 elements wrong)"
    spec: behaviours/recompute/by_hand_with_weights
    kind: gradient
    site: backward
    modes: [static, static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "w", "shape": [4, 3], "grad": true}, {"name": "b", "shape": [4], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 4]}], "functions": [{"name": "layer", "takes": ["x", "w", "b"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "relu", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["static"]}, {"name": "again", "takes": ["x", "w", "b"], "steps": [{"call": "layer", "in": ["x", "w", "b"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "out": {"shape": [4, 4]}}, "custom": {"saved": ["x", "w", "b"], "backward": {"name": "again", "takes": ["x", "w", "b", "g_0"], "steps": [{"vjp": "layer", "in": ["x", "w", "b"], "g": ["g_0"], "out": ["t1", "t2", "t3"]}], "returns": ["t1", "t2", "t3"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "g_0": {"shape": [4, 4]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4]}}}}}, {"name": "program", "takes": ["x", "w", "b"], "steps": [{"call": "again", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["recompute"]}], "steps": [{"call": "program", "in": ["x", "w", "b"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [4, 3]}, "b": {"shape": [4]}, "out": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "t4": {"shape": [4]}}, "layouts": {"x": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "w": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "b": [3.0, 0.5, 1.5, 2.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "99857d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [0, 3], but should be 1.39576, where x = 0.5, scale = 1.5 (20 of 20 elements wrong)"
    spec: behaviours/recompute/custom_function_asks
    kind: gradient
    site: backward
    modes: [static, recompute, static+recompute, "static+recompute:reentrant", recompute+sharded]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "scale", "shape": [4, 5]}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "scaled_square", "takes": ["x", "scale"], "steps": [{"op": "multiply", "in": ["scale", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "custom": {"saved": ["x", "scale"], "backward": {"name": "scaled_square", "takes": ["x", "scale", "g_0"], "steps": [{"op": "multiply", "in": [2.0, "scale"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "g_0"], "out": ["t3"]}, {"op": "multiply", "in": ["x", "x"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "g_0"], "out": ["t5"]}], "returns": ["t3", "t5"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "g_0": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "t3": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [4, 5]}}}, "if_needed": ["x", "scale"]}}, {"name": "program", "takes": ["x", "scale"], "steps": [{"call": "scaled_square", "in": ["x", "scale"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 5]}, "scale": {"shape": [4, 5]}, "out": {"shape": [4, 5]}, "g_1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "scale": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "763020"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is 48.73 at [1, 2], but should be 24.365, where x = 2.5 (12 of 12 elements wrong)"
    spec: behaviours/recompute/saved_tensor_changed_in_region
    kind: gradient
    site: backward
    modes: [recompute, recompute+sharded]
    case: {"format": 1, "mode": "recompute", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}], "cotangents": [{"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}, {"do": "multiply_in_place", "in": ["out"], "options": {"y": 2.0}}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "out": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"with": "may_raise", "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "fbffb9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 1], but should be -6.57324, where x = 0.5 (8 of 8 elements wrong)"
    spec: behaviours/tape/gradient_of_a_gradient
    kind: gradient
    site: backward
    modes: [static]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}, {"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "slope"], "out": ["t3"]}, {"op": "add", "in": ["t3", "x"], "out": ["t4"]}, {"backward": ["t4"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "slope": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "d50c99"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/gradient_of_a_gradient
    kind: crash
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "slope": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "5ee101"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.0806 at [0, 0], but should be 2.16121, where x = 1 (20 of 20 elements wrong)"
    spec: behaviours/tape/hook_order
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "w", "shape": [5], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}, {"name": "double", "takes": ["gradient"], "steps": [{"op": "multiply", "in": ["gradient", 2.0], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "double"}}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "y": {"shape": [4, 5]}, "handle": {}, "handle_": {}, "g_1": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [5]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "w": [2.0, 3.0, 0.5, 1.5, 2.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "de3c2e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1.0806 at [0, 0], but should be 2.16121, where x = 1 (20 of 20 elements wrong)"
    spec: behaviours/tape/hook_removal
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "w", "shape": [5], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "t1": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}, {"name": "double", "takes": ["gradient"], "steps": [{"op": "multiply", "in": ["gradient", 2.0], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "double"}}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 5]}, "w": {"shape": [5]}, "y": {"shape": [4, 5]}, "handle": {}, "handle_": {}, "g_1": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [5]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "w": [2.0, 3.0, 0.5, 1.5, 2.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "8d770e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -5.6681 at [0, 1], but should be -1.24816, where x = 2 (8 of 8 elements wrong)"
    spec: behaviours/tape/hook_sees_the_sum
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}, {"name": "squash", "takes": ["gradient"], "steps": [{"op": "tanh", "in": ["gradient"], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "squash"}}, {"op": "sin", "in": ["y"], "out": ["t4"]}, {"op": "multiply", "in": ["y", "y"], "out": ["t5"]}, {"op": "add", "in": ["t4", "t5"], "out": ["t6"]}, {"backward": ["t6"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t8"]}, {"show": "t8", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "y": {"shape": [4, 2]}, "watched": {}, "handle": {}, "t4": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}, "t6": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t7": {"shape": [4, 2]}, "t8": {"shape": [4, 2]}, "t9": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "b082fc"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [3, 1], but should be 3.88051, where x = 6 (12 of 12 elements wrong)"
    spec: behaviours/tape/no_grad_first
    kind: gradient
    site: backward
    modes: [static]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "w", "shape": [3], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [3]}, "t1": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"with": "no_grad", "steps": [{"call": "program", "in": ["x", "w"], "out": ["first"]}]}, {"call": "program", "in": ["x", "w"], "out": ["t2"]}, {"op": "add", "in": ["t2", "x"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [4, 3]}, "w": {"shape": [3]}, "first": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "t5": {"shape": [3]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "w": [2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "4b187f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is -4.85268 at [0, 2], but should be -0.485268, where x = 3, scale = 0.5 (12 of 12 elements wrong)"
    spec: behaviours/tape/saved_input_changed
    kind: gradient
    site: backward
    modes: [static, recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant", recompute+sharded]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "scale", "shape": [4, 3]}], "cotangents": [{"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x", "scale"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "scale"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["y"]}, {"do": "multiply_in_place", "in": ["scale"], "options": {"y": 10.0}}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "scale": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9db4b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is -2.94664 at [2, 1], but should be 0.0265922, where x = 2.5 (8 of 8 elements wrong)"
    spec: behaviours/tape/saved_output_changed
    kind: gradient
    site: backward
    modes: [static]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "cotangents": [{"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"with": "may_raise", "steps": [{"do": "add_in_place", "in": ["y"], "options": {"y": 1.0}}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "y": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9e5a58"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/second_backward_freed
    kind: crash
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 2]}, {"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "t1": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}]}], "types": {"x": {"shape": [4, 2]}, "w": {"shape": [2]}, "y": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "t3": {"shape": [2]}, "g_2": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "b997dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/second_backward_retained
    kind: crash
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 4], "grad": true}, {"name": "w", "shape": [4], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 4]}, {"name": "g_2", "shape": [4, 4]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 4]}, "w": {"shape": [4]}, "t1": {"shape": [4, 4]}, "out": {"shape": [4, 4]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"], "retain": true}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"backward": ["y"], "g": ["g_2"]}], "types": {"x": {"shape": [4, 4]}, "w": {"shape": [4]}, "y": {"shape": [4, 4]}, "g_1": {"shape": [4, 4]}, "t2": {"shape": [4, 4]}, "t3": {"shape": [4]}, "g_2": {"shape": [4, 4]}, "t4": {"shape": [4, 4]}, "t5": {"shape": [4]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "w": [2.0, 3.0, 0.5, 1.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "05316a"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    spec: behaviours/training/linear_and_custom_tanh
    kind: crash
    modes: [static+recompute+sharded]
    case: {"format": 1, "mode": "static+recompute+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3]}, {"name": "target", "shape": [4, 2]}, {"name": "w", "shape": [2, 3], "grad": true}, {"name": "b", "shape": [2], "grad": true}], "functions": [{"name": "my_tanh", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "custom": {"saved": ["out"], "backward": {"name": "my_tanh", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["out", "out"], "out": ["t1"]}, {"op": "subtract", "in": [1.0, "t1"], "out": ["t2"]}, {"op": "multiply", "in": ["g_0", "t2"], "out": ["t3"]}], "returns": ["t3"], "types": {"out": {"shape": [4, 2]}, "g_0": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "t3": {"shape": [4, 2]}}}}}, {"name": "program", "takes": ["x", "target", "w", "b"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"call": "my_tanh", "in": ["t1"], "out": ["t2"]}, {"op": "mse_loss", "in": ["t2", "target"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "target": {"shape": [4, 2]}, "w": {"shape": [2, 3]}, "b": {"shape": [2]}, "t1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "out": {}}, "marks": ["recompute", "static"]}], "steps": [{"with": "train", "steps": [{"do": "optimizer", "in": ["w", "b"], "out": ["optimizer"], "options": {"rate": 0.5}}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss1"]}, {"backward": ["loss1"]}, {"show": "loss1", "as": "the loss of step 1"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 1", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 1", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss2"]}, {"backward": ["loss2"]}, {"show": "loss2", "as": "the loss of step 2"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 2", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 2", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss3"]}, {"backward": ["loss3"]}, {"show": "loss3", "as": "the loss of step 3"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 3", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 3", "role": "trained", "of": "b"}]}], "types": {"x": {"shape": [4, 3]}, "target": {"shape": [4, 2]}, "w": {"shape": [2, 3]}, "b": {"shape": [2]}, "optimizer": {}, "loss1": {}, "loss2": {}, "loss3": {}}, "layouts": {"x": [0], "target": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "target": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "w": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "b": [0.5, 1.5]}}
  - id: "264893"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    spec: behaviours/training/three_linears
    kind: crash
    modes: [static+recompute+sharded]
    case: {"format": 1, "mode": "static+recompute+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 4]}, {"name": "target", "shape": [4, 3]}, {"name": "w1", "shape": [3, 4], "grad": true}, {"name": "w2", "shape": [3, 4], "grad": true}, {"name": "w3", "shape": [3, 4], "grad": true}], "functions": [{"name": "gated", "takes": ["value", "gate", "shift"], "steps": [{"op": "add", "in": ["value", "shift"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["squashed"]}, {"op": "multiply", "in": ["squashed", "gate"], "out": ["out"]}], "returns": ["out"], "types": {"value": {"shape": [4, 3]}, "gate": {"shape": [4, 3]}, "shift": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "squashed": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "custom": {"saved": ["gate", "squashed"], "backward": {"name": "gated", "takes": ["gate", "squashed", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "gate"], "out": ["t1"]}, {"op": "multiply", "in": ["squashed", "squashed"], "out": ["t2"]}, {"op": "subtract", "in": [1.0, "t2"], "out": ["t3"]}, {"op": "multiply", "in": ["t1", "t3"], "out": ["t4"]}, {"op": "multiply", "in": ["g_0", "squashed"], "out": ["t5"]}], "returns": ["t4", "t5", null], "types": {"gate": {"shape": [4, 3]}, "squashed": {"shape": [4, 3]}, "g_0": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}}}}}, {"name": "program", "takes": ["x", "target", "w1", "w2", "w3"], "steps": [{"op": "linear", "in": ["x", "w3", null], "out": ["t1"]}, {"op": "stop_gradient", "in": ["t1"], "out": ["shift"]}, {"op": "linear", "in": ["x", "w1", null], "out": ["t3"]}, {"op": "linear", "in": ["x", "w2", null], "out": ["t4"]}, {"call": "gated", "in": ["t3", "t4", "shift"], "out": ["t5"]}, {"op": "mse_loss", "in": ["t5", "target"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 4]}, "target": {"shape": [4, 3]}, "w1": {"shape": [3, 4]}, "w2": {"shape": [3, 4]}, "w3": {"shape": [3, 4]}, "t1": {"shape": [4, 3]}, "shift": {"shape": [4, 3]}, "t3": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}, "out": {}}, "marks": ["recompute", "static"]}], "steps": [{"with": "train", "steps": [{"do": "optimizer", "in": ["w1", "w2", "w3"], "out": ["optimizer"], "options": {"rate": 0.125}}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss1"]}, {"backward": ["loss1"]}, {"show": "loss1", "as": "the loss of step 1"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 1", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 1", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 1", "role": "trained", "of": "w3"}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss2"]}, {"backward": ["loss2"]}, {"show": "loss2", "as": "the loss of step 2"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 2", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 2", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 2", "role": "trained", "of": "w3"}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss3"]}, {"backward": ["loss3"]}, {"show": "loss3", "as": "the loss of step 3"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 3", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 3", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 3", "role": "trained", "of": "w3"}]}], "types": {"x": {"shape": [4, 4]}, "target": {"shape": [4, 3]}, "w1": {"shape": [3, 4]}, "w2": {"shape": [3, 4]}, "w3": {"shape": [3, 4]}, "optimizer": {}, "loss1": {}, "loss2": {}, "loss3": {}}, "layouts": {"x": [0], "target": [0], "w1": ["replicate"], "w2": ["replicate"], "w3": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "target": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "w1": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125], "w2": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5], "w3": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5]}}
  - {same_as: "37c0b1", seen: "2cad8df2"}
  - {same_as: "ba213f", seen: "984a70b1"}
  - {same_as: "c5167b", seen: "23ebbaef"}
  - {same_as: "c228eb", seen: "04768316 07e28808 3dd7fcd4 b0ab9e04 f746ee28"}
  - {same_as: "bc8b3c", seen: "4b7cbb6d 68bf8313 8abcb09b 9eed594b fd3a0ebc"}
  - {same_as: "d097f3", seen: "06bcac4f 07eb0f96 484062e6 c731b460"}
  - {same_as: "0ff4a5", seen: "525901a9"}
  - {same_as: "617544", seen: "366875a7 760b94f0 7e4ad897 92a3952c bf94dcd4"}
  - {same_as: "1aec93", seen: "ccd43af4 e000b6d5"}
  - {same_as: "253656", seen: "c4e71b41"}
  - {same_as: "54107b", seen: "071438cc 147ac4e8 31946df0 3a8efe66 3fcdfc77 582c410c 599e6d5e 5a8a70fb 5bc15177 62492077 7621d4c3 809dd79c 8e68c988 9fc27f9b aa823500 acf42386 d0d597b2 e63fcf02 f024ec2a f24f24cf f5fd131b"}
  - {same_as: "932a79", seen: "2058fdfe"}
  - {same_as: "10d4e9", seen: "b9118045"}
  - {same_as: "cd0915", seen: "71d12c9a"}
  - {same_as: "d116eb", seen: "027bec36 0c8f1e41 1e93e8b4 2582dc39 2594a997 552741ee 5bc5db86 6825b9a6 6b033051 6df4aa29 9ebece2b bb593cc6 c5bfdd91 c73f7750 d7444fda e1e2bbf6"}
  - {same_as: "d97403", seen: "03496999 47f28b48 799f5f74 aff46f24 c09c0b66"}
  - {same_as: "737d96", seen: "0e1bbe54 5f5aec69 b896eac4 f9cf3c0f"}
  - {same_as: "ad2fa5", seen: "07876d81 317fe7c1 34eff014 3eeef89b 6418b663 6525927b 65f1d458 673965d8 be5d341f c51f38b3 d69f4a68"}
  - {same_as: "2ed003", seen: "4766d460"}
  - {same_as: "c1a26c", seen: "066d2987 15317a4a 1dd0745a 2167c212 281500b6 4d2fb228 9106509a 92ec4ad0 b5cfdfe9 b8ed64c9 cb23a99f ce73ed07 d1afcfa6 d483f927 eb9b6a16 eb9bf1c5 ec12355a"}
  - {same_as: "c65c15", seen: "2cad8df2"}
  - {same_as: "baf2f3", seen: "547bbce4 ed3fa0ed"}
  - {same_as: "3082b9", seen: "09f313ce 3b3c5ff2 46e27392 48c03d5c 520235a4 71dbe4e8 737d5dab 77ff3370 7993506c 7e8492da 86d5cee7 88f14ae2 954f2f0d 9a893d3c aabeff9d ae5ca6de b4f01718 b9e87c98 bc417160 db4b98f9 e1cc0e50 e752cfda ee09b8c7 efc82014 f1396723"}
  - {same_as: "63195a", seen: "0a227df9 0ff57541 1974fb1c 277d74a0 28120511 300cf607 332a72e1 3920fb74 3a362e79 482354d4 4e67369b 5750ad73 5da1025b 5df4af13 629899dc 6cb7250d 70645758 7a97a902 7ba4b000 7e7d86a6 8262b806 838dd28f 9063fbdf 9557fb20 993db50a 99531297 a5ac8cf1 a77de203 a7979045 a9edaed1 aefbeffa b233e0b7 b8988fb0 b9dfda92 bb191dd7 bb71cbaa bc00ff60 c2d12c61 cbdd14f5 cd7120bb ce0905a9 d4978d9a d5a2e45b d5ec53c6 d8627058 dddd64f4 e01d57d9 e498ef4e eae24968 eb7d8f3e f032f296 f45529c3 fea1eeec"}
  - {same_as: "93df96", seen: "3d384a7c 4edac7c8"}
  - {same_as: "e30d2e", seen: "06a139f5 0dc9f55a 112dcff9 16ce21b8 1d7661a3 21fe080a 28420c52 2c698d4a 2ced9f73 3eb96bb4 48d5e98a 4e38fcc6 508ec83d 56debfa4 5a4e4738 6197a2e5 628c7666 6b779d09 788c2dbf 867503f4 8792bb07 8d118076 93553f2a 964a0a24 c72a9b9d cab3577c d3cb55c7 d6f23820 db3d67b8 dcdb8b95 e524f779 e6d98611 e899a33f e8bbffb5 f52995a7 fe98394a"}
  - {same_as: "88bc63", seen: "00b1e699 8ef8963c 8f323b8a c4c4e281"}
  - {same_as: "423a9a", seen: "1a5a29c3 1ad730d0 d4df4379 eef041fa"}
  - {same_as: "49b755", seen: "0a456327 0ac3f3cf 147d8bd8 1eb5cec3 6797cfd7 69357647 c38bc8fb e4aa495e e68d19eb"}
  - {same_as: "9f4b7c", seen: "0e7390e0 2ba0c3e4 e9a48058 eb6990ff f6e951ba"}
  - {same_as: "73150b", seen: "27124f81 3e9f0a25 aba0d657 ac0bf2be b5a6946b c5d9bbf3 e79a33d5"}
  - {same_as: "0b1069", seen: "f0f475d2"}
  - {same_as: "ea800a", seen: "512e9d8b 816e5599 9e565f4c de331c09"}
  - {same_as: "60a67b", seen: "001bb37f 3e50b278 41bde555 5e1c8c2b 5e3ab532 c51a8cd1 cfc490da"}
  - {same_as: "8e981e", seen: "63da2c3e 7ae77142 9a21f85a fab5e1bc"}
  - {same_as: "c89bee", seen: "c0345877"}
  - {same_as: "fd78c6", seen: "07c6df49 45b0f4e0 7012a282 73e5caa1 77794f9a 790095d8 aafca80c d1030d3c e1a3cf03 f0413c9b f2e0fb22 f599f614"}
  - {same_as: "2a6630", seen: "1cbe5d4a 2268124f 486e5dca 540f3a29 5eb2c9e2 632373fd 6f772eb7 88f48c89 95be5b5d 9a384cc2 a5700f69 a802e6ff ae54168d"}
  - {same_as: "806681", seen: "02166999 0b021723 0f6b6dd1 17c0c14c 1a86beb0 1fa8c749 23b3fcb5 24c44a5e 28cc762e 39ede493 3aa94045 44ee3ba0 477d917e 49ae8419 4b0d7b9a 4c178400 4eafd05f 4f93d973 5e334e57 5e772045 6424200e 6a2cf407 6ef92ce5 73606553 743910f9 77a4de22 79955115 79abe0d9 7e391cab 841bb2f4 8b763e3d 8c12c7b8 8c597b90 95bd8b50 976ba895 9795231e 992be21f 9cb0f6b0 a4b47754 a632fc3d a6c0a318 a70f5b82 abcd93a5 af33eada b87e8c97 bd810080 beb1d0f4 c2f495ca c50ae3bc ccefda61 cdc1d502 ceed25b1 d109d886 d1993bbf d2be6156 d3a4d346 d8955118 db534e3f e0b9e66c ecd08cec ee6c3b35 f29e22b9 f50811d9 f6282970 fcf28b31 ffda9b76"}
  - {same_as: "5161f0", seen: "71d12c9a 8f25b907 9be570bf 9cc34651 c67fee1b e270b9f2 e8cc2fde"}
  - {same_as: "d66134", seen: "8242d999 8246dadf"}
  - {same_as: "944ac1", seen: "5550e24e 8ca0fb1a"}
  - {same_as: "f6e21a", seen: "18347133 33c05857 bdf55f83"}
  - {same_as: "17a2c5", seen: "2f8bb31b 3973a66e 682b8128 84445867 9976795e 9c48b1df bc950a0a caad7c48 cc9057d7 d046568a e0180c8f e337192c e7a91265 ea5d04cc f0eb06dc"}
  - {same_as: "93a8b8", seen: "4cd055b6 9f04248e"}
  - {same_as: "b45274", seen: "2cce1a8f"}
  - {same_as: "1e714e", seen: "a3d9a462 baac030d e3900ceb"}
  - {same_as: "24ceea", seen: "043b691c"}
  - {same_as: "aa9c12", seen: "b5abde04"}
  - {same_as: "9fc815", seen: "a2465129 e5fe0d2f"}
  - {same_as: "884cd7", seen: "67df627d b76f6aad"}
  - {same_as: "07b8ce", seen: "2cad8df2 7887dc88 7bede1d9 facdd103"}
  - {same_as: "5e7a11", seen: "744d53f3"}
  - {same_as: "9d950a", seen: "c97e063f"}
  - {same_as: "73252d", seen: "9907a0d7"}
  - {same_as: "3346ac", seen: "f8d4f01a"}
  - {same_as: "ed80dc", seen: "b5f013a8 ede9f51f"}
  - {same_as: "434846", seen: "3c7307e4 951be871 bbfedd24"}
  - {same_as: "1c17d8", seen: "05d4fc8e 08ae35c5 45916172 687c3129 81906216 8de9c7fa aca4b69c fd10f5ad"}
  - {same_as: "e7072f", seen: "39bd8ae6 6c8dd711 71e834a2 9143d4b0 c93ac363 d2156376 fb7fffa4"}
  - {same_as: "505fcb", seen: "7fcf8c2c a88a1d2b ce61c230 ecf4bed3"}
  - {same_as: "7882fe", seen: "29330bca 52a944fd 734170d0 e5c43b39"}
  - {same_as: "121dc5", seen: "c3370214"}
  - {same_as: "8ef207", seen: "315bd32e 6dd62f2b ab05c226"}
  - {same_as: "9e235b", seen: "7a66c7dc 9f6f73f7"}
  - {same_as: "c069e3", seen: "3353e5fa 97e36d52 a204d144 aa84d8b9 abbf48b2 aed779a3"}
  - {same_as: "37439f", seen: "979d7699"}
  - {same_as: "61a9dc", seen: "383024f6"}
  - {same_as: "8c5ac6", seen: "139b3c3f 73de3222 ac7c8764 ecaf705b"}
  - {same_as: "746173", seen: "4fb93e71"}
  - {same_as: "638961", seen: "5af86204 cd0ff8d1 de1fa50e fa64ce77"}
  - {same_as: "30cd9c", seen: "a72b17b3"}
  - {same_as: "d26330", seen: "29fd6c98 3c43db0b b302cc88 b5561f1c d66c08ae"}
  - {same_as: "238d21", seen: "3406d946"}
  - id: "ecba5b"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The ndim of saved_mean in instance_norm should be 2, but got [1]."
    ops: [instance_norm]
    kind: raised
    site: "ValueError:  The ndim of saved mean in instance norm should be but got "
    modes: [sharded, recompute+sharded]
    flaky: true
    case: {"format": 1, "mode": "recompute+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 3, 10], "grad": true}, {"name": "weight", "shape": [3], "grad": true}, {"name": "bias", "shape": [3], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", "weight", "bias"], "out": ["out"]}], "placements": {"weight": 0}, "strides": {"x": "channels last", "weight": "stepped", "g_out": "channels last"}}, "values": {"x": [-0.7697145, 0.6535623, 0.56337076, -0.47922805, 0.32209152, -0.24741513, -0.4868805, -0.7862063, 1.1397477, -0.5002107, 1.0412542, -0.050547265, -3.3411584, -1.0815859, 0.174013, 1.0259757, -0.5505978, 0.5257215, 0.3030921, 0.15562655, 2.2406373, -0.62522143, 0.047819268, -0.38871658, 0.70729214, -0.14075223, -1.632443, -0.17732999, -0.43693724, 1.0329233, 0.60178745, -0.1832019, -0.6090694, -1.0480171, 1.058447, -0.25069472, -0.60029286, 1.4862806, -1.1375386, -0.8935612, 0.7118996, -0.18575877, -0.80546796, 0.9550025, -0.38665062, 0.18662333, 0.8833278, 0.48205686, -0.16336529, -1.5289458, 0.45974365, 0.6649585, 0.27204764, 0.09248777, -0.41408798, -0.44059673, -0.9641763, 0.27392775, 0.1338894, 1.2366925], "weight": [-1.1679382, -1.2986398, -0.055713993], "bias": [-0.2426167, -0.18060414, 0.20297989], "g_out": [0.9853396, 1.3256079, 0.50600696, -1.8682811, 0.4643919, 1.3898166, 1.4532814, 1.4582789, 1.047656, -1.8542622, 1.3700155, -1.0923241, -0.7087866, 1.8867182, -1.468537, -0.88493556, 0.40529022, -0.7107304, -0.54283667, 0.34271955, -0.39610794, -1.9389334, 1.7118946, -0.70378053, -0.5678696, 1.9430975, -0.72817814, 1.9786777, -1.2477194, -1.0237011, -0.9298577, 1.6474775, 1.8573012, 1.4536128, 0.38680893, -1.9074693, -0.5178911, 0.690553, -1.0348563, 1.0929483, 1.8974204, 0.7128964, 0.34267905, 1.3174376, -0.33975795, -0.43866292, 1.2174896, -1.0493733, -0.69641685, -0.7018881, 1.8618472, 1.3660709, -1.4527227, -1.3010873, -1.5803093, -1.5794809, -0.58240277, 1.9675008, 1.8421266, -0.6479881]}}
