// Keep the whole view in the address, so that reloading, sharing and Back all show the same thing.

const VIEWS = ["causes", "map", "known", "score", "conventions"];
const SELECTS = ["backend", "severity", "mode", "dtype", "derivative", "verdict"];
const FILTERS = ["search", ...SELECTS, "spec", "cause"];

// `open` lists the anchors of the open findings, and `cell` is the key of the map's chosen cell.
const BLANK = { view: VIEWS[0], ...Object.fromEntries(FILTERS.map((name) => [name, ""])), cell: "", open: [] };
let state = BLANK;

function addressOf(parts) {
  const pairs = Object.keys(BLANK).flatMap((name) =>
    [parts[name] ?? []].flat().filter((value) => value !== BLANK[name]).map((value) => [name, value]),
  );
  return `#${new URLSearchParams(pairs)}`.replace(/%2F|%3A/g, decodeURIComponent);
}

// Read an address, and drop what this run does not have. It may come from another run's page.
function stateAt(hash) {
  const text = hash.slice(1);
  const named = data.faults.find(({ anchor }) => text === encodeURIComponent(anchor));
  if (named) return { ...BLANK, view: viewOf(named), open: [named.anchor] };
  const given = new URLSearchParams(VIEWS.includes(text) ? { view: text } : text);
  const read = Object.fromEntries(Object.keys(BLANK).map((name) => [name, given.get(name) ?? ""]));
  for (const name of SELECTS) {
    if (![...byId(name).options].some(({ value }) => value === read[name])) read[name] = "";
  }
  if (!VIEWS.includes(read.view)) read.view = BLANK.view;
  if (!data.specs.includes(read.spec)) read.spec = "";
  if (!faultAt.has(read.cause)) read.cause = "";
  return { ...read, open: given.getAll("open").filter((anchor) => faultAt.has(anchor)) };
}

function saveAddress(isNewEntry) {
  const address = addressOf(state);
  if (address === (location.hash || "#")) return;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", address);
  } catch (error) {
    // A sandboxed frame has no history, and Safari limits how often it changes.
    if (error.name !== "SecurityError") throw error;
  }
}

// Change the view. Back undoes the change only if `isNewEntry` is true.
function update(changes, isNewEntry = false) {
  state = { ...state, ...changes };
  render();
  saveAddress(isNewEntry);
}

const viewOf = (fault) => (fault.known ? "known" : "causes");
const link = (parts, ...children) => html("a", { href: addressOf(parts) }, ...children);
const faultLink = (fault, ...children) =>
  link({ view: viewOf(fault), backend: state.backend, open: [fault.anchor] }, ...children);
const specLink = (spec, ...children) => link({ view: "map", spec }, ...children);
const inView = (view) => ({ ...state, view, cell: "", open: [] });
