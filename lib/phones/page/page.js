// Polls the box for this phone's sheet, draws it, and sends taps. docs/phones.md has the routes.

import { cards, dice, die, make, scene } from "./draw.js";

const POLL_MS = 650; // and up to JITTER_MS more, so that ten phones do not fall in step
const JITTER_MS = 200;
const PATIENCE_MS = 2000;
const LOCK_MS = 350; // A tap this soon after the buttons changed was meant for the old ones.
const ARMED_MS = 3000;
const NOTE_MS = 6000;
const GLANCE_MS = 5000;
const CLOSING = ["challenge", "done", "go", "back"]; // They stay in view under a long list.
const DICE = ["loose", "kept"]; // These looks are dice to keep or let go.
const NUMBERS_IN_A_ROW = 6;
const ROW_PX = 51;
const REST_PX = 305; // The rest of the page needs this much height beside the numbers.

const $ = (id) => document.getElementById(id);
let sheet, seen = "", language, labels = {};
let side = "play"; // or "more", or "join" to change seats
let requests = 0, failures = 0, isSending = false, changedAt = 0;
let numbersPage = 0;
let pollTimer, noteTimer, cupTimer;
const drawn = {};

// Talking to the box.

async function call(path, options) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE_MS);
  const reply = await fetch(path, { ...options, signal: stop.signal });
  if (!reply.ok) throw new Error(reply.statusText);
  return [reply.status === 204 ? null : await reply.json(), reply.headers.get("ETag")];
}

async function send(path, fields) {
  const number = ++requests;
  const isTap = path !== "view";
  const due = Date.now() + POLL_MS + Math.random() * JITTER_MS;
  clearTimeout(pollTimer);
  isSending = isTap;
  try {
    const [fresh, tag] = await call(path, { method: "POST", body: new URLSearchParams(fields) });
    if (fresh && fresh.language !== language) await learn(fresh.language);
    if (number !== requests) return; // A tap has overtaken it.
    if (fresh) {
      if (isTap || fresh.note !== sheet?.note) tell(fresh.note);
      if (fresh.seat !== sheet?.seat) side = "play";
      [sheet, seen] = [fresh, tag];
      draw();
    }
    failures = 0;
  } catch {
    if (number !== requests) return;
    failures += isTap ? 2 : 1;
  }
  isSending = false;
  $("offline").textContent = failures > 1 ? (labels.offline ?? "…") : "";
  pollTimer = setTimeout(poll, due - Date.now());
}

function poll() {
  if (!document.hidden && !isSending) send("view", { seen });
}

async function learn(code) {
  const [words] = await call(`words?language=${encodeURIComponent(code)}`);
  [language, labels] = [code, words.labels];
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-label]")) {
    each.textContent = labels[each.dataset.label];
  }
  const option = ([value, name]) => new Option(name, value, false, value === code);
  $("language").replaceChildren(...words.languages.map(option));
}

function choose(id) {
  side = "play";
  if (!isSending) send("choose", { at: sheet.at, value: id });
}

// Drawing. A part is made again only when it has changed, so that focus and a held finger stay.

function fill(id, data, children) {
  const key = JSON.stringify([language, data]);
  if (drawn[id] === key) return false;
  drawn[id] = key;
  $(id).replaceChildren(...children());
  return true;
}

function tell(note = "") {
  $("note").textContent = note;
  clearTimeout(noteTimer);
  if (note) noteTimer = setTimeout(tell, NOTE_MS);
}

function button(look, label, onTap) {
  const element = make("button", look, label);
  element.onclick = onTap;
  return element;
}

function choice([id, label, look]) {
  const isDie = DICE.includes(look);
  const element = button(look, look === "face" ? die(id) : isDie ? die(label) : label, () => {
    if (!isDie && Date.now() - changedAt < LOCK_MS) return; // Dice are tapped in quick succession.
    if (look !== "for_good" || element.classList.contains("armed")) return choose(id);
    const arm = (isArmed) => {
      element.classList.toggle("armed", isArmed);
      element.textContent = isArmed ? labels.again : label;
    };
    arm(true);
    changedAt = Date.now();
    setTimeout(arm, ARMED_MS, false);
  });
  if (look === "face") element.setAttribute("aria-label", label);
  if (isDie) element.setAttribute("aria-pressed", look === "kept");
  if (look === "marked") element.setAttribute("aria-pressed", true);
  if (look === "person" || look === "marked") paint(element, sheet.seats[id - 1].colour);
  return element;
}

function paint(element, colour) {
  element.style.setProperty("--seat", colour && colour !== "#ffffff" ? colour : "var(--amber)");
}

function seat({ name, colour, has_phone }, index) {
  const isWanted = index + 1 === sheet.wants;
  const element = button(isWanted ? "marked" : "person", name, () => send("sit", { value: index + 1 }));
  element.setAttribute("aria-pressed", isWanted);
  if (has_phone) element.append(make("small", "", labels.has_phone));
  paint(element, colour);
  return element;
}

function drawJoin() {
  const { seats, wants, stage } = sheet;
  const [ask, help] = {
    wait: [labels.wait, labels.wait_help],
    press: [labels.asking, labels.asking_help],
    confirm: [labels.asking, labels.confirm_help],
  }[stage] ?? [labels.pick, labels.pick_help];
  fill("ask", ask, () => [ask]);
  fill("ask-help", help, () => [help]);
  const cancel = button("back", labels.cancel, () => send("sit", { value: "" }));
  fill("seats", [seats, wants], () => [...seats.map(seat), ...(wants ? [cancel] : [])]);
}

// More numbers than fit are shown a page at a time. The last button leads to the next page.
function paged(answers) {
  const room = NUMBERS_IN_A_ROW * Math.max(2, Math.floor((innerHeight - REST_PX) / ROW_PX));
  if (answers.length <= room || answers.some(([, , look]) => look !== "number")) return answers.map(choice);
  const first = (numbersPage % Math.ceil(answers.length / (room - 1))) * (room - 1);
  const next = button("number", "…", () => {
    numbersPage += 1;
    draw();
  });
  next.setAttribute("aria-label", labels.other_numbers);
  return [...answers.slice(first, first + room - 1).map(choice), next];
}

function drawAnswers(buttons, art, isNews) {
  const answers = buttons.filter(([, , look]) => look !== "extra" && look !== "unseen");
  const isLong = answers.filter(([, , look]) => !DICE.includes(look)).length > 6;
  const closing = answers.filter(([id]) => (isLong || sheet.question) && CLOSING.includes(id));
  const listed = answers.filter((answer) => !closing.includes(answer));
  $("scene").classList.toggle("tight", isLong);
  const hadFocus = $("play").contains(document.activeElement);
  if (fill("closing", [answers, art], () => closing.map(choice))) numbersPage = 0;
  const hasChanged = fill("choices", [answers, art, numbersPage, innerHeight], () => paged(listed));
  if (hasChanged || isNews) changedAt = Date.now();
  if (hadFocus && !$("play").contains(document.activeElement)) $("choices").firstChild?.focus();
}

function drawPlay() {
  const { roles = [], open_cards = [], buttons = [], question = "", hand, drinks } = sheet;
  const shown = sheet.scene ?? { title: "", headline: "Ronda", body: labels.between };
  const isNews = fill("scene", shown, () => scene(shown, labels));
  $("scene").classList.toggle("drinks", Boolean(drinks));
  $("scene").classList.toggle("long", shown.headline.length > 36);
  paint($("scene"), shown.colour);
  if (isNews && drinks && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  const mine = [...roles, ...(sheet.cards ?? []).map(([, title]) => title)];
  const open = open_cards.length ? [make("li", "open", cards(open_cards, labels))] : [];
  fill("mine", [mine, open_cards], () => [...mine.map((text) => make("li", "", text)), ...open]);
  $("question").textContent = question;
  $("no-hand").textContent = sheet.no_hand ?? "";
  drawAnswers(buttons, shown.art, isNews);
  $("cup").hidden = !hand;
  if (fill("cup", hand, () => [])) showHand(false);
}

function drawMore() {
  const { game = "", rule = "", facts = [], buttons = [] } = sheet;
  fill("rule", [game, rule], () => [make("h2", "", game), make("p", "", rule)]);
  fill("facts", facts, () => facts.flatMap(([what, who]) => [make("dt", "", what), make("dd", "", who)]));
  const extras = buttons.filter(([, , look]) => look === "extra");
  const tap = ([id, label]) => button("extra", label, () => choose(id));
  fill("extras", extras, () => [...extras.map(tap), button("extra", labels.move, () => turnTo("join"))]);
}

function draw() {
  const own = sheet.seats[sheet.seat - 1];
  const up = own ? side : "join";
  $("me").textContent = own?.name ?? "Ronda";
  $("tally").textContent = sheet.tally ?? "";
  paint(document.body, own?.colour);
  if (drawn.name !== sheet.name) $("name").value = drawn.name = sheet.name;
  drawJoin();
  drawPlay();
  drawMore();
  $("join").hidden = up !== "join";
  $("more").hidden = up !== "more";
  $("scene").hidden = $("mine").hidden = $("play").hidden = up !== "play";
  $("settings").hidden = up === "play";
  $("turn").parentNode.hidden = !own;
  $("turn").hidden = up === "play" && Boolean(sheet.question); // A draft has a Back of its own.
  $("turn").textContent = up === "play" ? labels.more : labels.back;
  $("turn").setAttribute("aria-expanded", up !== "play");
}

function turnTo(other) {
  side = other;
  draw();
}

// The cup. The dice are in the page only while they are on show.

function showHand(isOpen) {
  clearTimeout(cupTimer);
  $("cup").replaceChildren(isOpen && sheet.hand ? dice(sheet.hand) : (labels.hold ?? ""));
  if (isOpen && sheet.choices.includes("looked")) choose("looked");
}

$("cup").onpointerdown = () => showHand(true);
$("cup").onpointerup = $("cup").onpointercancel = $("cup").onpointerleave = () => showHand(false);
$("cup").oncontextmenu = (event) => event.preventDefault();
$("cup").onclick = (event) => {
  if (event.detail) return;
  // A keyboard or a screen reader cannot hold: it gets a glance.
  showHand(true);
  cupTimer = setTimeout(showHand, GLANCE_MS, false);
};
$("turn").onclick = () => turnTo(side === "play" ? "more" : "play");
$("language").onchange = () => send("language", { value: $("language").value });
const saveName = () => send("name", { value: $("name").value });
$("name").onchange = saveName;
$("settings").onsubmit = (event) => {
  event.preventDefault();
  $("name").blur();
  if (!isSending) saveName(); // A name that is unchanged is answered too.
};
window.onresize = () => sheet && draw();
document.onvisibilitychange = () => {
  showHand(false);
  poll();
};
poll();
