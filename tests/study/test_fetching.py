import hashlib
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from running import snakemake
from wordpaths.errors import InputError
from wordpaths.study.books import find_books
from wordpaths.study.catalogue import catalogue_path, fingerprint_of, read_catalogue
from wordpaths.study.fetching import wanted

TEXT = b"one\r\ntwo\r\nthree\r\nfour"
SHA256 = hashlib.sha256(TEXT).hexdigest()


@pytest.fixture
def server():
    requests = Counter()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests[self.path] += 1
            if self.path == "/dead" or (self.path == "/flaky" and requests[self.path] == 1):
                self.send_error(404 if self.path == "/dead" else 503)
                return
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"changed" if self.path == "/changed" else TEXT)

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}", requests
        http.shutdown()


def test_fetch_gets_what_it_can_and_touches_nothing(write, tmp_path, server):
    url, requests = server
    rows = [("dead", ""), ("changed", ""), ("flaky", ""), ("mine", ""), ("moved", "")]
    rows += [("joined", "1-1,3"), ("joined", "3-"), ("held", "\tto 2052"), ("named", "\tto 2052")]
    lines = [f"{book}\tG\t{url}/{book}\t{SHA256}\t{keep}\n" for book, keep in rows]
    write("config/catalogue.tsv", "book\tgroup\turl\tsha256\tlines\tcopyright\n" + "".join(lines))
    write("resources/books/G/mine.txt", "my own")
    write("resources/books/H/moved.md", "my own")

    done = snakemake(tmp_path, "fetch", "--config", "also_fetch=Named", succeeds=False)
    assert "dead was not fetched: 404" in done.output
    assert "changed was not fetched: SHA256" in done.output
    assert "held: not fetched (copyright: to 2052)" in done.output
    assert requests["/held"] == 0
    assert "Traceback" not in done.output
    assert (requests["/dead"], requests["/flaky"], requests["/mine"]) == (3, 2, 0)

    snakemake(tmp_path, "fetch", "--delete-all-output")
    files = Path("resources/books").rglob("*")
    assert {path.name: path.read_bytes() for path in files if path.is_file()} == {
        "flaky.txt": TEXT,
        "joined.txt": b"one\r\nthree\r\nthree\r\nfour",
        "named.txt": TEXT,
        "mine.txt": b"my own",
        "moved.md": b"my own",
    }


@pytest.mark.parametrize("cells", ["../a\tG\t", "a\t../..\t", "a\tG\t0-x"])
def test_a_bad_catalogue_row_is_named(write, cells):
    text = f"url\tsha256\tbook\tgroup\tlines\nhttp://127.0.0.1/a\t{SHA256}\t{cells}"
    with pytest.raises(InputError, match="line 2"):
        read_catalogue(write("config/catalogue.tsv", text))


def test_zhaos_alice_is_wanted_only_when_named():
    catalogue = read_catalogue(catalogue_path())
    assert catalogue.keys() - {entry.book for entry in wanted(catalogue, [])} == {"alice-zhao"}
    assert wanted(catalogue, ["alice-zhao"]) == list(catalogue.values())
    with pytest.raises(InputError, match=r"names 'zhao'.* in copyright are: alice-zhao\."):
        wanted(catalogue, ["zhao"])


@pytest.mark.parametrize(("collection", "folder"), [("paper", "study"), ("world", "world")])
def test_the_catalogue_describes_the_real_files(corpus, collection, folder):
    catalogue = read_catalogue(catalogue_path(collection))
    books = find_books(corpus / folder / "resources/books")
    assert {b.id: (b.group, b.size) for b in books} == {
        e.book: (e.group, e.size) for e in catalogue.values()
    }
    for book in books[:: 1 + len(books) // 40]:
        assert fingerprint_of(book.path) == catalogue[book.id].fingerprint
        if not (source := catalogue[book.id].sources[0]).lines:
            assert hashlib.sha256(book.path.read_bytes()).hexdigest() == source.sha256
