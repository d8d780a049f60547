// The theme's search treats every word as a prefix, ranks any match in a title first, and shows one
// result for each page. That fails on whole questions, and on names such as `Play`. This script sits
// between the search box and the theme's worker, which still does the searching.
{
  const [SETUP, QUERY, RESULT] = [0, 2, 3]; // The theme's kinds of message.
  const MOST_ANSWERS = 20;
  const MOST_COMPLETIONS = 12;
  const FIELD_WEIGHTS = { title: 0.2, text: 1, titleSense: 1.8, textSense: 1 };
  // Answers come before guides, and guides before the reference. An exact name needs no weight.
  const PAGE_WEIGHTS = { "how-do-i": 2, rules: 1.5, guides: 0.8, reference: 0.6, contributing: 0.6 };
  const SEPARATOR = /(?:&\w+;|[^\w\u00c0-\u1fff\u3040-\ud7ff])+/;

  const withoutTags = (markup) => markup.replace(/<[^>]*>/g, " ");
  const spacedOut = (names) => names.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
  const wordsOf = (text) =>
    text.toLowerCase().replace(/\+ ?(?=\d)/g, " plus ").split(SEPARATOR).filter(Boolean);

  const KNOWN_WORDS = wordsOf(SEARCH_WORDS.fillers + SEARCH_WORDS.synonyms);
  const FILLERS = new Set(wordsOf(SEARCH_WORDS.fillers));
  const uninflected = (word) =>
    word.replace(/(?<=\w{3}|\d)(e|e?s|ed|ing)$/, "").replace(/([a-z])\1$/, "$1");
  const IDEAS = new Map(
    SEARCH_WORDS.synonyms.trim().split("\n").flatMap((line, number) =>
      line.split(",").map((phrase) => [wordsOf(phrase).map(uninflected).join(" "), `idea${number}_`]),
    ),
  );
  const LONGEST_PHRASE = Math.max(...[...IDEAS.keys()].map((phrase) => phrase.split(" ").length));

  /** The words of a text without the fillers, with one term for each group of synonyms. */
  function senseOf(text) {
    const words = wordsOf(text);
    const roots = words.map(uninflected);
    const sense = [];
    for (let at = 0, length; at < words.length; at += length) {
      const idea = () => IDEAS.get(roots.slice(at, at + length).join(" "));
      length = LONGEST_PHRASE;
      while (length > 1 && !idea()) length--;
      sense.push(idea() ?? words[at]);
    }
    return sense.filter((term) => !FILLERS.has(term));
  }

  /** The sections of the manual, and what a reader's words mean in it. */
  class Manual {
    #sections;
    #names;
    #vocabulary;

    constructor(sections) {
      this.#sections = new Map(sections.map((section) => [section.location, section]));
      this.#names = sections.flatMap(namesIn);
      const everything = sections.map(({ title, text }) => `${title} ${text}`).join(" ");
      this.#vocabulary = new Set([...wordsOf(withoutTags(everything)), ...KNOWN_WORDS]);
    }

    /** The sections, with the hidden fields and the weight that rank them. */
    indexed() {
      return Array.from(this.#sections.values(), (section) => {
        const title = senseOf(spacedOut(withoutTags(section.title)));
        const text = senseOf(withoutTags(section.text));
        const weights = [
          PAGE_WEIGHTS[section.location.split(/[/.]/)[0]] ?? 1,
          (text.length + 10 * title.length + 50) ** -0.75, // A long section has many words by chance.
          section.location.includes("#") ? 1 : 0.45, // The theme doubles the top of a page.
        ];
        return {
          ...section,
          titleSense: title.join(" "),
          textSense: text.filter((term) => /^idea\d/.test(term)).join(" "),
          boost: weights.reduce((product, weight) => product * weight),
        };
      });
    }

    /** A query in lunr's syntax. A term with a weight is stemmed, and is not treated as a prefix. */
    query(typed) {
      const words = wordsOf(typed).flatMap((word) => this.#spellings(word));
      const sense = senseOf(words.join(" "));
      return (sense.length ? sense : words).map((term) => `${term}^1`).join(" ");
    }

    /** Each result under its page's title, best first. An exact name comes before everything else. */
    answers(typed, found) {
      const ranked = found.filter(({ score }) => score).sort((a, b) => b.score - a.score);
      const marked = new Map(ranked.map((section) => [section.location, section]));
      const locations = new Set([...this.#named(typed), ...marked.keys()]);
      return [...locations].slice(0, MOST_ANSWERS).map((location) => {
        const section = marked.get(location) ?? this.#unmarked(location);
        const page = this.#pageOf(section);
        const answer = { ...section, score: 1, terms: {} };
        return page.location === location ? [answer] : [answer, { ...page, score: 0, terms: {} }];
      });
    }

    #pageOf(section) {
      return this.#sections.get(section.location.split("#")[0]);
    }

    #unmarked(location) {
      const section = this.#sections.get(location);
      return { ...section, text: section.text.match(/<p>.*?<\/p>/s)?.[0] ?? "" };
    }

    /** A word that is not in the manual may be only partly typed. */
    #spellings(word) {
      if (this.#vocabulary.has(word)) return [word];
      const completions = [...this.#vocabulary].filter((known) => known.startsWith(word));
      return completions.length ? completions.slice(0, MOST_COMPLETIONS) : [word];
    }

    /** The entries for a name such as `Play`, `bots.simulate`, `uno.apply()` or `view.hand`. */
    #named(typed) {
      const name = typed.trim().replace(/^uno\.|\(\)?$/g, "");
      // With a dot, `view` stands for `View`. Alone, "play" is a word and `Play` a name.
      const fold = (text) => (name.includes(".") ? text.toLowerCase() : text);
      const matches = this.#names
        .filter(({ path }) => fold(`.${path}`).endsWith(fold(`.${name}`)))
        .filter(({ isField }) => !isField || /[._]/.test(name)); // "card" and "player" are words.
      const owner = name.match(/^(.+)\.\w+$/)?.[1]; // `Reason.NO_MATCH` has no entry, but `Reason` does.
      if (owner && !matches.length) return this.#named(owner);
      // Many classes have a `penalty` or a `describe`, and must not crowd out the other answers.
      const depth = ({ path }) => path.split(".").length;
      const nearest = matches.filter((each) => depth(each) === Math.min(...matches.map(depth)));
      return nearest.slice(0, 2).map(({ location }) => location);
    }
  }

  /** The names that a section of the reference defines: its own, and the fields that it lists. */
  function namesIn({ location, text }) {
    const [, path] = location.match(/#(uno_rules\..*)/) ?? [];
    if (!path) return [];
    const fields = text.split("<p>Attributes:</p>")[1]?.matchAll(/<li> <code>(\w+)<\/code>/g) ?? [];
    return [
      { location, path },
      ...Array.from(fields, ([, field]) => ({ location, path: `${path}.${field}`, isField: true })),
    ];
  }

  /** To the theme, this is its search worker. */
  class Search extends EventTarget {
    #worker;
    #manual;
    #waiting = []; // What was typed, for each query that the worker has yet to answer.

    constructor(worker) {
      super();
      this.#worker = worker;
      worker.addEventListener("message", ({ data: { type, data } }) => {
        if (type === RESULT) {
          data = { items: this.#manual.answers(this.#waiting.shift(), data.items.flat()) };
        }
        this.dispatchEvent(new MessageEvent("message", { data: { type, data } }));
      });
    }

    postMessage({ type, data }) {
      if (type === SETUP) {
        this.#manual = new Manual(data.docs);
        const fields = Object.entries(FIELD_WEIGHTS).map(([name, boost]) => [name, { boost }]);
        const config = {
          ...data.config,
          fields: Object.fromEntries(fields),
          pipeline: ["stemmer"],
          separator: SEPARATOR.source,
        };
        data = { ...data, config, docs: this.#manual.indexed() };
      } else if (type === QUERY) {
        this.#waiting.push(data);
        data = this.#manual.query(data);
      }
      this.#worker.postMessage({ type, data });
    }
  }

  window.Worker = new Proxy(Worker, {
    construct(Worker, [url, options]) {
      if (!String(url).includes("/workers/search.")) return new Worker(url, options);
      return new Search(location.protocol === "file:" ? new FrameWorker(url) : new Worker(url));
    },
  });
}
