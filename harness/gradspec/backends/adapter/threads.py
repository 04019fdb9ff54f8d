"""Set the threads through an adapter's method."""

from gradspec.codegen.threads import Threads

THREADS = Threads("backend.set_threads({count})", "set_threads = backend.set_threads")
