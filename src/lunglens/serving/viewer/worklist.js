// The table of scans. An entry is a row from the server, with the `files` that make it.

import { byName } from "./gathering.js";
import { byId, chance, clamp, element, findings, STEPS } from "./page.js";

const table = byId("table");
const body = table.tBodies[0];

const probability = (title, classOf) => ({
  title,
  number: true,
  value: (entry) => (entry.label ? entry.probabilities[classOf(entry)] : null),
  cell: chance,
});

export class Worklist {
  /** In the order shown. */
  entries = [];
  selected = null;
  #columns = [];
  #sorting = null;

  constructor(onSelect) {
    this.onSelect = onSelect;
    body.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (step) this.step(step);
      else if (event.key === "Enter") byId("canvas").focus();
      else return;
      event.preventDefault();
    };
  }

  /** Empty it, and give it the columns of a model's classes. */
  start({ classes, multi_label }) {
    Object.assign(this, { entries: [], selected: null });
    this.#sorting = null;
    this.#columns = [
      { title: "Scan", value: (entry) => entry.path, cell: (path) => element("bdi", { dir: "ltr" }, path) },
      {
        title: "Status",
        value: (entry) => entry.status,
        cell: (status) => element("span", { className: `status ${status}` }, status),
      },
      { title: "Label", value: (entry) => entry.label && findings(entry.label), cell: (label) => label ?? "" },
      // Many classes run out of sight, so the label's own probability comes first.
      ...(classes.length > 2 && !multi_label ? [probability("p", (entry) => entry.lead)] : []),
      ...classes.map((name) => probability(name, () => name)),
    ];
    for (const column of this.#columns) {
      const button = element("button", { onclick: () => this.#sort(column) }, column.title);
      column.heading = element("th", { scope: "col", className: column.number ? "number" : "" }, button);
    }
    table.tHead.replaceChildren(element("tr", {}, ...this.#columns.map(({ heading }) => heading)));
    body.replaceChildren();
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
    const direction = this.#sorting?.column === column ? -this.#sorting.direction : first;
    this.#sorting?.column.heading.removeAttribute("aria-sort");
    column.heading.ariaSort = direction > 0 ? "ascending" : "descending";
    this.#sorting = { column, direction };
    for (const { row } of this.entries.sort(this.#compare)) body.append(row);
  }

  add(entry) {
    const cells = this.#columns.map(({ value, cell, number }) =>
      element("td", { className: number ? "number" : "", title: value(entry) ?? "" }, cell(value(entry))),
    );
    cells[1].title = entry.reason;
    entry.row = element("tr", { tabIndex: -1, ariaSelected: false, onclick: () => this.select(entry) }, ...cells);
    const next = this.#sorting ? this.entries.findIndex((other) => this.#compare(entry, other) < 0) : -1;
    body.insertBefore(entry.row, this.entries[next]?.row ?? null);
    this.entries.splice(next < 0 ? this.entries.length : next, 0, entry);
  }

  select(entry) {
    if (entry === this.selected) return;
    const focused = body.contains(document.activeElement);
    if (this.selected) Object.assign(this.selected.row, { tabIndex: -1, ariaSelected: false });
    Object.assign(entry.row, { tabIndex: 0, ariaSelected: true });
    if (focused) entry.row.focus({ preventScroll: true });
    entry.row.cells[0].scrollIntoView({ block: "nearest" });
    this.selected = entry;
    this.onSelect(entry);
  }

  step(step) {
    const { entries } = this;
    if (entries.length) this.select(entries[clamp(entries.indexOf(this.selected) + step, 0, entries.length - 1)]);
  }
}
