class Lifegate {
    static final String[] INPUTS = {
INPUT_LIST
    };

    static int[][] read(String text) {
        String[] rows = text.split(";");
        int[][] board = new int[rows.length][];
        for (int r = 0; r < rows.length; r++) {
            board[r] = rows[r].chars().map(c -> c == '.' ? Integer.MAX_VALUE : c == '#' ? -1 : c - '0').toArray();
        }
        return board;
    }

    static String write(int[][] board) {
        StringBuilder text = new StringBuilder();
        for (int[] row : board) {
            for (int cell : row) text.append(cell == Integer.MAX_VALUE ? "." : "" + cell).append(',');
            text.append(';');
        }
        return text.toString();
    }

    static Object solve(int[][] board) throws Exception {
        java.lang.reflect.Method method = ENTRY_OWNER.class.getDeclaredMethod("ENTRY_NAME", int[][].class);
        method.setAccessible(true);
        if (java.lang.reflect.Modifier.isStatic(method.getModifiers())) return method.invoke(null, (Object) board);
        java.lang.reflect.Constructor<?> constructor = ENTRY_OWNER.class.getDeclaredConstructor();
        constructor.setAccessible(true);
        return method.invoke(constructor.newInstance(), (Object) board);
    }

    static String attempt(String input) {
        int[][] board = read(input);
        try {
            Object result = solve(board);
            return "=" + write(result instanceof int[][] ? (int[][]) result : board) + "#";
        } catch (Throwable thrown) {
            Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
            for (StackTraceElement frame : error.getStackTrace()) {
                if (!frame.getClassName().startsWith("java")) return "!" + frame.getLineNumber() + " " + error;
            }
            return "!0 " + error;
        }
    }

    static void run() throws InterruptedException {
        System.out.println("HEADING");
        for (int number = 0; number < INPUTS.length; number++) {
            String input = INPUTS[number];
            String[] result = {"?"};
            Thread thread = new Thread(null, () -> result[0] = attempt(input), "solution", 64 << 20);
            thread.start();
            thread.join(SECONDS * 1000);
            System.out.println("#" + number + result[0]);
            if (!result[0].startsWith("=")) break;
        }
        System.exit(0);
    }
}
