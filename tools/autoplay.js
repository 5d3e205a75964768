// Plays one round through the page hooks, in any browser. Resolves to each seat's total.
(async () => {
  const deadline = Date.now() + 100_000;
  const find = (selector) => document.querySelector(`button${selector}:enabled`);
  while (document.body?.dataset.screen !== "result") {
    if (Date.now() > deadline) throw new Error(`No result: ${document.body.innerText}`);
    const next = ["[data-action=start]", "[data-action=confirm]", "[data-end]", "[data-playable]"];
    next.map(find).find(Boolean)?.click();
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return [...document.querySelectorAll("[data-seat][data-total]")].map((row) => +row.dataset.total);
})();
