"""Several browsers at one table, through brokers that the tests start on 127.0.0.1."""

import json
from contextlib import ExitStack

import pytest

from game import record
from game.rules import Rules
from game.setup import GameSetup, Goal
from gaple.site import relay
from gaple.site.relays import OWN_RELAY, with_relays
from tests.browser.test_screens import AXE, MISFITS, VIOLATIONS
from tests.support import drivers, engines, party, sealing, stage
from tests.support.brokers import Mosquitto, Watcher, retained
from tests.support.visitor import HOLD_STORAGE, Visitor
from ui.features.phones import packets
from ui.features.phones.channel import Channel

LAN_NAME = "gaple.test"  # Plain HTTP under any name but localhost has no `crypto.subtle`.
COUNT_SOCKETS = """{
  window.sockets = 0;
  const construct = (...given) => (window.sockets++, Reflect.construct(...given));
  window.WebSocket = new Proxy(WebSocket, { construct });
}"""


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def arrive(browser, stack):
    def arrive(url, browser=browser, **options):
        visitor = Visitor.arrive(browser, url, reduced_motion="reduce", **options)
        visitor.page.set_default_timeout(90_000)
        stack.callback(visitor.page.context.close)
        visitors.append(visitor)
        return visitor

    visitors = []
    yield arrive
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def broker(stack):
    return stack.enter_context(Mosquitto())


@pytest.fixture
def serve(files, stack):
    return lambda *relays: stack.enter_context(stage.serving(with_relays(files, relays)))


def sit_down(arrive, url, *names, setup=None, **options):
    host = arrive(url, stored=party.stored_table(setup or GameSetup()), **options)
    link = party.open_lobby(host, "Ani")
    guests = [arrive(link, **options) for _ in names]
    for guest, name in zip(guests, names, strict=True):
        party.join(guest, name)
    return host, *guests


def play_until_turn_of(wanted, visitors):
    while (mover := party.on_turn(visitors)) is not wanted:
        if mover:
            mover.select()
            mover.confirm()
        else:
            visitors[0].press("next-round")
            for visitor in visitors:
                visitor.wait_for("play")


def exported(visitor):
    with visitor.page.expect_download() as download:
        visitor.press("export")
    return json.loads(download.value.path().read_text("utf-8"))


class Firefox:
    """A guest that is played by touch through WebDriver BiDi."""

    def __init__(self, tab, link):
        self.tab = tab
        tab.visit(link)
        self.run("await until(() => performance.getEntriesByName('gaple:ready').length);")

    def run(self, script):
        return engines.run(self.tab, script)

    def tap(self, selector):
        """Where the middle of that control has stopped moving, and takes a finger."""
        place = self.run(f"""
            let before;
            return until(() => {{
              const control = find({json.dumps(selector)});
              if (!control) return true;
              control.scrollIntoView({{ block: "nearest", inline: "nearest" }});
              const {{ x, y, width, height }} = control.getBoundingClientRect();
              const [last, now] = [before, (before = [x + width / 2, y + height / 2].map(Math.round))];
              return String(last) === String(now) && control.contains(document.elementFromPoint(...now)) && now;
            }});""")  # noqa: E501
        if place is not True:
            self.tab.touch(*place)


def test_four_browsers_finish_a_match_through_reloads_and_a_restart(
    arrive, broker, serve, stack, tmp_path
):
    setup = GameSetup(Rules(teams=True), Goal("points", 101))
    host, ben, cia = visitors = sit_down(arrive, serve(broker.url).url, "Ben", "Cia", setup=setup)
    tab = stack.enter_context(drivers.firefox(tmp_path, {"ui.prefersReducedMotion": 1}))
    fox = Firefox(tab, host.page.input_value("input[data-link=join]"))
    fox.tap("[data-action=join]")
    host.page.wait_for_selector(".guests .spare", state="detached")
    host.press("start")
    faults = {5: host.reload, 11: ben.reload, 17: lambda: (broker.stop(), broker.start())}

    def take_a_step():
        for due in [due for due in faults if due <= party.version(host)]:
            faults.pop(due)()
        for visitor in visitors:
            if visitor.page.evaluate(party.NEXT_TAP):
                visitor.select()
                visitor.confirm()
        if selector := tab.evaluate(party.NEXT_TAP):
            fox.tap(selector)
        if host.screen == "result":
            host.press("next-round")
            host.page.wait_for_selector("body:not([data-screen=result])")
        return party.version(host), host.screen

    host.wait_for("play")
    while (now := take_a_step())[1] != "finale":
        party.wait_for(lambda: take_a_step() != now)
    scores = "[...document.querySelectorAll('[data-score]')].map((each) => each.dataset.score)"
    for guest in (ben, cia):
        guest.press("next-round")
        guest.wait_for("finale")
        assert guest.page.evaluate(scores) == host.page.evaluate(scores)
    fox.run("await until('[data-action=next-round]:enabled');")
    fox.tap("[data-action=next-round]")
    fox.run("await until('body[data-screen=finale]');")
    assert (tab.evaluate(scores), faults) == (host.page.evaluate(scores), {})
    played = exported(host)
    assert exported(ben) == exported(cia) == played
    assert max(record.from_document(played).scoreboard.scores) >= 101
    assert sum(len(each["moves"]) + 1 for each in played["rounds"]) == party.version(host) + 1


def test_the_embedded_relay_serves_a_round_over_plain_http(arrive, playwright, serve, stack):
    rule = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    browser = stack.enter_context(stage.launch(playwright, rule, "--no-proxy-server"))
    server = serve(OWN_RELAY)
    server.relay_port = stack.enter_context(relay.running())
    url = server.url.replace("127.0.0.1", LAN_NAME)
    host, guest = sit_down(arrive, url, "<b>Ben</b>", browser=browser)
    assert guest.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    host.page.wait_for_selector(".guests >> text=<b>Ben</b>")
    host.press("start")
    party.play_round([host, guest])
    assert exported(host) == exported(guest)
    address = f"ws://127.0.0.1:{server.server_address[1]}{OWN_RELAY}"
    assert len(dict(retained(address))) == 2
    for action in ("show-table", "end-table", "yes"):
        host.press(action)
    guest.page.wait_for_selector("text=The host has ended the game")
    party.wait_for(lambda: not retained(address))


def test_play_goes_on_through_another_relay_and_waits_for_the_host_s_storage(
    arrive, broker, serve, stack
):
    other = stack.enter_context(Mosquitto())
    host, guest = visitors = sit_down(arrive, serve(broker.url, other.url).url, "Ben")
    host.press("start")
    broker.stop()
    play_until_turn_of(guest, visitors)
    hand = guest.hand()
    host.page.evaluate(HOLD_STORAGE, host.prefix)
    guest.select()
    guest.press("confirm")
    host.page.wait_for_selector("body.saving")
    guest.page.wait_for_selector(".banner >> text=Your move will be made then")
    assert guest.hand() == hand
    host.page.evaluate("window.freed = true")
    party.wait_for(lambda: len(guest.hand()) < len(hand))
    other.stop()
    for visitor in visitors:
        visitor.page.wait_for_selector(".banner >> text=No connection")


def test_a_guest_with_every_message_reads_no_other_hand_and_moves_for_nobody(
    arrive, broker, serve, stack
):
    watcher = stack.enter_context(Watcher(broker.url))
    host, ben, cia = visitors = sit_down(arrive, serve(broker.url).url, "Benedict", "Cia")
    host.press("start")
    play_until_turn_of(ben, visitors)
    watcher.catch_up()
    known, seen = json.loads(cia.stored("phones/guest")), list(watcher.seen)
    (private, own), (secret, hosts) = known["keys"], known["invitation"]
    [bens] = {topic.split("/")[2] for topic, _bytes in seen} - {own}
    tries = [
        ["unseal", [private, public, secret], topic, data.hex()]
        for topic, data in seen
        for public in (hosts, bens, own)
    ]
    opened = {each[2] for each, text in zip(tries, sealing.call(*tries), strict=True) if text}
    room = seen[0][0].split("/")[1]
    assert opened == {f"gaple/{room}/{own}/{way}" for way in ("up", "down")}
    assert not [data for _topic, data in seen if b"Benedict" in data]

    version, hand = party.version(host), ben.hand()
    move = packets.read_update(json.loads(ben.stored("phones/guest"))["update"]).state.commands[0]
    report = packets.report_body(packets.Report("Cia", None, move=(version, move)))
    ending = packets.update_body(packets.Update("ended", ""))
    forged = [
        ["seal", [private, public, secret], f"gaple/{room}/{guest}/{way}", Channel(9).wrap(body, 1)]
        for public in (hosts, bens)
        for guest, way, body in ((bens, "up", report), (own, "up", report), (bens, "down", ending))
    ]
    for each, data in zip(forged, sealing.call(*forged), strict=True):
        watcher.client.publish(each[2], bytes.fromhex(data))
    for topic, data in seen:
        watcher.client.publish(topic, data)
    watcher.catch_up()
    # The phrase goes to the host and back, behind all that was forged.
    ben.press("phrases")
    ben.press("say")
    ben.page.wait_for_selector(".bubble >> text=Well played!", state="attached")
    assert (party.version(host), ben.hand()) == (version, hand)


def test_a_name_is_typed_before_python_and_nothing_is_loaded_or_opened_until_asked(
    arrive, browser, broker, serve, stack
):
    host = arrive(serve(broker.url).url, script=COUNT_SOCKETS)
    host.press("together")
    host.page.wait_for_selector(f"text=a service, 127.0.0.1:{broker.port}")
    loaded = "performance.getEntriesByType('resource').some(({ name }) => /relay.js/.test(name))"
    assert (host.page.evaluate("sockets"), host.page.evaluate(loaded)) == (0, False)
    host.press("host")
    link = host.page.input_value("input[data-link=join]")
    host.page.wait_for_selector(".qr path[d^=M]")

    context = browser.new_context(service_workers="block")
    stack.callback(context.close)
    context.add_init_script(COUNT_SOCKETS)
    held = []
    context.route("**/main.py", lambda route: held.append(route))
    guest = Visitor(context.new_page(), link)
    guest.page.goto(link, wait_until="commit")
    guest.page.wait_for_selector(f"text=a service, 127.0.0.1:{broker.port}")
    guest.page.locator("input[name=name]").press_sequentially("Nenek", delay=150)
    guest.page.check("input[name=face][value='6']")
    guest.press("join")
    assert guest.page.evaluate("[sockets, performance.getEntriesByName('gaple:ready')]") == [0, []]
    context.unroute("**/main.py")
    host.page.wait_for_selector(".guests li:has(.c6) >> text=Nenek")


def test_every_screen_fits_and_passes_axe(arrive, broker, serve):
    problems = {}

    def check(visitor, name):
        visitor.page.evaluate(AXE)
        for width, height in ((640, 360), (1280, 800), (360, 640)):
            visitor.page.set_viewport_size({"width": width, "height": height})
            found = visitor.page.evaluate(VIOLATIONS) + visitor.page.evaluate(MISFITS)
            problems.update({f"{name} at {width}": found} if found else {})

    host = arrive(serve(broker.url).url, settings={"language": "fil"})
    guest = arrive(party.open_lobby(host, "Ani"), settings={"language": "id"})
    check(guest, "the form")
    party.join(guest, "W" * 60)
    check(guest, "a guest's lobby")
    check(host, "the host's lobby")
    host.press("start")
    host.press("show-table")
    host.page.wait_for_selector("dialog .guests")
    check(host, "the people")
    broker.stop()
    guest.page.wait_for_selector(".banner")
    check(guest, "no relay")
    assert problems == {}


def test_two_windows_of_one_browser_play_and_the_offline_copy_has_the_script(arrive, serve, stack):
    server = serve(OWN_RELAY)
    server.relay_port = stack.enter_context(relay.running())
    host = arrive(server.url, service_workers="allow")
    host.page.wait_for_selector("[data-offline=ready]", state="attached")
    [script] = [name for name in server.files if name.endswith("/relay.js")]
    server.files = {name: data for name, data in server.files.items() if name != script}
    assert host.page.evaluate("name => caches.match(name).then(Boolean)", script)
    guest = Visitor(host.page.context.new_page(), server.url, touch=True)
    guest.page.goto(party.open_lobby(host))
    party.join(guest)
    host.press("start")
    party.play_round([host, guest])
    assert (exported(host), guest.errors) == (exported(guest), [])
