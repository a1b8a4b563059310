// What tests/support/browser.py asks of the page.

const all = (selector) => [...document.querySelectorAll(selector)];
const isShown = (selector) => document.querySelector(selector)?.checkVisibility();
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const describe = (node) => `${node.id || node.dataset.key || node.tagName}: ${node.textContent}`;

async function until(find) {
  for (;;) {
    const found = await find();
    if (found) return found;
    await pause(10);
  }
}

function state() {
  const sheet = all("dialog").at(-1);
  if (sheet) return sheet.matches("[open]:not([aria-busy], #waiting)") && sheet.id;
  if (isShown("#setup")) return "setup";
  if (isShown('[data-waits-for="person"]')) return "turn";
  // A notice with nothing behind it, or one that only a reload gets past.
  return isShown("#notice") && all("#notice:not(:has(p)), #notice .retry").length > 0 && "failed";
}

function textOf(node) {
  const copy = node.cloneNode(true);
  for (const hidden of copy.querySelectorAll(".unseen, svg")) hidden.remove();
  return copy.textContent.trim();
}

/** Changes a field as a player would. The menu's sections are drawn last, in one go. */
async function fillIn(name, value) {
  const fields = all(`[name="${name}"]`);
  const field = fields.find((each) => each.type === "radio" && each.value === value) ?? fields[0];
  field.closest("details")?.setAttribute("open", "");
  const drawn = document.querySelector("#sharing summary b");
  if (field.matches("[type=radio], [type=checkbox]")) field.checked = Boolean(value);
  else field.value = value;
  if (field.matches("select") && field.value !== `${value}`) throw new Error(`no ${name} ${value}`);
  field.dispatchEvent(new Event("change"));
  await until(() => !drawn.isConnected);
}

async function audit(scheme) {
  // Only the colours differ between the two schemes.
  const { violations } = await axe.run(scheme === "dark" ? { runOnly: ["color-contrast"] } : {});
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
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

const stillness = () =>
  Promise.allSettled(document.getAnimations().map(({ finished }) => finished));

async function flaws() {
  await new Promise(requestAnimationFrame);
  await stillness();
  const root = all("dialog[open]").at(-1) ?? all("#setup, #board").find((node) => !node.hidden);
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (node) => node.checkVisibility() && !node.closest(".unseen"),
    );
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const report = (flaw, nodes) => nodes.map((node) => `${flaw}: ${describe(node)}`);
  // The menu and the body of a sheet may scroll up and down, but never sideways.
  const scrolls = (node) => node.closest("#setup, .scrolls") && !node.closest("#setup footer");
  const frameOf = (node) => (scrolls(node) ? new DOMRect(0, -1e5, innerWidth, 2e5) : screen);
  const isOutside = (node) => !isWithin(node, frameOf(node));
  const spills = (node) => !isWithin(node, node.closest("#centre, #talk").getBoundingClientRect());
  const isTiny = (node) => node.getBoundingClientRect().width < 24;
  const overflows = (node) => node.scrollWidth > node.clientWidth + 1;
  return [
    ...report("off screen", shown("button, select, .plate, h1, h2, .slot .card").filter(isOutside)),
    ...report(
      "covered",
      shown("button, select").filter((node) => !scrolls(node) && !pointOn(node)),
    ),
    ...report("spills", shown("#table .slot, #talk li, #talk p, #talk button").filter(spills)),
    ...report("too wide", [document.body, ...shown(".scrolls, .plate, hgroup")].filter(overflows)),
    ...report("too small", shown("#table .card").filter(isTiny)),
  ];
}

globalThis.probes = {
  audit,
  fillIn,
  flaws,
  until: (find) => until(find).then(() => null),
  waitsFor: (beyond) => until(() => state() !== beyond && state()),
  texts: (selector) => all(selector).map(textOf),
  waitFor: (selector, text) =>
    until(() =>
      all(selector).some((node) => node.checkVisibility() && textOf(node).includes(text)),
    ),
  async pointOn(selector) {
    await stillness();
    const node = document.querySelector(selector);
    if (!node) throw new Error(`there is no ${selector}`);
    if (!pointOn(node)) node.scrollIntoView({ block: "center" });
    const point = pointOn(node);
    if (!point) throw new Error(`${selector} is covered or off screen`);
    return point;
  },
};
