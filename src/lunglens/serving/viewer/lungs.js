// The open scan's outlines and measurements. They come after its slices, and stay with its entry.

import { byId, element, sentence, tell } from "./page.js";
import { askAbout } from "./server.js";
import { update } from "./stage.js";

const SIDES = { Right: "right_", Left: "left_", Both: "" };
const UNITS = { ml: ["ml", 0], percent: ["% of lung", 1] };

let open = null;
let position = 0;
let loading = new AbortController();

const found = () => open?.lungs?.[byId("segmenter").value];

export function offerSegmenters(segmenters) {
  byId("segmenter").replaceChildren(...segmenters.map(({ name }) => new Option(name === "auto" ? "Shipped" : name, name)));
  byId("segmenter").hidden = segmenters.length === 1;
}

export function showOutlines(wanted = position) {
  position = wanted;
  const { regions = [], box } = (byId("outline").checked && found()) || {};
  update({ outlines: regions.map(({ colour, paths }) => ({ colour, box, path: new Path2D(paths[position]) })) });
}

function measurementRows({ masks, measurements }) {
  const sides = Object.entries(SIDES).filter(([, side]) => !side || masks.includes("lung"));
  const rows = masks.flatMap((mask) =>
    Object.entries(UNITS).flatMap(([unit, [words, decimals]]) => {
      const values = sides.map(([, side]) => measurements[`${side}${mask}_${unit}`]);
      if (values.at(-1) === undefined) return [];
      const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
      const cells = values.map((value) => element("td", {}, value?.toLocaleString("en", digits) ?? "–"));
      return element("tr", {}, element("th", { scope: "row" }, `${mask}, ${words}`), ...cells);
    }),
  );
  const titles = sides.map(([title]) => element("th", { scope: "col" }, title));
  return rows.length && sides.length > 1 ? [element("tr", {}, element("td"), ...titles), ...rows] : rows;
}

function showMeasurements(note) {
  const { regions = [], ...row } = found() ?? { masks: [] };
  byId("measurements").replaceChildren(...measurementRows(row));
  byId("regions").replaceChildren(
    ...regions.map(({ name, colour }) => {
      const swatch = element("i");
      swatch.style.borderColor = colour;
      return element("span", {}, swatch, name);
    }),
  );
  tell("lung-note", note ?? sentence(regions.length || !row.reason ? row.reason : `Not outlined: ${row.reason}`));
  showOutlines();
}

/** Show an entry's lungs, or with null take them away. */
export async function openLungs(entry) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  const model = byId("segmenter").value;
  open = entry;
  byId("lungs").hidden = !entry;
  byId("lungs").ariaBusy = Boolean(entry);
  let failure;
  if (entry && !found()) {
    showMeasurements("Finding the lungs…");
    try {
      const lungs = await askAbout(entry, "viewer/outlines", { options: { model }, signal });
      entry.lungs = { ...entry.lungs, [model]: lungs };
    } catch (error) {
      failure = error.message;
    }
    if (signal.aborted) return;
  }
  showMeasurements(failure);
  byId("lungs").ariaBusy = false;
}

byId("outline").onchange = () => showOutlines();
byId("segmenter").onchange = () => openLungs(open);
