// What practice sites put before a C++ solution. It is precompiled, since parsing it takes seconds.

// The library reports a failed check of its own here, and not with a silent trap.
extern "C" [[noreturn]] void lifegate_failed_check(const char* message);
extern "C" [[noreturn]] void lifegate_bad_index(long index, long size);
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) lifegate_failed_check(message)

// Without lines of its own, the library's work is put down to the solution's line that asked for it.
#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// The library's own check of an index does not say what the index was.
#define LIFEGATE_CHECK_INDEX(Element, constness)                                  \
  template <>                                                                     \
  __attribute__((no_sanitize("coverage"))) constexpr constness Element&           \
  std::vector<Element>::operator[](size_type index) constness noexcept {          \
    size_type size = __end_ - __begin_;                                           \
    if (index >= size) lifegate_bad_index(index, size);                           \
    return __begin_[index];                                                       \
  }
LIFEGATE_CHECK_INDEX(int, )
LIFEGATE_CHECK_INDEX(int, const)
LIFEGATE_CHECK_INDEX(std::vector<int>, )
LIFEGATE_CHECK_INDEX(std::vector<int>, const)

namespace lifegate {

using Board = std::vector<std::vector<int>>;

/// The board as C takes it. Its width is passed as a number, or as an array of one for each row.
struct Pointers {
  std::vector<int*> rows;
  std::vector<int> widths;

  explicit Pointers(Board& board) {
    for (auto& row : board) {
      rows.push_back(row.data());
      widths.push_back(row.size());
    }
  }
  operator int() { return widths[0]; }
  operator int*() { return widths.data(); }
};

/// Calls a solution, and gives the board that it returned, if it returned one.
template <class Call>
Board* result_of(Call call) {
  if constexpr (std::is_same_v<decltype(call()), Board>) {
    return new Board(call());
  } else {
    call();
    return nullptr;
  }
}

/// Never called. It has the templates that most solutions use instantiated here, once.
template <class... Items>
void instantiate() {
  (
      [](Items item) {
        std::queue<Items> queue;
        queue.push(item);
        queue.push(std::move(item));
        queue.pop();
        std::vector<Items> list(queue.size(), queue.front());
        list = {item};
        list = std::vector<Items>(list);
        list.push_back(item);
        list.push_back(std::move(item));
      }({}),
      ...);
}
inline void instantiate_common() {
  instantiate<int, bool, std::pair<int, int>, std::vector<int>, std::vector<bool>>();
}

}  // namespace lifegate
#pragma clang attribute pop

// `long` has 64 bits on practice sites, and the solution's are widened to match.
#undef LONG_MAX
#undef LONG_MIN
#define LONG_MAX LLONG_MAX
#define LONG_MIN LLONG_MIN

using namespace std;
