"use strict";

// Text from the report reaches the page only as text nodes and attribute
// values. Nothing here parses a string as markup.

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

const element = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);
const shape = (tag, attributes = {}, ...children) => build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const span = (name, ...children) => element("span", { class: name }, ...children);
const byId = (id) => document.getElementById(id);
const number = (n) => n.toLocaleString("en");
const counted = (n, one, many) => `${number(n)} ${n === 1 ? one : many}`;

const meanings = new Map([
  ["real", "Asks for something new"],
  ["needless", "Will be destroyed and recreated, though only noise asked for that"],
  ["dropped", "A real edit that the engine will not apply"],
  ["unproven", "The evidence does not decide"],
  ["phantom", "The same meaning in another spelling, or bookkeeping"],
  ["cascade", "Shown only for an unknown value that will come back the same"],
]);

function badge(verdict, label = verdict) {
  return meanings.has(verdict) && element("span", { class: "badge", "data-verdict": verdict, title: meanings.get(verdict) }, label);
}

// prose sets what stands between backticks as code.
function prose(text) {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? element("code", {}, part) : part));
}

// breakable lets a long name wrap between its parts.
function breakable(name) {
  return name.split(/(?=[.,])/).flatMap((part, i) => (i > 0 ? [element("wbr"), part] : [part]));
}

// paged draws a list's first items, and the rest on request. That keeps the
// page quick however long the list is. It starts at the item numbered `from`.
function paged(items, draw, first, from = 0) {
  const list = element("div", { class: "list" });
  const step = Math.max(first, 200);
  const range = (start, end) => build(document.createDocumentFragment(), {}, items.slice(start, end).map((item, i) => draw(item, items[start + i - 1])));
  const button = (label, click) => element("button", { type: "button", class: "more", click }, label);
  const replace = (old, drawn) => {
    const next = drawn.querySelector("summary, a, button");
    old.replaceWith(drawn);
    next?.focus();
  };
  const onwards = (start, count) => {
    const drawn = range(start, start + count);
    const rest = items.length - start - count;
    const label = rest > step ? `Show ${step} more of the other ${number(rest)}` : `Show the other ${rest}`;
    if (rest > 0) drawn.append(button(label, (event) => replace(event.target, onwards(start + count, step))));
    return drawn;
  };
  const backwards = (end) => {
    const start = Math.max(end - step, 0);
    return button(`Show ${end - start} earlier`, (event) => {
      const drawn = range(start, end);
      if (start > 0) drawn.prepend(backwards(start));
      replace(event.target, drawn);
    });
  };
  if (from > 0) list.append(backwards(from));
  list.append(onwards(from, first));
  return list;
}

// disclosure draws its body only when it is first opened.
function disclosure(attributes, summary, body) {
  const details = element("details", attributes, element("summary", {}, summary));
  const fill = () => details.open && details.childElementCount === 1 && details.append(body());
  details.addEventListener("toggle", fill);
  fill();
  return details;
}
