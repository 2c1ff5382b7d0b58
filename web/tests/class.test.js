// The teacher's page, from the download to the marks handed back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  asked,
  CORNER,
  download,
  drop,
  EIGHT,
  edited,
  fileOf,
  folderOf,
  judge,
  markBox,
  moodle,
  RIGHT,
  read,
  rows,
  SEVEN,
  sees,
  unzipped,
  zipOf,
} from "./classes.js";
import { assertAccessible, PHONE, useSite } from "./site.js";

const visitSite = useSite();
const visit = (options, check) =>
  visitSite({ address: "class.html", isUntouched: true, ...options }, check);

test("a class is judged, marked, kept, regraded, handed back, moved and erased", async () => {
  const first = {
    김하늘_11: RIGHT,
    "<b>Lee_12": SEVEN,
    Park_13: `// mine\n${SEVEN}`,
    Gone_14: SEVEN,
  };
  const second = moodle({ 김하늘_11: RIGHT, "<b>Lee_12": CORNER, Park_13: first.Park_13 });
  const marked = [
    "<b>Lee: wrong answer = 3 (held)",
    "Gone: not in the download = 3",
    "Park: wrong answer = 3",
    "김하늘: accepted = 10",
  ];
  let workbook;
  await visit({}, async (page) => {
    await page.setInputFiles("#files", moodle(first));
    await sees(page, "0 of 3 programs judged");
    await judge(page);
    assert.match(
      await page.textContent("tr:has(button:text('Park'))"),
      /\d%\s+Same as <b>Lee, Gone/,
    );
    await page.selectOption("#filter", "wrong answer (3)");
    await page.fill("#mark-all input", "3");
    await page.click("text=Give it to the 3 shown");
    await page.selectOption("#filter", "No mark yet (1)");
    await page.fill("#students input", "10");
    await page.fill("#comment", "<i>잘했어요</i>");
    assert.match(await page.textContent("#student"), /김하늘.*accepted.*one character away/s);
    await assertAccessible(page);

    await page.reload();
    await sees(page, "3 of 3 programs judged");
    await drop(page, second, "replace");
    await sees(page, "2 of 3 programs judged");
    await judge(page);
    assert.deepEqual(await rows(page), marked);

    const feedback = await download(page, "#feedback");
    const html = unzipped(feedback, "김하늘_11_assignsubmission_file/feedback.html");
    assert.match(html, /Mark: 10.*&lt;i&gt;잘했어요.*one character away/s);

    const csv =
      'Identifier,"Full name",Grade\r\n"Participant 11",김하늘,\r\n"Participant 99",Choi,1\r\n';
    await page.setInputFiles("#gradebook-file", fileOf("g.csv", csv));
    await page.selectOption("#column", "Grade");
    const filled = await download(page, "#gradebook");
    assert.ok(filled.endsWith("g-marked.csv"));
    assert.equal(readFileSync(filled, "utf8"), csv.replace("김하늘,", "김하늘,10"));
    await sees(page, "not in the class: 1 (Choi)");

    await page.fill("#search", "Lee");
    workbook = await download(page, "#workbook");
    page.once("dialog", (dialog) => dialog.accept());
    await page.click("#erase");
    await page.waitForSelector("#class", { state: "hidden" });
    assert.equal(await page.inputValue("#search"), "");
    await page.reload();
    await page.waitForSelector("#intake");
    assert.ok(await page.isHidden("#class"));
  });

  await visit({ ...PHONE, colorScheme: "dark" }, async (page) => {
    await page.setInputFiles("#files", workbook);
    await sees(page, "Drop the download too");
    assert.deepEqual(await rows(page), marked);
    await page.setInputFiles("#files", second);
    await sees(page, "0 of 3 programs judged");
    await page.click("#locale");
    await page.click("#students th button:text('Lee')");
    await sees(page, "코드가 바뀌기 전에 적은 점수와 코멘트입니다");
    assert.equal(await page.textContent("#notice"), "");
    await assertAccessible(page);
  });
});

test("a folder is grouped either way, and what is refused leaves the class alone", () =>
  visit({}, async (page) => {
    const files = ["a/kim.js", "a/lee.js", "b/park.js", "b/node_modules/x.js"];
    await page.setInputFiles(
      "#folder",
      folderOf(Object.fromEntries(files.map((name) => [name, SEVEN]))),
    );
    await sees(page, "read as one student with several files");
    assert.deepEqual(await page.locator("tbody th").allInnerTexts(), [
      "a\nkim.js, lee.js",
      "b\npark.js",
    ]);
    await page.selectOption("#group-by", "file");
    await sees(page, "Students: 3");
    for (const [name, refusal] of [
      ["a.zip", "a.zip: the zip is damaged"],
      ["a.xlsx", "no workbook of ours"],
      ["a.pdf", "There is no program"],
      ["a.csv", "no CSV of Canvas"],
    ]) {
      await page.setInputFiles("#files", fileOf(name, "text"));
      await sees(page, refusal);
    }
    assert.equal((await rows(page)).length, 3);
  }));

test("another class is asked about, and a gone student's mark can be typed anew", () =>
  visit({}, async (page) => {
    await page.setInputFiles("#files", moodle({ Bae_1: SEVEN, Cho_2: SEVEN }));
    await page.locator("#students input").first().focus();
    await page.keyboard.type("5\n7\n8");
    const other = moodle({ Ahn_3: SEVEN });
    for (const answer of ["dismiss", "accept"]) {
      assert.match(await asked(page, answer, () => drop(page, other, "replace")), /another class/);
      await sees(page, answer === "accept" ? "Students: 3" : "Students: 2");
    }
    await page.getByLabel("Mark: Bae").fill("");
    await page.keyboard.type("3");
    assert.deepEqual((await rows(page)).slice(1), [
      "Bae: not in the download = 3",
      "Cho: not in the download = 8",
    ]);
  }));

test("judging stops and goes on, in every language, and a bad program costs only its row", () =>
  visit({}, async (page) => {
    const files = {
      "a.py": read("src/cli/commands/export/matching.py"),
      "b.cpp": "int main() { return 0 }",
      "c.java": read("tests/programs/learners/WriteInt.java"),
      "d.js": 'require("os").cpus()',
      "e.rs": "fn main() {}",
      "f.pdf": "",
    };
    await page.setInputFiles("#files", zipOf(files));
    await page.click("#judge");
    await page.click("#stop");
    await page.click("#judge");
    await sees(page, /[1-4] of 5 programs judged/);
    // Leaving in good order blames nobody.
    await page.reload();
    await sees(page, "5 of 5 programs judged");
    const expected = [
      "a: accepted",
      "b: compile error",
      "c: wrong answer",
      "d: not judged",
      "e: not judged",
    ];
    assert.deepEqual(await rows(page), expected);
    await sees(page, "the page lacks os.cpus");
  }));

/** Ann has a mark and a comment, and Bob a mark, for code that they have since changed. */
async function holdTwoMarks(page) {
  await drop(page, moodle({ Ann_1: SEVEN, Bob_2: SEVEN }));
  await markBox(page, "Bob").fill("20");
  await markBox(page, "Ann").fill("10");
  await page.fill("#comment", "It only prints 7");
  await drop(page, moodle({ Ann_1: EIGHT, Bob_2: EIGHT }), "replace");
}

const BOTH_HELD = ["Ann: not judged yet = 10 (held)", "Bob: not judged yet = 20 (held)"];

async function feedbackOfAnn(page) {
  return unzipped(await download(page, "#feedback"), "Ann_1_assignsubmission_file/feedback.html");
}

test("a held mark is named at each download, and is handed back after one click", () =>
  visit({}, async (page) => {
    await holdTwoMarks(page);
    assert.doesNotMatch(await feedbackOfAnn(page), /Mark: 10|only prints/);
    assert.match(await page.textContent("#handed"), /confirm them: 2 \(Ann, Bob\)/);
    await page.getByLabel("Confirm: Ann").click();
    assert.match(await feedbackOfAnn(page), /Mark: 10.*only prints/s);
    assert.match(await page.textContent("#handed"), /confirm them: 1 \(Bob\)/);
  }));

test("a held mark is confirmed with no download, and that lasts", () =>
  visit({}, async (page) => {
    await holdTwoMarks(page);
    const workbook = await download(page, "#workbook");
    await asked(page, "accept", () => page.click("#erase"));
    await page.waitForSelector("#class", { state: "hidden" });
    await drop(page, workbook);
    assert.deepEqual(await rows(page), BOTH_HELD);
    await page.getByLabel("Confirm: Ann").click();
    await drop(page, moodle({ Ann_1: EIGHT, Bob_2: EIGHT }));
    assert.deepEqual(await rows(page), ["Ann: not judged yet = 10", BOTH_HELD[1]]);
  }));

test("a new mark confirms, but retyping does not, and an old comment is asked about", () =>
  visit({}, async (page) => {
    await holdTwoMarks(page);
    for (const name of ["Ann", "Bob"]) {
      await markBox(page, name).press("End");
      await page.keyboard.press("Backspace");
      await page.keyboard.type("0\n");
    }
    await markBox(page, "Ann").fill("");
    await page.locator("#comment").pressSequentially("!");
    assert.deepEqual(await rows(page), ["Ann: not judged yet (held)", BOTH_HELD[1]]);

    await markBox(page, "Ann").fill("4");
    assert.match(await asked(page, "dismiss", () => page.keyboard.press("Enter")), /only prints/);
    await page.keyboard.type("9\n");
    const bob = "Bob: not judged yet = 9";
    assert.deepEqual(await rows(page), ["Ann: not judged yet = 4 (held)", bob]);
    await markBox(page, "Ann").fill("5");
    await asked(page, "accept", () => page.click("#search"));
    assert.deepEqual(await rows(page), ["Ann: not judged yet = 5", bob]);
  }));

test("a mark for all names the held students first, and a search finds no student's copy", () =>
  visit({}, async (page) => {
    await holdTwoMarks(page);
    await sees(page, "Same as Ann");
    await page.fill("#search", "ann");
    await page.fill("#mark-all input", "10");
    const give = () => page.click("text=Give it to the 1 shown");
    assert.match(await asked(page, "dismiss", give), /^Changed since marked: Ann\./);
    assert.deepEqual(await rows(page), [BOTH_HELD[0]]);
    await asked(page, "accept", give);
    await page.fill("#search", "");
    assert.deepEqual(await rows(page), ["Ann: not judged yet = 10", BOTH_HELD[1]]);
  }));

test("a typed mark is a number in the workbook, and is flagged until that is downloaded", () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      // Plain HTTP has none.
      const persist = async () => document.body.classList.add("persisted");
      Object.defineProperty(navigator, "storage", { value: { persist } });
    });
  return visit({ prepare }, async (page) => {
    await drop(page, zipOf({ "kim_LATE_501_9001_a.js": SEVEN, "lee_502_9002_a.js": EIGHT }));
    assert.ok(await page.isHidden("#undownloaded"));
    await markBox(page, "kim").pressSequentially("6.50");
    assert.equal(await page.getAttribute("body", "class"), "persisted");
    assert.ok(await page.isVisible("#undownloaded"));
    const workbook = await download(page, "#workbook");
    assert.ok(await page.isHidden("#undownloaded"));
    assert.match(unzipped(workbook, "xl/worksheets/sheet1.xml"), /<c r="P2"[^t>]*><v>6.5</);
    await asked(page, "accept", () => drop(page, workbook));
    assert.equal((await rows(page))[0], "kim: not judged yet = 6.50");
    assert.deepEqual(
      await page.locator("tr:has(small:text-is('Late')) th button").allInnerTexts(),
      ["kim"],
    );
  });
});

test("a workbook whose marks cannot be told is refused, with all that came with it", () =>
  visit({}, async (page) => {
    await drop(page, moodle({ Ann_1: SEVEN }));
    await markBox(page, "Ann").fill("3");
    const workbook = await download(page, "#workbook");
    for (const [workbooks, refusal] of [
      [[edited(workbook, "Mark", "Points")], /edited.xlsx has no column “Mark”/],
      [[edited(workbook, "Cause", "Comment")], /edited.xlsx: two columns are named "Comment"/],
      [[workbook, edited(workbook, "Ann", "Ann")], /several workbooks: marks.xlsx, edited.xlsx/],
    ]) {
      await drop(page, [moodle({ Bob_2: SEVEN }), ...workbooks]);
      assert.match(await page.textContent("#notice"), refusal);
      assert.deepEqual(await rows(page), ["Ann: not judged yet = 3"]);
    }
  }));

test("a workbook in a dropped folder is read", () =>
  visit({}, async (page) => {
    const files = { "ann.js": SEVEN, "bob.js": EIGHT };
    await drop(page, zipOf(files));
    await markBox(page, "bob").fill("3");
    const workbook = readFileSync(await download(page, "#workbook"));
    await asked(page, "accept", () => page.click("#erase"));
    await page.waitForSelector("#class", { state: "hidden" });
    const folder = folderOf({ ...files, "marks.xlsx": workbook });
    const question = await asked(page, "accept", () => drop(page, folder, undefined, "#folder"));
    assert.match(question, /Take the marks and comments of class-\w+\/marks.xlsx/);
    assert.deepEqual(await rows(page), ["ann: not judged yet", "bob: not judged yet = 3"]);
  }));

test("a late file and another section are added, and a namesake gets no mark", () =>
  visit({}, async (page) => {
    const section = (files) => fileOf("download.zip", readFileSync(zipOf(files)));
    await drop(page, section({ "김민준/a.js": SEVEN, "이서연/a.js": SEVEN }));
    await drop(page, fileOf("late.js", SEVEN), "cancel");
    assert.equal((await rows(page)).length, 2);
    await drop(page, fileOf("late.js", SEVEN), "add");
    await markBox(page, "김민준").fill("3");
    await drop(page, section({ "김민준/a.js": EIGHT, "박서준/a.js": EIGHT }), "add");
    await page.reload();
    await sees(page, "Students: 5");
    const marked = (await rows(page)).filter((row) => row.includes("="));
    assert.deepEqual(marked, ["김민준 (download.zip/김민준): not judged yet = 3"]);
  }));

test("sections of students' folders get a row for each student", () =>
  visit({}, async (page) => {
    await drop(page, zipOf({ "1/ann/a.js": SEVEN, "1/bob/a.js": SEVEN, "2/cho/a.js": SEVEN }));
    await page.selectOption("#group-by", "subfolder");
    await sees(page, "Students: 3");
    assert.deepEqual(await page.locator("tbody th button").allInnerTexts(), ["ann", "bob", "cho"]);
  }));

test("a draft's verdict is not final while another file waits, and the file that counts is named", () =>
  visit({}, async (page) => {
    const draft = { "Ann_1_assignsubmission_file/draft.js": SEVEN };
    await drop(page, zipOf(draft));
    await judge(page);
    await drop(page, zipOf({ ...draft, "Ann_1_assignsubmission_file/last.js": RIGHT }), "replace");
    assert.deepEqual(await rows(page), ["Ann: not judged yet"]);
    assert.equal(await page.locator(".counted").count(), 0);
    await judge(page);
    assert.equal(await page.textContent(".counted"), "Counted: last.js");
  }));

test("a failed download's notice ends with the retry", () =>
  visit({}, async (page) => {
    await drop(page, fileOf("ann.js", "unclosed("));
    await page.route("**/judge-worker-*.js", (route) => route.abort(), { times: 1 });
    await judge(page);
    assert.match(await page.textContent("#notice"), /could not be downloaded/);
    await judge(page);
    assert.equal(await page.textContent("#notice"), "");
    assert.deepEqual(await rows(page), ["ann: compile error"]);
  }));

async function newTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await tab.waitForSelector("#loading", { state: "detached" });
  return tab;
}

test("of two tabs that load together, one is live", () =>
  visit({}, async (page) => {
    await drop(page, moodle({ Ann_1: SEVEN }));
    const tabs = await Promise.all([newTab(page), newTab(page)]);
    await sees(page, "open in another tab");
    await Promise.any(tabs.map((tab) => sees(tab, "open in another tab")));
    const areLive = await Promise.all(tabs.map((tab) => tab.isVisible("#students")));
    assert.deepEqual(areLive.sort(), [false, true]);
  }));

test("a tab that has not heard of the next one cannot overwrite its marks", () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
    });
  return visit({ prepare }, async (page) => {
    await drop(page, moodle({ Ann_1: SEVEN, Bob_2: SEVEN }));
    const next = await newTab(page);
    await markBox(next, "Ann").fill("5");
    await markBox(page, "Bob").fill("1");
    await sees(page, "open in another tab");
    const expected = ["Ann: not judged yet = 5", "Bob: not judged yet"];
    assert.deepEqual(await rows(await newTab(page)), expected);
  });
});

test("a tab that stood still for minutes judges its program again", () =>
  visit({ prepare: (page) => page.clock.install() }, async (page) => {
    await drop(page, moodle({ Ann_1: RIGHT }));
    const held = page.waitForRequest("**/judge-worker-*.js");
    await page.route("**/judge-worker-*.js", () => {}, { times: 1 });
    await page.click("#judge");
    await held;
    await page.clock.fastForward("04:00");
    await sees(page, "1 of 1 programs judged");
    assert.deepEqual(await rows(page), ["Ann: accepted"]);
  }));

/** Crashes the tab while it judges Hog's program, and opens another. */
async function crash(page) {
  await page.locator("#stage").getByText("Hog: ").waitFor();
  const address = page.url();
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  return newTab(page, address);
}

test("a program is given up at its second crash, and another tab is no crash", () =>
  visit({}, async (page) => {
    await drop(page, moodle({ Hog_1: "for (;;);", Kim_2: RIGHT }));
    await page.click("#judge");
    const second = await crash(page);
    await second.locator("#stage").getByText("Hog: ").waitFor();
    const last = await crash(await newTab(second));
    await sees(last, "2 of 2 programs judged");
    assert.deepEqual(await rows(last), ["Hog: not judged", "Kim: accepted"]);
    await sees(last, "tab ended abruptly twice");
  }));

test("a class that the released page stored opens whole", () =>
  visit({}, async (page) => {
    // What that page had in IndexedDB, with each file's bytes as text.
    const stored = JSON.parse(read("web/tests/stored-class-1.json"));
    await page.evaluate(async (stored) => {
      for (const file of stored.files) file.bytes = new TextEncoder().encode(file.bytes);
      const opening = indexedDB.open("bishops.class");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction("version 1", "readwrite");
      const store = transaction.objectStore("version 1");
      store.clear();
      for (const [key, value] of Object.entries(stored)) store.put(value, key);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    }, stored);
    await page.reload();
    await sees(page, "2 of 2 programs judged");
    assert.deepEqual(await rows(page), [
      "Ann: compile error = 10.0",
      "Bob: compile error = 4 (held)",
      "Gone: not in the download = 2",
      "김민준 (3): compile error = A+",
      "김민준 (4): compile error = 7",
    ]);
    assert.match(await page.textContent("tbody tr:last-child"), /괄호를 닫으세요/);
    assert.ok(await page.isVisible("#undownloaded"));
  }));
