format: 1
known:
  - id: "444e8a"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "it raised ValueError: Negative dimension size caused by subtracting 2 from 1 for '{{node gradient_tape/gradient_tape/AvgPool3D}} = AvgPool3D[T=DT_FLOAT, data_format=\"NDHWC\", ksize=[1, 2, 1, 1, 1], padding=\"VALID\", strides=[1, 1, 1, 1, 1]](tangents)' with input shapes: [1,1,1,1,1]."
    ops: [adaptive_avg_pool3d]
    kind: raised
    site: "ValueError: Negative dimension size caused by subtracting from for node "
    modes: [eager]
    traits: [forward mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "adaptive_avg_pool3d", "in": ["x"], "options": {"output_size": [null, 2, 3]}, "out": ["out"]}], "placements": {"x": 0}, "derivative": "forward"}, "values": {"x": [1.0], "tangent_x": [1.0]}}
  - id: "bc913d"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised InvalidArgumentError: The ksize dimension 2 (value 2) is larger than the input tensor dimension 2 (value 1). [Op:MaxPool]"
    ops: [adaptive_max_pool1d]
    kind: raised
    site: "InvalidArgumentError: The ksize dimension is larger than the input tensor dimensio"
    modes: [eager]
    dtypes: [bfloat16, float16, float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "adaptive_max_pool1d", "in": ["x"], "options": {"output_size": [1]}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0], "g_out": [1.0]}}
  - id: "63aa6c"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "tangent of out is 0 at [0, 4], but should be 1 (3 of 6 elements wrong)"
    ops: [adaptive_max_pool1d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, infinite, large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2], "grad": true}], "ops": [{"op": "adaptive_max_pool1d", "in": ["x"], "options": {"output_size": 6}, "out": ["out"]}], "derivative": "forward"}, "values": {"x": [1.0, "-inf"], "tangent_x": [1.0, 1.0]}}
  - id: "b02d88"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised InvalidArgumentError: The ksize dimension 1 (value 2) is larger than the input tensor dimension 1 (value 1). [Op:MaxPool]"
    ops: [adaptive_max_pool2d]
    kind: raised
    site: "InvalidArgumentError: The ksize dimension is larger than the input tensor dimensio"
    modes: [eager]
    dtypes: [bfloat16, float16, float32]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1], "grad": true}], "ops": [{"op": "adaptive_max_pool2d", "in": ["x"], "options": {"output_size": [1, 2]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0], "g_out": [1.0, 1.0]}}
  - id: "0fe142"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised InvalidArgumentError: The ksize dimension 1 (value 2) is larger than the input tensor dimension 1 (value 1). [Op:MaxPool3D]"
    ops: [adaptive_max_pool3d]
    kind: raised
    site: "InvalidArgumentError: The ksize dimension is larger than the input tensor dimensio"
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "adaptive_max_pool3d", "in": ["x"], "options": {"output_size": [1, 4, null]}, "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "c72734"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "at a kink, gradient of x is [1, 2], which is no subgradient; an even split would give [0.5, 1.5]"
    ops: [adaptive_max_pool3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 3, 2], "grad": true}], "ops": [{"op": "adaptive_max_pool3d", "in": ["x"], "options": {"output_size": 2}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.1, 4.0, 0.1, -6.0, -7.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "43aac9"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 4 at [1, 1, 1, 1], but should be 2, where x = -4.9e-06 (1 of 16 elements wrong)"
    ops: [adaptive_max_pool3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2, 2], "grad": true}], "ops": [{"op": "adaptive_max_pool3d", "in": ["x"], "options": {"output_size": [2, 3, 4]}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 4.9e-06, -4.5, -4.9e-06], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "4c0698"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0.5, but should be -0.5, where x = 0, target = 0.5, pos_weight = 3"
    ops: [binary_cross_entropy_with_logits]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [binary_cross_entropy_with_logits.pos_weight, zero]
    extent: {error: -2.0, largest_error: 1.0, downstream_error: 1.0, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0, "max": 1}, "grad": true}, {"name": "pos_weight", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "binary_cross_entropy_with_logits", "in": ["x", "target", null, "pos_weight"], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [0.0], "target": [0.5], "pos_weight": [3.0], "g_out": [1.0]}}
  - id: "cfcc71"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 2, but should be 1, where x = 0"
    ops: [celu]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [zero]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0, factor: 2.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "celu", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "c99394"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "it raised TypeError: `dtype` <dtype: 'variant'> is not compatible with 1 of dtype int64."
    ops: [col2im]
    kind: raised
    site: "TypeError:  dtype dtype variant is not compatible with of dtype int "
    modes: [eager]
    traits: [col2im.stride, forward mode]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 1, 9], "grad": true}], "ops": [{"op": "col2im", "in": ["x"], "options": {"output_size": [3, 7], "kernel_size": 1, "stride": [1, 3]}, "out": ["out"]}], "placements": {"x": 0}, "derivative": "forward"}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0, 5.0, 6.0, 7.0, 3.5, 0.125, 4.5, 5.5, 6.5, 1.0], "tangent_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "e02351"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "it raised AttributeError: 'IndexedSlices' object has no attribute '_id'"
    ops: [col2im]
    kind: raised
    site: "AttributeError:  IndexedSlices object has no attribute id "
    modes: [eager]
    traits: [col2im.padding, col2im.stride, forward mode, second order]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 6], "grad": true}], "ops": [{"op": "col2im", "in": ["x"], "options": {"output_size": [2, 3], "kernel_size": 1, "padding": 1, "stride": [3, 2]}, "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5], "tangent_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "tangent2_x": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "fa658b"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is nan, but should be 1"
    ops: [corrcoef]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "corrcoef", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, -3e+19], "g_out": [1.0]}}
  - id: "8f6881"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is nan at [0, 0, 0], but should be 0, where x = 1 (2 of 3 elements wrong)"
    ops: [ctc_loss]
    kind: nan
    site: backward
    modes: [eager]
    traits: [second order]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3, 1, 1], "grad": true}, {"name": "targets", "shape": [1, 1], "kind": "int", "domain": {"min": 1, "max": 0, "also": [1]}}, {"name": "input_lengths", "shape": [1], "kind": "int", "domain": {"min": 3, "max": 6}}, {"name": "target_lengths", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}], "ops": [{"op": "ctc_loss", "in": ["x", "targets", "input_lengths", "target_lengths"], "out": ["out"]}], "placements": {"target_lengths": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1.0, 2.0, 3.0], "targets": [1], "input_lengths": [3], "target_lengths": [0], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0, 1.0]}}
  - id: "04752b"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 708.084, but should be 722.955"
    ops: [ctc_loss]
    kind: value
    site: forward
    modes: [eager]
    traits: [ctc_loss.blank, large]
    extent: {error: -0.0206, largest_error: 1.0, downstream_error: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4, 1, 2], "grad": true}, {"name": "targets", "shape": [1, 1], "kind": "int", "domain": {"min": 2, "max": 0, "also": [0]}}, {"name": "input_lengths", "shape": [1], "kind": "int", "domain": {"min": 3, "max": 5}}, {"name": "target_lengths", "shape": [1], "kind": "int", "domain": {"min": 0, "max": 0}}], "ops": [{"op": "ctc_loss", "in": ["x", "targets", "input_lengths", "target_lengths"], "options": {"blank": 1}, "out": ["out"]}], "placements": {"targets": 0, "input_lengths": 0, "target_lengths": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 720.5, 0.75], "targets": [0], "input_lengths": [4], "target_lengths": [0], "g_out": [1.0]}}
  - id: "17b74c"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0 at [0], but should be 1, where x = -2e-07 (1 of 2 elements wrong)"
    ops: [cumprod]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [-2e-07, 2.0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "25642d"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0 at [1], but should be 1, where x = 0 (2 of 2 elements wrong)"
    ops: [cumprod]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "cumprod", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0, 0.0], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0]}}
  - id: "fd7941"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is -2.506008e-20, but should be -2.506e-20"
    ops: [det]
    kind: precision
    site: forward
    modes: [eager]
    traits: [slight, tiny]
    dtypes: [float32]
    extent: {error: 3.14e-06, largest_error: 7.9e-25, downstream_error: 1.46e-35}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-1.12e-10, 9.8e-11, 9.8e-11, 1.38e-10], "g_out": [1.0]}}
  - id: "563099"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0 at [0, 1], but should be -1, where x = 0 (2 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 0.0, 0.0, 1.0], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "b0965a"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0 at [1, 1], but should be 1, where x = -0.0009 (2 of 4 elements wrong)"
    ops: [det]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "det", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.0009, -0.0009, 0.0009, -0.0009], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "2f8cdc"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 2.85429e+12, but should be 9.76969, where x = -9.5"
    ops: [digamma]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: 292000000000.0, largest_error: 1.0, downstream_error: 1.0, where: [x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "digamma", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-9.5], "g_out": [1.0]}}
  - id: "bd0640"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0.999324 at [0, 0], but should be 1, where x = 1e-09 (2 of 4 elements wrong)"
    ops: [eigh, matmul, multiply, permute_dims]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: -0.000676, largest_error: 0.0068, downstream_error: 0.000676, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "eigh", "in": ["x"], "out": ["w", "v"], "tuple": true}, {"op": "multiply", "in": ["v", "w"], "out": ["t14"]}, {"op": "permute_dims", "in": ["v"], "options": {"axes": [1, 0]}, "out": ["t15"]}, {"op": "matmul", "in": ["t14", "t15"], "out": ["out"]}], "regions": [[0, 2], [3, 4]], "placements": {"x": 0}}, "values": {"x": [1e-09, 2.0, 1e-09, 1.67e-09], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "6fa8d0"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order tangent of t5 is 3, but should be 6"
    ops: [eigvalsh, multiply]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order, tensor twice]
    extent: {error: -0.5, largest_error: 1.0, downstream_error: 0.555}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "eigvalsh", "in": ["x"], "out": ["w"]}, {"op": "multiply", "in": ["w", "w"], "out": ["t4"]}, {"op": "multiply", "in": ["t4", "w"], "out": ["t5"]}], "outputs": ["t5"], "used": ["t5"], "regions": [[0, 2]], "derivative": "forward over forward"}, "values": {"x": [1.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "b65185"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "tangent of out is nan, but should be 0, where x = -inf"
    ops: [exp2]
    kind: nan
    site: backward
    modes: [eager]
    traits: [forward mode, infinite, large]
    extent: {where: [x is infinite, x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "exp2", "in": ["x"], "out": ["out"]}], "derivative": "forward"}, "values": {"x": ["-inf"], "tangent_x": [1.0]}}
  - id: "77c04f"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0, but should be 1, where x = 0, y = 2"
    ops: [fmod]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero], gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "fmod", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [0.0], "y": [2.0], "g_out": [1.0]}}
  - id: "56f83e"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 1, but should be 0.500149, where a = 800000"
    ops: [gammainc]
    kind: value
    site: forward
    modes: [eager]
    traits: [large, tensor twice]
    extent: {error: 0.999, largest_error: 1.0, downstream_error: 0.0, where: [a is large, x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "gammainc", "in": ["a", "a"], "out": ["out"]}]}, "values": {"a": [800000.0], "g_out": [1.0]}}
  - id: "2c8d4a"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 1.5362, but should be 0.499851, where a = 800000"
    ops: [gammaincc]
    kind: value
    site: forward
    modes: [eager]
    traits: [large, tensor twice]
    extent: {error: 2.07, largest_error: 1.0, downstream_error: 0.0, where: [a is large, x is large], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "gammaincc", "in": ["a", "a"], "out": ["out"]}], "placements": {"a": "partial"}}, "values": {"a": [800000.0], "g_out": [1.0]}}
  - id: "8b25eb"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is -1.41421, but should be -0.707107, where x = -3.7"
    ops: [hypot]
    kind: gradient
    site: backward
    modes: [eager]
    dtypes: [bfloat16, float16, float32]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "hypot", "in": ["x", 3.7], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-3.7], "g_out": [1.0]}}
  - id: "38982f"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0, but should be 1.76777, where x = 0.4, y = -0.4; second-order gradient of y is 0, but should be 1.76777, where x = 0.4, y = -0.4"
    ops: [hypot]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second fault, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.4], "y": [-0.4], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "5d8832"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of y is 0, but should be 1, where x = 1, y = 0"
    ops: [hypot]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [any is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0], "y": [0.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "7cffe7"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is inf, but should be 2048, where x = 5.4e-20, y = 5.4e-20"
    ops: [hypot]
    kind: nan
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {where: [x is tiny, y is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "hypot", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [5.4e-20], "y": [5.4e-20], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "0de91c"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is -0.000549316, but should be -0.00033375, where x = -0.00089"
    ops: [i1]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: 0.646, largest_error: 1.0, downstream_error: 1.0, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.00089], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "3c3e1e"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is inf, but should be -1, where x = 5.4e-20"
    ops: [i1e]
    kind: nan
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {where: [x is tiny], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "i1e", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [5.4e-20], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "75ef11"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: Incompatible shapes: [6] vs. [7] [Op:AddV2]"
    ops: [ihfft]
    kind: raised
    site: "InvalidArgumentError: Incompatible shapes vs "
    modes: [eager]
    traits: [ihfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [7], "grad": true}], "ops": [{"op": "ihfft", "in": ["x"], "options": {"n": 6}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25], "g_out": {"real": [1.0, 1.0, 1.0, 1.0], "imag": [0.0, 0.0, 0.0, 0.0]}}}
  - id: "c4f416"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is nan at [0, 0, 0, 0, 0], but should be -0.377964, where x = 1 (8 of 8 elements wrong)"
    ops: [instance_norm]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2, 2, 2], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"weight": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 1e+28], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "9be500"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 2 at [0, 0, 0], but should be 1, where x = 1 (1 of 2 elements wrong)"
    ops: [instance_norm]
    kind: value
    site: forward
    modes: [eager]
    traits: [instance_norm.bias, large]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 2]}, {"name": "bias", "shape": [1], "grad": true}], "ops": [{"op": "instance_norm", "in": ["x", null, "bias"], "out": ["out"]}], "placements": {"bias": "partial"}}, "values": {"x": [1.0, 3e+19], "bias": [2.0], "g_out": [1.0, 1.0]}}
  - id: "1a983f"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of g_out is 0 at [0, 0, 2, 2], but should be 1 (12 of 12 elements wrong)"
    ops: [interpolate]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [interpolate.mode, interpolate.size, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "interpolate", "in": ["x"], "options": {"size": [4, 3], "mode": "bilinear"}, "out": ["out"]}], "placements": {"x": 2}, "derivative": "reverse over reverse"}, "values": {"x": [1.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0]}}
  - id: "5ec9a0"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised UnimplementedError: Broadcast between [2,1,2,1,2,1] and [1,2,1,2,1,2] is not supported yet. [Op:Mul]"
    ops: [kron]
    kind: raised
    site: "UnimplementedError: Broadcast between and is not supported yet "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2, 2], "grad": true}, {"name": "y", "shape": [2, 2, 2], "grad": true}], "ops": [{"op": "kron", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75], "y": [2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0], "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "ff307d"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 0 at [0], but should be 1, where x = 1 (2 of 2 elements wrong)"
    ops: [layer_norm]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"bias": 0}}, "values": {"x": [1.0, -3e+19], "g_out": [1.0, 1.0]}}
  - id: "da21e2"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is nan at [0], but should be 0.57735, where x = 1 (4 of 4 elements wrong)"
    ops: [layer_norm]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [4], "grad": true}], "ops": [{"op": "layer_norm", "in": ["x", null, null], "out": ["out"]}], "placements": {"x": "partial", "weight": 1}}, "values": {"x": [1.0, 2.0, -1e+28, 0.5], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "9e2fc9"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 1.06137e+16, but should be 11.9537, where x = -9.36"
    ops: [lgamma]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, second order]
    extent: {error: 888000000000000.0, largest_error: 1.0, downstream_error: 1.0, where: [x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "lgamma", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-9.36], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "73a7c1"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is nan at [0, 0, 0], but should be 0.99979, where x = 1 (1 of 4 elements wrong)"
    ops: [local_response_norm]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 4, 1], "grad": true}], "ops": [{"op": "local_response_norm", "in": ["x"], "options": {"size": 5}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, -1.9e+19], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "659ac3"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 1, but should be 0.5, where x = 0.06, y = 0.06; gradient of y is 0, but should be 0.5, where x = 0.06, y = 0.06"
    ops: [logaddexp]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [0.06], "y": [0.06], "g_out": [1.0]}}
  - id: "79550b"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0, but should be -0.125, where x = 0.2, y = 0.2; second-order gradient of y is 0, but should be 0.125, where x = 0.2, y = 0.2"
    ops: [logaddexp]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second fault, second order]
    extent: {error: -1.0, largest_error: 0.0833, downstream_error: 0.0833, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.2], "y": [0.2], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.5]}}
  - id: "2fb71a"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0, but should be -0.125, where x = -9, y = -9; second-order gradient of y is 0, but should be 0.125, where x = -9, y = -9"
    ops: [logaddexp]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, second fault, second order]
    extent: {error: -1.0, largest_error: 0.83, downstream_error: 0.0833, where: [x is large, y is large]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-9.0], "y": [-9.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.5]}}
  - id: "5cf75e"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 1, but should be 0.5, where x = 1.1"
    ops: [logaddexp2]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 0.5}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "logaddexp2", "in": ["x", 1.1], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.1], "g_out": [1.0]}}
  - id: "f2d339"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of y is 0, but should be 0.173287, where x = -0.3, y = -0.3"
    ops: [logaddexp2]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second fault, second order]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.173}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x"}, {"name": "y", "grad": true}], "ops": [{"op": "logaddexp2", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-0.3], "y": [-0.3], "g_out": [1.0], "g_first_grad_y": [1.0]}}
  - id: "8c8d4a"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0.135335, but should be 0.3, where x = -2e+07"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: -0.549, largest_error: 1.0, downstream_error: 0.34}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-20000000.0], "g_out": [0.3]}}
  - id: "6e9e30"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "tangent of out is -1.99652, but should be -2, where x = 40000"
    ops: [logcumsumexp]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, large]
    extent: {error: -0.00174, largest_error: 0.017, downstream_error: 0.00174, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "logcumsumexp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}, "derivative": "forward"}, "values": {"x": [40000.0], "tangent_x": [-2.0]}}
  - id: "be56d7"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is nan, but should be 1, where x = -inf"
    ops: [logsumexp]
    kind: nan
    site: backward
    modes: [eager]
    traits: [infinite, large]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "logsumexp", "in": ["x", null], "out": ["out"]}]}, "values": {"x": ["-inf"], "g_out": [1.0]}}
  - id: "2619a5"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is nan, but should be -2e+19, where a = -1e-19, b = 2"
    ops: [lstsq]
    kind: nan
    site: forward
    modes: [eager]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 1]}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": "partial"}}, "values": {"a": [-1e-19], "b": [2.0], "g_out": [1.0]}}
  - id: "a520cf"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 10.823 at [1, 0], but should be 10.7778, where b = 3 (2 of 2 elements wrong)"
    ops: [lstsq]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: 0.0042, largest_error: 0.07, downstream_error: 0.00556}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [2, 2], "grad": true}, {"name": "b", "shape": [2, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": "partial", "b": 1}}, "values": {"a": [-8.91, -9.0, -9.0, -9.0], "b": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - id: "f1aea0"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 403.713, but should be 403.429, where x = 6"
    ops: [matrix_exp]
    kind: gradient
    site: backward
    modes: [eager]
    extent: {error: 0.000704, largest_error: 0.0092, downstream_error: 0.000924}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_exp", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [6.0], "g_out": [1.0]}}
  - id: "270158"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0, but should be -1, where x = -1e-19"
    ops: [matrix_norm]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [-1e-19], "g_out": [1.0]}}
  - id: "a28d13"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is inf, but should be 1.9e+19"
    ops: [matrix_norm]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "c654ae"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out has shape (1, 2, 1), but should have shape (2, 1, 1)"
    ops: [matrix_norm]
    kind: shape
    site: forward
    modes: [eager]
    traits: [empty, matrix_norm.keepdims, matrix_norm.ord]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 0, 1], "grad": true}], "ops": [{"op": "matrix_norm", "in": ["x"], "options": {"keepdims": true, "ord": "nuc"}, "out": ["out"]}]}, "values": {"x": [], "g_out": [1.0, 1.0]}}
  - id: "1b1bd7"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 1 at [0, 0, 1, 0], but should be 0, where x = 1e-05 (5 of 8 elements wrong)"
    ops: [max_pool3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 2, 2], "grad": true}], "ops": [{"op": "max_pool3d", "in": ["x"], "options": {"kernel_size": 2}, "out": ["out"]}]}, "values": {"x": [1.8e-05, -2.0, 1e-05, 1e-05, 1e-05, -2.5, 1e-05, 1e-05], "g_out": [1.0]}}
  - id: "5e90df"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "at a kink, gradient of x is [1, 1, 1], which is no subgradient; an even split would give [0.333333, 0.333333, 0.333333]"
    ops: [max_pool3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 2, 2, 2], "grad": true}], "ops": [{"op": "max_pool3d", "in": ["x"], "options": {"kernel_size": 2}, "out": ["out"]}]}, "values": {"x": [-1.0, -2.0, 0.3, 0.3, 0.3, -2.5, 0.25, -0.75], "g_out": [1.0]}}
  - id: "d1d646"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0, but should be 1, where x = -inf"
    ops: [max_pool3d]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [infinite, large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 1, 1], "grad": true}], "ops": [{"op": "max_pool3d", "in": ["x"], "options": {"kernel_size": 1}, "out": ["out"]}]}, "values": {"x": ["-inf"], "g_out": [1.0]}}
  - id: "1019b5"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "at a kink, gradient of x is [1], which is no subgradient; an even split would give [0.5]"
    ops: [nanmedian]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [kink, nanmedian.interpolation]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "domain": {"also": ["nan"]}, "grad": true}], "ops": [{"op": "nanmedian", "in": ["x"], "options": {"interpolation": "midpoint"}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [0.6, 0.6], "g_out": [1.0]}}
  - id: "b4a38f"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 0, but should be 1, where x = 1.9e+19"
    ops: [normalize]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "normalize", "in": ["x"], "options": {"axis": 0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "558a0f"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is inf, but should be 1.9e+19"
    ops: [pairwise_distance]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x1", "shape": [1], "grad": true}, {"name": "x2", "shape": [1], "grad": true}], "ops": [{"op": "pairwise_distance", "in": ["x1", "x2"], "out": ["out"]}], "placements": {"x1": 0, "x2": 0}}, "values": {"x1": [1.9e+19], "x2": [2.0], "g_out": [1.0]}}
  - id: "5f331d"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0 at [0, 1], but should be -1, where x = 0 (2 of 4 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 0.0, 0.0, 1.0], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "638a43"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is -308642 at [0, 0], but should be 1.44632e-10, where x = -0.0009 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: -2130000000000000.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-0.0009, 0.0009, 0.0009, 0.0009], "g_out": [1.0, 1.0, 1.0, 1.0]}}
  - id: "0e5d31"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is nan at [0, 0], but should be -1.10488e+17, where x = -7e-06 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: nan
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [-7e-06, -7e-06, 7e-06, 7.78e-06], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "1869e6"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0 at [1, 0], but should be 4, where x = 0 (4 of 4 elements wrong)"
    ops: [pinv]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second fault, second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "pinv", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [1.0, 0.0, 0.0, 1.0], "g_out": [1.0, 1.0, 1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "852270"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of target is nan, but should be -1, where x = 1, target = 0"
    ops: [poisson_nll_loss]
    kind: nan
    site: backward
    modes: [eager]
    traits: [poisson_nll_loss.full, zero]
    extent: {gradients: [target]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "target", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "poisson_nll_loss", "in": ["x", "target"], "options": {"full": true}, "out": ["out"]}]}, "values": {"x": [1.0], "target": [0.0], "g_out": [1.0]}}
  - id: "93db9d"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 7.44071e+15, but should be 194.816, where x = -9.5"
    ops: [polygamma]
    kind: value
    site: forward
    modes: [eager]
    traits: [large]
    extent: {error: 38200000000000.0, largest_error: 1.0, downstream_error: 1.0, where: [x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "polygamma", "in": ["x"], "options": {"n": 3}, "out": ["out"]}]}, "values": {"x": [-9.5], "g_out": [1.0]}}
  - id: "e3a212"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is -2.85429e+12, but should be 9.75861, where x = -8.5"
    ops: [polygamma]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large]
    extent: {error: -292000000000.0, largest_error: 1.0, downstream_error: 1.0, where: [x is large, x is negative]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "polygamma", "in": ["x"], "options": {"n": 0}, "out": ["out"]}]}, "values": {"x": [-8.5], "g_out": [1.0]}}
  - id: "4484f4"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0 at [2], but should be 2e-19, where x = -1e-19 (1 of 3 elements wrong)"
    ops: [prod]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: -1.0, largest_error: 2.9e-18, downstream_error: 2.88e-19, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [3], "grad": true}], "ops": [{"op": "prod", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [1e-19, 1e-19, -1e-19], "g_out": [1.0], "g_first_grad_x": [1.0, 1.0, 1.0]}}
  - id: "72cfb5"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 0.000899971 at [1], but should be 0.0009, where x = 2 (1 of 2 elements wrong)"
    ops: [quantile]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [slight, tiny]
    extent: {error: -3.27e-05, largest_error: 2.9e-07, downstream_error: 2.95e-08, gradients: [x]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}, {"name": "q", "shape": [1], "domain": {"min": 0, "max": 1}, "grad": true}], "ops": [{"op": "quantile", "in": ["x", "q"], "out": ["out"]}], "placements": {"q": 0}}, "values": {"x": [1.0, 2.0], "q": [0.0009], "g_out": [1.0]}}
  - id: "4aa919"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is 0, but should be -0.5, where x = -1.9e+19"
    ops: [renorm]
    kind: value
    site: forward
    modes: [eager]
    traits: [large, renorm.eps]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.0, severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "renorm", "in": ["x"], "options": {"p": 2.0, "axis": -1, "max_norm": 0.5, "eps": 0.0}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.9e+19], "g_out": [1.0]}}
  - id: "1edbf2"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 1.5 at [1], but should be 0, where x = 2 (2 of 2 elements wrong)"
    ops: [rfft]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [rfft.n]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "rfft", "in": ["x"], "options": {"n": 1}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.0, 2.0], "g_out": {"real": [1.0], "imag": [0.0]}}}
  - id: "fe0168"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: Incompatible shapes: [4] vs. [5] [Op:AddV2]"
    ops: [rfft]
    kind: raised
    site: "InvalidArgumentError: Incompatible shapes vs "
    modes: [eager]
    traits: [rfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [5], "grad": true}], "ops": [{"op": "rfft", "in": ["x"], "options": {"n": 4}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [1.0, 2.0, 3.0, 0.5, 1.5], "g_out": {"real": [1.0, 1.0, 1.0], "imag": [0.0, 0.0, 0.0]}}}
  - id: "d63dc2"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised InvalidArgumentError: Input dimension 1 must have length of at least 8 but got: 1 [Op:RFFT]"
    ops: [rfftn]
    kind: raised
    site: "InvalidArgumentError: Input dimension must have length of at least but got "
    modes: [eager]
    traits: [empty, rfftn.s]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0, 1], "grad": true}], "ops": [{"op": "rfftn", "in": ["x"], "options": {"s": [8]}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": [], "g_out": {"real": [], "imag": []}}}
  - id: "7febba"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is nan, but should be 0, where x = 0"
    ops: [sinc]
    kind: nan
    site: backward
    modes: [eager]
    traits: [zero]
    extent: {where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}]}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "93ae3a"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is -0.000383495, but should be -0.00018012, where x = -0.0001"
    ops: [sinc]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {error: 1.13, largest_error: 1.0, downstream_error: 1.0, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}]}, "values": {"x": [-0.0001], "g_out": [-0.5475]}}
  - id: "75cf8a"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is -5.10509, but should be -3.28987, where x = 0.0004"
    ops: [sinc]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: 0.552, largest_error: 1.0, downstream_error: 1.0, where: [x is tiny]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0004], "g_out": [1.0], "g_first_grad_x": [1.0]}}
  - id: "92c882"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order tangent of out is 0, but should be -3.28987, where x = 0"
    ops: [sinc]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [forward mode, second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 1.0, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "sinc", "in": ["x"], "out": ["out"]}], "derivative": "forward over forward"}, "values": {"x": [0.0], "tangent_x": [1.0], "tangent2_x": [1.0]}}
  - id: "686c51"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: Requires delta != 0: 0 [Op:Range]"
    ops: [sort]
    kind: raised
    site: "InvalidArgumentError: Requires delta "
    modes: [eager]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [0], "grad": true}], "ops": [{"op": "sort", "in": ["x"], "out": ["out"]}]}, "values": {"x": [], "g_out": []}}
  - id: "b3a1a8"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is nan at [0], but should be -0.5, where x = -1.11e-18 (2 of 2 elements wrong)"
    ops: [std]
    kind: nan
    site: backward
    modes: [eager]
    traits: [tiny]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [-1.11e-18, -1e-18], "g_out": [1.0]}}
  - id: "f7df22"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is inf, but should be 1.5e+19"
    ops: [std]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "std", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0, 3e+19], "g_out": [1.0]}}
  - id: "86b1ee"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 1173.75 at [1, 1], but should be 1175.55, where x = -0.0003 (4 of 4 elements wrong)"
    ops: [svdvals]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, tiny]
    extent: {error: -0.00153, largest_error: 0.015, downstream_error: 0.00153}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2, 2], "grad": true}], "ops": [{"op": "svdvals", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}, "derivative": "reverse over reverse"}, "values": {"x": [0.000303, 0.0003, 0.0003, -0.0003], "g_out": [1.0, 1.0], "g_first_grad_x": [1.0, 1.0, 1.0, 1.0]}}
  - id: "60ce4e"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: data.shape = [1,1,0] does not start with segment_ids.shape = [0] [Op:UnsortedSegmentSum]"
    ops: [take]
    kind: raised
    site: "InvalidArgumentError: data shape does not start with segment ids shape "
    modes: [eager]
    traits: [empty]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1, 1, 0], "grad": true}, {"name": "indices", "shape": [1, 0], "kind": "int", "domain": {"min": -1, "max": 0}}], "ops": [{"op": "take", "in": ["x", "indices"], "options": {"axis": 1}, "out": ["out"]}], "placements": {"indices": 0}}, "values": {"x": [], "indices": [], "g_out": []}}
  - id: "8a31cf"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised ValueError: TypeError: Scalar tensor has no `len()` Traceback (most recent call last):"
    ops: [trapezoid]
    kind: raised
    site: "ValueError: TypeError Scalar tensor has no len Traceback "
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "y", "shape": [1, 1], "grad": true}], "ops": [{"op": "trapezoid", "in": ["y", null], "options": {"axis": -2}, "out": ["out"]}], "placements": {"y": "partial"}}, "values": {"y": [1.0], "g_out": [1.0]}}
  - id: "932eda"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is nan, but should be 0, where x = 0"
    ops: [vander]
    kind: nan
    site: backward
    modes: [eager]
    traits: [zero]
    extent: {}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [1], "grad": true}], "ops": [{"op": "vander", "in": ["x"], "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": [0.0], "g_out": [1.0]}}
  - id: "d2d453"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised TypeError: '<' not supported between instances of 'tuple' and 'int'"
    ops: [var]
    kind: raised
    site: "TypeError:  not supported between instances of tuple and int "
    modes: [eager]
    traits: [var.correction]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "shape": [2], "grad": true}], "ops": [{"op": "var", "in": ["x"], "options": {"axis": [0], "correction": 1}, "out": ["out"]}]}, "values": {"x": [1.0, 2.0], "g_out": [1.0]}}
  - id: "2e93d7"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "out is inf, but should be 1.9e+19, where x = 1.9e+19"
    ops: [vector_norm]
    kind: nan
    site: forward
    modes: [eager]
    traits: [large]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": [1.9e+19], "g_out": [1.0]}}
  - id: "d91c0b"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is -inf, but should be -1, where x = -1e-26"
    ops: [vector_norm]
    kind: nan
    site: backward
    modes: [eager]
    traits: [tiny, vector_norm.ord]
    extent: {severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "vector_norm", "in": ["x"], "options": {"ord": 1.5}, "out": ["out"]}]}, "values": {"x": [-1e-26], "g_out": [1.0]}}
  - id: "f18c28"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0, but should be 0.333333, where x = 0, y = 2"
    ops: [xlog1py]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 1.0, downstream_error: 0.448, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "domain": {"min": -1}, "grad": true}], "ops": [{"op": "xlog1py", "in": ["x", "y"], "out": ["out"]}], "derivative": "reverse over reverse"}, "values": {"x": [0.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - id: "bb30df"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "second-order gradient of x is 0, but should be 0.5, where x = 0, y = 2"
    ops: [xlogy]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [second order, zero]
    extent: {error: -1.0, largest_error: 0.81, downstream_error: 0.81, factor: 0.0, where: [x is zero]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}, {"name": "y", "domain": {"min": 0}, "grad": true}], "ops": [{"op": "xlogy", "in": ["x", "y"], "out": ["out"]}], "placements": {"x": "partial"}, "derivative": "reverse over reverse"}, "values": {"x": [0.0], "y": [2.0], "g_out": [1.0], "g_first_grad_x": [1.0], "g_first_grad_y": [1.0]}}
  - {same_as: "43aac9", seen: "d97dd7b4"}
  - {same_as: "cfcc71", seen: "7103bccb"}
  - {same_as: "17b74c", seen: "a5a1b2f6"}
  - {same_as: "25642d", seen: "6627a992 d5e54457"}
  - {same_as: "fd7941", seen: "98389412"}
  - {same_as: "2f8cdc", seen: "7bef2298 7c06a677 9879ef0c"}
  - {same_as: "bd0640", seen: "6ad143e7"}
  - {same_as: "6fa8d0", seen: "1afef487 42632306 61be2a27 ba8b2bec c8163c0a"}
  - {same_as: "b65185", seen: "520c055d"}
  - {same_as: "77c04f", seen: "1678a7bb"}
  - {same_as: "8b25eb", seen: "41710565 ad679cdd"}
  - {same_as: "38982f", seen: "7aff454f"}
  - {same_as: "5d8832", seen: "04dc8bac 5c5718f9 5cf0e349 bc873231 fd9ff07d"}
  - {same_as: "0de91c", seen: "0c647c45 5c72c9d1"}
  - {same_as: "659ac3", seen: "2d26a4b8 509c7931 57106d73 88b049a2 95adafca b83bfd4e"}
  - {same_as: "79550b", seen: "573413a7 83a754f8"}
  - {same_as: "2fb71a", seen: "33453c96"}
  - {same_as: "5cf75e", seen: "2f9faeb0 7103bccb 88b170ca b0834b97 c1ba5793"}
  - {same_as: "be56d7", seen: "88564590"}
  - {same_as: "a520cf", seen: "2d8f0db8"}
  - {same_as: "c654ae", seen: "525a7aa9"}
  - {same_as: "1b1bd7", seen: "f21bfc77"}
  - {same_as: "1019b5", seen: "587f6cf3 71616f05"}
  - {same_as: "b4a38f", seen: "1ce10257"}
  - {same_as: "5f331d", seen: "b233930b"}
  - {same_as: "0e5d31", seen: "b77741a8"}
  - {same_as: "1869e6", seen: "c69fdd98"}
  - {same_as: "93db9d", seen: "13ad925e"}
  - {same_as: "e3a212", seen: "1eaf1aac 30fbd477 6f84e502 9c431ead"}
  - {same_as: "4aa919", seen: "a92e8f76"}
  - {same_as: "7febba", seen: "2adc7faf"}
  - {same_as: "93ae3a", seen: "27f86be3"}
  - {same_as: "75cf8a", seen: "d5f6b9b8"}
  - {same_as: "f7df22", seen: "aecb6d43"}
  - {same_as: "932eda", seen: "4acd1d8c b4c6d82a"}
  - {same_as: "f18c28", seen: "deb0c1ef"}
  - {same_as: "bb30df", seen: "58fb167b 8cbc4157"}
  - id: "67fe68"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of a is nan, but should be -5.54017e-39, where a = -1.9e+19, b = 2"
    ops: [lstsq]
    kind: nan
    site: backward
    modes: [eager]
    traits: [large]
    extent: {gradients: [a], severity: low}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [1, 1], "grad": true}, {"name": "b", "shape": [1, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"a": 0}}, "values": {"a": [-1.9e+19], "b": [2.0], "g_out": [1.0]}}
  - id: "772796"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of b is 0.108765 at [0, 0], but should be 0.111483, where b = 2 (2 of 2 elements wrong)"
    ops: [lstsq]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [large, second fault]
    extent: {error: -0.0244, largest_error: 1.0, downstream_error: 0.859, gradients: [b]}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "a", "shape": [2, 2]}, {"name": "b", "shape": [2, 1], "grad": true}], "ops": [{"op": "lstsq", "in": ["a", "b"], "out": ["out"]}], "placements": {"b": 0, "a": 0}}, "values": {"a": [8.97, 8.97, 8.97, 9.0], "b": [2.0, 3.0], "g_out": [1.0, 1.0]}}
  - {same_as: "67fe68", seen: "bcb2d577"}
  - id: "50c641"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 2+0j at [1], but should be 0+0j, where x = 2+0j (1 of 2 elements wrong)"
    ops: [hfft]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [complex, hfft.n]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [2], "grad": true, "complex": true}], "ops": [{"op": "hfft", "in": ["x"], "options": {"n": 1}, "out": ["out"]}]}, "values": {"x": {"real": [1.0, 2.0], "imag": [0.0, 0.0]}, "g_out": [1.0]}}
  - id: "a985bf"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: Incompatible shapes: [2] vs. [3] [Op:Mul]"
    ops: [hfft]
    kind: raised
    site: "InvalidArgumentError: Incompatible shapes vs "
    modes: [eager]
    traits: [complex, hfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [3], "grad": true, "complex": true}], "ops": [{"op": "hfft", "in": ["x"], "options": {"n": 2}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": {"real": [1.0, 2.0, 3.0], "imag": [0.0, 0.0, 0.0]}, "g_out": [1.0, 1.0]}}
  - id: "64b995"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised InvalidArgumentError: Input dimension 1 must have length of at least 5 but got: 1 [Op:IRFFT]"
    ops: [hfft]
    kind: raised
    site: "InvalidArgumentError: Input dimension must have length of at least but got "
    modes: [eager]
    traits: [complex, empty, hfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [0, 1], "grad": true, "complex": true}], "ops": [{"op": "hfft", "in": ["x"], "options": {"n": 9}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": {"real": [], "imag": []}, "g_out": []}}
  - id: "9a6954"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: Dimension -1 must be >= 0 [Op:Fill]"
    ops: [hfft]
    kind: raised
    site: "InvalidArgumentError: Dimension must be "
    modes: [eager]
    traits: [complex, empty, hfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [0], "grad": true, "complex": true}], "ops": [{"op": "hfft", "in": ["x"], "options": {"n": 9}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": {"real": [], "imag": []}, "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "afbca7"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "gradient of x is 2+0j at [1], but should be 0+0j, where x = 2+0j (1 of 2 elements wrong)"
    ops: [irfft]
    kind: gradient
    site: backward
    modes: [eager]
    traits: [complex, irfft.n]
    extent: {error: 1.0, largest_error: 1.0, downstream_error: 1.0}
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [2], "grad": true, "complex": true}], "ops": [{"op": "irfft", "in": ["x"], "options": {"n": 1}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": {"real": [1.0, 2.0], "imag": [0.0, 0.0]}, "g_out": [1.0]}}
  - id: "5130fc"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: Incompatible shapes: [4] vs. [5] [Op:Mul]"
    ops: [irfft]
    kind: raised
    site: "InvalidArgumentError: Incompatible shapes vs "
    modes: [eager]
    traits: [complex, irfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [5], "grad": true, "complex": true}], "ops": [{"op": "irfft", "in": ["x"], "options": {"n": 7}, "out": ["out"]}], "placements": {"x": "partial"}}, "values": {"x": {"real": [1.0, 2.0, 3.0, 0.5, 1.5], "imag": [0.0, 0.0, 0.0, 0.0, 0.0]}, "g_out": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - id: "a76736"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "forward raised InvalidArgumentError: Input dimension 1 must have length of at least 7 but got: 1 [Op:IRFFT]"
    ops: [irfft]
    kind: raised
    site: "InvalidArgumentError: Input dimension must have length of at least but got "
    modes: [eager]
    traits: [complex, empty, irfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [0, 1], "grad": true, "complex": true}], "ops": [{"op": "irfft", "in": ["x"], "options": {"n": 12}, "out": ["out"]}], "placements": {"x": 1}}, "values": {"x": {"real": [], "imag": []}, "g_out": []}}
  - id: "603a68"
    backend: tensorflow
    versions: "==2.22.1"
    reason: "backward raised InvalidArgumentError: Dimension -1 must be >= 0 [Op:Fill]"
    ops: [irfft]
    kind: raised
    site: "InvalidArgumentError: Dimension must be "
    modes: [eager]
    traits: [complex, empty, irfft.n]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "complex64", "inputs": [{"name": "x", "shape": [0], "grad": true, "complex": true}], "ops": [{"op": "irfft", "in": ["x"], "options": {"n": 5}, "out": ["out"]}], "placements": {"x": 0}}, "values": {"x": {"real": [], "imag": []}, "g_out": [1.0, 1.0, 1.0, 1.0, 1.0]}}
  - {same_as: "afbca7", seen: "23e564fa ac9b32b1"}
  - {same_as: "5130fc", seen: "594764d7 67f88db0"}
judged:
  - backend: tensorflow
    checks:
      - modes: [eager]
        dtypes: [complex64]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/hfft, ops/irfft]
      - modes: [eager]
        dtypes: [float32]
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
                behaviours/training/linear_and_custom_tanh, behaviours/training/three_linears,
                ops/embedding_bag, ops/gammainc, ops/local_response_norm]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward]
        specs: [graphs/masks, graphs/views, ops/betaln, ops/channel_dropout, ops/eig,
                ops/eigvals, ops/gammaincc, ops/index_reduce, ops/ldexp, ops/logcumsumexp,
                ops/normal, ops/rrelu, ops/std, ops/vander]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, forward over forward]
        specs: [ops/pinv, ops/renorm, programs/dropout_gate]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse]
        specs: [ops/acosh, ops/adaptive_avg_pool1d, ops/adaptive_max_pool2d,
                ops/adaptive_max_pool3d, ops/add, ops/addcdiv, ops/aminmax, ops/array_split,
                ops/as_strided, ops/atan, ops/atanh, ops/batch_norm, ops/bilinear,
                ops/binary_cross_entropy_with_logits, ops/cbrt, ops/cdist, ops/ceil, ops/celu,
                ops/channel_shuffle, ops/cholesky_solve, ops/clip, ops/concat, ops/conv3d,
                ops/conv_transpose2d, ops/cross, ops/ctc_loss, ops/det, ops/diag,
                ops/diagonal_scatter, ops/diff, ops/divide, ops/dot, ops/dynamic_slice,
                ops/eigh, ops/einsum, ops/erfc, ops/erfinv, ops/expm1, ops/fft, ops/fftn,
                ops/flip, ops/fmin, ops/fmod, ops/getitem, ops/hardshrink, ops/huber_loss,
                ops/im2col, ops/index_put, ops/inner, ops/instance_norm, ops/l1_loss,
                ops/layer_norm, ops/lerp, ops/lgamma, ops/log, ops/log10, ops/log1p,
                ops/log_sigmoid, ops/logaddexp2, ops/logdet, ops/logsumexp,
                ops/margin_ranking_loss, ops/masked_scatter, ops/masked_select, ops/matmul,
                ops/matrix_exp, ops/matrix_norm, ops/matrix_power, ops/max_pool1d,
                ops/max_pool2d, ops/maximum, ops/median, ops/meshgrid, ops/minimum,
                ops/moveaxis, ops/mse_loss, ops/nan_to_num, ops/nanmedian, ops/nansum,
                ops/ndtri, ops/negative, ops/normalize, ops/outer, ops/pad, ops/pixel_shuffle,
                ops/poisson_nll_loss, ops/polygamma, ops/prelu, ops/qr, ops/quantile,
                ops/reciprocal, ops/relu, ops/reshape, ops/rnn, ops/roll, ops/rot90, ops/rsqrt,
                ops/scatter_add, ops/segment_reduce, ops/selu, ops/sign, ops/sin, ops/slogdet,
                ops/soft_margin_loss, ops/softmax, ops/softsign, ops/solve, ops/split,
                ops/sqrt, ops/stack, ops/stop_gradient, ops/subtract, ops/sum_to_size,
                ops/svdvals, ops/swapaxes, ops/take, ops/take_along_axis, ops/tan,
                ops/tensordot, ops/tensorinv, ops/tile, ops/topk, ops/trace, ops/trapezoid,
                ops/tril, ops/trunc, ops/unfold, ops/unstack, ops/vecdot,
                programs/linear_relu_mean, programs/low_rank_penalty,
                programs/mlp_cross_entropy]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward, reverse over reverse, forward over forward]
        specs: [ops/acos, ops/adaptive_avg_pool3d, ops/adaptive_max_pool1d, ops/add_n,
                ops/avg_pool3d, ops/baddbmm, ops/cholesky_inverse, ops/col2im, ops/complex,
                ops/cumprod, ops/diag_embed, ops/diagonal, ops/embedding, ops/glu, ops/hypot,
                ops/lstsq, ops/multilabel_soft_margin_loss, ops/nanquantile, ops/put,
                ops/repeat, ops/rfft, ops/rfftn, ops/sum, ops/tanh, ops/threshold, ops/where,
                programs/multiply_add_sin]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, forward over forward]
        specs: [graphs/large, ops/conv2d, ops/corrcoef, ops/digamma, ops/dropout, ops/ifft,
                ops/log_softmax]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse]
        specs: [graphs/pairs, graphs/updates, ops/conv1d, ops/conv_transpose1d,
                ops/conv_transpose3d, ops/ifftn, ops/interpolate, ops/max_pool3d]
      - modes: [eager]
        dtypes: [float32]
        derivatives: [reverse, reverse over reverse, forward over forward]
        specs: [graphs/small, ops/abs, ops/adaptive_avg_pool2d, ops/addcmul, ops/addmm,
                ops/addmv, ops/addr, ops/as_strided_scatter, ops/asin, ops/asinh, ops/astype,
                ops/atan2, ops/avg_pool1d, ops/avg_pool2d, ops/block_diag,
                ops/broadcast_arrays, ops/broadcast_to, ops/cholesky, ops/conj, ops/copysign,
                ops/cos, ops/cosh, ops/cov, ops/cross_entropy, ops/cumsum, ops/deg2rad,
                ops/eigvalsh, ops/elu, ops/erf, ops/exp, ops/exp2, ops/expand_dims,
                ops/fftshift, ops/flatten, ops/floor, ops/fmax, ops/frac, ops/gelu,
                ops/group_norm, ops/gru, ops/hardsigmoid, ops/hardswish, ops/hardtanh,
                ops/hinge_embedding_loss, ops/i0, ops/i0e, ops/i1, ops/i1e, ops/ifftshift,
                ops/ihfft, ops/index_add, ops/index_copy, ops/index_fill, ops/inv, ops/kron,
                ops/kthvalue, ops/leaky_relu, ops/linear, ops/log2, ops/logaddexp, ops/lstm,
                ops/masked_fill, ops/max, ops/mean, ops/min, ops/mish, ops/multiply,
                ops/nanmean, ops/ndtr, ops/pairwise_distance, ops/permute_dims,
                ops/pixel_unshuffle, ops/polar, ops/polyval, ops/pow, ops/prod,
                ops/put_along_axis, ops/rad2deg, ops/relu6, ops/remainder, ops/rms_norm,
                ops/round, ops/scaled_dot_product_attention, ops/scatter_reduce, ops/setitem,
                ops/sigmoid, ops/silu, ops/sinc, ops/sinh, ops/softmin, ops/softplus,
                ops/softshrink, ops/solve_triangular, ops/sort, ops/square, ops/squeeze,
                ops/stft, ops/svd, ops/tanhshrink, ops/triu, ops/unflatten, ops/var,
                ops/var_mean, ops/vector_norm, ops/view_as_complex, ops/xlog1py, ops/xlogy,
                programs/attention_block]
      - {specs: [ops/abs], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/acos], modes: [eager], with: [1-d, 2-d, strided, zero, tiny]}
      - {specs: [ops/acosh], modes: [eager], with: [1-d, strided, large]}
      - {specs: [ops/adaptive_avg_pool1d], modes: [eager], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool2d], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_avg_pool3d], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool1d], modes: [eager], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/adaptive_max_pool2d], modes: [eager], with: [4-d, strided]}
      - {specs: [ops/adaptive_max_pool3d], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/add], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/add_n], modes: [eager], with: [0-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addcdiv], modes: [eager], with: [tensor1.grad, tensor2.grad, value, x.grad, x=number, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/addcmul], modes: [eager], with: [tensor1.grad, tensor2.grad, tensor2=number, value, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/addmm], modes: [eager], with: [a.grad, alpha, b.grad, beta, x.grad, 2-d, zero, large, tiny]}
      - {specs: [ops/addmv], modes: [eager], with: [a.grad, alpha, beta, v.grad, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/addr], modes: [eager], with: [alpha, beta, u.grad, v.grad, x.grad, 1-d, 2-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/aminmax], modes: [eager], with: [axis, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/array_split], modes: [eager], with: [axis, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/as_strided], modes: [eager], with: [storage_offset, 0-d, 3-d, zero, large, tiny]}
      - {specs: [ops/as_strided_scatter], modes: [eager], with: [source.grad, storage_offset, x.grad, 3-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/asin], modes: [eager], with: [2-d, long, zero, tiny]}
      - {specs: [ops/asinh], modes: [eager], with: [2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/astype], modes: [eager], with: [dtype=bfloat16, dtype=float64, 1-d, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/atan], modes: [eager], with: [3-d, zero, large, tiny]}
      - {specs: [ops/atan2], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/atanh], modes: [eager], with: [1-d, 4-d, 5-d, strided, zero, tiny]}
      - {specs: [ops/avg_pool1d], modes: [eager], with: [stride, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool2d], modes: [eager], with: [count_include_pad, padding=tuple, stride=tuple, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/avg_pool3d], modes: [eager], with: [count_include_pad, padding=tuple, stride, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/baddbmm], modes: [eager], with: [a.grad, alpha, b.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/batch_norm], modes: [eager], with: [bias, bias.grad, eps, running_mean, running_var, training, weight, weight.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/betaln], modes: [eager], with: [a.grad, b.grad, b=number, 1-d, 3-d, 4-d, long, large, tiny]}
      - {specs: [ops/bilinear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/binary_cross_entropy_with_logits], modes: [eager], with: [pos_weight, pos_weight.grad, reduction=mean, reduction=none, target.grad, weight, weight.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/block_diag], modes: [eager], with: [2-d, zero, large, tiny]}
      - {specs: [ops/broadcast_arrays], modes: [eager], with: [0-d, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/broadcast_to], modes: [eager], with: [0-d, 1-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cbrt], modes: [eager], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/cdist], modes: [eager], with: [compute_mode=use_mm_for_euclid_dist_if_necessary, x.grad, y.grad, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/ceil], modes: [eager], with: [1-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/celu], modes: [eager], with: [alpha, 0-d, 2-d, zero, large, tiny]}
      - {specs: [ops/channel_dropout], modes: [eager], with: [p, training, 2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/channel_shuffle], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky], modes: [eager], with: [upper, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky_inverse], modes: [eager], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/cholesky_solve], modes: [eager], with: [b.grad, upper, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/clip], modes: [eager], with: [max, max.grad, min, min.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/col2im], modes: [eager], with: [dilation=tuple, padding=tuple, stride=tuple, 2-d, long, zero, large, tiny]}
      - {specs: [ops/complex], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/concat], modes: [eager], with: [axis, 2-d, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/conj], modes: [eager], with: [2-d, zero, large, tiny]}
      - {specs: [ops/conv1d], modes: [eager], with: [bias, bias.grad, dilation=tuple, groups, padding=same, padding=tuple, padding=valid, stride, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv2d], modes: [eager], with: [bias, bias.grad, dilation=tuple, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/conv3d], modes: [eager], with: [weight.grad, x.grad, 5-d, long, zero, large, tiny]}
      - {specs: [ops/conv_transpose1d], modes: [eager], with: [bias, bias.grad, dilation, output_padding=tuple, padding=tuple, stride=tuple, weight.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/conv_transpose2d], modes: [eager], with: [bias, bias.grad, dilation, dilation=tuple, output_padding=tuple, padding=tuple, stride=tuple, weight.grad, x.grad, 4-d, zero, large, tiny]}
      - {specs: [ops/conv_transpose3d], modes: [eager], with: [bias, bias.grad, dilation=tuple, output_padding, output_padding=tuple, padding, padding=tuple, stride=tuple, weight.grad, x.grad, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/copysign], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/corrcoef], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/cos], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/cosh], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cov], modes: [eager], with: [x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/cross], modes: [eager], with: [axis, x.grad, y.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/cross_entropy], modes: [eager], with: [ignore_index, reduction=mean, reduction=none, x.grad, 1-d, 2-d, zero, large, tiny]}
      - {specs: [ops/ctc_loss], modes: [eager], with: [blank, reduction=none, reduction=sum, x.grad, 3-d, zero, large, tiny]}
      - {specs: [ops/cumprod], modes: [eager], with: [axis, 2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/cumsum], modes: [eager], with: [axis, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/deg2rad], modes: [eager], with: [3-d, zero, large, tiny]}
      - {specs: [ops/det], modes: [eager], with: [2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/diag], modes: [eager], with: [offset, padding_value, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/diag_embed], modes: [eager], with: [axis1, axis2, offset, 1-d, 3-d, zero, large, tiny]}
      - {specs: [ops/diagonal], modes: [eager], with: [axis1, axis2, offset, 4-d, zero, large, tiny]}
      - {specs: [ops/diagonal_scatter], modes: [eager], with: [axis1, axis2, offset, source.grad, x.grad, 2-d, 5-d, zero, large, tiny]}
      - {specs: [ops/diff], modes: [eager], with: [axis, n, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/digamma], modes: [eager], with: [1-d, 2-d, strided, large, tiny]}
      - {specs: [ops/divide], modes: [eager], with: [x.grad, x=number, y.grad, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/dot], modes: [eager], with: [x.grad, y.grad, 1-d, zero, large, tiny]}
      - {specs: [ops/dropout], modes: [eager], with: [p, 0-d, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/dynamic_slice], modes: [eager], with: [x.grad, 1-d, 2-d, empty, zero, large, tiny]}
      - {specs: [ops/eig], modes: [eager], with: [3-d, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/eigh], modes: [eager], with: [3-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/eigvals], modes: [eager], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/eigvalsh], modes: [eager], with: [3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/einsum], modes: [eager], with: [x.grad, y, y.grad, z, z.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/elu], modes: [eager], with: [alpha, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/embedding], modes: [eager], with: [weight.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/embedding_bag], modes: [eager], with: [mode=mean, weight.grad, 2-d, zero, large, tiny]}
      - {specs: [ops/erf], modes: [eager], with: [1-d, 4-d, zero, large, tiny]}
      - {specs: [ops/erfc], modes: [eager], with: [0-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/erfinv], modes: [eager], with: [1-d, 2-d, 3-d, long, strided, zero, tiny]}
      - {specs: [ops/exp], modes: [eager], with: [4-d, strided, zero, large, tiny]}
      - {specs: [ops/exp2], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/expand_dims], modes: [eager], with: [axis, 1-d, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/expm1], modes: [eager], with: [2-d, 4-d, long, empty, zero, large, tiny]}
      - {specs: [ops/fft], modes: [eager], with: [axis, norm=backward, 2-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fftn], modes: [eager], with: [axes=tuple, norm=backward, 2-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/fftshift], modes: [eager], with: [axes, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/flatten], modes: [eager], with: [end_axis, start_axis, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/flip], modes: [eager], with: [axis, axis=tuple, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/floor], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/fmax], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 3-d, zero, large, tiny]}
      - {specs: [ops/fmin], modes: [eager], with: [x.grad, x=number, y.grad, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/fmod], modes: [eager], with: [x.grad, x=number, y.grad, 0-d, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/frac], modes: [eager], with: [2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/gammainc], modes: [eager], with: [a.grad, a=number, x.grad, 1-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/gammaincc], modes: [eager], with: [a.grad, x.grad, x=number, 1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/gelu], modes: [eager], with: [approximate=none, 1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/getitem], modes: [eager], with: [2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/glu], modes: [eager], with: [axis, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/group_norm], modes: [eager], with: [bias, bias.grad, weight, weight.grad, x.grad, 5-d, zero, large, tiny]}
      - {specs: [ops/gru], modes: [eager], with: [bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, lengths, num_layers, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/hardshrink], modes: [eager], with: [lambd, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/hardsigmoid], modes: [eager], with: [1-d, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/hardswish], modes: [eager], with: [0-d, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/hardtanh], modes: [eager], with: [max_val, min_val, 1-d, zero, large, tiny]}
      - {specs: [ops/hfft], modes: [eager], with: [axis, n, norm=backward, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/hinge_embedding_loss], modes: [eager], with: [margin, reduction=none, reduction=sum, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/huber_loss], modes: [eager], with: [delta, reduction=none, reduction=sum, target.grad, x.grad, 0-d, 1-d, zero, large, tiny]}
      - {specs: [ops/hypot], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/i0], modes: [eager], with: [1-d, 5-d, zero, large, tiny]}
      - {specs: [ops/i0e], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/i1], modes: [eager], with: [0-d, 3-d, zero, large, tiny]}
      - {specs: [ops/i1e], modes: [eager], with: [1-d, 4-d, zero, large, tiny]}
      - {specs: [ops/ifft], modes: [eager], with: [axis, norm=backward, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ifftn], modes: [eager], with: [axes=tuple, norm=backward, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/ifftshift], modes: [eager], with: [axes, axes=tuple, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/ihfft], modes: [eager], with: [axis, n, norm=backward, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/im2col], modes: [eager], with: [dilation=tuple, padding=tuple, stride=tuple, 3-d, 4-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_add], modes: [eager], with: [alpha, axis, source.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/index_copy], modes: [eager], with: [allow_negative_indices, axis, source.grad, x.grad, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/index_fill], modes: [eager], with: [axis, value.grad, x.grad, 3-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/index_put], modes: [eager], with: [accumulate, values.grad, x.grad, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/index_reduce], modes: [eager], with: [axis, reduce=max, reduce=min, source.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/inner], modes: [eager], with: [x.grad, y.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/instance_norm], modes: [eager], with: [bias, bias.grad, eps, weight, weight.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/interpolate], modes: [eager], with: [align_corners, antialias, mode=bilinear, mode=nearest, recompute_scale_factor, scale_factor, size=tuple, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/inv], modes: [eager], with: [5-d, strided, zero, large, tiny]}
      - {specs: [ops/irfft], modes: [eager], with: [axis, n, norm=backward, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/kron], modes: [eager], with: [x.grad, y.grad, 3-d, zero, large, tiny]}
      - {specs: [ops/kthvalue], modes: [eager], with: [axis, keepdims, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/l1_loss], modes: [eager], with: [reduction=mean, reduction=none, reduction=sum, target.grad, x.grad, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/layer_norm], modes: [eager], with: [bias, bias.grad, eps, normalized_shape=tuple, weight, weight.grad, x.grad, 3-d, 5-d, zero, large, tiny]}
      - {specs: [ops/ldexp], modes: [eager], with: [x.grad, 2-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/leaky_relu], modes: [eager], with: [negative_slope, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/lerp], modes: [eager], with: [weight.grad, weight=number, x.grad, y.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/lgamma], modes: [eager], with: [3-d, 5-d, strided, large, tiny]}
      - {specs: [ops/linear], modes: [eager], with: [bias, bias.grad, weight.grad, x.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/local_response_norm], modes: [eager], with: [alpha, beta, k, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log], modes: [eager], with: [1-d, 3-d, strided, large, tiny]}
      - {specs: [ops/log10], modes: [eager], with: [3-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/log1p], modes: [eager], with: [0-d, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/log2], modes: [eager], with: [3-d, 4-d, 5-d, strided, large, tiny]}
      - {specs: [ops/log_sigmoid], modes: [eager], with: [3-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/log_softmax], modes: [eager], with: [axis, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/logaddexp], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 2-d, zero, large, tiny]}
      - {specs: [ops/logaddexp2], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 4-d, 5-d, empty, zero, large, tiny]}
      - {specs: [ops/logcumsumexp], modes: [eager], with: [axis, 1-d, 2-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/logdet], modes: [eager], with: [2-d, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/logsumexp], modes: [eager], with: [axis=tuple, x.grad, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/lstm], modes: [eager], with: [batch_first, bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, c0.grad, h0.grad, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, zero, large, tiny]}
      - {specs: [ops/lstsq], modes: [eager], with: [a.grad, b.grad, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/margin_ranking_loss], modes: [eager], with: [margin, reduction=mean, reduction=sum, target.grad, x1.grad, x2.grad, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_fill], modes: [eager], with: [value.grad, x.grad, 0-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_scatter], modes: [eager], with: [source.grad, x.grad, x=number, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/masked_select], modes: [eager], with: [x.grad, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/matmul], modes: [eager], with: [x.grad, y.grad, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/matrix_exp], modes: [eager], with: [3-d, zero, large, tiny]}
      - {specs: [ops/matrix_norm], modes: [eager], with: [keepdims, ord, ord=fro, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/matrix_power], modes: [eager], with: [4-d, strided, zero, large, tiny]}
      - {specs: [ops/max], modes: [eager], with: [axis=tuple, keepdims, 0-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/max_pool1d], modes: [eager], with: [dilation=tuple, padding, padding=tuple, stride=tuple, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/max_pool2d], modes: [eager], with: [dilation=tuple, padding, padding=tuple, stride=tuple, 3-d, zero, large, tiny]}
      - {specs: [ops/max_pool3d], modes: [eager], with: [dilation=tuple, padding=tuple, stride=tuple, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/maximum], modes: [eager], with: [x.grad, y.grad, y=number, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/mean], modes: [eager], with: [axis=tuple, keepdims, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/median], modes: [eager], with: [axis=tuple, interpolation=lower, keepdims, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/meshgrid], modes: [eager], with: [indexing=xy, 1-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/min], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/minimum], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/mish], modes: [eager], with: [3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/moveaxis], modes: [eager], with: [2-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/mse_loss], modes: [eager], with: [reduction=sum, target.grad, x.grad, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multilabel_soft_margin_loss], modes: [eager], with: [reduction=mean, reduction=sum, target.grad, weight, weight.grad, x.grad, 2-d, 3-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/multiply], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/nan_to_num], modes: [eager], with: [infinite, nan, neginf, posinf, 1-d, zero, large, tiny]}
      - {specs: [ops/nanmean], modes: [eager], with: [axis=tuple, keepdims, 0-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/nanmedian], modes: [eager], with: [axis, interpolation=lower, keepdims, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nanquantile], modes: [eager], with: [axis, axis=tuple, interpolation=higher, interpolation=linear, interpolation=lower, interpolation=midpoint, interpolation=nearest, keepdims, q.grad, x.grad, 1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/nansum], modes: [eager], with: [axis, axis=tuple, keepdims, 1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/ndtr], modes: [eager], with: [2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/ndtri], modes: [eager], with: [0-d, 2-d, tiny]}
      - {specs: [ops/negative], modes: [eager], with: [0-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/normal], modes: [eager], with: [mean.grad, mean=number, std.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/normalize], modes: [eager], with: [axis, axis=tuple, eps, p, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/outer], modes: [eager], with: [x.grad, y.grad, 1-d, zero, large, tiny]}
      - {specs: [ops/pad], modes: [eager], with: [mode=constant, mode=reflect, value, x.grad, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/pairwise_distance], modes: [eager], with: [eps, p, x1.grad, x2.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/permute_dims], modes: [eager], with: [1-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/pinv], modes: [eager], with: [rtol, 2-d, 3-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/pixel_shuffle], modes: [eager], with: [4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/pixel_unshuffle], modes: [eager], with: [4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/poisson_nll_loss], modes: [eager], with: [eps, full, reduction=mean, reduction=sum, target.grad, x.grad, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/polar], modes: [eager], with: [phase.grad, radius.grad, radius=number, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/polygamma], modes: [eager], with: [1-d, strided, large, tiny]}
      - {specs: [ops/polyval], modes: [eager], with: [p.grad, x.grad, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/pow], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/prelu], modes: [eager], with: [weight.grad, x.grad, 0-d, 1-d, long, strided, zero, large, tiny]}
      - {specs: [ops/prod], modes: [eager], with: [axis, axis=tuple, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/put], modes: [eager], with: [accumulate, source.grad, x.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/put_along_axis], modes: [eager], with: [axis, values.grad, x.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/qr], modes: [eager], with: [mode=complete, mode=reduced, 3-d, 4-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/quantile], modes: [eager], with: [axis, interpolation=linear, interpolation=midpoint, q.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/rad2deg], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/reciprocal], modes: [eager], with: [1-d, 4-d, long, strided, large, tiny]}
      - {specs: [ops/relu], modes: [eager], with: [2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/relu6], modes: [eager], with: [4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/remainder], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/renorm], modes: [eager], with: [eps, 3-d, 4-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/repeat], modes: [eager], with: [axis, 0-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/reshape], modes: [eager], with: [1-d, zero, large, tiny]}
      - {specs: [ops/rfft], modes: [eager], with: [axis, n, norm=backward, 1-d, 2-d, 3-d, 4-d, 5-d, long, empty, strided, zero, large, tiny]}
      - {specs: [ops/rfftn], modes: [eager], with: [axes=tuple, norm=backward, s=tuple, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/rms_norm], modes: [eager], with: [eps, normalized_shape=tuple, weight, weight.grad, x.grad, 2-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/rnn], modes: [eager], with: [bias_hh, bias_hh.grad, bias_ih, bias_ih.grad, bidirectional, h0.grad, nonlinearity=tanh, num_layers, training, weight_deep, weight_deep.grad, weight_hh.grad, weight_ih.grad, x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/roll], modes: [eager], with: [axis=tuple, 1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/rot90], modes: [eager], with: [axes=tuple, k, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/round], modes: [eager], with: [0-d, 2-d, zero, large, tiny]}
      - {specs: [ops/rrelu], modes: [eager], with: [lower, training, upper, 1-d, 3-d, empty, zero, large, tiny]}
      - {specs: [ops/rsqrt], modes: [eager], with: [2-d, 3-d, strided, large, tiny]}
      - {specs: [ops/scaled_dot_product_attention], modes: [eager], with: [attn_mask, attn_mask.grad, is_causal, key.grad, query.grad, scale, value.grad, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/scatter_add], modes: [eager], with: [axis, source.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/scatter_reduce], modes: [eager], with: [allow_negative_indices, axis, reduce=max, reduce=sum, source.grad, x.grad, 1-d, long, strided, zero, large, tiny]}
      - {specs: [ops/segment_reduce], modes: [eager], with: [axis, lengths=tuple, reduce=prod, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/selu], modes: [eager], with: [1-d, 2-d, long, zero, large, tiny]}
      - {specs: [ops/setitem], modes: [eager], with: [value.grad, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/sigmoid], modes: [eager], with: [1-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sign], modes: [eager], with: [1-d, 4-d, empty, zero, large, tiny]}
      - {specs: [ops/silu], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/sin], modes: [eager], with: [2-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/sinc], modes: [eager], with: [3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/sinh], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/slogdet], modes: [eager], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/soft_margin_loss], modes: [eager], with: [reduction=none, x.grad, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/softmax], modes: [eager], with: [1-d, strided, zero, large, tiny]}
      - {specs: [ops/softmin], modes: [eager], with: [axis, 2-d, 3-d, zero, large, tiny]}
      - {specs: [ops/softplus], modes: [eager], with: [1-d, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/softshrink], modes: [eager], with: [lambd, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/softsign], modes: [eager], with: [0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/solve], modes: [eager], with: [a.grad, b.grad, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/solve_triangular], modes: [eager], with: [a.grad, b.grad, 3-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/sort], modes: [eager], with: [axis, 1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/split], modes: [eager], with: [axis, 2-d, 5-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/sqrt], modes: [eager], with: [1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/square], modes: [eager], with: [3-d, zero, large, tiny]}
      - {specs: [ops/squeeze], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [ops/stack], modes: [eager], with: [axis, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/std], modes: [eager], with: [keepdims, 2-d, 4-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/stft], modes: [eager], with: [hop_length, onesided, pad_mode=reflect, window, window.grad, x.grad, 1-d, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/stop_gradient], modes: [eager], with: [0-d, 1-d, 2-d, long, strided, zero, large, tiny]}
      - {specs: [ops/subtract], modes: [eager], with: [x.grad, x=number, y.grad, y=number, 0-d, 1-d, zero, large, tiny]}
      - {specs: [ops/sum], modes: [eager], with: [axis, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/sum_to_size], modes: [eager], with: [1-d, 2-d, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/svd], modes: [eager], with: [3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/svdvals], modes: [eager], with: [3-d, 4-d, long, zero, large, tiny]}
      - {specs: [ops/swapaxes], modes: [eager], with: [1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/take], modes: [eager], with: [axis, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/take_along_axis], modes: [eager], with: [axis, x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [ops/tan], modes: [eager], with: [1-d, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/tanh], modes: [eager], with: [3-d, zero, large, tiny]}
      - {specs: [ops/tanhshrink], modes: [eager], with: [1-d, 2-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/tensordot], modes: [eager], with: [axes, axes=tuple, x.grad, y.grad, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/tensorinv], modes: [eager], with: [3-d, 4-d, zero, large, tiny]}
      - {specs: [ops/threshold], modes: [eager], with: [1-d, 3-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tile], modes: [eager], with: [3-d, strided, zero, large, tiny]}
      - {specs: [ops/topk], modes: [eager], with: [axis, largest, 1-d, 3-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/trace], modes: [eager], with: [offset, 2-d, 5-d, long, empty, zero, large, tiny]}
      - {specs: [ops/trapezoid], modes: [eager], with: [axis, dx, x, x.grad, y.grad, 2-d, 4-d, long, strided, zero, large, tiny]}
      - {specs: [ops/tril], modes: [eager], with: [k, 2-d, 3-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/triu], modes: [eager], with: [k, 4-d, 5-d, zero, large, tiny]}
      - {specs: [ops/trunc], modes: [eager], with: [2-d, 3-d, empty, strided, zero, large, tiny]}
      - {specs: [ops/unflatten], modes: [eager], with: [1-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/unfold], modes: [eager], with: [2-d, zero, large, tiny]}
      - {specs: [ops/unstack], modes: [eager], with: [axis, 5-d, long, strided, zero, large, tiny]}
      - {specs: [ops/vander], modes: [eager], with: [increasing, n, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/var], modes: [eager], with: [axis=tuple, correction, keepdims, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/var_mean], modes: [eager], with: [axis, axis=tuple, keepdims, 2-d, 3-d, strided, zero, large, tiny]}
      - {specs: [ops/vecdot], modes: [eager], with: [x.grad, y.grad, 2-d, 4-d, strided, zero, large, tiny]}
      - {specs: [ops/vector_norm], modes: [eager], with: [keepdims, ord, 0-d, 1-d, strided, zero, large, tiny]}
      - {specs: [ops/view_as_complex], modes: [eager], with: [2-d, 4-d, zero, large, tiny]}
      - {specs: [ops/where], modes: [eager], with: [x.grad, y.grad, y=number, 1-d, 5-d, long, zero, large, tiny]}
      - {specs: [ops/xlog1py], modes: [eager], with: [x.grad, x=number, y.grad, 4-d, 5-d, strided, zero, large, tiny]}
      - {specs: [ops/xlogy], modes: [eager], with: [x.grad, y.grad, y=number, 0-d, 1-d, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/attention_block], modes: [eager], with: [add.x.grad, divide.y=number, layer_norm.normalized_shape=tuple, matmul.x.grad, matmul.y.grad, 3-d, zero, large, tiny]}
      - {specs: [programs/dropout_gate], modes: [eager], with: [2-d, strided, zero, large, tiny]}
      - {specs: [programs/linear_relu_mean], modes: [eager], with: [linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/low_rank_penalty], modes: [eager], with: [matrix_norm.ord=nuc, mean.axis=tuple, pow.y=number, subtract.x.grad, 3-d, strided, zero, large, tiny]}
      - {specs: [programs/mlp_cross_entropy], modes: [eager], with: [cross_entropy.reduction=mean, linear.bias, linear.bias.grad, linear.weight.grad, linear.x.grad, 2-d, strided, zero, large, tiny]}
      - {specs: [programs/multiply_add_sin], modes: [eager], with: [multiply.x.grad, multiply.y.grad, 1-d, 5-d, strided, zero, large, tiny]}
