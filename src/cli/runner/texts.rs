//! Why a program cannot be built, and what to install.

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

    install_from(tool, site) { "install {tool} from {site}, then open a new terminal", "{site} 사이트에서 {tool} 설치를 마친 뒤 터미널을 새로 여세요" }
    install_python() {
        "install Python 3 from https://www.python.org, or name an interpreter with --python",
        "https://www.python.org 사이트에서 Python 3을 설치하거나, --python으로 인터프리터를 지정하세요"
    }
    install_gcc_on_linux() { "install GCC; on Debian or Ubuntu, run `sudo apt install g++`", "GCC를 설치하세요. Debian이나 Ubuntu에서는 `sudo apt install g++` 명령을 실행하세요" }
    install_clang_on_macos() { "install Apple's compilers with `xcode-select --install`", "`xcode-select --install` 명령으로 컴파일러를 설치하세요" }
    install_gcc_on_windows() {
        "install GCC from https://www.msys2.org and add it to the PATH, or build the program yourself and run `bishops judge -- my.exe`",
        "https://www.msys2.org 사이트에서 GCC를 설치해 PATH에 추가하거나, 직접 빌드한 뒤 `bishops judge -- my.exe` 명령을 실행하세요"
    }
}
