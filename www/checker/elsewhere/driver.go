var lifegateInputs = []string{
INPUT_LIST
}

func lifegateRead(text string) (board [][]int) {
	values := map[rune]int{'.': 2147483647, '#': -1, '0': 0, '1': 1}
	for _, row := range lifegateStrings.Split(text, ";") {
		cells := make([]int, len(row))
		for column, symbol := range row {
			cells[column] = values[symbol]
		}
		board = append(board, cells)
	}
	return board
}

func lifegateWrite(board [][]int) (text string) {
	for _, row := range board {
		for _, cell := range row {
			if cell == 2147483647 {
				text += ".,"
			} else {
				text += lifegateFmt.Sprint(cell, ",")
			}
		}
		text += ";"
	}
	return text
}

// The line of the innermost frame that is the solution's, during a panic.
func lifegateLine() int {
	_, own, _, _ := lifegateRuntime.Caller(0)
	for depth := 2; ; depth++ {
		if _, file, line, found := lifegateRuntime.Caller(depth); !found || file == own {
			return line
		}
	}
}

func lifegateAttempt(input string, result chan string) {
	defer func() {
		if reason := recover(); reason != nil {
			result <- lifegateFmt.Sprint("!", lifegateLine(), " ", reason)
		}
	}()
	board := lifegateRead(input)
	ENTRY_CALL
	result <- "=" + lifegateWrite(board) + "#"
}

func main() {
	lifegateFmt.Println("HEADING")
	for number, input := range lifegateInputs {
		results := make(chan string)
		go lifegateAttempt(input, results)
		result := "?"
		select {
		case result = <-results:
		case <-lifegateTime.After(SECONDS * lifegateTime.Second):
		}
		lifegateFmt.Printf("#%d%s\n", number, result)
		if result[0] != '=' {
			break
		}
	}
}
