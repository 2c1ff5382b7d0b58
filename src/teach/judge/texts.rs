//! Why a program gets no verdict.

texts! {
    missing_tool(name, tool) {
        "{name} needs `{tool}`, which is not installed or not on the PATH",
        "{name} 파일을 채점하려면 `{tool}` 명령이 필요한데, 설치되어 있지 않거나 PATH에 없습니다"
    }
    broken_tool(name, tool, symptom) {
        "{name} was not judged, because `{tool}` does not work: {symptom}",
        "`{tool}` 명령이 제대로 동작하지 않아 {name} 파일을 채점하지 못했습니다: {symptom}"
    }
    tool_was_stopped() { "it took too much time or memory", "시간이나 메모리를 너무 많이 사용했습니다" }
    tool_got_signal(signal) { "it was ended by signal {signal}", "{signal}번 시그널을 받고 종료되었습니다" }
    tool_said_nothing(code) { "it ended with code {code} and no message", "메시지 없이 종료되었습니다(종료 코드 {code})" }

    not_a_source_file(name) { "{name} is not an ordinary file; save the source in one", "{name}: 일반 파일이 아닙니다. 소스 코드를 파일로 저장하세요" }
    source_too_large(name, megabytes) { "{name} is over {megabytes} MB, too large for a source file", "{name}: 소스 파일이 너무 큽니다({megabytes} MB 초과)" }

    judge_has_a_bug(name) {
        "{name} was not judged, because of a bug in bishops. The fault is ours, not the program's",
        "bishops의 버그 때문에 {name} 파일을 채점하지 못했습니다. 제출 코드가 아니라 채점기의 문제입니다"
    }
    cannot_judge(name, error) { "cannot judge {name}: {error}", "채점할 수 없습니다({name}): {error}" }
    unknown_language(name) { "cannot tell the language of {name} from its ending", "{name}: 확장자로 언어를 알 수 없습니다" }
    interrupted() { "interrupted", "중단했습니다" }
}
