"""A player in Firefox or WebKitGTK. Playwright drives only its own builds of those."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from freecell_race.games import Auto
from tests.browser.conftest import PATIENCE_MS
from tests.browser.table import POINTS_WHEN_SHOWN, piles_of, spots_of

PHONE, DESKTOP = (390, 664), (1366, 768)
"""The phone's height is what Safari's bars leave."""

_TABLE = "fc-play:not([hidden]) fc-table"
_NAMED = """return [...document.querySelectorAll("button, a, label, summary")].findLast((each) =>
    each.checkVisibility() && (each.ariaLabel ?? each.innerText).trim().startsWith(arguments[0]))"""


def firefox(size, log):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.enable_bidi = True  # A window cannot be as narrow as a phone, but a viewport can.
    options.set_preference("devtools.console.stdout.content", True)
    if size == PHONE:
        options.set_preference("dom.w3c_touch_events.enabled", 1)
        options.set_preference("ui.primaryPointerCapabilities", 1)  # Coarse, with no hover.
        options.set_preference("ui.allPointerCapabilities", 1)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), log_output=str(log))
    driver = webdriver.Firefox(options, service)
    viewport = {"width": size[0], "height": size[1]}
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
    return Player(driver, "touch" if size == PHONE else "mouse")


def webkit(size, log):
    """Needs a display, and has only a mouse."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--enable-write-console-messages-to-stdout=true")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), log_output=str(log))
    driver = webdriver.WebKitGTK(options, service)
    bars = driver.execute_script("return outerHeight - innerHeight")
    driver.set_window_size(size[0], size[1] + bars)
    return Player(driver, "mouse")


class Player:
    def __init__(self, driver, pointer):
        self.driver = driver
        self._pointer = pointer
        driver.set_script_timeout(PATIENCE_MS / 1000)

    def until(self, probe, what):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: probe(), f"Found no {what}.")

    def find(self, selector):
        def probe():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed()), None)

        return self.until(probe, selector)

    def control(self, words):
        """Waits for the last button, link or label whose name begins with these words."""
        return self.until(lambda: self.driver.execute_script(_NAMED, words), words)

    def press(self, *names):
        for words in names:  # A page may replace a control between finding and clicking it.
            self.until(lambda words=words: self._click(self.control(words)), words)

    def _click(self, control):
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()
        return True

    def play_out(self, play, line):
        """Does what `Table.play_out` does, and has the same needs."""
        table = self.find(_TABLE)
        for turn, move in enumerate(line):
            if play.finish():
                return self.find(".play-finish").click()
            if not isinstance(move, Auto):
                dragging = turn % 3 == 0
                wanted = [sorted(piles_of(play).items()), spots_of(move, dragging=dragging)]
                script = f"""const [table, [piles, spots]] = arguments;
                    return ({POINTS_WHEN_SHOWN})(table, [Object.fromEntries(piles), spots]);"""
                self._touch(self.driver.execute_script(script, table, wanted), dragging)
            play.move(move)
        return None

    def _touch(self, points, dragging):
        actions = ActionBuilder(self.driver, PointerInput(self._pointer, "hand"), duration=0)
        hand = actions.pointer_action
        if dragging and len(points) == 2:
            middle = [(a + b) / 2 for a, b in zip(*points, strict=True)]
            hand.move_to_location(*points[0]).pointer_down()
            hand.move_to_location(*middle).move_to_location(*points[1]).pointer_up()
        else:
            for point in points:
                hand.move_to_location(*point).pointer_down().pointer_up()
        actions.perform()
