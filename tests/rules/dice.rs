//! Fair dice, and how they are read.

use press_on::rules::*;

#[test]
fn every_throw_comes_from_as_many_bytes_as_any_other() {
    let mut fudge = [0; 81];
    let (mut d100, mut d10) = ([0; 100], [0; 10]);
    for byte in 0..=u8::MAX {
        if let Some(Roll::Fudge(dice)) = Dice::Fudge.roll_from(byte) {
            fudge[dice.faces().iter().fold(0, |n, face| n * 3 + face + 1) as usize] += 1;
        }
        Dice::Percentile.roll_from(byte).inspect(|roll| d100[roll.value() as usize - 1] += 1);
        D10::from_byte(byte).inspect(|die| d10[die.get() as usize - 1] += 1);
    }
    assert_eq!((fudge, d100, d10), ([3; 81], [2; 100], [25; 10]));
}

#[test]
fn a_result_nobody_rolled_for_is_read_from_a_d10() {
    let read = (1..=10).map(|face| Quality::from_d10(D10::clamped(face)).number());
    assert!(read.eq([1, 2, 3, 3, 3, 4, 4, 4, 4, 4]));
}

#[test]
fn a_99_is_at_best_marginal_and_a_100_at_best_a_failure() {
    let read = |chance, roll| Quality::read(Chance::clamped(chance), D100::clamped(roll)).number();
    assert_eq!([read(300, 98), read(300, 99), read(100, 100), read(99, 100)], [3, 4, 7, 10]);
}

#[test]
fn an_impossible_task_can_be_rolled_and_can_botch() {
    let attempt = Attempt::Percentile { score: Score::clamped(20), ease: -2 };
    assert!(attempt.chance().unwrap().0.is_impossible());
    let read = |roll| attempt.read(Roll::Percentile(D100::clamped(roll))).unwrap().quality();
    assert_eq!([read(1), read(10)], [Some(Quality::Failure), Some(Quality::Botch)]);
}
