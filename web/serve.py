"""Serves dist/ to this machine alone, for `./build.sh serve`."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


def main(port: int) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory="dist")
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        sys.exit(f"build.sh: port {port}: {error.strerror}. Try another: ./build.sh serve PORT")
    print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


main(int(sys.argv[1]))
