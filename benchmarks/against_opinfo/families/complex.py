from against_opinfo.translation import plain

_SAME_NAME = "conj real imag angle complex polar view_as_real view_as_complex"
TRANSLATIONS = {name: plain(name) for name in _SAME_NAME.split()} | {"conj_physical": plain("conj")}
