//! The judge. Verdicts in Korean are as the contest site words them.

texts! {
    accepted() { "accepted", "맞았습니다" }
    wrong_answer() { "wrong answer", "틀렸습니다" }
    extra_output() { "extra output", "출력 초과" }
    time_limit() { "time limit", "시간 초과" }
    memory_limit() { "memory limit", "메모리 초과" }
    runtime_error() { "runtime error", "런타임 에러" }
    compile_error() { "compile error", "컴파일 에러" }

    passed(boards, slowest, limit) {
        "Boards passed: {boards} of {boards}. The slowest took {slowest} s, of the {limit} s allowed.",
        "체스판 {boards}개를 모두 통과했습니다. 가장 오래 걸린 것은 {slowest}초이고, 시간 제한은 {limit}초입니다."
    }
    near_the_limit() { "Warning: that is over half the limit. On a slower machine it may run out of time.", "주의: 시간 제한의 절반을 넘겼습니다. 더 느린 컴퓨터에서는 시간 초과가 날 수 있습니다." }

    smallest_board() { "This is the smallest board on which it fails:", "가장 작은 반례입니다." }
    smallest_found() { "It fails on this board. We found no smaller one, but did not try them all:", "반례입니다. 더 작은 반례는 찾지 못했지만, 모두 해 본 것은 아닙니다." }
    failing_board() { "It fails on this board:", "이 체스판에서 실패합니다." }
    second_board() { "It also fails on this one, which may tell you more:", "다음 반례도 원인을 찾는 데 도움이 될 것입니다." }
    right_and_printed(answer, printed) { "The right answer is {answer}, and your program printed {printed}.", "정답은 {answer}인데, 프로그램의 출력은 {printed}입니다." }
    printed_nothing(answer) { "The right answer is {answer}, and your program printed nothing.", "정답은 {answer}인데, 프로그램은 아무것도 출력하지 않았습니다." }
    printed_no_number(answer) { "The right answer is {answer}, and your program printed no whole number:", "정답은 {answer}인데, 프로그램의 출력에 정수가 없습니다." }
    crashed(answer, status) { "The right answer is {answer}, but your program crashed ({status}).", "정답은 {answer}인데, 프로그램이 비정상 종료했습니다({status})." }
    right_then_crashed(answer, status) { "Your program printed the right answer, {answer}, and then crashed ({status}).", "정답({answer})은 맞게 출력했지만, 그 뒤에 비정상 종료했습니다({status})." }
    exit_code(code) { "exit code {code}", "종료 코드 {code}" }
    signal(signal) { "signal {signal}", "시그널 {signal}" }
    this_many_fit(answer) { "Here is a placement of {answer}.", "이렇게 하면 {answer}개를 놓을 수 있습니다." }
    no_more_fit(answer) {
        "No more than {answer} fit: that many diagonals hold every open square, and each takes one bishop at most.",
        "{answer}개보다 많이 놓을 수는 없습니다. 대각선 {answer}개가 놓을 수 있는 칸을 모두 지나고, 대각선마다 비숍은 많아야 하나이기 때문입니다."
    }
    rerun() { "To try one board alone, save it as a file and add `--board FILE`.", "체스판 하나만 다시 채점하려면 파일로 저장한 뒤 `--board 파일`을 붙이세요." }

    only_extra(boards) { "Its answers are right (boards tried: {boards}), but it prints more than the answer, as here:", "체스판 {boards}개에서 답은 모두 맞지만, 정답 말고 다른 것도 출력합니다. 예를 들면 이 체스판입니다." }
    flooded() { "It was stopped for printing too much on this board:", "이 체스판에서 출력이 너무 많아 실행을 멈췄습니다." }
    print_only_the_answer(answer) { "The contest wants only {answer}. Your output ends like this:", "정답({answer})만 출력해야 합니다. 지금 출력의 끝부분은 이렇습니다." }
    also_extra() { "It also prints more than the answer, which the contest does not accept:", "답 말고 다른 내용도 출력합니다. 제출 전에 지우세요." }

    out_of_memory(megabytes) { "It used more than {megabytes} MB on this board:", "이 체스판에서 메모리를 {megabytes} MB 넘게 썼습니다." }
    out_of_time(seconds) { "Run alone, it did not finish this board within {seconds} s:", "이 체스판에서 {seconds}초 안에 끝나지 않았습니다." }
    stuck_not_slow() {
        "A board this small needs no speed. Look for a loop that never ends, or a wait for input that never comes.",
        "이렇게 작은 체스판에서는 속도가 문제가 아닙니다. 끝나지 않는 반복문이나 오지 않는 입력을 기다리는 곳이 없는지 살펴보세요."
    }
    open_board() { "Open board", "모두 1인 체스판" }
    time() { "Time", "시간" }
    seconds(seconds) { "{seconds} s", "{seconds}초" }
    stopped_after(seconds) { "stopped after {seconds} s", "{seconds}초에 중단" }
    see_explain() {
        "To see what a search costs, and why, run `bishops generate sample | bishops explain`.",
        "탐색 비용이 얼마나, 왜 드는지는 `bishops generate sample | bishops explain`으로 볼 수 있습니다."
    }

    too_low() { "Whenever it was wrong, its answer was too low: it misses placements.", "틀린 답은 모두 정답보다 작았습니다. 놓치는 배치가 있다는 뜻입니다." }
    too_high() { "Whenever it was wrong, its answer was too high: it counts bishops that cannot stand together.", "틀린 답은 모두 정답보다 컸습니다. 함께 놓을 수 없는 비숍까지 세고 있다는 뜻입니다." }
    only_from_side(side) { "It failed only on boards of side {side} or more.", "한 변이 {side}칸 이상인 체스판에서만 실패했습니다." }
    try_a_sanitizer() {
        "An array may be too short: build with `-g -fsanitize=address,undefined` and run that board.",
        "배열 크기가 작을 수 있으니 `-g -fsanitize=address,undefined` 옵션으로 컴파일해서 이 체스판을 넣어 보세요."
    }
    reads_a_file(file, word) {
        "It seems to read the file {file}, but the contest gives the board on standard input. To judge it as it is, add `--input-file {word}`.",
        "{file} 파일에서 입력을 읽는 것 같습니다. 채점 사이트는 체스판을 표준 입력으로 줍니다. 지금 그대로 채점하려면 `--input-file {word}` 옵션을 붙이세요."
    }
    reads_an_absolute_path(file) {
        "It seems to read the file {file}, but the contest gives the board on standard input. Read that, or read a relative path and name it with `--input-file`.",
        "{file} 파일에서 입력을 읽는 것 같습니다. 채점 사이트는 체스판을 표준 입력으로 줍니다. 표준 입력을 읽게 고치거나, 상대 경로로 바꾼 뒤 `--input-file`로 알려 주세요."
    }
}

// Mistakes: what the program seems to do, and a hint.
texts! {
    modelled_mistake(name, seems, boards) {
        "Likely mistake ({name}): {seems} A program that does so prints just what yours did on every board that we tried, over {boards} of them.",
        "짐작되는 실수({name}): {seems} 시험해 본 {boards}개가 넘는 체스판 모두에서, 그렇게 하는 프로그램과 출력이 같았습니다."
    }
    timed_mistake(name, seems, light, dark, both) {
        "Likely mistake ({name}): {seems} One board's light squares alone took {light} s, its dark ones {dark} s, and both together {both} s.",
        "짐작되는 실수({name}): {seems} 한 체스판에서 흰 칸만 남기면 {light}초, 검은 칸만 남기면 {dark}초인데, 둘 다 있으면 {both}초가 걸렸습니다."
    }
    hint(hint) { "Hint: {hint}", "힌트: {hint}" }

    greedy() { "it takes every free square in reading order, and never leaves one empty.", "앞에서부터 놓을 수 있으면 무조건 놓고, 비워 두는 경우는 보지 않는 것 같습니다." }
    greedy_hint() { "a bishop here can cost two later. Does your search ever try going without it?", "여기 놓은 하나 때문에 뒤의 둘을 못 놓을 수도 있습니다. 놓지 않고 넘어가는 경우도 해 보고 있나요?" }
    one_per_row() { "it prints N, as if this were N-Queens.", "N-Queen 문제처럼 한 행에 하나씩 세어 N을 출력하는 것 같습니다." }
    one_per_row_hint() { "bishops do not attack along rows. How many can one row hold, and must it hold any?", "비숍은 가로로 공격하지 않습니다. 한 행에 몇 개까지 놓을 수 있고, 꼭 놓아야 할까요?" }
    one_square_board() { "it is right except on the open 1 x 1 board.", "N = 1이고 그 칸이 1일 때만 틀리는 것 같습니다." }
    one_square_board_hint() { "check your bounds and early exits with N = 1. What is 2N - 2 then?", "N = 1일 때 반복 범위와 종료 조건을 따져 보세요. 이때 2N - 2는 얼마인가요?" }
    last_square() { "it loses the bottom-right square.", "맨 오른쪽 아래 칸을 빠뜨리는 것 같습니다." }
    last_square_hint() { "when the search reaches its end, is the best updated before it returns, or after?", "탐색이 끝에 닿았을 때, 최댓값을 갱신하기 전에 돌아가 버리지는 않나요?" }
    no_attacks() { "it counts the open squares, as if bishops never attacked.", "공격을 따지지 않고 놓을 수 있는 칸의 수를 세는 것 같습니다." }
    no_attacks_hint() { "does your test for an attack ever say yes? Try it on two squares that touch at a corner.", "공격 검사가 참이 되는 때가 있나요? 대각선으로 맞닿은 두 칸으로 확인해 보세요." }
    always_zero() { "it prints 0 whatever the board.", "체스판과 상관없이 0을 출력하는 것 같습니다." }
    always_zero_hint() { "check that the board is really read, and that the variable you print is the one that the search changes.", "입력을 제대로 읽는지, 탐색이 바꾸는 변수와 출력하는 변수가 같은지 확인해 보세요." }
    closed_are_walls() { "it lets a closed square stop an attack.", "놓을 수 없는 칸이 공격을 막는다고 보는 것 같습니다." }
    closed_are_walls_hint() { "a 0 only says where no bishop may stand. Read again what the statement says of moving.", "0은 그 칸에 설 수 없다는 뜻일 뿐입니다. 지나갈 수는 있는지 문제를 다시 읽어 보세요." }
    no_colour_split() { "it searches the whole board at once.", "체스판 전체를 한꺼번에 탐색하는 것 같습니다." }
    no_colour_split_hint() { "can a bishop on a light square ever attack a dark one?", "흰 칸의 비숍이 검은 칸을 공격할 수 있을까요?" }
}
