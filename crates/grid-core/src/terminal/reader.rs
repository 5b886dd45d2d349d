//! Waits for input, a signal or another thread, up to a deadline.
//!
//! The game's own thread reads the terminal, because handing each key over from another thread
//! would add a fifth to the time between the key and its frame.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::decoder::Decoder;
use super::{Report, os};

/// How long the rest of an escape sequence may lag behind its Esc.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(60);

/// The least time to wait for the rest of a sequence, which may have come while the game was busy.
const MIN_SEQUENCE_WAIT: Duration = Duration::from_millis(2);

/// The shortest timeout given to crossterm, which does not look for input if the timeout is zero.
/// If even this runs out before it looks, the waiting input is only read one frame later.
const MIN_POLL_TIMEOUT: Duration = Duration::from_micros(5);

/// Lets another thread send a report to the [`Reader`] and end its wait.
#[derive(Clone)]
pub(crate) struct Waker {
    sender: Sender<Report>,
    /// Set when a waker interrupts the wait, which crossterm reports as if it were a resize.
    interrupted: Arc<AtomicBool>,
}

impl Waker {
    /// Sends `report` and ends the wait. Returns false if the reader has been dropped.
    pub(crate) fn report(&self, report: Report) -> bool {
        let was_sent = self.sender.send(report).is_ok();
        self.interrupted.store(true, Ordering::SeqCst);
        os::interrupt_wait();
        was_sent
    }
}

/// Merges the terminal's input with the reports that [`Waker`]s send.
pub(super) struct Reader {
    waker: Waker,
    waker_reports: Receiver<Report>,
    pub(super) decoder: Decoder,
    last_event_time: Instant,
    /// The columns and rows of the window at the last resize, real or false.
    window: Option<(u16, u16)>,
}

impl Reader {
    pub(super) fn new() -> Self {
        let (sender, waker_reports) = mpsc::channel();
        let waker = Waker { sender, interrupted: Arc::default() };
        Self {
            waker,
            waker_reports,
            decoder: Decoder::default(),
            last_event_time: Instant::now(),
            window: os::size(),
        }
    }

    pub(super) fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Waits for the next report. Returns `None` if the deadline comes first.
    pub(super) fn next_report(&mut self, deadline: Option<Instant>) -> Option<Report> {
        loop {
            // Wakers are counted before the channel is read, so that the report of one that is
            // dropped in between is not missed.
            let has_other_wakers = Arc::strong_count(&self.waker.interrupted) > 1;
            if let Some(report) = self.decoder.next_report() {
                return Some(report);
            }
            if let Ok(report) = self.waker_reports.try_recv() {
                return Some(report);
            }

            let now = Instant::now();
            let sequence_deadline = self.sequence_deadline(now);
            let waker_deadline = match os::WAKER_POLL_INTERVAL {
                Some(interval) if has_other_wakers => Some(now + interval),
                _ => None,
            };
            let earliest =
                [deadline, sequence_deadline, waker_deadline].into_iter().flatten().min();
            let timeout = earliest.map(|time| time.saturating_duration_since(now));

            let Ok(event) = read_event(timeout) else {
                return Some(Report::End(os::HUNG_UP));
            };
            if let Some(event) = event {
                self.handle_event(event);
            } else if earliest == sequence_deadline {
                self.decoder.abandon_sequence();
            } else if earliest == deadline {
                return None;
            }
        }
    }

    /// When to stop waiting for the rest of an escape sequence, if one has begun.
    fn sequence_deadline(&self, now: Instant) -> Option<Instant> {
        if !self.decoder.is_in_sequence() {
            return None;
        }
        let deadline = self.last_event_time + SEQUENCE_TIMEOUT;
        Some(deadline.max(now + MIN_SEQUENCE_WAIT))
    }

    /// Passes an event to the decoder, unless it is the false resize that a [`Waker`] caused.
    fn handle_event(&mut self, event: Event) {
        if let Event::Resize(columns, rows) = event {
            let old_window = self.window.replace((columns, rows));
            let was_interrupted = self.waker.interrupted.swap(false, Ordering::SeqCst);
            if was_interrupted {
                // A real resize and a false one can arrive as one signal. The redraw is queued
                // behind the waker's report, since that may say that the clock must skip a stop.
                if self.window != old_window {
                    let _ = self.waker.sender.send(Report::Redraw);
                }
                return;
            }
        }
        self.last_event_time = Instant::now();
        self.decoder.feed(event);
    }

    /// Drops the wakers' reports until they pause, without reading the terminal. Returns the exit
    /// status if one of them asks the program to end.
    pub(super) fn wait_for_end_request(&self) -> Option<u8> {
        const PAUSE: Duration = Duration::from_millis(100);
        while let Ok(report) = self.waker_reports.recv_timeout(PAUSE) {
            if let Report::End(status) = report {
                return Some(status);
            }
        }
        None
    }

    /// Reads and drops input until it pauses, so that keys which followed a `q` in the same burst
    /// do not reach the shell.
    pub(super) fn drain(&self) {
        const PAUSE: Duration = Duration::from_millis(10);
        const TIME_LIMIT: Duration = Duration::from_millis(500);
        let deadline = Instant::now() + TIME_LIMIT;
        while Instant::now() < deadline {
            let Ok(Some(_)) = read_event(Some(PAUSE)) else { break };
        }
    }
}

/// Reads one event, or returns `None` after the timeout. With no timeout it waits for ever.
fn read_event(timeout: Option<Duration>) -> io::Result<Option<Event>> {
    if let Some(timeout) = timeout
        && !event::poll(round_up_timeout(timeout))?
    {
        return Ok(None);
    }
    Ok(Some(event::read()?))
}

/// Rounds a timeout up to just over a whole number of milliseconds, because crossterm sleeps for
/// the whole milliseconds and spins through the remainder.
fn round_up_timeout(timeout: Duration) -> Duration {
    let millis = timeout.as_micros().div_ceil(1000) as u64;
    if millis == 0 {
        return MIN_POLL_TIMEOUT;
    }
    Duration::from_millis(millis) + Duration::from_micros(50)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The reports when a waker interrupts an 80×24 window, and the signal comes with this size.
    fn reports_after_waking(columns: u16, rows: u16) -> Vec<Report> {
        let mut reader = Reader::new();
        reader.window = Some((80, 24));
        reader.waker().report(Report::Woken);
        reader.handle_event(Event::Resize(columns, rows));
        assert_eq!(reader.decoder.next_report(), None);
        reader.waker_reports.try_iter().collect()
    }

    #[test]
    fn waking_causes_no_redraw() {
        assert_eq!(reports_after_waking(80, 24), [Report::Woken]);
    }

    #[test]
    fn a_resize_at_the_moment_of_waking_is_not_lost() {
        assert_eq!(reports_after_waking(120, 40), [Report::Woken, Report::Redraw]);
    }
}
