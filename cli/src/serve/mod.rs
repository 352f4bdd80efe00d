//! `navtrace serve`.

mod class;
mod follow;
mod hosts;
mod network;
mod offer;
mod respond;

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use navtrace_engine::trace::Scenario;
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::map_options;
use navtrace_lessons::run::Link;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use self::class::Secret;
use self::network::Addresses;
use crate::options::MapFlags;
use crate::{files, page, warn};

const USUAL_PORT: u16 = 8737;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A map, a trace or a tour to open
    file: Option<PathBuf>,
    /// Show a trace as it grows. The file need not exist yet
    #[arg(long, requires = "file")]
    follow: bool,
    /// Let a teacher start a live class, which phones follow and vote in
    #[arg(long)]
    class: bool,
    /// 0 takes any free port [default: 8737, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on; 0.0.0.0 lets phones on the same network in
    /// [default: 127.0.0.1, or 0.0.0.0 with --class]
    #[arg(long, value_name = "ADDR")]
    host: Option<String>,
    /// A name by which a proxy or a tunnel reaches FILE or a class; may be repeated
    #[arg(long, value_name = "NAME", value_parser = hosts::parse)]
    allow_host: Vec<String>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let scenario = arguments.flags.put_in(Scenario::new(LESSONS[0].name))?;
    let offered = arguments.offered(&scenario)?;
    let secret = arguments.class.then(Secret::load).transpose()?;
    let hash = opening_hash(scenario, secret.as_ref());

    let mut site = page::files()?;
    let mut routes = secret.map_or_else(Router::new, class::router);
    if let Some(path) = arguments.file.clone().filter(|_| arguments.follow) {
        tell_page(&mut site, "follow", "on");
        routes = routes.route("/file-0", get(follow::respond).with_state(path));
    }
    for (number, (name, bytes)) in offered.into_iter().enumerate() {
        let file = format!("file-{number}");
        tell_page(&mut site, &file, &name);
        site.insert(file, bytes.into());
    }

    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let _inside = runtime.enter();
    let host = arguments.host();
    let listener = match arguments.port {
        Some(port) => network::listen(host, port),
        None => network::listen(host, USUAL_PORT).or_else(|_| network::listen(host, 0)),
    };
    let listener = listener.with_context(|| format!("cannot listen on {host}"))?;
    let addresses = Addresses::of(listener.local_addr()?);
    addresses.for_others.first().inspect(|url| tell_page(&mut site, "address", url));
    arguments.announce(addresses, &hash)?;

    routes = routes.merge(respond::router(site));
    if arguments.class || arguments.file.is_some() {
        let allowed: Arc<[_]> =
            arguments.allow_host.iter().cloned().chain(hosts::parse(host)).collect();
        routes = routes.layer(middleware::from_fn_with_state(allowed, hosts::guard));
    }
    // A step is a few hundred bytes, which must not wait for more to fill their packet.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    Ok(runtime.block_on(axum::serve(listener, routes).into_future())?)
}

impl Arguments {
    fn host(&self) -> &str {
        self.host.as_deref().unwrap_or(if self.class { "0.0.0.0" } else { "127.0.0.1" })
    }

    fn offered(&self, scenario: &Scenario) -> Result<Vec<(String, Vec<u8>)>> {
        match &self.file {
            Some(path) if self.follow => offer::as_followed(path),
            Some(path) => offer::with_companions(path, LESSONS[0].map_options(scenario)),
            None => {
                ensure!(
                    !map_options::are_given(scenario),
                    "to say how to read a map, name its FILE"
                );
                Ok(Vec::new())
            }
        }
    }

    /// Prints where the page is, and opens it.
    fn announce(&self, Addresses { own, for_others }: Addresses, hash: &str) -> Result<()> {
        if self.class {
            files::print(format_args!("{own}{hash}"))?;
            warn(
                "note: that address is the presenter's, and holds this server's secret; do not share it",
            );
            if self.host.is_none() {
                warn("note: listening on the network, for the phones; --host 127.0.0.1 does not");
            }
            for_others.iter().for_each(|url| warn(format_args!("note: phones reach it at {url}")));
        } else {
            files::print(format_args!("{}{hash}", for_others.first().unwrap_or(&own)))?;
            for_others
                .iter()
                .skip(1)
                .for_each(|url| warn(format_args!("note: it is also at {url}")));
        }
        if let Some(url) = (!self.no_open).then(|| own + hash) {
            // A text browser would hold this thread for as long as it is open.
            std::thread::spawn(move || {
                webbrowser::open(&url).map_err(|_| warn("note: open that address in a browser"))
            });
        }
        Ok(())
    }
}

/// What the page must be told that is not for every visitor. A browser sends no hash to any server.
fn opening_hash(scenario: Scenario, secret: Option<&Secret>) -> String {
    let link = map_options::are_given(&scenario).then(|| Link::of(scenario).to_string());
    match (link, secret.map(|it| utf8_percent_encode(it.text(), NON_ALPHANUMERIC))) {
        (Some(link), Some(secret)) => format!("{link}&secret={secret}"),
        (None, Some(secret)) => format!("#/?secret={secret}"),
        (link, None) => link.unwrap_or_default(),
    }
}

/// Writes a value in the page's `<head>`.
fn tell_page(site: &mut page::Files, name: &str, value: &str) {
    // Percent-encoding leaves nothing that could be read as markup.
    let value = utf8_percent_encode(value, NON_ALPHANUMERIC);
    let tag = format!(r#"<meta name="navtrace-{name}" content="{value}"></head>"#);
    if let Some(index) = site.get_mut("index.html") {
        *index = Cow::Owned(String::from_utf8_lossy(index).replace("</head>", &tag).into_bytes());
    }
}
