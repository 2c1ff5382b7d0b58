//! What the command says round any of its jobs.

texts! {
    error() { "error", "오류" }
    note() { "note", "참고" }
    help() { "help", "도움말" }

    type_a_board(key) {
        "type or paste a board, its size first; {key} ends the input (see also --help)",
        "체스판을 크기부터 입력하거나 붙여 넣으세요. 끝내려면 {key}를 누릅니다(사용법: --help)"
    }
    no_such_file(name) { "cannot open {name}: there is no such file", "{name} 파일이 없습니다" }
    cannot_open(name, error) { "cannot open {name}: {error}", "{name} 파일을 열 수 없습니다: {error}" }
    cannot_write(name, error) { "cannot write {name}: {error}", "{name} 파일을 쓸 수 없습니다: {error}" }
    is_a_folder(name) { "{name} is a folder, not a file", "{name}: 파일이 아니라 폴더입니다" }
    wrong_ending(name, ending) { "this writes a .{ending} file, and {name} is named as another kind", "{name}: 이 명령은 .{ending} 파일만 만듭니다" }
    is_the_input(name) { "{name} is the board itself, which would be lost", "{name}: 체스판 파일을 덮어쓸 수는 없습니다" }

    too_many_steps(limit) { "the search would take more than {limit} steps", "탐색이 {limit}단계를 넘습니다" }
    faster_than_plain() {
        "--method split is faster, and --method matching faster still; or raise --max-steps",
        "--method split이 더 빠르고 --method matching은 훨씬 빠릅니다. --max-steps를 늘려도 됩니다"
    }
    faster_than_split() { "--method matching is faster; or raise --max-steps", "--method matching이 훨씬 빠릅니다. --max-steps를 늘려도 됩니다" }

    too_large_to_draw(rows, columns, limit) {
        "the board is {rows} × {columns}, but a picture takes at most {limit} a side",
        "체스판이 {rows} × {columns}인데, 그림은 한 변이 {limit}칸 이하일 때만 그릴 수 있습니다"
    }
    too_large_to_explain(rows, columns, limit) {
        "the board is {rows} × {columns}, but a lesson takes at most {limit} a side",
        "체스판이 {rows} × {columns}인데, 설명은 한 변이 {limit}칸 이하일 때만 만들 수 있습니다"
    }
    off_the_board(square, rows, columns) { "{square} is off the board, which is {rows} × {columns}", "{square}은 {rows} × {columns} 체스판의 바깥입니다" }
    not_open(square) { "no bishop may stand on {square}", "{square}에는 비숍을 놓을 수 없습니다" }
    not_of_the_colour(square) { "{square} is of the colour that --colour hides", "{square}은 --colour로 가린 색의 칸입니다" }
}
