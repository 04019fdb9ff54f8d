format: 1
known:
  - id: "0ad6c4"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan, but should be 2, where x = 0"
    ops: any
    kind: nan
    site: backward
    modes: [recompute]
    traits: [unused output, zero]
    extent: {}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", 2.0], "out": ["out"]}, {"op": "sqrt", "in": ["x"], "out": ["root"]}], "outputs": ["out", "root"], "regions": [[0, 2]]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "940f70"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is 0+0j, but should be 0+3j, where x = 1+0j"
    ops: [abs]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [complex, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}], "ops": [{"op": "abs", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": {"real": [1.0], "imag": [0.0]}, "g_out": [1.0], "g_first_grad_x": {"real": [-3.0], "imag": [3.0]}}}
  - id: "9fe45d"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0+0j, but should be -5.26316e-20-4.67974e-37j, where x = 0+1.9e+19j"
    ops: [acos]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [complex, large]
    extent: {error: -1.0, largest_error: 5.3e-19, downstream_error: 5.26e-20, where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}], "ops": [{"op": "acos", "in": ["x"], "out": ["out"]}]}, "values": {"x": {"real": [0.0], "imag": [1.9e+19]}, "g_out": {"real": [1.0], "imag": [0.0]}}}
  - id: "7cfd31"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0, but should be 1e-155, where x = 1e+155"
    ops: [acosh]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.6e-154, downstream_error: 8.84e-21, where: [x is large, x is positive], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 1}, "grad": true}], "ops": [{"op": "acosh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+155], "g_out": [1.0]}}
  - id: "23e8cf"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of g_out is 1, but should be 2, where x = 1, y = 2"
    ops: [add]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "add", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "30092b"
    backend: mlx
    versions: "==0.32.5"
    reason: "tangent of out is 6, but should be -6.5, where a = 2, b = 3"
    ops: [addmm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [addmm.alpha, forward mode]
    extent: {error: -1.92, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 1.0, "alpha": -1.5}, "out": ["out"]}], "derivative": "forward"}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "tangent_x": [1.0], "tangent_a": [1.0], "tangent_b": [1.0]}}
  - id: "d45e2a"
    backend: mlx
    versions: "==0.32.5"
    reason: "tangent of out is 6, but should be 5, where a = 2, b = 3"
    ops: [addmm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [addmm.beta, forward mode]
    extent: {error: 0.2, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "addmm", "in": ["x", "a", "b"], "options": {"beta": 0.0, "alpha": 1.0}, "out": ["out"]}], "placements": {"a": 1}, "derivative": "forward"}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "tangent_x": [1.0], "tangent_a": [1.0], "tangent_b": [1.0]}}
  - id: "15f48d"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 6.1000000015, but should be 6.1, where v = 3"
    ops: [addmv]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [addmv.beta, slight]
    dtypes: [float64]
    extent: {error: 2.44e-10, largest_error: 1.8e-07, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x"}, {"name": "a", "shape": [1, 1]}, {"name": "v", "shape": [1], "grad": true}], "ops": [{"op": "addmv", "in": ["x", "a", "v"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"a": 1, "v": 0}}, "values": {"x": [1.0], "a": [2.0], "v": [3.0], "g_out": [1.0]}}
  - id: "c45350"
    backend: mlx
    versions: "==0.32.5"
    reason: "tangent of out is 6, but should be -6.5, where x = 1, v = 3"
    ops: [addmv]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [addmv.alpha, forward mode]
    extent: {error: -1.92, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "a", "shape": [1, 1], "grad": true}, {"name": "v", "shape": [1], "grad": true}], "ops": [{"op": "addmv", "in": ["x", "a", "v"], "options": {"beta": 1.0, "alpha": -1.5}, "out": ["out"]}], "placements": {"v": 0, "x": 0}, "derivative": "forward"}, "values": {"x": [1.0], "a": [2.0], "v": [3.0], "tangent_x": [1.0], "tangent_a": [1.0], "tangent_v": [1.0]}}
  - id: "970e44"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 5.30521e-315 at [1], but should be -4, where x = 2 (1 of 2 elements wrong)"
    ops: [addmv]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [addmv.beta, empty, strided]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    flaky: true
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "a", "shape": [2, 0], "grad": true}, {"name": "v", "shape": [0], "grad": true}], "ops": [{"op": "addmv", "in": ["x", "a", "v"], "options": {"beta": -2.0, "alpha": 1.0}, "out": ["out"]}], "placements": {"x": 0, "a": 0}, "strides": {"x": "stepped"}}, "values": {"x": [1.0, 2.0], "a": [], "v": [], "g_out": [1.0, 1.0]}}
  - id: "57b6f1"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 6.1000000015, but should be 6.1"
    ops: [addr]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [addr.beta, slight]
    dtypes: [float64]
    extent: {error: 2.44e-10, largest_error: 1.5e-07, downstream_error: 1.49e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "u", "shape": [1]}, {"name": "v", "shape": [1], "grad": true}], "ops": [{"op": "addr", "in": ["x", "u", "v"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"v": "partial"}}, "values": {"x": [1.0], "u": [2.0], "v": [3.0], "g_out": [1.0]}}
  - id: "75031f"
    backend: mlx
    versions: "==0.32.5"
    reason: "tangent of out is 4, but should be 7"
    ops: [addr]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [addr.alpha, forward mode]
    extent: {error: -0.429, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "u", "shape": [1], "grad": true}, {"name": "v", "shape": [1]}], "ops": [{"op": "addr", "in": ["x", "u", "v"], "options": {"beta": 1.0, "alpha": 2.0}, "out": ["out"]}], "placements": {"v": 0}, "derivative": "forward"}, "values": {"x": [1.0], "u": [2.0], "v": [3.0], "tangent_x": [1.0], "tangent_u": [1.0]}}
  - id: "fdd162"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0, but should be 5.26316e-20, where x = 1.9e+19"
    ops: [asinh]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: -1.0, largest_error: 5.3e-19, downstream_error: 5.26e-20, where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "5ea957"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 6.1000000015, but should be 6.1, where x = 1, a = 2, b = 3"
    ops: [baddbmm]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [baddbmm.beta, slight]
    dtypes: [float64]
    extent: {error: 2.44e-10, largest_error: 1.5e-07, downstream_error: 1.49e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "a", "shape": [1, 1, 1], "grad": true}, {"name": "b", "shape": [1, 1, 1]}], "ops": [{"op": "baddbmm", "in": ["x", "a", "b"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"x": 0, "a": 0, "b": 0}}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "g_out": [1.0]}}
  - id: "dff263"
    backend: mlx
    versions: "==0.32.5"
    reason: "tangent of out is 4, but should be 3, where x = 1, a = 2, b = 3"
    ops: [baddbmm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [baddbmm.beta, forward mode]
    extent: {error: 0.333, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "a", "shape": [1, 1, 1], "grad": true}, {"name": "b", "shape": [1, 1, 1]}], "ops": [{"op": "baddbmm", "in": ["x", "a", "b"], "options": {"beta": 0.0, "alpha": 1.0}, "out": ["out"]}], "placements": {"x": 0}, "derivative": "forward"}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "tangent_x": [1.0], "tangent_a": [1.0]}}
  - id: "6ff738"
    backend: mlx
    versions: "==0.32.5"
    reason: "tangent of out is 6, but should be 1, where x = 1, a = 2, b = 3"
    ops: [baddbmm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [baddbmm.alpha, forward mode]
    extent: {error: 5.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "a", "shape": [1, 1, 1], "grad": true}, {"name": "b", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "baddbmm", "in": ["x", "a", "b"], "options": {"beta": 1.0, "alpha": 0.0}, "out": ["out"]}], "placements": {"b": "partial"}, "derivative": "forward"}, "values": {"x": [1.0], "a": [2.0], "b": [3.0], "tangent_x": [1.0], "tangent_a": [1.0], "tangent_b": [1.0]}}
  - id: "a7ea03"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0.1000000015, but should be 0.1, where x = 1e-05, a = 2, b = 3"
    ops: [baddbmm]
    kind: precision
    site: backward
    modes: [eager]
    traits: [baddbmm.beta, slight, tiny]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 1.5e-08, downstream_error: 1.49e-09, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "a", "shape": [1, 1, 1], "grad": true}, {"name": "b", "shape": [1, 1, 1]}], "ops": [{"op": "baddbmm", "in": ["x", "a", "b"], "options": {"beta": 0.1}, "out": ["out"]}], "placements": {"x": 0, "a": 0, "b": 0}}, "values": {"x": [1e-05], "a": [2.0], "b": [3.0], "g_out": [1.0]}}
  - id: "cca4b7"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of u is 1, but should be 2, where u = 1, t3 = 2, t2 = 3"
    ops: [broadcast_arrays]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [tensor twice]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "u", "grad": true}, {"name": "t3", "grad": true}, {"name": "t2", "grad": true}], "ops": [{"op": "broadcast_arrays", "in": [["t3", "u", "t2", "u"]], "out": ["out0", "out1", "out2", "out3"], "tuple": true}], "outputs": ["out0", "out1", "out2", "out3"], "used": ["out0", "out1", "out3"]}, "values": {"u": [1.0], "t3": [2.0], "t2": [3.0], "g_out0": [1.0], "g_out1": [1.0], "g_out3": [1.0]}}
  - id: "6a1f7d"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is inf, but should be 1.9e+19, where x = 1.9e+19, y = 2"
    ops: [cdist]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 2.0}, "out": ["out"]}]}, "values": {"x": [1.9e+19], "y": [2.0], "g_out": [1.0]}}
  - id: "9703ef"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [celu]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "916de5"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 2, but should be 0, where x = 1"
    ops: [channel_dropout]
    kind: gradient
    site: backward
    modes: [recompute]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "channel_dropout", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0], "seed": [1812253308]}}
  - id: "17e447"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -1.600000024, but should be -1.6, where x = 1, weight = 2"
    ops: [conv1d]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 1.5e-07, downstream_error: 1.49e-08, gradients: [bias, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 2, "bias": 0}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [-0.8]}}
  - id: "d3dd9a"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -1.100000024, but should be -1.1, where x = 1, weight = -1.1"
    ops: [conv1d]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    extent: {error: 2.17e-08, largest_error: 1.73e-07, downstream_error: 1.31e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 0, "weight": 0}}, "values": {"x": [1.0], "weight": [-1.1], "g_out": [-3.0]}}
  - id: "459100"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -0.800000012, but should be -0.8, where x = 1, weight = -0.8"
    ops: [conv2d]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 1.31e-05, downstream_error: 2.72e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1]}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "domains": {"weight": {}}, "placements": {"x": "partial", "minus_weight": 0}}, "values": {"x": [1.0], "weight": [-0.8], "g_out": [-3.0]}}
  - id: "e10de7"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is inf, but should be 2e+39, where x = 1e+39, weight = 2"
    ops: [conv2d]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1e+39], "weight": [2.0], "g_out": [1.0]}}
  - id: "ec1e6b"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 2.5999999, but should be 2.6, where x = 1, weight = 2"
    ops: [conv2d]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -3.67e-08, largest_error: 3.7e-07, downstream_error: 3.67e-08, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1]}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "domains": {"weight": {}}, "placements": {"x": "partial", "minus_weight": 0}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.3]}}
  - id: "644ce6"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0.003000000026, but should be 0.003, where x = 1, weight = 0.003"
    ops: [conv3d]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 8.69e-09, largest_error: 3.12e-07, downstream_error: 3.75e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 0, "bias": 0}}, "values": {"x": [1.0], "weight": [0.003], "g_out": [3.0]}}
  - id: "d29b3e"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0.980000019, but should be 0.98, where x = 1, weight = 2"
    ops: [conv3d]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.95e-08, largest_error: 1.9e-07, downstream_error: 1.59e-07, gradients: [bias, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 0, "bias": 0}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [0.49]}}
  - id: "2cb1fa"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -inf at [0, 0, 1, 0, 0], but should be -2e+39, where x = -1e+39 (1 of 2 elements wrong)"
    ops: [conv3d]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 0, "bias": 0}}, "values": {"x": [1.0, -1e+39], "weight": [2.0], "g_out": [1.0, 1.0]}}
  - id: "549c7a"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -1.555500031, but should be -1.5555, where weight = 1, x = 2"
    ops: [conv3d, multiply]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.96e-08, largest_error: 2e-07, downstream_error: 1.96e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "weight", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}, {"op": "multiply", "in": ["out", -1.5], "out": ["updated"]}], "outputs": ["updated"], "used": ["updated"], "domains": {"x": {}, "weight": {}, "bias": {}}, "regions": [[0, 2]], "placements": {"minus_x": 0}}, "values": {"weight": [1.0], "x": [2.0], "g_updated": [1.037]}}
  - id: "6692fc"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [reshape] Cannot infer the shape of an empty array"
    ops: [conv_transpose1d]
    kind: raised
    site: "ValueError:  Cannot infer the shape of an empty array"
    modes: [eager, recompute]
    traits: [empty, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 0, 1], "grad": true}, {"name": "weight", "shape": [0, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose1d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 0}, "derivative": "reverse over reverse"}, "values": {"x": [], "weight": [], "g_out": [1.0], "g_first_grad_x": [], "g_first_grad_weight": []}}
  - id: "430614"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -0.400000006, but should be -0.4, where x = 1, weight = -0.4"
    ops: [conv_transpose2d]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 2.8e-05, downstream_error: 4.71e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial", "x": "partial"}}, "values": {"x": [1.0], "weight": [-0.4], "g_out": [3.0]}}
  - id: "7cc08c"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0.800000012, but should be 0.8, where x = 1, weight = 2; gradient of weight is 0.400000006, but should be 0.4, where x = 1, weight = 2"
    ops: [conv_transpose2d]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 5.2e-06, downstream_error: 5.24e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial", "x": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [0.4]}}
  - id: "00a7ce"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 1.99993e-41, but should be 2e-41, where x = 1e-41, y = 2"
    ops: [convolve]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {error: -3.34e-05, largest_error: 1.4e-44, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [1], "grad": true}], "ops": [{"op": "convolve", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": "partial"}}, "values": {"x": [1e-41], "y": [2.0], "g_out": [1.0]}}
  - id: "011a92"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is inf, but should be 1e+39, where x = 1, y = 1e+39"
    ops: [convolve]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [1], "grad": true}], "ops": [{"op": "convolve", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": "partial"}}, "values": {"x": [1.0], "y": [1e+39], "g_out": [1.0]}}
  - id: "55c5cd"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -1.200000048, but should be -1.2, where x = 1, y = -1.2"
    ops: [convolve]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 3.97e-08, largest_error: 2.73e-07, downstream_error: 3.36e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [1], "grad": true}], "ops": [{"op": "convolve", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "y": [-1.2], "g_out": [3.0]}}
  - id: "9d7ace"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 3.200000048, but should be 3.2, where x = 1, y = 2"
    ops: [convolve]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 6.2e-07, downstream_error: 9.69e-08, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [1], "grad": true}], "ops": [{"op": "convolve", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.6]}}
  - id: "fee588"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0, but should be -1e-100, where x = -1e-99, y = -1e-100"
    ops: [convolve]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1e-98, downstream_error: 1e-99, where: [x is tiny, y is tiny], gradients: [x], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [1], "grad": true}], "ops": [{"op": "convolve", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-1e-99], "y": [-1e-100], "g_out": [1.0]}}
  - id: "4cf0cc"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x1 is nan, but should be 1e+08, where x1 = 0, x2 = 2"
    ops: [cosine_similarity]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x1": 0}}, "values": {"x1": [0.0], "x2": [2.0], "g_out": [1.0]}}
  - id: "cbf829"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0, but should be -1"
    ops: [cosine_similarity]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x2": "partial"}}, "values": {"x1": [1.0], "x2": [-1.9e+19], "g_out": [1.0]}}
  - id: "6090a0"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x2 is -inf, but should be 0, where x2 = -9.3e-20"
    ops: [cosine_similarity]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [cosine_similarity.eps, tiny]
    extent: {gradients: [x2], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0, "eps": 0.0}, "out": ["out"]}]}, "values": {"x1": [1.0], "x2": [-9.3e-20], "g_out": [3.0]}}
  - id: "61bdb3"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x2 is 0.5, but should be 0, where x1 = -3e+09, x2 = 2"
    ops: [cosine_similarity]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x2": "partial", "x1": 0}, "derivative": "reverse over reverse"}, "values": {"x1": [-3000000000.0], "x2": [2.0], "g_out": [1.0], "g_first_grad_x1": [1.0], "g_first_grad_x2": [1.0]}}
  - id: "1ea2d8"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x1 is inf, but should be 0, where x1 = -2e-06, x2 = -2e-06; second-order gradient of x2 is inf, but should be 0, where x1 = -2e-06, x2 = -2e-06"
    ops: [cosine_similarity]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [cosine_similarity.eps, second order, tiny]
    extent: {where: [x1 is tiny, x2 is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0, "eps": 0.0}, "out": ["out"]}], "placements": {"x2": "partial", "x1": 0}, "derivative": "reverse over reverse"}, "values": {"x1": [-2e-06], "x2": [-2e-06], "g_out": [1.0], "g_first_grad_x1": [1.0], "g_first_grad_x2": [1.0]}}
  - id: "d0bf19"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [gather_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [cross_entropy]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "target", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "out": ["out"]}]}, "values": {"target": [0], "x": [1.0], "g_out": [1.0]}}
  - id: "e125c0"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -1+2j at [0], but should be -1-2j, where x = 1+0j (1 of 2 elements wrong)"
    ops: [cumprod]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [complex]
    extent: {error: -2.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [2], "grad": true, "complex": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}]}, "values": {"x": {"real": [1.0, -2.0], "imag": [0.0, 2.0]}, "g_out": {"real": [1.0, 1.0], "imag": [0.0, 0.0]}}}
  - id: "14a3fb"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is -inf, but should be 0, where x = 2e-23"
    ops: [cumprod]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [second order, tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [2e-23], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "1557db"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is nan, but should be 0, where x = 0; second-order gradient of g_out is nan, but should be 1, where x = 0"
    ops: [cumprod]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [second order, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "bf1104"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is 2 at [0], but should be 1, where x = -4e-07 (1 of 2 elements wrong)"
    ops: [cumprod]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [second order, tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-4e-07, 2.0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "0a16a9"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Updates with shape (0,1,1) are too large for array with shape (1,0)."
    ops: [diagonal]
    kind: raised
    site: "ValueError:  Updates with shape are too large for array with shape "
    modes: [eager, recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 0], "grad": true}], "ops": [{"op": "diagonal", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [], "g_out": []}}
  - id: "8f342e"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of y is -inf, but should be -2e+37, where x = 8e-09, y = 2e-23"
    ops: [divide]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {where: [x is tiny, y is tiny], gradients: [y], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x"}, {"name": "y", "grad": true}], "ops": [{"op": "divide", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [8e-09], "y": [2e-23], "g_out": [1.0]}}
  - id: "3102db"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0, but should be 2, where x = 1"
    ops: [dropout]
    kind: gradient
    site: backward
    modes: [recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "dropout", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0], "seed": [1870837004]}}
  - id: "69321e"
    backend: mlx
    versions: "==0.32.5"
    reason: "t3 is 1.6919006e-10, but should be 1.6918979e-10, where x = 1, gate = -22.5"
    ops: [dropout, sigmoid]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [large, slight, unused output]
    dtypes: [float32]
    extent: {error: 1.61e-06, largest_error: 2.7e-15, downstream_error: 0.0}
    flaky: true
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "gate", "grad": true}], "ops": [{"op": "dropout", "in": ["x"], "out": ["t2"]}, {"op": "sigmoid", "in": ["gate"], "out": ["t3"]}], "outputs": ["t2", "t3"], "used": ["t2"], "regions": [[0, 2]]}, "values": {"x": [1.0], "gate": [-22.5], "g_t2": [1.0], "seed": [19104512]}}
  - id: "7dfd40"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [DynamicSlice::vjp] Not supported for start indices."
    ops: [dynamic_slice]
    kind: raised
    site: "ValueError:  Not supported for start indices "
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "start_indices", "shape": [1], "kind": "int", "domain": {"min": -8, "max": 8}}], "ops": [{"op": "dynamic_slice", "in": ["x", "start_indices"], "options": {"slice_sizes": [1]}, "out": ["out"]}], "placements": {"start_indices": 0, "x": "partial"}}, "values": {"x": [1.0], "start_indices": [1], "g_out": [1.0]}}
  - id: "424f1f"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [DynamicSliceUpdate::vjp] Not supported for start indices"
    ops: [dynamic_update_slice]
    kind: raised
    site: "ValueError:  Not supported for start indices"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "update", "shape": [1, 1], "grad": true}, {"name": "start_indices", "shape": [2], "kind": "int", "domain": {"min": -8, "max": 8}}], "ops": [{"op": "dynamic_update_slice", "in": ["x", "update", "start_indices"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "update": [2.0], "start_indices": [7, 8], "g_out": [1.0]}}
  - id: "d4e3d1"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan, but should be 1, where x = 88.5"
    ops: [elu]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "elu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [88.5], "g_out": [1.0]}}
  - id: "fb2761"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [gather] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [embedding]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "indices", "shape": [1, 1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "weight", "shape": [1, 1], "grad": true}], "ops": [{"op": "embedding", "in": ["indices", "weight"], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"indices": [0], "weight": [1.0], "g_out": [1.0]}}
  - id: "2313f0"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -0.01241161, but should be -0.01241167, where x = -0.011"
    ops: [erf]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float32]
    extent: {error: -4.83e-06, largest_error: 3.4e-06, downstream_error: 4.41e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.011], "g_out": [1.0]}}
  - id: "cf7d2c"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0.00101557, but should be 0.00101554, where x = 0.0009"
    ops: [erf]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {error: 2.8e-05, largest_error: 2.8e-06, downstream_error: 1.42e-11}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erf", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0009], "g_out": [1.0]}}
  - id: "095154"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -inf, but should be -3.96828, where x = -0.99999998"
    ops: [erfinv]
    kind: nan
    site: forward
    modes: [eager, recompute]
    dtypes: [bfloat16, float16, float64]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "erfinv", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.99999998], "g_out": [1.0]}}
  - id: "d8ae8a"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -3.35929, but should be -3.36118, where x = -0.999998"
    ops: [erfinv]
    kind: value
    site: forward
    modes: [eager, recompute]
    extent: {error: -0.000561, largest_error: 0.000561, downstream_error: 0.0126}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "erfinv", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.999998], "g_out": [1.0]}}
  - id: "07c1bb"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [vjp] Output shape (1) does not match cotangent shape (1,1)."
    ops: [expand_dims, stop_gradient]
    kind: raised
    site: "ValueError:  Output shape does not match cotangent shape "
    modes: [eager, recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "t6", "grad": true}, {"name": "t1", "shape": [1, 1], "grad": true}], "ops": [{"op": "stop_gradient", "in": ["t1"], "out": ["t2"]}, {"op": "expand_dims", "in": ["t6"], "out": ["t8"]}], "outputs": ["t2", "t8"], "used": ["t2", "t8"], "regions": [[1, 2]], "placements": {"x": 1, "y": "partial"}}, "values": {"t6": [1.0], "t1": [2.0], "g_t2": [1.0], "g_t8": [1.0]}}
  - id: "6263b3"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0.000522614 at [0, 1, 1], but should be 0, where x = -8.94 (2 of 6 elements wrong)"
    ops: [group_norm]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: 1.0, largest_error: 0.0052, downstream_error: 0.000951}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 3, 2], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 3}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, -9.0, -8.94, 1.5, 2.5], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "0f7f2a"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -1264.911133 at [0, 8], but should be -1264.911064, where x = 2 (3 of 9 elements wrong)"
    ops: [group_norm]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 5.43e-08, largest_error: 1e-05, downstream_error: 1.05e-06, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 9], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 3}, "out": ["out"]}], "placements": {"x": "partial", "bias": "partial"}}, "values": {"x": [2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -5.0]}}
  - id: "8ea671"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0 at [0, 4], but should be 1.41421, where x = 2.3e+19 (8 of 9 elements wrong)"
    ops: [group_norm]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 9], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 3}, "out": ["out"]}], "placements": {"x": "partial", "bias": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 2.3e+19, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "a6b771"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 1.4035105 at [0, 8], but should be 1.4035106, where x = 4 (7 of 9 elements wrong)"
    ops: [group_norm]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1.35e-07, largest_error: 7.71e-07, downstream_error: 2.36e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 9], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 3}, "out": ["out"]}], "placements": {"x": "partial", "bias": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "1d9548"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is nan, but should be -1.54863e-05, where x = 1; second-order gradient of h0 is nan at [0, 0, 0], but should be -3.537e-06, where h0 = 2 (2 of 2 elements wrong)"
    ops: [gru]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [1, 1, 2], "grad": true}, {"name": "weight_ih", "shape": [1, 6, 1], "grad": true}, {"name": "weight_hh", "shape": [1, 6, 2], "grad": true}], "ops": [{"op": "gru", "in": ["x", "h0", "weight_ih", "weight_hh", null, null, null, null], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"], "placements": {"h0": "partial", "weight_ih": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "h0": [2.0, 3.0], "weight_ih": [3.0, 0.5, 1.5, 2.5, -120.0, 0.75], "weight_hh": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5], "g_out0": [1.0, 1.0], "g_first_grad_x": [1.0], "g_first_grad_h0": [1.0, 1.0], "g_first_grad_weight_ih": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_first_grad_weight_hh": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "dae390"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -0.38654 at [0], but should be -0.0596123, where x = 1 (2 of 2 elements wrong)"
    ops: [gumbel_softmax]
    kind: gradient
    site: backward
    modes: [recompute]
    extent: {error: 5.48, largest_error: 1.0, downstream_error: 0.864}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "gumbel_softmax", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 3.0], "seed": [710383702]}}
  - id: "ab1e22"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [hardshrink]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [hardshrink.lambd, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardshrink", "in": ["x"], "options": {"lambd": 0.0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "60e840"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -0.00029999, but should be -0.0003, where x = 0.0009, target = 0.0012; gradient of target is 0.00029999, but should be 0.0003, where x = 0.0009, target = 0.0012"
    ops: [huber_loss]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {error: -3.3e-05, largest_error: 2.2e-07, downstream_error: 2.21e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0009], "target": [0.0012], "g_out": [1.0]}}
  - id: "2a7341"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is 0, but should be 1, where x = 0, target = 0"
    ops: [huber_loss]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [target is zero, x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "target"}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "target": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "0448e1"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order tangent of out is 0, but should be -1.5, where x = 0, target = 0"
    ops: [huber_loss]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.6, where: [target is zero, x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [0.0], "target": [0.0], "tangent_x": [1.0], "tangent_target": [-0.5], "tangent2_x": [1.5], "tangent2_target": [2.5]}}
  - id: "ffb491"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [index_add]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "index_add", "in": ["x", "indices", "source"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "indices": [0], "source": [2.0], "g_out": [1.0]}}
  - id: "3a6254"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [index_copy]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0, "distinct": 0}}, {"name": "x", "shape": [1], "grad": true}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "index_copy", "in": ["x", "indices", "source"], "out": ["out"]}]}, "values": {"indices": [0], "x": [1.0], "source": [2.0], "g_out": [1.0]}}
  - id: "70fd5e"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of value is 2, but should be 1, where value = 2"
    ops: [index_fill]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [indices, value]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1]}, {"name": "indices", "shape": [2], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "value", "grad": true}], "ops": [{"op": "index_fill", "in": ["x", "indices", "value"], "out": ["out"]}]}, "values": {"x": [1.0], "indices": [0, 0], "value": [2.0], "g_out": [1.0]}}
  - id: "0f343d"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [index_fill]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "value", "grad": true}], "ops": [{"op": "index_fill", "in": ["x", "indices", "value"], "out": ["out"]}], "placements": {"value": "partial"}}, "values": {"x": [1.0], "indices": [0], "value": [2.0], "g_out": [1.0]}}
  - id: "9fd61e"
    backend: mlx
    versions: "==0.32.5"
    reason: "forward raised ValueError: [scatter] Updates with shape (0,1) are too large for array with shape (0)."
    ops: [index_fill]
    kind: raised
    site: "ValueError:  Updates with shape are too large for array with shape "
    modes: [eager, recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0], "grad": true}, {"name": "indices", "shape": [0], "kind": "int", "domain": {"min": 0, "max": -1}}, {"name": "value", "grad": true}], "ops": [{"op": "index_fill", "in": ["x", "indices", "value"], "out": ["out"]}], "placements": {"x": 0, "indices": 0}}, "values": {"x": [], "indices": [], "value": [1.0], "g_out": []}}
  - id: "8d1ec1"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [index_put]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "values", "grad": true}], "ops": [{"op": "index_put", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "indices": [0], "values": [2.0], "g_out": [1.0]}}
  - id: "a29d51"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [index_reduce]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "index_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "max"}, "out": ["out"]}]}, "values": {"x": [1.0], "indices": [0], "source": [2.0], "g_out": [1.0]}}
  - id: "518541"
    backend: mlx
    versions: "==0.32.5"
    reason: "at a kink, gradient of x is [1] and gradient of source is [1], which is no subgradient; an even split would give [0.5] and [0.5]"
    ops: [index_reduce]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "index_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "max"}, "out": ["out"]}]}, "values": {"x": [0.7], "indices": [0], "source": [0.7], "g_out": [1.0]}}
  - id: "34b214"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -6.80204e-40 at [0, 0, 1], but should be -6.7989e-40, where x = -1.43e-41 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {error: 0.000463, largest_error: 3.1e-42, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [-1e-41, -1.43e-41], "g_out": [1.0, 1.0]}}
  - id: "5f1c8d"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -0.999979973 at [0, 0, 0], but should be -0.999980001, where x = 1 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -2.78e-08, largest_error: 2.49e-07, downstream_error: 4.01e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "770ee5"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -0.000743866 at [0, 0, 0], but should be 0, where x = -8.95 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: 1.0, largest_error: 0.0074, downstream_error: 0.000744}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-8.95, -9.0], "g_out": [1.0, 1.0]}}
  - id: "91583c"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -316.227783 at [0, 0, 0], but should be -316.227766, where x = 2 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 5.43e-08, largest_error: 4e-05, downstream_error: 4.01e-06, gradients: [weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [2.0, 2.0], "g_out": [1.0, 3.0]}}
  - id: "6c68bd"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0.466345 at [0, 0, 1, 1], but should be 0.466252, where x = 9 (4 of 4 elements wrong)"
    ops: [instance_norm]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: 0.000199, largest_error: 1.0, downstream_error: 0.122}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 2, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [9.0, 9.0, 8.99, 9.0], "g_out": [1.0, 1.0, 1.0, -1.5]}}
  - id: "e54824"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is nan at [0, 0, 0], but should be 0, where x = 1 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": 1, "weight": 0, "bias": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 1.7e+19], "g_out": [1.0, -3.0], "g_first_grad_x": [3.0, 0.5]}}
  - id: "2ab1b6"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0.8504818 at [0, 1, 3, 2], but should be 0.8504801 (128 of 144 elements wrong)"
    ops: [interpolate]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [interpolate.mode, interpolate.scale_factor, slight]
    extent: {error: 1.96e-06, largest_error: 0.0011, downstream_error: 3.64e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2, 2, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": 3.0, "mode": "bicubic"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "6b8f7d"
    backend: mlx
    versions: "==0.32.5"
    reason: "forward raised ValueError: [kron] Input arrays cannot be empty."
    ops: [kron]
    kind: raised
    site: "ValueError:  Input arrays cannot be empty "
    modes: [eager, recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "y", "shape": [0], "grad": true}], "ops": [{"op": "kron", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": 0}}, "values": {"x": [1.0], "y": [], "g_out": []}}
  - id: "ad3418"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is 0+0j, but should be 1.28008-1.92012j, where x = 1+0j, target = -2-2j; second-order gradient of target is 0+0j, but should be -1.28008+1.92012j, where x = 1+0j, target = -2-2j"
    ops: [l1_loss]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [complex, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}, {"name": "target", "grad": true, "complex": true}], "ops": [{"op": "l1_loss", "in": ["x", "target"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": {"real": [1.0], "imag": [0.0]}, "target": {"real": [-2.0], "imag": [-2.0]}, "g_out": [-3.0], "g_first_grad_x": {"real": [-0.5], "imag": [0.5]}, "g_first_grad_target": {"real": [1.5], "imag": [-1.5]}}}
  - id: "28b462"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -7.53946e-05 at [0], but should be 0, where x = 2.7 (3 of 3 elements wrong)"
    ops: [layer_norm]
    kind: value
    site: forward
    modes: [eager, recompute]
    extent: {error: 1.0, largest_error: 7.54e-05, downstream_error: 1.34e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [2.7, 2.7, 2.7], "g_out": [1.0, 1.0, 1.0]}}
  - id: "3ed11b"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -0.980102 at [0], but should be -0.981023, where x = 260.141 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: -0.000939, largest_error: 1.0, downstream_error: 0.00195}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [260.141, 260.173], "g_out": [1.0, 1.0]}}
  - id: "e25e6a"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 632.45557 at [0], but should be 632.45553, where x = -1 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 5.43e-08, largest_error: 5.5e-06, downstream_error: 5.5e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}]}, "values": {"x": [-1.0, -1.0], "g_out": [1.0, -3.0]}}
  - id: "3b4d49"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0.434294462, but should be 0.434294482, where x = 1"
    ops: [log10]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -4.54e-08, largest_error: 4.54e-08, downstream_error: 4.54e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "log10", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "503da8"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 1.442695022, but should be 1.442695041, where x = 1"
    ops: [log2]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -1.33e-08, largest_error: 1.33e-08, downstream_error: 1.33e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "log2", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "91de8a"
    backend: mlx
    versions: "==0.32.5"
    reason: "forward raised ValueError: [logsumexp] Received empty array."
    ops: [log_softmax]
    kind: raised
    site: "ValueError:  Received empty array "
    modes: [eager, recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 0], "grad": true}], "ops": [{"op": "log_softmax", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [], "g_out": []}}
  - id: "36655a"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of y is 4.54187e-05, but should be 4.53979e-05, where x = 1, y = -9"
    ops: [logaddexp]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: 0.00046, largest_error: 2.9e-07, downstream_error: 2.91e-08, gradients: [y]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [-9.0], "g_out": [1.0]}}
  - id: "b0847e"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0.135335, but should be 0.3, where x = -2e+07"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: -0.549, largest_error: 1.0, downstream_error: 0.34}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-20000000.0], "g_out": [0.3]}}
  - id: "04a3a7"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan, but should be 1, where x = -inf"
    ops: [logcumsumexp]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [infinite, large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": ["-inf"], "g_out": [1.0]}}
  - id: "28b5e5"
    backend: mlx
    versions: "==0.32.5"
    reason: "tangent of out is -1.99652, but should be -2, where x = 40000"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, large]
    extent: {error: -0.00174, largest_error: 0.017, downstream_error: 0.00174, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}, "derivative": "forward"}, "values": {"x": [40000.0], "tangent_x": [-2.0]}}
  - id: "448334"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan, but should be 1, where x = -inf"
    ops: [logsumexp]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [infinite, large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "logsumexp", "in": ["x", null], "out": ["out"]}]}, "values": {"x": ["-inf"], "g_out": [1.0]}}
  - id: "4a7305"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is nan, but should be -0.037058, where x = 1; second-order gradient of h0 is nan at [0, 0, 0], but should be -0.0040351, where h0 = 2, c0 = 3 (2 of 2 elements wrong)"
    ops: [lstm]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "h0", "shape": [1, 1, 2], "grad": true}, {"name": "c0", "shape": [1, 1, 2], "grad": true}, {"name": "weight_ih", "shape": [1, 8, 1], "grad": true}, {"name": "weight_hh", "shape": [1, 8, 2], "grad": true}], "ops": [{"op": "lstm", "in": ["x", "h0", "c0", "weight_ih", "weight_hh", null, null, null, null, null], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"], "placements": {"h0": 0, "c0": 0, "weight_ih": 0, "weight_hh": 0, "bias_ih": 0, "bias_hh": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "h0": [2.0, 3.0], "c0": [3.0, 0.5], "weight_ih": [0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0], "weight_hh": [1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 25.5, 6.5, 1.0, 2.0, 3.0], "g_out0": [1.0, 1.0], "g_first_grad_x": [1.0], "g_first_grad_h0": [1.0, 1.0], "g_first_grad_c0": [1.0, 1.0], "g_first_grad_weight_ih": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_first_grad_weight_hh": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3c387e"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [masked_scatter] Cannot calculate VJP with respect to mask. Use stop_gradient on mask to stop gradients from being computed."
    ops: [masked_scatter]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to mask Use stop gradient"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "mask", "kind": "bool", "domain": {"trues": 3}}, {"name": "source", "grad": true}], "ops": [{"op": "masked_scatter", "in": ["x", "mask", "source"], "out": ["out"]}]}, "values": {"x": [1.0], "mask": [false], "source": [2.0], "g_out": [1.0]}}
  - id: "5bfadd"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -inf, but should be -1, where x = -2e-23"
    ops: [matrix_norm]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-2e-23], "g_out": [1.0]}}
  - id: "fb5737"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is inf, but should be 1.9e+19"
    ops: [matrix_norm]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "99b8f8"
    backend: mlx
    versions: "==0.32.5"
    reason: "out has dtype complex64, but should have dtype float32"
    ops: [matrix_norm]
    kind: shape
    site: forward
    modes: [eager, recompute]
    traits: [complex, matrix_norm.ord]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true, "complex": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "options": {"ord": {"float": "-inf"}}, "out": ["out"]}]}, "values": {"x": {"real": [1.0], "imag": [0.0]}, "g_out": [1.0]}}
  - id: "2ae0a5"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [gather_axis] Cannot calculate JVP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [matrix_norm]
    kind: raised
    site: "ValueError:  Cannot calculate JVP with respect to indices Use stop gradi"
    modes: [eager]
    traits: [forward mode, matrix_norm.ord, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "options": {"ord": -1}, "out": ["out"]}], "placements": {"x": "partial"}, "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0], "tangent_x": [1.0, 1.0], "tangent2_x": [1.0, 1.0]}}
  - id: "cc4f9a"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [gather_axis] Cannot calculate JVP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [max]
    kind: raised
    site: "ValueError:  Cannot calculate JVP with respect to indices Use stop gradi"
    modes: [eager]
    traits: [forward mode, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "max", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0], "tangent_x": [1.0, 1.0], "tangent2_x": [1.0, 1.0]}}
  - id: "ce7517"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [argmax] Cannot argmax reduce zero size array."
    ops: [max_pool1d]
    kind: raised
    site: "ValueError:  Cannot argmax reduce zero size array "
    modes: [eager]
    traits: [empty, forward mode, max_pool1d.padding]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [0, 1], "grad": true}], "ops": [{"op": "max_pool1d", "in": ["x"], "options": {"kernel_size": [4], "padding": 2}, "out": ["out"]}], "derivative": "forward"}, "values": {"x": [], "tangent_x": []}}
  - id: "87aa75"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [gather_axis] Cannot calculate JVP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [max_pool1d]
    kind: raised
    site: "ValueError:  Cannot calculate JVP with respect to indices Use stop gradi"
    modes: [eager]
    traits: [forward mode, max_pool1d.padding, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "max_pool1d", "in": ["x"], "options": {"kernel_size": 3, "padding": [1]}, "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "09792f"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [gather_axis] Cannot calculate JVP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [max_pool2d]
    kind: raised
    site: "ValueError:  Cannot calculate JVP with respect to indices Use stop gradi"
    modes: [eager]
    traits: [forward mode, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 3, 3], "grad": true}], "ops": [{"op": "max_pool2d", "in": ["x"], "options": {"kernel_size": [3, 3]}, "out": ["out"]}], "placements": {"x": 0}, "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "tangent_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "tangent2_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "67cbb3"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [gather_axis] Cannot calculate JVP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [max_pool3d]
    kind: raised
    site: "ValueError:  Cannot calculate JVP with respect to indices Use stop gradi"
    modes: [eager]
    traits: [forward mode, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2, 2, 3], "grad": true}], "ops": [{"op": "max_pool3d", "in": ["x"], "options": {"kernel_size": [2, 2, 3]}, "out": ["out"]}], "placements": {"x": 3}, "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "tangent_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "tangent2_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "a668d8"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [gather_axis] Cannot calculate JVP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [min]
    kind: raised
    site: "ValueError:  Cannot calculate JVP with respect to indices Use stop gradi"
    modes: [eager]
    traits: [forward mode, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "min", "in": ["x"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0], "tangent_x": [1.0, 1.0], "tangent2_x": [1.0, 1.0]}}
  - id: "db86b7"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is nan, but should be -1.29217e-75, where x = 89.5"
    ops: [mish]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "mish", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [89.5], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "9f283c"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0.1000000015, but should be 0.1, where x = inf"
    ops: [nan_to_num]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [infinite, large, nan_to_num.neginf, nan_to_num.posinf, slight]
    dtypes: [float64]
    extent: {error: 1.49e-08, largest_error: 1.5e-08, downstream_error: 1.49e-09, where: [x is infinite, x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"also": ["nan", "inf", "-inf"]}, "grad": true}], "ops": [{"op": "nan_to_num", "in": ["x"], "options": {"posinf": 0.1, "neginf": -100.0}, "out": ["out"]}]}, "values": {"x": ["inf"], "g_out": [1.0]}}
  - id: "65c94c"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [gather_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [nll_loss]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "target", "shape": [1, 1], "kind": "int", "domain": {"min": 0, "max": 0, "also": [0]}}], "ops": [{"op": "nll_loss", "in": ["x", "target", null], "out": ["out"]}], "placements": {"target": 0}}, "values": {"x": [1.0], "target": [0], "g_out": [1.0]}}
  - id: "e40601"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of std is -0.222397, but should be 1.21268, where mean = 1, std = 2"
    ops: [normal]
    kind: gradient
    site: backward
    modes: [recompute]
    extent: {error: -1.18, largest_error: 1.0, downstream_error: 1.0, gradients: [std]}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "mean"}, {"name": "std", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "normal", "in": ["mean", "std"], "out": ["out"]}]}, "values": {"mean": [1.0], "std": [2.0], "g_out": [1.0], "seed": [104486370]}}
  - id: "55cd7f"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is inf, but should be 1.9e+19"
    ops: [pairwise_distance]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "pairwise_distance", "in": ["x1", "x2"], "out": ["out"]}], "placements": {"x1": 0, "x2": 0}}, "values": {"x1": [1.9e+19], "x2": [2.0], "g_out": [1.0]}}
  - id: "4b7752"
    backend: mlx
    versions: "==0.32.5"
    reason: "out has dtype complex64, but should have dtype float32"
    ops: [pairwise_distance]
    kind: shape
    site: forward
    modes: [eager, recompute]
    traits: [complex, pairwise_distance.p]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x1", "shape": [1], "grad": true, "complex": true}, {"name": "x2", "shape": [1], "grad": true, "complex": true}], "ops": [{"op": "pairwise_distance", "in": ["x1", "x2"], "options": {"p": 1.0}, "out": ["out"]}], "placements": {"x2": 0}}, "values": {"x1": {"real": [1.0], "imag": [0.0]}, "x2": {"real": [2.0], "imag": [0.0]}, "g_out": [1.0]}}
  - id: "455bae"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order tangent of out is 3.72529e-09, but should be 4.62961"
    ops: [pairwise_distance]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [complex, forward mode, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x1", "shape": [1], "grad": true, "complex": true}, {"name": "x2", "shape": [1], "grad": true, "complex": true}], "ops": [{"op": "pairwise_distance", "in": ["x1", "x2"], "out": ["out"]}], "placements": {"x1": "partial", "x2": "partial"}, "derivative": "forward over forward"}, "values": {"x1": {"real": [1.0], "imag": [0.0]}, "x2": {"real": [-2.0], "imag": [-2.0]}, "tangent_x1": {"real": [3.0], "imag": [-3.0]}, "tangent_x2": {"real": [0.5], "imag": [0.5]}, "tangent2_x1": {"real": [-1.5], "imag": [-1.5]}, "tangent2_x2": {"real": [-2.5], "imag": [2.5]}}}
  - id: "5a40d4"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan, but should be 0, where x = 0, y = 0"
    ops: [pow]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [zero]
    extent: {where: [x is zero, y is zero], gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [0.0], "y": [0.0], "g_out": [1.0]}}
  - id: "b3c769"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is 4-3j at [1], but should be 4+3j, where x = 2+0j (1 of 3 elements wrong)"
    ops: [prod]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [complex, second order]
    extent: {error: -2.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [3], "grad": true, "complex": true}], "ops": [{"op": "prod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": {"real": [1.0, 2.0, 3.0], "imag": [0.0, 0.0, -3.0]}, "g_out": {"real": [1.0], "imag": [0.0]}, "g_first_grad_x": {"real": [1.0, 1.0, 1.0], "imag": [0.0, 0.0, 0.0]}}}
  - id: "11e583"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [put]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "indices", "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "source"}], "ops": [{"op": "put", "in": ["x", "indices", "source"], "out": ["out"]}]}, "values": {"x": [1.0], "indices": [-1], "source": [2.0], "g_out": [1.0]}}
  - id: "d5db2d"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [put_along_axis]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": -1}}, {"name": "values", "shape": [1]}], "ops": [{"op": "put_along_axis", "in": ["x", "indices", "values"], "out": ["out"]}], "placements": {"values": "partial"}}, "values": {"x": [1.0], "indices": [0], "values": [2.0], "g_out": [1.0]}}
  - id: "5a056a"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order tangent of out is -9.22263e+30-2.98625e+31j, but should be -9.20532e+30-2.98634e+31j, where x = 3.98015e-12-3.98015e-11j"
    ops: [reciprocal]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [complex, forward mode, second order, tiny]
    extent: {error: 0.00188, largest_error: 0.052, downstream_error: 0.00515, where: [x is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}], "ops": [{"op": "reciprocal", "in": ["x"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": {"real": [3.9801487e-12], "imag": [-3.980149e-11]}, "tangent_x": {"real": [1.0], "imag": [0.0]}, "tangent2_x": {"real": [1.0], "imag": [0.0]}}}
  - id: "706cf7"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -3.16217e-39, but should be -3.16228e-39, where x = -1e-41"
    ops: [rms_norm]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {error: -3.36e-05, largest_error: 2.1e-42, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1e-41], "g_out": [1.0]}}
  - id: "aacbd1"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0.999994993, but should be 0.999995, where x = 1"
    ops: [rms_norm]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: -6.83e-09, largest_error: 1.71e-07, downstream_error: 5.11e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "b88f64"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is 0, but should be -1, where x = -1.9e+19"
    ops: [rms_norm]
    kind: value
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}]}, "values": {"x": [-1.9e+19], "g_out": [1.0]}}
  - id: "6bf8bf"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is nan, but should be 0, where x = 1.9e+19"
    ops: [rms_norm]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second fault, second order]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", null], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.9e+19], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "b3c400"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is nan, but should be 2, where x = 1e+39, weight = 2"
    ops: [rms_norm]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large, rms_norm.normalized_shape, rms_norm.weight]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1]}, {"name": "weight", "shape": [1, 1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", "weight"], "options": {"normalized_shape": [1, 1]}, "out": ["out"]}], "placements": {"weight": 1}}, "values": {"x": [1e+39], "weight": [2.0], "g_out": [1.0]}}
  - id: "266a53"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of weight is 0, but should be 1.58114e-98, where x = 5e-101, weight = -1e-101"
    ops: [rms_norm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [rms_norm.normalized_shape, rms_norm.weight, tiny]
    extent: {error: -1.0, largest_error: 2.2e-97, downstream_error: 2.15e-98, where: [weight is tiny, x is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1]}, {"name": "weight", "shape": [1, 1], "grad": true}], "ops": [{"op": "rms_norm", "in": ["x", "weight"], "options": {"normalized_shape": [1, 1]}, "out": ["out"]}], "placements": {"weight": 1}}, "values": {"x": [5e-101], "weight": [-1e-101], "g_out": [1.0]}}
  - id: "63243b"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [gather] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [rope]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    traits: [rope.position_ids]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "cos", "shape": [1, 1], "grad": true}, {"name": "sin", "shape": [1, 1]}, {"name": "position_ids", "shape": [1, 1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "x", "shape": [1, 1, 1, 2], "grad": true}], "ops": [{"op": "rope", "in": ["x", "cos", "sin", "position_ids"], "out": ["out"]}]}, "values": {"cos": [1.0], "sin": [2.0], "position_ids": [0], "x": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "aa214d"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [scatter_add]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_add", "in": ["x", "indices", "source"], "out": ["out"]}], "placements": {"source": "partial"}}, "values": {"x": [1.0], "indices": [0], "source": [2.0], "g_out": [1.0]}}
  - id: "a6dda5"
    backend: mlx
    versions: "==0.32.5"
    reason: "forward raised ValueError: [scatter] Updates with shape (0,0,1,1) are too large for array with shape (1,0)."
    ops: [scatter_add]
    kind: raised
    site: "ValueError:  Updates with shape are too large for array with shape "
    modes: [eager, recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 0], "grad": true}, {"name": "indices", "shape": [0, 0], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [0, 0], "grad": true}], "ops": [{"op": "scatter_add", "in": ["x", "indices", "source"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"indices": 0, "source": 0}}, "values": {"x": [], "indices": [], "source": [], "g_out": []}}
  - id: "d668fd"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [scatter_reduce]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "out": ["out"]}]}, "values": {"x": [1.0], "indices": [0], "source": [2.0], "g_out": [1.0]}}
  - id: "ee278d"
    backend: mlx
    versions: "==0.32.5"
    reason: "forward raised ValueError: [scatter] Updates with shape (0,1) are too large for array with shape (0)."
    ops: [scatter_reduce]
    kind: raised
    site: "ValueError:  Updates with shape are too large for array with shape "
    modes: [eager, recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [0], "grad": true}, {"name": "indices", "shape": [0], "kind": "int", "domain": {"min": 0, "max": -1}}, {"name": "source", "shape": [0], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "out": ["out"]}], "placements": {"source": 0}}, "values": {"x": [], "indices": [], "source": [], "g_out": []}}
  - id: "b62939"
    backend: mlx
    versions: "==0.32.5"
    reason: "at a kink, gradient of source is [1, 1], which is no subgradient; an even split would give [0.5, 0.5]"
    ops: [scatter_reduce]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink, scatter_reduce.reduce]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [2], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [2], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "max"}, "out": ["out"]}], "placements": {"x": "partial", "indices": 0, "source": 0}}, "values": {"x": [-1.0], "indices": [0, 0], "source": [-0.8, -0.8], "g_out": [1.0]}}
  - id: "44b740"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan, but should be 1.0507, where x = 88.5"
    ops: [selu]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [88.5], "g_out": [1.0]}}
  - id: "7a679b"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is -1.1113275, but should be -1.1113307, where x = -1"
    ops: [selu]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [slight]
    dtypes: [float32, float64]
    extent: {error: -2.89e-06, largest_error: 3.09e-06, downstream_error: 3.09e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1.0], "g_out": [1.0]}}
  - id: "a0e9c5"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 1.758094, but should be 1.758099, where x = -6e-10"
    ops: [selu]
    kind: precision
    site: backward
    modes: [eager]
    traits: [slight, tiny]
    dtypes: [float32, float64]
    extent: {error: -2.88e-06, largest_error: 3e-05, downstream_error: 3.01e-06}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "selu", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-6e-10], "g_out": [1.0]}}
  - id: "e73ba8"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0+0j, but should be 0+2j, where x = 1+0j"
    ops: [sign]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [complex]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}], "ops": [{"op": "sign", "in": ["x"], "out": ["out"]}]}, "values": {"x": {"real": [1.0], "imag": [0.0]}, "g_out": {"real": [2.0], "imag": [2.0]}}}
  - id: "b7b561"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is -11.1292 at [1, 2], but should be -11.1111, where x = 8.91 (5 of 9 elements wrong)"
    ops: [slogdet]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: 0.00163, largest_error: 0.016, downstream_error: 0.00163}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 3], "grad": true}], "ops": [{"op": "slogdet", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out1"], "used": ["out1"]}, "values": {"x": [9.0, 8.91, 9.0, 9.0, 9.0, 8.91, 9.0, 8.88, 9.0], "g_out1": [1.0]}}
  - id: "5e876b"
    backend: mlx
    versions: "==0.32.5"
    reason: "out1 is -3.7617082447743, but should be -3.7617082447692"
    ops: [slogdet]
    kind: precision
    site: forward
    modes: [eager, recompute]
    traits: [large, slight]
    dtypes: [float64]
    extent: {error: 1.36e-12, largest_error: 1.4e-11, downstream_error: 6.09e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 3], "grad": true}], "ops": [{"op": "slogdet", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"]}, "values": {"x": [-8.94, -8.94, -8.94, -8.94, -8.94, -8.81, -8.94, -8.96, -9.0], "g_out0": [1.0]}}
  - id: "fcd350"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan, but should be -1, where x = 1, target = 2; gradient of target is nan, but should be 1, where x = 1, target = 2"
    ops: [smooth_l1_loss]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [smooth_l1_loss.beta]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "grad": true}], "ops": [{"op": "smooth_l1_loss", "in": ["x", "target"], "options": {"beta": 0.0}, "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"x": [1.0], "target": [2.0], "g_out": [1.0]}}
  - id: "e1e2e6"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is 0, but should be 1, where x = 0, target = 0"
    ops: [smooth_l1_loss]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [target is zero, x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target"}], "ops": [{"op": "smooth_l1_loss", "in": ["x", "target"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "target": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "e4663a"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [softshrink]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [softshrink.lambd, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.0}, "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "fc1360"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 5.26316e-20, but should be 2.77008e-39, where x = 1.9e+19"
    ops: [softsign]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [large]
    extent: {error: 1.9e+19, largest_error: 5.3e-19, downstream_error: 5.26e-20, where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softsign", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "e87fa7"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is -0.171573-0.0502525j, but should be -0.232233+0.0104076j, where x = 1+1j"
    ops: [softsign]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [complex, second order]
    extent: {error: -0.261, largest_error: 1.0, downstream_error: 0.826}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}], "ops": [{"op": "softsign", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": {"real": [1.0], "imag": [1.0]}, "g_out": {"real": [1.0], "imag": [0.0]}, "g_first_grad_x": {"real": [1.0], "imag": [0.0]}}}
  - id: "42f6b7"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is inf, but should be 1.5e+19"
    ops: [std]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 3e+19], "g_out": [1.0]}}
  - id: "5b3ca0"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is nan at [0], but should be -0.5, where x = -6.48e-22 (2 of 2 elements wrong)"
    ops: [std]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-6.48e-22, -6e-22], "g_out": [1.0]}}
  - id: "2ab570"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [gather] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [take]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "indices", "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "take", "in": ["x", "indices"], "out": ["out"]}]}, "values": {"indices": [-1], "x": [1.0], "g_out": [1.0]}}
  - id: "f6711e"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [gather_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [take_along_axis]
    kind: raised
    site: "ValueError:  Cannot calculate VJP with respect to indices Use stop gradi"
    modes: [recompute]
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float32", "inputs": [{"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "take_along_axis", "in": ["x", "indices"], "out": ["out"]}]}, "values": {"indices": [-1], "x": [1.0], "g_out": [1.0]}}
  - id: "738924"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of x is nan, but should be -1.46008e-77, where x = 89.5"
    ops: [tanh]
    kind: nan
    site: backward
    modes: [eager, recompute]
    traits: [large, second order]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [89.5], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "31ef51"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order tangent of out is nan, but should be 6.55521e-39, where x = -45"
    ops: [tanh]
    kind: nan
    site: backward
    modes: [eager]
    traits: [forward mode, large, second order]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [-45.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "b17d0c"
    backend: mlx
    versions: "==0.32.5"
    reason: "backward raised ValueError: [scatter] Updates with shape (0,1,1) are too large for array with shape (1,0)."
    ops: [trace]
    kind: raised
    site: "ValueError:  Updates with shape are too large for array with shape "
    modes: [eager, recompute]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 0], "grad": true}], "ops": [{"op": "trace", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [], "g_out": [1.0]}}
  - id: "6cefe8"
    backend: mlx
    versions: "==0.32.5"
    reason: "second-order gradient of anchor is 0 at [0], but should be -0.961538, where anchor = 0.7 (1 of 2 elements wrong); second-order gradient of negative is 0, but should be 0.961538, where positive = 2, negative = 0.7"
    ops: [triplet_margin_loss]
    kind: gradient
    site: backward
    modes: [eager, recompute]
    traits: [second order, triplet_margin_loss.eps]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "anchor", "shape": [2], "grad": true}, {"name": "positive", "shape": [1], "grad": true}, {"name": "negative", "shape": [1], "grad": true}], "ops": [{"op": "triplet_margin_loss", "in": ["anchor", "positive", "negative"], "options": {"eps": 0.0}, "out": ["out"]}], "placements": {"anchor": "partial", "positive": 0}, "derivative": "reverse over reverse"}, "values": {"anchor": [0.7, 2.0], "positive": [2.0], "negative": [0.7], "g_out": [1.0], "g_first_grad_anchor": [1.0, 1.0], "g_first_grad_positive": [1.0], "g_first_grad_negative": [-0.25]}}
  - id: "1a1111"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of positive is -1.000000000000007, but should be -0.9999999999999999, where anchor = 9e-14, positive = 8e-17, negative = 0.0009"
    ops: [triplet_margin_loss]
    kind: precision
    site: backward
    modes: [eager, recompute]
    traits: [slight, tiny, triplet_margin_loss.eps, triplet_margin_loss.p]
    dtypes: [float64]
    extent: {error: 6.99e-15, largest_error: 7e-14, downstream_error: 6.99e-15, where: [anchor is tiny, positive is tiny], gradients: [positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "anchor", "shape": [1], "grad": true}, {"name": "positive", "shape": [1], "grad": true}, {"name": "negative", "shape": [1], "grad": true}], "ops": [{"op": "triplet_margin_loss", "in": ["anchor", "positive", "negative"], "options": {"p": 3.0, "eps": 0.0}, "out": ["out"]}], "domains": {"anchor": {}, "positive": {}, "negative": {}}, "placements": {"minus_anchor": 0, "minus_positive": 1, "minus_negative": 0}}, "values": {"anchor": [9e-14], "positive": [8e-17], "negative": [0.0009], "g_out": [1.0]}}
  - id: "1338bc"
    backend: mlx
    versions: "==0.32.5"
    reason: "forward raised ValueError: [vecdot] axis is out of bounds."
    ops: [vecdot]
    kind: raised
    site: "ValueError:  axis is out of bounds "
    modes: [eager, recompute]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1]}, {"name": "y", "shape": [1], "grad": true}], "ops": [{"op": "vecdot", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
  - id: "47ed89"
    backend: mlx
    versions: "==0.32.5"
    reason: "out is inf, but should be 1.9e+19, where x = 1.9e+19"
    ops: [vector_norm]
    kind: nan
    site: forward
    modes: [eager, recompute]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "01b8ef"
    backend: mlx
    versions: "==0.32.5"
    reason: "out has dtype complex64, but should have dtype float32"
    ops: [vector_norm]
    kind: shape
    site: forward
    modes: [eager, recompute]
    traits: [complex, vector_norm.ord]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "grad": true, "complex": true}], "ops": [{"op": "vector_norm", "in": ["x"], "options": {"ord": {"float": "-inf"}}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": {"real": [1.0], "imag": [0.0]}, "g_out": [1.0]}}
  - id: "2209c1"
    backend: mlx
    versions: "==0.32.5"
    reason: "it raised ValueError: [gather_axis] Cannot calculate JVP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    ops: [vector_norm]
    kind: raised
    site: "ValueError:  Cannot calculate JVP with respect to indices Use stop gradi"
    modes: [eager]
    traits: [forward mode, second order, vector_norm.ord]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "options": {"ord": {"float": "-inf"}}, "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0], "tangent_x": [1.0, 1.0], "tangent2_x": [1.0, 1.0]}}
  - id: "fbd52d"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of w is 0 at [1, 0], but should be 0.0499838, where x = 3, w = 0.5 (2 of 4 elements wrong)"
    spec: behaviours/recompute/closed_over_parameters
    kind: gradient
    site: backward
    modes: [recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "recompute", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "w", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"w": {"shape": [2, 2]}, "b": {"shape": [2]}, "x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["w"], "out": ["t3"]}, {"show": "t3", "as": "gradient of w", "role": "gradient", "of": "w"}], "types": {"w": {"shape": [2, 2]}, "b": {"shape": [2]}, "x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0, 0.5, 1.5], "b": [3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "fc524c"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of w is 0 at [1, 0], but should be 0.0499838, where x = 3, w = 0.5 (2 of 4 elements wrong)"
    spec: behaviours/recompute/only_closed_over
    kind: gradient
    site: backward
    modes: [recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "recompute", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2]}, {"name": "w", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["out"]}], "returns": ["out"], "types": {"w": {"shape": [2, 2]}, "b": {"shape": [2]}, "x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"do": "read_gradient", "in": ["w"], "out": ["t2"]}, {"show": "t2", "as": "gradient of w", "role": "gradient", "of": "w"}], "types": {"w": {"shape": [2, 2]}, "b": {"shape": [2]}, "x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2]}}, "layouts": {"x": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "w": [2.0, 3.0, 0.5, 1.5], "b": [3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "cc7cf2"
    backend: mlx
    versions: "==0.32.5"
    reason: "gradient of x is 1.38177 at [0, 0], but should be 2.76355, where x = 1 (4 of 4 elements wrong)"
    spec: behaviours/recompute/output_is_repeated
    kind: gradient
    site: backward
    modes: [eager, recompute]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}, {"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "multiply", "in": ["t1", "x"], "out": ["y"]}], "returns": ["y", "y"], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "y": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["first", "second"]}, {"backward": ["first", "second"], "g": ["g_1", "g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t3"]}, {"show": "t3", "as": "gradient of x", "role": "gradient", "of": "x"}], "types": {"x": {"shape": [2, 2]}, "first": {"shape": [2, 2]}, "second": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "cd1389"
    backend: mlx
    versions: "==0.32.5"
    reason: "the loss of step 2 is 4.39125, but should be 4.38679; the loss of step 3 is 4.39125, but should be 4.3844"
    spec: behaviours/training/closed_over_weights
    kind: value
    site: forward
    modes: [recompute]
    extent: {error: 0.00102, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "script": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2]}, {"name": "target", "shape": [2, 2]}, {"name": "w", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2], "grad": true}], "functions": [{"name": "program", "takes": ["x", "target"], "steps": [{"op": "linear", "in": ["x", "w", "b"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "subtract", "in": ["t2", "target"], "out": ["v_error"]}, {"op": "multiply", "in": ["v_error", "v_error"], "out": ["t4"]}, {"op": "mean", "in": ["t4"], "out": ["out"]}], "returns": ["out"], "types": {"w": {"shape": [2, 2]}, "b": {"shape": [2]}, "x": {"shape": [2, 2]}, "target": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "v_error": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "out": {}}, "marks": ["recompute", "static"]}], "steps": [{"with": "train", "steps": [{"do": "optimizer", "in": ["w", "b"], "out": ["optimizer"], "options": {"rate": 0.5}}, {"call": "program", "in": ["x", "target"], "out": ["loss1"]}, {"backward": ["loss1"]}, {"show": "loss1", "as": "the loss of step 1"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 1", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 1", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target"], "out": ["loss2"]}, {"backward": ["loss2"]}, {"show": "loss2", "as": "the loss of step 2"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 2", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 2", "role": "trained", "of": "b"}, {"call": "program", "in": ["x", "target"], "out": ["loss3"]}, {"backward": ["loss3"]}, {"show": "loss3", "as": "the loss of step 3"}, {"do": "descend", "in": ["optimizer", "w", "b"]}, {"show": "w", "as": "w after step 3", "role": "trained", "of": "w"}, {"show": "b", "as": "b after step 3", "role": "trained", "of": "b"}]}], "types": {"w": {"shape": [2, 2]}, "b": {"shape": [2]}, "x": {"shape": [2, 2]}, "target": {"shape": [2, 2]}, "optimizer": {}, "loss1": {}, "loss2": {}, "loss3": {}}, "layouts": {"x": [0], "target": [0], "w": ["replicate"], "b": ["replicate"]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "target": [2.0, 3.0, 0.5, 1.5], "w": [3.0, 0.5, 1.5, -2.5], "b": [-0.5, -1.5]}}
  - {same_as: "0ad6c4", seen: "a1676b94"}
  - {same_as: "7cfd31", seen: "37288233"}
  - {same_as: "30092b", seen: "2bc06e66 30e0242b 5ad2abc9 852695c4"}
  - {same_as: "d45e2a", seen: "0dc9fb1c 1a48f9a9 1e7240d8 2bdf9538 a3b91e07 a8d80d02 c6cce740 f5f41f1e f7c37cc7"}
  - {same_as: "970e44", seen: "0a2dc156 a1448c33 c9952d94 f5d34eea"}
  - {same_as: "75031f", seen: "1a210733 2c9fd3e6 39c6c778 981f5beb"}
  - {same_as: "fdd162", seen: "6148495e 6a00d509"}
  - {same_as: "dff263", seen: "6605de5d 7163873d 92181247 94ff2be3 ad3bcfae bed0b94d c7e7ab42 f7a1e1af"}
  - {same_as: "6ff738", seen: "0b718776 1d2ea5cb 62009985 6208ed22 8222e0a2 bd0eedfa d12f5132 e4188352 ea9960de ecd262a8"}
  - {same_as: "a7ea03", seen: "63e0d106"}
  - {same_as: "cca4b7", seen: "12371d37 419f16c0 684954d0 7c8bcf2e 8086a39d 99f00fe0 c054c949"}
  - {same_as: "6a1f7d", seen: "71108ff9"}
  - {same_as: "9703ef", seen: "3ff796d5 841df0fc 97d02191 fb648870"}
  - {same_as: "916de5", seen: "3ea072ca 8570c860 a3492082 c756a262 c9fb8ac9 dba80470"}
  - {same_as: "17e447", seen: "075a7450 077861e1 1b7f343b ea8a6f8c"}
  - {same_as: "d3dd9a", seen: "11bb0dda 16d9f8a8 1b97b465 26f2fdc0 2cfae3cf 31099c66 347fe589 479d5151 4c627b82 5094acfb 521bbb17 678e04dc 6e2b6f97 79fd9c9e 924ece2e a08947da a8d29c1b acd1939e b890f9b0 dfcc12fa e0e6a391 e95c556a"}
  - {same_as: "459100", seen: "102107ac 285be1bc 85eb10f9 920163bd 9848dc30 b3664ab7 b7bc5b12 e79bf212"}
  - {same_as: "ec1e6b", seen: "33fa76b4 7985a3e4"}
  - {same_as: "644ce6", seen: "0d425b4c 11ed4376 323fd42c 3c78e0ce 88c20b67 9e3cf8ef b309c177 d47f2996 d852a1bf dfcf9fe4 e5fccb3c e6ba3710 e7b792d8"}
  - {same_as: "d29b3e", seen: "1ca38b86"}
  - {same_as: "2cb1fa", seen: "1aa82c44 8353f9a3"}
  - {same_as: "549c7a", seen: "ba6471d9 bb981f45"}
  - {same_as: "00a7ce", seen: "29f6b218 c9952ad7 ea35cdbc"}
  - {same_as: "011a92", seen: "ebf853ed fdd87cc0"}
  - {same_as: "55c5cd", seen: "16dc9142 7ad28623 e30c5a17"}
  - {same_as: "9d7ace", seen: "2f267929"}
  - {same_as: "4cf0cc", seen: "1840c702 46953f08 86046c6d 99b7c986 a79a90be"}
  - {same_as: "6090a0", seen: "83ed0a94"}
  - {same_as: "61bdb3", seen: "8ce1375b"}
  - {same_as: "d0bf19", seen: "4fbd7c44 90939b5e fffd6887"}
  - {same_as: "e125c0", seen: "36620e19 519236a6 c48bb22d d42f47ab e2c0a088 e6ad04da e71b46b7 f40e8654"}
  - {same_as: "14a3fb", seen: "ed977a85"}
  - {same_as: "1557db", seen: "80d0110a fa406b6a"}
  - {same_as: "8f342e", seen: "081c8ee8 36407c2e"}
  - {same_as: "3102db", seen: "070ca7e1 0bd9ca09 1e81a5e8 1f555e59 2bde4560 48f75454 61e22478 66f98bb4 6c0d3c16 82018a71 8d75de39 932bcebc a4f23ed0 b6c7d90d b6cf0d7d bd6a50f6 e34e6394 eabbe3b0 f2a5d831 fa4018fe"}
  - {same_as: "69321e", seen: "669130eb"}
  - {same_as: "d4e3d1", seen: "30c997ea 557b1311 9a454cb5 ab5a7126 fadf6f6e"}
  - {same_as: "2313f0", seen: "1a699333 84b62df3 bf7ac5a7 da3b9e50"}
  - {same_as: "cf7d2c", seen: "10ce78c4 cc2e6a53 d1a497cc d4af0f83"}
  - {same_as: "095154", seen: "7481a570"}
  - {same_as: "d8ae8a", seen: "0576ad01 1c3f66ad 2cd12081 4cadca65 8aba04a6 ac057dfb b34cb6c4 e1051f0c"}
  - {same_as: "07c1bb", seen: "5cbbe6bb fc5b97cc"}
  - {same_as: "6263b3", seen: "1c3469ad"}
  - {same_as: "0f7f2a", seen: "5bc0d4db c03788ab"}
  - {same_as: "8ea671", seen: "41ae3fc2 590071bb c7c00523"}
  - {same_as: "a6b771", seen: "4763ffae 5ade3127 6ef73613 70622ed0 71a063e2 b910ba7a"}
  - {same_as: "1d9548", seen: "d34133d8 db00733b"}
  - {same_as: "60e840", seen: "46ec2564 55034c91"}
  - {same_as: "3a6254", seen: "aef35d20"}
  - {same_as: "70fd5e", seen: "00a8057b 0343a396 0a8ff960 0e3db897 15fddeb1 27b071ca 41f12793 4ee0b12e 540aae18 57986854 5c4c903f 5fb1379e 6465c328 6c1f7c73 89c1937b 98216448 a4820122 b21deadc b49f33b8 b70db6a4 b778bbc3 cea31fac d45c6502 d4ad4bea ea691964 ed558c2d f81c64e1 ff178455 ffc1cb2e"}
  - {same_as: "34b214", seen: "089297d0 6667f351"}
  - {same_as: "5f1c8d", seen: "1a7b5e48 361293bb 85bf8cdf 908cd1f5 c1bff50a d3940029"}
  - {same_as: "770ee5", seen: "6451b898"}
  - {same_as: "91583c", seen: "9910f411"}
  - {same_as: "6c68bd", seen: "2df30993 5ef46dd0 82f91cc8"}
  - {same_as: "ad3418", seen: "18392b20 741a5383 74426257 90f4979b 9c687e36 a84dfdc8 ad2c5fdf b085dafa bf166844"}
  - {same_as: "28b462", seen: "0b7ee533 1bea0a3b 2229f2b8 231c191d 2f92f920 32339d29 3a9c1f0f 3f168b1f 414dea04 4a359f70 5171da0b 53087cfa 53feab70 567c82bd 59d190e0 5b7b3e15 787422c6 7d8aaf8b 7f49c875 86f7ca8c 8a36bc31 8f9719ec 91b0ee14 968f275c a230714a afe063dc b0521c93 b9c675b1 bd476539 bd8df5b7 c19b6ac3 c50d5c1e c944af18 dd3e2b72 e464f1db e7a100a9 fc1667b4 fcda1467"}
  - {same_as: "3ed11b", seen: "1e5c3fe7 db111f4e"}
  - {same_as: "e25e6a", seen: "2b8fee2c 60e7b18a 97e256a7 d45d2a96"}
  - {same_as: "3b4d49", seen: "0f7baef1 294e81d1 5b1b1089 8e760980 aded378f fb95f9c3"}
  - {same_as: "503da8", seen: "1d00acdc 2007569d 37eadb0d 70fa85b2 84d31054 b0e9b672 f12b8193"}
  - {same_as: "36655a", seen: "4dd86273 b5c4ee50 dd2e5186 e25ceb00"}
  - {same_as: "448334", seen: "7f4cfac4 88564590"}
  - {same_as: "4a7305", seen: "33c42c89 59e5b61c cb01b851"}
  - {same_as: "99b8f8", seen: "0f6e83ff 20e21142 613d8a4b 6d1307e9 91b6060e 9b083fdd ae85c829 edd802c3 f04d82ac"}
  - {same_as: "2ae0a5", seen: "078f9fce"}
  - {same_as: "09792f", seen: "7f6ec617"}
  - {same_as: "db86b7", seen: "d68ff8ce"}
  - {same_as: "9f283c", seen: "167f71d1 207bdac8 b7e7d07b"}
  - {same_as: "55cd7f", seen: "ad8a6239"}
  - {same_as: "4b7752", seen: "0f09818a 5dcbb00d 6f512c07 7b0497ac 8140c1c6 9db8912b a63d22fc ea326093 fc656c62"}
  - {same_as: "11e583", seen: "e4f67f1c"}
  - {same_as: "d5db2d", seen: "d8767599"}
  - {same_as: "706cf7", seen: "282fbc69 39a5020a 994047f2 bc5223ae ea9c71aa"}
  - {same_as: "aacbd1", seen: "18dfb199 33c441b5 3c9802ce 49cc8b5f 504ad3b2 79872ae9 a924b115 ab691123 b0826e83"}
  - {same_as: "b88f64", seen: "102a25bf"}
  - {same_as: "6bf8bf", seen: "79b3c49f"}
  - {same_as: "b3c400", seen: "598f62f9"}
  - {same_as: "266a53", seen: "1866bdba"}
  - {same_as: "63243b", seen: "f516e4a3"}
  - {same_as: "44b740", seen: "20a5eafb 4002f287 d35ce9f2 e2824659"}
  - {same_as: "7a679b", seen: "0defbefb 0f80648a 14be1015 25f7edb2 32336be5 489b0afb 572c0176 5870ddcd 709666a8 7d6e8de1 869ec1ae bd4424cb c2ef1d75 e721d757 f29a5433 f47ffb07"}
  - {same_as: "a0e9c5", seen: "2244afd1 5c88f60a 812496f8 a3506082 a489dba3"}
  - {same_as: "e73ba8", seen: "33d9ba88 3cdeb2f9 504de9c8 7ea5c4fa b943f24a"}
  - {same_as: "5e876b", seen: "06d471b4 49de26e7 bc6cbf18"}
  - {same_as: "fcd350", seen: "3ead9c4d 5eda4a0e 7c193aa6 8063dbae 84a7cc21 bcde432c c3071c2c e5a04a19 f3b942c3"}
  - {same_as: "e1e2e6", seen: "d98a3685"}
  - {same_as: "e4663a", seen: "543f9436 a80bfadb a8dbf2a4 bca30d62 c2b9943c"}
  - {same_as: "fc1360", seen: "4893c35b b1602bb5 d5b0a3f8"}
  - {same_as: "42f6b7", seen: "0b333ee3 309dfd3b"}
  - {same_as: "5b3ca0", seen: "28edb17a 4be9d6eb"}
  - {same_as: "2ab570", seen: "03014287 d395e2b4 e286db81"}
  - {same_as: "f6711e", seen: "44ec7724"}
  - {same_as: "738924", seen: "0f15caba a47d6076 cc934117 fd8b4b70"}
  - {same_as: "31ef51", seen: "254032ff 844211eb cac616ff fef9ec4d"}
  - {same_as: "1a1111", seen: "16f02aab 6130413a"}
  - {same_as: "1338bc", seen: "28d45125"}
  - {same_as: "01b8ef", seen: "01f869b1 17ae3ec0 62559289 8ce1bc19 bdd0acc1 c83fed18 db4f0231 f1864a2a f2515119"}
judged:
  - backend: mlx
    checks:
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse]
        specs: [graphs/small]
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, forward]
        specs: [graphs/updates, ops/var_mean]
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/abs, ops/acos, ops/asinh, ops/baddbmm, ops/broadcast_to, ops/conj,
                ops/cumsum, ops/diagonal, ops/exp, ops/fftshift, ops/flatten, ops/ifftshift,
                ops/imag, ops/index_fill, ops/irfft, ops/linear, ops/matrix_norm,
                ops/permute_dims, ops/put, ops/squeeze, ops/std, ops/stft, ops/triu,
                ops/view_as_real, ops/where]
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/as_strided, ops/atan, ops/divide, ops/irfftn, ops/matmul, ops/mean]
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, forward over forward]
        specs: [ops/istft, ops/var]
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/large, graphs/masks, graphs/views, ops/diag, ops/moveaxis]
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/add_n, ops/atanh, ops/cross, ops/flip, ops/meshgrid, ops/negative,
                ops/real, ops/reciprocal, ops/reshape, ops/sign, ops/split, ops/stack, ops/sum,
                ops/swapaxes, ops/tan, ops/tile, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [graphs/masks, ops/convolve, ops/triplet_margin_loss]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward]
        specs: [graphs/large, graphs/views, ops/channel_dropout, ops/matrix_norm, ops/normal,
                ops/std]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, forward over forward]
        specs: [ops/gumbel_softmax, ops/median, programs/dropout_gate]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [graphs/pairs, ops/atan, ops/bilinear, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/celu, ops/cosine_similarity, ops/det,
                ops/diag, ops/einsum, ops/erfinv, ops/expm1, ops/gaussian_nll_loss,
                ops/getitem, ops/huber_loss, ops/inner, ops/layer_norm, ops/log1p,
                ops/margin_ranking_loss, ops/matmul, ops/max_pool1d, ops/max_pool3d,
                ops/minimum, ops/moveaxis, ops/mse_loss, ops/outer, ops/pad, ops/prelu,
                ops/relu, ops/reshape, ops/rnn, ops/roll, ops/sqrt, ops/stack,
                ops/stop_gradient, ops/swapaxes, ops/take, ops/take_along_axis, ops/unstack,
                ops/var_mean, programs/linear_relu_mean, programs/mlp_cross_entropy]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/acos, ops/add_n, ops/avg_pool3d, ops/baddbmm, ops/diagonal, ops/embedding,
                ops/glu, ops/put, ops/rfftn, ops/sum, ops/threshold, ops/where,
                programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward over forward]
        specs: [ops/dropout, ops/gru, ops/leaky_relu, ops/log_softmax, ops/repeat]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/updates, ops/batch_norm, ops/conv2d, ops/conv_transpose2d, ops/prod]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [graphs/small, ops/abs, ops/addmv, ops/astype, ops/avg_pool1d, ops/elu, ops/exp,
                ops/expand_dims, ops/fftshift, ops/flatten, ops/frac, ops/gelu, ops/ifftshift,
                ops/kthvalue, ops/lstm, ops/masked_fill, ops/mean, ops/min, ops/mish,
                ops/permute_dims, ops/polar, ops/rad2deg, ops/rfft, ops/rms_norm, ops/round,
                ops/sigmoid, ops/silu, ops/smooth_l1_loss, ops/softmin, ops/softplus,
                ops/softshrink, ops/stft, ops/var, programs/attention_block]
      - modes: [eager]
        dtypes: [float32, complex64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/acosh, ops/concat, ops/fft, ops/fftn, ops/ifftn, ops/l1_loss, ops/subtract,
                ops/tril]
      - modes: [eager]
        dtypes: [float32, complex64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/tanh]
      - modes: [eager]
        dtypes: [float32, complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/array_split]
      - modes: [eager]
        dtypes: [float32, complex64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/addcmul, ops/addmm, ops/addr, ops/cos, ops/cosh, ops/dynamic_update_slice,
                ops/exp2, ops/ifft, ops/log2, ops/multiply, ops/pairwise_distance, ops/square,
                ops/unflatten, ops/vector_norm]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, forward]
        specs: [ops/logcumsumexp]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/aminmax, ops/as_strided, ops/atanh, ops/cdist, ops/ceil, ops/clip,
                ops/cross, ops/divide, ops/flip, ops/hardshrink, ops/instance_norm,
                ops/log_sigmoid, ops/logsumexp, ops/maximum, ops/meshgrid, ops/negative,
                ops/reciprocal, ops/selu, ops/sign, ops/softmax, ops/split, ops/tan, ops/tile,
                ops/topk, ops/trunc]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv1d, ops/conv3d, ops/conv_transpose1d, ops/cummax, ops/cummin,
                ops/index_fill, ops/scatter_reduce]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/asinh, ops/atan2, ops/avg_pool2d, ops/broadcast_to, ops/conj,
                ops/cross_entropy, ops/cumsum, ops/deg2rad, ops/erf, ops/floor, ops/group_norm,
                ops/hardswish, ops/hardtanh, ops/linear, ops/logaddexp, ops/max,
                ops/max_pool2d, ops/nll_loss, ops/relu6, ops/remainder, ops/rope,
                ops/scaled_dot_product_attention, ops/sort, ops/squeeze, ops/triu]
      - modes: [eager]
        dtypes: [float32, float64, complex64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/add, ops/addcdiv, ops/diff, ops/dynamic_slice, ops/log, ops/log10,
                ops/masked_scatter, ops/nan_to_num, ops/rsqrt, ops/sin, ops/softsign,
                ops/sum_to_size, ops/tensordot, ops/trace, ops/vecdot]
      - modes: [eager]
        dtypes: [float32, float64, complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/cumprod, ops/index_add, ops/index_copy, ops/index_put, ops/scatter_add]
      - modes: [eager]
        dtypes: [float32, float64, complex64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/asin, ops/broadcast_arrays, ops/kron, ops/pow, ops/put_along_axis,
                ops/setitem, ops/sinh]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/large, graphs/views, ops/conv2d, ops/conv_transpose2d,
                ops/conv_transpose3d, ops/dropout]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward]
        specs: [graphs/masks, graphs/small, ops/det, ops/gru]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, forward over forward]
        specs: [ops/matrix_norm]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/add_n, ops/addcmul, ops/addr, ops/array_split, ops/astype, ops/avg_pool3d,
                ops/batch_norm, ops/cos, ops/cosh, ops/dynamic_update_slice, ops/elu, ops/glu,
                ops/kl_div, ops/kthvalue, ops/leaky_relu, ops/log2, ops/log_softmax, ops/mean,
                ops/pairwise_distance, ops/rad2deg, ops/round, ops/sigmoid, ops/silu,
                ops/smooth_l1_loss, ops/softmin, ops/softplus, ops/softshrink, ops/square,
                ops/sum, ops/tanh, ops/threshold, ops/triplet_margin_loss, ops/unflatten,
                ops/var, programs/attention_block, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/abs, ops/addmm, ops/avg_pool1d, ops/cosine_similarity, ops/erfinv, ops/exp,
                ops/exp2, ops/fftshift, ops/flatten, ops/frac, ops/gelu, ops/ifftshift,
                ops/min, ops/mish, ops/mse_loss, ops/multiply, ops/permute_dims, ops/reshape,
                ops/rms_norm, ops/stack, ops/swapaxes, ops/vector_norm]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/updates, ops/channel_dropout, ops/interpolate, ops/normal, ops/slogdet,
                programs/dropout_gate]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/convolve, ops/lstm, ops/std]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/acos, ops/acosh, ops/atan, ops/baddbmm, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/celu, ops/concat, ops/diag,
                ops/diagonal, ops/embedding, ops/expm1, ops/gaussian_nll_loss, ops/huber_loss,
                ops/l1_loss, ops/layer_norm, ops/margin_ranking_loss, ops/matmul,
                ops/max_pool1d, ops/max_pool3d, ops/median, ops/minimum, ops/prelu, ops/put,
                ops/relu, ops/subtract, ops/tril, ops/var_mean, ops/where,
                programs/linear_relu_mean, programs/mlp_cross_entropy]
      - modes: [eager]
        dtypes: [float64, complex64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/addmv, ops/expand_dims, ops/masked_fill]
      - modes: [eager]
        dtypes: [float64, complex64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/pad]
      - modes: [eager]
        dtypes: [float64, complex64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/pairs]
      - modes: [eager]
        dtypes: [float64, complex64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/bilinear, ops/einsum, ops/getitem, ops/inner, ops/log1p, ops/outer,
                ops/prod, ops/repeat, ops/roll, ops/sqrt, ops/stop_gradient, ops/take,
                ops/take_along_axis, ops/unstack]
      - modes: [eager, recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/index_reduce, ops/kl_div]
      - modes: [eager, recompute]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv_transpose3d, ops/interpolate, ops/slogdet]
      - modes: [eager, recompute]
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
                behaviours/training/linear_and_custom_tanh, behaviours/training/three_linears]
      - modes: [eager, recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/moveaxis, ops/solve_triangular]
      - modes: [eager, recompute]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/index_reduce, ops/rnn]
      - modes: [recompute]
        dtypes: [complex64]
        derivatives: [reverse]
        specs: [ops/imag, ops/irfft, ops/irfftn, ops/istft, ops/real, ops/var_mean,
                ops/view_as_real]
      - modes: [recompute]
        dtypes: [complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/matrix_norm, ops/nan_to_num, ops/repeat]
      - modes: [recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/conv1d, ops/conv_transpose1d, ops/group_norm, ops/gumbel_softmax,
                ops/leaky_relu, ops/median, ops/polar, ops/rfft, ops/rfftn, ops/rnn,
                ops/scatter_reduce, ops/softmin, ops/std]
      - modes: [recompute]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv3d, ops/lstm, ops/mean, ops/scaled_dot_product_attention, ops/var,
                ops/vector_norm]
      - modes: [recompute]
        dtypes: [float32, complex64]
        derivatives: [reverse]
        specs: [ops/cumprod, ops/fft, ops/fftn, ops/ifft, ops/ifftn, ops/prod, ops/stft]
      - modes: [recompute]
        dtypes: [float32, complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/moveaxis]
      - modes: [recompute]
        dtypes: [float32, float64]
        derivatives: [reverse]
        specs: [ops/aminmax, ops/astype, ops/atan2, ops/avg_pool1d, ops/avg_pool2d,
                ops/avg_pool3d, ops/batch_norm, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/cdist, ops/ceil, ops/celu,
                ops/channel_dropout, ops/clip, ops/conv2d, ops/conv_transpose2d, ops/convolve,
                ops/cosine_similarity, ops/cummax, ops/cummin, ops/deg2rad, ops/det,
                ops/dropout, ops/elu, ops/embedding, ops/erf, ops/erfinv, ops/expm1, ops/floor,
                ops/frac, ops/gaussian_nll_loss, ops/gelu, ops/glu, ops/gru, ops/hardshrink,
                ops/hardswish, ops/hardtanh, ops/huber_loss, ops/instance_norm, ops/kthvalue,
                ops/layer_norm, ops/log_sigmoid, ops/log_softmax, ops/logaddexp,
                ops/logcumsumexp, ops/logsumexp, ops/margin_ranking_loss, ops/matrix_norm,
                ops/max, ops/max_pool1d, ops/max_pool2d, ops/max_pool3d, ops/maximum, ops/min,
                ops/minimum, ops/mish, ops/mse_loss, ops/nan_to_num, ops/nll_loss, ops/normal,
                ops/prelu, ops/rad2deg, ops/relu, ops/relu6, ops/remainder, ops/repeat,
                ops/rms_norm, ops/rope, ops/round, ops/selu, ops/sigmoid, ops/silu,
                ops/smooth_l1_loss, ops/softmax, ops/softplus, ops/softshrink, ops/sort,
                ops/threshold, ops/topk, ops/triplet_margin_loss, ops/trunc,
                programs/attention_block, programs/dropout_gate, programs/linear_relu_mean,
                programs/mlp_cross_entropy]
      - modes: [recompute]
        dtypes: [float32, float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/cross_entropy, ops/var_mean]
      - modes: [recompute]
        dtypes: [float32, float64, complex64]
        derivatives: [reverse]
        specs: [graphs/large, graphs/masks, graphs/pairs, graphs/small, graphs/updates,
                graphs/views, ops/abs, ops/acos, ops/acosh, ops/add, ops/add_n, ops/addcdiv,
                ops/addcmul, ops/addmm, ops/addmv, ops/addr, ops/array_split, ops/as_strided,
                ops/asin, ops/asinh, ops/atan, ops/atanh, ops/baddbmm, ops/bilinear,
                ops/broadcast_arrays, ops/broadcast_to, ops/concat, ops/conj, ops/cos,
                ops/cosh, ops/cross, ops/cumsum, ops/diag, ops/diagonal, ops/diff, ops/divide,
                ops/dynamic_slice, ops/dynamic_update_slice, ops/einsum, ops/exp, ops/exp2,
                ops/expand_dims, ops/fftshift, ops/flatten, ops/flip, ops/getitem,
                ops/ifftshift, ops/index_add, ops/index_copy, ops/index_fill, ops/index_put,
                ops/inner, ops/kron, ops/l1_loss, ops/linear, ops/log, ops/log10, ops/log1p,
                ops/log2, ops/masked_fill, ops/masked_scatter, ops/matmul, ops/meshgrid,
                ops/multiply, ops/negative, ops/outer, ops/pairwise_distance, ops/permute_dims,
                ops/pow, ops/put, ops/put_along_axis, ops/reciprocal, ops/reshape, ops/roll,
                ops/rsqrt, ops/scatter_add, ops/setitem, ops/sign, ops/sin, ops/sinh,
                ops/softsign, ops/split, ops/sqrt, ops/square, ops/squeeze, ops/stack,
                ops/stop_gradient, ops/subtract, ops/sum, ops/sum_to_size, ops/swapaxes,
                ops/take, ops/take_along_axis, ops/tan, ops/tanh, ops/tensordot, ops/tile,
                ops/trace, ops/tril, ops/triu, ops/unflatten, ops/unstack, ops/vecdot,
                ops/where, programs/multiply_add_sin]
      - modes: [recompute]
        dtypes: [float32, float64, complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/pad]
      - modes: [recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/conv3d, ops/interpolate, ops/lstm, ops/scaled_dot_product_attention,
                ops/slogdet]
      - modes: [recompute]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv1d, ops/conv_transpose1d, ops/cumprod, ops/group_norm, ops/kl_div,
                ops/leaky_relu, ops/median, ops/prod, ops/scatter_reduce, ops/softmin]
      - modes: [recompute]
        dtypes: [float64, complex64]
        derivatives: [reverse]
        specs: [ops/mean, ops/var, ops/vector_norm]
      - modes: [recompute]
        dtypes: [float64, complex64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/std]
      - {specs: [ops/abs], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/add_n], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addcdiv], modes: [eager], with: [tensor1.grad, tensor1=number, tensor2.grad, value, x.grad, x=number, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addcdiv], modes: [recompute], with: [tensor1.grad, tensor1=number, tensor2.grad, value, x.grad, x=number]}
      - {specs: [ops/addcmul], modes: [eager], with: [tensor1.grad, tensor2.grad, tensor2=number, value, x.grad, 0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addcmul], modes: [recompute], with: [tensor1.grad, tensor2.grad, tensor2=number, value, x.grad]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [recompute], with: [a.grad, alpha, b.grad, beta, x.grad]}
      - {specs: [ops/addmv], modes: [eager], with: [a.grad, alpha, beta, v.grad, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/addmv], modes: [recompute], with: [a.grad, alpha, beta, v.grad, x.grad]}
      - {specs: [ops/addr], modes: [eager], with: [alpha, beta, u.grad, v.grad, x.grad, 1-d, 2-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/addr], modes: [recompute], with: [alpha, beta, u.grad, v.grad, x.grad]}
      - {specs: [ops/aminmax], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/aminmax], modes: [recompute], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/array_split], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/array_split], modes: [recompute], with: [axis]}
      - {specs: [ops/as_strided], modes: [eager], with: [storage_offset, 0-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/as_strided], modes: [recompute], with: [storage_offset]}
      - {specs: [ops/asin], modes: [eager], with: [2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=bfloat16, dtype=float16, dtype=float32, dtype=float64, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [recompute], with: [dtype=bfloat16, dtype=float16, dtype=float32, dtype=float64]}
      - {specs: [ops/atan], modes: [eager], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/atanh], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [padding, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool1d], modes: [recompute], with: [padding, stride, stride=tuple]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [recompute], with: [padding=tuple, stride, stride=tuple]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool3d], modes: [recompute], with: [padding=tuple, stride, stride=tuple]}
      - {specs: [ops/baddbmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/baddbmm], modes: [recompute], with: [a.grad, alpha, b.grad, beta, x.grad]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [recompute], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad]}
      - {specs: [ops/bilinear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, y.grad, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/bilinear], modes: [recompute], with: [bias, bias.grad, weight.grad, x.grad, y.grad]}
      - {specs: [ops/binary_cross_entropy], modes: [eager], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [recompute], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [recompute], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, weight=number, x.grad]}
      - {specs: [ops/broadcast_arrays], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [eager], with: [compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [recompute], with: [compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad]}
      - {specs: [ops/ceil], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [recompute], with: [alpha]}
      - {specs: [ops/channel_dropout], modes: [eager], with: [p, training, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [eager], with: [max, max.grad, max=number, min, min.grad, min=number, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [recompute], with: [max, max.grad, min, min.grad, min=number, x.grad]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/concat], modes: [recompute], with: [axis]}
      - {specs: [ops/conj], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [recompute], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, stride, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [recompute], with: [bias, bias.grad, dilation, dilation=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv3d], modes: [eager], with: [bias, bias.grad, dilation, padding=same, padding=valid, stride, weight.grad, x.grad, 5-d, long, zero, large, tiny]}
      - {specs: [ops/conv3d], modes: [recompute], with: [bias, bias.grad, padding=same, weight.grad, x.grad]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [recompute], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding=tuple, stride, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [recompute], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv_transpose3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, output_padding=tuple, stride, stride=tuple, weight.grad, x.grad, 5-d, zero, large, tiny]}
      - {specs: [ops/conv_transpose3d], modes: [recompute], with: [bias, bias.grad, output_padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/convolve], modes: [eager], with: [mode=full, mode=same, mode=valid, x.grad, y.grad, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/convolve], modes: [recompute], with: [mode=full, mode=same, x.grad, y.grad]}
      - {specs: [ops/cos], modes: [eager], with: [2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [eager], with: [axis, eps, x1.grad, x1=number, x2.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [recompute], with: [axis, eps, x1.grad, x1=number, x2.grad]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [recompute], with: [axis, x.grad, y.grad]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, label_smoothing, reduction=mean, reduction=none, reduction=sum, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [eager], with: [axis, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [recompute], with: [axis]}
      - {specs: [ops/cummin], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cummin], modes: [recompute], with: [axis]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [recompute], with: [axis]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cumsum], modes: [recompute], with: [axis]}
      - {specs: [ops/deg2rad], modes: [eager], with: [0-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/det], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/diag], modes: [eager], with: [offset, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/diag], modes: [recompute], with: [offset]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [recompute], with: [axis1, axis2, offset]}
      - {specs: [ops/diff], modes: [eager], with: [axis, n, x.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diff], modes: [recompute], with: [axis, n, x.grad]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/divide], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/dropout], modes: [eager], with: [p, 0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [recompute], with: [p]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_update_slice], modes: [eager], with: [update.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [recompute], with: [x.grad, y, y.grad, z, z.grad]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/elu], modes: [recompute], with: [alpha]}
      - {specs: [ops/embedding], modes: [eager], with: [weight.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/erf], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/erfinv], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [recompute], with: [axis]}
      - {specs: [ops/expm1], modes: [eager], with: [1-d, 2-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/fft], modes: [eager], with: [axis, n, norm=backward, norm=forward, norm=ortho, 2-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/fft], modes: [recompute], with: [axis, n, norm=backward, norm=forward, norm=ortho]}
      - {specs: [ops/fftn], modes: [eager], with: [axes=tuple, norm=backward, norm=forward, norm=ortho, s=tuple, 2-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/fftn], modes: [recompute], with: [axes=tuple, norm=backward, norm=forward, norm=ortho, s=tuple]}
      - {specs: [ops/fftshift], modes: [eager], with: [axes, axes=tuple, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/fftshift], modes: [recompute], with: [axes, axes=tuple]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [recompute], with: [end_axis, start_axis]}
      - {specs: [ops/flip], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/flip], modes: [recompute], with: [axis, axis=tuple]}
      - {specs: [ops/floor], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/frac], modes: [eager], with: [2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/gaussian_nll_loss], modes: [eager], with: [eps, full, reduction=mean, reduction=none, reduction=sum, target.grad, target=number, var.grad, x.grad, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/gaussian_nll_loss], modes: [recompute], with: [eps, full, reduction=mean, reduction=none, reduction=sum, target.grad, var.grad, x.grad]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, approximate=tanh, 0-d, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [recompute], with: [approximate=none, approximate=tanh]}
      - {specs: [ops/getitem], modes: [eager], with: [0-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [recompute], with: [axis]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [recompute], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/gru], modes: [eager], with: [bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/gru], modes: [recompute], with: [bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad]}
      - {specs: [ops/gumbel_softmax], modes: [eager], with: [axis, tau, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/gumbel_softmax], modes: [recompute], with: [axis, tau]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [recompute], with: [lambd]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [max_val, min_val, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [recompute], with: [max_val, min_val]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [recompute], with: [delta, reduction=none, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/ifft], modes: [eager], with: [axis, n, norm=backward, norm=forward, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ifft], modes: [recompute], with: [axis, n, norm=backward, norm=forward]}
      - {specs: [ops/ifftn], modes: [eager], with: [axes=tuple, norm=forward, norm=ortho, s=tuple, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ifftn], modes: [recompute], with: [axes=tuple, norm=forward, norm=ortho, s=tuple]}
      - {specs: [ops/ifftshift], modes: [eager], with: [axes, axes=tuple, 2-d, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/ifftshift], modes: [recompute], with: [axes, axes=tuple]}
      - {specs: [ops/imag], modes: [eager], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [eager], with: [allow_negative_indices, alpha, axis, source.grad, x.grad, 1-d, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_copy], modes: [eager], with: [allow_negative_indices, axis, source.grad, x.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_fill], modes: [eager], with: [axis, value.grad, x.grad, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [eager], with: [accumulate, values.grad, x.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/index_reduce], modes: [eager], with: [allow_negative_indices, axis, reduce=max, reduce=min, source.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/inner], modes: [eager], with: [x.grad, y.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/inner], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [recompute], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, antialias, mode=bicubic, mode=bilinear, mode=nearest, recompute_scale_factor, scale_factor, scale_factor=tuple, size=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [recompute], with: [align_corners, mode=bicubic, mode=bilinear, mode=nearest, recompute_scale_factor, scale_factor=tuple, size=tuple]}
      - {specs: [ops/irfft], modes: [eager], with: [axis, n, norm=forward, norm=ortho, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/irfft], modes: [recompute], with: [axis, n, norm=forward, norm=ortho]}
      - {specs: [ops/irfftn], modes: [eager], with: [axes=tuple, norm=backward, s=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/irfftn], modes: [recompute], with: [axes=tuple, norm=backward, s=tuple]}
      - {specs: [ops/istft], modes: [eager], with: [hop_length, length, normalized, window, window.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/istft], modes: [recompute], with: [hop_length, length, window, window.grad, x.grad]}
      - {specs: [ops/kl_div], modes: [eager], with: [log_target, reduction=mean, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [recompute], with: [log_target, reduction=mean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 0-d, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [recompute], with: [axis, keepdims]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [recompute], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 1-d, 2-d, 3-d, 5-d, long, empty, zero, large, tiny]}
      - {specs: [ops/layer_norm], modes: [recompute], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/leaky_relu], modes: [recompute], with: [negative_slope]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/linear], modes: [recompute], with: [bias, bias.grad, weight.grad, x.grad]}
      - {specs: [ops/log], modes: [eager], with: [0-d, 1-d, 3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [0-d, 1-d, 3-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/log1p], modes: [eager], with: [0-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [recompute], with: [axis]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/logcumsumexp], modes: [recompute], with: [axis]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis, axis=tuple, keepdims, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [recompute], with: [axis, axis=tuple, x.grad]}
      - {specs: [ops/lstm], modes: [eager], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, c0.grad, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/lstm], modes: [recompute], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, c0.grad, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad]}
      - {specs: [ops/margin_ranking_loss], modes: [eager], with: [margin, reduction=mean, reduction=none, reduction=sum, target.grad, x1.grad, x2.grad, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/margin_ranking_loss], modes: [recompute], with: [margin, reduction=mean, reduction=none, reduction=sum, target.grad, x1.grad, x2.grad]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [recompute], with: [value.grad, x.grad]}
      - {specs: [ops/masked_scatter], modes: [eager], with: [source.grad, x.grad, x=number, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 1-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/matrix_norm], modes: [eager], with: [keepdims, ord, ord=fro, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [recompute], with: [keepdims, ord, ord=fro]}
      - {specs: [ops/max], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [recompute], with: [axis=tuple, keepdims]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [padding, padding=tuple, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [recompute], with: [padding, padding=tuple, stride, stride=tuple]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [padding, padding=tuple, stride=tuple, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [recompute], with: [padding, padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [padding, padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool3d], modes: [recompute], with: [padding, padding=tuple, stride, stride=tuple]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/mean], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mean], modes: [recompute], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/median], modes: [eager], with: [axis, axis=tuple, interpolation=midpoint, keepdims, 1-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [recompute], with: [axis, axis=tuple, interpolation=midpoint, keepdims]}
      - {specs: [ops/meshgrid], modes: [eager], with: [indexing=ij, indexing=xy, sparse, 0-d, 1-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/meshgrid], modes: [recompute], with: [indexing=ij, indexing=xy, sparse]}
      - {specs: [ops/min], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [recompute], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/mish], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/moveaxis], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=sum, target.grad, x.grad, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [recompute], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/nan_to_num], modes: [eager], with: [infinite, nan, neginf, posinf, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nan_to_num], modes: [recompute], with: [infinite, nan, neginf, posinf]}
      - {specs: [ops/negative], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/normal], modes: [eager], with: [mean.grad, mean=number, std.grad, std=number, 0-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/normal], modes: [recompute], with: [mean.grad, mean=number, std.grad, std=number]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/outer], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/pad], modes: [eager], with: [mode=constant, mode=reflect, mode=replicate, padding_value, padding_value.grad, value, x.grad, 1-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pad], modes: [recompute], with: [mode=constant, mode=reflect, padding_value, padding_value.grad, value, x.grad]}
      - {specs: [ops/pairwise_distance], modes: [eager], with: [eps, keepdims, p, x1.grad, x2.grad, 1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pairwise_distance], modes: [recompute], with: [eps, keepdims, p, x1.grad, x2.grad]}
      - {specs: [ops/permute_dims], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/polar], modes: [eager], with: [phase.grad, radius.grad, radius=number, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/polar], modes: [recompute], with: [phase.grad, radius.grad, radius=number]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/prelu], modes: [recompute], with: [weight.grad, x.grad]}
      - {specs: [ops/prod], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/prod], modes: [recompute], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/put], modes: [eager], with: [accumulate, source.grad, x.grad, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rad2deg], modes: [eager], with: [1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/real], modes: [eager], with: [1-d, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [recompute], with: [axis]}
      - {specs: [ops/reshape], modes: [eager], with: [1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rfft], modes: [eager], with: [axis, n, norm=forward, norm=ortho, 2-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/rfft], modes: [recompute], with: [axis, n, norm=forward, norm=ortho]}
      - {specs: [ops/rfftn], modes: [eager], with: [axes=tuple, norm=backward, s=tuple, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/rfftn], modes: [recompute], with: [axes=tuple, norm=backward, s=tuple]}
      - {specs: [ops/rms_norm], modes: [eager], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [recompute], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/rnn], modes: [eager], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, nonlinearity=relu, nonlinearity=tanh, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/rnn], modes: [recompute], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, nonlinearity=relu, nonlinearity=tanh, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad]}
      - {specs: [ops/roll], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [recompute], with: [axis, axis=tuple]}
      - {specs: [ops/rope], modes: [eager], with: [cos.grad, interleaved, position_ids, sin.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/rope], modes: [recompute], with: [cos.grad, interleaved, sin.grad, x.grad]}
      - {specs: [ops/round], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rsqrt], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [recompute], with: [attn_mask, attn_mask.grad, key.grad, query.grad, scale, value.grad]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [allow_negative_indices, axis, reduce=max, reduce=min, reduce=sum, source.grad, x.grad, 1-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [recompute], with: [value.grad, x.grad]}
      - {specs: [ops/sigmoid], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/slogdet], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [eager], with: [beta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [recompute], with: [beta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/softmax], modes: [eager], with: [axis, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [recompute], with: [axis]}
      - {specs: [ops/softmin], modes: [eager], with: [axis, 2-d, 3-d, 4-d, zero, large, tiny]}
      - {specs: [ops/softmin], modes: [recompute], with: [axis]}
      - {specs: [ops/softplus], modes: [eager], with: [1-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [recompute], with: [lambd]}
      - {specs: [ops/softsign], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve_triangular], modes: [eager], with: [b.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sort], modes: [eager], with: [axis, descending, 1-d, 2-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/sort], modes: [recompute], with: [axis, descending]}
      - {specs: [ops/split], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/split], modes: [recompute], with: [axis]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [axis, axis=tuple, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [recompute], with: [axis, axis=tuple]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [recompute], with: [axis]}
      - {specs: [ops/std], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [recompute], with: [axis, axis=tuple, correction, keepdims]}
      - {specs: [ops/stft], modes: [eager], with: [center, hop_length, normalized, onesided, pad_mode=reflect, win_length, window, window.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/stft], modes: [recompute], with: [center, hop_length, normalized, onesided, pad_mode=reflect, win_length, window, window.grad, x.grad]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [ops/sum], modes: [eager], with: [axis, keepdims, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sum], modes: [recompute], with: [axis, keepdims]}
      - {specs: [ops/sum_to_size], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/swapaxes], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tan], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [recompute], with: [axes, axes=tuple, x.grad, y.grad]}
      - {specs: [ops/threshold], modes: [eager], with: [1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tile], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 1-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [recompute], with: [axis, largest]}
      - {specs: [ops/trace], modes: [eager], with: [offset, 2-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/trace], modes: [recompute], with: [offset]}
      - {specs: [ops/tril], modes: [eager], with: [k, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [recompute], with: [k]}
      - {specs: [ops/triplet_margin_loss], modes: [eager], with: [anchor.grad, eps, negative.grad, p, positive.grad, reduction=mean, reduction=none, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/triplet_margin_loss], modes: [recompute], with: [anchor.grad, eps, negative.grad, p, positive.grad, reduction=mean, reduction=none]}
      - {specs: [ops/triu], modes: [eager], with: [k, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/triu], modes: [recompute], with: [k]}
      - {specs: [ops/trunc], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/unflatten], modes: [eager], with: [1-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [recompute], with: [axis]}
      - {specs: [ops/var], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [recompute], with: [axis, axis=tuple, correction, keepdims]}
      - {specs: [ops/var_mean], modes: [eager], with: [axis=tuple, correction, keepdims, 0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/var_mean], modes: [recompute], with: [axis=tuple, correction, keepdims]}
      - {specs: [ops/vecdot], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [recompute], with: [axis, x.grad, y.grad]}
      - {specs: [ops/vector_norm], modes: [eager], with: [axis, axis=tuple, keepdims, ord, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/vector_norm], modes: [recompute], with: [axis, axis=tuple, keepdims, ord]}
      - {specs: [ops/view_as_real], modes: [eager], with: [0-d, 5-d, zero, large, tiny]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [recompute], with: [x.grad, x=number, y.grad, y=number]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [recompute], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [recompute], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [recompute], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [recompute], with: [multiply.x.grad, multiply.y.grad]}
