//! Work on several cores, and a run that has them all to itself.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;

use anyhow::Result;

/// A thread holds it while it waits for a build or a run, and must never hold it twice.
/// A second build may go on with no thread waiting, so finish that before a run that must be alone.
static MACHINE: RwLock<()> = RwLock::new(());
/// A thread holds this too while it waits for a run of someone's program.
static PROGRAMS: RwLock<()> = RwLock::new(());

/// What else of ours may go on during a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// Other programs may use the same file at a fixed path, and so spoil the run.
    Programs,
    /// These can only slow it down.
    Builds,
    None,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Waits until a build has no more company than this, and then does it.
pub fn build_beside<T>(company: Company, build: impl FnOnce() -> T) -> T {
    let _shared = (company != Company::None).then(|| MACHINE.read());
    let _own = (company == Company::None).then(|| MACHINE.write());
    build()
}

/// The same for a run.
pub fn run_beside<T>(company: Company, run: impl FnOnce() -> T) -> T {
    build_beside(company, || {
        let _shared = (company == Company::Programs).then(|| PROGRAMS.read());
        let _own = (company != Company::Programs).then(|| PROGRAMS.write());
        run()
    })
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
        let (sender, receiver) = mpsc::channel();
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
    fn results_come_in_order_though_the_first_is_done_last() {
        // The first item waits for the last, so one thread alone would never finish.
        let meeting = Barrier::new(2);
        let work = |&item: &u8| (item % 9 == 0).then(|| meeting.wait()).map_or(item, |_| item);
        let items = Vec::from_iter(0..=9);
        assert_eq!(side_by_side(&items, 2, work, |done| Ok(Vec::from_iter(done))).unwrap(), items);
    }
}
