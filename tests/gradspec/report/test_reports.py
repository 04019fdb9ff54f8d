from markdown_it import MarkdownIt

from gradspec.report.markdown import render_markdown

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
    assert report == render_markdown(run.document)
    page = MarkdownIt().enable("table").render(report)
    assert "<td>a|b &lt;script&gt;x&lt;/script&gt; [bold]*c* [d](e) \\x1b[31m</td>" in page
    assert "&lt;b&gt;no kernel&lt;/b&gt; for `this`" in page
    assert f'<a href="{finding["reproducer"]}">' in page


def test_a_later_run_replaces_only_what_gradspec_wrote(gradspec):
    first = gradspec("run --backend planted:TooLarge --select ops/tanh --mode eager")
    reproducer = first.folder / first.findings[0]["reproducer"]
    reproducer.with_name("notes.txt").write_text("mine")
    assert gradspec("run --select ops/tanh --mode eager").findings == []
    assert not reproducer.exists()
    assert reproducer.with_name("notes.txt").read_text() == "mine"


def test_files_of_others_are_left_alone(gradspec, write):
    for name in ("a/results.json", "b/report.md", "c"):
        path = write(name, "mine")
        run = gradspec(f"run --select ops/sin --out {name[0]}")
        assert (run.status, path.read_text()) == (2, "mine")
        assert run.stderr.startswith(name)
