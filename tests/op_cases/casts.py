from op_cases.common import X, case


def cases():
    yield case("astype", lambda x, dtype: x.astype(dtype), X, dtype="float64")
