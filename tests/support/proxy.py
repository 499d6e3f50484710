"""Go-betweens that lead to one loopback server and to nothing else."""

import asyncio
import base64
from contextlib import suppress

from yarl import URL


async def _relay(reader, writer, flowing=None):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            if flowing:
                await flowing.wait()
            writer.write(data)
            await writer.drain()
    writer.close()


class Cable:
    """A way to a port. While `flowing` is clear, connections stay open and nothing gets through."""

    def __init__(self, far_port):
        self._far_port = far_port
        self.connections = 0
        self.flowing = asyncio.Event()
        self.flowing.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self.flowing.set()
        self._server.close()

    async def _serve(self, reader, writer):
        self.connections += 1
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._far_port)
        await asyncio.gather(
            _relay(reader, far_writer, self.flowing), _relay(far_reader, writer, self.flowing)
        )


class Proxy:
    """An HTTP proxy. `ports` are those it connected from.

    Set `credentials` to `user:password` to ask for them.
    """

    def __init__(self, target):
        self._target = URL(target)
        self.credentials = None
        self.ports = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    def _status(self, head):
        if not head.startswith(f"CONNECT {self._target.authority} "):
            return "403 Forbidden"
        if self.credentials and base64.b64encode(self.credentials.encode()).decode() not in head:
            return "407 Proxy Authentication Required"
        return "200 OK"

    async def _serve(self, reader, writer):
        status = self._status((await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(f"HTTP/1.1 {status}\r\n\r\n".encode())
        if status != "200 OK":
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target.port)
        self.ports.add(far_writer.get_extra_info("sockname")[1])
        await asyncio.gather(_relay(reader, far_writer), _relay(far_reader, writer))
