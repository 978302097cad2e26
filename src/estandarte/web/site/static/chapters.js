// Searches the `[data-passage]`s of a page's `details.chapter`s, and unfolds what a link or a printer needs.
{
  const field = document.querySelector(".chapter-search input");
  const status = document.querySelector(".chapter-search [role=status]");
  const chapters = [...document.querySelectorAll("details.chapter")];
  let openBefore = null; // the chapters as the reader had them, while a search or a print unfolds others

  // Letter for letter, so that a match is at the same place in the page's own text.
  const plain = (text) => text.replace(/[^ -~]/g, (letter) => letter.normalize("NFD")[0]).toLowerCase();

  function textsOf(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (!walker.currentNode.parentElement.closest(".no-print")) texts.push(walker.currentNode);
    return texts;
  }

  function* rangesOf(text, word) {
    const searched = plain(text.data);
    for (let at = searched.indexOf(word); at >= 0; at = searched.indexOf(word, at + word.length)) {
      yield new StaticRange({ startContainer: text, startOffset: at, endContainer: text, endOffset: at + word.length });
    }
  }

  function highlight(passages, words) {
    if (!CSS.highlights) return; // before iOS 17.2
    const found = new Highlight();
    for (const text of passages.flatMap(textsOf)) {
      for (const word of words.filter(({ length }) => length > 2)) for (const range of rangesOf(text, word)) found.add(range);
    }
    CSS.highlights.set("found", found);
  }

  function unfoldAll() {
    openBefore ??= chapters.filter(({ open }) => open);
    for (const chapter of chapters) chapter.open = true;
  }

  function foldBack() {
    if (openBefore) for (const chapter of chapters) chapter.open = openBefore.includes(chapter);
    openBefore = null;
  }

  function search() {
    const words = plain(field.value).split(/\s+/).filter(Boolean);
    const found = [];
    for (const chapter of chapters) {
      const title = chapter.querySelector("summary").textContent;
      for (const passage of chapter.querySelectorAll("[data-passage]")) {
        const text = plain([title, passage.id, ...textsOf(passage).map(({ data }) => data)].join(" "));
        passage.hidden = !words.every((word) => text.includes(word));
        if (!passage.hidden) found.push(passage);
      }
      chapter.hidden = words.length > 0 && !found.some((passage) => chapter.contains(passage));
    }
    document.body.classList.toggle("is-searching", words.length > 0);
    status.textContent = !words.length ? "" : found.length ? `${status.dataset.found} ${found.length}` : status.dataset.none;
    highlight(found, words);
    if (words.length) unfoldAll();
    else foldBack();
  }

  function showLinked() {
    const target = document.getElementById(location.hash.slice(1));
    const chapter = target?.closest("details.chapter");
    if (!chapter) return;
    field.value = "";
    search();
    chapter.open = true;
    target.scrollIntoView();
  }

  field.addEventListener("input", search);
  addEventListener("hashchange", showLinked);
  addEventListener("beforeprint", unfoldAll);
  addEventListener("afterprint", search);
  showLinked();
}
