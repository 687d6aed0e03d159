// Small helpers for the page. Text reaches it only as text nodes, so no file name can become markup.

/** How far each key moves through a list. */
export const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };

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

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const chance = (probability) => probability?.toFixed(3) ?? "";
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const findings = (label) => label?.replaceAll("|", ", ") ?? "";
export const sentence = (text) => text && text[0].toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
