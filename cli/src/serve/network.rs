//! Listening for a whole class, and telling it where.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};

use crate::warn;

/// A browser opens up to six, and 300 phones may come at once. The usual limits are 128 waiting
/// and 256 or 1,024 open.
const CONNECTIONS: u32 = 8192;

pub(super) fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    // A lower limit only makes latecomers wait.
    let _ = rlimit::increase_nofile_limit(CONNECTIONS.into());
    let listen = |address: SocketAddr| {
        if is_taken(address) {
            return Err(io::ErrorKind::AddrInUse.into());
        }
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows it would mean taking a port that is in use.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(CONNECTIONS)
    };
    let mut outcome = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in (host, port).to_socket_addrs()? {
        outcome = outcome.or_else(|_| listen(address));
    }
    outcome
}

/// Whether another server would get some of this one's visitors. Windows and macOS let one on every
/// address share a port with one on loopback, so binding does not tell.
fn is_taken(address: SocketAddr) -> bool {
    let reached_at: &[IpAddr] = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => &[Ipv4Addr::LOCALHOST.into()],
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => {
            &[Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
        }
        own => &[own],
    };
    let answers = |&ip: &IpAddr| {
        TcpStream::connect_timeout(&(ip, address.port()).into(), Duration::from_millis(150)).is_ok()
    };
    address.port() != 0 && reached_at.iter().any(answers)
}

pub(super) struct Addresses {
    /// For this machine. On localhost, a browser lets the page work offline.
    pub(super) own: String,
    /// For other machines, the likeliest first.
    pub(super) for_others: Vec<String>,
}

impl Addresses {
    pub(super) fn of(listening: SocketAddr) -> Self {
        let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, listening.port()));
        let ip = listening.ip();
        if !ip.is_unspecified() {
            return Self {
                own: url(ip),
                for_others: Vec::from_iter((!ip.is_loopback()).then(|| url(ip))),
            };
        }
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|it| {
            !it.is_loopback() && !it.is_link_local() && (it.ip().is_ipv4() || ip.is_ipv6())
        });
        interfaces.sort_by_key(|it| (!it.is_oper_up(), is_virtual(&it.name), it.ip().is_ipv6()));
        if interfaces.is_empty() {
            warn("note: this machine is on no network, so phones cannot reach it");
        }
        Self {
            own: url(Ipv4Addr::LOCALHOST.into()),
            for_others: interfaces.iter().map(|it| url(it.ip())).collect(),
        }
    }
}

/// Whether an interface belongs to a container, a virtual machine or a VPN, where no phone is.
fn is_virtual(name: &str) -> bool {
    let prefixes = [
        "br-",
        "bridge",
        "docker",
        "tailscale",
        "tun",
        "utun",
        "vbox",
        "veth",
        "virbr",
        "vm",
        "wg",
    ];
    prefixes.iter().any(|prefix| name.to_lowercase().starts_with(prefix))
}
