// Runs Python in a worker, so that the page can stop any program. sandbox.js starts it.
let page, run, answer;

const send = (kind, text = "", svg = "") => page.postMessage({ kind, text, svg });

function ask(prompt) {
  send("question", prompt);
  return new Promise((resolve) => (answer = resolve));
}

async function importFile(file) {
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(await file.text())}`);
}

// The worker has no origin, so it may not fetch from the site. The page has fetched the files for it.
async function load({ pyodideUrl, files }) {
  const [plainFetch, plainWarn] = [fetch, console.warn];
  self.fetch = async (url) => new Response(files[`${url}`.split("/").at(-1)]);
  // If its WebAssembly is damaged, Pyodide only logs a warning and then waits for ever.
  console.warn = (warning) => warning instanceof Error && send("unloaded", warning.message);
  const { loadPyodide } = await importFile(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importFile(files["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({ indexURL: pyodideUrl, createPyodideModule });
  [self.fetch, console.warn] = [plainFetch, plainWarn];

  for (const [name, file] of Object.entries(files)) {
    if (name.endsWith(".whl")) pyodide.unpackArchive(await file.arrayBuffer(), "wheel");
  }
  pyodide.registerJsModule("page", { send, ask });
  const globals = pyodide.toPy({});
  pyodide.runPython(await files["runner.py"].text(), { globals });
  return (code) => pyodide.runPythonAsync("run(code)", { globals, locals: pyodide.toPy({ code }) });
}

onmessage = ({ data: setup, ports }) => {
  [page] = ports;
  page.onmessage = async ({ data }) => {
    if ("answer" in data) return answer(data.answer);
    try {
      run ??= await load(setup);
      send("started");
      send((await run(data.code)) ? "finished" : "failed");
    } catch (error) {
      send(run ? "crashed" : "unloaded", error.message);
    }
  };
};
