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
  - id: "295ea9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0, 1], but should be 5.26316e-20, where x = 1.9e+19 (1 of 9 elements wrong)"
    ops: [acosh]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {where: [x is large, x is positive], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 3], "domain": {"min": 1}, "grad": true}], "ops": [{"op": "acosh", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 1.9e+19, 3.0, 1.5, 2.5, 4.0, 5.0, 6.0, 7.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "731a3b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.666666687 at [0, 0, 0, 2], but should be 0.666666667, where x = 3 (5 of 5 elements wrong)"
    ops: [adaptive_avg_pool2d]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 2e-07, downstream_error: 1.99e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 5], "grad": true}], "ops": [{"op": "adaptive_avg_pool2d", "in": ["x"], "options": {"output_size": [1, 2]}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "g_out": [1.0, 1.0]}}
  - id: "37c0b1"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.699999988, but should be 1.7, where x = 1"
    ops: [add]
    kind: precision
    site: forward
    modes: [static, "static:program", static+recompute, "static+recompute:reentrant"]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -7.01e-09, largest_error: 4.8e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "add", "in": ["x", 0.7], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "02bbb3"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 6.1000000015, but should be 6.1, where x = 1, a = 2, b = 3"
    ops: [addmm]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [addmm.beta, slight]
    dtypes: [float64]
    extent: {error: 2.44e-10, largest_error: 1.5e-07, downstream_error: 3.27e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"x": 0, "a": 0}}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "g_out": [1.0]}}
  - id: "ea4b35"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.1000000015, but should be 0.1, where x = 0, a = 2, b = 3"
    ops: [addmm]
    kind: precision
    site: backward
    modes: [eager]
    traits: [addmm.beta, slight, zero]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 1.5e-08, downstream_error: 1.49e-09, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"x": 0, "a": 0}}, "values": {"x": [0.0], "a": [2.0], "b": [3.0], "g_out": [1.0]}}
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
    extent: {error: 2.98e-08, largest_error: 1.49e-08, downstream_error: 1.49e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 3], "grad": true}], "ops": [{"op": "avg_pool1d", "in": ["x"], "options": {"kernel_size": 3}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0]}}
  - id: "6117f8"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [avg_pool1d]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool1d", "in": ["x"], "options": {"kernel_size": 1}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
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
  - id: "10f931"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.1111111119 at [0, 0, 1, 2], but should be 0.1111111111, where x = 2.5 (9 of 9 elements wrong)"
    ops: [avg_pool2d]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 7.45e-09, largest_error: 2.7e-08, downstream_error: 2.72e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 3, 3], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": 3}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0]}}
  - id: "550202"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 0.5, where x = 1"
    ops: [avg_pool2d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [avg_pool2d.ceil_mode, avg_pool2d.padding, avg_pool2d.stride]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool2d", "in": ["x"], "options": {"kernel_size": 2, "stride": [3, 3], "padding": [1, 0], "ceil_mode": true}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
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
  - id: "b50d7b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 1"
    ops: [avg_pool3d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [avg_pool3d.ceil_mode, avg_pool3d.stride]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": 1, "stride": [2, 1, 1], "ceil_mode": true}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [3, 3, 2], "padding": [0, 1, 1], "ceil_mode": true, "count_include_pad": false}, "out": ["out"]}], "placements": {"x": 4}}, "values": {"x": [1.0], "g_out": [1.0]}}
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
  - id: "1aec93"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of bias is 0, but should be 2, where bias = 2"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [batch_norm.bias, batch_norm.training]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [bias, running_mean, running_var, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, null, "bias"], "options": {"training": true}, "out": ["out"]}], "placements": {"x": "partial", "bias": 0}}, "values": {"x": [1.0, 2.0], "bias": [2.0], "g_out": [1.0, 1.0]}}
  - id: "416f37"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be -0.49999, where weight = 2"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute]
    traits: [batch_norm.training, batch_norm.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2]}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, "weight", null], "options": {"training": true}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0], "weight": [2.0], "g_out": [1.0, 0.5]}}
  - id: "c19c3b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be -0.577349, where running_mean = 2, running_var = 3, weight = 0.5"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [batch_norm.running_mean, batch_norm.running_var, batch_norm.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [running_mean, running_var, weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "running_mean", "shape": [1]}, {"name": "running_var", "shape": [1], "domain": {"min": 0}}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", "running_mean", "running_var", "weight", null], "out": ["out"]}], "placements": {"running_mean": 0, "running_var": 0, "weight": 0, "bias": 0}}, "values": {"x": [1.0], "running_mean": [2.0], "running_var": [3.0], "weight": [0.5], "g_out": [1.0]}}
  - id: "1b8a3c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.000039998799 at [0, 0, 0], but should be 1.0000399988, where x = 1 (2 of 2 elements wrong)"
    ops: [batch_norm]
    kind: precision
    site: forward
    modes: [eager, static, "static:program", recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant"]
    traits: [batch_norm.bias, batch_norm.training, batch_norm.weight, slight]
    dtypes: [float64]
    extent: {error: -1.01e-12, largest_error: 1.3e-07, downstream_error: 6.59e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "weight", "shape": [1], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, "weight", "bias"], "options": {"training": true}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "weight": [2.0], "bias": [3.0], "g_out": [1.0, 1.0]}}
  - id: "2de7f1"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.211325346529196, but should be 1.211325346529209, where x = 1"
    ops: [batch_norm]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [batch_norm.bias, batch_norm.running_mean, batch_norm.running_var, batch_norm.weight, slight]
    dtypes: [float64]
    extent: {error: -1.01e-14, largest_error: 5.4e-09, downstream_error: 7.79e-11}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "running_mean", "shape": [1]}, {"name": "running_var", "shape": [1], "domain": {"min": 0}}, {"name": "weight", "shape": [1], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", "running_mean", "running_var", "weight", "bias"], "out": ["out"]}], "placements": {"running_mean": 0, "running_var": 0, "weight": 0, "bias": 0}}, "values": {"x": [1.0], "running_mean": [2.0], "running_var": [3.0], "weight": [0.5], "bias": [1.5], "g_out": [1.0]}}
  - id: "bc4d56"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -100, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [target, weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}]}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "54107b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be -1, where x = 1, target = 0.5"
    ops: [binary_cross_entropy_with_logits]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [pos_weight, target, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", null, null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "c4807b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.999999999999, but should be -1, where x = 1, y = 2"
    ops: [cdist]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1e-12, largest_error: 8.1e-11, downstream_error: 8.05e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1]}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 2.0}, "out": ["out"]}], "placements": {"y": 1}}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
  - id: "de7930"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.9995, but should be 1, where x = -7.9e-09, y = -9.9e-09; gradient of y is -0.9995, but should be -1, where x = -7.9e-09, y = -9.9e-09"
    ops: [cdist]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -0.0005, largest_error: 1.0, downstream_error: 1.0, where: [x is tiny, y is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [-7.9e-09], "y": [-9.9e-09], "g_out": [1.0]}}
  - id: "dc8799"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 3.0000001, but should be 3, where x = 1, y = -2"
    ops: [cdist]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [cdist.p, slight]
    dtypes: [float64]
    extent: {error: 3.27e-08, largest_error: 6.9e-06, downstream_error: 9.79e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 3.0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "y": [-2.0], "g_out": [3.0]}}
  - id: "10d4e9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 1, where x = 89"
    ops: [celu]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [89.0], "g_out": [1.0]}}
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
    extent: {error: 3.48e-08, largest_error: 1.2e-07, downstream_error: 1.39e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "options": {"alpha": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "max", "grad": true}, {"name": "x"}], "ops": [{"op": "clip", "in": ["x", null, "max"], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 1}}, "values": {"max": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "d1a4c6"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [concat]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager, recompute]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays1", "shape": [1], "grad": true}, {"name": "arrays2", "shape": [1]}], "ops": [{"op": "concat", "in": [["arrays1", "arrays2"]], "out": ["out"]}], "placements": {"arrays0": 0}, "derivative": "reverse over reverse"}, "values": {"arrays1": [1.0], "arrays2": [2.0], "g_out": [1.0, 1.0], "g_first_grad_arrays1": [1.0]}}
  - id: "df2880"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [1, 1, 1, 1, 3], X's size = 3, 'shape' is [1, 1, 1, 1, 2, 1], the capacity of 'shape' is 2."
    ops: [conv3d]
    kind: raised
    site: "ValueError:  The shape in ReshapeOp is invalid The input tensor X size m"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 3], "grad": true}, {"name": "weight", "shape": [2, 1, 1, 1, 3], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 4, "weight": 0}}, "values": {"x": [1.0, 2.0, 3.0], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "g_out": [1.0, 1.0]}}
  - id: "d7d43f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 2, but should be 0, where x = 1"
    ops: [conv3d]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [conv3d.dilation, conv3d.padding]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 2, 1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "options": {"padding": "same", "dilation": [1, 2, 1]}, "out": ["out"]}], "placements": {"x": 0, "weight": 0, "bias": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "g_out": [1.0]}}
  - id: "ba11ff"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 1 at [0, 0, 0, 0, 0], but should be 0, where weight = 0 (1 of 2 elements wrong)"
    ops: [conv3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [conv3d.dilation, conv3d.padding, zero]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 2], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "options": {"padding": "same", "dilation": [1, 1, 2]}, "out": ["out"]}], "placements": {"x": "partial", "bias": 0, "weight": 2}}, "values": {"x": [1.0], "weight": [0.0, 3.0], "g_out": [1.0]}}
  - id: "c9f343"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 1 at [0, 0, 0, 0, 0], but should be 0, where weight = 4.8e-07 (1 of 2 elements wrong)"
    ops: [conv3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [conv3d.dilation, conv3d.padding, tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 2], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "options": {"padding": "same", "dilation": [1, 1, 2]}, "out": ["out"]}], "placements": {"x": "partial", "bias": 0, "weight": 2}}, "values": {"x": [1.0], "weight": [4.8e-07, 3.0], "g_out": [1.0]}}
  - id: "a2402f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 2, but should be 0, where x = 1; gradient of weight is 1 at [0, 0, 0, 0, 0], but should be 0, where weight = 2 (1 of 2 elements wrong)"
    ops: [conv3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [conv3d.bias, conv3d.dilation, conv3d.padding, large]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 2], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", "bias"], "options": {"padding": "same", "dilation": [1, 1, 2]}, "out": ["out"]}], "placements": {"x": "partial", "bias": 0, "weight": 2}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "bias": [4100.0], "g_out": [1.0]}}
  - id: "13b448"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [conv_transpose1d]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager, recompute]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1]}, {"name": "weight", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose1d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 1}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0], "g_first_grad_weight": [1.0]}}
  - id: "1740ff"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Output_height and padding(padding_up, padding_down) are inconsistent."
    ops: [conv_transpose1d]
    kind: raised
    site: "ValueError:  Output height and padding are inconsistent "
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [conv_transpose1d.dilation, conv_transpose1d.output_padding]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose1d", "in": ["x", "weight", null], "options": {"output_padding": [1], "dilation": [3]}, "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0, 1.0]}}
  - id: "005fa2"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Output_height and padding(padding_up, padding_down) are inconsistent."
    ops: [conv_transpose2d]
    kind: raised
    site: "ValueError:  Output height and padding are inconsistent "
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [conv_transpose2d.dilation, conv_transpose2d.output_padding, conv_transpose2d.stride]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose2d", "in": ["x", "weight", null], "options": {"stride": [1, 3], "output_padding": 1, "dilation": [2, 1]}, "out": ["out"]}], "placements": {"x": "partial", "weight": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "1c7bd8"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.98, but should be 1"
    ops: [cosine_similarity]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -0.02, largest_error: 1.0, downstream_error: 0.0, where: [x1 is tiny, x2 is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}]}, "values": {"x1": [0.0001], "x2": [9.8e-05], "g_out": [1.0]}}
  - id: "b0fc0a"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -16.263, but should be -1"
    ops: [cosine_similarity]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {error: 15.3, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1]}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x2": "partial"}}, "values": {"x1": [1.0], "x2": [-3e+20], "g_out": [1.0]}}
  - id: "9b9d2b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf at [1, 1, 1], but should be -1 (1 of 8 elements wrong)"
    ops: [cosine_similarity]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [cosine_similarity.eps, tiny]
    extent: {where: [x1 is tiny, x2 is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [2], "grad": true}, {"name": "x2", "shape": [2, 1, 2, 2], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"eps": 0.0}, "out": ["out"]}], "placements": {"x2": "partial", "x1": 0}}, "values": {"x1": [1.0, 3e-10], "x2": [-2.0, -3.0, 0.5, 1.5, -2.5, -0.25, 0.75, -3e-10], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "07d73f"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [cross]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "y", "shape": [3]}], "ops": [{"op": "cross", "in": ["x", "y"], "out": ["out"]}], "domains": {"y": {}}, "placements": {"x": 0, "minus_y": 0}}, "values": {"x": [1.0, 2.0, 3.0], "y": [2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0]}}
  - id: "ad2fa5"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 64, but should be 65.5"
    ops: [cross_entropy]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: -0.0229, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "target", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "out": ["out"]}]}, "values": {"target": [0], "x": [1.0, 66.5], "g_out": [1.0]}}
  - id: "2ed003"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [0, 1], but should be 1, where x = 1 (4 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0, 1.0, -1.0, 1.0], "g_out": [1.0]}}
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
  - id: "dd28d1"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -6.13279, but should be 10.7883, where x = -7.6"
    ops: [digamma]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.57, largest_error: 1.0, downstream_error: 1.0, where: [x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-7.6], "g_out": [1.0]}}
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
  - id: "aa888c"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [divide]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "y"}], "ops": [{"op": "divide", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "353898"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.111111141, but should be 1.111111111, where x = 1"
    ops: [dropout]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [dropout.p, slight]
    dtypes: [float64]
    extent: {error: 2.65e-08, largest_error: 2.7e-07, downstream_error: 2.65e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "dropout", "in": ["x"], "options": {"p": 0.1}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0], "seed": [2031427248]}}
  - id: "3082b9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 0, 0], but should be 3, where x = 2 (1 of 2 elements wrong)"
    ops: [eigh]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -0.667, largest_error: 0.667, downstream_error: 0.667}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "eigh", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"]}, "values": {"x": [1.0, 2.0], "g_out0": [1.0, 3.0]}}
  - id: "63195a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 2.68451 at [0, 1, 1, 1, 0], but should be 1.43099e-17, where x = 4.5 (2 of 32 elements wrong)"
    ops: [eigvalsh]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: 1.88e+17, largest_error: 0.594, downstream_error: 0.594, least_size: 8}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2, 2, 2], "grad": true}], "ops": [{"op": "eigvalsh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 6.5]}}
  - id: "006709"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised RuntimeError: (PreconditionNotMet) Arg must be a vector of TensorDistAttr"
    ops: [einsum]
    kind: raised
    site: "RuntimeError:  Arg must be a vector of TensorDistAttr"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "einsum", "in": ["x", null, null], "options": {"equation": "ll"}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "fce9d3"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of x is nan, but should be 0, where x = 89; second-order gradient of g_out is nan, but should be 1, where x = 89"
    ops: [elu]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [89.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "0cea53"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.0008862271574665, but should be 0.0008862271574666, where x = 0.001"
    ops: [erfinv]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: -1.1e-13, largest_error: 5.2e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "erfinv", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.001], "g_out": [1.0]}}
  - id: "67774f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.000797578, but should be -0.000797604, where x = -0.0009"
    ops: [erfinv]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -3.28e-05, largest_error: 4.7e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "erfinv", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.0009], "g_out": [1.0]}}
  - id: "66db35"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of minus_x is -inf, but should be -1.27863e+19, where minus_x = -64"
    ops: [exp2, multiply, subtract]
    kind: nan
    site: backward
    modes: [recompute, recompute+sharded]
    traits: [in place, large, unused output]
    extent: {severity: low}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "minus_x", "grad": true}], "ops": [{"op": "subtract", "in": [0.0, "minus_x"], "out": ["x"]}, {"op": "exp2", "in": ["x"], "out": ["out"]}, {"op": "multiply", "in": ["x", 2.0], "out": ["updated"], "in_place": true}], "outputs": ["out", "updated"], "domains": {"x": {}}, "regions": [[0, 3]]}, "values": {"minus_x": [-64.0], "g_out": [1.0]}}
  - id: "93df96"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [grid_sample]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1]}, {"name": "grid", "shape": [1, 1, 1, 2], "grad": true}], "ops": [{"op": "grid_sample", "in": ["x", "grid"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "grid": [2.0, 3.0], "g_out": [1.0]}}
  - id: "8d8c6f"
    backend: paddle
    versions: "==3.3.1"
    reason: "at a kink, gradient of grid is -1 at [0, 0, 0, 0], but should be 0.25, where x = 1, grid = 1 (1 of 2 elements wrong)"
    ops: [grid_sample]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [grid_sample.align_corners, grid_sample.padding_mode, kink]
    extent: {error: -5.0, largest_error: 1.0, downstream_error: 1.0, gradients: [grid]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 2], "grad": true}, {"name": "grid", "shape": [1, 1, 1, 2], "grad": true}], "ops": [{"op": "grid_sample", "in": ["x", "grid"], "options": {"padding_mode": "border", "align_corners": true}, "out": ["out"]}], "placements": {"x": 2, "grid": 2}}, "values": {"x": [1.0, 2.0], "grid": [1.0, 3.0], "g_out": [1.0]}}
  - id: "e30d2e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 316.228 at [0, 0], but should be 0, where x = 1 (3 of 3 elements wrong)"
    ops: [group_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 3], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 3}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "67f2da"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -1.41308 at [0, 5], but should be -1.4103, where x = 8.91 (3 of 9 elements wrong)"
    ops: [group_norm]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {error: 0.00197, largest_error: 0.02, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 9], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 3}, "out": ["out"]}], "placements": {"weight": 0, "bias": 0, "x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 9.0, 9.0, 8.91, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "e9af6c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.5, but should be 0, where x = -0.5"
    ops: [hardshrink]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardshrink", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.5], "g_out": [1.0]}}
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
    extent: {error: 7.45e-09, largest_error: 1.24e-08, downstream_error: 4.97e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "764f3a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.1666666716, but should be 0.1666666667, where x = -3e-07"
    ops: [hardsigmoid]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, tiny]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 5e-08, downstream_error: 4.97e-09, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-3e-07], "g_out": [1.0]}}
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
    reason: "out is 0.255000008, but should be 0.255, where x = 1, target = 2"
    ops: [huber_loss]
    kind: precision
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [huber_loss.delta, slight]
    dtypes: [float64]
    extent: {error: 3.27e-08, largest_error: 4e-07, downstream_error: 1.19e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "options": {"delta": 0.3}, "out": ["out"]}], "placements": {"x": "partial", "target": "partial"}}, "values": {"x": [1.0], "target": [2.0], "g_out": [1.0]}}
  - id: "b0ab0a"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1.9e+19, where x = -1.9e+19"
    ops: [hypot]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hypot", "in": ["x", 3.7], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.9e+19], "g_out": [1.0]}}
  - id: "70495f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is inf at [1, 1, 1], but should be 0.760565, where x = 8.2e-20, y = 7e-20 (1 of 8 elements wrong); gradient of y is inf at [1, 1, 1], but should be 0.649262, where x = 8.2e-20, y = 7e-20 (1 of 8 elements wrong)"
    ops: [hypot]
    kind: nan
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [tiny]
    extent: {where: [x is tiny, y is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}, {"name": "y", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 8.2e-20], "y": [2.0, 3.0, -0.5, -1.5, -2.5, -0.25, 0.75, 7e-20], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "c802bb"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of x is -inf, but should be -1.52365e+18, where x = 5e-20, y = 4e-20; second-order gradient of y is -inf, but should be 1.90456e+18, where x = 5e-20, y = 4e-20"
    ops: [hypot]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [second order, tiny]
    extent: {where: [x is tiny, y is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [5e-20], "y": [4e-20], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "f3a205"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank greater than zero"
    ops: [index_put]
    kind: raised
    site: "ValueError:  BroadCastTensorsDims requires at least one input tensor to "
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "values", "grad": true}], "ops": [{"op": "index_put", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"indices": 0, "values": "partial"}}, "values": {"x": [1.0], "indices": [0], "values": [2.0], "g_out": [1.0]}}
  - id: "d8dc7d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 632.45554 at [0, 0, 0], but should be 632.455532, where x = -0.6 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.26e-08, largest_error: 2.4e-07, downstream_error: 2.37e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [-0.6, -0.6], "g_out": [1.0, -3.0]}}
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
    extent: {error: 5.05e-13, largest_error: 5.36e-10, downstream_error: 4.02e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "60a67b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be -0.49999, where weight = 2"
    ops: [instance_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [instance_norm.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [bias, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, 2.0], "weight": [2.0], "g_out": [1.0, 0.5]}}
  - id: "8e981e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of bias is 0, but should be 2, where bias = 2"
    ops: [instance_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [instance_norm.bias]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, "bias"], "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0], "bias": [2.0], "g_out": [1.0, 1.0]}}
  - id: "c89bee"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The X@GRAD in InstanceNormGradInferMeta can't be nullptr."
    ops: [instance_norm]
    kind: raised
    site: "ValueError:  The X GRAD in InstanceNormGradInferMeta can t be nullptr "
    modes: [eager, static, recompute]
    traits: [instance_norm.bias]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2]}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, "bias"], "out": ["out"]}], "placements": {"bias": "partial"}}, "values": {"x": [1.0, 2.0], "bias": [2.0], "g_out": [1.0, 1.0]}}
  - id: "dd7b4b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan at [1, 2, 0], but should be -1, where x = 6 (2 of 18 elements wrong)"
    ops: [instance_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 3, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 3e+19, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "aac11d"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [instance_norm]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [instance_norm.bias]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2]}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, "bias"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "bias": [2.0], "g_out": [1.0, 1.0]}}
  - id: "13c6b6"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The ndim of saved_mean in instance_norm should be 2, but got [1]."
    ops: [instance_norm]
    kind: raised
    site: "ValueError:  The ndim of saved mean in instance norm should be but got "
    modes: [sharded]
    flaky: true
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [-0.7891509, 1.3686148], "g_out": [-1.9895154, 1.4425238]}}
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
    reason: "out is 0.90625 at [0, 0, 0, 0], but should be 1.31481 (3 of 3 elements wrong)"
    ops: [interpolate]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [interpolate.mode, interpolate.scale_factor]
    extent: {error: -0.311, largest_error: 0.49, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": [3.0, 0.6], "mode": "bicubic"}, "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 2}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "cce51f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.28125 at [0, 0, 0, 1], but should be 0.944444, where x = -1 (2 of 2 elements wrong)"
    ops: [interpolate]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [interpolate.mode, interpolate.scale_factor]
    extent: {error: -1.3, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": [3.0, 0.6], "mode": "bicubic"}, "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 2}}, "values": {"x": [-1.0, -1.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "5430ef"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.000928464 at [0, 0, 4], but should be -0.000928571 (3 of 7 elements wrong)"
    ops: [interpolate]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [interpolate.mode, interpolate.size, slight]
    extent: {error: -0.000116, largest_error: 4.4e-05, downstream_error: 7.33e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [7], "mode": "linear"}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [-1.471, 0.4], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "83322b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.4928579 at [0, 0, 5], but should be -0.4928571, where x = -0.7 (8 of 8 elements wrong)"
    ops: [interpolate]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [interpolate.mode, interpolate.size, slight]
    extent: {error: 1.6e-06, largest_error: 7.2e-06, downstream_error: 7.18e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 8], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [7], "mode": "linear"}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [-0.7, -0.7, -0.7, -0.7, -0.7, -0.7, -0.7, -0.7], "g_out": [1.0, 1.0, 1.0, 0.8, -1.1, 1.0, 1.0]}}
  - id: "fd78c6"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is 0, but should be 0.693147, where x = 1, target = 2"
    ops: [kl_div]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [target]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0.0}, "grad": true}], "ops": [{"op": "kl_div", "in": ["x", "target"], "out": ["out"]}]}, "values": {"x": [1.0], "target": [2.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "options": {"eps": 0.1}, "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "2a6630"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 632.45554 at [0, 0], but should be 632.455532, where x = -1 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.26e-08, largest_error: 1.3e-07, downstream_error: 1.26e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [-1.0, -1.0], "g_out": [1.0, -3.0]}}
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
    extent: {error: 5.05e-13, largest_error: 3.26e-11, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "5161f0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0, but should be 1, where x = 1, y = 2, weight = 3"
    ops: [lerp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}, {"name": "weight", "grad": true}], "ops": [{"op": "lerp", "in": ["x", "y", "weight"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [2.0], "weight": [3.0], "g_out": [1.0]}}
  - id: "35bb8a"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [lerp]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}, {"name": "weight"}], "ops": [{"op": "lerp", "in": ["x", "y", "weight"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [2.0], "weight": [3.0], "g_out": [1.0]}}
  - id: "d66134"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) In operator matmul, the [1] dimension of Input(X) must be equal to the [0] dimension of Input(Y). But receiving the [1]dimension of Input(X) is [5], and the [0] dimension of Input(Y) is [3]."
    ops: [linear]
    kind: raised
    site: "ValueError:  In operator matmul the dimension of Input must be equal to "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 5], "grad": true}, {"name": "weight", "shape": [1, 5], "grad": true}], "ops": [{"op": "linear", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 1}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "weight": [2.0, 3.0, 0.5, 1.5, 2.5], "g_out": [1.0]}}
  - id: "9e8259"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [linear, relu]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [sharded, recompute+sharded]
    traits: [linear.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "weight", "shape": [3, 1], "grad": true}, {"name": "bias", "shape": [3], "grad": true}], "ops": [{"op": "linear", "in": ["x", "weight", "bias"], "out": ["t1"]}, {"op": "relu", "in": ["t1"], "out": ["t2"]}], "outputs": ["t2"], "used": ["t2"], "regions": [[1, 2]], "placements": {"weight": 0, "bias": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0, 0.5], "bias": [3.0, 0.5, 1.5], "g_t2": [1.0, 1.0, 1.0]}}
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
    reason: "out is -64 at [0], but should be -66, where x = -33 (1 of 2 elements wrong)"
    ops: [log_softmax]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: -0.0303, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "log_softmax", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-33.0, 33.0], "g_out": [1.0, 1.0]}}
  - id: "17a2c5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of value is 0, but should be 1, where x = 1, value = 2"
    ops: [masked_fill]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [mask, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "mask", "kind": "bool"}, {"name": "value", "grad": true}], "ops": [{"op": "masked_fill", "in": ["x", "mask", "value"], "out": ["out"]}]}, "values": {"x": [1.0], "mask": [true], "value": [2.0], "g_out": [1.0]}}
  - id: "75e059"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [masked_fill]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "mask", "kind": "bool"}, {"name": "value", "grad": true}, {"name": "x"}], "ops": [{"op": "masked_fill", "in": ["x", "mask", "value"], "out": ["out"]}], "placements": {"x": "replicate"}}, "values": {"mask": [false], "value": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "5dc6cf"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) grad_x_grad can not be null in 'masked_fill_double_grad'"
    ops: [masked_fill]
    kind: raised
    site: "ValueError:  grad x grad can not be null in masked fill double grad "
    modes: [eager, recompute]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x"}, {"name": "mask", "kind": "bool"}, {"name": "value", "grad": true}], "ops": [{"op": "masked_fill", "in": ["x", "mask", "value"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "mask": [false], "value": [2.0], "g_out": [1.0], "g_first_grad_value": [1.0]}}
  - id: "93a8b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (Unavailable) The matmul grad infer spmd `no trans: dy-x` verify error: left dist attr is {process_mesh: {shape: [2], process_ids: [0,1], dim_names: [d0]}, dim_mappings: [[] [] ], batch_dim: 0, chunk_id: 0, skip_check_mesh: 0, dynamic_dims: [0,0], annotated: [], partial: [], split_factor: .}, right dist attr is {process_mesh: {shape: [2], process_ids: [0,1], dim_names: [d0]}, dim_mappings: [[0] []"
    ops: [matmul]
    kind: raised
    site: "RuntimeError:  The matmul grad infer spmd no trans dy x verify error left "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [5, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "matmul", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "y": [2.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "8917a0"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of g_out has shape (1,), but should have shape ()"
    ops: [matmul]
    kind: shape
    site: backward
    modes: [eager, recompute]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [1], "grad": true}], "ops": [{"op": "matmul", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "b45274"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Input(X) and Input(Y) has error dim. X_broadcast's shape[0] must be equal to Y_broadcast's shape[0], or X_broadcast's shape[0] <= 1, or Y_broadcast's shape[0] <= 1, but received X_broadcast's shape[0] = [3]received Y_broadcast's shape[0] = [2]."
    ops: [matmul, permute_dims]
    kind: raised
    site: "ValueError:  Input and Input has error dim X broadcast s shape must be e"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 1, 1], "grad": true}], "ops": [{"op": "permute_dims", "in": ["x"], "options": {"axes": [0, 2, 1]}, "out": ["t1"]}, {"op": "matmul", "in": ["x", "t1"], "out": ["t2"]}], "outputs": ["t2"], "used": ["t2"], "regions": [[0, 2]], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "g_t2": [1.0, 1.0, 1.0]}}
  - id: "1e714e"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is 1 but the expected version is 0. Please fix your code to void calling an inplace operator after using the Tensor which will used in gradient computation."
    ops: [matrix_exp]
    kind: raised
    site: "RuntimeError:  Tensor used in gradient computation has been modified by an"
    modes: [eager, sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 8.0, -3.0, -0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "c50e74"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 227.657 at [0, 1], but should be 227.587, where x = -0.6 (3 of 4 elements wrong)"
    ops: [matrix_exp]
    kind: gradient
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    extent: {error: 0.000305, largest_error: 0.0076, downstream_error: 0.000765}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0, -0.6, 3.0, 6.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "56e26b"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) The variable middle_1 should exist"
    ops: [matrix_exp]
    kind: raised
    site: "ValueError:  The variable middle should exist"
    modes: [static, static+recompute]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "019785"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 313.0380452656 at [0, 0, 1], but should be 313.0380452653, where x = 2 (4 of 8 elements wrong)"
    ops: [matrix_exp]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 9.39e-13, largest_error: 9.4e-12, downstream_error: 4.79e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 6.0, 1.5, 2.5, 0.25, 0.75], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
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
    reason: "out is inf, but should be 1.9e+19"
    ops: [matrix_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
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
  - id: "618e91"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf, but should be 2"
    ops: [max_pool3d]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [max_pool3d.ceil_mode, max_pool3d.padding]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 2], "grad": true}], "ops": [{"op": "max_pool3d", "in": ["x"], "options": {"kernel_size": [2, 2, 3], "padding": [0, 1, 1], "ceil_mode": true}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "56fca6"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [minimum]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "minimum", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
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
  - id: "f67acb"
    backend: paddle
    versions: "==3.3.1"
    reason: "out has shape (1, 1), but should have shape (1, 1, 1)"
    ops: [multiply, svdvals]
    kind: shape
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [unused output]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "multiply", "in": ["x", 2.0], "out": ["other"]}, {"op": "svdvals", "in": ["x"], "out": ["out"]}], "outputs": ["other", "out"], "used": ["other"], "regions": [[0, 2]], "placements": {"x": 3}}, "values": {"x": [1.0], "g_other": [1.0]}}
  - id: "8789c9"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [nanmean]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "domain": {"also": ["nan"]}, "grad": true}], "ops": [{"op": "nanmean", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "01d152"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of weight is 0 at [0], but should be -0.12, where weight = 2 (2 of 2 elements wrong)"
    ops: [nll_loss]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [nll_loss.weight]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [target, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "target", "shape": [2], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-100]}}, {"name": "weight", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "nll_loss", "in": ["x", "target", "weight"], "out": ["out"]}], "placements": {"x": 0, "target": 0, "weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "target": [1, 0], "weight": [2.0, 3.0], "g_out": [1.0]}}
  - id: "eb037a"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [nll_loss]
    kind: crash
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [nll_loss.ignore_index]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1, 2], "grad": true}, {"name": "target", "shape": [2, 2], "kind": "int", "domain": {"min": 0, "max": 0, "also": [-1]}}], "ops": [{"op": "nll_loss", "in": ["x", "target", null], "options": {"ignore_index": -1}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "target": [0, 0, 0, -1], "g_out": [1.0]}}
  - id: "19cdab"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.000999033, but should be 0, where x = 1"
    ops: [normalize]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [normalize.eps]
    extent: {error: 1.0, largest_error: 0.486, downstream_error: 0.486}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": 0, "eps": 0.001}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "e0c31c"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 100, but should be 0, where x = 1e-07"
    ops: [normalize]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}]}, "values": {"x": [1e-07], "g_out": [1.0]}}
  - id: "6b1afa"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.08944271909975 at [1], but should be -0.08944271909999, where x = 2 (2 of 2 elements wrong)"
    ops: [normalize]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -2.68e-12, largest_error: 2.1e-11, downstream_error: 2.09e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": -1}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "f46463"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.0000000031, but should be 1, where x = 0.9"
    ops: [normalize]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [normalize.p, slight]
    dtypes: [float64]
    extent: {error: 3.14e-09, largest_error: 1.4e-05, downstream_error: 9.12e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"p": 3.0, "axis": 0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.9], "g_out": [1.0]}}
  - id: "9544f2"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [permute_dims, pow, subtract]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "wide", "shape": [3], "grad": true}, {"name": "tall", "shape": [3], "grad": true}], "ops": [{"op": "permute_dims", "in": ["wide"], "options": {"axes": [0]}, "out": ["t4"]}, {"op": "subtract", "in": ["tall", "t4"], "out": ["t5"]}, {"op": "pow", "in": ["t5", 2.0], "out": ["t6"]}], "outputs": ["t6"], "used": ["t6"], "regions": [[1, 3]], "placements": {"tall": 0, "wide": 0}}, "values": {"wide": [1.0, 2.0, 3.0], "tall": [2.0, 3.0, 0.5], "g_t6": [1.0, 1.0, 1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 0.0, 0.0, 1.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "86693d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0, 0], but should be -0.25, where x = -1 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [pinv.rtol]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.001}, "out": ["out"]}]}, "values": {"x": [-1.0, -1.0, -1.0, -1.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "3346ac"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [prelu]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x"}, {"name": "weight", "grad": true}], "ops": [{"op": "prelu", "in": ["x", "weight"], "out": ["out"]}]}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "prod", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "1c17d8"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [put_along_axis]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1]}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": -4}}, {"name": "values", "shape": [1], "grad": true}], "ops": [{"op": "put_along_axis", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"values": 0}}, "values": {"x": [1.0], "indices": [-1], "values": [2.0], "g_out": [1.0]}}
  - id: "9c4549"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1, but should be 0, where x = 1, values = 2"
    ops: [put_along_axis]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": -1}}, {"name": "values", "shape": [1]}], "ops": [{"op": "put_along_axis", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"values": "partial"}}, "values": {"x": [1.0], "indices": [-1], "values": [2.0], "g_out": [1.0]}}
  - id: "e7072f"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [qr]
    kind: crash
    modes: [eager, recompute, sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "qr", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"]}, "values": {"x": [1.0], "g_out0": [1.0]}}
  - id: "62758e"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([1]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([])"
    ops: [quantile]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"x": "partial", "q": "partial"}}, "values": {"x": [1.0], "q": [0.5], "g_out": [1.0]}}
  - id: "505fcb"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of q is 0, but should be 1, where q = 0.5"
    ops: [quantile]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [q]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "q", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "q": [0.5], "g_out": [1.0]}}
  - id: "ae44ab"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [relu6]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "relu6", "in": ["x"], "out": ["out"]}], "placements": {"x": "replicate"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "2e1534"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised NotImplementedError: (Unimplemented) DistTensor is not defined yet when `local_dims` method is called."
    ops: [remainder]
    kind: raised
    site: "NotImplementedError:  DistTensor is not defined yet when local dims method is cal"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "remainder", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
  - id: "d1ef32"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be the same as length of Input(X) in axis. But received: [1], required: [2]."
    ops: [repeat]
    kind: raised
    site: "ValueError:  The length of Input must be the same as length of Input in "
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "repeat", "in": ["x"], "options": {"repeats": [0]}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": []}}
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
    extent: {error: 2.17e-08, largest_error: 5e-08, downstream_error: 4.97e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "rrelu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0], "g_out": [1.0], "seed": [794411575]}}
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
    reason: "gradient of key is 2.58615e-26 at [1, 0], but should be 1.56858e-26, where key = 3, value = 0.5 (1 of 2 elements wrong)"
    ops: [scaled_dot_product_attention]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {error: 0.649, largest_error: 4.2e-21, downstream_error: 4.21e-22, gradients: [key, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "query", "shape": [1, 1], "grad": true}, {"name": "key", "shape": [2, 1], "grad": true}, {"name": "value", "shape": [2, 1]}], "ops": [{"op": "scaled_dot_product_attention", "in": ["query", "key", "value", null], "out": ["out"]}]}, "values": {"query": [-64.5], "key": [2.0, 3.0], "value": [3.0, 0.5], "g_out": [1.0]}}
  - id: "ccd000"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of source is nan, but should be 1, where x = 1, source = 0"
    ops: [scatter_reduce]
    kind: nan
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [scatter_reduce.reduce, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1]}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "prod"}, "out": ["out"]}], "placements": {"x": 0, "source": 0}}, "values": {"x": [1.0], "indices": [0], "source": [0.0], "g_out": [1.0]}}
  - id: "9b743c"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [scatter_reduce]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
    traits: [scatter_reduce.allow_negative_indices, scatter_reduce.include_self]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -2, "max": 1}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"include_self": false, "allow_negative_indices": true}, "out": ["out"]}], "placements": {"source": 0}}, "values": {"x": [1.0, 2.0], "indices": [-2], "source": [2.0], "g_out": [1.0, 1.0]}}
  - id: "9b9d2e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of source is 0.5, but should be 1, where x = 0, source = 0"
    ops: [scatter_reduce]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [scatter_reduce.include_self, scatter_reduce.reduce, zero]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5, where: [source is zero, x is zero], gradients: [indices, source]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "max", "include_self": false}, "out": ["out"]}]}, "values": {"x": [0.0], "indices": [0], "source": [0.0], "g_out": [1.0]}}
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
    reason: "gradient of x is 1.75809825, but should be 1.75809827, where x = -6.1e-07"
    ops: [selu]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, tiny]
    dtypes: [float64]
    extent: {error: -1.33e-08, largest_error: 1.3e-07, downstream_error: 1.33e-08, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-6.1e-07], "g_out": [1.0]}}
  - id: "f83261"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The value (0) of the non-singleton dimension does not match the corresponding value (1) in shape for expand_v2 op."
    ops: [setitem]
    kind: raised
    site: "ValueError:  The value of the non singleton dimension does not match the"
    modes: [static, static+recompute]
    traits: [empty]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "value", "shape": [0, 1], "grad": true}], "ops": [{"op": "setitem", "in": ["x", "value"], "options": {"key": [{"ellipsis": true}, {"slice": [null, null, null]}, {"slice": [2, null, null]}, null]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "value": [], "g_out": [1.0]}}
  - id: "8a9d49"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [sigmoid]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sigmoid", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "9e235b"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -inf, but should be -1.67418e-35, where x = -84.5"
    ops: [silu]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "silu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-84.5], "g_out": [1.0]}}
  - id: "f24c71"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -2.78275e-08, but should be 0, where x = 1"
    ops: [sinc]
    kind: value
    site: forward
    modes: [static, static+recompute]
    dtypes: [bfloat16, float16, float64]
    extent: {error: 1.0, largest_error: 2.9e-07, downstream_error: 8.39e-08}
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
    reason: "out1 is -inf, but should be -104.533"
    ops: [slogdet]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [5, 5], "grad": true}], "ops": [{"op": "slogdet", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": "partial"}}, "values": {"x": [-1e-09, -1e-09, -1e-09, -1e-09, -1e-09, -1e-09, 1e-09, 1e-09, -1e-09, -1e-09, -1e-09, 1e-09, 1e-09, 1e-09, -1e-09, -1e-09, -1e-09, -1.05e-09, 1e-09, -1e-09, 1e-09, 1e-09, 1e-09, -1e-09, -1e-09], "g_out0": [1.0]}}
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
    extent: {error: 3.27e-08, largest_error: 4e-07, downstream_error: 3.97e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}], "ops": [{"op": "smooth_l1_loss", "in": ["x", "target"], "options": {"beta": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "target": [2.0], "g_out": [1.0]}}
  - id: "37439f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.60381e-28 at [1], but should be 9.7276e-29, where x = -63.5 (1 of 2 elements wrong)"
    ops: [softmax]
    kind: value
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large, slight]
    extent: {error: 0.649, largest_error: 1.6e-27, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "softmax", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, -63.5], "g_out": [1.0, 1.0]}}
  - id: "3b0a5f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [softshrink]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [softshrink.lambd, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.0}, "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.3}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "61a9dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [solve]
    kind: crash
    modes: [eager, static, recompute, static+recompute]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "a", "shape": [1, 1], "domain": {"invertible": true}, "grad": true}, {"name": "b", "shape": [1, 1]}], "ops": [{"op": "solve", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": "partial", "b": 0}}, "values": {"a": [1.0], "b": [2.0], "g_out": [1.0]}}
  - id: "35ff2c"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Input dimension size should be equal to 1, but received dimension size is 2."
    ops: [solve]
    kind: raised
    site: "ValueError:  Input dimension size should be equal to but received dimens"
    modes: [eager, static, recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 2, 1, 1], "domain": {"invertible": true}}, {"name": "b", "shape": [1], "grad": true}], "ops": [{"op": "solve", "in": ["a", "b"], "out": ["out"]}], "placements": {"b": 0}}, "values": {"a": [1.0, 2.0], "b": [2.0], "g_out": [1.0, 1.0]}}
  - id: "cccae7"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of b is 6.94496e-310, but should be 1, where b = 2"
    ops: [solve_triangular]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "a", "shape": [1, 1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "solve_triangular", "in": ["a", "b"], "options": {"upper": false}, "out": ["out"]}], "placements": {"a": "partial"}}, "values": {"a": [1.0], "b": [2.0], "g_out": [1.0]}}
  - id: "472e3f"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [stack]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays2", "grad": true}, {"name": "arrays3"}], "ops": [{"op": "stack", "in": [["arrays2", "arrays3"]], "out": ["out"]}], "placements": {"arrays1": "partial", "arrays2": "partial", "arrays0": 1}, "derivative": "reverse over reverse"}, "values": {"arrays2": [1.0], "arrays3": [2.0], "g_out": [1.0, 1.0], "g_first_grad_arrays2": [1.0]}}
  - id: "301394"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0], but should be -0.5, where x = -6.48e-22 (2 of 2 elements wrong)"
    ops: [std]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-6.48e-22, -6e-22], "g_out": [1.0]}}
  - id: "da5e63"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1.5e+19"
    ops: [std]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 3e+19], "g_out": [1.0]}}
  - id: "4e28c4"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 0, where x = -1.9e+19"
    ops: [svd]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out2"], "placements": {"x": "partial"}}, "values": {"x": [-1.9e+19], "g_out2": [1.0]}}
  - id: "8c5ac6"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([1, 1, 1]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([1, 1])"
    ops: [svdvals]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager, static, recompute, static+recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "svdvals", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "8695be"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The value of Input(index) must be no less than [-1]"
    ops: [take]
    kind: raised
    site: "ValueError:  The value of Input must be no less than "
    modes: [eager, recompute]
    traits: [strided]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 5], "grad": true}, {"name": "indices", "shape": [1, 1], "kind": "int", "domain": {"min": -5, "max": 4}}], "ops": [{"op": "take", "in": ["x", "indices"], "options": {"axis": -1}, "out": ["out"]}], "placements": {"indices": 0}, "strides": {"x": "transposed"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "indices": [-2], "g_out": [1.0]}}
  - id: "a5e888"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Input(index[-1)] has wrong value, it is [1]"
    ops: [take]
    kind: raised
    site: "ValueError:  Input has wrong value it is "
    modes: [eager, recompute]
    traits: [strided]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "indices", "shape": [3], "kind": "int", "domain": {"min": -2, "max": 1}}], "ops": [{"op": "take", "in": ["x", "indices"], "options": {"axis": -1}, "out": ["out"]}], "placements": {"indices": 0}, "strides": {"x": "transposed"}}, "values": {"x": [1.0, 2.0], "indices": [-1, -1, 1], "g_out": [1.0, 1.0, 1.0]}}
  - id: "459bec"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [take]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}], "ops": [{"op": "take", "in": ["x", "indices"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "indices": [0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "bb0f01"
    backend: paddle
    versions: "==3.3.1"
    reason: "out has shape (1, 1), but should have shape (2, 1)"
    ops: [take]
    kind: shape
    site: forward
    modes: [eager, recompute]
    traits: [second order, strided]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}], "ops": [{"op": "take", "in": ["x", "indices"], "options": {"axis": -1}, "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse", "strides": {"x": "transposed"}}, "values": {"x": [1.0, 2.0], "indices": [0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0]}}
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
  - id: "d26330"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1], but should be 2, where x = 2 (1 of 3 elements wrong)"
    ops: [unfold]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}], "ops": [{"op": "unfold", "in": ["x"], "options": {"axis": 0, "size": 2, "step": 1}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9b9720"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), float32) of kernel `tensor_unfold` is not registered. Currently, paddle support following kernel keys of `tensor_unfold`: { (CPU, STRIDED, [bool, bfloat16, complex64, float32, uint8, float8_e4m3fn, float16, complex128, float64, int64, int32, int16, int8, float8_e5m2]); (CUSTOM, STRIDED, [float64, int64, int32, int16, int8, float8_e5m2, boo"
    ops: [unfold]
    kind: raised
    site: "RuntimeError:  The kernel with key float of kernel tensor unfold is not re"
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "unfold", "in": ["x"], "options": {"axis": 0, "size": 2, "step": 3}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "ffb10b"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [unstack]
    kind: crash
    modes: [eager, recompute]
    traits: [empty]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 4], "grad": true}], "ops": [{"op": "unstack", "in": ["x"], "options": {"axis": 1}, "out": ["out0", "out1", "out2", "out3"], "tuple": true}], "outputs": ["out0", "out1", "out2", "out3"], "used": ["out0"], "placements": {"x": 1}}, "values": {"x": [], "g_out0": []}}
  - id: "bbdd26"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [vecdot]
    kind: crash
    modes: [sharded, recompute+sharded]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [1]}], "ops": [{"op": "vecdot", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "29845b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1.9e+19, where x = 1.9e+19"
    ops: [vector_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "5cd077"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.9995, but should be -1, where x = -2e-09"
    ops: [vector_norm]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [tiny]
    extent: {error: -0.0005, largest_error: 1.0, downstream_error: 0.39, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}], "domains": {"x": {}}, "placements": {"minus_x": 0}}, "values": {"x": [-2e-09], "g_out": [1.0]}}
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
    extent: {error: -1e-12, largest_error: 1.6e-11, downstream_error: 1.6e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "a6f12b"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.299999989, but should be 0.3, where x = 0.3"
    ops: [vector_norm]
    kind: precision
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, recompute+sharded]
    traits: [slight, vector_norm.ord]
    dtypes: [float64]
    extent: {error: -3.59e-08, largest_error: 6.86e-07, downstream_error: 9.97e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "options": {"ord": 3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.3], "g_out": [1.0]}}
  - id: "d94863"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Python function has no return values or returns None. In this case, ret_num = 1 && ret[0] == None && out_num should be 0. But ret_num is 2"
    spec: any
    kind: raised
    site: "ValueError:  Python function has no return values or returns None In thi"
    modes: [static, "static:program", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "functions": [{"name": "lopsided", "takes": ["a", "b"], "steps": [{"op": "sin", "in": ["a"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "b"], "out": ["out"]}], "returns": ["out"], "types": {"a": {"shape": [2, 2]}, "b": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["a", "b"], "backward": {"name": "lopsided", "takes": ["a", "b", "g_0"], "steps": [{"op": "cos", "in": ["a"], "out": ["t1"]}, {"op": "multiply", "in": ["g_0", "t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "b"], "out": ["t3"]}, {"op": "sin", "in": ["a"], "out": ["t4"]}, {"op": "multiply", "in": ["g_0", "t4"], "out": ["t5"]}], "returns": ["t3", "t5"], "types": {"a": {"shape": [2, 2]}, "b": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "lopsided", "in": ["x", "x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5]}}
  - id: "bef013"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised TypeError: (InvalidType) Not support op type <<NULL TYPE>> in ConvertOpTypeToKernelType."
    spec: any
    kind: raised
    site: "TypeError:  Not support op type NULL TYPE in ConvertOpTypeToKernelType "
    modes: [static, static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "y", "shape": [2, 2], "grad": true}], "functions": [{"name": "one_sided", "takes": ["x", "y"], "steps": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["y"], "backward": {"name": "one_sided", "takes": ["y", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "y"], "out": ["t1"]}], "returns": ["t1", null], "types": {"y": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}}}, "surrogate": true}}, {"name": "program", "takes": ["x", "y"], "steps": [{"call": "one_sided", "in": ["x", "y"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "sin", "in": ["y"], "out": ["t3"]}, {"op": "add", "in": ["t2", "t3"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "y"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}, "layouts": {"x": [0], "y": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "y": [2.0, 3.0, 0.5, 1.5]}}
  - id: "5bdc7f"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    spec: any
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [static, sharded, recompute+sharded]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"], "retain": true}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"backward": ["y"], "g": ["g_2"]}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "y": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "5b02b7"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised TypeError: (InvalidType) full(): argument (position 2) must be double, but got EagerParamBase"
    spec: any
    kind: raised
    site: "TypeError:  full argument must be double but got EagerParamBase"
    modes: [static, static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "a", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2, 2], "grad": true}, {"name": "c", "shape": [2, 2], "grad": true}, {"name": "offset", "shape": [2, 2]}], "functions": [{"name": "ordered", "takes": ["first", "second", "third"], "steps": [{"op": "multiply", "in": ["first", "second"], "out": ["t1"]}, {"op": "multiply", "in": [3.0, "third"], "out": ["t2"]}, {"op": "subtract", "in": ["t1", "t2"], "out": ["t3"]}, {"op": "add", "in": ["t3", "offset"], "out": ["out"]}], "returns": ["out"], "types": {"offset": {"shape": [2, 2]}, "first": {"shape": [2, 2]}, "second": {"shape": [2, 2]}, "third": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["first", "second"], "backward": {"name": "ordered", "takes": ["first", "second", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "second"], "out": ["t1"]}, {"op": "multiply", "in": ["g_0", "first"], "out": ["t2"]}, {"op": "multiply", "in": [-3.0, "g_0"], "out": ["t3"]}], "returns": ["t1", "t2", "t3"], "types": {"offset": {"shape": [2, 2]}, "first": {"shape": [2, 2]}, "second": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["a", "b", "c"], "steps": [{"call": "ordered", "in": ["c", "a", "b"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"offset": {"shape": [2, 2]}, "a": {"shape": [2, 2]}, "b": {"shape": [2, 2]}, "c": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["a", "b", "c"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"offset": {"shape": [2, 2]}, "a": {"shape": [2, 2]}, "b": {"shape": [2, 2]}, "c": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}}, "layouts": {"a": [0], "b": [0], "c": [0], "offset": [0]}}, "values": {"a": [1.0, 2.0, 3.0, 0.5], "b": [2.0, 3.0, 0.5, 1.5], "c": [3.0, 0.5, 1.5, 2.5], "offset": [0.5, 1.5, 2.5, 0.25]}}
  - id: "603b4b"
    backend: paddle
    versions: "==3.3.1"
    reason: "it raised ValueError: (InvalidArgument) Type validation failed for the 0th input, got <<NULL TYPE>>."
    spec: any
    kind: raised
    site: "ValueError:  Type validation failed for the th input got NULL TYPE "
    modes: ["static:program"]
    case: {"format": 1, "mode": "static:program", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "scale", "shape": [2, 2]}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "scaled_square", "takes": ["x", "scale"], "steps": [{"op": "multiply", "in": ["scale", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["x", "scale"], "backward": {"name": "scaled_square", "takes": ["x", "scale", "g_0"], "steps": [{"op": "multiply", "in": [2.0, "scale"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "g_0"], "out": ["t3"]}, {"op": "multiply", "in": ["x", "x"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "g_0"], "out": ["t5"]}], "returns": ["t3", "t5"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}}, "if_needed": ["x", "scale"]}}, {"name": "program", "takes": ["x", "scale"], "steps": [{"call": "scaled_square", "in": ["x", "scale"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "scale": [2.0, 3.0, 0.5, 1.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "3be3da"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: <EMPTY MESSAGE> (in backward of tensor_patch_methods.py)"
    spec: any
    kind: raised
    site: "AssertionError:  EMPTY MESSAGE "
    modes: ["recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "region", "takes": ["x"], "steps": [{"op": "sin", "in": ["x"], "out": ["out0"]}, {"op": "multiply", "in": ["x", "x"], "out": ["out2"]}], "returns": ["out0", null, "out2"], "types": {"x": {"shape": [2, 2]}, "out0": {"shape": [2, 2]}, "out2": {"shape": [2, 2]}}, "marks": ["recompute"]}, {"name": "program", "takes": ["x"], "steps": [{"call": "region", "in": ["x"], "out": ["first", null, "last"]}, {"op": "multiply", "in": ["first", "last"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "first": {"shape": [2, 2]}, "last": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9d9271"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) RecomputeFunction : Leaf Var (a tensor) that doesn't stop gradient can't use inplace strategy."
    spec: any
    kind: raised
    site: "ValueError:  RecomputeFunction Leaf Var that doesn t stop gradient can t"
    modes: ["recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "skip", "shape": [2, 2], "grad": true}], "functions": [{"name": "region", "takes": ["x", "skip"], "steps": [{"op": "tanh", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "skip"], "out": ["out0"]}], "returns": ["out0", "skip"], "types": {"x": {"shape": [2, 2]}, "skip": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out0": {"shape": [2, 2]}}, "marks": ["recompute"]}, {"name": "program", "takes": ["x", "skip"], "steps": [{"call": "region", "in": ["x", "skip"], "out": ["y", "passed"]}, {"op": "sin", "in": ["passed"], "out": ["t3"]}, {"op": "add", "in": ["y", "t3"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "skip": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "passed": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["static"]}], "steps": [{"call": "program", "in": ["x", "skip"], "out": ["out"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [2, 2]}, "skip": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}, "layouts": {"x": [0], "skip": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "skip": [2.0, 3.0, 0.5, 1.5]}}
  - id: "469aa9"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) GradNodePyLayer_RecomputeFunction's backward function should return None at 1 position, because it's forward Tensor's stopgradient is true."
    spec: any
    kind: raised
    site: "ValueError:  GradNodePyLayer RecomputeFunction s backward function shoul"
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "slope": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "0a9cff"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: The argument 'tensors' of paddle.autograd.backward contains duplicate paddle.Tensor object."
    spec: any
    kind: raised
    site: "AssertionError: The argument tensors of paddle autograd backward contains du"
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["y"]}], "returns": ["y", "y"], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "y": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["first", "second"]}, {"backward": ["first", "second"], "g": ["g_1", "g_2"]}, {"show": "first", "as": "first"}], "types": {"x": {"shape": [2, 2]}, "first": {"shape": [2, 2]}, "second": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "2fa60c"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [1, 1], but should be -0.351979, where x = 0.5 (4 of 4 elements wrong)"
    spec: behaviours/custom/gradient_reversal
    kind: gradient
    site: backward
    modes: [eager, recompute, "recompute:reentrant", sharded, recompute+sharded]
    extent: {error: -1.0, largest_error: 0.5, downstream_error: 0.5, factor: 0.0}
    case: {"format": 1, "mode": "eager", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "reverse", "takes": ["x"], "returns": ["x"], "types": {"x": {"shape": [2, 2]}}, "custom": {"backward": {"name": "reverse", "takes": ["g_0"], "steps": [{"op": "multiply", "in": [-0.5, "g_0"], "out": ["t1"]}], "returns": ["t1"], "types": {"g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}}}, "surrogate": true}}, {"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["t1"]}, {"call": "reverse", "in": ["t1"], "out": ["t2"]}, {"op": "sin", "in": ["t2"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "cc39b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 12 at [0, 1], but should be 36, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/custom/second_order
    kind: gradient
    site: backward
    modes: [static, "static:program", recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.667, largest_error: 0.667, downstream_error: 0.667, factor: 0.3333333}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "cube", "takes": ["x"], "steps": [{"op": "multiply", "in": ["x", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["x"], "backward": {"name": "cube", "takes": ["x", "g_0"], "steps": [{"op": "multiply", "in": [3.0, "g_0"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "x"], "out": ["t3"]}], "returns": ["t3"], "types": {"x": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "cube", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "x"], "out": ["t3"]}, {"backward": ["t3"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "slope": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "fe7f61"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/custom/second_order
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "cube", "takes": ["x"], "steps": [{"op": "multiply", "in": ["x", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["x"], "backward": {"name": "cube", "takes": ["x", "g_0"], "steps": [{"op": "multiply", "in": [3.0, "g_0"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "x"], "out": ["t3"]}], "returns": ["t3"], "types": {"x": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "cube", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "slope": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9f4e3a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 7.38906 at [0, 1], but should be 22.1672, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/custom/second_order_through_output
    kind: gradient
    site: backward
    modes: [static, "static:program", recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.667, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "my_exp", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["out"], "backward": {"name": "my_exp", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "out"], "out": ["t1"]}], "returns": ["t1"], "types": {"out": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "my_exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "x"], "out": ["t3"]}, {"backward": ["t3"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "slope": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "5ad58c"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/custom/second_order_through_output
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "my_exp", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["out"], "backward": {"name": "my_exp", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "out"], "out": ["t1"]}], "returns": ["t1"], "types": {"out": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x"], "steps": [{"call": "my_exp", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "slope": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "1556ee"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/distributed/empty_tensor
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 0], "grad": true}, {"name": "w", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "multiply", "in": [2.0, "w"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["t2"]}, {"op": "sin", "in": ["x"], "out": ["t3"]}, {"op": "sum", "in": ["t3"], "options": {"axis": 1, "keepdims": true}, "out": ["t4"]}, {"op": "add", "in": ["t2", "t4"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 0]}, "w": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 0]}, "t4": {"shape": [2, 1]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [2, 0]}, "w": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 0]}, "t3": {"shape": [2, 2]}}, "layouts": {"x": [0], "w": [0]}}, "values": {"x": [], "w": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "6fcb05"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [1, 1], but should be -2.81306, where x = 0.5, w = 1.5 (4 of 4 elements wrong)"
    spec: behaviours/recompute/by_hand_with_weights
    kind: gradient
    site: backward
    modes: [static, static+recompute, "static+recompute:reentrant"]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "layer", "takes": ["x", "w", "b"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "relu", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2, 2]}, "b": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["static"]}, {"name": "again", "takes": ["x", "w", "b"], "steps": [{"call": "layer", "in": ["x", "w", "b"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2, 2]}, "b": {"shape": [2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["x", "w", "b"], "backward": {"name": "again", "takes": ["x", "w", "b", "g_0"], "steps": [{"vjp": "layer", "in": ["x", "w", "b"], "g": ["g_0"], "out": ["t1", "t2", "t3"]}], "returns": ["t1", "t2", "t3"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2, 2]}, "b": {"shape": [2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2]}}}}}, {"name": "program", "takes": ["x", "w", "b"], "steps": [{"call": "again", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2, 2]}, "b": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute"]}], "steps": [{"call": "program", "in": ["x", "w", "b"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2, 2]}, "b": {"shape": [2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0, 0.5, 1.5], "b": [3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "99857d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0 at [1, 1], but should be 1.39576, where x = 0.5, scale = 1.5 (4 of 4 elements wrong)"
    spec: behaviours/recompute/custom_function_asks
    kind: gradient
    site: backward
    modes: [static, recompute, static+recompute, "static+recompute:reentrant", recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "scale", "shape": [2, 2]}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "scaled_square", "takes": ["x", "scale"], "steps": [{"op": "multiply", "in": ["scale", "x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["x", "scale"], "backward": {"name": "scaled_square", "takes": ["x", "scale", "g_0"], "steps": [{"op": "multiply", "in": [2.0, "scale"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "g_0"], "out": ["t3"]}, {"op": "multiply", "in": ["x", "x"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "g_0"], "out": ["t5"]}], "returns": ["t3", "t5"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}}, "if_needed": ["x", "scale"]}}, {"name": "program", "takes": ["x", "scale"], "steps": [{"call": "scaled_square", "in": ["x", "scale"], "out": ["t1"]}, {"op": "sin", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "scale": [2.0, 3.0, 0.5, 1.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "763020"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is 29.5562 at [0, 1], but should be 14.7781, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/recompute/saved_tensor_changed_in_region
    kind: gradient
    site: backward
    modes: [recompute, recompute+sharded]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "exp", "in": ["x"], "out": ["out"]}, {"do": "multiply_in_place", "in": ["out"], "options": {"y": 2.0}}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"with": "may_raise", "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "fbffb9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [0, 1], but should be 7.81122, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/tape/gradient_of_a_gradient
    kind: gradient
    site: backward
    modes: [static]
    extent: {error: -0.872, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"op": "multiply", "in": ["slope", "slope"], "out": ["t3"]}, {"op": "add", "in": ["t3", "x"], "out": ["t4"]}, {"backward": ["t4"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "slope": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "d50c99"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/gradient_of_a_gradient
    kind: crash
    modes: [sharded, recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["t1"]}, {"grad": ["t1"], "g": ["g_1"], "in": ["x"], "out": ["slope"]}, {"show": "slope", "as": "slope"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "slope": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}, "t6": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "5ee101"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -1.24844 at [0, 1], but should be -2.49688, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/tape/hook_order
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.658}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}, {"name": "double", "takes": ["gradient"], "steps": [{"op": "multiply", "in": ["gradient", 2.0], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "double"}}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "y": {"shape": [2, 2]}, "handle": {}, "handle_": {}, "g_1": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "de3c2e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -1.24844 at [0, 1], but should be -2.49688, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/tape/hook_removal
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}, {"name": "double", "takes": ["gradient"], "steps": [{"op": "multiply", "in": ["gradient", 2.0], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "double"}}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "y": {"shape": [2, 2]}, "handle": {}, "handle_": {}, "g_1": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "8d770e"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -5.6681 at [0, 1], but should be -1.24816, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/tape/hook_sees_the_sum
    kind: gradient
    site: backward
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {error: 3.54, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}, {"name": "squash", "takes": ["gradient"], "steps": [{"op": "tanh", "in": ["gradient"], "out": ["out"]}], "returns": ["out"], "types": {"gradient": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"do": "hook", "in": ["y"], "out": ["handle"], "options": {"function": "squash"}}, {"op": "sin", "in": ["y"], "out": ["t4"]}, {"op": "multiply", "in": ["y", "y"], "out": ["t5"]}, {"op": "add", "in": ["t4", "t5"], "out": ["t6"]}, {"backward": ["t6"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t8"]}, {"show": "t8", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "y": {"shape": [2, 2]}, "watched": {}, "handle": {}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}, "t6": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t7": {"shape": [2, 2]}, "t8": {"shape": [2, 2]}, "t9": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "b082fc"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 0], but should be -0.979985, where x = 3 (4 of 4 elements wrong)"
    spec: behaviours/tape/no_grad_first
    kind: gradient
    site: backward
    modes: [static]
    extent: {error: -2.02, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"with": "no_grad", "steps": [{"call": "program", "in": ["x", "w"], "out": ["first"]}]}, {"call": "program", "in": ["x", "w"], "out": ["t2"]}, {"op": "add", "in": ["t2", "x"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t4"]}, {"show": "t4", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "first": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "4b187f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is 10.5478 at [1, 1], but should be 1.05478, where x = 0.5, scale = 1.5 (4 of 4 elements wrong)"
    spec: behaviours/tape/saved_input_changed
    kind: gradient
    site: backward
    modes: [static, recompute, "recompute:reentrant", static+recompute, "static+recompute:reentrant", recompute+sharded]
    extent: {error: 9.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "scale", "shape": [2, 2]}], "cotangents": [{"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "scale"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "scale"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["y"]}, {"do": "multiply_in_place", "in": ["scale"], "options": {"y": 10.0}}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "scale": [2.0, 3.0, 0.5, 1.5], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9db4b8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x #2 is -2.8574 at [0, 1], but should be 0.0706508, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/tape/saved_output_changed
    kind: gradient
    site: backward
    modes: [static]
    extent: {error: -41.4, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"with": "may_raise", "steps": [{"do": "add_in_place", "in": ["y"], "options": {"y": 1.0}}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9e5a58"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/second_backward_freed
    kind: crash
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}]}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "y": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "b997dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    spec: behaviours/tape/second_backward_retained
    kind: crash
    modes: ["recompute:reentrant", static+recompute, "static+recompute:reentrant"]
    extent: {}
    case: {"format": 1, "mode": "recompute:reentrant", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "w"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "w"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "w"], "out": ["y"]}, {"backward": ["y"], "g": ["g_1"], "retain": true}, {"do": "read_gradient", "in": ["x"], "out": ["t2"]}, {"show": "t2", "as": "gradient of x", "role": "gradient", "of": "x"}, {"backward": ["y"], "g": ["g_2"]}], "types": {"x": {"shape": [2, 2]}, "w": {"shape": [2]}, "y": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2]}, "g_2": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "05316a"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    spec: behaviours/training/linear_and_custom_tanh
    kind: crash
    modes: [static+recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "static+recompute+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2]}, {"name": "target", "shape": [2, 2]}, {"name": "w", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2], "grad": true}], "functions": [{"name": "my_tanh", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["out"], "backward": {"name": "my_tanh", "takes": ["out", "g_0"], "steps": [{"op": "multiply", "in": ["out", "out"], "out": ["t1"]}, {"op": "subtract", "in": [1.0, "t1"], "out": ["t2"]}, {"op": "multiply", "in": ["g_0", "t2"], "out": ["t3"]}], "returns": ["t3"], "types": {"out": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x", "target", "w", "b"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"call": "my_tanh", "in": ["t1"], "out": ["t2"]}, {"op": "mse_loss", "in": ["t2", "target"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "target": {"shape": [2, 2]}, "w": {"shape": [2, 2]}, "b": {"shape": [2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "out": {}}, "marks": ["recompute", "static"]}], "steps": [{"with": "train", "steps": [{"do": "optimizer", "in": ["w", "b"], "out": ["optimizer"], "options": {"rate": 0.5}}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss1"]}, {"backward": ["loss1"]}, {"show": "loss1", "as": "the loss of step 1"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 1", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 1", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss2"]}, {"backward": ["loss2"]}, {"show": "loss2", "as": "the loss of step 2"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 2", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 2", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target", "w", "b"], "out": ["loss3"]}, {"backward": ["loss3"]}, {"show": "loss3", "as": "the loss of step 3"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 3", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 3", "role": "trained", "of": "b"}]}], "types": {"x": {"shape": [2, 2]}, "target": {"shape": [2, 2]}, "w": {"shape": [2, 2]}, "b": {"shape": [2]}, "optimizer": {}, "loss1": {}, "loss2": {}, "loss3": {}}, "layouts": {"x": [0], "target": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "target": [2.0, 3.0, 0.5, 1.5], "w": [3.0, 0.5, 1.5, 2.5], "b": [0.5, 1.5]}}
  - id: "264893"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    spec: behaviours/training/three_linears
    kind: crash
    modes: [static+recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "static+recompute+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2]}, {"name": "target", "shape": [2, 2]}, {"name": "w1", "shape": [2, 2], "grad": true}, {"name": "w2", "shape": [2, 2], "grad": true}, {"name": "w3", "shape": [2, 2], "grad": true}], "functions": [{"name": "gated", "takes": ["value", "gate", "shift"], "steps": [{"op": "add", "in": ["value", "shift"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["squashed"]}, {"op": "multiply", "in": ["squashed", "gate"], "out": ["out"]}], "returns": ["out"], "types": {"value": {"shape": [2, 2]}, "gate": {"shape": [2, 2]}, "shift": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "squashed": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "custom": {"saved": ["gate", "squashed"], "backward": {"name": "gated", "takes": ["gate", "squashed", "g_0"], "steps": [{"op": "multiply", "in": ["g_0", "gate"], "out": ["t1"]}, {"op": "multiply", "in": ["squashed", "squashed"], "out": ["t2"]}, {"op": "subtract", "in": [1.0, "t2"], "out": ["t3"]}, {"op": "multiply", "in": ["t1", "t3"], "out": ["t4"]}, {"op": "multiply", "in": ["g_0", "squashed"], "out": ["t5"]}], "returns": ["t4", "t5", null], "types": {"gate": {"shape": [2, 2]}, "squashed": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x", "target", "w1", "w2", "w3"], "steps": [{"op": "linear", "in": ["x", "w3", null], "out": ["t1"]}, {"op": "stop_gradient", "in": ["t1"], "out": ["shift"]}, {"op": "linear", "in": ["x", "w1", null], "out": ["t3"]}, {"op": "linear", "in": ["x", "w2", null], "out": ["t4"]}, {"call": "gated", "in": ["t3", "t4", "shift"], "out": ["t5"]}, {"op": "mse_loss", "in": ["t5", "target"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "target": {"shape": [2, 2]}, "w1": {"shape": [2, 2]}, "w2": {"shape": [2, 2]}, "w3": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "shift": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}, "out": {}}, "marks": ["recompute", "static"]}], "steps": [{"with": "train", "steps": [{"do": "optimizer", "in": ["w1", "w2", "w3"], "out": ["optimizer"], "options": {"rate": 0.125}}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss1"]}, {"backward": ["loss1"]}, {"show": "loss1", "as": "the loss of step 1"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 1", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 1", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 1", "role": "trained", "of": "w3"}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss2"]}, {"backward": ["loss2"]}, {"show": "loss2", "as": "the loss of step 2"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 2", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 2", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 2", "role": "trained", "of": "w3"}, {"call": "program", "in": ["x", "target", "w1", "w2", "w3"], "out": ["loss3"]}, {"backward": ["loss3"]}, {"show": "loss3", "as": "the loss of step 3"}, {"do": "descend", "in": ["optimizer", "w1", "w2", "w3"]}, {"show": "w1", "as": "w1 after step 3", "role": "trained", "of": "w1"}, {"show": "w2", "as": "w2 after step 3", "role": "trained", "of": "w2"}, {"show": "w3", "as": "w3 after step 3", "role": "trained", "of": "w3"}]}], "types": {"x": {"shape": [2, 2]}, "target": {"shape": [2, 2]}, "w1": {"shape": [2, 2]}, "w2": {"shape": [2, 2]}, "w3": {"shape": [2, 2]}, "optimizer": {}, "loss1": {}, "loss2": {}, "loss3": {}}, "layouts": {"x": [0], "target": [0], "w1": ["replicate"], "w2": ["replicate"], "w3": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "target": [2.0, 3.0, 0.5, 1.5], "w1": [3.0, 0.5, 1.5, 2.5], "w2": [0.5, 1.5, 2.5, 0.25], "w3": [1.5, 2.5, 0.25, 0.75]}}
  - {same_as: "731a3b", seen: "4a2cff2d 5ac3d4c2 a963841e e212736e"}
  - {same_as: "37c0b1", seen: "30551f07"}
  - {same_as: "6acdae", seen: "0c47a87b 2ac4d997 5047b953 58fc2fdc 6269878e ad06c54e b3e317ab d4c524c8 edf89c7b ee49f7a9"}
  - {same_as: "0ff4a5", seen: "76d95fec"}
  - {same_as: "1b8a3c", seen: "107ab46a 38bb7571 596cfe72 932cc2ab b3970f6a d40f3d8c"}
  - {same_as: "bc4d56", seen: "0de4ec22 195bb75c 5ef28ba6 ae9ab859"}
  - {same_as: "54107b", seen: "01e8f908 0c2392cd 1208b1f7 1501c698 1c584800 28ade182 35395518 40da7065 41ac92d2 4529762e 46865a37 50abb23e 50d46f06 511f7bf4 5a35c3cd 65ff5f27 6dca7f33 78fcb3a3 7d29d1f6 82e1f672 8c457419 98dccf5a a441b150 bae517a9 c2ebc399 ccefb3bd d55a1370 f3e3238a f8ea89a9 fc9f277a"}
  - {same_as: "10d4e9", seen: "8499277a"}
  - {same_as: "d116eb", seen: "03c40069 08725fb1 13d34afe 4b8564b9 c6b5e56c"}
  - {same_as: "c9f343", seen: "52a3b9f2 e1ade574"}
  - {same_as: "9b9d2b", seen: "7af5fd93"}
  - {same_as: "07d73f", seen: "ba4c50a2"}
  - {same_as: "ad2fa5", seen: "057a4793 0f4e7c2a 1d13f074 227bf879 2445d040 32fa8bb6 3809473c 382c5a19 3a71617a 40cc4800 48bd107e 4ba72d5e 5b78dfda 79a0d84f 879d46af 8d04eca1 9745ac83 a6b6c1c5 b79c9588 b9572230 d53056b2 e024e3f2 edb26d4c fcb5d9f9"}
  - {same_as: "2ed003", seen: "a659c719 c9a4bf9b"}
  - {same_as: "c1a26c", seen: "02a8de73 0ad01013 21be8fa2 29abd261 363857d6 3f948315 43e043d6 5f33bfb3 6a06d59d 6fa3cc98 750ab371 79db918c 830c4224 910095c9 98834f4b a60a039c a85e346f c965a73c c9d213e2 de9bbf07 ed0a978d f1d822ff"}
  - {same_as: "dd28d1", seen: "18d70abb 2a807c2d 37aa2b2d 9dc40b11 b3747499 e0cbe9f7"}
  - {same_as: "c65c15", seen: "30551f07"}
  - {same_as: "353898", seen: "03fb9906 168157f3 8728145c d3d10176"}
  - {same_as: "3082b9", seen: "0a45103b 0c3a47d7 10aa8fb9 11d6b86c 14418068 150c7498 153e3a9d 154ee4d5 17b322d7 19170336 1cab1508 3022ce69 31a1a312 36594cbb 375c92db 41bf4b86 4290a7c9 47794281 499cf879 4f816d25 56d6464a 588c4e20 5c750deb 6257c98d 651f5057 65e6ea91 6ad143e7 6de7bf55 6e232697 7db7e68b 7e5d4089 7e8743a6 7fd36025 8377ccaf 875df7f4 92981768 9a2ed608 9f0218e9 a405a95c a72fbd28 a73cf1c6 b3187c19 b3940ef7 b490fd48 b8a0d22d c7c655ce cb85adb8 ccc4b3cf d0b2ea6d d2195976 d48be228 daad1915 e1a6d11b e1e4a472 e38a9d93 e396f93c e40f86d6 e8650fec e882be8a ed53e650 efe7a522 f404402c f772c7e2 f7ec465c fa08bed2 fddfea00"}
  - {same_as: "63195a", seen: "11bb8bd6 17ddc688 1f4c6998 30b24761 3c43ff88 3ea5823e 56c7d64e 62fb1f1a 6c0f09bf 7132ac4f 77c07e93 7b7f1865 7c9db9ff 7ff7b8ca 800e238a 81ea5870 8ebc621f 9d1b784c aa221ea5 ab8773e9 c7e6cda3 ce132a6b d45b9fe5 da3b653e dd924f1d ddeabe24 de8f1ff2 fbdc953d fd654387"}
  - {same_as: "006709", seen: "38648ee5 d28ef733"}
  - {same_as: "93df96", seen: "ba537884"}
  - {same_as: "88bc63", seen: "054e3348 172a11c0 3b978f78 7ba0e002 83c86f9c 850efd8e 8523ec53 b42c0b7c e04ccc9c e5ec69c8 f79d86a0 fea873f6"}
  - {same_as: "423a9a", seen: "06139430 13c9ca1c 13e8234d 1dbd5c38 3f8d036b 41069373 43c2285e 44b84832 487eb154 494268c6 4c4ea26f 4e9a49b3 72dcfc2c 85b11d7e a3977b66 a98dbe26 ae271136 af2aada9 ba26e3f7 dcf97601 dda9e217 e6c1efa6 faa88f5f"}
  - {same_as: "73150b", seen: "31487c31 4d58f05d 4eb70004 7ec7238f"}
  - {same_as: "b0ab0a", seen: "e2d8a24e"}
  - {same_as: "f3a205", seen: "1cbbf9a5 79cbb104"}
  - {same_as: "ea800a", seen: "089297d0 1a7b5e48 908cd1f5 c1bff50a"}
  - {same_as: "60a67b", seen: "028c7d1f 1963fef1 30e06bf8 451539b8 69f1ac81 a1e5b60f b09f071e c440ca02 cb902a62"}
  - {same_as: "c89bee", seen: "ed471eb6"}
  - {same_as: "983d1c", seen: "3094e3c2 510b17df 771222fd 9353ac02 a017da5c cfdd516f"}
  - {same_as: "cce51f", seen: "211e90b8 d6fa91f7"}
  - {same_as: "fd78c6", seen: "1016941f 585704ea bfb15422 f8c5bd00"}
  - {same_as: "dd9484", seen: "0e8936d5 53cb1eed 998fb102"}
  - {same_as: "2a6630", seen: "0800b120 28056b59 2b8fee2c 433bc3f3 60e7b18a 71287ea1 85ccb7bd bdd9ccfb eae68474 fdff7b15"}
  - {same_as: "806681", seen: "0be3fb8b 0d93d282 108b95c9 1d4ace50 231c191d 25758d2d 28359571 2a850752 2b34a8f9 2f92f920 31d3b4e7 339f4158 3cfa45dd 40713d8e 414dea04 456a5b42 4697216a 4a359f70 4e1f95b3 4e291967 4e51bee5 4fb28a87 53087cfa 567c82bd 56999234 584f2dc1 59d190e0 5b5feb22 5b7b3e15 6520b97a 6ab831c6 6e511418 718e1cab 71c1e00d 72064478 7857c738 7f49c875 83de7387 83fc46c4 88206be3 89639e4a 8a36bc31 8b690678 91b0ee14 94e85aeb 9ab947ab a230714a afe063dc b85baec5 b97da127 b9c675b1 bd476539 bd8df5b7 be5ab2c9 c4fc217d c50d5c1e c944af18 da57b7e9 dd3e2b72 ddfccbe4 e464f1db e5bedf7d e7a100a9 ef0e382d f92f3827 f9f04604 fa04345b fcda1467"}
  - {same_as: "5161f0", seen: "0008d2a4 16df5030 263fa37e 75f1e32f 8c5353cb 8ee88eca 9022bb2e b1080f2b b8853275 d81eedb6 e4cac0b1 fe176f80"}
  - {same_as: "9e8259", seen: "b84fa86d c900b620"}
  - {same_as: "f6e21a", seen: "47c43bc3 6f0880a9 7d1ff793 871fa583 92ed6094 a457a54b bdb17b0a f912b8b5"}
  - {same_as: "17a2c5", seen: "05cfb13e 06b169cd 08cb02d2 1d578355 20dbe1f4 2dc90c62 428128a4 430d9ec6 60303884 681dc35f 7012f368 748139e0 8b19e032 8bb4ebf5 97a992e5 a44511aa ae2115f8 af720182 f232e9d2"}
  - {same_as: "75e059", seen: "e3d1ecbb eecb8581"}
  - {same_as: "93a8b8", seen: "66eb103c fec48f03"}
  - {same_as: "b45274", seen: "2379aea8 77dfaccb"}
  - {same_as: "236221", seen: "43c2285e"}
  - {same_as: "9fc815", seen: "436c196d 782c7844 9adf100b"}
  - {same_as: "07b8ce", seen: "30551f07 6be9d900 762c485a b705c188"}
  - {same_as: "f67acb", seen: "11d45f52 34ceec42 3e73f1af 52b31464 d4cb132d"}
  - {same_as: "9544f2", seen: "3f4567c4 68b65d38"}
  - {same_as: "73252d", seen: "6d9e985b"}
  - {same_as: "86693d", seen: "df9132d0"}
  - {same_as: "3346ac", seen: "cd447896"}
  - {same_as: "434846", seen: "4aedd341"}
  - {same_as: "e7072f", seen: "6968fba5 892d3800 8e9f6680 a5dab10a ab249f6d ef51cc36"}
  - {same_as: "505fcb", seen: "164a2a29 3e97c20d 5fffddb9 8df7f314 e1d14130 ef836c3c f71faa0c fd93731e"}
  - {same_as: "ae44ab", seen: "a1890aac d3897f1e"}
  - {same_as: "2e1534", seen: "7ef1ad15"}
  - {same_as: "7882fe", seen: "03d32830 26f3f68d b5a3c73a b9a467af"}
  - {same_as: "8ef207", seen: "60196657 a116b1e4 c570e541"}
  - {same_as: "282f78", seen: "45061439"}
  - {same_as: "9e235b", seen: "007fb5af 4e8c25ec 5276315f 80774e6a 95ae535f b37e7822 d54db6cc"}
  - {same_as: "516764", seen: "454c1a41"}
  - {same_as: "c069e3", seen: "54adfec8 6d5b9aab b0cc7ab7"}
  - {same_as: "37439f", seen: "9696600f"}
  - {same_as: "61a9dc", seen: "553dbbea"}
  - {same_as: "4e28c4", seen: "a065af12"}
  - {same_as: "8c5ac6", seen: "15c0f99a b40ffbef b6cd0c3f e0944c4b"}
  - {same_as: "9b9720", seen: "005a5698 a3d6f2c2"}
  - {same_as: "ffb10b", seen: "50b479b6"}
  - {same_as: "5cd077", seen: "1b06bc51"}
  - {same_as: "a6f12b", seen: "3dbc6456 b3e317ab cb49e28a d2333536"}
  - id: "da2f1f"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [adaptive_max_pool1d]
    kind: crash
    modes: [eager]
    traits: [infinite, large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "adaptive_max_pool1d", "in": ["x"], "options": {"output_size": 9}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": ["-inf"], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "51ea61"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 12 at [0, 0, 0], but should be 6, where x = 1 (2 of 2 elements wrong)"
    ops: [adaptive_max_pool1d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [infinite, large]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "adaptive_max_pool1d", "in": ["x"], "options": {"output_size": [6]}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, "-inf"], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "0ce3d0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1, but should be 4, where x = 1"
    ops: [as_strided]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -0.75, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "as_strided", "in": ["x"], "options": {"size": [2, 1, 2], "stride": [0, 7, 0]}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "98143e"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [block_diag]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "grad": true}, {"name": "arrays1"}], "ops": [{"op": "block_diag", "in": [["arrays0", "arrays1"]], "out": ["out"]}], "placements": {"arrays0": "partial"}, "derivative": "reverse over reverse"}, "values": {"arrays0": [1.0], "arrays1": [2.0], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_arrays0": [1.0]}}
  - id: "8de2dc"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Expected at least 2 input tensors, but only received d1"
    ops: [broadcast_arrays]
    kind: raised
    site: "ValueError:  Expected at least input tensors but only received d "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "grad": true}], "ops": [{"op": "broadcast_arrays", "in": [["arrays0"]], "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"]}, "values": {"arrays0": [1.0], "g_out0": [1.0]}}
  - id: "c0992b"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [broadcast_arrays]
    kind: crash
    modes: [eager]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays0"}, {"name": "arrays1"}, {"name": "arrays2", "grad": true}, {"name": "arrays3"}], "ops": [{"op": "broadcast_arrays", "in": [["arrays0", "arrays1", "arrays2", "arrays3"]], "out": ["out0", "out1", "out2", "out3"], "tuple": true}], "outputs": ["out0", "out1", "out2", "out3"], "used": ["out0"], "placements": {"arrays2": "partial"}}, "values": {"arrays0": [1.0], "arrays1": [2.0], "arrays2": [3.0], "arrays3": [0.5], "g_out0": [1.0]}}
  - id: "7f34fe"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [cholesky_solve]
    kind: crash
    modes: [eager]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "b", "shape": [1, 1]}, {"name": "factor", "shape": [1, 1], "grad": true}], "ops": [{"op": "cholesky_solve", "in": ["b", "factor"], "out": ["out"]}], "placements": {"b": "partial"}}, "values": {"b": [1.0], "factor": [2.0], "g_out": [1.0]}}
  - id: "e5be73"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.5+0j at [0, 0], but should be 1+0j, where x = 1.11e-06 (4 of 4 elements wrong)"
    ops: [conj, eig, matmul, permute_dims]
    kind: value
    site: forward
    modes: [eager]
    traits: [tiny]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "eig", "in": ["x"], "out": ["w", "v"], "tuple": true}, {"op": "permute_dims", "in": ["v"], "options": {"axes": [1, 0]}, "out": ["t8"]}, {"op": "conj", "in": ["t8"], "out": ["t9"]}, {"op": "matmul", "in": ["v", "t9"], "out": ["out"]}], "regions": [[0, 2]], "placements": {"x": "partial"}}, "values": {"x": [1.11e-06, -1e-06, 1e-06, 1e-06], "g_out": {"real": [1.0, 1.0, 1.0, 1.0], "imag": [0.0, 0.0, 0.0, 0.0]}}}
  - id: "cfa0e4"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [convolve]
    kind: crash
    modes: [eager]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1]}, {"name": "y", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "convolve", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 2, "y": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0], "g_first_grad_y": [1.0]}}
  - id: "d136b3"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan at [0], but should be 8192, where x = -1e-19 (2 of 2 elements wrong)"
    ops: [corrcoef]
    kind: nan
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "corrcoef", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1e-19, -1.4e-19], "g_out": [1.0]}}
  - id: "e14362"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 1"
    ops: [corrcoef]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "corrcoef", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, -3e+19], "g_out": [1.0]}}
  - id: "575499"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -0.998059 at [1, 0], but should be -1, where x = -46.7 (2 of 4 elements wrong)"
    ops: [corrcoef]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -0.00194, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "corrcoef", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, -46.7, -47.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "77a20f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0, but should be 1"
    ops: [cosine_embedding_loss]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1, 1], "grad": true}, {"name": "x2", "shape": [1, 1], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "cosine_embedding_loss", "in": ["x1", "x2", "target"], "out": ["out"]}], "placements": {"x1": 0, "x2": "partial", "target": 0}}, "values": {"x1": [1.0], "x2": [1.9e+19], "target": [-1], "g_out": [1.0]}}
  - id: "bc0ba2"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.953463, but should be 1"
    ops: [cosine_embedding_loss]
    kind: value
    site: forward
    modes: [eager]
    traits: [tiny]
    extent: {error: -0.0465, largest_error: 1.0, downstream_error: 0.316}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1, 1], "grad": true}, {"name": "x2", "shape": [1, 1], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "cosine_embedding_loss", "in": ["x1", "x2", "target"], "out": ["out"]}], "placements": {"x1": 0, "x2": "partial", "target": 0}}, "values": {"x1": [-1.0], "x2": [-1e-05], "target": [-1], "g_out": [1.0]}}
  - id: "04afe9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x1 is 387.912 at [0, 1], but should be 380.219, where x1 = 0.0001, x2 = -3 (2 of 2 elements wrong); gradient of x2 is -0.139758 at [0, 0], but should be -0.139827, where x1 = 6.3e-06, x2 = 2 (2 of 2 elements wrong)"
    ops: [cosine_embedding_loss]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: 0.0202, largest_error: 0.46, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1, 2], "grad": true}, {"name": "x2", "shape": [1, 2], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "cosine_embedding_loss", "in": ["x1", "x2", "target"], "out": ["out"]}], "placements": {"x1": 0, "target": 0}}, "values": {"x1": [6.3e-06, 0.0001], "x2": [2.0, -3.0], "target": [1], "g_out": [1.0]}}
  - id: "ebfd11"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.00549531, but should be 0.00499985"
    ops: [cov]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: 0.0991, largest_error: 0.12, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cov", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 0, "fweights": 0, "aweights": "partial"}}, "values": {"x": [-65.0, -64.9], "g_out": [1.0]}}
  - id: "97c193"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -3.57628e-07, but should be 0"
    ops: [cov]
    kind: value
    site: forward
    modes: [eager]
    traits: [cov.aweights, cov.fweights]
    extent: {error: 1.0, largest_error: 3.7e-06, downstream_error: 4.53e-21}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "fweights", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 4}}, {"name": "aweights", "shape": [1], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "cov", "in": ["x", "fweights", "aweights"], "out": ["out"]}], "placements": {"x": 0, "fweights": 0, "aweights": "partial"}}, "values": {"x": [1.5], "fweights": [2], "aweights": [1.424], "g_out": [1.0]}}
  - id: "e14eff"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf, but should be 0.5"
    ops: [cov]
    kind: nan
    site: forward
    modes: [eager]
    traits: [cov.aweights, large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "aweights", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "cov", "in": ["x", null, "aweights"], "out": ["out"]}], "placements": {"aweights": 0, "x": 0}}, "values": {"x": [1.0, 2.0], "aweights": [2.0, 40000000.0], "g_out": [1.0]}}
  - id: "a8c804"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of aweights is 1.19209e-07 at [0], but should be -5.67726e-33, where x = 1.52508, aweights = 2.08426 (3 of 3 elements wrong)"
    ops: [cov]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [cov.aweights, cov.fweights]
    extent: {error: -2.1e+25, largest_error: 4.8e-07, downstream_error: 4.84e-08, gradients: [aweights, fweights]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "fweights", "shape": [3], "kind": "int", "domain": {"min": 0, "max": 4}}, {"name": "aweights", "shape": [3], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "cov", "in": ["x", "fweights", "aweights"], "out": ["out"]}], "placements": {"x": 0, "fweights": 0, "aweights": "partial"}}, "values": {"x": [1.5250778, 1.5250778, 1.5250778], "fweights": [2, 2, 2], "aweights": [2.0842643, 2.0842643, 2.0842643], "g_out": [-3.0]}}
  - id: "f851f5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of aweights is 3.05176e-05, but should be 0, where x = -15, aweights = 0.9532"
    ops: [cov]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [cov.aweights, cov.fweights, large]
    extent: {error: 1.0, largest_error: 0.00061, downstream_error: 6.1e-05}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "fweights", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 4}}, {"name": "aweights", "shape": [1], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "cov", "in": ["x", "fweights", "aweights"], "out": ["out"]}], "placements": {"x": 0, "fweights": 0, "aweights": 0}}, "values": {"x": [-15.0], "fweights": [2], "aweights": [0.9532], "g_out": [0.7]}}
  - id: "47a953"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 8 (Floating point exception)"
    ops: [ctc_loss]
    kind: crash
    modes: [eager]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [5, 1, 1], "grad": true}, {"name": "targets", "shape": [1, 1], "kind": "int", "domain": {"min": 2, "max": 0, "also": [0]}}, {"name": "input_lengths", "shape": [1], "kind": "int", "domain": {"min": 1, "max": 5}}, {"name": "target_lengths", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}], "ops": [{"op": "ctc_loss", "in": ["x", "targets", "input_lengths", "target_lengths"], "out": ["out"]}], "placements": {"targets": 0, "input_lengths": 0, "target_lengths": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "targets": [0], "input_lengths": [5], "target_lengths": [0], "g_out": [1.0]}}
  - id: "9e8d29"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 87.3365, but should be 89.5"
    ops: [ctc_loss]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -0.0242, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "targets", "shape": [1, 1], "kind": "int", "domain": {"min": 1, "max": 1, "also": [1]}}, {"name": "input_lengths", "shape": [1], "kind": "int", "domain": {"min": 1, "max": 1}}, {"name": "target_lengths", "shape": [1], "kind": "int", "domain": {"min": 1, "max": 1}}], "ops": [{"op": "ctc_loss", "in": ["x", "targets", "input_lengths", "target_lengths"], "out": ["out"]}], "placements": {"x": 2, "targets": 0, "input_lengths": 0, "target_lengths": 0}}, "values": {"x": [91.5, 2.0], "targets": [1], "input_lengths": [1], "target_lengths": [1], "g_out": [1.0]}}
  - id: "b91d5f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of source is 0, but should be 1, where source = 2"
    ops: [diagonal_scatter]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [source]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "diagonal_scatter", "in": ["x", "source"], "out": ["out"]}], "placements": {"source": "partial"}}, "values": {"x": [1.0], "source": [2.0], "g_out": [1.0]}}
  - id: "bda41d"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 0, 0], but should be -3, where x = 2 (1 of 2 elements wrong)"
    ops: [eig]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -1.33, largest_error: 1.0, downstream_error: 0.943}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "eig", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0], "g_out0": {"real": [1.0, -3.0], "imag": [0.0, 3.0]}}}
  - id: "7a042a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1 at [1, 0, 0], but should be -3, where x = 2 (1 of 2 elements wrong)"
    ops: [eigvals]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -1.33, largest_error: 0.943, downstream_error: 0.943}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "eigvals", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0], "g_out": {"real": [1.0, -3.0], "imag": [0.0, 3.0]}}}
  - id: "89d42c"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised SystemError: <built-in function roll> returned a result with an exception set"
    ops: [fftshift]
    kind: raised
    site: "SystemError:  built in function roll returned a result with an exception "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "fftshift", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "0ce288"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of a is 0, but should be -0.220825, where a = 1, x = 2"
    ops: [gammainc]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [a]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "x", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "gammainc", "in": ["a", "x"], "out": ["out"]}]}, "values": {"a": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "278283"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 1.85153e-180, where a = 130, x = 2"
    ops: [gammainc]
    kind: nan
    site: backward
    modes: [eager]
    traits: [large]
    extent: {where: [a is large], gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "gammainc", "in": ["a", "x"], "out": ["out"]}]}, "values": {"a": [130.0], "x": [2.0], "g_out": [1.0]}}
  - id: "4a0b2c"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is -inf at [0, 1, 1], but should be 0.50001, where a = 1.8e+08, x = 1.8e+08 (1 of 8 elements wrong)"
    ops: [gammainc]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {where: [a is large, x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [2, 2, 2], "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "x", "shape": [2, 2, 2], "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "gammainc", "in": ["a", "x"], "out": ["out"]}], "placements": {"a": 0}}, "values": {"a": [1.0, 2.0, 3.0, 180000000.0, 1.5, 2.5, 0.25, 0.75], "x": [2.0, 3.0, 0.5, 180000000.0, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "e1e3f0"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of a is 0, but should be 0.220825, where a = 1, x = 2"
    ops: [gammaincc]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [a]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "x", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "gammaincc", "in": ["a", "x"], "out": ["out"]}]}, "values": {"a": [1.0], "x": [2.0], "g_out": [1.0]}}
  - id: "878fb7"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be -1.85153e-180, where a = 130, x = 2"
    ops: [gammaincc]
    kind: nan
    site: backward
    modes: [eager]
    traits: [large]
    extent: {where: [a is large], gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "x", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "gammaincc", "in": ["a", "x"], "out": ["out"]}]}, "values": {"a": [130.0], "x": [2.0], "g_out": [1.0]}}
  - id: "db627f"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 0.49999, where a = 1.8e+08, x = 1.8e+08"
    ops: [gammaincc]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {where: [a is large, x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "gammaincc", "in": ["a", "x"], "out": ["out"]}], "placements": {"a": "partial"}}, "values": {"a": [180000000.0], "x": [180000000.0], "g_out": [1.0]}}
  - id: "817ea6"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of var is 0, but should be 0.111111, where x = 1, target = 2, var = 3"
    ops: [gaussian_nll_loss]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, gradients: [var]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}, {"name": "var", "domain": {"min": 0.0, "min_open": true}, "grad": true}], "ops": [{"op": "gaussian_nll_loss", "in": ["x", "target", "var"], "out": ["out"]}]}, "values": {"x": [1.0], "target": [2.0], "var": [3.0], "g_out": [1.0]}}
  - id: "051e0f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 0.118118, where x = -15; gradient of h0 is nan at [1, 0, 0], but should be 1.34275e-26, where h0 = 1.5 (3 of 6 elements wrong)"
    ops: [gru]
    kind: nan
    site: backward
    modes: [eager]
    traits: [gru.bidirectional, large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [2, 1, 3], "grad": true}, {"name": "weight_ih", "shape": [2, 9, 1], "grad": true}, {"name": "weight_hh", "shape": [2, 9, 3], "grad": true}], "ops": [{"op": "gru", "in": ["x", "h0", "weight_ih", "weight_hh", null, null, null, null], "options": {"bidirectional": true}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"weight_ih": 2, "bias_hh": "partial", "x": "partial"}}, "values": {"x": [-15.0], "h0": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "weight_ih": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "weight_hh": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "g_out0": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "f4ac07"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    ops: [gru]
    kind: raised
    site: "ValueError:  Required tensor shall not be nullptr but received nullptr "
    modes: [eager]
    traits: [gru.num_layers, gru.weight_deep]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [2, 1, 3]}, {"name": "weight_ih", "shape": [1, 9, 1]}, {"name": "weight_hh", "shape": [2, 9, 3]}, {"name": "weight_deep", "shape": [1, 9, 3]}], "ops": [{"op": "gru", "in": ["x", "h0", "weight_ih", "weight_hh", "weight_deep", null, null, null], "options": {"num_layers": 2}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"h0": "partial", "weight_ih": "partial", "weight_hh": 1, "weight_deep": "partial"}}, "values": {"x": [1.0], "h0": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "weight_ih": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0], "weight_hh": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "weight_deep": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125], "g_out0": [1.0, 1.0, 1.0]}}
  - id: "e6ca3e"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [gru]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [eager]
    traits: [gru.num_layers, gru.training, gru.weight_deep]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "h0", "shape": [2, 1, 2], "grad": true}, {"name": "weight_ih", "shape": [1, 6, 2], "grad": true}, {"name": "weight_hh", "shape": [2, 6, 2], "grad": true}, {"name": "weight_deep", "shape": [1, 6, 2], "grad": true}], "ops": [{"op": "gru", "in": ["x", "h0", "weight_ih", "weight_hh", "weight_deep", null, null, null], "options": {"num_layers": 2, "training": false}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"weight_ih": 0, "weight_deep": 0}}, "values": {"x": [1.0, 2.0], "h0": [2.0, 3.0, 0.5, 1.5], "weight_ih": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125], "weight_hh": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0], "weight_deep": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "g_out0": [1.0, 1.0]}}
  - id: "6b0fef"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 4.63568e-23, where x = 1; gradient of h0 is nan at [0, 0, 0], but should be 6.23142e-17, where h0 = 2 (9 of 9 elements wrong)"
    ops: [gru]
    kind: nan
    site: backward
    modes: [eager]
    traits: [gru.num_layers, gru.weight_deep, large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [3, 1, 3], "grad": true}, {"name": "weight_ih", "shape": [1, 9, 1], "grad": true}, {"name": "weight_hh", "shape": [3, 9, 3], "grad": true}, {"name": "weight_deep", "shape": [2, 9, 3], "grad": true}], "ops": [{"op": "gru", "in": ["x", "h0", "weight_ih", "weight_hh", "weight_deep", null, null, null], "options": {"num_layers": 3}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": 0, "h0": 0, "weight_hh": 0, "bias_ih": 0, "bias_hh": 0}}, "values": {"x": [1.0], "h0": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0], "weight_ih": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0], "weight_hh": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "weight_deep": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, -480.0, 0.25, -0.75, 4.0, -5.0, 6.0, 7.0, 3.5, -0.125, -4.5, -5.5, 6.5, 1.0, -2.0, -3.0, 0.5, 1.5, 2.5, -0.25], "g_out0": [1.0, 1.0, 1.0]}}
  - id: "22e9d9"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -0.810047 at [1], but should be -1.62009, where x = 2 (2 of 2 elements wrong)"
    ops: [gumbel_softmax]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [gumbel_softmax.tau]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.369}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "gumbel_softmax", "in": ["x"], "options": {"tau": 0.5}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, -3.0], "seed": [276049313]}}
  - id: "d29ecc"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.60381e-28 at [0], but should be 1.65721e-31, where x = 1 (1 of 2 elements wrong)"
    ops: [gumbel_softmax]
    kind: value
    site: forward
    modes: [eager]
    traits: [large, slight]
    extent: {error: 967.0, largest_error: 1.6e-27, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "gumbel_softmax", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 130.0], "g_out": [1.0, 1.0], "seed": [1630401790]}}
  - id: "d996bf"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is 1 but the expected version is 0. Please fix your code to void calling an inplace operator after using the Tensor which will used in gradient computation."
    ops: [householder_product]
    kind: raised
    site: "RuntimeError:  Tensor used in gradient computation has been modified by an"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "tau", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "householder_product", "in": ["x", "tau"], "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0], "tau": [2.0], "g_out": [1.0]}}
  - id: "a656f5"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised SystemError: <built-in function roll> returned a result with an exception set"
    ops: [ifftshift]
    kind: raised
    site: "SystemError:  built in function roll returned a result with an exception "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "ifftshift", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "499a9f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of value is 2, but should be 1, where value = 2"
    ops: [index_fill]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [indices, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [2], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "value", "grad": true}], "ops": [{"op": "index_fill", "in": ["x", "indices", "value"], "out": ["out"]}], "placements": {"value": "partial"}}, "values": {"x": [1.0], "indices": [0, 0], "value": [2.0], "g_out": [1.0]}}
  - id: "3850ec"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is nan, but should be 2, where x = 0, source = 2"
    ops: [index_reduce]
    kind: nan
    site: backward
    modes: [eager]
    traits: [zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1]}], "ops": [{"op": "index_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "prod"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [0.0], "indices": [0], "source": [2.0], "g_out": [1.0]}}
  - id: "371c49"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0, but should be -7.67098e-07, where x = -1.9e+19"
    ops: [local_response_norm]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "local_response_norm", "in": ["x"], "options": {"size": 5}, "out": ["out"]}]}, "values": {"x": [-1.9e+19], "g_out": [1.0]}}
  - id: "780965"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is -inf, but should be -1, where x = -5e-12"
    ops: [lp_pool2d]
    kind: nan
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "lp_pool2d", "in": ["x"], "options": {"norm_type": 4, "kernel_size": 1}, "out": ["out"]}], "placements": {"x": 3}}, "values": {"x": [-5e-12], "g_out": [1.0]}}
  - id: "286c65"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf at [0, 0, 0, 0], but should be 5e+09, where x = -5e+09 (1 of 2 elements wrong)"
    ops: [lp_pool2d]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 1, 1], "grad": true}], "ops": [{"op": "lp_pool2d", "in": ["x"], "options": {"norm_type": 4, "kernel_size": 1}, "out": ["out"]}], "placements": {"x": 3}}, "values": {"x": [-5000000000.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "e7c59d"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    ops: [lstm]
    kind: raised
    site: "ValueError:  Required tensor shall not be nullptr but received nullptr "
    modes: [eager]
    traits: [lstm.bias_hh]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1]}, {"name": "h0", "shape": [1, 1, 3], "grad": true}, {"name": "c0", "shape": [1, 1, 3], "grad": true}, {"name": "weight_ih", "shape": [1, 12, 1], "grad": true}, {"name": "weight_hh", "shape": [1, 12, 3], "grad": true}, {"name": "bias_hh", "shape": [1, 12]}], "ops": [{"op": "lstm", "in": ["x", "h0", "c0", "weight_ih", "weight_hh", null, null, "bias_hh", null, null], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"], "placements": {"c0": 0, "bias_ih": 0}}, "values": {"x": [1.0], "h0": [2.0, 3.0, 0.5], "c0": [3.0, 0.5, 1.5], "weight_ih": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5], "weight_hh": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "bias_hh": [2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5], "g_out0": [1.0, 1.0, 1.0]}}
  - id: "9b65be"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [lstm]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [eager]
    traits: [lstm.bidirectional, lstm.num_layers, lstm.training, lstm.weight_deep]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [4, 1, 3], "grad": true}, {"name": "c0", "shape": [4, 1, 3], "grad": true}, {"name": "weight_ih", "shape": [2, 12, 1], "grad": true}, {"name": "weight_hh", "shape": [4, 12, 3], "grad": true}, {"name": "weight_deep", "shape": [2, 12, 6], "grad": true}], "ops": [{"op": "lstm", "in": ["x", "h0", "c0", "weight_ih", "weight_hh", "weight_deep", null, null, null, null], "options": {"num_layers": 2, "bidirectional": true, "training": false}, "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"], "placements": {"x": 0}}, "values": {"x": [1.0], "h0": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "c0": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125], "weight_ih": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0], "weight_hh": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "weight_deep": [2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "g_out0": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "73b8a8"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of a is 0, but should be -2, where a = 1, b = 2; gradient of b is 0, but should be 1, where a = 1, b = 2"
    ops: [lstsq]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": 0}}, "values": {"a": [1.0], "b": [2.0], "g_out": [1.0]}}
  - id: "4b5215"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0 at [0, 1, 0], but should be 1 (1 of 4 elements wrong)"
    ops: [lstsq]
    kind: value
    site: forward
    modes: [eager]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [2, 1, 2], "grad": true}, {"name": "b", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"b": "partial"}}, "values": {"a": [0.0, 2.0, 3.0, 0.5], "b": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "19df4e"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [lu]
    kind: crash
    modes: [eager]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "lu", "in": ["x"], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out2"], "used": ["out2"], "placements": {"x": 1}}, "values": {"x": [1.0], "g_out2": [1.0]}}
  - id: "2f6866"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The dims of Input(X) should be greater than 0."
    ops: [lu_solve]
    kind: raised
    site: "ValueError:  The dims of Input should be greater than "
    modes: [eager]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "factors", "shape": [0, 1, 1, 1]}, {"name": "pivots", "shape": [0, 1, 1], "kind": "int", "domain": {"min": 1, "max": 3}}, {"name": "b", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "lu_solve", "in": ["factors", "pivots", "b"], "out": ["out"]}], "placements": {"b": 0}}, "values": {"factors": [], "pivots": [], "b": [1.0], "g_out": []}}
  - id: "734944"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of factors is -1249.07 at [0, 0, 0, 3, 1], but should be 0.645455, where factors = 0.125 (16 of 16 elements wrong)"
    ops: [lu_solve]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [lu_solve.adjoint]
    extent: {error: -1940.0, largest_error: 1.0, downstream_error: 1.0, gradients: [factors, pivots]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "factors", "shape": [1, 1, 1, 4, 4], "grad": true}, {"name": "pivots", "shape": [1, 1, 1, 4], "kind": "int", "domain": {"min": 1, "max": 4}}, {"name": "b", "shape": [4, 1], "grad": true}], "ops": [{"op": "lu_solve", "in": ["factors", "pivots", "b"], "options": {"adjoint": true}, "out": ["out"]}], "placements": {"factors": "partial"}}, "values": {"factors": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "pivots": [1, 4, 1, 4], "b": [2.0, 3.0, 0.5, 1.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "348e77"
    backend: paddle
    versions: "==3.3.1"
    reason: "out has shape (1,), but should have shape ()"
    ops: [margin_ranking_loss, multiply]
    kind: shape
    site: forward
    modes: [eager]
    traits: [margin_ranking_loss.margin, margin_ranking_loss.reduction, unused output]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "grad": true}, {"name": "x2", "grad": true}, {"name": "target", "domain": {"min": -1, "max": 1, "also": [-1, 1]}, "grad": true}], "ops": [{"op": "multiply", "in": ["x2", 2.0], "out": ["other"]}, {"op": "margin_ranking_loss", "in": ["x1", "x2", "target"], "options": {"margin": -0.5, "reduction": "none"}, "out": ["out"]}], "outputs": ["other", "out"], "used": ["other"], "regions": [[0, 2]]}, "values": {"x1": [1.0], "x2": [2.0], "target": [0.25], "g_other": [1.0]}}
  - id: "d45d15"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [masked_scatter]
    kind: crash
    modes: [eager]
    traits: [empty]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "mask", "shape": [1], "kind": "bool", "domain": {"trues": 0}}, {"name": "source", "shape": [0], "grad": true}], "ops": [{"op": "masked_scatter", "in": ["x", "mask", "source"], "out": ["out"]}], "placements": {"source": 0}}, "values": {"x": [1.0], "mask": [false], "source": [], "g_out": [1.0]}}
  - id: "39bf80"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Number of Inputs(Out@GRAD) should be larger than 1.But received Inputs(Out@GRAD)' size = 1 ."
    ops: [meshgrid]
    kind: raised
    site: "ValueError:  Number of Inputs should be larger than But received Inputs "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "grad": true}], "ops": [{"op": "meshgrid", "in": [["arrays0"]], "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"]}, "values": {"arrays0": [1.0], "g_out0": [1.0]}}
  - id: "24c856"
    backend: paddle
    versions: "==3.3.1"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: [meshgrid]
    kind: crash
    modes: [eager]
    traits: [empty]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "shape": [1]}, {"name": "arrays1", "shape": [0], "grad": true}, {"name": "arrays2", "shape": [1], "grad": true}], "ops": [{"op": "meshgrid", "in": [["arrays0", "arrays1", "arrays2"]], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"], "placements": {"arrays1": 0, "arrays2": "partial"}}, "values": {"arrays0": [1.0], "arrays1": [], "arrays2": [2.0], "g_out0": []}}
  - id: "77293a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 1, but should be 2, where x = 1"
    ops: [mode]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "mode", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [2.0]}}
  - id: "698e52"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    ops: [multi_dot]
    kind: raised
    site: "ValueError:  Required tensor shall not be nullptr but received nullptr "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "shape": [1]}, {"name": "arrays1", "shape": [1], "grad": true}], "ops": [{"op": "multi_dot", "in": [["arrays0", "arrays1"]], "out": ["out"]}], "placements": {"arrays1": 0}}, "values": {"arrays0": [1.0], "arrays1": [2.0], "g_out": [1.0]}}
  - id: "83313a"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of query is -3.02863e-25 at [0, 1], but should be -1.16375e-27, where query = 2 (2 of 2 elements wrong)"
    ops: [multi_head_attention]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, multi_head_attention.add_zero_attn, multi_head_attention.out_proj_bias]
    extent: {error: 259.0, largest_error: 6.3e-24, downstream_error: 6.31e-25, gradients: [attn_mask, bias_k, bias_v, in_proj_bias, in_proj_weight, k_proj_weight, key, key_padding_mask, out_proj_weight, query, v_proj_weight, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "query", "shape": [1, 2], "grad": true}, {"name": "in_proj_weight", "shape": [6, 2]}, {"name": "out_proj_weight", "shape": [2, 2]}, {"name": "out_proj_bias", "shape": [2], "grad": true}], "ops": [{"op": "multi_head_attention", "in": ["query", "in_proj_weight", "out_proj_weight", null, null, null, "out_proj_bias", null, null, null, null, null, null], "options": {"add_zero_attn": true}, "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"], "domains": {"query": {}, "in_proj_weight": {}, "out_proj_weight": {}, "out_proj_bias": {}, "attn_mask": {}}, "placements": {"minus_query": 0, "minus_out_proj_weight": 0, "minus_out_proj_bias": 0, "minus_attn_mask": 0}}, "values": {"query": [1.0, 2.0], "in_proj_weight": [2.0, 1.0, 0.5, 1.5, 0.5, 0.25, 0.75, -15.0, -3.0, 4.0, 5.0, -1.5], "out_proj_weight": [3.0, 0.5, 1.5, 2.5], "out_proj_bias": [0.5, 1.5], "g_out0": [1.0, 1.0]}}
  - id: "4d23b3"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of key is -5.86393e-27 at [1, 0], but should be -2.15722e-27, where key = 1.5 (1 of 2 elements wrong); gradient of attn_mask is 9.02144e-29 at [0, 1], but should be 3.3188e-29, where attn_mask = 2.5 (1 of 2 elements wrong)"
    ops: [multi_head_attention]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, multi_head_attention.attn_mask, multi_head_attention.k_proj_weight, multi_head_attention.key, multi_head_attention.v_proj_weight]
    extent: {error: 1.72, largest_error: 1.2e-18, downstream_error: 1.19e-19, gradients: [attn_mask, bias_k, bias_v, key, key_padding_mask, out_proj_bias, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "query", "shape": [1, 1], "grad": true}, {"name": "in_proj_weight", "shape": [1, 1], "grad": true}, {"name": "out_proj_weight", "shape": [1, 1], "grad": true}, {"name": "key", "shape": [2, 1], "grad": true}, {"name": "attn_mask", "shape": [1, 2], "grad": true}, {"name": "k_proj_weight", "shape": [1, 1], "grad": true}, {"name": "v_proj_weight", "shape": [1, 1], "grad": true}], "ops": [{"op": "multi_head_attention", "in": ["query", "in_proj_weight", "out_proj_weight", "key", null, null, null, "attn_mask", null, null, null, "k_proj_weight", "v_proj_weight"], "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"], "placements": {"key": "partial", "value": "partial", "query": "partial", "in_proj_weight": "partial", "attn_mask": "partial", "k_proj_weight": "partial"}}, "values": {"query": [1.0], "in_proj_weight": [2.0], "out_proj_weight": [3.0], "key": [0.5, 1.5], "attn_mask": [1.5, 2.5], "k_proj_weight": [-33.0], "v_proj_weight": [0.25], "g_out0": [0.75]}}
  - id: "8cdd1f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of key_padding_mask is 4.7152e-26 at [0, 1], but should be 0, where out_proj_weight = 0.5, key_padding_mask = -inf (2 of 4 elements wrong)"
    ops: [multi_head_attention]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [infinite, large, multi_head_attention.bias_k, multi_head_attention.bias_v, multi_head_attention.key_padding_mask, slight]
    extent: {error: 1.0, largest_error: 8.1e-25, downstream_error: 8.15e-26, gradients: [attn_mask, in_proj_bias, k_proj_weight, key, key_padding_mask, v_proj_weight, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "query", "shape": [2, 2, 2], "grad": true}, {"name": "in_proj_weight", "shape": [6, 2], "grad": true}, {"name": "out_proj_weight", "shape": [2, 2], "grad": true}, {"name": "key_padding_mask", "shape": [2, 2], "grad": true}, {"name": "bias_k", "shape": [2], "grad": true}, {"name": "bias_v", "shape": [2], "grad": true}], "ops": [{"op": "multi_head_attention", "in": ["query", "in_proj_weight", "out_proj_weight", null, null, null, null, null, "key_padding_mask", "bias_k", "bias_v", null, null], "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"], "placements": {"query": 0, "out_proj_weight": 0, "out_proj_bias": 0, "key_padding_mask": 0, "bias_k": 0, "bias_v": 0}}, "values": {"query": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "in_proj_weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "out_proj_weight": [3.0, 0.5, 1.5, 2.5], "key_padding_mask": ["-inf", "-inf", 2.5, 0.25], "bias_k": [1.5, 2.5], "bias_v": [2.5, 0.25], "g_out0": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "a62a6b"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correctly initialized."
    ops: [multilabel_margin_loss]
    kind: raised
    site: "ValueError:  The pointer p index is nullptr please check whether the ind"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "target", "shape": [1, 1], "kind": "int", "domain": {"min": 0, "max": 0, "also": [-1]}}], "ops": [{"op": "multilabel_margin_loss", "in": ["x", "target"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "target": [-1], "g_out": [1.0]}}
  - id: "f11919"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([1]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([])"
    ops: [nanquantile]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "domain": {"also": ["nan"]}, "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "nanquantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"q": 0}}, "values": {"x": [1.0], "q": [0.5], "g_out": [1.0]}}
  - id: "486242"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of q is 0, but should be 8, where q = 0.625"
    ops: [nanquantile]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [q]}
    flaky: true
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4], "grad": true}, {"name": "q", "domain": {"min": 0.0, "max": 1.0}, "grad": true}], "ops": [{"op": "nanquantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [9.0, "nan", 1.0, 5.0], "q": [0.625], "g_out": [1.0]}}
  - id: "06d493"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised SystemError: <built-in function reshape> returned a result with an exception set"
    ops: [normal]
    kind: raised
    site: "SystemError:  built in function reshape returned a result with an excepti"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "mean", "shape": [1], "grad": true}, {"name": "std", "shape": [1], "domain": {"min": 0.0, "min_open": true}, "grad": true}], "ops": [{"op": "normal", "in": ["mean", "std"], "out": ["out"]}], "placements": {"mean": 0}}, "values": {"mean": [1.0], "std": [2.0], "g_out": [1.0], "seed": [0]}}
  - id: "2be9fb"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is 1 but the expected version is 0. Please fix your code to void calling an inplace operator after using the Tensor which will used in gradient computation."
    ops: [ormqr]
    kind: raised
    site: "RuntimeError:  Tensor used in gradient computation has been modified by an"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "tau", "shape": [1], "grad": true}, {"name": "other", "shape": [1, 1], "grad": true}], "ops": [{"op": "ormqr", "in": ["x", "tau", "other"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "tau": [2.0], "other": [3.0], "g_out": [1.0]}}
  - id: "196fe3"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised AssertionError: The innermost dimension of x and tau should be the same"
    ops: [ormqr]
    kind: raised
    site: "AssertionError: The innermost dimension of x and tau should be the same"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 2], "grad": true}, {"name": "tau", "shape": [1, 1, 1], "grad": true}, {"name": "other", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "ormqr", "in": ["x", "tau", "other"], "out": ["out"]}], "placements": {"x": 0, "tau": 0, "other": 0}}, "values": {"x": [1.0, 2.0], "tau": [2.0], "other": [3.0], "g_out": [1.0]}}
  - id: "07898a"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised AssertionError: The column dimensions of Impt and Osser's should be the same"
    ops: [ormqr]
    kind: raised
    site: "AssertionError: The column dimensions of Impt and Osser s should be the same"
    modes: [eager]
    traits: [ormqr.left]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 2, 1], "grad": true}, {"name": "tau", "shape": [1, 1, 1, 1], "grad": true}, {"name": "other", "shape": [1, 1, 1, 1, 2]}], "ops": [{"op": "ormqr", "in": ["x", "tau", "other"], "options": {"left": false}, "out": ["out"]}], "placements": {"x": "partial", "tau": "partial", "other": 4}}, "values": {"x": [1.0, 2.0], "tau": [2.0], "other": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "322db8"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1.9e+19, where x1 = 1.9e+19, x2 = 2"
    ops: [pairwise_distance]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "grad": true}, {"name": "x2", "grad": true}], "ops": [{"op": "pairwise_distance", "in": ["x1", "x2"], "out": ["out"]}]}, "values": {"x1": [1.9e+19], "x2": [2.0], "g_out": [1.0]}}
  - id: "db87db"
    backend: paddle
    versions: "==3.3.1"
    reason: "at a kink, gradient of x1 is [2], which is no subgradient; an even split would give [1]"
    ops: [pairwise_distance]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink, pairwise_distance.p, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [2], "grad": true}], "ops": [{"op": "pairwise_distance", "in": ["x1", "x2"], "options": {"p": {"float": "inf"}}, "out": ["out"]}]}, "values": {"x1": [1.0], "x2": [0.0, 0.0], "g_out": [1.0]}}
  - id: "367f8f"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0.9995 at [0, 0], but should be 1, where x = -2e-09 (2 of 2 elements wrong)"
    ops: [pdist]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: -0.0005, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}], "ops": [{"op": "pdist", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-2e-09, -4e-09], "g_out": [1.0]}}
  - id: "b206a7"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 1.9e+19"
    ops: [pdist]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pdist", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, -1.9e+19, 3.0, 0.5], "g_out": [1.0]}}
  - id: "48aead"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of target is nan, but should be -1, where x = 1, target = 0"
    ops: [poisson_nll_loss]
    kind: nan
    site: backward
    modes: [eager]
    traits: [poisson_nll_loss.full, zero]
    extent: {gradients: [target]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "target", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "poisson_nll_loss", "in": ["x", "target"], "options": {"full": true}, "out": ["out"]}]}, "values": {"x": [1.0], "target": [0.0], "g_out": [1.0]}}
  - id: "4ec977"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0.15, but should be 0.3, where x = 0.5"
    ops: [renorm]
    kind: value
    site: forward
    modes: [eager]
    traits: [renorm.eps]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "renorm", "in": ["x"], "options": {"p": {"float": "inf"}, "axis": -1, "max_norm": 0.3, "eps": 0.0}, "out": ["out"]}]}, "values": {"x": [0.5], "g_out": [1.0]}}
  - id: "658ee6"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    ops: [rnn]
    kind: raised
    site: "RuntimeError:  Tensor holds no memory Call Tensor mutable data firstly "
    modes: [eager]
    traits: [rnn.num_layers, rnn.training, rnn.weight_deep]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [3, 1, 1], "grad": true}, {"name": "weight_ih", "shape": [1, 1, 1], "grad": true}, {"name": "weight_hh", "shape": [3, 1, 1], "grad": true}, {"name": "weight_deep", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "rnn", "in": ["x", "h0", "weight_ih", "weight_hh", "weight_deep", null, null, null], "options": {"num_layers": 3, "training": false}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": "partial", "h0": "partial", "weight_hh": "partial", "weight_deep": "partial"}}, "values": {"x": [1.0], "h0": [2.0, 3.0, 0.5], "weight_ih": [3.0], "weight_hh": [0.5, 1.5, 2.5], "weight_deep": [1.5, 2.5], "g_out0": [1.0]}}
  - id: "d426ab"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    ops: [rnn]
    kind: raised
    site: "ValueError:  Required tensor shall not be nullptr but received nullptr "
    modes: [eager]
    traits: [rnn.bias_ih, rnn.bidirectional, rnn.num_layers, rnn.weight_deep]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [4, 1, 1], "grad": true}, {"name": "weight_ih", "shape": [2, 1, 1], "grad": true}, {"name": "weight_hh", "shape": [4, 1, 1], "grad": true}, {"name": "weight_deep", "shape": [2, 1, 2], "grad": true}, {"name": "bias_ih", "shape": [4, 1]}], "ops": [{"op": "rnn", "in": ["x", "h0", "weight_ih", "weight_hh", "weight_deep", "bias_ih", null, null], "options": {"num_layers": 2, "bidirectional": true}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "placements": {"h0": "partial", "weight_ih": "partial", "bias_ih": 1, "bias_hh": 0}}, "values": {"x": [1.0], "h0": [2.0, 3.0, 0.5, 1.5], "weight_ih": [3.0, 0.5], "weight_hh": [0.5, 1.5, 2.5, 0.25], "weight_deep": [1.5, 2.5, 0.25, 0.75], "bias_ih": [2.5, 0.25, 0.75, 4.0], "g_out1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "100abb"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised SystemError: (Fatal) Unable to fill empty grad inputs due to empty GradSlotMeta"
    ops: [rope]
    kind: raised
    site: "SystemError:  Unable to fill empty grad inputs due to empty GradSlotMeta"
    modes: [eager]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 3]}, {"name": "cos", "shape": [1, 1]}, {"name": "sin", "shape": [1, 1], "grad": true}], "ops": [{"op": "rope", "in": ["x", "cos", "sin", null], "out": ["out"]}], "placements": {"x": 1, "sin": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0], "cos": [2.0], "sin": [3.0], "g_out": [1.0, 1.0, 1.0], "g_first_grad_sin": [1.0]}}
  - id: "73d003"
    backend: paddle
    versions: "==3.3.1"
    reason: "at a kink, gradient of x is [1, 1], which is no subgradient; an even split would give [0.5, 0.5]"
    ops: [segment_reduce]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink, segment_reduce.lengths]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}], "ops": [{"op": "segment_reduce", "in": ["x"], "options": {"reduce": "max", "lengths": [2, 1]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-0.2, -0.2, 3.0], "g_out": [1.0, 1.0]}}
  - id: "fda457"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is inf, but should be 89, where x = 89"
    ops: [soft_margin_loss]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "soft_margin_loss", "in": ["x", "target"], "out": ["out"]}]}, "values": {"x": [89.0], "target": [-1], "g_out": [1.0]}}
  - id: "f6e65a"
    backend: paddle
    versions: "==3.3.1"
    reason: "second-order gradient of x is 1, but should be 4.7195e-20, where x = 44.5"
    ops: [soft_margin_loss]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, second order]
    extent: {error: 2.12e+19, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "soft_margin_loss", "in": ["x", "target"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [44.5], "target": [-1], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "f90fce"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 1.60381e-28 at [1], but should be 5.90009e-29, where x = 32.5 (1 of 2 elements wrong)"
    ops: [softmin]
    kind: value
    site: forward
    modes: [eager]
    traits: [large, slight]
    extent: {error: 1.72, largest_error: 1.6e-27, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "softmin", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-32.5, 32.5], "g_out": [1.0, 1.0]}}
  - id: "73f9d7"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 0, where x = -inf"
    ops: [threshold]
    kind: nan
    site: forward
    modes: [eager]
    traits: [infinite, large]
    extent: {where: [x is infinite, x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "threshold", "in": ["x"], "options": {"threshold": 0.0, "value": 0.0}, "out": ["out"]}]}, "values": {"x": ["-inf"], "g_out": [1.0]}}
  - id: "1c053e"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is nan, but should be 0"
    ops: [triplet_margin_loss]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "anchor", "shape": [1, 1], "grad": true}, {"name": "positive", "shape": [1, 1], "grad": true}, {"name": "negative", "shape": [1, 1], "grad": true}], "ops": [{"op": "triplet_margin_loss", "in": ["anchor", "positive", "negative"], "out": ["out"]}], "placements": {"negative": "partial"}}, "values": {"anchor": [-1.9e+19], "positive": [2.0], "negative": [3.0], "g_out": [1.0]}}
  - id: "62c7d5"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of anchor is 7.24792e-05, but should be 0, where anchor = -1e-28, positive = 2, negative = 1e-28; gradient of negative is -1.00007, but should be -1, where anchor = -1e-28, positive = 2, negative = 1e-28"
    ops: [triplet_margin_loss]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny, triplet_margin_loss.eps, triplet_margin_loss.p]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.622, where: [anchor is tiny, negative is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "anchor", "shape": [1, 1], "grad": true}, {"name": "positive", "shape": [1, 1], "grad": true}, {"name": "negative", "shape": [1, 1], "grad": true}], "ops": [{"op": "triplet_margin_loss", "in": ["anchor", "positive", "negative"], "options": {"p": 1.5, "eps": 0.0}, "out": ["out"]}]}, "values": {"anchor": [-1e-28], "positive": [2.0], "negative": [1e-28], "g_out": [1.0]}}
  - id: "5c5dc6"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 49, but should be 0, where x = 2e-07, magnitude = 2"
    ops: [weight_norm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [x], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "magnitude", "shape": [1], "grad": true}], "ops": [{"op": "weight_norm", "in": ["x", "magnitude"], "out": ["out"]}], "placements": {"x": "partial", "magnitude": "partial"}}, "values": {"x": [2e-07], "magnitude": [2.0], "g_out": [1.0]}}
  - id: "6f2802"
    backend: paddle
    versions: "==3.3.1"
    reason: "out is 0, but should be -2, where x = -1.9e+19, magnitude = 2"
    ops: [weight_norm]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "magnitude", "shape": [1], "grad": true}], "ops": [{"op": "weight_norm", "in": ["x", "magnitude"], "out": ["out"]}], "placements": {"magnitude": 0}}, "values": {"x": [-1.9e+19], "magnitude": [2.0], "g_out": [1.0]}}
  - {same_as: "0ce3d0", seen: "030dea72 1411f874 5b2f313c 65175ee7 805ec269 e58be550 ee4f4302"}
  - {same_as: "7f34fe", seen: "eaca5869"}
  - {same_as: "e5be73", seen: "62679320"}
  - {same_as: "575499", seen: "38030280"}
  - {same_as: "bc0ba2", seen: "b794eaa4"}
  - {same_as: "04afe9", seen: "d3cbebe1 f34ca862 f960ffbc"}
  - {same_as: "97c193", seen: "0c5f380f 26f8b2c9 7858742e f9b31a0b"}
  - {same_as: "e14eff", seen: "0c09afcb"}
  - {same_as: "f851f5", seen: "5c69a6e5"}
  - {same_as: "47a953", seen: "81018c62"}
  - {same_as: "9e8d29", seen: "a28204cc"}
  - {same_as: "b91d5f", seen: "34c5e452 43ed18ae 45f5ff64 75f3e891 a853560b f605db78 fdf3ab4c"}
  - {same_as: "bda41d", seen: "2be4a925 5295f415 71bd0481 ef645a61 efc91515"}
  - {same_as: "7a042a", seen: "0425d116 07812b20 11a469a4 21188f74 39c4f649 3e77ba01 4c1d2841 4d5f9287 57dd271e 586e8bca 5dcef17f 60d310c4 637ad831 6673be56 7a3532b4 7df4c077 8ac48043 92dae4f8 96c43552 9cda4a40 9db45588 a8d437bf b3fdeba1 be2c7adc d2abe539 d399f0ac e868f31e efa1b4d3 f11820d8 f632f70e"}
  - {same_as: "0ce288", seen: "1109c4c0 2ae95437 7fa49e72 9b3fb551 acc8427b"}
  - {same_as: "278283", seen: "2f704dbd"}
  - {same_as: "e1e3f0", seen: "584c8742 855afe59 8b2a168b de8b1acc"}
  - {same_as: "817ea6", seen: "814a11fe bf5a47d9 d2735bfd dbf3c005"}
  - {same_as: "051e0f", seen: "6c825aa6"}
  - {same_as: "e7c59d", seen: "cb8905ba"}
  - {same_as: "73b8a8", seen: "1f144b43 355410f7 4b0a5604 7775a9ee bfb3d05e"}
  - {same_as: "19df4e", seen: "8ee2535c"}
  - {same_as: "d45d15", seen: "196c0494"}
  - {same_as: "83313a", seen: "454a3931 a07208dd"}
  - {same_as: "196fe3", seen: "a7331790 cf46ed50"}
  - {same_as: "48aead", seen: "38f0af04"}
  - id: "8f7910"
    backend: paddle
    versions: "==3.3.1"
    reason: "forward raised ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [1, 1, 34] and the shape of Y = [35]. Received [34] in X is not equal to [35] in Y at i:2."
    ops: [istft]
    kind: raised
    site: "ValueError:  Broadcast dimension mismatch Operands could not be broadcas"
    modes: [eager]
    traits: [complex]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [18, 1], "grad": true, "complex": true}], "ops": [{"op": "istft", "in": ["x", null], "options": {"n_fft": 35}, "out": ["out"]}], "placements": {"window": 0}}, "values": {"x": {"real": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0], "imag": [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, "g_out": [1.0]}}
  - id: "8065d0"
    backend: paddle
    versions: "==3.3.1"
    reason: "backward raised AssertionError: Tensor shape not match, Tensor of grad_tensor [ a tensor ] with shape paddle.Size([16]) mismatch Tensor [ eager_tmp_0 ] with shape paddle.Size([4])"
    ops: [istft]
    kind: raised
    site: "AssertionError: Tensor shape not match Tensor of grad tensor with shape padd"
    modes: [eager]
    traits: [complex, istft.length]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [5, 1], "grad": true, "complex": true}], "ops": [{"op": "istft", "in": ["x", null], "options": {"n_fft": 8, "length": 16}, "out": ["out"]}]}, "values": {"x": {"real": [1.0, 2.0, 3.0, 0.5, 1.5], "imag": [0.0, 0.0, 0.0, 0.0, 0.0]}, "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "006180"
    backend: paddle
    versions: "==3.3.1"
    reason: "gradient of x is 0+0j at [0, 1], but should be 1.31579e-20+0j, where x = 2+0j (3 of 8 elements wrong)"
    ops: [istft]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [complex, istft.onesided, istft.win_length, istft.window, large]
    extent: {error: -1.0, largest_error: 2.6e-19, downstream_error: 2.63e-20, gradients: [x], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true, "complex": true}, {"name": "window", "shape": [1], "domain": {"min": 0.001}, "grad": true}], "ops": [{"op": "istft", "in": ["x", "window"], "options": {"n_fft": 4, "win_length": 1, "onesided": false}, "out": ["out"]}], "placements": {"window": 0}}, "values": {"x": {"real": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "imag": [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, "window": [1.9e+19], "g_out": [1.0]}}
judged:
  - backend: paddle
    checks:
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/istft]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [graphs/updates, ops/adaptive_avg_pool3d, ops/adaptive_max_pool1d, ops/addmv,
                ops/affine_grid, ops/aminmax, ops/as_strided, ops/as_strided_scatter,
                ops/baddbmm, ops/bilinear, ops/broadcast_arrays, ops/channel_shuffle,
                ops/cholesky_inverse, ops/cholesky_solve, ops/col2im, ops/complex, ops/cond,
                ops/conv_transpose3d, ops/corrcoef, ops/ctc_loss, ops/cumulative_trapezoid,
                ops/diag, ops/dot, ops/eig, ops/eigvals, ops/fft, ops/fftn, ops/fftshift,
                ops/frac, ops/gammainc, ops/gammaincc, ops/gumbel_softmax,
                ops/householder_product, ops/i0e, ops/i1e, ops/ifft, ops/ifftn, ops/ifftshift,
                ops/ihfft, ops/im2col, ops/index_copy, ops/index_reduce, ops/ldexp,
                ops/local_response_norm, ops/lp_pool2d, ops/lstsq, ops/lu_factor,
                ops/masked_scatter, ops/max_unpool1d, ops/max_unpool2d, ops/max_unpool3d,
                ops/meshgrid, ops/mode, ops/multi_dot, ops/multi_head_attention,
                ops/multi_margin_loss, ops/multigammaln, ops/multilabel_margin_loss,
                ops/multilabel_soft_margin_loss, ops/nanmedian, ops/nanquantile, ops/ndtr,
                ops/ormqr, ops/pairwise_distance, ops/pdist, ops/pixel_unshuffle, ops/polar,
                ops/polygamma, ops/put, ops/renorm, ops/rfft, ops/rfftn, ops/segment_reduce,
                ops/softmin, ops/stft, ops/sum_to_size, ops/threshold, ops/triplet_margin_loss,
                ops/vander, ops/weight_norm]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/adaptive_avg_pool1d, ops/addcdiv, ops/addcmul, ops/addr, ops/alpha_dropout,
                ops/array_split, ops/avg_pool2d, ops/block_diag, ops/channel_dropout, ops/conj,
                ops/convolve, ops/cosine_embedding_loss, ops/cosine_similarity, ops/cov,
                ops/deg2rad, ops/diagonal_scatter, ops/gaussian_nll_loss, ops/gru,
                ops/hinge_embedding_loss, ops/index_fill, ops/inner, ops/l1_loss, ops/lstm,
                ops/lu, ops/lu_solve, ops/margin_ranking_loss, ops/moveaxis, ops/nan_to_num,
                ops/normal, ops/poisson_nll_loss, ops/polyval, ops/qr, ops/rad2deg, ops/rnn,
                ops/rope, ops/rot90, ops/soft_margin_loss, ops/solve, ops/std, ops/swapaxes,
                ops/trapezoid, ops/unflatten, ops/unstack, ops/var_mean, ops/view_as_complex]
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
                graphs/large, graphs/pairs, graphs/small, graphs/views, ops/acosh,
                ops/adaptive_max_pool2d, ops/adaptive_max_pool3d, ops/addmm, ops/asin,
                ops/asinh, ops/atan, ops/atan2, ops/atanh, ops/avg_pool3d,
                ops/binary_cross_entropy, ops/binary_cross_entropy_with_logits, ops/cdist,
                ops/ceil, ops/cholesky, ops/conv_transpose2d, ops/copysign, ops/cosh,
                ops/cross, ops/cross_entropy, ops/cummax, ops/cummin, ops/cumprod, ops/cumsum,
                ops/det, ops/diagonal, ops/digamma, ops/dropout, ops/dynamic_slice,
                ops/dynamic_update_slice, ops/eigh, ops/eigvalsh, ops/einsum, ops/embedding,
                ops/erf, ops/erfinv, ops/exp2, ops/expm1, ops/flatten, ops/floor, ops/fmax,
                ops/fmin, ops/gelu, ops/getitem, ops/grid_sample, ops/group_norm,
                ops/hardshrink, ops/hardsigmoid, ops/hardswish, ops/hardtanh, ops/huber_loss,
                ops/i0, ops/i1, ops/interpolate, ops/inv, ops/kl_div, ops/kron, ops/kthvalue,
                ops/lerp, ops/lgamma, ops/log10, ops/log1p, ops/log2, ops/log_sigmoid,
                ops/log_softmax, ops/logaddexp, ops/logcumsumexp, ops/logit, ops/logsumexp,
                ops/matrix_exp, ops/matrix_norm, ops/matrix_power, ops/max, ops/max_pool1d,
                ops/max_pool2d, ops/max_pool3d, ops/median, ops/min, ops/mish, ops/nll_loss,
                ops/normalize, ops/pinv, ops/pixel_shuffle, ops/pow, ops/prelu, ops/prod,
                ops/put_along_axis, ops/quantile, ops/reciprocal, ops/relu6, ops/remainder,
                ops/roll, ops/round, ops/rrelu, ops/scaled_dot_product_attention,
                ops/scatter_reduce, ops/selu, ops/setitem, ops/sinh, ops/slogdet,
                ops/smooth_l1_loss, ops/softmax, ops/softshrink, ops/softsign,
                ops/solve_triangular, ops/sort, ops/svd, ops/svdvals, ops/tan, ops/tanhshrink,
                ops/topk, ops/trace, ops/tril, ops/triu, ops/trunc, ops/unfold,
                ops/vector_norm, ops/xlog1py, programs/attention_block, programs/dropout_gate,
                programs/low_rank_penalty, programs/mlp_cross_entropy]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/abs, ops/acos, ops/adaptive_avg_pool2d, ops/add, ops/add_n, ops/astype,
                ops/avg_pool1d, ops/batch_norm, ops/broadcast_to, ops/celu, ops/concat,
                ops/conv1d, ops/conv3d, ops/conv_transpose1d, ops/cos, ops/diag_embed,
                ops/diff, ops/divide, ops/elu, ops/exp, ops/expand_dims, ops/flip, ops/fmod,
                ops/glu, ops/hypot, ops/index_add, ops/index_put, ops/instance_norm,
                ops/leaky_relu, ops/linear, ops/log, ops/masked_fill, ops/masked_select,
                ops/matmul, ops/maximum, ops/mean, ops/minimum, ops/mse_loss, ops/multiply,
                ops/nanmean, ops/nansum, ops/negative, ops/outer, ops/pad, ops/permute_dims,
                ops/relu, ops/repeat, ops/reshape, ops/rsqrt, ops/scatter_add, ops/sigmoid,
                ops/sign, ops/silu, ops/sin, ops/sinc, ops/softplus, ops/split, ops/sqrt,
                ops/square, ops/squeeze, ops/stack, ops/stop_gradient, ops/subtract, ops/sum,
                ops/take, ops/take_along_axis, ops/tanh, ops/tensordot, ops/tile, ops/var,
                ops/vecdot, ops/where, ops/xlogy, programs/linear_relu_mean,
                programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/avg_pool2d, ops/clip, ops/cosine_similarity, ops/l1_loss, ops/qr, ops/std,
                ops/unstack]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/updates, ops/conv2d, ops/layer_norm, ops/ldexp]
      - modes: [eager, recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/layer_norm]
      - modes: [eager, recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/conv2d]
      - modes: [eager, static]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/solve]
      - modes: [eager, static+recompute]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/clip]
      - modes: [static]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/adaptive_max_pool3d, ops/avg_pool2d, ops/cos, ops/i1, ops/kthvalue,
                ops/l1_loss, ops/log10, ops/max_pool1d, ops/nansum, ops/relu, ops/roll,
                ops/sinh, ops/softplus, ops/solve_triangular]
      - modes: [static]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/add, ops/asinh, ops/binary_cross_entropy, ops/embedding, ops/group_norm,
                ops/ldexp, ops/masked_fill, ops/matmul, ops/matrix_exp, ops/max_pool2d,
                ops/sinc, ops/tan, ops/tanhshrink, ops/xlog1py]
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
        specs: [graphs/large, graphs/pairs, graphs/small, graphs/updates,
                programs/attention_block, programs/linear_relu_mean, programs/low_rank_penalty,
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
                ops/index_add, ops/median, ops/relu6, ops/scatter_reduce, ops/softsign,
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
        specs: [ops/lerp, ops/linear, ops/log2, ops/max_pool3d, ops/mish, ops/svdvals]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv3d]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse over reverse]
        specs: [ops/minimum]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/binary_cross_entropy_with_logits, ops/cholesky, ops/det, ops/remainder,
                ops/round, ops/squeeze]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/avg_pool1d]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse over reverse]
        specs: [ops/divide]
      - modes: [static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/batch_norm, ops/copysign, ops/diff, ops/erfinv, ops/exp, ops/expand_dims,
                ops/hardsigmoid, ops/hardswish, ops/mse_loss, ops/scaled_dot_product_attention,
                ops/sin, ops/topk, ops/tril]
      - modes: [static+recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/dynamic_slice, ops/eigh, ops/eigvalsh, ops/flatten, ops/gelu,
                ops/hardshrink, ops/kl_div, ops/matrix_norm, ops/mean, ops/pad,
                ops/put_along_axis, ops/setitem, ops/square, ops/svd]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/addmm, ops/asin, ops/cumprod, ops/exp2, ops/fmin, ops/huber_loss,
                ops/instance_norm, ops/logaddexp, ops/pinv, ops/softmax]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/log, ops/rsqrt]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/acosh, ops/atanh, ops/cosh, ops/cross_entropy, ops/getitem, ops/hypot,
                ops/max, ops/reciprocal, ops/selu, ops/tile]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/nanmean, ops/reshape, ops/sigmoid, ops/stop_gradient, ops/take, ops/tanh,
                ops/vecdot]
      - {specs: [ops/abs], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [0-d, 1-d, 2-d, 5-d, long, strided, zero, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, 2-d, 4-d, strided, large]}
      - {specs: [ops/adaptive_avg_pool1d], modes: [eager], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool2d], modes: [eager], with: [4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool3d], modes: [eager], with: [5-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool1d], modes: [eager], with: [3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool2d], modes: [eager], with: [4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool3d], modes: [eager], with: [5-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/add_n], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addcdiv], modes: [eager], with: [tensor1.grad, tensor2.grad, value, x.grad, x=number, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addcmul], modes: [eager], with: [tensor1.grad, tensor2.grad, tensor2=number, value, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [recompute+sharded], with: [a.grad, b.grad, x.grad]}
      - {specs: [ops/addmv], modes: [eager], with: [a.grad, alpha, beta, v.grad, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/addr], modes: [eager], with: [alpha, beta, u.grad, v.grad, x.grad, 1-d, 2-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/affine_grid], modes: [eager], with: [align_corners, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/alpha_dropout], modes: [eager], with: [channelwise, p, training, 0-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/aminmax], modes: [eager], with: [axis, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/array_split], modes: [eager], with: [axis, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/as_strided], modes: [eager], with: [storage_offset, 0-d, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/as_strided_scatter], modes: [eager], with: [source.grad, storage_offset, x.grad, 3-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/asin], modes: [eager], with: [0-d, 1-d, 2-d, 5-d, long, empty, strided, zero, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=bfloat16, dtype=float16, dtype=float32, dtype=float64, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/atan], modes: [eager], with: [1-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/atanh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [ceil_mode, count_include_pad, padding, padding=tuple, stride, stride=tuple, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool1d], modes: [sharded], with: [count_include_pad, padding=tuple, stride=tuple]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding, padding=tuple, stride=tuple, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [static], with: [ceil_mode, count_include_pad, padding=tuple]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding, padding=tuple, stride, stride=tuple, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/baddbmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [static+recompute], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad]}
      - {specs: [ops/bilinear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, y.grad, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [static], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [pos_weight, pos_weight.grad, pos_weight=number, reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [sharded], with: [pos_weight, pos_weight.grad, pos_weight=number, reduction=none, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad]}
      - {specs: [ops/block_diag], modes: [eager], with: [2-d, zero, large, tiny]}
      - {specs: [ops/broadcast_arrays], modes: [eager], with: [0-d, 1-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [eager], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [recompute], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad]}
      - {specs: [ops/ceil], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/channel_dropout], modes: [eager], with: [p, training, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/channel_shuffle], modes: [eager], with: [4-d, zero, large, tiny]}
      - {specs: [ops/cholesky], modes: [eager], with: [upper, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cholesky_inverse], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky_solve], modes: [eager], with: [b.grad, upper, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [eager], with: [max=number, min=number, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [static+recompute], with: [x.grad]}
      - {specs: [ops/col2im], modes: [eager], with: [dilation=tuple, padding, padding=tuple, stride=tuple, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/complex], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cond], modes: [eager], with: [p, p=nuc, 3-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/conj], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, groups, padding=same, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [recompute+sharded], with: [bias, bias.grad, dilation=tuple, padding=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv3d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, groups, padding, padding=same, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [recompute], with: [bias, bias.grad, groups, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv_transpose3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/convolve], modes: [eager], with: [mode=full, mode=same, mode=valid, x.grad, y.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [static+recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/corrcoef], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/cos], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_embedding_loss], modes: [eager], with: [margin, reduction=none, reduction=sum, x1.grad, x2.grad, 1-d, 2-d, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [eager], with: [axis, eps, x1.grad, x1=number, x2.grad, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cov], modes: [eager], with: [aweights, aweights.grad, fweights, rowvar, x.grad, 1-d, zero, large, tiny]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, label_smoothing, reduction=mean, reduction=none, reduction=sum, weight, weight.grad, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [recompute+sharded], with: [ignore_index, reduction=sum, weight, weight.grad, x.grad]}
      - {specs: [ops/ctc_loss], modes: [eager], with: [blank, norm_by_times, reduction=mean, reduction=none, x.grad, zero_infinity, 3-d, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [recompute], with: [axis]}
      - {specs: [ops/cummin], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cumsum], modes: [recompute], with: [axis]}
      - {specs: [ops/cumulative_trapezoid], modes: [eager], with: [axis, dx, x, x.grad, y.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/deg2rad], modes: [eager], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/det], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diag], modes: [eager], with: [offset, padding_value, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [eager], with: [axis1, axis2, offset, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diagonal_scatter], modes: [eager], with: [axis1, axis2, offset, source.grad, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diff], modes: [eager], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diff], modes: [static+recompute], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad]}
      - {specs: [ops/digamma], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/dot], modes: [eager], with: [x.grad, y.grad, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [eager], with: [p, training, 0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [static+recompute], with: [x.grad]}
      - {specs: [ops/dynamic_update_slice], modes: [eager], with: [update.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/eig], modes: [eager], with: [2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/eigh], modes: [eager], with: [3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/eigvals], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/eigvalsh], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [eager], with: [padding_idx, scale_grad_by_freq, weight.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [static], with: [padding_idx, scale_grad_by_freq, weight.grad]}
      - {specs: [ops/erf], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/erfinv], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [static+recompute], with: [axis]}
      - {specs: [ops/expm1], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/fft], modes: [eager], with: [axis, n, norm=backward, norm=forward, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fftn], modes: [eager], with: [axes=tuple, norm=backward, norm=forward, norm=ortho, s=tuple, 2-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/fftshift], modes: [eager], with: [axes, 2-d, 3-d, 5-d, long, strided]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [static+recompute], with: [end_axis, start_axis]}
      - {specs: [ops/flip], modes: [eager], with: [axis, axis=tuple, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/floor], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/fmin], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fmin], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/fmod], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/frac], modes: [eager], with: [1-d, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/gammainc], modes: [eager], with: [a.grad, x.grad, x=number, 0-d, 1-d, 4-d, zero, large, tiny]}
      - {specs: [ops/gammaincc], modes: [eager], with: [a.grad, a=number, x.grad, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/gaussian_nll_loss], modes: [eager], with: [eps, full, reduction=none, reduction=sum, target.grad, var.grad, x.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, approximate=tanh, 0-d, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [static+recompute], with: [approximate=tanh]}
      - {specs: [ops/getitem], modes: [eager], with: [2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 1-d, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [recompute], with: [axis]}
      - {specs: [ops/grid_sample], modes: [eager], with: [align_corners, grid.grad, mode=bilinear, padding_mode=border, padding_mode=reflection, padding_mode=zeros, x.grad, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [static], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/gru], modes: [eager], with: [bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, num_layers, weight_deep, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/gumbel_softmax], modes: [eager], with: [axis, tau, 0-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [static+recompute], with: [lambd]}
      - {specs: [ops/hardsigmoid], modes: [eager], with: [1-d, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [max_val, min_val, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/hinge_embedding_loss], modes: [eager], with: [margin, reduction=none, reduction=sum, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/householder_product], modes: [eager], with: [tau.grad, x.grad, 3-d, 4-d, 5-d, long, strided]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [recompute+sharded], with: [delta, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/hypot], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/i0], modes: [eager], with: [1-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/i0e], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/i1], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/i1e], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/ifft], modes: [eager], with: [axis, n, norm=backward, norm=forward, norm=ortho, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ifftn], modes: [eager], with: [axes=tuple, norm=backward, norm=ortho, s=tuple, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/ifftshift], modes: [eager], with: [axes, axes=tuple, 2-d, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/ihfft], modes: [eager], with: [axis, n, norm=backward, norm=ortho, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/im2col], modes: [eager], with: [dilation=tuple, padding=tuple, stride=tuple, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [eager], with: [allow_negative_indices, alpha, axis, source.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [recompute], with: [alpha, axis, source.grad, x.grad]}
      - {specs: [ops/index_copy], modes: [eager], with: [source.grad, x.grad, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_fill], modes: [eager], with: [axis, value.grad, x.grad, 3-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [eager], with: [accumulate, values.grad, x.grad, 2-d, 3-d, 4-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/index_reduce], modes: [eager], with: [axis, include_self, reduce=mean, reduce=min, reduce=prod, source.grad, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/inner], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, mode=bicubic, mode=bilinear, mode=linear, mode=nearest, mode=trilinear, recompute_scale_factor, scale_factor, scale_factor=tuple, size=tuple, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/inv], modes: [eager], with: [2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/istft], modes: [eager], with: [center, hop_length, length, normalized, onesided, return_complex, win_length, window, window.grad, x.grad, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [eager], with: [log_target, reduction=mean, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [static+recompute], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [static], with: [axis, keepdims]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [static], with: [reduction=mean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 1-d, 2-d, 3-d, 5-d, empty, strided]}
      - {specs: [ops/ldexp], modes: [eager], with: [x.grad, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ldexp], modes: [static], with: [x.grad]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lerp], modes: [eager], with: [weight.grad, weight=number, x.grad, x=number, y.grad, 0-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/lgamma], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/linear], modes: [sharded], with: [bias, bias.grad, weight.grad, x.grad]}
      - {specs: [ops/local_response_norm], modes: [eager], with: [alpha, beta, k, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log], modes: [eager], with: [1-d, 3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/log1p], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [1-d, 3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/logit], modes: [eager], with: [eps, 1-d, 2-d, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis, axis=tuple, keepdims, x.grad, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/lp_pool2d], modes: [eager], with: [ceil_mode, padding=tuple, stride, stride=tuple, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/lstm], modes: [eager], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, c0.grad, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, zero, large, tiny]}
      - {specs: [ops/lstsq], modes: [eager], with: [a.grad, b.grad, driver=gels, driver=gelsd, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lu], modes: [eager], with: [2-d]}
      - {specs: [ops/lu_factor], modes: [eager], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lu_solve], modes: [eager], with: [adjoint, b.grad, factors.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/margin_ranking_loss], modes: [eager], with: [margin, reduction=mean, reduction=sum, target.grad, x1.grad, x2.grad, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [static], with: [value.grad, x.grad]}
      - {specs: [ops/masked_scatter], modes: [eager], with: [source.grad, x.grad, x=number, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/masked_select], modes: [eager], with: [x.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [static], with: [x.grad, y.grad]}
      - {specs: [ops/matrix_exp], modes: [eager], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [eager], with: [keepdims, ord, ord=fro, ord=nuc, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [static+recompute], with: [keepdims, ord]}
      - {specs: [ops/matrix_power], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [recompute+sharded], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [ceil_mode, padding=tuple, stride, stride=tuple, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [static], with: [padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [ceil_mode, padding, padding=tuple, stride, stride=tuple, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [static], with: [ceil_mode, padding=tuple]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [ceil_mode, padding, padding=tuple, stride, stride=tuple, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/max_unpool1d], modes: [eager], with: [output_size=tuple, padding=tuple, stride, stride=tuple, x.grad, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/max_unpool2d], modes: [eager], with: [output_size=tuple, padding=tuple, stride, stride=tuple, x.grad, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/max_unpool3d], modes: [eager], with: [padding=tuple, stride, x.grad, 5-d, long, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/mean], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mean], modes: [static+recompute], with: [axis]}
      - {specs: [ops/median], modes: [eager], with: [axis, axis=tuple, interpolation=lower, interpolation=midpoint, keepdims, 0-d, 1-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [recompute], with: [axis, interpolation=lower, keepdims]}
      - {specs: [ops/meshgrid], modes: [eager], with: [indexing=ij, indexing=xy, 1-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/mish], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mode], modes: [eager], with: [axis, keepdims, 0-d, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/moveaxis], modes: [eager], with: [2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [static+recompute], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/multi_dot], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/multi_head_attention], modes: [eager], with: [attn_mask, attn_mask.grad, average_attn_weights, bias_k, bias_k.grad, bias_v, bias_v.grad, in_proj_bias, in_proj_bias.grad, in_proj_weight.grad, k_proj_weight, k_proj_weight.grad, key, key.grad, key_padding_mask, key_padding_mask.grad, num_heads, out_proj_bias, out_proj_bias.grad, out_proj_weight.grad, query.grad, v_proj_weight, v_proj_weight.grad, value, value.grad, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multi_margin_loss], modes: [eager], with: [margin, p, reduction=mean, reduction=none, reduction=sum, weight, weight.grad, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/multigammaln], modes: [eager], with: [0-d, 2-d, 5-d, strided, large, tiny]}
      - {specs: [ops/multilabel_margin_loss], modes: [eager], with: [reduction=mean, reduction=sum, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multilabel_soft_margin_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight.grad, x.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nan_to_num], modes: [eager], with: [infinite, nan, neginf, posinf, 1-d, long, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [recompute+sharded], with: [axis=tuple]}
      - {specs: [ops/nanmedian], modes: [eager], with: [axis, interpolation=lower, interpolation=midpoint, keepdims, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nanquantile], modes: [eager], with: [axis, axis=tuple, interpolation=higher, interpolation=linear, interpolation=lower, interpolation=midpoint, interpolation=nearest, keepdims, q.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [static], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/ndtr], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/negative], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/normal], modes: [eager], with: [mean.grad, mean=number, std.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [eager], with: [axis, eps, p, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/ormqr], modes: [eager], with: [left, other.grad, tau.grad, transpose, x.grad, 4-d, 5-d, long, strided, tiny]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, empty, zero, large, tiny]}
      - {specs: [ops/pad], modes: [eager], with: [mode=circular, mode=constant, mode=reflect, mode=replicate, value, x.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pad], modes: [static+recompute], with: [mode=circular, mode=constant, value, x.grad]}
      - {specs: [ops/pairwise_distance], modes: [eager], with: [eps, p, x1.grad, x2.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pdist], modes: [eager], with: [p, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/permute_dims], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pinv], modes: [eager], with: [rtol, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/pixel_shuffle], modes: [eager], with: [4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pixel_unshuffle], modes: [eager], with: [4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/poisson_nll_loss], modes: [eager], with: [full, log_input, reduction=mean, reduction=none, target.grad, x.grad, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/polar], modes: [eager], with: [phase.grad, radius.grad, radius=number, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/polygamma], modes: [eager], with: [1-d, 2-d, strided, large, tiny]}
      - {specs: [ops/polyval], modes: [eager], with: [p.grad, x.grad, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/prod], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/put], modes: [eager], with: [accumulate, source.grad, x.grad, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [static+recompute], with: [values.grad, x.grad]}
      - {specs: [ops/qr], modes: [eager], with: [mode=complete, mode=reduced, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/quantile], modes: [eager], with: [axis, axis=tuple, interpolation=linear, interpolation=lower, interpolation=midpoint, interpolation=nearest, keepdims, q.grad, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rad2deg], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/renorm], modes: [eager], with: [eps, 1-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 0-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/reshape], modes: [eager], with: [1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rfft], modes: [eager], with: [axis, n, norm=forward, norm=ortho, 2-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/rfftn], modes: [eager], with: [axes=tuple, norm=backward, norm=ortho, s=tuple, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rnn], modes: [eager], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, nonlinearity=tanh, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [eager], with: [axis, axis=tuple, 0-d, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [static], with: [axis=tuple]}
      - {specs: [ops/rope], modes: [eager], with: [cos.grad, interleaved, position_ids, sin.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/rot90], modes: [eager], with: [axes=tuple, k, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/round], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [eager], with: [lower, training, upper, 1-d, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [recompute], with: [lower, training, upper]}
      - {specs: [ops/rsqrt], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [static+recompute], with: [is_causal, key.grad, query.grad, scale, value.grad]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/scatter_add], modes: [recompute], with: [axis, source.grad, x.grad]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [allow_negative_indices, axis, include_self, reduce=max, reduce=mean, reduce=prod, reduce=sum, source.grad, x.grad, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/scatter_reduce], modes: [recompute], with: [reduce=max, x.grad]}
      - {specs: [ops/segment_reduce], modes: [eager], with: [lengths=tuple, reduce=mean, 1-d, 3-d, zero, large, tiny]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [static+recompute], with: [value.grad, x.grad]}
      - {specs: [ops/sigmoid], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sinc], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/slogdet], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [eager], with: [beta, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/soft_margin_loss], modes: [eager], with: [reduction=mean, reduction=none, x.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [eager], with: [axis, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softmin], modes: [eager], with: [axis, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [eager], with: [beta, threshold, 1-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [static], with: [beta, threshold]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softsign], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [eager], with: [a.grad, b.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [static], with: [a.grad, b.grad]}
      - {specs: [ops/solve_triangular], modes: [eager], with: [a.grad, b.grad, unitriangular, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/solve_triangular], modes: [static], with: [a.grad, b.grad]}
      - {specs: [ops/sort], modes: [eager], with: [axis, descending, 1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/split], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [axis, axis=tuple, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [sharded], with: [axis=tuple]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [eager], with: [axis=tuple, correction, keepdims, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/stft], modes: [eager], with: [center, hop_length, normalized, onesided, pad_mode=reflect, win_length, window, window.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/sum], modes: [eager], with: [axis, keepdims, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sum_to_size], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [eager], with: [full_matrices, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [static+recompute], with: [full_matrices]}
      - {specs: [ops/svdvals], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/swapaxes], modes: [eager], with: [1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [recompute+sharded], with: [axis, x.grad]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tan], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/tanhshrink], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [recompute], with: [axes, x.grad, y.grad]}
      - {specs: [ops/threshold], modes: [eager], with: [1-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/tile], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [static+recompute], with: [axis, largest]}
      - {specs: [ops/trace], modes: [eager], with: [offset, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/trapezoid], modes: [eager], with: [axis, dx, x, x.grad, y.grad, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [eager], with: [k, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [static+recompute], with: [k]}
      - {specs: [ops/triplet_margin_loss], modes: [eager], with: [anchor.grad, eps, margin, negative.grad, p, positive.grad, reduction=mean, reduction=none, reduction=sum, swap, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/triu], modes: [eager], with: [k, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/trunc], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/unflatten], modes: [eager], with: [1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unfold], modes: [eager], with: [2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/vander], modes: [eager], with: [increasing, n, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [recompute], with: [axis, correction]}
      - {specs: [ops/var_mean], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 0-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/vector_norm], modes: [eager], with: [axis, axis=tuple, keepdims, ord, 0-d, 1-d, 2-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/view_as_complex], modes: [eager], with: [2-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/weight_norm], modes: [eager], with: [axis, magnitude.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/xlog1py], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/xlog1py], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/xlogy], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/xlogy], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/low_rank_penalty], modes: [eager], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/low_rank_penalty], modes: [static, recompute, sharded, static+recompute], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 0-d, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [static, recompute, sharded, static+recompute, recompute+sharded], with: [multiply.x.grad, multiply.y.grad]}
