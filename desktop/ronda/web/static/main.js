// Joins the page to the simulator, which sends whatever has changed since its last frame.

import { connectButtons } from "./buttons.js";
import { Buzzer } from "./buzzer.js";
import { drawKey } from "./key.js";
import { drawPhones } from "./phones.js";
import { drawRing } from "./ring.js";
import { connectStart, showNames } from "./start.js";
import { describe, drawDisplay, seatElement } from "./view.js";

const QUIET_BEFORE_SPEAKING_MS = 200; // The box draws a screen in several steps.
const POWER_OFF_MS = 600;

const byId = (id) => document.getElementById(id);
const socket = new WebSocket(`ws://${location.host}/socket`);
const buzzer = new Buzzer();
const frame = {};
let announcing;

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function announce() {
  clearTimeout(announcing);
  announcing = setTimeout(() => {
    byId("announcement").textContent = describe(frame);
  }, QUIET_BEFORE_SPEAKING_MS);
}

function complain(words) {
  byId("trouble").textContent = words;
  if (words) byId("trouble").scrollIntoView({ block: "nearest" });
}

const SHOW = {
  picture: (png) => drawDisplay(byId("display"), png),
  ring: (pixels) => drawRing(byId("ring"), byId("glow"), pixels),
  seats: (seats) => byId("seats").replaceChildren(...seats.map(seatElement)),
  phones: (phones) => drawPhones(phones, send),
  names: showNames,
  tones: (changes) => buzzer.play(changes),
  text: announce,
  pictured: announce,
  awake: announce,
  seed: (seed) => byId("seed").replaceChildren(seed),
  shakes(shakes) {
    byId("shake").style.display = shakes ? "" : "none";
  },
  board(board) {
    byId("table").dataset.board = board;
    byId("start").elements.board.value = board;
  },
  error: (error) => complain(`The firmware raised ${error}`),
  refused: complain,
};

socket.addEventListener("message", ({ data }) => {
  const news = JSON.parse(data);
  Object.assign(frame, news);
  for (const [key, value] of Object.entries(news)) SHOW[key](value);
});

socket.addEventListener("close", () => {
  byId("table").classList.add("stopped");
  complain("The simulator has stopped. Start ronda sim again, then reload this page.");
});

addEventListener("resize", () => frame.ring && SHOW.ring(frame.ring));
connectButtons(send);
drawKey();
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => buzzer.wake());

buzzer.enabled = byId("sound").checked;
byId("sound").addEventListener("change", (event) => {
  buzzer.enabled = event.target.checked;
});

// After a click, Space should be GO again. Someone who came by Tab keeps their place.
for (const controls of document.querySelectorAll("section .row, fieldset, summary")) {
  controls.addEventListener("click", (event) => {
    if (event.detail) setTimeout(() => byId("go").focus({ focusVisible: false, preventScroll: true }));
  });
}

byId("shake").addEventListener("click", () => send({ do: "shake" }));

byId("add-phone").addEventListener("click", () => send({ do: "add_phone" }));

byId("cut").addEventListener("click", () => {
  send({ do: "cut" });
  byId("table").classList.add("unpowered");
  setTimeout(() => byId("table").classList.remove("unpowered"), POWER_OFF_MS);
});

connectStart((choices) => {
  complain("");
  send({ do: "start", ...choices });
});
