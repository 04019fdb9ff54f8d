// Show a wrong tensor: a table of some elements, and a picture of the errors of all elements.

const LEVELS = {
  "-": { kind: "unjudged", glyph: "\u2013", meaning: "not judged" },
  ".": { kind: "right", glyph: "", meaning: "within the band" },
  1: { kind: "slight", glyph: "\u2022", meaning: "off by under 0.01%" },
  2: { kind: "medium", glyph: "+", meaning: "off by under 10%" },
  3: { kind: "gross", glyph: "\u2715", meaning: "off by 10% or more" },
  "!": { kind: "gross", glyph: "!", meaning: "NaN or infinite" },
};

function drawMarks(rows, side, label) {
  const squares = rows.flatMap((row, down) =>
    [...row].map((level, across) => {
      const { kind, glyph } = LEVELS[level];
      const [x, y] = [across * side, down * side];
      const centred = { x: x + side / 2, y: y + side / 2, "font-size": 0.7 * side };
      const square = svg("rect", { x, y, width: side, height: side });
      return svg("g", { class: kind }, square, glyph && svg("text", centred, glyph));
    }),
  );
  const size = { width: rows[0].length * side, height: rows.length * side };
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg", { class: "picture", ...size, ...role }, squares);
}

function errorPicture({ key, shape, picture, block }) {
  const side = Math.max(12, Math.min(28, Math.floor(280 / Math.max(picture.length, picture[0].length))));
  const legend = Object.keys(LEVELS)
    .filter((level) => picture.some((row) => row.includes(level)))
    .map((level) => html("span", {}, drawMarks([level], 15), LEVELS[level].meaning));
  const layout = [
    shape.length > 1 && "The last axis runs across.",
    block[0] * block[1] > 1 && `A square is the worst of ${block.join(" by ")} elements.`,
  ];
  const caption = html("span", {}, layout.filter(Boolean).join(" "));
  return html(
    "figure",
    {},
    html("h3", {}, "Where it is wrong"),
    html("div", { class: "wide" }, drawMarks(picture, side, `The error over ${key}`)),
    html("figcaption", { class: "note" }, legend, caption),
  );
}

const sizeOf = (shape) => shape.reduce((product, length) => product * length, 1);

function tensorView(tensor) {
  const size = sizeOf(tensor.shape);
  const cells = (tag, texts) => texts.map((text) => html(tag, { class: "number" }, text));
  const rows = tensor.elements.map(([index, isWrong, observed, right, band]) =>
    html(
      "tr",
      { class: isWrong ? "wrong" : "" },
      html("td", { "aria-label": isWrong ? "wrong" : "right" }, mark(isWrong ? "fail" : "pass")),
      cells("td", [bracketed(index), observed, right, `\u00b1${band}`]),
    ),
  );
  const head = html("tr", {}, html("td"), cells("th", ["index", "observed", "right", "band"]));
  const table = html("table", { class: "elements" }, html("thead", {}, head), html("tbody", {}, rows));
  const title = `${tensor.key} ${bracketed(tensor.shape)}: ${tensor.wrong} of ${size} wrong`;
  const rest = size > rows.length && `And ${counted(size - rows.length, "more element")}.`;
  return html(
    "div",
    { class: "columns" },
    html("div", { class: "wide" }, html("h3", {}, title), table, note(rest)),
    size > 1 && tensor.picture.length > 0 && errorPicture(tensor),
  );
}
