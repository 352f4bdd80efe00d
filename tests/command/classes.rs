//! `serve --class`, spoken to as the page speaks to it.

use std::net::TcpStream;

use navtrace_lessons::class::{
    LETTERS_A_SECOND, MOST_CLASSES, MOST_DEVICES, MOST_STUDENT_BYTES, MOST_TEACHER_BYTES,
};
use serde_json::{Value as Json, json};
use tungstenite::{Message, WebSocket};

use super::Scratch;
use super::serving::{Server, navtrace_with, page};

const HOST: &str = "Host: localhost";

/// A server that keeps its secret in `home`.
fn server(home: &Scratch) -> Server {
    let mut command = navtrace_with(home);
    command
        .env_remove("NAVTRACE_SECRET")
        .envs(["HOME", "XDG_DATA_HOME"].map(|it| (it, home.path(""))));
    Server::run(command.args(["serve", "--class", "--host", "127.0.0.1", "--port", "0"]))
}

fn secret(server: &Server) -> &str {
    server.url.split_once("secret=").unwrap().1
}

#[derive(Clone, Copy)]
struct Class<'a> {
    server: &'a Server,
    code: &'a str,
    key: &'a str,
}

fn admission(server: &Server) -> Json {
    server.ask("POST /class", HOST, secret(server)).1.parse().unwrap()
}

fn board(link: &str, round: u32, is_open: bool) -> Json {
    let words = json!({ "en": "", "ko": "" });
    let topic = json!({ "prompt": words, "choices": [words, words], "is_multiple": false });
    let poll = json!({ "topic": topic, "round": round, "is_open": is_open, "results": [] });
    json!({ "slide": { "link": link }, "poll": poll })
}

fn voter(device: usize, round: u32, choices: &[usize]) -> Json {
    let picks = Vec::from_iter(choices.iter().map(|choice| json!({ "choice": choice })));
    json!({ "student": { "device": device, "vote": { "round": round, "picks": picks } } })
}

impl<'a> Class<'a> {
    fn on(server: &'a Server, admission: &'a Json) -> Self {
        let [code, key] = ["code", "key"].map(|name| admission[name].as_str().unwrap());
        Self { server, code, key }
    }

    fn post(self, from: Json) -> (u16, Json) {
        let (request, letter) =
            (format!("POST /class/{}/poll", self.code), json!({ "from": from }));
        let (status, reply) = self.server.ask(&request, HOST, &letter.to_string());
        (status, reply.parse().unwrap())
    }

    fn teach(self, board: Json) -> (u16, Json) {
        self.post(json!({ "teacher": { "key": self.key, "board": board } }))
    }

    fn votes(self) -> Json {
        self.teach(Json::Null).1["news"]["tally"]["count"]["by_choice"].take()
    }

    fn shown(self) -> Json {
        self.post(voter(0, 0, &[])).1["news"]["board"]["slide"]["link"].take()
    }

    fn socket(self, from: Json) -> WebSocket<TcpStream> {
        let url = format!("ws://{}/class/{}/socket", self.server.address, self.code);
        let stream = TcpStream::connect(&self.server.address).unwrap();
        let (mut socket, _) = tungstenite::client(url, stream).unwrap();
        socket.send(Message::text(json!({ "from": from }).to_string())).unwrap();
        socket
    }
}

fn next(socket: &mut WebSocket<TcpStream>) -> Json {
    socket.read().unwrap().to_text().unwrap().parse().unwrap()
}

#[test]
fn only_the_secret_starts_a_class_and_only_its_own_key_steers_it() {
    let server = server(&page());
    assert_eq!(server.ask("POST /class", HOST, "a guess").0, 403);
    assert_eq!(server.ask("POST /class", "Host: example.org", secret(&server)).0, 403);
    assert!(!server.ask("GET /", HOST, "").1.contains(secret(&server)));

    let admissions = [(); 2].map(|()| admission(&server));
    let [ours, theirs] = admissions.each_ref().map(|it| Class::on(&server, it));
    assert_eq!(ours.post(voter(1, 1, &[0])).0, 404);
    ours.teach(board("ours", 1, true));
    theirs.teach(board("theirs", 1, true));
    for key in [theirs.key, secret(&server), ours.code, ""] {
        assert_eq!(Class { key, ..ours }.teach(board("hijacked", 1, true)).0, 403);
        let upload = format!("PUT /class/{}/file/x", ours.code);
        assert_eq!(server.ask(&upload, &format!("{HOST}\r\nnavtrace-key: {key}"), "x").0, 403);
    }
    let news = ours.post(voter(1, 1, &[0])).1;
    assert!(!news.to_string().contains(ours.key) && news["news"]["tally"].is_null());
    assert_eq!([ours.shown(), theirs.shown()], ["ours", "theirs"]);
    assert_eq!([ours.votes(), theirs.votes()], [json!([1]), json!([])]);

    ours.post(json!({ "teacher": { "key": ours.key, "is_over": true } }));
    assert_eq!([ours, theirs].map(|it| it.post(voter(1, 1, &[0])).0), [404, 200]);
}

#[test]
fn a_device_has_one_vote_a_round() {
    let server = server(&page());
    let admission = admission(&server);
    let class = Class::on(&server, &admission);
    class.teach(board("", 1, true));
    let sound = [voter(1, 1, &[0]), voter(1, 1, &[0]), voter(2, 1, &[0]), voter(2, 1, &[1])];
    let unsound =
        [voter(3, 1, &[0, 1]), voter(4, 1, &[2]), voter(5, 2, &[0]), voter(6, 1, &[usize::MAX])];
    sound.into_iter().chain(unsound).for_each(|letter| _ = class.post(letter));
    assert_eq!(class.votes(), json!([1, 1]));

    class.teach(board("", 1, false));
    assert!(class.post(voter(7, 1, &[0])).1["news"]["vote"].is_null());
    assert_eq!(class.votes(), json!([1, 1]));
    class.teach(board("", 2, true));
    class.post(voter(1, 1, &[0]));
    class.post(voter(2, 2, &[1]));
    assert_eq!(class.votes(), json!([0, 1]));
}

#[test]
fn after_a_restart_the_teacher_brings_the_class_back() {
    let home = page();
    let admission = admission(&server(&home));
    let again = server(&home);
    let class = Class::on(&again, &admission);
    assert_eq!((class.teach(board("back", 1, true)).0, class.shown()), (200, json!("back")));
    // Windows has no variable for the folder of the secret.
    if cfg!(unix) {
        assert_eq!(Class::on(&server(&page()), &admission).teach(Json::Null).0, 403);
    }
}

#[test]
fn a_phone_that_reads_nothing_holds_up_nobody() {
    let server = server(&page());
    let admission = admission(&server);
    let class = Class::on(&server, &admission);
    class.teach(board("first", 1, true));
    let [_asleep, mut awake] = [1, 2].map(|device| class.socket(voter(device, 1, &[1])));
    assert_eq!(next(&mut awake)["news"]["board"]["slide"]["link"], "first");
    // More than the buffers between the two can hold.
    for step in 0..90 {
        let link = format!("{step}{}", "x".repeat(150_000));
        while class.teach(board(&link, 1, true)).0 == 429 {}
        assert!(next(&mut awake)["news"]["board"]["slide"]["link"] == link);
    }
    assert_eq!(class.votes(), json!([0, 2]));
}

#[test]
fn each_limit_has_its_refusal() {
    let server = server(&page());
    let admissions = Vec::from_iter((0..=MOST_CLASSES).map(|_| admission(&server)));
    let classes = Vec::from_iter(admissions.iter().map(|it| Class::on(&server, it)));
    let refusal = |(status, reply): (u16, Json)| {
        format!("{status} {}", reply["refused"]["en"].as_str().unwrap_or_default())
    };
    let opened = Vec::from_iter(classes.iter().map(|it| refusal(it.teach(board("", 1, true)))));
    assert!(
        opened[MOST_CLASSES - 1] == "200 "
            && opened[MOST_CLASSES].starts_with("503 This server has its limit")
    );

    let class = classes[0];
    let joined =
        Vec::from_iter((0..=MOST_DEVICES).map(|it| refusal(class.post(voter(it, 1, &[0])))));
    assert!(joined[MOST_DEVICES].starts_with("503 This class is full"));
    assert_eq!(class.votes(), json!([MOST_DEVICES]));

    let long = json!({ "student": { "device": 1, "passed": ["x".repeat(MOST_STUDENT_BYTES)] } });
    assert!(refusal(class.post(long)).starts_with("413 The message is too long"));
    assert_eq!(class.teach(board(&"x".repeat(MOST_TEACHER_BYTES), 1, true)).0, 413);
    assert_eq!(class.post(json!("hello")).0, 400);

    let mut hasty = class.socket(voter(1, 1, &[0]));
    let letter = Message::text(json!({ "from": voter(1, 1, &[0]) }).to_string());
    let refused = (0..100 * LETTERS_A_SECOND).find_map(|_| {
        let words = next(&mut hasty)["refused"]["en"].as_str().map(str::to_owned);
        words.or_else(|| hasty.send(letter.clone()).err().map(|error| error.to_string()))
    });
    assert!(refused.unwrap().starts_with("Too many messages"));
}
