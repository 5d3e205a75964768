// Quiet synthesised sound and haptics: cards on cloth, and a struck bar tuned as a gamelan's slendro.

// A note: start and length in seconds, pitch in hertz from and to, loudness, and "noise" or a wave.
const knock = (at, pitch, force = 1) =>
  [[at, 0.09, pitch, pitch / 3, 0.2 * force, "triangle"], [at, 0.03, 2400, 1400, 0.3 * force, "noise"]];
const slide = (at, length = 0.07) => [[at, length, 1500, 4200, 0.12, "noise"]];
// A bar's first overtone is 2.76 times its pitch.
const bars = (at, gap, pitches) => pitches.flatMap((pitch, step) => [
  [at + step * gap, 0.7, pitch, pitch, 0.08, "sine"],
  [at + step * gap, 0.18, 2.76 * pitch, 2.76 * pitch, 0.02, "sine"],
]);
const gong = (at) => [131, 134, 361].map((pitch) => [at, 1.8, pitch, 0.98 * pitch, 9 / pitch, "sine"]);
const LANDING_S = 0.2; // When a tile's flight ends.
const SOUNDS = {
  select: [[0, 0.025, 3000, 2200, 0.1, "noise"]],
  place: knock(LANDING_S, 400),
  double: [...knock(LANDING_S, 320, 1.4), ...knock(LANDING_S + 0.06, 260, 0.4)],
  discard: [...slide(0, 0.16), ...knock(0.16, 190, 0.5)],
  pass: [...knock(0, 220, 0.6), ...knock(0.14, 220, 0.6)],
  draw: [0, 0.13].flatMap((at) => slide(at, 0.11)),
  refuse: [[0, 0.1, 170, 150, 0.08, "triangle"]],
  deal: [0, 1, 2, 3, 4, 5, 6].flatMap((step) => slide(step * 0.06)),
  blocked: gong(LANDING_S),
  win: bars(0.45, 0.11, [523, 601, 690, 793, 1046]),
  end: bars(0.45, 0.16, [523, 455, 396]),
  finale: [...bars(0, 0.1, [396, 455, 523, 601, 690, 793, 690, 1046]), ...gong(0.7)],
};
const BUZZES = { place: 8, double: 16, discard: 8, draw: 8, refuse: [12, 40, 12], win: [20, 60, 20], finale: [20, 60, 20, 60, 40] };
const SILENCE = "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

let audio = null;
let allowed = false;
let mayBeDead = false;
let silence = null;
let noise = null;

export function allowSound(on) {
  allowed = on && Boolean(globalThis.AudioContext);
}

/** A new AudioContext blocks the page until the device is awake. Loading a sound file does not. */
export function wakeAudio() {
  if (allowed) silence ??= new Audio(SILENCE);
}

addEventListener("pointerdown", wakeAudio);

// After the app was hidden or a call came, Safari's context can stay silent whatever its state says.
document.addEventListener("visibilitychange", () => (mayBeDead = true));

// Safari lets sound begin only inside a tap.
addEventListener("click", () => {
  if (!allowed) return;
  if (!audio || mayBeDead) {
    audio?.close().catch(() => {});
    [audio, mayBeDead] = [new AudioContext(), false];
    audio.onstatechange = () => (mayBeDead ||= audio.state === "interrupted");
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
});

/** Returns a note's source node, and the node whose frequency is its pitch. */
function voice(type) {
  if (type !== "noise") return Array(2).fill(new OscillatorNode(audio, { type }));
  if (!noise) {
    noise = new AudioBuffer({ length: 8192, sampleRate: audio.sampleRate });
    noise.copyToChannel(new Float32Array(noise.length).map(() => 2 * Math.random() - 1), 0);
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  return [source, source.connect(new BiquadFilterNode(audio, { type: "bandpass" }))];
}

export function playSound(name) {
  if (navigator.userActivation?.hasBeenActive === false || document.hidden) return;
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
