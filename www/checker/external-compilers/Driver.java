class Lifegate {
    static final int[] VALUES = {VALUE_LIST};
    static final String[] INPUTS = {
INPUT_LIST
    };
    static final java.io.PrintStream OUT = System.out;
    static boolean differed;

    static List<List<Integer>> read(String text) {
        List<List<Integer>> rows = new ArrayList<>();
        List<Integer> row = new ArrayList<>();
        long number = 0;
        for (char symbol : text.toCharArray()) {
            if (Character.isDigit(symbol)) {
                number = number * 10 + symbol - '0';
                continue;
            }
            if (symbol == ';') {
                rows.add(row);
                row = new ArrayList<>();
            } else if (symbol >= 'a') {
                row.addAll(Collections.nCopies((int) Math.max(number, 1), VALUES[symbol - 'a']));
            } else {
                row.add((int) (symbol == '-' ? -number : number));
            }
            number = 0;
        }
        return rows;
    }

    /** The data as the type that the solution asks for. */
    static Object build(java.lang.reflect.Type type, Object data) throws Exception {
        if (data instanceof Integer) {
            int number = (Integer) data;
            if (type == char.class || type == Character.class) return (char) number;
            if (type == long.class || type == Long.class) return (long) number;
            return number;
        }
        List<?> items = (List<?>) data;
        java.lang.reflect.ParameterizedType generic = type instanceof Class ? null : (java.lang.reflect.ParameterizedType) type;
        Class<?> kind = (Class<?>) (generic == null ? type : generic.getRawType());
        if (kind.isArray()) {
            Class<?> inner = kind.getComponentType();
            Object array = java.lang.reflect.Array.newInstance(inner, items.size());
            for (int at = 0; at < items.size(); at++) java.lang.reflect.Array.set(array, at, build(inner, items.get(at)));
            return array;
        }
        if (!Iterable.class.isAssignableFrom(kind)) {
            // A cell as a class of the solution's own, made from its row and its column.
            java.lang.reflect.Constructor<?> constructor = Arrays.stream(kind.getDeclaredConstructors())
                .filter(one -> one.getParameterCount() == 2)
                .findFirst().orElseThrow(() -> new NoSuchMethodException(kind.getName() + " must take a row and a column"));
            constructor.setAccessible(true);
            return constructor.newInstance(items.toArray());
        }
        Collection<Object> all = Set.class.isAssignableFrom(kind) ? new HashSet<>() : new ArrayList<>();
        for (Object item : items) all.add(build(generic.getActualTypeArguments()[0], item));
        return all;
    }

    static String write(Object value) throws Exception {
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        StringJoiner text = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) text.add(write(item));
        } else if (value.getClass().isArray()) {
            for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) text.add(write(java.lang.reflect.Array.get(value, at)));
        } else if (value instanceof Character || value instanceof String) {
            return "\"" + value + "\"";
        } else if (value instanceof Map.Entry) {
            text.add(write(((Map.Entry<?, ?>) value).getKey())).add(write(((Map.Entry<?, ?>) value).getValue()));
        } else {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                text.add(write(field.get(value)));
            }
        }
        return text.toString();
    }

    static String solve(String input) throws Exception {
        String[] parts = input.split(":", -1);
        java.lang.reflect.Method method = Arrays.stream(ENTRY_OWNER.class.getDeclaredMethods())
            .filter(one -> one.getName().equals("ENTRY_NAME") && one.getParameterCount() == 1)
            .findFirst().orElseThrow(() -> new NoSuchMethodException("ENTRY_NAME must take one argument"));
        method.setAccessible(true);
        Object owner = null;
        if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
            java.lang.reflect.Constructor<?> constructor = ENTRY_OWNER.class.getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        Object given = build(method.getGenericParameterTypes()[0], read(parts[1]));
        String returned = write(method.invoke(owner, given));
        String board = IS_IN_PLACE ? write(given) : "null";
        long sum = 0;
        for (char symbol : (IS_IN_PLACE ? board : returned).toCharArray()) sum = (sum * 131 + symbol) % 999999937;
        if (parts[0].equals("" + sum)) return "+";
        differed |= !parts[0].isEmpty();
        return "=[" + board + "," + returned + "];;";
    }

    static String attempt(String input) {
        try {
            return solve(input);
        } catch (Throwable thrown) {
            Throwable error = thrown;
            while (error.getCause() != null) error = error.getCause();
            for (StackTraceElement frame : error.getStackTrace()) {
                if (!frame.getClassName().matches("(java|jdk|sun)\\..*")) return "!" + frame.getLineNumber() + " " + error;
            }
            return "!0 " + error;
        }
    }

    static void run() throws InterruptedException {
        System.setOut(new java.io.PrintStream(new java.io.OutputStream() { public void write(int ignored) {} }));
        System.setErr(System.out);
        int[] number = {0};
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OUT.println("TAG" + number[0] + "!0 The code called System.exit.")));
        OUT.println("HEADING");
        for (; number[0] < INPUTS.length && !(differed && number[0] >= SMALL_COUNT); number[0]++) {
            String input = INPUTS[number[0]];
            String[] result = {"?"};
            Thread thread = new Thread(null, () -> result[0] = attempt(input), "solution", 256 << 20);
            thread.start();
            thread.join(SECONDS * 1000);
            String outcome = result[0];
            OUT.println("TAG" + number[0] + outcome);
            if (outcome.startsWith("!") || outcome.equals("?")) break;
        }
        OUT.flush();
        Runtime.getRuntime().halt(0);
    }
}
