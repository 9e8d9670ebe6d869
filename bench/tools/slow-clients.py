"""python3 slow-clients.py <count> <sha256> <url>...

Starts that many downloads, prints a line and reads no further. When its input ends, it finishes one
download of each URL and checks its hash.

Node cannot set a socket's segment size. With loopback's own, the kernel would buffer megabytes for
each client, as it does for no slow network, and run out of memory for TCP.
"""
import hashlib
import socket
import sys
from http.client import HTTPResponse
from urllib.parse import urlsplit

AT_ONCE = 50

count, digest, urls = int(sys.argv[1]), sys.argv[2], [urlsplit(url) for url in sys.argv[3:]]


def ask(url):
    client = socket.socket()
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
    client.connect(("127.0.0.1", url.port))
    client.sendall(f"GET {url.path} HTTP/1.1\r\nHost: {url.netloc}\r\n\r\n".encode())
    return HTTPResponse(client)


responses = []
while len(responses) < count:
    wave = [ask(urls[(len(responses) + n) % len(urls)]) for n in range(AT_ONCE)]
    for response in wave:
        response.begin()
        assert response.status == 200, response.status
    responses += wave

print("stalled", flush=True)
sys.stdin.read()
for response in responses[: len(urls)]:
    assert hashlib.sha256(response.read()).hexdigest() == digest, "A download is damaged."
