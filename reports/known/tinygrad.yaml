format: 1
known:
  - id: "154383"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 21, but should be 3, where x = 1, y = 2"
    ops: any
    kind: gradient
    site: backward
    modes: [eager, sharded]
    traits: [in place, overwritten input, unused output]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}}], "ops": [{"op": "add", "in": ["y", 1.0], "out": ["t"]}, {"op": "multiply", "in": ["x", "t"], "out": ["out"]}, {"op": "multiply", "in": ["y", 10.0], "out": ["later"], "in_place": true}], "outputs": ["out", "later"], "regions": [[0, 3]]}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
  - id: "a29a4c"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -1.0000101, but should be -1.0000125, where x = -0.005"
    ops: [acos]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.005], "g_out": [1.0]}}
  - id: "b5a9a5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be -1, where x = 0"
    ops: [acos]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "bee396"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 1.369438402, but should be 1.369438406, where x = 0.2"
    ops: [acos]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.2], "g_out": [1.0]}}
  - id: "564e0d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is -0.0200895, but should be -0.020012, where x = 0.02"
    ops: [acos]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.02], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "3ffe47"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 10 on Ops.INDEX dtypes.double 2 [(Ops.MSELECT, dtypes.double, 0), (Ops.CONST, dtypes.weakint, 0)] None"
    ops: [add, getitem, hardsigmoid, max, multiply]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes double None"
    modes: [sharded, static+sharded]
    traits: [max.keepdims]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "y", "shape": [2], "grad": true}, {"name": "z", "shape": [1], "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["t1"]}, {"op": "hardsigmoid", "in": ["t1"], "out": ["t2"]}, {"op": "getitem", "in": ["t2"], "options": {"key": [{"ellipsis": true}, null, 0]}, "out": ["t3"]}, {"op": "max", "in": ["t3"], "options": {"axis": -1, "keepdims": true}, "out": ["t4"]}, {"op": "add", "in": ["t4", 2.3], "out": ["t5"]}, {"op": "multiply", "in": ["t5", "z"], "out": ["t6"]}], "outputs": ["t6"], "used": ["t6"], "regions": [[2, 4]], "placements": {"y": 0}}, "values": {"x": [1.0, 2.0], "y": [2.0, 3.0], "z": [3.0], "g_t6": [1.0]}}
  - id: "60fdb2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of z is -3.13333, but should be 3.13333, where z = -1"
    ops: [add, getitem, hardsigmoid, max, multiply]
    kind: gradient
    site: backward
    modes: [eager, sharded]
    traits: [in place, max.keepdims]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "z", "shape": [1], "grad": true}, {"name": "t1", "shape": [2], "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["t1"], "out": ["t2"]}, {"op": "getitem", "in": ["t2"], "options": {"key": [{"ellipsis": true}, null, 0]}, "out": ["t3"]}, {"op": "max", "in": ["t3"], "options": {"axis": -1, "keepdims": true}, "out": ["t4"]}, {"op": "add", "in": ["t4", 2.3], "out": ["t5"], "in_place": true}, {"op": "multiply", "in": ["t5", "z"], "out": ["t6"], "in_place": true}], "outputs": ["t6"], "used": ["t6"], "regions": [[1, 3]], "placements": {"x": 0, "y": 0}}, "values": {"z": [-1.0], "t1": [2.0, 3.0], "g_t6": [1.0]}}
  - id: "12b5c8"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 4 at [1], but should be 5, where arrays0 = 2, arrays4 = 3 (1 of 2 elements wrong)"
    ops: [add_n]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "shape": [2], "grad": true}, {"name": "arrays4", "shape": [2], "grad": true}], "ops": [{"op": "add_n", "in": [["arrays0", "arrays4"]], "out": ["out"]}], "placements": {"arrays0": 0}}, "values": {"arrays0": [1.0, 2.0], "arrays4": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "0e9608"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [asin]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "15248e"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 1.10664e-06, but should be 9e-07, where x = 9e-07"
    ops: [asin]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [9e-07], "g_out": [1.0]}}
  - id: "47d936"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.040010735, but should be -0.040010673, where x = -0.04"
    ops: [asin]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.04], "g_out": [1.0]}}
  - id: "293546"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is -0.166339, but should be -0.166347, where x = -0.16"
    ops: [asin]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1}, "grad": true}], "ops": [{"op": "asin", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.16], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "0ec433"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is inf, but should be 69.7707, where x = 1e+30"
    ops: [asinh]
    kind: nan
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "3070ec"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.0296173862714952, but should be 0.02961738627149503, where x = 0.0296217"
    ops: [asinh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.029621716471796795], "g_out": [1.0]}}
  - id: "bf5f2a"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.6804265527034228, but should be -0.6804265527034215, where x = -2.503"
    ops: [asinh]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-2.503], "g_out": [-1.834]}}
  - id: "4f2008"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0, but should be 1.5708, where x = 1e+30"
    ops: [atan]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "9486c9"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.785398153, but should be 0.785398163, where x = 1"
    ops: [atan]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "b9dd5d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.002528474, but should be 0.002528536, where x = 19.8617"
    ops: [atan]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [19.861664], "g_out": [1.0]}}
  - id: "f4b862"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [atan]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "f8332a"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 2.02179e-06, but should be 2e-06, where x = 2e-06"
    ops: [atan]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "atan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [2e-06], "g_out": [1.0]}}
  - id: "4280e9"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0, but should be 5e-31, where x = 5e-31"
    ops: [atanh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "atanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [5e-31], "g_out": [1.0]}}
  - id: "4551b9"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.02000264, but should be -0.02000267, where x = -0.02"
    ops: [atanh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "atanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.02], "g_out": [1.0]}}
  - id: "219070"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is -3.99976 at [0, 0, 1], but should be 0, where x = 2 (2 of 2 elements wrong)"
    ops: [batch_norm]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [batch_norm.training, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "batch_norm", "in": ["x", null, null, null, null], "options": {"training": true}, "out": ["out"]}], "placements": {"weight": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 3.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "d0faa5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is inf, but should be 50, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: nan
    site: forward
    modes: [eager, static, sharded, static+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "418ee2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of pos_weight is 0, but should be 2.5741e-131, where x = 300, target = 0.5, pos_weight = 3"
    ops: [binary_cross_entropy_with_logits]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [binary_cross_entropy_with_logits.pos_weight, large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}}, {"name": "pos_weight", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", null, "pos_weight"], "out": ["out"]}], "placements": {"pos_weight": "partial"}}, "values": {"x": [300.0], "target": [0.5], "pos_weight": [3.0], "g_out": [1.0]}}
  - id: "a3bf72"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of pos_weight is 0.001237826, but should be 0.001237843, where x = 6, target = 0.5, pos_weight = 3"
    ops: [binary_cross_entropy_with_logits]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [binary_cross_entropy_with_logits.pos_weight, slight]
    dtypes: [float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "pos_weight", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", null, "pos_weight"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [6.0], "target": [0.5], "pos_weight": [3.0], "g_out": [1.0]}}
  - id: "425e48"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1, where x = 1e+20"
    ops: [celu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+20], "g_out": [1.0]}}
  - id: "ce26d2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 1.5, but should be 1, where x = 1e-20"
    ops: [celu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1e-20], "g_out": [1.0]}}
  - id: "ad4959"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 2 at [1, 1], but should be 3 (1 of 4 elements wrong)"
    ops: [concat]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "arrays0", "shape": [2, 1], "grad": true}, {"name": "arrays1", "shape": [2, 1], "grad": true}], "ops": [{"op": "concat", "in": [["arrays0", "arrays1"]], "options": {"axis": -1}, "out": ["out"]}], "placements": {"arrays0": 0}}, "values": {"arrays0": [1.0, 2.0], "arrays1": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "64d260"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.001000043, but should be 0.0009999999, where x = -0.001"
    ops: [cos]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cos", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.001], "g_out": [1.0]}}
  - id: "4c87b3"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.487506, but should be 0.87312, where x = 1e+10"
    ops: [cos]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cos", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [10000000000.0], "g_out": [1.0]}}
  - id: "28fd84"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be -4e-31, where x = -4e-31"
    ops: [cosh]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "cosh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-4e-31], "g_out": [1.0]}}
  - id: "cf6a46"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is 0 at [4], but should be 3, where x = 0 (2 of 5 elements wrong)"
    ops: [cumprod]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [second order, zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [5], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [0.0, 2.0, 3.0, 0.5, 0.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "84ef6b"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -2 at [0, 1], but should be -1, where x = 2, prepend = 3 (1 of 2 elements wrong)"
    ops: [diff]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    traits: [diff.prepend]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "prepend", "shape": [1, 2], "grad": true}], "ops": [{"op": "diff", "in": ["x", "prepend", null], "options": {"axis": 0}, "out": ["out"]}], "placements": {"prepend": 1}}, "values": {"x": [1.0, 2.0], "prepend": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "ddf052"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "t2 is 0.09770203, but should be 0.09770217, where x = 0.04889"
    ops: [dropout, tanh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["t1"]}, {"op": "dropout", "in": ["t1"], "out": ["t2"]}], "outputs": ["t2"], "used": ["t2"], "regions": [[1, 2]], "placements": {"gate": 0}}, "values": {"x": [0.04889], "g_t2": [1.0], "seed": [811502222]}}
  - id: "87c356"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 6 on Ops.INDEX dtypes.long 2 [(Ops.MSELECT, dtypes.long, 0), (Ops.CONST, dtypes.weakint, 0)] None"
    ops: [dynamic_slice]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes long None"
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "start_indices", "shape": [2], "kind": "int", "domain": {"min": -7, "max": 7}}], "ops": [{"op": "dynamic_slice", "in": ["x", "start_indices"], "options": {"slice_sizes": [1, 2]}, "out": ["out"]}], "placements": {"start_indices": 0}}, "values": {"x": [1.0, 2.0], "start_indices": [-7, -6], "g_out": [1.0, 1.0]}}
  - id: "b176fe"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 1 at [0, 1, 0], but should be 0.5, where x = 0.8 (2 of 8 elements wrong)"
    ops: [einsum]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "einsum", "in": ["x", null, null], "options": {"equation": "lil->il"}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 0.8, 0.5, 1.5, 0.8, 0.25, 0.75], "g_out": [1.0, 1.0, 0.5, 1.5]}}
  - id: "f2f23e"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 3 at [0, 1], but should be 2.5 (2 of 4 elements wrong)"
    ops: [einsum]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "einsum", "in": ["x", null, null], "options": {"equation": "lil->il"}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "4f3585"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [elu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "85591d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1, where x = -1e-10"
    ops: [elu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1e-10], "g_out": [1.0]}}
  - id: "f18c7d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan at [1], but should be 1, where x = 1e+10 (1 of 2 elements wrong)"
    ops: [elu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 10000000000.0], "g_out": [1.0, 1.0]}}
  - id: "2601ee"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 1.19209e-06, but should be 1.12838e-06, where x = 1e-06"
    ops: [erf]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e-06], "g_out": [1.0]}}
  - id: "911e6e"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0.33648044, but should be 0.33647958, where x = 1.1"
    ops: [erf]
    kind: precision
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.1], "g_out": [1.0]}}
  - id: "c763a6"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 0, but should be 1.12838, where x = 0"
    ops: [erf]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "c9d3ef"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.09007836, but should be -0.09007812, where x = -0.08"
    ops: [erf]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.08], "g_out": [1.0]}}
  - id: "e174cf"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 2.42745e-174, but should be 2.16104e-174, where x = -20"
    ops: [erf]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-20.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "469062"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is -0.0635658, but should be -0.0635592, where x = -1.36567"
    ops: [gelu]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-1.3656721], "g_out": [1.0], "g_first_grad_x": [-3.0]}}
  - id: "3dd516"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1, where x = 1e+30"
    ops: [gelu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [gelu.approximate, large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "options": {"approximate": "tanh"}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "aaf775"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 2 on Ops.RANGE dtypes.weakint 1 [(Ops.CONST, dtypes.weakint, 2)] (2, AxisType.WEAK)"
    ops: [getitem]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops RANGE dtypes weakint "
    modes: [static+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "getitem", "in": ["x"], "options": {"key": [0, null]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "4feac1"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 5 on Ops.INDEX dtypes.double 2 [(Ops.MSELECT, dtypes.double, 0), (Ops.CONST, dtypes.weakint, 0)] None"
    ops: [glu]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes double None"
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "glu", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "467bfc"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is nan at [0], but should be 0, where x = 1 (2 of 2 elements wrong); second-order gradient of g_out is nan, but should be 0"
    ops: [glu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "glu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, -1000.0], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "fa8981"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0, but should be 1, where x = 1e+30"
    ops: [hardsigmoid]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "7e9ed4"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0, but should be 1e+20, where x = 1e+20"
    ops: [hardswish]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardswish", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+20], "g_out": [1.0]}}
  - id: "325207"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 1.100000000006, but should be 1.1, where x = 1e+06"
    ops: [hardswish]
    kind: precision
    site: backward
    modes: [eager]
    traits: [large, slight]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardswish", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1000000.0], "g_out": [1.1]}}
  - id: "493675"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 9 on Ops.INDEX dtypes.double 2 [(Ops.PARAM, dtypes.double, ParamArg(1, dtypes.double, device='CPU')), (Ops.CAST, dtypes.float, dtypes.float)] None"
    ops: [interpolate]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes double None"
    modes: [eager, static, sharded, static+sharded]
    traits: [interpolate.size]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 3], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": 3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "62ab19"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 9 on Ops.INDEX dtypes.double 2 [(Ops.MSELECT, dtypes.double, 0), (Ops.CONST, dtypes.weakint, 0)] None"
    ops: [kthvalue]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes double None"
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "kthvalue", "in": ["x"], "options": {"k": 1}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "7cc2b2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised AssertionError: attempting multiple stores: 2"
    ops: [linear]
    kind: raised
    site: "AssertionError: attempting multiple stores "
    modes: [sharded, static+sharded]
    traits: [linear.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}, {"name": "weight", "shape": [2, 2], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "linear", "in": ["x", "weight", "bias"], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, 2.0], "weight": [2.0, 3.0, 0.5, 1.5], "bias": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "a570bc"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of t1 is -0.00891223 at [0], but should be -0.00891245, where t1 = 0 (1 of 2 elements wrong)"
    ops: [mish, prod]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "t1", "shape": [2], "grad": true}], "ops": [{"op": "mish", "in": ["t1"], "out": ["t2"]}, {"op": "prod", "in": ["t2"], "out": ["t3"]}], "outputs": ["t3"], "used": ["t3"], "regions": [[0, 2]], "placements": {"x": 0}}, "values": {"t1": [0.0, -6.0], "g_t3": [1.0]}}
  - id: "858ab4"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -4.24089 at [0, 1, 2], but should be -1.70364e-15, where x = 2 (6 of 12 elements wrong)"
    ops: [multiply, svd]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tensor twice]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2, 3], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "out": ["u", "s", "vh"], "tuple": true}, {"op": "multiply", "in": ["vh", "vh"], "out": ["out"]}], "regions": [[0, 2]], "placements": {"x": 0}}, "values": {"x": [-3.0, -2.0, 0.6, -0.5, -1.0, 2.0, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "0b6190"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1e+12, where x = 0"
    ops: [normalize]
    kind: nan
    site: backward
    modes: [eager, static]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "4bfaa9"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is -1 at [1], but should be -2, where x = 0 (1 of 2 elements wrong)"
    ops: [normalize]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order, zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 0.0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "7311bb"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of y is 1.04979, but should be 1.29979, where x = 0.8, y = 0"
    ops: [pow]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [second order, zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.8], "y": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "3b9bba"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "t5 is 8.55532e+11 at [0, 1, 0, 0], but should be 129962 (2 of 2 elements wrong)"
    ops: [pow, prod, relu, stack, stop_gradient]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    traits: [prod.keepdims, tensor twice]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1, 2], "grad": true}, {"name": "y", "shape": [2, 1, 2], "grad": true}], "ops": [{"op": "stack", "in": [["x", "y", "x"]], "options": {"axis": -4}, "out": ["t1"]}, {"op": "relu", "in": ["t1"], "out": ["t2"]}, {"op": "pow", "in": [3.7, "t2"], "out": ["t3"]}, {"op": "prod", "in": ["t3"], "options": {"axis": [-1, -2, 0], "keepdims": true}, "out": ["t4"]}, {"op": "stop_gradient", "in": ["t4"], "out": ["t5"]}], "outputs": ["t5"], "used": ["t5"], "regions": [[0, 5]], "placements": {"y": 2}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "y": [2.0, 3.0, 0.5, 1.5], "g_t5": [1.0, 1.0]}}
  - id: "4ce6f5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "t5 is inf at [0, 1, 0, 0], but should be 6.63627e+106 (1 of 2 elements wrong)"
    ops: [pow, prod, relu, stack, stop_gradient]
    kind: nan
    site: forward
    modes: [sharded, static+sharded]
    traits: [large, prod.keepdims, tensor twice]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1, 2], "grad": true}, {"name": "y", "shape": [2, 1, 2], "grad": true}], "ops": [{"op": "stack", "in": [["x", "y", "x"]], "options": {"axis": -4}, "out": ["t1"]}, {"op": "relu", "in": ["t1"], "out": ["t2"]}, {"op": "pow", "in": [3.7, "t2"], "out": ["t3"]}, {"op": "prod", "in": ["t3"], "options": {"axis": [-1, -2, 0], "keepdims": true}, "out": ["t4"]}, {"op": "stop_gradient", "in": ["t4"], "out": ["t5"]}], "outputs": ["t5"], "used": ["t5"], "regions": [[0, 5]], "placements": {"y": 2}}, "values": {"x": [1.0, 2.0, 3.0, 90.0], "y": [300.0, 3.0, 0.5, 1.5], "g_t5": [1.0, 1.0]}}
  - id: "8449f7"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -4 at [0, 1], but should be -6, where x = -2 (1 of 4 elements wrong)"
    ops: [prelu]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2]}, {"name": "weight", "shape": [2], "grad": true}], "ops": [{"op": "prelu", "in": ["x", "weight"], "out": ["out"]}], "placements": {"x": 0, "weight": 0}}, "values": {"x": [1.0, -2.0, 3.0, 0.5], "weight": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9beb32"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 0, where x = -1e-30"
    ops: [qr]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "qr", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"]}, "values": {"x": [-1e-30], "g_out0": [1.0]}}
  - id: "9fd2a2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised ValueError: bad reshape: () -> (2, 1)"
    ops: [qr]
    kind: raised
    site: "ValueError: bad reshape "
    modes: [eager, static]
    traits: [second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "qr", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out1": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "5defc2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0, but should be 6, where x = 1e+30"
    ops: [relu6]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "relu6", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "9dd92f"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0.999995, but should be 0.999995, where x = 1"
    ops: [rms_norm]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "403159"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 316.227783, but should be 316.227766, where x = 0"
    ops: [rms_norm]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, zero]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "4bc598"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is 1 at [0], but should be 0.5, where x = -0.5 (2 of 3 elements wrong)"
    ops: [roll]
    kind: gradient
    site: backward
    modes: [eager, static]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}], "ops": [{"op": "roll", "in": ["x"], "options": {"shift": [2, -3], "axis": [-1, -1]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-0.5, -0.5, -0.5], "g_out": [1.0, 1.0, 0.5]}}
  - id: "b5b8fc"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 3 at [2], but should be 1, where x = 3 (3 of 3 elements wrong)"
    ops: [roll]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}], "ops": [{"op": "roll", "in": ["x"], "options": {"shift": [2, -3], "axis": [-1, -1]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "205502"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is nan, but should be 0.5, where query = -0.1"
    ops: [scaled_dot_product_attention]
    kind: nan
    site: forward
    modes: [eager, static]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "query", "shape": [1, 1], "grad": true}, {"name": "key", "shape": [2, 1], "grad": true}, {"name": "value", "shape": [2, 1], "grad": true}], "ops": [{"op": "scaled_dot_product_attention", "in": ["query", "key", "value", null], "out": ["out"]}], "placements": {"query": 0, "value": "partial"}}, "values": {"query": [-0.1], "key": [2.0, -1e+20], "value": [3.0, 0.5], "g_out": [1.0]}}
  - id: "6a8ee4"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is nan, but should be 1.0507, where x = 700"
    ops: [selu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [700.0], "g_out": [1.0]}}
  - id: "7551ab"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised IndexError: tuple index out of range"
    ops: [setitem]
    kind: raised
    site: "IndexError: tuple index out of range"
    modes: [sharded, static+sharded]
    traits: [empty]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2, 1], "grad": true}, {"name": "value", "shape": [0, 2, 1, 1]}], "ops": [{"op": "setitem", "in": ["x", "value"], "options": {"key": [{"ellipsis": true}, {"slice": [2, null, 2]}, {"slice": [null, null, null]}, null, {"slice": [null, null, null]}]}, "out": ["out"]}], "domains": {"value": {}}, "placements": {"minus_value": 3, "value": 1}}, "values": {"x": [1.0, 2.0], "value": [], "g_out": [1.0, 1.0]}}
  - id: "534d59"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is nan, but should be 0, where x = -800; second-order gradient of g_out is nan, but should be 0, where x = -800"
    ops: [sigmoid]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sigmoid", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-800.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "f9f7f0"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is nan, but should be 0, where x = -710; second-order gradient of g_out is nan, but should be 0, where x = -710"
    ops: [silu]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "silu", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-710.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "a1f0e2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "gradient of x is -0.487506, but should be 0.87312, where x = -1e+10"
    ops: [sin]
    kind: gradient
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sin", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-10000000000.0], "g_out": [1.0]}}
  - id: "bd7285"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.238255, but should be 0.645251, where x = -1e+20"
    ops: [sin]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sin", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1e+20], "g_out": [1.0]}}
  - id: "e8bff1"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 0, but should be 5e-11, where x = 5e-11"
    ops: [sinh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinh", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [5e-11], "g_out": [1.0]}}
  - id: "ec361c"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.00500002083335932, but should be -0.00500002083335938, where x = -0.005"
    ops: [sinh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float32, float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinh", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.005], "g_out": [1.0]}}
  - id: "468ba2"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 2 on Ops.RANGE dtypes.weakint 1 [(Ops.CONST, dtypes.weakint, 3)] (4, AxisType.WEAK)"
    ops: [split]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops RANGE dtypes weakint "
    modes: [static+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [6], "grad": true}], "ops": [{"op": "split", "in": ["x"], "options": {"sizes": [3, 3]}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "g_out0": [1.0, 1.0, 1.0]}}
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
    reason: "out is -1, but should be -0.55835, where x = 1e+10"
    ops: [tan]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [large]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tan", "in": ["x"], "out": ["out"]}]}, "values": {"x": [10000000000.0], "g_out": [1.0]}}
  - id: "3e576d"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.000100017, but should be -0.0001, where x = -0.0001"
    ops: [tanh]
    kind: value
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [tiny]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.0001], "g_out": [1.0]}}
  - id: "a6ccf5"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is -0.003999978666803239, but should be -0.003999978666803199, where x = -0.004"
    ops: [tanh]
    kind: precision
    site: forward
    modes: [eager, static, sharded, static+sharded]
    traits: [slight]
    dtypes: [float64]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.004], "g_out": [1.0]}}
  - id: "a92444"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "second-order gradient of x is nan, but should be 0, where x = -1000; second-order gradient of g_out is nan, but should be 0, where x = -1000"
    ops: [tanh]
    kind: nan
    site: backward
    modes: [eager, static, sharded, static+sharded]
    traits: [large, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-1000.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "710aa7"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 3 on Ops.INDEX dtypes.float 2 [(Ops.PARAM, dtypes.float, ParamArg(0, dtypes.float, device=('CPU', 'CPU:1'))), (Ops.CONST, dtypes.weakint, 0)] None"
    ops: [trace]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes float None"
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "ops": [{"op": "trace", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_out": [1.0]}}
  - id: "010796"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "it raised RuntimeError: UOp verification failed at 5 on Ops.INDEX dtypes.double 2 [(Ops.MSELECT, dtypes.double, 0), (Ops.CONST, dtypes.weakint, 0)] None"
    ops: [unstack]
    kind: raised
    site: "RuntimeError: UOp verification failed at on Ops INDEX dtypes double None"
    modes: [static+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "unstack", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out0": [1.0]}}
  - {same_as: "a29a4c", seen: "c1e5c5a2"}
  - {same_as: "b5a9a5", seen: "4a78ca70"}
  - {same_as: "12b5c8", seen: "8ce07702 d519b362 d84f0389 e56b77d1"}
  - {same_as: "15248e", seen: "031cf185 46d38eda 6001be17 8a6280e6 93474054 967f38d7"}
  - {same_as: "47d936", seen: "a22a633d c0f31450 f40cac93"}
  - {same_as: "3070ec", seen: "0b1e9fb5 10dc1b66 53a79cbc 85de827a cac49f8d fa689b4a"}
  - {same_as: "bf5f2a", seen: "8a6bf7d3 d15b5a6b f3c89cd5"}
  - {same_as: "4f2008", seen: "69819dab b21cbf13 d4553e73"}
  - {same_as: "9486c9", seen: "057c312b 342c3dba 3d4c99d4 49891f77 4bd95059 57b641b8 616d17ae 65a1c4db 690b268a 69214ded 82c6aa47 b3bd1cc0 c2db7250 c407738e d61920f7 fc22eaf4"}
  - {same_as: "f8332a", seen: "0836181b 689fb7a1 84fd1a78"}
  - {same_as: "4280e9", seen: "082045bf"}
  - {same_as: "418ee2", seen: "8c8fe645 925cbd1b c8b95431 cd28d088"}
  - {same_as: "425e48", seen: "623b4136 eaa232b1"}
  - {same_as: "ce26d2", seen: "96740f8b"}
  - {same_as: "ad4959", seen: "19a7ac6c 1c073bfb 35a32a79 a7d8947d"}
  - {same_as: "64d260", seen: "29c558bb 32deb4d4 55696568 a4c46835 fbc65832"}
  - {same_as: "4c87b3", seen: "30b76251 781cfc43"}
  - {same_as: "28fd84", seen: "04568b43 091bec71 4fbd2caa 5009218f 5c0a7698 6ed58a46 78ec7b0b 80c2d44a 8d4659b4 a4ce1815 ce261af1"}
  - {same_as: "ddf052", seen: "43fea694 47e38196 5bd5b862 6d6955a4 6f2ca8f4 7a32f30a 8b1ef6d3 8cf2bc4f 93aaea2c 93c4350d a5798c79 d9c1c8b8 e45421ef e905c251"}
  - {same_as: "85591d", seen: "30805231 476947f6 86cf0108 957a781f"}
  - {same_as: "f18c7d", seen: "6a272116 d200edfa"}
  - {same_as: "2601ee", seen: "0161a7a3 26cf1d7b"}
  - {same_as: "c9d3ef", seen: "0a4c2b46 10d9f3ae 2e33497b"}
  - {same_as: "e174cf", seen: "b4b396b2"}
  - {same_as: "e7bb69", seen: "0936ee67"}
  - {same_as: "3dd516", seen: "afa4500e"}
  - {same_as: "325207", seen: "14154786 68824ee7"}
  - {same_as: "62ab19", seen: "14afb59f 7159f8dd"}
  - {same_as: "7cc2b2", seen: "695e3262 6eed63ae"}
  - {same_as: "a570bc", seen: "49a90837"}
  - {same_as: "0b6190", seen: "844df12c baea7b14 dc48de26"}
  - {same_as: "8449f7", seen: "2a59fbc0 2da06e1c 880dd808 8cce592b"}
  - {same_as: "9beb32", seen: "0852004c"}
  - {same_as: "9fd2a2", seen: "db6518a9"}
  - {same_as: "5defc2", seen: "97d15090"}
  - {same_as: "9dd92f", seen: "0822171d 0f442186 13b4f6f2 43c5cc19 441946d2 53d25b02 6b009733 6da9e420 7992de61 88b81a20 93613d9e 96280b2b d54801e3 da5b8d1e ea0cffa3"}
  - {same_as: "403159", seen: "5204656e 6921391e"}
  - {same_as: "4bc598", seen: "33c590a2 75a62982"}
  - {same_as: "b5b8fc", seen: "0936ee67 1a9d5cfd 3fab640a 42401d6a 74a39235 906a757b 95b6388b 9c17a2a6 f9b862db"}
  - {same_as: "6a8ee4", seen: "46e4da02"}
  - {same_as: "7551ab", seen: "96db2ac5"}
  - {same_as: "a1f0e2", seen: "0850db80 231a92f0 304a1018 317f6cce 6dcc6d18 754e86cd 7f3af15b 805658b7 934797ab b0051609 d1d555c6 e7396fb0 e817119c"}
  - {same_as: "bd7285", seen: "04173aaf 16751f95 275f71da 3cf1029d 60c613fb 723f219c a7e1f93d de355c31 eb7924f2 ee1e56a4 ef94e53d"}
  - {same_as: "e8bff1", seen: "1f781919 b8ebb08f"}
  - {same_as: "ec361c", seen: "f84ffaeb"}
  - {same_as: "759ffb", seen: "8d2ead7d bd6c56be e3f6c203 fb0bb9a0 fd661704"}
  - {same_as: "6b2770", seen: "130d7cd4 2c101bc5 abe0c9bc c2bf1e20"}
  - {same_as: "3e576d", seen: "01242646 0130fba1 058ee706 30eaefb0 3104dd46 4f557d86 62971f82 75ba7286 830d8801 86b79b50 a1d8b988 a4e17ef1 b3df148a c5692280 c78165e0 d03708a5 d55fd480 d681949a"}
  - {same_as: "a6ccf5", seen: "317b1625 88ff2cb9 93a1236b 99ded764"}
  - {same_as: "a92444", seen: "04d18a5e 5b294b4b c021e68c c12b6ff0 f00cd9f3 fe3c00ea"}
  - {same_as: "710aa7", seen: "8a1c2806"}
  - {same_as: "010796", seen: "43869dde"}
  - id: "a8a8c8"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "out is 2 at [1, 1], but should be 3 (1 of 4 elements wrong)"
    ops: [stack]
    kind: value
    site: forward
    modes: [sharded, static+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "arrays0", "shape": [2], "grad": true}, {"name": "arrays1", "shape": [2], "grad": true}], "ops": [{"op": "stack", "in": [["arrays0", "arrays1"]], "out": ["out"]}], "placements": {"arrays0": 0}}, "values": {"arrays0": [1.0, 2.0], "arrays1": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "cf08f3"
    backend: tinygrad
    versions: "==0.14.0"
    reason: "forward raised TypeError: '<=' not supported between instances of 'int' and 'tuple'"
    ops: [logsumexp]
    kind: raised
    site: "TypeError:  not supported between instances of int and tuple "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logsumexp", "in": ["x", null], "options": {"axis": [0]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
