"""Name a fault in one line, for the title of a report or a reproducer."""

from gradspec.program.usage import Derivative

_SYMPTOMS = {
    "value": "Wrong result",
    "gradient": "Wrong gradient",
    "nan": "NaN or infinity",
    "precision": "Loss of precision",
    "shape": "Wrong shape or dtype",
    "placement": "Wrong result across ranks",
    "behaviour": "Wrong behaviour",
    "mutation": "Overwritten argument",
    "raised": "Exception",
    "crash": "Crash",
    "timeout": "Hang",
    "update": "Wrong update",
    "buffer": "Wrong buffer",
}
_NEEDS = {
    Derivative.REVERSE: "",
    Derivative.FORWARD: ", in forward mode",
    Derivative.REVERSE_TWICE: ", at second order",
    Derivative.FORWARD_TWICE: ", at second order in forward mode",
}


def symptom_name(kind: str) -> str:
    return _SYMPTOMS.get(kind, kind or "Failure")


def step_headline(kind: str, step: str, layer: str | None) -> str:
    symptom = "Wrong loss" if kind == "value" else symptom_name(kind)
    return f"{symptom} in layer {layer} of {step}" if layer else f"{symptom} in {step}"


def headline(
    kind: str, site: str, subject: str, derivative: Derivative, exception: str = ""
) -> str:
    place = "the gradient of " if site == "backward" and kind in ("nan", "precision") else ""
    needs = _NEEDS.get(derivative, f", under {derivative}")
    return f"{exception or symptom_name(kind)} in {place}{subject}{needs}"
