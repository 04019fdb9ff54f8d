"""Write a short reproducer for the steps that the reference runs on refgrad's tape."""

from collections.abc import Mapping

from gradspec.backends.adapter.plain import PlainEmitter
from gradspec.backends.adapter.short import AdapterWriter
from gradspec.backends.reference.emitter import ReferenceEmitter
from gradspec.codegen.short.tidy import comment
from gradspec.codegen.source import indented
from gradspec.program.steps import Block, Function


class PlainReferenceEmitter(PlainEmitter, ReferenceEmitter):
    snippets: Mapping[str, str] = {
        **{name: x for name, x in ReferenceEmitter.snippets.items() if name != "autocast acts"},
        "watch": "[]\n{x}.register_hook({result}.append)",
    }

    def wrapped(self, fn: Function, feature: str) -> str:
        line = self.with_aliases_kept(fn, feature, f"backend.{feature}")
        return line or super().wrapped(fn, feature)

    def plain_helpers(self) -> Mapping[str, str]:
        return {"mesh": self.helpers()["mesh"], **super().plain_helpers()}

    def block(self, step: Block) -> list[str]:
        if step.kind != "may_raise":
            return super().block(step)
        handling = [f"if not re.search({self.target.guards!r}, str(error)):", "    raise"]
        handling += [comment("To refuse is right too."), "raise SystemExit"]
        inside = indented(self.statements(step.steps) or ["pass"])
        return ["try:", *inside, "except Exception as error:", *indented(handling)]


class ReferenceWriter(AdapterWriter):
    imports = {**AdapterWriter.imports, "refgrad": "import refgrad"}  # noqa: RUF012

    def lines(self) -> list[str]:
        self.require(self.brief.method != "reverse", "steps that need no tape")
        is_placed = "sharded" in self.mode and self.brief.method == "eager"
        self.require(not is_placed, "steps that can run on whole tensors")
        return list(super().lines())

    def steps(self) -> list[str]:
        return self.emitter.steps_up_to(self.observed)
