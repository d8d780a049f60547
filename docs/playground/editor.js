// The playground's editor. It keeps the program in the address, and through reloads and Back.
class Editor {
  static #PREFIX = "#code=";
  static #LONGEST_PROGRAM = 1e6;

  #area;
  #numbers;
  #examples;
  #onOpen;
  #id;  // Identifies the open program. Each history entry holds the id of its program.
  #saving;
  #lastKey;

  // `onOpen` is called when another program is opened, with a message for the reader.
  constructor(root, { onOpen, onRun }) {
    this.#area = root.querySelector("textarea");
    this.#numbers = root.querySelector(".numbers");
    this.#examples = [...root.querySelectorAll("nav a")];
    this.#onOpen = onOpen;
    this.#area.onkeydown = (event) => this.#handleKey(event, onRun);
    this.#area.oninput = () => {
      this.#changed();
      clearTimeout(this.#saving);
      this.#saving = setTimeout(() => this.putInAddress(), 300);
    };
    // Unlike "hashchange", this also fires when the reader follows a link to the current address.
    addEventListener("popstate", () => this.#followHistory());
    this.#followHistory();
  }

  get code() {
    return this.#area.value;
  }

  async putInAddress() {
    const [id, code] = [this.#id, this.code];
    const fragment = await Editor.#pack(code);
    // Packing takes a moment, in which the reader may have typed more or opened another program.
    if (id === this.#id && code === this.code) history.replaceState({ id }, "", fragment);
  }

  async #followHistory() {
    const hasCode = location.hash.startsWith(Editor.#PREFIX);
    // A link to a heading makes a new history entry for the same program.
    const id = history.state?.id ?? ((!hasCode && this.#id) || `program ${Math.random()}`);
    history.replaceState({ id }, "");
    if (id === this.#id) return hasCode && this.putInAddress();  // It may have been edited since.

    this.#id = id;
    clearTimeout(this.#saving);
    this.#area.value = "";  // Otherwise a quick Run would start the previous program.
    this.#onOpen("Opening the program…");
    const code =
      Editor.#withStorage((storage) => storage.getItem(id)) ??
      (hasCode ? await Editor.#unpack(location.hash).catch(() => null) : this.#examples[0].dataset.code);
    if (id !== this.#id) return;
    if (code === null) {
      this.#redraw();
      return this.#onOpen("This link is incomplete or damaged. Ask the sender for it again.");
    }
    this.#area.value = code;
    this.#changed();
    this.#area.scrollLeft = this.#area.parentElement.scrollTop = 0;
    this.#onOpen(
      this.#examples.some((link) => link.dataset.code === code)
        ? "Nothing runs until you press Run."
        : "This code is from a link, or you wrote it earlier. Read it, and then press Run.",
    );
  }

  #changed() {
    Editor.#withStorage((storage) => storage.setItem(this.#id, this.code));
    this.#redraw();
  }

  #redraw() {
    const lines = this.code.split("\n");
    this.#area.rows = lines.length + 1;
    this.#numbers.textContent = lines.map((_, index) => index + 1).join("\n");
    for (const link of this.#examples) link.ariaCurrent = link.dataset.code === this.code;
  }

  #handleKey(event, run) {
    const { value, selectionStart, selectionEnd } = this.#area;
    const mayLeave = this.#lastKey === "Escape" || event.shiftKey;
    const line = value.slice(0, selectionStart).split("\n").at(-1);
    // The reader can undo this, which is not true of setting the value.
    const type = (text) => document.execCommand("insertText", false, text);
    this.#lastKey = event.key;
    if (event.isComposing) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
    else if (event.key === "Enter") type(`\n${line.match(/^ */)[0]}${line.endsWith(":") ? "    " : ""}`);
    else if (event.key === "Tab" && !mayLeave && selectionStart === selectionEnd) type("    ");
    else return;
    event.preventDefault();
  }

  // If the browser blocks the storage, or it is full, the program is still in the address.
  static #withStorage(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  static async #pack(code) {
    const packed = new Blob([code]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return Editor.#PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  }

  static async #unpack(fragment) {
    const base64 = fragment.slice(Editor.#PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const reader = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let code = "";
    for (let part; !(part = await reader.read()).done; ) {
      if ((code += part.value).length > Editor.#LONGEST_PROGRAM) throw new RangeError("too long");
    }
    return code;
  }
}
