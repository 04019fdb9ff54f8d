format: 1
known:
  - id: "8549d0"
    backend: planted
    versions: "==0.1.0"
    reason: "gradient of x is 2.71828, but should be 5.43656, where x = 1"
    ops: [exp]
    kind: gradient
    site: backward
    modes: [eager]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float64", "inputs": [{"name": "x", "grad": true}], "ops": [{"op": "exp", "in": ["x"], "out": ["out"]}]}, "values": {"x": [1.0], "g_out": [2.0]}}
  - {same_as: "8549d0", seen: "9d1b05de a97e14e3 b4a6d411 e3abe25a"}
