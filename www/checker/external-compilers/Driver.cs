public static class Lifegate {
    static readonly int[] Values = {VALUE_LIST};
    static readonly string[] Inputs = {
INPUT_LIST
    };
    static bool differed;

    static List<List<int>> Read(string text) {
        var rows = new List<List<int>>();
        var row = new List<int>();
        long number = 0;
        foreach (char symbol in text) {
            if (char.IsDigit(symbol)) {
                number = number * 10 + symbol - '0';
                continue;
            }
            if (symbol == ';') {
                rows.Add(row);
                row = new List<int>();
            } else if (symbol >= 'a') {
                row.AddRange(Enumerable.Repeat(Values[symbol - 'a'], (int) Math.Max(number, 1)));
            } else {
                row.Add((int) (symbol == '-' ? -number : number));
            }
            number = 0;
        }
        return rows;
    }

    // The data as the type that the solution asks for.
    static object Build(Type type, object data) {
        if (data is int) return Convert.ChangeType(data, type);
        var items = ((System.Collections.IEnumerable) data).Cast<object>().ToArray();
        if (type.Name.Contains("Tuple")) return Activator.CreateInstance(type, items);
        var inner = type.GetElementType() ?? type.GetGenericArguments()[0];
        if (type.IsArray && type.GetArrayRank() == 2) {
            var rows = (List<List<int>>) data;
            var grid = Array.CreateInstance(inner, rows.Count, rows.Count > 0 ? rows[0].Count : 2);
            for (int r = 0; r < rows.Count; r++)
                for (int c = 0; c < rows[r].Count; c++) grid.SetValue(Build(inner, rows[r][c]), r, c);
            return grid;
        }
        var array = Array.CreateInstance(inner, items.Length);
        for (int at = 0; at < items.Length; at++) array.SetValue(Build(inner, items[at]), at);
        if (type.IsArray) return array;
        var kind = type.Name.Contains("Set") ? typeof(HashSet<>) : typeof(List<>);
        return Activator.CreateInstance(type.IsInterface ? kind.MakeGenericType(inner) : type, new object[] { array });
    }

    static string Write(object value) {
        if (value == null) return "null";
        if (value is char || value is string) return "\"" + value + "\"";
        var items = (value as System.Collections.IEnumerable)?.Cast<object>().ToArray();
        if (items == null) {
            var text = Convert.ToString(value, System.Globalization.CultureInfo.InvariantCulture);
            return text.ToLower().Replace('(', '[').Replace(')', ']').Replace(" ", "");
        }
        if (value is Array && ((Array) value).Rank == 2) {
            var width = ((Array) value).GetLength(1);
            return Write(items.Select((item, at) => new { item, at }).GroupBy(one => one.at / width, one => one.item));
        }
        return "[" + string.Join(",", items.Select(Write)) + "]";
    }

    static string Solve(string input) {
        var parts = input.Split(':');
        var any = System.Reflection.BindingFlags.Public | System.Reflection.BindingFlags.NonPublic
            | System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.Static;
        var type = typeof(Lifegate).Assembly.GetTypes().Last(one => one.Name == "ENTRY_OWNER");
        var method = type.GetMethods(any).First(one => one.Name == "ENTRY_NAME" && one.GetParameters().Length == 1);
        var given = Build(method.GetParameters()[0].ParameterType, Read(parts[1]));
        var returned = Write(method.Invoke(method.IsStatic ? null : Activator.CreateInstance(type, true), new[] { given }));
        var board = Write(IS_IN_PLACE ? given : null);
        var sum = (IS_IN_PLACE ? board : returned).Aggregate(0L, (total, symbol) => (total * 131 + symbol) % 999999937);
        if (parts[0] == "" + sum) return "+";
        differed |= parts[0] != "";
        return "=[" + board + "," + returned + "];;";
    }

    static string Attempt(string input) {
        try {
            return Solve(input);
        } catch (Exception thrown) {
            var error = thrown.GetBaseException();
            var frames = new System.Diagnostics.StackTrace(error, true).GetFrames();
            var own = frames.FirstOrDefault(frame => frame.GetMethod()?.Module == typeof(Lifegate).Module);
            return "!" + (own?.GetFileLineNumber() ?? 0) + " " + error.GetType().Name + ": " + error.Message;
        }
    }

    public static void Main() {
        var output = Console.Out;
        Console.SetOut(System.IO.TextWriter.Null);
        Console.SetError(System.IO.TextWriter.Null);
        output.WriteLine("HEADING");
        for (int number = 0; number < Inputs.Length && !(differed && number >= SMALL_COUNT); number++) {
            var input = Inputs[number];
            var result = "?";
            var thread = new System.Threading.Thread(() => result = Attempt(input), 256 << 20) { IsBackground = true };
            thread.Start();
            thread.Join(SECONDS * 1000);
            var outcome = result;
            output.WriteLine("TAG" + number + outcome);
            if (outcome[0] == '!' || outcome == "?") break;
        }
    }
}
