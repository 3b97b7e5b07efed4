// How a solution is given its input, both in the browser and in the program for another compiler.
using uint = unsigned int;

namespace lifegate {

/// The type of a function's one parameter. These are only ever named inside `decltype`.
template <class Result, class Input>
std::decay_t<Input> parameter_of(Result (*)(Input));
template <class Result, class Owner, class Input>
std::decay_t<Input> parameter_of(Result (Owner::*)(Input));
template <class Result, class Owner, class Input>
std::decay_t<Input> parameter_of(Result (Owner::*)(Input) const);

/// Adds a row to a board, or a cell to a collection of pairs.
template <class Input>
void add_row(Input& input, const int* cells, int size) {
  using Row = typename Input::value_type;
  if constexpr (requires(Row row) { row.push_back(0); }) {
    input.insert(input.end(), Row(cells, cells + size));
  } else {
    input.insert(input.end(), Row{cells[0], cells[1]});
  }
}

/// The board as C takes it. Its width is passed as a number, or as an array of one for each row.
template <class Cell>
struct Pointers {
  std::vector<Cell*> rows;
  std::vector<int> widths;

  explicit Pointers(std::vector<std::vector<Cell>>& board) {
    rows.reserve(board.size());
    widths.reserve(board.size());
    for (auto& row : board) {
      rows.push_back(row.data());
      widths.push_back(row.size());
    }
  }
  operator int() { return widths[0]; }
  operator int*() { return widths.data(); }
};

/// `(call(), Nothing())` is what `call` returns or, if that is `void`, a `Nothing`.
struct Nothing {};
template <class Result>
Result&& operator,(Result&& result, Nothing) {
  return static_cast<Result&&>(result);
}

}  // namespace lifegate
