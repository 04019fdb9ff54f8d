"""Set the threads of Paddle's CPU kernels."""

from gradspec.codegen.threads import Threads

_SWAPPING = """\
def set_threads(count):
    import ctypes

    # Paddle cannot tell its number of threads, but its OpenMP library can.
    try:
        before = ctypes.CDLL("libiomp5.so").omp_get_max_threads()
    except OSError:
        before = 1
    paddle.base.core.set_num_threads(count)
    return before"""
THREADS = Threads("paddle.base.core.set_num_threads({count})", _SWAPPING)
