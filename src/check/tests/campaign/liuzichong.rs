//! Generated programs for Liuzichong. Their leads are checked on fresh random games.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Habit, WrongRule, campaign, check, diagnosis, is_true_of};
use crate::check::diagnose::capture::Feature;
use crate::check::diagnose::{Lead, Rule};
use crate::input::testing::Rng;
use crate::liuzichong::rules::{Direction, Piece, Point, Side};
use crate::suite::Suite;
use crate::suite::liuzichong::Form;

campaign!(Wrong);

/// A piece and a direction.
type Move = (u8, u8);

#[derive(Clone, Copy)]
struct Game {
    board: [u8; 16],
    moves: usize,
    last: Move,
}

const OPENING: Game =
    Game { board: [11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5], moves: 0, last: (0, 0) };

/// A pair that faces an enemy after a move. It captures, unless the line is full.
#[derive(Clone, Copy)]
struct Threat {
    before: Game,
    mv: Move,
    landing: usize,
    victim: usize,
    in_row: bool,
    pieces: [u8; 4],
    is_full: bool,
    is_double: bool,
}

/// The rule misses a capture or, if `on_full_lines`, it makes one too many.
#[derive(Debug, Default)]
struct Wrong {
    on_full_lines: bool,
    when: When,
}

#[derive(Clone, Copy, Debug, Default)]
enum When {
    #[default]
    Never,
    Always,
    Feature(Feature),
    Both(Feature, Feature),
    Either(Feature, Feature),
    EnemiesLeft(usize),
    FriendsLeft(usize),
    AfterDirection(u8),
    AfterOwnMove(bool),
    EveryNthMove(usize),
    FromMove(usize),
}

impl Game {
    fn landing(&self, (piece, direction): Move) -> Option<(usize, usize)> {
        let from = self.board.iter().position(|&other| other == piece && piece > 0)?;
        let (down, right) =
            *[(-1, 0), (1, 0), (0, -1), (0, 1)].get(usize::from(direction).wrapping_sub(1))?;
        let (row, column) =
            ((from / 4).checked_add_signed(down)?, (from % 4).checked_add_signed(right)?);
        (row < 4 && column < 4).then_some((from, 4 * row + column))
    }

    /// Like a student's program, it does not ask whether the point is free.
    fn play(&mut self, mv: Move, rule: &Wrong) -> Vec<Threat> {
        let before = *self;
        (self.moves, self.last) = (self.moves + 1, mv);
        let Some((from, landing)) = self.landing(mv) else { return Vec::new() };
        (self.board[from], self.board[landing]) = (0, mv.0);
        let mut threats = Vec::new();
        for (in_row, first, step) in [(true, landing / 4 * 4, 1), (false, landing % 4, 4)] {
            let pieces = [0, 1, 2, 3].map(|place| self.board[first + place * step]);
            let text = pieces.map(|piece| match piece {
                0 => b'.',
                _ if (piece > 6) == (mv.0 > 6) => b'A',
                _ => b'e',
            });
            let place = match text {
                [b'A', b'A', b'e', _] => 2,
                [_, b'A', b'A', b'e'] => 3,
                [b'e', b'A', b'A', _] => 0,
                [_, b'e', b'A', b'A'] => 1,
                _ => continue,
            };
            let (victim, is_full) = (first + place * step, !pieces.contains(&0));
            threats.push(Threat {
                before,
                mv,
                landing,
                victim,
                in_row,
                pieces,
                is_full,
                is_double: false,
            });
        }
        let is_double = threats.iter().filter(|threat| !threat.is_full).count() == 2;
        for threat in &mut threats {
            threat.is_double = is_double;
            if threat.is_full == rule.is_wrong(threat) {
                self.board[threat.victim] = 0;
            }
        }
        threats
    }
}

/// The threats of every legal move in many random games, of which half prefer captures.
static FRESH: LazyLock<Vec<Threat>> = LazyLock::new(|| {
    let (mut rng, mut threats) = (Rng::seed_from_u64(2026), Vec::new());
    for weight in [1, 20].repeat(300) {
        let mut game = OPENING;
        for _ in 0..50 {
            let mut choices = Vec::new();
            for mv in (1..=12).flat_map(|piece| (1..=4).map(move |direction| (piece, direction))) {
                if game.landing(mv).is_some_and(|(_, landing)| game.board[landing] == 0) {
                    let mut next = game;
                    let new = next.play(mv, &Wrong::default());
                    choices
                        .push((next, if new.iter().all(|one| one.is_full) { 1 } else { weight }));
                    threats.extend(new);
                }
            }
            game = choices.choose_weighted(&mut rng, |choice| choice.1).unwrap().0;
        }
    }
    threats
});

fn features() -> Vec<Feature> {
    let mut all = vec![Feature::Double];
    all.extend(
        [true, false].into_iter().flat_map(|yes| {
            [Feature::InRow, Feature::Along, Feature::InFront].map(|kind| kind(yes))
        }),
    );
    all.extend(Side::ALL.map(Feature::Side));
    all.extend(Direction::ALL.map(Feature::Direction));
    all.extend(
        (0..4).flat_map(|line| {
            [Feature::Row, Feature::Column, Feature::Place].map(|kind| kind(line))
        }),
    );
    all.extend(Piece::all().flat_map(|piece| [Feature::Victim(piece), Feature::TakesPart(piece)]));
    all
}

impl Threat {
    fn has(&self, feature: Feature) -> bool {
        let Threat { mv: (piece, direction), landing, victim, in_row, .. } = *self;
        match feature {
            Feature::InRow(yes) => in_row == yes,
            Feature::Side(side) => (piece > 6) == (side == Side::White),
            Feature::Direction(way) => direction == way as u8,
            Feature::Along(yes) => (in_row == (direction > 2)) == yes,
            Feature::InFront(yes) => [1, 4].contains(&landing.abs_diff(victim)) == yes,
            Feature::Double => self.is_double,
            Feature::Row(row) => victim / 4 == row,
            Feature::Column(column) => victim % 4 == column,
            Feature::Place(place) => place == if in_row { victim % 4 } else { victim / 4 },
            Feature::Victim(one) => {
                one.number() == if landing == victim { piece } else { self.before.board[victim] }
            }
            Feature::TakesPart(one) => self.pieces.contains(&one.number()),
        }
    }

    fn pieces_left(&self, are_friends: bool) -> usize {
        let counts = |&&piece: &&u8| piece > 0 && ((piece > 6) == (self.mv.0 > 6)) == are_friends;
        self.before.board.iter().filter(counts).count()
    }
}

impl Wrong {
    fn is_wrong(&self, threat: &Threat) -> bool {
        let Game { moves, last, .. } = threat.before;
        threat.is_full == self.on_full_lines
            && match self.when {
                When::Never => false,
                When::Always => true,
                When::Feature(feature) => threat.has(feature),
                When::Both(one, other) => threat.has(one) && threat.has(other),
                When::Either(one, other) => threat.has(one) || threat.has(other),
                When::EnemiesLeft(count) => threat.pieces_left(false) == count,
                When::FriendsLeft(count) => threat.pieces_left(true) == count,
                When::AfterDirection(direction) => last.1 == direction,
                When::AfterOwnMove(yes) => ((last.0 > 6) == (threat.mv.0 > 6)) == yes,
                When::EveryNthMove(step) => (moves + 1) % step == 0,
                When::FromMove(first) => moves + 1 >= first,
            }
    }

    /// Whether it is wrong only where the feature holds or, if `is_exact`, exactly there.
    fn keeps_to(&self, has: impl Fn(&Threat) -> bool, is_exact: bool) -> bool {
        FRESH.iter().filter(|threat| threat.is_full == self.on_full_lines).all(|threat| {
            let is_wrong = self.is_wrong(threat);
            is_wrong == has(threat) || !(is_wrong || is_exact)
        })
    }
}

impl WrongRule for Wrong {
    type Form = Form;

    const SHORT_READ: &str = "misplaced-answers";
    /// The sample has only one game.
    const LAST_LOST: &str = "no-output";

    fn suite() -> &'static Suite<Form> {
        static SUITE: LazyLock<Suite<Form>> = LazyLock::new(|| Suite::new(Form::Uncounted, 0));
        &SUITE
    }

    fn random(rng: &mut Rng) -> Wrong {
        let [one, other] = [(); 2].map(|_| *features().choose(rng).unwrap());
        let kinds = [
            When::Always,
            When::Feature(one),
            When::Both(one, other),
            When::Either(one, other),
            When::EnemiesLeft(rng.random_range(1..=6)),
            When::FriendsLeft(rng.random_range(2..=6)),
            When::AfterDirection(rng.random_range(1..=4)),
            When::AfterOwnMove(rng.random()),
            When::EveryNthMove(rng.random_range(2..=8)),
            When::FromMove(rng.random_range(3..=20)),
        ];
        Wrong { on_full_lines: rng.random_bool(0.3), when: *kinds.choose(rng).unwrap() }
    }

    fn of_one_feature() -> Vec<Wrong> {
        let both = |feature| {
            [false, true].map(|on_full_lines| Wrong { on_full_lines, when: When::Feature(feature) })
        };
        // Some features hold for no full line, and some for every one.
        let divides = |rule: &Wrong| [true, false].iter().all(|&all| !rule.keeps_to(|_| all, true));
        features().into_iter().flat_map(both).filter(divides).collect()
    }

    fn answers(&self, habit: Option<Habit>, input: &str) -> Vec<String> {
        let mut numbers = input.split_whitespace().map_while(|word| word.parse::<usize>().ok());
        let games = if habit == Some(Habit::OtherCount) { numbers.next() } else { None };
        let (mut answers, mut game) = (Vec::new(), OPENING);
        while let Some(count) = numbers.next().filter(|_| Some(answers.len()) != games) {
            if habit != Some(Habit::KeptState) {
                game = OPENING;
            }
            for _ in usize::from(habit == Some(Habit::ShortRead))..count {
                let Some((piece, direction)) = numbers.next().zip(numbers.next()) else { break };
                game.play((piece as u8, direction as u8), self);
            }
            let mut text = format!("#Case {}:\n", answers.len() + 1);
            for row in game.board.chunks(4) {
                text += &format!("{:3}{:3}{:3}{:3}\n", row[0], row[1], row[2], row[3]);
            }
            answers.push(text);
        }
        answers
    }

    fn explains(&self, rule: &Rule) -> bool {
        let Rule::Liuzichong(fault) = rule else { return false };
        let (mut game, mut errors) = (OPENING, Vec::new());
        for mv in fault.game.moves() {
            let threats = game.play((mv.piece.number(), mv.direction as u8), self);
            errors.push(threats.iter().any(|threat| self.is_wrong(threat)));
        }
        let is_its_board = fault.printed.is_some_and(|printed| {
            Point::all().all(|point| printed.get(point) == game.board[point.index()].into())
        });
        is_its_board && errors.last() == Some(&true)
    }

    fn is_true(&self, lead: &Lead) -> bool {
        match *lead {
            Lead::MissesAll => !self.on_full_lines && self.keeps_to(|_| true, true),
            Lead::Misses(shared) => {
                !self.on_full_lines
                    && self.keeps_to(|one| one.has(shared.feature), shared.is_exact())
            }
            Lead::Removes(shared) => {
                self.on_full_lines && self.keeps_to(|one| one.has(shared.feature), false)
            }
            _ => false,
        }
    }

    fn is_named_by(&self, lead: &Lead) -> bool {
        let (Lead::Misses(shared) | Lead::Removes(shared)) = lead else { return false };
        self.keeps_to(|threat| threat.has(shared.feature), true)
    }
}

/// In the games of the survey, each of these rules is wrong only where some third feature holds.
#[test]
fn a_coincidence_of_short_games_is_no_lead() {
    let victim = |number| Feature::Victim(Piece::new(number).unwrap());
    let rules = [
        (false, victim(4), Feature::Place(3)),
        (true, victim(1), Feature::Place(1)),
        (true, victim(12), Feature::TakesPart(Piece::new(10).unwrap())),
        (true, Feature::Row(1), Feature::Direction(Direction::Left)),
        (true, Feature::Place(1), Feature::Side(Side::White)),
    ];
    for (on_full_lines, one, other) in rules {
        let rule = Wrong { on_full_lines, when: When::Both(one, other) };
        let report = check(&rule, None);
        assert!(
            report.summary().cause == "rule" && is_true_of(&rule, &report),
            "{}",
            report.text()
        );
    }
}

/// The features that the leads name, for a rule that is wrong where both of these hold.
fn named(on_full_lines: bool, [one, other]: [Feature; 2]) -> Vec<Feature> {
    let report = check(&Wrong { on_full_lines, when: When::Both(one, other) }, None);
    let feature = |lead: &Lead| match lead {
        Lead::Misses(shared) | Lead::Removes(shared) => shared.feature,
        _ => panic!("{}", report.text()),
    };
    diagnosis(&report).unwrap().leads.list.iter().map(feature).collect()
}

#[test]
fn a_rule_of_two_features_gets_both_as_leads() {
    let others = [Feature::InRow(true), Feature::Column(3), Feature::Direction(Direction::Left)];
    for (side, other) in Side::ALL.into_iter().flat_map(|side| others.map(|other| (side, other))) {
        for on_full_lines in [false, true] {
            let both = [Feature::Side(side), other];
            let found = named(on_full_lines, both);
            assert!(both.iter().all(|one| found.contains(one)), "{both:?}: {found:?}");
        }
    }
}

#[test]
fn a_lead_that_names_a_piece_stands_alone() {
    let victim = Feature::Victim(Piece::new(1).unwrap());
    assert_eq!(named(false, [victim, Feature::InRow(false)]), [victim]);
    // Here the place is the narrower feature, but the piece points at the wrong bound.
    let partner = Feature::TakesPart(Piece::new(1).unwrap());
    assert_eq!(named(false, [partner, Feature::Place(1)]), [partner]);
}
