// The playground's buttons and output. These scripts are not modules, because a page that is opened
// from a folder cannot load modules, and it must still tell the reader what to do.
(() => {
  const BYTES_TO_LOAD = 13e6;  // A little less than the real size, so that the bar reaches its end.
  // How many characters a program may write between two inputs. More would make the page slow.
  const MOST_OUTPUT = 1e6;
  const COST = { piece: 50, picture: 1000 };

  const root = document.getElementById("workbench");
  const find = (selector) => root.querySelector(selector);
  const [log, status] = ["[role=log]", "[role=status]"].map(find);
  const [runButton, stopButton] = ["[name=run]", "[name=stop]"].map(find);
  const [progress, question, answer] = ["progress", "form", "form input"].map(find);
  const wheels = root.dataset.wheels.split(" ");
  const pyodideUrl = new URL(root.dataset.pyodide.replace(/\/?$/, "/"), location.href).href;

  // Running

  let python, isRunning, isWaiting, outputLeft;

  function run() {
    if (location.protocol === "file:") {
      status.textContent =
        "The playground needs a web server. Run “python -m http.server” in the " +
        "manual's folder, and open http://localhost:8000/playground.html.";
      return;
    }
    stop();
    clearOutput();
    setRunning(true, python ? "Running…" : "Loading Python…");
    if (!python) startPython();
    python.send({ code: editor.code });
  }

  function startPython() {
    progress.hidden = false;
    progress.removeAttribute("value");
    python = new Sandbox(
      { pyodideUrl, wheels },
      (data) => isRunning && messages.get(data?.kind)?.(`${data.text}`, data),
    );
  }

  function stop(why = "Stopped.") {
    if (!isRunning) return;
    python.close();
    python = null;
    setRunning(false, why);
  }

  function setRunning(running, words) {
    const hadFocus = [stopButton, answer].includes(document.activeElement);
    isRunning = running;
    isWaiting = false;
    stopButton.disabled = !running;
    progress.hidden = question.hidden = true;
    status.textContent = words;
    outputLeft = MOST_OUTPUT;
    if (hadFocus) runButton.focus({ preventScroll: true });
    follow();
  }

  // A program can send any of these messages itself, so they must show only text or an image.
  const messages = new Map(Object.entries({
    progress(bytes) {
      const tenths = Math.floor((10 * bytes) / BYTES_TO_LOAD) || 0;
      if (tenths < 10) progress.value = tenths / 10;
      else progress.removeAttribute("value");
      const words = tenths < 10 ? `Loading Python… ${tenths * 10}%` : "Starting Python…";
      if (status.textContent !== words) status.textContent = words;  // Screen readers read each change.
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
      question.hidden = false;  // It stays until the program ends, so a phone's keyboard stays open.
      answer.focus({ preventScroll: true });
    },
    finished: () => setRunning(false, log.firstChild ? "Finished." : "Finished, with no error and no output."),
    failed: () => setRunning(false, "Ended with an error."),
    crashed: (why) => stop(`Python crashed. Press Run to start it again. (${why})`),
    unloaded: (why) => stop(
      "Python did not load. Check your connection and press Run again, or see " +
      `“Without a network” below. (${why})`,
    ),
  }));

  runButton.onclick = run;
  stopButton.onclick = () => stop();
  question.onsubmit = (event) => {
    event.preventDefault();
    if (!isWaiting) return;
    isWaiting = false;
    outputLeft = MOST_OUTPUT;
    status.textContent = "Running…";
    python.send({ answer: answer.value });
    write(`${answer.value}\n`, "answer");
    answer.value = "";
  };

  // Output

  let frame;

  function write(text, className = "") {
    const textContent = text.slice(0, outputLeft);
    add(Object.assign(document.createElement("span"), { textContent, className }), text.length);
  }

  function add(element, cost) {
    log.append(element);
    follow();
    outputLeft -= cost + COST.piece;
    if (outputLeft <= 0) stop("Stopped, because the program printed more than the page can hold.");
  }

  function follow() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      log.scrollTop = log.scrollHeight;
      // The page does not scroll while a program is busy, so that the reader can press Stop.
      if (!isRunning || isWaiting) log.parentElement.scrollIntoView({ block: "nearest" });
    });
  }

  function clearOutput() {
    log.replaceChildren();
    answer.value = "";
  }

  // The editor and the keyboard

  const editor = new Editor(root, {
    onRun: run,
    onOpen(message) {
      stop();
      clearOutput();
      status.textContent = message;
    },
  });

  find("[name=share]").onclick = async () => {
    await editor.putInAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      status.textContent = "The link is copied.";
    } catch {
      status.textContent = "Copy the link from the address bar.";
    }
  };

  // Outside a text field, the theme treats letters as shortcuts, and some of them leave the page.
  // Here the theme never sees them, and they go to the answer if the program asks for one.
  function redirectTyping(event) {
    const { key, target } = event;
    if (target.closest("#workbench :is(textarea, input), .md-search")) return;
    if (key.length > 1 && !["Enter", "Backspace"].includes(key)) return;
    event.stopPropagation();
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && key !== "v";
    const pressesControl = [" ", "Enter"].includes(key) && target.closest("a, button, input");
    if (!question.hidden && !isShortcut && !pressesControl) answer.focus();
  }

  addEventListener("keydown", redirectTyping, { capture: true });
})();
