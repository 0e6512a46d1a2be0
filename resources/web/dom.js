// Making and finding elements. Strings become text nodes, so users' text stays text.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  if (tag === "button") element.setAttribute("type", "button");
  element.append(...children);
  return element;
}

/** @param {string} text @param {() => void} clicked @param {string} [className] */
export function button(text, clicked, className = "") {
  const element = make("button", className, text);
  element.addEventListener("click", clicked);
  return element;
}

/** @param {string} src @param {string} [alt] */
export function picture(src, alt = "") {
  return Object.assign(make("img"), { alt, draggable: false }, src && { src });
}

/** A picture of resources/art/, in the colour of the text. @param {string} name */
export function icon(name) {
  const element = make("span", "icon");
  setVariables(element, { icon: `url(/art/${name}.svg)` });
  return element;
}

/** @param {number} number */
export function signed(number) {
  return String(number).replace("-", "−");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** Sets custom properties. @param {HTMLElement} element @param {Record<string, string | number>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const spoken = byId("spoken");
  if (text) spoken.append(make("p", "", text));
  while (spoken.childElementCount > 6) spoken.firstElementChild?.remove();
}

/** Adds to a list of the newest 300 lines. @param {HTMLElement} list @param {HTMLElement} line */
export function addLine(list, line) {
  list.append(line);
  if (list.childElementCount > 300) list.firstElementChild?.remove();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    const closer = target instanceof HTMLElement && "close" in target.dataset;
    if (closer || (target === dialog && outside)) dialog.close();
  });
}
