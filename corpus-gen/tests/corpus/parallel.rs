//! The ordered parallel map.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, panic, thread};

use anyhow::{Ok, anyhow, ensure};
use corpus_gen::command::Threads;

#[test]
fn results_come_in_order_up_to_the_first_error() {
    for threads in [1, 2, 7] {
        let items = (0..).map(|item| if item == 5000 { Err(anyhow!("bad item")) } else { Ok(item) });
        let mut results = Vec::new();
        let end = Threads::new(threads).map_in_order(
            items,
            |item| 2 * item,
            |result| {
                results.push(result);
                Ok(())
            },
        );
        assert_eq!(end.unwrap_err().to_string(), "bad item");
        assert!(results.into_iter().eq((0..10_000).step_by(2)));
    }
}

#[test]
fn one_thread_is_the_callers() {
    let caller = thread::current().id();
    let on_caller = |worker| {
        ensure!(worker == caller && thread::current().id() == caller);
        Ok(())
    };
    Threads::new(1).map_in_order((0..100).map(Ok), |_| thread::current().id(), on_caller).unwrap();
}

#[test]
fn a_result_does_not_wait_for_later_items() {
    for threads in [1, 3] {
        // Each item exists only once the result before it has been delivered.
        let (send, receive) = mpsc::channel();
        let later = iter::repeat_with(move || receive.recv_timeout(Duration::from_secs(60)));
        let items = iter::once(Result::Ok(0)).chain(later).take(50);
        Threads::new(threads)
            .map_in_order(
                items,
                |item| item + 1,
                |result| {
                    _ = send.send(result);
                    Ok(())
                },
            )
            .unwrap();
    }
}

#[test]
fn a_slow_item_holds_the_others_back() {
    let taken = AtomicUsize::new(0);
    let items = iter::repeat_with(|| Ok(taken.fetch_add(1, SeqCst)));
    let work = |item| thread::sleep(Duration::from_millis(if item == 0 { 50 } else { 0 }));
    assert!(Threads::new(2).map_in_order(items, work, |()| Err(anyhow!("enough"))).is_err());
    assert!(taken.load(SeqCst) < 100);
}

#[test]
fn a_panic_ends_the_run() {
    let run = || Threads::new(3).map_in_order((0..).map(Ok), |item: u64| assert_ne!(item, 9), Ok);
    assert!(panic::catch_unwind(run).is_err());
}
