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
    case: {"format": 1, "mode": "static+sharded", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "domain": {"min": -1, "max": 1, "min_open": true, "max_open": true}, "grad": true}, {"name": "y", "shape": [1], "kind": "int", "domain": {"min": -1, "max": 0, "distinct": 0}}, {"name": "z", "shape": [1], "grad": true}, {"name": "u", "grad": true}], "ops": [{"op": "gelu", "in": ["x"], "out": ["t1"]}, {"op": "put_along_axis", "in": ["t1", "y", "t1"], "options": {"axis": 0}, "out": ["t2"]}, {"op": "l1_loss", "in": ["x", "z"], "options": {"reduction": "sum"}, "out": ["t3"]}, {"op": "stack", "in": [["t3", "u"]], "options": {"axis": -1}, "out": ["t4"]}, {"op": "astype", "in": ["t4"], "options": {"dtype": "float16"}, "out": ["t5"]}, {"op": "softshrink", "in": ["t4"], "options": {"lambd": 0.0}, "out": ["t6"]}, {"op": "erfinv", "in": ["x"], "out": ["t8"]}], "outputs": ["t2", "t5", "t6", "t8"], "used": ["t2", "t5", "t6", "t8"], "regions": [[3, 6], [6, 7]], "placements": {"x": 0, "z": 0}}, "values": {"x": [0.5], "y": [0], "z": [2.0], "u": [3.0], "g_t2": [1.0], "g_t5": [1.0, 1.0], "g_t6": [1.0, 1.0], "g_t8": [1.0]}}
  - id: "de2cb9"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of target is -inf, but should be -100, where x = 1, target = 0.5"
    ops: [binary_cross_entropy]
    kind: nan
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "cosine_similarity", "in": ["x1", "x2"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x1": 0, "x2": 0}, "derivative": "reverse over reverse"}, "values": {"x1": [1.0], "x2": [0.0], "g_out": [3.0], "g_first_grad_x1": [-0.5], "g_first_grad_x2": [-1.5]}}
  - id: "be084f"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 0.335076, but should be 0.288743"
    ops: [cross_entropy]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    traits: [cross_entropy.ignore_index]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0, 0.0], "tangent_x": [1.0, 1.0], "tangent2_x": [1.0, 1.0]}}
  - id: "e65607"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0 at [1, 1], but should be 0.4, where x = 0.4 (4 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hardsigmoid", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "f28e7f"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -1 at [1], but should be -0.5, where x = 2, target = 3 (2 of 2 elements wrong); gradient of target is 1 at [1], but should be 0.5, where x = 2, target = 3 (2 of 2 elements wrong)"
    ops: [huber_loss]
    kind: gradient
    site: backward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
    case: {"format": 1, "mode": "sharded", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "target", "shape": [2], "grad": true}], "ops": [{"op": "huber_loss", "in": ["x", "target"], "out": ["out"]}], "domains": {"x": {}, "target": {}}, "placements": {"minus_x": 0, "target": 0}}, "values": {"x": [1.0, 2.0], "target": [2.0, 3.0], "g_out": [1.0]}}
  - id: "5f4299"
    backend: torch
    versions: "==2.13.0"
    reason: "out is 1.25, but should be 1"
    ops: [huber_loss]
    kind: value
    site: forward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [1], "grad": true}, {"name": "weight", "shape": [1], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", "weight", null], "out": ["out"]}], "placements": {"weight": "partial"}, "derivative": "forward over forward"}, "values": {"x": [1.0], "weight": [2.0], "tangent_x": [1.0], "tangent_weight": [1.0], "tangent2_x": [1.0], "tangent2_weight": [1.0]}}
  - id: "0a0668"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is 0, but should be 0.5, where x = 1"
    ops: [ldexp]
    kind: gradient
    site: backward
    modes: [eager, static, recompute, sharded, static+recompute, static+sharded, recompute+sharded, static+recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "mish", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [100.0], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "852be8"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x is -2 at [1], but should be -1, where x = 2, target = 3 (2 of 2 elements wrong)"
    ops: [mse_loss]
    kind: gradient
    site: backward
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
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
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "options": {"rtol": 0.001}, "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [2.828, 1.0, 4.0, 1.414], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "c7d65d"
    backend: torch
    versions: "==2.13.0"
    reason: "the process was killed by signal 6 (Aborted)"
    ops: [pixel_shuffle]
    kind: crash
    modes: [sharded, static+sharded, recompute+sharded, static+recompute+sharded]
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
    reason: "gradient of x is 6.94612e-310, but should be 1, where x = 1"
    ops: [rrelu]
    kind: gradient
    site: backward
    modes: [recompute, recompute+sharded]
    traits: [rrelu.training]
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
    case: {"format": 1, "mode": "static+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 3], "grad": true}, {"name": "scale", "shape": [4, 3]}], "cotangents": [{"name": "g_2", "shape": [4, 3]}], "functions": [{"name": "program", "takes": ["x", "scale"], "steps": [{"op": "sin", "in": ["x"], "out": ["t1"]}, {"op": "tanh", "in": ["t1"], "out": ["t2"]}, {"op": "multiply", "in": ["t2", "scale"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "out": {"shape": [4, 3]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x", "scale"], "out": ["y"]}, {"do": "multiply_in_place", "in": ["scale"], "options": {"y": 10.0}}, {"with": "may_raise", "steps": [{"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 3]}, "scale": {"shape": [4, 3]}, "t1": {"shape": [4, 3]}, "g_1": {"shape": [4, 3]}, "t2": {"shape": [4, 3]}, "y": {"shape": [4, 3]}, "t4": {"shape": [4, 3]}, "g_2": {"shape": [4, 3]}, "t5": {"shape": [4, 3]}}, "layouts": {"x": [0], "scale": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0], "scale": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "3e8fa0"
    backend: torch
    versions: "==2.13.0"
    reason: "gradient of x #2 is -2.94664 at [2, 1], but should be 0.0265922, where x = 2.5 (8 of 8 elements wrong)"
    spec: behaviours/tape/saved_output_changed
    kind: gradient
    site: backward
    modes: [static+sharded]
    case: {"format": 1, "mode": "static+sharded", "script": {"dtype": "float64", "inputs": [{"name": "x", "shape": [4, 2], "grad": true}], "cotangents": [{"name": "g_2", "shape": [4, 2]}], "functions": [{"name": "program", "takes": ["x"], "steps": [{"op": "tanh", "in": ["x"], "out": ["out"]}], "returns": ["out"], "types": {"x": {"shape": [4, 2]}, "out": {"shape": [4, 2]}}, "marks": ["recompute", "static"]}], "steps": [{"call": "program", "in": ["x"], "out": ["y"]}, {"with": "may_raise", "steps": [{"do": "add_in_place", "in": ["y"], "options": {"y": 1.0}}, {"backward": ["y"], "g": ["g_2"]}, {"do": "read_gradient", "in": ["x"], "out": ["t5"]}, {"show": "t5", "as": "gradient of x #2", "role": "gradient", "of": "x"}]}], "types": {"x": {"shape": [4, 2]}, "t1": {"shape": [4, 2]}, "g_1": {"shape": [4, 2]}, "t2": {"shape": [4, 2]}, "y": {"shape": [4, 2]}, "t4": {"shape": [4, 2]}, "g_2": {"shape": [4, 2]}, "t5": {"shape": [4, 2]}}, "layouts": {"x": [0]}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "g_2": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - {same_as: "af9aea", seen: "e4c1db42"}
  - {same_as: "133333", seen: "014293e3 770786a1"}
  - {same_as: "ddbd34", seen: "8f90b9ac e77c8b8c fe070f67"}
  - {same_as: "14696f", seen: "7a91b1d0"}
  - {same_as: "6f28e0", seen: "5516575b 7a3153ca 9d2beec9 af152471"}
  - {same_as: "74b754", seen: "a57aee7b"}
  - {same_as: "536b11", seen: "c0439dba ea27d4e0"}
  - {same_as: "be084f", seen: "0a32b558 2c252b4f 4765c28b"}
  - {same_as: "f8a0a0", seen: "69868e6a 849ddcc0 8513894f ab476dfc"}
  - {same_as: "791490", seen: "41c46111 77a1d057 e757d68c f1d4c20c"}
  - {same_as: "529c13", seen: "a1183df1"}
  - {same_as: "e65607", seen: "58d5c2fc 65dc42a3 cc988db5 d7c03edb"}
  - {same_as: "cd06e3", seen: "c5c65cc0"}
  - {same_as: "51d430", seen: "25e93b0e 36af12a9 3eb9bfca 408d7b35 cce6d8d8"}
  - {same_as: "0d00fd", seen: "2d08e9f7 3e83c707 5e48fc71 ef8d7b18"}
  - {same_as: "a7a349", seen: "ac67d5c1"}
  - {same_as: "0b33a0", seen: "098bd3e0 43336d04 99115c73 a62093ca"}
  - {same_as: "f28e7f", seen: "c62ff453"}
  - {same_as: "5f4299", seen: "014cb61e 23634917 2cae647d b4894871"}
  - {same_as: "9b24bf", seen: "2f1ce445 dc6f6e08 e446ab9d"}
  - {same_as: "7f1dc1", seen: "854e2adc"}
  - {same_as: "3bc678", seen: "62952ac6"}
  - {same_as: "777053", seen: "77adfd58 bc8e0f67 ce11d79a d6b5b53d"}
  - {same_as: "0a0668", seen: "43a4a274 5bf7e0de 7ada13e3 7e2b672e 82232569 852a4640 b6408526"}
  - {same_as: "672157", seen: "0968e05b a9e2c1fa b2d8b91f"}
  - {same_as: "3efe7b", seen: "e0bf2f2b ea05aab7"}
  - {same_as: "1d35ab", seen: "0b29c3d4 31d8e5f0 8e4813ea"}
  - {same_as: "1cd1ee", seen: "c9592693"}
  - {same_as: "852be8", seen: "0e19ebb7 6ea5af69 7e3ae9b5 8e9535d3 bbd8f22d beeb9770 d66ca59d d94d0114"}
  - {same_as: "8a9a76", seen: "39ad4b9f 57994686 6fb754e2 8be20a61 8d3934a4 a82c085b a8e14955 f218d887"}
  - {same_as: "1d8c26", seen: "676cce71 c5c65cc0"}
  - {same_as: "2263cb", seen: "4642e910 4e46b47e 4fccd5ab"}
  - {same_as: "c4474f", seen: "2614558e"}
  - {same_as: "c7d65d", seen: "324d615b"}
  - {same_as: "560ced", seen: "177fc069 cbef288c"}
  - {same_as: "d994c9", seen: "3da440dc af128bec d3548bcd db5df982"}
  - {same_as: "37a950", seen: "5b8d6dee 76cb6ec9 f78585b8"}
  - {same_as: "40e57c", seen: "64702478 88586d30 eb284c90 ebbdef5e"}
