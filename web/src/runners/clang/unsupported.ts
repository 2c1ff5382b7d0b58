// Tells what GCC has on Linux and our clang lacks from the program's own errors.
//
// Templates include headers that nothing uses, so a missing header is supplied empty. Only an error
// about a name that it would have declared stops the judging. Headers are listed by name, since a
// misspelt one is the program's error.

import type { Tree } from "@yowasp/clang";
import type { Feature } from "../program.ts";

/** Matches any one of these patterns, whole. */
const oneOf = (patterns: string) => new RegExp(`^(?:${patterns.trim().split(/\s+/).join("|")})$`);

const POLICY_BASED = String.raw`tree trie gp_hash_table cc_hash_table null_type \w+_tag __gnu_pbds
  priority_queue \w+_node_update`;

/** The headers that are missing, and the names that they declare. */
const HEADERS = [
  [
    String.raw`ext/pb_ds/(assoc_container|priority_queue|exception|tag_and_trait|\w+_policy)\.hpp
    ext/pb_ds/detail/standard_policies\.hpp`,
    POLICY_BASED,
  ],
  ["ext/rope", "[cw]?rope"],
  [String.raw`bits/extc\+\+\.h`, `${POLICY_BASED} [cw]?rope`],
  [String.raw`(x86|[ienpstwx]mm|ia32)intrin\.h cpuid\.h`, String.raw`_\w+`],
  [String.raw`omp\.h`, String.raw`omp_\w+`],
  [String.raw`setjmp\.h csetjmp`, String.raw`\w*jmp\w*`],
  [String.raw`sys/mman\.h`, String.raw`mmap munmap madvise (PROT|MAP|MADV)_\w+`],
  [
    String.raw`(ext|tr1|tr2|debug|parallel)/(?!pb_ds|hash_map|hash_set)[\w.]+
    bits/(stdtr1c\+\+|c\+\+config|stl_\w+)\.h experimental/(algorithm|filesystem|numeric|optional)
    (error|execinfo|grp|netdb|pwd|quadmath|spawn|syslog|termios?|ucontext|ulimit|wait)\.h
    sys/(cdefs|epoll|ipc|msg|prctl|ptrace|queue|sem|shm|termios|unistd|wait)\.h linux/\w+\.h`,
    ".*",
  ],
].map((row) => row.map(oneOf));

/** The headers that we have only in part, and the names that they lack. */
const PARTS = [
  [String.raw`unistd\.h`, "v?fork pipe alarm pause dup2? exec[lv]p?e? getp?pid gete?[ug]id nice"],
  [String.raw`signal\.h csignal`, String.raw`kill sig[a-z]+ SA_\w+`],
  [
    String.raw`sys/(resource|time)\.h`,
    String.raw`[gs]etrlimit rlimit rlim_t RLIM\w+ ru_\w+ [gs]etitimer itimerval`,
  ],
  [String.raw`pthread\.h threads\.h`, String.raw`(pthread|thrd|mtx|cnd)_\w+`],
  [
    String.raw`bits/\w+\+\+\.h`,
    String.raw`j?thread this_thread \w*mutex lock_guard unique_lock atomic\w* async future promise
    condition_variable pthread_\w+ signal raise SIG[A-Z]+ \w*jmp\w* alarm fork getpid u?sleep`,
  ],
  [
    ".*",
    String.raw`_Find_(first|next) _Unchecked_\w+ __builtin_(ia32|cpu)_\w+ __gnu_cxx __gnu_pbds
    __(popcount|count[lr]_zero|bit_width) popen pclose tmpfile mkstemp u_?(int|long|short) __u?int\d+_t`,
  ],
].map((row) => row.map(oneOf));

const UNKNOWN_NAME =
  /error: (?:.*(?:undeclared|unknown|no [\w ]+ named|incomplete type) ?[^'\n]*'(?:struct )?|.*undefined symbol: )(\w+)/;

function headersOf(source: string): string[] {
  return Array.from(source.matchAll(/^\s*#\s*include\s*[<"](.+?)[>"]/gm), ([, header]) => header);
}

/** A folder with a stand-in for each missing header that the source includes. */
export function emptyHeaders(source: string): Tree {
  const root: Tree = {};
  for (const header of headersOf(source)) {
    if (!HEADERS.some(([missing]) => missing.test(header))) continue;
    const folders = header.split("/");
    const file = folders.pop() as string;
    let folder = root;
    for (const name of folders) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[file] = `#ifdef __cplusplus
      namespace __gnu_pbds {} namespace __gnu_cxx {}
      ${header.startsWith("bits/") ? "#include <bits/stdc++.h>" : ""}
      #endif\n`;
  }
  return root;
}

/** What the page lacks, if that is the cause of the first of these errors. */
export function unsupportedIn(file: string, source: string, errors: string): string | undefined {
  const error = /^.*error: .*/m.exec(errors)?.[0] ?? "";
  const name = UNKNOWN_NAME.exec(error)?.[1];
  if (name) {
    const headers = headersOf(source);
    const declarerIn = (table: RegExp[][]) =>
      headers.find((header) => table.some((row) => row[0].test(header) && row[1].test(name)));
    if (declarerIn(PARTS)) return name;
    const header = declarerIn(HEADERS);
    return header && `<${header}>`;
  }
  if (/in asm|<inline asm>|invalid instruction/.test(error)) return "asm";
  if (!file.endsWith(".c")) return /variable-sized/.test(error) ? "int a[n] = {…}" : undefined;
  // A brace that is never closed gives the same error, and then one more at the end of the file.
  if (!errors.includes("expected '}'") && /function definition is not allowed/.test(error))
    return "nested-functions" satisfies Feature;
}
