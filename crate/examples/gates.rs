//! Walls and Gates: `cargo run --example gates`.

use lifegate::format::ReadOptions;
use lifegate::{Board, Cell, FillOptions, INF};

const MAP: &str = "\
G..#......
.#.#.####.
.#...#..#.
.#####..#G";

fn main() -> lifegate::Result<()> {
    let mut board = Board::parse(MAP, &ReadOptions::default())?;
    board.fill_gates(FillOptions::default())?;
    print_distances(&mut board)?;

    println!("\nWith a door into the sealed room:");
    board.set((8, 3), Cell::Empty)?;
    print_distances(&mut board)
}

fn print_distances(board: &mut Board) -> lifegate::Result<()> {
    let area = board.topology().rect();
    let distances = board.distances()?;
    for y in 0..area.height {
        for x in 0..area.width {
            match distances.get((x, y))? as i32 {
                lifegate::BLOCKED => print!("  #"),
                INF => print!("  ?"),
                steps => print!("{steps:3}"),
            }
        }
        println!();
    }
    Ok(())
}
