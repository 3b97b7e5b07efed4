use fastrand::Rng;

use super::*;

#[test]
fn spellings_read_back_in_canonical_form() {
    for (canonical, states, spellings) in [
        ("345/2/4", 4, &["B2/S345/C4", "b2/s345/g4", "B2/S345/4", "g4b2s345", " 345 / 2 / 4 "][..]),
        ("/2/3", 3, &["B2/S/C3", "B2/S/G3"]),
        ("23/2/4H", 4, &["B2/S23H/C4", "B2/S23/4H"]),
        ("B3/S23", 2, &["23/3/2"]),
        ("LifeHistory", 7, &["B3/S23History", "lifehistory", "B3/S23 History"]),
        ("B36/S23Super", 26, &["HighLifeSuper"]),
        ("R5,C0,M1,S34..58,B34..45,NM", 2, &["5,34,45,34,58", "r5,c2,m1,s34..58,b34..45,nm"]),
        ("R2,C3,S4-9,B6,N#", 3, &["R2, C3, S4-7,8,9, B6, N#"]),
        ("BriansBrain", 3, &["Brian's Brain"]),
        ("Langtons-Ant", 10, &["Langton's ant"]),
        ("WireWorld", 4, &["wireworld"]),
    ] {
        for spelling in spellings.iter().chain([&canonical]) {
            let rule = Rule::parse(spelling).unwrap();
            assert_eq!((rule.to_string().as_str(), rule.state_count()), (canonical, states));
            assert_eq!(rule.is_life(), canonical == "B3/S23");
        }
    }
}

#[test]
fn refusals_name_their_reason() {
    for (spelling, reason) in [
        ("345/2/257", "2 to 256 states"),
        ("345/9/4", "0 to 8"),
        ("3/02/4", "B0"),
        ("B03/S23History", "B0"),
        ("R501,C2,S1,B1", "1 to 500"),
        ("R2,C2,S1-99,B1", "the most is 24"),
        ("R2,C2,S1,B1,NG", "Gaussian"),
        ("R2,C2,S1,B1,NW0101", "weighted"),
        ("R2,C2,S1,B1,N@891891", "custom"),
        ("Nobili32", "von Neumann"),
        ("345/2/4:T9,9", "leave out"),
    ] {
        let error = Rule::parse(spelling).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
        assert_eq!(error.missing_rule(), None);
    }
    assert_eq!(Rule::parse("Evoloop").unwrap_err().missing_rule(), Some("Evoloop"));
}

fn table(states: u16, neighbourhood: &str, symmetries: &str, lines: &str) -> String {
    format!(
        "@RULE Test\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:{symmetries}\n{lines}"
    )
}

#[test]
fn a_bad_file_gets_an_error_with_its_line() {
    let tree = |nodes: &str| {
        format!("@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n{nodes}")
    };
    for (text, line, words) in [
        (table(1, "Moore", "none", ""), 3, "2 to 256"),
        (table(2, "Margolus", "none", ""), 4, "Margolus"),
        (table(2, "hexagonal", "rotate4", ""), 5, "rotate6"),
        (table(2, "vonNeumann", "none", "\n# Remark\n0,1,0,0,0,2"), 8, "state 2"),
        (table(2, "vonNeumann", "none", "0,1,0,0,1"), 6, "6 entries, not 5"),
        (table(2, "vonNeumann", "none", "0,a,0,0,0,1"), 6, "\"a\""),
        (table(2, "vonNeumann", "none", "var a={0,1}\r\n1,0,0,0,0,a"), 7, "among the inputs"),
        (table(2, "vonNeumann", "none", "000001"), 2, "empty space"),
        (tree("1 0 2\n2 0 0"), 6, "no state 2"),
        (tree("1 0 1\n2 0 1"), 7, "node 1"),
        (tree("1 0 1\n2 0 0"), 7, "depth 5"),
        ("@RULE Test\n@COLORS".into(), 1, "no @TABLE"),
    ] {
        let error = Rule::parse(&text).unwrap_err();
        assert_eq!(error.position().map(|at| at.line), Some(line), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_table_of_2_to_the_72_lines_is_not_spelled_out() {
    let all = (0..256).map(|state| state.to_string()).collect::<Vec<_>>().join(",");
    let variables: String = ('a'..='h').map(|name| format!("var {name}={{{all}}}\n")).collect();
    let rule = Rule::parse(&table(256, "Moore", "permute", &(variables + "a,200,b,b,c,d,e,f,g,b")))
        .unwrap();
    let next = |square| rule.automaton().unwrap().next(&square).0;
    assert_eq!(next([1, 2, 77, 3, 9, 200, 4, 77, 5]), 77);
    assert_eq!(next([1, 2, 77, 3, 9, 200, 4, 78, 5]), 9);
}

/// Every order of the four neighbours, clockwise from north, that a symmetry allows.
fn orders(symmetries: &str) -> Vec<[usize; 4]> {
    let all = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    let turns = |order: &[usize; 4], step| (0..4).all(|i| order[i] == (order[0] + i * step) % 4);
    all.filter(|order| match symmetries {
        "none" => *order == [0, 1, 2, 3],
        "reflect_horizontal" => [[0, 1, 2, 3], [0, 3, 2, 1]].contains(order),
        "rotate4" => turns(order, 1),
        "rotate4reflect" => turns(order, 1) || turns(order, 3),
        _ => (0..4).all(|neighbour| order.contains(&neighbour)),
    })
    .collect()
}

#[test]
fn a_table_answers_as_its_lines_would_if_spelled_out() {
    const TERMS: [&str; 6] = ["0", "1", "2", "a", "b", "c"];
    const CHOICES: [&[u8]; 3] = [&[0, 1], &[2, 1], &[1, 2, 0]];
    let mut rng = Rng::with_seed(1);
    for symmetries in
        ["none", "reflect_horizontal", "rotate4", "rotate4reflect", "permute"].repeat(4)
    {
        let mut text = String::from("var a={0,1}\nvar b={2,1}\nvar c={b,0}\n");
        let mut spelled_out = std::collections::HashMap::new();
        for _ in 0..8 {
            // The centre is never 0, so that empty space stays empty.
            let mut terms = [0; 6].map(|_| rng.usize(0..6));
            terms[0] = rng.choice([1, 2, 4]).unwrap();
            terms[5] = rng.choice([0, 1, 2, terms[0]]).unwrap();
            text += &(terms.map(|term| TERMS[term]).join(",") + "\n");
            for choice in 0..12 {
                let values = [
                    0,
                    1,
                    2,
                    CHOICES[0][choice % 2],
                    CHOICES[1][choice / 2 % 2],
                    CHOICES[2][choice / 4],
                ];
                for order in orders(symmetries) {
                    let around = order.map(|neighbour| values[terms[1 + neighbour]]);
                    spelled_out.entry((values[terms[0]], around)).or_insert(values[terms[5]]);
                }
            }
        }
        let rule = Rule::parse(&table(3, "vonNeumann", symmetries, &text)).unwrap();
        for number in 0..243 {
            let [centre, n, e, s, w] = [1, 3, 9, 27, 81].map(|worth| number / worth % 3);
            let expected = spelled_out.get(&(centre, [n, e, s, w])).unwrap_or(&centre);
            assert_eq!(
                rule.automaton().unwrap().next(&[0, n, 0, w, centre, e, 0, s, 0]).0,
                *expected,
                "{text}"
            );
        }
    }
}

#[test]
fn a_file_gives_its_colours_and_names_and_loses_its_icons() {
    let text = table(
        3,
        "hexagonal",
        "none",
        "@COLORS\n2 10 20 30 # wire\n@NAMES\n2 red wire\n@ICONS\nXPM",
    );
    let rule = Rule::parse_with("test", &[text]).unwrap();
    assert_eq!(rule.automaton().unwrap().colours, [None, None, Some([10, 20, 30])]);
    assert_eq!([rule.state_name(1), rule.state_name(2)], [None, Some("red wire")]);
    assert!(rule.is_hexagonal() && rule.source().unwrap().ends_with("2 red wire\n"));
    assert_eq!(Rule::parse(rule.source().unwrap()).unwrap(), rule);
}
