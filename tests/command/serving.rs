//! `serve` and `site`, on a stand-in for the page, so that they need no wasm.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use super::Scratch;

const INDEX: &str = r#"<head><meta name="navtrace-assets" content="app-1/"></head>"#;

pub(super) fn page() -> Scratch {
    let page = Scratch::new();
    fs::create_dir(page.path("app-1")).unwrap();
    page.file("index.html", INDEX);
    page.file("app-1/ui.wasm", wasm());
    page.file("app-1/ui.wasm.br", "as if Brotli");
    page
}

fn wasm() -> Vec<u8> {
    (0..100_000_u32).flat_map(|number| (number / 7).to_le_bytes()).collect()
}

pub(super) fn navtrace_with(page: &Scratch) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_navtrace"));
    command.env("NAVTRACE_PAGE", page.path(""));
    command
}

pub(super) struct Server {
    process: Child,
    pub(super) address: String,
    /// The first line that it printed.
    pub(super) url: String,
}

impl Server {
    fn new(page: &Scratch) -> Self {
        Self::run(navtrace_with(page).args(["serve", "--port", "0"]))
    }

    pub(super) fn run(command: &mut Command) -> Self {
        let mut process = command.arg("--no-open").stdout(Stdio::piped()).spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: url.split('/').nth(2).unwrap().to_owned(), url }
    }

    /// The status and the body of the response to one request.
    pub(super) fn ask(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let (mut stream, length) = (self.connect(), body.len());
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}"
        );
        // It may refuse a long body before it has all been sent.
        _ = write!(stream, "{head}\r\n\r\n{body}");
        let mut response = String::new();
        _ = stream.read_to_string(&mut response);
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(&self.address).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

/// The head of the response in lower case, and its body.
fn get(mut stream: TcpStream, path: &str, header: &str) -> (String, Vec<u8>) {
    write!(stream, "GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{header}\r\n\r\n")
        .unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    let body =
        response.split_off(response.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(response).unwrap().to_lowercase(), body)
}

fn gunzip(packed: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut plain).unwrap();
    plain
}

#[test]
fn files_come_compressed_typed_and_cacheable() {
    let page = page();
    let server = Server::new(&page);
    let fetch = |path, header: &str| get(server.connect(), path, header);

    let (head, body) = fetch("/app-1/ui.wasm", "Accept-Encoding: gzip, deflate");
    for line in [
        "content-type: application/wasm",
        "content-encoding: gzip",
        "immutable",
        "vary: accept-encoding",
    ] {
        assert!(head.contains(line), "{head}");
    }
    assert!(body.len() < wasm().len() / 4 && gunzip(&body) == wasm());
    let (head, body) = fetch("/app-1/ui.wasm", "Accept-Encoding: gzip, br");
    assert!(head.contains("content-encoding: br") && body == b"as if Brotli");
    let (head, body) = fetch("/app-1/ui.wasm", "Accept-Encoding: gzip;q=0, br; q=0.0");
    assert!(!head.contains("content-encoding") && body == wasm());

    let (head, _) = fetch("/", "Accept: */*");
    assert!(head.contains("cache-control: no-cache") && head.contains("text/html; charset=utf-8"));
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    assert!(fetch("/", &format!("If-None-Match: W/{tag}")).0.starts_with("http/1.1 304"));
    assert!(fetch("/../index.html", "Accept: */*").0.starts_with("http/1.1 404"));
}

#[test]
fn three_hundred_phones_arrive_at_once() {
    let page = page();
    let server = Server::new(&page);
    let phones: Vec<_> = (0..300).map(|_| server.connect()).collect();
    let fetching = phones
        .into_iter()
        .map(|phone| thread::spawn(|| get(phone, "/app-1/ui.wasm", "Accept-Encoding: gzip").1));
    let bodies: Vec<_> =
        fetching.collect::<Vec<_>>().into_iter().map(|phone| phone.join().unwrap()).collect();
    assert!(gunzip(&bodies[0]) == wasm() && bodies.iter().all(|body| *body == bodies[0]));
}

#[test]
fn a_site_is_written_over_itself_but_not_over_another() {
    let (page, out) = (page(), Scratch::new());
    let write = || {
        navtrace_with(&page).args(["site", &out.path("new/site")]).output().unwrap().status.code()
    };
    assert_eq!([write(), write()], [Some(0); 2]);
    assert_eq!(fs::read(out.path("new/site/app-1/ui.wasm")).unwrap(), wasm());
    assert_eq!(fs::read_dir(out.path("new/site/app-1")).unwrap().count(), 1);

    let index = out.file("new/site/index.html", "my home page");
    assert_eq!((write(), fs::read_to_string(index).unwrap().as_str()), (Some(2), "my home page"));
}

#[test]
fn a_file_is_served_only_under_names_that_no_stranger_can_have() {
    let (page, map) = (page(), "tests/cases/imports/two-storeys.obj");
    let flags =
        ["serve", map, "--port", "0", "--allow-host", "https://Class.example.org/navtrace/"];
    let server = Server::run(navtrace_with(&page).args(flags));
    let fetch = |host| server.ask("GET /file-0", &format!("Host: {host}"), "");
    for host in [
        "localhost:1",
        "10.0.0.7",
        "[::1]:80",
        "laptop.local",
        "LOCALHOST.",
        "class.example.org:443",
    ] {
        assert_eq!(fetch(host), (200, fs::read_to_string(map).unwrap()), "{host}");
    }
    for host in [
        "example.org",
        "localhost.example.org",
        "127.0.0.1.example.org",
        "a@localhost",
        "notlocal",
        "",
    ] {
        let (status, words) = fetch(host);
        assert!(status == 403 && words.contains("--allow-host"), "{host}");
    }
}

#[test]
fn a_port_that_another_server_answers_on_is_refused() {
    let page = page();
    let first = Server::new(&page);
    let port = first.address.rsplit(':').next().unwrap();
    let flags = ["serve", "--no-open", "--host", "0.0.0.0", "--port", port];
    let second = navtrace_with(&page).args(flags).output().unwrap();
    // The words of our own check. The system's have its error's number.
    assert!(String::from_utf8(second.stderr).unwrap().ends_with("address in use\n"));
}

#[test]
fn how_to_read_a_served_map_goes_into_its_address() {
    let (page, map) = (page(), "tests/cases/imports/z-up-ramp.obj");
    let serve = |flags: &[&str]| {
        Server::run(navtrace_with(&page).args(["serve", map, "--port", "0"]).args(flags))
    };
    assert!(serve(&["--up", "z"]).url.ends_with("&map-up=z"));
    assert!(serve(&[]).url.ends_with('/'), "the page asks");
}
