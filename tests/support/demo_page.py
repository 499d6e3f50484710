"""The served demo, used through the requests that its page makes from a browser."""

import re
from itertools import count

import aiohttp

ADDRESS = re.compile(r"(http://127\.0\.0\.1:\d+)/#(\S+)\s")


class DemoPage:
    """Opened as the GM, at the address in what the demo `printed`."""

    def __init__(self, printed):
        found = ADDRESS.search(printed)
        assert found, printed
        self._session = aiohttp.ClientSession(
            found[1], headers={"X-Simcord-Capability": found[2]}, raise_for_status=True
        )
        self._sequence = count(1)

    async def __aenter__(self):
        try:
            async with self._session.get("/") as page:
                assert "<script" in await page.text()
            self._state = await self._request("POST", "/api/pages", {})
        except BaseException:
            await self._session.close()
            raise
        self._session.headers["X-Simcord-Context"] = self._state["context"]["id"]
        return self

    async def __aexit__(self, *_):
        await self._session.close()

    async def _request(self, method, path, body=None):
        async with self._session.request(method, path, json=body) as response:
            return await response.json()

    async def _act(self, kind, **fields):
        sequence = next(self._sequence)
        action = {
            "kind": kind,
            "sequence": sequence,
            "request_id": str(sequence),
            "protocol_version": self._state["protocolVersion"],
            "generation": self._state["context"]["generation"],
            "bot_generation": self._state["botGeneration"],
            "published_revision": self._state["publishedRevision"],
        }
        receipt = await self._request("POST", "/api/action", action | fields)
        assert (receipt["settlement"], receipt["diagnostics"]) == ("settled", []), receipt
        self._state = await self._request("GET", "/api/state")

    async def paste(self, line):
        """The bot's first message after the line."""
        await self._act("send_message", content=line)
        messages = [self._state["messages"][key] for key in self._state["timeline"]]
        typed = max(at for at, message in enumerate(messages) if message["content"] == line)
        answers = messages[typed + 1 :]
        assert answers, f"nothing answered {line}"
        return answers[0]

    async def press(self, message, label):
        """The first button with this in its label. Gives the message as it stands afterwards."""
        controls = [control for row in message["components"] for control in row["components"]]
        keys = [control["control_key"] for control in controls if label in control.get("label", "")]
        assert keys, controls
        await self._act("click", target_id=message["id"], control_key=keys[0])
        return self._state["messages"][message["id"]]
