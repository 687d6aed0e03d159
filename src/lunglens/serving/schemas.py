"""The shapes of the API's options and answers, from which its OpenAPI description is made."""

from typing import Any, Literal, Self

from fastapi import HTTPException, Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lunglens.inference.predictions import Prediction, Status


class Options(BaseModel):
    """A misspelt option is an error, lest another model than the one meant should answer."""

    model_config = ConfigDict(extra="forbid")

    @classmethod
    def of(cls, request: Request) -> Self:
        try:
            return cls.model_validate(dict(request.query_params))
        except ValidationError as error:
            faults = (f"Option {''.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors())
            raise HTTPException(422, " ".join(faults)) from None


class ModelOptions(Options):
    model: str = Field("", description="A name from /api/models. By default, the one that fits each scan.")


class PredictOptions(ModelOptions):
    slices: bool = Field(False, description="After each volume's row, list every slice that was scored.")


class ExplainOptions(PredictOptions):
    class_name: str = Field("", alias="class", description="The class to explain. By default, the label.")


class SegmenterOptions(Options):
    model: str = Field("", description="A name from /api/segmenters. By default, the first.")


class SegmentOptions(SegmenterOptions):
    files: bool = Field(False, description="Answer with a ZIP of measurements.csv, masks and overlays.")
    dicom: bool = Field(False, description="The same ZIP, with DICOM Segmentations and reports too.")


class EnhanceOptions(Options):
    scale: Literal["1", "2", "4"] = Field(
        "2", description="How many times larger each side becomes. 1 denoises."
    )


class Row(BaseModel):
    path: str = Field(description="The file's name as it was sent or, for a series, its folder's.")
    status: Status
    reason: str
    model: str | None = Field(description="The model that answered. Null if none did.")


class PredictionRow(Row):
    label: str | None = Field(description="Null if the scan was refused or could not be read.")
    probabilities: dict[str, float] = Field(description="By class. Empty if there is no label.")
    patient: str | None = Field(description="DICOM's Patient ID.")
    study: str | None = Field(description="DICOM's Study Instance UID.")
    series: str | None = Field(description="DICOM's Series Instance UID.")


class ExplainedRow(PredictionRow):
    heat_map: str | None = Field(description="A PNG in base64. Null with no label.")


class MeasurementRow(Row):
    """With the millilitres and percentages of measurements.csv, each null if the scan cannot give it."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, float | None]


def row_fields(row: Prediction) -> dict[str, Any]:
    return {name: value for name, value in vars(row).items() if name in PredictionRow.model_fields}


class Model(BaseModel):
    name: str
    classes: list[str]
    multi_label: bool = Field(description="Each class is a finding with a probability of its own.")
    window: tuple[float, float] = Field(description="Centre and width through which it sees CT, in HU.")
    description: str = Field(description="The model's card, as plain text.")


class Segmenter(BaseModel):
    name: str
    masks: list[str]


class Problem(BaseModel):
    detail: str = Field(description="What went wrong, and what to do.")


def problems(descriptions: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, "description": text} for status, text in descriptions.items()}


ACCESS_PROBLEMS = problems({401: "The token is missing or wrong.", 403: "A foreign Host or Origin."})
UPLOAD_PROBLEMS = problems(
    {
        400: "The body is malformed or cut short.",
        404: "No such model or class.",
        408: "The upload stalled.",
        413: "Too many bytes or files.",
        415: "The body is not multipart/form-data.",
        422: "An option or a file cannot be used.",
        503: "The queue is full, or the temporary folder was emptied. Retry-After gives the seconds to wait.",
        507: "The server's temporary folder is full.",
    }
)


def files_with(options: type[Options]) -> dict[str, Any]:
    """The OpenAPI description of a route's input.

    The routes read it themselves. FastAPI would take in the body before the queue is asked, and its way
    with options costs as much as all the rest of its work on a request.
    """
    files = {"type": "array", "minItems": 1, "items": {"type": "string", "format": "binary"}}
    form = {
        "type": "object",
        "properties": {"file": files},
        "required": ["file"],
        "additionalProperties": False,
    }
    return {
        "parameters": [
            {"name": name, "in": "query", "description": schema["description"], "schema": schema}
            for name, schema in options.model_json_schema()["properties"].items()
        ],
        "requestBody": {"required": True, "content": {"multipart/form-data": {"schema": form}}},
    }
