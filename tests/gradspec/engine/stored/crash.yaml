format: 1
known:
  - id: "b41bb2"
    backend: drifting
    versions: "==1.0"
    reason: "the process was killed by signal 11 (Segmentation fault)"
    ops: any
    kind: crash
    modes: [static]
    case: {"format": 1, "mode": "static", "program": {"dtype": "float64", "inputs": [{"name": "x", "domain": {"min": 0, "min_open": true}, "grad": true}, {"name": "y", "domain": {"min": 0, "min_open": true}, "grad": true}], "ops": [{"op": "multiply", "in": ["x", "y"], "out": ["out"]}]}, "values": {"x": [1.0], "y": [2.0], "g_out": [1.0]}}
