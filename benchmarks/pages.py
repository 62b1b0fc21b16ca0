"""How fast the built site loads and answers, in Chromium. The method is in docs/about/performance.md.

Run it with `make bench`, or name its parts: `python -m benchmarks.pages loading shift memory`.
"""

import statistics
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.install import launch
from tests.browser.serving import served_site
from tests.browser.visit import PHONE

SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
SLOW_CPU = 4
RUNS = 3
PATIENCE = 180_000


@contextmanager
def phone(browser: Browser, slow_network: bool = False, slow_cpu: bool = False) -> Iterator[Page]:
    """A page with empty caches. There is no service worker, whose requests would escape the throttle."""
    context = browser.new_context(viewport=PHONE, service_workers="block")
    context.add_init_script(path=Path(__file__).with_name("probes.js"))
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    if slow_network:
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    if slow_cpu:
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})
    yield page
    context.close()


def until_loaded(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"))


def until_ready(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("window.probes.ready", polling=200).json_value())


def loading(browser: Browser, url: str) -> None:
    subjects = {
        "floor": (until_loaded, "ice/glossary/", RUNS),
        "ready": (until_ready, "", RUNS),
        "Pyodide": (until_ready, "?engine=pyodide", 1),
    }
    print(f"{'':18}{'floor':>9}{'ready':>9}{'Pyodide':>9}{'ready/floor':>13}{'Pyodide/ready':>15}")
    for slow in (False, True):
        times: dict[tuple[str, str], list[float]] = {}
        for run in range(RUNS):
            for name, (wait, path, runs) in subjects.items():
                if run >= runs:
                    continue
                with phone(browser, slow, slow) as page:
                    for cache in ("cold", "warm"):
                        times.setdefault((cache, name), []).append(wait(page, url + path) / 1000)
                        page.goto("about:blank")
        for cache in ("cold", "warm"):
            floor, ready, pyodide = (statistics.median(times[cache, name]) for name in subjects)
            label = f"{'slow' if slow else 'unthrottled'}, {cache}"
            ratios = f"{ready / floor:13.1f}{pyodide / ready:15.1f}"
            print(f"{label:18}{floor:8.2f}s{ready:8.2f}s{pyodide:8.2f}s{ratios}")
    with phone(browser) as page:
        until_ready(page, url)
        print(f"Transfer until ready: {page.evaluate('probes.transferred()') / 1000:.0f} kB")


def shift(browser: Browser, url: str) -> None:
    shifts = {}
    for path in ("", "roll/", "table/", "learn/", "odds/", "ice/conflict/", "nsr/sheet/", "icon/sheet/"):
        with phone(browser, slow_network=True) as page:
            until_ready(page, url + path)
            page.wait_for_timeout(1000)
            shifts[path] = page.evaluate("probes.shift")
    worst = max(shifts, key=lambda path: shifts[path])
    print(f"Layout shift, worst of {len(shifts)} pages: {shifts[worst]:.4f} (/{worst})")


def memory(browser: Browser, url: str) -> None:
    roll = """async count => {
        for (let roll = 0; roll < count; roll++) {
            document.querySelector("[data-action=roll]").click();
            if (roll % 10 === 0) await new Promise(requestAnimationFrame);
        }
        await new Promise(resolve => setTimeout(resolve, 1000));
    }"""
    with phone(browser) as page:
        until_ready(page, url)
        devtools = page.context.new_cdp_session(page)
        used = []
        for count in (500, 4500):
            page.evaluate(roll, count)
            devtools.send("HeapProfiler.collectGarbage")
            heaps = devtools.send("Runtime.getHeapUsage")
            python = page.evaluate("probes.memory.buffer.byteLength")
            used.append((heaps["usedSize"] + heaps["embedderHeapUsedSize"] + python) / 1e6)
    print(f"Memory: {used[0]:.1f} MB after 500 rolls, {used[1]:.1f} MB after 5,000: {used[1] / used[0]:.2f}")


PARTS = {part.__name__: part for part in (loading, shift, memory)}


def main(names: list[str]) -> None:
    with served_site() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        with phone(browser) as page:  # so that the server has compressed everything before any timing
            until_ready(page, server.url + "?engine=pyodide")
            until_ready(page, server.url)
        print(f"Chromium {browser.version}")
        for name in names or PARTS:
            PARTS[name](browser, server.url)


if __name__ == "__main__":
    main(sys.argv[1:])
