"""The reports that every run's folder holds."""

from pathlib import Path

from chaos.judge.result import Result
from chaos.report.junit import junit


def write_reports(folder: Path, result: Result) -> None:
    (folder / "result.json").write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")
    (folder / "junit.xml").write_bytes(junit([result]))
