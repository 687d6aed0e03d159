// Slices in their own units. frames.py describes the format.

const TYPES = { int16: Int16Array, float32: Float32Array };
const PADDING = -32768;

/** Each frame has its header's fields, its `values`, and its `bytes` for sending back. */
export function parseFrames(buffer) {
  const frames = [];
  for (let start = 0; start < buffer.byteLength; ) {
    const length = new DataView(buffer).getUint32(start, true);
    const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, start + 4, length)));
    const values = new TYPES[header.type](buffer, start + 4 + length, header.width * header.height);
    const size = 4 + length + 4 * Math.ceil(values.byteLength / 4);
    frames.push({ ...header, values, bytes: new Uint8Array(buffer, start, size) });
    start += size;
  }
  return frames;
}

/** The values shown as black and white. A window is in Hounsfield units, or in percent of the file's own. */
function ends({ black, white, hounsfield }, { level, width }) {
  const both = [level - width / 2, level + width / 2];
  if (hounsfield) return black < white ? both : both.reverse();
  return both.map((percent) => black + ((white - black) * percent) / 100);
}

/** Paint a frame through a window onto a canvas, which takes the frame's size. */
export function paint(canvas, frame, window) {
  const { values, width, height } = frame;
  const [black, white] = ends(frame, window);
  const gain = 255 / (white - black);
  const padding = frame.type === "int16" ? PADDING : NaN;
  const image = new ImageData(width, height);
  const { data } = image;
  for (let at = 0; at < values.length; at++) {
    // The array rounds and clamps, and makes NaN black.
    data[4 * at] = data[4 * at + 1] = data[4 * at + 2] = values[at] === padding ? 0 : (values[at] - black) * gain;
    data[4 * at + 3] = 255;
  }
  Object.assign(canvas, { width, height }).getContext("2d").putImageData(image, 0, 0);
}

/** The value under a point, or undefined outside the image and on padding. */
export function valueAt({ values, width, height, type }, x, y) {
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  const value = values[Math.floor(y) * width + Math.floor(x)];
  return Number.isNaN(value) || (type === "int16" && value === PADDING) ? undefined : value;
}
