// Show the table of verdicts: a row for each spec and backend, and a column for each mode.

const ROWS_AT_ONCE = 30;
const grid = byId("grid");
const map = { modes: [], dtypes: [], matches: [], views: [], places: new WeakMap() };

const keyOf = (row, mode) => [row.backend.name, row.spec, mode].join(" ");
const comparesBackends = () => !state.backend && data.backends.length > 1;
const cellsAt = (row, mode) =>
  map.dtypes.map((dtype) => row.cells.find((cell) => cell.mode === mode && cell.dtype === dtype));

// A cell whose backward pass is right, and that fails only in further derivatives, has its own mark.
function markName(detail) {
  const verdict = verdictOf(detail);
  const [first, forward] = data.derivatives.map((name) => detail.kinds.get(name));
  if (state.derivative || verdict !== "fail" || first !== "pass") return verdict;
  return forward === "fail" ? "forward" : "second";
}

function showMap(matches) {
  map.matches = matches.map.flatMap((own) => own.map((match, n) => ({ ...match, isLast: n === own.length - 1 })));
  // A variant of a mode gets a column only if it was run, since most belong to one backend.
  const used = new Set(state.mode ? [state.mode] : data.modes.filter((mode) => !mode.includes(":")));
  for (const { cells } of map.matches) {
    for (const { mode, detail } of cells) if (detail.verdict !== "absent") used.add(mode);
  }
  map.modes = data.modes.filter((mode) => allows("mode", mode) && (used.has(mode) || state.verdict === "absent"));
  map.dtypes = data.dtypes.filter((dtype) => allows("dtype", dtype));
  map.views = [];
  grid.replaceChildren(headView(), html("tbody"));
  showRows(ROWS_AT_ONCE);
  grid.parentElement.scrollTop = 0;
  grid.querySelector("td.marks")?.setAttribute("tabindex", 0);
  showCount(byId("map"), matches.map, data.specs, "spec", ", worst first");
}

// Rows are built as the end of the map comes into view.
const endOfMap = new IntersectionObserver(
  (entries) => entries.at(-1).isIntersecting && showRows(map.views.length + ROWS_AT_ONCE),
  { root: grid.parentElement, rootMargin: "100px" },
);

function showRows(count) {
  for (const match of map.matches.slice(map.views.length, count)) {
    map.views.push(rowView(match, map.views.length));
    fill(grid.tBodies[0], {}, [map.views.at(-1), match.isLast && conventionsRow(match.row.spec)]);
  }
  endOfMap.disconnect();
  if (map.views.length < map.matches.length) endOfMap.observe(map.views.at(-1));
}

function headView() {
  const title = (kind, text) => html("th", { scope: "col", class: kind }, text);
  const columns = [
    title("name", `${state.backend ? `${state.backend}\n` : ""}${map.dtypes.join(", ")}`),
    map.modes.map((mode) => title("marks", mode.replace(/(?=[+:])/g, "\n"))),
    map.dtypes.map((dtype) => title("number", `detectable\n${dtype}`)),
  ];
  return html("thead", {}, html("tr", {}, columns));
}

function rowView({ row, cells: matching, isLast }, down) {
  const marks = map.modes.map((mode, across) => {
    const cells = cellsAt(row, mode);
    const label = cells.map((cell) => `${cell.dtype}: ${meaningOf(markName(cell.detail))}`).join(", ");
    const views = cells.map((cell) => mark(markName(cell.detail)));
    views.forEach((view, n) => view.classList.toggle("unmatched", !matching.includes(cells[n])));
    const view = html("td", { class: "marks", tabindex: -1, "aria-label": label }, views);
    map.places.set(view, { down, across });
    return view;
  });
  const detectable = map.dtypes.map((dtype) => {
    const own = row.cells.filter((cell) => cell.dtype === dtype && allows("mode", cell.mode));
    const largest = Math.max(0, ...own.map((cell) => (cell.detail.verdict === "pass" && cell.detectable) || 0));
    return html("td", { class: "number" }, largest > 0 && largest.toExponential(1));
  });
  const spec = fill(specLink(row.spec, breakable(row.spec)), { tabindex: -1 }, []);
  const backend = comparesBackends() && html("span", { class: "backend" }, row.backend.name);
  const name = html("th", { scope: "row", class: "name" }, html("div", {}, spec, backend));
  return html("tr", { class: isLast ? "last" : "" }, name, marks, detectable);
}

const breakable = (text) => text.split(/(?<=[/+_])/).map((part) => [part, html("wbr")]);

function conventionsRow(spec) {
  if (!comparesBackends() || !conventions.has(spec)) return null;
  const choices = conventions.get(spec).map(([backend, choice]) => [html("b", {}, backend), ` ${choice}`]);
  const text = html("div", {}, "Conventions: ", separated(choices, " \u00b7 "));
  const colspan = 1 + map.modes.length + map.dtypes.length;
  return html("tr", { class: "conventions" }, html("td", { colspan }, text));
}

function viewAt({ down, across }) {
  showRows(down + 2);
  return map.views[down]?.querySelectorAll("td.marks")[across];
}

function chosenPlace() {
  for (const [down, { row }] of state.cell ? map.matches.entries() : []) {
    const across = map.modes.findIndex((mode) => keyOf(row, mode) === state.cell);
    if (across >= 0) return { down, across, row, mode: map.modes[across] };
  }
  return null;
}

// Mark the chosen cell and fill its panel. A cell that the filters hide is no longer chosen.
function showChosenCell() {
  const place = chosenPlace();
  grid.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  if (place) {
    grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    fill(viewAt(place), { tabindex: 0, "aria-selected": true }, []);
  } else state.cell = "";
  showPanel(place);
}

function revealCell() {
  const view = grid.querySelector("[aria-selected]");
  byId("beside").scrollIntoView({ block: "nearest" });
  // Scroll the cell clear of the headings and names, which stay in place.
  const { style } = grid.parentElement;
  style.scrollPaddingTop = `${grid.tHead.offsetHeight}px`;
  style.scrollPaddingLeft = `${view.parentElement.firstChild.offsetWidth}px`;
  view.scrollIntoView({ block: "nearest", inline: "nearest" });
  view.focus({ preventScroll: true });
}

function choose(place) {
  if (!viewAt(place)) return;
  update({ cell: keyOf(map.matches[place.down].row, map.modes[place.across]) });
  revealCell();
}

function closeCell() {
  update({ cell: "" });
  grid.querySelector('[tabindex="0"]')?.focus();
}

function onGridKey(event) {
  const place = map.places.get(event.target);
  if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
  const { down, across } = place;
  const move = {
    ArrowLeft: { across: across - 1 },
    ArrowRight: { across: across + 1 },
    ArrowUp: { down: Math.max(down - 1, 0) },
    ArrowDown: { down: down + 1 },
    Home: { down: 0 },
    End: { down: map.matches.length - 1 },
    Enter: {},
    " ": {},
  }[event.key];
  if (!move) return;
  event.preventDefault();
  if (event.key === "Enter" && event.target.ariaSelected) byId("cell").querySelector(".found a")?.click();
  else choose({ ...place, ...move });
}

grid.addEventListener("keydown", onGridKey);
grid.addEventListener("click", ({ target }) => {
  const place = map.places.get(target.closest("td"));
  if (place) choose(place);
});
byId("beside").addEventListener("keydown", ({ key }) => key === "Escape" && state.cell && closeCell());
