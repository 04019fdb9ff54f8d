"""Steps that add up the gradients of micro-batches."""

from variants.torch_steps.model import backward, count, loss_of, split
from variants.torch_steps.table import Table

steps = Table()


@steps.right()
def accumulate(model, batch):
    return sum(backward(loss_of(model, part, count(batch))) for part in split(batch, 4))


@steps.wrong("mean of the means")
def accumulate_mean_of_means(model, batch):
    """Each micro-batch is divided by its own number of labels."""
    return sum(backward(loss_of(model, part, 4 * count(part))) for part in split(batch, 4))
