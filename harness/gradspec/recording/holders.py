"""Follow the tensors that hold a model's weights while a step runs, and record what they get."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.recording.modules import GIVEN_NAME, ModuleAccess
from gradspec.recording.result import Holder
from gradspec.recording.setup import Setup
from gradspec.recording.support import BadStep

MOST_OPTIMIZER_STEPS = 16
"""Each step keeps a gradient and an update for the whole model."""
_NEXT_GRADIENT = -2.0
"""The factor from the first gradient to that of the extra step. With a factor of 1, Adam's second
update would not depend on its betas."""


@dataclass
class _Followed:
    tensor: Any
    start: Array | None = None
    in_optimizer: bool = False
    early_gradient: Array | None = None
    """The gradient when some optimizer first stepped. `zero_grad` may clear it afterwards."""
    given_gradient: Any = None
    """The gradient that its optimizer was given in the first step."""
    gradients: list[Array | None] = field(default_factory=list)
    updates: list[Array] = field(default_factory=list)
    next_update: Array | None = None


@dataclass
class _Update:
    """One call of an optimizer's `step`."""

    before: dict[int, Array]
    repeat: Callable[[], None]


class HolderTracker:
    """A framework's hooks call this at each backward pass and around each optimizer step."""

    def __init__(self, access: ModuleAccess, model: Any, callers_model: Any, setup: Setup) -> None:
        self.access, self.model, self.setup = access, model, setup
        self.callers = {id(tensor): name for name, tensor, _ in access.named(callers_model)}
        self.followed: dict[int, _Followed] = {}
        self.given: dict[int, tuple[list[str], tuple[int, ...]]] = {}
        for name, tensor, _ in access.named(model):
            self._follow(tensor)
            self.given.setdefault(id(tensor), ([], tuple(tensor.shape)))[0].append(name)
        self.buffers = {n: access.values(x).copy() for n, x, _ in access.named(model, buffers=True)}
        self.made: Sequence[Any] = ()
        """The modules that the step built or copied. They may stand in for the model."""
        self.used: dict[int, Any] = {}
        self.running: list[_Update] = []
        self.finished: list[_Update] = []

    @property
    def has_updated(self) -> bool:
        return bool(self.finished)

    def before_backward(self, leaves: Iterable[Any], can_read: Callable[[Any], bool]) -> None:
        for leaf in leaves:
            self._refuse_callers(leaf, "differentiates")
            if self.setup.finds_copies and can_read(leaf):
                self._keep_start(self._follow(leaf))
            # Other leaves, such as a pipeline's activations, must not be kept alive.
            if id(leaf) in self.followed or self.access.is_parameter(leaf):
                self.used[id(leaf)] = leaf

    def before_update(
        self,
        tensors: Sequence[Any],
        repeat: Callable[[], None],
        scale: float = 1.0,
        in_backward: bool = False,
    ) -> None:
        """Record the gradients that an optimizer will use, which are `scale` times too large.

        `repeat` takes another step with that optimizer, at the same learning rate.
        """
        for tensor in tensors:
            self._refuse_callers(tensor, "has an optimizer for")
        own = {id(tensor): self._follow(tensor) for tensor in tensors}
        if not (self.running or self.finished or in_backward):
            self._keep_early_gradients(own)
        for outer in self.running:
            if outer.before.keys() & own.keys():
                own = {key: one for key, one in own.items() if key not in outer.before}
            elif own:
                self._discard(outer)  # It only wraps this one, which updates shards or copies.
        names = self._names() if self.setup.replayed else {}
        for key, followed in own.items():
            self._take_gradient(followed, names.get(key, ()), scale)
        before = {key: self.access.values(one.tensor).copy() for key, one in own.items()}
        self.running.append(_Update(before, repeat))

    def after_update(self) -> None:
        update = self.running.pop()
        for key, before in update.before.items():
            followed = self.followed[key]
            followed.updates.append(self.access.values(followed.tensor) - before)
        update.before = dict.fromkeys(update.before, np.empty(0))
        self.finished += [update] if update.before else []

    def changed_buffers(self) -> dict[str, Array]:
        """The model's own buffer counts if it changed, and otherwise that of a copy."""
        changed: dict[str, Array] = {}
        for model in (self.model, *self.made):
            named = list(self.access.named(model, buffers=True))
            is_whole = model is self.model or {name for name, _, _ in named} == self.buffers.keys()
            for name, tensor, module in named:
                is_named = name in self.buffers and (is_whole or GIVEN_NAME in vars(module))
                if is_named and name not in changed:
                    values = self.access.values(tensor)
                    if not np.array_equal(values, self.buffers[name], True):
                        changed[name] = values.copy()
        return changed

    def holders(self) -> list[Holder]:
        """Describe every tensor. Call this once the step has returned and the hooks are gone."""
        names, held = self._names(), self._current()
        for model in self.made if self.setup.finds_copies else ():
            for _, tensor, _ in self.access.named(model):
                self._follow(tensor)  # Sharded parameters cannot be read as leaves of the graph.
        found: dict[int, Holder] = {}
        outside = 0
        for key, one in self.followed.items():
            gradients = one.gradients or [self._last_gradient(one)]
            is_kept = key in held or one.in_optimizer or gradients[0] is not None
            if not is_kept or (end := self._readable(one.tensor)) is None:
                continue
            is_original = key in self.given and self.given[key][1] == tuple(one.tensor.shape)
            outside += key not in names
            found[key] = Holder(
                key=f"{names[key][0] if key in names else outside} {key in held} {end.shape}",
                end=end.copy() if self.finished else end,
                names=names.get(key, ()),
                is_original=is_original,
                has_given_module=any(is_given for _, is_given in held.get(key, ())),
                start=None if is_original else one.start,
                in_optimizer=one.in_optimizer,
                is_used=key in self.used,
                gradients=gradients,
                updates=one.updates,
            )
        if all(len(one.updates) <= 1 for one in self.followed.values()):
            for update in self.finished:
                self._step_again(update, found)
        return list(found.values())

    def _step_again(self, update: _Update, found: dict[int, Holder]) -> None:
        for key in update.before:
            one = self.followed[key]
            given = one.given_gradient
            again = None if given is None else self.access.scaled(given, _NEXT_GRADIENT)
            self.access.set_gradient(one.tensor, again)
        try:
            update.repeat()
        except Exception:
            return  # It may need a closure. The report then says that one step was checked.
        for key in (key for key in update.before if key in found):
            found[key].next_update = self.access.values(self.followed[key].tensor) - found[key].end

    def _follow(self, tensor: Any) -> _Followed:
        return self.followed.setdefault(id(tensor), _Followed(tensor))

    def _refuse_callers(self, tensor: Any, verb: str) -> None:
        if name := self.callers.get(id(tensor)):
            raise BadStep(
                f"it {verb} {name} of your own model, and not of the copy that it is given."
                " Create optimizers and wrappers inside the function, from its first argument"
            )

    def _readable(self, tensor: Any) -> Array | None:
        try:
            return self.access.values(tensor)
        except BadStep:
            return None

    def _keep_start(self, followed: _Followed) -> None:
        given = self.given.get(id(followed.tensor))
        if followed.start is None and not (given and given[1] == tuple(followed.tensor.shape)):
            start = self._readable(followed.tensor)
            followed.start = None if start is None else start.copy()

    def _gradient_values(self, tensor: Any) -> Array | None:
        gradient = self.access.gradient(tensor)
        return None if gradient is None else self._readable(gradient)

    def _last_gradient(self, followed: _Followed) -> Array | None:
        if followed.early_gradient is not None:
            return followed.early_gradient
        values = self._gradient_values(followed.tensor)
        return values.copy() if values is not None and self.finished else values

    def _keep_early_gradients(self, own: dict[int, _Followed]) -> None:
        self._current()
        for key, followed in self.followed.items():
            if key not in own and (values := self._gradient_values(followed.tensor)) is not None:
                self._keep_start(followed)
                followed.early_gradient = values.copy()

    def _take_gradient(self, followed: _Followed, names: Sequence[str], scale: float) -> None:
        access, tensor, number = self.access, followed.tensor, len(followed.gradients)
        if number == MOST_OPTIMIZER_STEPS:
            raise BadStep(f"its optimizer takes more than {number} steps; two are enough")
        self._keep_start(followed)
        followed.in_optimizer = True
        own = access.gradient(tensor)
        given = None if own is None else access.scaled(own, 1 / scale)
        followed.gradients.append(None if given is None else access.values(given))
        replayed = self.setup.replayed[number] if number < len(self.setup.replayed) else {}
        if name := next((name for name in names if name in replayed), None):
            if (values := replayed[name]) is not None:
                values = np.array(values * scale, order="C")
                self.setup.move(values, number)
            access.set_gradient(tensor, values)
            given = None if values is None else access.scaled(access.gradient(tensor), 1 / scale)
        followed.given_gradient = None if number else given

    def _discard(self, outer: _Update) -> None:
        for key in outer.before:
            followed = self.followed[key]
            followed.in_optimizer, gradient = False, followed.gradients.pop()
            if followed.early_gradient is None:
                followed.early_gradient = gradient
        outer.before = {}

    def _current(self) -> dict[int, list[tuple[str, bool]]]:
        """Find each name under which the model holds a tensor, and whether its module was given."""
        held: dict[int, list[tuple[str, bool]]] = {}
        for name, tensor, module in self.access.named(self.model):
            self._follow(tensor)
            held.setdefault(id(tensor), []).append((name, GIVEN_NAME in vars(module)))
        return held

    def _names(self) -> dict[int, tuple[str, ...]]:
        given_names = {name for names, _ in self.given.values() for name in names}
        found = {key: tuple(names) for key, (names, _) in self.given.items()}
        for key, places in self._current().items():
            sure = [name for name, is_given in places if is_given and name in given_names]
            found[key] = tuple(dict.fromkeys(sure or found.get(key) or [n for n, _ in places]))
        return found
