//! Game of Life: `cargo run --example life`, or `cargo run --example life -- FILE GENERATIONS`.

use std::error::Error;
use std::{env, fs};

use lifegate::Board;
use lifegate::format::ReadOptions;

const GLIDER: &str = "x = 6, y = 6, rule = B3/S23:T6,6\nbo$2bo$3o!";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let text = arguments.next().map_or(Ok(GLIDER.into()), fs::read_to_string)?;
    let generations: u64 = arguments.next().map_or(Ok(4), |count| count.parse())?;

    let mut board = Board::parse(&text, &ReadOptions::default())?;
    println!("Generation {}\n{board}", board.generation());
    board.tick(generations)?;
    println!("Generation {}\n{board}", board.generation());
    println!("Population {}", board.population());
    Ok(())
}
