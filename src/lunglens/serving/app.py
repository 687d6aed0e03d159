"""The routes, the viewer's files and the guard, as one ASGI application."""

from collections.abc import Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response

from lunglens import __version__
from lunglens.serving import api, viewing, worklist
from lunglens.serving.guard import Access, Guard
from lunglens.serving.service import Service

VIEWER = Path(__file__).with_name("viewer")
# Python's own table comes from the system, and on Windows often calls JavaScript plain text.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def _constant(file: Path) -> Callable[[Request], Response]:
    content = file.read_bytes()
    return lambda _: Response(content, media_type=MEDIA_TYPES[file.suffix])


def create_app(service: Service, access: Access) -> FastAPI:
    app = FastAPI(
        title="LungLens",
        summary="Classify, segment and restore chest CT slices and X-rays. For research, not diagnosis.",
        version=__version__,
        # These two pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        # A collector set up for other programs would be sent exception messages, which may name patients.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    app.add_middleware(Guard, access=access)
    app.include_router(api.router, prefix="/api")
    for own in (worklist, viewing):
        app.include_router(own.router, prefix="/api/viewer")
    for file in VIEWER.iterdir():
        if file.suffix in MEDIA_TYPES:
            address = "/" if file.suffix == ".html" else f"/viewer/{file.name}"
            app.add_route(address, _constant(file), include_in_schema=False)
    if access.token:
        described = app.openapi()
        described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        described["security"] = [{"token": []}]
    return app
