//! Builds share the cores, and the programs of users take turns.
//!
//! So two programs never use a file at a fixed path at the same time. A file that one program
//! leaves behind can still disturb a later one.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, RwLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

/// A thread holds it while it waits for a build. It is never taken after `TURN`.
static BUILDS: RwLock<()> = RwLock::new(());
static TURN: Mutex<()> = Mutex::new(());

thread_local!(static WAITED: Cell<Duration> = const { Cell::new(Duration::ZERO) });

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub fn in_turn<T>(run: impl FnOnce() -> T) -> T {
    holding(|| TURN.lock(), run)
}

pub fn among_builds<T>(build: impl FnOnce() -> T) -> T {
    holding(|| BUILDS.read(), build)
}

/// A second build may go on with no thread waiting for it, so finish that first.
pub fn without_builds<T>(work: impl FnOnce() -> T) -> T {
    holding(|| BUILDS.write(), work)
}

fn holding<Guard, T>(lock: impl FnOnce() -> Guard, work: impl FnOnce() -> T) -> T {
    let asked = Instant::now();
    let _guard = lock();
    WAITED.set(WAITED.get() + asked.elapsed());
    work()
}

/// The time on a clock that stands still while this thread waits for its turn.
pub fn own_clock() -> Instant {
    Instant::now() - WAITED.get()
}

/// Does `work` for each item on so many threads. `take` gets the results in the order of the items,
/// each as soon as it is known. When `take` returns, the rest of the work is dropped.
pub fn side_by_side<Item: Sync, Done: Send, T>(
    items: &[Item],
    threads: usize,
    work: impl Fn(&Item) -> Done + Sync,
    take: impl FnOnce(&mut dyn Iterator<Item = Done>) -> Result<T>,
) -> Result<T> {
    if threads <= 1 {
        return take(&mut items.iter().map(work));
    }
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        // While `take` is busy, the threads wait, and leave the cores to it.
        let (sender, receiver) = mpsc::sync_channel(0);
        for _ in 0..threads.min(items.len()) {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if items.get(index).is_none_or(|item| sender.send((index, work(item))).is_err())
                    {
                        break;
                    }
                }
            })?;
        }
        drop(sender);
        let mut early = HashMap::new();
        take(&mut (0..items.len()).map_while(|index| {
            while !early.contains_key(&index) {
                early.extend([receiver.recv().ok()?]);
            }
            early.remove(&index)
        }))
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn waiting_for_a_turn_takes_no_time_on_ones_own_clock() {
        let (on_the_wall, started) = (Instant::now(), own_clock());
        let wait = Duration::from_millis(20);
        holding(|| thread::sleep(wait), || ());
        assert!(own_clock() - started + wait <= on_the_wall.elapsed());
    }

    #[test]
    fn results_come_in_order_though_the_first_is_done_last() {
        // The first item waits for the last, so one thread alone would never finish.
        let meeting = Barrier::new(2);
        let work = |&item: &u8| (item % 9 == 0).then(|| meeting.wait()).map_or(item, |_| item);
        let items = Vec::from_iter(0..=9);
        assert_eq!(side_by_side(&items, 2, work, |done| Ok(Vec::from_iter(done))).unwrap(), items);
    }
}
