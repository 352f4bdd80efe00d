//! `serve` and `site`, on a stand-in for the page, so that they need no wasm.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use super::Scratch;

const INDEX: &str = r#"<head><meta name="navtrace-assets" content="app-1/"></head>"#;

fn page() -> Scratch {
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

fn navtrace_with(page: &Scratch) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_navtrace"));
    command.env("NAVTRACE_PAGE", page.path(""));
    command
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn new(page: &Scratch) -> Self {
        let mut process = navtrace_with(page)
            .args(["serve", "--port", "0", "--no-open"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: url["http://".len()..].trim_end_matches('/').to_owned() }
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
