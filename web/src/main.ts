// Starts the page, and joins its parts.

import { mountCode } from "./code/index.ts";
import { find } from "./dom.ts";
import { mountFrame } from "./frame.ts";
import { mountPending } from "./pending.ts";
import { mountProblem } from "./problem.ts";
import { mountResult } from "./result/index.ts";

find("#loading").remove();
mountFrame();
mountProblem();
const code = mountCode({ onJudge: () => result.judge(), onChange: () => result.noteChange() });
const result = mountResult({ code, onOpenBoard: () => {} });
mountPending({ hasCode: code.source !== "" });
