format: 1
known:
  - id: "af9aea"
    backend: torch
    versions: "==2.13.0"
    reason: "deadlock: every rank is waiting, and none runs"
    ops: [astype, erfinv, gelu, l1_loss, put_along_axis, softshrink, stack]
    kind: timeout
    modes: [static+sharded, static+recompute+sharded]
    traits: [empty shard, l1_loss.reduction, softshrink.lambd, tensor twice]
    extent: {}
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}, {"name": "y", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 0}}, {"name": "z", "shape": [1], "grad": true}, {"name": "u", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "out": ["t1"]}, {"op": "put_along_axis", "in": ["t1", "y", "t1"], "options": {"axis": 0}, "out": ["t2"]}, {"op": "l1_loss", "in": ["x", "z"], "options": {"reduction": "sum"}, "out": ["t3"]}, {"op": "stack", "in": [["t3", "u"]], "options": {"axis": -1}, "out": ["t4"]}, {"op": "astype", "in": ["t4"], "options": {"dtype": "float16"}, "out": ["t5"]}, {"op": "softshrink", "in": ["t4"], "options": {"lambd": 0.0}, "out": ["t6"]}, {"op": "erfinv", "in": ["x"], "out": ["t8"]}], "outputs": ["t2", "t5", "t6", "t8"], "used": ["t2", "t5", "t6", "t8"], "regions": [[3, 6], [6, 7]], "placements": {"x": 0, "z": 0}}, "values": {"x": [0.5], "y": [0], "z": [2.0], "u": [3.0], "g_t2": [1.0], "g_t5": [1.0, 1.0], "g_t6": [1.0, 1.0], "g_t8": [1.0]}}
  - id: "5a7190"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: input image (T: 1 H: 1 W: 1) smaller than kernel size (kT: 2 kH: 3 kW: 2)"
    ops: [avg_pool3d]
    kind: raised
    site: "RuntimeError: input image smaller than kernel size "
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [avg_pool3d.padding]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [2, 3, 2], "padding": 1}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "f4df1e"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: input image (T: 1 H: 1 W: 1) smaller than kernel size (kT: 2 kH: 2 kW: 2)"
    ops: [avg_pool3d]
    kind: raised
    site: "RuntimeError: input image smaller than kernel size "
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [avg_pool3d.ceil_mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "avg_pool3d", "in": ["x"], "options": {"kernel_size": [2, 2, 2], "ceil_mode": true}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "de2cb9"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of target is -inf, but should be -100, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {gradients: [target, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"target": "partial"}}, "values": {"x": [1.0], "target": [0.5], "g_out": [1.0]}}
  - id: "133333"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -5e+11, but should be -5e+19, where x = 1e-20, target = 0.5"
    ops: [binary_cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [weight, x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1e-20], "target": [0.5], "g_out": [1.0]}}
  - id: "ddbd34"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is 0, but should be 50, where x = 1, target = 0.5, weight = 3"
    ops: [binary_cross_entropy]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [binary_cross_entropy.weight, forward mode]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}}, {"name": "target", "domain": {"min": 0, "max": 1}}, {"name": "weight", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", "weight"], "out": ["out"]}], "placements": {"target": "partial"}, "derivative": "forward"}, "values": {"x": [1.0], "target": [0.5], "weight": [3.0], "tangent_weight": [1.0]}}
  - id: "b8f957"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Setting a forward grad that itself has a forward gradient at the same level0 is not supported."
    ops: [binary_cross_entropy]
    kind: raised
    site: "RuntimeError: Setting a forward grad that itself has a forward gradient at"
    modes: [eager]
    traits: [binary_cross_entropy.weight, forward mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}}, {"name": "weight", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", "weight"], "out": ["out"]}], "derivative": "forward"}, "values": {"x": [1.0], "target": [0.5], "weight": [3.0], "tangent_x": [1.0], "tangent_weight": [1.0]}}
  - id: "d49cce"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is 0.347222222185, but should be 0.347222222222, where x = 0.6, target = 0.5; second-order gradient of g_out is 0.0112015585568, but should be 0.0112015585585, where x = 0.6, target = 0.5"
    ops: [binary_cross_entropy]
    kind: precision
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order, slight]
    dtypes: [float64]
    extent: {error: -1.08e-10, largest_error: 9.1e-10, downstream_error: 9.06e-11}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "binary_cross_entropy", "in": ["x", "target", null], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.6], "target": [0.5], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_target": [1.0]}}
  - id: "f280b0"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 1.41225, but should be 1.48371"
    ops: [binary_cross_entropy_with_logits]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [binary_cross_entropy_with_logits.weight]
    extent: {error: -0.0482, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "target", "shape": [3], "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "weight", "shape": [3], "domain": {"min": 0}}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", "weight", null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, 2.0, 3.0], "target": [0.5, 0.25, 0.75], "weight": [3.0, 0.5, 1.5], "g_out": [1.0]}}
  - id: "5c3e0a"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 1.43288, but should be 1.37601"
    ops: [binary_cross_entropy_with_logits]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [binary_cross_entropy_with_logits.pos_weight]
    extent: {error: 0.0413, largest_error: 0.5, downstream_error: 0.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [9], "grad": true}, {"name": "target", "shape": [9], "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "pos_weight", "shape": [9], "domain": {"min": 0}}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", null, "pos_weight"], "out": ["out"]}], "placements": {"pos_weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "target": [0.5, 0.25, 0.75, 0.125, 1.0, 0.5, 0.25, 0.75, 0.125], "pos_weight": [3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0], "g_out": [1.0]}}
  - id: "887b96"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: as_strided not supported with DTensor"
    ops: [broadcast_to]
    kind: raised
    site: "RuntimeError: as strided not supported with DTensor"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "broadcast_to", "in": ["x"], "options": {"shape": [3, 1, 1]}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "8ecf11"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 1e+30, where x = 1, y = -1e+30"
    ops: [cdist]
    kind: nan
    site: forward
    modes: [eager, static, recompute, static+recompute]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "cdist", "in": ["x", "y"], "options": {"p": 2.0}, "out": ["out"]}], "placements": {"y": 1}}, "values": {"x": [1.0], "y": [-1e+30], "g_out": [1.0]}}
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
    extent: {error: 9.27e-08, largest_error: 3.97e-08, downstream_error: 3.97e-08}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "options": {"alpha": 0.3}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.0], "g_out": [1.0]}}
  - id: "933fbc"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Given weight of size [2, 1, 1], expected bias to be 1-dimensional with 2 elements, but got bias of size [1] instead"
    ops: [conv1d]
    kind: raised
    site: "RuntimeError: Given weight of size expected bias to be dimensional with el"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv1d.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "weight", "shape": [2, 1, 1], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", "bias"], "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "bias": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "abed3b"
    backend: torch
    versions: "==2.13.0"
    reason: "the ranks disagree: on rank 0, out is 16 at [0, 0, 0], but should be 8 (3 of 3 elements wrong)"
    ops: [conv1d]
    kind: placement
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv1d.groups, partial]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 6, 1], "grad": true}, {"name": "weight", "shape": [3, 2, 1], "grad": true}], "ops": [{"op": "conv1d", "in": ["x", "weight", null], "options": {"groups": 3}, "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "g_out": [1.0, 1.0, 1.0]}}
  - id: "14696f"
    backend: torch
    versions: "==2.13.0"
    reason: "the ranks disagree: on rank 0, gradient of x is 6 at [0, 1, 0], but should be 3, where x = 3e-31 (6 of 6 elements wrong)"
    ops: [conv1d]
    kind: placement
    site: backward
    modes: [sharded]
    traits: [conv1d.bias, conv1d.groups, partial, tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [x]}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 6, 1], "grad": true}, {"name": "weight", "shape": [3, 2, 1], "grad": true}, {"name": "bias", "shape": [3]}], "ops": [{"op": "conv1d", "in": ["x", "weight", "bias"], "options": {"groups": 3}, "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [4e-31, 3e-31, -2e-33, -1e-31, -1e-30, 1e-30], "weight": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "bias": [3.0, 0.5, 1.5], "g_out": [1.0, 1.0, 1.0]}}
  - id: "ed3325"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Can not redistribute from R to P(sum), redistributing to Partial is for internal use only!"
    ops: [conv2d]
    kind: raised
    site: "RuntimeError: Can not redistribute from R to P redistributing to Partial i"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [partial]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1]}], "ops": [{"op": "conv2d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "6f28e0"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Given weight of size [2, 1, 1, 1], expected bias to be 1-dimensional with 2 elements, but got bias of size [1] instead"
    ops: [conv2d]
    kind: raised
    site: "RuntimeError: Given weight of size expected bias to be dimensional with el"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv2d.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1]}, {"name": "weight", "shape": [2, 1, 1, 1], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "conv2d", "in": ["x", "weight", "bias"], "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "bias": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "55e7e1"
    backend: torch
    versions: "==2.13.0"
    reason: "the ranks disagree: on rank 0, out is 4, but should be 2, where x = 1, weight = 2"
    ops: [conv3d]
    kind: placement
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [partial]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "c27d96"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Can not redistribute from R to P(sum), redistributing to Partial is for internal use only!"
    ops: [conv3d]
    kind: raised
    site: "RuntimeError: Can not redistribute from R to P redistributing to Partial i"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [partial]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "1ec876"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Given weight of size [2, 1, 1, 1, 1], expected bias to be 1-dimensional with 2 elements, but got bias of size [1] instead"
    ops: [conv3d]
    kind: raised
    site: "RuntimeError: Given weight of size expected bias to be dimensional with el"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [conv3d.bias]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}, {"name": "weight", "shape": [2, 1, 1, 1, 1], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "conv3d", "in": ["x", "weight", "bias"], "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0], "weight": [2.0, 3.0], "bias": [3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "74b754"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: Given transposed=1, weight of size [1, 1, 1], expected input[1, 2, 1] to have 1 channels, but got 2 channels instead"
    ops: [conv_transpose1d]
    kind: raised
    site: "RuntimeError: Given transposed weight of size expected input to have chann"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 1], "grad": true}, {"name": "weight", "shape": [2, 1, 1]}], "ops": [{"op": "conv_transpose1d", "in": ["x", "weight", null], "out": ["out"]}], "domains": {"weight": {}}, "placements": {"minus_weight": 0, "weight": 0}}, "values": {"x": [1.0, 2.0], "weight": [2.0, 3.0], "g_out": [1.0]}}
  - id: "f7719e"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Can not redistribute from R to P(sum), redistributing to Partial is for internal use only!"
    ops: [conv_transpose1d]
    kind: raised
    site: "RuntimeError: Can not redistribute from R to P redistributing to Partial i"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [partial]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}, {"name": "weight", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "conv_transpose1d", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "weight": [2.0], "g_out": [1.0]}}
  - id: "536b11"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x2 is -2.985, but should be -3, where x1 = 1, x2 = -0.005"
    ops: [cosine_similarity]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [cosine_similarity.eps]
    extent: {error: -0.005, largest_error: 0.076, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0, "eps": 1.0}, "out": ["out"]}], "placements": {"x1": 0, "x2": 0}}, "values": {"x1": [1.0], "x2": [-0.005], "g_out": [-3.0]}}
  - id: "c13ec2"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x1 is 9.94e+07, but should be 1e+08, where x1 = -6e-11, x2 = 2"
    ops: [cosine_similarity]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [tiny]
    extent: {error: -0.006, largest_error: 0.2, downstream_error: 0.0198}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x1": 0}}, "values": {"x1": [-6e-11], "x2": [2.0], "g_out": [1.0]}}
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
    reason: "second-order gradient of x2 is nan, but should be 0, where x1 = 1, x2 = 0"
    ops: [cosine_similarity]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [second order, zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x1": 0, "x2": 0}, "derivative": "reverse over reverse"}, "values": {"x1": [1.0], "x2": [0.0], "g_out": [3.0], "g_first_grad_x1": [-0.5], "g_first_grad_x2": [-1.5]}}
  - id: "5df86d"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: linalg.cross: inputs must have the same number of dimensions."
    ops: [cross]
    kind: raised
    site: "RuntimeError: linalg cross inputs must have the same number of dimensions "
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 3], "grad": true}, {"name": "y", "shape": [3], "grad": true}], "ops": [{"op": "cross", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": 0, "x": 0}}, "values": {"x": [1.0, 2.0, 3.0], "y": [2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0]}}
  - id: "be084f"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0.335076, but should be 0.288743"
    ops: [cross_entropy]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [cross_entropy.ignore_index]
    extent: {error: 0.16, largest_error: 1.0, downstream_error: 0.143}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "target", "shape": [4], "kind": "int", "domain": {"min": 0, "max": 1, "also": [-1]}}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "options": {"ignore_index": -1}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "target": [1, 0, -1, 1], "g_out": [1.0]}}
  - id: "f8a0a0"
    backend: torch
    versions: "==2.13.0"
    reason: "out is nan, but should be 0.393669"
    ops: [cross_entropy]
    kind: nan
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [cross_entropy.ignore_index]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}, {"name": "target", "shape": [4], "kind": "int", "domain": {"min": 0, "max": 1, "also": [0]}}], "ops": [{"op": "cross_entropy", "in": ["x", "target", null], "options": {"ignore_index": 0}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "target": [0, 0, 1, 1], "g_out": [1.0]}}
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
    reason: "gradient of x is 0 at [1, 1], but should be 0.4, where x = 0.4 (4 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.4, 0.4, 0.4, 0.4], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "0d00fd"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised AssertionError: expected all tensors_saved_with_vc_check to be Tensors, got types: [<class 'torch.Tensor'>, <class 'torch.distributed.device_mesh.DeviceMesh'>]"
    ops: [dropout]
    kind: raised
    site: "AssertionError: expected all tensors saved with vc check to be Tensors got t"
    modes: [static+recompute+sharded]
    case: {"format": 1, "mode": "static+recompute+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "dropout", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0], "seed": [961757102]}}
  - id: "c4582f"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.index_put.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [dynamic_update_slice]
    kind: raised
    site: "RuntimeError: aten index put default got mixed torch Tensor and DTensor ne"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "update", "shape": [2], "grad": true}, {"name": "start_indices", "shape": [1], "kind": "int", "domain": {"min": -5, "max": 5}}], "ops": [{"op": "dynamic_update_slice", "in": ["x", "update", "start_indices"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "update": [2.0, 3.0], "start_indices": [1], "g_out": [1.0, 1.0]}}
  - id: "57cdb5"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: as_strided not supported with DTensor"
    ops: [einsum]
    kind: raised
    site: "RuntimeError: as strided not supported with DTensor"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "einsum", "in": ["x", null, null], "options": {"equation": "...lll->...l"}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "48f40e"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: aten._embedding_bag.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [embedding_bag]
    kind: raised
    site: "RuntimeError: aten embedding bag default got mixed torch Tensor and DTenso"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "indices", "shape": [2, 1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "weight", "shape": [1, 1], "grad": true}], "ops": [{"op": "embedding_bag", "in": ["indices", "weight", null, null], "out": ["out"]}]}, "values": {"indices": [0, 0], "weight": [1.0], "g_out": [1.0, 1.0]}}
  - id: "bf1969"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of weight is 1 at [1, 0], but should be 0.5, where weight = 2 (1 of 2 elements wrong)"
    ops: [embedding_bag]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [embedding_bag.scale_grad_by_freq]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [indices, offsets, weight]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "indices", "shape": [3, 2], "kind": "int", "domain": {"min": 0, "max": 1}}, {"name": "weight", "shape": [2, 1], "grad": true}], "ops": [{"op": "embedding_bag", "in": ["indices", "weight", null, null], "options": {"scale_grad_by_freq": true}, "out": ["out"]}], "placements": {"indices": 0}}, "values": {"indices": [1, 1, 0, 1, 1, 0], "weight": [1.0, 2.0], "g_out": [1.0, 1.0, 1.0]}}
  - id: "88dc4f"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is nan, but should be 1, where x = 1e+30"
    ops: [gelu]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [gelu.approximate, large]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "options": {"approximate": "tanh"}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1e+30], "g_out": [1.0]}}
  - id: "a7a349"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: tensor does not have a device"
    ops: [group_norm]
    kind: raised
    site: "RuntimeError: tensor does not have a device"
    modes: [eager, static, recompute, static+recompute]
    traits: [group_norm.bias]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, "bias"], "options": {"num_groups": 2}, "out": ["out"]}], "domains": {"x": {}, "bias": {}}, "placements": {"minus_x": 2, "minus_bias": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "bias": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "86daa5"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: shape '[0]' is invalid for input of size 2"
    ops: [group_norm]
    kind: raised
    site: "RuntimeError: shape is invalid for input of size "
    modes: [eager, recompute]
    traits: [group_norm.bias, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}, {"name": "bias", "shape": [2], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, "bias"], "options": {"num_groups": 2}, "out": ["out"]}], "placements": {"bias": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "bias": [2.0, 3.0], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0], "g_first_grad_bias": [1.0, 1.0]}}
  - id: "b24117"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order tangent of out is -0.114219 at [0, 1, 0], but should be 0, where x = -100.3 (1 of 4 elements wrong)"
    ops: [group_norm]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, large, second order]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.158}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 2], "grad": true}], "ops": [{"op": "group_norm", "in": ["x", null, null], "options": {"num_groups": 1}, "out": ["out"]}], "placements": {"bias": 0}, "derivative": "forward over forward"}, "values": {"x": [-100.0, -100.0, -100.3, -100.3], "tangent_x": [1.0, 1.0, 1.0, 1.5], "tangent2_x": [1.0, 1.0, 1.0, 1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "f28e7f"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -1 at [1], but should be -0.5, where x = 2, target = 3 (2 of 2 elements wrong); gradient of target is 1 at [1], but should be 0.5, where x = 2, target = 3 (2 of 2 elements wrong)"
    ops: [huber_loss]
    kind: gradient
    site: backward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.5}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "target", "shape": [2], "grad": true}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "out": ["out"]}], "domains": {"x": {}, "target": {}}, "placements": {"minus_x": 0, "target": 0}}, "values": {"x": [1.0, 2.0], "target": [2.0, 3.0], "g_out": [1.0]}}
  - id: "5f4299"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 1.25, but should be 1"
    ops: [huber_loss]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: 0.25, largest_error: 1.0, downstream_error: 0.667}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}, {"name": "target", "shape": [3], "grad": true}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "out": ["out"]}], "domains": {"x": {}, "target": {}}, "placements": {"minus_x": 0, "target": 0}}, "values": {"x": [1.0, 2.0, 3.0], "target": [2.0, 3.0, 0.5], "g_out": [1.0]}}
  - id: "9b24bf"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 3.34533e+306, where x = 710"
    ops: [i0]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i0", "in": ["x"], "out": ["out"]}]}, "values": {"x": [710.0], "g_out": [1.0]}}
  - id: "7f1dc1"
    backend: torch
    versions: "==2.13.0"
    reason: "out is inf, but should be 3.34298e+306, where x = 710"
    ops: [i1]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {where: [x is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1", "in": ["x"], "out": ["out"]}]}, "values": {"x": [710.0], "g_out": [1.0]}}
  - id: "e56ce9"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.index_put.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [index_put]
    kind: raised
    site: "RuntimeError: aten index put default got mixed torch Tensor and DTensor ne"
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0}}, {"name": "values", "shape": [2, 1], "grad": true}], "ops": [{"op": "index_put", "in": ["x", "indices", "values"], "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "indices": [0], "values": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "8d58b8"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #1 'other'"
    ops: [instance_norm]
    kind: raised
    site: "RuntimeError: Expected a proper Tensor but got None for argument other "
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [instance_norm.bias, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, "bias"], "out": ["out"]}], "placements": {"bias": "partial", "x": 1}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0], "bias": [2.0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0], "g_first_grad_bias": [1.0]}}
  - id: "b01fb9"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 2 at [0, 0, 1], but should be 1.75, where x = 2 (1 of 2 elements wrong)"
    ops: [interpolate]
    kind: value
    site: forward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [interpolate.mode, interpolate.scale_factor]
    extent: {error: 0.143, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": 1.2, "mode": "linear"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0, 1.0]}}
  - id: "d6c5ce"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is -3 at [0, 0, 1, 2], but should be -2.06852 (6 of 6 elements wrong)"
    ops: [interpolate]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, interpolate.antialias, interpolate.mode, interpolate.scale_factor]
    extent: {error: 0.45, largest_error: 1.0, downstream_error: 0.31}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2, 1], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"scale_factor": [1.2, 3.0], "mode": "lanczos", "antialias": true}, "out": ["out"]}], "placements": {"x": 0}, "derivative": "forward"}, "values": {"x": [0.9, 0.9], "tangent_x": [1.0, -3.0]}}
  - id: "3bc678"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead."
    ops: [kron]
    kind: raised
    site: "RuntimeError: view size is not compatible with input tensor s size and str"
    modes: [eager, recompute]
    traits: [strided]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}, {"name": "y", "shape": [2, 2, 2]}], "ops": [{"op": "kron", "in": ["x", "y"], "out": ["out"]}], "domains": {"y": {}}, "placements": {"minus_y": 2}, "strides": {"x": "transposed"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "y": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "777053"
    backend: torch
    versions: "==2.13.0"
    reason: "out is nan, but should be 0, where x = -1e+30"
    ops: [layer_norm]
    kind: nan
    site: forward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1e+30], "g_out": [1.0]}}
  - id: "6b00b2"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #1 'other'"
    ops: [layer_norm]
    kind: raised
    site: "RuntimeError: Expected a proper Tensor but got None for argument other "
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [layer_norm.bias, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, "bias"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "bias": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_bias": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial"}, "derivative": "forward over forward"}, "values": {"x": [1.0], "weight": [2.0], "tangent_x": [1.0], "tangent_weight": [1.0], "tangent2_x": [1.0], "tangent2_weight": [1.0]}}
  - id: "0a0668"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 0.5, where x = 1"
    ops: [ldexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {error: -1.0, largest_error: 0.961, downstream_error: 0.961}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "exponent", "kind": "int", "domain": {"min": -3, "max": 3}}], "ops": [{"op": "ldexp", "in": ["x", "exponent"], "out": ["out"]}]}, "values": {"x": [1.0], "exponent": [-1], "g_out": [1.0]}}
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
  - id: "672157"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is nan, but should be 0, where x = 1e+10, y = 2; second-order gradient of y is nan, but should be 0, where x = 1e+10, y = 2"
    ops: [logaddexp]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [large, second order]
    extent: {where: [any is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [10000000000.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "3efe7b"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 1 at [0], but should be 2, where x = 1e+30 (1 of 2 elements wrong)"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [large]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1e+30, 2.0], "g_out": [1.0, 1.0]}}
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
    extent: {error: -9.99e-14, largest_error: 1.9e-11, downstream_error: 1.9e-12}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "derivative": "forward"}, "values": {"x": [1.0], "tangent_x": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min_open": true, "max_open": true}, "grad": true}], "ops": [{"op": "logit", "in": ["x"], "options": {"eps": 0.25}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "1d35ab"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 1, but should be 2"
    ops: [max]
    kind: value
    site: forward
    modes: [sharded, recompute+sharded]
    traits: [max.keepdims]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "max", "in": ["x"], "options": {"keepdims": true}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "e868eb"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised RuntimeError: reducing over zero-size dimension for reduction operation without identity"
    ops: [min]
    kind: raised
    site: "RuntimeError: reducing over zero size dimension for reduction operation wi"
    modes: [static+sharded, static+recompute+sharded]
    traits: [empty shard, min.keepdims]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1, 1, 1, 1], "grad": true}], "ops": [{"op": "min", "in": ["x"], "options": {"keepdims": true}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "1cd1ee"
    backend: torch
    versions: "==2.13.0"
    reason: "second-order gradient of x is nan, but should be -1.09605e-84, where x = 100"
    ops: [mish]
    kind: nan
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [large, second order]
    extent: {where: [x is large, x is positive]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "mish", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [100.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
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
  - id: "8a9a76"
    backend: torch
    versions: "==2.13.0"
    reason: "tangent of out is -2, but should be -3"
    ops: [nll_loss]
    kind: gradient
    site: backward
    modes: [eager, static]
    traits: [forward mode, nll_loss.reduction, nll_loss.weight]
    extent: {error: -0.333, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}, {"name": "target", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0, "also": [-100]}}, {"name": "weight", "shape": [1], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "nll_loss", "in": ["x", "target", "weight"], "options": {"reduction": "sum"}, "out": ["out"]}], "placements": {"target": 0}, "derivative": "forward"}, "values": {"x": [1.0], "target": [0], "weight": [2.0], "tangent_x": [1.0], "tangent_weight": [1.0]}}
  - id: "1d8c26"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: as_strided not supported with DTensor"
    ops: [permute_dims]
    kind: raised
    site: "RuntimeError: as strided not supported with DTensor"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "permute_dims", "in": ["x"], "options": {"axes": [0]}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "2263cb"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0.00593529 at [0, 1], but should be 0.0410539, where x = 2 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [pinv.rtol]
    extent: {error: -0.855, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.6}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "c4474f"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0.00752712 at [0, 1], but should be 0.00752778, where x = 1 (4 of 4 elements wrong); second-order gradient of x is -0.0203974 at [0, 1], but should be -0.0175514, where x = 1 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager, recompute, sharded, recompute+sharded]
    traits: [pinv.rtol, second order]
    extent: {error: -8.75e-05, largest_error: 0.029, downstream_error: 0.00285}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.001}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [2.828, 1.0, 4.0, 1.414], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "c7d65d"
    backend: torch
    versions: "==2.13.0"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [pixel_shuffle]
    kind: crash
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    extent: {}
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 1, 3], "grad": true}], "ops": [{"op": "pixel_shuffle", "in": ["x"], "options": {"upscale_factor": 2}, "out": ["out"]}], "placements": {"x": 2}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "7b7f7d"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.cat.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [prod]
    kind: raised
    site: "RuntimeError: aten cat default got mixed torch Tensor and DTensor need to "
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "prod", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0]}}
  - id: "cda547"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of q is 0, but should be 2, where q = 0.5"
    ops: [quantile]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, gradients: [q]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [5], "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"q": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "q": [0.5], "g_out": [1.0]}}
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
  - id: "aac6e5"
    backend: torch
    versions: "==2.13.0"
    reason: "forward raised ValueError: DTensorSpec doesn't allow specify shard_order when use_strided_shard_as_shard_order is True. This may result in conflicting shard order."
    ops: [repeat]
    kind: raised
    site: "ValueError: DTensorSpec doesn t allow specify shard order when use strid"
    modes: [static+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "repeat", "in": ["x"], "options": {"repeats": 2}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [1.0, 2.0, 3.0, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "c46085"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 6.92058e-310, but should be 1, where x = 1"
    ops: [rrelu]
    kind: gradient
    site: backward
    modes: [recompute, recompute+sharded]
    traits: [rrelu.training]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "recompute", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "rrelu", "in": ["x"], "options": {"training": true}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0], "seed": [1121201265]}}
  - id: "375d9b"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of source is 0.5, but should be 1, where x = 0, source = 0"
    ops: [scatter_reduce]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute]
    traits: [scatter_reduce.include_self, scatter_reduce.reduce, zero]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.5, where: [source is zero, x is zero], gradients: [indices, source]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "indices", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}, {"name": "source", "shape": [1], "grad": true}], "ops": [{"op": "scatter_reduce", "in": ["x", "indices", "source"], "options": {"reduce": "min", "include_self": false}, "out": ["out"]}], "placements": {"indices": 0}}, "values": {"x": [0.0], "indices": [0], "source": [0.0], "g_out": [1.0]}}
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "slogdet", "in": ["x"], "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out1"], "derivative": "forward over forward"}, "values": {"x": [1.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "37a950"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 1, where x = 0"
    ops: [softshrink]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, static+recompute, static+sharded, static+recompute+sharded]
    traits: [softshrink.lambd, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "softshrink", "in": ["x"], "options": {"lambd": 0.0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "40e57c"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: aten.cat.default got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!"
    ops: [split]
    kind: raised
    site: "RuntimeError: aten cat default got mixed torch Tensor and DTensor need to "
    modes: [sharded, recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "domain": {"min": 0}, "grad": true}], "ops": [{"op": "split", "in": ["x"], "options": {"sizes": [1, 0]}, "out": ["out0", "out1"], "tuple": true}], "outputs": ["out0", "out1"], "used": ["out0"]}, "values": {"x": [1.0], "g_out0": [1.0]}}
  - id: "6b9594"
    backend: torch
    versions: "==2.13.0"
    reason: "backward raised RuntimeError: a leaf Variable that requires grad is being used in an in-place operation."
    ops: [split]
    kind: raised
    site: "RuntimeError: a leaf Variable that requires grad is being used in an in pl"
    modes: [static, static+recompute, static+sharded, static+recompute+sharded]
    traits: [empty, second order]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1, 0], "grad": true}], "ops": [{"op": "split", "in": ["x"], "options": {"sizes": [1, 0, 0]}, "out": ["out0", "out1", "out2"], "tuple": true}], "outputs": ["out0", "out1", "out2"], "used": ["out0"], "derivative": "reverse over reverse"}, "values": {"x": [], "g_out0": [], "g_first_grad_x": []}}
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
    case: {"format": 1, "mode": "sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 5], "grad": true}, {"name": "y", "shape": [4, 5], "grad": true}], "cotangents": [{"name": "g_1", "shape": [4, 5]}], "functions": [{"name": "pair", "takes": ["x", "y"], "steps": [{"op": "multiply", "in": ["x", "y"], "out": ["out0"]}, {"op": "exp", "in": ["x"], "out": ["t2"]}, {"op": "add", "in": ["t2", "y"], "out": ["out1"]}], "returns": ["out0", "out1"], "types": {"x": {"shape": [4, 5]}, "y": {"shape": [4, 5]}, "out0": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "out1": {"shape": [4, 5]}}, "custom": {"saved": ["x", "y"], "backward": {"name": "pair", "takes": ["x", "y", "g_0", "g_1"], "steps": [{"op": "multiply", "in": ["g_0", "y"], "out": ["t1"]}, {"op": "exp", "in": ["x"], "out": ["t2"]}, {"op": "multiply", "in": ["g_1", "t2"], "out": ["t3"]}, {"op": "add", "in": ["t1", "t3"], "out": ["t4"]}, {"op": "multiply", "in": ["g_0", "x"], "out": ["t5"]}, {"op": "add", "in": ["t5", "g_1"], "out": ["t6"]}], "returns": ["t4", "t6"], "types": {"x": {"shape": [4, 5]}, "y": {"shape": [4, 5]}, "g_0": {"shape": [4, 5]}, "g_1": {"shape": [4, 5]}, "t1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "t3": {"shape": [4, 5]}, "t4": {"shape": [4, 5]}, "t5": {"shape": [4, 5]}, "t6": {"shape": [4, 5]}}}}}, {"name": "program", "takes": ["x", "y"], "steps": [{"call": "pair", "in": ["x", "y"], "out": ["product", "unused"]}, {"op": "sin", "in": ["product"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 5]}, "y": {"shape": [4, 5]}, "product": {"shape": [4, 5]}, "unused": {"shape": [4, 5]}, "out": {"shape": [4, 5]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "y"], "out": ["out"]}, {"backward": ["out"], "g": ["g_1"]}, {"show": "out", "as": "out"}], "types": {"x": {"shape": [4, 5]}, "y": {"shape": [4, 5]}, "out": {"shape": [4, 5]}, "g_1": {"shape": [4, 5]}, "t2": {"shape": [4, 5]}, "t3": {"shape": [4, 5]}}, "layouts": {"x": [0], "y": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0], "y": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0, 2.0, 3.0, 0.5], "g_1": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3c9348"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x #2 is -4.85268 at [0, 2], but should be -0.485268, where x = 3, scale = 0.5 (12 of 12 elements wrong)"
    spec: behaviours/tape/saved_input_changed
    kind: gradient
    site: backward
    modes: [static+sharded, static+recompute+sharded]
    extent: {error: 9.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "scale", "shape": [4, 3]}], "cotangents": [{"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x", "scale"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "scale"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["y"]}, {"do": "multiply_in_place", "in": ["scale"], "options": {"y": 10.0}}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "scale": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3e8fa0"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x #2 is -2.94664 at [2, 1], but should be 0.0265922, where x = 2.5 (8 of 8 elements wrong)"
    spec: behaviours/tape/saved_output_changed
    kind: gradient
    site: backward
    modes: [static+sharded]
    extent: {error: -112.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "static+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "cotangents": [{"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"with": "may_raise", "steps": [{"do": "add_in_place", "in": ["y"], "options": {"y": 1.0}}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "y": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - {same_as: "af9aea", seen: "64906ee8"}
  - {same_as: "f4df1e", seen: "c4b9aff9"}
  - {same_as: "133333", seen: "883c2714 9bae2e2e"}
  - {same_as: "ddbd34", seen: "0f3e05e6 12e152d2 420929c9 81356d60 85548380 b1385f33"}
  - {same_as: "14696f", seen: "f1e9b2af"}
  - {same_as: "6f28e0", seen: "4b3dbc79 57155984 5c2e6adb a7a07dfa"}
  - {same_as: "74b754", seen: "98fd3455"}
  - {same_as: "536b11", seen: "2fe9ac67 df350563 f7a21758"}
  - {same_as: "be084f", seen: "9e1784df a02e8e50 b616cd4c"}
  - {same_as: "f8a0a0", seen: "055d046c 2515641a 27e8ba51 f883e406"}
  - {same_as: "791490", seen: "3d8dc219 4c1443bf 9474c4ef df32f008"}
  - {same_as: "529c13", seen: "fce07d5f"}
  - {same_as: "e65607", seen: "167caa81 3e52fca1 85e5e1ac 8c176287 c727a8ea"}
  - {same_as: "cd06e3", seen: "79aa23d2"}
  - {same_as: "51d430", seen: "17ba84a3 88bcfc1e bc6a459b c6e3a815 fe275c65"}
  - {same_as: "0d00fd", seen: "0021b176 ac7c549d c222dfdd d9bb674b"}
  - {same_as: "a7a349", seen: "baad7173"}
  - {same_as: "0b33a0", seen: "2550eebc 2803aab0 5d637650 7fc6e25f"}
  - {same_as: "f28e7f", seen: "4614ea2e"}
  - {same_as: "5f4299", seen: "00242daf 1aa94196 2d84c78e 3e53abff 4339c150 76c499f1 8c137ba7 8f9df79d a8fffb7f c7674fd3"}
  - {same_as: "9b24bf", seen: "16419f61 6bfa342e b886959c"}
  - {same_as: "7f1dc1", seen: "5d6e7cdf"}
  - {same_as: "b01fb9", seen: "3cd45c29 74ad974e 7c2c3355 c5f56209 d2331d81 dff8c783 e26d3a2c e8173fcd"}
  - {same_as: "3bc678", seen: "59ea8dd6"}
  - {same_as: "777053", seen: "54397de8 8c024a91 b9226979 ca5f4c6d"}
  - {same_as: "0a0668", seen: "2445a088 53f4d2d7 54905615 5e840be9 6d8bc77e 6e812fb6 8c7cc94c 94dcc97a 9ea6f027 d9d1ff77 ecf05c1f f1827a12 f368af3a fe02f19a"}
  - {same_as: "672157", seen: "543616a2 6bb60cac b675a0dd"}
  - {same_as: "3efe7b", seen: "0a286a0d adef03be d676cf08 f74825ac"}
  - {same_as: "1d35ab", seen: "1017a4f2 7b26e062 8b5dd1c6 efc4deb2 f0ad980a"}
  - {same_as: "1cd1ee", seen: "2f526cea"}
  - {same_as: "852be8", seen: "1c75d255 1f05464d 43ae96d7 762351ed 8a8c6c96 8dda9a16 94c3f5a6 9c7b3a32 b408b61a b43a7a4d b750f006 d4ee55dd d7925109 e1bd3687 e6948ea4 f562a5e3"}
  - {same_as: "8a9a76", seen: "15c235d7 232c9204 327b572a 5df98cf7 65a1d167 693e641e 7a32572f 7c0459a4 8d09263f 9ab4d0b4 9f804889 a29177cd a8a2ac15 c8651854 d1e57f68 da2c83a9 f4f68d17 fae88d71"}
  - {same_as: "1d8c26", seen: "3af7a477 79aa23d2"}
  - {same_as: "2263cb", seen: "3286276f 77b19c38 d65ba56b"}
  - {same_as: "c4474f", seen: "ed07d859"}
  - {same_as: "c7d65d", seen: "26ee17ba"}
  - {same_as: "560ced", seen: "76f4c4de 9286d37d f1581d0b f20c970c"}
  - {same_as: "d994c9", seen: "469bf90c 8be52aa6 aa74b736 e0f7cb52 e3caef03"}
  - {same_as: "37a950", seen: "00aa7454 1585e3e5 2a194fc0 33b7d74c 71782e54"}
  - {same_as: "40e57c", seen: "178f4b2f 3072602a 5747c9e6 affc05cf"}
judged:
  - backend: torch
    checks:
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [graphs/pairs]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward]
        specs: [graphs/large]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/acosh, ops/atan, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/celu, ops/concat, ops/conv1d,
                ops/cosine_similarity, ops/einsum, ops/erfc, ops/erfinv, ops/expm1,
                ops/getitem, ops/huber_loss, ops/index_put, ops/kl_div, ops/l1_loss,
                ops/layer_norm, ops/ldexp, ops/lerp, ops/log1p, ops/logit, ops/matmul,
                ops/matrix_norm, ops/max_pool1d, ops/max_pool3d, ops/median, ops/minimum,
                ops/mse_loss, ops/outer, ops/pixel_shuffle, ops/prelu, ops/qr, ops/relu,
                ops/reshape, ops/roll, ops/slogdet, ops/sqrt, ops/stack, ops/std,
                ops/stop_gradient, ops/subtract, ops/sum, ops/svdvals, ops/take,
                ops/take_along_axis, ops/tril, ops/unstack, programs/dropout_gate,
                programs/linear_relu_mean, programs/low_rank_penalty,
                programs/mlp_cross_entropy]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/acos, ops/add_n, ops/avg_pool3d, ops/cumprod, ops/diag_embed, ops/diagonal,
                ops/embedding, ops/tanh, ops/where, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward over forward]
        specs: [graphs/small, ops/vector_norm]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/updates, ops/quantile, programs/attention_block]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/abs, ops/adaptive_avg_pool2d, ops/addmm, ops/astype, ops/avg_pool1d,
                ops/cholesky, ops/copysign, ops/cos, ops/cosh, ops/cummax, ops/digamma,
                ops/dropout, ops/dynamic_update_slice, ops/elu, ops/exp, ops/exp2,
                ops/expand_dims, ops/flatten, ops/gelu, ops/index_add, ops/kthvalue,
                ops/leaky_relu, ops/log2, ops/log_softmax, ops/masked_fill, ops/mean, ops/min,
                ops/mish, ops/multiply, ops/nanmean, ops/normalize, ops/permute_dims, ops/prod,
                ops/rms_norm, ops/round, ops/scatter_reduce, ops/sigmoid, ops/silu, ops/sinc,
                ops/smooth_l1_loss, ops/softplus, ops/softshrink, ops/solve_triangular,
                ops/square, ops/svd, ops/tanhshrink, ops/xlogy]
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
        specs: [ops/logcumsumexp, ops/trace]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/adaptive_max_pool2d, ops/adaptive_max_pool3d, ops/add, ops/atanh,
                ops/batch_norm, ops/ceil, ops/conv3d, ops/conv_transpose2d, ops/cross,
                ops/cummin, ops/det, ops/diff, ops/divide, ops/dynamic_slice, ops/eigh,
                ops/flip, ops/fmin, ops/fmod, ops/glu, ops/hardshrink, ops/instance_norm,
                ops/interpolate, ops/lgamma, ops/log, ops/log10, ops/log_sigmoid,
                ops/logsumexp, ops/masked_select, ops/matrix_exp, ops/matrix_power,
                ops/maximum, ops/nansum, ops/negative, ops/pad, ops/reciprocal, ops/rrelu,
                ops/rsqrt, ops/scatter_add, ops/selu, ops/sign, ops/sin, ops/softmax,
                ops/softsign, ops/solve, ops/split, ops/tan, ops/tensordot, ops/tile, ops/topk,
                ops/trunc, ops/unfold, ops/var, ops/vecdot]
      - modes: [eager]
        dtypes: [float32, float64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/pinv, ops/repeat]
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
                ops/max_pool2d, ops/nll_loss, ops/pow, ops/put_along_axis, ops/relu6,
                ops/remainder, ops/scaled_dot_product_attention, ops/setitem, ops/sinh,
                ops/sort, ops/squeeze, ops/triu]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward]
        specs: [graphs/small, ops/hardsigmoid, ops/kl_div]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/adaptive_avg_pool2d, ops/add_n, ops/astype, ops/avg_pool3d, ops/cholesky,
                ops/copysign, ops/cos, ops/cosh, ops/cummax, ops/cumprod, ops/digamma,
                ops/dropout, ops/dynamic_update_slice, ops/elu, ops/expand_dims, ops/index_add,
                ops/kthvalue, ops/leaky_relu, ops/log2, ops/log_softmax, ops/masked_fill,
                ops/mean, ops/nanmean, ops/normalize, ops/quantile, ops/round,
                ops/scatter_reduce, ops/sigmoid, ops/silu, ops/smooth_l1_loss, ops/softplus,
                ops/softshrink, ops/solve_triangular, ops/square, ops/svd, ops/tanh,
                ops/tanhshrink, ops/xlogy, programs/attention_block, programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/abs, ops/addmm, ops/avg_pool1d, ops/clip, ops/cosine_similarity,
                ops/erfinv, ops/exp, ops/exp2, ops/flatten, ops/gelu, ops/index_put, ops/min,
                ops/mish, ops/mse_loss, ops/multiply, ops/permute_dims, ops/pixel_shuffle,
                ops/reshape, ops/rms_norm, ops/sinc, ops/stack, ops/sum, ops/vector_norm]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/views, ops/prod]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/huber_loss]
      - modes: [eager]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [ops/acos, ops/acosh, ops/atan, ops/binary_cross_entropy,
                ops/binary_cross_entropy_with_logits, ops/celu, ops/concat, ops/conv1d,
                ops/diag_embed, ops/diagonal, ops/einsum, ops/embedding, ops/erfc, ops/expm1,
                ops/getitem, ops/l1_loss, ops/layer_norm, ops/ldexp, ops/lerp, ops/log1p,
                ops/logit, ops/matmul, ops/matrix_norm, ops/max_pool1d, ops/max_pool3d,
                ops/median, ops/minimum, ops/outer, ops/prelu, ops/qr, ops/relu, ops/roll,
                ops/slogdet, ops/sqrt, ops/std, ops/stop_gradient, ops/subtract, ops/svdvals,
                ops/take, ops/take_along_axis, ops/tril, ops/unstack, ops/where,
                programs/dropout_gate, programs/linear_relu_mean, programs/mlp_cross_entropy]
      - modes: [eager, sharded, recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/large, programs/low_rank_penalty]
      - modes: [eager, static]
        dtypes: [float64]
        derivatives: [reverse, forward over forward]
        specs: [graphs/pairs, graphs/updates]
      - modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [graphs/views]
      - modes: [eager, static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/clip, ops/hardsigmoid]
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
                ops/sinc, ops/solve, ops/tan, ops/tanhshrink, ops/unfold]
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
      - modes: [static, recompute, "recompute:reentrant", sharded, static+sharded, recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/distributed/empty_tensor]
      - modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [behaviours/recompute/only_closed_over]
      - modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [behaviours/training/closed_over_weights, graphs/small,
                programs/attention_block, programs/linear_relu_mean,
                programs/mlp_cross_entropy]
      - modes: [static, recompute, static+recompute, static+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [programs/dropout_gate]
      - modes: [static, recompute, static+recompute, static+sharded, static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [graphs/large, programs/low_rank_penalty, programs/multiply_add_sin]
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
        specs: [ops/conv3d]
      - modes: [sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/lerp, ops/linear, ops/log2, ops/minimum, ops/mish, ops/pixel_shuffle,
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
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/multiply_add_sin]
      - modes: [sharded, recompute+sharded, static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [programs/dropout_gate]
      - modes: [static+recompute]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/batch_norm, ops/copysign, ops/diff, ops/erfinv, ops/exp, ops/expand_dims,
                ops/hardswish, ops/mse_loss, ops/scaled_dot_product_attention, ops/sin,
                ops/topk, ops/tril]
      - modes: [static+recompute]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/dynamic_slice, ops/eigh, ops/eigvalsh, ops/flatten, ops/gelu,
                ops/hardshrink, ops/kl_div, ops/matrix_norm, ops/mean, ops/pad,
                ops/put_along_axis, ops/setitem, ops/square, ops/svd]
      - modes: [static+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/avg_pool3d, ops/conv1d, ops/conv_transpose1d, ops/expm1, ops/i0, ops/inv,
                ops/leaky_relu, ops/lgamma, ops/log1p, ops/log_softmax, ops/logsumexp,
                ops/multiply, ops/stack, ops/take_along_axis, ops/trace]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/adaptive_avg_pool2d, ops/atan, ops/ceil, ops/celu, ops/cosine_similarity,
                ops/digamma, ops/elu, ops/maximum, ops/outer, ops/permute_dims, ops/prod,
                ops/repeat, ops/sqrt]
      - modes: [static+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/dynamic_update_slice, ops/min]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/conv2d, ops/cumprod, ops/huber_loss]
      - modes: [recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/addmm, ops/asin, ops/exp2, ops/fmin, ops/instance_norm, ops/log,
                ops/logaddexp, ops/pinv, ops/rsqrt, ops/softmax]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/embedding_bag, ops/hypot, ops/tanh, ops/tile]
      - modes: [recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/acosh, ops/atanh, ops/cosh, ops/cross_entropy, ops/getitem, ops/max,
                ops/nanmean, ops/reciprocal, ops/reshape, ops/selu, ops/sigmoid,
                ops/stop_gradient, ops/take, ops/vecdot]
      - modes: [static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse]
        specs: [ops/abs, ops/broadcast_to, ops/diag_embed, ops/diagonal, ops/einsum, ops/erfc,
                ops/floor, ops/index_put, ops/logcumsumexp, ops/negative, ops/normalize,
                ops/qr, ops/rms_norm, ops/smooth_l1_loss, ops/softshrink, ops/std,
                ops/vector_norm, ops/where]
      - modes: [static+recompute+sharded]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/cross]
      - modes: [static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse]
        specs: [ops/atan2, ops/concat, ops/erf, ops/flip, ops/grid_sample, ops/logit,
                ops/nll_loss, ops/pow, ops/slogdet, ops/sort]
      - modes: [static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse, reverse over reverse]
        specs: [ops/split]
      - modes: [static+recompute+sharded]
        dtypes: [float64]
        derivatives: [reverse over reverse]
        specs: [ops/quantile]
      - {specs: [ops/abs], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, large]}
      - {specs: [ops/adaptive_avg_pool2d], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool2d], modes: [eager], with: [3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool3d], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [static], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/add_n], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [recompute+sharded], with: [a.grad, alpha, b.grad, beta, x.grad]}
      - {specs: [ops/asin], modes: [eager], with: [2-d, 4-d, 5-d, long, strided, zero, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=bfloat16, dtype=float16, dtype=float64, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/atan], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/atanh], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [ceil_mode, count_include_pad, padding=tuple, stride, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding, padding=tuple, stride, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [static], with: [ceil_mode, count_include_pad, padding=tuple, stride=tuple]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [ceil_mode, count_include_pad, divisor_override, padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [static+recompute], with: [bias, bias.grad, eps, training, weight, weight.grad, x.grad]}
      - {specs: [ops/binary_cross_entropy], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, weight, x.grad, 0-d, 1-d, 3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy], modes: [static], with: [reduction=mean, reduction=none, reduction=sum, target.grad, weight, x.grad]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [pos_weight, pos_weight=number, reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight=number, x.grad, 1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [sharded], with: [pos_weight, reduction=mean, reduction=none, reduction=sum, target.grad, weight, weight=number, x.grad]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [eager], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, p, x.grad, y.grad, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [recompute], with: [compute_mode=donot_use_mm_for_euclid_dist, compute_mode=use_mm_for_euclid_dist_if_necessary, x.grad, y.grad]}
      - {specs: [ops/ceil], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [static+sharded], with: [alpha]}
      - {specs: [ops/cholesky], modes: [eager], with: [upper, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [eager], with: [max, max.grad, max=number, min, min.grad, x.grad, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [static+recompute], with: [max=number, x.grad]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding, padding=same, padding=tuple, padding=valid, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding, padding=tuple, padding=valid, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, groups, output_padding=tuple, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, output_padding, output_padding=tuple, padding, padding=tuple, stride, stride=tuple, weight.grad, x.grad, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [recompute], with: [bias, bias.grad, dilation=tuple, groups, output_padding=tuple, padding=tuple, stride, weight.grad, x.grad]}
      - {specs: [ops/copysign], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [static+recompute], with: [x.grad, y.grad]}
      - {specs: [ops/cos], modes: [eager], with: [1-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [eager], with: [axis, eps, x1.grad, x2.grad, x2=number, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cosine_similarity], modes: [static+sharded], with: [axis, eps, x2.grad]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, label_smoothing, reduction=mean, reduction=none, reduction=sum, weight, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [recompute+sharded], with: [ignore_index, label_smoothing, reduction=mean, reduction=none, reduction=sum, weight, x.grad]}
      - {specs: [ops/cummax], modes: [eager], with: [axis, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cummax], modes: [recompute], with: [axis]}
      - {specs: [ops/cummin], modes: [eager], with: [axis, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/cummin], modes: [recompute], with: [axis]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/det], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [eager], with: [axis1, axis2, offset, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 3-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/diff], modes: [eager], with: [append, append.grad, axis, n, prepend, prepend.grad, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/digamma], modes: [eager], with: [1-d, 2-d, 5-d, strided, large, tiny]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/divide], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/dropout], modes: [eager], with: [p, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [recompute], with: [p]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [static+recompute], with: [x.grad]}
      - {specs: [ops/dynamic_update_slice], modes: [eager], with: [update.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/eigh], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/eigvalsh], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [static+recompute+sharded], with: [x.grad, y, y.grad, z, z.grad]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/elu], modes: [static+sharded], with: [alpha]}
      - {specs: [ops/embedding], modes: [eager], with: [padding_idx, scale_grad_by_freq, weight.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [static], with: [padding_idx, scale_grad_by_freq, weight.grad]}
      - {specs: [ops/embedding_bag], modes: [eager], with: [include_last_offset, mode=max, mode=mean, mode=sum, offsets, padding_idx, per_sample_weights, per_sample_weights.grad, weight.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/erf], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/erfc], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/erfinv], modes: [eager], with: [0-d, 2-d, 4-d, 5-d, strided, zero, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 2-d, 3-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/expm1], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/flip], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/floor], modes: [eager], with: [3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [recompute], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/fmin], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fmin], modes: [recompute+sharded], with: [y.grad]}
      - {specs: [ops/fmod], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, approximate=tanh, 0-d, 1-d, 2-d, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/getitem], modes: [eager], with: [2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/grid_sample], modes: [eager], with: [align_corners, grid.grad, mode=bicubic, mode=bilinear, padding_mode=border, padding_mode=reflection, x.grad, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/grid_sample], modes: [static+recompute+sharded], with: [grid.grad, mode=bicubic, padding_mode=border, x.grad]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [static], with: [eps, weight, weight.grad, x.grad]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [static+recompute], with: [lambd]}
      - {specs: [ops/hardsigmoid], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [max_val, min_val, 0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [recompute+sharded], with: [delta, reduction=mean, target.grad, x.grad]}
      - {specs: [ops/hypot], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/i0], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/i1], modes: [eager], with: [0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [eager], with: [alpha, axis, source.grad, x.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [recompute], with: [axis, source.grad, x.grad]}
      - {specs: [ops/index_put], modes: [eager], with: [accumulate, values.grad, x.grad, 2-d, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [recompute+sharded], with: [bias, bias.grad, weight, weight.grad, x.grad]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, mode, mode=area, mode=bicubic, mode=bilinear, mode=linear, recompute_scale_factor, scale_factor=tuple, size, size=tuple, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [recompute], with: [mode=area, recompute_scale_factor, scale_factor=tuple]}
      - {specs: [ops/inv], modes: [eager], with: [4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [eager], with: [log_target, reduction=batchmean, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/kl_div], modes: [static+recompute], with: [log_target, reduction=batchmean, reduction=sum, target.grad, x.grad]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [recompute], with: [x.grad, y.grad]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [static], with: [axis, keepdims]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [static], with: [reduction=mean, reduction=none, target.grad, x.grad]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/layer_norm], modes: [recompute], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/ldexp], modes: [eager], with: [x.grad, 1-d, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/ldexp], modes: [static], with: [x.grad]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/leaky_relu], modes: [static+sharded], with: [negative_slope]}
      - {specs: [ops/lerp], modes: [eager], with: [weight.grad, weight=number, x.grad, x=number, y.grad, 0-d, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/lerp], modes: [sharded], with: [weight.grad, x.grad, y.grad]}
      - {specs: [ops/lgamma], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/linear], modes: [sharded], with: [bias, bias.grad, weight.grad, x.grad]}
      - {specs: [ops/log], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log1p], modes: [eager], with: [0-d, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [0-d, 1-d, 3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logcumsumexp], modes: [static+recompute+sharded], with: [axis]}
      - {specs: [ops/logit], modes: [eager], with: [eps, 0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis, axis=tuple, keepdims, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [static+sharded], with: [axis=tuple, keepdims, x.grad]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 1-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [static], with: [value.grad, x.grad]}
      - {specs: [ops/masked_select], modes: [eager], with: [x.grad, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [static], with: [x.grad, y.grad]}
      - {specs: [ops/matrix_exp], modes: [eager], with: [3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [eager], with: [keepdims, ord, ord=fro, 3-d, 4-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [static+recompute], with: [keepdims, ord, ord=fro]}
      - {specs: [ops/matrix_power], modes: [eager], with: [3-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [eager], with: [axis, axis=tuple, keepdims, 0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [ceil_mode, dilation, dilation=tuple, padding, padding=tuple, stride=tuple, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [static], with: [dilation, dilation=tuple, padding, padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [ceil_mode, dilation, dilation=tuple, padding=tuple, stride, stride=tuple, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [static], with: [ceil_mode, dilation, padding=tuple, stride=tuple]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [ceil_mode, dilation=tuple, padding, padding=tuple, stride, stride=tuple, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/mean], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [eager], with: [axis, interpolation=lower, keepdims, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [recompute], with: [axis, interpolation=lower, keepdims]}
      - {specs: [ops/min], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/mish], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/nanmean], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/nansum], modes: [eager], with: [axis=tuple, keepdims, 0-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [static], with: [keepdims]}
      - {specs: [ops/negative], modes: [eager], with: [1-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/nll_loss], modes: [static+recompute+sharded], with: [ignore_index, reduction=mean, reduction=none, reduction=sum, weight, x.grad]}
      - {specs: [ops/normalize], modes: [eager], with: [axis, axis=tuple, eps, p, 0-d, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [static+recompute+sharded], with: [axis, eps]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/outer], modes: [static+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/pad], modes: [eager], with: [mode=circular, mode=constant, mode=reflect, mode=replicate, value, x.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/permute_dims], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pinv], modes: [eager], with: [rtol, 2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/pixel_shuffle], modes: [eager], with: [3-d, 4-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [static+recompute+sharded], with: [x.grad, y.grad]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/prod], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 1-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [static+recompute], with: [axis, values.grad, x.grad]}
      - {specs: [ops/qr], modes: [eager], with: [mode=reduced, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/qr], modes: [static+recompute+sharded], with: [mode=reduced]}
      - {specs: [ops/quantile], modes: [eager], with: [axis, axis=tuple, interpolation=linear, interpolation=lower, interpolation=midpoint, keepdims, q.grad, x.grad, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [0-d, 1-d, 2-d, 5-d, long, strided, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [1-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [sharded], with: [x.grad, y.grad]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [static+sharded], with: [axis]}
      - {specs: [ops/reshape], modes: [eager], with: [2-d, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [eager], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [static+recompute+sharded], with: [normalized_shape=tuple, weight, weight.grad, x.grad]}
      - {specs: [ops/roll], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [static], with: [axis]}
      - {specs: [ops/round], modes: [eager], with: [0-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [eager], with: [lower, training, upper, 0-d, 1-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [recompute], with: [lower, training, upper]}
      - {specs: [ops/rsqrt], modes: [eager], with: [2-d, 3-d, 4-d, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [static+recompute], with: [attn_mask, attn_mask.grad, key.grad, query.grad, scale, value.grad]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/scatter_add], modes: [recompute], with: [axis, source.grad, x.grad]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [axis, include_self, reduce=max, reduce=mean, reduce=min, reduce=prod, reduce=sum, source.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/scatter_reduce], modes: [recompute], with: [axis, include_self, reduce=min, reduce=prod, source.grad, x.grad]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/sigmoid], modes: [eager], with: [0-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [1-d, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [0-d, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sinc], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [0-d, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/slogdet], modes: [eager], with: [2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [eager], with: [beta, reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/smooth_l1_loss], modes: [static+recompute+sharded], with: [reduction=sum, target.grad, x.grad]}
      - {specs: [ops/softmax], modes: [eager], with: [axis, 1-d, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [recompute+sharded], with: [axis]}
      - {specs: [ops/softplus], modes: [eager], with: [beta, threshold, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [static], with: [beta, threshold]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [static+recompute+sharded], with: [lambd]}
      - {specs: [ops/softsign], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [eager], with: [a.grad, b.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [static], with: [a.grad, b.grad]}
      - {specs: [ops/solve_triangular], modes: [eager], with: [a.grad, b.grad, left, unitriangular, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/solve_triangular], modes: [static], with: [a.grad, b.grad, left, unitriangular]}
      - {specs: [ops/sort], modes: [eager], with: [axis, descending, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sort], modes: [static+recompute+sharded], with: [axis, descending]}
      - {specs: [ops/split], modes: [eager], with: [axis, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [1-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [axis, axis=tuple, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [static+sharded], with: [axis]}
      - {specs: [ops/std], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 1-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [static+recompute+sharded], with: [axis, correction]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 2-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sum], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [eager], with: [full_matrices, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/svd], modes: [static+recompute], with: [full_matrices]}
      - {specs: [ops/svdvals], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 1-d, 2-d, 4-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [recompute+sharded], with: [axis, x.grad]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take_along_axis], modes: [static+sharded], with: [x.grad]}
      - {specs: [ops/tan], modes: [eager], with: [1-d, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/tanhshrink], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 2-d, 3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [recompute], with: [axes, axes=tuple, x.grad, y.grad]}
      - {specs: [ops/tile], modes: [eager], with: [0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [static+recompute], with: [axis, largest]}
      - {specs: [ops/trace], modes: [eager], with: [2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [eager], with: [k, 3-d, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/triu], modes: [eager], with: [k, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/trunc], modes: [eager], with: [0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unfold], modes: [eager], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [eager], with: [axis, axis=tuple, correction, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [recompute], with: [axis, axis=tuple, correction, keepdims]}
      - {specs: [ops/vecdot], modes: [eager], with: [axis, x.grad, y.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [recompute+sharded], with: [axis, x.grad, y.grad]}
      - {specs: [ops/vector_norm], modes: [eager], with: [axis=tuple, keepdims, ord, 0-d, 1-d, 3-d, long, zero, large, tiny]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/where], modes: [static+recompute+sharded], with: [x.grad, x=number, y.grad]}
      - {specs: [ops/xlogy], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/xlogy], modes: [recompute], with: [x.grad, x=number, y.grad]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/low_rank_penalty], modes: [eager], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/low_rank_penalty], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 0-d, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [static, recompute, sharded, static+sharded, recompute+sharded], with: [multiply.x.grad, multiply.y.grad]}
