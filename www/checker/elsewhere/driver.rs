const LIFEGATE_INPUTS: &[&str] = &[
INPUT_LIST
];

fn lifegate_attempt(input: &str) -> String {
    let value = |symbol| match symbol {
        b'.' => i32::MAX,
        b'#' => -1,
        digit => i32::from(digit - b'0'),
    };
    let mut board: Vec<Vec<i32>> =
        input.split(';').map(|row| row.bytes().map(value).collect()).collect();
    ENTRY_CALL;
    let mut text = String::from("=");
    for row in board {
        for cell in row {
            text += &if cell == i32::MAX { ".,".to_string() } else { format!("{},", cell) };
        }
        text += ";";
    }
    text + "#"
}

fn main() {
    println!("HEADING");
    for (number, input) in LIFEGATE_INPUTS.iter().enumerate() {
        std::panic::set_hook(Box::new(move |panic| {
            let own = panic.location().filter(|place| place.file() == file!());
            let text = panic.to_string();
            let reason = text.lines().last().unwrap_or("");
            println!("#{}!{} {}", number, own.map_or(0, |place| place.line()), reason);
            std::process::exit(0);
        }));
        let (sender, receiver) = std::sync::mpsc::channel();
        let thread = std::thread::Builder::new().stack_size(64 << 20);
        thread.spawn(move || sender.send(lifegate_attempt(input))).unwrap();
        let result = receiver.recv_timeout(std::time::Duration::from_secs(SECONDS));
        println!("#{}{}", number, result.as_deref().unwrap_or("?"));
        if result.is_err() {
            break;
        }
    }
}
