// The faces of ui/art/faces.svg and of the regulars at the table, for a canvas, which cannot draw from the page's own SVG.

/**
 * Resolves to a round portrait, `size` pixels wide.
 * @param {number} face @param {string} mood @param {string} colour @param {number} size
 */
export async function portrait(face, mood, colour, size) {
  const parts = [...document.querySelectorAll("#faces defs, #regulars defs")]
    .map((defs) => new XMLSerializer().serializeToString(defs)).join("");
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" width="${size}" height="${size}">
    ${parts}<use href="#face-${face}"/><use href="#${mood}"/></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: colour });
  context.arc(size / 2, size / 2, size / 2, 0, 2 * Math.PI);
  context.clip();
  context.fill();
  context.drawImage(image, 0, 0);
  return canvas;
}
