from against_opinfo.translation import Translation, functional, named, require


def _attention(function, query, key, value, dropout_p=0, **options):
    require(not dropout_p, "attention with dropout")
    return function(query, key, value, **options)


def _dropout3d(function, x, **options):
    require(x.ndim == 5, "`dropout3d` without a batch")
    return function(x, **options)


_FUNCTIONAL = {
    "dropout2d": named("channel_dropout"),
    "dropout3d": Translation("channel_dropout", _dropout3d),
    "alpha_dropout": named("alpha_dropout", training=False),
    **{
        f"feature_alpha_dropout.{variant}": named("alpha_dropout", training=False, channelwise=True)
        for variant in ("with_train", "without_train")
    },
    "dropout": named("dropout"),
    "scaled_dot_product_attention": Translation("scaled_dot_product_attention", _attention),
}
TRANSLATIONS = functional(_FUNCTIONAL)
