//! A static server on this machine alone, for looking at the site.

use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot listen on port {port} ({error}); try `./dev serve 8081`")
    })?;
    println!("Serving on http://{}/ until you press Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let path =
            Path::new(request.url().split('?').next().unwrap_or_default().trim_start_matches('/'));
        let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        let file = if site.join(path).is_dir() {
            site.join(path).join("index.html")
        } else {
            site.join(path)
        };
        let kind = mime_guess::from_path(&file).first_or_octet_stream();
        let response = match (
            stays_inside.then(|| std::fs::read(&file)),
            Header::from_bytes("Content-Type", kind.as_ref()),
        ) {
            (Some(Ok(bytes)), Ok(header)) => Response::from_data(bytes).with_header(header),
            _ => Response::from_data("Not found").with_status_code(404),
        };
        _ = request.respond(response); // the browser may have gone
    }
    Ok(())
}
