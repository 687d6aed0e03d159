// The models, the worklist's buttons, and what is said about the worklist as a whole.

import { listenToKeys } from "./controls.js";
import { dropped, picked } from "./gathering.js";
import { offerSegmenters } from "./lungs.js";
import { byId, counted, element, tell } from "./page.js";
import { Queue } from "./queue.js";
import { closeScan, openScan } from "./scan.js";
import { ask, asFiles } from "./server.js";
import { Worklist } from "./worklist.js";

const STATUSES = ["ok", "uncertain", "refused", "error"];
const CSV_FIELDS = ["path", "status", "label", "probabilities", "reason", "model", "patient", "study", "series"];

const worklist = new Worklist((entry) => (entry ? openScan(entry) : closeScan()), (entry) => queue.remove(entry));
const queue = new Queue(worklist, showState);
let models = [];
/** The scan that was open when the model was changed. */
let reopen = null;
let judging = new AbortController();

const inUse = () => models.filter(({ name }) => [name, "auto"].includes(queue.model));
const fileCount = (batches) => batches.reduce((sum, { files }) => sum + files.length, 0);

function tally(entries, answered) {
  const counts = STATUSES.map((status) => [entries.filter((entry) => entry.status === status).length, status]);
  const summary = counts.filter(([count]) => count).map((pair) => pair.join(" "));
  const kinds = new Map();
  for (const [kind, count] of answered.flatMap(({ passedOver }) => Object.entries(passedOver))) {
    kinds.set(kind, count + (kinds.get(kind) ?? 0));
  }
  return [
    entries.length && `${counted(entries.length, "scan")}: ${summary.join(", ")}.`,
    kinds.size && `Passed over: ${[...kinds].map(([kind, count]) => `${kind} ${count}`).join(", ")}.`,
    queue.repeats && `${counted(queue.repeats, "scan")} added again, and listed once.`,
  ].filter(Boolean).join(" ");
}

/** Like `predict`, it judges all the scans together, however they were sent. */
async function showShift(entries) {
  judging.abort();
  const { signal } = (judging = new AbortController());
  const departures = entries.filter(({ departure }) => departure).map(({ model, departure }) => [model, departure]);
  byId("worklist").ariaBusy = true;
  const asked = departures.length && ask("viewer/drift", { files: asFiles(JSON.stringify(departures)), signal });
  const warning = await Promise.resolve(asked).catch(({ message }) => message);
  if (signal.aborted) return;
  tell("shift", warning || "");
  byId("worklist").ariaBusy = false;
}

function showState() {
  const { entries } = worklist;
  const answered = queue.batches.filter(({ passedOver }) => passedOver);
  const busy = answered.length < queue.batches.length;
  tell("tally", `${tally(entries, answered)} ${busy ? "Working…" : ""}`.trim());
  Object.assign(byId("progress"), { hidden: !busy, max: fileCount(queue.batches) || 1, value: fileCount(answered) });
  // One large request has no steps to show.
  if (!answered.length) byId("progress").removeAttribute("value");
  byId("table").hidden = byId("ranking").hidden = !entries.length;
  byId("invitation").hidden = entries.length > 0;
  byId("download").disabled = busy || !entries.length;
  byId("clear").disabled = !queue.batches.length;
  if (!worklist.selected) {
    const wanted = entries.find(({ id, addition, label }) => (reopen ? id === reopen.id && addition === reopen.addition : label));
    worklist.select(wanted ?? ((!busy && entries[0]) || null));
  }
  if (worklist.selected || !busy) reopen = null;
  if (!busy || !entries.length) showShift(entries);
  else judging.abort();
  if (busy) byId("worklist").ariaBusy = true;
}

function useModel(name) {
  reopen = worklist.selected ?? reopen;
  tell("failure", "");
  queue.restart(name);
  worklist.offer([...new Set(inUse().flatMap(({ classes }) => classes))]);
}

/** Wrap an event handler so that its failure is shown. */
const reporting = (handler) => async (event) => {
  try {
    tell("failure", "");
    await handler(event);
  } catch (error) {
    tell("failure", error.message);
  }
};

async function start() {
  models = await ask("models");
  offerSegmenters(await ask("segmenters"));
  const { heat_colours } = await ask("viewer/settings");
  byId("heat-scale").style.setProperty("--heat", `linear-gradient(to right, ${heat_colours.join()})`);
  const automatic = models.length > 1 ? [new Option("The one that fits", "auto")] : [];
  byId("model").replaceChildren(...automatic, ...models.map(({ name }) => new Option(name, name)));
  useModel(byId("model").value);
}

const ready = start();
reporting(() => ready)();

async function add(files) {
  await ready;
  if (!files.length) throw new Error("There are no files in what was added.");
  queue.add(files);
}

byId("download").onclick = reporting(async () => {
  const rows = worklist.entries.map((entry) => Object.fromEntries(CSV_FIELDS.map((field) => [field, entry[field]])));
  const { model } = queue;
  const table = await ask("viewer/csv", { options: { model }, files: asFiles(JSON.stringify(rows)), as: "blob" });
  const href = URL.createObjectURL(table);
  element("a", { href, download: `lunglens-${model}.csv` }).click();
  URL.revokeObjectURL(href);
});
for (const id of ["files", "folder"]) {
  byId(`add-${id}`).onclick = () => byId(id).click();
  byId(id).onchange = reporting(({ target }) => {
    const files = picked(target.files);
    target.value = "";
    return add(files);
  });
}
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
};
document.ondragleave = () => document.body.classList.remove("dropping");
document.ondrop = reporting(async (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  await add(await dropped(event.dataTransfer));
});
// The worklist names patients, so it is never put in the browser's storage. Leaving asks first instead.
window.onbeforeunload = (event) => {
  if (worklist.entries.length || !byId("progress").hidden) event.preventDefault();
};
byId("clear").onclick = () => byId("clearing").showModal();
byId("really-clear").onclick = () => queue.restart(queue.model, []);
byId("model").onchange = ({ target }) => useModel(target.value);
byId("show-card").onclick = () => {
  const own = models.filter(({ name }) => name === worklist.selected?.model);
  const shown = own.length ? own : inUse();
  byId("card-title").textContent = shown.map(({ name }) => name).join(", ");
  const titled = ({ name, description }) => (shown.length > 1 ? `${name}\n${"=".repeat(name.length)}\n` : "") + description;
  byId("card-text").textContent = shown.map(titled).join("\n\n\n");
  byId("card").showModal();
};
byId("show-keys").onclick = () => byId("keys").showModal();
listenToKeys(worklist);
