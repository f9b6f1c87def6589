// What conda-forge's static codecs, which MSVC compiled, expect of its runtime and MinGW's does not have.
// Their stack guards are left unchecked, as MinGW's own code has none.

#include <cstdint>
#include <cstdlib>

extern "C" {

std::uint64_t __security_cookie = 0x2B992DDFA232;
/// The instruction set that the compiler's own loops may use: the baseline.
int __isa_available = 0;
int _fltused = 0;

/// An exception handler that passes every exception on.
int __GSHandlerCheck() { return 1; }
void __report_rangecheckfailure() { std::abort(); }
}

// These two must keep every register as it is.
asm(R"(
  .text
  .globl __security_check_cookie, __chkstk
__security_check_cookie:
  ret
__chkstk:
  jmp ___chkstk_ms
)");
