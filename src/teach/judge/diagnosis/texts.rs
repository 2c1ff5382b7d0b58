//! What errors mean, in a beginner's words.

texts! {
    frame_repeats() { "(this call repeats)", "(같은 호출 반복)" }
    deep_recursion() { "The recursion never ends, or goes too deep.", "재귀가 끝나지 않거나 너무 깊습니다." }
    bad_memory() { "The program touched memory that is not its own.", "잘못된 메모리에 접근했습니다." }
    nonzero_exit(code) { "The program ended with exit code {code}.", "프로그램이 종료 코드 {code}번으로 끝났습니다." }
    missing_semicolon() { "A `;` seems to be missing.", "`;` 기호가 빠진 것 같습니다." }
    secure_function(name) { "`{name}_s` is Visual Studio's. Use `{name}`.", "`{name}_s` 함수는 Visual Studio 전용입니다. `{name}` 함수를 쓰세요." }
}
