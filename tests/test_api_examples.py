"""Every route accepts its example, just as /docs fills it in."""

from pathlib import Path

import pytest
from clues_support import word_model  # noqa: F401
from keyspotter.server.app import create_app
from keyspotter.training.key_sheet import render_key_sheet
from keyspotter.training.labelling import jpeg

PHOTO = Path(__file__).parents[1] / "data/samples/midgame.jpg"
DOCUMENT = create_app().openapi()
ROUTES = {
    (method, path): route for path, routes in DOCUMENT["paths"].items() for method, route in routes.items()
}
PLACEHOLDERS = {"string": "string", "integer": 0, "number": 0, "boolean": True}


def example(schema):
    """What Swagger UI fills in. It leaves out no field, and makes up a value for one with no example."""
    if "examples" in schema:
        return schema["examples"][0]
    if "default" in schema:
        return schema["default"]
    if "$ref" in schema:
        return example(DOCUMENT["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    if "anyOf" in schema:
        return example(schema["anyOf"][0])
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: example(field) for name, field in schema["properties"].items()}
    return [example(schema["items"])] if "items" in schema else PLACEHOLDERS[schema["type"]]


def photo_for(path):
    if path == "/api/key-cards":
        return jpeg(render_key_sheet(["RBBBNRNRRNRRBNRBNNBRBBRNA"], 1, size=(600, 450)))
    return PHOTO.read_bytes()


@pytest.mark.usefixtures("word_model")
@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_the_example_is_accepted_as_it_stands(client, method, path):
    route = ROUTES[method, path]
    # For a parameter, Swagger UI reads only its own examples, and not those in its schema.
    parameters = route.get("parameters", ())
    in_path = {field["name"]: next(iter(field["examples"].values()))["value"] for field in parameters}
    content = route.get("requestBody", {}).get("content", {})
    sent = {}
    if "application/json" in content:
        sent = {"json": example(content["application/json"]["schema"])}
    elif content:
        form = example(content["multipart/form-data"]["schema"])
        del form["photo"]
        sent = {"data": form, "files": {"photo": photo_for(path)}}
    reply = client.request(method, path.format(**in_path), **sent)
    assert reply.status_code == 200, reply.text
