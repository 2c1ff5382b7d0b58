import { texts } from "../locale.ts";

export const text = texts({
  title: { en: "Grade a class", ko: "반 전체 채점" },
  purpose: {
    en: "Judge a class’s programs for problem 1799, mark them, and hand them back. Nothing leaves this browser.",
    ko: "1799번(비숍) 과제를 한꺼번에 채점하고 점수를 매겨 돌려줍니다. 어떤 자료도 이 브라우저 밖으로 나가지 않습니다.",
  },
  learnersPage: { en: "For learners", ko: "학생용" },
  guide: { en: "Guide", ko: "사용 안내" },
  otherLocale: { en: "한국어", ko: "English" },

  dropHere: {
    en: "Drop the course site’s zip, a folder or files here. A newer download takes the place of the last, and marks are kept. To go on from another computer, drop the workbook too.",
    ko: "과제 사이트에서 내려받은 zip 파일이나 폴더, 소스 파일을 여기에 끌어다 놓으세요. 새로 내려받은 제출물을 놓으면 이전 것과 바뀌고 점수는 그대로 남습니다. 다른 컴퓨터에서 하던 채점을 이어 가려면 엑셀 파일도 함께 놓으세요.",
  },
  chooseFiles: { en: "Choose files", ko: "파일 선택" },
  chooseFolder: { en: "Choose a folder", ko: "폴더 선택" },
  tooLarge: {
    en: (megabytes: number) =>
      `The files pass this page’s limit of ${megabytes} MB. Grade one section at a time, or use the command.`,
    ko: (megabytes) =>
      `파일이 너무 큽니다(최대 ${megabytes} MB). 반별로 나누어 채점하거나 bishops 명령으로 채점하세요.`,
  },
  tooMany: {
    en: (count: number) => `There are more than the limit of ${count} files.`,
    ko: (count) => `파일이 너무 많습니다(최대 ${count}개).`,
  },
  unreadable: {
    en: (path: string) => `${path} could not be read.`,
    ko: (path) => `${path} 파일을 읽을 수 없습니다.`,
  },
  noProgram: {
    en: "There is no program in what you dropped. Source files end in .py, .c, .cpp, .java or .js.",
    ko: "채점할 코드가 없습니다. .py, .c, .cpp, .java, .js 파일을 채점합니다.",
  },
  notOurWorkbook: {
    en: (name: string) => `${name} is no workbook of ours.`,
    ko: (name) => `${name} 파일은 이 페이지나 bishops 명령이 만든 엑셀 파일이 아닙니다.`,
  },
  replaceMarks: {
    en: "Replace the marks and comments in this browser with the workbook’s?",
    ko: "이 브라우저에 있는 점수와 코멘트를 엑셀 파일의 것으로 바꿀까요?",
  },
  anotherClass: {
    en: "Half or more of the marked students are not in this download. If it is another class, cancel, download the workbook and erase this class first; otherwise a namesake would get their mark. Go on?",
    ko: "점수를 매긴 학생의 절반 이상이 이 제출물에 없습니다. 다른 반이라면 취소하고, 엑셀 파일을 내려받은 뒤 지금 반을 먼저 지우세요. 그러지 않으면 이름이 같은 학생에게 점수가 넘어갑니다. 계속할까요?",
  },
  richerWorkbook: {
    en: "The workbook’s marks, comments and added columns were read, but not its formulas, colours, notes, other sheets or edits of our cells. Keep that file.",
    ko: "엑셀 파일의 점수, 코멘트, 추가한 열은 읽었지만 수식, 색, 메모, 다른 시트, 고친 결과 칸은 옮기지 못했습니다. 원래 파일을 지우지 마세요.",
  },
  needsDownload: {
    en: "Drop the download too, to see the code, judge it and make the feedback.",
    ko: "코드를 보고 채점하거나 피드백을 만들려면 제출물도 놓으세요.",
  },
  cannotStore: {
    en: "This browser could not store the class, so it will be lost with this tab. Download the workbook before you leave.",
    ko: "이 브라우저에 저장하지 못해서 탭을 닫으면 채점 내용이 사라집니다. 닫기 전에 엑셀 파일을 내려받으세요.",
  },
  otherTab: {
    en: "The class is now open in another tab. Reload this page to go on here.",
    ko: "다른 탭에서 채점 화면을 열었습니다. 여기서 계속하려면 새로 고침하세요.",
  },

  headCount: { en: (count: number) => `Students: ${count}`, ko: (count) => `학생 ${count}명` },
  groupBy: { en: "A student is", ko: "학생 구분" },
  groupings: {
    en: { "": "as the layout suggests", file: "each file", folder: "each folder at the top" },
    ko: { "": "폴더 구조로 판단", file: "파일마다 한 명", folder: "맨 위 폴더마다 한 명" },
  },
  judge: {
    en: (count: number) => `Judge ${count} program${count === 1 ? "" : "s"}`,
    ko: (count) => `코드 ${count}개 채점`,
  },
  stop: { en: "Stop", ko: "중단" },
  judged: {
    en: (done: number, all: number) => `${done} of ${all} programs judged.`,
    ko: (done, all) => `코드 ${all}개 중 ${done}개를 채점했습니다.`,
  },
  downloadFailed: {
    en: "The tools for a language could not be downloaded. Check your connection, and go on judging.",
    ko: "실행 환경을 내려받지 못했습니다. 네트워크 연결을 확인한 뒤 채점을 계속하세요.",
  },
  notJudged: { en: "not judged", ko: "채점 불가" },
  lacks: {
    en: (what: string) => `the page lacks ${what}; the bishops command can judge it`,
    ko: (what) =>
      `이 페이지에서 지원하지 않는 기능(${what})을 사용했습니다. bishops 명령으로는 채점할 수 있습니다`,
  },
  judgeFailed: {
    en: (why: string) => `the judge failed or hung on it (${why})`,
    ko: (why) => `채점하는 도중에 채점기가 멈췄습니다(${why})`,
  },
  judgeBug: {
    en: "a bug in bishops stopped the judging. The fault is ours, not the program’s",
    ko: "bishops의 버그 때문에 채점하지 못했습니다. 제출 코드가 아니라 채점기의 문제입니다",
  },
  crashed: {
    en: "the browser’s tab crashed while it ran, as happens when JavaScript takes memory without end",
    ko: "실행하는 도중에 브라우저 탭이 비정상 종료했습니다. JavaScript 코드가 메모리를 끝없이 쓰면 이런 일이 생깁니다",
  },

  search: { en: "Find a name or a cause", ko: "이름, 원인 검색" },
  filter: { en: "Which students", ko: "표시할 학생" },
  everyone: { en: "Everyone", ko: "전체" },
  unmarked: { en: "No mark yet", ko: "점수 없음" },
  markForAll: { en: "One mark", ko: "일괄 점수" },
  giveToAll: {
    en: (count: number) => `Give it to the ${count} shown`,
    ko: (count) => `표시된 ${count}명에게 주기`,
  },
  overwrite: {
    en: (count: number) => `${count} of them have another mark. Replace it?`,
    ko: (count) => `이미 다른 점수가 있는 학생이 ${count}명 있습니다. 바꿀까요?`,
  },
  student: { en: "Student", ko: "학생" },
  verdict: { en: "Verdict", ko: "결과" },
  boardsRight: { en: "Boards right", ko: "맞힌 비율" },
  remarks: { en: "Remarks", ko: "비고" },
  mark: { en: "Mark", ko: "점수" },
  late: { en: "Late", ko: "늦은 제출" },
  changed: { en: "Changed since marked", ko: "점수를 매긴 뒤 코드 바뀜" },
  sameAs: { en: (names: string) => `Same as ${names}`, ko: (names) => `같은 코드: ${names}` },
  comment: { en: "Comment for the student", ko: "학생에게 전할 코멘트" },
  judgeAgain: { en: "Judge again", ko: "다시 채점" },
  keepMark: { en: "Keep the mark for this code", ko: "바뀐 코드에도 이 점수 유지" },

  handBack: { en: "Hand back", ko: "돌려주기" },
  workbook: { en: "Download the workbook", ko: "엑셀 파일 내려받기" },
  feedback: { en: "Download the feedback", ko: "피드백 내려받기" },
  workbookName: { en: "marks.xlsx", ko: "채점 결과.xlsx" },
  feedbackName: { en: "feedback.zip", ko: "피드백.zip" },
  unfinished: {
    en: "Some programs are not judged yet, and their feedback says so.",
    ko: "아직 채점하지 않은 코드가 있어서, 그 학생의 피드백에는 결과가 없습니다.",
  },
  chooseGradebook: {
    en: "Fill in the site’s gradebook (CSV)…",
    ko: "과제 사이트의 성적 파일(CSV) 채우기…",
  },
  column: { en: "Choose the column for the marks", ko: "점수를 넣을 열 선택" },
  gradebook: { en: "Download the gradebook", ko: "성적 파일 내려받기" },
  stored: {
    en: "The class, its results and your marks stay in this browser until you erase them. On a shared computer, erase them when you are done.",
    ko: "제출물과 채점 결과, 점수는 지울 때까지 이 브라우저에 남습니다. 공용 컴퓨터에서는 채점을 마친 뒤 꼭 지우세요.",
  },
  erase: { en: "Erase the class from this browser", ko: "이 브라우저에서 반 지우기" },
  reallyErase: {
    en: "Erase the students’ code, the results and your marks from this browser?",
    ko: "제출물과 채점 결과, 점수를 이 브라우저에서 모두 지울까요?",
  },
});
