"""Several browsers at one table, through brokers that the tests start on 127.0.0.1."""

import json
from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from game import record
from game.rules import Rules
from game.seats import default_seats
from game.setup import GameSetup, Goal
from gaple.site import relay
from gaple.site.relays import OWN_RELAY, with_relays
from tests.browser.test_screens import AXE, MISFITS, VIOLATIONS
from tests.support import drivers, engines, party, sealing, stage
from tests.support.brokers import Mosquitto, Watcher, retained
from tests.support.proxy import Proxy, serving_https
from tests.support.visitor import HOLD_STORAGE, PHONE, Visitor
from ui.group import packets
from ui.group.channel import Channel
from ui.text.games import NAMED_GAMES

LAN_NAME = "gaple.test"  # Plain HTTP under any name but localhost has no `crypto.subtle`.
COUNT_SOCKETS = """{
  window.sockets = 0;
  const construct = (...given) => (window.sockets++, Reflect.construct(...given));
  window.WebSocket = new Proxy(WebSocket, { construct });
}"""


RELAY_IS_LOADED = "performance.getEntriesByType('resource').some((e) => /relay.js/.test(e.name))"
CONTINUE = "[data-action=next-round]:enabled"
A_WEEK_LATER = """{
  const [Earlier, week] = [Date, 7 * 24 * 3600 * 1000];
  globalThis.Date = class extends Earlier {
    constructor(...given) { super(...(given.length ? given : [Earlier.now() + week])); }
  };
}"""
# By name, the games won today and ever.
TALLY = """Object.fromEntries([...document.querySelectorAll("[data-member]")].map((row) =>
  [row.querySelector(".name").textContent, [+row.querySelector("b").textContent, +row.dataset.won]]))"""  # noqa: E501


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def arrive(browser, stack):
    def arrive(url, size=PHONE, browser=browser, **options):
        visitor = Visitor.arrive(browser, url, size, reduced_motion="reduce", **options)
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
            party.make_a_move([mover])
        else:
            visitors[0].press("next-round")
            for visitor in visitors:
                visitor.wait_for("play")  # A guest follows the host with no tap.


def exported(visitor):
    with visitor.page.expect_download() as download:
        visitor.press("export")
    return json.loads(download.value.path().read_text("utf-8"))


def stored_under(visitor, prefix):
    [text] = (text for key, text in visitor.all_stored().items() if key.startswith(prefix))
    return json.loads(text)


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


def by_remote_control(screen, selector):
    """Reach a control by the arrow keys, press Enter, and wait for the screen to answer."""
    screen.page.wait_for_selector(selector)
    for _ in range(60):
        if screen.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            screen.page.evaluate(stage.NEXT_SCENE + "void (window.answered = nextScene(5000))")
            screen.page.keyboard.press("Enter")
            return screen.page.evaluate("answered")
        screen.page.keyboard.press("ArrowDown")
    pytest.fail(f"The arrows never reach {selector}")


def play_match(screen, phones, fox, faults):
    """Up to the finale on every device. Each of `faults` happens after that many moves."""

    def take_a_step():
        for due in [due for due in faults if due <= party.version(screen)]:
            faults.pop(due)()
        for phone in phones:
            if phone.page.evaluate(party.NEXT_TAP):
                party.make_a_move([phone])
            elif phone.page.locator(CONTINUE).count():
                # A guest also follows the host with no tap, and the button is then gone.
                with suppress(PlaywrightTimeout):
                    phone.page.tap(CONTINUE, timeout=3000)
        fox.tap(fox.tab.evaluate(party.NEXT_TAP) or CONTINUE)
        assert not screen.hand()
        if screen.screen == "result":
            by_remote_control(screen, "[data-action=next-round]")
            screen.page.wait_for_selector("body:not([data-screen=result])")
        shown = {each.screen for each in (screen, *phones)}
        return party.version(screen), shown | {fox.tab.evaluate("document.body.dataset.screen")}

    screen.wait_for("play")
    while (now := take_a_step())[1] != {"finale"}:
        party.wait_for(lambda: take_a_step() != now)
    return exported(screen)


def test_a_shared_screen_and_three_phones_play_two_games_and_go_on_a_week_later(
    arrive, broker, serve, stack, tmp_path
):
    url = serve(broker.url).url
    screen = arrive(url, (1920, 1080))
    for action in ("together", "host", "edit-seat"):
        by_remote_control(screen, f"[data-action={action}]")
    for selector in ("input[name=watches]", ".done button"):
        by_remote_control(screen, selector)
    screen.page.wait_for_selector("[data-dialog]", state="detached")
    link = screen.page.input_value("input[data-link=join]")
    ben, pair = phones = arrive(link), arrive(link)
    party.join(ben, "Ben")
    party.join(pair, "Cia")
    pair.press("add-person")
    pair.page.fill("dialog input[name=name]", "Oma")
    pair.finish_dialog()
    tab = stack.enter_context(drivers.firefox(tmp_path, {"ui.prefersReducedMotion": 1}))
    fox = Firefox(tab, link)
    fox.tap("[data-action=join]")
    screen.page.wait_for_selector(".ring >> text=Player 5")

    for selector in ("[data-action=change-game]", "[data-game=warung]", "[data-action=start]"):
        by_remote_control(screen, selector)
    faults = {5: screen.reload, 11: ben.reload, 17: lambda: (broker.stop(), broker.start())}
    warung = play_match(screen, phones, fox, faults)
    assert (faults, exported(ben), exported(pair)) == ({}, warung, warung)

    partner = "[data-action=edit-seat][data-value='2']", "[data-action=sit]:has(.c2)"
    game = "[data-action=seating]", "[data-action=change-game]", "[data-game=tournament]"
    for selector in (*game, *partner, "[data-action=start]"):
        by_remote_control(screen, selector)
    tournament = play_match(screen, phones, fox, {})
    by_remote_control(screen, "[data-action=seating]")
    matches = [*map(record.from_document, (warung, tournament))]
    assert [each.rules for each in matches] == [NAMED_GAMES[n][0] for n in ("warung", "tournament")]
    assert [seat.name for seat in matches[1].seats] == ["Ben", "Oma", "Cia", "Player 5"]
    won = [match.seats[seat].name for match in matches for seat in match.winners]
    expected = {seat.name: [0, won.count(seat.name)] for seat in matches[0].seats}

    for visitor in (screen, *phones):
        context = visitor.page.context
        visitor.page.close()
        context.add_init_script(A_WEEK_LATER)
        visitor.page = context.new_page()
    tab.add_init_script(A_WEEK_LATER)
    tab.reopen("about:blank")
    broker.stop()
    broker.start()
    for visitor in (screen, *phones):
        visitor.page.goto(url)
        visitor.press("open-table")
    tab.visit(url)
    fox.run("await until(() => performance.getEntriesByName('gaple:ready').length);")
    fox.tap("[data-action=open-table]")
    screen.page.wait_for_selector("[data-member]")
    ben.wait_for("lobby")
    ben.press("tally")
    ben.page.wait_for_selector("[data-member]")
    assert screen.page.evaluate(TALLY) == ben.page.evaluate(TALLY) == expected
    ben.press("close")
    by_remote_control(screen, "[data-action=start]")
    fox.run("await until(() => hand().length);")
    party.wait_for(ben.hand)


def test_a_match_is_played_over_wss_with_a_password_from_https_under_a_sub_path(
    arrive, files, stack
):
    broker = stack.enter_context(Mosquitto("ani", "p@ss word"))
    secure = stack.enter_context(Proxy(broker.port, tls=True)).url_for(broker.url)
    # A page on HTTPS may not open the first of these, and that must not disable the second.
    url = stack.enter_context(serving_https(with_relays(files, ["ws://gaple.test:9/", secure])))
    setup = GameSetup(Rules("2x7"), Goal("wins", 1), default_seats(2))
    visitors = sit_down(arrive, url, "Ben", setup=setup, ignore_https_errors=True)
    assert (secure[:10], "ss" in visitors[0].page.inner_text(".lobby .small-print")) == (
        "wss://ani:",
        False,
    )
    visitors[0].press("start")
    party.play_round(visitors)
    assert record.from_document(exported(visitors[1])).winners


def test_a_refused_login_is_named_offers_no_invitation_and_is_seldom_dialled_again(
    arrive, serve, stack
):
    broker = stack.enter_context(Mosquitto("ani", "right"))
    host = arrive(serve(broker.url.replace("right", "wrong")).url, script=COUNT_SOCKETS)
    host.press("together")
    host.press("host")
    host.page.wait_for_selector(".banner >> text=refused this game’s password")
    assert (host.page.locator(".qr").count(), host.page.evaluate("sockets") <= 3) == (0, True)


def test_half_open_sockets_lose_neither_a_move_nor_the_closing_of_the_table(
    arrive, broker, serve, stack
):
    proxy = stack.enter_context(Proxy(broker.port))
    host, guest = visitors = sit_down(arrive, serve(proxy.url_for(broker.url)).url, "Ben")
    host.press("start")
    play_until_turn_of(guest, visitors)
    before = party.version(host)
    guest.select()
    proxy.half_open()
    guest.confirm()
    assert party.version(host) > before
    for action in ("show-table", "end-table"):
        host.press(action)
    proxy.half_open()
    host.press("yes")
    guest.page.wait_for_selector("text=The host has closed it")
    party.wait_for(lambda: not retained(broker.url))


# As in WebKit after a reload, a wake lock is granted only once there has been a tap.
WAKE_LOCK = """{
  let wasTapped = false;
  addEventListener("pointerdown", () => (wasTapped = true), true);
  window.locks = [];
  WakeLock.prototype.request = async () => {
    if (!wasTapped) throw new DOMException("No tap", "NotAllowedError");
    return locks[locks.push({ released: false, release() { this.released = true; } }) - 1];
  };
}"""


def test_the_wake_lock_is_asked_for_again_at_a_tap(arrive, broker, serve):
    host = arrive(serve(broker.url).url, script=WAKE_LOCK)
    party.open_lobby(host)
    host.reload()
    host.page.wait_for_selector(".ring")
    host.wait_until(lambda: host.page.evaluate(RELAY_IS_LOADED))
    assert host.page.evaluate("locks.length") == 0
    host.press("host")
    host.page.wait_for_selector(".qr")
    host.tap(".qr")
    for action in ("show-table", "end-table", "yes"):
        host.press(action)
    host.page.wait_for_function("() => locks.length === 1 && locks[0].released")


HIDDEN_AND_HEARD = """{
  window.heard = { tones: 0, notifications: [], badges: [] };
  Object.defineProperty(document, "hidden", { get: () => Boolean(window.isHidden) });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { heard.tones++; start.call(this, at); };
  Object.defineProperty(Notification, "permission", { value: "default" });
  Notification.requestPermission = async () => "granted";
  navigator.setAppBadge = async (count) => void heard.badges.push(count);
  navigator.serviceWorker.getRegistration = async () => ({
    showNotification: async (_title, { body }) => void heard.notifications.push(body),
    getNotifications: async () => [],
  });
}"""


def test_a_hidden_tab_is_told_of_its_turn(arrive, broker, serve):
    setup = GameSetup(Rules("2x7"), None, default_seats(2))
    url = serve(broker.url).url
    host, guest = visitors = sit_down(arrive, url, "Ben", setup=setup, script=HIDDEN_AND_HEARD)
    host.press("start")
    guest.wait_for("play")
    guest.press("show-table")
    guest.press("notify")
    guest.page.wait_for_selector("input[name=notify]:checked", state="attached")
    guest.press("close")
    play_until_turn_of(host, visitors)
    guest.page.evaluate("""() => {
      window.isHidden = true;
      document.dispatchEvent(new Event("visibilitychange"));
      heard.tones = 0;
    }""")
    party.make_a_move([host])
    guest.wait_until(lambda: guest.page.evaluate("heard.notifications.length"))
    heard = guest.page.evaluate("heard")
    assert (heard["notifications"], heard["badges"], heard["tones"]) == (["Your turn"], [1], 4)
    assert guest.page.title() == "● Your turn · Gaple"


def test_the_embedded_relay_serves_a_round_over_plain_http(arrive, playwright, serve, stack):
    rule = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    browser = stack.enter_context(stage.launch(playwright, rule, "--no-proxy-server"))
    server = serve(OWN_RELAY)
    server.relay_port = stack.enter_context(relay.running())
    url = server.url.replace("127.0.0.1", LAN_NAME)
    host, guest = sit_down(arrive, url, "<b>Ben</b>", browser=browser)
    assert guest.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    host.page.wait_for_selector(".ring >> text=<b>Ben</b>")
    host.press("start")
    party.play_round([host, guest])
    assert exported(host) == exported(guest)
    address = f"ws://127.0.0.1:{server.server_address[1]}{OWN_RELAY}"
    assert len(dict(retained(address))) == 2
    for action in ("show-table", "end-table", "yes"):
        host.press(action)
    guest.page.wait_for_selector("text=The host has closed it")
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
    known, seen = stored_under(cia, "private/"), list(watcher.seen)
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
    bens_own = stored_under(ben, "group/")["guest"]
    play = packets.read_snapshot(bens_own["snapshot"]).play
    move = packets.Confirmed(play.id, version, play.state.holder.commands[0])
    report = packets.report_body(packets.read_report(bens_own["report"])._replace(move=move))
    ending = packets.snapshot_body(packets.Snapshot(is_closed=True))
    wrap = Channel(2**41).wrap
    forged = [
        ["seal", [private, public, secret], f"gaple/{room}/{guest}/{way}", wrap(body, 1)]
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
    host.set_seat(0, name="Niña")
    host.tap(".small-print summary")
    host.page.wait_for_selector(f"text=It is 127.0.0.1:{broker.port}")
    assert (host.page.evaluate("sockets"), host.page.evaluate(RELAY_IS_LOADED)) == (0, False)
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
    guest.page.wait_for_selector(f"text=It is 127.0.0.1:{broker.port}", state="attached")
    guest.page.wait_for_selector("h1 >> text=Niña’s table")
    guest.page.locator("input[name=name]").press_sequentially("Nenek", delay=150)
    guest.page.check("input[name=face][value='6']")
    guest.page.press("input[name=name]", "Enter")
    assert guest.page.evaluate("[sockets, performance.getEntriesByName('gaple:ready')]") == [0, []]
    context.unroute("**/main.py")
    host.page.wait_for_selector(".ring li:has(.c6) >> text=Nenek")


def test_every_screen_fits_and_passes_axe(arrive, broker, serve):
    problems = {}

    def check(visitor, name):
        visitor.page.evaluate(AXE)
        for width, height in ((640, 360), (1280, 800), (360, 640)):
            visitor.page.set_viewport_size({"width": width, "height": height})
            visitor.page.wait_for_timeout(400)  # Python lays the scene out for the new size.
            found = visitor.page.evaluate(VIOLATIONS) + visitor.page.evaluate(MISFITS)
            problems.update({f"{name} at {width}": found} if found else {})

    languages = iter(("fil", "id", "en"))
    tour = party.tour(
        lambda url: arrive(url, settings={"language": next(languages)}), serve(broker.url).url
    )
    for name, guest in tour:
        check(guest, name)
    guest.press("close")
    broker.stop()
    guest.page.wait_for_selector(".banner")
    check(guest, "no relay")
    assert not problems, json.dumps(problems, indent=1)


def test_the_offline_copy_has_the_script_and_the_host_s_own_link_leads_to_its_seat(
    arrive, serve, stack
):
    server = serve(OWN_RELAY)
    server.relay_port = stack.enter_context(relay.running())
    host = arrive(server.url, service_workers="allow")
    host.page.wait_for_selector("[data-offline=ready]", state="attached")
    [script] = [name for name in server.files if name.endswith("/relay.js")]
    server.files = {name: data for name, data in server.files.items() if name != script}
    assert host.page.evaluate("name => caches.match(name).then(Boolean)", script)
    second = Visitor(host.page.context.new_page(), server.url, touch=True)
    second.page.goto(party.open_lobby(host, "Ani"))
    host.page.wait_for_selector("text=Open in another tab")
    second.press("start")
    assert second.await_turn()
    assert (second.page.locator(".me").inner_text()[:3], second.errors) == ("Ani", [])
