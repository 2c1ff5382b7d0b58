// The names that Node 20 has. A program that uses one that our stand-in lacks gets no verdict, and
// one that uses any other, such as `console.Log`, fails as it does in Node.

const words = (text: string): string[] => text.split(/\s+/);

/** The globals that neither the language nor the stand-in supplies. */
export const GLOBALS = words(`AbortController AbortSignal Blob BroadcastChannel
  ByteLengthQueuingStrategy CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent
  DOMException DecompressionStream Event EventTarget File FormData Headers MessageChannel
  MessageEvent MessagePort Performance PerformanceEntry PerformanceMark PerformanceMeasure
  PerformanceObserver PerformanceObserverEntryList PerformanceResourceTiming
  ReadableByteStreamController ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest
  ReadableStreamDefaultController ReadableStreamDefaultReader Request Response SharedArrayBuffer
  SubtleCrypto TextDecoderStream TextEncoderStream TransformStream
  TransformStreamDefaultController URLSearchParams WritableStream
  WritableStreamDefaultController WritableStreamDefaultWriter crypto fetch`);

const EMITTER = `addListener emit eventNames getMaxListeners listenerCount listeners off on once
  prependListener prependOnceListener rawListeners removeAllListeners removeListener
  setMaxListeners`;

const OUTPUT = `${EMITTER} autoClose closed cork destroy destroySoon destroyed end errored fd
  pipe readable setDefaultEncoding uncork writable writableAborted writableBuffer writableCorked
  writableEnded writableFinished writableHighWaterMark writableLength writableNeedDrain
  writableObjectMode write`;

export const MEMBERS: Record<string, string[]> = {
  Buffer: words(`alloc allocUnsafe allocUnsafeSlow byteLength compare concat copyBytesFrom from
    isBuffer isEncoding of poolSize`),
  "Buffer.prototype": words(`asciiSlice asciiWrite base64Slice base64Write base64urlSlice
    base64urlWrite compare copy equals hexSlice hexWrite inspect latin1Slice latin1Write offset
    parent readBigInt64BE readBigInt64LE readBigUInt64BE readBigUInt64LE readBigUint64BE
    readBigUint64LE readDoubleBE readDoubleLE readFloatBE readFloatLE readInt16BE readInt16LE
    readInt32BE readInt32LE readInt8 readIntBE readIntLE readUInt16BE readUInt16LE readUInt32BE
    readUInt32LE readUInt8 readUIntBE readUIntLE readUint16BE readUint16LE readUint32BE
    readUint32LE readUint8 readUintBE readUintLE swap16 swap32 swap64 toJSON ucs2Slice ucs2Write
    utf8Slice utf8Write write writeBigInt64BE writeBigInt64LE writeBigUInt64BE writeBigUInt64LE
    writeBigUint64BE writeBigUint64LE writeDoubleBE writeDoubleLE writeFloatBE writeFloatLE
    writeInt16BE writeInt16LE writeInt32BE writeInt32LE writeInt8 writeIntBE writeIntLE
    writeUInt16BE writeUInt16LE writeUInt32BE writeUInt32LE writeUInt8 writeUIntBE writeUIntLE
    writeUint16BE writeUint16LE writeUint32BE writeUint32LE writeUint8 writeUintBE writeUintLE`),
  console: words(`Console assert clear context count countReset createTask debug dir dirxml
    error group groupCollapsed groupEnd info log profile profileEnd table time timeEnd timeLog
    timeStamp trace warn`),
  fs: words(`Dir Dirent F_OK FileReadStream FileWriteStream R_OK ReadStream Stats W_OK
    WriteStream X_OK access accessSync appendFile appendFileSync chmod chmodSync chown chownSync
    close closeSync constants copyFile copyFileSync cp cpSync createReadStream createWriteStream
    exists existsSync fchmod fchmodSync fchown fchownSync fdatasync fdatasyncSync fstat
    fstatSync fsync fsyncSync ftruncate ftruncateSync futimes futimesSync lchmod lchmodSync
    lchown lchownSync link linkSync lstat lstatSync lutimes lutimesSync mkdir mkdirSync mkdtemp
    mkdtempSync open openAsBlob openSync opendir opendirSync promises read readFile readFileSync
    readSync readdir readdirSync readlink readlinkSync readv readvSync realpath realpathSync
    rename renameSync rm rmSync rmdir rmdirSync stat statSync statfs statfsSync symlink
    symlinkSync truncate truncateSync unlink unlinkSync unwatchFile utimes utimesSync watch
    watchFile write writeFile writeFileSync writeSync writev writevSync`),
  path: words(`basename delimiter dirname extname format isAbsolute join matchesGlob normalize
    parse posix relative resolve sep toNamespacedPath win32`),
  process: words(`${EMITTER} abort allowedNodeEnvironmentFlags arch argv argv0 assert
    availableMemory binding chdir config constrainedMemory cpuUsage cwd debugPort dlopen domain
    emitWarning env execArgv execPath exit exitCode features getActiveResourcesInfo
    getBuiltinModule getegid geteuid getgid getgroups getuid hasUncaughtExceptionCaptureCallback
    hrtime initgroups kill loadEnvFile mainModule memoryUsage moduleLoadList nextTick openStdin
    pid platform ppid reallyExit release report resourceUsage setSourceMapsEnabled
    setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups setuid
    sourceMapsEnabled stderr stdin stdout title umask uptime version versions`),
  "process.stdin": words(`${EMITTER} asIndexedPairs autoClose bytesRead close closed compose
    destroy destroyed drop end errored every fd filter find flatMap forEach isPaused iterator
    map open pause pending pipe pos push read readable readableAborted readableBuffer
    readableDidRead readableEncoding readableEnded readableFlowing readableHighWaterMark
    readableLength readableObjectMode reduce resume setEncoding some start take toArray unpipe
    unshift wrap`),
  readline: words(`Interface clearLine clearScreenDown createInterface cursorTo
    emitKeypressEvents moveCursor promises`),
  "readline.Interface": words(`${EMITTER} clearLine close columns completer crlfDelay
    escapeCodeTimeout getCursorPos getPrompt history historySize input isCompletionEnabled line
    output pause prompt question removeHistoryDuplicates resume setPrompt tabSize terminal write`),
  "process.stdout": words(OUTPUT),
  "process.stderr": words(OUTPUT),
};
