// Each banner's route that has been chosen and not saved. It lasts as long as the round's orders and the banner's saved one.

import { isCopy, tell } from "../offline/device.js";

export class RouteDrafts {
  #byBanner = new Map(); // the latest last

  constructor({ places, moment }, chips) {
    Object.assign(this, { page: `routes on ${places}`, moment, chips });
  }

  async load() {
    const chosenMeanwhile = this.#byBanner;
    const stored = (await tell("drafts", { page: this.page })) ?? [];
    const isCurrent = ({ banner, moment, version }) =>
      moment === this.moment && this.chips.some(({ dataset }) => dataset.banner === banner && dataset.version === version);
    // A kept page may be older than the draft.
    if (!isCopy) for (const { key } of stored.filter((draft) => !isCurrent(draft))) tell("dropDraft", { key });
    const current = stored.filter(isCurrent).sort((one, other) => one.at - other.at);
    this.#byBanner = new Map([...current.map((draft) => [draft.banner, draft]), ...chosenMeanwhile]);
  }

  of(banner) {
    return this.#byBanner.get(banner);
  }

  get latest() {
    return [...this.#byBanner.values()].at(-1);
  }

  /** Keep the route that a banner's panel has, whether it was tapped or typed. */
  keep(panel) {
    const { banner, start, savedRoute } = panel.dataset;
    const { value: route, form } = panel.querySelector("#typed");
    if (!route || route === savedRoute) return this.drop(banner);
    const { round, version } = Object.fromEntries(new FormData(form));
    const name = panel.querySelector("h2").textContent;
    const draft = { key: this.#keyOf(banner), page: this.page, moment: this.moment, round, banner, version, name, start, route };
    this.#byBanner.delete(banner);
    this.#byBanner.set(banner, draft);
    tell("saveDraft", { draft });
  }

  drop(banner) {
    this.#byBanner.delete(banner);
    tell("dropDraft", { key: this.#keyOf(banner) });
  }

  #keyOf(banner) {
    return `${this.page} ${banner}`;
  }
}
