from against_opinfo.translation import Translation

TRANSLATIONS = {
    "double": Translation("astype", lambda f, x, **_: f(x, dtype="float64")),
}
