"""Reaching Discord over TLS: through a proxy, and with the system's root certificates."""

import ssl
import sys

import pytest
import trustme

from tests.support.forked import ForkedBot
from tests.support.process import free_port, until
from tests.support.proxy import Proxy
from tests.support.stand_in import StandIn, Upload

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it swaps Linux's certificates")


@pytest.fixture
async def discord(tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "root.crt")
    async with StandIn(tls) as stand_in:
        yield stand_in
    assert not stand_in.violations


@pytest.fixture
async def proxy(discord):
    async with Proxy(discord.url) as running:
        yield running


@pytest.fixture
def trusting(discord, tmp_path):
    return lambda **settings: ForkedBot(discord, tmp_path, SSL_CERT_FILE="root.crt", **settings)


@pytest.mark.parametrize("shard_count", [None, "2"])
async def test_everything_goes_through_the_proxy(discord, proxy, trusting, shard_count):
    proxy.credentials = "ann:s3/cr@t"
    address = f"http://ann:s3%2Fcr%40t@{proxy.address}"
    async with trusting(HTTPS_PROXY=address, NO_PROXY="localhost", SHARD_COUNT=shard_count) as bot:
        ann = discord.user()
        await ann.command("character create", name="Mira")
        preview = await ann.command("gear import", file=Upload("gear.csv", b"item\nrope"))
        assert "rope" in preview.text.lower()
        assert (await ann.command("journey plan", route="100")).files
        assert "Mira" in (await ann.command("character show")).text
        discord.gateway.drop()
        await until(lambda: discord.gateway.resumes)
        assert (await bot.run("doctor"))[0] == 0
    assert discord.requests["download"]
    assert discord.requests["edit"] or discord.requests["followup"]
    assert discord.client_ports <= proxy.ports


async def test_a_proxy_in_lower_case_in_the_file_with_no_scheme(discord, proxy, trusting, tmp_path):
    (tmp_path / ".env").write_text(f"https_proxy={proxy.address}")
    assert "ok    Token" in (await trusting().run("doctor"))[1]
    assert discord.client_ports <= proxy.ports


@pytest.mark.parametrize("exempt", [{"NO_PROXY": "localhost, 127.0.0.1"}, {"no_proxy": "*"}])
async def test_no_proxy_goes_around_it(proxy, trusting, exempt):
    assert "ok    Token" in (await trusting(https_proxy=proxy.address, **exempt).run("doctor"))[1]
    assert not proxy.ports


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("http://ann:hunter2@{proxy}", "it answered 407"),
        ("http://ann:hunter2@127.0.0.1:{closed}", "The proxy gave no way"),
        ("socks5://ann:hunter2@{proxy}", "SOCKS is not supported"),
        ("http://ann:hunter2/x@{proxy}", "should look like"),
    ],
)
async def test_a_bad_proxy_is_named_and_never_gone_around(discord, proxy, trusting, address, said):
    proxy.credentials = "ann:another"
    bot = trusting(HTTPS_PROXY=address.format(proxy=proxy.address, closed=free_port()))
    code, output = await bot.run()
    assert code == 1
    assert said in output.splitlines()[-1]
    assert "HTTPS_PROXY" in output.splitlines()[-1]
    assert "hunter2" not in output
    assert not discord.requests


async def test_a_later_refusal_is_logged_without_the_password(discord, proxy, trusting):
    async with trusting(HTTPS_PROXY=f"http://ann:hunter2@{proxy.address}") as bot:
        proxy.credentials = "ann:changed"
        discord.gateway.drop()
        await until(lambda: "407" in bot.log)
    assert "hunter2" not in bot.log


async def test_a_python_without_root_certificates_uses_the_systems(discord, tmp_path):
    none = {"SSL_CERT_FILE": "missing", "SSL_CERT_DIR": "missing"}
    async with ForkedBot(discord, tmp_path, STAND_IN_SYSTEM_ROOTS="root.crt", **none) as bot:
        assert (
            "Light / medium / heavy: 33 / 66 / 100 lb"
            in (await discord.user().command("load", strength=10)).answer
        )
        assert (await bot.run("doctor"))[0] == 0


@pytest.mark.parametrize("command", [(), ("doctor",)])
async def test_an_untrusted_certificate_is_said_to_be_one(discord, tmp_path, command):
    code, output = await ForkedBot(discord, tmp_path).run(*command)
    assert code == 1
    assert "The certificate of 127.0.0.1 is not trusted" in output
    assert "check the network" not in output
    assert not discord.requests
