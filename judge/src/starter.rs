//! An answer that runs and is wrong, to start from. In any language but TypeScript and JavaScript,
//! it also reads the cases and prints the answers.

use crate::Exercise;
use crate::exercise::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    TypeScript,
    JavaScript,
    Python,
    CSharp,
    Cpp,
    Rust,
}

use Language::{CSharp, Cpp, JavaScript, Python, Rust, TypeScript};

pub fn starter(exercise: Exercise, language: Language) -> String {
    let declare = |&(name, kind): &(&str, Type)| match language {
        JavaScript => name.to_owned(),
        TypeScript | Python | Rust => format!("{name}: {}", language.spell(kind)),
        CSharp | Cpp => format!("{} {name}", language.spell(kind)),
    };
    let read = |&(name, kind): &(&str, Type)| match language {
        Python => format!("{}(case[\"{name}\"])", language.reader(kind)),
        CSharp => format!("{}()", language.reader(kind)),
        Rust => "Read::read(&mut tokens)".to_owned(),
        // C++ may work out arguments in any order, but not the items of a braced list.
        _ => format!("read<{}>()", language.spell(kind)),
    };
    let each = |spell: &dyn Fn(&(&str, Type)) -> String| {
        Vec::from_iter(exercise.parameters().iter().map(spell)).join(", ")
    };
    let name = match (language, exercise) {
        (Python | Rust, Exercise::Grid) => "grid_path",
        (Python | Rust, Exercise::TwoBone) => "two_bone",
        _ => exercise.function(),
    };
    (language.frame())
        .replace("@TASK@", task(exercise))
        .replace("@EXERCISE@", exercise.word())
        .replace("@NAME@", name)
        .replace("@PARAMETERS@", &each(&declare))
        .replace("@RESULT@", &language.spell(exercise.result()))
        .replace("@BODY@", first_try(exercise, language))
        .replace("@ARGUMENTS@", &each(&read))
        .replace(
            "@PORTAL@",
            if exercise == Exercise::Funnel {
                "type Portal = { left: Point; right: Point };\n"
            } else {
                ""
            },
        )
}

impl Language {
    pub const ALL: [Self; 6] = [TypeScript, JavaScript, Python, CSharp, Cpp, Rust];

    /// The ending of its files.
    pub fn extension(self) -> &'static str {
        ["ts", "js", "py", "cs", "cpp", "rs"][self as usize]
    }

    fn frame(self) -> &'static str {
        match self {
            TypeScript => include_str!("../starters/ts.txt"),
            JavaScript => include_str!("../starters/js.txt"),
            Python => include_str!("../starters/py.txt"),
            CSharp => include_str!("../starters/cs.txt"),
            Cpp => include_str!("../starters/cpp.txt"),
            Rust => include_str!("../starters/rs.txt"),
        }
    }

    fn spell(self, kind: Type) -> String {
        let pick = |names: [&str; 5]| names[(self as usize).saturating_sub(1)].to_owned();
        match kind {
            Type::Flag => pick(["boolean", "bool", "bool", "bool", "bool"]),
            Type::Index => pick(["number", "int", "int", "int", "usize"]),
            Type::Number => pick(["number", "float", "double", "double", "f64"]),
            Type::Point => "Point".to_owned(),
            Type::Cell => pick(["Point", "Cell", "Cell", "Cell", "Cell"]),
            Type::Portal => "Portal".to_owned(),
            Type::Pose => pick(["{ elbow: Point; hand: Point }", "Pose", "Pose", "Pose", "Pose"]),
            Type::List(&item) => pick(["@[]", "list[@]", "List<@>", "std::vector<@>", "Vec<@>"])
                .replace('@', &self.spell(item)),
            Type::Maybe(&inner) => {
                pick(["@ | null", "@ | None", "@", "std::optional<@>", "Option<@>"])
                    .replace('@', &self.spell(inner))
            }
        }
    }

    /// The function that reads a value, in a language that cannot choose it by the type.
    fn reader(self, kind: Type) -> String {
        match (self, kind) {
            (Python, Type::List(&item)) => format!("each({})", self.reader(item)),
            (Python, Type::Point | Type::Cell | Type::Portal) => {
                format!("read_{kind:?}").to_lowercase()
            }
            (Python, _) => self.spell(kind),
            (_, Type::List(&item)) => format!("Each<{}>({})", self.spell(item), self.reader(item)),
            _ => format!("Read{kind:?}"),
        }
    }
}

fn task(exercise: Exercise) -> &'static str {
    match exercise {
        Exercise::Funnel => "The shortest path from start to goal through every portal.",
        Exercise::Astar => "The indices of a cheapest route, if there is one.",
        Exercise::Grid => "Every cell of a cheapest path, if there is one.",
        Exercise::Delaunay => "A Delaunay triangulation, as triples of indices.",
        Exercise::TwoBone => "The pose that brings the hand nearest to the target.",
    }
}

fn first_try(exercise: Exercise, language: Language) -> &'static str {
    let bodies = match exercise {
        Exercise::Funnel => [
            include_str!("../starters/funnel.txt"),
            "return [start, goal]",
            "return new List<Point> { start, goal };",
            "return {start, goal};",
            "vec![start, goal]",
        ],
        Exercise::Astar => [
            include_str!("../starters/astar.txt"),
            "return [start, goal]",
            "return new List<int> { start, goal };",
            "return std::vector<int>{start, goal};",
            "Some(vec![start, goal])",
        ],
        Exercise::Grid => [
            include_str!("../starters/grid.txt"),
            "return [start, goal]",
            "return new List<Cell> { start, goal };",
            "return std::vector<Cell>{start, goal};",
            "Some(vec![start, goal])",
        ],
        Exercise::Delaunay => [
            include_str!("../starters/delaunay.txt"),
            "return [[0, 1, 2]]",
            "return new List<List<int>> { new List<int> { 0, 1, 2 } };",
            "return {{0, 1, 2}};",
            "vec![vec![0, 1, 2]]",
        ],
        Exercise::TwoBone => [
            include_str!("../starters/two-bone.txt"),
            "return Pose(elbow=root, hand=target)",
            "return new Pose { elbow = root, hand = target };",
            "return {root, target};",
            "Pose { elbow: root, hand: target }",
        ],
    };
    bodies[(language as usize).saturating_sub(1)].trim()
}
