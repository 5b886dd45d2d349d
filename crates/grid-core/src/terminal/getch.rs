//! Waiting for input, a signal or another thread, up to a deadline.
//!
//! The game's own thread reads the terminal: handing each key over from another thread would add
//! a fifth to the time until its frame.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::decoder::Decoder;
use super::{Report, os};

/// How long the rest of an escape sequence may lag behind its Esc.
const SEQUENCE_GAP: Duration = Duration::from_millis(60);

/// Given no time at all, crossterm does not look. Should even this run out first, what is waiting
/// only comes a frame later.
const GLANCE: Duration = Duration::from_micros(5);

/// Lets another thread end a wait.
#[derive(Clone)]
pub(crate) struct Waker {
    sender: Sender<Report>,
    /// Tells our own interruption from the resize that it looks like.
    interrupted: Arc<AtomicBool>,
}

impl Waker {
    /// Returns false if nobody is listening any more.
    pub(crate) fn report(&self, report: Report) -> bool {
        let heard = self.sender.send(report).is_ok();
        self.interrupted.store(true, Ordering::SeqCst);
        os::interrupt_wait();
        heard
    }
}

pub(super) struct Reader {
    pub(super) waker: Waker,
    pub(super) reports: Receiver<Report>,
    decoder: Decoder,
    last_event: Instant,
}

impl Reader {
    pub(super) fn new() -> Self {
        let (sender, reports) = mpsc::channel();
        let waker = Waker { sender, interrupted: Arc::default() };
        Self { waker, reports, decoder: Decoder::default(), last_event: Instant::now() }
    }

    pub(super) fn getch(&mut self, deadline: Option<Instant>) -> Option<Report> {
        loop {
            let has_wakers = Arc::strong_count(&self.waker.interrupted) > 1;
            if let Some(report) = self.decoder.take().or_else(|| self.reports.try_recv().ok()) {
                return Some(report);
            }
            let now = Instant::now();
            // Never less than a moment from now: the rest may have come while we were busy.
            let gap_ends = (self.last_event + SEQUENCE_GAP).max(now + Duration::from_millis(2));
            let gap_ends = self.decoder.is_midway().then_some(gap_ends);
            let check = os::WAKER_CHECK.filter(|_| has_wakers).map(|wait| now + wait);
            let until = [deadline, gap_ends, check].into_iter().flatten().min();
            match next_event(until.map(|time| time.saturating_duration_since(now))) {
                Ok(Some(Event::Resize(..)))
                    if self.waker.interrupted.swap(false, Ordering::SeqCst) => {}
                Ok(Some(event)) => {
                    self.last_event = Instant::now();
                    self.decoder.feed(event);
                }
                Ok(None) if until == gap_ends => self.decoder.give_up(),
                Ok(None) if until == deadline => return None,
                Ok(None) => {}
                Err(_) => return Some(Report::End(os::HUNG_UP)),
            }
        }
    }

    /// Reads and drops input until it pauses, so that the rest of a burst that held a `q` does not
    /// reach the shell.
    pub(super) fn drain(&self) {
        let give_up = Instant::now() + Duration::from_millis(500);
        while Instant::now() < give_up
            && matches!(next_event(Some(Duration::from_millis(10))), Ok(Some(_)))
        {}
    }
}

fn next_event(wait: Option<Duration>) -> io::Result<Option<Event>> {
    let Some(wait) = wait else { return event::read().map(Some) };
    // crossterm sleeps for whole milliseconds and spins through the rest, so leave little rest.
    let wait = match wait.as_micros().div_ceil(1000) as u64 {
        0 => GLANCE,
        millis => Duration::from_millis(millis) + Duration::from_micros(50),
    };
    event::poll(wait)?.then(event::read).transpose()
}
