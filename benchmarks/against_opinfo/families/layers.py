from against_opinfo.translation import Translation, functional, named, require


def _attention(function, query, key, value, dropout_p=0, **options):
    require(not dropout_p, "attention with dropout")
    return function(query, key, value, **options)


_FUNCTIONAL = {
    "dropout": named("dropout"),
    "scaled_dot_product_attention": Translation("scaled_dot_product_attention", _attention),
}
TRANSLATIONS = functional(_FUNCTIONAL)
