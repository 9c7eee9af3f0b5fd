"""The kiosk page in headless Chromium."""

import re

import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from acoustics import joined, said
from serving_support import PATIENCE, Client, demo_copy
from support import program
from usher.speech.audio import RATE
from usher_simulator.benchmarks.serving import serving

FLAGS = "disable-gpu disable-quic disable-background-networking disable-component-update disable-sync"
MARKUP = "<img src=x onerror=alert>"
COUNT_SOUND = """
    window.secondsPlayed = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (at) {
        secondsPlayed += this.buffer.duration;
        start.call(this, at);
    };
"""

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    recording = tmp_path_factory.mktemp("microphone") / "question.wav"
    soundfile.write(recording, joined(0.7, said("where is the library"), 3), RATE, "PCM_16")
    microphone = ["use-fake-device-for-media-stream", f"use-file-for-fake-audio-capture={recording}"]
    flags = [f"--{flag}" for flag in (*FLAGS.split(), *microphone)]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=flags)


@pytest.fixture
def page(browser):
    """Fails the test on a script error, a dialog, or a request to anywhere else."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
        yield page
    assert not faults


@pytest.fixture
def kiosk(page, client):
    return opened(page, client.url)


def opened(page, url):
    page.goto(url)
    expect(page.locator("#answer")).to_contain_text("Hello.")
    return page


def ask(page, text):
    page.get_by_label("Type a question").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#heard")).to_have_text(text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_typed_question_gets_a_card_with_a_code(kiosk):
    ask(kiosk, "what is Chloe Marchand's e-mail address")
    expect(kiosk.get_by_role("article")).to_contain_text("chloe.marchand@wrenfield.example.org")
    expect(kiosk.get_by_role("article")).not_to_contain_text("+44")
    assert kiosk.get_by_alt_text("QR code").evaluate("image => image.decode().then(() => image.width)") > 150


def test_a_spoken_question_is_shown_as_heard_and_answered_aloud(page, client, vosk_model, voice_file):
    page.context.grant_permissions(["microphone"])
    page.add_init_script(COUNT_SOUND)
    messages = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: messages.append(frame)))
    button(opened(page, client.url), "Tap to talk").click()
    expect(page.locator("#answer")).to_contain_text("G15")
    expect(page.locator("#heard")).to_contain_text(re.compile("library", re.IGNORECASE))
    expect(button(page, "Tap to talk")).to_be_visible()
    assert any('"hearing", "text": "where' in str(message) for message in messages)
    page.wait_for_function("() => secondsPlayed > 2")


def test_a_refused_microphone_leaves_typing(kiosk):
    kiosk.context.grant_permissions([])
    button(kiosk, "Tap to talk").click()
    expect(kiosk.get_by_role("alert")).to_contain_text("Please type")
    ask(kiosk, "where is the library")


def test_choosing_between_two_people_by_keyboard(kiosk):
    ask(kiosk, "where is David Evans")
    for _ in range(2):  # Past the microphone, to the last choice.
        kiosk.keyboard.press("Shift+Tab")
    expect(button(kiosk, "David Evans of Finance")).to_be_focused()
    kiosk.keyboard.press("Enter")
    expect(kiosk.get_by_role("article")).to_contain_text("Payroll Officer")
    expect(kiosk.locator("#answer")).to_contain_text("109")


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=["landscape", "portrait"])
def test_a_route_is_drawn_floor_by_floor(kiosk, size):
    kiosk.set_viewport_size({"width": size[0], "height": size[1]})
    ask(kiosk, "how do I get to the canteen")
    plan = kiosk.get_by_role("img", name="The way to the Rooftop Canteen")
    expect(plan).to_contain_text("Ground floor")
    button(kiosk, "2. Second floor").click()
    expect(plan).to_contain_text("212")
    for part in (plan, kiosk.locator("#answer"), button(kiosk, "Yes"), button(kiosk, "Tap to talk")):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("way", ["button", "escape"])
def test_the_robot_advances_until_stop(kiosk, client, way):
    ask(kiosk, "where is the library")
    button(kiosk, "Yes").click()
    robot = kiosk.locator("#robot")
    expect(robot).not_to_have_attribute("transform", robot.get_attribute("transform"))
    expect(kiosk.locator("#trip")).to_contain_text(re.compile(r"Public Library \d+ m to go"))
    button(kiosk, "Stop").click() if way == "button" else kiosk.keyboard.press("Escape")
    expect(kiosk.locator("#answer")).to_contain_text("stopped")
    expect(button(kiosk, "Stop")).to_be_hidden()
    assert "custom" not in client.say("witness", "stop")[0]
    button(kiosk, "Start again").click()
    expect(kiosk.locator("#map")).to_be_hidden()


def test_stop_halts_a_robot_that_leads_somebody_else(kiosk, client):
    client.say("elsewhere", "take me to the canteen")
    expect(kiosk.locator("#trip")).to_contain_text("The robot is moving")
    button(kiosk, "Stop").click()
    expect(button(kiosk, "Stop")).to_be_hidden()
    client.say("elsewhere", "/restart")


def test_markup_in_the_directory_and_the_question_stays_text(page, tmp_path):
    site = demo_copy(tmp_path)
    rows = [f"Ada {MARKUP} Quill,<b>Clerk</b>,{unit},G99,Ada Quill" for unit in ("<i>Rates</i>", "<u>Roads</u>")]
    (site / "people.csv").write_text("\n".join(["name,role,department,room,aliases", *rows]))
    for file, old in (("rooms.csv", "Parcel Locker"), ("site.yml", "Wrenfield Town Hall")):
        (site / file).write_text((site / file).read_text().replace(old, f"Old {MARKUP}"))
    planted = page.locator("img[src=x], b, i, u")
    with serving("--site", str(site)) as server:
        expect(opened(page, Client(server).url).get_by_role("heading")).to_have_text(f"Old {MARKUP}")
        ask(page, f"<b>hello</b> {MARKUP}")
        assert planted.count() == 0
        ask(page, "where is Ada Quill")
        choice = button(page, f"Ada {MARKUP} Quill of <u>Roads</u>")
        assert planted.count() == 0
        choice.click()
        expect(page.get_by_role("article")).to_contain_text(f"Ada {MARKUP} Quill")
        expect(page.locator("#plan > svg")).to_have_attribute("aria-label", re.compile(re.escape(MARKUP)))
        assert planted.count() == 0


def test_with_a_token_it_clears_itself_and_outlives_its_server(page):
    with serving("--token", "s3cret; é", "--idle", "2") as server:
        url = Client(server).url
        opened(page, f"{url}/?token=s3cret%3B%20%C3%A9")
        assert page.url == f"{url}/"
        ask(page, "where is Wei Chen")
        page.get_by_label("Type a question").fill("half a quest")
        expect(page.locator("#answer")).to_contain_text("Hello.")
        expect(page.get_by_label("Type a question")).to_be_empty()
        assert "Chen" not in page.content()
        ask(page, "and the phone number?")
        assert "+44" not in page.content()
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    with serving("--token", "s3cret; é", "--port", str(server.port)):
        expect(button(page, "What can you do?")).to_be_visible()
        expect(page.get_by_role("alert")).to_be_empty()
