format: 1
known:
  - id: "27ac94"
    backend: drifting
    versions: "==1.0"
    reason: "gradient of x is nan, but should be 0, where x = 0, y = 0"
    ops: [pow]
    kind: nan
    site: backward
    modes: [eager]
    traits: [zero]
    case: {"format": 1, "mode": "eager", "program": {"dtype": "float32", "inputs": [{"name": "x", "domain": {"min": 0}, "grad": true}, {"name": "y", "grad": true}], "ops": [{"op": "pow", "in": ["x", "y"], "out": ["out"]}], "placements": {"y": "partial"}}, "values": {"x": [0.0], "y": [0.0], "g_out": [1.0]}}
