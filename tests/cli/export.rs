//! `export`, and through it what the suite covers, by the naive model.

use std::collections::HashSet;
use std::fs;
use std::hash::Hash;
use std::sync::LazyLock;

use predicates::str::contains;
use tempfile::TempDir;

use crate::model::Model;
use crate::support::{boardjudge, in_project, legal_games, read, stdout};

/// The inputs of an export, which must be numbered pairs of files and nothing else.
pub fn exported(mode: &str, flags: &[&str], seed: &str) -> Vec<String> {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("new/tests");
    assert_eq!(stdout(boardjudge(&["export", mode, "--seed", seed]).arg(&folder).args(flags)), "");
    let files = fs::read_dir(&folder).unwrap().count();
    assert!(files.is_multiple_of(2) && files <= 2 * 25);
    let test = |number| {
        let [input, output] =
            ["in", "out"].map(|end| read(&folder.join(format!("{number}.{end}"))));
        assert!(stdout(boardjudge(&[mode, "--strict"]).args(flags).write_stdin(&*input)) == output);
        input
    };
    (1..=files / 2).map(test).collect()
}

fn distinct<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> usize {
    HashSet::<T>::from_iter(items).len()
}

#[test]
fn a_folder_that_is_not_empty_is_refused_and_untouched() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("1.in"), "mine").unwrap();
    boardjudge(&["export", "distance"])
        .arg(folder.path())
        .assert()
        .code(2)
        .stderr(contains("not empty"));
    assert_eq!(read(&folder.path().join("1.in")), "mine");
}

#[test]
fn distance_covers_every_step_square_and_edge_count() {
    let files = exported("distance", &[], "0");
    assert_eq!(files[0], read(&in_project("fixtures/distance/sample.in")));
    assert!(
        [0, 1, 2, 19, 20]
            .iter()
            .all(|count| files.iter().any(|file| file.starts_with(&format!("{count}\n"))))
    );
    let pairs = || files.iter().flat_map(|file| file.lines().skip(1)).map(str::as_bytes);
    assert_eq!(
        distinct(pairs().map(|pair| [0, 1].map(|axis| pair[axis].wrapping_sub(pair[3 + axis])))),
        225
    );
    assert_eq!(distinct(pairs().filter(|pair| pair[..2] == pair[3..])), 64);
    let moving = || pairs().filter(|pair| pair[..2] != pair[3..]);
    assert_eq!(
        (distinct(moving().map(|pair| &pair[..2])), distinct(moving().map(|pair| &pair[3..]))),
        (64, 64)
    );
}

#[test]
fn distance_without_the_count_has_no_empty_file_and_no_equal_squares() {
    let files = exported("distance", &["--no-count"], "0");
    assert_eq!(files[0], "a1 c3\nf5 f8\n");
    let long = Vec::from_iter(files.iter().filter(|file| file.lines().count() > 20));
    assert!(long.len() == 1 && distinct(long[0].lines()) == 64 * 63);
    assert!(
        files
            .iter()
            .all(|file| !file.is_empty() && file.lines().all(|pair| pair[..2] != pair[3..]))
    );
}

/// One move as the model plays it. Points count from 0 in reading order.
#[derive(Clone)]
struct Played {
    piece: u8,
    direction: u8,
    start: usize,
    landing: usize,
    before: Vec<u8>,
    victims: Vec<usize>,
}

impl Played {
    fn new(model: &mut Model, (piece, direction): (u8, u8)) -> Played {
        let before = model.0.concat();
        model.play(piece, direction);
        let after = model.0.concat();
        let [start, landing] =
            [&before, &after].map(|board| board.iter().position(|&n| n == piece).unwrap());
        let victims = (0..16)
            .filter(|&point| point != start && before[point] != 0 && after[point] == 0)
            .collect();
        Played { piece, direction, start, landing, before, victims }
    }

    /// The side, the landing point and the direction.
    fn arrival(&self) -> (bool, usize, u8) {
        (self.piece > 6, self.landing, self.direction)
    }

    /// The landing point's row and column, each with its text just after the landing.
    fn lines(&self) -> [([usize; 4], [u8; 4]); 2] {
        let spot = |point| match self.before[point] {
            _ if point == self.landing => b'A',
            other if other == 0 || other == self.piece => b'.',
            other if (other > 6) == (self.piece > 6) => b'A',
            _ => b'e',
        };
        let (row, column) = (self.landing / 4 * 4, self.landing % 4);
        [[0, 1, 2, 3].map(|x| row + x), [0, 4, 8, 12].map(|y| y + column)]
            .map(|line| (line, line.map(spot)))
    }
}

pub static FILES: LazyLock<Vec<String>> = LazyLock::new(|| exported("liuzichong", &[], "0"));
static GAMES: LazyLock<Vec<Vec<Played>>> = LazyLock::new(|| {
    let play = |game: Vec<(u8, u8)>| {
        let mut model = Model::OPENING;
        game.into_iter().map(|mv| Played::new(&mut model, mv)).collect()
    };
    FILES.iter().flat_map(|file| legal_games(file)).map(play).collect()
});

/// The last moves of the short games: nothing comes after them to hide a fault.
fn endings() -> impl Iterator<Item = &'static Played> {
    GAMES.iter().filter(|game| game.len() <= 15).filter_map(|game| game.last())
}

/// A step along a line and a step across it. A line of 4 has 6 steps along it, and the
/// 4 rows or columns have 6 between them for each of their 4 points.
const STEPS: [usize; 2] = [8 * 6, 2 * 6 * 4];
/// By side, landing point, direction and victim. Each of the 4 patterns has 2 points to land
/// on; along the line, the mover comes from the empty point, which is next to the pair in 2.
const CAPTURES: usize = 2 * (8 * 2 + 2 * 6 * 4 * 2);

#[test]
fn liuzichong_opens_with_the_sample_and_reaches_the_judges_limit() {
    assert_eq!(FILES[0], read(&in_project("fixtures/liuzichong/sample.in")));
    assert!(GAMES.iter().any(|game| game.len() == 1000));
    assert!(FILES.iter().any(|file| legal_games(file).len() >= 1000));
}

#[test]
fn liuzichong_has_ten_small_tests_and_only_the_last_has_long_games() {
    assert_eq!(FILES.len(), 10);
    assert!(FILES.concat().len() <= 375_000);
    assert!(FILES[..9].iter().flat_map(|file| legal_games(file)).all(|game| game.len() <= 80));
}

#[test]
fn games_end_on_every_content_of_every_line_from_every_direction() {
    let met = distinct(endings().flat_map(|last| last.lines().map(|line| (last.arrival(), line))));
    // The other three points are free, but a step along the line leaves one of them empty.
    assert_eq!(met, 2 * (STEPS[0] * 9 + STEPS[1] * 27));
}

#[test]
fn games_end_on_every_capture() {
    assert_eq!(
        distinct(
            endings().flat_map(|last| last.victims.iter().map(|victim| (last.arrival(), victim)))
        ),
        CAPTURES
    );
}

#[test]
fn every_piece_captures_in_every_direction_and_is_captured() {
    let captures = || endings().filter(|last| !last.victims.is_empty());
    assert_eq!(distinct(captures().map(|last| (last.piece, last.direction))), 12 * 4);
    assert_eq!(
        distinct(captures().flat_map(|last| last.victims.iter().map(|&point| last.before[point]))),
        12
    );
}

#[test]
fn games_end_on_every_double_capture() {
    let doubles = endings().filter(|last| last.victims.len() == 2);
    // The mover comes along one line from its end, in 16 ways, to the line's second point. The
    // line across is then an inner one, where its end points capture in 1 way and the others in 3.
    assert_eq!(distinct(doubles.map(|last| (last.arrival(), &last.victims))), 2 * (8 + 8 * 3));
}

/// The kinds of capture after which a game ends as `wanted`, given the
/// victim's point and the moves since, and whether that point is on the edge.
fn aftermaths(wanted: impl Fn(usize, &[Played]) -> bool) -> (usize, usize) {
    let mut kinds = HashSet::new();
    for game in GAMES.iter().filter(|game| game.len() <= 30) {
        for (index, capture) in game.iter().enumerate() {
            let later = &game[index + 1..];
            let shown =
                capture.victims.iter().filter(|&&point| !later.is_empty() && wanted(point, later));
            kinds.extend(shown.map(|&point| (capture.arrival(), point)));
        }
    }
    (kinds.len(), kinds.iter().filter(|(_, point)| ![5, 6, 9, 10].contains(point)).count())
}

/// Whether the last move's line would read as a capture with `mark` on the untouched `point`.
fn captures_with(mark: u8, point: usize, later: &[Played]) -> bool {
    let captures = |(line, mut text): ([usize; 4], [u8; 4])| {
        let index = line.iter().position(|&other| other == point)?;
        text[index] = mark;
        Some([b"AAe.", b".AAe", b"eAA.", b".eAA"].contains(&&text))
    };
    later.iter().all(|mv| mv.landing != point)
        && later[later.len() - 1].lines().map(captures).contains(&Some(true))
}

#[test]
fn after_every_capture_a_leftover_mark_would_make_a_capture_for_either_side() {
    for white in [false, true] {
        let (kinds, _) = aftermaths(|point, later| {
            (later[later.len() - 1].piece > 6) == white && captures_with(b'A', point, later)
        });
        assert_eq!(kinds, CAPTURES, "white: {white}");
    }
}

#[test]
fn after_every_capture_on_the_edge_a_leftover_mark_would_block_a_capture() {
    let (_, on_the_edge) = aftermaths(|_, _| true);
    assert_eq!(
        aftermaths(|point, later| captures_with(b'.', point, later)),
        (on_the_edge, on_the_edge)
    );
}

#[test]
fn after_every_capture_a_piece_passes_through_the_emptied_point() {
    assert_eq!(aftermaths(|point, later| later[later.len() - 1].start == point).0, CAPTURES);
}

#[test]
fn each_side_takes_the_last_piece_and_the_last_two_at_once_and_plays_on() {
    let wipes_out = |mv: &Played| {
        let enemies =
            mv.before.iter().filter(|&&other| other != 0 && (other > 6) != (mv.piece > 6));
        enemies.count() == mv.victims.len()
    };
    let last_moves = GAMES.iter().filter(|game| game.len() <= 80).filter_map(|game| game.last());
    let ends =
        last_moves.filter(|last| wipes_out(last)).map(|last| (last.piece > 6, last.victims.len()));
    assert_eq!(distinct(ends), 2 * 3);
}

#[test]
fn the_longest_games_end_on_every_kind_of_capture() {
    let last_moves = GAMES.iter().filter(|game| game.len() >= 999).filter_map(|game| game.last());
    let kinds = last_moves.flat_map(|last| {
        let lines = last.lines().into_iter().enumerate();
        let capturing =
            lines.filter(|(_, (line, _))| line.iter().any(|point| last.victims.contains(point)));
        capturing.map(|(way, (_, text))| (last.piece > 6, way, text))
    });
    assert_eq!(distinct(kinds), 2 * 2 * 4);
}

#[test]
fn with_one_piece_left_games_end_on_every_line_that_captures_nothing() {
    let mut met = HashSet::new();
    for last in GAMES.iter().filter_map(|game| game.last()).filter(|last| last.victims.is_empty()) {
        let count =
            |white| last.before.iter().filter(|&&piece| piece != 0 && (piece > 6) == white).count();
        let Some(lone) = [false, true].into_iter().find(|&white| count(white) == 1) else {
            continue;
        };
        for (way, (line, text)) in last.lines().into_iter().enumerate() {
            let place = line.iter().position(|&point| point == last.landing);
            met.extend(text.contains(&b'e').then_some((lone, last.piece > 6, way, place, text)));
        }
    }
    // The lone piece has 4 places, and 7 ways to meet enemies on the other three. A mover of the
    // other side has 4 places, the lone piece 3, and the rest 4 contents. But 8 of those capture.
    assert_eq!(met.len(), 2 * 2 * (4 * 7 + 4 * 3 * 4 - 8));
}
