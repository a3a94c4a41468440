"""A room's history and tables, for pages and for spreadsheets."""

from starlette.responses import Response

from ...protocol.history import PAGE_OF_ROUNDS, Evening, ExportQuery, History, HistoryQuery
from ...services.askers import Caller
from ...services.services import Services
from ..exchange import answer, as_file
from .endpoint import endpoint
from .spreadsheets import csv_file
from .table_rows import room_rows


@endpoint("GET /rooms/{code}/history")
async def show(
    services: Services, caller: Caller, protocol: int, code: str, query: HistoryQuery
) -> History:
    # The first release's clients know nothing of pages.
    most = query.limit or (PAGE_OF_ROUNDS if protocol > 1 else None)
    return await services.histories.page(caller, code, query.before, most)


@endpoint("GET /rooms/{code}/table.csv", "text/csv")
async def export_csv(services: Services, caller: Caller, code: str, query: ExportQuery) -> Response:
    table = await services.histories.table(caller, code, query.of)
    return csv_file(f"freecell-race-{query.of}", room_rows(table))


@endpoint("GET /rooms/{code}/table.json", Evening)
async def export_json(
    services: Services, caller: Caller, code: str, query: ExportQuery
) -> Response:
    table = await services.histories.table(caller, code, query.of)
    return as_file(answer(table), f"freecell-race-{query.of}.json")
