// Python in a worker inside a sandboxed frame. A program there does not have the site's origin, so it
// cannot reach the site's storage or read pages as the site. On GitHub Pages, all projects of one
// owner share that origin.
class Sandbox {
  static #FOLDER = document.currentScript.src;
  static #PYODIDE_FILES = [
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json",
  ];
  // The frame only starts the worker, and passes on the files and the page's message port.
  static #FRAME = `<script>
    onmessage = async ({ source, data, ports }) => {
      if (source !== parent) return;
      const script = encodeURIComponent(await data.files["worker.js"].text());
      window.worker = new Worker("data:text/javascript;charset=utf-8," + script, { type: "module" });
      worker.onerror = (error) => ports[1].postMessage(error.message ?? "the worker did not start");
      worker.postMessage(data, [ports[0]]);
    };
  </script>`;

  #frame = document.createElement("iframe");
  #messages = new MessageChannel();
  #errors = new MessageChannel();
  #downloads = new AbortController();
  #bytes = 0;
  #receive;

  // `receive` gets each message from Python, and the messages "progress" and "unloaded" from here.
  constructor({ pyodideUrl, wheels }, receive) {
    this.#receive = receive;
    this.#messages.port1.onmessage = ({ data }) => this.#receive(data);
    this.#errors.port1.onmessage = ({ data }) => this.#receive({ kind: "unloaded", text: data });
    this.#start(pyodideUrl, wheels).catch(
      (error) => this.#receive({ kind: "unloaded", text: error.message }),
    );
  }

  // A message waits in the port until the worker has started.
  send(message) {
    this.#messages.port1.postMessage(message);
  }

  // Removing the frame also ends its worker.
  close() {
    this.#receive = () => {};
    this.#downloads.abort();
    this.#messages.port1.close();
    this.#frame.remove();
  }

  async #start(pyodideUrl, wheels) {
    const urls = [
      ...Sandbox.#PYODIDE_FILES.map((name) => new URL(name, pyodideUrl)),
      ...["worker.js", "runner.py", ...wheels].map((name) => new URL(name, Sandbox.#FOLDER)),
    ];
    const files = Object.fromEntries(await Promise.all(urls.map((url) => this.#download(url))));
    this.#downloads.signal.throwIfAborted();
    const ports = [this.#messages.port2, this.#errors.port2];
    Object.assign(this.#frame, { id: "sandbox", inert: true, sandbox: "allow-scripts", srcdoc: Sandbox.#FRAME });
    this.#frame.onload = () => this.#frame.contentWindow.postMessage({ pyodideUrl, files }, "*", ports);
    document.body.append(this.#frame);
  }

  async #download(url) {
    const name = url.pathname.split("/").at(-1);
    const chunks = [];
    const write = (chunk) => {
      chunks.push(chunk);
      this.#receive({ kind: "progress", text: (this.#bytes += chunk.length) });
    };
    try {
      const response = await fetch(url, { signal: this.#downloads.signal });
      if (!response.ok) throw new Error(`status ${response.status}`);
      await response.body.pipeTo(new WritableStream({ write }));
    } catch (error) {
      throw new Error(`${url}: ${error.message}`);
    }
    return [name, new Blob(chunks, { type: name.endsWith(".wasm") ? "application/wasm" : "" })];
  }
}
