"""A document as one page that needs no other file."""

import re
from html import escape
from pathlib import Path

from engine.balance.reports.document import Cell, Chart, Document, Table
from engine.packs.terminal import printable
from engine.storage.files import write_output

_STYLE = """
body {font: 15px/1.5 system-ui, sans-serif; color: #1c1e22; background: #fff; max-width: 1120px;
  margin: 2em auto; padding: 0 1em}
h1 {margin-bottom: .2em} h2 {border-bottom: 1px solid #ccc; margin-top: 1.6em} h3 {margin: .8em 0 .2em}
h1, p, li, td {overflow-wrap: break-word} ul {font-size: 1.1em; padding-left: 1.2em} li {margin: .25em 0}
.note, small {color: #5a5f68} svg {max-width: 100%; height: auto}
section {display: grid; grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr)); gap: 0 2em}
section > div {min-width: 0} .wide {grid-column: 1 / -1} .rows {overflow: auto; max-height: 48em}
section > :not(.wide) .rows {max-height: 24em} th {position: sticky; top: 0; background: #fff}
table {border-collapse: collapse; font-variant-numeric: tabular-nums}
td, th {padding: .1em 1.2em .1em 0; border-bottom: 1px solid #eee; text-align: left; vertical-align: top}
th button {all: unset; cursor: pointer; white-space: nowrap} th button:focus-visible {outline: 2px solid}
th button::after {content: " \\2195"; color: #9aa0aa}
th[aria-sort=ascending] button::after {content: " \\2191"; color: inherit}
th[aria-sort=descending] button::after {content: " \\2193"; color: inherit}
"""
# A column is sorted by the number that its cells begin with, if they all do. Blanks go last.
_SORTING = """
const head = event.target.closest('th');
if (!head) return;
const body = head.closest('table').tBodies[0], rows = [...body.rows];
const text = row => row.cells[head.cellIndex].textContent;
const number = row => parseFloat(text(row).replaceAll(',', ''));
const numeric = rows.every(row => !text(row) || !isNaN(number(row)));
const sign = (head.ariaSort ? head.ariaSort == 'ascending' : numeric) ? -1 : 1;
for (const each of head.parentNode.cells) each.ariaSort = null;
head.ariaSort = sign > 0 ? 'ascending' : 'descending';
const order = (a, b) => numeric ? number(a) - number(b) : text(a).localeCompare(text(b));
body.append(...rows.sort((a, b) => !text(a) - !text(b) || sign * order(a, b)));
"""
WIDE_FROM = 5


def _text(text: str) -> str:
    return escape(printable(text))


def _prose(text: str) -> str:
    return re.sub("`([^`]+)`", r"<code>\1</code>", _text(text))


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"<td>{_text(cell)}</td>"
    return f"<td>{_text(cell.name)}{'' if cell.is_plain else f' <small>{_text(cell.id)}</small>'}</td>"


def _part(part: Table | Chart) -> str:
    if isinstance(part, Chart):
        return f"<div><h3>{_text(part.title)}</h3>{part.draw()}</div>"
    heads = "".join(f"<th><button>{_text(each)}</button></th>" for each in part.heads)
    rows = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in part.rows)
    note = part.note and f"<p class=note>{_prose(part.note)}</p>"
    table = f"<div class=rows><table><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table></div>"
    wide = " class=wide" * (len(part.heads) >= WIDE_FROM)
    return f"<div{wide}><h3>{_text(part.title)}</h3>{table}{note}</div>"


def write_page(path: Path, document: Document) -> None:
    title = _text(document.title)
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f'<title>{title}</title><style>{_STYLE}</style><body onclick="{escape(_SORTING)}"><h1>{title}</h1>',
        f"<ul>{''.join(f'<li>{_prose(each)}</li>' for each in document.findings)}</ul>",
        f"<p class=note>{_prose(document.method)}</p>",
    ]
    for section in document.sections:
        if shown := [each for each in section.parts if isinstance(each, Chart) or each.rows]:
            parts.append(f"<h2>{_text(section.title)}</h2><section>{''.join(map(_part, shown))}</section>")
    write_output(path, "\n".join([*parts, "</body></html>\n"]).encode(errors="replace"))
