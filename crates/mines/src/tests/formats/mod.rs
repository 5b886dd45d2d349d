//! Tests of the text formats, and of MBF. The binary recordings are tested in `recordings`.

mod boards;
mod positions;
mod rawvf;
