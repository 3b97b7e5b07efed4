var lifegateValues = []int64{VALUE_LIST}
var lifegateInputs = []string{
INPUT_LIST
}
var lifegateDiffered = false

func lifegateRead(text string) (rows []interface{}) {
	row := []interface{}{}
	var number int64
	for _, symbol := range text {
		switch {
		case '0' <= symbol && symbol <= '9':
			number = number*10 + int64(symbol-'0')
			continue
		case symbol == ';':
			rows, row = append(rows, row), []interface{}{}
		case symbol == '+':
			row = append(row, number)
		case symbol == '-':
			row = append(row, -number)
		default:
			for count := int64(0); count == 0 || count < number; count++ {
				row = append(row, lifegateValues[symbol-'a'])
			}
		}
		number = 0
	}
	return rows
}

// The data as the type that the solution asks for.
func lifegateBuild(kind lifegateReflect.Type, data interface{}) lifegateReflect.Value {
	value := lifegateReflect.New(kind).Elem()
	items, _ := data.([]interface{})
	switch kind.Kind() {
	case lifegateReflect.Ptr:
		return lifegateBuild(kind.Elem(), data).Addr()
	case lifegateReflect.Slice, lifegateReflect.Array:
		if kind.Kind() == lifegateReflect.Slice {
			value.Set(lifegateReflect.MakeSlice(kind, len(items), len(items)))
		}
		for at, item := range items {
			value.Index(at).Set(lifegateBuild(kind.Elem(), item))
		}
	case lifegateReflect.Map:
		value.Set(lifegateReflect.MakeMap(kind))
		present := lifegateReflect.New(kind.Elem()).Elem()
		if present.Kind() == lifegateReflect.Bool {
			present.SetBool(true)
		}
		for _, item := range items {
			value.SetMapIndex(lifegateBuild(kind.Key(), item), present)
		}
	default:
		value.Set(lifegateReflect.ValueOf(data).Convert(kind))
	}
	return value
}

func lifegateWrite(value lifegateReflect.Value) string {
	items := []string{}
	switch value.Kind() {
	case lifegateReflect.Ptr:
		return lifegateWrite(value.Elem())
	case lifegateReflect.Uint8, lifegateReflect.String:
		return lifegateFmt.Sprintf("%q", value.Convert(lifegateReflect.TypeOf("")))
	case lifegateReflect.Slice, lifegateReflect.Array:
		for at := 0; at < value.Len(); at++ {
			items = append(items, lifegateWrite(value.Index(at)))
		}
	case lifegateReflect.Map:
		for _, key := range value.MapKeys() {
			if present := value.MapIndex(key); present.Kind() != lifegateReflect.Bool || present.Bool() {
				items = append(items, lifegateWrite(key))
			}
		}
	default:
		return lifegateFmt.Sprint(value)
	}
	return "[" + lifegateStrings.Join(items, ",") + "]"
}

func lifegateSolve(input string) string {
	parts := lifegateStrings.Split(input, ":")
	function := lifegateReflect.ValueOf(ENTRY_NAME)
	given := lifegateBuild(function.Type().In(0), lifegateRead(parts[1]))
	board, returned := "null", "null"
	for _, result := range function.Call([]lifegateReflect.Value{given}) {
		returned = lifegateWrite(result)
	}
	answer := returned
	if IS_IN_PLACE {
		board = lifegateWrite(given)
		answer = board
	}
	var sum int64
	for _, symbol := range answer {
		sum = (sum*131 + int64(symbol)) % 999999937
	}
	if parts[0] == lifegateFmt.Sprint(sum) {
		return "+"
	}
	lifegateDiffered = lifegateDiffered || parts[0] != ""
	return "=[" + board + "," + returned + "];;"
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
	result <- lifegateSolve(input)
}

func main() {
	output := lifegateOs.Stdout
	lifegateOs.Stdout = nil
	lifegateFmt.Fprintln(output, "HEADING")
	for number, input := range lifegateInputs {
		if lifegateDiffered && number >= SMALL_COUNT {
			break
		}
		results := make(chan string)
		go lifegateAttempt(input, results)
		result := "?"
		select {
		case result = <-results:
		case <-lifegateTime.After(SECONDS * lifegateTime.Second):
		}
		lifegateFmt.Fprintf(output, "TAG%d%s\n", number, result)
		if result[0] == '!' || result == "?" {
			break
		}
	}
}
