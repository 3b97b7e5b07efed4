use super::*;
use crate::cells::topology::{Joins, Topology};

const LIFE_AS_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

fn rule(text: &str) -> Rule {
    Rule::parse(text).unwrap()
}

#[test]
fn life_is_three_or_two_and_alive() {
    let life = Rule::default();
    for cells in 0..512_u16 {
        let neighbours = (cells & !CENTRE).count_ones();
        assert_eq!(life.next(cells), neighbours == 3 || neighbours == 2 && cells & CENTRE != 0);
    }
    assert!(life.is_life() && !rule("B36/S23").is_life());
    assert_eq!(rule("B36/S08").counts(), Some(Counts { birth: 0b100_1000, survival: 257 }));
    assert_eq!(rule("B2/S34H").counts(), None);
}

#[test]
fn every_spelling_reads_back_canonically() {
    let padded = format!("{LIFE_AS_MAP}==");
    let life = ["b3/s23", "B3S23", "S23/B3", "s32b3", "23/3", "B3/23", "S23/3", "23/B3", "B3_S23"];
    for text in life.into_iter().chain([" B3 / S23 ", "LIFE", LIFE_AS_MAP, &padded]) {
        assert_eq!(rule(text).to_string(), "B3/S23", "{text}");
    }
    for (text, canonical) in [
        ("/2", "B2/S"),
        ("B234", "B234/S"),
        ("S1", "B/S1"),
        ("bs", "B/S"),
        ("b31/s210v", "B13/S012V"),
        ("34/2h", "B2/S34H"),
        ("B3/S2ACEKN34Q", "B3/S2-i34q"),
        ("B3aceijknqry/S2a2ceikn3", "B3/S23"),
        ("B2-aceik/S4-acei", "B2n/S4-acei"),
        ("HighLife", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("Conway's Life", "B3/S23"),
        ("2x2", "B36/S125"),
        ("B3/S23:P0,0", "B3/S23"),
        ("B4-acijkn/S", "B4eqrtwyz/S"),
        ("MAPBkyKIA==", "MAPBkyKIA"),
        ("MAPFhFoF2iXgH7oF4B+gH4A6A", "MAPFhFoF2iXgH7oF4B+gH4A6A"),
    ] {
        assert_eq!(rule(text).to_string(), canonical, "{text}");
    }
}

#[test]
fn neighbours_lie_where_the_notations_say() {
    let (north, north_east, east, south, south_east) = (128, 64, 8, 2, 1);
    assert!(rule("B1/SV").next(north | north_east) && !rule("B1/SV").next(north_east));
    assert!(rule("B1/SH").next(south_east) && !rule("B1/SH").next(north_east));
    assert!(rule("B2i/S").next(north | south) && !rule("B2i/S").next(north | east));
    assert!(rule("B6e/S").next(MOORE ^ north ^ east));
    // Index 1 is the layout's last neighbour alone.
    assert!(rule("MAPQAAAAA").next(south));
    assert!(rule("MAPQAAAAAAAAAAAAAAAAAAAAA").next(north));
}

#[test]
fn hensel_letters_share_out_every_arrangement() {
    for cells in (1..MOORE).filter(|cells| cells & CENTRE == 0) {
        let count = cells.count_ones() as usize;
        let covers = |&letter: &u8| hensel::arrangements(count, letter).unwrap().contains(&cells);
        assert_eq!(hensel::letters(count).filter(covers).count(), 1, "{cells:09b}");
    }
}

#[test]
fn any_table_survives_its_spelling() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        let noise = Rule { table: std::array::from_fn(|_| random.u64(..) & !1), many: None };
        let mask = [MOORE, VON_NEUMANN, HEXAGONAL][round % 3] | CENTRE;
        let mut isotropic = String::new();
        for label in ["B", "/S"] {
            isotropic += label;
            for count in 1..8 {
                for letter in hensel::letters(count).filter(|_| random.bool()) {
                    isotropic += &format!("{count}{}", char::from(letter));
                }
            }
        }
        for original in [Rule::from_fn(&|cells| noise.next(cells & mask)), rule(&isotropic)] {
            assert_eq!(rule(&original.to_string()), original);
        }
    }
}

#[test]
fn refusals_name_the_rule_and_the_reason() {
    for (text, reason) in [
        ("", "empty"),
        ("W23", "odd Wolfram"),
        ("W256", "0 to 254"),
        ("B3/S23|B36/S23", "alternating"),
        ("MAPAAAA", "not 4"),
        ("MAPAAAAAé", "\"é\""),
        ("B39/S23", "0 to 8"),
        ("B5/S2V", "0 to 4"),
        ("B2o/S2m34H", "with letters"),
        ("B2z/S23", "no \"2z\""),
        ("B3/S8a", "no \"8a\""),
        ("B3-/S23", "leave out"),
        ("B2-a2-c3/S23", "comes twice"),
        ("B3/S2a2-a3", "comes twice"),
        ("B3/S4-acei4j", "comes twice"),
        ("B3/B2", "one birth and one survival"),
        ("23", "one birth and one survival"),
        ("B3/S23:T20,20", "size and edges"),
        ("B3/S23:K20*,20", "size and edges"),
        ("B3/S23:K20*,20*", "one twisted side"),
        ("B3/S23:K20*,20+1", "along its twisted side"),
        ("B3/S23:T20*,20", "only a Klein bottle"),
        ("B3/S23:P20+3,20", "can have a shift"),
        ("B3/S23:T20+3,20-1", "one side only"),
        ("B3/S23:C0,20", "endless side"),
        ("B3/S23:", "written like"),
    ] {
        let message = Rule::parse(text).unwrap_err().to_string();
        assert!(message.contains(&format!("\"{text}\"")) && message.contains(reason), "{message}");
    }
}

#[test]
fn a_file_may_name_a_grid() {
    let grid = |text| many::RuleFiles::default().notation(text).unwrap().1;
    assert_eq!(grid("b3/s23:t15"), Topology::finite(15, 15, Joins::Torus).unwrap().into());
    assert_eq!(grid("Life:P11, 8").to_string(), ":P11,8");
}
