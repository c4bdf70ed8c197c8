// The instruction sets that Highway kernels are compiled for. Include this before Highway.
//
// The processor is asked directly which it has, and not through Highway's shared library, because
// merely loading that would add about 6 ms to the start of every command.
#pragma once

// These add nothing to SSSE3, AVX2, AVX-512 and NEON for our kernels, and each takes seconds to
// compile.
#define HWY_DISABLED_TARGETS \
    (HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

// On ARM, the one kind of NEON that the compiler may assume; otherwise 0. For #if alone, where a
// kind that an older Highway does not name counts as 0.
#define NIMWALK_NEON (HWY_STATIC_TARGET & (HWY_NEON_WITHOUT_AES | HWY_NEON | HWY_NEON_BF16))

#if defined(__x86_64__) || defined(__i386__)
namespace nimwalk {

inline bool processor_has_avx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("fma");
}

inline bool processor_has_avx512() {
    return processor_has_avx2() && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
}

inline bool processor_has_ssse3() {
    return __builtin_cpu_supports("ssse3");
}

}  // namespace nimwalk
#endif
