// `throw` and `catch`, which this build of libc++abi leaves out. It follows the Itanium C++ ABI as
// clang uses it for WebAssembly, where the engine unwinds the stack and asks us at each `catch`.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stdexcept>
#include <typeinfo>

// The tag by which the engine knows an exception of C++.
asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

// The layout of libc++abi's own class for `type_info`.
struct Type : std::type_info {
    virtual void unused1() const;
    virtual void unused2() const;
    virtual bool can_catch(const Type *thrown, void *&object) const;
};

// It stands just before the thrown object. Neither is ever freed, since a run is short.
struct alignas(16) Header {
    const Type *type;
    void *caught_as;
    Header *outer;
};

static Header *caught;

static int read_number(const unsigned char *&at, bool is_signed = false) {
    int value = 0, bits = 0;
    do value |= (*at & 127) << bits, bits += 7;
    while (*at++ & 128);
    return is_signed && at[-1] & 64 ? value - (1 << bits) : value;
}

extern "C" {
// The runner keeps the last exception, to report it if nothing catches it.
__attribute__((import_name("note_exception"))) void note_exception(const char *, const char *);
char *__cxa_demangle(const char *, char *, size_t *, int *);

struct {
    int landing_pad;
    const unsigned char *table;
    int selector;
} __wasm_lpad_context;

void *__cxa_allocate_exception(size_t size) noexcept {
    return (Header *)calloc(1, sizeof(Header) + size) + 1;
}

void __cxa_free_exception(void *) noexcept {}

void __cxa_throw(void *object, std::type_info *type, void *(*)(void *)) {
    Header *header = (Header *)object - 1;
    header->type = (Type *)type;
    bool has_text = ((const Type &)typeid(std::exception)).can_catch(header->type, object);
    char *name = __cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    note_exception(name, has_text ? ((std::exception *)object)->what() : "");
    free(name);
    __builtin_wasm_throw(0, header);
}

void __cxa_rethrow() {
    if (!caught) abort();
    __builtin_wasm_throw(0, caught);
}

void *__cxa_get_exception_ptr(void *header) noexcept { return ((Header *)header)->caught_as; }

void *__cxa_begin_catch(void *thrown) noexcept {
    Header *header = (Header *)thrown;
    if (header != caught) header->outer = caught;
    return (caught = header)->caught_as;
}

void __cxa_end_catch() {
    if (caught) caught = caught->outer;
}

// Looks in the function's exception table for the first `catch` that takes the exception.
int _Unwind_CallPersonality(Header *header) {
    const unsigned char *at = __wasm_lpad_context.table + 1;
    const Type *const *types = nullptr;
    if (*at++ != 255) {
        int offset = read_number(at);
        types = (const Type *const *)(at + offset);
    }
    int length = read_number(++at), action = 0;
    const unsigned char *actions = at + length;
    for (int pad = 0; pad <= __wasm_lpad_context.landing_pad; pad++) {
        read_number(at);
        action = read_number(at);
    }
    __wasm_lpad_context.selector = 0;
    for (at = actions + action - 1; action;) {
        int selector = read_number(at, true);
        void *object = header + 1;
        if (selector > 0 && (!types[-selector] || types[-selector]->can_catch(header->type, object))) {
            header->caught_as = object;
            __wasm_lpad_context.selector = selector;
            break;
        }
        const unsigned char *next = at;
        at += action = read_number(next, true);
    }
    return 0;
}
}

// The compiled part of libc++ calls this where it would throw, as `stoi` does.
extern "C" void library_gave_up(const char *, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void library_gave_up(const char *format, ...) {
    va_list values;
    va_start(values, format);
    auto is = [&](const char *name) { return strncmp(format, name, strlen(name)) == 0; };
    if (is("invalid_argument")) throw std::invalid_argument(va_arg(values, char *));
    if (is("out_of_range")) throw std::out_of_range(va_arg(values, char *));
    if (is("length_error")) throw std::length_error(va_arg(values, char *));
    vfprintf(stderr, format, values);
    abort();
}
