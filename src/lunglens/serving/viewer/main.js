// The models, and the way from added files to the worklist.

import { listenToKeys } from "./controls.js";
import { batches, dropped, picked } from "./gathering.js";
import { byId, counted, element, tell } from "./page.js";
import { closeScan, openScan } from "./scan.js";
import { ask, asFiles } from "./server.js";
import { Worklist } from "./worklist.js";

const STATUSES = ["ok", "uncertain", "refused", "error"];
const NAMED_FILES = 30;

const worklist = new Worklist((entry) => openScan(entry, run.model));
let models = [];
/** One model's pass over the files. Changing the model, or clearing, starts another. */
let run = null;

function showProgress() {
  const { entries } = worklist;
  const { passedOver } = run;
  const busy = run.done < run.total;
  const counts = STATUSES.map((status) => [entries.filter((entry) => entry.status === status).length, status]);
  const summary = counts.filter(([count]) => count).map((pair) => pair.join(" "));
  byId("tally").textContent = [
    entries.length && `${counted(entries.length, "scan")}: ${summary.join(", ")}.`,
    passedOver.length && `Passed over ${counted(passedOver.length, "other file")}.`,
    busy && "Working…",
  ].filter(Boolean).join(" ");
  byId("tally").title = passedOver.slice(0, NAMED_FILES).map(({ name }) => name).join("\n");
  Object.assign(byId("progress"), { hidden: !busy, max: run.total || 1, value: run.done });
  byId("table").hidden = !entries.length;
  byId("invitation").hidden = entries.length > 0;
  byId("download").disabled = busy || !entries.length;
  byId("clear").disabled = !run.total;
}

async function classify(files, { model, stop: { signal } }) {
  try {
    const response = await ask("viewer/worklist", { options: { model: model.name }, files, signal });
    const entries = (await response.json()).map((row) => {
      const own = row.parts.map((part) => files[part]);
      // A browser escapes quotes in the names that it sends.
      return { ...row, files: own, path: own.length === 1 ? own[0].name : row.path };
    });
    return { entries, warning: response.headers.get("LungLens-Warning") };
  } catch ({ message: reason }) {
    // Each file gets a row, so that none is missed in the worklist or in its CSV.
    const failed = { status: "error", label: null, probabilities: {}, reason };
    return { entries: files.map((file) => ({ ...failed, path: file.name, files: [file] })), failure: reason };
  }
}

async function answer(files, own) {
  const { entries, warning, failure } = await classify(files, own);
  if (own !== run) return;
  if (warning) tell("shift", warning);
  if (failure) tell("failure", failure);
  for (const entry of entries) worklist.add(entry);
  const used = new Set(entries.flatMap((entry) => entry.files));
  run.passedOver.push(...files.filter((file) => !used.has(file)));
  run.done += files.length;
  showProgress();
  const first = run.reopen ? entries.find((entry) => entry.files.includes(run.reopen)) : entries[0];
  if (first && !worklist.selected) worklist.select(first);
}

function enqueue(all) {
  const own = run;
  for (const files of all) {
    run.batches.push(files);
    run.total += files.length;
    run.queue = run.queue.then(() => own === run && answer(files, own));
  }
  run.queue = run.queue.then(() => own === run && !worklist.selected && worklist.step(1));
  showProgress();
}

/** Answer the same files with a model, and open again the scan that was open. */
function useModel(name, all = run?.batches ?? []) {
  const model = models.find((each) => each.name === name);
  const reopen = all.length && worklist.selected?.files[0];
  run?.stop.abort();
  run = { model, reopen, batches: [], passedOver: [], total: 0, done: 0 };
  Object.assign(run, { queue: Promise.resolve(), stop: new AbortController() });
  byId("model").value = name;
  byId("card-title").textContent = name;
  byId("card-text").textContent = model.description;
  for (const id of ["failure", "shift"]) tell(id, "");
  closeScan();
  worklist.start(model);
  enqueue(all);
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

const ready = ask("models").then(async (response) => {
  models = await response.json();
  byId("model").replaceChildren(...models.map(({ name }) => new Option(name, name)));
  useModel(models[0].name);
});
reporting(() => ready)();

async function add(files) {
  await ready;
  if (!files.length) throw new Error("There are no files in what was added.");
  enqueue(batches(files));
}

byId("download").onclick = reporting(async () => {
  const rows = JSON.stringify(
    worklist.entries.map(({ path, status, label, probabilities, reason }) => ({ path, status, label, probabilities, reason })),
  );
  const { name } = run.model;
  const response = await ask("viewer/csv", { options: { model: name }, files: asFiles(rows) });
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: `lunglens-${name}.csv` }).click();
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
byId("clear").onclick = () => {
  useModel(run.model.name, []);
  byId("add-files").focus();
};
byId("model").onchange = ({ target }) => useModel(target.value);
byId("show-card").onclick = () => byId("card").showModal();
byId("show-keys").onclick = () => byId("keys").showModal();
listenToKeys(worklist);
