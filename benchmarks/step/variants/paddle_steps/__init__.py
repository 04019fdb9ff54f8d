"""Right and wrong Paddle steps."""

from variants.paddle_steps import one_rank, optimizers, placements, ranks

VARIANTS = [*one_rank.VARIANTS, *optimizers.VARIANTS, *ranks.VARIANTS, *placements.VARIANTS]
