
// A root cause, drawn as a tree that grows to the right.

const box = { height: 44, gap: 10, padding: 12, edge: 44, character: 7.3, smallCharacter: 6.7, longest: 46 };

// clipped keeps both ends of a name, since instances differ only at the end.
function clipped(text) {
  const characters = [...text];
  return characters.length <= box.longest ? text : `${characters.slice(0, 14).join("")}…${characters.slice(15 - box.longest).join("")}`;
}

// layOut puts a node on the row of its first child, and each depth in a column.
function layOut(report, nodes) {
  const widths = [];
  const placed = [];
  let row = 0;
  nodes.forEach((node, i) => {
    const change = report.changes.get(node.change);
    const parent = i > 0 ? placed[node.parent] : undefined;
    if (parent && node.parent !== i - 1) row++;
    const through = node.through && (parent ? `through ${node.through}` : node.through);
    const facts = [change?.verdict, change?.action !== "update" && change?.action, through].filter(Boolean).join(" · ");
    const depth = parent ? parent.depth + 1 : 0;
    const width = Math.max(clipped(node.name).length * box.character, clipped(facts).length * box.smallCharacter);
    widths[depth] = Math.max(widths[depth] ?? 0, Math.ceil(width) + 2 * box.padding + 4);
    placed.push({ node, change, facts, parent, depth, y: row * (box.height + box.gap) });
  });
  const lefts = [0];
  widths.forEach((width, depth) => lefts.push(lefts[depth] + width + box.edge));
  for (const at of placed) Object.assign(at, { x: lefts[at.depth], width: widths[at.depth] });
  return { placed, width: lefts.at(-1) - box.edge, height: row * (box.height + box.gap) + box.height };
}

function edge({ parent, x, y }) {
  const [from, to] = [parent.y + box.height / 2, y + box.height / 2];
  const turn = from === to ? "" : `h12 q8,0 8,8 V${to - 8} q0,8 8,8`;
  return shape("path", { class: "edge", d: `M${parent.x + parent.width},${from} ${turn} H${x - 2} m-6,-4 l6,4 l-6,4` });
}

function vertex({ node, change, facts, parent, x, y, width }) {
  const label = [node.name, facts, node.location, parent && `from ${parent.node.name}`].filter(Boolean).join(", ");
  return shape("a", { class: "node", href: change && `#change-${change.id}`, "data-verdict": change?.verdict, "aria-label": label },
    shape("title", {}, label),
    shape("rect", { x, y, width, height: box.height, rx: 6 }),
    shape("text", { x: x + box.padding, y: y + 18 }, clipped(node.name)),
    shape("text", { class: "facts", x: x + box.padding, y: y + 34 }, clipped(facts)));
}

function graph(report, nodes, most) {
  const { placed, width, height } = layOut(report, nodes.slice(0, most));
  const margin = 4;
  const size = { width: width + 2 * margin, height: height + 2 * margin };
  const rest = nodes.length - placed.length;
  const grow = () => {
    const larger = graph(report, nodes, most + 400);
    drawn.replaceWith(larger);
    larger.querySelectorAll(".node")[most].focus();
  };
  const drawn = element("div", { class: "body" },
    element("div", { class: "graph" },
      shape("svg", { ...size, viewBox: `${-margin} ${-margin} ${size.width} ${size.height}`, role: "group" }, placed.slice(1).map(edge), placed.map(vertex))),
    rest > 0 && element("button", { type: "button", class: "more", click: grow }, `Draw ${rest > 400 ? "400 more of " : ""}the other ${number(rest)}`));
  return drawn;
}

function causeCard(report, cause, open) {
  const [root] = cause.nodes;
  const heading = span("title",
    root.through && [element("code", { class: "name" }, root.through), " on "],
    element("code", { class: "name" }, root.name), " ",
    report.stacks.length > 1 && cause.stack && span("stack", cause.stack), " ",
    root.location && span("aside", `(${root.location})`), ` ${cause.reach}`);
  return disclosure({ class: "cause", open }, heading, () => graph(report, cause.nodes, 16));
}
