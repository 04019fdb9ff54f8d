format: 1
known:
  - id: "f4df1e"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: input image (T: 1 H: 1 W: 1) smaller than kernel size (kT: 2 kH: 2 kW: 2)"
    ops: [avg_pool3d]
    kind: raised
    site: "RuntimeError: input image smaller than kernel size "
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [avg_pool3d.ceil_mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": 2, "ceil_mode": true}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "de2cb9"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of target is -inf, but should be -100, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {gradients: [target, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}]}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "133333"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -5e+11, but should be -5.55556e+11, where x = 9e-13, target = 0.5"
    ops: [binary_cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [tiny]
    extent: {error: -0.1, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [9e-13], "target": [0.5], "g_out": [1.0]}}
  - id: "d49cce"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 0.012841058482, but should be 0.012841058514, where x = 0.52, target = 0.5; second-order gradient of g_out is 8.54974543e-05, but should be 8.54974547e-05, where x = 0.52, target = 0.5"
    ops: [binary_cross_entropy]
    kind: precision
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order, slight]
    dtypes: [float64]
    extent: {error: -2.51e-09, largest_error: 2.2e-09, downstream_error: 1.23e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.52], "target": [0.5], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_target": [1.0]}}
  - id: "b8f957"
    backend: torch
    versions: "==2.13.0"
    reason: "it raised RuntimeError: Setting a forward grad that itself has a forward gradient at the same level0 is not supported."
    ops: [binary_cross_entropy]
    kind: raised
    site: "RuntimeError: Setting a forward grad that itself has a forward gradient at"
    modes: [eager]
    traits: [binary_cross_entropy.weight, forward mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "weight", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", "weight"], "out": ["out"]}], "derivative": "forward"}, "values": {"x": [1.0], "target": [0.5], "weight": [3.0], "tangent_x": [1.0], "tangent_target": [1.0], "tangent_weight": [1.0]}}
  - id: "887b96"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: as_strided not supported with DTensor"
    ops: [broadcast_to]
    kind: raised
    site: "RuntimeError: as strided not supported with DTensor"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "broadcast_to", "in": ["x"], "options": {"shape": [1, 1, 1]}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "3530c8"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0.035673997, but should be 0.035673993, where x = -1"
    ops: [celu]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [celu.alpha, slight]
    dtypes: [float64]
    extent: {error: 9.27e-08, largest_error: 3.9e-07, downstream_error: 3.93e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "options": {"alpha": 0.3}, "out": ["out"]}]}, "values": {"x": [-1.0], "g_out": [1.0]}}
  - id: "e2082d"
    backend: torch
    versions: "==2.13.0"
    reason: "at a kink, gradient of min is [0] and gradient of max is [0], which is no subgradient; an even split would give [0.5] and [0.5]"
    ops: [clip]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [clip.max, clip.min, kink]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "min", "grad": true}, {"name": "max", "grad": true}], "ops": [{"op": "clip", "in": ["x", "min", "max"], "out": ["out"]}]}, "values": {"x": [0.03], "min": [0.5], "max": [0.5], "g_out": [1.0]}}
  - id: "64fc8c"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Mismatch in shape: grad_output[0] has a shape of torch.Size([1, 2, 1]) and output[0] has a shape of torch.Size([1, 1, 1])."
    ops: [conv1d]
    kind: raised
    site: "RuntimeError: Mismatch in shape grad output has a shape of torch Size and "
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "weight", "shape": [2, 1, 1], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": 0, "bias": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "3b12a6"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Given weight of size [2, 2, 1], expected bias to be 1-dimensional with 2 elements, but got bias of size [1] instead"
    ops: [conv1d]
    kind: raised
    site: "RuntimeError: Given weight of size expected bias to be dimensional with el"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv1d.bias, conv1d.groups]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 4, 1], "grad": true}, {"name": "weight", "shape": [2, 2, 1], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", "bias"], "options": {"groups": 2}, "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "weight": [2.0, 3.0, 0.5, 1.5], "bias": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "6c4b39"
    backend: torch
    versions: "==2.13.0"
    reason: "the ranks disagree: on rank 0, out is 4, but should be 2, where x = 1, weight = 2"
    ops: [conv2d]
    kind: placement
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [partial]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "ed3325"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Can not redistribute from R to P(sum), redistributing to Partial is for internal use only!"
    ops: [conv2d]
    kind: raised
    site: "RuntimeError: Can not redistribute from R to P redistributing to Partial i"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [partial]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "6f28e0"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Given weight of size [2, 1, 1, 1], expected bias to be 1-dimensional with 2 elements, but got bias of size [1] instead"
    ops: [conv2d]
    kind: raised
    site: "RuntimeError: Given weight of size expected bias to be dimensional with el"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv2d.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [2, 1, 1, 1], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", "bias"], "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "bias": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "e34a07"
    backend: torch
    versions: "==2.13.0"
    reason: "the ranks disagree: on rank 0, gradient of x is 4, but should be 2, where x = -2e-07, weight = 2"
    ops: [conv2d]
    kind: placement
    site: backward
    modes: [sharded]
    traits: [partial, tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [bias, x], severity: low}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [-2e-07], "weight": [2.0], "g_out": [1.0]}}
  - id: "1ec876"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Given weight of size [1, 1, 1, 1, 1], expected bias to be 1-dimensional with 1 elements, but got bias of size [2] instead"
    ops: [conv3d]
    kind: raised
    site: "RuntimeError: Given weight of size expected bias to be dimensional with el"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv3d.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [2, 1, 1, 1, 1], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", "bias"], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "bias": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "505f0d"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Calculated padded input size per channel: (2 x 1 x 1). Kernel size: (2 x 2 x 1). Kernel size can't be greater than actual input size"
    ops: [conv3d]
    kind: raised
    site: "RuntimeError: Calculated padded input size per channel Kernel size Kernel "
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv3d.groups]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 4, 2, 2, 1], "grad": true}, {"name": "weight", "shape": [2, 2, 2, 2, 1]}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "options": {"groups": 2}, "out": ["out"]}], "placements": {"x": 3}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "ab8a73"
    backend: torch
    versions: "==2.13.0"
    reason: "the ranks disagree: on rank 0, out is 4, but should be 2, where x = 1, weight = 2"
    ops: [conv_transpose1d]
    kind: placement
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [partial]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose1d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "6b633d"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [3, 2, 1, 0]"
    ops: [conv_transpose1d]
    kind: raised
    site: "RuntimeError: Only zero batch or zero channel inputs are supported but got"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv_transpose1d.stride, empty shard]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 2, 1], "grad": true}, {"name": "weight", "shape": [2, 1, 2], "grad": true}], "ops": [{"op": "conv_transpose1d", "in": ["x", "weight", null], "options": {"stride": [3]}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "weight": [2.0, 3.0, 0.5, 1.5], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "536b11"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x2 is 0.1, but should be 1, where x1 = 1, x2 = 0.9"
    ops: [cosine_similarity]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [cosine_similarity.eps]
    extent: {error: -0.9, largest_error: 1.0, downstream_error: 0.9}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1]}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0, "eps": 1.0}, "out": ["out"]}]}, "values": {"x1": [1.0], "x2": [0.9], "g_out": [1.0]}}
  - id: "c13ec2"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x2 is 1e+06, but should be 1e+08, where x1 = 1, x2 = 9.9e-09"
    ops: [cosine_similarity]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [tiny]
    extent: {error: -0.99, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x1": 0}}, "values": {"x1": [1.0], "x2": [9.9e-09], "g_out": [1.0]}}
  - id: "92d40e"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: 0 (in _propagate_op_sharding_dispatch_slow_path of _dispatch.py)"
    ops: [cosine_similarity]
    kind: raised
    site: "RuntimeError:  "
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [empty shard]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x1", "shape": [1, 1], "grad": true}, {"name": "x2", "shape": [2, 1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "out": ["out"]}], "placements": {"x1": 0}}, "values": {"x1": [1.0], "x2": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "275eb3"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x1 is nan, but should be 0, where x1 = 0, x2 = 2"
    ops: [cosine_similarity]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": -1}, "out": ["out"]}], "placements": {"x1": 0, "x2": 0}, "derivative": "reverse over reverse"}, "values": {"x1": [0.0], "x2": [2.0], "g_out": [1.0], "g_first_grad_x1": [1.0], "g_first_grad_x2": [1.0]}}
  - id: "5df86d"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: linalg.cross: inputs must have the same number of dimensions."
    ops: [cross]
    kind: raised
    site: "RuntimeError: linalg cross inputs must have the same number of dimensions "
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 3], "grad": true}, {"name": "y", "shape": [3], "grad": true}], "ops": [{"op": "cross", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0], "y": [2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0]}}
  - id: "008c84"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is 0, but should be -0.00415044"
    ops: [cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [cross_entropy.weight, forward mode]
    extent: {error: -1.0, largest_error: 0.39, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 2], "grad": true}, {"name": "target", "shape": [3], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-1]}}, {"name": "weight", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "cross_entropy", "in": ["x", "target", "weight"], "out": ["out"]}], "placements": {"x": 0, "target": 0}, "derivative": "forward"}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "target": [1, 1, 0], "weight": [2.0, 3.0], "tangent_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "tangent_weight": [1.0, 1.0]}}
  - id: "791490"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.scatter_add.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [cummax]
    kind: raised
    site: "RuntimeError: aten scatter add default got mixed torch Tensor and DTensor "
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cummax", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "1c2b32"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.where.self got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [cumprod]
    kind: raised
    site: "RuntimeError: aten where self got mixed torch Tensor and DTensor need to c"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "48350e"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.cat.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [cumprod]
    kind: raised
    site: "RuntimeError: aten cat default got mixed torch Tensor and DTensor need to "
    modes: [sharded, recompute+sharded]
    traits: [second order]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "529c13"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 1 at [1], but should be 2, where x = 0 (1 of 2 elements wrong)"
    ops: [cumprod]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, second order, zero]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0, 0.0], "tangent_x": [1.0, 1.0], "tangent2_x": [1.0, 1.0]}}
  - id: "e65607"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0 at [0, 1], but should be 1, where x = 1 (4 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0, 1.0, -1.0, 1.0], "g_out": [1.0]}}
  - id: "cd06e3"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: as_strided not supported with DTensor"
    ops: [diagonal]
    kind: raised
    site: "RuntimeError: as strided not supported with DTensor"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "diagonal", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "51d430"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 1.6449340676, but should be 1.6449340668, where x = 1"
    ops: [digamma]
    kind: precision
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 4.8e-10, largest_error: 4.86e-10, downstream_error: 4.86e-10}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "0d00fd"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised AssertionError: expected all tensors_saved_with_vc_check to be Tensors, got types: [<class 'torch.Tensor'>, <class 'torch.distributed.device_mesh.DeviceMesh'>]"
    ops: [dropout]
    kind: raised
    site: "AssertionError: expected all tensors saved with vc check to be Tensors got t"
    modes: [static+recompute+sharded]
    case: {"format": 1, "mode": "static+recompute+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "dropout", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0], "seed": [1921223679]}}
  - id: "c4582f"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.index_put.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [dynamic_update_slice]
    kind: raised
    site: "RuntimeError: aten index put default got mixed torch Tensor and DTensor ne"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "update", "shape": [2], "grad": true}, {"name": "start_indices", "shape": [1], "kind": "int", "domain": {"min": -6, "max": 6}}], "ops": [{"op": "dynamic_update_slice", "in": ["x", "update", "start_indices"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "update": [2.0, 3.0], "start_indices": [-3], "g_out": [1.0, 1.0]}}
  - id: "d13060"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of g_out is 1 at [0, 0], but should be 0.5 (2 of 2 elements wrong)"
    ops: [embedding]
    kind: gradient
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [embedding.scale_grad_by_freq, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.667}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [2], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "weight", "shape": [1, 1], "grad": true}], "ops": [{"op": "embedding", "in": ["indices", "weight"], "options": {"scale_grad_by_freq": true}, "out": ["out"]}], "placements": {"weight": 0}, "derivative": "reverse over reverse"}, "values": {"indices": [0, 0], "weight": [1.0], "g_out": [1.0, 1.0], "g_first_grad_weight": [1.0]}}
  - id: "48f40e"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: aten._embedding_bag.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [embedding_bag]
    kind: raised
    site: "RuntimeError: aten embedding bag default got mixed torch Tensor and DTenso"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [2, 1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "weight", "shape": [1, 1], "grad": true}], "ops": [{"op": "embedding_bag", "in": ["indices", "weight", null, null], "out": ["out"]}]}, "values": {"indices": [0, 0], "weight": [1.0], "g_out": [1.0, 1.0]}}
  - id: "ab381a"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of weight is 0.166667 at [1, 0], but should be 0.333333, where weight = 2 (1 of 2 elements wrong)"
    ops: [embedding_bag]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [embedding_bag.offsets, embedding_bag.scale_grad_by_freq]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.167}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "indices", "shape": [3], "kind": "int", "domain": {"min": 0, "max": 1}}, {"name": "offsets", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 6, "ascending": [0, 6]}}, {"name": "weight", "shape": [2, 1], "grad": true}], "ops": [{"op": "embedding_bag", "in": ["indices", "weight", "offsets", null], "options": {"scale_grad_by_freq": true}, "out": ["out"]}], "domains": {"weight": {}}, "placements": {"indices": 0}}, "values": {"indices": [0, 0, 1], "offsets": [0], "weight": [1.0, 2.0], "g_out": [1.0]}}
  - id: "a7a349"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: tensor does not have a device"
    ops: [group_norm]
    kind: raised
    site: "RuntimeError: tensor does not have a device"
    modes: [eager, static, recompute, static+recompute]
    traits: [group_norm.bias]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 9], "grad": true}, {"name": "bias", "shape": [9], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, "bias"], "options": {"num_groups": 3}, "out": ["out"]}], "placements": {"x": "partial", "bias": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "bias": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "b24117"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 0.0278766 at [0, 7], but should be 0, where x = -86 (1 of 9 elements wrong)"
    ops: [group_norm]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, large, second order]
    extent: {error: 1.0, largest_error: 0.056, downstream_error: 0.00558}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 9], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 3}, "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0, 3.0, -0.5, -1.5, -2.5, -86.0, -86.0, -86.8], "tangent_x": [-2.0, -3.0, 0.5, 1.5, -2.5, 0.25, 0.75, 4.0, 5.0], "tangent2_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "4eb1ed"
    backend: torch
    versions: "==2.13.0"
    reason: "out is -1.70936 at [0, 0, 0, 1], but should be -1.71147, where minus_x = -8.92 (2 of 4 elements wrong)"
    ops: [group_norm, subtract]
    kind: value
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large, strided]
    extent: {error: -0.00123, largest_error: 0.012, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "minus_x", "shape": [1, 2, 1, 2], "grad": true}], "ops": [{"op": "subtract", "in": [0.0, "minus_x"], "out": ["x"]}, {"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 1}, "out": ["out"]}], "domains": {"x": {}, "weight": {}, "bias": {}}, "regions": [[0, 2]], "placements": {"minus_weight": 0, "minus_bias": 0}, "strides": {"minus_x": "channels last"}}, "values": {"minus_x": [-9.0, -8.92, -9.0, -8.99], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "ec75b3"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [hardshrink]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute, static+sharded, static+recompute+sharded]
    traits: [hardshrink.lambd, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardshrink", "in": ["x"], "options": {"lambd": 0.0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "0b33a0"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0.1666666716, but should be 0.1666666667, where x = 1"
    ops: [hardsigmoid]
    kind: precision
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [slight]
    dtypes: [float64]
    extent: {error: 2.98e-08, largest_error: 4.97e-09, downstream_error: 4.97e-09}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "7f1dc1"
    backend: torch
    versions: "==2.13.0"
    reason: "out is -inf, but should be -3.34298e+306, where x = -710"
    ops: [i1]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-710.0], "g_out": [1.0]}}
  - id: "b01fb9"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 2 at [0, 0, 1], but should be 1.75, where x = 2 (1 of 2 elements wrong)"
    ops: [interpolate]
    kind: value
    site: forward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [interpolate.mode, interpolate.scale_factor]
    extent: {error: 0.143, largest_error: 1.0, downstream_error: 0.25}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": 1.2, "mode": "linear"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "6b00b2"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #1 'other'"
    ops: [layer_norm]
    kind: raised
    site: "RuntimeError: Expected a proper Tensor but got None for argument other "
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [layer_norm.bias, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, "bias"], "out": ["out"]}], "placements": {"bias": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "bias": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_bias": [1.0]}}
  - id: "9e8581"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 316.228, but should be 0, where x = 1, weight = 2"
    ops: [layer_norm]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, layer_norm.weight, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 0, "weight": 0}, "derivative": "forward over forward"}, "values": {"x": [1.0], "weight": [2.0], "tangent_x": [1.0], "tangent_weight": [1.0], "tangent2_x": [1.0], "tangent2_weight": [1.0]}}
  - id: "0a0668"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 0.25, where x = 1"
    ops: [ldexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "exponent", "kind": "int", "domain": {"min": -3, "max": 3}}], "ops": [{"op": "ldexp", "in": ["x", "exponent"], "out": ["out"]}]}, "values": {"x": [1.0], "exponent": [-2], "g_out": [1.0]}}
  - id: "544ff8"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 14.2861808723, but should be 14.2861808726, where x = -0.7"
    ops: [lgamma]
    kind: precision
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order, slight]
    dtypes: [float64]
    extent: {error: -2.36e-11, largest_error: 5e-10, downstream_error: 4.96e-11}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "lgamma", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.7], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "13fd80"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: integer modulo by zero"
    ops: [linear]
    kind: raised
    site: "RuntimeError: integer modulo by zero"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [empty]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 0, 2, 3], "grad": true}, {"name": "weight", "shape": [3, 3], "grad": true}], "ops": [{"op": "linear", "in": ["x", "weight", null], "out": ["out"]}]}, "values": {"x": [], "weight": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "g_out": []}}
  - id: "672157"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is nan, but should be 0, where x = 91, y = 2; second-order gradient of y is nan, but should be 0, where x = 91, y = 2"
    ops: [logaddexp]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [large, second order]
    extent: {where: [any is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [91.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "5d59c8"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 2 at [1], but should be 2.31326, where x = 2 (1 of 2 elements wrong)"
    ops: [logcumsumexp]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: -0.135, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "3efe7b"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 1 at [0], but should be 2, where x = 4e+11 (1 of 2 elements wrong)"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [400000000000.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "97bc59"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is 0.9999999999999, but should be 1, where x = 1"
    ops: [logcumsumexp]
    kind: precision
    site: backward
    modes: [eager, static]
    traits: [forward mode, slight]
    dtypes: [float64]
    extent: {error: -9.99e-14, largest_error: 5.4e-11, downstream_error: 5.37e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "derivative": "forward"}, "values": {"x": [1.0], "tangent_x": [1.0]}}
  - id: "1aa8db"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is 0.968738 at [0], but should be 1, where x = -24.5 (1 of 2 elements wrong)"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, large]
    extent: {error: -0.0313, largest_error: 1.0, downstream_error: 0.998}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "derivative": "forward"}, "values": {"x": [-24.5, 2.0], "tangent_x": [1.0, 1.0]}}
  - id: "0cc0f9"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is nan, but should be 0, where x = 1; second-order gradient of g_out is nan, but should be 0, where x = 1"
    ops: [logit]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [logit.eps, second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "logit", "in": ["x"], "options": {"eps": 1e-06}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "c1a36e"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Expected reduce_dims to not be None"
    ops: [logsumexp]
    kind: raised
    site: "RuntimeError: Expected reduce dims to not be None"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "logsumexp", "in": ["x", null], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "2e7b87"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 1.9e+19"
    ops: [matrix_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.9e+19, 2.0], "g_out": [1.0]}}
  - id: "1cd1ee"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is nan, but should be -3.49265e-75, where x = 89"
    ops: [mish]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [large, second order]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "mish", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [89.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "852be8"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -2 at [1], but should be -1, where x = 2, target = 3 (2 of 2 elements wrong)"
    ops: [mse_loss]
    kind: gradient
    site: backward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "target", "shape": [2]}], "ops": [{"op": "mse_loss", "in": ["x", "target"], "out": ["out"]}], "placements": {"target": 0}}, "values": {"x": [1.0, 2.0], "target": [2.0, 3.0], "g_out": [1.0]}}
  - id: "c2bd55"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: a leaf Variable that requires grad is being used in an in-place operation."
    ops: [multiply]
    kind: raised
    site: "RuntimeError: a leaf Variable that requires grad is being used in an in pl"
    modes: [static, static+recompute, static+sharded, static+recompute+sharded]
    traits: [empty, second order]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0], "grad": true}, {"name": "y", "shape": [0], "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [], "y": [], "g_out": [], "g_first_grad_x": [], "g_first_grad_y": []}}
  - id: "7b050a"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: a leaf Variable that requires grad is being used in an in-place operation."
    ops: [multiply]
    kind: raised
    site: "RuntimeError: a leaf Variable that requires grad is being used in an in pl"
    modes: [static, static+recompute]
    traits: [second order, strided]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 2, 2], "grad": true}, {"name": "y", "shape": [1, 2, 2], "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse", "strides": {"x": "channels last"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "y": [2.0, 3.0, 0.5, 1.5], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0], "g_first_grad_y": [1.0, 1.0, 1.0, 1.0]}}
  - id: "7c9450"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is -1, but should be -0.979592"
    ops: [nll_loss]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, nll_loss.weight]
    extent: {error: 0.0208, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 2, 1], "grad": true}, {"name": "target", "shape": [3, 1], "kind": "int", "domain": {"min": 0, "max": 1, "also": [0]}}, {"name": "weight", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "nll_loss", "in": ["x", "target", "weight"], "out": ["out"]}], "placements": {"weight": "partial"}, "derivative": "forward"}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "target": [0, 0, 1], "weight": [2.0, 3.0], "tangent_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "tangent_weight": [1.0, 1.0]}}
  - id: "87527c"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension 0because this dimension is empty and the operation does not have an identity"
    ops: [normalize]
    kind: raised
    site: "RuntimeError: linalg vector norm cannot compute the inf norm on the dimens"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [empty shard, normalize.p]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"p": {"float": "inf"}, "axis": 0}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "1d8c26"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: as_strided not supported with DTensor"
    ops: [permute_dims]
    kind: raised
    site: "RuntimeError: as strided not supported with DTensor"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "permute_dims", "in": ["x"], "options": {"axes": [0]}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "2263cb"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0.0121978 at [2, 0], but should be 0.0196027, where x = 0.25 (9 of 9 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [pinv.rtol]
    extent: {error: -0.378, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 3], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.2}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "46c0f9"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0.00278071 at [1, 2], but should be 0.00224725, where x = -0.33 (1 of 16 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {error: 0.237, largest_error: 0.004, downstream_error: 0.000405}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 4], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0, -1.0, 3.0, -0.52, -0.68, 0.34, -0.33, -1.8, 0.5, 0.33, 6.0, 2.2, -0.54, 0.125, 300.0, -1.8], "g_out": [-2.0, 1.0, 1.0, -1.5, 1.0, 1.8, 1.0, -1.9, 1.5, -0.65, 0.4, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "69eb5d"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: pixel_unshuffle expects height to be divisible by downscale_factor, but input.size(-2)=5 is not divisible by 3"
    ops: [pixel_shuffle]
    kind: raised
    site: "RuntimeError: pixel unshuffle expects height to be divisible by downscale "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [9, 3, 1], "grad": true}], "ops": [{"op": "pixel_shuffle", "in": ["x"], "options": {"upscale_factor": 3}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "560ced"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of y is 0, but should be 1, where x = 1, y = 0"
    ops: [pow]
    kind: gradient
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [y is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "7b7f7d"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.cat.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [prod]
    kind: raised
    site: "RuntimeError: aten cat default got mixed torch Tensor and DTensor need to "
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "prod", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "e16471"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: a leaf Variable that requires grad is being used in an in-place operation."
    ops: [qr]
    kind: raised
    site: "RuntimeError: a leaf Variable that requires grad is being used in an in pl"
    modes: [static, static+recompute]
    traits: [empty, second order]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 1], "grad": true}], "ops": [{"op": "qr", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "derivative": "reverse over reverse"}, "values": {"x": [], "g_out1": [], "g_first_grad_x": []}}
  - id: "32d5c2"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: ('Found shape:torch.Size([1]), stride:().', 'Please pass both shape and stride at the same time.')"
    ops: [quantile]
    kind: raised
    site: "RuntimeError:  stride Please pass both shape and stride at the same time "
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}, {"name": "q", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}]}, "values": {"x": [1.0], "q": [0.5], "g_out": [1.0]}}
  - id: "dbddfc"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: dimensionality of sizes (2) must match dimensionality of strides (1)"
    ops: [quantile]
    kind: raised
    site: "RuntimeError: dimensionality of sizes must match dimensionality of strides"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [quantile.keepdims]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "q", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "options": {"keepdims": true}, "out": ["out"]}]}, "values": {"x": [1.0], "q": [0.5], "g_out": [1.0]}}
  - id: "1dbda7"
    backend: torch
    versions: "==2.13.0"
    reason: there was no answer within 120 s
    ops: [repeat]
    kind: timeout
    modes: [sharded]
    traits: [empty]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3, 0, 5], "grad": true}], "ops": [{"op": "repeat", "in": ["x"], "options": {"repeats": []}, "out": ["out"]}]}, "values": {"x": [], "g_out": []}}
  - id: "8b8bb8"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: as_strided not supported with DTensor"
    ops: [reshape]
    kind: raised
    site: "RuntimeError: as strided not supported with DTensor"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "reshape", "in": ["x"], "options": {"shape": [-1]}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "c46085"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 6.93006e-310, but should be 1, where x = 1"
    ops: [rrelu]
    kind: gradient
    site: backward
    modes: [recompute, recompute+sharded]
    traits: [rrelu.training]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "rrelu", "in": ["x"], "options": {"training": true}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0], "seed": [128087202]}}
  - id: "1478a2"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of source is 0.5, but should be 1, where x = 0.6, source = 0.6"
    ops: [scatter_reduce]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [scatter_reduce.include_self, scatter_reduce.reduce]
    extent: {error: -0.5, largest_error: 0.5, downstream_error: 0.5, factor: 0.5, gradients: [indices, source]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "max", "include_self": false}, "out": ["out"]}]}, "values": {"x": [0.6], "indices": [0], "source": [0.6], "g_out": [1.0]}}
  - id: "4de005"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 2 at [1, 0], but should be 1.7, where x = 2 (1 of 2 elements wrong)"
    ops: [setitem]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: 0.176, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}, {"name": "value", "shape": [1]}], "ops": [{"op": "setitem", "in": ["x", "value"], "options": {"key": [1, 0, null]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "value": [1.7], "g_out": [1.0, 1.0]}}
  - id: "0dd07e"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is nan, but should be -3.28987, where x = 0; second-order gradient of g_out is nan, but should be 0, where x = 0"
    ops: [sinc]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order, zero]
    extent: {where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "78e759"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 0, but should be -3.28987, where x = 0"
    ops: [sinc]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [0.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "d994c9"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out1 is 0, but should be -1"
    ops: [slogdet]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "slogdet", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out1"], "used": ["out1"], "derivative": "forward over forward"}, "values": {"x": [1.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "37a950"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [softshrink]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute, static+sharded, static+recompute+sharded]
    traits: [softshrink.lambd, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.0}, "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "40e57c"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.cat.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [split]
    kind: raised
    site: "RuntimeError: aten cat default got mixed torch Tensor and DTensor need to "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "split", "in": ["x"], "options": {"sizes": [2, 0]}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"]}, "values": {"x": [1.0, 2.0], "g_out1": []}}
  - id: "a82f85"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised AssertionError: Mixing fake modes NYI x.fake_mode=<torch._subclasses.fake_tensor.FakeTensorMode object at 0x0> vs self=<torch._subclasses.fake_tensor.FakeTensorMode object at 0x0>"
    ops: [take_along_axis]
    kind: raised
    site: "AssertionError: Mixing fake modes NYI x fake mode torch subclasses fake tens"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -2, "max": 1}}], "ops": [{"op": "take_along_axis", "in": ["x", "indices"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "indices": [1], "g_out": [1.0]}}
  - id: "dd60c7"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: a leaf Variable that requires grad is being used in an in-place operation."
    ops: [take_along_axis]
    kind: raised
    site: "RuntimeError: a leaf Variable that requires grad is being used in an in pl"
    modes: [static, static+recompute, static+sharded, static+recompute+sharded]
    traits: [empty, second order]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [0], "kind": "int", "domain": {"min": -1, "max": 0}}], "ops": [{"op": "take_along_axis", "in": ["x", "indices"], "out": ["out"]}], "placements": {"indices": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "indices": [], "g_out": [], "g_first_grad_x": [1.0]}}
  - id: "2ebc1c"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.index_fill.int_Tensor got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [trace]
    kind: raised
    site: "RuntimeError: aten index fill int Tensor got mixed torch Tensor and DTenso"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1], "grad": true}], "ops": [{"op": "trace", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "4eec6f"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.mul.Tensor got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    spec: any
    kind: raised
    site: "RuntimeError: aten mul Tensor got mixed torch Tensor and DTensor need to c"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "y", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_1", "shape": [2, 2]}], "functions": [{"name": "pair", "takes": ["x", "y"], "steps": [{"op": "multiply", "in": ["x", "y"], "out": ["out0"]}, {"op": "exp", "in": ["x"], "out": ["t2"]}, {"op": "add", "in": ["t2", "y"], "out": ["out1"]}], "returns": ["out0", "out1"], "types": {"x": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "out0": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "out1": {"shape": [2, 2]}}, "custom": {"saved": ["x", "y"], "backward": {"name": "pair", "takes": ["x", "y", "g_0", "g_1"], "steps": [{"op": "multiply", "in": ["g_0", "y"], "out": ["t1"]}, {"op": "exp", "in": ["x"], "out": ["t2"]}, {"op": "multiply", "in": ["g_1", "t2"], "out": ["t3"]}, {"op": "add", "in": ["t1", "t3"], "out": ["t4"]}, {"op": "multiply", "in": ["g_0", "x"], "out": ["t5"]}, {"op": "add", "in": ["t5", "g_1"], "out": ["t6"]}], "returns": ["t4", "t6"], "types": {"x": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "g_0": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}, "t6": {"shape": [2, 2]}}}}}, {"name": "program", "takes": ["x", "y"], "steps": [{"call": "pair", "in": ["x", "y"], "out": ["product", "unused"]}, {"op": "sin", "in": ["product"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "product": {"shape": [2, 2]}, "unused": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "y"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "out": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "t3": {"shape": [2, 2]}}, "layouts": {"x": [0], "y": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "y": [2.0, 3.0, 0.5, 1.5], "g_1": [1.0, 1.0, 1.0, 1.0]}}
  - id: "3c9348"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x #2 is 10.5478 at [1, 1], but should be 1.05478, where x = 0.5, scale = 1.5 (4 of 4 elements wrong)"
    spec: behaviours/tape/saved_input_changed
    kind: gradient
    site: backward
    modes: [static+sharded, static+recompute+sharded]
    extent: {error: 9.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "scale", "shape": [2, 2]}], "cotangents": [{"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x", "scale"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "scale"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["y"]}, {"do": "multiply_in_place", "in": ["scale"], "options": {"y": 10.0}}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [2, 2]}, "scale": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "scale": [2.0, 3.0, 0.5, 1.5], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - id: "3e8fa0"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x #2 is -2.8574 at [0, 1], but should be 0.0706508, where x = 2 (4 of 4 elements wrong)"
    spec: behaviours/tape/saved_output_changed
    kind: gradient
    site: backward
    modes: [static+sharded]
    extent: {error: -41.4, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "cotangents": [{"name": "g_2", "shape": [2, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [2, 2]}, "out": {"shape": [2, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"with": "may_raise", "steps": [{"do": "add_in_place", "in": ["y"], "options": {"y": 1.0}}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [2, 2]}, "t1": {"shape": [2, 2]}, "g_1": {"shape": [2, 2]}, "t2": {"shape": [2, 2]}, "y": {"shape": [2, 2]}, "t4": {"shape": [2, 2]}, "g_2": {"shape": [2, 2]}, "t5": {"shape": [2, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_2": [1.0, 1.0, 1.0, 1.0]}}
  - {same_as: "f4df1e", seen: "4d51c620"}
  - {same_as: "de2cb9", seen: "17874449"}
  - {same_as: "133333", seen: "0827e669 7a52b0da"}
  - {same_as: "d49cce", seen: "9db56e1e ad59920e"}
  - {same_as: "887b96", seen: "97327aae 9ae47b27"}
  - {same_as: "e34a07", seen: "d3883b28"}
  - {same_as: "c13ec2", seen: "5b310bf1 83abb965 865e8647 a8e07312"}
  - {same_as: "008c84", seen: "1c08d7fb 2ba83ea6 3389dc23 4340b3e6 53465172 5b84ed3d 5bcfd038 73b20a0e 9408354a b46d99c3 c2b6f546 ce842d6e d2c2a005 e4267277 f702e816 fa3586ef"}
  - {same_as: "791490", seen: "b12114f9 bf025be8"}
  - {same_as: "529c13", seen: "75240464"}
  - {same_as: "e65607", seen: "09acffe3 0f06fa7d 1f2d3779 37b65292 54eee5d3 62c74f67 6c6ff547"}
  - {same_as: "51d430", seen: "4ea45e66 67a2896f ae3eae07 d2b4d352 ec5b3d57 ee743278"}
  - {same_as: "0d00fd", seen: "0b207a96 8e3ce820 977d733c c222dfdd f214dc94"}
  - {same_as: "c4582f", seen: "252366d5 ba8dc7d3 c111fab8 fc34bddf"}
  - {same_as: "ab381a", seen: "1ee90767 6136ab1c 8dc22331 a37ac09c b7443e0d fdfba8cd feb4f369"}
  - {same_as: "4eb1ed", seen: "0802a283"}
  - {same_as: "0b33a0", seen: "32e28c26 3bc4a23f 4e4cf0f0 b27bc9e9"}
  - {same_as: "7f1dc1", seen: "09d06d29"}
  - {same_as: "0a0668", seen: "241688ba 27375bbf 42d804ce 510e9d38 539a717a 7ae04a78 8d2cce7e 945b165e 9d6fdc95 cf26104a d0fc4e82 e9896fb7"}
  - {same_as: "13fd80", seen: "5ea4ecb6"}
  - {same_as: "672157", seen: "2f050a66 616f24a6 c962195f"}
  - {same_as: "3efe7b", seen: "2cd6fdda"}
  - {same_as: "1aa8db", seen: "da42cabb"}
  - {same_as: "1cd1ee", seen: "d68ff8ce"}
  - {same_as: "852be8", seen: "3010a01e 503e8b32 96106e2f a0487d0e d7186961 e0806702 f0594498 fb9b97fb"}
  - {same_as: "c2bd55", seen: "0d2d2546"}
  - {same_as: "7b050a", seen: "382ecc78"}
  - {same_as: "7c9450", seen: "19134784 34070db5 39c2ae59 3c70b3a8 4bfb9c18 5a69c491 73ff34fd 86cb0ecd 88619463 912b7991 b462dde0 e0f58b39 e6ced1b4 f51dbf27"}
  - {same_as: "2263cb", seen: "016d0e98 02253a37 ebc80b4f"}
  - {same_as: "560ced", seen: "984c3d86"}
  - {same_as: "e16471", seen: "0d2d2546"}
  - {same_as: "1dbda7", seen: "03e4cae9"}
  - {same_as: "8b8bb8", seen: "9ae47b27"}
  - {same_as: "1478a2", seen: "980274fa a903ce36 aa4876d2"}
  - {same_as: "4de005", seen: "01286541 05b59ea4 0ab88002 11a3c5cf 178579c5 22f08927 3aabe135 3d91693f 3e56a851 4522d55b 4b522084 571dfdf9 686a0230 6924248c 6eb9bd76 701cfbf6 840c84c8 8a7f74d3 992af22f bd57f41d d15d7dec d1a10608 efe22a33 fe216c4f"}
  - {same_as: "d994c9", seen: "500bffb3 5ab49a97 7e0bdf02 a1040945 d7a87f86"}
  - {same_as: "37a950", seen: "543f9436 a80bfadb a8dbf2a4 bca30d62 c2b9943c"}
  - {same_as: "40e57c", seen: "3e0762b6 f950a2ed"}
  - id: "91389f"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 5.26316e-20, where x = 1.9e+19"
    ops: [acosh]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 5.3e-19, downstream_error: 5.26e-20, where: [x is large, x is positive], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 1}, "grad": true}], "ops": [{"op": "acosh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "0b1d15"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 5.26316e-20, where x = 1.9e+19"
    ops: [asinh]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 5.3e-19, downstream_error: 5.26e-20, where: [x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "asinh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "3d6b79"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Mismatch in shape: grad_output[0] has a shape of torch.Size([1, 1, 1, 1, 1]) and output[0] has a shape of torch.Size([1, 0, 1, 1, 1])."
    ops: [conv3d]
    kind: raised
    site: "RuntimeError: Mismatch in shape grad output has a shape of torch Size and "
    modes: [eager]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 0, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 0, 1, 1, 1]}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": 3, "weight": 2}}, "values": {"x": [], "weight": [], "g_out": [1.0]}}
  - id: "14102f"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is -0.00012207, but should be 0, where x = 0.0009, y = 2"
    ops: [copysign]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: 1.0, largest_error: 0.0013, downstream_error: 0.000125, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "copysign", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0009], "y": [2.0], "g_out": [-1.004], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "139b5c"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0, but should be -0.707107"
    ops: [cosine_similarity]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [2], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x2": "partial"}}, "values": {"x1": [1.0], "x2": [-1.9e+19, 3.0], "g_out": [1.0]}}
  - id: "cf57f4"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 0 at [0], but should be 1, where x = -2e-07 (1 of 2 elements wrong)"
    ops: [cumprod]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-2e-07, 2.0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "ddb0dd"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 0.000549316, but should be 0.00031875, where x = 0.00085"
    ops: [i1]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: 0.723, largest_error: 0.0023, downstream_error: 0.000961, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.00085], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "156f54"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0 at [0, 0, 0], but should be -1, where x = 1 (2 of 2 elements wrong)"
    ops: [instance_norm]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, 3e+19], "g_out": [1.0, 1.0]}}
  - id: "fbb5dc"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0 at [5], but should be -2.23607, where x = -3e+19 (6 of 6 elements wrong)"
    ops: [layer_norm]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [6], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, -3e+19], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "2b31c4"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is nan, but should be 1, where x = -inf"
    ops: [logsumexp]
    kind: nan
    site: backward
    modes: [eager]
    traits: [infinite, large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "logsumexp", "in": ["x", null], "out": ["out"]}]}, "values": {"x": ["-inf"], "g_out": [1.0]}}
  - id: "99bc97"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0 at [0, 0], but should be -0.707107, where x = -2e-23 (2 of 2 elements wrong)"
    ops: [matrix_norm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.819, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-2e-23, -2e-23], "g_out": [1.0]}}
  - id: "c5bea6"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient at index 0 - got [0, 2, 4] but expected shape compatible with [0, 1, 2]"
    ops: [pixel_shuffle]
    kind: raised
    site: "RuntimeError: Function PixelShuffleBackward returned an invalid gradient a"
    modes: [eager]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 1, 2], "grad": true}], "ops": [{"op": "pixel_shuffle", "in": ["x"], "options": {"upscale_factor": 2}, "out": ["out"]}]}, "values": {"x": [], "g_out": []}}
  - id: "d272ac"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 0 at [0], but should be 1, where x = -1e-07 (1 of 2 elements wrong)"
    ops: [prod]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "prod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-1e-07, 2.0], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "438287"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -0.000926404, but should be -0.000328987, where x = 0.0001"
    ops: [sinc]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: 1.82, largest_error: 0.006, downstream_error: 1.0, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0001], "g_out": [1.0]}}
  - id: "8d82ad"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 1, but should be 2, where b = 2"
    ops: [solve]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 1], "domain": {"invertible": true}, "grad": true}, {"name": "b", "shape": [1], "grad": true}], "ops": [{"op": "solve", "in": ["a", "b"], "out": ["out"]}], "placements": {"b": 0}, "derivative": "forward over forward"}, "values": {"a": [1.0], "b": [2.0], "tangent_a": [1.0], "tangent_b": [1.0], "tangent2_a": [1.0], "tangent2_b": [1.0]}}
  - {same_as: "91389f", seen: "37288233"}
  - {same_as: "cf57f4", seen: "a5a1b2f6"}
  - {same_as: "ddb0dd", seen: "5c72c9d1"}
  - {same_as: "fbb5dc", seen: "01435d20 fa406539"}
  - {same_as: "438287", seen: "27f86be3 91eb93a3 9df76933 af941817"}
  - {same_as: "8d82ad", seen: "592697df"}
  - id: "0f7f0d"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 2, but should be 1, where x = 1, y = 2; gradient of y is 1, but should be 0, where x = 1, y = 2"
    ops: any
    kind: gradient
    site: backward
    modes: [eager]
    traits: [while]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "constructs": [{"loop": ["t", "out"], "control": "steps", "pairs": {"out": "x"}, "length": 2}]}, "values": {"x": [1.0], "y": [2.0], "steps": [0], "g_out": [1.0]}}
  - id: "d6e010"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 0, but should be 4, where x = 1, y = 2; second-order gradient of y is 5, but should be 6, where x = 1, y = 2"
    ops: any
    kind: gradient
    site: backward
    modes: [eager]
    traits: [scan, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse", "constructs": [{"loop": ["t", "out"], "pairs": {"out": "x"}, "holds_checkpoints": true, "length": 2}]}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "9b3375"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 0, but should be 1, where x = 1, y = 2; second-order gradient of y is 0, but should be 1, where x = 1, y = 2"
    ops: any
    kind: gradient
    site: backward
    modes: [eager]
    traits: [cond, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse", "constructs": [{"cond": ["t", "out"], "control": "predicate", "holds_checkpoints": true}]}, "values": {"x": [1.0], "y": [2.0], "predicate": [true], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "ed5a1c"
    backend: torch
    versions: "==2.13.0"
    reason: "it raised ValueError: vmap: Expected at least one Tensor to vmap over"
    ops: any
    kind: raised
    site: "ValueError: vmap Expected at least one Tensor to vmap over"
    modes: [eager]
    traits: [cond, tape interface, vmap]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}], "derivative": "vmap over reverse", "batches": [{"size": 2, "seeds": 0}], "interface": "tape", "constructs": [{"cond": ["t", "out"], "control": "predicate"}]}, "values": {"x": [1.0], "y": [2.0], "predicate": [true], "g_out": [1.0, 1.0]}}
  - id: "0fce99"
    backend: torch
    versions: "==2.13.0"
    reason: "it raised RuntimeError: Trying to set a forward gradient that has a different size than that of the original Tensor, this is not supported. Tensor is of size [] while the given forward gradient is of size [0]."
    ops: [addmv]
    kind: raised
    site: "RuntimeError: Trying to set a forward gradient that has a different size t"
    modes: [eager]
    traits: [empty, forward mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "a", "shape": [0, 1], "grad": true}, {"name": "v", "shape": [1], "grad": true}], "ops": [{"op": "addmv", "in": ["x", "a", "v"], "out": ["out"]}], "placements": {"a": 0}, "derivative": "forward"}, "values": {"x": [1.0], "a": [], "v": [2.0], "tangent_x": [1.0], "tangent_a": [], "tangent_v": [1.0]}}
  - id: "bc73a0"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 1 at [0], but should be 0, where x = 1, source = 2 (2 of 2 elements wrong)"
    ops: [as_strided_scatter]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "source", "shape": [2], "grad": true}], "ops": [{"op": "as_strided_scatter", "in": ["x", "source"], "options": {"size": [2], "stride": [1]}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0], "source": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "5a7190"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: input image (T: 1 H: 1 W: 1) smaller than kernel size (kT: 3 kH: 3 kW: 3)"
    ops: [avg_pool3d]
    kind: raised
    site: "RuntimeError: input image smaller than kernel size "
    modes: [eager]
    traits: [avg_pool3d.padding]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": 3, "padding": 1}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "db41f3"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is 1952 at [1, 1], but should be -16, where factor = 0.5 (4 of 4 elements wrong)"
    ops: [cholesky_inverse, tril]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode]
    extent: {error: -123.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "factor", "shape": [2, 2], "grad": true}], "ops": [{"op": "tril", "in": ["factor"], "out": ["triangle"]}, {"op": "cholesky_inverse", "in": ["triangle"], "out": ["out"]}], "placements": {"factor": 1}, "derivative": "forward"}, "values": {"factor": [1.0, 2.0, 3.0, 0.5], "tangent_factor": [1.0, 1.0, 1.0, 1.0]}}
  - id: "59d9ab"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is 352 at [1, 1], but should be -16, where factor = 0.5 (4 of 4 elements wrong)"
    ops: [cholesky_inverse, triu]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [cholesky_inverse.upper, forward mode]
    extent: {error: -23.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "factor", "shape": [2, 2], "grad": true}], "ops": [{"op": "triu", "in": ["factor"], "out": ["triangle"]}, {"op": "cholesky_inverse", "in": ["triangle"], "options": {"upper": true}, "out": ["out"]}], "regions": [[1, 2]], "derivative": "forward"}, "values": {"factor": [1.0, 2.0, 3.0, 0.5], "tangent_factor": [1.0, 1.0, 1.0, 1.0]}}
  - id: "83d74a"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [1, 1]], which is output 0 of LinalgInvEx, is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False)."
    ops: [cond]
    kind: raised
    site: "RuntimeError: one of the variables needed for gradient computation has bee"
    modes: [eager]
    traits: [cond.p]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "cond", "in": ["x"], "options": {"p": {"float": "-inf"}}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "1d691c"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0.00103738 at [1, 1], but should be 0.00103786, where x = 0.5 (1 of 4 elements wrong)"
    ops: [conj, eig, matmul, permute_dims]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: -0.000458, largest_error: 2.4e-06, downstream_error: 2.37e-07}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "eig", "in": ["x"], "out": ["w", "v"], "tuple": true}, {"op": "permute_dims", "in": ["v"], "options": {"axes": [1, 0]}, "out": ["t3"]}, {"op": "conj", "in": ["t3"], "out": ["t4"]}, {"op": "matmul", "in": ["v", "t4"], "out": ["out"]}], "regions": [[0, 1], [1, 2]]}, "values": {"x": [-24.0, 1.0, 2.0, 0.5], "g_out": {"real": [1.0, 0.3, -0.27, -1.5], "imag": [0.0, 1.0, 0.18, 1.5]}}}
  - id: "0227a0"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0, but should be 1"
    ops: [cosine_embedding_loss]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1, 1], "grad": true}, {"name": "x2", "shape": [1, 1], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "cosine_embedding_loss", "in": ["x1", "x2", "target"], "out": ["out"]}], "placements": {"x1": 0, "x2": "partial", "target": 0}}, "values": {"x1": [1.0], "x2": [1.9e+19], "target": [-1], "g_out": [1.0]}}
  - id: "9feaf9"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0.979804, but should be 1"
    ops: [cosine_embedding_loss]
    kind: value
    site: forward
    modes: [eager]
    traits: [tiny]
    extent: {error: -0.0202, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1, 1], "grad": true}, {"name": "x2", "shape": [1, 1], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "cosine_embedding_loss", "in": ["x1", "x2", "target"], "out": ["out"]}], "placements": {"x1": 0, "x2": "partial", "target": 0}}, "values": {"x1": [-1.0], "x2": [-4.9e-06], "target": [-1], "g_out": [1.0]}}
  - id: "fe1cc0"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x1 is 463.62 at [0, 1], but should be 464.51, where x1 = 0.0001, x2 = 3 (2 of 2 elements wrong); gradient of x2 is 0.108261 at [0, 0], but should be 0.108267, where x1 = 1e-05, x2 = 2 (2 of 2 elements wrong)"
    ops: [cosine_embedding_loss]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: -0.00192, largest_error: 0.019, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1, 2], "grad": true}, {"name": "x2", "shape": [1, 2], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "cosine_embedding_loss", "in": ["x1", "x2", "target"], "out": ["out"]}], "placements": {"x1": 0, "target": 0}}, "values": {"x1": [1e-05, 0.0001], "x2": [2.0, 3.0], "target": [1], "g_out": [1.0]}}
  - id: "416546"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 0.5"
    ops: [cov]
    kind: nan
    site: forward
    modes: [eager]
    traits: [cov.aweights, large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "aweights", "shape": [2], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "cov", "in": ["x", null, "aweights"], "out": ["out"]}], "placements": {"x": 0, "aweights": 0}}, "values": {"x": [1.0, 2.0], "aweights": [2.0, 40000000.0], "g_out": [1.0]}}
  - id: "8f2e6c"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 5.50598e-06, but should be 1.89848e-05, where x = 39"
    ops: [erfcx]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, second order]
    extent: {error: -0.71, largest_error: 0.00021, downstream_error: 2.14e-05, where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "erfcx", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [39.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "c5262b"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    ops: [fftn]
    kind: raised
    site: "RuntimeError: MKL FFT error Intel oneMKL DFTI ERROR Inconsistent configura"
    modes: [eager]
    traits: [empty, fftn.axes]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 1], "grad": true}], "ops": [{"op": "fftn", "in": ["x"], "options": {"axes": [-1]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [], "g_out": {"real": [], "imag": []}}}
  - id: "fc99a0"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of coordinates is nan at [0], but should be -0.25, where x = 1, coordinates = 4e-07 (3 of 3 elements wrong)"
    ops: [gradient]
    kind: nan
    site: backward
    modes: [eager]
    traits: [gradient.coordinates, second order, tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "coordinates", "shape": [3], "grad": true}], "ops": [{"op": "gradient", "in": ["x", "coordinates"], "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"], "placements": {"x": 0, "coordinates": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0], "coordinates": [4e-07, 4e-08, 4.2e-08], "g_out0": [1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0], "g_first_grad_coordinates": [1.0, 1.0, 1.0]}}
  - id: "598497"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is inf at [0, 0, 1, 0], but should be 1e+27, where x = 0.3 (1 of 2 elements wrong)"
    ops: [householder_product]
    kind: nan
    site: backward
    modes: [eager]
    traits: [large]
    extent: {gradients: [x], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2, 1], "grad": true}, {"name": "tau", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "householder_product", "in": ["x", "tau"], "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 0.3], "tau": [-1e+27], "g_out": [1.0, 1.0]}}
  - id: "ad37c1"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is -0.5, but should be 0, where x = 2"
    ops: [householder_product]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.61}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "tau", "shape": [1], "grad": true}, {"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "householder_product", "in": ["x", "tau"], "out": ["out"]}], "placements": {"tau": "partial"}, "derivative": "forward over forward"}, "values": {"tau": [-1.0], "x": [2.0], "tangent_tau": [1.0], "tangent_x": [1.0], "tangent2_tau": [1.0], "tangent2_x": [1.0]}}
  - id: "09e70e"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is -1.02051 at [0, 0, 0, 1, 0], but should be -1, where x = -0.028 (1 of 2 elements wrong)"
    ops: [householder_product]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, second order]
    extent: {error: 0.0205, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 2, 1], "grad": true}, {"name": "tau", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "householder_product", "in": ["x", "tau"], "out": ["out"]}], "placements": {"tau": 1}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, -0.028], "tau": [57.0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0], "g_first_grad_tau": [1.0]}}
  - id: "005c74"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is -41.823 at [0, 0, 0, 1, 0], but should be -92.5, where x = 93.5 (3 of 4 elements wrong)"
    ops: [householder_product]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, large]
    extent: {error: -0.548, largest_error: 1.0, downstream_error: 1.0, where: [tau is large, x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 4, 1], "grad": true}, {"name": "tau", "shape": [1, 1, 1, 1]}], "ops": [{"op": "householder_product", "in": ["x", "tau"], "out": ["out"]}], "placements": {"x": 0, "tau": 0}, "derivative": "forward"}, "values": {"x": [1.0, 93.5, 93.5, 93.5], "tau": [92.5], "tangent_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "e8191c"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is -0.4375, but should be -0.999999, where x = 5.3e-07"
    ops: [i1e]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: -0.562, largest_error: 1.0, downstream_error: 1.0, where: [x is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1e", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [5.3e-07], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "fece4e"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    ops: [ifftn]
    kind: raised
    site: "RuntimeError: MKL FFT error Intel oneMKL DFTI ERROR Inconsistent configura"
    modes: [eager]
    traits: [empty, ifftn.axes]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 1], "grad": true}], "ops": [{"op": "ifftn", "in": ["x"], "options": {"axes": [-1]}, "out": ["out"]}]}, "values": {"x": [], "g_out": {"real": [], "imag": []}}}
  - id: "0f4ee7"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    ops: [ihfft]
    kind: raised
    site: "RuntimeError: MKL FFT error Intel oneMKL DFTI ERROR Inconsistent configura"
    modes: [eager]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 1], "grad": true}], "ops": [{"op": "ihfft", "in": ["x"], "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [], "g_out": {"real": [], "imag": []}}}
  - id: "1500db"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: INDICES element is out of DATA bounds, id=-1 axis_dim=1"
    ops: [index_fill]
    kind: raised
    site: "RuntimeError: INDICES element is out of DATA bounds id axis dim "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "indices", "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "value", "grad": true}], "ops": [{"op": "index_fill", "in": ["x", "indices", "value"], "options": {"axis": -1}, "out": ["out"]}]}, "values": {"x": [1.0], "indices": [-1], "value": [2.0], "g_out": [1.0]}}
  - id: "693cc0"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised IndexError: index out of range in self"
    ops: [index_fill]
    kind: raised
    site: "IndexError: index out of range in self"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "value", "grad": true}], "ops": [{"op": "index_fill", "in": ["x", "indices", "value"], "out": ["out"]}], "placements": {"value": "partial"}}, "values": {"x": [1.0], "indices": [-1], "value": [2.0], "g_out": [1.0]}}
  - id: "319a0a"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of source is 0.5, but should be 1, where x = -2, source = -2"
    ops: [index_reduce]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [index_reduce.include_self]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5, gradients: [indices, source]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "index_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "max", "include_self": false}, "out": ["out"]}], "placements": {"indices": 0, "x": 0}}, "values": {"x": [-2.0], "indices": [0], "source": [-2.0], "g_out": [1.0]}}
  - id: "c67d08"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised AssertionError: outs_to_grad length (10) != tangents length (19)"
    ops: [interp]
    kind: raised
    site: "AssertionError: outs to grad length tangents length "
    modes: [eager]
    traits: [scan]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "xp", "shape": [2], "grad": true}, {"name": "fp", "shape": [2], "grad": true}], "ops": [{"op": "interp", "in": ["x", "xp", "fp", null, null], "out": ["out"]}], "placements": {"xp": 0, "fp": 0}, "constructs": [{"loop": ["out", "each"], "pairs": {"out": "x"}, "length": 2}, {"loop": ["out"], "pairs": {"out": "x"}, "length": 2}]}, "values": {"x": [1.0], "xp": [2.0, -3.0], "fp": [-3.0, -0.5], "g_out": [0.5]}}
  - id: "829511"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 7.99952 at [0], but should be 0, where x = 1 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0], "tangent_x": [1.0, -3.0], "tangent2_x": [1.0, 1.0]}}
  - id: "9beac2"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead."
    ops: [local_response_norm]
    kind: raised
    site: "RuntimeError: view size is not compatible with input tensor s size and str"
    modes: [eager]
    traits: [strided]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 2, 2], "grad": true}], "ops": [{"op": "local_response_norm", "in": ["x"], "options": {"size": 5}, "out": ["out"]}], "placements": {"x": 0}, "strides": {"x": "transposed"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "acf2b5"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is -0.150635, but should be -0.999693, where x = -57"
    ops: [log_ndtr]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, second order]
    extent: {error: -0.849, largest_error: 1.0, downstream_error: 1.0, where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "log_ndtr", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-57.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "ddb735"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of y is nan, but should be 0, where x = 1, y = -inf"
    ops: [logaddexp2]
    kind: nan
    site: backward
    modes: [eager]
    traits: [infinite, large, second order]
    extent: {where: [y is infinite, y is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x"}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp2", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": ["-inf"], "g_out": [1.0], "g_first_grad_y": [1.0]}}
  - id: "5be6bb"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 0, but should be -1"
    ops: [logdet]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "logdet", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "forward over forward"}, "values": {"x": [1.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "176dfa"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 2, but should be 1, where x = 1"
    ops: [lp_pool2d]
    kind: value
    site: forward
    modes: [eager]
    traits: [lp_pool2d.ceil_mode]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "lp_pool2d", "in": ["x"], "options": {"norm_type": 1, "kernel_size": [1, 2], "ceil_mode": true}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "b34dbe"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 1, where x = 8e-16"
    ops: [lp_pool2d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "lp_pool2d", "in": ["x"], "options": {"norm_type": 3, "kernel_size": 1}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [8e-16], "g_out": [1.0]}}
  - id: "0ea3b8"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of a is nan, but should be 3.08642e+35, where a = 5.4e-20, b = -0.0009"
    ops: [lstsq]
    kind: nan
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {where: [a is tiny, b is tiny], gradients: [a], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": "partial", "b": 1}}, "values": {"a": [5.4e-20], "b": [-0.0009], "g_out": [1.0]}}
  - id: "b16610"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0 at [1, 0], but should be 1 (1 of 2 elements wrong)"
    ops: [lstsq]
    kind: value
    site: forward
    modes: [eager]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0}
    flaky: true
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 2], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"b": "partial"}}, "values": {"a": [0.0, 2.0], "b": [2.0], "g_out": [1.0, 1.0]}}
  - id: "671d4a"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: cannot reshape tensor of 0 elements into shape [0, 1, -1, 2] because the unspecified dimension size -1 can be any value and is ambiguous"
    ops: [multi_head_attention]
    kind: raised
    site: "RuntimeError: cannot reshape tensor of elements into shape because the uns"
    modes: [eager]
    traits: [empty, multi_head_attention.bias_k, multi_head_attention.bias_v, multi_head_attention.key_padding_mask]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "query", "shape": [1, 0, 2], "grad": true}, {"name": "in_proj_weight", "shape": [6, 2], "grad": true}, {"name": "out_proj_weight", "shape": [2, 2], "grad": true}, {"name": "key_padding_mask", "shape": [0, 1], "grad": true}, {"name": "bias_k", "shape": [2], "grad": true}, {"name": "bias_v", "shape": [2], "grad": true}], "ops": [{"op": "multi_head_attention", "in": ["query", "in_proj_weight", "out_proj_weight", null, null, null, null, null, "key_padding_mask", "bias_k", "bias_v", null, null], "out": ["out0"], "tuple": true}], "outputs": ["out0"], "used": ["out0"], "placements": {"out_proj_weight": 0, "out_proj_bias": 0, "bias_k": 0, "bias_v": 0}}, "values": {"query": [], "in_proj_weight": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "out_proj_weight": [2.0, 3.0, 0.5, 1.5], "key_padding_mask": [], "bias_k": [3.0, 0.5], "bias_v": [0.5, 1.5], "g_out0": []}}
  - id: "19062f"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -2.5e+08 at [0, 1, 1, 0], but should be -2.875e+09, where x = 0.25, other = 4 (1 of 8 elements wrong)"
    ops: [ormqr]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: -0.913, largest_error: 1.0, downstream_error: 1.0, gradients: [tau, x], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 2, 2], "grad": true}, {"name": "tau", "shape": [1, 2, 2], "grad": true}, {"name": "other", "shape": [1, 2, 2, 2], "grad": true}], "ops": [{"op": "ormqr", "in": ["x", "tau", "other"], "out": ["out"]}], "placements": {"x": 0, "tau": 0, "other": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "tau": [2.0, 3.0, -500000000.0, 1.5], "other": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "4820e6"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 1.98553e+06 at [0, 0, 0, 1, 0], but should be 1.26041e+06, where x = 3 (1 of 6 elements wrong)"
    ops: [ormqr]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, ormqr.left]
    extent: {error: 0.575, largest_error: 1.0, downstream_error: 1.0, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 3, 2], "grad": true}, {"name": "tau", "shape": [1, 1, 1, 2], "grad": true}, {"name": "other", "shape": [1, 1, 1, 1, 3]}], "ops": [{"op": "ormqr", "in": ["x", "tau", "other"], "options": {"left": false}, "out": ["out"]}], "placements": {"x": "partial", "tau": "partial", "other": 4}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 54.0, 54.0], "tau": [2.0, 3.0], "other": [3.0, 0.5, 1.5], "g_out": [1.0, 1.0, 2.5]}}
  - id: "c007a1"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 1.9e+19"
    ops: [pairwise_distance]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [2], "grad": true}], "ops": [{"op": "pairwise_distance", "in": ["x1", "x2"], "out": ["out"]}], "placements": {"x2": 0}}, "values": {"x1": [1.0], "x2": [-1.9e+19, 3.0], "g_out": [1.0]}}
  - id: "e6074e"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 1.9e+19"
    ops: [pdist]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pdist", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, -1.9e+19, 3.0, 0.5], "g_out": [1.0]}}
  - id: "0d93d7"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of target is nan, but should be -1, where x = 1, target = 0"
    ops: [poisson_nll_loss]
    kind: nan
    site: backward
    modes: [eager]
    traits: [poisson_nll_loss.full, zero]
    extent: {gradients: [target]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "target", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "poisson_nll_loss", "in": ["x", "target"], "options": {"full": true}, "out": ["out"]}]}, "values": {"x": [1.0], "target": [0.0], "g_out": [1.0]}}
  - id: "d0d8ca"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of radius is 0, but should be -0.416147, where radius = 0, phase = 2"
    ops: [polar]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [radius is zero], gradients: [radius]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "radius", "domain": {"min": 0}, "grad": true}, {"name": "phase"}], "ops": [{"op": "polar", "in": ["radius", "phase"], "out": ["out"]}]}, "values": {"radius": [0.0], "phase": [2.0], "g_out": {"real": [1.0], "imag": [0.0]}}}
  - id: "e48278"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of radius is -0.909912, but should be -0.909297, where radius = 8.9e-05, phase = 2"
    ops: [polar]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: 0.000676, largest_error: 1.0, downstream_error: 1.0, where: [radius is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "radius", "domain": {"min": 0}, "grad": true}, {"name": "phase", "grad": true}], "ops": [{"op": "polar", "in": ["radius", "phase"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"radius": [8.9e-05], "phase": [2.0], "g_out": {"real": [1.0], "imag": [0.0]}, "g_first_grad_radius": [1.0], "g_first_grad_phase": [1.0]}}
  - id: "1abca4"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of radius is 0, but should be -0.909297, where radius = 0, phase = 2; second-order gradient of phase is 0, but should be -0.909297, where radius = 0, phase = 2"
    ops: [polar]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second fault, second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, where: [radius is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "radius", "domain": {"min": 0}, "grad": true}, {"name": "phase", "grad": true}], "ops": [{"op": "polar", "in": ["radius", "phase"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"radius": [0.0], "phase": [2.0], "g_out": {"real": [1.0], "imag": [0.0]}, "g_first_grad_radius": [1.0], "g_first_grad_phase": [1.0]}}
  - id: "bd70a5"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0 at [0, 1], but should be 1.42857e-13, where x = 2 (2 of 2 elements wrong)"
    ops: [renorm]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "renorm", "in": ["x"], "options": {"p": 3.0, "axis": 0, "max_norm": 0.5}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-7000000000000.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "06e3b6"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    ops: [rfftn]
    kind: raised
    site: "RuntimeError: MKL FFT error Intel oneMKL DFTI ERROR Inconsistent configura"
    modes: [eager]
    traits: [empty, rfftn.axes]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 1], "grad": true}], "ops": [{"op": "rfftn", "in": ["x"], "options": {"axes": [-1]}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [], "g_out": {"real": [], "imag": []}}}
  - id: "d32476"
    backend: torch
    versions: "==2.13.0"
    reason: "at a kink, gradient of x is [-2, -2, -2], which is no subgradient; an even split would give [-0.666667, -0.666667, -0.666667]"
    ops: [segment_reduce]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink, segment_reduce.offsets]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [8], "grad": true}], "ops": [{"op": "segment_reduce", "in": ["x"], "options": {"reduce": "max", "offsets": [0, 4, 8]}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 1.0, 1.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_out": [-2.0, 1.0]}}
  - id: "e3f7ac"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 89, where x = -89"
    ops: [soft_margin_loss]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "kind": "int", "domain": {"min": -1, "max": -1, "also": [1]}}], "ops": [{"op": "soft_margin_loss", "in": ["x", "target"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-89.0], "target": [1], "g_out": [1.0]}}
  - id: "9d10f0"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is inf at [0, 0], but should be -2.1894e+19, where x = -1e-19 (4 of 4 elements wrong)"
    ops: [svd]
    kind: nan
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "svd", "in": ["x"], "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"], "placements": {"x": "partial"}}, "values": {"x": [-1e-19, -1.16e-19, -1e-19, 1e-19], "g_out0": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9dc934"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is 1, but should be 2, where a = 1, b = 2"
    ops: [tensorsolve]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "grad": true}, {"name": "b", "grad": true}], "ops": [{"op": "tensorsolve", "in": ["a", "b"], "out": ["out"]}], "placements": {"b": "partial"}, "derivative": "forward over forward"}, "values": {"a": [1.0], "b": [2.0], "tangent_a": [1.0], "tangent_b": [1.0], "tangent2_a": [1.0], "tangent2_b": [1.0]}}
  - id: "b958d9"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 5.79899e+18"
    ops: [triplet_margin_loss]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "anchor", "shape": [1], "grad": true}, {"name": "positive", "shape": [2], "grad": true}, {"name": "negative", "shape": [1], "grad": true}], "ops": [{"op": "triplet_margin_loss", "in": ["anchor", "positive", "negative"], "out": ["out"]}], "placements": {"negative": "partial"}}, "values": {"anchor": [-1.4e+19], "positive": [2.0, 3.0], "negative": [3.0], "g_out": [1.0]}}
  - id: "f8a52e"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of anchor is nan, but should be 0, where anchor = 1, positive = 2, negative = -1.9e+19; gradient of negative is nan, but should be 0, where anchor = 1, positive = 2, negative = -1.9e+19"
    ops: [triplet_margin_loss]
    kind: nan
    site: backward
    modes: [eager]
    traits: [large, triplet_margin_loss.p]
    extent: {gradients: [anchor, negative], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "anchor", "grad": true}, {"name": "positive", "grad": true}, {"name": "negative", "grad": true}], "ops": [{"op": "triplet_margin_loss", "in": ["anchor", "positive", "negative"], "options": {"p": 3.0}, "out": ["out"]}]}, "values": {"anchor": [1.0], "positive": [2.0], "negative": [-1.9e+19], "g_out": [1.0]}}
  - id: "5037c0"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2, 1]], which is output 0 of AsStrided, is at version 3; expected version 2 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False)."
    ops: [vander]
    kind: raised
    site: "RuntimeError: one of the variables needed for gradient computation has bee"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "vander", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "6d80df"
    backend: torch
    versions: "==2.13.0"
    reason: "it raised RuntimeError: vmap: inplace arithmetic(self, *extra_args) is not possible because there exists a Tensor `other` in extra_args that has more elements than `self`. This happened due to `other` being vmapped over but `self` not being vmapped over in a vmap. Please try to use out-of-place operators instead of inplace arithmetic. If said operator is being called inside the PyTorch framework, please file a bug report"
    ops: [vander]
    kind: raised
    site: "RuntimeError: vmap inplace arithmetic is not possible because there exists"
    modes: [eager]
    traits: [vmap]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "vander", "in": ["x"], "out": ["out"]}], "placements": {"x": 0, "factor": 0}, "derivative": "vmap over reverse", "batches": [{"size": 2, "inputs": {"x": 0}}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "f76553"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: cannot reshape tensor of 0 elements into shape [0, -1] because the unspecified dimension size -1 can be any value and is ambiguous"
    ops: [weight_norm]
    kind: raised
    site: "RuntimeError: cannot reshape tensor of elements into shape because the uns"
    modes: [eager]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 0, 1], "grad": true}, {"name": "magnitude", "shape": [0], "grad": true}], "ops": [{"op": "weight_norm", "in": ["x", "magnitude"], "options": {"axis": 1}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [], "magnitude": [], "g_out": []}}
  - id: "cfe1b6"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is -4, but should be 0, where x = 1, magnitude = 2"
    ops: [weight_norm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "magnitude", "shape": [1]}], "ops": [{"op": "weight_norm", "in": ["x", "magnitude"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "magnitude": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "f1ea94"
    backend: torch
    versions: "==2.13.0"
    reason: "it raised RuntimeError: Trying to set a forward gradient that has a different size than that of the original Tensor, this is not supported. Tensor is of size [] while the given forward gradient is of size [1]."
    ops: [weight_norm]
    kind: raised
    site: "RuntimeError: Trying to set a forward gradient that has a different size t"
    modes: [eager]
    traits: [forward mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "magnitude", "grad": true}], "ops": [{"op": "weight_norm", "in": ["x", "magnitude"], "options": {"axis": null}, "out": ["out"]}], "derivative": "forward"}, "values": {"x": [1.0], "magnitude": [2.0], "tangent_x": [1.0], "tangent_magnitude": [1.0]}}
  - {same_as: "bc73a0", seen: "02fd7bf8 0bf38077 1570bfd5 1d7ad9f8 4aa8b5fa 9eda862e a3ab7e8f a60efab0 c778b8ae db077fd6 f340debf"}
  - {same_as: "59d9ab", seen: "110e4ca3 1caba19e 2b7842d8 52d8e1f0"}
  - {same_as: "0227a0", seen: "9e76a6d7"}
  - {same_as: "9feaf9", seen: "7e605aaf b794eaa4"}
  - {same_as: "fe1cc0", seen: "b1d4a357 f34ca862"}
  - {same_as: "ad37c1", seen: "0ea248c2"}
  - {same_as: "1500db", seen: "8339075d"}
  - {same_as: "319a0a", seen: "9b4fe0d9"}
  - {same_as: "c67d08", seen: "a18053a0"}
  - {same_as: "829511", seen: "0ea248c2 23735365 30d5c392 4fc4e3d4 769c14e4 845c0052 86aff0c9 8c4b6cf5 90bee9a4 ad752291 bbefddbb c3f0dcfa da46cec5 e1ea3711 f1f3c3c2"}
  - {same_as: "9beac2", seen: "4c341186"}
  - {same_as: "5be6bb", seen: "6e7623c4"}
  - {same_as: "176dfa", seen: "0d3ddc33 1cfeb54e ad0d6158 b152d621 b89c1085"}
  - {same_as: "19062f", seen: "ee5c3f6d"}
  - {same_as: "4820e6", seen: "ee5c3f6d"}
  - {same_as: "0d93d7", seen: "38f0af04"}
  - {same_as: "d0d8ca", seen: "f0ef735d"}
  - {same_as: "e3f7ac", seen: "a20740fc"}
  - {same_as: "9d10f0", seen: "202f56ce"}
  - {same_as: "9dc934", seen: "d1b962ae f446b873"}
  - {same_as: "f8a52e", seen: "8a4b5ff9"}
  - {same_as: "6d80df", seen: "f036496e"}
judged:
  - backend: torch
    checks:
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/ctc_loss, ops/gammainc, ops/gammaincc, ops/multi_margin_loss,
                ops/multilabel_margin_loss, ops/pdist, ops/segment_reduce]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward]
        specs: [graphs/masks, graphs/views, ops/betaln, ops/cond, ops/eig, ops/eigvals,
                ops/ldexp, ops/median, ops/nanquantile]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, forward over forward]
        specs: [graphs/large, ops/pinv]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [graphs/updates, ops/acosh, ops/adaptive_avg_pool1d, ops/addcdiv,
                ops/affine_grid, ops/alpha_dropout, ops/aminmax, ops/array_split,
                ops/as_strided, ops/atan, ops/bilinear, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/cbrt, ops/celu, ops/channel_dropout,
                ops/channel_shuffle, ops/cholesky_solve, ops/concat, ops/cosine_embedding_loss,
                ops/cosine_similarity, ops/cumulative_trapezoid, ops/diag,
                ops/diagonal_scatter, ops/dot, ops/einsum, ops/erfc, ops/erfcx, ops/erfinv,
                ops/expm1, ops/fft, ops/fftn, ops/gaussian_nll_loss, ops/getitem, ops/gradient,
                ops/gumbel_softmax, ops/householder_product, ops/huber_loss, ops/ifftn,
                ops/im2col, ops/index_put, ops/inner, ops/l1_loss, ops/layer_norm, ops/lerp,
                ops/local_response_norm, ops/log1p, ops/log_ndtr, ops/logaddexp2, ops/logdet,
                ops/logit, ops/lstsq, ops/margin_ranking_loss, ops/masked_scatter, ops/matmul,
                ops/matrix_exp, ops/matrix_norm, ops/max_pool1d, ops/max_pool3d, ops/meshgrid,
                ops/minimum, ops/mode, ops/moveaxis, ops/mse_loss, ops/multi_dot,
                ops/multi_head_attention, ops/nan_to_num, ops/nanmedian, ops/ndtri, ops/normal,
                ops/outer, ops/pixel_shuffle, ops/poisson_nll_loss, ops/polygamma, ops/prelu,
                ops/prod, ops/qr, ops/reduce_window, ops/relu, ops/renorm, ops/reshape,
                ops/rnn, ops/roll, ops/rot90, ops/slogdet, ops/soft_margin_loss, ops/sqrt,
                ops/stack, ops/std, ops/stop_gradient, ops/subtract, ops/sum, ops/sum_to_size,
                ops/svdvals, ops/swapaxes, ops/take, ops/take_along_axis, ops/tensorinv,
                ops/tensorsolve, ops/trace, ops/trapezoid, ops/tril, ops/unstack, ops/vander,
                ops/weight_norm, programs/dropout_gate, programs/linear_relu_mean,
                programs/low_rank_penalty, programs/mlp_cross_entropy]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/acos, ops/adaptive_avg_pool3d, ops/adaptive_max_pool1d, ops/add_n,
                ops/avg_pool3d, ops/baddbmm, ops/cholesky_inverse, ops/col2im, ops/complex,
                ops/cumprod, ops/diag_embed, ops/diagonal, ops/embedding, ops/max_unpool2d,
                ops/multilabel_soft_margin_loss, ops/pixel_unshuffle, ops/put, ops/rfftn,
                ops/tanh, ops/threshold, ops/triplet_margin_loss, ops/where,
                programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward over forward]
        specs: [graphs/small, ops/corrcoef, ops/digamma, ops/lu_factor]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/pairs, ops/conv1d, ops/index_reduce, ops/linear_cross_entropy, ops/lstm,
                ops/ormqr]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/abs, ops/adaptive_avg_pool2d, ops/addcmul, ops/addmm, ops/addmv, ops/addr,
                ops/as_strided_scatter, ops/astype, ops/avg_pool1d, ops/block_diag,
                ops/broadcast_arrays, ops/cholesky, ops/conj, ops/conv_transpose3d,
                ops/convolve, ops/copysign, ops/cos, ops/cosh, ops/cov, ops/cummax,
                ops/deg2rad, ops/dropout, ops/dynamic_update_slice, ops/elu, ops/entr, ops/exp,
                ops/exp2, ops/expand_dims, ops/fftshift, ops/flatten, ops/frac, ops/gelu,
                ops/gru, ops/hinge_embedding_loss, ops/i0e, ops/i1e, ops/ifft, ops/ifftshift,
                ops/ihfft, ops/index_add, ops/index_copy, ops/index_fill, ops/interp,
                ops/kthvalue, ops/leaky_relu, ops/log2, ops/log_softmax, ops/lp_pool2d, ops/lu,
                ops/lu_solve, ops/masked_fill, ops/max_unpool1d, ops/max_unpool3d, ops/mean,
                ops/min, ops/mish, ops/multigammaln, ops/multiply, ops/nanmean, ops/ndtr,
                ops/nll_loss, ops/normalize, ops/pairwise_distance, ops/permute_dims,
                ops/polar, ops/polyval, ops/rad2deg, ops/rfft, ops/rms_norm, ops/rope,
                ops/round, ops/scatter_reduce, ops/sigmoid, ops/silu, ops/sinc,
                ops/smooth_l1_loss, ops/softmin, ops/softplus, ops/softshrink,
                ops/solve_triangular, ops/square, ops/stft, ops/svd, ops/tanhshrink,
                ops/unflatten, ops/var_mean, ops/vector_norm, ops/view_as_complex, ops/xlog1py,
                ops/xlogy, programs/attention_block]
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
                ops/cdist, ops/embedding_bag]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, forward]
        specs: [ops/logcumsumexp]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/adaptive_max_pool2d, ops/adaptive_max_pool3d, ops/add, ops/atanh,
                ops/batch_norm, ops/ceil, ops/clip, ops/conv3d, ops/conv_transpose2d,
                ops/cross, ops/cummin, ops/det, ops/diff, ops/divide, ops/dynamic_slice,
                ops/eigh, ops/flip, ops/fmin, ops/fmod, ops/glu, ops/hardshrink,
                ops/instance_norm, ops/interpolate, ops/kl_div, ops/lgamma, ops/log, ops/log10,
                ops/log_sigmoid, ops/logsumexp, ops/masked_select, ops/matrix_power,
                ops/maximum, ops/nansum, ops/negative, ops/pad, ops/quantile, ops/reciprocal,
                ops/rrelu, ops/rsqrt, ops/scatter_add, ops/selu, ops/sign, ops/sin,
                ops/softmax, ops/softsign, ops/solve, ops/split, ops/tan, ops/tensordot,
                ops/tile, ops/topk, ops/trunc, ops/unfold, ops/var, ops/vecdot]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/repeat]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/grid_sample]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/asin, ops/asinh, ops/atan2, ops/avg_pool2d, ops/broadcast_to, ops/conv2d,
                ops/conv_transpose1d, ops/cross_entropy, ops/cumsum, ops/eigvalsh, ops/erf,
                ops/floor, ops/fmax, ops/group_norm, ops/hardswish, ops/hardtanh, ops/hypot,
                ops/i0, ops/i1, ops/inv, ops/kron, ops/linear, ops/logaddexp, ops/max,
                ops/max_pool2d, ops/pow, ops/put_along_axis, ops/relu6, ops/remainder,
                ops/scaled_dot_product_attention, ops/setitem, ops/sinh, ops/sort, ops/squeeze,
                ops/triu]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward]
        specs: [graphs/small, ops/hardsigmoid, ops/trace]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, forward over forward]
        specs: [ops/nll_loss]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/adaptive_avg_pool2d, ops/add_n, ops/astype, ops/avg_pool3d, ops/cholesky,
                ops/copysign, ops/cos, ops/cosh, ops/cummax, ops/cumprod, ops/digamma,
                ops/dropout, ops/dynamic_update_slice, ops/elu, ops/expand_dims, ops/index_add,
                ops/kthvalue, ops/leaky_relu, ops/log2, ops/log_softmax, ops/masked_fill,
                ops/mean, ops/nanmean, ops/normalize, ops/round, ops/scatter_reduce,
                ops/sigmoid, ops/silu, ops/smooth_l1_loss, ops/softplus, ops/softshrink,
                ops/solve_triangular, ops/square, ops/svd, ops/tanh, ops/tanhshrink,
                ops/xlog1py, ops/xlogy, programs/attention_block, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/abs, ops/addmm, ops/avg_pool1d, ops/cosine_similarity, ops/erfinv, ops/exp,
                ops/exp2, ops/flatten, ops/gelu, ops/index_put, ops/matrix_exp, ops/min,
                ops/mish, ops/mse_loss, ops/multiply, ops/permute_dims, ops/pinv,
                ops/pixel_shuffle, ops/reshape, ops/rms_norm, ops/sinc, ops/stack, ops/sum,
                ops/vector_norm]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/views]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/huber_loss, ops/qr, ops/std]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [graphs/updates, ops/acos, ops/acosh, ops/atan, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/celu, ops/concat, ops/conv1d,
                ops/diag_embed, ops/diagonal, ops/einsum, ops/embedding, ops/erfc, ops/expm1,
                ops/getitem, ops/l1_loss, ops/layer_norm, ops/ldexp, ops/lerp, ops/log1p,
                ops/logit, ops/matmul, ops/matrix_norm, ops/max_pool1d, ops/max_pool3d,
                ops/median, ops/minimum, ops/outer, ops/prelu, ops/prod, ops/relu, ops/roll,
                ops/slogdet, ops/sqrt, ops/stop_gradient, ops/subtract, ops/svdvals, ops/take,
                ops/take_along_axis, ops/tril, ops/unstack, ops/where, programs/dropout_gate,
                programs/linear_relu_mean, programs/mlp_cross_entropy]
      - modes: [eager, sharded, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/low_rank_penalty]
      - modes: [eager, static]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/pairs]
      - modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/large]
      - modes: [eager, static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/hardsigmoid]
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
                ops/sinc, ops/solve, ops/tan, ops/tanhshrink, ops/unfold, ops/xlog1py]
      - modes: [static]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/updates]
      - modes: [static, recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/recompute/dropout_in_region,
                behaviours/recompute/dropout_in_two_regions]
      - modes: [static, recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/capture/fan_out, behaviours/custom/forward_only,
                behaviours/custom/none_gradient,
                behaviours/custom/none_gradient_of_a_live_input,
                behaviours/custom/several_inputs_and_outputs, behaviours/custom/surrogate,
                behaviours/custom/tanh, behaviours/custom/two_in_a_row,
                behaviours/distributed/batch_norm, behaviours/distributed/empty_shard,
                behaviours/distributed/empty_tensor,
                behaviours/distributed/local_on_a_2x2_mesh,
                behaviours/distributed/local_shard_of_columns,
                behaviours/distributed/matmul_on_a_2x2_mesh,
                behaviours/distributed/partial_to_replicate,
                behaviours/distributed/replicate_to_shard,
                behaviours/distributed/shard_to_other_axis,
                behaviours/recompute/by_hand_with_weights, behaviours/recompute/nested_regions,
                behaviours/recompute/output_is_input, behaviours/recompute/output_is_repeated,
                behaviours/recompute/saved_tensor_changed_in_region,
                behaviours/recompute/shared_weights, behaviours/tape/accumulation,
                behaviours/tape/call_with_another_shape, behaviours/tape/clearing,
                behaviours/tape/hook_removal, behaviours/tape/hook_sees_the_sum,
                behaviours/tape/in_place_on_a_free_tensor,
                behaviours/tape/second_backward_retained, behaviours/tape/stopped_call_first]
      - modes: [static, recompute, "recompute:reentrant", sharded, static+recompute, "static+recompute:reentrant", static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/capture/autocast_in_region, behaviours/capture/casts,
                behaviours/capture/compiled_matmul, behaviours/capture/mixed_precision,
                behaviours/custom/explicit_cotangents, behaviours/custom/gradient_reversal,
                behaviours/custom/order_of_outside_values,
                behaviours/custom/saved_intermediate, behaviours/custom/unused_output,
                behaviours/distributed/local_partial, behaviours/distributed/local_replicate,
                behaviours/distributed/local_shard, behaviours/distributed/local_uneven_shard,
                behaviours/distributed/shard_to_replicate, behaviours/distributed/uneven_batch,
                behaviours/recompute/around_compiled, behaviours/recompute/by_hand,
                behaviours/recompute/closed_over_parameters,
                behaviours/recompute/custom_function_asks,
                behaviours/recompute/inside_compiled, behaviours/recompute/output_is_none,
                behaviours/recompute/stopped_and_discrete_inputs,
                behaviours/tape/hook_on_an_input, behaviours/tape/hook_order,
                behaviours/tape/no_grad_first, behaviours/tape/no_grad_result_is_constant,
                behaviours/tape/python_numbers, behaviours/tape/saved_input_changed,
                behaviours/tape/saved_output_changed, behaviours/tape/second_backward_freed,
                behaviours/tape/two_calls_one_backward,
                behaviours/training/linear_and_custom_tanh, behaviours/training/three_linears]
      - modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/recompute/only_closed_over, graphs/views]
      - modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/training/closed_over_weights, graphs/small]
      - modes: [static, recompute, static+recompute, static+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [programs/dropout_gate]
      - modes: [static, recompute, static+recompute, static+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [programs/attention_block, programs/linear_relu_mean, programs/low_rank_penalty,
                programs/mlp_cross_entropy, programs/multiply_add_sin]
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
      - modes: [recompute, "recompute:reentrant", sharded, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/custom/same_tensor_twice]
      - modes: [recompute, sharded, recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/custom/second_order, behaviours/custom/second_order_through_output]
      - modes: [recompute, sharded, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/tape/gradient_of_a_gradient]
      - modes: [recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/pairs, graphs/updates]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/linear]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/conv3d, ops/lerp, ops/log2, ops/minimum, ops/mish, ops/pixel_shuffle,
                ops/svdvals]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/binary_cross_entropy_with_logits, ops/det, ops/squeeze]
      - modes: [sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/cholesky, ops/divide, ops/remainder, ops/round]
      - modes: [sharded, recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/dropout_gate]
      - modes: [sharded, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/attention_block, programs/linear_relu_mean,
                programs/mlp_cross_entropy, programs/multiply_add_sin]
      - modes: [static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/batch_norm, ops/clip, ops/copysign, ops/diff, ops/erfinv, ops/exp,
                ops/expand_dims, ops/hardswish, ops/mse_loss, ops/scaled_dot_product_attention,
                ops/sin, ops/topk, ops/tril]
      - modes: [static+recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/dynamic_slice, ops/eigh, ops/eigvalsh, ops/gelu, ops/hardshrink,
                ops/kl_div, ops/matrix_norm, ops/mean, ops/pad, ops/put_along_axis,
                ops/setitem, ops/square, ops/svd]
      - modes: [static+recompute]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/flatten]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/avg_pool3d, ops/conv1d, ops/conv_transpose1d, ops/expm1, ops/i0, ops/inv,
                ops/leaky_relu, ops/lgamma, ops/log1p, ops/log_softmax, ops/multiply,
                ops/stack, ops/trace]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/logsumexp, ops/take_along_axis]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/adaptive_avg_pool2d, ops/atan, ops/ceil, ops/celu, ops/cosine_similarity,
                ops/digamma, ops/dynamic_update_slice, ops/elu, ops/maximum, ops/min,
                ops/outer, ops/permute_dims, ops/repeat, ops/sqrt]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/prod]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/conv2d, ops/pinv, ops/rsqrt, ops/softmax]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/addmm, ops/asin, ops/cumprod, ops/exp2, ops/fmin, ops/huber_loss,
                ops/instance_norm, ops/log, ops/logaddexp]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/embedding_bag, ops/reshape, ops/selu]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/acosh, ops/atanh, ops/cosh, ops/cross_entropy, ops/getitem, ops/hypot,
                ops/max, ops/nanmean, ops/reciprocal, ops/sigmoid, ops/stop_gradient, ops/take,
                ops/tanh, ops/tile, ops/vecdot]
      - modes: [static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/abs, ops/broadcast_to, ops/cross, ops/diag_embed, ops/diagonal, ops/einsum,
                ops/erfc, ops/floor, ops/index_put, ops/logcumsumexp, ops/negative,
                ops/normalize, ops/rms_norm, ops/smooth_l1_loss, ops/softshrink, ops/std,
                ops/vector_norm, ops/where]
      - modes: [static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/qr]
      - modes: [static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/atan2, ops/concat, ops/erf, ops/flip, ops/grid_sample, ops/logit,
                ops/nll_loss, ops/pow, ops/slogdet, ops/sort, ops/split]
      - modes: [static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/quantile]
      - {specs: [ops/abs], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [0-d, 1-d, 2-d, strided, zero, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, 2-d, 4-d, strided, large]}
      - {specs: [ops/adaptive_avg_pool1d], modes: [eager], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool2d], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool3d], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool1d], modes: [eager], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool2d], modes: [eager], with: [3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool3d], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/add_n], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addcdiv], modes: [eager], with: [tensor1.grad, tensor2.grad, value, x.grad, x=number, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/addcmul], modes: [eager], with: [tensor1.grad, tensor2.grad, tensor2=number, value, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [recompute+sharded], with: [a.grad, b.grad, beta, x.grad]}
      - {specs: [ops/addmv], modes: [eager], with: [a.grad, alpha, beta, v.grad, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/addr], modes: [eager], with: [alpha, beta, u.grad, v.grad, x.grad, 1-d, 2-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/affine_grid], modes: [eager], with: [align_corners, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/alpha_dropout], modes: [eager], with: [channelwise, p, training, 0-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/aminmax], modes: [eager], with: [axis, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/array_split], modes: [eager], with: [axis, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/as_strided], modes: [eager], with: [storage_offset, 0-d, 3-d, zero, large, tiny]}
      - {specs: [ops/as_strided_scatter], modes: [eager], with: [source.grad, storage_offset, x.grad, 3-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/asin], modes: [eager], with: [2-d, 5-d, long, strided, zero, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=bfloat16, dtype=float16, dtype=float32, dtype=float64, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/atan], modes: [eager], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/atanh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, strided, zero, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [ceil_mode, count_include_pad, padding, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [static], with: [ceil_mode, count_include_pad, padding=tuple]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/baddbmm], modes: [eager], with: [a.grad, alpha, b.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [static+recompute], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad]}
      - {specs: [ops/betaln], modes: [eager], with: [a.grad, b.grad, b=number, 1-d, 3-d, 4-d, long, large, tiny]}
      - {specs: [ops/bilinear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight=number, x.grad, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [static], with: [reduction=mean, reduction=none, reduction=sum, target.grad, weight, x.grad]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [pos_weight, pos_weight=number, reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight=number, x.grad, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [sharded], with: [pos_weight, pos_weight=number, reduction=none, reduction=sum, target.grad, weight, weight=number, x.grad]}
      - {specs: [ops/block_diag], modes: [eager], with: [2-d, zero, large, tiny]}
      - {specs: [ops/broadcast_arrays], modes: [eager], with: [0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cbrt], modes: [eager], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [eager], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [recompute], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad]}
      - {specs: [ops/ceil], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [static+sharded], with: [alpha]}
      - {specs: [ops/channel_dropout], modes: [eager], with: [p, training, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/channel_shuffle], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky], modes: [eager], with: [upper, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cholesky], modes: [sharded], with: [upper]}
      - {specs: [ops/cholesky_inverse], modes: [eager], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky_solve], modes: [eager], with: [b.grad, upper, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [eager], with: [max, max.grad, max=number, min, min.grad, min=number, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/col2im], modes: [eager], with: [dilation=tuple, padding=tuple, stride=tuple, 2-d, long, zero, large, tiny]}
      - {specs: [ops/complex], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/cond], modes: [eager], with: [p, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/conj], modes: [eager], with: [2-d, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [recompute], with: [bias, bias.grad, groups, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad]}
      - {specs: [ops/conv_transpose3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding=tuple, stride=tuple, weight.grad, x.grad, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/convolve], modes: [eager], with: [mode=full, mode=same, mode=valid, x.grad, y.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [static+recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/corrcoef], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/cos], modes: [eager], with: [2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_embedding_loss], modes: [eager], with: [margin, reduction=none, reduction=sum, x1.grad, x2.grad, 1-d, 2-d, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [eager], with: [axis, eps, x1.grad, x1=number, x2.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cov], modes: [eager], with: [aweights, aweights.grad, correction, fweights, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [static+recompute+sharded], with: [axis, x.grad, y.grad]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, label_smoothing, reduction=mean, reduction=none, reduction=sum, weight, x.grad, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [recompute+sharded], with: [ignore_index, label_smoothing, reduction=none, reduction=sum, weight, x.grad]}
      - {specs: [ops/ctc_loss], modes: [eager], with: [blank, reduction=mean, reduction=none, x.grad, zero_infinity, 3-d, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [eager], with: [axis, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [recompute], with: [axis]}
      - {specs: [ops/cummin], modes: [eager], with: [axis, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cumulative_trapezoid], modes: [eager], with: [axis, dx, x, x.grad, y.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/deg2rad], modes: [eager], with: [3-d, zero, large, tiny]}
      - {specs: [ops/det], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/diag], modes: [eager], with: [offset, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [eager], with: [axis1, axis2, offset, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diagonal_scatter], modes: [eager], with: [axis1, axis2, offset, source.grad, x.grad, 2-d, 5-d, zero, large, tiny]}
      - {specs: [ops/diff], modes: [eager], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/digamma], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/divide], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/dot], modes: [eager], with: [x.grad, y.grad, 1-d, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [eager], with: [p, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [static+recompute], with: [x.grad]}
      - {specs: [ops/dynamic_update_slice], modes: [eager], with: [update.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_update_slice], modes: [static+sharded], with: [update.grad]}
      - {specs: [ops/eig], modes: [eager], with: [3-d, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/eigh], modes: [eager], with: [3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/eigvals], modes: [eager], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/eigvalsh], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [static+recompute+sharded], with: [x.grad, y, y.grad, z, z.grad]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/elu], modes: [static+sharded], with: [alpha]}
      - {specs: [ops/embedding], modes: [eager], with: [padding_idx, scale_grad_by_freq, weight.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [static], with: [padding_idx, scale_grad_by_freq, weight.grad]}
      - {specs: [ops/embedding_bag], modes: [eager], with: [include_last_offset, mode=max, mode=mean, mode=sum, offsets, padding_idx, per_sample_weights, per_sample_weights.grad, weight.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/entr], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/erf], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/erfc], modes: [eager], with: [0-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/erfcx], modes: [eager], with: [2-d, 3-d, long, zero, large, tiny]}
      - {specs: [ops/erfinv], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/expm1], modes: [eager], with: [1-d, 2-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/fft], modes: [eager], with: [axis, n, norm=backward, norm=forward, 2-d, 4-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/fftn], modes: [eager], with: [axes=tuple, norm=forward, norm=ortho, s=tuple, 2-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/fftshift], modes: [eager], with: [axes, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/flip], modes: [eager], with: [axis, axis=tuple, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/floor], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [ops/fmin], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fmin], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/fmod], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/frac], modes: [eager], with: [2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/gammainc], modes: [eager], with: [a=number, x.grad, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/gammaincc], modes: [eager], with: [a=number, x.grad, 0-d, strided, zero, large, tiny]}
      - {specs: [ops/gaussian_nll_loss], modes: [eager], with: [eps, full, reduction=sum, target.grad, var.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, approximate=tanh, 0-d, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/getitem], modes: [eager], with: [2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [recompute], with: [axis]}
      - {specs: [ops/gradient], modes: [eager], with: [axis, axis=tuple, coordinates, coordinates.grad, edge_order, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/grid_sample], modes: [eager], with: [align_corners, grid.grad, mode=bicubic, mode=bilinear, padding_mode=border, padding_mode=zeros, x.grad, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/grid_sample], modes: [static+recompute+sharded], with: [align_corners, grid.grad, mode=bilinear, padding_mode=border, x.grad]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [static], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/gru], modes: [eager], with: [bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, lengths, num_layers, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/gumbel_softmax], modes: [eager], with: [axis, tau, 0-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [static+recompute], with: [lambd]}
      - {specs: [ops/hardsigmoid], modes: [eager], with: [1-d, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [max_val, min_val, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/hinge_embedding_loss], modes: [eager], with: [margin, reduction=none, reduction=sum, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/householder_product], modes: [eager], with: [tau.grad, x.grad, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [recompute+sharded], with: [delta, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/hypot], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/i0], modes: [eager], with: [1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/i0e], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/i1], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/i1e], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/ifft], modes: [eager], with: [axis, n, norm=backward, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/ifftn], modes: [eager], with: [axes=tuple, norm=ortho, s=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/ifftshift], modes: [eager], with: [axes, axes=tuple, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/ihfft], modes: [eager], with: [axis, n, norm=backward, norm=ortho, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/im2col], modes: [eager], with: [dilation=tuple, padding=tuple, stride=tuple, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [eager], with: [alpha, axis, source.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [recompute], with: [alpha, axis, source.grad, x.grad]}
      - {specs: [ops/index_copy], modes: [eager], with: [axis, source.grad, x.grad, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_fill], modes: [eager], with: [axis, value.grad, x.grad, 3-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [eager], with: [accumulate, values.grad, x.grad, 2-d, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [static+recompute+sharded], with: [accumulate, values.grad, x.grad]}
      - {specs: [ops/index_reduce], modes: [eager], with: [axis, include_self, reduce=mean, reduce=min, reduce=prod, source.grad, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/inner], modes: [eager], with: [x.grad, y.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [recompute+sharded], with: [bias, bias.grad, eps, weight, weight.grad, x.grad]}
      - {specs: [ops/interp], modes: [eager], with: [extrapolate=none, fp.grad, left, left.grad, right, right.grad, x.grad, xp.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, mode=bicubic, mode=bilinear, mode=nearest, mode=trilinear, recompute_scale_factor, scale_factor, scale_factor=tuple, size=tuple, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/inv], modes: [eager], with: [2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [eager], with: [log_target, reduction=mean, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [static], with: [axis, keepdims]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [static], with: [reduction=mean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/layer_norm], modes: [recompute], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/ldexp], modes: [eager], with: [x.grad, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ldexp], modes: [static], with: [x.grad]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lerp], modes: [eager], with: [weight.grad, weight=number, x.grad, x=number, y.grad, 0-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/lerp], modes: [sharded], with: [weight.grad, x.grad, y.grad]}
      - {specs: [ops/lgamma], modes: [eager], with: [1-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/linear], modes: [sharded], with: [bias, bias.grad, weight.grad, x.grad]}
      - {specs: [ops/linear_cross_entropy], modes: [eager], with: [acc_policy=accurate, acc_policy=auto, acc_policy=compact, batch_chunk_size, ignore_index, label_smoothing, linear_bias, linear_bias.grad, linear_weight.grad, reduction=mean, reduction=none, reduction=sum, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/local_response_norm], modes: [eager], with: [alpha, beta, k, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/log], modes: [eager], with: [1-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [1-d, 3-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/log1p], modes: [eager], with: [0-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_ndtr], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [static+sharded], with: [axis]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/logaddexp2], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 4-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logcumsumexp], modes: [static+recompute+sharded], with: [axis]}
      - {specs: [ops/logdet], modes: [eager], with: [2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/logit], modes: [eager], with: [eps, 1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis, axis=tuple, keepdims, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [static+sharded], with: [axis, keepdims, x.grad]}
      - {specs: [ops/lp_pool2d], modes: [eager], with: [ceil_mode, stride=tuple, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/lstm], modes: [eager], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, c0.grad, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_hr, weight_hr.grad, weight_ih.grad, x.grad, 3-d, zero, large, tiny]}
      - {specs: [ops/lstsq], modes: [eager], with: [a.grad, b.grad, driver=gels, driver=gelsd, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lu], modes: [eager], with: [2-d, zero, large, tiny]}
      - {specs: [ops/lu_factor], modes: [eager], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lu_solve], modes: [eager], with: [adjoint, b.grad, factors.grad, left, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/margin_ranking_loss], modes: [eager], with: [margin, reduction=mean, reduction=sum, target.grad, x1.grad, x2.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [static], with: [value.grad, x.grad]}
      - {specs: [ops/masked_scatter], modes: [eager], with: [source.grad, x.grad, x=number, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_select], modes: [eager], with: [x.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [static], with: [x.grad, y.grad]}
      - {specs: [ops/matrix_exp], modes: [eager], with: [3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [eager], with: [keepdims, ord, ord=fro, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [static+recompute], with: [keepdims, ord]}
      - {specs: [ops/matrix_power], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [recompute+sharded], with: [axis=tuple, keepdims]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [static], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [ceil_mode, dilation, dilation=tuple, padding, padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [static], with: [dilation=tuple, padding=tuple]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/max_unpool1d], modes: [eager], with: [output_size=tuple, padding=tuple, stride, stride=tuple, x.grad, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/max_unpool2d], modes: [eager], with: [output_size=tuple, stride=tuple, x.grad, 3-d, 4-d, zero, large, tiny]}
      - {specs: [ops/max_unpool3d], modes: [eager], with: [padding=tuple, stride, stride=tuple, x.grad, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/mean], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [eager], with: [axis, axis=tuple, interpolation=lower, keepdims, 0-d, 1-d, long, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [recompute], with: [axis, interpolation=lower, keepdims]}
      - {specs: [ops/meshgrid], modes: [eager], with: [indexing=xy, 1-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [static+sharded], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/mish], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/mode], modes: [eager], with: [axis, keepdims, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/moveaxis], modes: [eager], with: [2-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=sum, target.grad, x.grad, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multi_dot], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/multi_head_attention], modes: [eager], with: [attn_mask, attn_mask.grad, average_attn_weights, bias_k, bias_k.grad, bias_v, bias_v.grad, in_proj_bias, in_proj_bias.grad, in_proj_weight.grad, k_proj_weight, k_proj_weight.grad, key, key.grad, key_padding_mask, key_padding_mask.grad, num_heads, out_proj_bias, out_proj_bias.grad, out_proj_weight.grad, query.grad, v_proj_weight, v_proj_weight.grad, value, value.grad, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multi_margin_loss], modes: [eager], with: [margin, p, reduction=mean, reduction=none, reduction=sum, weight, x.grad, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multigammaln], modes: [eager], with: [0-d, 5-d, strided, large, tiny]}
      - {specs: [ops/multilabel_margin_loss], modes: [eager], with: [reduction=mean, reduction=none, x.grad, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multilabel_soft_margin_loss], modes: [eager], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/nan_to_num], modes: [eager], with: [infinite, nan, neginf, posinf, 1-d, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [recompute+sharded], with: [axis=tuple]}
      - {specs: [ops/nanmedian], modes: [eager], with: [axis, interpolation=lower, keepdims, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nanquantile], modes: [eager], with: [axis, axis=tuple, interpolation=higher, interpolation=linear, interpolation=midpoint, interpolation=nearest, keepdims, q.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [static], with: [axis, axis=tuple, keepdims]}
      - {specs: [ops/ndtr], modes: [eager], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/ndtri], modes: [eager], with: [0-d, 2-d, tiny]}
      - {specs: [ops/negative], modes: [eager], with: [0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [static+recompute+sharded], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, x.grad]}
      - {specs: [ops/normal], modes: [eager], with: [mean.grad, mean=number, std.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [eager], with: [axis, axis=tuple, eps, p, 1-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [static+recompute+sharded], with: [axis, p]}
      - {specs: [ops/ormqr], modes: [eager], with: [left, other.grad, tau.grad, transpose, x.grad, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, empty, zero, large, tiny]}
      - {specs: [ops/outer], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/pad], modes: [eager], with: [mode=circular, mode=constant, mode=reflect, mode=replicate, value, x.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pairwise_distance], modes: [eager], with: [eps, p, x1.grad, x2.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/pdist], modes: [eager], with: [p, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/permute_dims], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pinv], modes: [eager], with: [rtol, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/pixel_shuffle], modes: [eager], with: [3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/pixel_unshuffle], modes: [eager], with: [4-d, strided, zero, large, tiny]}
      - {specs: [ops/poisson_nll_loss], modes: [eager], with: [full, log_input, reduction=mean, reduction=none, target.grad, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/polar], modes: [eager], with: [phase.grad, radius.grad, radius=number, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/polygamma], modes: [eager], with: [1-d, strided, large, tiny]}
      - {specs: [ops/polyval], modes: [eager], with: [p.grad, x.grad, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [static+recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/prod], modes: [eager], with: [axis, keepdims, 1-d, 3-d, zero, large, tiny]}
      - {specs: [ops/prod], modes: [static+sharded], with: [axis, keepdims]}
      - {specs: [ops/put], modes: [eager], with: [accumulate, source.grad, x.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [static+recompute], with: [axis, values.grad, x.grad]}
      - {specs: [ops/qr], modes: [eager], with: [mode=complete, mode=reduced, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/qr], modes: [static+recompute+sharded], with: [mode=complete]}
      - {specs: [ops/quantile], modes: [eager], with: [axis, interpolation=linear, interpolation=lower, interpolation=midpoint, interpolation=nearest, keepdims, q.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/rad2deg], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/reduce_window], modes: [eager], with: [base_dilation, base_dilation=tuple, identity_as_array, init_value, init_value.grad, padding=same_lower, padding=tuple, padding=valid, reduce=min, reduce=sum, window_dilation, window_strides, window_strides=tuple, x.grad, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/renorm], modes: [eager], with: [5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 0-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [static+sharded], with: [axis]}
      - {specs: [ops/reshape], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/rfft], modes: [eager], with: [axis, n, norm=forward, norm=ortho, 2-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/rfftn], modes: [eager], with: [axes=tuple, norm=backward, s=tuple, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [eager], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [static+recompute+sharded], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/rnn], modes: [eager], with: [bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, nonlinearity=tanh, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [static], with: [axis=tuple]}
      - {specs: [ops/rope], modes: [eager], with: [cos.grad, interleaved, position_ids, sin.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/rot90], modes: [eager], with: [axes=tuple, k, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/round], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [eager], with: [lower, training, upper, 1-d, 2-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [recompute], with: [lower, training, upper]}
      - {specs: [ops/rsqrt], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [static+recompute], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/scatter_add], modes: [recompute], with: [axis, source.grad, x.grad]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [axis, include_self, reduce=max, reduce=mean, reduce=sum, source.grad, x.grad, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scatter_reduce], modes: [recompute], with: [axis, include_self, reduce=max, reduce=mean, source.grad, x.grad]}
      - {specs: [ops/segment_reduce], modes: [eager], with: [axis, initial, lengths=tuple, offsets=tuple, reduce=max, reduce=mean, reduce=prod, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/sigmoid], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sinc], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/slogdet], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [eager], with: [beta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [static+recompute+sharded], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/soft_margin_loss], modes: [eager], with: [reduction=none, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [eager], with: [axis, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/softmin], modes: [eager], with: [axis, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [eager], with: [beta, threshold, 1-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [static], with: [beta, threshold]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [static+recompute+sharded], with: [lambd]}
      - {specs: [ops/softsign], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [eager], with: [a.grad, b.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [static], with: [a.grad, b.grad]}
      - {specs: [ops/solve_triangular], modes: [eager], with: [a.grad, b.grad, left, unitriangular, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/solve_triangular], modes: [static], with: [a.grad, b.grad, left]}
      - {specs: [ops/sort], modes: [eager], with: [axis, descending, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sort], modes: [static+recompute+sharded], with: [axis]}
      - {specs: [ops/split], modes: [eager], with: [axis, 2-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [axis, axis=tuple, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [sharded], with: [axis=tuple]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [static+sharded], with: [axis]}
      - {specs: [ops/std], modes: [eager], with: [axis=tuple, correction, keepdims, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [static+recompute+sharded], with: [keepdims]}
      - {specs: [ops/stft], modes: [eager], with: [center, hop_length, normalized, onesided, pad_mode=reflect, win_length, window, window.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/sum], modes: [eager], with: [axis, keepdims, 0-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sum_to_size], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [eager], with: [full_matrices, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [static+recompute], with: [full_matrices]}
      - {specs: [ops/svdvals], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/swapaxes], modes: [eager], with: [1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [recompute+sharded], with: [axis, x.grad]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tan], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/tanhshrink], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [recompute], with: [axes, x.grad, y.grad]}
      - {specs: [ops/tensorinv], modes: [eager], with: [3-d, 4-d, zero, large, tiny]}
      - {specs: [ops/tensorsolve], modes: [eager], with: [a.grad, axes=tuple, b.grad, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/threshold], modes: [eager], with: [1-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tile], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [static+recompute], with: [axis, largest]}
      - {specs: [ops/trace], modes: [eager], with: [2-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/trapezoid], modes: [eager], with: [axis, dx, x, x.grad, y.grad, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [eager], with: [k, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/triplet_margin_loss], modes: [eager], with: [anchor.grad, eps, margin, negative.grad, positive.grad, reduction=mean, swap, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/triu], modes: [eager], with: [k, 3-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/trunc], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/unflatten], modes: [eager], with: [1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unfold], modes: [eager], with: [2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/vander], modes: [eager], with: [increasing, n, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [recompute], with: [axis, correction]}
      - {specs: [ops/var_mean], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 0-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/vector_norm], modes: [eager], with: [axis, axis=tuple, keepdims, ord, 1-d, 2-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/view_as_complex], modes: [eager], with: [2-d, 4-d, zero, large, tiny]}
      - {specs: [ops/weight_norm], modes: [eager], with: [axis, magnitude.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/xlog1py], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/xlog1py], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/xlogy], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/xlogy], modes: [recompute], with: [x.grad, y.grad, y=number]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/low_rank_penalty], modes: [eager], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/low_rank_penalty], modes: [static, recompute, sharded, static+recompute, static+sharded, static+recompute+sharded], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [static, recompute, sharded, static+sharded, recompute+sharded], with: [multiply.x.grad, multiply.y.grad]}
