// Starts the page, and joins its parts.

import init, { shapes } from "../generated/bishops_web.js";
import { mountCode } from "./code/index.ts";
import { find } from "./dom.ts";
import { mountFrame } from "./frame.ts";
import { mountProblem } from "./problem.ts";
import { mountResult } from "./result/index.ts";

await init();
document.body.insertAdjacentHTML("afterbegin", shapes());
find("#loading").remove();

mountFrame();
mountProblem();
const code = mountCode({ onJudge: () => result.judge(), onChange: () => result.noteChange() });
const result = mountResult({ code, onOpenBoard: () => {} });
