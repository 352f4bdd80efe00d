//! `navtrace serve`.

mod follow;
mod network;
mod respond;

use std::borrow::Cow;
use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::routing::get;
use navtrace_engine::trace::Scenario;
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::{MapOptions, Source, map_options};
use navtrace_lessons::run::{Link, is_trace, read_trace};
use navtrace_lessons::run::{MOST_TOUR_BYTES, is_tour};
use navtrace_lessons::teach::Tour;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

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
    /// 0 takes any free port [default: 8737, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on; 0.0.0.0 lets phones on the same network in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1")]
    host: String,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    // A bad file is refused here, where the user is looking.
    let scenario = arguments.flags.put_in(Scenario::new(LESSONS[0].name))?;
    let options = LESSONS[0].map_options(&scenario);
    let open =
        |path| if arguments.follow { as_followed(path) } else { with_companions(path, options) };
    let has_options = map_options::are_given(&scenario);
    ensure!(!has_options || arguments.file.is_some(), "to say how to read a map, name its FILE");
    let hash = if has_options { Link::of(scenario).to_string() } else { String::new() };
    let offered = arguments.file.as_deref().map(open).transpose()?.unwrap_or_default();
    let mut site = page::files()?;
    let mut routes = Router::new();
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
    let listen = |port| network::listen(&arguments.host, port);
    let listener = match arguments.port {
        Some(port) => listen(port),
        None => listen(USUAL_PORT).or_else(|_| listen(0)),
    };
    let listener = listener.with_context(|| format!("cannot listen on {}", arguments.host))?;

    let Addresses { own, for_others } = Addresses::of(listener.local_addr()?);
    files::print(format_args!("{}{hash}", for_others.first().unwrap_or(&own)))?;
    for_others.iter().skip(1).for_each(|url| warn(format_args!("note: it is also at {url}")));
    for_others.first().inspect(|url| tell_page(&mut site, "address", url));
    if !arguments.no_open {
        // A text browser would hold this thread for as long as it is open.
        std::thread::spawn(move || {
            webbrowser::open(&(own + &hash))
                .map_err(|_| warn("note: open that address in a browser"))
        });
    }
    Ok(runtime
        .block_on(axum::serve(listener, routes.merge(respond::router(site))).into_future())?)
}

/// The name of a trace that may not have been written yet.
fn as_followed(path: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "{}: there is no such folder", path.display());
    ensure!(
        path.is_file() || !path.exists(),
        "{}: only a plain file can be followed",
        path.display()
    );
    let bytes = if path.exists() { files::read(path)? } else { Vec::new() };
    if let Some(last) = bytes.iter().rposition(|&byte| byte == b'\n') {
        read_trace(&path.to_string_lossy(), &bytes[..last])?;
    }
    Ok(vec![(files::file_name(path), Vec::new())])
}

/// The file, and those that its reader needed, by name.
fn with_companions(path: &Path, options: MapOptions) -> Result<Vec<(String, Vec<u8>)>> {
    let (name, bytes) = (path.to_string_lossy(), files::read(path)?);
    let needed = RefCell::new(Vec::new());
    if let Some(text) =
        str::from_utf8(&bytes).ok().filter(|it| it.len() <= MOST_TOUR_BYTES && is_tour(it))
    {
        Tour::read(text).map_err(|message| message.about(&name))?;
    } else if is_trace(&bytes) {
        read_trace(&name, &bytes)?;
    } else {
        let companions = |companion: &str| {
            let bytes = files::companion(path, companion)?;
            let name = files::file_name(Path::new(&companion.replace('\\', "/")));
            needed.borrow_mut().push((name, bytes.clone()));
            Some(bytes)
        };
        // The page asks about what the file leaves open, unless the flags were to settle that.
        let is_told = options != MapOptions::default();
        let unread = Source::read_as(&name, &bytes, &companions, options).err();
        if let Some(unread) = unread.filter(|unread| unread.offer.is_none() || is_told) {
            return Err(unread.why.into());
        }
    }
    Ok([(files::file_name(path), bytes)].into_iter().chain(needed.take()).collect())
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
