// What was typed in a form and not sent.

const DRAFT_KEPT_MS = 14 * 24 * 3600 * 1000;
const drafts = table("drafts");

answers.saveDraft = ({ account, draft }) => asAuthor(account, () => drafts.put(draft.key, { ...draft, at: Date.now() }));
answers.dropDraft = ({ account, key }) => asAuthor(account, () => drafts.delete(key));
answers.drafts = ({ account, page }) =>
  asAuthor(account, async () => {
    const all = await drafts.all();
    const isOld = (draft) => Date.now() - draft.at > DRAFT_KEPT_MS;
    await Promise.all(all.filter(isOld).map((draft) => drafts.delete(draft.key)));
    return all.filter((draft) => draft.page === page && !isOld(draft));
  });
