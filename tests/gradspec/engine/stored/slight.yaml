format: 1
known:
  - id: "277574"
    backend: drifting
    versions: "==1.0"
    reason: "gradient of x is 0.420394, but should be 0.419974, where x = 1"
    ops: [tanh]
    kind: gradient
    site: backward
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "tanh", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [1.0]}}
  - {same_as: "277574", seen: "0ccc7da2 7e05cc53 98060aeb d8e3ca52"}
