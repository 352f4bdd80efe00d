//! ORCA against `dodgy_2d`, and against its own promise.
//!
//! `dodgy_2d` lets each agent use all the room that two have to spare, where RVO2 shares it. So it is
//! an oracle only for neighbours that are on a collision course.

use std::borrow::Cow;

use dodgy_2d::{AvoidanceOptions, Obstacle, Vec2};
use navtrace_engine::crowd::{AgentId, Body, OrcaOptions, orca};
use navtrace_engine::geometry::{cross, nearest_on_segment};
use navtrace_engine::random::Random;

use super::*;

fn any_point(random: &mut Random, reach: f64) -> Point {
    Point::from_angle(random.between(0.0, 6.3)) * random.between(0.0, 1.0).sqrt() * reach
}

fn any_body(random: &mut Random, id: u32) -> Body {
    Body {
        id: AgentId(id),
        position: any_point(random, if id == 0 { 0.0 } else { 3.0 }),
        velocity: any_point(random, 1.0),
        radius: random.between(0.2, 0.4),
        gives_way: random.between(30.0, 60.0),
    }
}

/// How near the rims of two bodies come within `seconds`, if both keep their velocities.
fn least_gap(one: &Body, other: &Body, seconds: f64) -> f64 {
    let now = other.position - one.position;
    let way = [now, now + (other.velocity - one.velocity) * seconds];
    nearest_on_segment(way, Point::ZERO).length() - one.radius - other.radius
}

fn theirs(bodies: &[Body], preferred: Point, walls: &[[Point; 2]], options: &OrcaOptions) -> Point {
    let single = |point: Point| Vec2::new(point.x as f32, point.y as f32);
    let agent = |body: &Body| dodgy_2d::Agent {
        position: single(body.position),
        velocity: single(body.velocity),
        radius: body.radius as f32,
        avoidance_responsibility: body.gives_way as f32,
    };
    let neighbours: Vec<_> = bodies[1..].iter().map(|body| Cow::Owned(agent(body))).collect();
    // Its walls have the floor on their right.
    let obstacle = |&[a, b]: &[Point; 2]| Obstacle::Open { vertices: vec![single(b), single(a)] };
    let obstacles: Vec<_> = walls.iter().map(obstacle).map(Cow::Owned).collect();
    let velocity = agent(&bodies[0]).compute_avoiding_velocity(
        &neighbours,
        &obstacles,
        single(preferred),
        options.max_speed as f32,
        options.time_step as f32,
        &AvoidanceOptions {
            obstacle_margin: bodies[0].radius as f32,
            time_horizon: options.horizon as f32,
            obstacle_time_horizon: options.wall_horizon as f32,
        },
    );
    Point::new(velocity.x.into(), velocity.y.into())
}

/// How far `velocity` is into the half-planes that it finds for the neighbours, one at a time.
fn worst_breach(bodies: &[Body], velocity: Point, options: &OrcaOptions) -> f64 {
    let (own, mut unbounded) = (bodies[0], *options);
    unbounded.max_speed = 1e3;
    let breach = |&other: &Body| {
        let nearest = theirs(&[own, other], own.velocity, &[], &unbounded);
        (nearest - velocity).dot((nearest - own.velocity).unit())
    };
    bodies[1..].iter().map(breach).fold(f64::MIN, f64::max)
}

/// Compares random cases, and says in how many the preferred velocity had to change.
fn compare(most_neighbours: usize, wall_count: usize) -> usize {
    let mut options = OrcaOptions::default();
    (options.keep_apart, options.wall_horizon) = (false, 1.5);
    let (mut changed, mut bettered) = (0, 0);
    for seed in 0..5000 {
        let random = &mut Random::new(seed, 0);
        let count = random.below(most_neighbours + 1) as u32;
        let own = any_body(random, 0);
        let others = (1..).map(|id| any_body(random, id));
        let threats = others.filter(|other| least_gap(&own, other, options.horizon) < 0.0);
        let bodies: Vec<Body> = [own].into_iter().chain(threats.take(count as usize)).collect();
        let walls: Vec<_> =
            (0..wall_count).map(|_| [(); 2].map(|()| any_point(random, 3.0))).collect();
        let preferred = any_point(random, 1.3);
        let ours = orca(&bodies[0], preferred, &bodies[1..], &walls, &options);
        let theirs = theirs(&bodies, preferred, &walls, &options);
        // Where walls leave exactly a standstill, its single precision can miss that one point. It
        // then looks at the walls again as if it stood still.
        let still = Body { velocity: Point::ZERO, ..bodies[0] };
        let retried = (ours.length() < 1e-12)
            .then(|| orca(&still, preferred, &bodies[1..], &walls, &options));
        // In a tight squeeze it can also break its own speed limit, and is then no oracle.
        let is_too_fast = theirs.length() > options.max_speed + 2e-3;
        let agrees = |ours: Point| ours.distance(theirs) < 2e-3;
        // Where no velocity is allowed, it can settle for one that breaks more than it must.
        let breach = |velocity| worst_breach(&bodies, velocity, &options);
        let is_better = || 0.0 < breach(ours) && breach(ours) < breach(theirs) + 1e-4;
        let is_settled = is_too_fast || agrees(ours) || retried.is_some_and(agrees);
        assert!(is_settled || is_better(), "seed {seed}: {ours:?}, not {theirs:?}");
        bettered += usize::from(!is_settled);
        changed += usize::from(
            !is_too_fast && ours.distance(preferred.unit() * preferred.length().min(1.0)) > 0.01,
        );
    }
    assert!(bettered < 50, "{bettered}");
    changed
}

#[test]
fn it_agrees_with_dodgy_among_agents() {
    assert!(compare(10, 0) > 2000);
}

#[test]
fn it_agrees_with_dodgy_at_walls() {
    assert!(compare(0, 1) > 300);
    assert!(compare(0, 4) > 1200);
}

#[test]
fn it_agrees_with_dodgy_among_agents_and_walls() {
    assert!(compare(6, 2) > 2000);
}

#[test]
fn two_that_both_avoid_do_not_meet_within_the_horizon() {
    let mut options = OrcaOptions::default();
    (options.keep_apart, options.max_speed) = (false, 100.0);
    for seed in 0..5000 {
        let random = &mut Random::new(seed, 2);
        let [one, other] = [0, 1].map(|id| any_body(random, id));
        let eager = |body: Body, other: Body| {
            let preferred = (other.position - body.position) * 2.0;
            Body { velocity: orca(&body, preferred, &[other], &[], &options), ..body }
        };
        let gap = least_gap(&eager(one, other), &eager(other, one), options.horizon);
        assert!(gap > -1e-9 || least_gap(&one, &other, 0.0) < 0.0, "seed {seed}: {gap}");
    }
}

#[test]
fn equals_that_stand_apart_each_get_half_of_the_room() {
    let one = Body {
        id: AgentId(0),
        position: Point::ZERO,
        velocity: Point::ZERO,
        radius: 0.25,
        gives_way: 1.0,
    };
    let other = Body { id: AgentId(1), position: Point::new(2.0, 0.0), ..one };
    // A gap of 1.5 may close in the horizon of 1.5 s, so at a speed of 1 between them.
    let velocity = orca(&one, Point::new(1.0, 0.0), &[other], &[], &OrcaOptions::default());
    assert!(velocity.distance(Point::new(0.5, 0.0)) < 1e-12, "{velocity:?}");
}

#[test]
fn no_squeeze_pushes_an_agent_into_a_wall_or_past_its_half_of_a_gap() {
    let options = OrcaOptions::default();
    for seed in 0..3000 {
        let random = &mut Random::new(seed, 1);
        let mut bodies: Vec<Body> = (0..12).map(|id| any_body(random, id)).collect();
        bodies.iter_mut().for_each(|body| body.position = body.position * 0.4);
        let wall = [(); 2].map(|()| any_point(random, 2.0));
        let velocity = orca(&bodies[0], any_point(random, 1.0), &bodies[1..], &[wall], &options);
        assert!(velocity.length() < 1.0 + 1e-9);

        let clearance = |at: Point| nearest_on_segment(wall, at).distance(at).min(bodies[0].radius);
        if cross(wall[0], wall[1], Point::ZERO) > 0.0 {
            assert!(
                clearance(velocity * options.wall_horizon) > clearance(Point::ZERO) - 1e-6,
                "{seed}"
            );
        }
        for other in &bodies[1..] {
            let gap = (other.position.length() - other.radius - bodies[0].radius).max(0.0);
            assert!(velocity.dot(other.position.unit()) * options.time_step < gap / 2.0 + 1e-9);
        }
    }
}

#[test]
fn the_lower_priority_number_gives_way_less() {
    let velocity = Point::new(0.5, 0.0);
    let one =
        Body { id: AgentId(0), position: Point::ZERO, velocity, radius: 0.3, gives_way: 30.0 };
    let position = Point::new(1.2, 0.1);
    let other = Body { id: AgentId(1), position, velocity: -velocity, gives_way: 60.0, ..one };
    let swerve = |body: Body, other| {
        orca(&body, body.velocity, &[other], &[], &OrcaOptions::default()).distance(body.velocity)
    };
    assert!((swerve(other, one) / swerve(one, other) - 2.0).abs() < 1e-9);
}
