"""What a flood would cost: every route at its throttle, with a heavy request each time."""

from infra import throttles
from infra.catalogue import FUNCTIONS
from infra.stack.settings import Settings
from tools.bench.prices import MILLION, Usage, bill
from tools.bench.report import Table, dollars
from tools.bench.rig.heavy_requests import heavy_requests

_HOUR, _DAY, _MONTH = 3600, 24 * 3600, 30 * 24 * 3600
# As in `costs`: the headers of a reply, and a line of the access log.
_ON_THE_WAY = Usage(cloudfront_requests=1, cloudfront_bytes=800, api_requests=1, log_bytes=114)


def measure() -> list[Table]:
    usages, setting = heavy_requests(), Settings().throttle
    routes = [route for function in FUNCTIONS for route in function.routes]
    if missing := [route.key for route in routes if route.key not in usages]:
        raise RuntimeError(f"tools/bench/rig/heavy_requests.py sends nothing to {', '.join(missing)}.")
    each = {route.key: _price(usages[route.key] + _ON_THE_WAY) for route in routes}

    def a_second(setting: int) -> dict[str, float]:
        return {route.key: each[route.key] * throttles.of_route(route, setting).rate for route in routes}

    def row(what: str, rate: float) -> list[str]:
        return [what, *(dollars(rate * seconds) for seconds in (_HOUR, _DAY, _MONTH))]

    costs = a_second(setting)
    dearest = max(costs, key=costs.__getitem__)
    floods = [
        row("Every route", sum(costs.values())),
        row(f"The dearest route alone, `{dearest}`", costs[dearest]),
        row(f"Every route, with `throttle={setting // 10}`", sum(a_second(setting // 10).values())),
    ]
    rows = [
        (
            f"`{route.key}`",
            str(throttles.of_route(route, setting).rate),
            f"{usages[route.key].read_units:,.0f}",
            f"{usages[route.key].write_units:,.0f}",
            f"{usages[route.key].cloudfront_bytes / 1024:,.0f}",
            dollars(each[route.key] * MILLION),
            dollars(costs[route.key] * _MONTH),
        )
        for route in sorted(routes, key=lambda route: -costs[route.key])[:10]
    ]
    header = ("Route", "A second", "Read units", "Write units", "Reply, KB", "A million", "A month")
    return [
        Table("floods", ("Flooded up to the throttle", "An hour", "A day", "A month"), floods),
        Table("flooded-routes", header, rows),
    ]


def _price(usage: Usage) -> float:
    return sum(bill(usage, allowances=False).values())
