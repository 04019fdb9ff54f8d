"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const bracketed = (numbers) => `[${numbers.join(", ")}]`;

// Set attributes and append children. Strings are added as text; the page never uses innerHTML.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function mark(state) {
  const attributes = { class: `mark ${state}`, "aria-hidden": true };
  return html("span", attributes, data.glyphs[state] ?? "\u00b7");
}
