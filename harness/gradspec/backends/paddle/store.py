"""A key-value store on loopback that speaks the protocol of Paddle's rendezvous store.

The server writes its address to the file named by its argument, and exits when stdin is closed.
Every sharded reproducer holds this source inside a string, so it must use only the standard library
and contain no backslash.
"""

import socketserver
import struct
import sys
import threading
from pathlib import Path

ADD, GET, CHECK, SET, WAIT = range(5)
values: dict[bytes, bytes] = {}
changed = threading.Condition()


class Client(socketserver.StreamRequestHandler):
    def number(self, code: str) -> int:
        return int(struct.unpack(code, self.rfile.read(struct.calcsize(code)))[0])

    def blob(self) -> bytes:
        return self.rfile.read(self.number("Q"))

    def answer(self, command: int, key: bytes) -> bytes:
        amount = self.number("q") if command == ADD else 0
        value = self.blob() if command == SET else b""
        with changed:
            changed.wait_for(lambda: key in values or command not in (GET, WAIT))
            changed.notify_all()
            if command == ADD:
                values[key] = b"%d" % (int(values.get(key, 0)) + amount)
                return struct.pack("q", int(values[key]))
            if command == SET:
                values[key] = value
                return b""
            if command == GET:
                return struct.pack("Q", len(values[key])) + values[key]
            return struct.pack("i", {WAIT: 1, CHECK: 2 if key in values else 3}[command])

    def handle(self) -> None:
        while command := self.rfile.read(4):
            self.wfile.write(self.answer(struct.unpack("i", command)[0], self.blob()))


if __name__ == "__main__":
    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Client)
    server.daemon_threads = True
    threading.Thread(target=server.serve_forever, daemon=True).start()
    draft = Path(sys.argv[1] + ".draft")
    draft.write_text(f"127.0.0.1:{server.server_address[1]}")
    draft.rename(sys.argv[1])
    sys.stdin.read()
