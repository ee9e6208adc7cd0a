//! Generated programs for distance. Their leads are checked on all the pairs.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Habit, WrongRule, campaign};
use crate::check::diagnose::pair::Feature;
use crate::check::diagnose::{Lead, Rule};
use crate::check::judge::Value;
use crate::input::testing::Rng;
use crate::suite::Suite;
use crate::suite::distance::Form;

campaign!(Wrong);

/// The file and the rank of the start, and then of the end.
type Pair = [i32; 4];
/// The number of moves that stands for `Inf`.
const INF: u8 = 99;

/// Each wrong piece, by its column, with the pairs for which it is wrong.
#[derive(Debug, Default)]
struct Wrong(Vec<(usize, When)>);

#[derive(Clone, Copy, Debug)]
enum When {
    Always,
    Feature(Feature),
    Both(Feature, Feature),
    Either(Feature, Feature),
    KingNeeds(u8),
    /// One pair in so many, with nothing else in common.
    Scattered(i32),
}

fn features() -> Vec<Feature> {
    use Feature::{Diagonal, NoneOfThese, OtherColour, SameFile, SameRank};
    let mut all = vec![Feature::Equal, SameFile, SameRank, Diagonal, OtherColour, NoneOfThese];
    all.extend((0..8).flat_map(|line| [Feature::OnFile(line), Feature::OnRank(line)]));
    for across in [Less, Equal, Greater] {
        all.extend([Less, Equal, Greater].map(|up| Feature::Way(across, up)));
    }
    all.retain(|&feature| feature != Feature::Way(Equal, Equal));
    all
}

fn has([a, b, c, d]: Pair, feature: Feature) -> bool {
    let (x, y) = ((a - c).abs(), (b - d).abs());
    match feature {
        Feature::Equal => x + y == 0,
        Feature::SameFile => x == 0 && y > 0,
        Feature::SameRank => y == 0 && x > 0,
        Feature::Diagonal => x == y && x > 0,
        Feature::OtherColour => (x + y) % 2 == 1,
        Feature::NoneOfThese => (x + y) % 2 == 0 && x != y && x * y > 0,
        Feature::OnFile(file) => [a, c].contains(&file.into()),
        Feature::OnRank(rank) => [b, d].contains(&rank.into()),
        Feature::Way(across, up) => {
            [Equal, c.cmp(&a)].contains(&across) && [Equal, d.cmp(&b)].contains(&up)
        }
    }
}

fn all_pairs() -> impl Iterator<Item = Pair> {
    (0..4096).map(|number| [0, 3, 6, 9].map(|shift| number >> shift & 7))
}

fn right([a, b, c, d]: Pair) -> [u8; 4] {
    let (x, y) = (a.abs_diff(c) as u8, b.abs_diff(d) as u8);
    let moves = |is_in_line: bool| if is_in_line { 1 } else { 2 };
    let bishop = if (x + y) % 2 == 1 { INF } else { moves(x == y) };
    if x + y == 0 {
        [0; 4]
    } else {
        [x.max(y), moves(x == y || x.min(y) == 0), moves(x.min(y) == 0), bishop]
    }
}

fn value(moves: u8) -> Value {
    if moves == INF { Value::INF } else { moves.into() }
}

impl When {
    fn holds(self, pair @ [a, b, c, d]: Pair) -> bool {
        match self {
            When::Always => true,
            When::Feature(feature) => has(pair, feature),
            When::Both(one, other) => has(pair, one) && has(pair, other),
            When::Either(one, other) => has(pair, one) || has(pair, other),
            When::KingNeeds(moves) => right(pair)[0] == moves,
            When::Scattered(step) => (a * 7919 + b * 613 + c * 71 + d * 5 + 1) % step == 0,
        }
    }
}

impl Wrong {
    fn answer(&self, pair: Pair) -> [u8; 4] {
        let mut answer = right(pair);
        for &(piece, _) in self.0.iter().filter(|(_, when)| when.holds(pair)) {
            answer[piece] = if right(pair)[piece] == 2 { 1 } else { 2 };
        }
        answer
    }

    /// Whether this piece is wrong, or any piece.
    fn is_wrong(&self, pair: Pair, piece: Option<usize>) -> bool {
        let (answer, right) = (self.answer(pair), right(pair));
        piece.map_or(answer != right, |piece| answer[piece] != right[piece])
    }
}

impl WrongRule for Wrong {
    type Form = Form;

    const SHORT_READ: &str = "stops-early";
    const LAST_LOST: &str = "stops-early";

    fn suite() -> &'static Suite<Form> {
        static SUITE: LazyLock<Suite<Form>> = LazyLock::new(|| Suite::new(Form::Counted, 0));
        &SUITE
    }

    fn random(rng: &mut Rng) -> Wrong {
        let piece = |rng: &mut Rng| {
            let [one, other] = [(); 2].map(|_| *features().choose(rng).unwrap());
            let kinds = [
                When::Always,
                When::Feature(one),
                When::Both(one, other),
                When::Either(one, other),
                When::KingNeeds(rng.random_range(1..8)),
                When::Scattered(rng.random_range(2..900)),
            ];
            (rng.random_range(0..4), *kinds.choose(rng).unwrap())
        };
        Wrong((0..rng.random_range(1..=2)).map(|_| piece(rng)).collect())
    }

    fn of_one_feature() -> Vec<Wrong> {
        let rule = |(piece, feature)| Wrong(vec![(piece, When::Feature(feature))]);
        (0..4).cycle().zip(features()).map(rule).collect()
    }

    fn answers(&self, habit: Option<Habit>, input: &str) -> Vec<String> {
        let mut words = input.split_whitespace();
        let count = match habit {
            Some(Habit::OtherCount) => usize::MAX,
            _ => words.next().and_then(|count| count.parse().ok()).unwrap_or(0),
        };
        let squares = Vec::from_iter(words.map(|word| {
            let byte = |index: usize| i32::from(*word.as_bytes().get(index).unwrap_or(&0));
            [byte(0) - 97, byte(1) - 49]
        }));
        let (mut answers, mut was_inf) = (Vec::new(), false);
        for two in squares.chunks_exact(2).take(count) {
            let pair = [two[0][0], two[0][1], two[1][0], two[1][1]];
            let [king, queen, rook, bishop] = self.answer(pair);
            was_inf = bishop == INF || (was_inf && habit == Some(Habit::KeptState));
            let bishop = if was_inf { "Inf".to_owned() } else { bishop.to_string() };
            answers.push(format!("{king} {queen} {rook} {bishop}\n"));
            if habit == Some(Habit::ShortRead) && two[0] == two[1] {
                break;
            }
        }
        answers
    }

    fn explains(&self, rule: &Rule) -> bool {
        let Rule::Distance(fault) = rule else { return false };
        let (from, to) = (fault.pair.from, fault.pair.to);
        let pair = [from.file, from.rank, to.file, to.rank].map(i32::from);
        let wrong = (0..4).filter(|&piece| self.is_wrong(pair, Some(piece)));
        let shown = fault.pieces.iter().map(|&(piece, printed)| (piece as usize, printed));
        shown.eq(wrong.map(|piece| (piece, value(self.answer(pair)[piece]))))
    }

    fn is_true(&self, lead: &Lead) -> bool {
        all_pairs().all(|pair| match *lead {
            Lead::Swaps(one, other) => {
                let mut swapped = self.answer(pair);
                swapped.swap(one as usize, other as usize);
                [one, other]
                    .iter()
                    .all(|&piece| swapped[piece as usize] == right(pair)[piece as usize])
            }
            Lead::Never(piece, never) => value(self.answer(pair)[piece as usize]) != never,
            Lead::Impossible(piece, moves) => value(right(pair)[piece as usize]) != moves,
            Lead::Wrong(piece, shared) => {
                let is_wrong = self.is_wrong(pair, piece.map(|piece| piece as usize));
                is_wrong == has(pair, shared.feature) || !(is_wrong || shared.is_exact())
            }
            _ => false,
        })
    }

    fn is_named_by(&self, lead: &Lead) -> bool {
        matches!(lead, Lead::Wrong(_, shared) if shared.is_exact())
    }
}
