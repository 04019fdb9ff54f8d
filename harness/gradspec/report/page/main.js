// Draw the controls and the current view from the state, and turn the reader's input into a new state.

function showConventions(matches) {
  const names = data.backends.map(({ name }) => name).filter((name) => allows("backend", name));
  const head = html("tr", {}, ["spec", ...names].map((name) => html("th", { scope: "col" }, name)));
  const rows = matches.conventions.map(([spec, choices]) => {
    const own = new Map(choices);
    const name = html("th", { scope: "row" }, specLink(spec, breakable(spec)));
    return html("tr", {}, name, names.map((backend) => html("td", {}, own.get(backend))));
  });
  const section = byId("conventions");
  section.querySelector("table").replaceChildren(html("thead", {}, head), html("tbody", {}, rows));
  showCount(section, rows, data.conventions, "spec", " with more than one valid gradient");
}

const SHOW = { causes: showCauses, map: showMap, known: showKnown, conventions: showConventions };
let drawn = {};

function fillControls() {
  for (const name of ["search", ...SELECTS]) {
    if (byId(name).value !== state[name]) byId(name).value = state[name];
    byId(name).classList.toggle("set", Boolean(state[name]));
  }
}

function showControls(matches) {
  fillControls();
  // A filter is shown in the views where it has an effect.
  for (const control of document.querySelectorAll("[data-views]")) {
    control.hidden = !control.dataset.views.split(" ").includes(state.view);
  }
  for (const part of document.querySelectorAll("[data-backend]")) {
    part.hidden = !allows("backend", part.dataset.backend);
  }
  for (const tab of document.querySelectorAll("nav a")) {
    const { view } = tab.dataset;
    tab.href = addressOf(inView(view));
    tab.ariaCurrent = view === state.view ? "page" : null;
    tab.querySelector("span")?.replaceChildren(matches[view].length.toLocaleString("en"));
  }
  for (const view of VIEWS) byId(view).hidden = view !== state.view;
  const chip = (changes, text) => link({ ...inView(state.view), ...changes }, text);
  const chips = [
    state.spec && chip({ spec: "" }, `Spec ${state.spec} \u00d7`),
    state.cause && state.view === "causes" && chip({ cause: "" }, `Cause ${faultAt.get(state.cause).id} \u00d7`),
    FILTERS.some((name) => state[name]) && link({ view: state.view }, "Clear filters"),
  ];
  byId("chips").replaceChildren(...chips.filter(Boolean));
}

function render() {
  const key = addressOf(inView(state.view));
  if (key !== drawn.key) {
    const matches = {
      causes: matchingFaults(findings),
      known: matchingFaults(knownFailures),
      map: matchingRows(),
      conventions: matchingConventions(),
    };
    drawn = { key, faults: ["causes", "known"].includes(state.view) ? matches[state.view] : [] };
    showControls(matches);
    SHOW[state.view]?.(matches);
  }
  // The address must not name what the page does not show.
  state.open = state.open.filter((anchor) => drawn.faults.some((fault) => fault.anchor === anchor));
  openFaults(drawn.faults);
  if (state.view === "map") showChosenCell();
  else state.cell = "";
}

// Show the view at an address, and bring its cell or its last open finding into sight.
function visit(hash, isNewEntry) {
  update(stateAt(hash), isNewEntry);
  const view = faultAt.get(state.open.at(-1))?.view;
  document.documentElement.style.setProperty("--controls", `${byId("controls").offsetHeight}px`);
  scrollTo(0, 0);
  if (state.cell) revealCell();
  view?.scrollIntoView();
  view?.firstChild.focus({ preventScroll: true });
}

function onFilter({ target: { id, value } }) {
  const changes = { [id]: value };
  const place = state.view === "map" && chosenPlace();
  if (id === "backend" && value && place) {
    changes.cell = keyOf({ spec: place.row.spec, backend: { name: value } }, place.mode);
  }
  // Back undoes a whole search, and not each letter.
  update(changes, id !== "search" || !state.search);
  if (state.cell) grid.querySelector("[aria-selected]").scrollIntoView({ block: "nearest", inline: "nearest" });
  scrollTo(0, 0);
}

function onClick(event) {
  const anchor = event.target.closest('a[href^="#"]');
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(anchor.getAttribute("href"), true);
  const hasLostFocus = document.activeElement === document.body || !document.activeElement.offsetParent;
  if (hasLostFocus) byId(state.view).focus({ preventScroll: true });
}

function onKey(event) {
  if (event.key !== "/" || event.target.matches("input, select")) return;
  event.preventDefault();
  byId("search").focus();
}

history.scrollRestoration = "manual";
byId("filters").addEventListener("input", onFilter);
addEventListener("click", onClick);
addEventListener("keydown", onKey);
addEventListener("hashchange", () => visit(location.hash, false));
// After Back, a browser may put its own memory of the controls in place of the state.
addEventListener("pageshow", fillControls);
visit(location.hash, false);
