"""`musterroll serve`."""

import ipaddress
import re
import threading
import webbrowser
from argparse import Namespace

from musterroll.cli.console import Console
from musterroll.cli.inputs import add_terms_options
from musterroll.cli.parser import Parser
from musterroll.domain.findings import JobError, phrase
from musterroll.domain.values import parse_whole

# Browsers keep armies for one address and port, so the default must never change.
DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8216
_HIGHEST_PORT = 65535


def _check_public_url(url: str | None) -> None:
    if url is not None and not re.fullmatch(r"https?://[\w.-]+(:[0-9]+)?(/[^\s?#]*)?", url):
        raise JobError(phrase("web.serve.public-url", url=url))


def configure(parser: Parser) -> None:
    port = parser.reading(lambda text: parse_whole(text, 0, _HIGHEST_PORT))
    parser.add("--host", metavar="H", default=DEFAULT_HOST)
    parser.add("--port", metavar="P", type=port, default=DEFAULT_PORT)
    parser.add("--no-browser", action="store_true")
    parser.add("--public-url", metavar="URL")
    add_terms_options(parser)


def run(args: Namespace, console: Console) -> int:
    from musterroll.web import server
    from musterroll.web.app import create_app

    _check_public_url(args.public_url)
    with server.listen(args.host, args.port) as listener:
        host, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(host)
        if address.is_unspecified:
            here = server.url_of(DEFAULT_HOST if address.version == 4 else "::1", port)
            others = [server.url_of(found, port) for found in server.network_addresses()]
        else:
            here = server.url_of(host, port)
            others = [] if address.is_loopback else [here]
        others = [args.public_url] if args.public_url else others
        app = create_app(
            args.data,
            args.event,
            args.points,
            args.lang,
            public_url=next(iter(others), None),
            local_only=address.is_loopback,
        )
        running = server.make_server(app, listener)
        console.show(console.say("web.serve.running", url=here))
        console.show(*(console.say("web.serve.elsewhere", url=url) for url in others))
        console.note(console.say("web.serve.how-to-stop"))
        if not args.no_browser:
            # A text browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        running.run()
    return 0
