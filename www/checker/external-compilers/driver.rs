mod lifegate {
    use std::collections::{BTreeSet, HashSet};

    const VALUES: &[i64] = &[VALUE_LIST];
    pub const INPUTS: &[&str] = &[
INPUT_LIST
    ];

    pub fn read(text: &str) -> Vec<Vec<i64>> {
        let (mut rows, mut row, mut number) = (vec![], vec![], 0);
        for symbol in text.bytes() {
            match symbol {
                b'0'..=b'9' => {
                    number = number * 10 + i64::from(symbol - b'0');
                    continue;
                }
                b';' => rows.push(std::mem::take(&mut row)),
                b'+' => row.push(number),
                b'-' => row.push(-number),
                _ => row.extend(vec![VALUES[usize::from(symbol - b'a')]; number.max(1) as usize]),
            }
            number = 0;
        }
        rows
    }

    /// Makes the type that the solution asks for.
    pub trait Build<Data> {
        fn build(data: Data) -> Self;
    }
    macro_rules! build {
        ($([$($generics:tt)*] $kind:ty, $from:ty, $make:expr;)*) => {$(
            impl<$($generics)*> Build<$from> for $kind {
                fn build(data: $from) -> Self {
                    let make: fn($from) -> Self = $make;
                    make(data)
                }
            }
        )*};
    }
    build! {
        [] i32, i64, |cell| cell as i32;
        [] i64, i64, |cell| cell;
        [] char, i64, |cell| cell as u8 as char;
        [T: Build<i64>] (T, T), Vec<i64>, |pair| (T::build(pair[0]), T::build(pair[1]));
        [T: Build<i64>] [T; 2], Vec<i64>, |pair| [T::build(pair[0]), T::build(pair[1])];
        [D, T: Build<D>] Vec<T>, Vec<D>, |items| items.into_iter().map(T::build).collect();
        [D, T: Build<D> + Ord] BTreeSet<T>, Vec<D>, |items| items.into_iter().map(T::build).collect();
        [D, T: Build<D> + Eq + std::hash::Hash] HashSet<T>, Vec<D>, |items| items.into_iter().map(T::build).collect();
    }

    pub fn write(value: &impl std::fmt::Debug) -> String {
        let text = format!("{:?}", value).replace("()", "null").replace(' ', "").replace('\'', "\"");
        text.replace(['(', '{'], "[").replace([')', '}'], "]")
    }
}

fn lifegate_attempt(input: &str) -> String {
    let (wanted, rows) = input.split_once(':').unwrap();
    let mut given: ENTRY_TYPE = lifegate::Build::build(lifegate::read(rows));
    let returned = lifegate::write(&ENTRY_CALL);
    let board = if IS_IN_PLACE { lifegate::write(&given) } else { "null".to_string() };
    let answer = if IS_IN_PLACE { &board } else { &returned };
    let sum = answer.bytes().fold(0, |sum, symbol| (sum * 131 + u64::from(symbol)) % 999999937);
    if wanted == sum.to_string() { "+".to_string() } else { format!("=[{},{}];;", board, returned) }
}

fn main() {
    std::println!("HEADING");
    let mut differed = false;
    for (number, input) in lifegate::INPUTS.iter().enumerate() {
        if differed && number >= SMALL_COUNT {
            break;
        }
        std::panic::set_hook(Box::new(move |panic| {
            let own = panic.location().filter(|place| place.file() == file!());
            let text = panic.to_string();
            let reason = text.lines().skip(1).collect::<Vec<_>>().join(" ");
            std::println!("TAG{}!{} {}", number, own.map_or(0, |place| place.line()), reason);
            std::process::exit(0);
        }));
        let (sender, receiver) = std::sync::mpsc::channel();
        let thread = std::thread::Builder::new().stack_size(256 << 20);
        thread.spawn(move || sender.send(lifegate_attempt(input))).unwrap();
        let result = receiver.recv_timeout(std::time::Duration::from_secs(SECONDS));
        std::println!("TAG{}{}", number, result.as_deref().unwrap_or("?"));
        let Ok(result) = result else { break };
        differed |= result != "+" && !input.starts_with(':');
    }
}
