// Linked with every C++ solution. Clang calls these probes before each of the solution's loads,
// stores and blocks of code. They pass on to JavaScript only the few that may concern the board.
#include <cstdint>
#include <cstdio>
#include <vector>

#define EXPORT(name) __attribute__((export_name(name)))

using Board = std::vector<std::vector<int>>;

extern "C" {

// Imported from program.ts.
void lifegate_load(const void* address, size_t size);
void lifegate_store(const void* address, size_t size);
void lifegate_settle();
int lifegate_weigh(const int* block);
void lifegate_spend(int weight);
[[noreturn]] void lifegate_null_pointer();
}

namespace {

struct Range {
  uintptr_t start, end;

  bool meets(const void* address, size_t size) const {
    return uintptr_t(address) < end && uintptr_t(address) + size > start;
  }
};

constexpr uintptr_t NULL_PAGE = 1024;
constexpr int WEIGHT_PER_REPORT = 4096;

Range watched_loads, watched_stores;
/// A probe runs before its access, so the access is finished with at the next probe.
bool unsettled;
int weight_unreported;

void settle() {
  if (!unsettled) return;
  unsettled = false;
  lifegate_settle();
}

void load(const void* address, size_t size) {
  if (uintptr_t(address) < NULL_PAGE && size > 0) lifegate_null_pointer();
  if (!watched_loads.meets(address, size)) return;
  lifegate_load(address, size);
  unsettled = true;
}

void store(const void* address, size_t size) {
  if (uintptr_t(address) < NULL_PAGE && size > 0) lifegate_null_pointer();
  if (!watched_stores.meets(address, size)) return;
  lifegate_store(address, size);
  unsettled = true;
}

}  // namespace

extern "C" {

#define PROBES(size)                                      \
  void __sanitizer_cov_load##size(const void* address) {  \
    settle();                                             \
    load(address, size);                                  \
  }                                                       \
  void __sanitizer_cov_store##size(const void* address) { \
    settle();                                             \
    store(address, size);                                 \
  }
PROBES(1) PROBES(2) PROBES(4) PROBES(8) PROBES(16)

// Bulk copies have no probes, so these take the place of the C library's.
void* memmove(void* to, const void* from, size_t size) {
  settle();
  load(from, size);
  store(to, size);
  __builtin_memmove(to, from, size);
  settle();
  return to;
}

void* memcpy(void* to, const void* from, size_t size) {
  return memmove(to, from, size);
}

void* memset(void* to, int byte, size_t size) {
  settle();
  store(to, size);
  __builtin_memset(to, byte, size);
  settle();
  return to;
}

// Each block of code has a number of its own, which starts as 0 and then holds its weight.
void __sanitizer_cov_trace_pc_guard_init(int*, int*) {}

void __sanitizer_cov_trace_pc_guard(int* block) {
  if (*block == 0) *block = lifegate_weigh(block);
  weight_unreported += *block;
  if (weight_unreported < WEIGHT_PER_REPORT) return;
  lifegate_spend(weight_unreported);
  weight_unreported = 0;
}

// The library here has no exceptions. `throw` makes its object, and then program.ts ends the run.
void* __cxa_allocate_exception(size_t size) noexcept { return operator new(size); }

EXPORT("watch")
void lifegate_watch(uintptr_t load_start, uintptr_t load_end, uintptr_t store_start,
                    uintptr_t store_end) {
  watched_loads = {load_start, load_end};
  watched_stores = {store_start, store_end};
}

EXPORT("new_board") Board* lifegate_new_board(size_t height, size_t width) {
  // What was printed before a crash must not be left in a buffer.
  setvbuf(stdout, nullptr, _IONBF, 0);
  return new Board(height, std::vector<int>(width));
}
}
