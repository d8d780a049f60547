// The page's own few words, looked up by their English. All about the game comes worded from the library.

export let language = "en";
let translations = {};

const fixedTexts = [...document.querySelectorAll("[data-say]")].map((node) => [node, node.textContent]);

export const say = (english, value = "{}") => (translations[english] ?? english).replace("{}", () => value);

export async function useLanguage(code) {
  translations = code === "en" ? {} : await fetch(`/page/words/${code}.json`).then((reply) => reply.json()).catch(() => ({}));
  document.documentElement.lang = language = code;
  for (const [node, english] of fixedTexts) node.textContent = say(english);
}
