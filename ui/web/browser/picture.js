// Paints the picture that Python has laid out, and shares or saves it.

import { save, shared } from "./files.js";

function paint(strokes) {
  const [[, , , width, height]] = strokes;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = Object.assign(canvas.getContext("2d"), { textAlign: "center", textBaseline: "middle" });
  const colours = getComputedStyle(document.documentElement);
  for (const [colour, left, top, wide, tall, words, bold] of strokes) {
    context.fillStyle = colours.getPropertyValue(`--${colour}`);
    context.font = `${bold ? 700 : 400} ${tall}px system-ui, sans-serif`;
    if (words === null) context.fillRect(left, top, wide, tall);
    else context.fillText(words, left + wide / 2, top + tall / 2, wide);
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export async function sharePicture(name, strokes) {
  const file = new File([await paint(strokes)], name, { type: "image/png" });
  if (!(await shared({ files: [file] }))) save(file);
}
