// The form for a new box. Its names are judged as they are typed, before anything can be lost.

const byId = (id) => document.getElementById(id);

async function judgeNames() {
  const field = byId("names");
  const typed = field.value;
  const reply = await fetch(`names?${new URLSearchParams({ typed })}`);
  const { fault, warning } = await reply.json();
  if (field.value === typed) { // Otherwise a later answer is on its way.
    field.setAttribute("aria-invalid", Boolean(fault));
    byId("names-note").textContent = fault || warning;
    byId("sure-note").textContent = warning;
  }
  return !fault;
}

// The page says elsewhere that the simulator has stopped.
const namesWillDo = () => judgeNames().catch(() => false);

export function showNames(names) {
  byId("names").value = names;
  namesWillDo();
}

export function connectStart(replaceBox) {
  byId("names").addEventListener("input", namesWillDo);

  byId("start").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await namesWillDo()) {
      byId("sure").returnValue = ""; // Escape would leave the last answer standing.
      byId("sure").showModal();
    } else {
      byId("names").focus();
    }
  });

  byId("sure").addEventListener("close", ({ target }) => {
    if (target.returnValue === "start") replaceBox(Object.fromEntries(new FormData(byId("start"))));
    byId("go").focus();
  });
}
