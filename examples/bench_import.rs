//! Shows that reading time follows the size of the input: four times the bytes should take
//! about four times as long, or less where a limit refuses them early.

use std::hint::black_box;
use std::time::Instant;

use press_on::formats::import::read;

const SIZES: [usize; 5] = [78_000, 312_000, 1_248_000, 4_992_000, 19_968_000];

fn main() {
    let stunt = format!("- Stunt name\n  {}\n", "What it does, at length. ".repeat(9));
    let sheet = format!("Name: Ann\nSkills: Fight +3, Good Lore\nStunts:\n{}", stunt.repeat(170));
    let block = format!(
        r#"{{"type":"Text","label":"Jab","value":"{}"}},"#,
        "<b>Hit</b> &amp; run. ".repeat(10)
    );
    let fari =
        format!(r#"{{"pages":[{{"label":"Stunts","blocks":[{}{{}}]}}]}},"#, block.repeat(160));
    let (notes, end) = (r#"{"pages":[],"notes":""#, r#""}"#);
    let shapes = [
        ("stat blocks", "", &*sheet, ""),
        ("Fari backup", r#"{"characters":["#, &*fari, r#"{"pages":[]}]}"#),
        ("one word", "", "x", ""),
        ("one line of skills", "Skills: ", "Fight +1, ", ""),
        ("open brackets", "Skills: ", "(", ""),
        ("details", "Skills: Fight ", "(a)", " +1"),
        ("commas", "Skills: A", ",", ""),
        ("quote marks", "", ">", "A"),
        ("open literals", "", "‹", ""),
        ("blank lines", "A", "\n", ""),
        ("headings", "", "Skills:\n", ""),
        ("long empty lists", "", &*format!("Aspects: {}\n", ", ".repeat(5_000)), ""),
        ("open tags", notes, "<a", end),
        ("open entities", notes, "&", end),
        ("JSON numbers", "[{},", "0,", "0]"),
    ];
    println!("{:20} {:>9}  time against the size before, for {SIZES:?} bytes", "", "largest");
    for (name, start, unit, end) in shapes {
        let mut outcome = "";
        let times = SIZES.map(|size| {
            let input = [start, &unit.repeat(size / unit.len()), end].concat();
            let once = |_| {
                let began = Instant::now();
                outcome =
                    if black_box(read(input.as_bytes())).is_ok() { "read" } else { "refused" };
                began.elapsed().as_secs_f64()
            };
            // Whole units fall short of the size, most of all at the smallest.
            (0..2).map(once).fold(f64::MAX, f64::min) * size as f64 / input.len() as f64
        });
        let ratios: Vec<_> =
            times.windows(2).map(|pair| format!("×{:<4.1}", pair[1] / pair[0])).collect();
        println!("{name:20} {:6.0} ms  {} {outcome}", times[4] * 1e3, ratios.join(" "));
    }
}
