// Comforts for the Malifaux pages, which also work without them.

document.addEventListener("change", ({ target }) => {
  target.closest("[data-send-on-change]")?.requestSubmit();
  const counted = target.closest("[data-counted]");
  if (counted) counted.querySelector("summary .number").textContent = counted.querySelectorAll(":checked").length;
});

// A part of the page is often drawn again. Whatever the player had unfolded stays so.
let unfolded = [];
document.addEventListener("htmx:beforeSwap", () => {
  unfolded = [...document.querySelectorAll("[data-keep-open][open]")].map(({ id }) => id);
});

document.addEventListener("htmx:afterSwap", () => {
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  document.querySelector("[data-notice]")?.focus();
  // A screen reader hears the new question, since the button that had the focus is gone.
  if (document.activeElement === document.body) document.querySelector(".prompt")?.focus({ preventScroll: true });
});

// Changing language or edition comes back to the question as it now stands.
for (const moved of ["htmx:pushedIntoHistory", "htmx:replacedInHistory"]) {
  document.addEventListener(moved, () => {
    for (const next of document.querySelectorAll(":is(.masthead, .edition-switch) [name=next]")) {
      next.value = location.pathname + location.search;
    }
  });
}

// In the crew editor, opening a part of this one saves what has been edited first, as adding a part does.
let isPartEdited = Boolean(document.querySelector("main[data-unsaved] #part"));
document.getElementById("part")?.addEventListener("input", () => (isPartEdited = true));
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-saves-first]");
  if (!link || !isPartEdited) return;
  event.preventDefault();
  Object.assign(document.getElementById("save-and-follow"), { value: link.pathname + link.search }).click();
});

// The odds must never answer a question other than the one on the page.
const question = document.getElementById("question");
question?.addEventListener("htmx:configRequest", ({ detail }) => {
  // A browser sends a number that it cannot read as if the field were empty.
  for (const field of question.elements) if (field.validity.badInput) detail.parameters[field.name] = "?";
});
question?.addEventListener("htmx:afterRequest", ({ detail }) => {
  question.closest(".odds").classList.toggle("unanswered", !detail.successful);
});

// On a phone, a decision and the cards that it is about fill the screen, with the masthead out of the way.
let shownDecision;
function showOwnDecision() {
  const sequence = document.querySelector("#decision.accent")?.dataset.sequence;
  const isNew = sequence && sequence !== shownDecision && !document.querySelector("#messages > *, [data-form-error]");
  shownDecision = sequence;
  if (isNew && matchMedia("(max-width: 59.99rem)").matches) document.querySelector(".scoreboard").scrollIntoView();
}
document.addEventListener("htmx:afterSettle", showOwnDecision);
showOwnDecision();
