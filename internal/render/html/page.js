
// The page: filters, sections and keys.

const filter = { verdicts: new Set(), terms: [], stack: "" };
let report;
let allOpen; // undefined until the reader opens or closes everything

const isFiltered = () => filter.verdicts.size > 0 || filter.terms.length > 0 || filter.stack !== "";

function matches(change) {
  return change !== undefined && (filter.verdicts.size === 0 || filter.verdicts.has(change.verdict)) &&
    (filter.stack === "" || change.stack === filter.stack) &&
    filter.terms.every((term) => changeText(report, change).includes(term));
}

function drawSection({ key, title, count: whole, all, shown, list }) {
  const [name, meaning] = title.split(": ");
  const count = shown === all ? (whole ?? "").replace(/\d+/g, (n) => number(Number(n))) || number(all) : `${number(shown)} of ${number(all)}`;
  byId("contents").append(element("a", { href: `#${key}`, "data-section": key }, name, span("count", number(shown))));
  byId("sections").append(element("section", { id: key, "data-section": key },
    element("h2", {}, name, " ", span("count", count), " ", meaning && span("aside", meaning)), list));
}

// sectionPart lists the changes that pass the filters, and then the groups that hold any. It starts near `wanted`.
function sectionPart({ key, title, count, changes, groups }, wanted) {
  const pageSize = report.changes.size > 150 ? 20 : 150; // a small report is drawn whole
  const shown = changes.filter(matches);
  const own = alike(shown.filter((change) => !change.grouped || change === wanted), wanted);
  const isFolded = key === "noise" || key === "standing";
  const open = allOpen ?? (!isFolded || (isFiltered() && own.length <= 10));
  const cards = own.map((group) => () => changeCard(report, group, open, filter.terms));
  for (const group of groups) {
    const members = membersOf(report, group, matches);
    if (members.length > 0 || !isFiltered()) cards.push(() => groupCard(report, group, members, open));
  }
  const at = Math.max(own.findIndex(([first]) => first === wanted), 0);
  const list = paged(cards, (card) => card(), pageSize, at - (at % pageSize));
  return { key, title, count, all: changes.length, shown: shown.length, isEmpty: cards.length + shown.length === 0, list };
}

function causesPart() {
  const causes = report.causes.filter(({ nodes }) => !isFiltered() || nodes.some((node) => matches(report.changes.get(node.change))));
  const list = paged(causes, (cause) => causeCard(report, cause, allOpen ?? true), 10);
  const title = "Root causes: edits that turn other values unknown";
  return { key: "causes", title, all: report.causes.length, shown: causes.length, isEmpty: causes.length === 0, list };
}

function accessPart() {
  const { title, count, rows: all } = report.access;
  const rows = all.filter((row) => membersOf(report, row, matches).length > 0);
  return { key: "access", title, count, all: all.length, shown: rows.length, isEmpty: rows.length === 0, list: accessTable(report, rows) };
}

// draw shows what passes the filters.
function draw(wanted) {
  const parts = report.sections.map((section) => sectionPart(section, wanted));
  const planned = parts.filter(({ key }) => key !== "drift" && key !== "gone");
  const total = (name) => number(planned.reduce((sum, part) => sum + part[name], 0));
  byId("status").replaceChildren(...(isFiltered() ? [
    `${total("shown")} of ${total("all")} changes match. `,
    element("button", { type: "button", click: () => { clearFilters(); byId("search").focus(); } }, "Clear filters"),
  ] : []));
  const insertBefore = (key, part) => parts.splice(parts.findIndex((other) => other.key === key), 0, part);
  insertBefore("real", accessPart());
  insertBefore("standing", causesPart());
  byId("contents").replaceChildren();
  byId("sections").replaceChildren();
  parts.filter((part) => !part.isEmpty).forEach(drawSection);
  for (const chip of byId("verdicts").children) chip.setAttribute("aria-pressed", filter.verdicts.has(chip.dataset.verdict));
}

function refilter() {
  filter.terms = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  filter.stack = byId("stack").value;
  draw();
  scrollTo(0, Math.min(scrollY, document.querySelector("header").offsetHeight));
}

function clearFilters() {
  filter.verdicts.clear();
  byId("search").value = byId("stack").value = "";
  refilter();
}

// reveal goes to the change that a link names, wherever the filters and pages have put it.
function reveal(hash) {
  const change = report.changes.get(Number(hash.match(/^#change-(\d+)$/)?.[1]));
  if (!change) return;
  if (!matches(change)) clearFilters();
  if (!byId(hash.slice(1))) draw(change);
  const card = byId(hash.slice(1));
  card.open = true;
  card.firstElementChild.focus({ preventScroll: true });
  card.scrollIntoView();
}

function step(by) {
  const stops = [...document.querySelectorAll("section > .list > details, section > .list > button")];
  const at = stops.findIndex((stop) => stop.contains(document.activeElement));
  const toolbar = byId("tools").getBoundingClientRect().bottom;
  const next = at >= 0 ? stops[at + by] : stops.find((stop) => stop.getBoundingClientRect().bottom > toolbar);
  (next?.querySelector("summary") ?? next)?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
  if (next?.getBoundingClientRect().top < toolbar) next.scrollIntoView();
}

function toggleAll() {
  const cards = [...document.querySelectorAll("section > .list > details")];
  allOpen = cards.some((card) => !card.open);
  for (const card of cards) card.open = allOpen;
}

function seek() {
  byId("search").focus();
  byId("search").select();
}

const shortcuts = new Map([["/", seek], ["j", () => step(1)], ["k", () => step(-1)], ["e", toggleAll]]);

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") {
    if (isFiltered()) clearFilters();
    else document.activeElement.blur();
  } else if (event.target.matches("input, select")) {
    if (event.key !== "Enter" || event.target.id !== "search") return;
    step(1);
  } else if (shortcuts.has(event.key)) {
    shortcuts.get(event.key)();
  } else return;
  event.preventDefault();
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  byId("theme").textContent = theme === "dark" ? "Light theme" : "Dark theme";
}

function drawHeader() {
  byId("actions").textContent = report.actions;
  byId("counts").textContent = report.counts.join(" ");
  for (const [verdict, meaning] of meanings) {
    const count = report.summary[verdict];
    if (count === 0) continue;
    const click = () => {
      if (!filter.verdicts.delete(verdict)) filter.verdicts.add(verdict);
      refilter();
    };
    byId("verdicts").append(element("button", { type: "button", "data-verdict": verdict, title: meaning, click }, verdict, " ", span("count", number(count))));
    byId("proportions").appendChild(element("span", { "data-verdict": verdict })).style.flexGrow = count;
  }
  const gravestFirst = ["warning", "info"];
  report.notices.sort((a, b) => gravestFirst.indexOf(a.kind) - gravestFirst.indexOf(b.kind));
  byId("notices").append(paged(report.notices, ({ kind, stack, message }) => element("p", { class: kind === "info" ? "notice" : "notice warning" },
    element("b", {}, kind === "info" ? "Note " : "Warning "), stack && span("stack", stack), " ", prose(message)), 5));
  byId("stack").hidden = report.stacks.length < 2;
  build(byId("stack"), {}, [new Option(`All ${report.stacks.length} stacks`, ""), report.stacks.map((stack) => new Option(stack, stack))]);
}

function start() {
  report = JSON.parse(byId("data").textContent);
  const changes = report.sections.flatMap((section) => section.changes);
  report.changes = new Map(changes.map((change) => [change.id, change]));
  report.stacks = [...new Set(changes.map((change) => change.stack).filter(Boolean))].sort();
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => setTheme(prefersDark.matches ? "dark" : "light");
  prefersDark.addEventListener("change", followSystem);
  followSystem();
  drawHeader();
  draw();
  byId("theme").addEventListener("click", () => setTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark"));
  byId("search").addEventListener("input", refilter);
  byId("stack").addEventListener("change", refilter);
  byId("sections").addEventListener("click", (event) => {
    // The address does not change when the same link is followed twice.
    if (event.target.closest("a")?.getAttribute("href") === location.hash) reveal(location.hash);
  });
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("keydown", onKey);
  byId("text").remove();
  byId("app").hidden = false;
  // The browser's own search for the fragment ends by taking the focus away.
  addEventListener("load", () => setTimeout(reveal, 0, location.hash));
}

// The text report is only for a viewer that runs no script, or cannot run this one.
document.documentElement.classList.add("starting");
addEventListener("DOMContentLoaded", () => {
  try {
    start();
  } finally {
    document.documentElement.classList.remove("starting");
  }
});
