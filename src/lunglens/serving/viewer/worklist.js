// The table of scans. An entry is a row from the server, with the `files` that make it.

import { byId, byName, chance, clamp, element, findings, folderOf, joined } from "./page.js";

const table = byId("table");
const body = table.tBodies[0];

const SCAN = { title: "Scan", value: ({ patient, study_title, path }) => joined(patient, study_title, path) };
const STATUS = { title: "Status", value: (entry) => entry.status };
const LABEL = { title: "Label", value: (entry) => entry.label && findings(entry.label) };
const P = { title: "p", number: true, value: (entry) => entry.probabilities[byId("ranked").value || entry.lead] ?? null };

/** The folder that holds all these scans. */
function commonFolder(entries) {
  let folder = folderOf(entries[0].path);
  for (const { path } of entries) while (folder && !path.startsWith(`${folder}/`)) folder = folderOf(folder);
  return folder;
}

function heading(className, title, folder = "") {
  const cell = element("th", { colSpan: 5, scope: "rowgroup" }, title, element("small", {}, folder));
  return element("tr", { className }, cell);
}

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** The entries' rows, each named by what the headings above it leave unsaid. */
function named(entries, folder, title) {
  return entries.map((entry) => {
    const [first, second] = entry.row.cells[0].children;
    const path = entry.path.slice(folder && folder.length + 1);
    setText(first, title(entry) || path);
    setText(second, title(entry) ? path : "");
    setText(entry.row.cells[3], chance(P.value(entry)));
    return entry.row;
  });
}

/** Under a heading for each patient and study. Scans that name no patient go by their folder. */
function* grouped(entries) {
  const byPatient = Map.groupBy(entries, ({ patient, study, path }) =>
    patient || study ? `patient ${patient}` : `folder ${folderOf(path)}`,
  );
  for (const all of byPatient.values()) {
    const { patient, study } = all[0];
    if (patient || study) yield heading("patient", patient ? `Patient ${patient}` : "No patient ID");
    for (const some of Map.groupBy(all, (entry) => entry.study || null).values()) {
      const folder = commonFolder(some);
      if (patient || study) yield heading("study", some[0].study_title || "Study", folder);
      else if (byPatient.size > 1 || folder) yield heading("folder", folder || "Loose files");
      yield* named(some, folder, ({ series_title }) => series_title);
    }
  }
}

export class Worklist {
  /** In the order shown. */
  entries = [];
  selected = null;
  #sorting = { column: SCAN, direction: 1 };

  /** `onSelect` gets an entry, or null. */
  constructor(onSelect, onRemove) {
    Object.assign(this, { onSelect, onRemove });
    const headings = [SCAN, STATUS, LABEL, P].map((column) => {
      const button = element("button", { onclick: () => this.#sort(column) }, column.title);
      return (column.heading = element("th", { scope: "col" }, button));
    });
    table.tHead.append(element("tr", {}, ...headings, element("td")));
    SCAN.heading.ariaSort = "ascending";
    byId("ranked").onchange = () => this.#show();
  }

  /** The classes that `p` may stand for. The one chosen stays, if it is among them. */
  offer(classes) {
    const chosen = byId("ranked").value;
    const options = classes.map((name) => new Option(name, name, false, name === chosen));
    byId("ranked").replaceChildren(new Option("the label", ""), ...options);
  }

  /** Scans with nothing in the sorted column come last, in either direction. */
  #compare = (a, b) => {
    const { column, direction } = this.#sorting;
    const [x, y] = [column.value(a), column.value(b)];
    if (x === null || y === null) return (x === null) - (y === null);
    return direction * (column.number ? x - y : byName(x, y));
  };

  #sort(column) {
    const first = column.number ? -1 : 1;
    const direction = this.#sorting.column === column ? -this.#sorting.direction : first;
    this.#sorting.column.heading.removeAttribute("aria-sort");
    column.heading.ariaSort = direction > 0 ? "ascending" : "descending";
    this.#sorting = { column, direction };
    this.#show();
  }

  #show() {
    const entries = this.entries.sort(this.#compare);
    // A ranking runs across patients, so there each row names its own.
    const ranked = entries.length && this.#sorting.column !== SCAN;
    const rows = ranked
      ? named(entries, commonFolder(entries), ({ patient, series_title }) => joined(patient, series_title))
      : [...grouped(entries)];
    // Rows that are in place stay untouched, and so keep the focus.
    const wanted = new Set(rows);
    for (const old of [...body.children]) if (!wanted.has(old)) old.remove();
    let next = body.firstChild;
    for (const row of rows) {
      if (row === next) next = next.nextSibling;
      else body.insertBefore(row, next);
    }
    this.entries = rows.map(({ entry }) => entry).filter(Boolean);
  }

  add(entries) {
    for (const entry of entries) {
      const remove = element("button", { tabIndex: -1, title: "Remove", ariaLabel: `Remove ${entry.path}` }, "×");
      const onclick = ({ target }) => (target === remove ? this.onRemove(entry) : this.select(entry));
      const label = findings(entry.label);
      entry.row = element(
        "tr",
        { className: "scan", entry, tabIndex: -1, ariaSelected: false, onclick },
        element("td", { title: entry.path }, element("span"), element("small")),
        element("td", { title: entry.reason }, element("span", { className: `status ${entry.status}` }, entry.status)),
        element("td", { title: label && `${label}, by ${entry.model}` }, label),
        element("td"),
        element("td", {}, remove),
      );
      this.entries.push(entry);
    }
    this.#show();
  }

  remove(entry) {
    const at = this.entries.indexOf(entry);
    if (entry === this.selected) this.select(this.entries[at + 1] ?? this.entries[at - 1] ?? null);
    this.entries.splice(at, 1);
    this.#show();
  }

  /** The order chosen stays. */
  empty() {
    this.select(null);
    this.entries = [];
    this.#show();
  }

  select(entry) {
    if (entry === this.selected) return;
    if (this.selected) Object.assign(this.selected.row, { tabIndex: -1, ariaSelected: false });
    if (entry) {
      Object.assign(entry.row, { tabIndex: 0, ariaSelected: true });
      if (body.contains(document.activeElement)) entry.row.focus({ preventScroll: true });
      entry.row.scrollIntoView({ block: "nearest" });
    }
    this.selected = entry;
    this.onSelect(entry);
  }

  step(step) {
    const { entries } = this;
    if (entries.length) this.select(entries[clamp(entries.indexOf(this.selected) + step, 0, entries.length - 1)]);
  }
}
