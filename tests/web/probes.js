// What tests/support/browser.py asks of the page.

const all = (selector) => [...document.querySelectorAll(selector)];
const isShown = (selector) => document.querySelector(selector)?.checkVisibility();
const describe = (node) => `${node.id || node.dataset.key || node.tagName}: ${node.textContent}`;

async function until(find) {
  for (;;) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

function state() {
  if (isShown("#problem")) return "problem";
  if (isShown("dialog")) return all("dialog").at(-1).id;
  if (isShown("#setup")) return "setup";
  return isShown('[data-waits-for="person"]') && "turn";
}

/** A point at which a finger would touch the node: cards overlap from the right. */
function pointOn(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  const point = { x: x + width * (node.matches(".slot") ? 0.4 : 0.5), y: y + height / 2 };
  return node.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

function isWithin(node, frame) {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const isAcross = left >= frame.left - 1 && right <= frame.right + 1;
  return isAcross && top >= frame.top - 1 && bottom <= frame.bottom + 1;
}

async function flaws() {
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  const root = all("dialog[open]").at(-1) ?? all("#setup, #board").find((node) => !node.hidden);
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (node) => node.checkVisibility() && !node.closest(".unseen"),
    );
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const report = (flaw, nodes) => nodes.map((node) => `${flaw}: ${describe(node)}`);
  const isOutside = (node) => !isWithin(node, screen);
  const spills = (node) => !isWithin(node, node.closest("#centre, #talk").getBoundingClientRect());
  const overflows = (node) => node.scrollWidth > node.clientWidth + 1;
  return [
    ...report("off screen", shown("button, select, .plate, h1, h2, .slot .card").filter(isOutside)),
    ...report(
      "covered",
      shown("button, select").filter((node) => !pointOn(node)),
    ),
    ...report("spills", shown("#table .slot, #talk li, #talk p, #talk button").filter(spills)),
    ...report("too wide", [document.body, ...shown(".scrolls, .plate, hgroup")].filter(overflows)),
  ];
}

globalThis.probes = {
  flaws,
  until: (find) => until(find).then(() => null),
  waitsFor: (beyond) => until(() => state() !== beyond && state()),
  pointOn(selector) {
    const point = pointOn(document.querySelector(selector));
    if (!point) throw new Error(`${selector} is covered or off screen`);
    return point;
  },
};
