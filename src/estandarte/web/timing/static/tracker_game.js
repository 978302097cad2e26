// What a sheet's cells mean, and what each tap writes in them.

export const { editions, limits } = JSON.parse(document.getElementById("tracker-rules").textContent);
export const SIDES = [0, 1];
const QUICK_TOKENS = 3;

const within = (value, least, most) => Math.max(least, Math.min(value, most));

export class Game {
  constructor(sheet) {
    this.sheet = sheet;
  }

  get edition() {
    return editions[this.sheet.get("edition")];
  }

  get turn() {
    return this.sheet.get("turn", 1);
  }

  get lastTurn() {
    return this.edition.lastTurn ?? limits.count;
  }

  // The phone's own side first.
  get sides() {
    return [this.sheet.own.side, 1 - this.sheet.own.side];
  }

  count(name, step) {
    this.sheet.set({ [name]: within(this.sheet.get(name) + step, 0, limits.count) });
  }

  passTurn(step) {
    this.sheet.set({ turn: within(this.turn + step, 1, this.lastTurn) });
  }

  // A model's id is the start of its cells' names.
  model(id) {
    const get = (field, otherwise) => this.sheet.get(`${id}/${field}`, otherwise);
    const [health, damage] = [get("health"), get("damage")];
    const tokens = this.sheet.under(`${id}/token/`).map((token) => [token, get(`token/${token}`)]);
    return {
      id,
      name: get("name", ""),
      health,
      damage,
      left: health ? Math.max(health - damage, 0) : null,
      isRemoved: get("out") > 0,
      isOut: get("out") > 0 || (health > 0 && damage >= health),
      hasActivated: get("activated") === this.turn,
      tokens: new Map(tokens.filter(([, count]) => count)),
    };
  }

  crew(side) {
    const ids = new Set(this.sheet.under(`model/${side}/`).map((rest) => `model/${side}/${rest.split("/")[0]}`));
    return [...ids].sort().map((id) => this.model(id)).filter(({ name }) => name);
  }

  cellsForModels(side, models) {
    const ids = this.sheet.newModelIds(models.length).map((id) => `model/${side}/${id}`);
    return Object.fromEntries(models.flatMap(({ name, health }, at) => [[`${ids[at]}/name`, name], [`${ids[at]}/health`, health]]));
  }

  heal(id, step) {
    const { health, damage } = this.model(id);
    const most = health || limits.count;
    this.sheet.set({ [`${id}/damage`]: within(Math.min(damage, most) - step, 0, most) });
  }

  toggleActivated(id) {
    this.sheet.set({ [`${id}/activated`]: this.model(id).hasActivated ? 0 : this.turn });
  }

  // Code and name of the edition's tokens, and then of the players' own.
  get tokens() {
    const usual = new Map(this.edition.tokens);
    const own = this.#usedTokens.filter((token) => !usual.has(token)).sort();
    return new Map([...usual, ...own.map((token) => [token, token])]);
  }

  // Those offered on every model: the last ones used in this game.
  get quickTokens() {
    return [...new Set([...this.#usedTokens, ...this.tokens.keys()])].slice(0, QUICK_TOKENS);
  }

  get #usedTokens() {
    return this.sheet.under("model/").flatMap((rest) => rest.match(/^[01]\/\w+\/token\/(.+)$/)?.[1] ?? []);
  }

  seen(side) {
    return this.sheet.under(`side/${side}/seen/`).filter((card) => this.sheet.get(`side/${side}/seen/${card}`) === this.turn);
  }

  get hand() {
    const seen = this.seen(this.sheet.own.side);
    return this.sheet.own.hand.filter((card) => !seen.includes(card));
  }

  // A card of the hand that either phone has ticked as seen was played, and must not be back next turn.
  dropPlayedCards() {
    if (this.hand.length < this.sheet.own.hand.length) this.sheet.merge({}, { hand: this.hand });
  }

  setSeen(side, cards, isSeen) {
    this.sheet.set(Object.fromEntries(cards.map((card) => [`side/${side}/seen/${card}`, isSeen ? this.turn : 0])));
  }

  setHeld(card, isHeld) {
    this.sheet.merge({}, { hand: [...this.hand.filter((held) => held !== card), ...(isHeld ? [card] : [])] });
  }

  // With a model, for an attack on it.
  oddsQuery(target) {
    const [own, other] = this.sides;
    const piles = { hand: this.hand, seen: this.seen(own), their_seen: this.seen(other) };
    const query = new URLSearchParams({ edition: this.sheet.get("edition") });
    for (const name in piles) for (const card of piles[name]) query.append(name, card);
    if (target) query.set("role", target.id.startsWith(`model/${own}/`) ? "defending" : "attacking");
    if (target?.left) query.set("health", target.left);
    return query;
  }
}
