// A first layout pays for every font size and tile picture at once, which stalls the page.
// While Python starts there is time to meet them one by one.

const TEXTS = [[400, 16], [400, 14], [700, 14], [400, 15], [600, 15], [700, 16], [700, 20], [800, 48], [400, 13], [700, 13], [600, 16], [600, 14], [700, 17]];
const PICTURES = ["p1", "p2", "p3", "p4", "p5", "p6", "felt"];

export async function warmUp() {
  const stage = Object.assign(document.createElement("div"), { className: "tile", ariaHidden: true });
  stage.style.cssText = "position:fixed;visibility:hidden";
  const probe = stage.appendChild(document.createElement("i"));
  const steps = [
    ...TEXTS.map(([weight, size]) => () => (probe.style.font = `${weight} ${size}px system-ui, sans-serif`)),
    ...PICTURES.map((name) => () => (probe.className = name)),
  ];
  probe.textContent = "Gaple · 4 × 7";
  document.body.append(stage);
  for (const step of steps) {
    await new Promise((resolve) => setTimeout(resolve, 8));
    step();
    probe.getBoundingClientRect();
  }
  stage.remove();
}
