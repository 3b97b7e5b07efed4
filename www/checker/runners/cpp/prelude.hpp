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
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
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
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <sys/types.h>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// The library's own check of an index does not say what the index was.
#define LIFEGATE_CHECK_INDEX(Element, constness)                                               \
  template <>                                                                                  \
  constexpr constness Element& std::vector<Element>::operator[](size_type index)               \
      constness noexcept {                                                                     \
    size_type size = __end_ - __begin_;                                                        \
    if (index >= size) lifegate_bad_index(index, size);                                        \
    return __begin_[index];                                                                    \
  }
#define LIFEGATE_CHECK_INDEXES(Cell)          \
  LIFEGATE_CHECK_INDEX(Cell, )                \
  LIFEGATE_CHECK_INDEX(Cell, const)           \
  LIFEGATE_CHECK_INDEX(std::vector<Cell>, )   \
  LIFEGATE_CHECK_INDEX(std::vector<Cell>, const)
LIFEGATE_CHECK_INDEXES(int)
LIFEGATE_CHECK_INDEXES(char)

// A deque's usual blocks of 4,096 bytes would hide how a queue grows. layouts.ts has this size too.
template <class Item>
struct std::__deque_block_size<Item, std::ptrdiff_t> {
  static const std::ptrdiff_t value = 16;
};

// GCC's library has these, and solutions use them.
namespace std {
template <class Number>
constexpr Number lifegate_gcd(Number a, Number b) {
  return b == 0 ? a : lifegate_gcd<Number>(b, a % b);
}
template <class Number>
constexpr int __lg(Number number) {
  return bit_width(make_unsigned_t<Number>(number)) - 1;
}
}  // namespace std
#define __gcd lifegate_gcd
#pragma clang attribute pop

// `long` has 64 bits on practice sites, and the solution's are widened to match.
#undef LONG_MAX
#undef LONG_MIN
#define LONG_MAX LLONG_MAX
#define LONG_MIN LLONG_MIN

using namespace std;
