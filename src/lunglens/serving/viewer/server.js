// Requests to the server. They wait out a full queue, ask for the token, and fail in plain words.

import { byId } from "./page.js";

let asking = null;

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

async function whyUnsent(files) {
  for (const { name, file } of files) {
    try {
      await file.slice(0, 1).arrayBuffer();
    } catch {
      return `${name} has been moved or changed, or cannot be read. Add it again.`;
    }
  }
  return "The server does not answer. Check that lunglens serve is still running.";
}

/** GET, or with `files` ({name, file} each) POST. Resolves to a successful Response. */
export async function ask(route, { options = {}, files = [], signal } = {}) {
  const body = new FormData();
  for (const { name, file } of files) body.append("file", file, name);
  for (;;) {
    const token = sessionStorage.token;
    let response;
    try {
      response = await fetch(`api/${route}?${new URLSearchParams(options)}`, {
        signal,
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        ...(files.length && { method: "POST", body }),
      });
    } catch {
      signal?.throwIfAborted();
      throw new Error(await whyUnsent(files));
    }
    if (response.ok) return response;
    if (response.status === 401) {
      await askForToken(Boolean(token));
    } else if (response.status === 503 && response.headers.has("Retry-After")) {
      await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(response.headers.get("Retry-After")) || 1)));
    } else {
      const problem = await response.json().catch(() => ({}));
      throw new Error(problem.detail ?? `The server answered with error ${response.status}.`);
    }
  }
}

/** Data made in the page, in the form that `ask` sends. */
export const asFiles = (...parts) => [{ name: "data", file: new Blob(parts) }];
