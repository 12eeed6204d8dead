// Elements for what the box sends. Its words only ever become text nodes.

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const SUITS = "SHDC";

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function picture(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

// A die that is not six-sided is named "d20+7", and a coin "d2-1" or "d2-2".
function shaped(name) {
  const [shape, number] = name.split(/[+-]/);
  const digits = [...number].map((digit) => make("69".includes(digit) ? "u" : "span", "", digit));
  const face = shape === "d2" ? ["●★"[number - 1]] : digits;
  const look = `die shaped ${shape}${name === "d2-2" ? " tails" : ""}`;
  return picture(make("span", look, make("span", "", ...face)), number);
}

export function die(face) {
  if (isNaN(face)) return shaped(face);
  const pips = [...PIPS[face]].map((place) => {
    const pip = make("i");
    pip.style.gridArea = `${1 + Math.floor(place / 3)} / ${1 + (place % 3)}`;
    return pip;
  });
  return picture(make("span", "die", ...pips), face);
}

export function dice(faces, kept = []) {
  const row = make("span", "row", ...faces.map(die));
  for (const place of kept) row.children[place].classList.add("counted", "raised");
  return row;
}

function card(name, labels) {
  const rank = name.slice(0, -1);
  const suit = SUITS.indexOf(name.slice(-1));
  // The selector keeps a suit a letter: as an emoji it would take no colour.
  const face = [make("span", "", rank), make("span", "", "♠♥♦♣"[suit] + "\ufe0e")];
  const element = make("span", suit === 1 || suit === 2 ? "card red" : "card", ...face);
  return picture(element, `${rank} ${labels.suits.split(", ")[suit]}`);
}

export const cards = (names, labels) => make("span", "row", ...names.map((name) => card(name, labels)));

function showdown(counts, hands, stressed, wild) {
  const count = (number, index) => {
    const isFaint = stressed && stressed !== index + 1;
    return make("span", isFaint ? "faint" : "", make("b", "", `${number}×`), die(index + 1));
  };
  const marked = (face) => {
    const element = die(face);
    if (stressed) element.classList.add(face === stressed || face === wild ? "counted" : "faint");
    return element;
  };
  const rows = hands.flatMap(([name, faces]) => [make("span", "", name), make("span", "row", ...faces.map(marked))]);
  return [make("div", "row counts", ...counts.map(count)), make("div", "hands", ...rows)];
}

export function scene({ title, headline, body, art }, labels) {
  const [kind, ...details] = art ?? [];
  const above = [];
  if (kind === "dice") above.push(dice(details[0], details[1]));
  if (kind === "card") above.push(cards(details, labels));
  if (kind === "cards") above.push(cards(details[0], labels));
  if (kind === "bid") above.push(make("span", "row", make("b", "", `${details[0]} ×`), die(details[1])));
  const below = kind === "showdown" ? showdown(...details) : [];
  return [make("h2", "", title), ...above, make("h1", "", headline), make("p", "", body), ...below];
}
