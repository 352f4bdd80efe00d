//! The searches on a grid.

mod board;
mod code;
mod picture;
mod result;
mod show;
mod words;

use navtrace_engine::geometry::Point;
use navtrace_engine::grid::{Algorithm, CellId, CellState, GridEvent, GridState};
use navtrace_engine::trace::{EventType, Trace};

pub(crate) use self::board::{BOARD, Cells};
use self::board::{around, name, square};
pub(crate) use self::result::{Finish, Trail};
pub(crate) use self::show::Spread;
use crate::lesson::{Fact, Known, Listing, Question, Row, Stage, Table, View, Working};
use crate::scene::Sketch;
use crate::stages::search::{Candidate, F, G, H, OPEN_LIST, cheapest, work_out};
use crate::text::{Text, num};

impl Known for GridState {
    fn initial(trace: &Trace) -> Self {
        Self::new(&trace.world)
    }
}

impl Fact for Algorithm {
    fn gather(view: &View) -> Self {
        match view.trace.events.of().next() {
            Some(GridEvent::Begin { algorithm, .. }) => algorithm,
            _ => Self::default(),
        }
    }
}

pub(crate) struct Search;

impl Stage for Search {
    type Event = GridEvent;

    const CODE: &[Listing] = code::ALL;

    const DECISIONS: &[&EventType] = &[GridEvent::KIND.Expand];

    const CLOSENESS: f64 = 0.3;

    fn code_in_use(view: &View) -> &'static [Listing] {
        code::of(*view.fact())
    }

    fn say(view: &View, event: GridEvent) -> String {
        words::say(view, event)
    }

    fn work(view: &View, event: GridEvent) -> Option<Working> {
        let (GridEvent::Expand { g, h, f, .. } | GridEvent::Open { g, h, f, .. }) = event else {
            return None;
        };
        let estimate =
            Text::new("to the pin, as if there were no walls", "벽이 없다고 치고 핀까지");
        view.fact::<Algorithm>().estimates().then(|| work_out([g, h, f], 1.0, estimate, view.lang))
    }

    fn draw(view: &View, event: Option<GridEvent>, sketch: &mut Sketch) {
        picture::draw_search(view, sketch);
        event.into_iter().for_each(|event| picture::draw_step(view, event, sketch));
    }

    fn focus(view: &View) -> Option<Vec<Point>> {
        let search = view.state::<GridState>();
        let scanned = search.scans.iter().map(|scan| scan.to);
        Some(scanned.chain([search.current?]).flat_map(|cell| around(view, cell)).collect())
    }

    fn tables(view: &View) -> Vec<Table> {
        const COLUMNS: &[Text] = &[Text::new("Cell", "칸"), G, H, F];
        let row = |(cell, it): (CellId, CellState)| {
            Row::new(cell, [name(view, cell), num(it.g), num(it.h), num(it.f)])
        };
        vec![Table::new(OPEN_LIST, COLUMNS, view.state::<GridState>().open().into_iter().map(row))]
    }

    fn ask(view: &View, decision: GridEvent) -> Option<Question> {
        let GridEvent::Expand { cell: popped, .. } = decision else { return None };
        let open = view.state::<GridState>().open().into_iter().map(|(cell, it)| Candidate {
            outline: square(view, cell).to_vec(),
            g: it.g,
            h: it.h,
            is_popped: cell == popped,
        });
        cheapest(open.collect(), 1.0, view.step + 1)
    }
}
