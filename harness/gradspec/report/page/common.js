"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const bracketed = (numbers) => `[${numbers.join(", ")}]`;

// Set attributes and append children. Strings are added as text; the page never uses innerHTML.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const mark = (state) => html("span", { class: `mark ${state}`, "aria-hidden": true }, data.marks[state][0]);
const meaningOf = (state) => data.marks[state][1];
const note = (...children) => html("p", { class: "note" }, ...children);
const severityBadge = (severity) => html("span", { class: `severity ${severity}` }, severity);
const separated = (nodes, separator) => nodes.flatMap((node, n) => (n ? [separator, node] : [node]));
const listOf = (items) => items.length > 0 && html("ul", {}, items.map((item) => html("li", {}, item)));

// A button that copies the text of `block`, which must be in the document when it is pressed.
function copyButton(label, block) {
  const button = html("button", { type: "button", class: "copy", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(block.textContent);
      button.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard object.
      block.hidden = false;
      getSelection().selectAllChildren(block);
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
    }
  });
  button.addEventListener("blur", () => (button.textContent = label));
  return button;
}
