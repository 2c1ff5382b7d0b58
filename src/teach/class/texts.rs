//! The words about a class.

// Why there is nothing to run. A student may read these too, so they hold no path.
texts! {
    nothing_handed_in() { "there is no file, apart from hidden ones, build folders and virtual environments", "제출한 파일이 없습니다(숨김 파일, 빌드 폴더, 가상 환경은 제외)" }
    no_program() { "there is no program in a language that we run", "채점할 수 있는 언어로 작성한 코드가 없습니다" }
    no_program_among(files) { "there is no program that we can run, only {files}", "채점할 수 있는 코드가 없습니다(제출한 파일: {files})" }
    damaged_notebook() { "the notebook is damaged", "노트북 파일이 손상되었습니다" }
    empty_notebook() { "the notebook has no code", "노트북에 코드가 없습니다" }

    damaged_zip() { "the zip is damaged, or is no zip", "압축 파일이 손상되었거나 zip 형식이 아닙니다" }
    encrypted_zip() { "the zip is encrypted; unpack it with its password first", "암호가 걸린 압축 파일입니다. 먼저 암호를 입력해 압축을 푸세요" }
    unusual_zip() { "the zip is compressed in an unusual way; unpack it first", "지원하지 않는 방식으로 압축한 파일입니다. 먼저 압축을 푸세요" }
    same_name_in_zip() { "the zip has two files of the same name; unpack it and keep both", "압축 파일 안에 이름이 같은 파일이 있습니다. 덮어쓰지 말고 두 파일이 모두 남도록 압축을 푸세요" }
    zips_too_deep(limit) { "zips are nested more than the limit of {limit} deep", "압축 파일이 너무 깊게 중첩되어 있습니다(최대 {limit}단계)" }
    path_too_long(names, bytes) { "a path in the zip passes the limit of {names} folders or {bytes} bytes", "압축 파일 안의 경로가 너무 깁니다(최대 {names}단계, {bytes}바이트)" }
    too_many_entries(limit) { "the zip passes the limit of {limit} entries", "압축 파일 안의 파일이 너무 많습니다(최대 {limit}개)" }
    zip_too_large(gigabytes) { "the zip unpacks to more than the limit of {gigabytes} GB", "압축을 푼 크기가 너무 큽니다(최대 {gigabytes} GB)" }
    too_much_code(megabytes) { "the zip holds more than the limit of {megabytes} MB of code and text", "압축 파일 안의 코드와 텍스트가 너무 많습니다(최대 {megabytes} MB)" }
}

// Notes before judging.
texts! {
    skipped_files(count, names) { "files skipped as no student's: {count} ({names})", "학생의 제출물로 보이지 않는 파일 {count}개를 건너뛰었습니다: {names}" }
    left_out_programs(count, names) { "programs skipped as hidden or in a build folder: {count} ({names})", "숨김 파일이거나 빌드 폴더에 있는 코드 {count}개를 건너뛰었습니다: {names}" }
    taken_as_one_student(count, names) {
        "read as one student with several files, of which the best counts: {count} ({names})",
        "파일 여러 개를 학생 한 명의 것으로 보고 가장 좋은 결과를 반영한 경우가 {count}건 있습니다: {names}"
    }
    not_taken_as_canvas() {
        "the names look like Canvas's, but their numbers do not, so files that start alike were not joined",
        "파일 이름의 형식은 Canvas와 비슷하지만 번호가 달라서, 앞부분이 같은 파일도 한 학생으로 묶지 않았습니다"
    }
}

// The workbook and the feedback.
texts! {
    not_judged() { "not judged", "채점 불가" }

    student() { "Student", "학생" }
    program() { "Program", "프로그램" }
    verdict() { "Verdict", "결과" }
    right() { "Right", "정답" }
    printed() { "Printed", "출력" }
    mistake() { "Cause", "예상 원인" }

    students_sheet() { "Students", "학생별 결과" }
    causes_sheet() { "Causes", "원인별 집계" }
    answers_are_right() { "Answers right", "답이 맞음" }
    is_in_time() { "In time", "시간 제한 통과" }
    slowest_time() { "Slowest time (s)", "최대 실행 시간(초)" }
    line_at_fault() { "Line", "줄 번호" }
    counterexample() { "Counterexample", "반례" }
    head_count() { "Students", "학생 수" }
    names() { "Names", "학생 명단" }
    site_id() { "ID", "ID" }
    late() { "Late", "늦은 제출" }
    boards_right() { "Boards right", "맞힌 체스판 비율" }
    same_as() { "Same as", "같은 코드" }
    mark() { "Mark", "점수" }
    comment() { "Comment", "코멘트" }
    changed() { "Changed", "코드 바뀜" }
    your_code() { "Your code", "제출한 코드" }
    not_yet_judged() { "not judged yet", "채점 전" }
    not_in_the_download() { "not in the download", "제출물 없음" }
    your_own_column(name) { "{name} (yours)", "{name}(직접 추가)" }
    yes() { "yes", "예" }
    no() { "no", "아니요" }
    not_known() { "not known", "알 수 없음" }
    not_the_students_fault() {
        "it could not be run on the computer that judged the class, which says nothing about the program",
        "채점한 컴퓨터에서 실행하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다"
    }
    file_not_judged(file, why) { "{file} was not judged: {why}", "{file} 파일은 채점하지 못했습니다: {why}" }
}

// Regrading and handing back.
texts! {
    kept_students(count, names) {
        "marked students who are no longer in the download, and keep their rows: {count} ({names})",
        "이번 제출물에는 없지만 점수나 코멘트가 있어 행을 남겨 둔 학생이 {count}명 있습니다: {names}"
    }
    renamed_students(count, names) {
        "marks that followed a student to another name: {count} ({names})",
        "이름이나 파일 이름이 달라진 학생 {count}명에게 이전 점수를 옮겼습니다: {names}"
    }
    held_marks(count, names) {
        "marks and comments that were given for other code, and are not handed back until you confirm them: {count} ({names}). To confirm one, give a new mark or clear \"Changed\"",
        "점수를 준 뒤에 코드가 바뀐 학생이 {count}명 있습니다: {names}. 이 점수와 코멘트는 확인하기 전까지 피드백과 성적 파일에 넣지 않습니다. 점수를 새로 입력하거나 \"코드 바뀜\" 표시를 지우면 확인됩니다"
    }
    marked_code_unknown(count, names) {
        "marks for which the workbook does not say which code was marked: {count} ({names}). Unless flagged as changed, they are taken to be for the code in this download, so check any student who has handed in again",
        "어느 코드에 준 점수인지 엑셀 파일에 기록이 없는 학생이 {count}명 있습니다: {names}. \"코드 바뀜\" 표시가 없으면 이번 제출 코드의 점수로 봅니다. 다시 제출한 학생이 있다면 확인하세요"
    }
    rows_of_no_student(count, rows) {
        "rows of the workbook that are no student's, and are not carried over: {count} (at row {rows})",
        "학생의 행이 아니어서 옮기지 않은 행이 {count}개 있습니다(행 번호: {rows})"
    }
    several_sheets(names) {
        "more than one sheet looks like our table of students: {names}. Move the copies to another file",
        "학생별 결과 표로 보이는 시트가 둘 이상입니다: {names}. 사본 시트는 다른 파일로 옮기세요"
    }
    several_columns(name) {
        "two columns are named \"{name}\", so we cannot tell which is ours. Rename the one that you added",
        "이름이 \"{name}\"인 열이 두 개여서 어느 열을 읽어야 할지 알 수 없습니다. 직접 추가한 열의 이름을 바꾸세요"
    }
    ids_are_gone() {
        "its column \"ID\" is gone, so we cannot tell whose each mark is. Put that column back, with its numbers",
        "\"ID\" 열이 없어서 누구의 점수인지 알 수 없습니다. 이 열을 내용과 함께 되돌리세요"
    }
    header_is_gone(name) {
        "we wrote this workbook, but cannot find its marks: no row has the header \"{name}\" and three more of ours. Put the headers back",
        "bishops가 만든 엑셀 파일이지만 점수를 찾을 수 없습니다. \"{name}\" 열을 비롯한 열 이름을 원래대로 되돌리세요"
    }
    unusable_marks(count, names) {
        "marks that are not handed back, as they are errors or dates, which Excel makes of 8/10: {count} ({names})",
        "점수 칸이 오류이거나 날짜여서 돌려주지 않는 학생이 {count}명 있습니다(엑셀은 8/10을 날짜로 바꿉니다): {names}"
    }
    column_taken(name) {
        "your column \"{name}\" now goes into the students' feedback; rename it if it is private",
        "직접 추가한 \"{name}\" 열은 이제 학생 피드백에 들어갑니다. 학생이 보면 안 되는 내용이면 열 이름을 바꾸세요"
    }
    column_missing(name) {
        "the workbook had no column \"{name}\", so that is empty; one under another name is kept as your own, and is not handed back",
        "엑셀 파일에 \"{name}\" 열이 없어서 비워 두었습니다. 이름을 바꾼 열은 그대로 남지만 피드백에는 들어가지 않습니다"
    }
    site_takes_no_file(count, names) {
        "left out of the zip, as the site cannot take our feedback on what they handed in, such as online text or a PDF in Canvas: {names} ({count} in all)",
        "과제 사이트로 피드백 파일을 돌려줄 수 없는 제출물(Canvas의 온라인 텍스트나 PDF 등) {count}건은 zip 파일에서 뺐습니다: {names}"
    }
    moodle_order() {
        "in Moodle, upload the grading worksheet first and the feedback zip second. For a regrade, tick \"Allow updating records that have been modified more recently in Moodle than in the spreadsheet\"",
        "Moodle에는 채점 워크시트를 먼저 올리고, 피드백 zip 파일을 나중에 올리세요. 재채점이라면 Moodle에서 더 최근에 수정된 기록도 업데이트하는 항목(Allow updating records that have been modified more recently…)에 체크하세요"
    }
    not_a_gradebook() {
        "this is no CSV of Canvas's gradebook, which has a column `ID`, or of Moodle's grading worksheet, whose rows start like `Participant 12`",
        "Canvas 성적부(`ID` 열이 있음)나 Moodle 채점 워크시트(각 행이 `참여자 12`처럼 시작함)의 CSV 파일이 아닙니다"
    }
    no_such_column(name, columns) { "there must be one column named \"{name}\"; the columns for marks are: {columns}", "이름이 \"{name}\"인 열이 하나만 있어야 합니다. 점수를 넣을 수 있는 열: {columns}" }
    no_id_matches() {
        "no student of the download has an id in this gradebook; both must be of the same assignment, from Moodle or Canvas",
        "제출물의 학생 ID가 이 성적 파일에 하나도 없습니다. 둘 다 Moodle이나 Canvas의 같은 과제에서 내려받아야 합니다"
    }
    marks_filled(count) { "marks put into the gradebook: {count}", "성적 파일에 {count}명의 점수를 넣었습니다" }
    only_in_gradebook(count, names) { "in the gradebook but not in the class: {count} ({names})", "성적 파일에만 있는 학생이 {count}명 있습니다: {names}" }
    not_in_gradebook(count, names) { "in the class but not in the gradebook: {count} ({names})", "성적 파일에 없는 학생이 {count}명 있습니다: {names}" }
    marks_not_filled(count, names) {
        "not filled in, as they have several different marks or their row is too short: {count} ({names})",
        "서로 다른 점수가 여러 개 있거나 행에 그 열이 없어서 {count}명의 점수를 넣지 않았습니다: {names}"
    }
    marks_not_taken(count, names) {
        "marks that are left out, as the site would skip them or turn them into 0: {count} ({names}). Give a number from 0 to the maximum, or a word of the assignment's scale",
        "과제 사이트가 건너뛰거나 0점으로 처리할 점수 {count}개를 넣지 않았습니다: {names}. 0부터 만점 사이의 수나 과제의 척도에 있는 값을 입력하세요"
    }
    marks_outside(count, names) {
        "marks below 0 or above the points possible, which Canvas takes as they are: {count} ({names})",
        "0보다 작거나 만점보다 큰 점수가 {count}개 있습니다. Canvas에는 그대로 들어갑니다: {names}"
    }
    someone_else(count, names) {
        "not filled in, as the gradebook has another name for the same id: {count} ({names})",
        "ID는 같지만 성적 파일의 이름이 달라서 {count}명의 점수를 넣지 않았습니다: {names}"
    }
    no_name_matches(example) {
        "the ids in this gradebook have other names than in the download, such as {example}; both must be of the same assignment",
        "같은 ID의 학생 이름이 제출물과 모두 다릅니다(예: {example}). 둘 다 같은 과제에서 내려받아야 합니다"
    }
    listed_twice(count, names) { "in the gradebook more than once: {count} ({names})", "성적 파일에 두 번 이상 나오는 학생이 {count}명 있습니다: {names}" }
    lines_above_left_out() {
        "the lines above the gradebook's header are left out, since the site reads the first line as the header",
        "과제 사이트는 첫 줄을 열 이름으로 읽기 때문에, 성적 파일에서 열 이름 위에 있던 줄은 뺐습니다"
    }
}
