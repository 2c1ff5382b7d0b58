/**
 * @typedef {object} Host
 * @property {string} input Standard input.
 * @property {string} script The name of the program's file.
 * @property {Record<string, string>} files Texts, by their paths from the working folder.
 * @property {(descriptor: number, text: string) => void} write Standard output and error.
 * @property {(what: string) => void} unsupported Hears that the program uses a thing of Node's
 *   that is not imitated here, written as code. The run then ends, and means nothing.
 * @property {() => void} [onInexact] Hears that the run goes on, but may differ from the local Node's.
 * @property {Record<string, string[]>} [members] The names that Node's objects have. Any other is
 *   the program's own mistake. An object that is not listed may have any name.
 * @property {(milliseconds: number) => Promise<void>} wait Resolves in a later task, even for 0.
 * @property {(crash: (error: unknown) => void) => void} onUnhandledRejection
 * @property {(stdout: any, stderr: any) => object} makeConsole A new `console` on these streams.
 * @property {{format: Callback, inspect: Callback}} util As in Node.
 * @property {() => object} memoryUsage As in Node's `process`.
 * @property {(error: unknown) => string} [describe] An uncaught error's text, if not its stack.
 * @property {(name: string, text: string) => void} [onFileWritten]
 * @property {object} [env] The environment's variables.
 * @typedef {(...values: any[]) => any} Callback
 */

/**
 * Runs a program with a stand-in for the parts of Node that contest programs use.
 *
 * It replaces globals such as `console`, and uses nothing outside itself but `TextEncoder`,
 * `TextDecoder` and `performance`, so its text can be evaluated in a `vm` context or in a worker.
 *
 * @param {Callback} main The program, as a function of `exports`, `require`, `module`,
 *   `__filename` and `__dirname`.
 * @param {Host} host
 * @returns {Promise<number>} The exit code.
 */
export async function runAsNode(main, host) {
  const FOLDER = "/home/learner/work";
  const NODE_MODULES = `assert async_hooks buffer child_process cluster console constants crypto
    dgram diagnostics_channel dns domain events fs http http2 https inspector module net os path
    perf_hooks punycode querystring readline repl stream string_decoder sys test timers tls
    trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/);

  /** @type {(what: string) => never} */
  const unsupported = (what) => {
    if (exitCode === undefined) host.unsupported(what);
    exitCode ??= 1;
    throw new Error(`${what} is not available here`);
  };
  /** @type {(name: string, key: string | symbol) => boolean} */
  const isInNode = (name, key) =>
    typeof key === "string" && key !== "then" && (host.members?.[name]?.includes(key) ?? true);
  /**
   * Makes an object report any member of Node's that it lacks.
   * @type {<T extends object>(name: string, object: T, report?: (what: string) => unknown) => T}
   */
  const partial = (name, object, report = unsupported) =>
    new Proxy(object, {
      get: (target, key) =>
        key in target || !isInNode(name, key)
          ? Reflect.get(target, key)
          : report(`${name}.${String(key)}`),
    });

  /** @param {string} name @param {string[]} missing The events that only Node would emit. */
  function emitter(name, missing) {
    /** @type {{event: string, listener: Callback, once: boolean}[]} */
    let entries = [];
    /** @this {any} @param {string} event @param {Callback} listener */
    function on(event, listener, once = false) {
      if (missing.includes(event)) unsupported(`${name}.on("${event}")`);
      entries.push({ event, listener, once });
      if (event === "data") isFlowing ??= true;
      if (event === "readable") isPulled = true;
      return this;
    }
    return {
      on,
      addListener: on,
      /** @param {string} event @param {Callback} listener */
      once(event, listener) {
        return this.on(event, listener, true);
      },
      /** @param {string} event @param {unknown[]} values */
      emit(event, ...values) {
        const called = entries.filter((entry) => entry.event === event);
        entries = entries.filter((entry) => !(entry.once && entry.event === event));
        for (const { listener } of called) listener.apply(this, values);
      },
    };
  }

  // Ending. Nothing can stop the program at once, so `exit` throws and later output is dropped.
  /** @type {number | undefined} */
  let exitCode;
  let isExiting = false;
  /** @param {any} code */
  function end(code = process.exitCode) {
    process.exitCode = code;
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", code ?? 0);
    }
    const last = process.exitCode ?? 0;
    exitCode ??= Number.isInteger(last) ? last & 255 : unsupported(`process.exit("${last}")`);
  }
  /** @param {any} error */
  function crash(error) {
    write(2, `${host.describe?.(error) ?? error?.stack ?? host.util.format(error)}\n`);
    attempt(() => isExiting || end(1));
    exitCode ??= 1;
  }
  /** @param {Callback} task */
  function attempt(task) {
    try {
      if (exitCode === undefined) task();
      while (exitCode === undefined && ticks.length > 0) ticks.shift()?.();
    } catch (error) {
      if (exitCode === undefined) crash(error);
    }
  }

  // Timers.
  /** @type {Callback[]} */
  const ticks = [];
  /** @type {Map<object, {due: number, task: Callback}>} */
  const timers = new Map();
  /** @param {Callback} task @param {number} delay */
  function schedule(task, delay, id = partial("Timeout", {})) {
    timers.set(id, { due: Date.now() + delay, task });
    return id;
  }
  /** @type {(repeats: boolean) => Callback} */
  const timer =
    (repeats) =>
    (callback, delay, ...values) => {
      const task = () => {
        if (repeats) schedule(task, Math.max(1, delay || 1), id);
        callback(...values);
      };
      const id = schedule(task, Math.max(1, delay || 1));
      return id;
    };
  /** @param {object} id */
  const clearTimer = (id) => void timers.delete(id);

  const { performance } = globalThis;
  const began = performance.now();
  const nanoseconds = () => Math.round(1e6 * performance.now());
  const hrtime = ([seconds, rest] = [0, 0]) => {
    const passed = nanoseconds() - 1e9 * seconds - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  hrtime.bigint = () => BigInt(nanoseconds());

  // Output.
  /** @param {string} encoding */
  const isUtf8 = (encoding) => /^(utf-?8|ascii)$/i.test(encoding);
  class Bytes extends Uint8Array {
    /** @type {Callback} */
    static from = (data, encoding = "utf8") => {
      if (typeof data !== "string") return new Bytes(data);
      if (!isUtf8(encoding)) unsupported(`Buffer.from(…, "${encoding}")`);
      return new Bytes(new TextEncoder().encode(data));
    };
    /** @type {Callback} */
    static alloc = (size, fill) => new Bytes(size).fill(fill);
    static allocUnsafe = Bytes.alloc;
    /** @param {Bytes[]} parts */
    static concat = (parts) => new Bytes(parts.flatMap((part) => [...part]));
    toString(encoding = "utf8", start = 0, end = this.length) {
      if (!isUtf8(encoding)) unsupported(`toString("${encoding}")`);
      return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.subarray(start, end));
    }
    [Symbol.for("nodejs.util.inspect.custom")]() {
      const shown = [...this.subarray(0, 50)].map((byte) => byte.toString(16).padStart(2, "0"));
      const more = this.length - shown.length;
      if (more > 0) shown.push(`... ${more} more byte${more > 1 ? "s" : ""}`);
      return `<Buffer ${shown.join(" ")}>`;
    }
  }
  // A proxy would slow down every use of a buffer.
  for (const key of host.members?.["Buffer.prototype"] ?? []) {
    const value = () => unsupported(`Buffer.prototype.${key}`);
    if (!(key in Bytes.prototype)) Object.defineProperty(Bytes.prototype, key, { value });
  }
  /** @param {string} text @param {any} options */
  function encoded(text, options) {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? Bytes.from(text).toString(encoding) : Bytes.from(text);
  }
  /** @param {unknown} data */
  function textOf(data) {
    if (typeof data === "string") return data;
    if (data instanceof Uint8Array) return new Bytes(data).toString();
    throw new TypeError(`The argument must be of type string. Received type ${typeof data}`);
  }
  /** @param {number} descriptor @param {unknown} data */
  function write(descriptor, data) {
    if (descriptor !== 1 && descriptor !== 2) unsupported(`fs.writeSync(${descriptor}, …)`);
    if (exitCode === undefined) host.write(descriptor, textOf(data));
    return textOf(data).length;
  }
  /** @param {string} name @param {number} fd */
  const outputStream = (name, fd) =>
    partial(name, {
      fd,
      isTTY: undefined,
      /** @param {unknown} data @param {unknown[]} rest An encoding, a callback, or both. */
      write(data, ...rest) {
        const encoding = rest.find((value) => typeof value === "string");
        if (encoding && !isUtf8(encoding)) unsupported(`${name}.write(…, "${encoding}")`);
        write(fd, data);
        if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
        return true;
      },
    });
  const [stdout, stderr] = [outputStream("process.stdout", 1), outputStream("process.stderr", 2)];
  const console = host.makeConsole(stdout, stderr);

  // Input. It arrives as one chunk, as a small file does.
  let unread = host.input;
  const take = (count = unread.length) => {
    const text = unread.slice(0, count);
    unread = unread.slice(count);
    return text;
  };
  /** @type {boolean | undefined} */
  let isFlowing;
  /** @type {string | undefined} */
  let inputEncoding;
  let isInputOver = false;
  // A program that listens for "readable" pulls its input with `read`. It hears that event once
  // for the chunk and once for the end of the file.
  let isPulled = false;
  let arrived = /** @type {"nothing" | "chunk" | "end"} */ ("nothing");
  /** @type {(change: Callback) => Callback} */
  const chained = (change) => (value) => {
    change(value);
    return stdin;
  };
  const stdin = partial("process.stdin", {
    ...emitter("process.stdin", ["pause", "resume"]),
    fd: 0,
    isTTY: undefined,
    setEncoding: chained((encoding) => (inputEncoding = encoding)),
    resume: chained(() => (isFlowing = true)),
    pause: chained(() => (isFlowing = false)),
    /** @param {number} [size] */
    read(size) {
      if (!isPulled || isFlowing) unsupported("process.stdin.read");
      const isReady = arrived === "end" || (arrived === "chunk" && (size ?? 0) <= unread.length);
      const text = isReady ? take(size) : "";
      if (arrived === "end" && !unread) process.nextTick(endInput);
      return text ? encoded(text, inputEncoding) : null;
    },
    [Symbol.asyncIterator]: () => iterate(stdin, "data", "end"),
  });
  function deliverInput() {
    if (unread) stdin.emit("data", encoded(take(), inputEncoding));
    else endInput();
  }
  function announceInput() {
    if (isFlowing) unsupported('process.stdin.on("readable") + on("data")');
    arrived = arrived === "nothing" && unread ? "chunk" : "end";
    stdin.emit("readable");
  }
  function endInput() {
    if (isInputOver) return;
    isInputOver = true;
    stdin.emit("end");
  }
  /** @param {{on: Callback}} source @param {string} event @param {string} lastEvent */
  function iterate(source, event, lastEvent) {
    /** @type {IteratorResult<unknown>[]} */
    const results = [];
    /** @type {Callback[]} */
    const waiting = [];
    const settle = () => {
      while (waiting.length > 0 && results.length > 0) {
        waiting.shift()?.(results[0].done ? results[0] : results.shift());
      }
    };
    /** @type {(done: boolean) => Callback} */
    const add = (done) => (value) => results.push({ value, done }) && settle();
    source.on(event, add(false)).on(lastEvent, add(true));
    return { next: () => new Promise((resolve) => waiting.push(resolve) && settle()) };
  }

  /** @param {any} options @param {any} output */
  function createInterface(options, output = "input" in options ? options.output : undefined) {
    const input = options === stdin ? stdin : options.input;
    if (!input) throw new TypeError("input.on is not a function");
    if (input !== stdin) unsupported("createInterface({ input: … })");
    if (options !== stdin && options.terminal) unsupported("createInterface({ terminal: true })");
    let prompt = options === stdin ? "> " : (options.prompt ?? "> ");
    /** @type {string | undefined} */
    let question;
    /** @type {Callback | undefined} */
    let onAnswer;
    let isClosed = false;
    const lines = partial("readline.Interface", {
      ...emitter("readline.Interface", ["pause", "resume"]),
      close() {
        if (isClosed) return;
        isClosed = true;
        stdin.pause();
        lines.emit("close");
      },
      getPrompt: () => question ?? prompt,
      /** @param {string} text */
      setPrompt(text) {
        prompt = text;
      },
      prompt() {
        // Newer versions throw.
        if (isClosed) host.onInexact?.();
        output?.write(question ?? prompt);
      },
      /** @param {string} text @param {Callback} callback */
      question(text, callback) {
        if (isClosed) unsupported("close(); question(…)");
        if (typeof callback === "object") unsupported("question(…, options)");
        // While one question waits, another only repeats it.
        if (!onAnswer) [question, onAnswer] = [text, callback];
        lines.prompt();
      },
      [Symbol.asyncIterator]: () => iterate(lines, "line", "close"),
    });
    stdin.resume().on("end", lines.close);
    stdin.on("data", (chunk) => {
      if (isClosed) return;
      // The rest of a chunk's lines come even after `close`, as in Node.
      for (const line of `${chunk}`.replace(/\n$/, "").split("\n")) {
        const answer = onAnswer;
        question = onAnswer = undefined;
        if (answer) answer(line);
        else lines.emit("line", line);
      }
    });
    return lines;
  }

  // Files.
  /** @param {string[]} parts */
  function join(...parts) {
    const whole = parts.filter(textOf).join("/");
    const names = [];
    for (const name of whole.split("/").filter((name) => name !== "" && name !== ".")) {
      if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
      else names.push(name);
    }
    return (whole.startsWith("/") ? "/" : "") + names.join("/");
  }
  /** @param {string[]} parts */
  const resolve = (...parts) =>
    parts.reduce((from, to) => join(to.startsWith("/") ? "" : from, to), FOLDER);
  const files = new Map(Object.entries(host.files).map(([path, text]) => [resolve(path), text]));
  files.set("/dev/stdin", host.input);
  /** @param {string} path */
  function find(path) {
    const text = files.get(resolve(path));
    // A real disk may have more outside the working folder.
    if (text === undefined && !resolve(path).startsWith(`${FOLDER}/`)) host.onInexact?.();
    return text;
  }
  /** Whether a path is standard input's, or that of the file that stands for it. @param {unknown} path */
  const isInput = (path) =>
    typeof path === "string" && /^(\.?\/)?dev\/stdin$/.test(path) && files.has(resolve(path));
  const fs = {
    /** @param {string} path */
    existsSync: (path) => find(path) !== undefined,
    /** @param {string | 0} path @param {unknown} options */
    readFileSync(path, options) {
      const text = path === 0 ? take() : find(path);
      if (text !== undefined) return encoded(text, options);
      const message = `ENOENT: no such file or directory, open '${path}'`;
      throw Object.assign(new Error(message), { code: "ENOENT" });
    },
    /** @type {Callback} */
    readFile(path, options, done = options) {
      if (path !== 0 && !isInput(path)) unsupported(`fs.readFile("${path}")`);
      const data = fs.readFileSync(path, options);
      schedule(() => done(null, data), 0);
    },
    /** @type {Callback} */
    createReadStream: (path, options) =>
      isInput(path) && !options && unread === host.input && isFlowing === undefined
        ? stdin
        : unsupported(`fs.createReadStream("${path}", …)`),
    /** @param {number} descriptor @param {Uint8Array} buffer */
    readSync(descriptor, buffer, offset = 0, length = buffer.length - offset, position = -1) {
      const isPlain = descriptor === 0 && typeof offset === "number" && (position ?? -1) === -1;
      if (!isPlain || offset + length > buffer.length) unsupported(`fs.readSync(${descriptor}, …)`);
      const bytes = Bytes.from(take(length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @type {Callback} */
    writeSync: (descriptor, data, ...rest) =>
      rest.length > 0 ? unsupported("fs.writeSync(…, …, position)") : write(descriptor, data),
    /** @type {Callback} */
    writeFileSync(path, data, options) {
      if (typeof path === "number") return void write(path, data);
      if (options || resolve(path, "..") !== FOLDER) unsupported(`fs.writeFileSync("${path}", …)`);
      files.set(resolve(path), textOf(data));
      if (exitCode === undefined) host.onFileWritten?.(join(path), textOf(data));
    },
  };

  const filename = resolve(host.script);
  const process = partial("process", {
    ...emitter("process", ["beforeExit", "uncaughtException", "unhandledRejection"]),
    ...{ stdin, stdout, stderr, platform: "linux", env: { ...host.env }, argv: ["node", filename] },
    exitCode: /** @type {any} */ (undefined),
    cwd: () => FOLDER,
    hrtime,
    uptime: () => (performance.now() - began) / 1000,
    memoryUsage: partial("process.memoryUsage", () => ({ ...host.memoryUsage() })),
    /** @param {unknown} code */
    exit(code) {
      end(code);
      throw new Error("the program has ended");
    },
    /** @type {Callback} */
    nextTick(callback, ...values) {
      ticks.push(() => callback(...values));
      schedule(() => {}, -Infinity);
    },
  });
  /** @type {Record<string, object>} */
  const modules = {
    ...{ console, fs, process, path: { join, resolve }, readline: { createInterface } },
    perf_hooks: { performance },
    util: {
      format: partial("util.format", host.util.format.bind(null)),
      inspect: partial("util.inspect", host.util.inspect.bind(null)),
    },
  };
  // Editors add imports that nothing uses, so a module or its member fails only when it is used.
  /** @type {(what: string, get?: ProxyHandler<object>["get"]) => unknown} */
  const unusable = (what, get = () => unsupported(what)) => {
    host.onInexact?.();
    const fail = () => unsupported(what);
    return new Proxy(Object.bind(null), { get, apply: fail, construct: fail });
  };
  const loaded = new Map(
    Object.entries(modules).map(([id, module]) => [id, partial(id, module, unusable)]),
  );
  const module = partial("module", { exports: {}, parent: null });
  /** @param {string} request */
  function require(request) {
    const id = request.replace(/^node:/, "");
    if (loaded.has(id)) return loaded.get(id);
    host.onInexact?.();
    if (!NODE_MODULES.includes(id.split("/")[0])) throw new Error(`Cannot find module '${id}'`);
    const members = partial(id, id === "os" ? { EOL: "\n" } : {}, unusable);
    return unusable(id, (_, key) => Reflect.get(members, key));
  }
  require.main = module;

  Object.assign(globalThis, {
    global: globalThis,
    process,
    console: partial("console", console),
    Buffer: partial("Buffer", Bytes),
    ...{ setTimeout: timer(false), setInterval: timer(true) },
    ...{ clearTimeout: clearTimer, clearInterval: clearTimer, clearImmediate: clearTimer },
    /** @type {Callback} */
    setImmediate: (callback, ...values) => schedule(() => callback(...values), 0),
    /** @param {Callback} callback */
    queueMicrotask: (callback) => void Promise.resolve().then(callback),
  });
  host.onUnhandledRejection((reason) => attempt(() => crash(reason)));

  // The event loop. Each wait lets the program's promises settle.
  const values = [module.exports, partial("require", require), module, filename, FOLDER];
  attempt(() => main.apply(module.exports, values));
  for (await host.wait(0); exitCode === undefined; await host.wait(0)) {
    const [id, first] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
    const delay = first ? first.due - Date.now() : Infinity;
    if (id && delay <= 0) attempt(() => timers.delete(id) && first.task());
    else if (isPulled && arrived !== "end") attempt(announceInput);
    else if (isFlowing && !isInputOver) attempt(deliverInput);
    else if (id) await host.wait(delay);
    else attempt(end);
  }
  return exitCode;
}
