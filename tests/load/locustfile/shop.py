"""The server that the locustfiles of these tests call, and what they got from it."""

from chaos.spec.headers import DEGRADED_HEADER

# Long enough for the users to start on a busy machine.
BRIEF = 0.4
MOVED = {
    "/account": (302, "/welcome"),
    "/app?page=cart": (302, "/app?page=gate"),
    "/docs?a=1": (301, "/docs/?a=1"),
    "/order": (303, "/orders/7"),
    "/buy": (302, "/welcome"),
    "/currency": (302, "/docs"),
    "/pay": (302, "/welcome?then=%2Fpay"),
    "/registry": (302, "/login"),
}


def answer(call):
    if call.path.startswith("/hang"):
        call.ignore()
    elif call.path == "/close":
        call.close()
    elif call.path == "/moved":
        call.reply(302, f"Location: http://{call.headers['host']}/200\r\n")
    elif call.path in MOVED:
        call.reply(MOVED[call.path][0], f"Location: {MOVED[call.path][1]}\r\n")
    elif call.path.startswith("/private"):
        call.reply(302, "Location: /login?next=/private\r\n")
    else:
        fields = {"/fallback": f"{DEGRADED_HEADER.title()}: 1\r\n", "/login": "Set-Cookie: who=me\r\n"}
        call.reply(int(call.path[1:]) if call.path[1:].isdigit() else 200, fields.get(call.path, ""))


def rows(load, results):
    return list(zip(load.names(results), results.outcome.tolist(), results.status.tolist(), strict=True))
