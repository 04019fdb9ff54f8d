import pytest
from markdown_it import MarkdownIt

from sample_run import change, command, sample, saved

NASTY = "a|b <script>x</script> [bold]*c* [d](e) \x1b[31m"


def test_text_stays_text(gradspec, write):
    write(
        "s.yaml",
        f'id: "{NASTY.encode("unicode_escape").decode()}"\n'
        + "inputs: {torch: {shape: [2]}}\nforward: sin(torch)",
    )
    run = gradspec("run s.yaml --backend planted:Raises --mode eager")
    (finding,) = run.findings
    assert (finding["spec"], finding["confirmed"]) == (NASTY, True)
    assert "[bold]*c*" in run.stdout
    assert "\x1b" not in run.stdout
    report = (run.folder / "report.md").read_text()
    alone = write("alone/results.json", (run.folder / "results.json").read_text()).parent
    assert command("report", alone) == 0
    issue = finding["reproducer"].replace("repro.py", "issue.md")
    for name in ("report.md", "report.html", "junit.xml", finding["reproducer"], issue):
        assert (alone / name).read_text() == (run.folder / name).read_text()
    page = MarkdownIt().enable("table").render(report)
    assert "<td>a|b &lt;script&gt;x&lt;/script&gt; [bold]*c* [d](e) \\x1b[31m</td>" in page
    assert "&lt;b&gt;no kernel&lt;/b&gt; for `this`" in page
    assert f'<a href="{finding["reproducer"]}">' in page


@pytest.mark.no_covering
def test_a_later_run_replaces_only_what_gradspec_wrote(gradspec):
    first = gradspec("run --backend planted:TooLarge --select ops/tanh --mode eager")
    reproducer = first.folder / first.findings[0]["reproducer"]
    (tensor,) = first.findings[0]["tensors"]
    assert set("".join(tensor["picture"])) == {"2"}
    for element in tensor["elements"]:
        assert element["observed"] == pytest.approx(1.001 * element["right"])
    reproducer.with_name("notes.txt").write_text("mine")
    assert gradspec("run --select ops/tanh --mode eager").findings == []
    assert [path.name for path in reproducer.parent.iterdir()] == ["notes.txt"]
    assert reproducer.with_name("notes.txt").read_text() == "mine"


def test_files_of_others_are_left_alone(gradspec, write):
    for name in ("a/results.json", "b/report.md", "c"):
        path = write(name, "mine")
        run = gradspec(f"run --select ops/sin --out {name[0]}")
        assert (run.status, path.read_text()) == (2, "mine")
        assert run.stderr.startswith(name)


def test_a_finding_in_an_assembled_op_says_so(tmp_path):
    document = change(sample(), "ops/prod", assembled=["prod"], findings=["434846"])
    assert command("report", saved(tmp_path, document)) == 0
    told = [p for p in tmp_path.rglob("*.*") if "gradspec assembled it" in p.read_text()]
    assert {*told} == {tmp_path / "report.html", tmp_path / "findings/434846/issue.md"}


def test_a_run_states_refusals_options_and_the_failing_pass_in_keys(gradspec, write):
    write(
        "partial.py",
        """
        import gradspec
        import refgrad as rg
        from gradspec.backends.reference import Reference

        def total(x, axis):
            if x.ndim > 1:
                raise gradspec.Unsupported("only vectors")
            return rg.OPS["sum"](x, axis=axis)

        def sin(x):
            return rg.custom_vjp(rg.OPS["sin"], lambda *_: 1 / 0)(x)[0]

        class Partial(Reference):
            name, ops = "partial", {"sum": total, "sin": sin}
            jvp, grad = gradspec.Backend.jvp, gradspec.Backend.grad
        """,
    )
    options = "--select ops/sin,ops/sum --mode eager --dtype fp64 --jobs 1"
    run = gradspec(f"run --backend partial:Partial {options}")
    sine, total = run.results
    assert (total["verdict"], total["refusals"]) == ("pass", ["only vectors"])
    assert total["unsupported_options"] == ["keepdims"]
    assert sine.keys().isdisjoint({"refusals", "unsupported_options", "unrepeated"})
    (finding,) = run.findings
    assert finding["phase"] == "backward"
    assert finding["graph"]["nodes"][finding["diverges_at"]]["op"] == "sin"
