//! The problem's statement, in which `$` marks mathematics, and what `export` says.

texts! {
    statement_name() { "Bishops", "비숍" }
    statement_heading() { "Problem", "문제" }
    statement_rules() {
        "Each square of an $N × N$ board is either open or closed. A bishop may stand only on an open square. It attacks every square on its two diagonals, however far, and closed squares do not stop it.",
        "$N × N$ 체스판의 각 칸은 비숍을 놓을 수 있는 칸이거나 놓을 수 없는 칸이다. 비숍은 자신이 놓인 두 대각선 위의 모든 칸을 공격하며, 놓을 수 없는 칸이 사이에 있어도 공격은 막히지 않는다."
    }
    statement_question() {
        "How many bishops fit on the board with no two attacking each other?",
        "어느 두 비숍도 서로 공격하지 않게 할 때, 비숍을 최대 몇 개 놓을 수 있는지 구하는 프로그램을 작성하시오."
    }
    statement_input_heading() { "Input", "입력" }
    statement_input() {
        "The first line holds $N$, with $1 ≤ N ≤ 10$. Each of the next $N$ lines describes one row, from the top: $N$ numbers parted by single spaces, $1$ for an open square and $0$ for a closed one.",
        "첫째 줄에 체스판의 크기 $N$이 주어진다. ($1 ≤ N ≤ 10$) 둘째 줄부터 $N$개의 줄에 위쪽 행부터 차례로 $N$개의 수가 공백 하나로 구분되어 주어진다. $1$은 놓을 수 있는 칸, $0$은 놓을 수 없는 칸이다."
    }
    statement_output_heading() { "Output", "출력" }
    statement_output() { "Print the largest number of bishops that fit.", "놓을 수 있는 비숍의 최대 개수를 출력한다." }
    statement_sample_input() { "Sample input", "예제 입력" }
    statement_sample_output() { "Sample output", "예제 출력" }

    zip_exists(name) { "{name} exists already", "{name} 파일이 이미 있습니다" }
    remove_or_rename() { "remove it, or give another name", "그 파일을 지우거나 다른 이름을 쓰세요" }
    zip_name(name) {
        "DOMjudge takes the problem's ID from the a-z and 0-9 in a zip's name, so rename {name} before you import it",
        "DOMjudge는 zip 파일 이름의 영문자와 숫자로 문제 ID를 정합니다. 올리기 전에 {name} 파일의 이름을 바꾸세요"
    }
}
