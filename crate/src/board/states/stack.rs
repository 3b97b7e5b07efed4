//! A piece with its states: the same rectangle of each of a board's planes.

use crate::Result;
use crate::board::{Board, Ink, Piece};
use crate::format::Content;
use crate::geometry::{Edges, Point, Rect, Symmetry};
use crate::layers::Cell;
use crate::pattern::{Keep, Pattern};
use crate::rule::Rule;
use crate::states::{Coding, tree};

#[derive(Debug)]
pub(crate) struct Stack {
    /// The live cells, with any walls, gates and weights.
    pub piece: Piece,
    digits: Vec<Piece>,
    coding: Coding,
}

/// Its live cells are in state 1.
impl From<Piece> for Stack {
    fn from(piece: Piece) -> Self {
        Self { piece, digits: Vec::new(), coding: Coding::TWO_STATES }
    }
}

impl Stack {
    /// What `cut` takes from each of the board's planes, which is one rectangle.
    pub fn cut(board: &Board, cut: impl Fn(&Board) -> Result<Piece>) -> Result<Self> {
        let digits = board.digits().iter().map(&cut).collect::<Result<_>>()?;
        Ok(Self { piece: cut(board)?, digits, coding: board.coding() })
    }

    pub fn of_area(board: &Board, area: Rect) -> Result<Self> {
        Self::cut(board, |plane| plane.read(area))
    }

    /// With each plane reworked in the same way.
    fn map(&self, rework: impl Fn(usize, &Piece) -> Result<Piece>) -> Result<Self> {
        let digits = self.digits().iter().zip(1..).map(|(digit, plane)| rework(plane, digit));
        let digits = digits.collect::<Result<_>>()?;
        Ok(Self { piece: rework(0, &self.piece)?, digits, coding: self.coding })
    }

    /// What shows with `top` laid over it. Both are cut from one board, and of one size.
    pub fn under(&self, top: &Self) -> Result<Self> {
        let (area, corner) = (self.rect_at(Point::default()), Point::default());
        let hidden = top.cells_at(corner)?.to_grid(area)?;
        self.map(|plane, piece| {
            let mut layers = piece.part(area)?;
            layers.set_all(&hidden, corner, Cell::Empty)?;
            let mut laid = top.planes().skip(plane).take(1);
            laid.try_for_each(|top| layers.overlay(&top.part(area)?, corner))?;
            Ok(Piece::Dense(layers))
        })
    }

    /// The planes that hold all its cells between them.
    pub fn silhouette(&self) -> impl Iterator<Item = &Piece> {
        self.planes().take(if self.coding.marks_the_dead() { usize::MAX } else { 1 })
    }

    fn digits(&self) -> &[Piece] {
        if cfg!(feature = "states") { &self.digits } else { &[] }
    }

    pub fn planes(&self) -> impl Iterator<Item = &Piece> {
        std::iter::once(&self.piece).chain(self.digits())
    }

    pub fn rect_at(&self, at: Point) -> Rect {
        self.piece.rect_at(at)
    }

    pub fn bytes(&self) -> usize {
        self.planes().map(Piece::bytes).sum()
    }

    /// The rectangle around all that is not a plain empty room in state 0.
    pub fn occupied(&self) -> Result<Option<Rect>> {
        let mut all = None;
        for plane in self.planes() {
            all = plane.occupied()?.into_iter().chain(all).reduce(Rect::union);
        }
        Ok(all)
    }

    /// How many such cells lie outside `kept`.
    pub fn count_outside(&self, kept: Rect) -> Result<u64> {
        let mut count = self.piece.count_outside(kept)?;
        if self.coding.marks_the_dead() {
            let corner = Point::default();
            let cells =
                self.cells_at(corner)?.combined(&self.piece.pattern_at(corner)?, Keep::OnlyOurs)?;
            count = count.saturating_add(
                Piece::Sparse { cells, frame: self.rect_at(corner) }.count_outside(kept)?,
            );
        }
        Ok(count)
    }

    /// The cells that are not in state 0, with the corner at `at`.
    fn cells_at(&self, at: Point) -> Result<Pattern> {
        let unite =
            |all: Pattern, plane: &Piece| all.combined(&plane.pattern_at(at)?, Keep::Either);
        self.silhouette().try_fold(Pattern::default(), unite)
    }

    pub fn turned(&self, symmetry: Symmetry) -> Result<Self> {
        self.map(|_, plane| plane.turned(symmetry))
    }

    /// Whether it is still what lies at `at`, where it was cut.
    pub fn is_on(&self, board: &Board, at: Point) -> Result<bool> {
        for (plane, piece) in board.planes().zip(self.planes()) {
            if !plane.still_holds(piece, at)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Puts it back at `at`, where it was cut, in the place of what is there.
    pub fn write_on(&self, board: &mut Board, at: Point) -> Result<()> {
        board.write(&self.piece, at)?;
        let mut digits = board.digits_mut().iter_mut().zip(self.digits());
        digits.try_for_each(|(digit, piece)| digit.write(piece, at))
    }

    /// Lays a `part` of it over the board, with its corner at `at`. Cells in state 0 let the board
    /// show through. It must be [in the board's coding](Self::recoded), or have no digits.
    pub fn lay_on(&self, board: &mut Board, part: Rect, at: Point) -> Result<()> {
        if !board.digits().is_empty() {
            let area = part.moved_by(at);
            board.paint_cells(&self.cells_at(at)?.within(area)?, area, Ink::Cell(Cell::Empty))?;
        }
        board.lay(&self.piece, part, at)?;
        let mut digits = board.digits_mut().iter_mut().zip(self.digits());
        digits.try_for_each(|(digit, piece)| digit.lay(piece, part, at))
    }

    /// For a board under this rule, with whether any cell's state had to change. `None` if it
    /// can be laid there as it is.
    pub fn recoded(&self, rule: &Rule) -> Result<Option<(Self, bool)>> {
        let (coding, corner) = (Coding::of(rule), Point::default());
        if self.digits().is_empty() || self.coding == coding {
            return Ok(None);
        }
        let planes = self.planes().map(|plane| plane.pattern_at(corner)).collect::<Result<_>>()?;
        let (planes, changed) = tree::recode(planes, self.coding, coding)?;
        let frame = self.rect_at(corner);
        let mut digits: Vec<_> =
            planes.into_iter().map(|cells| Piece::Sparse { cells, frame }).collect();
        let piece = match (digits.remove(0), &self.piece) {
            (live, Piece::Dense(layers)) => {
                let mut layers = layers.try_clone()?;
                layers.live = live.part(frame)?.live;
                Piece::Dense(layers)
            }
            (live, _) => live,
        };
        Ok(Some((Self { piece, digits, coding }, changed)))
    }

    /// A board of its own: the plane, or else a bounded one that is the rectangle `bounds`.
    pub fn to_board(&self, rule: &Rule, bounds: Option<Rect>) -> Result<Board> {
        if let Some((recoded, _)) = self.recoded(rule)? {
            return recoded.to_board(rule, bounds);
        }
        let content = |piece: &Piece| match bounds {
            None => piece.pattern_at(Point::default()).map(Content::Plane),
            Some(area) => Ok(Content::Bounded(piece.part(area)?, Edges::Dead)),
        };
        let mut board = Board::new(content(&self.piece)?, rule.clone())?;
        board.set_digits(self.digits().iter().map(content).collect::<Result<_>>()?)?;
        Ok(board)
    }
}
