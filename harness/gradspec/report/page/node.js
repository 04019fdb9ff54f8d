// Show a finding's graphs, and the values at the node that the reader chooses.

const AGREEMENT = { right: "pass", wrong: "fail", unknown: "undecided" };

// Show a value or a derivative: its wrong elements if it has any, and otherwise its first ones.
function comparedView({ what, name, shape, state: agreement, wrong, rows }) {
  const size = sizeOf(shape);
  const verdict = {
    right: "right",
    wrong: wrong ? `${wrong} of ${size} wrong` : "wrong",
    unknown: rows.some(([, observed]) => observed) ? "not judged" : "not observed",
  }[agreement];
  const cells = (tag, texts) => texts.map((text) => html(tag, { class: "number" }, text || "\u2013"));
  const body = rows.map(([index, ...values]) => html("tr", {}, cells("td", [bracketed(index), ...values])));
  const head = html("thead", {}, html("tr", {}, cells("th", ["index", "observed", "right"])));
  const rest = (agreement === "wrong" ? wrong : size) - rows.length;
  return html(
    "details",
    { class: `compared ${agreement}`, ...(agreement === "wrong" && { open: "" }) },
    html("summary", {}, mark(AGREEMENT[agreement]), ` ${name ? `${what} at ${name}` : what}: ${verdict}`),
    rows.length > 0 && html("div", { class: "wide" }, html("table", {}, head, html("tbody", {}, body))),
    rows.length ? rest > 0 && note(`And ${rest} more.`) : note("Its elements were not saved."),
  );
}

// Return the wrong tensors that show the fault. The graph may have none, but the finding may.
function evidenceOf({ graph, tensors }) {
  const named = graph.differs.map(([at, own]) => graph.nodes[at].tensors.find(({ what }) => what === own));
  if (named.some(({ rows }) => rows.length)) return named;
  return tensors.map(({ key, shape, wrong, elements }) => {
    const rows = elements.flatMap(([index, isWrong, observed, right]) => (isWrong ? [[index, observed, right]] : []));
    return { what: key, shape, state: "wrong", wrong, rows };
  });
}

// An op with a wrong backward pass gets a right gradient, so the panel has its inputs' tensors too.
function nodeView(fault, index) {
  const { nodes, diverges, reason } = fault.graph;
  const node = nodes[index];
  const isFirst = index === diverges;
  const evidence = isFirst ? evidenceOf(fault) : [];
  const near = [index, ...node.reads].flatMap((at) => nodes[at].tensors);
  const tensors = [...new Set([...evidence, ...near.filter(({ state }) => state === "wrong"), ...near])];
  return [
    heading(`${node.name} = ${node.op} ${bracketed(node.shape)}`, isFirst && ": diverges first"),
    node.source && note(node.source),
    isFirst && [reason, !evidence.length && fault.message].map((text) => text && html("p", {}, text)),
    tensors.map(comparedView),
    !tensors.length && !isFirst && note("No values were captured at this node."),
  ];
}

function graphsView(fault) {
  const { graph } = fault;
  const panel = html("div", { class: "node-panel", "aria-live": "polite" });
  const hasBackward = graph.direction === "backward" || graph.nodes.some(({ gradient }) => gradient);
  const figures = html("div", { class: "columns" }, forwardGraph(graph), hasBackward && backwardGraph(graph));
  const choose = (index) => {
    for (const box of figures.querySelectorAll(".node")) box.ariaPressed = Number(box.dataset.node) === index;
    panel.replaceChildren(html("div", {}, nodeView(fault, index)));
  };
  const onEvent = (event) => {
    const box = event.target.closest(".node");
    if (!box || (event.type === "keydown" && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    choose(Number(box.dataset.node));
    panel.scrollIntoView({ block: "nearest" });
  };
  for (const type of ["click", "keydown"]) figures.addEventListener(type, onEvent);
  if (graph.diverges !== null) choose(graph.diverges);
  else {
    const reason = graph.reason && html("p", {}, graph.reason);
    fill(panel, {}, [reason, evidenceOf(fault).map(comparedView), note("Choose a node to see its values.")]);
  }
  return [html("div", { class: "columns" }, figures, panel), graph.notes.map((text) => note(`Note: ${text}.`))];
}
