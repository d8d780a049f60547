// A page opened from a folder may not start a Worker, so the search runs in a hidden frame instead.
// With "iframe-worker" in this file's name, the offline plugin fetches no script of its own for that.
class FrameWorker extends EventTarget {
  #started;

  constructor(url) {
    super();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    this.#started = new Promise((resolve) => {
      frame.onload = () => {
        const scope = frame.contentWindow;
        scope.postMessage = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
        const script = scope.document.createElement("script");
        Object.assign(script, { src: url, onload: () => resolve(scope) });
        scope.document.head.append(script);
      };
    });
    frame.srcdoc = "<!doctype html>";
    document.body.append(frame);
  }

  async postMessage(data) {
    const scope = await this.#started;
    scope.dispatchEvent(new scope.MessageEvent("message", { data: scope.structuredClone(data) }));
  }
}
