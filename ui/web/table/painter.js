// Draws tiles and end markers in tile widths. tiles.css draws the same tiles in the DOM.

const PIP_OFFSET = 0.24;
const CORNERS = [[-PIP_OFFSET, -PIP_OFFSET], [PIP_OFFSET, PIP_OFFSET], [-PIP_OFFSET, PIP_OFFSET], [PIP_OFFSET, -PIP_OFFSET]];
// For each number: the radius of its pips and their centres, with the tile's length along x.
/** @type {[number, Point[]][]} */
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
const RAYS = 12;

/** @type {() => Colours} */
export function readColours() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name */
  const read = (name) => style.getPropertyValue(`--${name}`);
  const faces = Array.from({ length: FACES }, (_, face) => read(`c${face}`));
  return { ...Object.fromEntries(PROPERTIES.map((name) => [name, read(name)])), faces };
}

/** @param {Brush} context @param {Spot} spot */
function outline(context, [x, y, dx], grow = 0, drop = 0) {
  const [wide, tall] = (dx ? [0.96, 0.46] : [0.46, 0.96]).map((half) => half + grow);
  context.beginPath();
  context.roundRect(x - wide, y - tall + drop, 2 * wide, 2 * tall, 0.12 + grow);
}

/** @param {Brush} context @param {number} x @param {number} y @param {number} radius */
function disc(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** @param {Brush} context @param {Spot} spot @param {Colours} colours */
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

/** @param {Brush} context @param {Spot} spot @param {Colours} colours */
export function paintTile(context, spot, colours) {
  context.fillStyle = colours.edge;
  outline(context, spot, 0.04);
  context.fill();
  context.fillStyle = colours.card;
  outline(context, spot, 0, -0.01);
  context.fill();
  face(context, spot, colours);
}

/**
 * A tile `height` above the table, 1 for most moves: larger, and with its shadow left below.
 * @param {Brush} context @param {Spot} spot @param {number} height @param {Colours} colours
 */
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

/**
 * The ring that spreads from a tile as it lands.
 * @param {Brush} context @param {Spot} spot @param {number} share @param {string} colour
 */
export function paintImpact(context, spot, share, colour) {
  context.save();
  Object.assign(context, { globalAlpha: 0.7 * (1 - share), strokeStyle: colour, lineWidth: 0.08 });
  outline(context, spot, 0.1 + 0.45 * share);
  context.stroke();
  context.restore();
}

/**
 * The rays that fly from a tile that is slammed down.
 * @param {Brush} context @param {Spot} spot @param {number} share @param {Colours} colours
 */
export function paintRays(context, [x, y, dx], share, colours) {
  context.save();
  Object.assign(context, { globalAlpha: 1 - share ** 3, strokeStyle: colours.paper, lineWidth: 0.11, lineCap: "round" });
  context.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * (ray + 0.5)) / RAYS;
    /** @type {(out: number) => Pair<number>} */
    const at = (out) => [x + Math.cos(angle) * (out + (dx ? 0.5 : 0)), y + Math.sin(angle) * (out + (dx ? 0 : 0.5))];
    context.moveTo(...at(0.7 + 0.8 * share));
    context.lineTo(...at(1.2 + 0.6 * share));
  }
  context.stroke();
  context.restore();
}

/**
 * A border in the colour of whoever placed the tile.
 * @param {Brush} context @param {Spot} spot @param {string} own @param {Colours} colours
 */
export function paintOwner(context, spot, own, colours) {
  outline(context, spot, 0.03);
  for (const [colour, width] of /** @type {const} */ ([[colours.deep, 0.18], [own, 0.11]])) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}

/**
 * The face of whoever placed a tile, beside it: not everyone can tell the colours apart.
 * @param {Brush} context @param {Point} place @param {CanvasImageSource} portrait @param {number} radius @param {Colours} colours
 */
export function paintPortrait(context, [left, top], portrait, radius, colours) {
  context.fillStyle = colours.deep;
  disc(context, left, top, 1.14 * radius);
  context.drawImage(portrait, left - radius, top - radius, 2 * radius, 2 * radius);
}

/** @param {Brush} context @param {Spot} spot @param {boolean} chosen @param {Colours} colours */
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

/** In pixels rather than tile widths, so that a number stays legible on a long line. @param {number} scale */
const markerRadius = (scale) => Math.min(Math.max(0.44 * scale, 10), 0.5 * scale + 3, 40);

/** @param {Brush} context @param {Point} at @param {number} radius @param {number} number @param {Colours} colours */
function numeral(context, [x, y], radius, number, colours) {
  context.font = `800 ${Math.max(13, Math.round(radius * 1.4))}px ${colours.typeface}`;
  context.textAlign = "center";
  context.fillText(`${number}`, x, y + radius * 0.48);
}

/**
 * An end as it is now. It points to that end if it is out of view, or else along `aside` if that is an angle.
 * @type {(context: Brush, place: MarkerPlace, scale: number, number: number, aside: number | null, colours: Colours) => void}
 */
export function paintMarker(context, { at: [x, y], angle }, scale, number, aside, colours) {
  const radius = angle === null ? markerRadius(scale) * (aside === null ? 1 : 0.9) : 14;
  const pointing = angle ?? aside;
  if (angle !== null) {
    context.fillStyle = colours.deep;
    disc(context, x, y, radius + 9);
  }
  context.fillStyle = colours.paper;
  disc(context, x, y, radius);
  if (pointing !== null) {
    context.beginPath();
    context.arc(x, y, radius, pointing - 0.7, pointing + 0.7);
    context.lineTo(x + 1.55 * radius * Math.cos(pointing), y + 1.55 * radius * Math.sin(pointing));
    context.fill();
  }
  context.fillStyle = colours.deep;
  numeral(context, [x, y], radius, number, colours);
}

/**
 * The end that a ghost would leave. Its rim is dashed, as the ghost's is.
 * @type {(context: Brush, at: Point, scale: number, number: number, colours: Colours) => void}
 */
export function paintPreview(context, [x, y], scale, number, colours) {
  const radius = 0.9 * markerRadius(scale);
  context.save();
  Object.assign(context, { fillStyle: colours.deep, strokeStyle: colours.ghost, lineWidth: radius / 9 });
  disc(context, x, y, radius);
  context.setLineDash([(radius * Math.PI) / 8, (radius * Math.PI) / 12]);
  context.stroke();
  context.fillStyle = colours.ghost;
  numeral(context, [x, y], radius, number, colours);
  context.restore();
}
