// Show the spec-by-mode table of one backend at a time. Its filters also apply to the findings.

const ROWS_AT_ONCE = 30;
const WORST_FIRST = ["fail", "missing", "undecided", "known"];
const grid = byId("grid");
const shownCells = new WeakMap();
let pendingRows = [];

// Build a row for each spec, with its results by mode and dtype, and sort the worst first.
function rowsOf(backend) {
  const rows = data.specs.map((spec) => ({ spec, results: [] }));
  for (const [spec, mode, dtype, state, cases, detectable, detail] of backend.cells) {
    const [remarks, faults] = data.details[detail];
    rows[spec].results.push({
      mode: backend.modes[mode],
      dtype: backend.dtypes[dtype],
      state: data.states[state],
      faults: faults.map((n) => data.faults[n]),
      cases,
      detectable,
      remarks,
    });
  }
  for (const row of rows) {
    const has = (state) => row.results.some((result) => result.state === state);
    row.rank = [...WORST_FIRST.map(has), true].indexOf(true);
  }
  return rows.sort((a, b) => a.rank - b.rank);
}

function chosenBackend() {
  const backend = data.backends[byId("backend").selectedIndex] ?? { modes: [], dtypes: [], cells: [] };
  backend.rows ??= rowsOf(backend);
  return backend;
}

function applyFilters() {
  const backend = chosenBackend();
  const chosen = (name, all) => (byId(name).selectedIndex > 0 ? [all[byId(name).selectedIndex - 1]] : all);
  const [modes, dtypes] = [chosen("mode", backend.modes), chosen("dtype", backend.dtypes)];
  const verdict = byId("verdict").value;
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (text) => words.every((word) => text.includes(word));
  const isInView = (result) =>
    modes.includes(result.mode) && dtypes.includes(result.dtype) && (!verdict || result.state === verdict);

  const faults = new Set();
  const rows = backend.rows.filter((row) => {
    const results = row.results.filter(isInView);
    const isNamed = matches(row.spec.toLowerCase());
    const own = results.flatMap((result) => result.faults).filter((f) => isNamed || matches(f.words));
    for (const fault of own) faults.add(fault);
    return own.length || (isNamed && (results.length || !verdict));
  });
  const isNarrowed = verdict || modes !== backend.modes || dtypes !== backend.dtypes;
  filterFaults((fault) => faults.has(fault) || (!isNarrowed && matches(fault.words)));

  pendingRows = rows.map((row) => () => rowView(row, modes, dtypes));
  grid.replaceChildren(headView(modes, dtypes), html("tbody"));
  showMoreRows();
  grid.parentElement.scrollTop = 0;
  grid.querySelector("td.marks")?.setAttribute("tabindex", 0);
  byId("count").textContent = `${rows.length} of ${counted(backend.rows.length, "spec")}`;
}

// Rows are built as the end of the map comes into view.
const endOfMap = new IntersectionObserver(
  (entries) => entries.at(-1).isIntersecting && pendingRows.length && showMoreRows(),
  { root: grid.parentElement, rootMargin: "100px" },
);

function showMoreRows(count = ROWS_AT_ONCE) {
  fill(grid.tBodies[0], {}, pendingRows.splice(0, count).map((build) => build()));
  endOfMap.disconnect();
  if (pendingRows.length) endOfMap.observe(grid.tBodies[0].lastChild);
}

function headView(modes, dtypes) {
  const heading = (kind, text) => html("th", { scope: "col", class: kind }, text);
  const columns = [
    heading("", `spec\n(${dtypes.join(", ")})`),
    modes.map((mode) => heading("marks", mode.replace(/(?=[+:])/g, "\n"))),
    dtypes.map((dtype) => heading("number", `detectable\n${dtype}`)),
  ];
  return html("thead", {}, html("tr", {}, ...columns));
}

function rowView(row, modes, dtypes) {
  const cells = modes.map((mode) => {
    const results = dtypes.map(
      (dtype) =>
        row.results.find((result) => result.mode === mode && result.dtype === dtype) ??
        { dtype, state: "absent", remarks: [], faults: [] },
    );
    const label = results.map((result) => `${result.dtype}: ${stateName(result)}`).join(", ");
    const attributes = { class: "marks", tabindex: -1, "aria-label": label };
    const cell = html("td", attributes, results.map((result) => mark(result.state)));
    shownCells.set(cell, { title: `${row.spec}, ${mode}`, results });
    return cell;
  });
  const detectable = dtypes.map((dtype) => {
    const passes = row.results.filter((r) => r.state === "pass" && r.dtype === dtype && modes.includes(r.mode));
    const largest = Math.max(0, ...passes.map((result) => result.detectable));
    return html("td", { class: "number" }, largest > 0 && largest.toExponential(1));
  });
  return html("tr", {}, html("th", { scope: "row", title: row.spec }, row.spec), cells, detectable);
}

const stateName = ({ state }) => (state === "absent" ? "not run" : state);

function resultView(result) {
  const facts = [
    stateName(result),
    result.cases && counted(result.cases, "case"),
    result.detectable && `detectable ${result.detectable.toExponential(1)}`,
  ];
  const items = [...result.faults.map(faultLink), ...result.remarks];
  return html(
    "div",
    {},
    html("p", {}, mark(result.state), ` ${result.dtype}: ${facts.filter(Boolean).join(", ")}`),
    html("ul", {}, items.map((item) => html("li", {}, item))),
  );
}

function choose(cell) {
  for (const other of grid.querySelectorAll('[tabindex="0"]')) {
    fill(other, { tabindex: -1, "aria-selected": false }, []);
  }
  fill(cell, { tabindex: 0, "aria-selected": true }, []);
  const { title, results } = shownCells.get(cell);
  const breakable = title.split(/(?<=[/+])/).flatMap((part) => [part, html("wbr")]);
  const columns = html("div", { class: "results" }, results.map(resultView));
  byId("cell").replaceChildren(html("h3", {}, breakable), columns);
}

function onKey(event) {
  const cell = event.target;
  if (!shownCells.has(cell)) return;
  const row = cell.parentElement;
  if (event.key === "End") showMoreRows(Infinity);
  else if (!row.nextElementSibling) showMoreRows();
  const target = {
    ArrowLeft: cell.previousElementSibling,
    ArrowRight: cell.nextElementSibling,
    ArrowUp: row.previousElementSibling?.cells[cell.cellIndex],
    ArrowDown: row.nextElementSibling?.cells[cell.cellIndex],
    Home: row.parentElement.firstChild.cells[cell.cellIndex],
    End: row.parentElement.lastChild.cells[cell.cellIndex],
  }[event.key];
  if (event.key === "Enter") byId("cell").querySelector("a")?.click();
  else if (shownCells.has(target)) target.focus();
  else if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
}

function changeBackend() {
  const { modes, dtypes } = chosenBackend();
  for (const [name, values] of [["mode", modes], ["dtype", dtypes]]) {
    byId(name).replaceChildren(...["all", ...values].map((value) => html("option", {}, value)));
  }
  applyFilters();
}

fill(byId("backend"), {}, data.backends.map(({ title }) => html("option", {}, title)));
const failing = data.backends.findIndex(({ cells }) =>
  cells.some(([, , , state]) => ["fail", "known"].includes(data.states[state])),
);
byId("backend").selectedIndex = Math.max(failing, 0);
byId("backend").addEventListener("input", changeBackend);
for (const name of ["search", "verdict", "mode", "dtype"]) {
  byId(name).addEventListener("input", applyFilters);
}
grid.addEventListener("focusin", ({ target }) => shownCells.has(target) && choose(target));
grid.addEventListener("keydown", onKey);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, select")) return;
  event.preventDefault();
  byId("search").focus();
});
changeBackend();
openLinkedFault();
