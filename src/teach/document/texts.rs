//! The labels of the parts that move on a page.

texts! {
    point_at_a_square() { "Point at a square, or focus the board and use the arrow keys.", "칸을 가리키거나, 체스판을 선택한 뒤 방향키로 움직여 보세요." }
    board_of_the_graph() { "The board, with the bishops of the graph beside it", "옆 그래프의 비숍을 놓은 체스판" }
    graph_lines() { "Thin lines are open squares, and thick ones bishops. A path's empty squares are dashed.", "가는 선은 놓을 수 있는 칸, 굵은 선은 비숍, 점선은 경로 위의 비어 있는 칸입니다." }
    race() { "Watch both take their steps. `split` searches the light squares first, keeps their best placement, and then searches the dark ones.", "두 방법이 한 단계씩 나아가는 모습을 비교해 보세요. `split`은 흰 칸을 먼저 탐색해 최적 배치를 남겨 두고, 이어서 검은 칸을 탐색합니다." }
    steps() { "Steps", "단계" }
    of_steps(steps) { "{steps} steps in all", "전체 {steps}단계" }
    of_at_most(bound) { "at most {bound} steps in all", "전체 {bound}단계 이하" }
    best_so_far() { "Best so far", "최고 기록" }
    search_done() { "Finished", "탐색 끝" }
    search_cut() { "Cut off here", "재생은 여기까지" }
    replay_is_cut(moves) {
        "A long search is cut off after its first {moves} moves. A move places or lifts one bishop.",
        "긴 탐색은 처음 {moves}수까지만 보여 줍니다. 비숍 하나를 놓거나 들어내는 것이 한 수입니다."
    }
    to_start() { "Start", "처음" }
    back() { "Back", "이전" }
    play() { "Play", "재생" }
    pause() { "Pause", "일시 정지" }
    next() { "Step", "다음" }
    to_end() { "End", "끝" }
    position() { "Position", "재생 위치" }
    speed() { "Speed", "속도" }
    steps_a_second(steps) { "{steps} a second", "초당 {steps}단계" }
}
