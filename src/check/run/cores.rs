//! Work on several cores, and a run that has them all to itself.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;

use anyhow::Result;

/// Every build and every run holds it. A thread must never hold it twice.
static MACHINE: RwLock<()> = RwLock::new(());

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does work that others may do at the same time.
pub fn in_company<T>(work: impl FnOnce() -> T) -> T {
    let _turn = MACHINE.read();
    work()
}

/// Does work while nothing else of ours runs.
pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _turn = MACHINE.write();
    work()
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
