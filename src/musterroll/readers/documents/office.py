"""Which kind of office file a zip is."""

from musterroll.domain.findings import Phrase
from musterroll.readers.documents.docx import docx_parts
from musterroll.readers.documents.ods import ods_parts
from musterroll.readers.documents.package import Package
from musterroll.readers.documents.parts import Content, refusal
from musterroll.readers.documents.xlsx import xlsx_parts


def office_parts(content: bytes, label: Phrase, file: str) -> list[Content]:
    package = Package(content, file)
    if "META-INF/manifest.xml" in package.names:
        return ods_parts(package, label)
    main = next((name for _, kind, name in package.related("") if kind == "officeDocument"), "")
    if main.startswith("xl/") and main.endswith(".xml"):
        return xlsx_parts(package, main, label)
    if main.startswith("word/"):
        return [*docx_parts(package, main, label)]
    raise refusal(file, "other-zip")
