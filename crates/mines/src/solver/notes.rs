//! What is known of each tile, and the cheap deductions: one number alone, and two that overlap.

use grid_core::{Pos, Size};

use super::{Contradiction, Position};

/// A tile's place in a grid with a border two tiles thick, so that no step needs a check.
pub(crate) type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    /// Proved safe, and not yet open.
    Safe,
    Mine,
    Open,
    Border,
}

#[derive(Clone, Copy)]
struct Note {
    state: State,
    /// A bit for each unknown neighbour, in reading order. A tile that has this one as its
    /// neighbour `way` is this one's neighbour `7 - way`, which is the bit `0x80 >> way`.
    unknown: u8,
    /// The tile's number, once it is open, less the known mines around it.
    need: i8,
    awaits_pairing: bool,
}

/// So many mines among these tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    /// The tile that says so.
    pub(crate) at: Id,
    pub(crate) mines: u8,
    tiles: [Id; 8],
    len: usize,
}

impl Clue {
    /// Takes at most eight tiles.
    pub(super) fn new(at: Id, mines: u8, tiles: impl IntoIterator<Item = Id>) -> Self {
        let mut clue = Self { at, mines, tiles: [0; 8], len: 0 };
        for (slot, tile) in clue.tiles.iter_mut().zip(tiles) {
            *slot = tile;
            clue.len += 1;
        }
        clue
    }

    pub(crate) fn tiles(&self) -> &[Id] {
        &self.tiles[..self.len]
    }
}

/// What two overlapping numbers prove: `more` needs so many more mines than `fewer` that the
/// tiles that only it touches are mines, and those that only `fewer` touches are safe.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    more: Id,
    fewer: Id,
}

/// The player's pencil marks. They hold only what follows from open numbers.
#[derive(Clone)]
pub(crate) struct Notes {
    size: Size,
    stride: usize,
    notes: Vec<Note>,
    pub(crate) unknown: usize,
    /// The mines among the unknown tiles.
    pub(crate) mines: isize,
    safe: Vec<Id>,
    /// Numbers that settle all of their neighbours, or cannot be met.
    ripe: Vec<Id>,
    unpaired: Vec<Id>,
}

impl Notes {
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.numbers.size();
        let stride = size.width + 2;
        let border = Note { state: State::Border, unknown: 0, need: 0, awaits_pairing: false };
        let mut this = Self {
            size,
            stride,
            notes: vec![border; stride * (size.height + 4) + 2],
            unknown: 0,
            mines: position.mines as isize,
            safe: Vec::new(),
            ripe: Vec::new(),
            unpaired: Vec::new(),
        };
        for (pos, _) in position.numbers.iter().filter(|(_, number)| number.is_none()) {
            let id = this.id(pos);
            this.notes[id].state = State::Unknown;
            this.unknown += 1;
            for (way, near) in this.around(id).into_iter().enumerate() {
                this.notes[near].unknown |= 0x80 >> way;
            }
        }
        for (pos, &number) in position.numbers.iter() {
            if let Some(number) = number {
                this.open(this.id(pos), number);
            }
        }
        this
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn id(&self, pos: Pos) -> Id {
        (pos.y + 2) * self.stride + pos.x + 2
    }

    pub(crate) fn pos(&self, id: Id) -> Pos {
        Pos::new((id - 2) % self.stride, (id - 2) / self.stride - 2)
    }

    /// Every id, the border's included.
    pub(crate) fn ids(&self) -> std::ops::Range<Id> {
        0..self.notes.len()
    }

    pub(crate) fn state(&self, id: Id) -> State {
        self.notes[id].state
    }

    pub(crate) fn is_unknown(&self, pos: Pos) -> bool {
        self.state(self.id(pos)) == State::Unknown
    }

    /// An open tile's number, less the known mines around it.
    pub(crate) fn need(&self, id: Id) -> i8 {
        self.notes[id].need
    }

    pub(crate) fn unknown_tiles(&self) -> impl Iterator<Item = Id> {
        self.ids().filter(|&id| self.state(id) == State::Unknown)
    }

    pub(crate) fn around(&self, id: Id) -> [Id; 8] {
        let (above, below) = (id - self.stride, id + self.stride);
        [above - 1, above, above + 1, id - 1, id + 1, below - 1, below, below + 1]
    }

    pub(crate) fn unknown_around(&self, id: Id) -> impl Iterator<Item = Id> + use<> {
        let (around, mut bits) = (self.around(id), self.notes[id].unknown);
        std::iter::from_fn(move || {
            let way = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            around.get(way).copied()
        })
    }

    /// What an open tile still says, if it touches an unknown one.
    pub(crate) fn clue(&self, id: Id) -> Option<Clue> {
        let note = self.notes[id];
        note.is_clue().then(|| Clue::new(id, note.need as u8, self.unknown_around(id)))
    }

    pub(crate) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.ids().filter_map(|id| self.clue(id))
    }

    /// Notes that a covered tile has been opened.
    pub(crate) fn open(&mut self, id: Id, number: u8) {
        self.mark(id, false);
        self.notes[id].state = State::Open;
        self.notes[id].need += number as i8;
        self.look_at(id);
    }

    /// Notes that an unknown tile is proved to be a mine, or safe.
    pub(crate) fn mark(&mut self, id: Id, is_mine: bool) {
        if self.state(id) != State::Unknown {
            return;
        }
        self.notes[id].state = if is_mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines -= isize::from(is_mine);
        if !is_mine {
            self.safe.push(id);
        }
        for (way, near) in self.around(id).into_iter().enumerate() {
            let note = &mut self.notes[near];
            let was_ripe = note.is_ripe();
            note.unknown &= !(0x80 >> way);
            note.need -= i8::from(is_mine);
            // A number that was ripe is on its list already.
            if (note.state == State::Open) & (!was_ripe | note.is_broken()) {
                self.look_at(near);
            }
        }
    }

    /// Notes that the field was changed under an unknown tile, which gained or lost a mine.
    pub(crate) fn amend(&mut self, id: Id, change: i8) {
        self.mines += isize::from(change);
        for near in self.around(id) {
            if self.state(near) == State::Open {
                self.notes[near].need += change;
                self.look_at(near);
            }
        }
    }

    fn look_at(&mut self, id: Id) {
        let note = &mut self.notes[id];
        if !note.is_ripe() {
            if !std::mem::replace(&mut note.awaits_pairing, true) {
                self.unpaired.push(id);
            }
        } else if note.unknown != 0 || note.need != 0 {
            self.ripe.push(id);
        }
    }

    /// A covered tile that is proved safe.
    pub(crate) fn safe_tile(&mut self) -> Option<Id> {
        while self.safe.pop_if(|id| self.notes[*id].state != State::Safe).is_some() {}
        self.safe.last().copied()
    }

    /// Makes one cheap deduction, or returns false if there is none left. Deals do not use this, so
    /// it is free to grow stronger.
    pub(crate) fn deduce(&mut self) -> Result<bool, Contradiction> {
        Ok(self.deduce_from_one()? || self.deduce_from_two())
    }

    /// Looks at the next number that settles its neighbours, or returns false if there is none.
    /// Seeded deals depend on exactly what this finds, and in which order.
    pub(crate) fn deduce_from_one(&mut self) -> Result<bool, Contradiction> {
        let Some(id) = self.ripe.pop() else { return Ok(false) };
        let note = self.notes[id];
        if note.is_broken() {
            return Err(Contradiction::Number(self.pos(id)));
        } else if note.is_ripe() {
            self.unknown_around(id).for_each(|near| self.mark(near, note.need > 0));
        }
        Ok(true)
    }

    /// The same for two numbers that overlap. Seeded deals depend on it too.
    pub(crate) fn deduce_from_two(&mut self) -> bool {
        while let Some(&id) = self.unpaired.last() {
            if let Some(overlap) = self.overlap(id) {
                let [mines, safe] = self.apart(overlap);
                mines.tiles().iter().for_each(|&tile| self.mark(tile, true));
                safe.tiles().iter().for_each(|&tile| self.mark(tile, false));
                return true;
            }
            self.notes[id].awaits_pairing = false;
            self.unpaired.pop();
        }
        false
    }

    /// Makes every cheap deduction.
    pub(crate) fn settle(&mut self) -> Result<(), Contradiction> {
        while self.deduce()? {}
        Ok(())
    }

    /// A number near this one, such that the two together prove something.
    pub(crate) fn overlap(&self, id: Id) -> Option<Overlap> {
        let note = Some(self.notes[id]).filter(|note| note.is_clue())?;
        let ours = note.window(2, 2);
        for y in 0..5 {
            let first = id + y * self.stride - 2 * self.stride - 2;
            for (x, other) in self.notes[first..first + 5].iter().enumerate() {
                let theirs = if other.is_clue() { other.window(x, y) } else { 0 };
                if theirs & ours == 0 || theirs == ours {
                    continue;
                } else if note.need - other.need == (ours & !theirs).count_ones() as i8 {
                    return Some(Overlap { more: id, fewer: first + x });
                } else if other.need - note.need == (theirs & !ours).count_ones() as i8 {
                    return Some(Overlap { more: first + x, fewer: id });
                }
            }
        }
        None
    }

    /// The mines and the safe tiles that an overlap proves.
    pub(crate) fn apart(&self, Overlap { more, fewer }: Overlap) -> [Clue; 2] {
        [(more, fewer), (fewer, more)].map(|(one, other)| {
            let shared = self.around(other);
            Clue::new(one, 0, self.unknown_around(one).filter(|tile| !shared.contains(tile)))
        })
    }
}

/// Without a target feature, `count_ones` is a dozen instructions.
const ONES: [i8; 256] = {
    let (mut ones, mut bits) = ([0; 256], 1);
    while bits < 256 {
        ones[bits] = ones[bits / 2] + (bits % 2) as i8;
        bits += 1;
    }
    ones
};

impl Note {
    fn is_clue(self) -> bool {
        (self.state == State::Open) & (self.unknown != 0)
    }

    fn is_ripe(self) -> bool {
        (self.need <= 0) | (self.need >= ONES[usize::from(self.unknown)])
    }

    fn is_broken(self) -> bool {
        (self.need < 0) | (self.need > ONES[usize::from(self.unknown)])
    }

    /// Its unknown neighbours as bits of an 8×8 window, with the top left one at `x`, `y`.
    /// The bits `hgf e d cba` become the rows `abc`, `d.e` and `fgh`, each a byte after the last.
    fn window(self, x: usize, y: usize) -> u64 {
        let bits = u64::from(self.unknown);
        ((bits & 7) | (bits & 8) << 5 | (bits & 16) << 6 | (bits >> 5) << 16) << (y * 8 + x)
    }
}
