// Fill the panel beside the map: with the chosen cell, or with one spec in all backends.

const JUDGED = ["pass", "fail", "known"];
const PANEL_ORDER = ["fail", "known", "missing", "undecided", "pass", "unsupported", "absent"];
const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

// The command has its own --out, or it would replace the report that is being read.
function commandView({ spec, backend }, { mode, dtype }) {
  const isOwn = data.ownSpecs.includes(spec);
  const options = ["--select", spec, "--mode", mode, "--dtype", dtype, ...data.options, "--out", "reports/cell"];
  const words = ["gradspec", "run", ...(isOwn ? ["SPECS"] : []), ...backend.options, ...options];
  const block = codeBlock("command", separated(words.map((word) => html("span", {}, quoted(word))), " "));
  const blanks = [...(isOwn ? ["SPECS with the spec's file or folder"] : []), ...backend.blanks];
  return [block, blanks.length > 0 && note(`Replace ${blanks.join(", and ")}.`), copyButton("Copy command", block)];
}

function foundView(faults) {
  const item = (fault) => [
    fault.known ? mark("known") : severityBadge(fault.severity),
    " ",
    faultLink(fault, `${fault.title} (${fault.id})`),
  ];
  return faults.length > 0 && html("div", { class: "found" }, faults.map((fault) => html("p", {}, item(fault))));
}

function kindsView({ kinds }) {
  const item = (name) => {
    const verdict = kinds.get(name);
    return html("p", {}, mark(verdict ?? "absent"), ` ${name}: ${verdict ?? "not judged"}`);
  };
  return kinds.size > 0 && html("div", { class: "kinds" }, data.derivatives.map(item));
}

function resultView(row, cell) {
  const { detail } = cell;
  const name = state.derivative ? detail.verdict : markName(detail);
  const facts = [
    detail.isPartial ? "partial pass" : meaningOf(name),
    cell.cases && counted(cell.cases, "case"),
    cell.detectable && `detectable ${cell.detectable.toExponential(1)}`,
  ];
  const command = commandView(row, cell);
  return html(
    "div",
    { class: "result" },
    html("h4", {}, mark(name), ` ${cell.dtype}: ${facts.filter(Boolean).join(", ")}`),
    detail.reason && html("p", { class: "reason" }, detail.reason),
    foundView(detail.faults),
    kindsView(detail),
    listOf(detail.remarks),
    detail.files.length > 0 && html("p", {}, "Capture: ", folderLinks(detail.files)),
    JUDGED.includes(detail.verdict) ? html("details", {}, html("summary", {}, "Run this cell"), command) : command,
  );
}

function cellPanel({ row, mode }) {
  const rank = ({ detail }) => PANEL_ORDER.indexOf(detail.verdict);
  const cells = cellsAt(row, mode).sort((a, b) => rank(a) - rank(b));
  const close = html("button", { type: "button" }, "Close");
  close.addEventListener("click", closeCell);
  const own = cells.flatMap(({ detail }) => detail.faults);
  const others = faultsOf(row).filter((fault) => fault.modes.includes(mode) && !own.includes(fault));
  const compared = data.backends.length > 1 ? "This spec in all backends" : "Only this spec";
  return [
    html("div", { class: "title" }, heading(breakable(`${row.backend.name}: ${row.spec}, ${mode}`)), close),
    cells.map((cell) => resultView(row, cell)),
    others.length > 0 && [html("h4", {}, "Found in other cells, and failing in this mode too"), foundView(others)],
    html("p", {}, specLink(row.spec, compared)),
  ];
}

const faultsOf = ({ spec, backend }) =>
  [...causes.flat(), ...knownFailures].filter((fault) => fault.backend === backend.name && fault.specs.has(spec));

function specPanel(spec) {
  const choices = new Map(conventions.get(spec));
  const backendView = (backend) => [
    html("h4", {}, backend.title),
    choices.has(backend.name) && html("p", { class: "convention" }, `Convention: ${choices.get(backend.name)}`),
    foundView(faultsOf({ spec, backend })) || note("No findings."),
  ];
  const backends = data.backends.filter(({ name }) => allows("backend", name));
  return [html("div", { class: "title" }, heading(breakable(spec))), backends.map(backendView)];
}

function showPanel(place) {
  const content = place ? cellPanel(place) : state.spec && specPanel(state.spec);
  byId("cell").replaceChildren(html("div", {}, content));
  byId("cell").scrollTop = 0;
  byId("beside").classList.toggle("with-panel", Boolean(content));
}
