"""A host who looks away, and pupils who try everything meanwhile, and just as the host comes back."""

from tests.guarantees.simulation.ledger import hold

TEACHER, PUPILS, SCREEN = "gus", ("hal", "ivy"), "telly"
_PROMISE = "a stand-in only keeps play going"
_SETTINGS = {"seconds": 10, "title": "Class 4", "clean": True}
_SILENT_BY = 34


def stand_ins(crowd):
    if not (opened := crowd.ask(TEACHER, "POST", "/tables", _SETTINGS)):
        return
    path = crowd.ledger.class_table = f"/tables/{opened['code']}"

    def meddle(name):
        seen = crowd.ask(name, "GET", path)
        crowd.ledger.stand_ins += bool(seen and seen["host"] == name)
        other = crowd.random.choice([SCREEN, *(each for each in PUPILS if each != name)])
        method, tail, body = crowd.random.choice(
            (
                ("DELETE", f"players/{other}", None),
                ("PUT", "settings", {"title": "Ours now"}),
                ("PATCH", f"players/{name}", {"head_start": 2}),
                ("PATCH", f"players/{other}", {"name_hidden": True}),
                ("POST", "computers", {"level": "easy"}),
                ("PUT", "host", {"name": other}),
            )
        )
        hold(_PROMISE, not crowd.ask(name, method, f"{path}/{tail}", body), method, tail)

    for name in (*PUPILS, SCREEN):
        crowd.time.after(0, crowd.ask, name, "POST", f"{path}/players", {"watch": name == SCREEN})
    for name in PUPILS * 2:
        crowd.sometime(_SILENT_BY, _SILENT_BY + 2, meddle, name)
    crowd.sometime(_SILENT_BY + 1.5, _SILENT_BY + 2, crowd.ask, TEACHER, "GET", path)


def audit_stand_ins(ledger, teacher):
    """A request that got no reply may have changed the table all the same."""
    table = teacher.read(ledger.class_table)
    hold(_PROMISE, table["host"] == table["owner"] == TEACHER, table)
    hold(_PROMISE, (table["title"], table["settings"]["clean"]) == (_SETTINGS["title"], True), table)
    hold(_PROMISE, not table["removed"] and not table["hidden_by_host"], table)
    hold(_PROMISE, all(each["head_start"] == 1 and not each["computer"] for each in table["players"]), table)
