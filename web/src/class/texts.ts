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
    en: "Drop the course site’s zip, a folder or files here. To go on from another computer, drop the workbook too.",
    ko: "과제 사이트에서 내려받은 zip 파일이나 폴더, 소스 파일을 여기에 끌어다 놓으세요. 다른 컴퓨터에서 하던 채점을 이어 가려면 엑셀 파일도 함께 놓으세요.",
  },
  dropMore: {
    en: "Drop late work, a newer download or your workbook here.",
    ko: "늦게 낸 과제나 새로 내려받은 제출물, 점수를 적은 엑셀 파일을 여기에 끌어다 놓으세요.",
  },
  addOrReplace: {
    en: "A class is already open. What are these files?",
    ko: "채점 중인 반이 있습니다. 이 파일을 어떻게 할까요?",
  },
  add: { en: "Add them to the class", ko: "지금 반에 추가" },
  whenToAdd: {
    en: "For students who are not here yet: a late one, or another section. Everyone here stays.",
    ko: "늦게 낸 학생이나 다른 분반처럼 표에 없는 학생의 제출물일 때 고르세요. 지금 있는 학생은 그대로 남습니다.",
  },
  replace: { en: "Replace the class’s files", ko: "제출물 전체 교체" },
  whenToReplace: {
    en: "For a newer download of the whole class. Marks and comments are kept. A student who has neither, and is not in these files, is removed.",
    ko: "반 전체의 제출물을 새로 내려받았을 때 고르세요. 점수와 코멘트는 그대로 남습니다. 점수도 코멘트도 없고 새 제출물에도 없는 학생은 표에서 빠집니다.",
  },
  cancel: { en: "Cancel", ko: "취소" },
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
  lacksMarks: {
    en: (name: string) =>
      `${name} has no column “Mark”, so nothing was changed. Put that header back, and drop it again.`,
    ko: (name) =>
      `${name} 파일에 “점수” 열이 없어서 아무것도 바꾸지 않았습니다. 열 이름을 되돌린 뒤 다시 놓으세요.`,
  },
  severalWorkbooks: {
    en: (names: string) =>
      `No marks were read, as there are several workbooks: ${names}. Drop the one that you mean.`,
    ko: (names) =>
      `엑셀 파일이 여러 개여서 점수를 읽지 않았습니다: ${names}. 사용할 파일 하나만 놓으세요.`,
  },
  takeMarks: {
    en: (name: string) => `Take the marks and comments of ${name}?`,
    ko: (name) => `${name} 파일의 점수와 코멘트를 가져올까요?`,
  },
  replaceMarks: {
    en: (name: string) => `Replace the marks and comments in this browser with those of ${name}?`,
    ko: (name) => `이 브라우저에 있는 점수와 코멘트를 ${name} 파일의 것으로 바꿀까요?`,
  },
  anotherClass: {
    en: "Half or more of the marked students are not in the download, so the marks may be another class’s. If they are, cancel. To start a new class, download the workbook and erase this one first. Go on?",
    ko: "점수를 매긴 학생의 절반 이상이 제출물에 없습니다. 서로 다른 반이라면 취소하세요. 새 반을 채점하려면 엑셀 파일을 내려받은 뒤 지금 반을 먼저 지우세요. 계속할까요?",
  },
  savedWorkbook: {
    en: "The workbook’s marks, comments and added columns were read. If it also has formulas, colours, notes, other sheets or edits of our cells, keep that file: those are not carried over.",
    ko: "엑셀 파일의 점수와 코멘트, 추가한 열을 읽었습니다. 수식, 색, 메모, 다른 시트, 고친 결과 칸은 옮기지 않으니, 그런 내용이 있다면 원래 파일을 보관하세요.",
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
    en: {
      "": "as the layout suggests",
      file: "each file",
      folder: "each folder at the top",
      subfolder: "each folder in a section’s folder",
    },
    ko: {
      "": "폴더 구조로 판단",
      file: "파일마다 한 명",
      folder: "맨 위 폴더마다 한 명",
      subfolder: "분반 폴더 안의 폴더마다 한 명",
    },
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
  judgeFailed: {
    en: (why: string) => `the judge failed or hung on it (${why})`,
    ko: (why) => `채점하는 도중에 채점기가 멈췄습니다(${why})`,
  },
  judgeBug: {
    en: "a bug in bishops stopped the judging. The fault is ours, not the program’s",
    ko: "bishops의 버그 때문에 채점하지 못했습니다. 제출 코드가 아니라 채점기의 문제입니다",
  },
  crashedTwice: {
    en: "the browser’s tab ended abruptly twice while this program was being judged",
    ko: "이 코드를 채점하는 도중에 브라우저 탭이 두 번 비정상 종료했습니다",
  },
  endlessMemory: {
    en: "JavaScript that takes memory without end can cause that",
    ko: "JavaScript 코드가 메모리를 끝없이 쓰면 이런 일이 생길 수 있습니다",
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
  haveAnotherMark: {
    en: (count: number) => `Students who have another mark, which would be replaced: ${count}.`,
    ko: (count) => `이미 다른 점수가 있는 학생 ${count}명의 점수도 바뀝니다.`,
  },
  wouldBeConfirmed: {
    en: (names: string) =>
      `Changed since marked: ${names}. The mark, and any old comment, would be handed back for their new code.`,
    ko: (names) =>
      `점수를 매긴 뒤 코드가 바뀐 학생이 있습니다: ${names}. 이 점수와 예전 코멘트가 바뀐 코드의 것으로 확정됩니다.`,
  },
  giveAnyway: { en: "Give the mark to all?", ko: "모두에게 이 점수를 줄까요?" },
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
  counted: { en: (file: string) => `Counted: ${file}`, ko: (file) => `반영한 파일: ${file}` },

  confirm: { en: "Confirm", ko: "확정" },
  held: {
    en: (count: number, names: string) =>
      `Marks and comments that were given for other code, and are not handed back until you confirm them: ${count} (${names}). Press “Confirm” beside the mark, or give a new one.`,
    ko: (count, names) =>
      `점수를 매긴 뒤 코드가 바뀐 학생이 ${count}명 있습니다: ${names}. 이 점수와 코멘트는 확정하기 전까지 피드백과 성적 파일에 넣지 않습니다. 점수 칸의 “확정” 버튼을 누르거나 점수를 새로 입력하세요.`,
  },
  thisIsHeld: {
    en: "The mark and comment were given for other code. They are not handed back until you confirm them.",
    ko: "코드가 바뀌기 전에 적은 점수와 코멘트입니다. 확정하기 전까지 학생에게 돌려주지 않습니다.",
  },
  keepComment: {
    en: (name: string, comment: string) =>
      `${name} has a comment that may be about the earlier code:\n\n${comment}\n\nHand it back with the new mark? If you cancel, both wait until you press “Confirm”.`,
    ko: (name, comment) =>
      `${name} 학생의 코멘트는 바뀌기 전의 코드에 대한 것일 수 있습니다.\n\n${comment}\n\n새 점수와 함께 돌려줄까요? 취소하면 “확정” 버튼을 누를 때까지 점수와 코멘트를 모두 보류합니다.`,
  },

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
  noColumn: {
    en: "it has no column that marks can go in",
    ko: "점수를 넣을 수 있는 열이 없습니다",
  },
  undownloaded: {
    en: "Your latest marks are only in this browser. Download the workbook to keep them.",
    ko: "아직 내려받지 않은 점수가 있습니다. 엑셀 파일을 내려받아 보관하세요.",
  },
  stored: {
    en: "The class, its results and your marks are stored in this browser, which may clear them by itself. On a shared computer, erase them when you are done.",
    ko: "제출물과 채점 결과, 점수는 이 브라우저에 저장되지만, 브라우저가 스스로 지우기도 합니다. 공용 컴퓨터에서는 채점을 마친 뒤 꼭 지우세요.",
  },
  erase: { en: "Erase the class from this browser", ko: "이 브라우저에서 반 지우기" },
  reallyErase: {
    en: "Erase the students’ code, the results and your marks from this browser?",
    ko: "제출물과 채점 결과, 점수를 이 브라우저에서 모두 지울까요?",
  },
});
