// The page's own words, looked up by their English text. The library words everything about the game.

export let language = "en";
let words = {};

export const say = (english, value = "{}") => (words[english] ?? english).replace("{}", () => value);
export const sayRefusal = ({ error, translations }) => say(translations?.[language] ?? error);

// For each node, the function that gives its text. It is called again when the language changes.
const texts = new Map([...document.querySelectorAll("[data-say]")].map((node) => [node, say.bind(null, node.textContent)]));

export function keepTranslated(node, text) {
  texts.set(node, text);
  node.textContent = text();
}

export async function useLanguage(code) {
  words = code === "en" ? {} : await fetch(`/page/words/${code}.json`).then((reply) => reply.json()).catch(() => ({}));
  document.documentElement.lang = language = code;
  for (const [node, text] of texts) node.textContent = text();
}
