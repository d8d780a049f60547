// The playground's editor, links and output. It is no module, since a page that is opened from a
// folder could not load one, and must still say what to do.
(() => {
  const BYTES_TO_LOAD = 12e6;  // A little under, so that it is reached.
  const LONGEST_PROGRAM = 1e6;
  // What a program may write without asking for input, in letters, so that the page stays usable.
  const MOST_OUTPUT = 1e6;
  const COST = { piece: 50, picture: 1000 };

  const workerUrl = new URL("worker.js", document.currentScript.src);
  const root = document.getElementById("workbench");
  const find = (selector) => root.querySelector(selector);
  const [editor, log, status] = ["textarea", "[role=log]", "[role=status]"].map(find);
  const [runButton, stopButton] = ["[name=run]", "[name=stop]"].map(find);
  const [progress, question, answer] = ["progress", "form", "form input"].map(find);
  const examples = [...root.querySelectorAll("nav a")];
  const pyodideUrl = new URL(root.dataset.pyodide.replace(/\/?$/, "/"), location.href).href;

  // Running

  let worker, isRunning, isWaiting, room;

  function run() {
    if (location.protocol === "file:") {
      status.textContent =
        "A browser runs no Python for a page in a folder. Run “python -m http.server” in the " +
        "manual's folder, and open http://localhost:8000/playground.html.";
      return;
    }
    stop();
    clearOutput();
    setRunning(true, worker ? "Running…" : "Loading Python…");
    if (!worker) startWorker();
    worker.postMessage({ code: editor.value, pyodideUrl, wheels: root.dataset.wheels.split(" ") });
  }

  function startWorker() {
    progress.hidden = false;
    progress.removeAttribute("value");
    worker = new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => isRunning && messages.get(data?.kind)?.(`${data.text}`, data);
    worker.onerror = (event) => messages.get("unloaded")(event.message ?? workerUrl.href);
  }

  function stop(why = "Stopped.") {
    if (!isRunning) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = null;
    setRunning(false, why);
  }

  function setRunning(running, words) {
    const hadFocus = [stopButton, answer].includes(document.activeElement);
    isRunning = running;
    isWaiting = false;
    stopButton.disabled = !running;
    progress.hidden = question.hidden = true;
    status.textContent = words;
    room = MOST_OUTPUT;
    if (hadFocus) runButton.focus({ preventScroll: true });
    follow();
  }

  // The program can send any of these itself, so none may lead to more than text or an image.
  const messages = new Map(Object.entries({
    progress(bytes) {
      const tenths = Math.floor((10 * bytes) / BYTES_TO_LOAD) || 0;
      if (tenths < 10) progress.value = tenths / 10;
      else progress.removeAttribute("value");
      const words = tenths < 10 ? `Loading Python… ${tenths * 10}%` : "Starting Python…";
      if (status.textContent !== words) status.textContent = words;  // It is read aloud each time.
    },
    started: () => setRunning(true, "Running…"),
    text: (text) => write(text),
    note: (text) => write(text, "note"),
    error: (text) => write(text, "error"),
    picture(text, { svg }) {
      // An SVG in an <img> runs no script and loads nothing.
      const src = `data:image/svg+xml,${encodeURIComponent(`${svg}`.toWellFormed())}`;
      const image = Object.assign(new Image(), { src, alt: text });
      image.onload = () => {
        image.classList.toggle("card", image.naturalWidth <= 120);
        follow();
      };
      add(image, COST.picture + src.length / 1000);
    },
    question(prompt) {
      write(prompt);
      if (!isRunning) return;
      status.textContent = "Waiting for your answer.";
      isWaiting = true;
      question.hidden = false;  // It stays until the end, and so does a phone's keyboard.
      answer.focus({ preventScroll: true });
    },
    finished: () => setRunning(false, log.firstChild ? "Finished." : "Finished, with no error and no output."),
    failed: () => setRunning(false, "Ended with an error."),
    crashed: (why) => stop(`Python crashed. Press Run to start it afresh. (${why})`),
    unloaded: (why) => stop(
      "Python did not load. Check your connection and press Run again, or see " +
      `“With no network” below. (${why})`,
    ),
  }));

  runButton.onclick = run;
  stopButton.onclick = () => stop();
  question.onsubmit = (event) => {
    event.preventDefault();
    if (!isWaiting) return;
    isWaiting = false;
    room = MOST_OUTPUT;
    status.textContent = "Running…";
    worker.postMessage({ answer: answer.value });
    write(`${answer.value}\n`, "answer");
    answer.value = "";
  };

  // Output

  let frame;

  function write(text, className = "") {
    const textContent = text.slice(0, room);
    add(Object.assign(document.createElement("span"), { textContent, className }), text.length);
  }

  function add(element, cost) {
    log.append(element);
    follow();
    room -= cost + COST.piece;
    if (room <= 0) stop("Stopped, because the program printed more than the page can hold.");
  }

  function follow() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      log.scrollTop = log.scrollHeight;
      // While a program is busy, the page keeps still, so that Stop can be hit.
      if (!isRunning || isWaiting) log.parentElement.scrollIntoView({ block: "nearest" });
    });
  }

  function clearOutput() {
    log.replaceChildren();
    answer.value = "";
  }

  // Links

  async function fragmentOf(code) {
    const packed = new Blob([code]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return `#code=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  }

  async function codeOf(fragment) {
    const base64 = fragment.slice("#code=".length).replaceAll("-", "+").replaceAll("_", "/");
    const reader = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let code = "";
    for (let part; !(part = await reader.read()).done; ) {
      if ((code += part.value).length > LONGEST_PROGRAM) throw new RangeError("too long");
    }
    return code;
  }

  // Packing and unpacking take a moment, in which the reader may have moved on.
  let knownHash = location.hash;
  let lastOpened;

  async function openLink() {
    knownHash = location.hash;
    const fragment = location.hash || examples[0].hash;
    if (!fragment.startsWith("#code=")) return;
    clearTimeout(saving);
    stop();
    clearOutput();
    const example = examples.find((link) => link.hash === fragment);
    editor.value = "";  // Or else a quick Run would start the code that was there before.
    lastOpened = fragment;
    const code = await codeOf(fragment).catch(() => null);
    if (lastOpened !== fragment) return;
    editor.value = code ?? "";
    fitEditor(example);
    editor.scrollLeft = editor.parentElement.scrollTop = 0;
    if (code === null) status.textContent = "This link is cut short or damaged. Ask for it again.";
    else if (example) status.textContent = "Nothing runs until you press Run.";
    else status.textContent = "This code came with the link. Read it, and then press Run.";
  }

  // The address always holds the program, so neither a reload nor another example loses it.
  let saving;
  async function save() {
    const code = editor.value;
    const fragment = await fragmentOf(code);
    if (editor.value !== code || location.hash !== knownHash) return;
    history.replaceState(null, "", (knownHash = fragment));
  }

  find("[name=share]").onclick = async () => {
    await save();
    try {
      await navigator.clipboard.writeText(location.href);
      status.textContent = "The link is copied.";
    } catch {
      status.textContent = "Copy the link from the address bar.";
    }
  };

  // The editor

  function fitEditor(example) {
    const lines = editor.value.split("\n");
    editor.rows = lines.length + 1;
    find(".numbers").textContent = lines.map((_, index) => index + 1).join("\n");
    for (const link of examples) link.ariaCurrent = link === example;
  }

  editor.oninput = () => {
    fitEditor();
    clearTimeout(saving);
    saving = setTimeout(save, 300);
  };

  for (const link of examples) {
    link.onclick = async (event) => {
      event.preventDefault();
      if (!examples.some((example) => example.ariaCurrent === "true")) await save();
      location.hash = link.hash;
    };
  }

  let lastKey;
  editor.onkeydown = (event) => {
    const mayLeave = lastKey === "Escape" || event.shiftKey;
    const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1);
    // Unlike setting the value, this can be undone.
    const type = (text) => document.execCommand("insertText", false, text);
    lastKey = event.key;
    if (event.isComposing) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
    else if (event.key === "Enter") type(`\n${line.match(/^ */)[0]}${line.endsWith(":") ? "    " : ""}`);
    else if (event.key === "Tab" && !mayLeave && editor.selectionStart === editor.selectionEnd) type("    ");
    else return;
    event.preventDefault();
  };

  addEventListener("hashchange", openLink);
  fitEditor(examples[0]);
  if (location.hash) openLink();
})();
