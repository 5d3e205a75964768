// Draws tiles and end markers in tile widths. tiles.css draws the same tiles in the DOM.

const PIP_OFFSET = 0.24;
const CORNERS = [[-PIP_OFFSET, -PIP_OFFSET], [PIP_OFFSET, PIP_OFFSET], [-PIP_OFFSET, PIP_OFFSET], [PIP_OFFSET, -PIP_OFFSET]];
// For each number: the radius of its pips and their centres, with the tile's length along x.
const PIPS = [
  [0, []],
  [0.24, [[0, 0]]],
  [0.155, [[-0.2, -0.2], [0.2, 0.2]]],
  [0.13, [[-PIP_OFFSET, -PIP_OFFSET], [0, 0], [PIP_OFFSET, PIP_OFFSET]]],
  [0.135, CORNERS.map(([x, y]) => [x * 0.9, y * 0.9])],
  [0.115, [...CORNERS, [0, 0]]],
  [0.108, [-0.26, 0, 0.26].flatMap((x) => [[x, -0.21], [x, 0.21]])],
];
const PROPERTIES = ["card", "edge", "pip", "rule", "ghost", "paper", "deep", "typeface", "tiles"];
const FACES = 18;

export function readColours() {
  const style = getComputedStyle(document.documentElement);
  const read = (name) => style.getPropertyValue(`--${name}`);
  const faces = Array.from({ length: FACES }, (_, face) => read(`c${face}`));
  return { ...Object.fromEntries(PROPERTIES.map((name) => [name, read(name)])), faces };
}

function outline(context, [x, y, dx], grow = 0, drop = 0) {
  const [wide, tall] = (dx ? [0.96, 0.46] : [0.46, 0.96]).map((half) => half + grow);
  context.beginPath();
  context.roundRect(x - wide, y - tall + drop, 2 * wide, 2 * tall, 0.12 + grow);
}

function disc(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function face(context, [x, y, dx, dy, first, second], colours) {
  context.fillStyle = colours.rule;
  const [wide, tall] = dx ? [0.02, 0.36] : [0.36, 0.02];
  context.fillRect(x - wide, y - tall, 2 * wide, 2 * tall);
  context.fillStyle = colours.pip;
  for (const [number, middle] of [[first, -0.485], [second, 0.485]]) {
    const [radius, centres] = PIPS[number];
    for (const [along, across] of centres) {
      const run = middle + along;
      disc(context, x + run * dx - across * dy, y + run * dy + across * dx, radius);
    }
  }
}

export function paintTile(context, spot, colours) {
  context.fillStyle = colours.edge;
  outline(context, spot, 0.04);
  context.fill();
  context.fillStyle = colours.card;
  outline(context, spot, 0, -0.01);
  context.fill();
  face(context, spot, colours);
}

/** A tile `height` above the table, from 0 to 1: larger, and with its shadow left below. */
export function paintLifted(context, [x, y, ...rest], height, colours) {
  context.save();
  context.translate(x, y);
  context.fillStyle = "#0005";
  outline(context, [0.2 * height, 0.3 * height, ...rest], 0.05);
  context.fill();
  context.scale(1 + 0.35 * height, 1 + 0.35 * height);
  context.rotate(-0.14 * height);
  paintTile(context, [0, 0, ...rest], colours);
  context.restore();
}

/** The ring that spreads from a tile as it lands. */
export function paintImpact(context, spot, share, colour) {
  context.save();
  Object.assign(context, { globalAlpha: 0.7 * (1 - share), strokeStyle: colour, lineWidth: 0.08 });
  outline(context, spot, 0.1 + 0.45 * share);
  context.stroke();
  context.restore();
}

/** A border in the colour of whoever placed the tile. */
export function paintOwner(context, spot, own, colours) {
  outline(context, spot, 0.03);
  for (const [colour, width] of [[colours.deep, 0.18], [own, 0.11]]) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}

/** The face of whoever placed the tile, on its edge: not everyone can tell the colours apart. */
export function paintPortrait(context, [x, y, dx, , first, second], portrait, radius, colours) {
  // No other tile touches the ends of a double, or the long sides of any other tile.
  const isDouble = first === second;
  const away = (isDouble ? 0.92 : 0.42) + radius / 2;
  const [left, top] = Boolean(dx) === isDouble ? [x + (x > 0 ? -away : away), y] : [x, y + (y < 0 ? away : -away)];
  context.fillStyle = colours.deep;
  disc(context, left, top, 1.14 * radius);
  context.drawImage(portrait, left - radius, top - radius, 2 * radius, 2 * radius);
}

export function paintGhost(context, spot, chosen, colours) {
  context.save();
  context.globalAlpha = chosen ? 1 : 0.14;
  context.fillStyle = context.strokeStyle = colours.ghost;
  outline(context, spot, chosen ? -0.08 : -0.02);
  context.fill();
  context.globalAlpha = 1;
  context.lineWidth = 0.06;
  context.setLineDash([0.2, 0.13]);
  outline(context, spot, chosen ? 0.02 : -0.02);
  context.stroke();
  const [x, y, ...rest] = spot;
  context.translate(x, y);
  context.scale(0.9, 0.9);
  face(context, [0, 0, ...rest], chosen ? colours : { pip: colours.ghost, rule: colours.ghost });
  context.restore();
}

/** Drawn in pixels rather than tile widths, so that the number stays legible on a long line. */
export function paintMarker(context, { at: [x, y], angle }, scale, number, state, colours) {
  const radius = angle === null ? Math.min(Math.max(0.44 * scale, 10), 0.5 * scale + 3, 30) : 14;
  const hollow = state === "offered";
  if (angle !== null) {
    context.fillStyle = colours.deep;
    disc(context, x, y, radius + 9);
  }
  context.fillStyle = colours.paper;
  disc(context, x, y, radius);
  if (angle !== null) {
    context.beginPath();
    context.arc(x, y, radius, angle - 0.7, angle + 0.7);
    context.lineTo(x + 22 * Math.cos(angle), y + 22 * Math.sin(angle));
    context.fill();
  }
  context.fillStyle = colours.deep;
  if (hollow) disc(context, x, y, radius - 1.5);
  context.fillStyle = hollow ? colours.paper : colours.deep;
  context.font = `800 ${Math.max(13, Math.round(radius * 1.4))}px ${colours.typeface}`;
  context.textAlign = "center";
  context.fillText(number, x, y + radius * 0.48);
}
