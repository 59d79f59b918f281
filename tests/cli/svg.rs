use roxmltree::Document;

use crate::support::{project_file, run};

#[test]
fn every_view_parses_and_refers_only_to_its_own_shapes() {
    for board in [
        "0 0",
        "0 0 0 0",
        "6 6 1 2",
        "4 8 2 4 --block 1,1",
        "20 20 4 0",
        "2 2 --path DRDR",
        "1e18 4 --window 9,1,11,3",
    ] {
        for view in ["", "--grid", "--through --lang zh", "--through --mod 7"] {
            let svg = run(&format!("show {board} {view} --svg --color always")).ok();
            let document = Document::parse(&svg).unwrap();
            assert!(document.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
            for link in document
                .descendants()
                .filter_map(|node| node.attribute(("http://www.w3.org/1999/xlink", "href")))
            {
                assert!(
                    document.descendants().any(|node| node.attribute("id") == link.strip_prefix('#')),
                    "{link}"
                );
            }
        }
    }
}

#[test]
fn the_counts_are_those_of_the_table_and_do_not_overlap() {
    let svg = run("show 20 20 --grid --svg").ok();
    let document = Document::parse(&svg).unwrap();
    let pills: Vec<_> = document.descendants().filter(|node| node.attribute("rx") == Some("11")).collect();
    assert_eq!(pills.len(), 21 * 21);
    let number = |node: &roxmltree::Node, name: &str| node.attribute(name).unwrap().parse::<f64>().unwrap();
    let mut binomial = 1u64;
    for (pair, y) in pills[20 * 21..].windows(2).zip(1..) {
        binomial = binomial * (20 + y) / y;
        assert_eq!(pair[1].next_sibling_element().unwrap().text().unwrap(), binomial.to_string());
        assert!(number(&pair[0], "x") + number(&pair[0], "width") < number(&pair[1], "x"));
    }
}

#[test]
fn a_worksheet_has_empty_boxes_to_write_in_and_a_caption_of_whole_words() {
    let svg = run("show 3 3 --blank 5 --svg --lang zh").ok();
    let document = Document::parse(&svg).unwrap();
    let boxes = document.descendants().filter(|node| node.attribute("fill") == Some("#fff"));
    // 34 pixels are 9 mm.
    let is_large = |side: Option<&str>| side.unwrap().parse::<f64>().unwrap() >= 34.0;
    assert_eq!(
        boxes.filter(|node| is_large(node.attribute("width")) && is_large(node.attribute("height"))).count(),
        5
    );
    let lines: Vec<_> = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    assert!(!lines.contains(&"?") && lines.contains(&"共有多少条路径？"), "{lines:?}");
}

#[test]
fn the_steps_of_one_table_have_one_width() {
    let widths = ["0,0", "1,2", "5,5", "12,12"].map(|point| {
        let svg = run(&format!("show 12 12 3 3 --grid --upto {point} --svg")).ok();
        Document::parse(&svg).unwrap().root_element().attribute("width").unwrap().to_owned()
    });
    assert!(widths.iter().all(|width| *width == widths[0]), "{widths:?}");
}

#[test]
fn the_pictures_in_the_manual_are_current() {
    for (flags, path) in [("--path DDDRRDRDDRRR", "docs/board.svg"), ("--upto 3,5", "docs/step.svg")] {
        let arguments = format!("show 6 6 3 3 --grid {flags} --svg");
        assert!(run(&arguments).ok() == project_file(path), "run: guohezu {arguments} > {path}");
    }
}
