// Small helpers for the page. Text reaches it only as text nodes, so no file name can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Put text in an element, which is hidden while there is none. */
export function tell(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

/** A bar filled to a share from 0 to 1. */
export function bar(share) {
  const made = element("i");
  made.style.setProperty("--share", `${100 * share}%`);
  return made;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
export const byName = new Intl.Collator("en", { numeric: true }).compare;
export const folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const joined = (...texts) => texts.filter(Boolean).join(" · ");
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const chance = (probability) => probability?.toFixed(3) ?? "";
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const findings = (label) => label?.replaceAll("|", ", ") ?? "";
export const sentence = (text) => text && text[0].toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
