namespace lifegate {

using Board = std::vector<std::vector<int>>;

const char* const INPUTS[] = {
INPUT_LIST
};
int number;

Board read(const std::string& text) {
  Board board(1);
  for (char symbol : text) {
    if (symbol == ';') board.emplace_back();
    else board.back().push_back(symbol == '.' ? INT_MAX : symbol == '#' ? -1 : symbol - '0');
  }
  return board;
}

template <class Call>
std::string attempt(Board board, Call call) {
  if constexpr (std::is_same_v<decltype(call(board)), Board>) board = call(board);
  else call(board);
  std::string text = "=";
  for (const auto& row : board) {
    for (int cell : row) text += (cell == INT_MAX ? "." : std::to_string(cell)) + ",";
    text += ";";
  }
  return text + "#";
}

void report(const std::string& result) {
  std::cout << std::flush;
  std::printf("#%d%s\n", number++, result.c_str());
  std::fflush(stdout);
  if (result[0] != '=') std::_Exit(0);
}

}  // namespace lifegate

int main() {
  std::puts("HEADING");
  for (int crash : {SIGABRT, SIGSEGV, SIGFPE}) {
    std::signal(crash, [](int) { lifegate::report("!0 The program crashed. Is an index out of range?"); });
  }
  for (const char* input : lifegate::INPUTS) {
    auto result = std::async(std::launch::async, [input] {
      return lifegate::attempt(lifegate::read(input), [](auto& lifegate_board) { return ENTRY_CALL; });
    });
    bool ended = result.wait_for(std::chrono::seconds(SECONDS)) == std::future_status::ready;
    lifegate::report(ended ? result.get() : "?");
  }
}
