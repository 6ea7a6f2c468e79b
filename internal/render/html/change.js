
// A change and its differences.

const placeholders = ["(known after apply)", "(sensitive)"];
const wordCharacter = /[\p{L}\p{N}\ud800-\udfff]/u;

// marked highlights the words in which a text differs from the other side.
function marked(text, other) {
  if (!other || text === other || placeholders.includes(other)) return text;
  const shortest = Math.min(text.length, other.length);
  let start = 0;
  let end = 0;
  while (start < shortest && text[start] === other[start]) start++;
  while (end < shortest - start && text.at(-1 - end) === other.at(-1 - end)) end++;
  while (start > 0 && wordCharacter.test(text[start - 1])) start--;
  while (end > 0 && wordCharacter.test(text.at(-end))) end--;
  if (start + end <= 2) return text;
  const middle = text.slice(start, text.length - end);
  return [text.slice(0, start), middle && element("mark", {}, middle), text.slice(text.length - end)];
}

function side(tag, text, other) {
  if (!text) return element("div", { class: "side" }, span("placeholder", "not set"));
  return element(tag, { class: "side" }, placeholders.includes(text) ? span("placeholder", text) : marked(text, other));
}

function diffLine(line) {
  return element({ "+": "ins", "-": "del" }[line[0]] ?? "div", { class: "line" }, line);
}

function values(difference) {
  const { before, after, lines } = difference;
  if (lines) return element("div", { class: "lines" }, paged(lines, diffLine, 200));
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
        element("code", {}, difference.path || "(the whole change)"), " ",
        (grounds.verdict !== change.verdict || grounds.suspected) && badge(grounds.verdict, label),
        (difference.tags ?? []).map((tag) => element("span", { class: "tag", "data-tag": tag }, tag))),
      element("div", {}, values(difference), difference.grounds !== above?.grounds && explanation(grounds))));
}

function changeBody(report, change, terms) {
  const rows = (differences) => paged(differences, (difference, above) => differenceRow(report, change, difference, above), 50);
  const noise = change.differences.filter((difference) => difference.folded);
  const sought = noise.some((difference) => terms.some((term) => differenceText(report, difference).includes(term)));
  return element("div", { class: "body" },
    rows(change.differences.filter((difference) => !difference.folded)),
    noise.length > 0 && disclosure({ class: "folded", open: sought },
      counted(noise.length, "other difference is noise", "other differences are noise"), () => rows(noise)),
    change.advice && element("p", { class: "advice" }, prose(change.advice)),
    (change.notes ?? []).map((note) => element("p", { class: "note" }, prose(note))),
    change.address && element("p", { class: "note" }, element("code", {}, change.address)));
}

function changeCard(report, change, open, terms) {
  const heading = [
    element("span", { class: "verb", "data-action": change.action }, change.verb),
    span("title",
      element("code", { class: "name" }, change.name), " ",
      change.type && span("aside", change.type), " ",
      report.stacks.length > 1 && change.stack && span("stack", change.stack), " ",
      change.gist && span("aside", change.gist), " ",
      change.caveat && span("tag", change.caveat)),
    badge(change.verdict),
  ];
  const bare = change.differences.length === 0 && !change.advice && !change.notes && !change.address;
  const attributes = { class: bare ? "change bare" : "change", id: `change-${change.id}`, "data-verdict": change.verdict, open };
  return disclosure(attributes, heading, () => (bare ? element("div") : changeBody(report, change, terms)));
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
