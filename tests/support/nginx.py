"""A real nginx with TLS, on loopback."""

import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.programs import need

_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    {site}
}}
"""
_CERTIFY = (
    "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@dataclass
class Nginx:
    port: int
    trust: ssl.SSLContext

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"


@contextmanager
def nginx(site):
    """Run a site that says `listen 443 ssl` and names fullchain.pem and privkey.pem."""
    program = need("nginx", "nginx-light")
    need("openssl", "openssl")
    with tempfile.TemporaryDirectory() as name:
        folder, port = Path(name), _free_port()
        subprocess.run(_CERTIFY.split(), cwd=folder, check=True, capture_output=True)
        configuration = folder / "nginx.conf"
        configuration.write_text(
            _MAIN.format(site=site.replace("listen 443", f"listen 127.0.0.1:{port}"))
        )
        command = [program, "-p", folder, "-c", configuration, "-e", "stderr"]
        with subprocess.Popen(command) as process:
            try:
                while not (folder / "nginx.pid").exists():  # Written once it listens.
                    assert process.poll() is None, "nginx did not start."
                    time.sleep(0.01)
                yield Nginx(port, ssl.create_default_context(cafile=folder / "fullchain.pem"))
            finally:
                process.kill()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]
