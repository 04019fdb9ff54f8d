// List the causes with their findings, and the known failures.

const HINTS_SHOWN = 4;
const isOfBackend = (fault) => allows("backend", fault.backend);
const ofBackend = () => state.backend && ` of ${state.backend}`;

function causeView(shown) {
  const [first, ...others] = shown;
  const { members, shared } = first;
  const all = link({ backend: state.backend, cause: first.cause }, counted(members.length, "finding"));
  const hidden = members.length - shown.length;
  const sentence = [all, ` share ${shared || "a cause"}.`, hidden > 0 && ` The filters hide ${hidden}.`];
  return html(
    "article",
    { class: `cause ${first.severity}` },
    faultView(first, "leader"),
    members.length > 1 &&
      html("div", { class: "members" }, note(sentence), others.map((other) => faultView(other, "member"))),
  );
}

function showCount(section, shown, all, noun, ...rest) {
  const part = shown.length < all.length ? `${shown.length} of ` : "";
  section.querySelector("output").replaceChildren(part, counted(all.length, noun), ...rest);
}

function showCauses(matches) {
  const shown = new Set(matches.causes);
  const groups = causes.map((members) => members.filter((member) => shown.has(member)));
  const rank = ([first]) => WORST_FIRST.indexOf(first.severity);
  const listed = groups.filter((members) => members.length).sort((a, b) => rank(a) - rank(b));
  const section = byId("causes");
  section.querySelector(".faults").replaceChildren(...listed.map(causeView));
  const rest = listed.length ? ` in ${counted(listed.length, "cause")}, most severe first` : "";
  showCount(section, matches.causes, findings.filter(isOfBackend), "finding", ofBackend(), rest);
  byId("hints").replaceChildren(...(state.search.trim() || state.spec ? hints(matches) : []));
  // The table is about whole backends, so it would only push the results of a search down.
  byId("board").hidden = Boolean(state.search.trim() || state.spec || state.cause);
}

// Say what else the search found, since it is in other views.
function hints(matches) {
  const { words } = parsedSearch();
  const specs = matches.map.map(([{ row }]) => row.spec);
  const named = specs.filter((spec) => state.spec || words.some((word) => opOf(spec).toLowerCase().includes(word)));
  const where = data.backends.length > 1 ? "In all backends: " : "On the map: ";
  const opLinks = named.slice(0, 2 * HINTS_SHOWN).map((spec) => specLink(spec, spec));
  const inMap = link(inView("map"), `${counted(specs.length, "spec")} on the map`);
  const known = link(inView("known"), counted(matches.known.length, "known failure"));
  const others = [specs.length > 0 && inMap, matches.known.length > 0 && known].filter(Boolean);
  return [
    opLinks.length > 0 && html("p", {}, where, separated(opLinks, ", ")),
    others.length > 0 && html("p", {}, "Also matching: ", separated(others, ", ")),
    listOf(matchingReasons(matches.map.flat(), words).slice(0, HINTS_SHOWN)),
  ].filter(Boolean);
}

function matchingReasons(rows, words) {
  const counts = new Map(data.backends.map((backend) => [backend, new Map()]));
  for (const { row, cells } of rows) {
    const rest = words.filter((word) => !row.text.includes(word));
    const own = counts.get(row.backend);
    for (const { detail } of rest.length ? cells : []) {
      const texts = detail.faults.length ? detail.remarks : [detail.reason, ...detail.remarks];
      const reason = texts.find((text) => rest.every((word) => text.toLowerCase().includes(word)));
      if (reason) own.set(reason, (own.get(reason) ?? 0) + 1);
    }
  }
  return [...counts]
    .flatMap(([{ name }, own]) => [...own].map(([reason, count]) => ({ name, reason, count })))
    .sort((a, b) => b.count - a.count)
    .map(({ name, reason, count }) => [
      link({ ...inView("map"), backend: name }, name),
      `, ${counted(count, "cell")}: ${reason}`,
    ]);
}

function showKnown(matches) {
  const views = matches.known.map((fault) => html("article", { class: "cause" }, faultView(fault, "leader")));
  byId("known").querySelector(".faults").replaceChildren(...views);
  showCount(byId("known"), matches.known, knownFailures.filter(isOfBackend), "known failure", ofBackend());
}
