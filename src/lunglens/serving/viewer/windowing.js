// The window and level controls. They change the display only: the model always sees its own window.

import { byId } from "./page.js";
import { update, view } from "./stage.js";

const PRESETS = {
  Lung: { level: -600, width: 1500 },
  Mediastinum: { level: 40, width: 400 },
  Bone: { level: 400, width: 1800 },
};
const AS_STORED = { level: 50, width: 100 };
const same = (a, b) => a.level === b.level && a.width === b.width;
let usual = AS_STORED;
let presets = PRESETS;

function setWindow(window, typing = false) {
  update({ window });
  if (!typing) for (const part of ["level", "width"]) byId(part).value = Math.round(window[part]);
  byId("preset").value = Object.keys(presets).find((name) => same(presets[name], window)) ?? "";
}

export const resetWindow = () => setWindow(usual);

/** Start a scan in the window through which the model saw it. */
export function startWindow(hounsfield, [level, width]) {
  usual = hounsfield ? { level, width } : AS_STORED;
  presets = same(usual, PRESETS.Lung) ? PRESETS : { "Model's": usual, ...PRESETS };
  const custom = Object.assign(new Option("Custom", ""), { hidden: true });
  byId("preset").replaceChildren(custom, ...Object.keys(presets).map((name) => new Option(name)));
  byId("preset").hidden = !hounsfield;
  byId("unit").textContent = hounsfield ? "HU" : "%";
  resetWindow();
}

/** Change level and width by shares of the width, so that a narrow window moves finely. */
export function nudgeWindow(level, width) {
  const now = view.window;
  setWindow({ level: now.level + level * now.width, width: Math.max(1, now.width * Math.exp(width)) });
}

for (const part of ["level", "width"]) {
  byId(part).oninput = ({ target: { valueAsNumber: value } }) => {
    if (part === "width" ? value > 0 : Number.isFinite(value)) setWindow({ ...view.window, [part]: value }, true);
  };
  byId(part).onblur = () => view.window && setWindow(view.window);
}
byId("preset").onchange = ({ target }) => setWindow(presets[target.value]);
