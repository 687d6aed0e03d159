// The open scan: its answer, its slices and their scores, and the heat map and enhancement of the one in view.

import { parseFrames } from "./frames.js";
import { bar, byId, chance, clamp, element, findings, sentence, tell } from "./page.js";
import { ask, asFiles } from "./server.js";
import { update } from "./stage.js";
import { startWindow } from "./windowing.js";

const HEADLINES = { refused: "No answer", error: "Could not be read" };
// So that a held key does not send every scan that it passes.
const SETTLE_MILLISECONDS = 80;

/** The worklist's entry, its model, its frames once they have come, and the position in view. */
let open = null;
let loading = new AbortController();

export const sliceCount = () => open?.frames.length ?? 0;
const say = (text) => (byId("message").textContent = text);

/** A layer made by the server, one request at a time, so that scrolling asks only for where it stops. */
class Layer {
  busy = false;
  wanted = null;

  constructor(name, make) {
    Object.assign(this, { name, make });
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
        const response = await ask(`viewer/${this.name}`, { options: asked.options, files: asFiles(asked.frame.bytes) });
        const made = await this.make(response);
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

const heat = new Layer("heat", async (response) => createImageBitmap(await response.blob()));
const enhanced = new Layer("enhanced", async (response) => parseFrames(await response.arrayBuffer())[0]);

function showBusy() {
  byId("stage").ariaBusy = heat.busy || enhanced.busy;
  byId("enhance").parentElement.classList.toggle("busy", enhanced.busy);
}

function showLayers() {
  const { entry, model, frames, position } = open;
  const [frame, lead] = [frames[position], byId("lead").value];
  const answered = position in entry.slices;
  say("");
  heat.want(byId("heat").checked && answered && frame, { model: model.name, lead });
  enhanced.want(byId("enhance").checked && frame, { scale: byId("scale").value });
  const note = answered
    ? `Heat: what the model used for “${lead}”, which need not be disease`
    : "No heat map, since the model gave no answer here";
  tell("heat-note", byId("heat").checked ? note : "");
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

export function showSlice(wanted) {
  const { frames } = open;
  const position = (open.position = clamp(wanted, 0, frames.length - 1));
  update({ original: frames[position] });
  tell("readout", "");
  byId("bars").querySelector(".current")?.classList.remove("current");
  byId("bars").children[position].classList.add("current");
  byId("slice-name").textContent = `Slice ${position + 1} of ${frames.length} · ${frames[position].name}`;
  byId("slice-score").textContent = sliceScore();
  byId("slice").value = position;
  byId("slice").ariaValueText = `${byId("slice-name").textContent}. ${sliceScore()}`;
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

function showAnswer(entry, model) {
  byId("path").textContent = entry.path;
  Object.assign(byId("status"), { className: `status ${entry.status}`, textContent: entry.status });
  byId("label").textContent = HEADLINES[entry.status] ?? findings(entry.label);
  byId("reason").textContent = sentence(entry.reason);
  const ranked = Object.entries(entry.probabilities).sort(([, a], [, b]) => b - a);
  byId("probabilities").replaceChildren(
    ...ranked.map(([name, probability]) => {
      const className = entry.label === name || entry.label.split("|").includes(name) ? "called" : "";
      const value = element("dd", {}, bar(probability), chance(probability));
      return element("div", { className }, element("dt", { title: name }, name), value);
    }),
  );
  byId("lead").replaceChildren(...model.classes.map((name) => new Option(name, name, false, name === entry.lead)));
  byId("lead").disabled = byId("heat").disabled = !entry.label;
}

export function closeScan() {
  loading.abort();
  open = null;
  heat.want(null);
  enhanced.want(null);
  update({ original: null });
  byId("tools").disabled = byId("result").hidden = byId("slices").hidden = true;
  for (const id of ["heat-note", "readout"]) tell(id, "");
  say("No scan is open.");
}

export async function openScan(entry, model) {
  closeScan();
  const { signal } = (loading = new AbortController());
  showAnswer(entry, model);
  byId("result").hidden = false;
  if (entry.status === "error") return say("There is no image to show.");
  say("Opening…");
  try {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    const response = await ask("viewer/slices", { files: entry.files, signal });
    const frames = parseFrames(await response.arrayBuffer());
    signal.throwIfAborted();
    open = { entry, model, frames, position: entry.driving[0] ?? frames.length >> 1 };
    update({ zoom: 1, x: 0.5, y: 0.5 });
    startWindow(frames[0].hounsfield, model);
    showScores();
    byId("tools").disabled = false;
  } catch (error) {
    if (!signal.aborted) say(error.message);
  }
}

byId("slice").oninput = ({ target }) => showSlice(target.valueAsNumber);
byId("lead").onchange = showScores;
for (const id of ["heat", "enhance", "scale"]) byId(id).onchange = showLayers;
