// An open game: the two crews, and the dialogs for a model, a side and the cards.

import { addresses, byId, drawList, part, readCrewBox, say, sideName, write } from "./tracker_dom.js";

const HIGH_CARD = 11;
const [modelForm, sideForm, cardsForm] = ["model-form", "side-form", "cards-form"].map(byId);
const deck = [...cardsForm.elements.card];
let game;
let quickTokens; // changed only from a model's dialog, so that a row's buttons stay where the finger expects them
let openModel;
let openSide;

export function showGame(shown) {
  if (shown !== game) quickTokens = shown.quickTokens;
  game = shown;
  const tokens = game.tokens;
  const { turn, lastTurn, edition } = game;
  write(byId("turn"), say(edition.lastTurn ? "turnOf" : "turn", { turn, last: lastTurn }));
  byId("turn-back").disabled = turn <= 1;
  byId("turn-on").disabled = turn >= lastTurn;
  write(byId("game-title"), game.sides.map((side) => sideName(game.sheet, side)).join(" – "));
  write(byId("game-edition"), edition.name);
  byId("odds").href = `${addresses.odds}?${game.oddsQuery()}`;
  drawList(byId("crews"), "crew", new Map(game.sides.map((side) => [String(side), side])), (section, side) => drawCrew(section, side, tokens));
  if (openModel) drawModelDialog(tokens);
  drawCards();
}

function drawCrew(section, side, tokens) {
  const crew = game.crew(side);
  section.setAttribute("aria-label", sideName(game.sheet, side));
  write(part(section, "player"), sideName(game.sheet, side));
  write(part(section, "waiting"), say("toActivate", { count: crew.filter((model) => !model.isOut && !model.hasActivated).length }));
  for (const counter of ["points", "stones"]) write(part(section, counter), game.sheet.get(`side/${side}/${counter}`));
  drawList(part(section, "models"), "model-row", new Map(crew.map((model) => [model.id, model])), (row, model) => drawModel(row, model, tokens));
}

function drawModel(row, model, tokens) {
  row.setAttribute("aria-label", model.name);
  row.classList.toggle("is-out", model.isOut);
  write(part(row, "name"), model.name);
  part(row, "activated").setAttribute("aria-pressed", model.hasActivated);
  write(part(row, "left"), model.left ?? (model.damage ? `−${model.damage}` : "·"));
  write(part(row, "health"), model.health ? `/${model.health}` : "");
  const offered = [...tokens].filter(([token]) => model.tokens.has(token) || quickTokens.includes(token));
  drawList(part(row, "tokens"), "token-chip", new Map(offered), (chip, name, token) => {
    const count = model.tokens.get(token) ?? 0;
    chip.setAttribute("aria-pressed", count > 0);
    write(chip, count > 1 ? `${name} ${count}` : name);
  });
}

function drawModelDialog(tokens) {
  const model = game.model(openModel);
  write(byId("model-title"), model.name);
  byId("model-out").setAttribute("aria-pressed", model.isRemoved);
  byId("model-odds").href = `${addresses.odds}?${game.oddsQuery(model)}`;
  drawList(byId("model-tokens"), "token-counter", tokens, (row, name, token) => {
    row.setAttribute("aria-label", name);
    row.classList.toggle("is-held", model.tokens.has(token));
    write(part(row, "name"), name);
    write(part(row, "count"), model.tokens.get(token) ?? 0);
  });
}

const pileSide = () => game.sides[cardsForm.elements.pile.value === "theirs" ? 1 : 0];
const isHandShown = () => cardsForm.elements.pile.value === "hand";

function drawCards() {
  const seen = game.seen(pileSide());
  const hand = pileSide() === game.sides[0] ? game.hand : [];
  const isHandFull = hand.length >= game.edition.handSize;
  for (const box of deck) {
    box.checked = (isHandShown() ? hand : seen).includes(box.value);
    box.disabled = isHandShown() && !box.checked && (isHandFull || seen.includes(box.value));
  }
  const left = deck.map(({ value }) => value).filter((card) => !seen.includes(card) && !hand.includes(card));
  const high = left.filter((card) => card === "RJ" || parseInt(card) >= HIGH_CARD);
  write(byId("cards-left"), isHandShown() ? say("inHand", { count: hand.length, limit: game.edition.handSize }) : say("unseen", { count: left.length, high: high.length }));
  byId("reshuffle").hidden = isHandShown();
}

const idAround = (element, selector) => element.closest(selector).dataset.id;
const modelOf = (button) => idAround(button, ".tracked-model");
const sideOf = (button) => Number(idAround(button, ".tracked-crew"));

// By a button's `data-do`. The second argument is its `data-step`.
const TAPS = {
  turn: (button, step) => game.passTurn(step),
  points: (button, step) => game.count(`side/${sideOf(button)}/points`, step),
  stones: (button, step) => game.count(`side/${sideOf(button)}/stones`, step),
  heal: (button, step) => game.heal(modelOf(button), step),
  activate: (button) => game.toggleActivated(modelOf(button)),
  token: (button) => game.count(`${modelOf(button)}/token/${button.dataset.id}`, button.matches("[aria-pressed=true]") ? -1 : 1),
  countToken: (button, step) => game.count(`${openModel}/token/${idAround(button, "[data-id]")}`, step),
  out: () => game.sheet.set({ [`${openModel}/out`]: game.model(openModel).isRemoved ? 0 : 1 }),
  cards: () => cardsForm.closest("dialog").showModal(),
  share: () => byId("share").showModal(),
  close: (button) => button.closest("dialog").close(),
  reshuffle: (button) => confirm(button.dataset.question) && game.setSeen(pileSide(), game.seen(pileSide()), false),
  swapSides() {
    game.sheet.merge({}, { side: game.sides[1], hand: [] });
    byId("share").close();
  },
  delete(button) {
    if (!confirm(button.dataset.question)) return;
    game.sheet.set({ [`${openModel}/name`]: "" });
    button.closest("dialog").close();
  },
  model(button) {
    const model = game.model((openModel = modelOf(button)));
    modelForm.reset();
    modelForm.elements.model.value = model.name;
    modelForm.elements.health.value = model.health || "";
    drawModelDialog(game.tokens);
    modelForm.closest("dialog").showModal();
  },
  side(button) {
    if (openSide !== sideOf(button)) sideForm.reset();
    openSide = sideOf(button);
    sideForm.elements.player.value = game.sheet.get(`side/${openSide}/name`, "");
    sideForm.elements.player.placeholder = sideName(game.sheet, openSide);
    readCrewBox(sideForm.elements.crew, game.crew(openSide));
    sideForm.closest("dialog").showModal();
  },
};

byId("game").addEventListener("click", ({ target }) => {
  if (target.matches("dialog")) return target.close(); // its backdrop
  const button = target.closest("[data-do]");
  if (button) TAPS[button.dataset.do](button, Number(button.dataset.step));
});

cardsForm.addEventListener("change", ({ target: { name, value, checked } }) => {
  if (name === "pile") drawCards();
  else if (isHandShown()) game.setHeld(value, checked);
  else game.setSeen(pileSide(), [value], checked);
});

// A field is written only when it is changed, so that an open dialog never undoes the other phone's work.
modelForm.addEventListener("change", ({ target }) => {
  if (!target.reportValidity()) return;
  if (target.name === "model") game.sheet.set({ [`${openModel}/name`]: target.value.trim() });
  if (target.name === "health") game.sheet.set({ [`${openModel}/health`]: Number(target.value) });
});

modelForm.addEventListener("submit", () => {
  const typed = modelForm.elements.token.value.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (!typed) return;
  const [known] = [...game.tokens].find(([, name]) => name.localeCompare(typed, undefined, { sensitivity: "base" }) === 0) ?? [];
  game.count(`${openModel}/token/${known ?? typed}`, 1);
  modelForm.elements.token.value = "";
});

modelForm.closest("dialog").addEventListener("close", () => {
  quickTokens = game.quickTokens;
  showGame(game);
});

sideForm.elements.crew.addEventListener("input", ({ target }) => readCrewBox(target, game.crew(openSide)));
sideForm.elements.player.addEventListener("change", ({ target }) => game.sheet.set({ [`side/${openSide}/name`]: target.value.trim() }));
sideForm.addEventListener("submit", () => {
  game.sheet.set(game.cellsForModels(openSide, readCrewBox(sideForm.elements.crew, game.crew(openSide))));
  sideForm.elements.crew.value = "";
});

export function closeGame() {
  openModel = openSide = undefined;
  for (const dialog of byId("game").querySelectorAll("dialog[open]")) dialog.close();
}
