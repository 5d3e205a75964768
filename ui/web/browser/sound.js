// Quiet synthesised sound and haptics: cards on cloth, and a struck bar tuned as a gamelan's slendro.

/**
 * Times are in seconds, and the pitch glides between two in hertz.
 * @typedef {[start: number, length: number, from: number, to: number, loudness: number, voice: OscillatorType | "noise"]} Note
 */

/** @type {(at: number, pitch: number, force?: number) => Note[]} */
const knock = (at, pitch, force = 1) =>
  [[at, 0.09, pitch, pitch / 3, 0.2 * force, "triangle"], [at, 0.03, 2400, 1400, 0.3 * force, "noise"]];
/** @type {(at: number, length?: number) => Note[]} */
const slide = (at, length = 0.07) => [[at, length, 1500, 4200, 0.12, "noise"]];
// A bar's first overtone is 2.76 times its pitch.
/** @type {(at: number, gap: number, pitches: number[]) => Note[]} */
const bars = (at, gap, pitches) => pitches.flatMap((pitch, step) => [
  [at + step * gap, 0.7, pitch, pitch, 0.08, "sine"],
  [at + step * gap, 0.18, 2.76 * pitch, 2.76 * pitch, 0.02, "sine"],
]);
/** @type {(at: number) => Note[]} */
const gong = (at) => [131, 134, 361].map((pitch) => [at, 1.8, pitch, 0.98 * pitch, 9 / pitch, "sine"]);
const LANDING_S = 0.2; // When a tile's flight ends.
/** @type {Record<Python.Cue, Note[]>} */
const SOUNDS = {
  select: [[0, 0.025, 3000, 2200, 0.1, "noise"]],
  place: knock(LANDING_S, 400),
  // The slap of the card, the thud of the table, and the other tiles falling back.
  slam: [[LANDING_S, 0.08, 1900, 700, 0.9, "noise"], ...knock(LANDING_S, 240, 2.2), ...[0.13, 0.17, 0.22].flatMap((at) => knock(LANDING_S + at, 520, 0.2))],
  discard: [...slide(0, 0.16), ...knock(0.16, 190, 0.5)],
  pass: [...knock(0, 220, 0.6), ...knock(0.14, 220, 0.6)],
  draw: [0, 0.13].flatMap((at) => slide(at, 0.11)),
  refuse: [[0, 0.1, 170, 150, 0.08, "triangle"]],
  deal: [0, 1, 2, 3, 4, 5, 6].flatMap((step) => slide(step * 0.06)),
  blocked: gong(LANDING_S),
  win: bars(0.45, 0.11, [523, 601, 690, 793, 1046]),
  end: bars(0.45, 0.16, [523, 455, 396]),
  turn: bars(0, 0.18, [690, 1046]),
  finale: [...bars(0, 0.1, [396, 455, 523, 601, 690, 793, 690, 1046]), ...gong(0.7)],
};
/** @type {Partial<Record<Python.Cue, VibratePattern>>} */
const BUZZES = { place: 8, slam: 40, discard: 8, draw: 8, refuse: [12, 40, 12], win: [20, 60, 20], finale: [20, 60, 20, 60, 40] };
const SILENCE = "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

/** @type {AudioContext} */ let audio = null;
let allowed = false;
let mayBeDead = false;
/** @type {HTMLAudioElement} */ let silence = null;
/** @type {AudioBuffer} */ let noise = null;
let visibilityChanges = 0;

/** @param {boolean} on */
export function allowSound(on) {
  allowed = on && Boolean(globalThis.AudioContext);
}

/** A new AudioContext blocks the page until the device is awake. Loading a sound file does not. */
export function wakeAudio() {
  if (allowed) silence ??= new Audio(SILENCE);
}

addEventListener("pointerdown", wakeAudio);

document.addEventListener("visibilitychange", () => {
  visibilityChanges += 1;
  // After the app was hidden or a call came, Safari's context can stay silent whatever its state says.
  mayBeDead = true;
});

/** Safari lets sound begin only inside a gesture. */
export function startAudio() {
  if (!allowed) return;
  if (!audio || mayBeDead) {
    audio?.close().catch(() => {});
    [audio, mayBeDead] = [new AudioContext(), false];
    audio.onstatechange = () => (mayBeDead ||= audio.state === "interrupted");
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}

addEventListener("click", startAudio);

/**
 * Returns a note's source node, and the node whose frequency is its pitch.
 * @type {(type: Note[5]) => [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode]}
 */
function voice(type) {
  if (type !== "noise") return /** @type {Pair<OscillatorNode>} */ (Array(2).fill(new OscillatorNode(audio, { type })));
  if (!noise) {
    noise = new AudioBuffer({ length: 8192, sampleRate: audio.sampleRate });
    noise.copyToChannel(new Float32Array(noise.length).map(() => 2 * Math.random() - 1), 0);
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  return [source, /** @type {BiquadFilterNode} */ (source.connect(new BiquadFilterNode(audio, { type: "bandpass" })))];
}

/** @param {Python.Cue} name */
function play(name) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (name in BUZZES) navigator.vibrate?.(BUZZES[name]);
  if (audio?.state !== "running") return;
  const detune = 0.98 + 0.04 * Math.random(); // No two knocks are quite alike.
  for (const [delay, length, from, to, loudness, type] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const [source, pitched] = voice(type);
    const volume = new GainNode(audio);
    pitched.frequency.setValueAtTime(detune * from, start).exponentialRampToValueAtTime(detune * to, start + length);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    pitched.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/** The one sound that a hidden tab makes. */
export const ring = () => play("turn");

/** Plays after the next paint, so that the sound does not hold up the picture. @param {Python.Cue} name */
export function playSound(name) {
  // A hidden tab paints only on its return, when the sound would be out of date.
  if (document.hidden) return;
  const changes = visibilityChanges;
  requestAnimationFrame(() => setTimeout(() => changes === visibilityChanges && play(name)));
}
