// The worker's side of a `Sandbox`.

import type { Message } from "./sandbox.ts";

/** Answers each of the page's calls with what `handle` gives. If it throws, so does the call. */
export function serve<Request>(handle: (request: Request) => unknown): void {
  const port: MessagePort = Reflect.get(globalThis, "pagePort");
  Reflect.deleteProperty(globalThis, "pagePort");
  const send: (message: Message) => void = port.postMessage.bind(port);
  port.onmessage = async ({ data }) => {
    try {
      send({ reply: await handle(data) });
    } catch (error) {
      send({ error: String(error) });
    }
  };
  send({ reply: "ready" });
}
