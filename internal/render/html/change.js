
// A change and its differences.

const placeholders = ["(known after apply)", "(sensitive)"];

function side(tag, text, other) {
  if (!text || placeholders.includes(text)) return element("div", { class: "side placeholder" }, text ?? "not set");
  return element(tag, { class: "side" }, other && !placeholders.includes(other) ? marked(text, other) : text);
}

function diffLine(line) {
  return element({ "+": "ins", "-": "del" }[line[0]] ?? "div", { class: "line" }, line);
}

function values(change, difference) {
  const { before, after, lines } = difference;
  if (lines) return element("div", { class: "lines" }, paged(lines, diffLine, 200));
  if (change.action === "create" && after && !before) return side("ins", after);
  if (["delete", "forget"].includes(change.action) && before && !after) return side("del", before);
  return (before || after) && element("div", { class: "sides" }, side("del", before, after), span("arrow", "→"), side("ins", after, before));
}

function explanation(grounds) {
  return (grounds.evidence || grounds.basis || grounds.remedy) && element("div", { class: "why" },
    element("p", {}, prose(grounds.evidence ?? ""), " ", grounds.basis && span("basis", grounds.basis)),
    grounds.remedy && element("p", {}, element("b", {}, "Remedy: "), prose(grounds.remedy)));
}

// differenceRow repeats neither the element nor the grounds of the row above.
function differenceRow(report, change, difference, above) {
  const grounds = report.grounds[difference.grounds];
  const label = grounds.suspected ? `suspected ${grounds.suspected}` : grounds.verdict;
  return element("div", { class: difference.element ? "difference keyed" : "difference" },
    difference.element !== above?.element && difference.element && element("div", { class: "element" }, difference.element),
    element("div", { class: "row" },
      element("div", { class: "path" },
        element("code", {}, breakable(difference.path || "(the whole change)")), " ",
        (grounds.verdict !== change.verdict || grounds.suspected) && badge(grounds.verdict, label),
        (difference.tags ?? []).map((tag) => element("span", { class: "tag", "data-tag": tag }, tag))),
      element("div", {}, values(change, difference), difference.grounds !== above?.grounds && explanation(grounds))));
}

function changeBody(report, change, terms) {
  const rows = (differences) => paged(differences, (difference, above) => differenceRow(report, change, difference, above), 50);
  const noise = change.differences.filter((difference) => difference.folded);
  const sought = noise.some((difference) => terms.some((term) => differenceText(report, difference).includes(term)));
  const repeated = change.grouped ? [] : change.differences.filter((difference) => difference.repeated);
  return element("div", { class: "body" },
    rows(change.differences.filter((difference) => !difference.folded && !repeated.includes(difference))),
    repeated.length > 0 && disclosure({ class: "folded" },
      counted(repeated.length, "difference is on other resources too", "differences are on other resources too"), () => rows(repeated)),
    noise.length > 0 && disclosure({ class: "folded", open: sought },
      counted(noise.length, "other difference is noise", "other differences are noise"), () => rows(noise)),
    change.advice && element("p", { class: "advice" }, element("b", {}, change.advice.match(/^.*?:/)[0]), prose(change.advice.replace(/^.*?:/, ""))),
    (change.notes ?? []).map((note) => element("p", { class: "note" }, prose(note))),
    change.address && element("p", { class: "note" }, element("code", {}, change.address)));
}

function nameOf(report, change) {
  return [
    element("code", { class: "name" }, breakable(change.name)), " ",
    change.type && span("aside", change.type), " ",
    report.stacks.length > 1 && change.stack && span("stack", change.stack), " ",
  ];
}

// alike gathers changes that differ only in name, so that one edit to a hundred
// instances is read once. `wanted` comes first in its group.
function alike(changes, wanted) {
  const fewest = 4;
  const groups = new Map();
  for (const change of changes) {
    change.likeness ??= JSON.stringify({ ...change, id: 0, name: 0, address: 0, stack: 0, text: undefined });
    if (!groups.has(change.likeness)) groups.set(change.likeness, []);
    groups.get(change.likeness)[change === wanted ? "unshift" : "push"](change);
  }
  return changes.flatMap((change) => {
    const group = groups.get(change.likeness);
    if (group.length < fewest) return [[change]];
    return group[0] === change ? [group] : [];
  });
}

function changeCard(report, [change, ...others], open, terms) {
  const heading = [
    element("span", { class: "verb", "data-action": change.action }, change.verb),
    span("title", ...nameOf(report, change),
      others.length > 0 && element("b", { class: "others" }, `and ${number(others.length)} more alike`), " ",
      change.gist && span("aside", change.gist), " ",
      change.caveat && span("tag", change.caveat)),
    badge(change.verdict),
  ];
  const bare = change.differences.length + others.length === 0 && !change.advice && !change.notes && !change.address;
  const attributes = { class: bare ? "change bare" : "change", id: `change-${change.id}`, "data-verdict": change.verdict, open };
  return disclosure(attributes, heading, () => (bare ? element("div") : build(changeBody(report, change, terms), {}, [
    others.length > 0 && element("div", { class: "alike" }, element("p", {}, "The same for:"),
      paged(others, (other) => element("div", {}, nameOf(report, other)), 12)),
  ])));
}

function differenceText(report, { element, path, before, after, lines, tags, grounds }) {
  const fullPath = element ? `${element}.${path}` : path;
  return [fullPath, before, after, lines?.join("\n"), tags, report.grounds[grounds].basis].join("\n").toLowerCase();
}

// changeText is what a search looks through.
function changeText(report, change) {
  change.text ??= [change.name, change.address, change.type, change.stack, change.verb, change.gist, change.caveat]
    .concat(change.differences.map((difference) => differenceText(report, difference))).join("\n").toLowerCase();
  return change.text;
}
