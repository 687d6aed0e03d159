// From what was dropped or picked to requests. A file is {name, file}, its name holding any folders.

// Enough for the server to notice a batch that differs from the training data.
const BATCH_FILES = 32;
const BATCH_BYTES = 2 ** 26;
const STANDS_ALONE = /\.(png|jpe?g|jfif|tiff?|bmp|webp|nii|nii\.gz)$/i;

const isHidden = (name) => name.startsWith(".") || name.toLowerCase() === "__macosx";
const promised = (call) => new Promise((resolve, reject) => call(resolve, reject));
export const byName = new Intl.Collator("en", { numeric: true }).compare;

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

/** Pictures go a few at a time. The rest of each folder goes together, since it may hold series. */
export function batches(files) {
  const all = [];
  const folders = new Map();
  let pictures = null;
  let bytes = 0;
  for (const each of files.toSorted((a, b) => byName(a.name, b.name))) {
    if (STANDS_ALONE.test(each.name)) {
      if (!pictures || pictures.length === BATCH_FILES || bytes + each.file.size > BATCH_BYTES) {
        all.push((pictures = []));
        bytes = 0;
      }
      pictures.push(each);
      bytes += each.file.size;
    } else {
      const folder = each.name.slice(0, each.name.lastIndexOf("/") + 1);
      if (!folders.has(folder)) all.push(folders.set(folder, []).get(folder));
      folders.get(folder).push(each);
    }
  }
  return all;
}
