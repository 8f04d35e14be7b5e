from pathlib import Path

import click

from chaos.cli.options import PATH, out_option
from chaos.cli.output import exit_code, stdout_console
from chaos.spec.errors import InputError


@click.command("report")
@click.argument("folder", type=PATH, metavar="RUN")
@click.option(
    "--expect",
    type=PATH,
    metavar="FILE",
    help="Judge by this file's `expect`, `slo` and `steady_state`. It may be an experiment file.",
)
@out_option("The folder for the reports.  [default: RUN, or with --expect, RUN/expect-NAME]")
def command(folder: Path, expect: Path | None, out: Path | None) -> int:
    """Judge a saved run and write its reports again. Its recording and result.json stay as they are.

    Exits 0 for pass, 1 for fail, 2 for bad input and 3 for inconclusive.
    """
    from chaos.judge.rejudge import rejudge, rejudge_by
    from chaos.plan.experiment import Experiment
    from chaos.recording.saved_run import SavedRun
    from chaos.report.files import write_pages, write_result, writing_in
    from chaos.report.run_report import RunReport
    from chaos.report.terminal import print_findings, print_verdict
    from chaos.spec.document import shown_path

    saved = SavedRun(folder)
    recording, result = rejudge_by(saved, expect, Experiment.model_fields) if expect else rejudge(saved)
    run = RunReport(saved, recording, result, judged_by=expect)
    out = out or (folder / f"expect-{expect.stem}" if expect else folder)
    holds_a_run = SavedRun(out).exists
    if holds_a_run and (expect or not out.samefile(folder)):
        raise InputError(f"--out: {out} holds a run, whose own reports would be lost. Name another folder.")
    with writing_in(out):
        # A run that crashed never wrote its result. A control gets no result file, so CI cannot find one.
        if not holds_a_run or not (saved.result_file.exists() or run.manifest.is_control):
            write_result(out, run.result)
        write_pages(out, run)
    console = stdout_console()
    print_findings(console, run.result)
    print_verdict(console, run.result, shown_path(out))
    return exit_code(run.result.verdict)
