"""Long work, such as a large file in or out, done in slices between which the page stays alive."""

import time
from dataclasses import replace

from pyice.errors import SaveError
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.table.parts import dock, heading
from pyice.widgets.table.state import Job, Table
from pyice.widgets.widget import Tap

_SLICE_NANOSECONDS = 30_000_000


def working(table: Table, job: Job) -> Table:
    """Do a slice of a job. A short one is finished at once."""
    stop, done, parts = time.time_ns() + _SLICE_NANOSECONDS, job.done, []
    try:
        for done, text in job.steps:  # noqa: B007 (the last is wanted)
            parts.append(text)
            if time.time_ns() > stop:
                break
        else:
            done = -1
    except SaveError as error:
        table, why = replace(table, job=None), str(error)
        return job.fail(table, why) if job.fail else table.warning(f"{why} Nothing has been changed.")
    table = table.doing(effects.download_part("".join(parts), job.done < 0))
    if done < 0:
        return job.finish(replace(table, job=None))
    say = job.label if job.done < 0 else ""
    return replace(table, job=replace(job, done=done), say=say).doing(effects.later("work"))


def job_view(job: Job) -> Child:
    done = min(job.done, job.total)
    return [
        heading(job.label),
        h("progress", max=job.total or 1, value=done, aria_label=job.label),
        ui.hint(f"{done} of {job.total} moves"),
        job.fail is None and dock(ui.button("Cancel", "cancel-work")),
    ]


def on_work(table: Table, tap: Tap) -> Table:
    return working(table, table.job) if table.job else table


def on_cancel_work(table: Table, tap: Tap) -> Table:
    return replace(table, job=None, say="Nothing has been changed.")
