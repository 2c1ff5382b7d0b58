// C and C++ in the browser. A compilation takes seconds, so each program here tests many things.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openBarePage } from "./bare.js";

const { page, close, checkOutcomes } = await openBarePage();
after(close);

const runAll = (...values) => page.evaluate((values) => runAll(...values), values);
const ending = ({ end, code }) => [end, code].join(" ").trim();

test("a download can fail, be stopped and be tried again, and is then kept", async () => {
  const attempt = (stopAt) =>
    page.evaluate(async (stopAt) => {
      const [stop, stages] = [new AbortController(), new Set()];
      const onProgress = ({ stage }) => {
        stages.add(stage);
        if (stage === stopAt) stop.abort();
      };
      const options = { onProgress, signal: stop.signal };
      const source = `int main() { return 0; } // ${stopAt}`;
      const failure = await buildWith("c", source, options).then(
        () => "",
        (error) => error.message,
      );
      return { failure, stages: [...stages] };
    }, stopAt);

  await page.evaluate(() => {
    const real = fetch;
    globalThis.fetch = async () => {
      globalThis.fetch = real;
      return new Response("", { status: 503 });
    };
  });
  assert.match((await attempt()).failure, /status 503/);
  assert.match((await attempt("downloading")).failure, /abort/);
  assert.deepEqual((await attempt("starting")).stages, ["downloading", "starting"]);
  assert.deepEqual(await attempt(), { failure: "", stages: ["starting", "compiling"] });
  assert.deepEqual(await attempt(null), { failure: "", stages: ["compiling"] });
});

test("old C runs, and each way to fail gets its verdict", async () => {
  const source = `#include <stdio.h>
    #include <stdlib.h>
    int runs, few[3], *volatile nowhere;
    deep(n) { few[n % 3]++; return deep(n + 1) - few[0] * deep(n + 2); }
    main() {
      char line[9];
      volatile int zero = 0;
      switch (gets(line), *line) {
        case 'l': for (;;);
        case 'f': for (;;) puts("flood flood flood flood");
        case 'm': for (;;) memset(nowhere = malloc(1 << 20), 1, 1 << 20);
        case 'r': return deep(0);
        case 'n': *nowhere = 1; break;
        case 'z': return 7 / zero;
        case 'a': abort();
        case 'e': exit(-1);
        case 'i': return few[zero - 1LL];
      }
      system("pause");
      printf("%d %d\\n", ++runs, ONLINE_JUDGE + BOJ);
    }`;
  const endings = {
    loop: "out-of-time",
    flood: "flooded",
    memory: "out-of-memory",
    recursion: "signal 11",
    null: "signal 11",
    zero: "signal 8",
    abort: "signal 6",
    exit: "exit 255",
    well: "exit 0",
    twice: "exit 0",
  };
  const jobs = Object.keys(endings).map((input) => ({
    input,
    seconds: input === "loop" ? 0.2 : 60,
  }));
  const runs = await runAll("c", source, jobs);
  assert.deepEqual(runs.map(ending), Object.values(endings));
  assert.equal(runs.at(-1).output, "1 2\n");

  const checked = ["index", "null", "zero"].map((input) => ({ input }));
  const [index, nowhere, zero] = await runAll("c", source, checked, "checked");
  assert.match(index.errors, /^main\.c:17:\d+: runtime error: index -1 out of bounds .*'int\[3\]'/);
  assert.match(nowhere.errors, /^main\.c:13:\d+: runtime error: .*null pointer/);
  assert.match(zero.errors, /FPE\n +#0 0x\w+ at main\.c:14\n/);
});

test("C++ written for GCC runs, with its exceptions", async () => {
  const source = `#include <iostream>
    #include <algorithm>
    #include <vector>
    using namespace std;
    int visit[3];
    struct Note { ~Note() { cout << "unwound "; } };
    int main() {
      ios::sync_with_stdio(false);
      int n, large[2000][2000];
      cin >> n;
      fill(large[0], large[n], -1);
      int row[n] = {0,}; bool grid[n][n] = {{false}};
      unsigned long mask = 1UL << 40;
      cout << row[1] + grid[1][1] + visit[0] + large[1][n] << ' ' << mask << ' ' << __gcd(n, 6) << ' ';
      try { Note note; throw n; } catch (char) {} catch (int thrown) { cout << thrown << ' '; }
      try {
        try { stoi("x"); } catch (...) { throw; }
      } catch (out_of_range &) {} catch (const exception &error) { cout << error.what(); }
      return vector<int>(5).at(n);
    }`;
  const [run, uncaught] = await runAll("cpp", source, [{ input: "4" }, { input: "5" }]);
  assert.equal(run.output, "-1 1099511627776 2 unwound 4 stoi: no conversion");
  assert.equal(ending(run), "exit 0");
  assert.equal(ending(uncaught), "signal 6");
  assert.match(
    uncaught.errors,
    /^terminate called after throwing an instance of 'std::out_of_range'/,
  );
  const standard = (source) => buildWith("cpp", source).then((program) => program.standard);
  assert.equal(await page.evaluate(standard, source), undefined);
  assert.equal(await page.evaluate(standard, "consteval int f() { return 0; } int main() {}"), 20);
});

test("a program's files are supplied and collected", async () => {
  const copying = (path) => `#include <stdio.h>
    void main() { freopen("${path}", "r", stdin); freopen("out", "w", stdout); putchar(getchar()); fflush(stdout); }`;
  const runs = [
    ...(await runAll("c", copying("../data/in.txt"), [{ input: "a", files: ["../data/in.txt"] }])),
    ...(await runAll("c", copying("/dev/stdin"), [{ input: "b" }])),
  ];
  assert.deepEqual(
    runs.map((run) => run.written),
    [[["out", "a"]], [["out", "b"]]],
  );
  assert.equal(ending(runs[0]), "exit 1");
});

test("what the page lacks of GCC gets no verdict, and a program's own error does", async () => {
  const including = (headers, code) => `${headers.replace(/(\S+) ?/g, "#include <$1>\n")}${code}`;
  const policies = "ext/pb_ds/assoc_container.hpp ext/pb_ds/tree_policy.hpp";
  const main = (body) => `using namespace __gnu_pbds; int main() { ${body} }`;
  await checkOutcomes("cpp", [
    [
      including(
        `cstdio ${policies} ext/rope immintrin.h sys/wait.h`,
        main('printf("%.1Lf", 7.0L);'),
      ),
      "7.0",
    ],
    [
      including(policies, main("gp_hash_table<int, int> seen;")),
      "unsupported: <ext/pb_ds/assoc_container.hpp>",
    ],
    [including(policies, main("return anwser;")), /undeclared identifier 'anwser'/],
    [including("bits/stdc+.h", ""), /file not found/],
    [
      including("bitset", "int main() { return std::bitset<9>()._Find_first(); }"),
      "unsupported: _Find_first",
    ],
    [including("thread", "int main() { std::thread([] {}).join(); }"), "unsupported: threads"],
    [
      including("sys/resource.h", "int main() { rlimit stack; getrlimit(RLIMIT_STACK, &stack); }"),
      /^unsupported: \w*rlimit$/,
    ],
  ]);
  await checkOutcomes("c", [
    [
      including("pthread.h", "main() { pthread_t id; pthread_create(&id, 0, 0, 0); }"),
      "unsupported: threads",
    ],
    [including("unistd.h", "main() { fork(); }"), "unsupported: fork"],
    [including("setjmp.h", "jmp_buf out; main() { setjmp(out); }"), "unsupported: <setjmp.h>"],
    [including("conio.h", "main() {}"), /file not found/],
    ["int main() { int f() { return 0; } return f(); }", "unsupported: nested-functions"],
    ["int f() { int main() { return 0; }", /function definition is not allowed/],
  ]);
});

test("a program without main does not compile", async () => {
  assert.match(await runAll("c", "int mian() {}", []), /undefined symbol: main/);
});

test("a printf format of the wrong width prints as on Linux", async () => {
  const body = `int one = 1; long long two = 2; double half = 0.5;
    printf("비숍 %lld %d %d %ld %llu %.1f", one, two, one, two, sizeof one, half);`;
  for (const language of ["c", "cpp"]) {
    await checkOutcomes(language, [
      [`#include <stdio.h>\nint main() { ${body} }`, "비숍 1 2 1 2 4 0.5"],
    ]);
  }
});

test("static arrays count as far as they are used, and zeros in them are a caveat", async () => {
  const source = `#include <stdio.h>
    #include <string.h>
    char table[200 << 20];
    int main() { int fill, size; scanf("%d %d", &fill, &size); memset(table, fill, size << 20); return table[size] - fill; }`;
  const runs = await runAll(
    "c",
    source,
    ["1 200", "1 100", "0 200"].map((input) => ({ input })),
  );
  assert.deepEqual(
    runs.map(({ end, caveat }) => [end, caveat]),
    [
      ["out-of-memory", undefined],
      ["exit", "static-memory"],
      ["exit", "static-memory"],
    ],
  );
});
