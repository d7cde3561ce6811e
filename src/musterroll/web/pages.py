"""The pages. Each is the same for every visitor; its scripts bring the visitor's armies."""

from flask import Blueprint, Response

from musterroll.web.rendering import page

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def start() -> Response:
    return page("error.html", message="")


@blueprint.get("/armies")
def armies() -> Response:
    return page("error.html", message="")


@blueprint.get("/open")
def open_army() -> Response:
    return page("error.html", message="")


@blueprint.get("/build")
def build() -> Response:
    return page("error.html", message="")


@blueprint.get("/deployment")
def deployment() -> Response:
    return page("error.html", message="")


@blueprint.get("/organiser")
def organiser() -> Response:
    return page("error.html", message="")
