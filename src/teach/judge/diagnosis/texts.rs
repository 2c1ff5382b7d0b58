//! What errors mean, in a beginner's words. Each must be true wherever its pattern matches.

// Indices and memory.
texts! {
    frame_repeats() { "(this call repeats)", "(같은 호출 반복)" }
    index_of_array(index, length) {
        "It uses index {index} of an array with {length} slots. Indices start at 0, and must be less than {length}.",
        "크기가 {length}인 배열에서 {index}번 인덱스에 접근했습니다. 인덱스는 0 이상 {length} 미만이어야 합니다."
    }
    index_of_length(index, length) {
        "It uses index {index} where the length is {length}. Indices start at 0, and must be less than the length.",
        "길이가 {length}인데 {index}번 인덱스에 접근했습니다. 인덱스는 0 이상이고 길이보다 작아야 합니다."
    }
    bad_index() {
        "An index is out of range. With n items, the last index is n - 1: compare the index with the real length.",
        "인덱스가 범위를 벗어났습니다. 원소가 n개이면 마지막 인덱스는 n - 1입니다. 인덱스와 실제 길이를 비교해 보세요."
    }
    below_zero() {
        "The index is huge, which is what a number below 0 becomes as a `usize`. Look for a subtraction.",
        "인덱스가 매우 큽니다. 음수를 `usize`에 담으면 이런 값이 됩니다. 뺄셈하는 곳을 살펴보세요."
    }
    outside_an_array() { "It reads or writes outside an array. Check the array's size and the index.", "배열 범위 밖을 읽거나 썼습니다. 배열의 크기와 인덱스를 확인하세요." }
    short_vector() {
        "The vector or array is empty or too short for the index, or the index is negative. `[]` never makes it longer.",
        "vector나 배열이 비어 있거나, 인덱스가 범위를 벗어났습니다. `[]` 연산자로 접근해도 크기는 늘어나지 않습니다."
    }
    empty_container() { "It takes an item from a list, stack or queue that is empty.", "비어 있는 리스트, 스택, 큐 등에서 원소를 꺼내려고 했습니다." }
    missing_key(key) { "The key {key} is not in the dictionary or set.", "딕셔너리나 집합에 없는 키({key})를 사용했습니다." }
    missing_item() { "It looks for, or removes, a value that is not in the list.", "리스트에 없는 값을 찾거나 지우려고 했습니다." }
    nothing_to_compare(name) { "`{name}` was given no values: the list is empty.", "`{name}` 함수에 빈 리스트를 넘겼습니다." }
    changed_in_loop() { "A collection was changed while a loop went through it. Loop over a copy.", "반복문으로 순회하는 도중에 원소를 넣거나 뺐습니다. 복사본을 순회하세요." }
    endless_recursion() {
        "The recursion never ends, or goes too deep. Check that every call comes closer to the case that stops it.",
        "재귀가 끝나지 않거나 너무 깊습니다. 호출할 때마다 종료 조건에 가까워지는지 확인하세요."
    }
    stack_overflow() {
        "The stack ran out. Most likely the recursion never ends, or an array inside a function is too large.",
        "스택이 넘쳤습니다. 재귀가 끝나지 않거나, 함수 안에 선언한 배열이 너무 클 가능성이 높습니다."
    }
    bad_memory() {
        "It touched memory that is not its own. The usual causes are an index out of range, a bad pointer, and recursion that goes too deep.",
        "접근할 수 없는 메모리를 읽거나 썼습니다. 흔한 원인은 범위를 벗어난 인덱스, 잘못된 포인터, 너무 깊은 재귀입니다."
    }
    damaged_memory() {
        "Its memory was found damaged. The usual causes are an earlier write outside an array, and freeing memory twice.",
        "메모리가 손상되었습니다. 흔한 원인은 앞에서 배열 범위 밖에 값을 썼거나, 같은 메모리를 두 번 해제한 것입니다."
    }
    memory_gone() {
        "It uses memory that was already given back: a freed block, an old place in a vector, or a variable whose block has ended.",
        "이미 해제된 메모리를 사용했습니다. 해제한 포인터, 크기가 바뀐 vector의 참조, 수명이 끝난 지역 변수를 살펴보세요."
    }
    null_pointer() { "It uses a null pointer. An empty vector can cause that too.", "널 포인터를 사용했습니다. 빈 vector에 접근해도 이렇게 될 수 있습니다." }
    asked_for_too_much() { "It asked for more memory than it could get.", "쓸 수 있는 것보다 많은 메모리를 요청했습니다." }
    bad_size() { "An array's size is not valid: it may be negative, or far too large.", "배열의 크기가 올바르지 않습니다. 음수이거나 너무 크지 않은지 확인하세요." }
}

// Input.
texts! {
    read_past_the_end() { "It reads more lines than there are. The input is one line with N, and then N rows.", "입력에 있는 것보다 많은 줄을 읽으려고 했습니다. 입력은 N이 적힌 한 줄과 그 뒤의 N줄뿐입니다." }
    scanner_at_end() {
        "The `Scanner` has nothing left to read. The input is N, and then N rows of N numbers: read it with one `Scanner` only.",
        "`Scanner`가 더 읽을 입력이 없습니다. 입력은 N과 그 뒤의 수 N × N개뿐입니다. `Scanner`는 하나만 만들어 쓰세요."
    }
    no_more_tokens() { "`nextToken` was called more often than its line has numbers. Each line needs a new `StringTokenizer`.", "그 줄에 있는 수의 개수보다 `nextToken`을 많이 호출했습니다. 줄마다 `StringTokenizer`를 새로 만들어야 합니다." }
    null_line() { "A line is `null`, which is what `readLine` gives after the end of the input.", "문자열이 `null`입니다. 입력이 끝난 뒤에 `readLine`을 호출하면 `null`이 나옵니다." }
    row_as_number() { "It takes several numbers for one. Split the line at its spaces first.", "수가 여러 개인 줄을 정수 하나로 바꾸려고 했습니다. 먼저 공백을 기준으로 나누세요." }
    space_as_number() { "It takes a space for a number. The numbers in a row have spaces between them: split the line at those.", "공백을 정수로 바꾸려고 했습니다. 한 행의 수는 공백으로 구분되어 있으니 공백을 기준으로 나누세요." }
    empty_number() { "It tries to make a number from no text at all. It may have read past the end of a line, or of the input.", "빈 문자열을 정수로 바꾸려고 했습니다. 줄이나 입력이 끝난 뒤에 더 읽지 않았는지 확인하세요." }
    not_a_number() { "It tries to make a whole number from text that is not one.", "정수가 아닌 문자열을 정수로 바꾸려고 했습니다." }
    untrimmed_number() { "The text given to `parse` is not just a number. A line keeps its line break until `trim`, and a row must be split first.", "`parse`에 넘긴 문자열에 숫자가 아닌 문자가 있습니다. 줄바꿈은 `trim`으로 지우고, 한 행은 먼저 공백으로 나누세요." }
    bad_unpacking() { "The number of variables differs from the number of values to put in them.", "변수의 개수와 거기에 나누어 담을 값의 개수가 다릅니다." }
    scanf_address() { "`scanf` crashed. Does every number's variable have its `&`, as in `&n`?", "`scanf` 안에서 비정상 종료했습니다. `&n`처럼 변수 앞에 `&` 기호를 붙였나요?" }
    file_is_refused() { "It tries to open a file that it may not use. A judged program gets only standard input and standard output.", "쓸 수 없는 파일을 열려고 했습니다. 채점할 때는 표준 입력과 표준 출력만 쓰세요." }
    request_is_refused() { "It asks the system for something that it may not have, such as the network.", "네트워크처럼 채점할 때는 쓸 수 없는 기능을 사용했습니다." }
    file_not_found() { "It tries to open a file, and cannot find it.", "파일을 열려고 했지만 찾지 못했습니다." }
}

// Values and types.
texts! {
    division_by_zero() { "It divides by zero, or takes a remainder by zero.", "0으로 나누거나, 0으로 나눈 나머지를 구하려고 했습니다." }
    number_overflow() { "A result does not fit in its integer type.", "계산 결과가 정수 자료형의 범위를 벗어났습니다." }
    none_value() { "A value here is `None`. A function gives `None` when it ends without returning a value.", "값이 `None`입니다. 함수가 값을 return하지 않고 끝나면 결과는 `None`이 됩니다." }
    null_value() { "A value here is `null`. Was the array or object made with `new`? Each list in an array of lists needs its own.", "값이 `null`입니다. 배열이나 객체를 `new`로 만들었나요? 리스트의 배열은 원소마다 따로 만들어야 합니다." }
    undefined_value() { "A value here is `undefined` or `null`. An index outside an array gives `undefined`, and so does a variable that was never set.", "값이 `undefined` 또는 `null`입니다. 배열 범위 밖의 원소와 값을 넣지 않은 변수는 `undefined`입니다." }
    unwrapped_none() { "`unwrap` met `None`: there was no value to take, as when the input or a list has run out.", "`None`에 `unwrap`을 호출했습니다. 입력이 끝났거나 리스트가 비었을 때처럼 꺼낼 값이 없습니다." }
    wrong_type() { "A value is not of the type that is needed here.", "값의 자료형이 이 자리에 필요한 자료형과 다릅니다." }
    text_for_number() { "It mixes text and numbers. What `input` reads is text, until `int` makes it a number.", "문자열과 수를 섞어 썼습니다. `input`으로 읽은 값은 `int`로 바꾸기 전까지 문자열입니다." }
    float_for_integer() { "A `float` stands where a whole number is needed. `/` gives a `float`, and `//` keeps whole numbers whole.", "정수가 필요한 자리에 `float` 값을 썼습니다. 정수 나눗셈에는 `/` 대신 `//` 연산자를 쓰세요." }
    index_type() { "An index must be one whole number. A square of a board is `board[r][c]`.", "인덱스는 정수 하나여야 합니다. 체스판의 칸은 `board[r][c]`처럼 씁니다." }
    index_not_usize() { "An index must be a `usize`. Convert it with `as usize`.", "인덱스는 `usize`여야 합니다. `as usize`로 변환하세요." }
    map_is_no_list() { "`map` does not give a list. Write `list(map(...))`.", "`map`의 결과는 리스트가 아닙니다. `list(map(...))`처럼 쓰세요." }
    list_as_key() { "A list cannot be a key or go in a set. A tuple, such as `(r, c)`, can.", "리스트는 딕셔너리의 키나 집합의 원소가 될 수 없습니다. `(r, c)` 같은 튜플을 쓰세요." }
    not_indexable(kind) { "It uses `[]` on a value of type `{kind}`, which does not allow that here.", "`{kind}` 자료형의 값에는 이렇게 `[]` 연산자를 쓸 수 없습니다." }
    not_iterable(kind) { "Several values are needed here, as in a list, but there is one of type `{kind}`.", "리스트처럼 여러 값이 필요한 자리에 `{kind}` 자료형의 값을 썼습니다." }
    not_callable(kind) { "It calls a value of type `{kind}` as a function. Does a variable have a function's name, or does `()` stand for `[]`?", "`{kind}` 자료형의 값을 함수처럼 호출했습니다. 변수 이름이 함수 이름과 같거나, `[]` 대신 `()` 괄호를 쓰지 않았나요?" }
    not_a_function(name) { "`{name}` is called, but is not a function. Check its spelling, and the type of the value.", "함수가 아닌 것(`{name}`)을 호출했습니다. 철자와 값의 자료형을 확인하세요." }
    wrong_arguments() { "The values in this call do not fit the function. Check how many there are, and their types.", "함수에 넘긴 인자가 맞지 않습니다. 인자의 개수와 자료형을 확인하세요." }
    assigned_constant() { "It changes something that was declared constant.", "상수로 선언한 것의 값을 바꾸려고 했습니다." }
    not_mutable() { "It changes a value that is not declared `mut`.", "`mut` 없이 선언한 값을 바꾸려고 했습니다." }
    moved_value() { "It uses a value after giving it away. Lend it with `&`, or `clone` it.", "소유권을 넘긴 값을 다시 사용했습니다. `&` 기호로 빌려주거나 `clone`하세요." }
    missing_return() { "A function that must return a value can reach its end without `return`.", "값을 반환해야 하는 함수가 `return` 없이 끝날 수 있습니다." }
    size_not_constant() { "This array's size must be a constant, such as `20`.", "이 배열의 크기는 `20` 같은 상수여야 합니다." }
    array_too_large() { "An array is far too large.", "배열이 너무 큽니다." }
}

// Names.
texts! {
    undefined_name(name) { "`{name}` is not defined here. Check its spelling, and that it is defined or imported before this runs.", "`{name}` 이름이 정의되어 있지 않습니다. 철자가 맞는지, 쓰기 전에 정의하거나 불러왔는지 확인하세요." }
    undeclared_name(name) { "`{name}` is not declared here. Check its spelling, where it is declared, and whether it needs a header or an import.", "`{name}` 이름이 선언되어 있지 않습니다. 철자, 선언한 위치, 필요한 헤더나 import를 확인하세요." }
    unknown_class(name) {
        "`{name}` is not known here. Check its spelling and its `import`. If it is in another file of yours, move it into this one: the contest takes one file.",
        "`{name}` 이름을 찾을 수 없습니다. 철자와 `import`를 확인하세요. 파일은 하나만 제출할 수 있으니, 다른 파일에 있다면 이 파일로 옮기세요."
    }
    unbound_local(name) {
        "`{name}` is read before this function gives it a value. If it means the variable outside the function, declare it `global` or `nonlocal`.",
        "함수 안에서 `{name}` 변수에 값을 넣기 전에 읽었습니다. 함수 밖의 변수를 쓰려면 `global` 또는 `nonlocal`로 선언하세요."
    }
    used_too_early(name) { "`{name}` can be used here before it has a value.", "`{name}` 변수가 값을 넣기 전에 사용될 수 있습니다. 먼저 초기화하세요." }
    late_global(name) { "`global {name}` must come before the function's first use of `{name}`.", "`global {name}` 선언은 함수에서 그 변수를 처음 쓰는 곳보다 앞에 있어야 합니다." }
    bad_nonlocal(name) { "No enclosing function has `{name}`. A variable outside all functions needs `global`.", "바깥 함수에 `{name}` 변수가 없습니다. 전역 변수에는 `global`을 쓰세요." }
    missing_member(name) { "This value or module has nothing called `{name}`. Check the spelling, and the type of the value.", "이 값이나 모듈에는 `{name}` 이름이 없습니다. 철자와 값의 자료형을 확인하세요." }
    declared_twice() { "The same name is declared twice.", "같은 이름을 두 번 선언했습니다." }
    name_clash(name) { "`{name}` has two meanings here. The standard library may use that name too: rename yours.", "`{name}` 이름이 겹칩니다. 표준 라이브러리에도 같은 이름이 있을 수 있으니 다른 이름으로 바꾸세요." }
    missing_include(name, header) { "`{name}` needs `#include {header}`.", "`{name}` 이름을 쓰려면 `#include {header}` 줄이 필요합니다." }
    missing_std(name) { "`{name}` is not declared here. The standard one needs its `#include`, and `std::` or `using namespace std;`.", "`{name}` 이름이 선언되어 있지 않습니다. 표준 라이브러리의 것을 쓰려면 `#include`와 함께 `std::` 또는 `using namespace std;` 선언이 필요합니다." }
    missing_body(name) { "`{name}` is used, but never defined. Check its spelling and its parameters. The contest takes one file, so it must be in this one.", "`{name}` 이름을 사용했지만 정의가 없습니다. 철자와 매개변수를 확인하세요. 파일은 하나만 제출할 수 있으니 정의도 이 파일에 있어야 합니다." }
    missing_main() { "There is no function called `main`, where the program would start.", "프로그램이 시작되는 `main` 함수가 없습니다." }
    java_has_no_main() { "There is no `main` method, where the program would start. One class needs `public static void main(String[] args)`.", "프로그램이 시작되는 `main` 메서드가 없습니다. 클래스에 `public static void main(String[] args)` 메서드를 만드세요." }
    write_int() { "`write(int)` prints the character that has that code, not the digits of the number. Turn the number into text first.", "`write(int)` 메서드는 수를 숫자로 출력하지 않고, 그 값을 코드로 하는 문자 하나를 출력합니다. 수를 문자열로 바꿔서 출력하세요." }
    printed_a_character(code) { "That is the character whose code is {code}. Print the answer as a number, not as a character.", "출력한 것은 코드 값이 {code}인 문자입니다. 답을 문자가 아닌 정수로 출력하세요." }
    never_flushed(name) { "The writer `{name}` is never flushed or closed, so what is written to it stays in its buffer. Call `{name}.flush()` at the end.", "`{name}` 객체를 `flush`하거나 `close`하지 않아서, 쓴 내용이 버퍼에 남은 채 출력되지 않습니다. 마지막에 `{name}.flush()` 메서드를 호출하세요." }
    java_main() { "The program needs a class with `public static void main(String[] args)`.", "`public static void main(String[] args)` 메서드가 있는 클래스가 필요합니다." }
    not_static(name) { "A `static` method, such as `main`, cannot use `{name}`, which belongs to an object. Declare what it uses `static` too.", "`main` 같은 `static` 메서드에서는 객체에 속한 것(`{name}`)을 바로 쓸 수 없습니다. 쓰려는 것에도 `static`을 붙이세요." }
    unreported_exception(name) { "This call can throw `{name}`. Add `throws {name}` to the method, or catch it.", "이 호출에서 `{name}` 예외가 발생할 수 있습니다. 메서드에 `throws {name}` 선언을 붙이거나 catch하세요." }
}

// Syntax.
texts! {
    bad_syntax() { "This breaks the language's grammar. Look at the marked place, and just before it.", "문법에 맞지 않습니다. 표시된 곳과 그 바로 앞을 살펴보세요." }
    missing_semicolon() { "A `;` seems to be missing, at the marked place or just before it.", "표시된 곳이나 그 바로 앞에 세미콜론(`;`)이 빠진 것 같습니다." }
    missing_colon() { "Python expects a `:` here. One ends each line that starts with `if`, `else`, `for`, `while` or `def`.", "여기에 콜론(`:`)이 와야 합니다. `if`, `else`, `for`, `while`, `def` 줄은 콜론으로 끝납니다." }
    unpaired_bracket() { "A bracket or a brace seems to lack its partner. The fault may be well before the marked place.", "괄호나 중괄호의 짝이 맞지 않는 것 같습니다. 표시된 곳보다 훨씬 앞이 원인일 수도 있습니다." }
    outside_the_class() { "This stands outside every class. Is there a `}}` too many before it?", "이 코드가 클래스 밖에 있습니다. 앞에서 중괄호(`}}`)를 하나 더 닫지 않았나요?" }
    unclosed_quote() { "A quotation mark is opened, and not closed.", "따옴표를 열고 닫지 않았습니다." }
    missing_indentation() { "The line after a `:` must be indented further.", "콜론(`:`) 다음 줄은 더 들여 써야 합니다." }
    uneven_indentation() { "This line's indentation does not fit the lines before it. The lines of a block start in the same column.", "이 줄의 들여쓰기가 앞의 줄과 맞지 않습니다. 같은 블록의 줄은 똑같이 들여 써야 합니다." }
    tabs_and_spaces() { "The indentation mixes tabs and spaces. Use only one of them.", "들여쓰기에 탭과 공백이 섞여 있습니다. 한 가지만 쓰세요." }
    old_print() { "In Python 3, `print` needs brackets: `print(answer)`.", "Python 3에서는 `print(answer)`처럼 괄호가 필요합니다." }
    assignment_for_comparison() { "Nothing can be assigned here. To compare, write `==`.", "여기에서는 값을 대입할 수 없습니다. 비교하려면 `==` 연산자를 쓰세요." }
    misplaced(word) { "`{word}` cannot stand here. Check which function or loop this line is in.", "여기에는 `{word}` 문을 쓸 수 없습니다. 이 줄이 어느 함수나 반복문 안에 있는지 확인하세요." }
    invisible_symbol(point) {
        "The code has an invisible character, {point}, as code pasted from a web page often does. Type its line again, with its spaces. Other lines may have it too.",
        "코드에 보이지 않는 문자({point})가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 그 줄을 공백까지 직접 다시 입력하세요. 다른 줄에도 있을 수 있습니다."
    }
    lookalike_symbol(symbol, point, plain) { "`{symbol}` ({point}) only looks like `{plain}`. Type the plain one in its place.", "`{symbol}`({point}) 문자는 `{plain}` 문자와 모양만 비슷합니다. 영문 입력 상태에서 다시 입력하세요." }
}

// The contest's rules, and how a program ends.
texts! {
    missing_module(name) {
        "`{name}` was not found. The contest takes one file and the standard library: check the spelling, move your own code into this file, and do without other packages.",
        "모듈이나 파일(`{name}`)을 찾을 수 없습니다. 채점 사이트에서는 파일 하나와 표준 라이브러리만 쓸 수 있습니다. 철자를 확인하고, 직접 만든 코드는 이 파일로 옮기고, 외부 패키지는 빼세요."
    }
    one_file_only() { "The contest takes one file and the standard library. Move your own code into this file.", "채점 사이트에서는 파일 하나와 표준 라이브러리만 쓸 수 있습니다. 직접 만든 코드는 이 파일로 옮기세요." }
    dialect(used, standard) { "`{used}` is Visual Studio's dialect. The contest takes `{standard}` instead.", "`{used}` 표현은 Visual Studio 방식입니다. 채점 사이트에서는 `{standard}` 표현을 쓰세요." }
    secure_function(name) {
        "`{name}_s` is Visual Studio's. The contest takes `{name}` instead, whose arguments may differ. Visual Studio takes it too, with `#define _CRT_SECURE_NO_WARNINGS` as the first line.",
        "`{name}_s` 함수는 Visual Studio용입니다. 채점 사이트에서는 `{name}` 함수를 쓰세요. 인자는 다를 수 있습니다. 첫 줄에 `#define _CRT_SECURE_NO_WARNINGS`를 넣으면 Visual Studio에서도 쓸 수 있습니다."
    }
    project_header(name) { "`{name}` belongs to a Visual Studio project, and the contest has no such file. Include the standard headers instead.", "`{name}` 파일은 Visual Studio 프로젝트용이라 채점 사이트에는 없습니다. 대신 표준 헤더를 직접 include하세요." }
    windows_header(name) { "`{name}` is for Windows, and the contest does not have it. Remove it, and the calls that need it.", "`{name}` 헤더는 Windows용이라 채점 사이트에는 없습니다. 이 헤더와 여기에 든 함수의 호출을 지우세요." }
    browser_only(name) { "`{name}` exists only in browsers. In Node.js, read with `require('fs').readFileSync(0, 'utf8')` and print with `console.log`.", "`{name}` 기능은 브라우저에만 있습니다. Node.js에서는 `require('fs').readFileSync(0, 'utf8')` 코드로 읽고 `console.log`로 출력하세요." }
    require_in_module() { "An ES module has no `require`. Use `import` throughout, or `require` throughout in a `.js` file.", "ES 모듈에는 `require`가 없습니다. `import`만 쓰거나, `.js` 파일에서 `require`만 쓰세요." }
    import_in_script() { "This file is not an ES module, so it cannot use `import`. Use `require`.", "이 파일은 ES 모듈이 아니어서 `import`를 쓸 수 없습니다. `require`를 쓰세요." }
    failed_assertion() { "The condition of an `assert` was false.", "`assert`의 조건이 거짓입니다." }
    nonzero_exit() { "The contest counts every exit code but 0 as a runtime error. What `main` returns, or `exit` is given, must be 0.", "종료 코드가 0이 아니면 런타임 에러입니다. `main`의 반환값이나 `exit`에 넘기는 값은 0이어야 합니다." }
    void_main_exit() { "With `void main` the exit code is left to chance, and the contest needs 0. Write `int main`, and end it with `return 0;`.", "`void main`으로 쓰면 종료 코드가 0이 아닐 수 있어 런타임 에러가 납니다. `int main`으로 바꾸고 끝에서 0을 return하세요." }
    aborted() { "It was stopped by a check that failed. The usual causes are a write outside an array, an uncaught exception, and an `assert`.", "실행 중의 검사에 걸려 중단되었습니다. 흔한 원인은 배열 범위 밖에 쓰기, 처리하지 않은 예외, `assert` 실패입니다." }
    trapped() { "It reached a place that it should never reach. In C++ the usual cause is a function that ends without returning its value.", "실행되면 안 되는 곳에 도달했습니다. C++에서는 값을 반환해야 하는 함수가 `return` 없이 끝난 경우가 흔합니다." }
    killed() { "It was killed from outside. A system does that when memory runs out.", "외부에서 강제로 종료되었습니다. 메모리가 부족하면 운영 체제가 이렇게 종료하기도 합니다." }
}
