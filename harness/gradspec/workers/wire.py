"""Messages between runner and worker: a JSON header, then the raw bytes of its arrays."""

import io
import json
import struct
from collections.abc import Callable
from typing import Any

import numpy as np

_LENGTHS = struct.Struct("<QQ")


def encode(message: Any) -> bytes:
    body = bytearray()

    def reference(array: Any) -> dict[str, Any]:
        if isinstance(array, np.ndarray) and array.dtype.type.__name__ == "bfloat16":
            array = array.astype(np.float32)
        if not isinstance(array, np.ndarray) or array.dtype.kind not in "biufc":
            raise TypeError(f"expected a NumPy array of numbers, not {array!r:.80}")
        start = len(body)
        body.extend(array.tobytes())
        return {"$array": [array.dtype.str, array.shape, start, array.size]}

    header = json.dumps(message, default=reference).encode()
    return _LENGTHS.pack(len(header), len(body)) + header + body


def take(received: bytearray) -> Any:
    """Remove the first message from the buffer and return it, or None if it is incomplete."""
    if len(received) < _LENGTHS.size:
        return None
    if len(received) < (size := _LENGTHS.size + sum(_LENGTHS.unpack_from(received))):
        return None
    message = io.BytesIO(received[:size])
    del received[:size]
    return decode(message.read)


def decode(read: Callable[[int], bytes]) -> Any:
    """Read one message. `read(n)` must return exactly n bytes, or raise."""
    header_length, body_length = _LENGTHS.unpack(read(_LENGTHS.size))
    header, body = read(header_length), read(body_length)

    def resolve(item: dict[str, Any]) -> Any:
        if "$array" not in item:
            return item
        dtype, shape, start, count = item["$array"]
        return np.frombuffer(body, dtype, count, start).reshape(shape).copy()

    return json.loads(header, object_hook=resolve)
