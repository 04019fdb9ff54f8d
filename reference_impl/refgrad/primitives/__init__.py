"""The primitives. Each has its value, its VJP written in primitives, and its sharding rule."""
