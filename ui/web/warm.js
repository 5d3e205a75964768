// A first layout pays for every font and picture at once, and each font is a wait on another
// process, which stalls the page. While Python starts there is time to meet them one by one.

// Pixel sizes by weight. A test holds this to the screens that a start can open on.
const FONTS = {
  400: [16, 14, 13, 15, 17, 12, 11],
  600: [15, 16, 14],
  700: [16, 14, 20, 17, 12, 22, 24, 32],
  800: [48, 64, 36, 12],
};
const PICTURES = ["<p class=felt></p>", "<select></select>"];

export async function warmUp() {
  const stage = Object.assign(document.createElement("div"), { id: "warm", ariaHidden: true });
  stage.style.cssText = "position:fixed;visibility:hidden";
  const fonts = Object.entries(FONTS).flatMap(([weight, sizes]) =>
    sizes.map((size) => `${weight} ${size}px system-ui, sans-serif`));
  const steps = [
    ...PICTURES.map((picture) => () => (stage.innerHTML = picture)),
    () => (stage.textContent = "Gaple · 4 × 7"),
    ...fonts.map((font) => () => (stage.style.font = font)),
  ];
  document.body.append(stage);
  for (const step of steps) {
    step();
    stage.getBoundingClientRect();
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  stage.remove();
}
