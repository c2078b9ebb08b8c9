#include "platform/system.h"

#include "platform/parallel.h"
#include "platform/windows/win32.h"

#include <bcrypt.h>
#include <string.h>

double system_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

int64_t system_time(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return microseconds_of(now);
}

LocalTime system_local_time(int64_t microseconds) {
    const FILETIME time = file_time_of(microseconds);
    SYSTEMTIME universal = {0};
    SYSTEMTIME local = {0};
    FileTimeToSystemTime(&time, &universal);
    SystemTimeToTzSpecificLocalTime(NULL, &universal, &local);
    return (LocalTime){local.wYear, local.wMonth, local.wDay, local.wHour, local.wMinute};
}

uint64_t system_random_seed(void) {
    uint64_t seed = (uint64_t)system_time();
    BCryptGenRandom(NULL, (UCHAR *)&seed, sizeof seed, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return seed;
}

/* New pages come zeroed, and take no memory until they are touched. */
static void *resize_block(void *block, size_t old_size, size_t new_size) {
    void *resized =
        new_size > 0 ? VirtualAlloc(NULL, new_size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE) : NULL;
    if (block && resized) {
        memcpy(resized, block, MIN(old_size, new_size));
    }
    if (block && (resized || new_size == 0)) {
        VirtualFree(block, 0, MEM_RELEASE);
    }
    return resized;
}

Host system_host(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    const int32_t threads = __builtin_popcountll(allowed);
    return (Host){.threads = MAX(threads, 1),
                  .grain = PARALLEL_GRAIN,
                  .parallel_for = parallel_for,
                  .resize_block = resize_block};
}

/* Windows' heap has no setting for this. */
void system_recycle_memory(void) {
}
