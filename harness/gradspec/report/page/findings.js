// Show the findings and known failures. The body of each is built when it is first opened.

const anchorOf = (fault) => `${fault.known ? "known" : "finding"}-${fault.backend}-${fault.id}`;

function copyButton(source, block) {
  const button = html("button", { type: "button", class: "copy", "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source);
      button.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard object.
      getSelection().selectAllChildren(block);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
  return button;
}

function reproducer(fault) {
  const source = fault.source.map((line) => data.lines[line]).join("\n");
  const block = html("pre", { class: "source", tabindex: 0 }, source);
  const note = `This script fails while the fault is there, and exits 0 once it is fixed${fault.caveat}.`;
  return [
    html("h3", {}, "Reproducer", copyButton(source, block)),
    html("p", { class: "note" }, note),
    block,
  ];
}

function faultBody(fault) {
  const facts = { "Fails in": fault.modes.join(", "), Needs: fault.traits.join(", "), ...fault.facts };
  const terms = Object.entries(facts)
    .filter(([, text]) => text)
    .flatMap(([term, text]) => [html("dt", {}, term), html("dd", {}, text)]);
  const program = html("pre", { class: "program", tabindex: 0 }, fault.program.join("\n"));
  const { graph, tensors = [], source = [] } = fault;
  return html(
    "div",
    {},
    fault.diagnosis && html("p", {}, fault.diagnosis),
    html(
      "div",
      { class: "columns" },
      html("div", { class: "grow" }, html("h3", {}, "Shrunk program"), program),
      html("div", { class: "grow" }, html("h3", {}, "Details"), html("dl", {}, terms)),
    ),
    html(
      "div",
      { class: "columns" },
      tensors.map(tensorView),
      graph && html("div", { class: "columns" }, forwardGraph(graph), backwardGraph(graph)),
    ),
    tensors.length > 0 && html("p", { class: "note" }, fault.band),
    graph && graph.notes.map((note) => html("p", { class: "note" }, `Note: ${note}.`)),
    source.length > 0 && reproducer(fault),
  );
}

function faultView(fault) {
  const modes = fault.modes.slice(0, 3).join(", ");
  const where = [
    data.backends.length > 1 && fault.backend,
    fault.modes.length > 3 ? `${modes} and ${fault.modes.length - 3} more` : modes,
    fault.known !== "live" && fault.known,
  ];
  const view = html(
    "details",
    { class: "fault", id: anchorOf(fault) },
    html(
      "summary",
      {},
      html("b", {}, fault.title),
      html("span", { class: "where" }, where.filter(Boolean).join(" \u00b7 ")),
      html("code", {}, fault.id),
      html("span", { class: "message" }, fault.message),
    ),
  );
  view.addEventListener("toggle", () => view.append(faultBody(fault)), { once: true });
  return view;
}

function openFault(fault) {
  Object.assign(fault.view, { hidden: false, open: true });
  fault.view.scrollIntoView();
  fault.view.firstChild.focus({ preventScroll: true });
}

function faultLink(fault) {
  const href = `#${encodeURIComponent(anchorOf(fault))}`;
  const link = html("a", { href }, `${fault.symptom} (${fault.id})`);
  link.addEventListener("click", () => openFault(fault));
  return link;
}

function filterFaults(isShown) {
  for (const [section, noun] of [["findings", "finding"], ["known", "known failure"]]) {
    const own = data.faults.filter((fault) => Boolean(fault.known) === (section === "known"));
    for (const fault of own) fault.view.hidden = !isShown(fault);
    const shown = own.filter((fault) => !fault.view.hidden).length;
    const all = counted(own.length, noun);
    byId(section).querySelector("output").textContent =
      shown < own.length ? `${shown} of ${all} match the filters above.` : `${all}.`;
  }
}

function openLinkedFault() {
  const linked = data.faults.find((f) => location.hash === `#${encodeURIComponent(anchorOf(f))}`);
  if (linked) openFault(linked);
}

for (const fault of data.faults) {
  fault.view = faultView(fault);
  const words = [fault.id, fault.kind, fault.title, fault.message, fault.facts.Spec, fault.ops, fault.traits];
  fault.words = words.flat().join(" ").toLowerCase();
  byId(fault.known ? "known" : "findings").querySelector(".faults").append(fault.view);
}
addEventListener("hashchange", openLinkedFault);
