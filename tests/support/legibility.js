// Lists the words on the screen that are under 13 px, broken across lines, clipped or overlapped.
(() => {
  const [LEAST_PX, LONGEST_WHOLE_NAME] = [13, 10];
  const found = new Set();
  const layer = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const chain = (element) => (element ? [element, ...chain(element.parentElement)] : []);
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    && chain(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");
  const pinnedIn = (element) => chain(element).find((each) => getComputedStyle(each).position === "sticky");
  const marks = [];

  /** Notes the part of a box that is in view. What can be scrolled to is not clipped. */
  function mark(name, element, { left, top, right, bottom }) {
    let [scrollsAcross, scrollsDown] = [false, false];
    for (const box of chain(element)) {
      const { overflowX, overflowY, display } = getComputedStyle(box);
      if (overflowX === "visible" || display === "inline" || box instanceof SVGElement) continue;
      const edge = box.getBoundingClientRect();
      scrollsAcross ||= overflowX === "auto" && box.matches(".scroll, .positions, .hand");
      scrollsDown ||= overflowY === "auto";
      if (!scrollsAcross && (left < edge.left - 1 || right > edge.right + 1)) found.add(`clipped: ${name}`);
      if (!scrollsDown && (top < edge.top - 1 || bottom > edge.bottom + 1)) found.add(`clipped: ${name}`);
      [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
      [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
      if (box.matches("dialog")) break;
    }
    marks.push({ name, element, pinned: pinnedIn(element), left, top, right, bottom });
  }

  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text, currentNode: { parentElement: element } } = texts;
    // A name can be 60 letters long, so a long one ends in an ellipsis.
    if (!isSeen(element) || (element.matches(".name") && text.length > LONGEST_WHOLE_NAME)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const { 0: word, index } of text.data.matchAll(/[^\s\-/]+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width);
      if (!boxes.length) continue;
      if (size < LEAST_PX) found.add(`${size} px: ${word}`);
      const { left, right, top, bottom } = boxes[0];
      const middle = (top + bottom) / 2;
      if (boxes.at(-1).top > middle) found.add(`broken: ${word}`);
      // A line's box is taller than its letters.
      mark(word, element, { left, right, top: middle - 0.4 * size, bottom: middle + 0.4 * size });
    }
  }
  const words = [...marks];
  for (const drawing of layer.querySelectorAll(".icon, .tile")) {
    if (isSeen(drawing) && !drawing.closest(".spread, .trophy")) mark(drawing.classList[0], drawing, drawing.getBoundingClientRect());
  }
  for (const word of words) {
    for (const other of marks.slice(marks.indexOf(word) + 1)) {
      const across = Math.min(word.right, other.right) - Math.max(word.left, other.left);
      const down = Math.min(word.bottom, other.bottom) - Math.max(word.top, other.top);
      // What is pinned has a background, and the rest scrolls out from under it.
      if (across > 2 && down > 2 && word.pinned === other.pinned) found.add(`overlap: ${word.name}, ${other.name}`);
    }
  }
  for (const box of layer.querySelectorAll(".status, .cover")) {
    if (box.scrollHeight > box.clientHeight + 4) found.add(`cut short: ${box.textContent}`);
  }
  return [...found];
})();
