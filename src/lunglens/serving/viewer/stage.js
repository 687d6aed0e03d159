// The image: zoom, pan, window, and the layers over it.

import { paint, valueAt } from "./frames.js";
import { byId, clamp, element, tell } from "./page.js";

const ZOOM_RANGE = [0.5, 40];
const OUTLINE_PIXELS = 1.5;
const canvas = byId("canvas");
const context = canvas.getContext("2d", { alpha: false });
// Windowing touches every pixel, so each layer is painted again only when its frame or the window changes.
const painted = { original: { canvas: element("canvas") }, enhanced: { canvas: element("canvas") } };

/** `zoom` 1 fits the stage, and (x, y) is the point at its centre, in shares of the image's sides. */
export const view = { original: null, enhanced: null, heat: null, outlines: [], window: null, zoom: 1, x: 0.5, y: 0.5 };
let waiting = false;

/** Where the image lies on the stage, in CSS pixels. */
function placement() {
  const { original, zoom, x, y } = view;
  const [down, across] = original.spacing ?? [1, 1];
  const [wide, high] = [across * original.width, down * original.height];
  const scale = zoom * Math.min(canvas.clientWidth / wide, canvas.clientHeight / high);
  const [width, height] = [scale * wide, scale * high];
  return { left: canvas.clientWidth / 2 - x * width, top: canvas.clientHeight / 2 - y * height, width, height };
}

function layer(name) {
  const kept = painted[name];
  if (kept.frame !== view[name] || kept.window !== view.window) {
    paint(kept.canvas, view[name], view.window);
    Object.assign(kept, { frame: view[name], window: view.window });
  }
  return kept.canvas;
}

function draw() {
  waiting = false;
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  // The marks change in the same step as the pixels, so that no enhanced pixel is ever shown unmarked.
  byId("comparison").hidden = !view.enhanced;
  for (const [at, mark] of [...byId("edges").children].entries()) mark.textContent = view.original?.edges[at] ?? "";
  // Until there is something to pan to, a finger scrolls the page.
  canvas.style.touchAction = view.zoom > 1 ? "none" : "pan-y";
  if (!view.original) {
    painted.original.frame = painted.enhanced.frame = null;
    return;
  }
  const { left, top, width, height } = placement();
  const put = (image) => context.drawImage(image, left, top, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.imageSmoothingQuality = "high";
  put(layer("original"));
  if (view.enhanced) {
    const percent = byId("split").valueAsNumber;
    byId("comparison").style.setProperty("--split", `${percent}%`);
    byId("original-mark").hidden = percent === 0;
    tell("enhanced-mark", `ENHANCED ×${view.enhanced.width / view.original.width} · detail may be invented`);
    context.save();
    context.rect((canvas.clientWidth * percent) / 100, 0, canvas.clientWidth, canvas.clientHeight);
    context.clip();
    put(layer("enhanced"));
    context.restore();
  }
  if (view.heat) put(view.heat);
  for (const { colour, box, path } of view.outlines) {
    // The path is stretched, not the context, so that the line is as wide at any zoom.
    const placed = new Path2D();
    placed.addPath(path, new DOMMatrix().translate(left, top).scale(width / box[1], height / box[0]).translate(0.5, 0.5));
    Object.assign(context, { strokeStyle: colour, lineWidth: OUTLINE_PIXELS, lineJoin: "round" }).stroke(placed);
  }
}

export function update(changes = {}) {
  Object.assign(view, changes);
  if (!waiting) requestAnimationFrame(draw);
  waiting = true;
}

/** Move the image by so many CSS pixels. */
export function pan(right, down) {
  const { width, height } = placement();
  update({ x: clamp(view.x - right / width, 0, 1), y: clamp(view.y - down / height, 0, 1) });
}

/** Zoom about a point of the stage, by default its centre. */
export function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  const before = view.zoom;
  update({ zoom: clamp(before * factor, ...ZOOM_RANGE) });
  const growth = view.zoom / before - 1;
  pan(growth * (canvas.clientWidth / 2 - x), growth * (canvas.clientHeight / 2 - y));
}

/** Show the original's value under the pointer. */
export function probe(event) {
  const { left, top, width, height } = placement();
  const [x, y] = [(event.offsetX - left) / width, (event.offsetY - top) / height];
  const value = valueAt(view.original, x * view.original.width, y * view.original.height);
  const unit = view.original.hounsfield ? " HU" : "";
  tell("readout", value === undefined ? "" : `Original: ${Number(value.toPrecision(5))}${unit}`);
}

new ResizeObserver(() => update()).observe(canvas);
byId("split").oninput = () => update();
canvas.onpointerleave = () => tell("readout", "");
