package solution

func wallsAndGates(rooms [][]int) {
	rows, cols := len(rooms), len(rooms[0])
	queue := [][2]int{}
	for r := range rooms {
		for c := range rooms[r] {
			if rooms[r][c] == 0 {
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		r, c := queue[0][0], queue[0][1]
		for _, move := range [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
			nr, nc := r+move[0], c+move[1]
			if 0 <= nr && nr < rows && 0 <= nc && nc < cols && rooms[nr][nc] == math.MaxInt32 { // @look
				rooms[nr][nc] = rooms[r][c] + 1
				queue = append(queue, [2]int{nr, nc})
			}
		}
	}
}
