"""Fill the batch of a structure that is drawn at a real size."""

from gradspec.engine.batch import CaseBatch
from gradspec.generate.extras.sizes import EXTRAS
from gradspec.generate.patterned import Recipe, fill_patterned, recipes_for
from gradspec.generate.work import measure_work
from gradspec.program.case import Structure

SIZE_EXTRAS = frozenset(extra.name for extra in EXTRAS)
_SMALLER = 2.0**-5


def large_batch(structure: Structure, seed: int) -> CaseBatch:
    """If a recipe cannot be judged, try smaller numbers, and then factors near 1."""
    work, batch = measure_work(structure.program), CaseBatch(structure)
    # A result must stay below about 4000 to be judged in float16.
    scale = _SMALLER if structure.dtype == "float16" and work.reduction > 4096 else 1
    for number, recipe in enumerate(recipes_for(work)):
        tries: list[tuple[Recipe, float]] = [(recipe, scale), (recipe, scale * _SMALLER)]
        tries += [] if number else [("near one", 1)]
        for attempt, (own, size) in enumerate(tries):
            values = fill_patterned(structure, work, own, (seed, number, attempt), size)
            if values and batch.add([values])[0]:
                break
    # Only a second call can show that an adapter has compiled the function.
    batch.cases *= 2 if len(batch.cases) == 1 else 1
    return batch
