// Show one finding or known failure. Its body is built when it is first opened.

const heading = (...children) => html("h3", {}, ...children);
const codeBlock = (kind, text) => html("pre", { class: kind, tabindex: 0 }, text);

function severityView({ severity, why, documented }) {
  const docs = documented.href
    ? html("a", { href: documented.href, rel: "noreferrer" }, documented.text)
    : documented.text;
  return [
    html("p", { class: "why" }, html("b", {}, `Severity ${severity}. `), why),
    docs && html("p", { class: "documented" }, "The framework's docs allow it: ", docs),
  ];
}

function reproducerView(fault, issueBlock) {
  const source = sourceOf(fault);
  const block = codeBlock("source", source);
  const buttons = [source && copyButton("Copy reproducer", block), issueButton(fault, issueBlock)];
  const meaning = `It fails while the fault is there, and exits 0 once it is fixed${fault.caveat}.`;
  return [
    html("div", { class: "actions" }, heading("Reproducer"), buttons),
    source ? [block, note(meaning)] : note("These results hold no reproducer."),
  ];
}

function factsView(fault) {
  const specs = [...fault.specs].filter((spec) => data.specs.includes(spec));
  const facts = [
    ["Fails in", fault.modes.join(", ")],
    ["Needs", fault.traits.join(", ")],
    ...fault.facts,
    ["On the map", specs.length > 0 && separated(specs.map((spec) => specLink(spec, spec)), ", ")],
  ];
  const terms = facts.filter(([, text]) => text).map(([term, text]) => [html("dt", {}, term), html("dd", {}, text)]);
  return [heading("Details"), html("dl", {}, terms)];
}

const programView = ({ program }) =>
  program.length > 0 && [heading("Shrunk program"), codeBlock("program", program.join("\n"))];

const stepView = ({ table }) => table.length > 0 && [heading("The check"), codeBlock("program", table.join("\n"))];

const twoColumns = (left, right) =>
  html("div", { class: "columns" }, [left, right].map((part) => html("div", { class: "grow" }, part)));

function findingBody(fault) {
  const issueBlock = Object.assign(codeBlock("issue", ""), { hidden: true });
  return [
    severityView(fault),
    fault.diagnosis && html("p", {}, fault.diagnosis),
    stepView(fault),
    twoColumns(
      [reproducerView(fault, issueBlock), filesView(fault, issueBlock)],
      [factsView(fault), programView(fault)],
    ),
    fault.tensors.map(tensorView),
    fault.tensors.length > 0 && note(fault.band),
    fault.graph && graphsView(fault),
  ];
}

function summaryView(fault) {
  const modes = fault.modes.slice(0, 2).join(", ");
  const where = [
    data.backends.length > 1 && fault.backend,
    fault.modes.length > 2 ? `${modes} and ${fault.modes.length - 2} more` : modes,
    fault.known !== "live" && fault.known,
    fault.documented?.text && "documented",
    fault.isAllowed && "allowed by --fail-on",
  ];
  return html(
    "summary",
    {},
    fault.severity && severityBadge(fault.severity),
    html("b", {}, fault.title),
    html("span", { class: "where" }, where.filter(Boolean).join(" \u00b7 ")),
    html("code", {}, fault.id),
    html("span", { class: "message" }, fault.message),
  );
}

// The event comes late, so other findings may have been toggled since. The newest stays last.
function onToggle() {
  const open = [...byId(state.view).querySelectorAll(".fault[open]")].map(({ id }) => id);
  update({ open: [...new Set([...state.open.filter((anchor) => open.includes(anchor)), ...open])] });
}

// `role` is "leader" for the first finding of a cause that is shown, and "member" for the others.
function faultView(fault, role) {
  if (!fault.view) {
    fault.view = html("details", { id: fault.anchor }, summaryView(fault));
    fault.view.addEventListener("toggle", onToggle);
  }
  fault.view.className = `fault ${role}`;
  return fault.view;
}

function openFaults(faults) {
  for (const fault of faults) {
    const isOpen = state.open.includes(fault.anchor);
    if (isOpen && fault.view.children.length === 1) {
      const body = fault.known ? twoColumns(programView(fault), factsView(fault)) : findingBody(fault);
      fault.view.append(html("div", {}, body));
    }
    fault.view.open = isOpen;
  }
}
