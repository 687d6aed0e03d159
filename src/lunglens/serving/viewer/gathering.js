// From what was dropped or picked to requests. A file is {name, file}, its name holding any folders.

import { byName, folderOf } from "./page.js";

// Small enough that rows keep coming.
const BATCH = { files: 32, bytes: 2 ** 26 };
const STANDS_ALONE = /\.(png|jpe?g|jfif|tiff?|bmp|webp|nii|nii\.gz|nrrd|mha|npy|zip)$/i;
const PART_HEADER_BYTES = 256;

const isHidden = (name) => name.startsWith(".") || name.toLowerCase() === "__macosx";
const promised = (call) => new Promise((resolve, reject) => call(resolve, reject));

async function walk(entry, found) {
  if (entry.isFile) {
    found.push({ name: entry.fullPath.slice(1), file: await promised(entry.file.bind(entry)) });
    return;
  }
  const reader = entry.createReader();
  // A browser lists a folder a hundred entries at a time.
  for (let some; (some = await promised(reader.readEntries.bind(reader))).length; ) {
    await Promise.all(some.filter(({ name }) => !isHidden(name)).map((child) => walk(child, found)));
  }
}

export async function dropped(transfer) {
  // The list is emptied as soon as the drop event has been handled.
  const items = [...transfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = [];
  for (const [entry, file] of items) {
    if (entry?.isDirectory) await walk(entry, found);
    else if (file) found.push({ name: file.name, file });
  }
  return found;
}

export function picked(fileList) {
  return [...fileList]
    .map((file) => ({ name: file.webkitRelativePath || file.name, file }))
    .filter(({ name }) => !name.split("/").slice(1).some(isHidden));
}

// A character of a name takes up to three bytes.
const bytesOf = (files) => files.reduce((sum, { name, file }) => sum + file.size + 3 * name.length + PART_HEADER_BYTES, 0);

export const fits = (files, limits) => files.length <= limits.files && bytesOf(files) <= limits.bytes;

/** Groups of files, joined into requests within the limits. A group that is over them stays by itself. */
export function packed(groups, limits) {
  const all = [];
  let bytes = Infinity;
  for (const group of groups) {
    bytes += bytesOf(group);
    if (bytes > limits.bytes || all.at(-1).length + group.length > limits.files) {
      all.push([]);
      bytes = bytesOf(group);
    }
    for (const each of group) all.at(-1).push(each);
  }
  return all;
}

/** Pictures and volumes go a few at a time. The rest of each folder goes together, since it may hold series. */
export function batches(files) {
  const sorted = files.toSorted((a, b) => byName(a.name, b.name));
  const { alone = [], rest = [] } = Object.groupBy(sorted, ({ name }) => (STANDS_ALONE.test(name) ? "alone" : "rest"));
  const folders = Map.groupBy(rest, ({ name }) => folderOf(name)).values();
  return [...packed(alone.map((each) => [each]), BATCH), ...folders].sort(([a], [b]) => byName(a.name, b.name));
}
