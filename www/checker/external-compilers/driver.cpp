namespace lifegate {

const int VALUES[] = {VALUE_LIST};
const std::string INPUTS[] = {
INPUT_LIST
};
int number;
bool differed;

std::vector<std::vector<int>> read(const std::string& text) {
  std::vector<std::vector<int>> rows(1);
  long long count = 0;
  for (char symbol : text) {
    auto& row = rows.back();
    if (symbol == ';') rows.emplace_back();
    else if (symbol >= 'a') row.insert(row.end(), std::max(count, 1LL), VALUES[symbol - 'a']);
    else if (!std::isdigit(symbol)) row.push_back(symbol == '-' ? -count : count);
    count = std::isdigit(symbol) ? count * 10 + symbol - '0' : 0;
  }
  rows.pop_back();
  return rows;
}

template <class Value>
std::string write(const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) return value ? "true" : "false";
  else if constexpr (std::is_same_v<Value, char>) return {'"', value, '"'};
  else if constexpr (std::is_arithmetic_v<Value>) return std::to_string(value);
  else if constexpr (requires { value.first; }) return "[" + write(value.first) + "," + write(value.second) + "]";
  else if constexpr (requires { value.begin(); }) {
    std::string text;
    for (const auto& item : value) text += (text.empty() ? "" : ",") + write(item);
    return "[" + text + "]";
  } else return "null";
}

template <class Input, class Call>
std::string attempt(const std::string& input, Call call) {
  auto colon = input.find(':');
  Input given;
  for (auto& row : read(input.substr(colon + 1))) add_row(given, row.data(), row.size());
  std::string returned = "null";
  if constexpr (std::is_void_v<decltype(call(given))>) call(given);
  else returned = write(call(given));
  std::string board = IS_IN_PLACE ? write(given) : "null";
  long long sum = 0;
  for (char symbol : IS_IN_PLACE ? board : returned) sum = (sum * 131 + symbol) % 999999937;
  if (input.substr(0, colon) == std::to_string(sum)) return "+";
  differed |= colon > 0;
  return "=[" + board + "," + returned + "];;";
}

void report(const std::string& result) {
  std::printf("TAG%d%s\n", number++, result.c_str());
  std::fflush(stdout);
  if (result[0] == '!' || result == "?") std::_Exit(0);
}

// A flood of the largest board needs a deeper stack than a thread has by default.
void start(std::packaged_task<std::string()>& task) {
  pthread_attr_t settings;
  pthread_attr_init(&settings);
  pthread_attr_setstacksize(&settings, 256 << 20);
  pthread_t thread;
  pthread_create(&thread, &settings, [](void* given) -> void* {
    auto own = std::move(*static_cast<std::packaged_task<std::string()>*>(given));
    own();
    return nullptr;
  }, &task);
  pthread_detach(thread);
}

}  // namespace lifegate

int main() {
  std::cout.setstate(std::ios::failbit);
  std::puts("HEADING");
  std::fflush(stdout);
  std::signal(SIGABRT, [](int) { lifegate::report("!0 The program was aborted. Is an index out of range?"); });
  for (const auto& input : lifegate::INPUTS) {
    if (lifegate::differed && lifegate::number >= SMALL_COUNT) break;
    std::packaged_task<std::string()> task([&input]() -> std::string {
      try {
        return lifegate::attempt<ENTRY_TYPE>(input, [](auto& lifegate_given) { return ENTRY_CALL; });
      } catch (const std::exception& error) {
        return std::string("!0 ") + error.what();
      }
    });
    auto result = task.get_future();
    lifegate::start(task);
    bool ended = result.wait_for(std::chrono::seconds(SECONDS)) == std::future_status::ready;
    lifegate::report(ended ? result.get() : "?");
  }
}
