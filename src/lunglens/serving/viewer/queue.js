// From added files to the worklist, one request at a time.

import { batches, fits, packed } from "./gathering.js";
import { folderOf } from "./page.js";
import { ask, MOVED } from "./server.js";

// Enough of a DICOM file to tell its series.
const HEAD_BYTES = 2 ** 16;

/** A file that cannot be read is sent empty, so that its series fails, and is not answered without it. */
async function send(route, files, request) {
  for (const lost = new Set(); ; ) {
    try {
      const sent = files.map(({ name, file }) => ({ name, file: lost.has(name) ? new Blob() : file }));
      return { lost, answer: await ask(`viewer/${route}`, { ...request, files: sent }) };
    } catch (error) {
      if (!error.lost) throw error;
      for (const name of error.lost) lost.add(name);
    }
  }
}

/** The files in the smallest groups that part no scan. */
async function inseparable(files, limits, signal) {
  const heads = files.map(({ name, file }) => [{ name, file: file.slice(0, HEAD_BYTES) }]);
  const keys = [];
  for (const some of packed(heads, limits)) keys.push(...(await send("groups", some, { signal })).answer);
  return [...Map.groupBy(files, (_, at) => keys[at]).values()];
}

/** The row of files that never reached a model. Adding them again replaces it. */
function unsent(files, reason, path = files.length > 1 ? folderOf(files[0].name) || files[0].name : files[0].name) {
  return { path, status: "error", label: null, probabilities: {}, reason, files, unsent: true };
}

/** A browser escapes quotes and line breaks in the names that it sends. */
const unescaped = (path, name) =>
  path.replace(/%(22|0A|0D)/g, (code) => (name.includes(decodeURI(code)) ? decodeURI(code) : code));

async function classify(files, model, signal) {
  const { answer, lost } = await send("worklist", files, { options: { model }, signal });
  const unlisted = new Set(lost);
  const entries = answer.rows.map((row) => {
    const own = row.parts.map((part) => files[part]);
    const [path, missing] = [unescaped(row.path, own[0].name), own.filter(({ name }) => unlisted.delete(name))];
    return missing.length ? unsent(own, `${missing[0].name} ${MOVED}`, path) : { ...row, path, files: own };
  });
  for (const each of files) if (unlisted.has(each.name)) entries.push(unsent([each], `${each.name} ${MOVED}`));
  return { entries, passedOver: answer.passed_over };
}

export class Queue {
  /** Each has its `files`, the `addition` that brought them and, once answered, what was `passedOver`. */
  batches = [];
  /** How many scans of the last addition were on the worklist already. */
  repeats = 0;
  model = "";
  #stop = null;

  constructor(worklist, onChange) {
    Object.assign(this, { worklist, onChange });
  }

  add(files) {
    const addition = { removed: new Set() };
    this.batches.push(...batches(files).map((files) => ({ files, addition })));
    this.repeats = 0;
    this.#work();
  }

  /** Answer these batches anew. */
  restart(model, all = this.batches) {
    this.#stop?.abort();
    this.#stop = null;
    Object.assign(this, { model, repeats: 0, batches: all.map(({ files, addition }) => ({ files, addition })) });
    this.worklist.empty();
    this.#work();
  }

  /** It stays away when another model answers the same files. */
  remove(entry) {
    entry.addition.removed.add(entry.id);
    this.worklist.remove(entry);
    this.onChange();
  }

  async #work() {
    this.onChange();
    if (this.#stop) return;
    const { signal } = (this.#stop = new AbortController());
    for (let batch; (batch = this.batches.find(({ passedOver }) => !passedOver)); ) {
      const failed = ({ message }) => ({ entries: batch.files.map((each) => unsent([each], message)) });
      const { smaller, entries, passedOver = {} } = await this.#answer(batch, signal).catch(failed);
      if (signal.aborted) return;
      if (smaller) {
        this.batches.splice(this.batches.indexOf(batch), 1, ...smaller.map((files) => ({ ...batch, files })));
      } else {
        // Files that were all here already are not counted twice either.
        batch.passedOver = this.#list(entries, batch.addition) || !entries.length ? passedOver : {};
        this.onChange();
      }
    }
    this.#stop = null;
  }

  /** A batch's entries or, if it is too large or fails as a whole, `smaller` batches. */
  async #answer({ files }, signal) {
    const { limits } = await ask("viewer/settings", { signal });
    const sendable = fits(files, limits);
    let reason = `it is over this server's limit of ${limits.bytes / 2 ** 20} MiB or ${limits.files} files. Raise --max-upload.`;
    try {
      if (sendable) return await classify(files, this.model, signal);
    } catch (error) {
      signal.throwIfAborted();
      reason = error.message;
    }
    const groups = files.length > 1 ? await inseparable(files, limits, signal) : [files];
    if (groups.length === 1) return { entries: [unsent(files, reason)] };
    return { smaller: sendable ? groups : packed(groups, limits) };
  }

  /** Put entries on the worklist, but for those that an earlier addition brought. Returns how many were new. */
  #list(entries, addition) {
    const earlier = this.worklist.entries.filter((entry) => entry.addition !== addition);
    const held = new Set(earlier.map(({ digest }) => digest).filter(Boolean));
    const paths = new Set(entries.map(({ path }) => path));
    for (const entry of earlier) if (entry.unsent && paths.has(entry.path)) this.remove(entry);
    const fresh = [];
    for (const entry of entries) {
      Object.assign(entry, { addition, id: `${entry.files[0].name}/${entry.excerpt?.members[0] ?? ""}` });
      if (addition.removed.has(entry.id)) continue;
      if (held.has(entry.digest)) {
        addition.removed.add(entry.id);
        this.repeats++;
      } else {
        fresh.push(entry);
      }
    }
    this.worklist.add(fresh);
    return fresh.length;
  }
}
