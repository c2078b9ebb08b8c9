#include "core/life/engine/kernel/kernel.h"

const Kernel *kernel_available(size_t index) {
    const Kernel *kernels[5];
    size_t count = 0;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi")) {
        kernels[count++] = &KERNEL_AVX512_VBMI;
    }
    if (__builtin_cpu_supports("avx512bw")) {
        kernels[count++] = &KERNEL_AVX512;
    }
    if (__builtin_cpu_supports("avx2")) {
        kernels[count++] = &KERNEL_AVX2;
    }
    if (__builtin_cpu_supports("ssse3")) {
        kernels[count++] = &KERNEL_SSSE3;
    }
#endif
    kernels[count++] = &KERNEL_BASELINE;
    return index < count ? kernels[index] : NULL;
}

void kernel_find_lasting(const Kernel *kernel, const KernelPass *pass, const KernelSquare *start,
                         KernelSquare *lasted) {
    KernelSquare square = *start;
    *lasted = *start;
    for (int32_t generation = 0; generation < pass->generations; generation++) {
        const KernelPass single = {
            .circuits = pass->circuits, .parity = (pass->parity + generation) % 2, .generations = 1};
        kernel->step_square(&single, &square, NULL);
        for (size_t y = 0; y < SQUARE_SIDE; y++) {
            lasted->rows[y] &= square.rows[y];
        }
    }
}
