
// What stands for several changes: a rename, equal differences, and the table of access.

// membersOf returns the changes of a group or a row that pass a test.
function membersOf(report, { members }, passes) {
  return members.map((id) => report.changes.get(id)).filter(passes);
}

function linkTo(report, change) {
  return element("div", {}, element("a", { href: `#change-${change.id}` }, nameOf(report, change)));
}

function groupCard(report, group, members, open) {
  const verdict = members[0]?.verdict;
  const heading = [
    span("verb", group.verb),
    span("title", element("code", { class: "name" }, breakable(group.title)), " ", group.gist && element("b", { class: "others" }, group.gist)),
    badge(verdict),
  ];
  const row = (difference, above) => differenceRow(report, { verdict }, difference, above);
  return disclosure({ class: "change", "data-verdict": verdict, open }, heading, () => element("div", { class: "body" },
    paged(group.differences, row, 50),
    group.lines && element("div", { class: "lines" }, paged(group.lines, diffLine, 200)),
    members.length > 0 && element("div", { class: "alike" }, paged(members, (change) => linkTo(report, change), 12))));
}

function accessTable(report, rows) {
  const cells = (...contents) => contents.map((content) => element("div", { role: "cell" }, content));
  const headers = ["Who", "", "What", "On", "If", "In"].map((name) => element("b", { role: "columnheader" }, name));
  const row = ({ direction, cells: texts, remark, members }) => element("div", { class: "access", role: "row", "data-direction": direction },
    cells(...texts, [...members.slice(0, 3).map((id) => linkTo(report, report.changes.get(id))), remark && span("aside", remark)]));
  return element("div", { class: "table", role: "table" }, element("div", { class: "access", role: "row" }, headers), paged(rows, row, 50));
}
