// Holds Python, away from the page, so that any program can be stopped by ending the worker.
let run, answer;

const send = (kind, text = "", svg = "") => postMessage({ kind, text, svg });

function ask(prompt) {
  send("question", prompt);
  return new Promise((resolve) => (answer = resolve));
}

// Pyodide tells nobody how far it is. If its WebAssembly fails, it warns and then waits for ever.
function watchLoading() {
  const [plainFetch, plainWarn] = [fetch, console.warn];
  let bytes = 0;
  const count = (chunk) => send("progress", (bytes += chunk.length));
  console.warn = (warning) => warning instanceof Error && send("unloaded", warning.message);
  self.fetch = async (url) => {
    try {
      const response = await plainFetch(url);
      if (!response.ok) throw new Error(`status ${response.status}`);
      await response.clone().body.pipeTo(new WritableStream({ write: count }));
      return response;
    } catch (error) {
      send("unloaded", `${url}: ${error.message}`);
      return new Promise(() => {});  // The page ends this worker.
    }
  };
  return () => ([self.fetch, console.warn] = [plainFetch, plainWarn]);
}

async function load({ pyodideUrl, wheels }) {
  const stopWatching = watchLoading();
  const { loadPyodide } = await import(`${pyodideUrl}pyodide.mjs`);
  const [pyodide, source, ...archives] = await Promise.all([
    loadPyodide({ indexURL: pyodideUrl }),
    fetch("runner.py").then((response) => response.text()),
    ...wheels.map((name) => fetch(name).then((response) => response.arrayBuffer())),
  ]);
  stopWatching();
  for (const archive of archives) pyodide.unpackArchive(archive, "wheel");
  pyodide.registerJsModule("page", { send, ask });
  pyodide.pyimport("uno_rules");
  const globals = pyodide.toPy({});
  pyodide.runPython(source, { globals });
  return (code) => pyodide.runPythonAsync("run(code)", { globals, locals: pyodide.toPy({ code }) });
}

onmessage = async ({ data }) => {
  if ("answer" in data) return answer(data.answer);
  try {
    run ??= await load(data);
    send("started");
    send((await run(data.code)) ? "finished" : "failed");
  } catch (error) {
    send(run ? "crashed" : "unloaded", error.message);
  }
};
