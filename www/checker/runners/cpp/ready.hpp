// The checker's own C++, and the templates that most solutions use. It is precompiled on top of the
// prelude, and the code of each function that it uses is made once, in support.o. Making that code
// would otherwise be most of the time of each compile.
#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))
#include "calling.hpp"

// These are in told.ts, and make a value in JavaScript.
extern "C" {
void lifegate_open();
void lifegate_close();
void lifegate_number(double value);
void lifegate_boolean(bool value);
void lifegate_text(const char* start, int size);
}

namespace lifegate {

template <class Input>
Input* build(const int* cells, int height, int width) {
  auto* input = new Input;
  for (int row = 0; row < height; row++) add_row(*input, cells + row * width, width);
  return input;
}

/// Hands a value to JavaScript.
template <class Value>
void tell(const Value& value) {
  if constexpr (std::is_same_v<Value, Nothing>) {
  } else if constexpr (std::is_same_v<Value, char>) {
    lifegate_text(&value, 1);
  } else if constexpr (std::is_same_v<Value, bool>) {
    lifegate_boolean(value);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    lifegate_number(value);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    lifegate_text(value.data(), value.size());
  } else if constexpr (requires { value.begin(); }) {
    lifegate_open();
    for (const auto& item : value) tell<typename Value::value_type>(item);
    lifegate_close();
  } else if constexpr (requires { std::tuple_size<Value>::value; }) {
    lifegate_open();
    std::apply([](const auto&... parts) { (tell(parts), ...); }, value);
    lifegate_close();
  } else if constexpr (std::is_aggregate_v<Value>) {
    const auto& [... fields] = value;
    tell(std::tie(fields...));
  } else {
    lifegate_text("an object", 9);
  }
}

/// A `vector<string>` is a board too, whose cells are characters.
template <class Input>
void tell_board(const Input& input) {
  if constexpr (std::is_same_v<Input, std::vector<std::string>>) {
    lifegate_open();
    for (const auto& row : input) tell(std::span(row));
    lifegate_close();
  } else {
    tell(input);
  }
}

// The rest is never called. It does what most solutions do, with the usual types.

template <class Item>
void use_list(Item item) {
  std::vector<Item> list(1, item), sized(1), empty, copy = list, listed{item};
  list = copy;
  list = {item};
  list = std::vector<Item>(std::move(sized));
  list.push_back(item);
  list.push_back(std::move(item));
  list.resize(list.size(), list[0]);
  list.assign(list.empty(), list.back());
  list.pop_back();
  std::swap(list, copy);
  for (auto&& each : list) std::as_const(list)[0];
  for (auto&& each : std::as_const(list)) list.clear();
}

template <class Item, class... Parts>
void use_queue(Item item, Parts... parts) {
  std::queue<Item> queue;
  queue.push(item);
  queue.push(std::move(queue.front()));
  queue.emplace(parts...);
  queue.emplace(std::move(parts)...);
  if (queue.size() || queue.empty()) queue.pop();
}

template <class Set>
void use_set(Set set, typename Set::value_type item) {
  Set empty;
  set.insert(item);
  set.insert(std::move(item));
  if (set.count(item) || set.find(item) != set.end()) set.size();
  for (auto& each : set) set.empty();
}

inline void use_common(int n, std::pair<int, int> cell) {
  use_list(n), use_list('0'), use_list(true), use_list(cell);
  use_list(std::vector<int>()), use_list(std::vector<char>()), use_list(std::vector<bool>());
  use_queue(n, n), use_queue(cell, n, n), use_queue(std::vector<int>(), n);
  use_queue(std::pair(cell, n), cell, n), use_queue(std::tuple(n, n, n), n, n, n);
  use_set(std::set<std::pair<int, int>>(), {n, n}), use_set(std::unordered_set<int>(), n);
  tell_board(*build<std::vector<std::vector<int>>>(&n, n, n));
  tell_board(*build<std::vector<std::vector<char>>>(&n, n, n));
  tell_board(*build<std::vector<std::pair<int, int>>>(&n, n, n));
  tell_board(*build<std::set<std::pair<int, int>>>(&n, n, n));
  auto [row, column] = std::make_pair(std::min(n, n), std::max(n, n));
}

}  // namespace lifegate
#pragma clang attribute pop
