//! What every page is made of: a [`Page`] reads the [`Context`], and asks for all else by an
//! [`Effect`].

mod context;
mod effect;
mod page;

pub(crate) use context::{Context, DrawLessonSample, DrawSample, NextOptions};
pub(crate) use effect::{Effect, Effects, NewGame};
pub(crate) use page::{Page, menu_action_for};
