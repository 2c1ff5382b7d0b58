// Runs a worker where it can reach neither the network, nor the page, nor the page's storage.
//
// A plain worker would share the page's origin. This one starts in a sandboxed frame, from a
// `data:` address, so it has no origin and inherits a policy that names no host.

/** What a worker that calls `serve` sends: first once when it is ready, then for each request. */
export type Message = { reply: unknown } | { error: string };

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    window.worker = new Worker(data.loader, { type: "module" });
    worker.postMessage(data.bundle, ports);
  };
</script>`;

/** The worker's first script. It imports the bundle, which finds the page's port in a global. */
const LOADER = `onmessage = ({ data, ports: [port] }) => {
  onmessage = null;
  globalThis.pagePort = port;
  import(data).catch((error) => port.postMessage({ error: String(error) }));
};`;

/** An address to import a module's text from. Stacks show `name` in place of the long address. */
export function moduleUrl(text: string, name: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(`${text}\n//# sourceURL=${name}`)}`;
}

export class Sandbox {
  /** Set by `stop`, a missed deadline, an abort or an error. A stopped sandbox takes no calls. */
  isStopped = false;
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  #fail: (reason: unknown) => void = () => {};

  /** `bundle` is the text of a module that imports nothing and calls `serve`. */
  static async start(bundle: string, signal: AbortSignal): Promise<Sandbox> {
    const sandbox = new Sandbox();
    await sandbox.#exchange(() => sandbox.#open(bundle), signal);
    return sandbox;
  }

  /**
   * Gives the worker's reply, or `null` if none comes within `seconds` of the wall clock.
   * One call runs at a time.
   */
  call<Reply>(request: unknown, signal: AbortSignal, seconds?: number): Promise<Reply | null> {
    return this.#exchange(() => this.#channel.port1.postMessage(request), signal, seconds);
  }

  stop(): void {
    this.isStopped = true;
    this.#channel.port1.close();
    // A worker ends with its frame.
    this.#frame.remove();
    this.#fail(new Error("the sandbox was stopped"));
  }

  #open(bundle: string): void {
    const frame = this.#frame;
    const modules = { loader: moduleUrl(LOADER, "loader"), bundle: moduleUrl(bundle, "sandbox") };
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME;
    frame.onload = () => frame.contentWindow?.postMessage(modules, "*", [this.#channel.port2]);
    document.body.append(frame);
  }

  async #exchange<Reply>(
    send: () => void,
    signal: AbortSignal,
    seconds?: number,
  ): Promise<Reply | null> {
    const abort = () => this.#fail(signal.reason);
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      signal.throwIfAborted();
      if (this.isStopped) throw new Error("the sandbox was stopped");
      const message = await new Promise<Message | null>((resolve, reject) => {
        this.#fail = reject;
        this.#channel.port1.onmessage = ({ data }) => resolve(data);
        signal.addEventListener("abort", abort);
        if (seconds !== undefined) timer = setTimeout(() => resolve(null), seconds * 1000);
        send();
      });
      if (message === null) this.stop();
      else if ("error" in message) throw new Error(message.error);
      return message && (message.reply as Reply);
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
  }
}
