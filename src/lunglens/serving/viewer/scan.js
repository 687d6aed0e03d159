// The open scan: its answer, its slices and their scores, and the heat map and enhancement of the one in view.

import { parseFrames } from "./frames.js";
import { openLungs, showOutlines } from "./lungs.js";
import { bar, byId, chance, clamp, element, findings, joined, pause, sentence, tell } from "./page.js";
import { ask, askAbout, asFiles } from "./server.js";
import { update } from "./stage.js";
import { startWindow } from "./windowing.js";

const HEADLINES = { refused: "No answer", error: "Could not be read" };
// So that a held key does not send every scan that it passes.
const SETTLE_MILLISECONDS = 80;

/** The worklist's entry, its frames once they have come, and the position in view. */
let open = null;
let loading = new AbortController();

export const sliceCount = () => open?.frames.length ?? 0;
const say = (text) => (byId("message").textContent = text);

/** A layer made by the server, one request at a time, so that scrolling asks only for where it stops. */
class Layer {
  busy = false;
  wanted = null;

  constructor(name, as, make) {
    Object.assign(this, { name, as, make });
  }

  /** Show this layer for a frame and options, or with no frame take it away. */
  async want(frame, options) {
    if (frame && frame === this.wanted?.frame && JSON.stringify(options) === JSON.stringify(this.wanted.options)) return;
    this.wanted = frame ? { frame, options } : null;
    update({ [this.name]: null });
    if (this.busy) return;
    this.busy = true;
    for (let asked; this.wanted && asked !== this.wanted; ) {
      asked = this.wanted;
      try {
        const request = { options: asked.options, files: asFiles(asked.frame.bytes), as: this.as };
        const made = await this.make(await ask(`viewer/${this.name}`, request));
        if (asked === this.wanted) update({ [this.name]: made });
      } catch (error) {
        if (asked === this.wanted) {
          this.wanted = null;
          say(error.message);
        }
      }
    }
    this.busy = false;
    showBusy();
  }
}

const heat = new Layer("heat", "blob", (picture) => createImageBitmap(picture));
const enhanced = new Layer("enhanced", "arrayBuffer", (buffer) => parseFrames(buffer)[0]);

function showBusy() {
  byId("stage").ariaBusy = heat.busy || enhanced.busy;
  byId("enhance").parentElement.classList.toggle("busy", enhanced.busy);
}

function showLayers() {
  const { entry, frames, position } = open;
  const [frame, lead] = [frames[position], byId("lead").value];
  const answered = position in entry.slices;
  say("");
  heat.want(byId("heat").checked && answered && frame, { model: entry.model, class: lead });
  enhanced.want(byId("enhance").checked && frame, { scale: byId("scale").value });
  const note = entry.opacity_maps.includes(lead)
    ? "The chance of opacity, on which the answer rests."
    : `What the model used for “${lead}”. It need not be disease.`;
  byId("heat-note").textContent = answered ? note : "No heat map, since the model gave no answer here.";
  byId("heat-scale").hidden = !answered;
  byId("legend").hidden = !byId("heat").checked;
  showBusy();
}

function sliceScore() {
  const slice = open.entry.slices[open.position];
  if (!open.entry.label) return "";
  if (!slice) return "Not scored: it shows no lung";
  const lead = byId("lead").value;
  const drove = open.entry.driving.includes(open.position) ? " · drove the answer" : "";
  return (slice.label ? `${lead} ${chance(slice.probabilities[lead])}` : "Alone, this slice would be refused") + drove;
}

/** Slices that share a file go by their number in it, as they do in the answer's reason. */
function sliceName({ frames, position }) {
  const { name, number } = frames[position];
  return joined(`Slice ${number ?? position + 1} of ${frames.length}`, !number && name);
}

function showSlice(wanted) {
  const { frames } = open;
  const position = (open.position = clamp(wanted, 0, frames.length - 1));
  update({ original: frames[position] });
  tell("readout", "");
  byId("bars").querySelector(".current")?.classList.remove("current");
  byId("bars").children[position].classList.add("current");
  byId("slice-name").textContent = sliceName(open);
  byId("slice-score").textContent = sliceScore();
  byId("slice").value = position;
  byId("slice").ariaValueText = `${byId("slice-name").textContent}. ${sliceScore()}`;
  showOutlines(position);
  showLayers();
}

export const stepSlice = (step) => showSlice(open.position + step);

function showScores() {
  const { entry, frames } = open;
  const bars = frames.map((_, position) => {
    const slice = entry.slices[position];
    return Object.assign(bar(slice?.label ? slice.probabilities[byId("lead").value] : 0), { className: slice?.status ?? "" });
  });
  for (const position of entry.driving) bars[position].classList.add("driving");
  byId("bars").replaceChildren(...bars);
  byId("strip").style.setProperty("--step", `${100 / frames.length}%`);
  byId("slice").max = frames.length - 1;
  byId("slices").hidden = frames.length === 1;
  showSlice(open.position);
}

function showAnswer(entry) {
  tell("identity", joined(entry.patient, entry.study_title, entry.series_title));
  tell("path", entry.path);
  tell("answered-by", entry.model && `by ${entry.model}`);
  tell("note", entry.note);
  Object.assign(byId("status"), { className: `status ${entry.status}`, textContent: entry.status });
  byId("label").textContent = HEADLINES[entry.status] ?? findings(entry.label);
  tell("reason", sentence(entry.reason));
  const ranked = Object.entries(entry.probabilities).sort(([, a], [, b]) => b - a);
  byId("probabilities").replaceChildren(
    ...ranked.map(([name, probability]) => {
      const className = entry.label === name || entry.label.split("|").includes(name) ? "called" : "";
      const value = element("dd", {}, bar(probability), chance(probability));
      return element("div", { className }, element("dt", { title: name }, name), value);
    }),
  );
  byId("lead").replaceChildren(...ranked.map(([name]) => new Option(name, name, false, name === entry.lead)));
  byId("lead").disabled = byId("heat").disabled = !entry.label;
}

function showSize([{ width, height, spacing }, ...others]) {
  const pixels = [width, height, ...(others.length ? [others.length + 1] : [])].join(" × ");
  tell("size", joined(pixels, spacing && `${spacing.toReversed().map((mm) => mm.toFixed(2)).join(" × ")} mm`));
}

export function closeScan() {
  loading.abort();
  open = null;
  heat.want(null);
  enhanced.want(null);
  update({ original: null });
  openLungs(null);
  byId("tools").disabled = true;
  for (const id of ["result", "source", "slices", "legend", "readout", "size"]) byId(id).hidden = true;
  say("No scan is open.");
}

export async function openScan(entry) {
  closeScan();
  const { signal } = (loading = new AbortController());
  showAnswer(entry);
  byId("result").hidden = byId("source").hidden = false;
  if (entry.status === "error") return say("There is no image to show.");
  say("Opening…");
  try {
    await pause(SETTLE_MILLISECONDS);
    const frames = parseFrames(await askAbout(entry, "viewer/slices", { signal, as: "arrayBuffer" }));
    signal.throwIfAborted();
    open = { entry, frames, position: entry.driving[0] ?? frames.length >> 1 };
    update({ zoom: 1, x: 0.5, y: 0.5 });
    startWindow(frames[0].hounsfield, entry.window);
    showSize(frames);
    showScores();
    openLungs(entry);
    byId("tools").disabled = false;
  } catch (error) {
    if (!signal.aborted) say(error.message);
  }
}

byId("slice").oninput = ({ target }) => showSlice(target.valueAsNumber);
byId("lead").onchange = showScores;
for (const id of ["heat", "enhance", "scale"]) byId(id).onchange = showLayers;
