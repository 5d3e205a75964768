// Paints the picture that Python has laid out, and shares or saves it.

import { paintTile, readColours } from "../table/painter.js";
import { portrait } from "./faces.js";
import { save, shared } from "./files.js";

/** @param {Brush} context @param {Python.Stroke} stroke */
async function paintStroke(context, stroke) {
  const { colour: name, left, top, width: wide, height: tall, words, bold, align, radius, turn, face, tile } = stroke;
  const colours = readColours();
  const colour = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  context.setTransform(new DOMMatrix().translate(left + wide / 2, top + tall / 2).rotate(turn));
  context.fillStyle = colour;
  context.beginPath();
  if (words !== null) {
    /** @param {number} size */
    const font = (size) => `${bold ? 900 : 600} ${size}px ${colours.typeface}`;
    Object.assign(context, { font: font(tall), textAlign: align, textBaseline: "middle" });
    context.font = font(tall * Math.min(1, wide / context.measureText(words).width));
    context.fillText(words, align === "left" ? -wide / 2 : 0, 0);
  } else if (tile) {
    context.scale(wide, wide);
    paintTile(context, [0, 0, 0, 1, ...tile], colours);
  } else if (face) {
    context.fillStyle = colours.paper;
    context.arc(0, 0, 0.53 * wide, 0, 2 * Math.PI);
    context.fill();
    context.drawImage(await portrait(...face, colour, wide), -wide / 2, -tall / 2);
  } else {
    context.roundRect(-wide / 2, -tall / 2, wide, tall, radius);
    context.fill();
  }
}

/** @type {(strokes: Python.Stroke[]) => Promise<Blob>} */
async function paint(strokes) {
  const [{ width, height }] = strokes;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  for (const stroke of strokes) await paintStroke(canvas.getContext("2d"), stroke);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {string} name @param {Python.Stroke[]} strokes */
export async function sharePicture(name, strokes) {
  const file = new File([await paint(strokes)], name, { type: "image/png" });
  if (!(await shared({ files: [file] }))) save(file);
}
