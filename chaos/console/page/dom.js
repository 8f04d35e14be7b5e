// Everything is put into the page as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

const drawn = new WeakMap();

/** Redraws only when `data` has changed, because a redraw can lose a click or close an open list. */
export function fill(parent, data, make) {
  const key = JSON.stringify(data);
  if (drawn.get(parent) === key) return false;
  drawn.set(parent, key);
  parent.replaceChildren(...data.map(make));
  return true;
}

export function clock(seconds) {
  const rest = new Date(Math.max(0, seconds) * 1000).toISOString().slice(14, 19);
  return seconds < 3600 ? rest : `${Math.floor(seconds / 3600)}:${rest}`;
}

export const number = (value, digits = 3) =>
  value == null ? "–" : value.toLocaleString("en", { maximumSignificantDigits: digits });

export const percent = (share, digits = 3) => (share == null ? "–" : `${number(share * 100, digits)}%`);
