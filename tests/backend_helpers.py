"""Helpers that build small programs, run them on a backend, and judge the results."""

import ipaddress
import re
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.spec.catalogue import bundled_root
from gradspec.spec.loader import load_spec


def open_session(name):
    return closing(Session(open_backend(name), timeout=300))


def structure(forward, dtype="float32", placement=0, **shapes):
    """Build an expression on inputs of fixed shapes, as one recompute region, with `x` placed."""
    inputs = "".join(f"  {name}: {{shape: {shape}}}\n" for name, shape in shapes.items())
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "subject.yaml")).write_text(f"inputs:\n{inputs}forward: {forward}")
        spec = load_spec(path)
    plain = draw_structures(spec, dtype, 0, 1)[0].instance.structure(dtype)
    return replace(plain, plan=Plan(((0, len(plain.nodes)),), {"x": placement}))


def case_of(forward, x, dtype="float32", g=1.0):
    runnable = structure(forward, dtype, x=list(np.shape(x)))
    (cotangent,) = runnable.cotangents
    given = {"x": np.array(x, float), cotangent.name: np.full(cotangent.shape, g)}
    return Case(runnable, Mode(), runnable.format.as_inputs(given))


def bundled(name):
    return load_spec(bundled_root() / f"{name}.yaml")


def behaviour(name):
    return draw_structures(bundled(f"behaviours/{name}"), "float32", 0, 1)[0].structure


def values(runnable, count=2):
    return [fill(runnable, "ordinary", (seed,)) for seed in range(count)]


def trials(session, runnable, mode, count=2):
    batch = CaseBatch(runnable)
    batch.add(values(runnable, count))
    return list(batch.run(session, Mode.parse(mode)))


def passes(session, runnable, mode="eager", count=2):
    """Return whether every case agrees with the truth, with evidence that the mode really ran."""
    found = trials(session, runnable, mode, count)
    return {(type(trial.outcome), trial.unproven) for trial in found} == {(Agreement, None)}


def observe(session, runnable, mode):
    (observation,) = session.observe(runnable, Mode.parse(mode), values(runnable, 1))
    return observation


def ask(session, source, mesh=()):
    """Return the result of the function `run` that `source` defines, in the session's worker."""
    return session.running_workers(mesh).call(source, [{}], 300)[0][0]


def listening_addresses(workers):
    """Map each rank or child of a rank that listens on TCP, by its pid, to its addresses."""
    ranks = [psutil.Process(process.popen.pid) for process in workers.processes]
    found = {}
    for process in (*ranks, *(child for rank in ranks for child in rank.children())):
        for socket in process.net_connections("tcp"):
            if socket.status == psutil.CONN_LISTEN:
                found.setdefault(process.pid, []).append(ipaddress.ip_address(socket.laddr.ip))
    return found


def third_party_imports(source):
    statements = re.findall(r"(?m)^ *(?:from (\S+)|import (.+))", source)
    names = (name for groups in statements for name in "".join(groups).split(","))
    imported = {name.split()[0].split(".")[0] for name in names}
    return imported - sys.stdlib_module_names
