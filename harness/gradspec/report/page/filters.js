// Select the findings and the rows of the map that match the search and the filters.

const WORST_FIRST = ["high", "medium", "low", "missing", "undecided", "known"];
const allows = (name, value) => !state[name] || state[name] === value;

// A backend's name selects that backend, and not another one whose messages mention it.
function parsedSearch() {
  const all = state.search.toLowerCase().split(/[\s"]+/).filter(Boolean);
  const named = data.backends.map(({ name }) => name.toLowerCase()).filter((name) => all.includes(name));
  return {
    words: all.filter((word) => !named.includes(word)),
    hasBackend: (name) => allows("backend", name) && (!named.length || named.includes(name.toLowerCase())),
  };
}

function matchingFaults(faults) {
  const { words, hasBackend } = parsedSearch();
  return faults.filter(
    (fault) =>
      hasBackend(fault.backend) &&
      allows("derivative", fault.derivative) &&
      (fault.known || (allows("severity", fault.severity) && allows("cause", fault.cause))) &&
      // A finding is tried in every mode, so it has more modes than the cells that found it.
      (!state.mode || fault.modes.includes(state.mode)) &&
      (!state.dtype || fault.dtypes.has(state.dtype)) &&
      (!state.spec || fault.specs.has(state.spec)) &&
      words.every((word) => fault.text.includes(word) || fault.moreText.includes(word)),
  );
}

// With a kind of derivative chosen, a cell that judged anything shows the verdict on that kind.
function verdictOf({ verdict, kinds }) {
  return state.derivative && kinds.size ? (kinds.get(state.derivative) ?? "absent") : verdict;
}

function detailMatches(detail) {
  const verdict = verdictOf(detail);
  const isAsked = (fault) => fault.severity === state.severity && allows("derivative", fault.derivative);
  return (
    (state.verdict === "partial" ? verdict === "pass" && detail.isPartial : allows("verdict", verdict)) &&
    (!state.severity || detail.faults.some(isAsked))
  );
}

function rankOf(detail) {
  const verdict = verdictOf(detail);
  const severities = detail.faults.flatMap((fault) => fault.severity ?? []);
  const names = verdict === "fail" ? [...severities, "low"] : [verdict];
  return [...WORST_FIRST.map((name) => names.includes(name)), true].indexOf(true);
}

// Return each row that has matching cells, with those cells. The rows of one spec stay together.
function matchingRows() {
  const { words, hasBackend } = parsedSearch();
  const ranks = new Map(details.filter(detailMatches).map((detail) => [detail, rankOf(detail)]));
  const specs = new Map(data.specs.map((spec) => [spec, { matches: [], rank: Infinity }]));
  for (const row of allRows) {
    if (!hasBackend(row.backend.name) || !allows("spec", row.spec)) continue;
    const rest = words.filter((word) => !row.text.includes(word));
    const cells = row.cells.filter(
      ({ mode, dtype, detail }) =>
        ranks.has(detail) &&
        allows("mode", mode) &&
        allows("dtype", dtype) &&
        rest.every((word) => detail.text.includes(word) || mode.includes(word) || dtype === word),
    );
    if (!cells.length) continue;
    const spec = specs.get(row.spec);
    spec.matches.push({ row, cells });
    // The op that was searched for comes first, then other specs whose names match.
    spec.distance = words.includes(opOf(row.spec).toLowerCase()) ? -1 : Math.min(rest.length, 1);
    for (const { detail } of cells) spec.rank = Math.min(spec.rank, ranks.get(detail));
  }
  const found = [...specs.values()].filter(({ matches }) => matches.length);
  return found.sort((a, b) => a.distance - b.distance || a.rank - b.rank).map(({ matches }) => matches);
}

function matchingConventions() {
  const { words, hasBackend } = parsedSearch();
  return [...conventions].filter(([spec, choices]) => {
    const own = choices.filter(([backend]) => hasBackend(backend));
    const text = searchable(spec, own.flat());
    return own.length && allows("spec", spec) && words.every((word) => text.includes(word));
  });
}
