"""A TCP proxy on loopback that fails in the ways a home network does."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    """Stands in front of the server of `link`. Its own `link` leads to the same page."""

    def __init__(self, link):
        parts = urlsplit(link)
        self._port = parts.port
        self._refusing = False
        self._writers, self._dead = set(), set()
        self._flowing = {"up": asyncio.Event(), "down": asyncio.Event()}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        port = self._server.sockets[0].getsockname()[1]
        self.link = parts._replace(netloc=f"127.0.0.1:{port}").geturl()
        self.restore()

    def stall(self, *directions):
        """Bytes going "up" to the server or "down" from it wait, as while TCP retransmits."""
        for direction in directions:
            self._do(self._flowing[direction].clear)

    def forget(self):
        """Open connections carry nothing more, and neither end is told. New ones work."""
        self._do(lambda: self._dead.update(self._writers))

    def cut(self):
        """Closes every connection, losing what was waiting, and refuses new ones."""
        self._refusing = True
        self.forget()
        self._do(self._abort_all)

    def restore(self):
        self._refusing = False
        for flowing in self._flowing.values():
            self._do(flowing.set)

    def close(self):
        async def finish():
            self._server.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        self.cut()
        self._run(finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _abort_all(self):
        for writer in self._writers:
            # asyncio raises for one that closed only after its buffer had drained.
            if writer.get_extra_info("socket").fileno() != -1:
                writer.transport.abort()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _do(self, function):
        async def call():
            function()

        self._run(call())

    async def _connect(self, from_browser, to_browser):
        with suppress(OSError, asyncio.CancelledError):
            if not self._refusing:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
                self._writers |= {to_browser, to_server}
                await asyncio.gather(
                    self._carry(from_browser, to_server, "up"),
                    self._carry(from_server, to_browser, "down"),
                )
        if to_browser not in self._dead:
            to_browser.close()

    async def _carry(self, reader, writer, direction):
        with suppress(OSError):
            while data := await reader.read(2**16):
                await self._flowing[direction].wait()
                if writer not in self._dead:
                    writer.write(data)
                    await writer.drain()
        await self._flowing[direction].wait()
        if writer not in self._dead:
            writer.close()


def wait_rejoined(phone):
    """Until two frames have been drawn, the accessibility tree can be the old session's."""
    phone.wait_reconnected().page.evaluate(
        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    return phone
