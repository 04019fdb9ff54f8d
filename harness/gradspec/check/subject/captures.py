"""Find what a callable holds besides its arguments: parameters, closed-over tensors, generators.

A check swaps other tensors in for the length of a call. It can then change their dtype and values
without touching the caller's own.
"""

import dis
import functools
import inspect
import random
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from gradspec.backends.framework import Framework
from gradspec.check.subject import keras_layers, trees

_CONTAINERS = (list, dict, OrderedDict, defaultdict)
_GENERATORS = (random.Random, np.random.RandomState, np.random.Generator)
LONGEST = 256
"""A longer list or dict is taken to be data, and is not searched."""
_DEEPEST = 4
_Place = tuple[Any, Any]
"""Where a tensor is stored: a container and a key, or a cell or function and an attribute."""


@dataclass
class Captured:
    tensor: Any
    places: list[_Place] = field(default_factory=list)
    in_ref: Any = None
    """The tensor with the same name in `ref`, which gets the same stand-in."""
    variable: Any = None
    """The Keras variable that wraps it."""
    is_trained: bool = True
    """False if Keras has frozen it, which the tensor itself may not show."""


@dataclass(frozen=True)
class _Tuple:
    """The place of a tuple. It is immutable, so the whole tuple has to be replaced."""

    place: _Place


def _get(place: _Place) -> Any:
    container, key = place
    if isinstance(container, CellType | FunctionType):
        return getattr(container, key)
    return _get(container.place)[key] if isinstance(container, _Tuple) else container[key]


def _put(place: _Place, tensor: Any) -> None:
    container, key = place
    if isinstance(container, CellType | FunctionType):
        setattr(container, key, tensor)
    elif isinstance(container, _Tuple):
        with suppress(LookupError):  # The call has removed the tuple. `_refill` restores it.
            if isinstance(old := _get(container.place), tuple):
                items = (*old[:key], tensor, *old[key + 1 :])
                _put(container.place, getattr(type(old), "_make", type(old))(items))
    elif isinstance(container, dict) or key < len(container):
        container[key] = tensor


def _refill(container: Any, before: Any) -> None:
    if isinstance(container, list):
        container[:] = before
        return
    for key in container.keys() - before.keys():
        del container[key]
    for key, item in before.items():  # The `update` of a module may mean something else.
        container[key] = item


def loaded_names(code: CodeType, *operations: str) -> Iterator[str]:
    """Yield the names that these bytecode operations load, also in nested functions."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname in operations)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from loaded_names(constant, *operations)


def _with_attributes_of_methods(kind: type, attributes: list[str]) -> list[str]:
    """Add the attributes that the named methods read, as `loss` does in `trainer.loss(x)`."""
    names = list(dict.fromkeys(attributes))
    for name in names:
        if isinstance(method := inspect.getattr_static(kind, name, None), FunctionType):
            found = dict.fromkeys(loaded_names(method.__code__, "LOAD_ATTR", "LOAD_METHOD"))
            names += [other for other in found if other not in names]
    return names


class Captures:
    """The tensors, modules and random generators that can be reached from a callable."""

    def __init__(self, framework: Framework) -> None:
        self.framework = framework
        self.tensors: dict[str, Captured] = {}
        self.modules: dict[str, Any] = {}
        self.generators: list[Any] = []
        self.containers: list[Any] = []
        """The lists and dicts in modules and arguments, which are restored after each call."""
        self.keras_layers: list[Any] = []
        self.keras_variables: dict[int, Any] = {}
        self.has_compiled = False
        self._names: dict[int, str] = {}
        self._visited: dict[int, Any] = {}
        self._keras_prefix = ""
        self._root_globals: dict[str, Any] | None = None

    def add(self, root: Any, name: str) -> None:
        self._root_globals = None
        self._visit(root, name, None)

    def add_attributes(self, node: Any, name: str, depth: int = 3) -> None:
        """Search the attributes of an argument that is an object of the caller's own class."""
        table = trees.attributes(node, self.framework)
        if depth and table and not keras_layers.is_keras(node) and id(table) not in self._visited:
            self._visited[id(table)] = table
            self._visit_table(table, f"{name}.")
            for key, item in list(table.items()):
                self.add_attributes(item, f"{name}.{key}", depth - 1)

    def add_containers(self, nodes: Iterable[Any]) -> None:
        self.containers += [node for node in nodes if type(node) in _CONTAINERS]

    def add_ref(self, ref: Any) -> None:
        """Search `ref`. If it is a module, pair its tensors with `fn`'s by name and shape."""
        ours = {name: own for name, own in self.tensors.items() if own.variable is not None}
        self._keras_prefix = "ref."
        self.add(ref, "ref")
        if keras_layers.is_layer(ref):
            self._pair_variables(ours)
            return
        for name in [name for name in self.tensors if name.startswith("ref.")]:
            own = self.tensors.get(name.removeprefix("ref."))
            if own and self.framework.is_module(ref):
                in_ref = self.tensors[name]
                if tuple(own.tensor.shape) == tuple(in_ref.tensor.shape):
                    own.in_ref = in_ref.tensor
                    own.places += self.tensors.pop(name).places

    def _pair_variables(self, ours: Mapping[str, Captured]) -> None:
        names = {id(x.variable): name for name, x in self.tensors.items()}
        own = [x.variable for x in ours.values()]
        others = (x.variable for name, x in self.tensors.items() if name not in ours)
        for a, b in keras_layers.pairs(own, [x for x in others if x is not None]):
            in_ref = self.tensors.pop(names[id(b)])
            ours[names[id(a)]].in_ref = in_ref.tensor
            ours[names[id(a)]].places += in_ref.places

    def _visit_keras(self, node: Any, name: str) -> None:
        for variable, is_trained in keras_layers.variables_in(node):
            if id(variable) in self.keras_variables:
                continue
            self.keras_variables[id(variable)] = variable
            table, path = vars(variable), self._keras_prefix + variable.path
            tensor = table[keras_layers.VALUE]
            if not self.framework.can_rebuild(tensor):
                raise TypeError(f"{path}: only plain, dense weights can be checked")
            # In JAX, two variables with equal values may hold the same array.
            key = id(tensor if self.framework.is_mutable else variable)
            captured = self._add_tensor(tensor, path, (table, keras_layers.VALUE), key)
            captured.variable, captured.is_trained = variable, is_trained
        layers = keras_layers.layers_in(node) if keras_layers.is_layer(node) else []
        layers = [x for x in layers if x is node or id(x) not in self._visited]
        self._visited |= {id(layer): layer for layer in layers}
        self.keras_layers += layers
        for layer in layers:
            path = name if layer is node else self._keras_prefix + (layer.path or layer.name)
            self.modules[path], table = layer, vars(layer)
            self.has_compiled |= self.framework.is_compiled(layer)
            own = keras_layers.own_attributes(layer)
            for key, item in list(table.items()):
                if key in own or self.framework.is_tensor(item):
                    self._visit(item, f"{path}.{key}".removeprefix("."), (table, key))
            self._visit_table(table.get("_modules", {}), f"{path}.")  # It may wrap PyTorch's.

    def _visit(self, node: Any, name: str, place: _Place | None) -> None:
        if self.framework.is_tensor(node):
            # In JAX a closed-over array is a constant, which a compiled function may have kept.
            if place and self.framework.is_mutable and self.framework.can_rebuild(node):
                self._add_tensor(node, name, place, id(node))
            return
        if id(node) in self._visited:
            return
        self._visited[id(node)] = node
        self.has_compiled |= self.framework.is_compiled(node)
        dot = f"{name}." if name else ""
        if isinstance(node, _GENERATORS) or self.framework.is_generator(node):
            self.generators.append(node)
        elif keras_layers.is_keras(node):
            if keras_layers.backend() == self.framework.name:
                self._visit_keras(node, name)
        elif self.framework.is_module(node):
            if reason := self.framework.unsupported_reason(node):
                raise TypeError(f"{name or 'fn'} ({type(node).__name__}): {reason}")
            self.modules[name] = node
            for table in self._tables(node):
                self._visited[id(table)] = table
                self._visit_table(table, dot)
            # DDP's flags must stay in step with its reducer, whose state cannot be restored.
            if not self.framework.ddp_world_size(node):
                self.add_containers([*self._tables(node), *vars(node).values()])
            if isinstance(node, dict):  # An MLX module is itself the table of its parameters.
                self._visit_table(node, dot)
                self.containers.append(node)
                self.add_containers(node.values())
        elif (inner := self.framework.unwrapped(node)) is not None:
            self._visit(inner, name, None)
        elif isinstance(node, dict | list | tuple) and len(node) <= LONGEST:
            for key, item in list(node.items() if isinstance(node, dict) else enumerate(node)):
                spot = (place and (_Tuple(place), key)) if isinstance(node, tuple) else (node, key)
                self._visit(item, f"{name}[{key!r}]", spot)
        elif isinstance(node, MethodType):
            owner = self.framework.unwrapped(node.__self__)
            owner = node.__self__ if owner is None else owner
            self._visit(owner, name, None)
            if not (isinstance(owner, type) or keras_layers.is_keras(owner)):
                self._visit_table(getattr(owner, "__dict__", {}), dot)
        elif isinstance(node, functools.partial):
            self._visit(node.func, name, None)
            self._visit(node.args, f"{dot}args", None)
            self._visit_table(node.keywords, dot)
        elif isinstance(node, FunctionType):
            self._visit_function(node, dot if name == "ref" else "")
        elif callable(node) and not isinstance(node, type) and place is None:
            self._visit_table(getattr(node, "__dict__", {}), dot)

    def _tables(self, module: Any) -> list[dict[str, Any]]:
        return [*(vars(module)[name] for name in self.framework.module_tables), vars(module)]

    def _visit_table(self, table: dict[str, Any], prefix: str) -> None:
        private = self.framework.private_prefix
        for key, item in list(table.items()):
            if not (private and key.startswith(private)):
                self._visit(item, prefix + key, (table, key))

    def _visit_function(self, function: FunctionType, prefix: str) -> None:
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        if self._root_globals is None:
            inner = inspect.unwrap(function)
            self._root_globals = getattr(inner, "__globals__", function.__globals__)
        attributes = list(loaded_names(function.__code__, "LOAD_ATTR", "LOAD_METHOD"))
        for name, cell in cells:
            with suppress(ValueError):  # The cell is empty.
                self._follow(cell.cell_contents, prefix + name, (cell, "cell_contents"), attributes)
        self._visit(function.__defaults__, f"{prefix}defaults", (function, "__defaults__"))
        self._visit_table(function.__kwdefaults__ or {}, prefix)
        # Following globals into other files would walk through the whole framework.
        if (table := function.__globals__) is self._root_globals:
            for name in filter(table.__contains__, loaded_names(function.__code__, "LOAD_GLOBAL")):
                self._follow(table[name], prefix + name, (table, name), attributes)

    def _follow(
        self, node: Any, name: str, place: _Place, attributes: list[str], outer: Sequence[Any] = ()
    ) -> None:
        """Search an object's attributes that the code names, as `model` in `self.model(x)`."""
        self._visit(node, name, place)
        table = getattr(node, "__dict__", None)
        if isinstance(table, dict) and not isinstance(node, ModuleType):
            is_searched = id(table) in self._visited or keras_layers.is_keras(node)
            if is_searched or any(table is other for other in outer):
                return  # A module was searched whole already, or the object refers to itself.
            attributes = _with_attributes_of_methods(type(node), attributes)
            for key in filter(table.__contains__, attributes) if len(outer) < _DEEPEST else ():
                self._follow(table[key], f"{name}.{key}", (table, key), attributes, (*outer, table))

    def _add_tensor(self, tensor: Any, name: str, place: _Place, key: int) -> Captured:
        if key not in self._names:
            while name in self.tensors:
                name += "'"
            self._names[key] = name
            self.tensors[name] = Captured(tensor)
        captured = self.tensors[self._names[key]]
        captured.places.append(place)
        return captured

    def current(self) -> dict[str, Any]:
        """Return the tensors that are in place now, which may be stand-ins."""
        return {name: _get(own.places[0]) for name, own in self.tensors.items()}

    def put(self, tensors: Mapping[str, Any]) -> None:
        for name, tensor in tensors.items():
            for place in self.tensors[name].places:
                _put(place, tensor)

    @contextmanager
    def replaced(self, stand_ins: Mapping[str, Any]) -> Iterator[None]:
        """Swap the stand-ins in. On exit, also remove any caches that modules have added."""
        contents = [(container, container.copy()) for container in self.containers]
        try:
            self.put(stand_ins)
            yield
        finally:
            self.put({name: self.tensors[name].tensor for name in stand_ins})
            for container, before in contents:
                _refill(container, before)
