// The mouse on the image, and the keys. The "keys" dialog in index.html lists both.

import { byId } from "./page.js";
import { sliceCount, stepSlice } from "./scan.js";
import { pan, probe, update, view, zoom } from "./stage.js";
import { nudgeWindow, resetWindow } from "./windowing.js";

const ZOOM_STEP = 1.25;
const PAN_PIXELS = 40;
const WINDOW_STEP = 0.05;
const WINDOW_DRAG_PIXELS = 300;
const WHEEL_PIXELS_PER_SLICE = 40;
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PRESSES = {
  o: "add-files", d: "download", m: "show-card", "?": "show-keys", s: "outline", h: "heat", e: "enhance",
  "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "reset",
};
const canvas = byId("canvas");
let dragged = null;
let wheeled = 0;

byId("zoom-in").onclick = () => zoom(ZOOM_STEP);
byId("zoom-out").onclick = () => zoom(1 / ZOOM_STEP);
byId("reset").onclick = () => {
  update({ zoom: 1, x: 0.5, y: 0.5 });
  resetWindow();
};

canvas.ondblclick = () => byId("reset").click();
canvas.oncontextmenu = (event) => event.preventDefault();
canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  dragged = event;
};
canvas.onlostpointercapture = () => (dragged = null);
canvas.onpointermove = (event) => {
  if (!view.original) return;
  if (dragged?.pointerId === event.pointerId) {
    const [right, down] = [event.clientX - dragged.clientX, event.clientY - dragged.clientY];
    if (event.shiftKey || event.buttons & 2) nudgeWindow(down / WINDOW_DRAG_PIXELS, right / WINDOW_DRAG_PIXELS);
    else pan(right, down);
    dragged = event;
  }
  probe(event);
};
canvas.onwheel = (event) => {
  if (!view.original) return;
  event.preventDefault();
  if (event.ctrlKey || sliceCount() === 1) {
    zoom(ZOOM_STEP ** (-event.deltaY / 100), event.offsetX, event.offsetY);
  } else if (Math.abs((wheeled += event.deltaY)) >= WHEEL_PIXELS_PER_SLICE) {
    stepSlice(Math.sign(wheeled));
    wheeled = 0;
  }
};

/** What a key does on the image, if anything. */
function onImage({ key, shiftKey, target }) {
  const [right, down] = ARROWS[key] ?? [];
  if (shiftKey && key in ARROWS) return () => pan(PAN_PIXELS * right, PAN_PIXELS * down);
  if (key in STEPS) return () => stepSlice(STEPS[key]);
  if (right && view.enhanced && !target.matches("#slice")) {
    return () => {
      byId("split").stepUp(5 * right);
      update();
    };
  }
}

function anywhere({ key, shiftKey }, worklist) {
  const letter = key.toLowerCase();
  const change = shiftKey ? -WINDOW_STEP : WINDOW_STEP;
  if (letter in PRESSES) return () => byId(PRESSES[letter]).click();
  if (letter === "j" || letter === "k") return () => worklist.step(letter === "j" ? 1 : -1);
  if (key === "Delete" && worklist.selected) return () => worklist.onRemove(worklist.selected);
  if (letter === "l" && view.original) return () => nudgeWindow(change, 0);
  if (letter === "w" && view.original) return () => nudgeWindow(0, change);
}

/** The keys act on the image wherever the focus is, unless text is being typed or a choice made. */
export function listenToKeys(worklist) {
  const choosing = CSS.supports("selector(:open)") ? ":is(dialog, select):open" : "dialog[open]";
  document.onkeydown = (event) => {
    const typing = event.target.matches("[type=number]") && !/(Up|Down)$/.test(event.key);
    if (typing || document.querySelector(choosing) || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = (view.original && onImage(event)) || anywhere(event, worklist);
    if (!action) return;
    event.preventDefault();
    action();
  };
}
