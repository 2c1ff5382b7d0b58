/**
 * @typedef {object} Host
 * @property {string} input Standard input.
 * @property {string} script The name of the program's file.
 * @property {Record<string, string>} files Texts, by their paths from the working folder.
 * @property {(descriptor: number, text: string) => void} write Standard output and error.
 * @property {(what: string) => void} unsupported Hears of a thing that is not imitated here.
 * @property {(milliseconds: number) => Promise<void>} wait Resolves in a later task, even for 0.
 * @property {(crash: (error: unknown) => void) => void} onUnhandledRejection
 * @property {(...values: unknown[]) => string} [format] Node's `util.format`, if the host has it.
 * @property {(error: unknown) => string} [describe] An uncaught error's text, if not its stack.
 * @property {(name: string, text: string) => void} [onFileWritten]
 * @property {object} [env] The environment's variables.
 * @typedef {(...values: any[]) => any} Callback
 */

/**
 * Runs a program with a stand-in for the parts of Node that contest programs use.
 *
 * It replaces globals such as `console`, and uses nothing outside itself but `TextEncoder` and
 * `TextDecoder`, so its text can be evaluated in a `vm` context or in a browser's worker.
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
    perf_hooks punycode querystring readline repl stream string_decoder test timers tls tty url util
    v8 vm worker_threads zlib`.split(/\s+/);

  /** @type {(what: string) => never} */
  const unsupported = (what) => {
    host.unsupported(what);
    throw new Error(`${what} is not available here`);
  };
  /**
   * Makes an object report any member that it lacks.
   * @type {<T extends object>(name: string, object: T, report?: (what: string) => unknown) => T}
   */
  const partial = (name, object, report = unsupported) =>
    new Proxy(object, {
      get: (target, key) =>
        key in target || typeof key === "symbol" || key === "then"
          ? Reflect.get(target, key)
          : report(`${name}.${key}`),
    });

  /** An event emitter that has only these events. @param {string} name @param {string[]} events */
  function emitter(name, events) {
    /** @type {{event: string, listener: Callback, once: boolean}[]} */
    let entries = [];
    /** @this {any} @param {string} event @param {Callback} listener */
    function on(event, listener, once = false) {
      if (!events.includes(event)) unsupported(`${name}'s event "${event}"`);
      entries.push({ event, listener, once });
      if (event === "data") isFlowing ??= true;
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
    exitCode ??= Number.isInteger(last) ? last & 255 : unsupported("such an exit code");
  }
  /** @param {any} error */
  function crash(error) {
    write(2, `${host.describe?.(error) ?? error?.stack ?? format(error)}\n`);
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

  // Output.
  class Bytes extends Uint8Array {
    /** @type {Callback} */
    static from = (data) =>
      new Bytes(typeof data === "string" ? new TextEncoder().encode(data) : data);
    /** @type {Callback} */
    static alloc = (size, fill) => new Bytes(size).fill(fill);
    static allocUnsafe = Bytes.alloc;
    /** @param {Bytes[]} parts */
    static concat = (parts) => new Bytes(parts.flatMap((part) => [...part]));
    toString(encoding = "utf8", start = 0, end = this.length) {
      if (!/^(utf-?8|ascii)$/i.test(encoding)) unsupported(`the encoding ${encoding}`);
      return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.subarray(start, end));
    }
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
    if (descriptor !== 1 && descriptor !== 2) unsupported(`writing to descriptor ${descriptor}`);
    if (exitCode === undefined) host.write(descriptor, textOf(data));
    return textOf(data).length;
  }
  /** @type {(value: any, depth?: number) => string} */
  const show = (value, depth = 0) => {
    if (typeof value === "bigint") return `${value}n`;
    if (Object.is(value, -0)) return "-0";
    if (typeof value !== "object" || value === null) return String(value);
    if (!Array.isArray(value) || depth > 2) return `[${value.constructor?.name}]`;
    return `[ ${value.map((item) => show(item, depth + 1)).join(", ")} ]`;
  };
  /** @type {Callback} */
  const plainFormat = (...values) => {
    const [first, ...rest] = values.length > 0 ? values : [""];
    const filled = show(first).replace(/%[dis]/g, (mark) => show(rest.shift() ?? mark));
    return [filled, ...rest.map((value) => show(value))].join(" ");
  };
  const format = host.format ?? plainFormat;
  /** @param {number} fd */
  const outputStream = (fd) =>
    partial("the output stream", {
      fd,
      isTTY: undefined,
      /** @param {unknown} data @param {unknown} [done] */
      write(data, done) {
        write(fd, data);
        if (done) process.nextTick(typeof done === "function" ? done : unsupported("an encoding"));
        return true;
      },
    });
  const [stdout, stderr] = [outputStream(1), outputStream(2)];
  /** @type {(stream: typeof stdout) => Callback} */
  const printTo =
    (stream) =>
    (...values) =>
      void stream.write(`${format(...values)}\n`);
  const [log, error] = [printTo(stdout), printTo(stderr)];
  const printers = { log, info: log, debug: log, error, warn: error };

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
  /** @type {(change: Callback) => Callback} */
  const chained = (change) => (value) => {
    change(value);
    return stdin;
  };
  const stdin = partial("process.stdin", {
    ...emitter("process.stdin", ["data", "end", "close", "error"]),
    fd: 0,
    isTTY: undefined,
    setEncoding: chained((encoding) => (inputEncoding = encoding)),
    resume: chained(() => (isFlowing = true)),
    pause: chained(() => (isFlowing = false)),
    [Symbol.asyncIterator]: () => iterate(stdin, "data", "end"),
  });
  function deliverInput() {
    if (unread) return stdin.emit("data", encoded(take(), inputEncoding));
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
    const isPlain = options === stdin || (options.input === stdin && !options.terminal);
    if (!isPlain) unsupported("readline on anything but standard input");
    /** @type {Callback | undefined} */
    let onAnswer;
    let isClosed = false;
    const lines = partial("readline", {
      ...emitter("readline", ["line", "close", "error", "SIGINT"]),
      close() {
        if (isClosed) return;
        isClosed = true;
        stdin.pause();
        lines.emit("close");
      },
      /** @param {string} prompt @param {Callback} callback */
      question(prompt, callback) {
        if (isClosed || onAnswer) unsupported("such a question");
        output?.write(prompt);
        onAnswer = callback;
      },
      [Symbol.asyncIterator]: () => iterate(lines, "line", "close"),
    });
    stdin.resume().on("end", lines.close);
    stdin.on("data", (chunk) => {
      if (isClosed) return;
      // The rest of a chunk's lines come even after `close`, as in Node.
      for (const line of `${chunk}`.replace(/\n$/, "").split("\n")) {
        const answer = onAnswer;
        onAnswer = undefined;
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
    if (text === undefined && !resolve(path).startsWith(`${FOLDER}/`)) host.unsupported(path);
    return text;
  }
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
      if (path !== 0 && path !== "/dev/stdin") unsupported("such a readFile");
      const data = fs.readFileSync(path, options);
      schedule(() => done(null, data), 0);
    },
    /** @type {Callback} */
    createReadStream: (path, options) =>
      path === "/dev/stdin" && !options && unread === host.input && isFlowing === undefined
        ? stdin
        : unsupported("such a createReadStream"),
    /** @param {number} descriptor @param {Uint8Array} buffer */
    readSync(descriptor, buffer, offset = 0, length = buffer.length - offset, position = -1) {
      const isPlain = descriptor === 0 && typeof offset === "number" && (position ?? -1) === -1;
      if (!isPlain || offset + length > buffer.length) unsupported("such a readSync");
      const bytes = Bytes.from(take(length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @type {Callback} */
    writeSync: (descriptor, data, ...rest) =>
      rest.length > 0 ? unsupported("such a writeSync") : write(descriptor, data),
    /** @type {Callback} */
    writeFileSync(path, data, options) {
      if (typeof path === "number") return void write(path, data);
      if (options || resolve(path, "..") !== FOLDER) unsupported(`writing to ${path}`);
      files.set(resolve(path), textOf(data));
      if (exitCode === undefined) host.onFileWritten?.(join(path), textOf(data));
    },
  };

  const filename = resolve(host.script);
  const process = partial("process", {
    ...emitter("process", ["exit"]),
    ...{ stdin, stdout, stderr, platform: "linux", env: { ...host.env }, argv: ["node", filename] },
    exitCode: /** @type {any} */ (undefined),
    cwd: () => FOLDER,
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
  const modules = { fs, process, path: { join, resolve }, readline: { createInterface } };
  // Editors add imports that nothing uses, so what a module lacks fails only when it is used.
  /** @type {(what: string) => unknown} */
  const unusable = (what) => {
    host.unsupported(what);
    const fail = () => unsupported(what);
    return new Proxy(Object, { get: fail, apply: fail, construct: fail });
  };
  const loaded = new Map(
    Object.entries(modules).map(([id, module]) => [id, partial(id, module, unusable)]),
  );
  const module = partial("module", { exports: {}, parent: null });
  /** @param {string} request */
  function require(request) {
    const id = request.replace(/^node:/, "");
    if (loaded.has(id)) return loaded.get(id);
    host.unsupported(`the module ${id}`);
    if (!NODE_MODULES.includes(id.split("/")[0])) throw new Error(`Cannot find module '${id}'`);
    const members = id === "console" ? printers : id === "os" ? { EOL: "\n" } : {};
    return partial(id, members, unusable);
  }
  require.main = module;

  Object.assign(globalThis, {
    global: globalThis,
    process,
    console: partial("console", printers),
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
  attempt(() => main.call(module.exports, module.exports, require, module, filename, FOLDER));
  for (await host.wait(0); exitCode === undefined; await host.wait(0)) {
    const [id, first] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
    const delay = first ? first.due - Date.now() : Infinity;
    if (id && delay <= 0) attempt(() => timers.delete(id) && first.task());
    else if (isFlowing && !isInputOver) attempt(deliverInput);
    else if (id) await host.wait(delay);
    else attempt(end);
  }
  return exitCode;
}
