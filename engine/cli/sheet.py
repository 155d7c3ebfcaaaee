"""`engine sheet`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from engine.cli import options as opt
from engine.cli.lab import Lab, Replace, command
from engine.cli.outputs import check_file, check_folder

if TYPE_CHECKING:
    from engine.balance.sheets.cells import Sheet
    from engine.packs.loader import Loaded


@partial(command, shown=("campaign", "floor", "report", "format", "mod", "set"))
def sheet(
    lab: Lab,
    kind: Annotated[str, typer.Argument(help="Any kind, such as enemies or shops.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.csv|MOD", help="The sheet to write, or with --from the mod.")
    ] = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", exists=True, dir_okay=False, metavar="FILE.csv", help="A changed sheet."),
    ] = None,
    replace: Replace = False,
) -> None:
    """Write a kind's numbers as a spreadsheet, or a changed one as a mod. No bot plays."""
    from engine.balance.modding import check_is_free
    from engine.balance.sheets.cells import sheet_of

    loaded = lab.load()
    numbers = sheet_of(loaded.content, kind)
    if source:
        if out:
            check_folder(out.parent, "--out")
            check_is_free(out, loaded, replace)
        _bring_back(lab, loaded, kind, numbers, source, out)
    else:
        _write_out(lab, loaded, kind, numbers, out, replace)


def _save(out: Path, kind: str, data: bytes, may_replace: bool) -> None:
    from engine.model.lookup import UsageError
    from engine.storage.files import write_output

    check_file(out, "--out", ".csv")
    if out.suffix.lower() not in ("", ".csv", ".txt"):
        raise UsageError(
            f"--out: a sheet is written as CSV, not as {out.suffix}. "
            f"Name it {out.with_suffix('.csv')}, which any spreadsheet program opens."
        )
    if not may_replace and out.is_file() and out.read_bytes() not in (b"", data):
        raise UsageError(
            f"--out: {out} differs from what would be written, so it may hold your edits. "
            "Nothing was written.\n"
            f"`engine sheet {kind} --from {out}` reads them back. "
            "Add --replace to write over them, or name another file."
        )
    write_output(out, data)


def _write_out(
    lab: Lab, loaded: "Loaded", kind: str, numbers: "Sheet", out: Path | None, may_replace: bool
) -> None:
    from engine.balance.csv_text import as_csv
    from engine.balance.reports.document import Document, Section, Table
    from engine.balance.sheets.cells import columns_of
    from engine.checks.analysis.fingerprints import brought_by, in_campaign
    from engine.model.lookup import UsageError
    from engine.model.values import short_id

    if lab.campaign or lab.floor:
        job, content = lab.job(loaded.content), loaded.content
        met = (
            brought_by(content, [("floors", job.floor)]) if job.floor else in_campaign(content, job.campaign)
        )
        numbers = {full_id: cells for full_id, cells in numbers.items() if (kind, full_id) in met}
    if not (columns := columns_of(numbers)):
        raise UsageError(f"There are no {kind} with a number here.")
    heads = ["id", *columns]
    rows = [
        [short_id(x), *(cells[c].value if c in cells else None for c in columns)]
        for x, cells in numbers.items()
    ]
    size = f"{len(rows):,} rows and {len(heads):,} columns"
    if out:
        _save(out, kind, as_csv([heads, *rows]).encode(), may_replace)
        typer.echo(f"Wrote {out}: {size}.", err=True)
    if lab.format == opt.Format.json:
        opt.say_json({"columns": heads, "rows": [dict(zip(heads, row, strict=True)) for row in rows]})
    elif not out:
        opt.say(as_csv([heads, *rows]).removesuffix("\n"))
    table = Table(kind.title(), heads, [["" if each is None else str(each) for each in row] for row in rows])
    lab.write_report(
        Document(f"The numbers of the {kind}", [f"There are {size}."], [Section("Numbers", [table])])
    )


def _bring_back(
    lab: Lab, loaded: "Loaded", kind: str, numbers: "Sheet", source: Path, out: Path | None
) -> None:
    from engine.balance import modding
    from engine.balance.reports.document import Document, Section, Table, listed
    from engine.balance.sheets.patching import patch_for
    from engine.balance.sheets.reading import SheetError, SheetReader
    from engine.model.values import short_id

    reader = SheetReader(source, kind, numbers)
    changes, patch, pinned = reader.changes(), dict[str, Any](), list[str]()
    load = partial(lab.load_with, loaded, name=out.resolve().name if out else "trial")
    try:
        if changes:
            patch, pinned = patch_for(source, loaded.content, kind, changes, load)
    except SheetError as error:
        reader.problems += error.problems
    if reader.problems:
        raise SheetError(source, reader.problems)
    if out and changes:
        modding.write_mod(out, loaded, patch, f"Changed numbers of the {kind}.")
    added = [f"{short_id(each.id)}.{each.address}" for each in changes if each.old is None]
    count = opt.counted(len(changes), "changed cell")
    lines = [
        f"Wrote {out}, with {count}." if out and changes else f"The sheet has {count}. Nothing was written."
    ]
    if out and not changes and (out / modding.PATCH_FILE).exists():
        lines.append(f"{out} still holds its earlier changes.")
    lines += ["`--out MOD` writes them as a mod."] * bool(changes and not out)
    lines += [f"New, where the cell was blank: {listed(added)}."] * bool(added)
    lines += [f"Held as they were, though their parent changed: {listed(pinned)}."] * bool(pinned)
    lines += [f"Columns that were passed over: {listed(reader.ignored)}."] * bool(reader.ignored)
    rows = [{"id": short_id(x.id), "address": x.address, "before": x.old, "after": x.new} for x in changes]
    cells = [["" if each is None else str(each) for each in row.values()] for row in rows]
    found = {
        "changes": rows,
        "held": pinned,
        "ignored": reader.ignored,
        "out": str(out) if out and changes else None,
    }
    table = Table("Changes", ("id", "number", "before", "after"), cells)
    lab.answer(found, Document(f"Changes to the {kind}", lines, [Section("Changes", [table])]))
