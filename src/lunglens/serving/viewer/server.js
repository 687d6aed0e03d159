// Requests to the server. They wait out a full queue or a lost server, ask for the token, and fail in plain words.

import { byId, pause, tell } from "./page.js";

const RETRY_MILLISECONDS = 1000;
// A request that fails this often on a server that was well just before is itself the cause.
const ATTEMPTS = 3;
const FROM_PROXY = [502, 503, 504];
export const MOVED = "has been moved or changed, or cannot be read. Add it again.";

let asking = null;
let waiting = null;

function askForToken(wasWrong) {
  asking ??= new Promise((resolve) => {
    byId("sign-in-text").textContent = wasWrong
      ? "That token was not accepted. Try again."
      : "Whoever started the server set it in LUNGLENS_TOKEN.";
    byId("sign-in").onclose = () => {
      sessionStorage.token = byId("token").validity.valid ? byId("token").value.trim() : "";
      byId("token").value = "";
      asking = null;
      resolve();
    };
    byId("sign-in").showModal();
  });
  return asking;
}

async function waitForServer() {
  while (!(await fetch("api/health").catch(() => null))?.ok) {
    tell("waiting", "The server does not answer. Start lunglens serve again, and the work will go on.");
    await pause(RETRY_MILLISECONDS);
  }
  tell("waiting", "");
  waiting = null;
}

/** Sending a file that it cannot read, Chromium reports a lost server, and Firefox may stall. */
async function checkReadable(files) {
  const tries = await Promise.allSettled(files.map(({ file }) => (file.size ? file.slice(0, 1) : file).arrayBuffer()));
  const lost = files.filter((_, at) => tries[at].status === "rejected").map(({ name }) => name);
  if (lost.length) throw Object.assign(new Error(`${lost[0]} ${MOVED}`), { lost });
}

/**
 * GET, or with `files` ({name, file} each) POST. Resolves to the answer, as the Response's method `as` reads it.
 * If files cannot be read, the error has their names in `lost`.
 */
export async function ask(route, { options = {}, files = [], signal, as = "json" } = {}) {
  const body = new FormData();
  for (const { name, file } of files) body.append("file", file, name);
  for (let failures = 0; failures < ATTEMPTS; ) {
    await checkReadable(files);
    const token = sessionStorage.token;
    let response = null;
    try {
      response = await fetch(`api/${route}?${new URLSearchParams(options)}`, {
        signal,
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        ...(files.length && { method: "POST", body }),
      });
      if (response.ok) return await response[as]();
    } catch {
      signal?.throwIfAborted();
      await checkReadable(files);
      response = null;
    }
    if (response?.status === 401) {
      await askForToken(Boolean(token));
    } else if (response?.headers.has("Retry-After")) {
      await pause(1000 * (Number(response.headers.get("Retry-After")) || 1));
    } else if (!response || FROM_PROXY.includes(response.status)) {
      failures++;
      await (waiting ??= waitForServer());
    } else {
      const problem = await response.json().catch(() => ({}));
      throw new Error(problem.detail ?? `The server answered with error ${response.status}.`);
    }
  }
  throw new Error(`The connection broke ${ATTEMPTS} times on this request. The server's log may show why.`);
}

/** Data made in the page, in the form that `ask` sends. */
export const asFiles = (...parts) => [{ name: "data", file: new Blob(parts) }];

/** Send an entry's scan again. Of a ZIP, only the bytes that hold the scan go; see excerpts.py. */
export function askAbout({ files, excerpt }, route, request) {
  if (!excerpt) return ask(route, { ...request, files });
  const [{ name, file }] = files;
  const pieces = { name, file: new Blob(excerpt.spans.map(([start, end]) => file.slice(start, end))) };
  const options = { ...request.options, excerpt: true };
  return ask(route, { ...request, options, files: [pieces, ...asFiles(JSON.stringify(excerpt))] });
}
