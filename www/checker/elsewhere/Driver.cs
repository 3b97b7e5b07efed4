public static class Lifegate {
    static readonly string[] Inputs = {
INPUT_LIST
    };

    static int[][] Read(string text) {
        return text.Split(';')
            .Select(row => row.Select(c => c == '.' ? int.MaxValue : c == '#' ? -1 : c - '0').ToArray())
            .ToArray();
    }

    static string Write(int[][] board) {
        Func<int, string> cell = value => (value == int.MaxValue ? "." : value.ToString(System.Globalization.CultureInfo.InvariantCulture)) + ",";
        return string.Concat(board.Select(row => string.Concat(row.Select(cell)) + ";"));
    }

    static object Solve(int[][] board) {
        var any = System.Reflection.BindingFlags.Public | System.Reflection.BindingFlags.NonPublic
            | System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.Static;
        var type = typeof(Lifegate).Assembly.GetTypes().Last(one => one.Name == "ENTRY_OWNER");
        var method = type.GetMethod("ENTRY_NAME", any, null, new[] { typeof(int[][]) }, null);
        return method.Invoke(method.IsStatic ? null : Activator.CreateInstance(type, true), new object[] { board });
    }

    static string Attempt(string input) {
        var board = Read(input);
        try {
            return "=" + Write(Solve(board) as int[][] ?? board) + "#";
        } catch (Exception thrown) {
            var error = thrown.InnerException ?? thrown;
            var lines = new System.Diagnostics.StackTrace(error, true).GetFrames().Select(frame => frame.GetFileLineNumber());
            return "!" + lines.FirstOrDefault(line => line > 0) + " " + error.GetType().Name + ": " + error.Message;
        }
    }

    public static void Main() {
        Console.WriteLine("HEADING");
        for (int number = 0; number < Inputs.Length; number++) {
            var input = Inputs[number];
            var result = "?";
            var thread = new System.Threading.Thread(() => result = Attempt(input), 64 << 20) { IsBackground = true };
            thread.Start();
            thread.Join(SECONDS * 1000);
            Console.WriteLine("#" + number + result);
            if (result[0] != '=') break;
        }
    }
}
