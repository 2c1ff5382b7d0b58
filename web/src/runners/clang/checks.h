// It is read before the library's headers. Whether their checks run is decided after them, so one
// precompiled header serves both the plain and the checked build.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#include <__assert>
#include <__verbose_abort>

extern const bool bishops_is_checked;

#undef _LIBCPP_ASSERT
#define _LIBCPP_ASSERT(expression, message) \
    (!__builtin_is_constant_evaluated() && bishops_is_checked && !(expression) \
         ? _LIBCPP_VERBOSE_ABORT("%s", __FILE__ ":" _LIBCPP_TOSTRING(__LINE__) \
               ": libc++ Hardening assertion " _LIBCPP_TOSTRING(expression) " failed: " message "\n") \
         : (void)0)
