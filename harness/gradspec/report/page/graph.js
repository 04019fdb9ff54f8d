// Draw the forward and backward graphs of a finding, in layers from top to bottom.

const BOX = { height: 54, gapAcross: 16, gapDown: 26, letter: 7.3, longest: 36 };
const VERDICTS = {
  right: ": \u2713 right",
  wrong: ": \u2715 wrong",
};

function boxOf(graph, index, direction, text, own, above) {
  const { op, tensors, value, gradient } = graph.nodes[index];
  // A node with a wrong tangent or second-order gradient must not be called right.
  const isFurther = (other) => other.state === "wrong" && other !== value && other !== gradient;
  const tensor = (graph.direction === direction && tensors.find(isFurther)) || own;
  const isFirst = index === graph.diverges && graph.direction === direction;
  return {
    lines: [op, `${text}${VERDICTS[tensor?.state] ?? ""}`, isFirst && "diverges first"],
    kinds: [op === "input" && "input", tensor?.state === "wrong" && "wrong", isFirst && "diverging"],
    index,
    above,
  };
}

function forwardGraph(graph) {
  const boxes = graph.nodes.map(({ name, shape, reads, value }, index) =>
    boxOf(graph, index, "forward", `${name} ${bracketed(shape)}`, value, reads),
  );
  return drawGraph("Forward graph", boxes);
}

// Draw only the nodes that a gradient flows through, with the edges reversed.
function backwardGraph(graph) {
  const flowing = new Set();
  graph.nodes.forEach(({ reads, gradient }, index) => {
    const isFirst = index === graph.diverges && graph.direction === "backward";
    if (gradient || isFirst || reads.some((source) => flowing.has(source))) flowing.add(index);
  });
  // If no gradient was captured, it is not known where one flows.
  const order = [...(graph.nodes.some(({ gradient }) => gradient) ? flowing : graph.nodes.keys())].reverse();
  const boxes = order.map((index) => {
    const { name, gradient } = graph.nodes[index];
    const above = order.flatMap((other, at) => (graph.nodes[other].reads.includes(index) ? [at] : []));
    return boxOf(graph, index, "backward", `gets grad ${name}`, gradient, above);
  });
  return drawGraph("Backward graph", boxes);
}

// Put each box one layer below its lowest source, or just above its first use if it has no source.
// An edge that skips layers gets a slot in each, so that it passes between the boxes there.
function layered(boxes) {
  for (const box of boxes) {
    box.layer = Math.max(-1, ...box.above.map((at) => boxes[at].layer)) + 1;
  }
  boxes.forEach((box, at) => {
    const uses = boxes.filter((other) => other.above.includes(at)).map((other) => other.layer);
    if (!box.above.length && uses.length) box.layer = Math.min(...uses) - 1;
  });
  const layers = [];
  const paths = [];
  const place = (slot) => (layers[slot.layer] ??= []).push(slot);
  for (const box of boxes) {
    box.parents = [];
    for (const at of box.above) {
      const path = [boxes[at]];
      while (path.at(-1).layer + 1 < box.layer) {
        path.push({ layer: path.at(-1).layer + 1, width: 0, parents: [path.at(-1)] });
        place(path.at(-1));
      }
      box.parents.push(path.at(-1));
      paths.push([...path, box]);
    }
    place(box);
  }
  return { layers, paths };
}

// Order the slots of each layer by their parents' positions, which avoids most crossings.
function position(layers) {
  const span = (layer) => layer.reduce((sum, slot) => sum + slot.width + BOX.gapAcross, 0);
  const width = Math.max(0, ...layers.map(span));
  const centre = ({ parents }) =>
    parents.length ? parents.reduce((sum, { x }) => sum + x, 0) / parents.length : width;
  layers.forEach((layer, depth) => {
    let left = (width - span(layer) + BOX.gapAcross) / 2;
    for (const slot of layer.sort((a, b) => centre(a) - centre(b))) {
      slot.x = left + slot.width / 2;
      slot.y = 2 + depth * (BOX.height + BOX.gapDown);
      left += slot.width + BOX.gapAcross;
    }
  });
  return { width, height: Math.max(layers.length * (BOX.height + BOX.gapDown) - BOX.gapDown + 4, 0) };
}

function drawEdge([source, ...rest]) {
  const target = rest.at(-1);
  const spread = (target.width * 0.25 * (source.x - target.x)) / (Math.abs(source.x - target.x) + 60);
  let [x, y] = [source.x, source.y + BOX.height];
  let path = `M${x} ${y}`;
  for (const slot of rest) {
    const [toX, toY] = slot === target ? [slot.x + spread, slot.y - 6] : [slot.x, slot.y];
    path += `C${x} ${(y + toY) / 2} ${toX} ${(y + toY) / 2} ${toX} ${toY}`;
    [x, y] = [toX, slot === target ? toY : toY + BOX.height];
    path += `V${y}`;
  }
  const head = svg("path", { class: "head", d: `M${x - 4} ${y}h8l-4 6z` });
  return [svg("path", { class: "edge", d: path }), head];
}

function drawBox({ lines, kinds, index, x, y, width }) {
  const top = y + BOX.height / 2 - 7.5 * lines.length + 11;
  const button = { role: "button", tabindex: 0, "aria-label": lines.join(", "), "data-node": index };
  return svg(
    "g",
    { class: ["node", ...kinds.filter(Boolean)].join(" "), ...button },
    svg("rect", { x: x - width / 2, y, width, height: BOX.height, rx: 4 }),
    lines.map((line, n) => svg("text", { x, y: top + 15 * n, class: n ? "" : "op" }, line)),
  );
}

function drawGraph(title, boxes) {
  const clipped = (line) => (line.length > BOX.longest ? `${line.slice(0, BOX.longest)}\u2026` : line);
  for (const box of boxes) {
    box.lines = box.lines.filter(Boolean).map(clipped);
    box.width = 20 + BOX.letter * Math.max(...box.lines.map((line) => line.length));
  }
  const { layers, paths } = layered(boxes);
  const size = position(layers);
  const viewBox = `0 0 ${size.width} ${size.height}`;
  const picture = svg("svg", { ...size, viewBox, role: "group", "aria-label": title });
  picture.style.minWidth = `${0.7 * size.width}px`; // Scroll instead of shrinking further.
  fill(picture, {}, [paths.flatMap(drawEdge), boxes.map(drawBox)]);
  return html("figure", {}, html("h3", {}, title), html("div", { class: "graph" }, picture));
}
