//! A walk by forward kinematics, and a reach by inverse kinematics.

mod blend;
mod board;
mod brush;
mod child;
mod code;
mod cosines;
mod diagram;
mod plots;
mod question;
mod scenery;
mod strain;
mod words;

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{BoneId, ChainEvent, Frame, IkEvent, SkeletonEnd, SkeletonEvent};
use navtrace_engine::trace::{Event, EventType};

pub(crate) use self::board::{BOARD, Figure};
use self::words::{BONE_NAMES, fine, spot};
use crate::lesson::{
    Effect, Known, Listing, Panel, Question, Row, Setting, Stage, Table, View, Working, seed,
};
use crate::text::{Text, count, num};

pub(crate) const FABRIK: Text = Text::new("FABRIK", "FABRIK");
pub(crate) const CCD: Text = Text::new("CCD", "CCD");

pub(crate) static BONES: Setting =
    Setting::switch("bones", Text::new("Show bones", "뼈 보기"), true)
        .with(Effect::Picture)
        .on(Panel::Stage);

impl Known for Frame {}

pub(crate) struct Walk;

impl Stage for Walk {
    type Event = SkeletonEvent;

    const CODE: &[Listing] = &[code::WALK];

    fn say(view: &View, event: SkeletonEvent) -> String {
        words::walk(event, earlier(view, SkeletonEvent::KIND.Tick), view.lang)
    }

    fn tables(view: &View) -> Vec<Table> {
        const COLUMNS: &[Text] = &[
            Text::new("Bone", "뼈"),
            Text::new("Length", "길이"),
            Text::new("θ", "θ"),
            Text::new("End", "끝"),
        ];
        let placed = bones(view).filter(|(bone, _)| {
            view.state::<Frame>().is_posed || view.state::<Frame>().placed[bone.index()].is_some()
        });
        let row = |(bone, [from, to]): (BoneId, [Point; 2])| {
            let name = BONE_NAMES[bone.index()].get(view.lang).to_owned();
            Row::new(bone, [name, fine(from.distance(to)), fine((to - from).angle()), spot(to)])
        };
        vec![Table::new(
            Text::new("Bones", "뼈"),
            COLUMNS,
            placed.map(row).collect::<Vec<_>>().into_iter(),
        )]
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let events = &view.trace.events;
        let misses = events.of().filter_map(|event| match event {
            IkEvent::Hand { miss, .. } => Some(miss),
            _ => None,
        });
        let misses: Vec<_> = misses.collect();
        let mean =
            (!misses.is_empty()).then(|| num(misses.iter().sum::<f64>() / misses.len() as f64));
        let tally = |kind| events.iter().filter(|record| record.is(kind)).count();
        let (chains, passes) = (
            tally(ChainEvent::KIND.Begin),
            tally(ChainEvent::KIND.Fabrik) + tally(ChainEvent::KIND.Ccd),
        );
        let totals = [
            (Text::new("Ticks", "틱"), Some(count(tally(SkeletonEvent::KIND.Pose)))),
            (Text::new("Mean miss of the hand", "손의 평균 오차"), mean),
            (
                Text::new("Passes of the tail a tick", "틱마다 꼬리의 반복 횟수"),
                (chains > 0).then(|| num(passes as f64 / chains as f64)),
            ),
        ];
        totals.into_iter().filter_map(|(title, value)| Some((title, value?))).collect()
    }
}

pub(crate) struct Reach;

impl Stage for Reach {
    type Event = IkEvent;

    const CODE: &[Listing] = &[code::REACH];

    const DECISIONS: &[&EventType] = &[IkEvent::KIND.Elbow];

    fn say(view: &View, event: IkEvent) -> String {
        words::reach(event, earlier(view, IkEvent::KIND.Open), view.lang)
    }

    fn work(view: &View, event: IkEvent) -> Option<Working> {
        cosines::working(event, view.lang)
    }

    fn tables(view: &View) -> Vec<Table> {
        Walk::tables(view)
    }

    fn ask(view: &View, decision: IkEvent) -> Option<Question> {
        question::pose(
            view.state(),
            view.trace.events.get(view.step).filter(|it| it.is(decision.kind()))?,
            seed(view.scenario),
        )
    }
}

pub(crate) struct Chain;

impl Stage for Chain {
    type Event = ChainEvent;

    const CODE: &[Listing] = &[code::CHAIN];

    fn say(view: &View, event: ChainEvent) -> String {
        words::chain(event, view.lang)
    }

    fn tables(view: &View) -> Vec<Table> {
        Walk::tables(view)
    }
}

pub(crate) struct Halt;

impl Stage for Halt {
    type Event = SkeletonEnd;

    fn say(view: &View, SkeletonEnd::End { ticks }: SkeletonEnd) -> String {
        say!(
            view.lang,
            "The recording stops after {ticks} ticks.",
            "{ticks}틱에서 기록이 끝납니다."
        )
    }
}

/// The last event of a type before this step's, within its tick.
fn earlier<E: Event>(view: &View, kind: &EventType) -> Option<E> {
    let earlier = view.trace.events.range(0..view.step - 1).rev();
    let mut of_tick = earlier.take_while(|other| !other.is(SkeletonEvent::KIND.Pose));
    of_tick.find(|other| other.is(kind))?.event()
}

fn bones(view: &View) -> impl Iterator<Item = (BoneId, [Point; 2])> {
    (0..).map(BoneId).zip(view.state::<Frame>().pose.iter().flat_map(|(_, joints)| joints.bones()))
}
