"""Print an input value so that it cannot be mistaken for a rounder number."""

import numpy as np

_USUAL_DIGITS = 6
_ROUND_DIGITS = 4


def complex_text(real: str, imaginary: str) -> str:
    """Join two printed numbers as Python does, without the brackets."""
    return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"


def input_text(value: complex) -> str:
    """Print six digits, or all that count if six would show 0.9999999999 as 1."""
    if isinstance(value, complex):
        return complex_text(input_text(value.real), input_text(value.imag))
    usual = f"{value + 0.0:.{_USUAL_DIGITS}g}"
    if float(usual) != float(f"{value:.{_ROUND_DIGITS}g}"):
        return usual
    return exact_text(value)


def exact_text(value: float) -> str:
    """Print the fewest digits that give the value back, in float32 if it is a float32 number."""
    with np.errstate(over="ignore"):
        convert = np.float32 if float(np.float32(value)) == value else float
        spellings = (f"{value + 0.0:.{digits}g}" for digits in range(_USUAL_DIGITS, 18))
        return next((text for text in spellings if convert(text) == value), repr(value))
